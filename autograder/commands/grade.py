"""`autograder grade`: grade what has changed, and say who moved and who needs a person."""

import contextlib
import os
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from autograder.assignment import Assignment
from autograder.classroom import class_standing, settle_penalties
from autograder.commands.status import say_who_needs_a_person
from autograder.course import Course
from autograder.deadlines import Deadlines
from autograder.engine.job import Graded
from autograder.errors import Refusal
from autograder.files import Files
from autograder.gradebook.connection import reading, writing
from autograder.gradebook.entries import Entry, read_book
from autograder.gradebook.recording import withdraw
from autograder.gradebook.structure import sync_assignment
from autograder.intake.submissions import Submission, is_current, students_of, survey
from autograder.results import Result
from autograder.terminal import listed, say, say_table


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
    everyone = students_of(assignment)
    if unknown := sorted(set(students) - set(everyone)):
        raise Refusal(
            f"{listed(unknown)} has handed in nothing for {name}. Those who have: {listed(everyone) or 'nobody'}."
        )
    if not everyone:
        say(f"Nobody has handed in {name} yet. Run `autograder collect {name}` first.")
        return True
    with reading(course) as db:
        book = read_book(db, name)
    deadlines = Deadlines(course, name, book)
    submissions = list(survey(assignment, deadlines, list(dict.fromkeys(students)) or everyone))
    stale = [one for one in submissions if not is_current(assignment, one, book.entries.get(one.student))]
    due = submissions if options.force else stale

    held = []
    if due:
        before = {student: _auto_total(entry) for student, entry in book.entries.items()}
        book.entries = {student: Entry(extension=entry.extension) for student, entry in book.entries.items()}
        after, repaired = {}, []
        for result in _graded(assignment, deadlines, due, stale, options):
            after[result.student] = None if result.held else result.auto_score
            repaired += [result.student] * any(notebook.repairs for notebook in result.notebooks)
            held += [result] * bool(result.held)
        _say_moves(before, after, options.dry_run)
        if repaired:
            say(f"Repaired, as listed in the formgrader, the feedback and the report: {listed(sorted(repaired))}.")
    verb = "Would record" if options.dry_run else "Graded"
    unchanged = f"; {len(submissions) - len(due)} had not changed" if len(due) < len(submissions) else ""
    say(f"{verb} {len(due) - len(held)} submission(s) of {name} in {time.monotonic() - started:.1f} s{unchanged}.")
    if options.dry_run:
        for result in held:
            say(f"Would hold {result.student}: {result.held}.")
        return not held
    settle_penalties(course)
    standing = class_standing(assignment)
    chosen = [one for one in standing.students if not students or one.student in students]
    say_who_needs_a_person(chosen)
    for note in standing.notes:
        say(note)
    return not any(one.status == "held" for one in chosen)


def _graded(
    assignment: Assignment, deadlines: Deadlines, due: list[Submission], stale: list[Submission], options: Options
) -> Iterator[Result]:
    from autograder.batch import Batch

    with (_on_cluster if options.scheduler else _on_this_machine)(assignment, options) as (grade_one, at_once, reports):
        for report in reports:
            say(f"Your own answers lose points in {report}")
        if not options.dry_run:
            with writing(assignment.course) as db:
                sync_assignment(db, assignment.course, assignment.master())
                withdraw(db, assignment.name, [one.student for one in stale])
        yield from Batch(assignment, deadlines, grade_one, options.dry_run).run(due, options.jobs or at_once)


Workforce = Iterator[tuple[Callable[[str, Files], Graded], int, list[str]]]


@contextlib.contextmanager
def _on_this_machine(assignment: Assignment, options: Options) -> Workforce:
    from autograder.preparation import local_grader, open_access

    with local_grader(assignment, options.confined, remember=not options.dry_run) as grader:
        from autograder.engine.readiness import get_ready

        cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
        # More than the cores, so that none idles while we judge, or while a notebook sleeps.
        yield grader.grade, cores + 2, get_ready(grader, open_access(assignment))


@contextlib.contextmanager
def _on_cluster(assignment: Assignment, options: Options) -> Workforce:
    from autograder.cluster import cluster
    from autograder.preparation import checked_exercises, job_for

    assert options.scheduler
    master = assignment.master(remember=not options.dry_run)
    checked_exercises(assignment, master)
    with cluster(options.scheduler, job_for(assignment, master, options.confined), assignment.imports()) as workforce:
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
