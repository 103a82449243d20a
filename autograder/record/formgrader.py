"""Read back what staff have entered in the formgrader, as marks and decisions."""

from collections.abc import Collection, Iterator, Sequence
from datetime import timedelta
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection, select

from autograder.course.facts import FORMGRADER, Attempt, Extended, Fact, Mark, Run, of_kind
from autograder.policy.marks import mark_on
from autograder.record import tables as t
from autograder.record.database import in_utc
from autograder.record.facts import read_facts
from autograder.record.rows import OURS, Rows, comment_row_id, grade_row_id

# Within this time, going back to an earlier score is taken for one marker's second thoughts.
SECOND_THOUGHTS = timedelta(minutes=2)


def read_entries(db: Connection, assignment: str, students: Collection[str] | None) -> list[Any]:
    query = select(t.entry).filter_by(assignment=assignment).order_by(t.entry.c.serial)
    if students is not None:
        query = query.where(t.entry.c.student.in_(students))
    return list(db.execute(query))


def delete_entries(db: Connection, entries: Sequence[Any]) -> None:
    if entries:
        db.execute(t.entry.delete().where(t.entry.c.serial.in_([entry.serial for entry in entries])))


def marks_from_entries(student: str, entries: Sequence[Any], history: Sequence[Fact]) -> list[Mark]:
    """A row's id tells which answer its page showed. `history` has the student's facts, with all their runs."""
    shown_in: dict[str, tuple[Run, str]] = {}
    for run in of_kind(Run, history):
        if run.draw == "final":
            shown_in |= {row_id: (run, question) for row_id, question in _row_ids(student, run)}
    earlier = of_kind(Mark, history)
    marks: list[Mark] = []
    for entry in entries:
        # The rows that stock nbgrader made are read as they stand, once we have graded the work.
        if entry.row_id not in shown_in:
            continue
        typed = {"points": entry.points, "extra_credit": entry.extra_credit, "comment": entry.comment}
        run, question = shown_in[entry.row_id]
        mark = replace(_mark_or_orphan(student, question, run, run.assignment), at=in_utc(entry.at), **typed)
        subject = (mark.question, mark.answer_digest)
        before = [one for one in [*earlier, *marks] if (one.question, one.answer_digest) == subject]
        if _goes_back(mark, "comment", before):
            continue  # It is in the history already, and no score depends on it.
        marks.append(replace(mark, doubted=any(_goes_back(mark, box, before) for box in ("points", "extra_credit"))))
    return marks


def _row_ids(student: str, run: Run) -> Iterator[tuple[str, str]]:
    """The id of each row that shows this run, and its question."""
    for question, auto in run.result.by_question.items():
        yield grade_row_id(run.assignment, student, question, auto), question
        yield comment_row_id(run.assignment, student, question, auto.answer_digest, auto.context_digest), question
    for question, answer_digest in run.answer_digests.items():
        yield comment_row_id(run.assignment, student, question, answer_digest), question


def _goes_back(mark: Mark, box: str, before: list[Mark]) -> bool:
    """A page that was opened before somebody changed a box saves the old value again, just as if it were typed."""
    typed = getattr(mark, box)
    changes = [one for one in before if _changes(one, box)]
    if typed is None or all(getattr(one, box) != typed for one in changes):
        return False
    last = changes[-1]
    if last.doubted or getattr(last, box) == typed:
        return False
    return last.by != FORMGRADER or mark.at - last.at > SECOND_THOUGHTS


def _changes(mark: Mark, box: str) -> bool:
    if box == "points":
        return mark.sets_score
    return getattr(mark, box) is not None or (box == "extra_credit" and mark.withdrawn)


def marks_from_stock_rows(student: str, rows: Rows, graded: Sequence[tuple[Attempt, Run]]) -> list[Mark]:
    """What was entered before we first graded the work. It is about the attempt that has the rows' time."""
    time = in_utc(rows.submission.timestamp)
    run = next((run for attempt, run in graded if attempt.arrival.time == time), None)
    marks = []
    for question, row in rows.grades.items():
        if not row.id.startswith(OURS) and (row.manual_score is not None or row.extra_credit is not None):
            mark = _mark_or_orphan(student, question, run, graded[0][1].assignment)
            # The marker saw stock's score.
            auto_score = mark.auto_score if row.auto_score is None else row.auto_score
            marks.append(replace(mark, points=row.manual_score, extra_credit=row.extra_credit, auto_score=auto_score))
    for question, row in rows.comments.items():
        if not row.id.startswith(OURS) and row.manual_comment:
            mark = _mark_or_orphan(student, question, run, graded[0][1].assignment)
            marks.append(replace(mark, comment=row.manual_comment))
    return marks


def _mark_or_orphan(student: str, question: str, run: Run | None, assignment: str) -> Mark:
    """A mark on an answer that we have not seen counts for nothing, but stays in the student's history."""
    if run and (mark := mark_on(run, question, student, FORMGRADER)):
        return mark
    return Mark(assignment=assignment, student=student, by=FORMGRADER, question=question, answer_digest="unknown")


def new_extensions(db: Connection, assignment: str, students: Collection[str] | None) -> list[Extended]:
    """The formgrader's extensions that differ from those last read back. We never write that column."""
    given = (
        select(t.submission.c.student_id, t.submission.c.extension)
        .join(t.assignment)
        .where(t.assignment.c.name == assignment)
    )
    if students is not None:
        given = given.where(t.submission.c.student_id.in_(students))
    decided = of_kind(Extended, read_facts(db, assignment, students, kind=Extended))
    known = {fact.student: fact.extra for fact in decided if fact.by == FORMGRADER}
    return [
        Extended(assignment=assignment, student=student, by=FORMGRADER, extra=extra or None)
        for student, extra in db.execute(given)
        if (extra or None) != known.get(student)
    ]
