"""What staff decide about a student's work. Each function checks its input, and adds facts to the record."""

import contextlib
import dataclasses
import re
from collections.abc import Collection, Iterable, Sequence
from datetime import datetime, timedelta, tzinfo
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from autograder.actions.classroom.classroom import Classroom
from autograder.course.arrivals import read_arrivals
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.extensions import length_of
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
    now,
    of_kind,
)
from autograder.course.times import parse_time
from autograder.course.wording import counted, local_time
from autograder.policy.attempts import ORDER_UNKNOWN, Attempts, attempts_of
from autograder.policy.deadlines import lateness_of
from autograder.policy.grades import Grade, Need
from autograder.policy.marks import Question
from autograder.policy.rules import Rules
from autograder.record.attempts import folder_of, has_files
from autograder.record.database import reading
from autograder.record.facts import read_facts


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


def attempt_in(assignment: Assignment, folder: Path) -> Attempt:
    course = assignment.course
    with reading(course) as db:
        attempts = of_kind(Attempt, read_facts(db, assignment.name, kind=Attempt))
    for attempt in attempts:
        is_named_so = attempt.name == folder.name and attempt.student not in course.excluded
        if is_named_so and folder_of(course, attempt).resolve() == folder.resolve():
            return attempt
    example = course.shown(course.folder("attempts", assignment.name, "ID"))
    raise Refusal(f"{folder} is not an attempt at {assignment.name}. Give one of the folders in {example}.")


def doubted_attempts(grade: Grade) -> list[Attempt]:
    return [need.attempt for need in [*grade.awaits, *grade.set_aside] if need.kind == "trust"]


def trust(classroom: Classroom, attempts: Sequence[Attempt], by: str, why: str = "", counts: bool = True) -> None:
    """Let attempts that are in doubt count or, with `counts` false, turn them down."""
    facts = []
    for attempt in attempts:
        if counts:
            _check_has_files(classroom, attempt)
        facts.append(Trusted(**_about(classroom, attempt.student, by, why), attempt=attempt.id, counts=counts))
    classroom.add(facts)


def correct_times(classroom: Classroom, times: Iterable[tuple[Attempt, datetime]], by: str, why: str = "") -> None:
    facts: list[Fact] = []
    for attempt, time in times:
        arrival = replace(attempt.arrival, time=time, doubt="")
        facts.append(Corrected(**_about(classroom, attempt.student, by, why), attempt=attempt.id, arrival=arrival))
    classroom.add(facts)


def untimed_attempts(classroom: Classroom) -> list[Attempt]:
    """Those of which neither the download nor a person has said whether they were late."""
    attempts = {one.id: one for student in classroom.grades for one in classroom.attempts_of(student).current.values()}
    return [attempt for attempt in attempts.values() if attempt.arrival.is_untimed]


def count_as_on_time(classroom: Classroom, attempts: Iterable[Attempt], by: str) -> None:
    facts: list[Fact] = []
    for attempt in attempts:
        arrival = replace(attempt.arrival, marked_late=False, doubt="", is_untimed=False)
        if lateness_of(arrival, classroom.grade_of(attempt.student).deadline, classroom.rules).most:
            raise Refusal(f"The work of {attempt.student} has a time after its deadline. Give an extension instead.")
        about = _about(classroom, attempt.student, by, "It counts as on time.")
        facts.append(Corrected(**about, attempt=attempt.id, arrival=arrival))
    classroom.add(facts)


def arrival_time(typed: str, student: str, zone: tzinfo) -> datetime:
    try:
        time = parse_time(typed, zone)
    except ValueError as error:
        raise Refusal(f"The time of {student}: {error}.") from None
    if time > now():
        raise Refusal(f"The time of {student}, {typed!r}, lies in the future. Check the year.")
    return time


def take_times(classroom: Classroom, file: Path, by: str) -> tuple[str, list[str]]:
    """Give each student's latest attempt the time in a table. Return what was done, and the lines left unused."""
    times, notes = [], []
    lines = []
    for line in read_arrivals(file, classroom.course.zone):
        where = f"{file.name}, line {line.line}"
        lines.append((line, where, classroom.term.student_named(line.student, where)))
    time_in_table = {student: line.time for line, _, student in lines}
    for line, where, student in lines:
        attempts = attempts_of(classroom.facts.get(student or "", []))
        known = list(attempts.current.values())
        if not known:
            notes.append(f"{where}: {line.student!r} has handed in nothing that we know of, so the time is not used.")
        # A table that is given again must not put an earlier attempt's time on a newer one.
        elif all(attempt.arrival.time != line.time for attempt in known):
            timed_otherwise = {other for other, time in time_in_table.items() if other != student and time != line.time}
            times.append((_attempt_to_time(attempts, student, timed_otherwise), line.time))
    correct_times(classroom, times, by, f"From {file.name}.")
    zone = classroom.course.zone
    return f"Took {counted(len(times), 'new time')} from {file.name}. Those without a zone were read in {zone}.", notes


def _attempt_to_time(attempts: Attempts, student: str | None, timed_otherwise: Collection[str | None]) -> Attempt:
    """A group's time may stand under any member, unless the table gives the sender another."""
    unordered = [one for one in attempts.doubted if one.doubt == ORDER_UNKNOWN and one.student == student]
    accepted = [one for one in attempts.accepted if one.student not in timed_otherwise]
    untimed = [one for one in accepted if not one.arrival.time]
    fitting = unordered or untimed or accepted or list(attempts.current.values())
    return fitting[-1]


def choose_versions(classroom: Classroom, choices: Iterable[tuple[Need, str]], by: str, why: str = "") -> None:
    """Each choice is a hold for differing versions, and the key of the one to grade."""
    facts = []
    for need, key in choices:
        attempt, versions = need.attempt, need.hold.versions if need.hold else []
        if key not in [version.key for version in versions]:
            raise Refusal(f"The work of {attempt.student} holds no such version. Look at its versions again.")
        facts.append(Chosen(**_about(classroom, attempt.student, by, why), attempt=attempt.id, version=key))
    classroom.add(facts)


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


def extension_from(typed: str, rules: Rules) -> tuple[datetime | None, timedelta | None]:
    """A new deadline, or else extra time with its unit."""
    if re.match(r"[-−–] ?\d", typed.strip()):
        raise Refusal("Give extra time that is more than 0, such as 2 days. An extension cannot shorten the time.")
    if re.fullmatch(r"\S+? ?[A-Za-z]+", typed.strip()):
        with contextlib.suppress(ValueError):
            if extra := length_of(typed.strip(), "days"):
                return None, extra
    try:
        until = parse_time(typed, rules.zone, end_of_day=True)
    except ValueError as error:
        raise Refusal(f"Give extra time of up to a year, such as 2 days, or a new deadline. As one, {error}.") from None
    if rules.due and until <= rules.due:
        raise Refusal(f"That is not after the class's deadline, {local_time(rules.due, rules.zone)}.")
    return until, None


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
