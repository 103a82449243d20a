"""A live classroom's students by status and by name, kept so that a page of them costs the same in any class."""

from collections import Counter
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from datetime import datetime
from typing import Any, Literal, TypeVar

from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.publish.publish import grade_digest
from autograder.actions.receive.collect import uncollected
from autograder.actions.review.status import Stage, unfinished_stage
from autograder.course.facts import Attempt, Published, latest, now, of_kind
from autograder.platforms.nbgrader.inbox import inbox_of
from autograder.policy.rules import Rules

Order = Literal["id", "lowest", "highest"]
T = TypeVar("T")


@dataclass(frozen=True)
class Summary:
    """How far one assignment has got. `statuses` counts students, and `unmarked` answers, by question."""

    rules: Rules
    max_score: float
    statuses: Counter[str]
    unmarked: dict[str, int]
    uncollected: int
    stage: Stage
    published_at: datetime | None
    is_outdated: bool  # the feedback that went out no longer shows the grades
    is_open: bool  # the class's deadline has not passed
    extended: list[str]  # those with a later deadline that has not passed
    mean: float | None
    notes: list[str]

    @property
    def name(self) -> str:
        return self.rules.assignment

    @property
    def has_routine_work(self) -> bool:
        return bool(self.uncollected or self.statuses["not graded"] or self.unmarked or self.is_outdated)


class Standing:
    """Get one from `standing_of`."""

    def __init__(self, classroom: LiveClassroom) -> None:
        self._classroom = classroom
        self._version = 0
        self._students: list[str] = []
        self._labels: dict[str, str] = {}  # what a search looks in
        self._statuses: dict[str, str] = {}
        self._scores: dict[str, float] = {}
        self._attempts: dict[str, int] = {}
        self._unmarked_of: dict[str, list[str]] = {}
        self._unmarked: Counter[str] = Counter()
        self._extensions: dict[str, datetime] = {}
        self._digests: dict[str, int] = {}
        self._class_digest = 0
        self._remembered: dict[str, tuple[Hashable, Any]] = {}

    def follow(self) -> None:
        classroom = self._classroom
        for student in classroom.changed_after(self._version):
            grade = classroom.grades[student]
            self._labels[student] = f"{student} {classroom.names[student]}".casefold()
            self._statuses[student] = grade.status
            self._attempts[student] = len(of_kind(Attempt, classroom.facts[student]))
            self._class_digest -= self._digests.get(student, 0)
            self._digests[student] = grade_digest(grade)
            self._class_digest += self._digests[student]
            self._extensions.pop(student, None)
            if grade.deadline and grade.deadline != classroom.rules.due:
                self._extensions[student] = grade.deadline
            self._scores.pop(student, None)
            if grade.score_so_far is not None:
                self._scores[student] = grade.score_so_far
            self._unmarked.subtract(self._unmarked_of.get(student, []))
            questions = [need.question for need in grade.awaits if need.kind == "mark" and need.question]
            self._unmarked_of[student] = [question.key for question in questions if not question.reopened]
            self._unmarked.update(self._unmarked_of[student])
        if len(self._students) != len(self._labels):
            self._students = sorted(self._labels)
        self._version = classroom.version

    def students(self, search: str = "", status: str = "", order: Order = "id") -> list[str]:
        """Those with each word of `search` in their id or name. By score, those who have none come last."""
        found = self._students
        for word in search.casefold().split():
            found = [student for student in found if word in self._labels[student]]
        if status:
            found = [student for student in found if self._statuses[student] == status]
        if order == "id":
            return found
        scored = sorted(
            filter(self._scores.__contains__, found), key=self._scores.__getitem__, reverse=order == "highest"
        )
        return scored + [student for student in found if student not in self._scores]

    def _remember(self, name: str, state: Hashable, make: Callable[[], T]) -> T:
        """`make()`, called again only when `state` has changed."""
        if name not in self._remembered or self._remembered[name][0] != state:
            self._remembered[name] = state, make()
        value: T = self._remembered[name][1]
        return value

    def summary(self) -> Summary:
        classroom = self._classroom
        statuses = self._remember("statuses", self._version, lambda: Counter(self._statuses.values()))
        waiting = self._uncollected()
        publication = latest(Published, classroom.shared.publications)
        is_published = publication is not None and publication.digest == hex(self._class_digest)
        finished_stage: Stage = "published" if is_published else "marked"
        due, passed = classroom.rules.due, now() - classroom.rules.grace
        return Summary(
            classroom.rules,
            classroom.max_score,
            statuses,
            {key: self._unmarked[key] for key in classroom.points if self._unmarked[key]},
            waiting,
            "uncollected" if waiting else unfinished_stage(classroom, set(statuses)) or finished_stage,
            publication.at if publication else None,
            bool(publication and publication.digest and not is_published),
            due is not None and due > passed,
            sorted(student for student, deadline in self._extensions.items() if deadline > passed),
            sum(self._scores.values()) / len(self._scores) if self._scores else None,
            list(dict.fromkeys(classroom.notes)),
        )

    def _uncollected(self) -> int:
        classroom = self._classroom
        try:
            state = inbox_of(classroom.course).stat().st_mtime_ns, sum(self._attempts.values())
        except OSError:  # The course uses no exchange.
            return 0
        return self._remember("uncollected", state, lambda: uncollected(classroom.course, classroom.name))


def standing_of(classroom: LiveClassroom) -> Standing:
    standing = classroom.keep(Standing)
    standing.follow()
    return standing
