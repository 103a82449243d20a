"""What the commands share: their arguments, and the course in this folder."""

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
    from autograder.actions.classroom.opening import open_course

    return open_course(Path.cwd())


def assignment_named(name: str, course: "Course | None" = None) -> "Assignment":
    from autograder.course.assignment import Assignment

    course = course or this_course()
    return Assignment(course, course.assignment(name))


def exit_with(success: bool) -> None:
    raise typer.Exit(0 if success else 1)
