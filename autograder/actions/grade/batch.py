"""Grade many attempts at once, and put the runs on record as they come."""

import itertools
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from autograder.actions.classroom.classroom import Classroom
from autograder.course import results
from autograder.course.assignment import Assignment
from autograder.course.errors import Held
from autograder.course.facts import Attempt, Draw, Run, of_kind
from autograder.course.files import Files
from autograder.grading.job import Graded, GradeFunction
from autograder.policy.grades import Candidate
from autograder.record.attempts import (
    documents_file,
    folder_of,
    read_documents,
    read_work,
    store_documents,
    ungraded_answer_digests,
)

SECONDS_BETWEEN_SAVES = 3
MOST_IN_A_SAVE = 200


@dataclass(frozen=True)
class Runner:
    """Turns an attempt into a run, from any thread. The run's files are stored, and its fact is left to the caller."""

    assignment: Assignment
    grade: GradeFunction
    environment: str
    by: str
    draw: Draw = "final"
    own_failures: Sequence[str] = ()  # the tests that the model answers fail, each with its details on further lines

    def run(
        self, attempt: Attempt, chosen: tuple[str, ...] = (), quick: bool = False, earlier: Run | None = None
    ) -> Run:
        """A `quick` run has the scores. `complete` adds the figures and the explanations later.

        The figures of an `earlier` run of this attempt are kept, where they would be drawn the same again.
        """
        graded = self._graded(attempt, chosen, quick, earlier)
        return self._stored(attempt, chosen, graded, is_quick=quick and not graded.result.hold)

    def complete(self, attempt: Attempt, quick: Run) -> Run:
        """The full run. If chance or the machine would make it score otherwise, it keeps the quick run's result."""
        graded = self._graded(attempt, quick.chosen, quick=False)
        if not graded.result.has_scores_of(quick.result):
            graded = Graded(quick.result, read_documents(self.assignment.course, quick), quick.retryable)
        return self._stored(attempt, quick.chosen, graded, is_quick=False)

    def _graded(self, attempt: Attempt, chosen: tuple[str, ...], quick: bool, earlier: Run | None = None) -> Graded:
        documents: Files = {}
        if earlier and earlier.environment == self.environment:
            documents = read_documents(self.assignment.course, earlier)
        try:
            files = read_work(self.assignment, folder_of(self.assignment.course, attempt))
            return self.grade(attempt.student, files, chosen, quick, documents)
        except Held as cause:
            return Graded(results.held(attempt.student, cause.hold), retryable=True)

    def _stored(self, attempt: Attempt, chosen: tuple[str, ...], graded: Graded, is_quick: bool) -> Run:
        run = Run(
            assignment=attempt.assignment,
            student=attempt.student,
            by=self.by,
            attempt=attempt.id,
            fingerprint=self.assignment.fingerprint,
            environment=self.environment,
            result=graded.result,
            draw=self.draw,
            chosen=chosen,
            retryable=graded.retryable,
            is_quick=is_quick,
            answer_digests=ungraded_answer_digests(graded.notebooks),
            own_failures=tuple(failure.partition("\n")[0] for failure in self.own_failures),
        )
        if graded.notebooks:
            store_documents(self.assignment.course, run, graded.notebooks)
        return run


def run_all(
    classroom: Classroom, runner: Runner, queue: Sequence[Candidate], at_once: int, afresh: bool
) -> Iterator[Run]:
    """Yield each run, with no figure kept if `afresh`. On an error or Ctrl-C, the finished ones are still recorded."""
    waiting = iter(queue)
    running: set[Future[Run]] = set()
    unsaved: list[Run] = []
    saved_at = time.monotonic()
    pool = ThreadPoolExecutor(at_once)
    try:
        while True:
            # Enough to keep every thread busy while we save.
            for candidate in itertools.islice(waiting, 16 * at_once - len(running)):
                attempt = candidate.attempt
                runs = [] if afresh else _runs_of(classroom, attempt.student, attempt.id, runner.draw)
                running.add(pool.submit(runner.run, attempt, candidate.chosen, earlier=next(iter(runs), None)))
            if not running:
                return
            done, running = wait(running, SECONDS_BETWEEN_SAVES, FIRST_COMPLETED)
            for future in done:
                unsaved.append(future.result())
                yield unsaved[-1]
            if time.monotonic() - saved_at > SECONDS_BETWEEN_SAVES or len(unsaved) >= MOST_IN_A_SAVE:
                save_runs(classroom, unsaved)
                unsaved, saved_at = [], time.monotonic()
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
        save_runs(classroom, unsaved)


def _runs_of(classroom: Classroom, student: str, attempt: str, draw: Draw) -> list[Run]:
    runs = of_kind(Run, classroom.facts.get(student, []))
    return [run for run in runs if (run.attempt, run.draw) == (attempt, draw)]


def save_runs(classroom: Classroom, runs: Sequence[Run]) -> None:
    if not runs:
        return
    replaced, regroupings = [], []
    for run in runs:
        for old in _runs_of(classroom, run.student, run.attempt, run.draw):
            if old.id == run.id:
                continue
            replaced.append(old)
            if run.draw == "final":
                regroupings += classroom.shared.regroupings(old, run)
    classroom.add([*runs, *regroupings])
    for old in [] if classroom.course.rehearsal else replaced:
        documents_file(classroom.course, old).unlink(missing_ok=True)
