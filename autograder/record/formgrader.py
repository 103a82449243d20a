"""Read back what staff have entered in the formgrader, as marks and decisions.

A page that was opened before somebody changed a box saves the old value again, just as if it were typed. So a value
that is new to a row was typed, and of one that the row has shown before we cannot tell.
"""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection, select

from autograder.course.facts import EVERYONE, FORMGRADER, Attempt, Extended, Fact, Mark, Run, of_kind
from autograder.policy.marks import ClassFacts, Question, mark_on, states_of
from autograder.policy.rules import Rules
from autograder.record import tables as t
from autograder.record.database import in_utc
from autograder.record.facts import add_facts, read_facts
from autograder.record.rows import OURS, Rows, comment_row_id, grade_row_id


@dataclass(frozen=True)
class _Shown:
    """The answer that a row stands for, and how often its mark had been in doubt when the row was made."""

    run: Run
    question: str
    doubts: int = 0


def read_entries(db: Connection, assignment: str, students: Collection[str] | None) -> list[Any]:
    query = select(t.entry).filter_by(assignment=assignment).order_by(t.entry.c.serial)
    if students is not None:
        query = query.where(t.entry.c.student.in_(students))
    return list(db.execute(query))


def delete_entries(db: Connection, entries: Sequence[Any]) -> None:
    if entries:
        db.execute(t.entry.delete().where(t.entry.c.serial.in_([entry.serial for entry in entries])))


def read_back_entries(db: Connection, rules: Rules, students: Collection[str]) -> None:
    """Call this in the transaction that adds a mark, so that what was typed before it also counts before it."""
    entries = read_entries(db, rules.assignment, students)
    if not entries:
        return
    shared = ClassFacts(read_facts(db, rules.assignment, [EVERYONE]))
    for student in dict.fromkeys(entry.student for entry in entries):
        history = read_facts(db, rules.assignment, rules.members(student), with_history=True)
        own = [entry for entry in entries if entry.student == student]
        add_facts(db, _marks_from_entries(student, own, history, shared))
    delete_entries(db, entries)


def _marks_from_entries(student: str, entries: Sequence[Any], history: list[Fact], shared: ClassFacts) -> list[Mark]:
    """`history` has the student's facts, with all their runs."""
    rows = dict(_rows_of(student, history))
    marks: list[Mark] = []
    for entry in entries:
        # The rows that stock nbgrader made are read as they stand, once we have graded the work.
        if entry.row_id not in rows:
            continue
        shown, before = rows[entry.row_id], [*history, *marks]
        mark = _mark_or_orphan(student, shown.question, shown.run, shown.run.assignment)
        typed = {"points": entry.points, "extra_credit": entry.extra_credit, "comment": entry.comment}
        mark = replace(mark, at=in_utc(entry.at), **typed)
        if mark.comment is None:
            states = states_of(shown.run, shown.question, before, shared)
            marks.append(_checked(mark, [state for state in states if state.doubts >= shown.doubts]))
        elif not _is_earlier_comment(mark, before):  # That is in the history already, and no score depends on it.
            marks.append(mark)
    return marks


def _rows_of(student: str, history: Sequence[Fact]) -> Iterator[tuple[str, _Shown]]:
    """Each row that may have shown the student's work, by its id."""
    doubts = Counter(mark.question for mark in of_kind(Mark, history) if mark.doubted)
    for run in of_kind(Run, history):
        if run.draw != "final":
            continue
        for question, auto in run.result.by_question.items():
            where = run.assignment, student, question
            yield comment_row_id(*where, auto.answer_digest, auto.context_digest), _Shown(run, question)
            for count in range(doubts[question] + 1):
                yield grade_row_id(*where, auto, count), _Shown(run, question, count)
        for question, answer_digest in run.answer_digests.items():
            yield comment_row_id(run.assignment, student, question, answer_digest), _Shown(run, question)


def _checked(mark: Mark, states: Sequence[Question]) -> Mark:
    """The mark, in doubt if it goes back to what its row showed in one of these states."""
    current = states[-1] if states else None
    scores = [state.manual_score for state in states]
    credits = [state.extra_credit for state in states]
    if current is None or not (_goes_back(mark.points, scores) or _goes_back(mark.extra_credit, credits)):
        return mark
    why = "" if current.score is None else f"It would replace {current.score:g} points."
    in_force = current.mark or current.reopened
    if mark.points is None and in_force:
        # Whoever keeps this mark means the score that stood beside the extra credit.
        mark = replace(mark, points=in_force.points, items=in_force.items)
    return replace(mark, doubted=True, why=why)


def _goes_back(typed: object, shown: Sequence[object]) -> bool:
    return typed is not None and typed in shown and typed != shown[-1]


def _is_earlier_comment(mark: Mark, facts: Sequence[Fact]) -> bool:
    subject = mark.question, mark.answer_digest
    marks = [one for one in of_kind(Mark, facts) if (one.question, one.answer_digest) == subject]
    return _goes_back(mark.comment, [one.comment for one in marks if one.comment is not None])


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
    if run and (mark := mark_on(run, question, FORMGRADER)):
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
