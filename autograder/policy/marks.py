"""What each answer earns, given the automatic score and what people have said about it."""

import heapq
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from autograder.course.facts import (
    EVERYONE,
    Attempt,
    Fact,
    Mark,
    Published,
    Regrouped,
    Released,
    RubricEdited,
    Run,
    Settled,
    of_kind,
)
from autograder.course.files import digest
from autograder.course.results import AutoScore, Flag, NotebookResult, Verdict
from autograder.course.rubrics import RubricItem

ROUNDING = 1e-6
ADDED_LATER = Flag("added later", "was added after the assignment went out, and the student's copy may not have had it")


@dataclass(frozen=True)
class Question:
    """One graded cell of one attempt."""

    notebook: str
    auto: AutoScore
    score: float | None  # with marks and extra credit; None until a person has marked it, or marked it again
    mark: Mark | None = None  # the one that sets the score
    reopened: Mark | None = None  # one that no longer does
    items: tuple[RubricItem, ...] = ()  # those of the rubric that apply
    extra_credit: float | None = None
    comment: str = ""
    flags: tuple[Flag, ...] = ()  # those that nobody has settled; not for the student's eyes
    doubts: int = 0  # how often a mark on this answer has been in doubt

    @property
    def key(self) -> str:
        return f"{self.notebook}/{self.auto.cell}"

    @property
    def cell(self) -> str:
        return self.auto.cell

    @property
    def points(self) -> float:
        return self.auto.points

    @property
    def verdict(self) -> Verdict | None:
        return self.auto.verdict

    @property
    def name(self) -> str:
        """What the student knows it by."""
        if self.verdict:
            return self.verdict.exercise
        # In a practice run, an exercise with a fixed answer has no verdict.
        return self.cell.removesuffix("_test") if self.auto.is_fixed else self.cell

    def is_called(self, typed: str) -> bool:
        return typed in (self.key, self.cell, self.name, self.cell.removesuffix("_test"))

    @property
    def is_final(self) -> bool:
        return self.score is not None and not self.flags

    @property
    def manual_score(self) -> float | None:
        """What a person gave, without extra credit."""
        if self.mark is None or self.score is None:
            return None
        return round(self.score - (self.extra_credit or 0), 6)

    @property
    def best_case(self) -> float:
        if self.score is not None and not self.flags:
            return self.score
        return self.points + (self.extra_credit or 0)

    @property
    def level(self) -> Literal["full", "part", "none", "awaited"]:
        if self.score is None or self.flags:
            return "awaited"
        failed_for_no_points = not self.points and self.auto.outcome not in ("right", "manual")
        if self.score > self.points - ROUNDING and not failed_for_no_points:
            return "full"
        return "part" if self.score > 0 else "none"

    @property
    def changed_from(self) -> float | None:
        """The automatic score, if a person has put another in its place."""
        if self.score is None or self.auto.score is None or abs(self.auto.score - self.score) <= ROUNDING:
            return None
        return self.auto.score

    @property
    def fell_short(self) -> bool:
        return self.level in ("part", "none")


class ClassFacts:
    """The facts that hold for a whole class, indexed so that one student costs the same in any class."""

    def __init__(self, facts: Iterable[Fact] = ()) -> None:
        self.publications: list[Published] = []
        self.releases: list[Released] = []
        self.rubrics: dict[str, tuple[RubricItem, ...]] = {}
        self.rubric_edits: dict[str, list[RubricEdited]] = defaultdict(list)
        self._marks: dict[tuple[str, ...], list[Mark]] = defaultdict(list)
        for fact in facts:
            self.add(fact)

    def add(self, fact: Fact) -> None:
        if isinstance(fact, Published):
            self.publications.append(fact)
        elif isinstance(fact, Released):
            self.releases.append(fact)
        elif isinstance(fact, RubricEdited):
            self.rubrics[fact.question] = fact.items
            self.rubric_edits[fact.question].append(fact)
        elif isinstance(fact, Mark) and fact.behaviour:
            for name in (fact.behaviour, *fact.members):
                self._marks[fact.question, name].append(fact)
        elif isinstance(fact, Mark):
            self._marks[fact.question, fact.answer_digest, fact.context_digest].append(fact)
        elif isinstance(fact, Regrouped):
            self._carry_marks(fact)

    def _carry_marks(self, fact: Regrouped) -> None:
        carried, there = self._marks[fact.question, fact.before], self._marks[fact.question, fact.after]
        ours, theirs = scoring_mark(carried), scoring_mark(there)
        marks = {mark.id: mark for mark in [*there, *carried]}
        if ours and theirs and ours.points != theirs.points and theirs not in carried and ours not in there:
            why = "The cases no longer tell this group from one with another score."
            marks[fact.id] = replace(ours, id=fact.id, at=fact.at, doubted=True, comment=None, why=why)
        self._marks[fact.question, fact.after] = sorted(marks.values(), key=lambda mark: mark.at)

    def regroupings(self, old: Run, new: Run) -> list[Regrouped]:
        """What keeps the marks on groups with their members, when `new` grades the attempt of `old` again."""
        facts = []
        for question, auto in new.result.by_question.items():
            earlier = old.result.by_question.get(question)
            if not (earlier and earlier.verdict and auto.verdict) or auto.verdict.outcome == "right":
                continue
            before, after = earlier.verdict.behaviour, auto.verdict.behaviour or auto.answer_digest
            marks = self._marks.get((question, before))
            is_same_answer = earlier.answer_digest == auto.answer_digest
            if marks and is_same_answer and marks[-1] not in self._marks.get((question, after), []):
                key = digest({}, new.assignment, question, before, after, marks[-1].id)
                about = {"assignment": new.assignment, "student": EVERYONE, "by": new.by, "id": key}
                facts.append(Regrouped(**about, at=new.at, question=question, before=before, after=after))
        return facts

    def is_added_later(self, cell: str) -> bool:
        """Whether a version without this "notebook/cell" went out."""
        return any(cell not in release.cells for release in self.releases)

    def marks_on(self, question: str, auto: AutoScore) -> list[list[Mark]]:
        """The marks on equal answers, then those on answers that behave alike."""
        on_equal = self._marks.get((question, auto.answer_digest, auto.context_digest), [])
        on_alike = self._marks.get((question, auto.answer_digest), [])
        if auto.verdict and auto.verdict.behaviour:
            on_alike = on_alike + self._marks.get((question, auto.verdict.behaviour), [])
        return [on_equal, sorted(on_alike, key=lambda mark: mark.at)]


def questions_of(run: Run, facts: Sequence[Fact], shared: ClassFacts) -> list[Question]:
    marks, settled = of_kind(Mark, facts), of_kind(Settled, facts)
    earlier_marks = [*_shared_marks_before(run, facts, shared), *marks]
    questions = []
    for notebook in run.result.notebooks:
        is_outdated = _may_be_an_earlier_version(notebook, shared)
        for auto in notebook.scores:
            key = f"{notebook.name}/{auto.cell}"
            accepted = [one for one in settled if (one.question, one.answer_digest) == (key, auto.answer_digest)]
            layers = [own_marks(marks, key, auto, run.attempt), *shared.marks_on(key, auto)]
            rubric = shared.rubrics.get(key, ())
            more_flags = []
            if auto.score is not None and not scoring_mark(layers[0]):
                more_flags += _overrules_left_behind(earlier_marks, key, auto, layers, rubric)
                if is_outdated and auto.score < auto.points and shared.is_added_later(key):
                    more_flags.append(ADDED_LATER)
            questions.append(_question(notebook.name, auto, layers, accepted, rubric, more_flags))
    return questions


def _shared_marks_before(run: Run, facts: Sequence[Fact], shared: ClassFacts) -> list[Mark]:
    """The marks that the student's other attempts had got along with equal or like answers, when this one came."""
    others = [other for other in of_kind(Run, facts) if other.draw == run.draw and other.attempt != run.attempt]
    came = next((attempt.at for attempt in of_kind(Attempt, facts) if attempt.id == run.attempt), run.at)
    marks = []
    for other in others:
        for key, auto in other.result.by_question.items():
            on_equal, on_alike = shared.marks_on(key, auto)
            if not _may_be_the_same_mistake(auto, run.result.by_question.get(key)):
                on_alike = []
            marks += [mark for mark in [*on_equal, *on_alike] if mark.at < came]
    return marks


def _may_be_the_same_mistake(old: AutoScore, new: AutoScore | None) -> bool:
    """A renamed variable is enough to leave a group, since it shows in the text of an error."""
    if not (old.verdict and new and new.verdict):
        return False
    is_another = old.verdict.mistake and new.verdict.mistake and old.verdict.mistake != new.verdict.mistake
    return old.verdict.groups == new.verdict.groups and not is_another


def _may_be_an_earlier_version(notebook: NotebookResult, shared: ClassFacts) -> bool:
    lacks_cells = any(repair.kind == "missing" for repair in notebook.repairs)
    return lacks_cells and any(shared.is_added_later(f"{notebook.name}/{cell}") for cell in notebook.unanswered)


def _overrules_left_behind(
    marks: Sequence[Mark], key: str, auto: AutoScore, layers: list[list[Mark]], rubric: Sequence[RubricItem]
) -> list[Flag]:
    """A mark does not follow an edited answer, but the reason for which it overruled the machine may still hold."""
    score, followed = auto.score or 0, [mark for layer in layers for mark in layer]
    has_shared_score = any(map(scoring_mark, layers[1:]))
    by_answer = defaultdict(list)
    for mark in marks:
        if mark.question == key and mark not in followed and not (mark.behaviour and has_shared_score):
            by_answer[mark.answer_digest, mark.context_digest].append(mark)
    for on_answer in reversed(by_answer.values()):
        if extra_credit := _extra_credit(on_answer):
            return [Flag("marked before", f"has changed since a person gave it an extra credit of {extra_credit:g}")]
        last = scoring_mark(on_answer)
        if last is None or last.auto_score is None or last.doubted or _is_voided(last, auto):
            continue
        given = _points_of(last, [item for item in rubric if item.key in (last.items or ())])
        undoes_deduction = given < min(last.auto_score, score) - ROUNDING
        undoes_credit = given > max(last.auto_score, score) + ROUNDING
        if undoes_deduction or undoes_credit:
            cause = f"has changed since a person gave it {given:g} in place of the automatic {last.auto_score:g}"
            return [Flag("marked before", cause)]
    return []


def states_of(run: Run, key: str, facts: Sequence[Fact], shared: ClassFacts) -> list[Question]:
    """A question as it stood at first, and after each mark or edit of its rubric. Flags are left unsettled."""
    auto, notebook = run.result.by_question[key], key.partition("/")[0]
    layers = [own_marks(of_kind(Mark, facts), key, auto, run.attempt), *shared.marks_on(key, auto)]
    so_far: list[list[Mark]] = [[] for _ in layers]
    rubric: Sequence[RubricItem] = ()
    states = [Question(notebook, auto, auto.score)]
    changes: list[Sequence[Mark | RubricEdited]] = [*layers, shared.rubric_edits.get(key, [])]
    for change in heapq.merge(*changes, key=lambda fact: fact.at):
        if isinstance(change, RubricEdited):
            rubric = change.items
        else:
            so_far[next(place for place, layer in enumerate(layers) if change in layer)].append(change)
        states.append(_question(notebook, auto, so_far, [], rubric))
    return states


def mark_on(run: Run, question: str, by: str) -> Mark | None:
    """A mark that says nothing yet, on an answer as `run` found it. None where the run has no such question.

    It is filed under whoever handed the work in, so that it stays with the work if their partners change.
    """
    mark = Mark(assignment=run.assignment, student=run.student, by=by, question=question, attempt=run.attempt)
    if question in run.answer_digests:
        return replace(mark, answer_digest=run.answer_digests[question])
    auto = run.result.by_question.get(question)
    if auto is None:
        return None
    return replace(
        mark,
        answer_digest=auto.answer_digest,
        context_digest=auto.context_digest,
        max_points=auto.points,
        auto_score=auto.score,
        flags=tuple(auto.flags),
    )


def own_marks(marks: Sequence[Mark], key: str, auto: AutoScore, attempt: str) -> list[Mark]:
    """A mark follows its answer to another attempt, unless something that the answer rests on has changed."""
    return [
        mark
        for mark in marks
        if (mark.question, mark.answer_digest) == (key, auto.answer_digest)
        and (mark.context_digest == auto.context_digest or mark.attempt == attempt)
        and mark.student != EVERYONE
    ]


def _question(
    notebook: str,
    auto: AutoScore,
    layers: list[list[Mark]],
    accepted: list[Settled],
    rubric: Sequence[RubricItem],
    more_flags: Sequence[Flag] = (),
) -> Question:
    """`layers` has the student's own marks, which go over those on their groups in the later lists."""
    raised = [*auto.flags, *more_flags]
    if not any(layers) and not raised:
        return Question(notebook, auto, auto.score)
    comment = next(filter(None, map(last_comment, layers)), "")
    extra_credit = _extra_credit(layers[0])
    mark = next(filter(None, map(scoring_mark, layers)), None)
    score, items, reopened = auto.score, tuple[RubricItem, ...](), None
    seen = [flag for one in accepted for flag in one.flags]
    if mark:
        items = tuple(item for item in rubric if item.key in (mark.items or ()))
        score = _points_of(mark, items)
        seen += mark.flags
        if _is_voided(mark, auto):
            score, items, mark = 0, (), None
        elif _is_reopened(mark, score, auto):
            score, items, reopened, mark = None, (), mark, None
    if score is not None:
        score = round(score + (extra_credit or 0), 6)
    flags = tuple(flag for flag in raised if not any(_is_same(flag, other) for other in seen))
    doubts = sum(one.doubted for one in layers[0])
    return Question(notebook, auto, score, mark, reopened, items, extra_credit, comment, flags, doubts)


def scoring_mark(marks: Sequence[Mark]) -> Mark | None:
    """The last that sets a score, unless it withdraws one."""
    last = next((mark for mark in reversed(marks) if mark.sets_score), None)
    return None if last is None or last.withdrawn else last


def last_comment(marks: Sequence[Mark]) -> str:
    return next((mark.comment for mark in reversed(marks) if mark.comment is not None), "")


def _extra_credit(marks: list[Mark]) -> float | None:
    marks = [mark for mark in marks if not mark.doubted]
    last = next((mark for mark in reversed(marks) if mark.extra_credit is not None or mark.withdrawn), None)
    return last.extra_credit if last else None


def _points_of(mark: Mark, items: Sequence[RubricItem]) -> float:
    points = mark.points or 0
    if mark.items is None:
        return points
    return max(0, min(mark.max_points, points + sum(item.points for item in items)))


def _is_voided(mark: Mark, auto: AutoScore) -> bool:
    """The question has lost all its points since, which leaves nothing to confirm."""
    return not auto.points and mark.max_points > 0 and not mark.doubted


def _is_reopened(mark: Mark, points: float, auto: AutoScore) -> bool:
    if mark.doubted or mark.max_points != auto.points:
        return True
    if auto.score is None:
        return False
    seen = mark.auto_score or 0
    # A score given on appeal must not hide what a fixed test would give.
    if auto.score > max(seen, points) + ROUNDING:
        return True
    # Nor may a mark keep points that only the earlier test gave. Credit beyond those was the marker's own.
    return auto.score + ROUNDING < points <= seen + ROUNDING


def _is_same(flag: Flag, other: Flag) -> bool:
    """The wording of a cause may change from run to run, with a path in it, say."""
    return (flag.kind, flag.line) == (other.kind, other.line)


def comments_of(run: Run, questions: Sequence[Question], facts: Sequence[Fact]) -> dict[str, str]:
    """By question, also those on answer cells that have no score of their own."""
    comments = {question.key: question.comment for question in questions if question.comment}
    for mark in of_kind(Mark, facts):
        if mark.comment is not None and run.answer_digests.get(mark.question) == mark.answer_digest:
            comments[mark.question] = mark.comment
    return {key: text for key, text in comments.items() if text.strip()}
