"""A class's answers, question by question. The tallies follow the class, so no page has to go through all of it."""

import functools
import math
from collections import Counter, defaultdict
from collections.abc import Hashable
from dataclasses import dataclass
from typing import TypeVar

from autograder.actions.classroom.live_classroom import Follower, LiveClassroom
from autograder.course.errors import Refusal
from autograder.course.facts import EVERYONE, Attempt, Mark, Run, latest, of_kind
from autograder.course.files import digest
from autograder.policy.marks import Question, last_comment, own_marks, questions_of, scoring_mark
from autograder.record.database import reading
from autograder.record.facts import find_fact

K = TypeVar("K", bound=Hashable)


@dataclass(frozen=True)
class Answer:
    """One question of one attempt, which partners share. It goes by the attempt's id, since that names nobody."""

    run: Run
    question: Question
    own_marks: list[Mark]
    shared_marks: list[Mark]  # on equal answers, and on those that went wrong alike

    @property
    def id(self) -> str:
        return self.run.attempt

    @property
    def unanswered(self) -> list[str]:
        """The cells of its notebook that were left as they were released."""
        return next(one.unanswered for one in self.run.result.notebooks if one.name == self.question.notebook)

    @functools.cached_property
    def pile(self) -> str:
        """The same for the answers that one mark settles: equal ones, of which none has been singled out."""
        auto = self.question.auto
        if auto.score is not None or auto.flags or self.is_singled_out:
            return self.id
        return f"{auto.answer_digest} {auto.context_digest}"

    @property
    def is_singled_out(self) -> bool:
        """Whether it has a score or a comment of its own, which goes over any for its kind."""
        mark = self.question.mark or self.question.reopened
        return bool(last_comment(self.own_marks) or (mark and mark.student != EVERYONE))

    @property
    def behaviour(self) -> str:
        """The same for wrong answers that did the same on every case. Empty where that is unknown."""
        verdict = self.question.verdict
        return verdict.behaviour if verdict and verdict.outcome not in ("right", "unanswered") else ""

    @property
    def marks(self) -> list[Mark]:
        """All that reach it, oldest first."""
        by_id = {mark.id: mark for mark in [*self.shared_marks, *self.own_marks]}
        return sorted(by_id.values(), key=lambda mark: mark.at)

    @property
    def state(self) -> str:
        """Stands for all that a marker goes by. It outlasts a regrade that changes none of it."""
        return self._state(self.marks)

    def state_before(self, mark: Mark) -> str:
        return self._state(self.marks[: self.marks.index(mark)])

    def _state(self, marks: list[Mark]) -> str:
        auto = self.question.auto
        flags = [(flag.kind, flag.line) for flag in auto.flags]
        ids = [mark.id for mark in marks]
        return digest({}, auto.answer_digest, auto.context_digest, auto.points, auto.score, flags, ids)[:16]


@dataclass(frozen=True)
class MarkerSummary:
    marker: str
    count: int
    mean: float
    deviation: float | None  # the sample's standard deviation, which one mark does not have


class Tally:
    """The answers to one question, in the attempts that count or could."""

    def __init__(self) -> None:
        self.answers: dict[str, Answer] = {}
        self.unmarked_count = 0
        self.piles: dict[str, dict[str, Answer]] = {}
        self.unmarked_piles: dict[str, dict[str, Answer]] = {}
        self.groups: dict[str, dict[str, Answer]] = {}  # by behaviour
        self.singled_out: Counter[str] = Counter()  # in each group
        self.comments: Counter[str] = Counter()
        self.items: Counter[str] = Counter()
        self.scores: Counter[tuple[str, float]] = Counter()  # by marker and score

    def put(self, answer: Answer) -> None:
        if answer.id in self.answers:
            self._count(self.answers[answer.id], -1)
        self.answers[answer.id] = answer
        self._count(answer, 1)

    def remove(self, answer_id: str) -> None:
        if answer_id in self.answers:
            self._count(self.answers.pop(answer_id), -1)

    def _count(self, answer: Answer, step: int) -> None:
        question = answer.question
        _file(self.piles, answer.pile, answer, step)
        if question.score is None:
            self.unmarked_count += step
            _file(self.unmarked_piles, answer.pile, answer, step)
        elif question.mark:
            _add(self.scores, (question.mark.by, question.score), step)
        if answer.behaviour:
            _file(self.groups, answer.behaviour, answer, step)
            _add(self.singled_out, answer.behaviour, step * answer.is_singled_out)
        if question.comment:
            _add(self.comments, question.comment, step)
        for item in question.items:
            _add(self.items, item.key, step)

    def matching(self, item: str | None, marker: str | None) -> list[Answer]:
        """The answers to which a rubric item applies, and that a marker has scored. None is no condition."""
        answers = list(self.answers.values())
        if item is not None:
            answers = [one for one in answers if any(applied.key == item for applied in one.question.items)]
        if marker is not None:
            answers = [one for one in answers if one.question.mark and one.question.mark.by == marker]
        return answers

    def markers(self) -> list[MarkerSummary]:
        by_marker: dict[str, list[tuple[float, int]]] = defaultdict(list)
        for (marker, score), count in self.scores.items():
            by_marker[marker].append((score, count))
        summaries = []
        for marker, scores in sorted(by_marker.items()):
            total = sum(count for _, count in scores)
            mean = sum(score * count for score, count in scores) / total
            squares = sum((score - mean) ** 2 * count for score, count in scores)
            deviation = math.sqrt(squares / (total - 1)) if total > 1 else None
            summaries.append(MarkerSummary(marker, total, mean, deviation))
        return summaries


def _file(shelves: dict[str, dict[str, Answer]], key: str, answer: Answer, step: int) -> None:
    if step > 0:
        shelves.setdefault(key, {})[answer.id] = answer
        return
    del shelves[key][answer.id]
    if not shelves[key]:
        del shelves[key]


def _add(counter: Counter[K], key: K, step: int) -> None:
    counter[key] += step
    if not counter[key]:
        del counter[key]


class Tallies(Follower):
    """A `Tally` for each question."""

    def __init__(self, classroom: LiveClassroom) -> None:
        super().__init__(classroom)
        self.questions: dict[str, Tally] = defaultdict(Tally)
        self.ungraded: set[str] = set()  # the students whose work awaits a run
        self._attempts: dict[str, str] = {}  # by student
        self._students: dict[str, set[str]] = defaultdict(set)  # by attempt

    def follow(self, students: list[str]) -> None:
        for student in students:
            self._renew(student)

    def _renew(self, student: str) -> None:
        grade = self.classroom.grades[student]
        self.ungraded.discard(student)
        if grade.status == "not graded":
            self.ungraded.add(student)
        before, shown = self._attempts.pop(student, None), grade.shown
        if before:
            self._students[before].discard(student)
        if shown and shown.run and shown.questions and grade.status != "excused":
            self._attempts[student] = shown.attempt.id
            self._students[shown.attempt.id].add(student)
            for question in shown.questions:
                self.questions[question.key].put(_answer(self.classroom, shown.run, question))
        if before and not self._students[before]:
            for tally in self.questions.values():
                tally.remove(before)


def tally_of(classroom: LiveClassroom, key: str) -> Tally:
    return classroom.follower(Tallies).questions[key]


def _answer(classroom: LiveClassroom, run: Run, question: Question) -> Answer:
    key = question.key
    own = own_marks(of_kind(Mark, classroom.facts[run.student]), key, question.auto, run.attempt)
    on_equal, on_alike = classroom.shared.marks_on(key, question.auto)
    return Answer(run, question, own, [*on_equal, *on_alike])


def find_answer(classroom: LiveClassroom, key: str, answer_id: str) -> Answer:
    """Also one that does not count, or that is being graded again: a mark on it is still a mark on what was read."""
    if answer := tally_of(classroom, key).answers.get(answer_id):
        return answer
    with reading(classroom.course) as db:
        attempt = find_fact(db, answer_id)
    facts = classroom.facts.get(attempt.student, []) if isinstance(attempt, Attempt) else []
    run = latest(Run, (one for one in of_kind(Run, facts) if (one.attempt, one.draw) == (answer_id, "final")))
    if run:
        for question in questions_of(run, facts, classroom.shared):
            if question.key == key:
                return _answer(classroom, run, question)
    raise Refusal("There is no such answer. The work may be held, or not graded yet.")


def answer_of(classroom: LiveClassroom, key: str, student: str) -> Answer:
    grade = classroom.grade_of(student)
    if not grade.attempt:
        raise Refusal(f"The work of {student} is {grade.status}, so there is nothing to mark yet.")
    return find_answer(classroom, key, grade.attempt.id)


def replacement_of(classroom: LiveClassroom, answer: Answer) -> Answer | None:
    """The answer that has taken this one's place, if the student has handed in again and that work is graded."""
    grade = classroom.grades[answer.run.student]
    if not grade.attempt or any(candidate.attempt.id == answer.id for candidate in grade.candidates):
        return None
    return tally_of(classroom, answer.question.key).answers.get(grade.attempt.id)


def earlier_mark(classroom: LiveClassroom, answer: Answer) -> Mark | None:
    """For an answer that awaits a mark, the score that it had before it or its question changed."""
    question = answer.question
    if question.score is not None:
        return None
    marks = [mark for mark in of_kind(Mark, classroom.facts[answer.run.student]) if mark.question == question.key]
    return question.reopened or scoring_mark(marks)
