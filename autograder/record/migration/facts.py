"""The facts that a course of format 1 amounts to.

Files are only added, under names that a second try gives again, and all else is one transaction. So a migration that
is killed leaves the course as it was.
"""

import contextlib
import json
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection, select

from autograder.course import results
from autograder.course.assignment import Assignment
from autograder.course.errors import Held, Refusal
from autograder.course.facts import FORMGRADER, Arrival, Attempt, Fact, Mark, Pinned, Run, Settled, now, of_kind
from autograder.course.files import Files, digest, read_untrusted
from autograder.course.folder import Course
from autograder.policy.marks import mark_on
from autograder.record import folders, tables
from autograder.record.attempts import (
    TIMESTAMP,
    folder_of,
    read_work,
    stamped,
    store_attempt,
    store_documents,
    ungraded_answer_digests,
    work_digest,
)
from autograder.record.database import in_utc, reading
from autograder.record.facts import add_facts
from autograder.record.folders import View, write_views
from autograder.record.migration import format1
from autograder.record.migration.format1 import BY
from autograder.record.migration.publications import publications, released_at
from autograder.record.rows import Rows, comment_row_id, grade_row_id, read_cells, read_rows
from autograder.record.students import Student, add_students

OUTDATED = "outdated"


@dataclass
class Work:
    """One student's work on one assignment. `stored` is their row of `autograder_result`."""

    assignment: str
    student: str
    stored: Any
    index: format1.Index
    facts: list[Fact] = field(default_factory=list)
    shown: Attempt | None = None
    run: Run | None = None
    view: View = field(default_factory=View)
    released: datetime | None = None  # when their feedback went out


class Migration:
    """Making one reads the files, which may take a while. `write` is the short step that needs the database."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.works: dict[str, list[Work]] = {}
        with reading(course) as db:
            stored = {(row.assignment, row.student): row for row in db.execute(select(format1.results))}
        for name in sorted({*course.assignments(), *(name for name, _ in stored)}):
            students = {*course.students("attempts", name), *(student for one, student in stored if one == name)}
            assignment, fingerprint = self._sources(name)
            self.works[name] = []
            for student in sorted(students):
                work = Work(name, student, stored.get((name, student)), format1.read_index(course, name, student))
                self._take_attempts(work)
                self._take_submitted(work, assignment)
                self._take_result(work, assignment, fingerprint)
                work.released = released_at(course, name, student, of_kind(Attempt, work.facts))
                self.works[name].append(work)

    def _sources(self, name: str) -> tuple[Assignment, str]:
        assignment = Assignment(self.course, name, is_strict=False)
        try:
            return assignment, format1.fingerprint_of(assignment)
        except (Refusal, ValueError, KeyError):
            return assignment, OUTDATED

    def _take_attempts(self, work: Work) -> None:
        for kept in work.index.attempts:
            attempt = Attempt(
                assignment=work.assignment,
                student=work.student,
                by=kept.origin.lms or "the exchange",
                id=_id(work, kept.name),
                at=kept.collected,
                name=kept.name,
                digest="",
                arrival=Arrival(kept.collected, kept.time, kept.late),
                origin=kept.origin,
                doubt=kept.doubt,
            )
            files = self._read(folder_of(self.course, attempt))
            attempt = replace(attempt, digest=work_digest(files))
            if TIMESTAMP in files and not kept.time:
                attempt = replace(attempt, arrival=stamped(self.course, files[TIMESTAMP], attempt.arrival))
            work.facts.append(attempt)
            if kept.name == work.index.placed:
                work.shown, work.view = attempt, View(folders.shown_as(attempt, files))
        if work.index.pinned:
            pinned = _id(work, work.index.pinned)
            work.facts.append(Pinned(assignment=work.assignment, student=work.student, by=BY, attempt=pinned))

    def _read(self, folder: Path) -> Files:
        with contextlib.suppress(Held):
            return read_untrusted(folder, self.course.ignored, most_bytes=2**62)
        return {}

    def _take_submitted(self, work: Work, assignment: Assignment) -> None:
        """What was put into submitted/ by other means, or edited there, is what the result and the marks are about."""
        folder = self.course.folder("submitted", work.assignment, work.student)
        if not folder.is_dir() or folders.recognise(assignment, folder, work.view):
            return
        attempt, files = folders.read_edit(assignment, work.student, work.shown, of_kind(Attempt, work.facts))
        work.shown = attempt = replace(attempt, id=_id(work, attempt.name))
        store_attempt(self.course, attempt, files)
        work.facts.append(attempt)
        work.view = View(folders.shown_as(attempt, files))

    def _take_result(self, work: Work, assignment: Assignment, old_fingerprint: str) -> None:
        if not work.stored:
            return
        folder = self.course.folder("submitted", work.assignment, work.student)
        result = format1.read_result(work.stored.result)
        is_current = not folder.exists() and old_fingerprint != OUTDATED
        with contextlib.suppress(Held):
            is_current = work.stored.fingerprint == digest(read_work(assignment, folder), old_fingerprint)
        if result.hold and not is_current:
            return  # The cause was the time, which the rule finds again, or a fault of ours.
        executed = self._read(self.course.folder("autograded", work.assignment, work.student))
        documents = {name: executed[name] for name in executed if name.endswith(".ipynb") and "/" not in name}
        work.run = Run(
            assignment=work.assignment,
            student=work.student,
            by=BY,
            id=_id(work, "run"),
            attempt=work.shown.id if work.shown else _id(work, "gone"),
            fingerprint=assignment.fingerprint if is_current else OUTDATED,
            environment="",
            result=result,
            answer_digests=ungraded_answer_digests(documents),
        )
        store_documents(self.course, work.run, documents)
        work.facts.append(work.run)
        work.view = replace(work.view, autograded=work.run.id if documents else "")

    def write(self, db: Connection) -> None:
        for name, works in self.works.items():
            rows = read_rows(db, read_cells(db, name), None, lock=True)
            for work in works:
                if work.run and (own := rows.get(work.student)):
                    _take_rows(db, work, work.run, own)
                if work.run:
                    work.facts += _runs_of_beaten(work, work.run)
            add_students(db, [Student(work.student) for work in works])
            add_facts(db, [fact for work in works for fact in work.facts])
            add_facts(db, _publications(db, name, works))
            write_views(db, name, {work.student: work.view for work in works})
        db.execute(tables.entry.delete())


def _publications(db: Connection, name: str, works: list[Work]) -> list[Fact]:
    due = in_utc(db.scalar(select(tables.assignment.c.duedate).filter_by(name=name)))
    released = {work.student: work.released for work in works if work.released}
    attempts = [attempt for work in works for attempt in of_kind(Attempt, work.facts)]
    return publications(name, due, released, attempts)


def _id(work: Work, name: str) -> str:
    return digest({}, work.assignment, work.student, name)


def _take_rows(db: Connection, work: Work, run: Run, rows: Rows) -> None:
    """Turn what TAs entered into facts, and give the rows the ids by which later entries are read back."""
    if run.result.hold:
        return  # The rows are still about earlier work, and are read like stock's once there is a result.
    if not work.shown:
        work.facts.insert(0, _attempt_without_files(run, rows))
    work.view = replace(work.view, score=rows.total, migrated=True)
    marked = json.loads(work.stored.marked)
    for question, row in rows.grades.items():
        if mark := mark_on(run, question, FORMGRADER):
            _, *outdated_scores = marked.get(question, [""])
            work.facts += _entered_in(row, mark, outdated_scores)
            auto = run.result.by_question[question]
            new_id = grade_row_id(work.assignment, work.student, question, auto, doubts=0)
            db.execute(tables.grade.update().where(tables.grade.c.id == row.id).values(id=new_id))
    for question, row in rows.comments.items():
        if mark := mark_on(run, question, FORMGRADER):
            if row.manual_comment:
                work.facts.append(replace(mark, comment=row.manual_comment))
            new_id = comment_row_id(work.assignment, work.student, question, mark.answer_digest, mark.context_digest)
            db.execute(tables.comment.update().where(tables.comment.c.id == row.id).values(id=new_id))


def _attempt_without_files(run: Run, rows: Rows) -> Attempt:
    """Format 1 kept the score of work whose folder had been deleted."""
    arrival = Arrival(now(), in_utc(rows.submission.timestamp))
    return Attempt(
        assignment=run.assignment, student=run.student, id=run.attempt, by=BY, name="gone", digest="", arrival=arrival
    )


def _entered_in(row: Any, mark: Mark, outdated_scores: list[float | None]) -> list[Fact]:
    """`outdated_scores` has the score that was in the row when its answer last changed."""
    mark = replace(mark, points=row.manual_score, extra_credit=row.extra_credit)
    if row.manual_score is not None and row.needs_manual_grade and row.manual_score in outdated_scores:
        return [replace(mark, doubted=True, why="It was given to an earlier answer.")]
    facts: list[Fact] = [mark] if row.manual_score is not None or row.extra_credit else []
    if mark.flags and row.manual_score is None and not row.needs_manual_grade:
        facts.append(
            Settled(
                assignment=mark.assignment,
                student=mark.student,
                by=FORMGRADER,
                question=mark.question,
                answer_digest=mark.answer_digest,
                flags=mark.flags,
            )
        )
    return facts


def _runs_of_beaten(work: Work, run: Run) -> list[Run]:
    """Of an attempt that lost, only the most that it could earn was kept."""
    marks = {(mark.question, mark.answer_digest): mark.points for mark in of_kind(Mark, work.facts) if _counts(mark)}
    runs = []
    for beaten in work.index.beaten:
        if beaten.name == work.index.placed:
            continue
        ceiling = beaten.known_score
        for question, (answer_digest, points) in beaten.unmarked.items():
            ceiling += marks.get((question, answer_digest), points) or 0
        result = results.Result(
            results.FORMAT_VERSION, work.student, hold=format1.hold_of(beaten.held) if beaten.held else None
        )
        names = {"id": _id(work, f"run {beaten.name}"), "attempt": _id(work, beaten.name)}
        runs.append(replace(run, **names, result=result, ceiling=ceiling, answer_digests={}))
    return runs


def _counts(mark: Mark) -> bool:
    return mark.points is not None and not mark.doubted
