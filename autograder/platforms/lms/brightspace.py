"""Brightspace's download: `<person id>-<assignment id> - <name> - <time>`, then a folder or ` - <file name>`."""

import re
from collections import Counter, defaultdict
from datetime import datetime, tzinfo

from autograder.course.errors import Refusal
from autograder.course.times import parse_time
from autograder.course.wording import listed
from autograder.platforms.lms.attempts import Attempt, Listing, Reading, people_from_names, zone_note
from autograder.platforms.lms.roster import Person, Roster
from autograder.platforms.lms.sheets import PLAIN

NAME = re.compile(
    r"(?P<origin>(?P<user>\d+)-(?P<assignment>\d+) - (?P<name>[^/]+?) - "
    r"(?P<day>(?:(?! - )[^/])*\d{4}(?:(?! - )[^/])*?)\s(?P<hour>\d{1,2})[:_.h]?(?P<minute>\d\d)"
    r"(?P<half>(?:\s?[AaPp]\.?[Mm]\.?)?)(?:/| - ))(?P<file>.+)"
)
ADVICE = "Unpack the download, put the username before the name, as in '1-2 - USERNAME Name - ...', and collect that."


def read(listing: Listing, roster: Roster | None, zone: tzinfo) -> Reading | None:
    uploads = defaultdict(list)
    for match in filter(None, map(NAME.fullmatch, listing)):
        uploads[match["origin"]].append(match)
    if not uploads:
        return None
    firsts = [matches[0] for matches in uploads.values()]
    if len({match["assignment"] for match in firsts}) > 1:
        raise Refusal("This download holds more than one assignment. Download one at a time.")
    unlisted = people_from_names({match["user"]: match["name"] for match in firsts})
    found = defaultdict(list)
    for match in firsts:
        found[match["user"]].append(_people(match, roster) if roster else [unlisted[match["user"]]])
    attempts = []
    for match in firsts:
        # One folder that names its sender beyond doubt settles the sender's others.
        people = min(found[match["user"]], key=lambda people: len(people) != 1)
        files = {other["file"]: listing[other[0]] for other in uploads[match["origin"]]}
        attempts.append(Attempt(match["user"], people, files, match["origin"], _time(match, zone), advice=ADVICE))
    notes = [zone_note(attempt.time) for attempt in attempts if attempt.time][:1]
    counts = Counter(attempt.people[0].id for attempt in attempts if len(attempt.people) == 1)
    if several := [student for student, count in counts.items() if count > 1]:
        notes.append(f"Files that a later upload lacks are taken from earlier ones: {listed(several)}.")
    if "index.html" in listing:  # the LMS's own list of the uploads
        attempts.append(Attempt("index.html", [], {}, receipt=listing["index.html"]))
    return Reading(attempts, notes)


def _people(match: re.Match[str], roster: Roster) -> list[Person]:
    """The person id is in none of Brightspace's exports, but a simple roster may list it."""
    people = roster.with_lms_id(match["user"]) if roster.sheet.lms == PLAIN else []
    first, _, rest = match["name"].partition(" ")
    by_login = [person for person in roster.with_login(first) if person in roster.named(rest)]
    return people or roster.named(match["name"]) or by_login


def _time(match: re.Match[str], zone: tzinfo) -> datetime:
    try:
        return parse_time("{day} {hour}:{minute} {half}".format_map(match.groupdict()), zone)
    except ValueError as error:
        cause = f"The time in {match['origin']!r} cannot be read: {error}"
        raise Refusal(f"{cause}. Or set your Brightspace language to English, and download again.") from None
