"""What students have been given. An assignment is released while it is in the exchange, or its zip is in the course."""

import os
from pathlib import Path

from autograder.course.folder import Course
from autograder.platforms.lms.archive import Listing, list_entries, zipped


def is_released(course: Course, assignment: str) -> bool:
    return bool(_places(course, assignment))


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
    places = [course.exchange / course.id / "outbound" / assignment, course.root / f"{assignment}.zip"]
    return [place for place in places if place.exists()]
