"""Notes on scores that moved, kept until a command prints them.

A move shows only to whoever first works the grade out, and that may be the site, while nobody watches.
"""

from autograder.course.folder import Course
from autograder.record import site
from autograder.record.database import reading, writing

# A course that is run from the site alone never prints them.
MOST_KEPT = 20


def keep_notices(course: Course, assignment: str, notices: list[str]) -> None:
    if not notices:
        return
    with writing(course) as db:
        kept = site.read_value(db, _key(assignment), list[str]) or []
        site.write_value(db, _key(assignment), [*kept, *notices][-MOST_KEPT:])


def take_notices(course: Course, assignment: str) -> list[str]:
    """Oldest first. They are returned only once."""
    with reading(course) as db:
        if not site.read_value(db, _key(assignment), list[str]):
            return []
    with writing(course) as db:
        kept = site.read_value(db, _key(assignment), list[str]) or []
        site.write_value(db, _key(assignment), [])
    return kept


def _key(assignment: str) -> str:
    return f"notices/{assignment}"
