"""The counts behind the class report. A grade can be replaced, so the site follows one change at a time."""

import functools
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Mapping
from dataclasses import dataclass, field

from autograder.course.results import AutoScore
from autograder.policy.grades import Grade
from autograder.policy.marks import Question
from autograder.policy.rules import Rules
from autograder.reports.projecting import Projector

BINS = 10


@dataclass
class Difficulty:
    """How the class did on one question. `shares` counts the marked answers, by their share of the points."""

    label: str
    points: float
    levels: Counter[str] = field(default_factory=Counter)
    shares: Counter[float] = field(default_factory=Counter)
    failed_groups: Counter[str] = field(default_factory=Counter)
    unanswered: int = 0

    def count(self, question: Question, times: int) -> None:
        self.levels[question.level] += times
        if question.score is not None:
            self.shares[_share(question)] += times
        if not question.fell_short:
            return
        self.unanswered += times * (question.auto.outcome == "unanswered")
        # An answer that fails every group says nothing on which of them is hard.
        if question.verdict and question.verdict.fraction:
            for title, has_passed in question.verdict.groups.items():
                self.failed_groups[title] += times * (not has_passed)

    @property
    def share(self) -> float | None:
        """The mean over the marked answers, once most are."""
        marked = self.shares.total()
        if 2 * marked <= self.levels.total():
            return None
        return round(sum(share * count for share, count in self.shares.items()) / marked, 9)

    @property
    def hardest_group(self) -> tuple[str, int] | None:
        return max((+self.failed_groups).items(), key=lambda group: group[1], default=None)


def _share(question: Question) -> float:
    if not question.points:
        return float(question.level == "full")
    return (question.score or 0) / question.points


@dataclass
class Alike:
    """Wrong answers to one question that have something in common, each with its student."""

    question: str
    label: str
    is_named: bool  # as a known mistake
    projector: Projector
    answers: dict[Hashable, tuple[str, AutoScore]] = field(default_factory=dict)

    @property
    def students(self) -> list[str]:
        return [student for student, _ in self.answers.values()]

    @property
    def is_fixed(self) -> bool:
        return any(auto.is_fixed for _, auto in self.answers.values())

    @property
    def example(self) -> AutoScore:
        student, auto = next(iter(self.answers.values()))
        return self.projector.shown(auto, student)


class Tally:
    """`points` has what each question is worth, in the notebooks' order, and `names` the students' names by id."""

    def __init__(self, rules: Rules, points: Mapping[str, float], names: Mapping[str, str]) -> None:
        self.rules, self.max_score = rules, sum(points.values())
        self.grades: dict[Hashable, Grade] = {}
        self.statuses: Counter[str] = Counter()
        self.scores: dict[Hashable, float] = {}
        self.bins = [Counter[str]() for _ in range(BINS)]
        self._points = points
        self._projector = Projector(rules, names)
        self._difficulties: dict[str, Difficulty] = {}
        self._groups: dict[Hashable, Alike] = {}
        self._groups_of: dict[Hashable, list[Hashable]] = defaultdict(list)

    def put(self, key: Hashable, grade: Grade) -> None:
        """Count a grade, in place of the one that last had this key."""
        if key in self.grades:
            self._count(self.grades[key], -1)
            self.scores.pop(key, None)
        for likeness in self._groups_of.pop(key, []):
            del self._groups[likeness].answers[key]
            if not self._groups[likeness].answers:
                del self._groups[likeness]

        self.grades[key] = grade
        self._projector.hide_id(grade.student)
        self._count(grade, 1)
        if grade.score_so_far is not None:
            self.scores[key] = grade.score_so_far
        for question, mistake, behaviour in self._wrong_answers(grade):
            likeness = question.key, mistake, behaviour
            if likeness not in self._groups:
                self._groups[likeness] = Alike(question.key, self._label(question), bool(mistake), self._projector)
            self._groups[likeness].answers[key] = grade.student, question.auto
            self._groups_of[key].append(likeness)

    def _count(self, grade: Grade, times: int) -> None:
        self.statuses[grade.status] += times
        if grade.score_so_far is not None:
            position = int(round(BINS * grade.score_so_far / (self.max_score or 1), 6))
            self.bins[min(position, BINS - 1)]["provisional" if grade.score is None else "final"] += times
        for question in grade.questions:
            if question.key not in self._difficulties:
                self._difficulties[question.key] = Difficulty(self._label(question), question.points)
            self._difficulties[question.key].count(question, times)

    def _wrong_answers(self, grade: Grade) -> Iterator[tuple[Question, str, str]]:
        """Each with the name of its mistake, or else with what stands for its behaviour."""
        for question in grade.questions:
            auto, verdict = question.auto, question.verdict
            if not question.fell_short or auto.outcome == "unanswered":
                continue
            if verdict and verdict.mistake:
                yield question, verdict.mistake, ""
            elif auto.outcome in ("right", "manual"):
                continue
            elif verdict:
                # Where model answers stood in, the groups that passed are all that is known.
                yield question, "", verdict.behaviour or repr(verdict.groups)
            else:
                # Errors that differ only in a path or a name are alike.
                yield question, "", self._projector.shown(auto, grade.student).detail or auto.outcome

    @functools.cached_property
    def _has_several_notebooks(self) -> bool:
        return len({key.partition("/")[0] for key in self._points}) > 1

    def _label(self, question: Question) -> str:
        return f"{question.notebook}: {question.name}" if self._has_several_notebooks else question.name

    def hardest_first(self) -> list[Difficulty]:
        rows = [row for row in map(self._difficulties.get, self._points) if row and row.levels.total()]
        return sorted(rows, key=lambda row: (row.share is None, row.share))

    def largest_first(self, is_named: bool) -> list[Alike]:
        groups = [group for group in self._groups.values() if group.is_named == is_named]
        positions = {key: position for position, key in enumerate(self._points)}
        return sorted(groups, key=lambda group: (-len(group.answers), positions.get(group.question, 0)))
