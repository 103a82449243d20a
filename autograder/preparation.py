"""From a course folder to a grader that is ready for submissions."""

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

from autograder.assignment import Assignment
from autograder.engine.job import Access, Job
from autograder.engine.process import Sandbox
from autograder.errors import Refusal
from autograder.notebooks.master import Master

if TYPE_CHECKING:
    from autograder.engine.grader import Grader
    from autograder.exercises import Exercise


def access_for(assignment: Assignment, confined: bool) -> Access:
    return Access(confined, list(map(str, assignment.secrets)), assignment.granted)


def open_access(assignment: Assignment) -> Access:
    """No confinement, and all of the course within reach: only for the instructor's own notebook."""
    folders = {assignment.course.root, assignment.folder.parent}
    return Access(False, [], {str(path): path.name for folder in folders for path in folder.iterdir()})


def checked_exercises(assignment: Assignment, master: Master) -> "dict[str, Exercise]":
    from autograder.exercises.loading import load_exercises
    from autograder.exercises.wiring import wiring_faults

    exercises = load_exercises(assignment.course.root, assignment.name)
    if faults := list(wiring_faults(master, exercises, assignment.course.shown(assignment.folder))):
        raise Refusal("\n".join(faults))
    return exercises


def job_for(assignment: Assignment, master: Master, confined: bool) -> Job:
    course = assignment.course
    access = access_for(assignment, confined)
    return Job(master, assignment.library, course.settings, course.cell_seconds, access, course.guards_feedback)


@contextlib.contextmanager
def local_grader(assignment: Assignment, confined: bool, remember: bool = True) -> "Iterator[Grader]":
    assignment.check_language()
    access = access_for(assignment, confined)
    # The server warms while we import the rest.
    with contextlib.closing(Sandbox(assignment.imports(), access, assignment.course.settings)) as sandbox:
        from autograder.engine.grader import Grader

        master = assignment.master(remember)
        yield Grader(job_for(assignment, master, confined), checked_exercises(assignment, master), sandbox)
