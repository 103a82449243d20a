"""What a course has laid down for one assignment."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta, tzinfo

from autograder.course.extensions import Extension


@dataclass(frozen=True)
class Delay:
    """How late work is. `days` counts each day that has begun on the course's clock."""

    seconds: float = 0
    days: int = 0

    def __bool__(self) -> bool:
        return self.days > 0


# The points that a student loses of a score for a delay.
Penalty = Callable[[str, float, Delay], float]


def no_penalty(student: str, score: float, delay: Delay) -> float:
    return 0


def whole_score(student: str, score: float, delay: Delay) -> float:
    return score


def share_per_day(percent: float) -> Penalty:
    return lambda student, score, delay: score * percent / 100 * delay.days


@dataclass(frozen=True)
class Rules:
    """`extensions` and `partners` are by student. A student's partners include that student."""

    assignment: str
    zone: tzinfo = UTC
    due: datetime | None = None
    grace: timedelta = timedelta()
    penalty: Penalty = no_penalty
    percent_per_day: float | None = None  # only to tell students, where `penalty` is of that kind
    max_late_days: int | None = None
    lms_applies_penalty: bool = False
    extensions: Mapping[str, Sequence[Extension]] = field(default_factory=dict)
    partners: Mapping[str, Sequence[str]] = field(default_factory=dict)

    @property
    def has_penalty(self) -> bool:
        """Whether being late can cost points here."""
        is_set = self.penalty is not no_penalty and self.percent_per_day != 0
        return (is_set or self.max_late_days is not None) and not self.lms_applies_penalty

    def members(self, student: str) -> Sequence[str]:
        return self.partners.get(student, [student])
