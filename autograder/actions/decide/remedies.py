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
class Answer:
    """What a person entered for one entry. `value` is a version's key, a time or points, as typed."""

    entry: Entry
    value: str = ""
    comment: str = ""


Remedy = Callable[[Classroom, Sequence[Answer], str], None]


def choose(classroom: Classroom, answers: Sequence[Answer], by: str) -> None:
    """Without a value, the version in force is chosen."""
    facts = []
    for answer in answers:
        attempt, need = answer.entry.attempt, answer.entry.need
        assert need and need.hold
        keys = [version.key for version in need.hold.versions]
        key = answer.value or keys[0]
        if key not in keys:
            raise Refusal(f"The work of {answer.entry.student} holds no such version. Load the page again.")
        facts.append(Chosen(assignment=classroom.name, student=attempt.student, by=by, attempt=attempt.id, version=key))
    classroom.add(facts)


def give_times(classroom: Classroom, answers: Sequence[Answer], by: str) -> None:
    zone = classroom.rules.zone
    times = [(answer.entry.attempt, arrival_time(answer.value, answer.entry.student, zone)) for answer in answers]
    decisions.correct_times(classroom, times, by)


def arrival_time(typed: str, student: str, zone: tzinfo) -> datetime:
    try:
        time = parse_time(typed, zone)
    except ValueError as error:
        raise Refusal(f"The time of {student}: {error}.") from None
    if time > now():
        raise Refusal(f"The time of {student}, {typed!r}, lies in the future. Check the year.")
    return time


def trust(classroom: Classroom, answers: Sequence[Answer], by: str) -> None:
    decisions.trust(classroom, [answer.entry.attempt for answer in answers], by)


def turn_down(classroom: Classroom, answers: Sequence[Answer], by: str) -> None:
    decisions.trust(classroom, [answer.entry.attempt for answer in answers], by, counts=False)


def let_stand(classroom: Classroom, answers: Sequence[Answer], by: str) -> None:
    entries = [answer.entry for answer in answers]
    decisions.settle(classroom, [(entry.student, entry.question) for entry in entries if entry.question], by)


def give_points(classroom: Classroom, answers: Sequence[Answer], by: str) -> None:
    marks = []
    for answer in answers:
        points = _points(answer)
        marks.append(_mark(answer.entry, marking.Entry(points, comment=answer.comment.strip() or None), by))
    classroom.add(marks)


def give_zero(classroom: Classroom, answers: Sequence[Answer], by: str) -> None:
    give_points(classroom, [Answer(answer.entry, "0") for answer in answers], by)


def keep_marks(classroom: Classroom, answers: Sequence[Answer], by: str) -> None:
    marks = []
    for answer in answers:
        question = answer.entry.question
        assert question and question.reopened
        earlier = question.reopened
        marks.append(_mark(answer.entry, marking.Entry(earlier.points, earlier.items), by))
    classroom.add(marks)


def take_automatic_scores(classroom: Classroom, answers: Sequence[Answer], by: str) -> None:
    marks = []
    for answer in answers:
        question = answer.entry.question
        assert question and question.reopened
        if question.auto.score is None:
            raise Refusal(f"{question.name} of {answer.entry.student} has no automatic score. Mark it again.")
        entered = marking.Entry(withdrawn=True, extra_credit=question.extra_credit)
        if question.reopened.student == EVERYONE:
            # One student's withdrawal would leave the group's mark in force.
            entered = marking.Entry(question.auto.score)
        marks.append(_mark(answer.entry, entered, by))
    classroom.add(marks)


def reply(classroom: Classroom, answers: Sequence[Answer], by: str) -> None:
    """To regrade requests. Without a value, the score stays."""
    facts: list[Fact] = []
    for answer in answers:
        entry = answer.entry
        assert entry.request
        if answer.value.strip():
            if entry.question is None:
                raise Refusal(f"{entry.request.question} of {entry.student} has no score to change just now.")
            facts.append(_mark(entry, marking.Entry(_points(answer)), by))
        facts.append(regrades.answer_to(entry.request, answer.comment, by))
    classroom.add(facts)


def _points(answer: Answer) -> float:
    points = number(answer.value.strip())
    if points is None:
        raise Refusal(f"Give the points of {answer.entry.student} as a number, such as 0 or 1.5.")
    return points


def _mark(entry: Entry, entered: marking.Entry, by: str) -> Mark:
    question = entry.question
    assert question
    mark = marking.new_mark(entry.grade, question.key, entered, by)
    if entry.kind != "flag":
        # A mark settles the flags that its author saw, and only the entry of a flag shows them.
        mark = replace(mark, flags=tuple(flag for flag in mark.flags if flag not in question.flags))
    try:
        marking.check_mark(mark)
    except Refusal as refusal:
        raise Refusal(f"{question.name} of {entry.student}: {refusal}") from None
    return mark


def try_again(classroom: Classroom, answers: Sequence[Answer], by: str) -> None:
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


def apply(classroom: Classroom, kind: str, verb: str, answers: Sequence[Answer], by: str) -> tasks.Grade | None:
    """Return the grading that has to follow, if any does."""
    if not answers:
        return None
    REMEDIES[kind][verb](classroom, answers, by)
    students = sorted({answer.entry.student for answer in answers})
    if verb == "try again":
        return tasks.Grade(classroom.name, tuple(students), force=True)
    return grading_for(classroom, students)


def grading_for(classroom: Classroom, students: Sequence[str]) -> tasks.Grade | None:
    """After a decision, another attempt or version may count, which has yet to be graded."""
    waiting = [student for student in students if any(need.kind == "run" for need in classroom.grades[student].awaits)]
    return tasks.Grade(classroom.name, tuple(waiting)) if waiting else None
