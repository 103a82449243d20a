"""The pairs of a class, ranked, each with what the two have in common."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from autograder.reports.similarity.question import Answer, Match, Question
from autograder.reports.similarity.weighing import Matrix

# Two students may have an answer or two in common, or a large share of them.
SHARES_IN_COMMON = (0.05, 0.5)
# An answer is shown as a match if it is explained this much better than by the class.
LEAST_RATIO = 3
SMALL_CLASS = 20
WEAK_PAIRS = 20  # listed after those that stand out
MOST_PAIRS_A_STUDENT = 5
CELLS_AT_ONCE = 100_000


@dataclass(frozen=True)
class Work:
    """One student's answers, by question. Two that are both `earlier`, from another term, are never paired."""

    student: str
    answers: Mapping[str, Answer]
    partners: frozenset[str] = frozenset()
    earlier: bool = False


@dataclass(frozen=True)
class Pair:
    """`strength` ranks the pairs of one report, and means nothing outside it. The strongest match comes first.

    A pair that does not stand out is no more alike than some pair in a class of this size would be by chance.
    """

    first: str
    second: str
    strength: float
    stands_out: bool
    matches: list[Match]

    @property
    def evidence(self) -> str:
        return " ".join(f"{match.question}: {match.evidence}" for match in self.matches)


def similar_pairs(works: Sequence[Work], template: Iterable[Answer]) -> list[Pair]:
    """The pairs that stand out, the next few, and any two that fail as nobody else does, likeliest first.

    Whatever is in `template`, the cells that were handed out, is left out.
    """
    works = sorted(works, key=lambda work: (work.earlier, work.student))
    names = dict.fromkeys(name for work in works for name in work.answers)
    if len(works) < 2 or not names:
        return []
    given: set[int] = set()
    for cell in template:
        given |= cell.fingerprint().all.keys()
    questions = [Question(name, [work.answers.get(name, Answer("")) for work in works], given) for name in names]

    rare_failures = {pair for question in questions for pair in question.rare_failures()}
    found = _candidates(questions, len(works), math.log(len(works)) / 2, rare_failures)
    ranked = [(first, second) for first, second in sorted(found) if _may_pair(works[first], works[second])]
    ranked.sort(key=lambda pair: -round(found[pair][0], 2))

    # The more pairs there are, the stronger the strongest is by chance alone.
    beyond_chance = 2 * math.log(max(len(works), SMALL_CLASS))
    standing_out = sum(found[pair][0] >= beyond_chance for pair in ranked)
    count = min(standing_out + WEAK_PAIRS, MOST_PAIRS_A_STUDENT * len(works))
    listed = ranked[:count] + [pair for pair in ranked[count:] if pair in rare_failures]

    pairs = []
    for first, second in listed:
        strength, ratios = found[first, second]
        strongest, *rest = np.argsort(-ratios, kind="stable")
        shown = [strongest, *(index for index in rest if ratios[index] >= LEAST_RATIO)]
        matches = [questions[index].match(first, second) for index in shown]
        students = works[first].student, works[second].student
        pairs.append(Pair(*students, round(strength, 2), strength >= beyond_chance, matches))
    return pairs


def _may_pair(first: Work, second: Work) -> bool:
    are_partners = first.student in second.partners or second.student in first.partners
    return not are_partners and not (first.earlier and second.earlier)


def _strength(ratios: Matrix) -> Matrix:
    """The log of the ratio for all questions (the first axis), each of which may or may not be in common."""
    by_share = [np.log(1 - share + share * ratios).sum(axis=0) for share in SHARES_IN_COMMON]
    strength: Matrix = np.max(by_share, axis=0)
    return strength


def _candidates(
    questions: list[Question], students: int, least_strength: float, wanted: set[tuple[int, int]]
) -> dict[tuple[int, int], tuple[float, Matrix]]:
    """The strength and each question's ratio, for the `wanted` pairs and those that are strong enough.

    Either student's answers may explain the other's, and the stronger direction counts.
    """
    wanted_with = defaultdict(list)
    for first, second in wanted:
        wanted_with[first].append(second)
        wanted_with[second].append(first)
    found: dict[tuple[int, int], tuple[float, Matrix]] = {}
    step = max(1, CELLS_AT_ONCE // students)
    for start in range(0, students, step):
        ratios = np.stack([question.ratios(slice(start, start + step)) for question in questions])
        for column, strengths in enumerate(_strength(ratios).T):
            student = start + column
            strong = np.flatnonzero(strengths >= least_strength).tolist()
            for other in {*strong, *wanted_with[student]} - {student}:
                pair = min(student, other), max(student, other)
                if pair not in found or strengths[other] > found[pair][0]:
                    found[pair] = float(strengths[other]), ratios[:, other, column].copy()
    return found
