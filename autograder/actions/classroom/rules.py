"""Gathering a course's rules from its settings, its files of extensions and groups, and the formgrader's due dates."""

import functools
from collections import defaultdict
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from typing import TypeVar

from autograder.course.errors import Refusal
from autograder.course.extensions import EVERY_ASSIGNMENT, Extension, read_extensions
from autograder.course.folder import CONFIG, STUDENT_ID, Course, Settings
from autograder.course.groups import Membership, read_groups
from autograder.course.times import parse_time, to_end_of_minute
from autograder.course.wording import listed, local_time
from autograder.policy import rules as policy
from autograder.policy.rules import Penalty, Rules
from autograder.record import site
from autograder.record.accounts import read_other_ids
from autograder.record.database import reading, writing
from autograder.record.students import Student, read_due_dates, read_students, write_due_date

Line = TypeVar("Line", Extension, Membership)


class Term:
    """The rules of all assignments, as they are when it is made."""

    def __init__(self, course: Course) -> None:
        self.course = course
        self.assignments = course.assignments()
        with reading(course) as db:
            self._formgrader_dues = read_due_dates(db)
        for setting in ("due", "weights", "max_attempts", "practice_shows"):
            value = getattr(course.settings, setting)
            if isinstance(value, dict):
                _check_names(setting, set(value), set(self.assignments))
        self._extensions = self._read("extensions", lambda file: read_extensions(file, course.zone))
        self._memberships = self._read("groups", read_groups)
        self._rules: dict[str, Rules] = {}

    def _read(self, setting: str, read: Callable[..., list[Line]]) -> list[Line]:
        name = getattr(self.course.settings, setting)
        file = self.course.root / name
        if not file.exists() and name != getattr(Settings(), setting):
            raise Refusal(f"{CONFIG}: c.Autograder.{setting} names {self.course.shown(file)}, which does not exist.")
        lines = read(file) if file.exists() else []
        known = {EVERY_ASSIGNMENT, *(assignment.casefold() for assignment in self.assignments)}
        for line in lines:
            if line.assignment.casefold() not in known:
                raise Refusal(f"{file.name}, line {line.line}: there is no assignment {line.assignment!r}.")
        return lines

    @functools.cached_property
    def students(self) -> dict[str, Student]:
        with reading(self.course) as db:
            return read_students(db)

    @functools.cached_property
    def _aliases(self) -> dict[str, set[str]]:
        by_details, by_id = defaultdict(set), defaultdict(set)
        for student in self.students.values():
            by_id[student.id.casefold()].add(student.id)
            for alias in (student.name, f"{student.last_name}, {student.first_name}", student.email):
                by_details[alias.casefold()].add(student.id)
        with reading(self.course) as db:
            for other, student_id in read_other_ids(db).items():
                by_id[other.casefold()].add(student_id)
        return {**by_details, **by_id}

    def student_named(self, typed: str, where: str) -> str | None:
        """The id of the student whose id, name or e-mail address this is."""
        if typed in self.students:
            return typed
        fitting = self._aliases.get(typed.casefold(), set())
        if len(fitting) > 1:
            raise Refusal(f"{where}: {typed!r} fits two students, {' and '.join(sorted(fitting)[:2])}. Use ids.")
        return next(iter(fitting), None)

    def rules(self, assignment: str) -> Rules:
        if assignment not in self._rules:
            settings = self.course.settings
            self._rules[assignment] = Rules(
                assignment,
                zone=self.course.zone,
                due=self._configured_due(assignment) or to_end_of_minute(self._formgrader_dues.get(assignment)),
                grace=timedelta(minutes=settings.grace_minutes),
                penalty=self._penalty,
                percent_per_day=settings.late_percent_per_day,
                max_late_days=settings.max_late_days,
                lms_applies_penalty=settings.lms_applies_penalty,
                extensions=self._extensions_for(assignment),
                partners=self._partners_for(assignment),
            )
        return self._rules[assignment]

    def _configured_due(self, assignment: str) -> datetime | None:
        text = self.course.settings.due.get(assignment)
        try:
            return parse_time(text, self.course.zone, end_of_day=True).astimezone(UTC) if text else None
        except ValueError as error:
            raise Refusal(f"{CONFIG}: the due date of {assignment} is unclear: {error}") from None

    @functools.cached_property
    def _penalty(self) -> Penalty:
        course = self.course
        if course.settings.late_percent_per_day is not None:
            return policy.share_per_day(course.settings.late_percent_per_day)
        if course.option("AssignLatePenalties.plugin_class", None):
            from autograder.platforms.nbgrader.penalties import LatePlugin

            return LatePlugin(course).penalty
        method = course.option("LateSubmissionPlugin.penalty_method", "none")
        if method not in ("none", "zero"):
            raise Refusal(f'{CONFIG}: c.LateSubmissionPlugin.penalty_method is "none" or "zero", not {method!r}.')
        return policy.whole_score if method == "zero" else policy.no_penalty

    def _extensions_for(self, assignment: str) -> dict[str, list[Extension]]:
        granted: dict[str, list[Extension]] = defaultdict(list)
        for line in self._extensions:
            if not _is_for(line.assignment, assignment):
                continue
            where = f"{self.course.settings.extensions}, line {line.line}"
            student = self.student_named(line.student, where) or line.student
            for other in granted[student]:
                if other.assignment.casefold() == line.assignment.casefold():
                    raise Refusal(f"{where}: {line.student!r} has another extension on line {other.line}. Keep one.")
            granted[student].append(line)
        return dict(granted)

    def _partners_for(self, assignment: str) -> dict[str, list[str]]:
        return {student: members for members in self.groups(assignment).values() for student in members}

    def groups(self, assignment: str) -> dict[str, list[str]]:
        """Each group's members, by its name."""
        groups: dict[str, list[str]] = defaultdict(list)
        lines: dict[str, int] = {}
        for line in self._memberships:
            if not _is_for(line.assignment, assignment):
                continue
            where = f"{self.course.settings.groups}, line {line.line}"
            student = self.student_named(line.student, where) or line.student
            if student not in self.students and (not STUDENT_ID.fullmatch(student) or " " in student):
                raise Refusal(f"{where}: no student is known as {student!r}. Use their id, or collect with --roster.")
            if student in lines:
                raise Refusal(f"{where}: {student} is in a group already, on line {lines[student]}. Keep one.")
            lines[student] = line.line
            groups[line.group].append(student)
        return dict(groups)

    def notes(self, assignment: str) -> list[str]:
        """The settings, and the lines of the file of extensions, that have no effect."""
        rules, file = self.rules(assignment), self.course.settings.extensions
        notes = []
        if steps := self.course.own_grading_steps:
            notes.append(
                f"{CONFIG} gives c.Autograde the preprocessors {listed(steps)}, which autograder does not run. "
                "If they change a score, put what they do into the tests. Then take them out."
            )
        for student, lines in rules.extensions.items():
            if student not in self.students and student not in rules.partners:
                notes.append(f"{file}, line {lines[0].line}: no student is known as {student!r} so far.")
        return notes

    def copy_due_date(self, assignment: str) -> list[str]:
        """Put the configured deadline into the formgrader, and say so where that had another."""
        configured = self._configured_due(assignment)
        if not configured or self._formgrader_dues.get(assignment, configured) == configured:
            return []
        replaced = to_end_of_minute(self._formgrader_dues[assignment])
        with writing(self.course) as db:
            write_due_date(db, assignment, configured)
            last_copied = site.read_text(db, f"due {assignment}")
            site.write_text(db, f"due {assignment}", configured.isoformat())
        self._formgrader_dues[assignment] = configured
        is_our_copy = last_copied and to_end_of_minute(datetime.fromisoformat(last_copied)) == replaced
        if is_our_copy or replaced in (None, configured):
            return []
        old = local_time(replaced, self.course.zone)
        return [f"The deadline of {assignment} in {CONFIG} goes over the formgrader's, which was {old}."]


def _is_for(named: str, assignment: str) -> bool:
    return named.casefold() in (EVERY_ASSIGNMENT, assignment.casefold())


def _check_names(setting: str, named: set[str], assignments: set[str]) -> None:
    """Homework that is yet to be written may be named, unless that could be a slip for one that is left out."""
    unknown, left_out = sorted(named - assignments), sorted(assignments - named)
    if unknown and left_out:
        raise Refusal(
            f"{CONFIG}: c.Autograder.{setting} names {unknown[0]!r}, which is not an assignment of this course, "
            f"and leaves out {listed(left_out)}. Correct the name, or take it out until that homework is written."
        )
