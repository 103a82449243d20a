"""The one rule: from a student's facts and the course's rules to a final grade, or to what it awaits.

Every page and file shows what `final_grade` returns. Nothing about its choice is stored.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Literal

from msgspec import structs

from autograder.course.errors import Held
from autograder.course.facts import Attempt, Chosen, Draw, Excused, Fact, Mark, Run, Settled, latest, of_kind
from autograder.course.files import digest
from autograder.course.results import Hold, NotebookResult
from autograder.policy.attempts import BLANK, TWO_PLACES, Attempts, attempts_of, candidates_among, rival_of
from autograder.policy.deadlines import Lateness, SlipDays, deadline_of, lateness_of, penalty_for
from autograder.policy.marks import ROUNDING, ClassFacts, Question, comments_of, questions_of
from autograder.policy.rules import Rules

Status = Literal["graded", "flagged", "unmarked", "held", "not graded", "missing", "excused"]
NO_ANSWER = digest({}, [])[:16]  # the `answer_digest` where the student wrote no cell


@dataclass(frozen=True)
class Need:
    """Something about an attempt that takes the next `grade`, or a person."""

    kind: Literal["run", "hold", "time", "trust", "mark", "flag"]
    attempt: Attempt
    hold: Hold | None = None
    question: Question | None = None


@dataclass(frozen=True)
class Candidate:
    """An attempt that may count, and what it earns. `penalties` are by notebook."""

    attempt: Attempt
    lateness: Lateness
    chosen: tuple[str, ...] = ()
    run: Run | None = None
    questions: list[Question] = field(default_factory=list)
    penalties: dict[str, float] = field(default_factory=dict)
    needs: list[Need] = field(default_factory=list)
    best_case: float = math.inf

    @property
    def score_so_far(self) -> float:
        earned = sum(question.score or 0 for question in self.questions)
        return round(max(0.0, earned - sum(self.penalties.values())), 6)


@dataclass(frozen=True)
class Grade:
    """`shown` is an attempt that awaits something and could win, or else the winner."""

    student: str
    status: Status
    deadline: datetime | None = None
    shown: Candidate | None = None
    candidates: list[Candidate] = field(default_factory=list)
    awaits: list[Need] = field(default_factory=list)
    set_aside: list[Need] = field(default_factory=list)  # attempts that do not count as things stand
    comments: dict[str, str] = field(default_factory=dict)  # by question
    is_pinned: bool = False
    slip_days: SlipDays = SlipDays()  # those that the student had left for this assignment
    is_forfeited: bool = False  # missing work that staff asked to score as 0
    is_for_group: bool = False  # as partners may see it: before the student's own penalty

    @property
    def score(self) -> float | None:
        """The final score, after the late penalty, or None where there is none yet."""
        if self.is_forfeited:
            return 0.0
        return self.score_so_far if self.status == "graded" else None

    @property
    def score_so_far(self) -> float | None:
        """With answers that await a mark at 0, and flagged ones at their automatic score."""
        return self.shown.score_so_far if self.shown and self.is_scored else None

    @property
    def is_scored(self) -> bool:
        return self.status in ("graded", "flagged", "unmarked")

    @property
    def questions(self) -> list[Question]:
        return self.shown.questions if self.shown and self.is_scored else []

    @property
    def penalties(self) -> dict[str, float]:
        return self.shown.penalties if self.shown and self.is_scored else {}

    @property
    def attempt(self) -> Attempt | None:
        return self.shown.attempt if self.shown else None

    @property
    def run(self) -> Run | None:
        return self.shown.run if self.shown else None

    @property
    def notebooks(self) -> list[NotebookResult]:
        return self.run.result.notebooks if self.run else []

    @property
    def hold(self) -> Hold | None:
        return next((need.hold for need in self.awaits if need.hold), None)

    @property
    def digest(self) -> int:
        """Stands for the scores and comments. A class's is the sum, so it can follow one change at a time."""
        if self.status == "missing":
            return 0
        questions = [(question.score, [item.text for item in question.items]) for question in self.questions]
        return int(digest({}, self.student, self.status, self.score_so_far, questions, self.comments), 16)


@dataclass(frozen=True)
class ClassGrades:
    """A class's grades on one assignment. `points` has what each question is worth, in the notebooks' order."""

    rules: Rules
    points: dict[str, float]
    grades: list[Grade]
    names: dict[str, str] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)

    @property
    def assignment(self) -> str:
        return self.rules.assignment

    @property
    def max_score(self) -> float:
        return sum(self.points.values())


@dataclass(frozen=True)
class Basis:
    """All that the students of one assignment share. Only runs with this `fingerprint` and `draw` count."""

    rules: Rules
    shared: ClassFacts
    fingerprint: str
    max_score: float
    draw: Draw = "final"


def final_grade(student: str, facts: Sequence[Fact], basis: Basis, slip_days: SlipDays = SlipDays()) -> Grade:
    """`facts` are the student's and their partners' on this assignment, in the order in which they were added."""
    rules = basis.rules
    if basis.draw == "practice":
        # What a person does to an answer follows from the final run, and so would tell of the keys.
        facts = [fact for fact in facts if not isinstance(fact, (Mark, Settled, Chosen))]
        basis = replace(basis, shared=ClassFacts(basis.shared.publications))
    attempts = attempts_of([*basis.shared.publications, *facts])
    deadline = deadline_of(student, attempts.accepted, facts, rules)
    runs = {run.attempt: run for run in of_kind(Run, facts) if run.draw == basis.draw}

    def assessed(attempt: Attempt) -> Candidate:
        lateness = lateness_of(attempt.arrival, deadline, rules)
        candidate = Candidate(attempt, lateness, attempts.chosen.get(attempt.id, ()))
        penalty = _Penalty(student, lateness, slip_days, rules)
        return _assessed(candidate, runs.get(attempt.id), facts, basis, penalty)

    candidates = list(map(assessed, candidates_among(attempts, deadline, rules)))
    set_aside = [Need("trust", attempt) for attempt in attempts.doubted]
    if candidates:
        shown, broken = _choose(candidates)
        if rival := rival_of(candidates[0].attempt, attempts, deadline, rules):
            shown, candidates = _beside_rival(shown, candidates, assessed(rival))
        if basis.draw == "final" and _blanks_out_work(shown, attempts):
            shown = _in_doubt(shown, BLANK)
        set_aside += [need for candidate in broken for need in candidate.needs]
        awaits = shown.needs
    else:
        shown, awaits, set_aside = None, set_aside, []
    status = _status(shown, awaits)
    if is_excused(student, facts):
        status, awaits, set_aside = "excused", [], []
    comments = comments_of(shown.run, shown.questions, facts) if shown and shown.run else {}
    return Grade(
        student, status, deadline, shown, candidates, awaits, set_aside, comments, bool(attempts.pinned), slip_days
    )


def is_excused(student: str, facts: Sequence[Fact]) -> bool:
    decision = latest(Excused, (fact for fact in facts if fact.student == student))
    return bool(decision and decision.excused)


@dataclass(frozen=True)
class _Penalty:
    """The least and the most that one attempt's lateness can cost. They differ while a time is unknown."""

    student: str
    lateness: Lateness
    slip_days: SlipDays
    rules: Rules

    def least(self, score: float) -> float:
        return penalty_for(self.student, score, self.lateness.least, self.slip_days.most, self.rules)

    def is_known(self, score: float) -> bool:
        most = penalty_for(self.student, score, self.lateness.most, self.slip_days.least, self.rules)
        return most == self.least(score)

    def best_case(self, score: float) -> float:
        return score - self.least(score)


def _assessed(
    candidate: Candidate, run: Run | None, facts: Sequence[Fact], basis: Basis, penalty: _Penalty
) -> Candidate:
    attempt = candidate.attempt
    if run and (run.fingerprint, run.chosen) != (basis.fingerprint, candidate.chosen):
        run = None
    hold = attempt.hold or (run and run.result.hold)
    try:
        if hold:
            best_case = penalty.best_case(basis.max_score) if candidate.lateness.most else math.inf
            return replace(candidate, run=run, needs=[Need("hold", attempt, hold)], best_case=best_case)
        if run is None:
            has_time = not attempt.arrival.doubt and penalty.is_known(basis.max_score)
            return replace(candidate, needs=[Need("run" if has_time else "time", attempt)])
        if run.ceiling is not None:
            return replace(candidate, needs=[Need("run", attempt)], best_case=penalty.best_case(run.ceiling))
        return _scored(replace(candidate, run=run, questions=questions_of(run, facts, basis.shared)), run, penalty)
    except Held as failure:  # The course's own late plugin failed.
        return replace(candidate, run=run, needs=[Need("hold", attempt, failure.hold)])


def _scored(candidate: Candidate, run: Run, penalty: _Penalty) -> Candidate:
    attempt, questions = candidate.attempt, candidate.questions
    # As in nbgrader, each notebook has a penalty of its own.
    earned = {notebook.name: 0.0 for notebook in run.result.notebooks}
    possible = dict(earned)
    for question in questions:
        earned[question.notebook] += question.score or 0
        possible[question.notebook] += question.best_case

    needs = []
    if attempt.arrival.doubt or not all(map(penalty.is_known, [*earned.values(), *possible.values()])):
        needs.append(Need("time", attempt))
    needs += [Need("mark", attempt, question=question) for question in questions if question.score is None]
    needs += [Need("flag", attempt, question=question) for question in questions if question.flags]
    penalties = {notebook: penalty.least(score) for notebook, score in earned.items()}
    return replace(
        candidate, penalties=penalties, needs=needs, best_case=sum(map(penalty.best_case, possible.values()))
    )


def _choose(candidates: list[Candidate]) -> tuple[Candidate, list[Candidate]]:
    """The candidate to show, and the late ones that are passed over because their files cannot be graded."""
    broken = [candidate for candidate in candidates if _is_late_and_broken(candidate)]
    if len(broken) == len(candidates):
        broken = broken[1:]
    sound = [candidate for candidate in candidates if not any(candidate is other for other in broken)]
    finished = [candidate for candidate in sound if not candidate.needs]
    winner = max(finished, key=lambda candidate: candidate.score_so_far, default=None)
    to_beat = winner.score_so_far + ROUNDING if winner else -math.inf
    unfinished = [candidate for candidate in sound if candidate.needs and candidate.best_case > to_beat]
    shown = max(unfinished, key=lambda candidate: candidate.best_case, default=winner)
    assert shown
    if shown is winner and not shown.lateness.most:
        # Had it been on time, a later attempt would count even with a lower score.
        for later in filter(_may_be_on_time, sound):
            if later.best_case < shown.score_so_far - ROUNDING:
                return replace(later, needs=[Need("time", later.attempt)]), broken
    return shown, broken


def _beside_rival(shown: Candidate, candidates: list[Candidate], rival: Candidate) -> tuple[Candidate, list[Candidate]]:
    """The one to show, and the candidates. Which came last matters only if the rival earns more."""
    to_beat = shown.score_so_far + ROUNDING
    if rival.best_case <= to_beat:
        return shown, candidates
    with_rival = [*candidates, rival]
    if shown.needs:
        return shown, with_rival
    if rival.score_so_far <= to_beat:
        return rival, with_rival
    return _in_doubt(candidates[0], TWO_PLACES), with_rival


def _blanks_out_work(shown: Candidate, attempts: Attempts) -> bool:
    """As when a student who worked elsewhere also hands in the untouched copy on the hub."""
    if shown.needs or shown.score_so_far or shown.lateness.most or shown.attempt.id in attempts.trusted:
        return False
    is_blank = all(question.auto.answer_digest == NO_ANSWER for question in shown.questions)
    earlier = attempts.accepted[: attempts.accepted.index(shown.attempt)]
    return is_blank and any(attempt.digest != shown.attempt.digest for attempt in earlier)


def _in_doubt(candidate: Candidate, doubt: str) -> Candidate:
    return replace(candidate, needs=[Need("trust", structs.replace(candidate.attempt, doubt=doubt))])


def _may_be_on_time(candidate: Candidate) -> bool:
    return bool(candidate.run and candidate.lateness.most and not candidate.lateness.least)


def _is_late_and_broken(candidate: Candidate) -> bool:
    """A sound file could only come later still, so the earlier work need not wait for it."""
    holds = [need.hold.kind for need in candidate.needs if need.hold]
    return bool(candidate.lateness.least) and holds == ["unreadable"]


def _status(shown: Candidate | None, awaits: list[Need]) -> Status:
    kinds = {need.kind for need in awaits}
    if kinds & {"hold", "time", "trust"}:
        return "held"
    if "run" in kinds:
        return "not graded"
    if "mark" in kinds:
        return "unmarked"
    if "flag" in kinds:
        return "flagged"
    return "graded" if shown else "missing"
