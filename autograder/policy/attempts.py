"""Which of a student's attempts may count."""

from collections import defaultdict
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
    Origin,
    Pinned,
    Published,
    Trusted,
    of_kind,
)
from autograder.policy.deadlines import lateness_of
from autograder.policy.rules import Rules

AFTER_THE_KEYS = "it came after the feedback with the answers went out"
ORDER_UNKNOWN = "a partner handed in other files, and the download does not say which came last"
TWO_PLACES = "it has no time, and work that was handed in elsewhere earns more and may have come later"
BLANK = "it has no answers, and would replace earlier work"
NOT_DOWNLOADED = "Moodle's worksheet lists it, but the download did not have its files"


@dataclass(frozen=True)
class Attempts:
    """A student's attempts as decisions have left them, oldest first. An edit stands in place of its original."""

    current: dict[str, Attempt]  # all of them, by the id of the original, in the order in which they were added
    original_ids: dict[str, str]  # for each attempt and edit
    accepted: list[Attempt]
    doubted: list[Attempt]  # these wait for a person to trust them or to turn them down
    trusted: set[str]  # the ids of those that a person let count
    pinned: Attempt | None
    chosen: dict[str, tuple[str, ...]]  # the versions that a person chose, by attempt

    def as_edited(self, attempt_id: str) -> Attempt | None:
        """The attempt that now stands for this one."""
        return self.current.get(self.original_ids.get(attempt_id, ""))


def attempts_of(facts: Sequence[Fact]) -> Attempts:
    """`facts` are the student's, their partners' and the class's, in the order in which they were added."""
    current: dict[str, Attempt] = {}
    original_ids: dict[str, str] = {}
    counts: dict[str, bool] = {}  # what a person has said
    versions: dict[str, tuple[str, ...]] = {}
    pinned = None
    since_the_pin: set[str] = set()
    for fact in facts:
        if isinstance(fact, Attempt):
            original_ids[fact.id] = original_ids.get(fact.supersedes, fact.id)
            key = original_ids[fact.id]
            if key in current and current[key].doubt and not fact.doubt and fact.by == fact.origin.lms:
                counts.pop(key, None)  # What a person turned down was an upload whose files had not come.
            current[key] = fact
            if not fact.supersedes:
                since_the_pin.add(key)
        elif isinstance(fact, (Corrected, Pinned, Trusted, Chosen)) and fact.attempt in original_ids:
            key = original_ids[fact.attempt]
            match fact:
                case Corrected():
                    current[key] = corrected(current[key], fact)
                case Pinned():
                    pinned, counts[key] = key, True
                    since_the_pin.clear()
                case Trusted():
                    counts[key] = fact.counts
                    if key == pinned and not fact.counts:
                        pinned = None
                case Chosen():
                    versions[key] = (*versions.get(key, ()), fact.version)

    publications = of_kind(Published, facts)
    accepted, doubted = [], []
    for key, attempt in current.items():
        doubt = attempt.doubt or _doubt_from_keys(attempt, publications)
        if counts.get(key, not doubt):
            accepted.append(attempt)
        elif key not in counts:
            doubted.append(replace(attempt, doubt=doubt))
    trusted = {current[key].id for key in counts if counts[key]}
    accepted, unordered = _settle_order(accepted, trusted)
    doubted += [replace(attempt, doubt=ORDER_UNKNOWN) for attempt in unordered]
    accepted = _oldest_first(accepted)
    # Work that does not count, or is older work that was collected late, leaves a person's choice alone.
    if accepted and original_ids[accepted[-1].id] in since_the_pin:
        pinned = None
    chosen = {current[key].id: keys for key, keys in versions.items()}
    return Attempts(current, original_ids, accepted, doubted, trusted, current.get(pinned or ""), chosen)


def corrected(attempt: Attempt, correction: Corrected) -> Attempt:
    arrival = correction.arrival
    if arrival.time or not attempt.arrival.is_untimed:
        arrival = replace(arrival, is_untimed=False)
    if attempt.arrival.time and not arrival.time:
        arrival = replace(arrival, time=attempt.arrival.time, doubt="")
    return replace(attempt, arrival=arrival, origin=correction.origin or attempt.origin)


def _doubt_from_keys(attempt: Attempt, publications: list[Published]) -> str:
    if attempt.by == SUBMITTED_FOLDER:
        return ""  # What staff put there is a person's decision already.
    if any(one.tells(attempt.student) and one.at < time_of(attempt) for one in publications):
        return AFTER_THE_KEYS
    return ""


def _settle_order(attempts: list[Attempt], trusted: set[str]) -> tuple[list[Attempt], list[Attempt]]:
    """Those whose order is known, and the rest: partners' differing files from one download without times.

    The one that a person trusts is taken to be the last.
    """
    by_download = defaultdict(list)
    for attempt in attempts:
        if not attempt.arrival.time and not attempt.origin.serial:
            by_download[attempt.arrival.collected].append(attempt)
    last, unordered = [], []
    for together in by_download.values():
        if len({one.student for one in together}) > 1 and len({one.digest for one in together}) > 1:
            if chosen := [one for one in together if one.id in trusted]:
                last += chosen
            else:
                unordered += together
    others = [attempt for attempt in attempts if attempt not in last and attempt not in unordered]
    return [*others, *last], unordered


def time_of(attempt: Attempt) -> datetime:
    return attempt.arrival.time or attempt.arrival.collected


def _oldest_first(attempts: list[Attempt]) -> list[Attempt]:
    if all(attempt.origin.serial for attempt in attempts):
        return sorted(attempts, key=lambda attempt: attempt.origin.serial)
    return sorted(attempts, key=time_of)


def candidates_among(attempts: Attempts, deadline: datetime | None, rules: Rules) -> list[Attempt]:
    """The last attempt that was on time, then the late ones after it, newest first. A tie goes to the first."""
    if attempts.pinned:
        return [attempts.pinned]
    late: list[Attempt] = []
    for attempt in reversed(attempts.accepted):
        if not lateness_of(attempt.arrival, deadline, rules).most:
            return [attempt, *late, *_late_but_sorted_before(attempt, attempts.accepted, deadline, rules)]
        late.append(attempt)
    return late


def _late_but_sorted_before(
    on_time: Attempt, accepted: list[Attempt], deadline: datetime | None, rules: Rules
) -> list[Attempt]:
    """Work without a time is sorted by when it was collected, which may be after a late attempt came in."""
    if on_time.arrival.time or on_time.origin.serial:
        return []
    before = accepted[: accepted.index(on_time)]
    return [one for one in reversed(before) if one.arrival.time and lateness_of(one.arrival, deadline, rules).most]


def rival_of(last: Attempt, attempts: Attempts, deadline: datetime | None, rules: Rules) -> Attempt | None:
    """An attempt from elsewhere that may be the real last one, since a download's was only collected after it."""
    if last.arrival.time or not last.origin.lms or last.id in attempts.trusted:
        return None
    if lateness_of(last.arrival, deadline, rules).most:
        return None
    for other in reversed(attempts.accepted[: attempts.accepted.index(last)]):
        is_timed_elsewhere = other.arrival.time and other.origin.lms != last.origin.lms
        if is_timed_elsewhere and not lateness_of(other.arrival, deadline, rules).most:
            return other if other.digest != last.digest else None
    return None


def lms_origin(student: str, facts: Sequence[Fact]) -> Origin | None:
    """Where in an LMS the student's own last attempt is."""
    attempts = attempts_of(facts)
    for attempt in reversed([*attempts.doubted, *attempts.accepted]):
        if attempt.student == student and attempt.origin.lms:
            return attempt.origin
    return None


def attempts_used(attempts: Sequence[Attempt]) -> int:
    """What staff put in or edit uses none, and nor does what is in doubt, which somebody else may have sent."""
    senders = {attempt.by for attempt in attempts if not attempt.supersedes} - {SUBMITTED_FOLDER}
    return sum(attempt.by in senders and not attempt.doubt for attempt in attempts)
