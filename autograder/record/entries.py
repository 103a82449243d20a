"""Read what the gradebook holds on one assignment."""

from collections.abc import Collection
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from functools import cached_property
from typing import Any

import msgspec
from sqlalchemy import Connection, Select, Table, func, inspect, select

from autograder.course.errors import Refusal
from autograder.course.files import digest
from autograder.course.results import FORMAT_VERSION, AutoScore, Result
from autograder.record import tables as t

Key = tuple[str, str]


class Marked(msgspec.Struct, frozen=True, array_like=True):
    """What a cell's marks are about, and the manual score that was on it when that last changed."""

    subject: str
    outdated_score: float | None = None


class Versioned(msgspec.Struct):
    version: int


@dataclass
class Entry:
    """One student's rows. Grades and comments are by notebook and cell."""

    submission_id: str | None = None
    timestamp: datetime | None = None
    extension: timedelta | None = None
    notebooks: dict[str, Any] = field(default_factory=dict)
    grades: dict[Key, Any] = field(default_factory=dict)
    comments: dict[Key, Any] = field(default_factory=dict)
    fingerprint: str = ""
    stored: str = ""
    stored_marked: str = "{}"

    @property
    def result(self) -> Result | None:
        # Decoded each time: kept, the results of a large class would take much more room than their text.
        if self.stored and msgspec.json.decode(self.stored, type=Versioned).version > FORMAT_VERSION:
            raise Refusal("The gradebook was written by a newer autograder. Upgrade this one.")
        return msgspec.json.decode(self.stored, type=Result) if self.stored else None

    @cached_property
    def marked(self) -> dict[str, Marked]:
        return msgspec.json.decode(self.stored_marked, type=dict[str, Marked])

    def agrees_with(self, result: Result) -> bool:
        """Whether the gradebook's automatic scores are still this result's."""
        scores = {(notebook.name, mark.cell): mark.score for notebook in result.notebooks for mark in notebook.scores}
        return bool(result.held) or scores == {key: grade.auto_score for key, grade in self.grades.items()}

    def is_reopened(self, notebook: str, cell: str) -> bool:
        """Whether a manual score is left over from an earlier answer."""
        grade = self.grades[notebook, cell]
        is_open = grade.manual_score is not None and grade.needs_manual_grade
        return bool(is_open and self.marked[f"{notebook}/{cell}"].outdated_score == grade.manual_score)

    def manual_score(self, notebook: str, mark: AutoScore) -> float | None:
        """What a person gave to just this answer."""
        marked, grade = self.marked.get(f"{notebook}/{mark.cell}"), self.grades.get((notebook, mark.cell))
        if not grade or not marked or marked.subject != subject_of(mark) or self.is_reopened(notebook, mark.cell):
            return None
        return None if grade.manual_score is None else score_of(grade)

    def totals(self) -> dict[str, float]:
        """Each notebook's score before the late penalty, as nbgrader adds it up."""
        totals = dict.fromkeys(self.notebooks, 0.0)
        for (notebook, _), grade in self.grades.items():
            totals[notebook] += score_of(grade) or 0
        return totals


@dataclass(frozen=True)
class Person:
    name: str
    email: str


@dataclass
class Book:
    """An assignment's part of the gradebook. `points` has each graded cell."""

    assignment_id: str | None = None
    due: datetime | None = None
    points: dict[Key, float] = field(default_factory=dict)
    entries: dict[str, Entry] = field(default_factory=dict)
    people: dict[str, Person] = field(default_factory=dict)


def subject_of(mark: AutoScore) -> str:
    """A person's mark holds for this answer, out of these points, with these flags."""
    return digest({}, mark.answer_digest, mark.points, mark.flags, mark.score is None)[:12]


def score_of(grade: Any) -> float | None:
    score = grade.auto_score if grade.manual_score is None else grade.manual_score
    return None if score is None else float(score + (grade.extra_credit or 0))


def in_utc(stored: datetime | None) -> datetime | None:
    return stored and stored.replace(tzinfo=UTC)


def as_stored(time: datetime | None) -> datetime | None:
    return time and time.astimezone(UTC).replace(tzinfo=None)


def read_book(db: Connection | None, assignment: str, students: Collection[str] | None = None) -> Book:
    row = db and db.execute(select(t.assignment).filter_by(name=assignment)).first()
    people = {
        one.id: Person(" ".join(filter(None, [one.first_name, one.last_name])), one.email or "")
        for one in (db.execute(select(t.student)) if db and students is None else [])
    }
    if not db or not row:
        return Book(people=people)
    book = Book(row.id, in_utc(row.duedate), people=people)
    cells = db.execute(
        select(t.base_cell.c.id, t.notebook.c.name, t.base_cell.c.name, _points())
        .join_from(t.base_cell, t.notebook, t.base_cell.c.notebook_id == t.notebook.c.id)
        .outerjoin(t.grade_cell, t.grade_cell.c.id == t.base_cell.c.id)
        .outerjoin(t.task_cell, t.task_cell.c.id == t.base_cell.c.id)
        .where(t.notebook.c.assignment_id == row.id)
    ).all()
    keys = {cell_id: (notebook, name) for cell_id, notebook, name, _ in cells}
    book.points = {keys[cell_id]: points for cell_id, _, _, points in cells if points is not None}

    def chosen(query: Select[Any]) -> Select[Any]:
        query = query.where(t.submission.c.assignment_id == row.id)
        return query if students is None else query.where(t.submission.c.student_id.in_(students))

    for one in db.execute(chosen(select(t.submission))):
        book.entries[one.student_id] = Entry(one.id, in_utc(one.timestamp), one.extension)
    done = t.submitted_notebook
    submitted = t.submission.join(done, done.c.assignment_id == t.submission.c.id)
    named = submitted.join(t.notebook, t.notebook.c.id == done.c.notebook_id)
    owners = {}
    for one in db.execute(chosen(select(t.submission.c.student_id, t.notebook.c.name, done).select_from(named))):
        owners[one.id] = book.entries[one.student_id]
        owners[one.id].notebooks[one.name] = one

    def under_notebooks(table: Table) -> Any:
        # Through the cells, since the index on these tables starts with the cell.
        with_cells = submitted.join(t.base_cell, t.base_cell.c.notebook_id == done.c.notebook_id)
        on = (table.c.cell_id == t.base_cell.c.id) & (table.c.notebook_id == done.c.id)
        return db.execute(chosen(select(table).select_from(with_cells.join(table, on))))

    for one in under_notebooks(t.grade):
        owners[one.notebook_id].grades[keys[one.cell_id]] = one
    for one in under_notebooks(t.comment):
        owners[one.notebook_id].comments[keys[one.cell_id]] = one
    ours = select(t.result).filter_by(assignment=assignment)
    ours = ours if students is None else ours.where(t.result.c.student.in_(students))
    for one in db.execute(ours) if inspect(db).has_table(t.result.name) else []:
        entry = book.entries.setdefault(one.student, Entry())
        entry.fingerprint, entry.stored, entry.stored_marked = one.fingerprint, one.result, one.marked
    return book


def _points() -> Any:
    return func.coalesce(t.grade_cell.c.max_score, t.task_cell.c.max_score)
