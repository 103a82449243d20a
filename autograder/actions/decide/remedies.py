"""Settling entries of the to-do list, any number at once. A remedy checks all of them before it records any."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo

from msgspec.structs import replace

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.decide import decisions, regrades
from autograder.actions.decide.todo import Entry
from autograder.actions.mark import marking
from autograder.actions.serve import tasks
from autograder.course.errors import Refusal
from autograder.course.facts import EVERYONE, Chosen, Fact, Mark, now
from autograder.course.tables import number
from autograder.course.times import parse_time


@dataclass(frozen=True)
class Form:
    """What a person entered for one entry. `value` is a version's key, a time or points, as typed."""

    entry: Entry
    value: str = ""
    comment: str = ""


Remedy = Callable[[Classroom, Sequence[Form], str], None]


def choose(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    """Without a value, the version in force is chosen."""
    facts = []
    for form in forms:
        attempt, need = form.entry.attempt, form.entry.need
        assert need and need.hold
        keys = [version.key for version in need.hold.versions]
        key = form.value or keys[0]
        if key not in keys:
            raise Refusal(f"The work of {form.entry.student} holds no such version. Load the page again.")
        facts.append(Chosen(assignment=classroom.name, student=attempt.student, by=by, attempt=attempt.id, version=key))
    classroom.add(facts)


def give_times(classroom: Classroom, forms: Sequence[Form], by: str) -> None:
    zone = classroom.rules.zone
    times = [(form.entry.attempt, arrival_time(form.value, form.entry.student, zone)) for form in forms]
    decisions.correct_times(classroom, times, by)


def arrival_time(typed: str, student: str, zone: tzinfo) -> datetime:
    try:
        time = parse_time(typed, zone)
    except ValueError as error:
        raise Refusal(f"The time of {student}: {error}.") from None
    if time > now():
        raise Refusal(f"The time of {student}, {typed!r}, lies in the future. Check the year.")
    return time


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
        earlier = question.reopened
        marks.append(_mark(form.entry, marking.Draft(earlier.points, earlier.items), by))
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
    """There is nothing to record: `apply` has the work graded again."""


# By the entry's kind, then by the verb that a page sends.
REMEDIES: dict[str, dict[str, Remedy]] = {
    "versions": {"choose": choose},
    "files": {"turn down": turn_down, "try again": try_again},
    "time": {"give times": give_times},
    "trust": {"trust": trust, "turn down": turn_down},
    "fault": {"try again": try_again},
    "flag": {"let stand": let_stand, "give zero": give_zero, "give points": give_points},
    "regrade": {"reply": reply},
    "reopened": {"keep": keep_marks, "automatic": take_automatic_scores, "give points": give_points},
}


def apply(classroom: Classroom, kind: str, verb: str, forms: Sequence[Form], by: str) -> tasks.Grade | None:
    """Return the grading that has to follow, if any does."""
    if not forms:
        return None
    REMEDIES[kind][verb](classroom, forms, by)
    students = sorted({form.entry.student for form in forms})
    if verb == "try again":
        return tasks.Grade(classroom.name, tuple(students), force=True)
    return grading_for(classroom, students)


def grading_for(classroom: Classroom, students: Sequence[str]) -> tasks.Grade | None:
    """After a decision, another attempt or version may count, which has yet to be graded."""
    waiting = [student for student in students if any(need.kind == "run" for need in classroom.grades[student].awaits)]
    return tasks.Grade(classroom.name, tuple(waiting)) if waiting else None
