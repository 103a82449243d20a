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
    key = _question_named(grade, name, is_comment)
    if keeps_earlier_score:
        draft = keeping(_earlier_mark(classroom, student, key), draft)
    new = new_mark(grade, key, draft, by, why)
    check_mark(new)
    classroom.add([new])


def _question_named(grade: Grade, typed: str, is_comment: bool) -> str:
    if not grade.is_scored or not grade.run:
        raise Refusal(f"The work of {grade.student} is {grade.status}, so there is nothing to mark yet.")
    questions = [question for question in grade.questions if question.is_called(typed)]
    fitting = [question.key for question in questions]
    # The formgrader's comments stand under the answer, but one that was given with a score is changed where it is.
    if is_comment and not any(question.comment for question in questions):
        cells = [key for key in grade.run.answer_digests if typed in (key, key.partition("/")[2])]
        fitting = cells or fitting
    if len(fitting) != 1:
        names = fitting or [question.name for question in grade.questions]
        raise Refusal(f"{typed!r} does not name one question. Give one of: {', '.join(names)}.")
    return fitting[0]


def new_mark(grade: Grade, question: str, draft: Draft, by: str, why: str = "") -> Mark:
    """A mark on the answer that `grade` shows."""
    blank = grade.run and mark_on(grade.run, question, by)
    if not blank:
        raise Refusal(f"The work of {grade.student} has no question {question}.")
    return replace(blank, why=why, **vars(draft))


def check_mark(mark: Mark) -> None:
    least = 0 if mark.items is None else -mark.max_points
    if mark.points is not None and not least <= mark.points <= mark.max_points:
        raise Refusal(f"Give from {least:g} to {mark.max_points:g} points. More can be given as extra credit.")
    if mark.extra_credit is not None and not 0 <= mark.extra_credit < math.inf:
        raise Refusal("Extra credit is a number of points that is not negative.")


def keeping(earlier: Mark, draft: Draft = Draft()) -> Draft:
    """`draft`, with the score of an earlier mark. One that is in doubt may hold extra credit, or nothing else."""
    extra_credit = draft.extra_credit
    if earlier.doubted and extra_credit is None:
        extra_credit = earlier.extra_credit
    has_no_score = earlier.points is None and earlier.items is None
    return Draft(earlier.points, earlier.items, draft.comment, extra_credit, withdrawn=has_no_score)


def _earlier_mark(classroom: Classroom, student: str, key: str) -> Mark:
    """The last that gave the question a score, for whichever answer."""
    marks = [mark for mark in of_kind(Mark, classroom.facts[student]) if mark.question == key]
    scored = [mark for mark in marks if mark.sets_score and not mark.withdrawn]
    if not scored:
        raise Refusal(f"{student} has no earlier mark on {key} to keep. Give the points instead.")
    return scored[-1]
