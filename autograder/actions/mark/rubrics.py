"""A question's rubric. It is the notebook's marking guide until it is first used or edited, and then the record's."""

import copy
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.mark.answers import tally_of
from autograder.actions.mark.reading import sheet_of
from autograder.course.errors import Refusal
from autograder.course.facts import EVERYONE, RubricEdited
from autograder.course.files import digest
from autograder.course.rubrics import RubricItem, rubric_of
from autograder.policy.marks import questions_of

MOST_ITEMS = 50
LONGEST_TEXT = 1000
Rubric = tuple[RubricItem, ...]


@dataclass(frozen=True)
class Rescoring:
    """`count` students go from one score on the question to another. None stands for awaiting a mark."""

    before: float | None
    after: float | None
    count: int


def guide_rubric(classroom: LiveClassroom, key: str) -> Rubric:
    return tuple(rubric_of(sheet_of(classroom, key).cell))


def current_rubric(classroom: LiveClassroom, key: str) -> Rubric:
    stored = classroom.shared.rubrics.get(key)
    return guide_rubric(classroom, key) if stored is None else stored


def state_of(rubric: Rubric) -> str:
    return digest({}, [(item.key, item.text, float(item.points)) for item in rubric])[:16]


def first_use(classroom: LiveClassroom, key: str, by: str) -> list[RubricEdited]:
    """What must go on record before a mark can name the rubric's items."""
    if key in classroom.shared.rubrics:
        return []
    return [_edit(classroom, key, guide_rubric(classroom, key), by, "From the marking guide.")]


def add_item(classroom: LiveClassroom, key: str, item: RubricItem, by: str) -> None:
    """It moves no score, and goes last, so that a colleague's number keys keep their meaning."""
    rubric = current_rubric(classroom, key)
    if item not in rubric:  # It is there already if the request was repeated.
        edit_rubric(classroom, key, (*rubric, item), state_of(rubric), by)


def edit_rubric(classroom: LiveClassroom, key: str, items: Rubric, seen: str, by: str) -> None:
    _check(classroom, key, items, seen)
    if items != current_rubric(classroom, key):
        classroom.add([_edit(classroom, key, items, by)])


def preview_rubric(classroom: LiveClassroom, key: str, items: Rubric, seen: str) -> list[Rescoring]:
    """What `edit_rubric` would do, by the same rule that gives the grades."""
    _check(classroom, key, items, seen)
    edited = copy.copy(classroom.shared)
    edited.rubrics = classroom.shared.rubrics | {key: items}
    moves: Counter[tuple[float | None, float | None]] = Counter()
    for answer in tally_of(classroom, key).answers.values():
        before, student = answer.question, answer.run.student
        mark = before.mark or before.reopened
        if mark and mark.items:
            after = next(one for one in questions_of(answer.run, classroom.facts[student], edited) if one.key == key)
            if after.score != before.score:
                moves[before.score, after.score] += len(classroom.rules.members(student))
    return [Rescoring(before, after, count) for (before, after), count in moves.most_common()]


def _edit(classroom: LiveClassroom, key: str, items: Rubric, by: str, why: str = "") -> RubricEdited:
    return RubricEdited(assignment=classroom.name, student=EVERYONE, by=by, why=why, question=key, items=items)


def _check(classroom: LiveClassroom, key: str, items: Sequence[RubricItem], seen: str) -> None:
    if seen != state_of(current_rubric(classroom, key)):
        raise Refusal("Somebody has changed the rubric meanwhile. Close this, and look at their version first.")
    if len(items) > MOST_ITEMS:
        raise Refusal(f"A rubric has up to {MOST_ITEMS} items.")
    if len({item.key for item in items}) < len(items) or not all(0 < len(item.key) <= 64 for item in items):
        raise Refusal("Each item of a rubric needs a key of its own, of up to 64 characters.")
    worth = sheet_of(classroom, key).cell.points
    for item in items:
        if not item.text.strip() or len(item.text) > LONGEST_TEXT:
            raise Refusal(f"An item needs a text, of up to {LONGEST_TEXT} characters.")
        # The guide's own items stand as they were written.
        is_sound = math.isfinite(item.points) and abs(item.points) <= worth
        if not is_sound and item not in current_rubric(classroom, key):
            raise Refusal(f"The question is worth {worth:g}, so an item gives from {-worth:g} to {worth:g} points.")
