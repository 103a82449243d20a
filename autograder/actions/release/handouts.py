"""What students have been given. An assignment is released while it is in the exchange, or we keep its zip."""

import os
import shutil
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.platforms.lms.archive import Listing, list_entries, zipped
from autograder.record.attempts import kept_zip


def is_released(course: Course, assignment: str) -> bool:
    return bool(_places(course, assignment))


def withdraw(course: Course, assignment: str) -> None:
    """Stop handing the assignment out, and taking work for it on the site. Attempts and results stay."""
    places = _places(course, assignment)
    if not places:
        raise Refusal(f"{assignment} is neither in the exchange folder nor open on the site.")
    for place in places:
        if place.is_dir():
            shutil.rmtree(place)
        else:
            place.unlink()


def handout(course: Course, assignment: str) -> Listing:
    """The files as they were last released, to be read on demand. The release folder may hold a later draft."""
    place = _latest(course, assignment)
    wrapper = "" if place.is_dir() else f"{assignment}/"
    return {entry.name.removeprefix(wrapper): entry for entry in list_entries(place)[0]}


def zipped_handout(course: Course, assignment: str) -> bytes:
    place = _latest(course, assignment)
    if not place.is_dir():
        return place.read_bytes()
    listing = handout(course, assignment)
    programs = [f"{assignment}/{name}" for name in listing if os.access(place / name, os.X_OK)]
    return zipped({f"{assignment}/{name}": entry.read() for name, entry in listing.items()}, programs)


def _latest(course: Course, assignment: str) -> Path:
    return max(_places(course, assignment), key=lambda place: place.stat().st_ctime)


def _places(course: Course, assignment: str) -> list[Path]:
    places = [course.exchange / course.id / "outbound" / assignment, kept_zip(course, assignment)]
    return [place for place in places if place.exists()]
