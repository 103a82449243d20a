"""Work that was gathered by hand: a folder or a file for each student."""

import re
from collections import defaultdict
from itertools import combinations_with_replacement
from pathlib import PurePosixPath

from autograder.platforms.lms.attempts import Attempt, Listing, Reading, is_work
from autograder.platforms.lms.roster import Person, Roster, safe_id

HOMEWORK = r"(?:hw|homework|ps|pset|assignment|lab)[ _-]?\d+"
AFFIX = re.compile(rf"^{HOMEWORK}[ _-]+|[ _-]+{HOMEWORK}$", re.IGNORECASE)
WRAPPER = re.compile(rf"{HOMEWORK}|.*(submissions|submitted|downloads?|uploads)", re.IGNORECASE)
ADVICE = "Name it by the student's id, and collect again."


def read(listing: Listing, roster: Roster | None) -> Reading:
    files: dict[str, Listing] = defaultdict(dict)
    people = {}
    for name, entry in _unwrapped(listing, roster).items():
        label, _, inner = name.partition("/")
        if not (inner or roster or is_work(name)):
            continue
        if label not in people:
            people[label] = _people(_label(name), roster)
        # A student's loose files belong together, whatever each is called.
        key = label if inner or len(people[label]) != 1 else f"{people[label][0].id}.*"
        people[key] = people[label]
        files[key][inner or name] = entry
    attempts = [Attempt(key, people[key], own, advice=ADVICE) for key, own in files.items()]
    return Reading(attempts, ["Plain files carry no times of submission, so none of this work counts as late."])


def lone_folder(listing: Listing) -> tuple[str, Listing]:
    """The name and the contents of the folder that holds all the work, if one does."""
    tops = {name.partition("/")[0] for name in listing if "/" in name or is_work(name)}
    inside = {name.partition("/")[2]: entry for name, entry in listing.items() if "/" in name}
    return (tops.pop(), inside) if len(tops) == 1 else ("", {})


def _unwrapped(listing: Listing, roster: Roster | None) -> Listing:
    """Below any folders that hold the class's work, rather than one student's."""
    folder, inside = lone_folder(listing)
    if not inside or (roster and (roster.with_login(folder) or roster.named(folder))):
        return listing
    inside = _unwrapped(inside, roster)
    labels = {_label(name) for name in inside if roster or is_work(name)}
    if roster:
        return inside if any(_people(label, roster) for label in labels) else listing
    several = sum(not WRAPPER.fullmatch(label) for label in labels) > 1
    return inside if several or WRAPPER.fullmatch(folder) else listing


def _label(name: str) -> str:
    return name.partition("/")[0] if "/" in name else PurePosixPath(name).stem


def _people(label: str, roster: Roster | None) -> list[Person]:
    if not roster:
        student = safe_id(AFFIX.sub("", label))
        return [Person(student)] if student else []
    words = list(re.finditer(r"[^\W_]+", label))[:20]
    spans = [(0, len(label))] + [(a.start(), b.end()) for a, b in combinations_with_replacement(words, 2)]
    found = {span: roster.with_login(label[slice(*span)]) or roster.named(label[slice(*span)]) for span in spans}
    hits = [span for span in found if found[span] and (span == spans[0] or span[1] - span[0] > 2)]
    # In "ann_lee_hw1", "ann_lee" outweighs "ann".
    widest = [(a, b) for a, b in hits if not any(c <= a and b <= d and (c, d) != (a, b) for c, d in hits)]
    return list(dict.fromkeys(person for span in widest for person in found[span]))
