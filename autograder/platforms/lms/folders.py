"""Work that was gathered by hand: a folder or a file for each student."""

import re
from collections import defaultdict
from itertools import combinations_with_replacement
from pathlib import PurePosixPath

from autograder.platforms.lms.archive import Listing
from autograder.platforms.lms.contents import is_work
from autograder.platforms.lms.roster import Person, Roster, safe_id
from autograder.platforms.lms.uploads import Reading, Upload

HOMEWORK = r"(?:hw|homework|ps|pset|assignment|lab)[ _-]?\d+"
AFFIX = re.compile(rf"^{HOMEWORK}[ _-]+|[ _-]+{HOMEWORK}$", re.IGNORECASE)
WRAPPER = re.compile(rf"{HOMEWORK}|.*(submissions|submitted|downloads?|uploads)", re.IGNORECASE)
MOST_WORDS = 20
ADVICE = "Name it by the student's id, and collect again."
NO_TIMES = "Plain files carry no times of submission."


def read(listing: Listing, roster: Roster | None) -> Reading:
    by_top: dict[str, Listing] = defaultdict(dict)
    for name, entry in _unwrapped(listing, roster).items():
        if "/" in name or roster or is_work(name):
            by_top[name.partition("/")[0]][name] = entry
    uploads: dict[str, Upload] = {}
    for top, entries in by_top.items():
        label = _label(next(iter(entries)))
        candidates = _candidates(label, roster)
        sender = top
        if top in entries and len(candidates) == 1:
            sender = f"{candidates[0].id}.*"  # A student's loose files belong together, whatever each is called.
        upload = uploads.setdefault(sender, Upload(sender, AFFIX.sub("", label), candidates, {}))
        upload.entries.update({name.removeprefix(f"{top}/"): entry for name, entry in entries.items()})
    return Reading(list(uploads.values()), [NO_TIMES], ADVICE)


def lone_folder(listing: Listing) -> tuple[str, Listing]:
    """The name and the contents of the folder that holds all the work, if one does."""
    tops = {name.partition("/")[0] for name in listing if "/" in name or is_work(name)}
    if len(tops) != 1:
        return "", {}
    return tops.pop(), {name.partition("/")[2]: entry for name, entry in listing.items() if "/" in name}


def _unwrapped(listing: Listing, roster: Roster | None) -> Listing:
    """Below any folders that hold the class's work, rather than one student's."""
    folder, inside = lone_folder(listing)
    if not inside or (roster and roster.called(folder)):
        return listing
    inside = _unwrapped(inside, roster)
    if roster:
        holds_class = any(_candidates(_label(name), roster) for name in inside)
    else:
        labels = {_label(name) for name in inside if is_work(name)}
        students = [label for label in labels if not WRAPPER.fullmatch(label)]
        holds_class = len(students) > 1 or WRAPPER.fullmatch(folder) is not None
    return inside if holds_class else listing


def _label(name: str) -> str:
    """The top folder's name, or a loose file's without its extension."""
    if "/" in name:
        return name.partition("/")[0]
    return PurePosixPath(name).stem


def _candidates(label: str, roster: Roster | None) -> list[Person]:
    """Everyone whom the label, or a run of its words, names."""
    if not roster:
        student = safe_id(AFFIX.sub("", label))
        return [Person(student)] if student else []
    if people := roster.called(label):
        return people
    words = list(re.finditer(r"[^\W_]+", label))[:MOST_WORDS]
    found = {}
    for first, last in combinations_with_replacement(words, 2):
        text = label[first.start() : last.end()]
        if len(text) > 2 and (people := roster.called(text)):
            found[frozenset(range(first.start(), last.end()))] = people
    # In "ann_lee_hw1", "ann_lee" outweighs "ann".
    widest = [positions for positions in found if not any(positions < other for other in found)]
    return list(dict.fromkeys(person for positions in widest for person in found[positions]))
