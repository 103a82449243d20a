"""What the commands share: their arguments, and the course in this folder."""

import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

if TYPE_CHECKING:
    from autograder.course.assignment import Assignment
    from autograder.course.folder import Course

Homework = Annotated[str, Argument(metavar="HW", help="The assignment, such as hw1.")]
StudentId = Annotated[str, Argument(metavar="ID", help="The student's id.")]
Unconfined = Annotated[bool, Option("--unconfined", help="Run students' code with all of your rights.")]


def this_course() -> "Course":
    from autograder.course.folder import load_course
    from autograder.record.opening import BACKUP, open_record

    course = load_course(Path.cwd())
    backup = course.root / BACKUP
    was_converted = backup.exists()
    course = open_record(course)
    if backup.exists() and not was_converted:
        print(f"Converted the gradebook, after saving it as {BACKUP}. Next, run `autograder upgrade`.", file=sys.stderr)
    return course


def assignment_named(name: str, course: "Course | None" = None) -> "Assignment":
    from autograder.course.assignment import Assignment

    course = course or this_course()
    return Assignment(course, course.assignment(name))


def exit_with(success: bool) -> None:
    raise typer.Exit(0 if success else 1)
