"""Marking one student's answer."""

import math
from dataclasses import dataclass

from msgspec.structs import replace

from autograder.actions.classroom.classroom import Classroom
from autograder.course.errors import Refusal
from autograder.course.facts import Mark, of_kind
from autograder.policy.grades import Grade
from autograder.policy.marks import mark_on


@dataclass(frozen=True)
class Draft:
    """What a marker enters. A part that is None stays as it was."""

    points: float | None = None
    items: tuple[str, ...] | None = None
    comment: str | None = None
    extra_credit: float | None = None
    withdrawn: bool = False


def mark(
    classroom: Classroom,
    student: str,
    name: str,
    draft: Draft,
    by: str,
    why: str = "",
    keeps_earlier_score: bool = False,
) -> None:
    """`name` is a cell's id, an exercise's name, or "notebook/cell"."""
    grade = classroom.grade_of(student)
    is_comment = draft == Draft(comment=draft.comment) and not keeps_earlier_score
    new = new_mark(grade, _question_named(grade, name, is_comment), draft, by, why)
    if keeps_earlier_score:
        earlier = _earlier_score(classroom, new)
        new = replace(new, points=earlier.points, items=earlier.items)
    check_mark(new)
    classroom.add([new])


def _question_named(grade: Grade, typed: str, is_comment: bool) -> str:
    if not grade.is_scored or not grade.run:
        raise Refusal(f"The work of {grade.student} is {grade.status}, so there is nothing to mark yet.")
    # The formgrader's comments stand under the answer, and its scores under the test.
    fitting = [key for key in grade.run.answer_digests if is_comment and typed in (key, key.partition("/")[2])]
    fitting = fitting or [question.key for question in grade.questions if question.is_called(typed)]
    if len(fitting) != 1:
        names = fitting or [question.name for question in grade.questions]
        raise Refusal(f"{typed!r} does not name one question. Give one of: {', '.join(names)}.")
    return fitting[0]


def new_mark(grade: Grade, question: str, draft: Draft, by: str, why: str = "") -> Mark:
    """A mark on the answer that `grade` shows."""
    blank = grade.run and mark_on(grade.run, question, grade.student, by)
    if not blank:
        raise Refusal(f"The work of {grade.student} has no question {question}.")
    return replace(blank, why=why, **vars(draft))


def check_mark(mark: Mark) -> None:
    least = 0 if mark.items is None else -mark.max_points
    if mark.points is not None and not least <= mark.points <= mark.max_points:
        raise Refusal(f"Give from {least:g} to {mark.max_points:g} points. More can be given as extra credit.")
    if mark.extra_credit is not None and not 0 <= mark.extra_credit < math.inf:
        raise Refusal("Extra credit is a number of points that is not negative.")


def _earlier_score(classroom: Classroom, new: Mark) -> Mark:
    """The last score that the question got, for whichever answer."""
    marks = [mark for mark in of_kind(Mark, classroom.facts[new.student]) if mark.question == new.question]
    scored = [mark for mark in marks if mark.points is not None or mark.items is not None]
    if not scored:
        raise Refusal(f"{new.student} has no earlier mark on {new.question} to keep. Give the points instead.")
    return scored[-1]
