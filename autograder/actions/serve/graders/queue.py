"""Grading attempts as they come in, for as long as the site runs."""

import contextlib
import logging
import math
import threading
import time
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from datetime import timedelta

import psutil

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.classrooms import Classrooms
from autograder.actions.grade.batch import save_runs
from autograder.actions.receive.uploads import SITE
from autograder.actions.receive.watching import Watcher
from autograder.actions.release.handouts import is_released
from autograder.actions.serve.graders.backlog import Backlog
from autograder.actions.serve.graders.crew import Crew, Post
from autograder.actions.serve.graders.stages import DRAWS, GRADER, PageRequest, Stage, Station, Task
from autograder.actions.serve.graders.turns import RANKS, Turns
from autograder.actions.serve.graders.workers import Worker, WorkerFailed, WorkerStopped
from autograder.course import results
from autograder.course.errors import Refusal
from autograder.course.facts import Attempt, Draw, Run, now
from autograder.course.files import Files
from autograder.grading.environment import environment_of
from autograder.grading.shortages import machine_fault
from autograder.record.database import reading
from autograder.record.facts import changed_since, last_serial

WATCHING_SECONDS = 0.2
SURVEY_SECONDS = 2
# How often to look at an assignment on which nothing is going on.
QUIET_SURVEY_SECONDS = 15
PAGE_SECONDS = 120
MOST_KEPT_WARM = 2
# Work still comes in after a deadline.
WARM_AFTER_DEADLINE = timedelta(days=3)
LEAST_FREE_BYTES = 500_000_000

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Plan:
    """What one draw of an assignment still needs."""

    station: Station
    tasks: list[Task]
    urgency: float = math.inf  # the seconds to or since the deadline, if more work is expected


class Queue:
    """Collects from the exchange, grades whatever has no current run, and sends pages back.

    Parameters
    ----------
    classrooms
        The course's classrooms, which it shares with the site.
    scheduler
        The address of a Dask scheduler to grade on, or None for this machine.

    Examples
    --------
    >>> with Queue(classrooms).running() as queue:  # doctest: +SKIP
    ...     queue.notice("hw1")
    """

    def __init__(self, classrooms: Classrooms, scheduler: str | None = None) -> None:
        self._classrooms, self._scheduler = classrooms, scheduler
        self._changed = threading.Condition()  # guards the plans and the turns
        self._plans: dict[tuple[str, Draw], Plan] = {}
        self._turns = Turns()
        self._environments: dict[str, tuple[str, float]] = {}  # by assignment, with the time of its reading
        self._surveyed_at: dict[str, float] = {}
        self._surveyed_serial = 0
        self._refusals: dict[str, str] = {}  # by assignment
        self._stopping, self._may_start_more = threading.Event(), threading.Event()
        self._crew = Crew(on_change=self._may_start_more.set)
        self._planner = ThreadPoolExecutor(1, "planner")
        self._noticed: set[str] = set()

    @contextlib.contextmanager
    def running(self) -> Iterator["Queue"]:
        watcher = Watcher()
        threads = [
            self._repeated(self._survey, lambda: self._stopping.wait(SURVEY_SECONDS)),
            self._repeated(lambda: self._watch(watcher), lambda: self._stopping.wait(WATCHING_SECONDS)),
            self._repeated(self._start_tasks, lambda: self._may_start_more.wait(WATCHING_SECONDS)),
        ]
        try:
            yield self
        finally:
            self._stopping.set()
            for thread in threads:
                thread.join()
            self._planner.shutdown(cancel_futures=True)
            self._crew.close()
            with self._changed:
                self._changed.wait_for(lambda: not self._turns.running)

    def _repeated(self, step: Callable[[], None], rest: Callable[[], object]) -> threading.Thread:
        def repeat() -> None:
            last_fault = ""
            while not self._stopping.is_set():
                try:
                    step()
                    last_fault = ""
                except Exception as error:
                    if repr(error) != last_fault:
                        log.error("The queue met a fault, and goes on: %s", error, exc_info=_trace_of(error))
                    last_fault = repr(error)
                rest()

        thread = threading.Thread(target=repeat, name="queue", daemon=True)
        thread.start()
        return thread

    def notice(self, assignment: str) -> None:
        """Look at an assignment now, rather than within seconds."""

        def plan() -> None:
            self._noticed.discard(assignment)
            self._plan(assignment, "practice")

        if assignment not in self._noticed and not self._stopping.is_set():
            self._noticed.add(assignment)
            self._planner.submit(plan)

    def await_score(self, attempt: Attempt, seconds: float) -> None:
        """Wait while the attempt is in line for its practice score, and a moment if it is not yet known to be."""

        def is_in_line() -> bool:
            plan = self._plans.get((attempt.assignment, "practice"))
            return bool(plan and any(task.stage == "score" and task.attempt.id == attempt.id for task in plan.tasks))

        with self._changed:
            if self._changed.wait_for(is_in_line, min(seconds, WATCHING_SECONDS)):
                self._changed.wait_for(lambda: not is_in_line() or self._stopping.is_set(), seconds)

    def pages(self, assignment: str, student: str, attempt: str) -> Files:
        """Drawn by a worker. Raises WorkerFailed."""
        plan = self._plans.get((assignment, "practice"))
        if plan is None:
            raise WorkerFailed(f"{assignment} has not been read yet")
        worker = self._crew.worker_at(replace(plan.station, stage="page"))
        pages: Files = worker.do(PageRequest(student, attempt), PAGE_SECONDS)
        return pages

    def waiting(self, assignment: str) -> Counter[Stage]:
        """How many attempts each stage has yet to finish."""
        stages: dict[object, Stage] = {}  # by the task's key, since partners have the same tasks
        for plan in filter(None, self._plans_of(assignment)):
            stages |= {task.key: task.stage for task in plan.tasks}
        return Counter(stages.values())

    def _plans_of(self, assignment: str) -> list[Plan | None]:
        return [self._plans.get((assignment, draw)) for draw in set(DRAWS.values())]

    def problems(self, assignment: str) -> list[str]:
        """For staff: why the assignment's work is not being graded."""
        found = [problem for (name, _), problem in list(self._crew.problems.items()) if name == assignment]
        return sorted({*found, self._refusals.get(assignment, "")} - {""})

    def is_warm(self, assignment: str) -> bool:
        return (assignment, "score") in self._crew.ready()

    def _watch(self, watcher: Watcher) -> None:
        for assignment in watcher.collect(self._classrooms.last_course):
            self.notice(assignment)

    def _survey(self) -> None:
        """Take in all that nobody tells us of: other commands, edits of the course, and installed packages."""
        course = self._classrooms.course
        names = course.assignments()
        with reading(course) as db:
            changed = {name for name, _ in changed_since(db, self._surveyed_serial)} if self._surveyed_at else set()
            self._surveyed_serial = last_serial(db)
        for name in names:
            is_due = time.monotonic() - self._surveyed_at.get(name, -math.inf) > QUIET_SURVEY_SECONDS
            if not (is_due or name in changed or self._is_active(name)):
                continue
            self._surveyed_at[name] = time.monotonic()
            for draw in ("practice", "final"):
                if not self._stopping.is_set():
                    self._plan(name, draw)
        with self._changed:
            self._plans = {key: plan for key, plan in self._plans.items() if key[0] in names}
            expecting = [plan for plan in self._plans.values() if plan.urgency < math.inf]
        kept_warm: set[Post] = set()
        for plan in sorted(expecting, key=lambda plan: plan.urgency)[:MOST_KEPT_WARM]:
            for stage in ("score", "page"):
                self._crew.worker_at(replace(plan.station, stage=stage))
                kept_warm.add((plan.station.assignment, stage))
        self._crew.tidy(kept_warm)

    def _is_active(self, name: str) -> bool:
        return any(plan is None or plan.tasks for plan in self._plans_of(name)) or self.is_warm(name)

    def _plan(self, name: str, draw: Draw, finished: Task | None = None, run: Run | None = None) -> None:
        classrooms = self._classrooms
        try:
            with classrooms.open(name, draw=draw) as classroom:
                if run:
                    save_runs(classroom, [run])
                backlog = classroom.follower(Backlog)
                if finished:
                    backlog.look_again(finished.attempt.student)
                station = self._station(classroom, QUIET_SURVEY_SECONDS)
                if draw == "final" and backlog.tasks(station.environment):
                    station = self._station(classroom, SURVEY_SECONDS)
                plan = _plan_for(classroom, station, backlog.tasks(station.environment))
                with self._changed:
                    self._plans[name, draw] = plan
                    self._changed.notify_all()
            self._refusals.pop(name, None)
        except Refusal as refusal:
            if str(refusal) not in self._refusals.values():
                log.warning("Work on %s waits in the queue. %s", name, refusal)
            self._refusals[name] = str(refusal)
            with self._changed:
                self._plans.pop((name, draw), None)
        self._may_start_more.set()

    def _station(self, classroom: Classroom, oldest_seconds: float) -> Station:
        """Reading the environment costs more than all the rest of a plan, so a reading is kept for a while."""
        name, assignment, classrooms = classroom.name, classroom.assignment, self._classrooms
        environment, read_at = self._environments.get(name, ("", -math.inf))
        if time.monotonic() - read_at > oldest_seconds:
            environment = environment_of(assignment)
            self._environments[name] = environment, time.monotonic()
        where = classrooms.folder, classrooms.machine_settings
        return Station(*where, name, "score", assignment.fingerprint, environment, self._scheduler)

    def _start_tasks(self) -> None:
        self._may_start_more.clear()
        with self._changed:
            plans = dict(self._plans)
            tasks = self._turns.in_order((task for plan in plans.values() for task in plan.tasks), time.monotonic())
        full: set[Post] = set()
        first_unserved = math.inf
        for task in tasks:
            name, stage = task.attempt.assignment, task.stage
            if RANKS[stage] > first_unserved:
                return
            if (name, stage) in full:
                continue
            plan = plans[name, DRAWS[stage]]
            worker = self._crew.worker_at(replace(plan.station, stage=stage))
            if not worker.is_ready or not self._start(task, worker, plan.station.environment):
                full.add((name, stage))
                # A grader that cannot start must not hold up the other assignments.
                if worker.is_ready:
                    first_unserved = RANKS[stage]

    def _start(self, task: Task, worker: Worker, environment: str) -> bool:
        with self._changed:
            turns, moment = self._turns, time.monotonic()
            is_tight = len(turns.running) >= worker.slots and psutil.virtual_memory().available < LEAST_FREE_BYTES
            if is_tight or not turns.has_room(task.stage, worker.slots, moment):
                return False
            turns.start(task, moment)
        threading.Thread(target=self._do, args=(task, worker, environment), name=task.stage, daemon=True).start()
        return True

    def _do(self, task: Task, worker: Worker, environment: str) -> None:
        name, draw = task.attempt.assignment, DRAWS[task.stage]
        has_failed = True
        try:
            self._plan(name, draw, task, self._result_of(task, worker, environment))
            plan = self._plans.get((name, draw))
            has_failed = plan is None or any(other.key == task.key for other in plan.tasks)
        except WorkerStopped:
            has_failed = False
        except Exception as error:
            log.error("%s of %s is tried again later: %s", name, task.attempt.student, error, exc_info=_trace_of(error))
        finally:
            with self._changed:
                self._turns.finish(task, time.monotonic(), has_failed)
                self._changed.notify_all()
            self._may_start_more.set()

    def _result_of(self, task: Task, worker: Worker, environment: str) -> Run | None:
        if task.stage == "page":
            worker.do(task, PAGE_SECONDS)
            return None
        # Beyond the student's own limit, a notebook may wait for a busy machine, and be run again alone.
        seconds = 4 * self._classrooms.last_course.settings.submission_seconds + PAGE_SECONDS
        try:
            run: Run = worker.do(task, seconds)
        except WorkerFailed as failure:
            # The first loss may be a classmate's doing, and an explanation is not worth a score.
            if isinstance(failure, WorkerStopped) or task.stage == "explain" or not self._turns.has_failed(task):
                raise
            return _held_run(task, environment, str(failure))
        return run


def _plan_for(classroom: Classroom, station: Station, tasks: list[Task]) -> Plan:
    if classroom.draw == "final":
        return Plan(station, tasks)
    if is_released(classroom.course, classroom.name) or classroom.shared.publications:
        return Plan(station, tasks, _urgency(classroom))
    # Anybody can put a folder into the exchange under the name of next week's assignment.
    return Plan(station, [task for task in tasks if task.attempt.by == SITE])


def _held_run(task: Task, environment: str, cause: str) -> Run:
    attempt = task.attempt
    return Run(
        assignment=attempt.assignment,
        student=attempt.student,
        by=GRADER,
        attempt=attempt.id,
        fingerprint=task.fingerprint,
        environment=environment,
        result=results.held(attempt.student, results.Hold("machine", machine_fault(cause))),
        draw=DRAWS[task.stage],
        chosen=task.chosen,
        retryable=True,
    )


def _urgency(classroom: Classroom) -> float:
    due = classroom.rules.due
    if classroom.shared.publications or (due and now() - due > WARM_AFTER_DEADLINE):
        return math.inf
    return abs((due - now()).total_seconds()) if due else timedelta(days=365).total_seconds()


def _trace_of(error: Exception) -> Exception | None:
    """None where the message says it all."""
    return None if isinstance(error, (Refusal, WorkerFailed, OSError)) else error
