"""Who is late, and what it costs."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from autograder.course.errors import Held, Refusal
from autograder.course.extensions import Extension, read_extensions
from autograder.course.folder import CONFIG, Course, Settings
from autograder.course.times import parse_time
from autograder.record.entries import Book

DAY = timedelta(days=1)


@dataclass(frozen=True)
class Arrival:
    """When work came in. Some LMSs give no time, only a late mark; it then came before it was `collected`."""

    time: datetime | None = None
    marked_late: bool = False
    collected: datetime | None = None


class Deadlines:
    def __init__(self, course: Course, assignment: str, book: Book) -> None:
        self.course, self.book = course, book
        self.due = _configured_due(course, assignment) or book.due
        self.grace = timedelta(minutes=course.settings.grace_minutes)
        self.extensions = _extensions(course, assignment, book)
        self.rule = _rule(course)
        self.policy = course.settings.late_percent_per_day, course.option("LateSubmissionPlugin.penalty_method", "")

    def deadline(self, student: str) -> datetime | None:
        granted, entry = self.extensions.get(student.casefold()), self.book.entries.get(student)
        if granted and granted.until:
            # The class's deadline may since have moved past it.
            return max(granted.until.astimezone(UTC), self.due or granted.until)
        if self.due and granted and granted.extra:
            # By the course's clock, so that a change to summer time does not move a deadline by an hour.
            return (self.due.astimezone(self.course.zone) + granted.extra).astimezone(UTC)
        return self.due and self.due + ((entry and entry.extension) or timedelta())

    def lateness(self, student: str, arrival: Arrival) -> tuple[float, float]:
        """The least and the most that the work can be late by, in seconds. They differ where it has no time."""
        deadline = self.deadline(student)

        def seconds(time: datetime) -> float:
            late = time.astimezone(UTC) - deadline if deadline else timedelta()
            return late.total_seconds() if late > self.grace else 0

        if arrival.time and deadline:
            return seconds(arrival.time), seconds(arrival.time)
        if not arrival.marked_late:
            return 0, 0
        excused = self.grace or student.casefold() in self.extensions or deadline != self.due
        most = seconds(arrival.collected) if deadline and arrival.collected else (365 * DAY).total_seconds()
        return (0, most) if excused else (1, max(1, most))

    def penalty(self, student: str, arrival: Arrival, score: float) -> float:
        least, most = (self._penalty(student, score, seconds) for seconds in self.lateness(student, arrival))
        if least != most:
            missing = "the assignment has no due date (c.Autograder.due)" if arrival.time else "gives no time"
            raise Held(
                "unreadable",
                f"the LMS marks it late, but {missing}, so its penalty is unknown; "
                "write the time that the LMS shows, with its zone, in timestamp.txt beside the submitted notebook",
            )
        return least

    def best_case(self, student: str, arrival: Arrival, score: float) -> float:
        """What is left of a score after the least penalty that the work can have."""
        return score - self._penalty(student, score, self.lateness(student, arrival)[0])

    def _penalty(self, student: str, score: float, seconds: float) -> float:
        return max(0.0, min(score, round(self.rule(student, score, seconds) or 0, 6))) if seconds else 0.0

    def sentence(self, student: str, arrival: Arrival) -> str:
        deadline, (least, most) = self.deadline(student), self.lateness(student, arrival)
        if not most:
            return ""
        if least != most or not deadline:
            return "The work was marked as late."
        days, minutes = divmod(math.ceil(least / 60), 24 * 60)
        parts = [f"{n} {unit}" for n, unit in zip((days, *divmod(minutes, 60)), ("d", "h", "min"), strict=True) if n]
        rate = self.course.settings.late_percent_per_day
        rule = f" Each day, or part of one, costs {rate:g}% of the score." if rate else ""
        local = deadline.astimezone(self.course.zone)
        return f"It came {' '.join(parts)} after the deadline, {local:%Y-%m-%d %H:%M %Z}.{rule}"


def _configured_due(course: Course, assignment: str) -> datetime | None:
    for name in set(course.settings.due) - set(course.assignments()):
        raise Refusal(f"{CONFIG}: c.Autograder.due names {name!r}, which is not an assignment of this course.")
    try:
        text = course.settings.due.get(assignment)
        return parse_time(text, course.zone, end_of_day=True).astimezone(UTC) if text else None
    except ValueError as error:
        raise Refusal(f"{CONFIG}: the due date of {assignment} is unclear: {error}") from None


def _extensions(course: Course, assignment: str, book: Book) -> dict[str, Extension]:
    file = course.root / course.settings.extensions
    if not file.exists() and course.settings.extensions != Settings().extensions:
        raise Refusal(f"{CONFIG}: c.Autograder.extensions names {course.shown(file)}, which does not exist.")
    extensions = read_extensions(file, course.zone) if file.exists() else []
    known = {name.casefold() for name in course.assignments()} if extensions else set()
    for extension in extensions:
        if extension.assignment.casefold() not in known:
            raise Refusal(f"{file.name}, line {extension.line}: there is no assignment {extension.assignment!r}.")
    aliases: dict[str, set[str]] = {}
    for student, person in book.people.items() if extensions else []:
        for alias in (person.name, person.email):
            aliases.setdefault(alias.casefold(), set()).add(student.casefold())
    aliases |= {student.casefold(): {student.casefold()} for student in book.people}
    granted = {}
    for extension in (one for one in extensions if one.assignment.casefold() == assignment.casefold()):
        student, *others = aliases.get(extension.student.casefold(), {extension.student.casefold()})
        if others or student in granted:
            raise Refusal(
                f"{file.name}, line {extension.line}: {extension.student!r} fits two students or two lines. Use ids."
            )
        granted[student] = extension
    return granted


def _rule(course: Course) -> Callable[[str, float, float], float | None]:
    """The penalty for a student, a score and a number of seconds late."""
    if (rate := course.settings.late_percent_per_day) is not None:
        return lambda student, score, seconds: score * rate / 100 * math.ceil(seconds / DAY.total_seconds())
    if course.option("AssignLatePenalties.plugin_class", None):
        from autograder.platforms.nbgrader.penalties import plugin_penalty

        return plugin_penalty(course)
    method = course.option("LateSubmissionPlugin.penalty_method", "none")
    if method not in ("none", "zero"):
        raise Refusal(f'{CONFIG}: c.LateSubmissionPlugin.penalty_method is "none" or "zero", not {method!r}.')
    return lambda student, score, seconds: score if method == "zero" else 0
