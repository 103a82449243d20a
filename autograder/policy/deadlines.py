"""Who is late, and what it costs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta

from autograder.course.extensions import Extension
from autograder.course.facts import FORMGRADER, WORKSHEET, Arrival, Attempt, Extended, Fact, of_kind
from autograder.policy.rules import Delay, Rules

DAY = timedelta(days=1)
# How late work may be, where nothing is known but that it is late.
LONGEST_DELAY = Delay(365 * DAY.total_seconds(), 365)


@dataclass(frozen=True)
class Lateness:
    """The least and the most that an attempt is late by. They differ where its time is unknown."""

    least: Delay = Delay()
    most: Delay = Delay()


@dataclass(frozen=True)
class SlipDays:
    """A number of slip days. It is a range while an attempt that spends them has no time."""

    least: int = 0
    most: int = 0

    def __str__(self) -> str:
        return str(self.least) if self.least == self.most else f"{self.least} to {self.most}"


def deadline_of(student: str, attempts: Sequence[Attempt], facts: Sequence[Fact], rules: Rules) -> datetime | None:
    """The latest deadline that was granted to the student or to a partner. None comes before the class's."""
    ends = [rules.due]
    for member in rules.members(student):
        ends += [_end_of(extension, rules) for extension in _extensions_of(member, facts, rules)]
    if rules.due:
        ends += [attempt.arrival.due for attempt in attempts]
    return max((end.astimezone(UTC) for end in ends if end), default=None)


def _extensions_of(student: str, facts: Sequence[Fact], rules: Rules) -> list[Extension | Extended]:
    from_file = rules.extensions.get(student, [])
    decided = [fact for fact in of_kind(Extended, facts) if fact.student == student]
    by_staff = [fact for fact in decided if fact.by not in (FORMGRADER, WORKSHEET)]
    by_worksheet = [fact for fact in decided if fact.by == WORKSHEET]
    by_formgrader = [fact for fact in decided if fact.by == FORMGRADER]
    if any(line.assignment.casefold() == rules.assignment.casefold() for line in from_file):
        by_formgrader = []
    return [*from_file, *by_staff[-1:], *by_formgrader[-1:], *by_worksheet[-1:]]


def _end_of(extension: Extension | Extended, rules: Rules) -> datetime | None:
    if rules.due and extension.extra:
        return by_the_clock(rules.due, extension.extra, rules)
    return extension.until


def by_the_clock(start: datetime, extra: timedelta, rules: Rules) -> datetime:
    """Add on the course's clock, so that a change to summer time does not move a deadline by an hour."""
    return (start.astimezone(rules.zone) + extra).astimezone(UTC)


def lateness_of(arrival: Arrival, deadline: datetime | None, rules: Rules) -> Lateness:
    if rules.lms_applies_penalty:
        return Lateness()
    if arrival.time and deadline:
        delay = _delay(arrival.time, deadline, rules)
        return Lateness(delay, delay)
    if arrival.is_untimed and deadline and rules.has_penalty:
        return Lateness(Delay(), _delay(arrival.collected, deadline, rules))
    if not arrival.marked_late and not arrival.doubt:
        return Lateness()
    most = _delay(arrival.collected, deadline, rules) if deadline else LONGEST_DELAY
    # The LMS's late mark knows nothing of our grace period and our extensions.
    may_be_on_time = not most or arrival.doubt or rules.grace or deadline != rules.due
    return Lateness(Delay() if may_be_on_time else Delay(1, 1), most)


def _delay(time: datetime, deadline: datetime, rules: Rules) -> Delay:
    # A deadline runs to the end of its second.
    time = time.replace(microsecond=0).astimezone(UTC)
    if time - deadline <= rules.grace:
        return Delay()
    # Python subtracts two times of one zone by their clocks.
    on_the_clock = time.astimezone(rules.zone) - deadline.astimezone(rules.zone)
    return Delay((time - deadline).total_seconds(), max(1, math.ceil(on_the_clock / DAY)))


def is_past_last_day(delay: Delay, rules: Rules) -> bool:
    return rules.max_late_days is not None and delay.days > rules.max_late_days


def penalty_for(student: str, score: float, delay: Delay, slip_days: int, rules: Rules) -> float:
    if is_past_last_day(delay, rules):
        return score
    if delay.days <= slip_days:
        return 0.0
    uncovered = Delay(max(1, delay.seconds - slip_days * DAY.total_seconds()), delay.days - slip_days)
    penalty = round(rules.penalty(student, score, uncovered), 6)
    return max(0.0, min(score, penalty))
