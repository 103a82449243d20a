"""`autograder report`: one page on the class."""

from autograder.assignment import Assignment
from autograder.classroom import class_standing
from autograder.course import Course
from autograder.errors import Refusal
from autograder.files import replace_file
from autograder.pages import report_page
from autograder.terminal import say


def report(course: Course, name: str) -> None:
    standing = class_standing(Assignment(course, name))
    if all(one.status in ("missing", "not graded") for one in standing.students):
        raise Refusal(f"No work on {name} has a current grade. `autograder status` shows the next step.")
    file = course.root / "reports" / f"{name}.html"
    replace_file(file, report_page(standing).encode())
    say(f"Wrote {course.shown(file)}.")
