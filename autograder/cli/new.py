"""`autograder new`: a working question to edit, in a new homework or at the end of an existing one."""

import shlex

from autograder.actions.setup.new import add_question
from autograder.cli.terminal import say
from autograder.course.folder import Course


def new(course: Course, assignment: str, name: str | None, kind: str) -> None:
    files = " and ".join(map(course.shown, add_question(course, assignment, name, kind)))
    say(f"Edit {files}, then run `autograder release {shlex.quote(assignment)}`.")
