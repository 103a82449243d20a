"""All that awaits a person, as entries of the to-do list.

Each kind of entry has its remedies in `remedies.REMEDIES`, and a section in `web/todo.py`.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.live_classroom import Follower, LiveClassroom
from autograder.actions.decide.regrades import regrades_in
from autograder.actions.publish.student_view import grade_of_attempt
from autograder.course.facts import Attempt, RegradeRequested, of_kind
from autograder.course.files import digest
from autograder.policy.grades import Grade, Need
from autograder.policy.marks import Question
from autograder.record.attempts import has_files
from autograder.reports.sentences import cause_of


@dataclass(frozen=True)
class Entry:
    """One thing to settle, for a student and their partners.

    `key` stands for all that a person sees of it, so that a remedy from an outdated page finds no entry.
    """

    kind: str
    key: str
    grade: Grade
    attempt: Attempt
    cause: str
    names: dict[str, str]  # the student's and their partners', by id
    question: Question | None = None
    need: Need | None = None
    is_set_aside: bool = False  # the student has a grade from another attempt meanwhile
    request: RegradeRequested | None = None

    @property
    def student(self) -> str:
        return self.grade.student

    @property
    def assignment(self) -> str:
        return self.attempt.assignment


def entries_from_needs(classroom: Classroom, student: str) -> Iterator[Entry]:
    grade = classroom.grades[student]
    names = classroom.names_in_group(student)
    for needs, is_set_aside in [(grade.awaits, False), (grade.set_aside, True)]:
        for need in _flag_by_flag(needs):
            if kind := _kind_of(need):
                cause, question = cause_of(need), need.question
                versions = [version.key for version in need.hold.versions] if need.hold else []
                answer = question and (question.key, question.auto.answer_digest, question.auto.score)
                key = digest({}, kind, need.attempt.id, cause, versions, answer)[:20]
                yield Entry(kind, key, grade, need.attempt, cause, names, question, need, is_set_aside)


def _flag_by_flag(needs: Iterable[Need]) -> Iterator[Need]:
    """Settling all the flags with one cause must leave an answer's other flags open."""
    for need in needs:
        if need.kind == "flag" and need.question:
            for flag in need.question.flags:
                yield replace(need, question=replace(need.question, flags=(flag,)))
        else:
            yield need


def _kind_of(need: Need) -> str | None:
    """None for what is routine: grading, and an answer's first mark."""
    match need.kind:
        case "hold" if need.hold and need.hold.versions:
            return "versions"
        case "hold" if need.hold and need.hold.kind in ("machine", "test"):
            return "fault"
        case "hold":
            return "files"
        case "trust" if not has_files(need.attempt):
            return "files"
        case "mark" if need.question and need.question.reopened:
            return "reopened"
        case "time" | "trust" | "flag":
            return need.kind
    return None


def entries_from_regrades(classroom: Classroom, student: str) -> Iterator[Entry]:
    counting, facts = classroom.grades[student], classroom.facts[student]
    names = classroom.names_in_group(student)
    for regrade in regrades_in(facts):
        request, attempts = regrade.request, of_kind(Attempt, facts)
        if request.student == student and attempts and not regrade.answer:
            grade = grade_of_attempt(classroom, student, request.attempt, "final") if request.attempt else counting
            attempt = grade.attempt or next((one for one in attempts if one.id == request.attempt), attempts[-1])
            question = next((one for one in grade.questions if one.key == request.question), None)
            key = digest({}, request.id, question and (question.auto.answer_digest, question.score))[:20]
            cause = f"asks for a regrade of {request.question}: {request.why}"
            is_set_aside = attempt != counting.attempt
            yield Entry("regrade", key, grade, attempt, cause, names, question, None, is_set_aside, request)


class Todo(Follower):
    """One assignment's entries."""

    def __init__(self, classroom: LiveClassroom) -> None:
        super().__init__(classroom)
        self.by_key: dict[str, Entry] = {}
        self._by_group: dict[str, list[Entry]] = {}  # under the first of a group's members
        self._labels: dict[str, str] = {}  # what a search looks in, by key
        self._by_kind: dict[str, list[Entry]] = {}

    def follow(self, students: list[str]) -> None:
        classroom = self.classroom
        groups = {tuple(classroom.rules.members(student)) for student in students}
        has_changed = False
        for members in groups:
            has_changed |= self._renew([member for member in members if member in classroom.grades])
        if has_changed:
            by_kind = defaultdict(list)
            for first in sorted(self._by_group):
                for entry in self._by_group[first]:
                    by_kind[entry.kind].append(entry)
            self._by_kind = dict(by_kind)

    def _renew(self, members: list[str]) -> bool:
        """Return whether the group has entries, or had any."""
        classroom = self.classroom
        old = self._by_group.pop(members[0], [])
        for entry in old:
            del self.by_key[entry.key], self._labels[entry.key]
        new: dict[str, Entry] = {}
        for member in members:
            for entry in [*entries_from_needs(classroom, member), *entries_from_regrades(classroom, member)]:
                new.setdefault(entry.key, entry)
        if new:
            who = " ".join(f"{member} {classroom.names[member]}" for member in members)
            self._labels |= {key: f"{who} {entry.cause}".casefold() for key, entry in new.items()}
            self.by_key |= new
            self._by_group[members[0]] = list(new.values())
        return bool(old or new)

    def entries(self, kind: str, search: str = "") -> list[Entry]:
        """By student. Each word of `search` must be in an entry's ids, names or cause."""
        found = self._by_kind.get(kind, [])
        for word in search.casefold().split():
            found = [entry for entry in found if word in self._labels[entry.key]]
        return found

    def find(self, kind: str, keys: Iterable[str]) -> list[Entry]:
        """Those that are still on the list."""
        return [entry for entry in map(self.by_key.get, keys) if entry and entry.kind == kind]

    def entries_of(self, student: str) -> list[Entry]:
        members = self.classroom.rules.members(student)
        return [entry for member in members for entry in self._by_group.get(member, [])]
