"""Canvas's download: `<name>[_LATE]_<user id>_<attachment id>_<file name>`."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import tzinfo

from autograder.platforms.lms.archive import Listing
from autograder.platforms.lms.contents import is_notebook, is_work
from autograder.platforms.lms.roster import Person, Roster
from autograder.platforms.lms.sheets import CANVAS, PLAIN
from autograder.platforms.lms.uploads import Reading, Upload

REST = r"_(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
NAMED = re.compile(r"(?P<name>[^/.]*?)(?P<late>_(?:LATE|late))?_(?P<user>\d+)" + REST)
# A group's or a student's name may itself end in a number.
NUMBERED = re.compile(r"(?P<name>[^/.]*?_(?P<digits>\d+))(?P<late>_(?:LATE|late))?_(?P<user>\d+)" + REST)
ANONYMOUS = re.compile(r"(?P<name>)(?P<late>LATE_)?(?P<user>anon_[^\W_]{5})" + REST)
COPY_SUFFIX = re.compile(r"-(\d{1,3}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)")
NO_TIMES = "Canvas gives no times of submission, only a mark on late work."
NO_ROSTER = "Students are named by their Canvas id. For their logins, give the gradebook export as --roster."


def read(listing: Listing, roster: Roster | None, zone: tzinfo) -> Reading | None:
    matches = list(filter(None, (_parse(name, roster) for name in listing)))
    if not _is_canvas(listing, matches, roster):
        return None
    by_user = defaultdict(list)
    for match in sorted(matches, key=_attachment):
        by_user[match["user"]].append(match)
    names_in_class = {match["file"] for match in matches}

    uploads = []
    for user, own in by_user.items():
        entries = {name: listing[match.string] for name, match in _by_own_name(own, names_in_class).items()}
        # Feedback returns under the name of one attachment, best a notebook's.
        main = max(own, key=lambda match: (is_notebook(match.string), is_work(match.string)))
        origin = main.string if main["file"] else ""
        candidates = _candidates(user, main["name"], roster)
        late = any(match["late"] for match in own)
        uploads.append(Upload(user, main["name"], candidates, entries, origin, late=late, serial=_attachment(own[-1])))

    notes = [NO_TIMES] if roster else [NO_TIMES, NO_ROSTER]
    if any(user.startswith("anon_") for user in by_user):
        return Reading(uploads, notes, "Turn off anonymous grading and download again.")
    return Reading(uploads, notes)


def _attachment(match: re.Match[str]) -> int:
    return int(match["attachment"] or 0)


def _parse(name: str, roster: Roster | None) -> re.Match[str] | None:
    match = ANONYMOUS.fullmatch(name) or NAMED.fullmatch(name)
    numbered = NUMBERED.fullmatch(name)
    if not (match and numbered and roster):
        return match
    people = roster.with_lms_id(numbered["user"])
    if not people:
        return match
    if people[0] in roster.named(numbered["name"]):
        return numbered
    is_group_number = len(numbered["digits"]) < 3 and not roster.with_lms_id(match["user"])
    return numbered if is_group_number else match


def _is_canvas(listing: Listing, matches: list[re.Match[str]], roster: Roster | None) -> bool:
    """Files that people name by hand can look alike, as in alice_2027_03_hw1.ipynb."""
    if not matches:
        return False
    if roster and any(roster.with_lms_id(match["user"]) for match in matches):
        return True
    users = {match["user"] for match in matches}
    if len({match.group("user", "name") for match in matches}) > len(users):
        return False  # Two names share a number.
    work = set(filter(is_work, listing)) or set(listing)
    matching = [match for match in matches if match.string in work]
    return 3 * len(matching) >= len(work)


def _by_own_name(matches: list[re.Match[str]], names_in_class: set[str]) -> dict[str, re.Match[str]]:
    """Named without the -1, -2, ... that Canvas adds on resubmission, where that is plainly what it is."""
    names = [match["file"] or match["entry"] for match in matches]
    originals = Counter(COPY_SUFFIX.sub("", name) for name in names)
    named = {}
    for position, (name, match) in enumerate(zip(names, matches, strict=True)):
        original = COPY_SUFFIX.sub("", name)
        is_expected = original in names_in_class or re.search(r"\.py$|\d\.ipynb$", original)
        if is_expected and originals[original] == 1:
            name = original
        elif name in names[position + 1 :]:
            name = f"{match['attachment']}_{name}"
        named[name] = match
    return named


def _candidates(user: str, name: str, roster: Roster | None) -> list[Person]:
    if not roster:
        return [Person(user, last_name=name, lms_id=user)]
    sheet = roster.sheet
    if sheet.lms == CANVAS and "id" in sheet.columns:
        return roster.with_lms_id(user)
    if sheet.lms in (CANVAS, PLAIN) and (people := roster.with_lms_id(user)):
        return people
    by_name = roster.named(name)
    by_number = roster.with_login(user)
    by_both = [person for person in by_name if person in by_number]
    people = by_both or by_name or by_number or roster.with_login(name)
    if sheet.lms == PLAIN:
        people = [person for person in people if not person.lms_id]  # The others have another Canvas id.
    return [replace(person, lms_id=user) for person in people]
