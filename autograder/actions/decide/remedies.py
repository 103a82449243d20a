"""Settling entries of the to-do list, any number at once. A remedy checks all of them before it records any."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.decide import decisions, regrades
from autograder.actions.decide.todo import Entry
from autograder.actions.mark import marking
from autograder.course.errors import Refusal
from autograder.course.facts import EVERYONE, Fact, Mark
from autograder.course.tables import number


@dataclass(frozen=True)
class Form:
    """What a person entered for one entry. `value` is a version's key, a time or points, as typed."""

    entry: Entry
    value: str = ""
    comment: str = ""


Remedy = Callable[[Classroom, Sequence[Form], str], None]


def choose(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    """Without a value, the version in force is chosen."""
    choices = []
    for form in forms:
        need = form.entry.need
        assert need and need.hold
        choices.append((need, form.value or need.hold.versions[0].key))
    decisions.choose_versions(classroom, choices, by)


def give_times(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    zone = classroom.rules.zone
    times = [(form.entry.attempt, decisions.arrival_time(form.value, form.entry.student, zone)) for form in forms]
    decisions.correct_times(classroom, times, by)


def count_as_on_time(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    decisions.count_as_on_time(classroom, [form.entry.attempt for form in forms], by)


def trust(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    decisions.trust(classroom, [form.entry.attempt for form in forms], by)


def turn_down(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    decisions.trust(classroom, [form.entry.attempt for form in forms], by, counts=False)


def let_stand(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    entries = [form.entry for form in forms]
    decisions.settle(classroom, [(entry.student, entry.question) for entry in entries if entry.question], by)


def give_points(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    marks = []
    for form in forms:
        points = _points(form)
        marks.append(_mark(form.entry, marking.Draft(points, comment=form.comment.strip() or None), by))
    classroom.add(marks)


def give_zero(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    give_points(classroom, [Form(form.entry, "0") for form in forms], by)


def keep_marks(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    marks = []
    for form in forms:
        question = form.entry.question
        assert question and question.reopened
        marks.append(_mark(form.entry, marking.keeping(question.reopened), by))
    classroom.add(marks)


def take_automatic_scores(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    marks = []
    for form in forms:
        question = form.entry.question
        assert question and question.reopened
        if question.auto.score is None:
            raise Refusal(f"{question.name} of {form.entry.student} has no automatic score. Mark it again.")
        draft = marking.Draft(withdrawn=True, extra_credit=question.extra_credit)
        if question.reopened.student == EVERYONE:
            # One student's withdrawal would leave the group's mark in force.
            draft = marking.Draft(question.auto.score)
        marks.append(_mark(form.entry, draft, by))
    classroom.add(marks)


def reply(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    """To regrade requests. Without a value, the score stays."""
    facts: list[Fact] = []
    for form in forms:
        entry = form.entry
        assert entry.request
        if form.value.strip():
            if entry.question is None:
                raise Refusal(f"{entry.request.question} of {entry.student} has no score to change just now.")
            facts.append(_mark(entry, marking.Draft(_points(form)), by))
        facts.append(regrades.answer_to(entry.request, form.comment, by))
    classroom.add(facts)


def _points(form: Form) -> float:
    points = number(form.value.strip())
    if points is None:
        raise Refusal(f"Give the points of {form.entry.student} as a number, such as 0 or 1.5.")
    return points


def _mark(entry: Entry, draft: marking.Draft, by: str) -> Mark:
    question = entry.question
    assert question
    mark = marking.new_mark(entry.grade, question.key, draft, by)
    if entry.kind != "flag":
        # A mark settles the flags that its author saw, and only the entry of a flag shows them.
        mark = replace(mark, flags=tuple(flag for flag in mark.flags if flag not in question.flags))
    try:
        marking.check_mark(mark)
    except Refusal as refusal:
        raise Refusal(f"{question.name} of {entry.student}: {refusal}") from None
    return mark


def try_again(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    """There is nothing to record: the work is only graded again."""


# By the entry's kind, then by the verb that a page sends.
REMEDIES: dict[str, dict[str, Remedy]] = {
    "versions": {"choose": choose},
    "files": {"turn down": turn_down, "try again": try_again},
    "time": {"give times": give_times, "on time": count_as_on_time},
    "trust": {"trust": trust, "turn down": turn_down},
    "fault": {"try again": try_again},
    "flag": {"let stand": let_stand, "give zero": give_zero, "give points": give_points},
    "regrade": {"reply": reply},
    "reopened": {"keep": keep_marks, "automatic": take_automatic_scores, "give points": give_points},
}
