"""Brightspace's download: `<person id>-<assignment id> - <name> - <time>`, then a folder or ` - <file name>`."""

import re
from collections import defaultdict
from dataclasses import replace
from datetime import datetime, tzinfo

from autograder.course.errors import Refusal
from autograder.course.times import parse_time
from autograder.course.wording import listed
from autograder.platforms.lms.archive import Listing
from autograder.platforms.lms.roster import Person, Roster
from autograder.platforms.lms.sheets import PLAIN
from autograder.platforms.lms.uploads import Reading, Upload, people_from_names, zone_notes

# Names and file names may hold " - " too, so the field with a year and a time of day is the anchor.
NAME = re.compile(
    r"(?P<origin>(?P<sender>\d+)-(?P<assignment>\d+) - (?P<name>[^/]+?) - "
    r"(?P<day>(?:(?! - )[^/])*\d{4}(?:(?! - )[^/])*?)\s(?P<hour>\d{1,2})[:_.h]?(?P<minute>\d\d)"
    r"(?P<half>(?:\s?[AaPp]\.?\s?[Mm]\.?)?)(?:/| - ))(?P<file>.+)"
)
ADVICE = (
    "Unpack the download, put the username before the name, as in '1-2 - USERNAME Name - ...', and collect that."
    " If it is a group's, list the members under that name in the course's groups file."
)


def read(listing: Listing, roster: Roster | None, zone: tzinfo) -> Reading | None:
    folders = {}
    entries: dict[str, Listing] = defaultdict(dict)
    for match in filter(None, map(NAME.fullmatch, listing)):
        folders[match["origin"]] = match
        entries[match["origin"]][match["file"]] = listing[match.string]
    if not folders:
        return None
    if len({folder["assignment"] for folder in folders.values()}) > 1:
        raise Refusal("This download holds more than one assignment. Download one at a time.")

    candidates = _candidates_by_sender(list(folders.values()), roster)
    times = {origin: _time(folder, zone) for origin, folder in folders.items()}
    latest: dict[str, Upload] = {}
    uploads = []
    for origin in sorted(folders, key=times.__getitem__):
        sender, name = folders[origin].group("sender", "name")
        upload = Upload(sender, name, candidates[sender], entries[origin], origin, times[origin])
        if before := latest.get(sender):
            upload = replace(upload, earlier=[*before.earlier, before.entries])
        latest[sender] = upload
        uploads.append(upload)

    notes = zone_notes(times.values())
    if completed := [upload.label for upload in latest.values() if _may_be_completed(upload)]:
        notes.append(f"Files that a later upload lacks are taken from earlier ones: {listed(completed)}.")
    return Reading(uploads, notes, ADVICE, [entry for name, entry in listing.items() if name == "index.html"])


def _may_be_completed(upload: Upload) -> bool:
    earlier_names = [name for entries in upload.earlier for name in entries]
    return any(name not in upload.entries or name.lower().endswith(".zip") for name in earlier_names)


def _candidates_by_sender(folders: list[re.Match[str]], roster: Roster | None) -> dict[str, list[Person]]:
    if not roster:
        people = people_from_names({folder["sender"]: folder["name"] for folder in folders})
        return {sender: [person] for sender, person in people.items()}
    candidates: dict[str, list[Person]] = {}
    for folder in folders:
        sender = folder["sender"]
        # One folder that names its sender beyond doubt settles the sender's others.
        if len(candidates.get(sender, [])) != 1:
            candidates[sender] = _candidates(sender, folder["name"], roster)
    return candidates


def _candidates(sender: str, name: str, roster: Roster) -> list[Person]:
    # The person id is in none of Brightspace's exports, but a simple roster may list it.
    if roster.sheet.lms == PLAIN and (people := roster.with_lms_id(sender)):
        return people
    if people := roster.named(name):
        return people
    login, _, rest = name.partition(" ")
    return [person for person in roster.with_login(login) if person in roster.named(rest)]


def _time(folder: re.Match[str], zone: tzinfo) -> datetime:
    """Without it, not even the order of a student's uploads is known."""
    try:
        return parse_time("{day} {hour}:{minute} {half}".format_map(folder.groupdict()), zone)
    except ValueError as error:
        cause = f"The time in {folder['origin']!r} cannot be read: {error}"
        raise Refusal(f"{cause}. Or set your Brightspace language to English, and download again.") from None
