"""Saving a mark from a page that may be out of date, over a network that may deliver it twice."""

from collections.abc import Sequence
from typing import Annotated, ClassVar, Literal

import msgspec
from msgspec.structs import replace

from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.mark import queue, rubrics
from autograder.actions.mark.answers import Answer, find_answer, replacement_of, tally_of
from autograder.actions.mark.marking import check_mark
from autograder.course.errors import Refusal
from autograder.course.facts import EVERYONE, Fact, Mark, now
from autograder.policy.marks import last_comment, mark_on, scoring_mark

LONGEST_COMMENT = 10_000
Id = Annotated[str, msgspec.Meta(pattern=r"^[0-9a-f]{32}\Z")]


class Save(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What a marker entered on one answer. The page makes up the `id`, so that a repeated save counts once."""

    id: Id
    answer: Id
    seen: str  # the answer's `state`, as the page showed it
    items: tuple[str, ...] | None = None
    points: float | None = None  # added to those of the items
    shown: dict[str, float] = {}  # what each item gave when the marker chose the score
    comment: Annotated[str, msgspec.Meta(max_length=LONGEST_COMMENT)] | None = None  # None leaves it as it is
    alone: bool = False  # for this student only, although others gave the same answer
    withdrawn: bool = False  # in place of all that, take back the score
    undoes: Id | None = None  # or go back to before this mark


class Conflict(Exception):
    """A save rests on something that has changed. `answer` is as things stand now."""

    MESSAGES: ClassVar = {
        "answer": "The answer, or what it is worth, has changed since you opened it.",
        "mark": "This answer has been marked by {by} since you opened it.",
        "rubric": "The rubric has changed since you chose the score. {change}",
    }

    def __init__(self, kind: Literal["answer", "mark", "rubric"], answer: Answer, change: str = "") -> None:
        last_marker = answer.marks[-1].by if answer.marks else ""
        super().__init__(self.MESSAGES[kind].format(by=last_marker, change=change))
        self.kind, self.answer = kind, answer


def save_mark(classroom: LiveClassroom, key: str, save: Save, by: str) -> Answer:
    """Return the answer with its new mark."""
    read = find_answer(classroom, key, save.answer)
    answer = replacement_of(classroom, read) or read
    if any(mark.id == save.id for mark in [*read.marks, *answer.marks]):
        return answer
    if answer.state != save.seen:
        is_marked_since = any(answer.state_before(mark) == save.seen for mark in answer.marks)
        raise Conflict("mark" if is_marked_since else "answer", answer)

    if save.undoes:
        facts: list[Fact] = [_undoing(answer, save, by)]
    elif save.withdrawn:
        facts = [_withdrawal(answer, save, by)]
    else:
        _check_items(rubrics.current_rubric(classroom, key), answer, save)
        facts = [*rubrics.first_use(classroom, key, by)] if save.items else []
        facts.append(_new_mark(classroom, answer, save, by))
    classroom.add(facts)
    answer = find_answer(classroom, key, answer.id)
    if answer.question.score is None:
        queue.take_back(classroom, answer, by)
    return answer


def _check_items(rubric: rubrics.Rubric, answer: Answer, save: Save) -> None:
    """Only a change to a chosen item can make the score differ from the one that the marker saw."""
    by_key = {item.key: item for item in rubric}
    for key in save.items or ():
        if key not in by_key:
            raise Conflict("rubric", answer, "One of your items has been taken out.")
        item = by_key[key]
        shown = save.shown.get(key, item.points)
        if shown != item.points:
            raise Conflict("rubric", answer, f"“{item.text}” now gives {item.points:g}, not {shown:g}.")


def _new_mark(classroom: LiveClassroom, answer: Answer, save: Save, by: str) -> Mark:
    if save.items is None and save.points is None and save.comment is None:
        raise Refusal("A mark needs rubric items, points or a comment.")
    blank = mark_on(answer.run, answer.question.key, by)
    assert blank
    mark = replace(blank, id=save.id, items=save.items, points=save.points, comment=save.comment)
    check_mark(mark)
    if not save.alone and equal_answers(classroom, answer):
        return replace(mark, student=EVERYONE, attempt="", flags=())
    return mark


def equal_answers(classroom: LiveClassroom, answer: Answer) -> int:
    """How many other attempts a mark on this answer settles."""
    pile = tally_of(classroom, answer.question.key).piles.get(answer.pile, {})
    return len(pile) - (answer.id in pile)


def _withdrawal(answer: Answer, save: Save, by: str) -> Mark:
    """It reaches the answers that the withdrawn mark did."""
    mark = answer.question.mark
    if mark is None or mark.behaviour:
        raise Refusal("This answer has no mark of its own to withdraw.")
    withdrawn = _without_score(mark, answer.question.extra_credit)
    return replace(withdrawn, id=save.id, at=now(), by=by, why="", comment=None)


def _without_score(mark: Mark, extra_credit: float | None) -> Mark:
    # A withdrawal would take the student's extra credit with it.
    kept_credit = None if mark.student == EVERYONE else extra_credit
    return replace(mark, points=None, items=None, withdrawn=True, extra_credit=kept_credit)


def _undoing(answer: Answer, save: Save, by: str) -> Mark:
    """A mark that says what was said before the undone one. That stays in the history."""
    on_equal = [mark for mark in answer.shared_marks if not mark.behaviour]
    for marks in (answer.own_marks, on_equal):
        if marks and marks[-1].id == save.undoes:
            restored = _restored(marks[-1], marks[:-1], answer.question.extra_credit)
            return replace(restored, id=save.id, at=now(), by=by, why="Undo.")
    raise Refusal("Only the last mark on an answer can be undone.")


def _restored(undone: Mark, earlier: Sequence[Mark], extra_credit: float | None) -> Mark:
    comment, scored = last_comment(earlier), scoring_mark(earlier)
    if scored is None:
        return replace(_without_score(undone, extra_credit), comment=comment)
    return replace(scored, attempt=undone.attempt, comment=comment, extra_credit=None)
