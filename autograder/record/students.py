"""The students, and the due dates, as nbgrader's tables have them."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from datetime import datetime

from sqlalchemy import Connection, func, select

from autograder.record import tables as t
from autograder.record.database import Row, as_stored, in_utc, insert, update


@dataclass(frozen=True)
class Student:
    id: str
    first_name: str = ""
    last_name: str = ""
    email: str = ""
    lms_id: str = ""

    @property
    def name(self) -> str:
        return f"{self.first_name} {self.last_name}".strip()


def read_students(db: Connection, only: Collection[str] | None = None) -> dict[str, Student]:
    query = select(t.student) if only is None else select(t.student).where(t.student.c.id.in_(only))
    return {row.id: Student(*(value or "" for value in row)) for row in db.execute(query)}


def count_students(db: Connection) -> int:
    return db.scalar(select(func.count()).select_from(t.student)) or 0


def add_students(db: Connection, students: Collection[Student]) -> None:
    """Add those who are new, and take over the details that are given."""
    given = {student.id: student for student in students}
    known = read_students(db, given)
    insert(db, t.student, [_row(student) for student in given.values() if student.id not in known])
    changed = {}
    for old in known.values():
        new = replace(old, **{name: value for name, value in vars(given[old.id]).items() if value})
        if new != old:
            changed[old.id] = _row(new)
    update(db, t.student, changed)


def overwrite_student(db: Connection, student: Student) -> None:
    """Also empty the details that are not given."""
    update(db, t.student, {student.id: _row(student)})


def _row(student: Student) -> Row:
    return {column: value or None for column, value in zip(t.student.c.keys(), vars(student).values(), strict=True)}


def read_due_dates(db: Connection) -> dict[str, datetime | None]:
    """The formgrader's, for each assignment that it knows."""
    return {name: in_utc(due) for name, due in db.execute(select(t.assignment.c.name, t.assignment.c.duedate))}


def write_due_date(db: Connection, assignment: str, due: datetime) -> None:
    db.execute(t.assignment.update().where(t.assignment.c.name == assignment).values(duedate=as_stored(due)))
