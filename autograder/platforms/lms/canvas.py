"""Canvas's download: `<name>[_LATE]_<user id>_<attachment id>_<file name>`."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from datetime import tzinfo

from autograder.platforms.lms.attempts import Attempt, Listing, Reading, is_work
from autograder.platforms.lms.contents import is_notebook
from autograder.platforms.lms.roster import Person, Roster
from autograder.platforms.lms.sheets import CANVAS, PLAIN

REST = r"_(?:(?P<attachment>\d+)_(?P<file>.+)|(?P<entry>(?:text|link)\.html))"
NAMED = re.compile(r"(?P<name>[^/.]*?)(?P<late>_(?:LATE|late))?_(?P<user>\d+)" + REST)
# A group's or a student's name may itself end in a number.
NUMBERED = re.compile(r"(?P<name>[^/.]*?_(?P<digits>\d+))(?P<late>_(?:LATE|late))?_(?P<user>\d+)" + REST)
ANONYMOUS = re.compile(r"(?P<name>)(?P<late>LATE_)?(?P<user>anon_[^\W_]{5})" + REST)
COPY = re.compile(r"-(\d{1,3}|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)")


def read(listing: Listing, roster: Roster | None, zone: tzinfo) -> Reading | None:
    found = {name: match for name in listing if (match := _parse(name, roster))}
    if not _is_canvas(listing, found, roster):
        return None
    by_user = defaultdict(list)
    for match in found.values():
        by_user[match["user"]].append(match)
    in_class = {match["file"] for match in found.values()}
    attempts = []
    for user, matches in by_user.items():
        matches.sort(key=lambda match: int(match["attachment"] or 0))
        files = dict(zip(_file_names(matches, in_class), (listing[match[0]] for match in matches), strict=True))
        origin = max(matches, key=lambda match: (is_notebook(match[0]), is_work(match[0])))
        people, late = _people(user, origin["name"], roster), any(match["late"] for match in matches)
        advice = "Turn off anonymous grading and download again." if user.startswith("anon_") else ""
        name, serial = origin[0] if origin["file"] else "", int(matches[-1]["attachment"] or 0)
        attempts.append(Attempt(user, people, files, name, late=late, advice=advice, serial=serial))
    notes = ["Canvas gives no times of submission, only a mark on late work."]
    if not roster:
        notes.append("Students are named by their Canvas id. For their logins, give the gradebook export as --roster.")
    return Reading(attempts, notes)


def _parse(name: str, roster: Roster | None) -> re.Match[str] | None:
    match = ANONYMOUS.fullmatch(name) or NAMED.fullmatch(name)
    if match and roster and not roster.with_lms_id(match["user"]) and (other := NUMBERED.fullmatch(name)):
        people = roster.with_lms_id(other["user"])
        if people and (len(other["digits"]) < 3 or people[0] in roster.named(other["name"])):
            return other
    return match


def _is_canvas(listing: Listing, found: dict[str, re.Match[str]], roster: Roster | None) -> bool:
    """Files that people name by hand can look alike, as in alice_2027_03_hw1.ipynb."""
    if not found or (roster and any(roster.with_lms_id(match["user"]) for match in found.values())):
        return bool(found)
    work = [name for name in listing if is_work(name)] or list(listing)
    names = {(match["user"], match["name"]) for match in found.values()}
    return len(dict(names)) == len(names) and 3 * len(found.keys() & work) >= len(work)


def _file_names(matches: list[re.Match[str]], in_class: set[str]) -> list[str]:
    """Without the -1, -2, ... that Canvas adds on resubmission, where that is plainly what it is."""
    names = [match["file"] or match["entry"] for match in matches]
    originals = [COPY.sub("", name) for name in names]
    counts = Counter(originals)
    for index, (name, original) in enumerate(zip(names, originals, strict=True)):
        if counts[original] == 1 and (original in in_class or re.search(r"\.py$|\d\.ipynb$", original)):
            names[index] = original
        elif name in names[index + 1 :]:
            names[index] = f"{matches[index]['attachment']}_{name}"
    return names


def _people(user: str, name: str, roster: Roster | None) -> list[Person]:
    if not roster:
        return [Person(user, last_name=name, lms_id=user)]
    people = roster.with_lms_id(user) if roster.sheet.lms in (CANVAS, PLAIN) else []
    if people or (roster.sheet.lms == CANVAS and "id" in roster.sheet.columns):
        return people
    named, numbered = roster.named(name), roster.with_login(user)
    people = [person for person in named if person in numbered] or named or numbered or roster.with_login(name)
    return [replace(person, lms_id=user) for person in people if roster.sheet.lms != PLAIN or not person.lms_id]
