"""Write results into the gradebook, many students at a time. Manual scores and comments are never touched."""

from dataclasses import dataclass
from datetime import datetime
from typing import Any

import msgspec
from sqlalchemy import Connection, select

from autograder.course.results import Result
from autograder.record import tables as t
from autograder.record.connection import Row, insert, new_id, update
from autograder.record.entries import Entry, Marked, as_stored, read_book, subject_of
from autograder.record.structure import add_students, fill_submissions

MOST_PARAMETERS = 10_000


@dataclass(frozen=True)
class Finished:
    """A result, and the fingerprint of all that it came from."""

    result: Result
    fingerprint: str
    time: datetime | None


def withdraw(db: Connection, assignment: str, students: list[str]) -> None:
    """Take these students' automatic scores off the record, so that an interrupted run leaves none that is stale."""
    done, work = t.submitted_notebook, t.submission
    notebooks = (
        select(done.c.id)
        .join(work, work.c.id == done.c.assignment_id)
        .join(t.assignment, t.assignment.c.id == work.c.assignment_id)
        .where(t.assignment.c.name == assignment)
    )
    for start in range(0, len(students), MOST_PARAMETERS):
        chosen = notebooks.where(work.c.student_id.in_(students[start : start + MOST_PARAMETERS]))
        db.execute(t.grade.update().where(t.grade.c.notebook_id.in_(chosen)).values(auto_score=None))


def record(db: Connection, assignment: str, batch: list[Finished]) -> None:
    finished = {one.result.student: one for one in batch}
    before = read_book(db, assignment, finished)
    assert before.assignment_id
    submitted = {student for student, entry in before.entries.items() if entry.submission_id}
    new = [student for student, one in finished.items() if student not in submitted and not one.result.held]
    add_students(db, {student: {} for student in finished})
    insert(db, t.submission, [{"id": new_id(), "assignment_id": before.assignment_id, "student_id": s} for s in new])
    fill_submissions(db, before.assignment_id, new)

    entries = read_book(db, assignment, finished).entries
    changes: dict[Any, dict[str, Row]] = {t.submission: {}, t.submitted_notebook: {}, t.grade: {}, t.comment: {}}
    rows = []
    for student, one in finished.items():
        entry = entries.get(student, Entry())
        marked = entry.marked if one.result.held else _apply(one, entry, changes)
        stored = {"result": msgspec.json.encode(one.result).decode(), "marked": msgspec.json.encode(marked).decode()}
        rows.append({"assignment": assignment, "student": student, "fingerprint": one.fingerprint, **stored})
    for table, changed in changes.items():
        update(db, table, changed)
    withdraw(db, assignment, [student for student, one in finished.items() if one.result.held])
    db.execute(t.result.delete().where(t.result.c.assignment == assignment, t.result.c.student.in_(finished)))
    insert(db, t.result, rows)


def _apply(one: Finished, entry: Entry, changes: dict[Any, dict[str, Row]]) -> dict[str, Marked]:
    assert entry.submission_id
    changes[t.submission][entry.submission_id] = {"timestamp": as_stored(one.time)}
    marked = {}
    for notebook in one.result.notebooks:
        for mark in notebook.scores:
            key, grade = f"{notebook.name}/{mark.cell}", entry.grades[notebook.name, mark.cell]
            subject, known = subject_of(mark), entry.marked.get(key)
            if known is None and grade.manual_score is not None and entry.timestamp == one.time:
                # Marked before we first graded it, and not handed in again since.
                known = Marked(subject)
            if known and known.subject == subject:
                marked[key], is_open = known, grade.needs_manual_grade
            else:
                marked[key] = Marked(subject, grade.manual_score)
                is_open = mark.score is None or grade.manual_score is not None or bool(mark.flags)
                if mark.flags:
                    changes[t.submitted_notebook][grade.notebook_id] = {"flagged": True}
            changes[t.grade][grade.id] = {"auto_score": mark.score, "needs_manual_grade": is_open}
        for (name, cell), comment in entry.comments.items():
            automatic = "No response." if cell in notebook.unanswered else None
            if name == notebook.name and comment.auto_comment != automatic:
                changes[t.comment][comment.id] = {"auto_comment": automatic}
    return marked
