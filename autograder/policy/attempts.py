"""Which of a student's attempts may count."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from msgspec.structs import replace

from autograder.course.facts import (
    SUBMITTED_FOLDER,
    Attempt,
    Chosen,
    Corrected,
    Fact,
    Pinned,
    Published,
    Trusted,
    of_kind,
)
from autograder.policy.deadlines import lateness_of
from autograder.policy.rules import Rules

AFTER_THE_KEYS = "it came after the feedback with the answers went out"


@dataclass(frozen=True)
class Attempts:
    """A student's attempts as decisions have left them, oldest first. An edit stands in place of its original."""

    accepted: list[Attempt]
    doubted: list[Attempt]  # these wait for a person to trust them or to turn them down
    pinned: Attempt | None
    chosen: dict[str, tuple[str, ...]]  # the versions that a person chose, by attempt


def attempts_of(facts: Sequence[Fact]) -> Attempts:
    """`facts` are the student's, their partners' and the class's, in the order in which they were added."""
    current, first_id = current_attempts(facts)
    verdicts: dict[str, bool] = {}
    pinned = None
    for fact in facts:
        if isinstance(fact, Pinned) and fact.attempt in first_id:
            pinned = first_id[fact.attempt]
            verdicts[pinned] = True
        elif isinstance(fact, Trusted) and fact.attempt in first_id:
            verdicts[first_id[fact.attempt]] = fact.counts
            pinned = pinned if pinned and verdicts[pinned] else None
        elif isinstance(fact, Attempt) and not fact.supersedes:
            pinned = None

    keys_out = min((fact.at for fact in of_kind(Published, facts) if fact.with_keys), default=None)
    accepted, doubted = [], []
    for key, attempt in current.items():
        doubt = attempt.doubt or _doubt_from_keys(attempt, keys_out)
        if verdicts.get(key, not doubt):
            accepted.append(attempt)
        elif key not in verdicts:
            doubted.append(replace(attempt, doubt=doubt))

    chosen: dict[str, tuple[str, ...]] = {}
    for choice in of_kind(Chosen, facts):
        if choice.attempt in first_id:
            attempt_id = current[first_id[choice.attempt]].id
            chosen[attempt_id] = (*chosen.get(attempt_id, ()), choice.version)
    return Attempts(_oldest_first(accepted), doubted, current[pinned] if pinned else None, chosen)


def current_attempts(facts: Sequence[Fact]) -> tuple[dict[str, Attempt], dict[str, str]]:
    """The latest edit of each attempt, with its latest time, by the id of the original; and that id for each edit."""
    current: dict[str, Attempt] = {}
    first_id: dict[str, str] = {}
    for fact in facts:
        if isinstance(fact, Attempt):
            first_id[fact.id] = first_id.get(fact.supersedes, fact.id)
            current[first_id[fact.id]] = fact
        elif isinstance(fact, Corrected) and fact.attempt in first_id:
            key = first_id[fact.attempt]
            current[key] = corrected(current[key], fact)
    return current, first_id


def corrected(attempt: Attempt, correction: Corrected) -> Attempt:
    arrival = correction.arrival
    if attempt.arrival.time and not arrival.time:
        arrival = replace(arrival, time=attempt.arrival.time, doubt="")
    return replace(attempt, arrival=arrival, origin=correction.origin or attempt.origin)


def _doubt_from_keys(attempt: Attempt, keys_out: datetime | None) -> str:
    # What staff put into submitted/ is a person's decision already.
    if keys_out and attempt.by != SUBMITTED_FOLDER and _time_of(attempt) > keys_out:
        return AFTER_THE_KEYS
    return ""


def _time_of(attempt: Attempt) -> datetime:
    return attempt.arrival.time or attempt.arrival.collected


def _oldest_first(attempts: list[Attempt]) -> list[Attempt]:
    if all(attempt.origin.serial for attempt in attempts):
        return sorted(attempts, key=lambda attempt: attempt.origin.serial)
    return sorted(attempts, key=_time_of)


def candidates_among(attempts: Attempts, deadline: datetime | None, rules: Rules) -> list[Attempt]:
    """The last attempt that was on time, then the late ones after it, newest first. A tie goes to the first."""
    if attempts.pinned:
        return [attempts.pinned]
    late: list[Attempt] = []
    for attempt in reversed(attempts.accepted):
        if not lateness_of(attempt.arrival, deadline, rules).most:
            return [attempt, *late]
        late.append(attempt)
    return late
