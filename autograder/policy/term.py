"""The rules that span a term: slip days, and the total."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from autograder.course.facts import Fact, Refunded, latest
from autograder.policy.attempts import attempts_of, candidates_among
from autograder.policy.deadlines import DAY, SlipDays, by_the_clock, deadline_of, is_past_last_day, lateness_of
from autograder.policy.grades import Grade, is_excused
from autograder.policy.rules import Rules


@dataclass(frozen=True)
class SlipAccount:
    """One student's slip days: how many there were before each assignment, and how many are left."""

    before: dict[str, SlipDays]
    left: SlipDays


def slip_account(student: str, budget: int, term: Sequence[tuple[Rules, Sequence[Fact]]]) -> SlipAccount:
    """Days are spent in order of deadline, by any late attempt whatever it scores, so that no mark is waited for.

    `term` has each assignment's rules, with the facts of the student, of their partners and of the class.
    """
    entries = []
    for rules, facts in term:
        attempts = attempts_of(facts)
        if deadline := deadline_of(student, attempts.accepted, facts, rules):
            entries.append((deadline, rules, facts, attempts))

    before, left = {}, SlipDays(budget, budget)
    for deadline, rules, facts, attempts in sorted(entries, key=lambda entry: (entry[0], entry[1].assignment)):
        before[rules.assignment] = left
        refund = latest(Refunded, (fact for fact in facts if fact.student == student))
        if is_excused(student, facts) or (refund and refund.refunded):
            continue
        least = most = 0
        for attempt in candidates_among(attempts, deadline, rules):
            lateness = lateness_of(attempt.arrival, deadline, rules)
            if not is_past_last_day(lateness.most, rules):
                least = max(least, lateness.least.days)
            if not is_past_last_day(lateness.least, rules):
                most = max(most, lateness.most.days)
        left = SlipDays(max(0, left.least - most), max(0, left.most - least))
    return SlipAccount(before, left)


def last_deadline(grade: Grade, rules: Rules) -> datetime | None:
    """When absent work may be scored as zero: after the last day for late work, or else the student's slip days."""
    if grade.deadline is None:
        return None
    days = grade.slip_days.most if rules.max_late_days is None else rules.max_late_days
    return max(by_the_clock(grade.deadline, days * DAY, rules), grade.deadline + rules.grace)


@dataclass(frozen=True)
class Total:
    """Points out of `max_points`, where each assignment is worth its weight."""

    points: float
    max_points: float
    dropped: list[str]

    @property
    def percent(self) -> float | None:
        return 100 * self.points / self.max_points if self.max_points else None


def term_total(shares: Mapping[str, float], weights: Mapping[str, float], drop_lowest: int) -> Total:
    """`shares` are the scores as fractions. Those are dropped whose absence raises the total most; one always stays."""
    names = [name for name in shares if weights[name] > 0]
    count = max(0, min(drop_lowest, len(names) - 1))

    def without(dropped: list[str]) -> Total:
        kept = [name for name in names if name not in dropped]
        return Total(sum(shares[name] * weights[name] for name in kept), sum(weights[name] for name in kept), dropped)

    # With unequal weights the lowest share may not cost most. Dinkelbach's iteration finds the best ratio.
    best = without(sorted(names, key=shares.__getitem__)[:count])
    while best.percent is not None:
        mean = best.percent / 100
        gains = {name: (shares[name] - mean) * weights[name] for name in names}
        better = without(sorted(names, key=gains.__getitem__)[:count])
        if (better.percent or 0) <= best.percent + 1e-9:
            break
        best = better
    return best
