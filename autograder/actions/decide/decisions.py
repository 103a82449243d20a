"""What staff decide about a student's work. Each function checks its input, and adds facts to the record."""

import dataclasses
from collections.abc import Iterable, Sequence
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from autograder.actions.classroom.classroom import Classroom
from autograder.course.arrivals import read_arrivals
from autograder.course.errors import Refusal
from autograder.course.facts import (
    Attempt,
    Chosen,
    Corrected,
    Excused,
    Extended,
    Fact,
    Pinned,
    Refunded,
    Settled,
    Trusted,
    of_kind,
)
from autograder.policy.attempts import attempts_of
from autograder.policy.grades import Grade
from autograder.policy.marks import Question
from autograder.record.attempts import folder_of, has_files


def _about(classroom: Classroom, student: str, by: str, why: str) -> dict[str, Any]:
    return {"assignment": classroom.name, "student": classroom.grade_of(student).student, "by": by, "why": why}


def _check_has_files(classroom: Classroom, attempt: Attempt) -> None:
    if not has_files(attempt):
        folder = classroom.course.shown(classroom.course.folder("submitted", classroom.name, attempt.student))
        raise Refusal(f"That attempt of {attempt.student} has no files in it. Put the work in {folder}.")


def pin(classroom: Classroom, attempt: Attempt, by: str, why: str = "") -> None:
    """Let this attempt count, until the student hands in again."""
    _check_has_files(classroom, attempt)
    classroom.add([Pinned(**_about(classroom, attempt.student, by, why), attempt=attempt.id)])


def attempt_in(classroom: Classroom, folder: Path) -> Attempt:
    for facts in classroom.facts.values():
        for attempt in of_kind(Attempt, facts):
            if attempt.name == folder.name and folder_of(classroom.course, attempt).resolve() == folder.resolve():
                return attempt
    example = classroom.course.shown(classroom.course.folder("attempts", classroom.name, "ID"))
    raise Refusal(f"{folder} is not an attempt at {classroom.name}. Give one of the folders in {example}.")


def doubted_attempts(grade: Grade) -> list[Attempt]:
    return [need.attempt for need in [*grade.awaits, *grade.set_aside] if need.kind == "trust"]


def trust(classroom: Classroom, attempts: Sequence[Attempt], by: str, why: str = "", counts: bool = True) -> None:
    """Let attempts that are in doubt count or, with `counts` false, turn them down."""
    for attempt in attempts if counts else []:
        _check_has_files(classroom, attempt)
    classroom.add(
        [Trusted(**_about(classroom, one.student, by, why), attempt=one.id, counts=counts) for one in attempts]
    )


def correct_times(classroom: Classroom, times: Iterable[tuple[Attempt, datetime]], by: str, why: str = "") -> None:
    facts: list[Fact] = []
    for attempt, time in times:
        arrival = replace(attempt.arrival, time=time, doubt="")
        facts.append(Corrected(**_about(classroom, attempt.student, by, why), attempt=attempt.id, arrival=arrival))
    classroom.add(facts)


def take_times(classroom: Classroom, file: Path, by: str) -> tuple[int, list[str]]:
    """Give each student's latest attempt the time in a table. Return how many changed, and the lines left unused."""
    times, notes = [], []
    for line in read_arrivals(file, classroom.course.zone):
        where = f"{file.name}, line {line.line}"
        student = classroom.term.student_named(line.student, where)
        attempts = attempts_of(classroom.facts.get(student or "", []))
        known = list(attempts.current.values())
        if not known:
            notes.append(f"{where}: {line.student!r} has handed in nothing that we know of, so the time is not used.")
        # A table that is given again must not put an earlier attempt's time on a newer one.
        elif all(attempt.arrival.time != line.time for attempt in known):
            untimed = [attempt for attempt in attempts.accepted if not attempt.arrival.time]
            fitting = untimed or attempts.accepted or known
            times.append((fitting[-1], line.time))
    correct_times(classroom, times, by, f"From {file.name}.")
    return len(times), notes


def choose_version(classroom: Classroom, student: str, key: str, by: str, why: str = "") -> None:
    grade = classroom.grade_of(student)
    if not grade.attempt or not grade.hold or key not in [version.key for version in grade.hold.versions]:
        raise Refusal(
            f"The work of {student} holds no such version to choose. `autograder status {classroom.name}` lists them."
        )
    classroom.add([Chosen(**_about(classroom, grade.attempt.student, by, why), attempt=grade.attempt.id, version=key)])


def flagged_answers(
    classroom: Classroom, name: str | None = None, text: str | None = None
) -> list[tuple[str, Question]]:
    """Each student and question with open flags: only on the question `name`, and only those with `text`, if given."""
    found = []
    for student, grade in sorted(classroom.grades.items()):
        for question in grade.questions:
            flags = tuple(flag for flag in question.flags if (text or "").casefold() in str(flag).casefold())
            if flags and (name is None or question.is_called(name)):
                found.append((student, dataclasses.replace(question, flags=flags)))
    return found


def settle(classroom: Classroom, flagged: Iterable[tuple[str, Question]], by: str, why: str = "") -> None:
    """Let the automatic scores of these students' answers stand."""
    facts = []
    for student, question in flagged:
        about = _about(classroom, student, by, why)
        facts.append(
            Settled(**about, question=question.key, answer_digest=question.auto.answer_digest, flags=question.flags)
        )
    classroom.add(facts)


def extend(
    classroom: Classroom, student: str, until: datetime | None, extra: timedelta | None, by: str, why: str = ""
) -> None:
    """Give a new deadline or extra time. With neither, the extension that was last given this way ends."""
    if extra and not classroom.rules.due:
        raise Refusal(f"{classroom.name} has no deadline to add time to. Give a new deadline, or set c.Autograder.due.")
    classroom.add([Extended(**_about(classroom, student, by, why), until=until, extra=extra)])


def excuse(classroom: Classroom, student: str, by: str, why: str = "", excused: bool = True) -> None:
    classroom.add([Excused(**_about(classroom, student, by, why), excused=excused)])


def refund_slip_days(classroom: Classroom, student: str, by: str, why: str = "", refunded: bool = True) -> None:
    if not classroom.course.settings.slip_days:
        raise Refusal("This course has no slip days. Set c.Autograder.slip_days first.")
    classroom.add([Refunded(**_about(classroom, student, by, why), refunded=refunded)])
