"""The stages through which an attempt goes on the site, and what a worker does in each."""

import contextlib
import functools
import os
import signal
import threading
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any, Literal

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.classrooms import sources_stamp
from autograder.actions.classroom.opening import open_course
from autograder.actions.grade.batch import Runner
from autograder.actions.publish.coursework import DOUBTS
from autograder.actions.publish.feedback import page_names, receipt_of
from autograder.actions.publish.publish import put_pages
from autograder.actions.publish.student_view import student_view
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.facts import EVERYONE, Attempt, Draw, Published, Run
from autograder.course.files import Files
from autograder.record.attempts import SECRET
from autograder.record.database import reading
from autograder.record.facts import read_facts
from autograder.reports.rendering import render

# The practice score; the page for the exchange; the practice run with figures and explanations; the final run.
Stage = Literal["score", "page", "explain", "final"]
DRAWS: dict[Stage, Draw] = {"score": "practice", "page": "practice", "explain": "practice", "final": "final"}
GRADER = "the site's grader"
# One call of a reference or of `accept` takes milliseconds, and all other work waits for it.
JUDGING_SECONDS = 120
CHANGED = "Its files or settings keep changing while its grader starts. If nobody is editing them, restart the site."


@dataclass(frozen=True)
class Task:
    """One stage of one attempt. `run` is the one to explain, or the one that the page is to show."""

    stage: Stage
    attempt: Attempt
    fingerprint: str
    chosen: tuple[str, ...] = ()
    run: Run | None = None
    is_repeat: bool = False  # it has had a result before, so nobody is waiting for its first

    @functools.cached_property
    def key(self) -> tuple[str, ...]:
        return self.stage, self.attempt.id, self.fingerprint, self.run.id if self.run else "", *self.chosen


@dataclass(frozen=True)
class PageRequest:
    """A student wants to see the pages of an attempt."""

    student: str
    attempt: str


@dataclass(frozen=True)
class Station:
    """One stage of one state of an assignment. A worker serves one station, and ends when that is outdated."""

    folder: Path
    machine_settings: bool
    assignment: str
    stage: Stage
    fingerprint: str
    environment: str
    scheduler: str | None

    def load(self) -> Assignment:
        return Assignment(open_course(self.folder, self.machine_settings), self.assignment)

    @contextlib.contextmanager
    def set_up(self) -> Iterator[tuple[Callable[[Any], Any], int]]:
        """Runs in the worker."""
        if self.stage == "page":
            yield _PageMaker(self).make, 1
            return
        from autograder.actions.grade.cells import put_cells_on_record
        from autograder.actions.grade.preparation import ready_graders

        course, draw = open_course(self.folder, self.machine_settings), DRAWS[self.stage]
        sources = sources_stamp(course, self.assignment)
        assignment = Assignment(course, self.assignment)
        if assignment.fingerprint != self.fingerprint:
            raise Refusal(CHANGED)
        with ready_graders(assignment, self.scheduler, draw=draw) as graders:
            # The declarations were imported meanwhile. An edit that was taken back would not show in the fingerprint.
            if sources_stamp(course, self.assignment) != sources:
                raise Refusal(CHANGED)
            if draw == "final":
                put_cells_on_record(assignment)
            own_failures = graders.own_failures if draw == "final" else []
            runner = Runner(assignment, graders.grade, self.environment, GRADER, draw, own_failures)
            threading.Thread(target=_end_if_judging_hangs, daemon=True).start()
            yield (lambda task: _graded(runner, task)), graders.slots


def _graded(runner: Runner, task: Task) -> Run:
    if task.stage == "explain" and task.run:
        return runner.complete(task.attempt, task.run)
    return runner.run(task.attempt, task.chosen, quick=task.stage == "score")


def _end_if_judging_hangs() -> None:
    from autograder.grading.judging import JUDGING

    while JUDGING.acquire(timeout=JUDGING_SECONDS):
        JUDGING.release()
        time.sleep(5)
    os.kill(os.getpid(), signal.SIGTERM)


class _PageMaker:
    def __init__(self, station: Station) -> None:
        self._station = station
        self._turn = threading.Lock()  # matplotlib draws one figure at a time

    def make(self, job: Task | PageRequest) -> Files:
        student = job.student if isinstance(job, PageRequest) else job.attempt.student
        with self._turn:
            # Read afresh, since a setting that has no bearing on scores may limit what students see.
            classroom = Classroom(self._station.load(), [student], draw="practice")
            if isinstance(job, PageRequest):
                return student_view(classroom, student, job.attempt).pages()
            _send_back(classroom, job)
            return {}


def _send_back(classroom: Classroom, task: Task) -> None:
    attempt = task.attempt
    if task.run:
        pages = student_view(classroom, attempt.student, attempt.id).pages()
    else:
        time = attempt.arrival.time and attempt.arrival.time.astimezone(classroom.rules.zone)
        details = {"assignment": classroom.name, "student": attempt.student, "submitted": time}
        page = render("not_counted.html", why=DOUBTS[attempt.doubt], **details).encode()
        pages = dict.fromkeys(page_names(classroom.assignment), page)
    with reading(classroom.course) as db:
        news = read_facts(db, classroom.name, [EVERYONE, attempt.student], kind=Published, after=classroom.serial)
    file = exchange_page(classroom, attempt)
    # A publication meanwhile has left the final pages there.
    if file and not news and put_pages(classroom, attempt, pages):
        stamp = page_stamp(task)
        os.utime(file, ns=(stamp, stamp))


def exchange_page(classroom: Classroom, attempt: Attempt) -> Path | None:
    """Where the first of an attempt's pages belongs. None if there is no way back."""
    secret = receipt_of(classroom, attempt).get(SECRET)
    notebook = next(iter(classroom.assignment.sources)).removesuffix(".ipynb")
    return classroom.course.feedback_file(secret, notebook) if secret else None


def page_stamp(task: Task) -> int:
    """A page in the exchange bears the time of the run that it shows, so a restart can tell whether it is current."""
    shown: datetime = task.run.at if task.run else task.attempt.at
    return int(shown.timestamp() * 1000) * 1_000_000
