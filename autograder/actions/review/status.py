"""How far an assignment has got, and its students by status and by name, at the same cost in any class."""

from collections import Counter
from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from autograder.actions.classroom.live_classroom import Follower, LiveClassroom
from autograder.actions.receive.collect import Inbox
from autograder.course.facts import Published, latest, now
from autograder.policy.grades import Grade
from autograder.policy.rules import Rules
from autograder.record.attempts import kept_zip

Order = Literal["id", "lowest", "highest"]
Stage = Literal[
    "not released",
    "released",
    "released as a zip",
    "uncollected",
    "not graded",
    "held",
    "marking",
    "marked",
    "published",
]


@dataclass(frozen=True)
class Summary:
    """How far one assignment has got. `statuses` counts students, and `unmarked` answers, by question."""

    rules: Rules
    max_score: float
    statuses: Counter[str]
    unmarked: dict[str, int]
    uncollected: int
    stage: Stage  # the earliest step that some of the work still awaits
    published_at: datetime | None
    is_outdated: bool  # the feedback that went out no longer shows the grades
    is_open: bool  # the class's deadline has not passed
    extended: list[str]  # those with a later deadline that has not passed
    mean: float | None
    notes: list[str]
    warnings: list[str]  # those of the notes that put scores in doubt

    @property
    def name(self) -> str:
        return self.rules.assignment

    @property
    def has_routine_work(self) -> bool:
        return bool(self.uncollected or self.statuses["not graded"] or self.unmarked or self.is_outdated)


class ClassStatus(Follower):
    def __init__(self, classroom: LiveClassroom) -> None:
        super().__init__(classroom)
        self._students: list[str] = []
        self._grades: dict[str, Grade] = {}  # as they are in the sums below
        self._labels: dict[str, str] = {}  # what a search looks in
        self._scores: dict[str, float] = {}
        self._extensions: dict[str, datetime] = {}
        self._statuses: Counter[str] = Counter()
        self._unmarked: Counter[str] = Counter()
        self._digest = 0

    def follow(self, students: list[str]) -> None:
        classroom = self.classroom
        for student in students:
            if student in self._grades:
                self._count(self._grades[student], -1)
            grade = self._grades[student] = classroom.grades[student]
            self._count(grade, 1)
            self._labels[student] = f"{student} {classroom.names[student]}".casefold()
            self._extensions.pop(student, None)
            if grade.deadline and grade.deadline != classroom.rules.due:
                self._extensions[student] = grade.deadline
            self._scores.pop(student, None)
            if grade.score_so_far is not None:
                self._scores[student] = grade.score_so_far
        if len(self._students) != len(self._grades):
            self._students = sorted(self._grades)

    def _count(self, grade: Grade, step: int) -> None:
        self._statuses[grade.status] += step
        self._digest += step * grade.digest
        for need in grade.awaits:
            if need.kind == "mark" and need.question and not need.question.reopened:
                self._unmarked[need.question.key] += step

    def students(self, search: str = "", status: str = "", order: Order = "id") -> list[str]:
        """Those with each word of `search` in their id or name. By score, those who have none come last."""
        found = self._students
        for word in search.casefold().split():
            found = [student for student in found if word in self._labels[student]]
        if status:
            found = [student for student in found if self._grades[student].status == status]
        if order == "id":
            return found
        scored = [student for student in found if student in self._scores]
        scored.sort(key=self._scores.__getitem__, reverse=order == "highest")
        return scored + [student for student in found if student not in self._scores]

    def summary(self) -> Summary:
        classroom = self.classroom
        statuses, waiting = +self._statuses, classroom.follower(Inbox).uncollected()
        publication = latest(Published, classroom.shared.publications)
        is_published = publication is not None and publication.digest == hex(self._digest)
        due, passed = classroom.rules.due, now() - classroom.rules.grace
        return Summary(
            rules=classroom.rules,
            max_score=classroom.max_score,
            statuses=statuses,
            unmarked={key: self._unmarked[key] for key in classroom.points if self._unmarked[key]},
            uncollected=waiting,
            stage="uncollected" if waiting else self._stage(set(statuses), is_published),
            published_at=publication.at if publication else None,
            is_outdated=bool(publication and publication.digest and not is_published),
            is_open=due is not None and due > passed,
            extended=sorted(student for student, deadline in self._extensions.items() if deadline > passed),
            mean=sum(self._scores.values()) / len(self._scores) if self._scores else None,
            notes=list(dict.fromkeys(classroom.notes)),
            warnings=classroom.warnings,
        )

    def _stage(self, statuses: set[str], is_published: bool) -> Stage:
        course, name = self.classroom.course, self.classroom.name
        if statuses <= {"missing", "excused"}:
            if (course.exchange / course.id / "outbound" / name).exists():
                return "released"
            has_zip = kept_zip(course, name).exists() or (course.root / f"{name}.zip").exists()
            return "released as a zip" if has_zip else "not released"
        if "not graded" in statuses:
            return "not graded"
        if "held" in statuses:
            return "held"
        if statuses & {"unmarked", "flagged"}:
            return "marking"
        return "published" if is_published else "marked"
