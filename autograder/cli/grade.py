"""`autograder grade`: grade what has changed, and say who moved and who needs a person."""

import contextlib
import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from autograder.actions.classroom import settle_penalties, standing_from
from autograder.actions.intake.submissions import Survey
from autograder.cli.status import say_who_needs_a_person
from autograder.cli.terminal import say, say_table
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.files import Files
from autograder.course.folder import Course
from autograder.course.wording import listed
from autograder.grading.job import Graded
from autograder.platforms.nbgrader.masters import load_master
from autograder.record.connection import writing
from autograder.record.entries import Entry
from autograder.record.recording import withdraw
from autograder.record.structure import sync_assignment


@dataclass(frozen=True)
class Options:
    jobs: int | None = None
    force: bool = False
    dry_run: bool = False
    scheduler: str | None = None
    confined: bool = True


def grade(course: Course, name: str, students: Sequence[str] = (), options: Options = Options()) -> bool:
    """Return False if any of the work is held."""
    started = time.monotonic()
    assignment = Assignment(course, name)
    assignment.check_language()
    survey = Survey(assignment, students)
    if unknown := sorted(set(students) - set(survey.students)):
        those = listed(survey.students) or "nobody"
        raise Refusal(f"{listed(unknown)} has handed in nothing for {name}. Those who have: {those}.")
    if not survey.students:
        say(f"Nobody has handed in {name} yet. Run `autograder collect {name}` first.")
        return True
    stale = [student for student in survey.submissions if not survey.is_current(student)]
    due = list(survey.submissions) if options.force else stale
    held = _grade_and_tell(survey, due, stale, options) if due else {}
    verb = "Would record" if options.dry_run else "Graded"
    unchanged = f"; {count} had not changed" if (count := len(survey.submissions) - len(due)) else ""
    say(f"{verb} {len(due) - len(held)} submission(s) of {name} in {time.monotonic() - started:.1f} s{unchanged}.")
    if options.dry_run:
        for student, cause in held.items():
            say(f"Would hold {student}: {cause}.")
        return not held
    settle_penalties(course)
    standing = standing_from(Survey(assignment, students) if due else survey)
    say_who_needs_a_person(standing)
    return not any(one.status == "held" for one in standing.students)


def _grade_and_tell(survey: Survey, due: list[str], stale: list[str], options: Options) -> dict[str, str]:
    """Return the cause of each hold."""
    from autograder.actions.batch import Batch

    assignment = survey.assignment
    before = {student: _auto_total(entry) for student, entry in survey.book.entries.items()}
    after, held, repaired = {}, {}, []
    with (_on_cluster if options.scheduler else _on_this_machine)(assignment, options) as (grade_one, at_once, reports):
        for report in reports:
            say(f"Your own answers lose points in {report}")
        if not options.dry_run:
            with writing(assignment.course) as db:
                sync_assignment(db, assignment.course, load_master(assignment))
                withdraw(db, assignment.name, stale)
        batch = Batch(assignment, survey.deadlines, grade_one, options.dry_run)
        for result in batch.run([survey.submissions[student] for student in due], options.jobs or at_once):
            after[result.student] = None if result.held else result.auto_score
            if result.held:
                held[result.student] = result.held
            elif any(notebook.repairs for notebook in result.notebooks):
                repaired.append(result.student)
    _say_moves(before, after, options.dry_run)
    if repaired:
        say(f"Repaired, as listed in the formgrader, the feedback and the report: {listed(sorted(repaired))}.")
    return held


Workforce = Iterator[tuple[Callable[[str, Files, Sequence[str]], Graded], int, list[str]]]


@contextlib.contextmanager
def _on_this_machine(assignment: Assignment, options: Options) -> Workforce:
    from autograder.actions.preparation import local_grader, open_access

    with local_grader(assignment, options.confined, remember=not options.dry_run) as grader:
        from autograder.grading.readiness import get_ready

        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        # More than the cores, so that none idles while we judge, or while a notebook sleeps.
        yield grader.grade, cores + 2, get_ready(grader, open_access(assignment))


@contextlib.contextmanager
def _on_cluster(assignment: Assignment, options: Options) -> Workforce:
    from autograder.actions.preparation import checked_exercises, imports_of, job_for
    from autograder.grading.cluster import cluster

    assert options.scheduler
    master = load_master(assignment, remember=not options.dry_run)
    checked_exercises(assignment, master)
    with cluster(options.scheduler, job_for(assignment, master, options.confined), imports_of(assignment)) as workforce:
        if workforce[2]:
            # Only here, beside the course's files, can we tell whether confinement is the cause.
            with _on_this_machine(assignment, options):
                pass
        yield workforce


def _auto_total(entry: Entry) -> float | None:
    if result := entry.result:
        return None if result.held else result.auto_score
    scores = [grade.auto_score for grade in entry.grades.values() if grade.auto_score is not None]
    return sum(scores) if scores else None


def _say_moves(before: dict[str, float | None], after: dict[str, float | None], with_new: bool) -> None:
    rows = []
    for student, new in sorted(after.items()):
        old = before.get(student)
        change = round(new - old, 6) if old is not None and new is not None else None
        if change or (change is None and old != new and (with_new or student in before)):
            scores = ["none" if score is None else f"{score:g}" for score in (old, new)]
            rows.append([student, *scores, f"{change:+g}" if change else ""])
    if rows:
        say("Automatic scores that would move:" if with_new else "Automatic scores that moved:")
        say_table(["student", "before", "after", "change"], rows)
