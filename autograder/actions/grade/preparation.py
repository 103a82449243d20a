"""From a course folder to a grader that is ready for submissions."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING

from msgspec.structs import replace

from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.facts import Draw
from autograder.course.folder import Course
from autograder.course.master import Master
from autograder.grading.environment import forget, outside_references, passed_variables, programs_of
from autograder.grading.job import Access, GradeFunction, Job
from autograder.grading.process import Sandbox
from autograder.notebooks import names
from autograder.platforms.nbgrader.masters import load_master

if TYPE_CHECKING:
    from autograder.exercises import Exercise
    from autograder.grading.grader import Grader


@dataclass(frozen=True)
class Graders:
    """What grades attempts, here or on a cluster. `own_failures` are the tests that the model answers fail."""

    grade: GradeFunction
    slots: int
    own_failures: list[str]


def cores() -> int:
    """How many this process may use, which in a container can be far fewer than the machine has."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def imports_of(assignment: Assignment) -> list[str]:
    """What the notebooks import, but for the assignment's own modules: these are loaded beforehand."""
    code = [cell.source for cell in assignment.cells if cell.kind == "code"]
    if any(map(names.asks_what_is_loaded, code)):
        return []
    own = {path.partition("/")[0].removesuffix(".py") for path in assignment.files} | {"selfcheck"}
    dotted = [full.removesuffix(".*") for source in code for _, full in names.imports(source)]
    return [module for module in dict.fromkeys(dotted) if module.partition(".")[0] not in own]


def access_for(assignment: Assignment, confined: bool) -> Access:
    course = assignment.course
    return Access(
        confined,
        hidden=list(map(str, assignment.secrets)),
        granted=assignment.granted,
        variables=passed_variables(course.settings),
        programs=programs_of(assignment),
        exchange=str(course.exchange.resolve()),
    )


def open_access(assignment: Assignment) -> Access:
    """No confinement, and all of the course within reach: only for the instructor's own notebook."""
    folders = {assignment.course.root, assignment.folder.parent}
    everything = {str(path): path.name for folder in folders for path in folder.iterdir()}
    return replace(access_for(assignment, confined=False), hidden=[], granted=everything)


def checked_exercises(assignment: Assignment, master: Master) -> "dict[str, Exercise]":
    from autograder.exercises.declaring.loading import load_exercises
    from autograder.grading.wiring import wiring_faults

    forget(outside_references(assignment))
    exercises = load_exercises(assignment.course.root, assignment.name)
    if faults := list(wiring_faults(master, exercises, assignment.course.shown(assignment.folder))):
        raise Refusal("\n".join(faults))
    return exercises


def job_for(assignment: Assignment, master: Master, confined: bool, draw: Draw = "final") -> Job:
    course = assignment.course
    return Job(
        master,
        assignment.library,
        course.settings,
        assignment.cell_seconds,
        access_for(assignment, confined),
        course.guards_feedback,
        references=outside_references(assignment),
    ).on_draw(draw)


def _make_outside_folders(course: Course) -> None:
    """Without Landlock, only what exists can be closed to students' code, and these may be filled while it runs."""
    if course.rehearsal:
        return
    for step in ("attempts", "submitted", "autograded", "feedback"):
        folder = course.step_folder(step).resolve()
        if not folder.is_relative_to(course.root):
            # One that we cannot make now, we will not make later.
            with contextlib.suppress(OSError):
                folder.mkdir(parents=True, exist_ok=True)


@contextlib.contextmanager
def local_grader(assignment: Assignment, confined: bool, draw: Draw = "final") -> "Iterator[Grader]":
    assignment.check_language()
    _make_outside_folders(assignment.course)
    access = access_for(assignment, confined)
    # The server warms while we import the rest.
    with contextlib.closing(Sandbox(imports_of(assignment), access, assignment.course.settings)) as sandbox:
        from autograder.grading.grader import Grader

        master = load_master(assignment)
        yield Grader(job_for(assignment, master, confined, draw), checked_exercises(assignment, master), sandbox)


@contextlib.contextmanager
def ready_grader(assignment: Assignment, draw: Draw = "final", confined: bool = True) -> "Iterator[Grader]":
    """A grader with a fork server of its own, warmed on the instructor's notebook. Raises Refusal if that fails."""
    with local_grader(assignment, confined, draw) as grader:
        from autograder.grading.readiness import get_ready

        get_ready(grader, open_access(assignment))
        yield grader


@contextlib.contextmanager
def ready_graders(
    assignment: Assignment, scheduler: str | None, confined: bool = True, draw: Draw = "final"
) -> Iterator[Graders]:
    """On the Dask cluster at `scheduler`, or else on this machine, with a slot for each core."""
    if not scheduler:
        with local_grader(assignment, confined, draw) as grader:
            from autograder.grading.readiness import get_ready

            yield Graders(grader.grade, cores(), get_ready(grader, open_access(assignment)))
        return

    from autograder.grading.cluster import cluster

    master = load_master(assignment)
    checked_exercises(assignment, master)
    job = job_for(assignment, master, confined, draw)
    with cluster(scheduler, job, imports_of(assignment)) as (grade, slots, own_failures):
        if own_failures:
            # Only here, beside the course's files, can we tell whether confinement is the cause.
            with ready_grader(assignment, draw, confined):
                pass
        yield Graders(grade, slots, own_failures)
