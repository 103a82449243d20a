"""How far an assignment has got."""

from typing import Literal

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.receive.collect import uncollected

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
    if uncollected(classroom.course, classroom.name):
        return "uncollected"
    if stage := unfinished_stage(classroom, {grade.status for grade in classroom.grades.values()}):
        return stage
    from autograder.actions.publish.publish import is_published

    return "published" if is_published(classroom) else "marked"


def unfinished_stage(classroom: Classroom, statuses: set[str]) -> Stage | None:
    """None once all the work that was collected has a final score."""
    course, name = classroom.course, classroom.name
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
    return None
