"""What is left to do for a class. It follows from the record alone, so a restart loses nothing."""

import contextlib
from collections.abc import Iterator
from dataclasses import replace

from autograder.actions.classroom.live_classroom import Follower, LiveClassroom
from autograder.actions.publish.coursework import DOUBTS
from autograder.actions.receive.collect import EXCHANGE
from autograder.actions.serve.graders.stages import Task, exchange_page, page_stamp
from autograder.course.facts import Attempt, Run, of_kind
from autograder.policy.attempts import attempts_of
from autograder.policy.disclosure import draw_shown
from autograder.record.attempts import folder_of


class Backlog(Follower):
    """The tasks of a classroom's draw."""

    def __init__(self, classroom: LiveClassroom) -> None:
        super().__init__(classroom)
        self._tasks: dict[str, list[Task]] = {}
        self._environments: dict[str, set[str]] = {}  # of each student's final runs

    def follow(self, students: list[str]) -> None:
        for student in students:
            self._renew(student)

    def tasks(self, environment: str) -> list[Task]:
        tasks = [task for own in self._tasks.values() for task in own]
        return tasks + self._from_elsewhere(environment, will_grade=bool(tasks))

    def look_again(self, student: str) -> None:
        """For what leaves no fact, as a page in the exchange."""
        if student in self.classroom.grades:
            self._renew(student)

    def _renew(self, student: str) -> None:
        classroom = self.classroom
        if classroom.draw == "final":
            tasks = list(_final_tasks(classroom, student))
            candidates = classroom.grades[student].candidates
            self._environments[student] = {candidate.run.environment for candidate in candidates if candidate.run}
        else:
            tasks = list(_practice_tasks(classroom, student))
        self._tasks.pop(student, None)
        if tasks:
            self._tasks[student] = tasks

    def _from_elsewhere(self, environment: str, will_grade: bool) -> list[Task]:
        """All final scores come from one environment: once one is from ours, the others are graded again."""
        if not will_grade and not any(environment in own for own in self._environments.values()):
            return []
        tasks, fingerprint = [], self.classroom.assignment.fingerprint
        for student in (student for student, own in self._environments.items() if own - {environment}):
            for candidate in self.classroom.grades[student].candidates:
                run, attempt = candidate.run, candidate.attempt
                if run and run.environment != environment and folder_of(self.classroom.course, attempt).exists():
                    tasks.append(Task("final", attempt, fingerprint, candidate.chosen, is_repeat=True))
        return tasks


def _final_tasks(classroom: LiveClassroom, student: str) -> Iterator[Task]:
    fingerprint = classroom.assignment.fingerprint
    for candidate in classroom.grades[student].candidates:
        if not candidate.attempt.hold and _is_due(candidate.run):
            yield Task("final", candidate.attempt, fingerprint, candidate.chosen, is_repeat=candidate.run is not None)


def _is_due(run: Run | None) -> bool:
    """A hold is tried again if its cause may have been the machine's."""
    return run is None or (run.retryable and run.result.hold is not None)


def _practice_tasks(classroom: LiveClassroom, student: str) -> Iterator[Task]:
    """For the student's own attempts, newest first."""
    facts = classroom.facts_about(student)
    attempts = attempts_of(facts)
    for attempt in attempts.doubted:
        # Any other doubt is whether it is this student's at all.
        if attempt.student == student and attempt.doubt in DOUBTS:
            yield from _page_task(classroom, attempt, None)

    is_published = draw_shown(student, facts) == "final"
    is_published_to_all = all(draw_shown(member, facts) == "final" for member in classroom.rules.members(student))
    fingerprint = classroom.assignment.fingerprint
    runs = {run.attempt: run for run in of_kind(Run, facts) if run.draw == "practice"}
    may_count = {candidate.attempt.id for candidate in classroom.grades[student].candidates}
    for attempt in reversed(attempts.accepted):
        # After publication, only an attempt that was replaced still shows its practice score.
        if attempt.student != student or attempt.hold or (is_published_to_all and attempt.id in may_count):
            continue
        last = runs.get(attempt.id)
        run = last if last and last.fingerprint == fingerprint else None
        if _is_due(run):
            yield Task("score", attempt, fingerprint, is_repeat=last is not None)
        if run and run.is_quick and attempt.id in may_count:
            yield Task("explain", attempt, fingerprint, run=run)
        if run and not is_published:
            yield from _page_task(classroom, attempt, run)


def _page_task(classroom: LiveClassroom, attempt: Attempt, run: Run | None) -> Iterator[Task]:
    file = exchange_page(classroom, attempt) if attempt.by == EXCHANGE else None
    if file is None:
        return
    written = None
    with contextlib.suppress(OSError):
        written = file.stat().st_mtime_ns
    task = Task("page", attempt, classroom.assignment.fingerprint, run=run, is_repeat=written is not None)
    if written is not None and written < page_stamp(replace(task, run=None)):
        return  # It is older than our record of the attempt, so it is final feedback that nbgrader released.
    if written is None or written < page_stamp(task):
        yield task
