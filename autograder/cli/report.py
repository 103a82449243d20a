"""`autograder report`: one page on the class."""

from autograder.actions.classroom import class_standing
from autograder.cli.terminal import say
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.files import replace_file
from autograder.course.folder import Course
from autograder.reports import report_page


def report(course: Course, name: str) -> None:
    standing = class_standing(Assignment(course, name))
    if all(one.status in ("missing", "not graded") for one in standing.students):
        raise Refusal(f"No work on {name} has a current grade. `autograder status` shows the next step.")
    file = course.root / "reports" / f"{name}.html"
    replace_file(file, report_page(standing).encode())
    say(f"Wrote {course.shown(file)}.")
