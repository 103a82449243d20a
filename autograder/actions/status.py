"""How far an assignment has got."""

from typing import Literal

from autograder.actions.classroom import Classroom
from autograder.actions.collect import uncollected
from autograder.actions.publish import is_published

Stage = Literal[
    "not released",
    "released",
    "released as a zip",
    "uncollected",
    "not graded",
    "held",
    "marking",
    "marked",
    "published",
]


def stage_of(classroom: Classroom) -> Stage:
    """The earliest step that some of the work still awaits."""
    course, name = classroom.course, classroom.name
    statuses = {grade.status for grade in classroom.grades.values()}
    if uncollected(course, name):
        return "uncollected"
    if statuses <= {"missing", "excused"}:
        if (course.exchange / course.id / "outbound" / name).exists():
            return "released"
        return "released as a zip" if (course.root / f"{name}.zip").exists() else "not released"
    if "not graded" in statuses:
        return "not graded"
    if "held" in statuses:
        return "held"
    if statuses & {"unmarked", "flagged"}:
        return "marking"
    return "published" if is_published(classroom) else "marked"
