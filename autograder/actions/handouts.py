"""What students have been given. An assignment is released while it is in the exchange, or its zip is in the course."""

import io
from pathlib import Path

from autograder.course.files import Files, read_trusted
from autograder.course.folder import Course
from autograder.platforms.lms.archive import MOST_BYTES, zip_entries, zipped


def is_released(course: Course, assignment: str) -> bool:
    return bool(_places(course, assignment))


def handout(course: Course, assignment: str) -> Files:
    """The files as they were last released. The release folder will not do: it may hold a draft."""
    place = max(_places(course, assignment), key=lambda place: place.stat().st_ctime)
    if place.is_dir():
        return read_trusted(place, course.ignored)
    entries = zip_entries(io.BytesIO(place.read_bytes()), place.name, [], MOST_BYTES)
    return {entry.name.removeprefix(f"{assignment}/"): entry.read() for entry in entries}


def zipped_handout(course: Course, assignment: str) -> bytes:
    return zipped({f"{assignment}/{path}": data for path, data in handout(course, assignment).items()})


def _places(course: Course, assignment: str) -> list[Path]:
    places = [course.exchange / course.id / "outbound" / assignment, course.root / f"{assignment}.zip"]
    return [place for place in places if place.exists()]
