"""A classroom that stays in memory, and works a grade out again only when something that it rests on has changed."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any, TypeVar

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.rules import Term
from autograder.course.assignment import Assignment
from autograder.course.facts import EVERYONE, Draw, Fact, Mark, Published, Regrouped, Released, RubricEdited
from autograder.course.folder import Course
from autograder.policy.grades import Grade
from autograder.policy.rules import Rules
from autograder.record import formgrader
from autograder.record.database import reading
from autograder.record.facts import changed_since, last_serial, read_facts
from autograder.record.students import count_students, read_due_dates, read_students

T = TypeVar("T", bound="Follower")


class Follower:
    """Something that is derived from all of a class, and kept up to date one changed student at a time."""

    def __init__(self, classroom: "LiveClassroom") -> None:
        self.classroom = classroom
        self.version = 0  # the classroom's, when it was last followed

    def follow(self, students: list[str]) -> None:
        """Take in these students' grades, which have been worked out again. At first, they are the whole class."""


class LiveClassroom(Classroom):
    """Get one from `Classrooms.open`, which also sees to the lock and to changes in the course's files."""

    def __init__(self, assignment: Assignment, draw: Draw = "final", read_back: set[str] | None = None) -> None:
        self.version = 0  # goes up whenever a grade is worked out again
        self._versions: dict[str, int] = {}  # by student, the most recently changed last
        self._followers: dict[type[Follower], Any] = {}
        # Who has ever given an answer with this digest or behaviour, by question.
        self._answerers: dict[tuple[str, str], set[str]] = defaultdict(set)
        with reading(assignment.course) as db:
            self._seen_serial = last_serial(db)
            self._class_size = count_students(db)
            self._due_dates = read_due_dates(db)
        term = Term(assignment.course)
        self._rules_in_use = _all_rules(term)
        self._term_in_use = term
        super().__init__(assignment, term=term, draw=draw, read_back=read_back)

    def changed_after(self, version: int) -> Iterator[str]:
        """The students whose grade was worked out since `self.version` was `version`. From 0, that is everybody."""
        for student, changed_at in reversed(self._versions.items()):
            if changed_at <= version:
                return
            yield student

    def follower(self, kind: type[T]) -> T:
        """This classroom's one follower of that kind, up to date."""
        if kind not in self._followers:
            self._followers[kind] = kind(self)
        follower: T = self._followers[kind]
        if follower.version != self.version:
            follower.follow(sorted(self.changed_after(follower.version)))
            follower.version = self.version
        return follower

    def add(self, facts: Sequence[Fact]) -> None:
        self._record(facts, self._with_partners(self._touched_by(facts)))
        self.catch_up()

    def catch_up(self) -> None:
        """Take in what the record has gained, from this process or any other."""
        with reading(self.course) as db:
            serial, class_size, due_dates = last_serial(db), count_students(db), read_due_dates(db)
            changes = changed_since(db, self._seen_serial)
            students = {entry.student for entry in formgrader.read_entries(db, self.name, None)}
            for name, student in changes:
                # Slip days tie a student's assignments together.
                if name != self.name and not self.course.settings.slip_days:
                    continue
                if student == EVERYONE:
                    students |= self._touched_by(read_facts(db, name, [EVERYONE], after=self._seen_serial))
                else:
                    students.update(self.term.rules(name).members(student))
        if (class_size, due_dates) != (self._class_size, self._due_dates):
            self.term = Term(self.course)
            students |= self._new_or_renamed()
        if students or (self.name, EVERYONE) in changes:
            # These moves have their cause in the history, so they get no note.
            self._just_changed = self._with_partners(students)
            self.refresh(students, reads_folders=False)
            self._just_changed = set()
        self._follow_rules()
        self._seen_serial, self._class_size, self._due_dates = serial, class_size, due_dates

    def look_closely(self, students: Collection[str]) -> None:
        """Read back these students' folders in `submitted/`, and their extensions in the formgrader."""
        students = self._with_partners(students)
        self.read_back_folders(students)
        self._read_back_formgrader(students)
        self.catch_up()

    def follow_roster(self) -> None:
        """Take in changes of name, of which the record keeps no note."""
        if students := self._new_or_renamed():
            self.term = Term(self.course)
            self.refresh(students, reads_folders=False)
            self._follow_rules()

    def _new_or_renamed(self) -> set[str]:
        with reading(self.course) as db:
            known = read_students(db).values()
        return {one.id for one in known if self.names.get(one.id) != one.name} - self.course.excluded

    def _follow_rules(self) -> None:
        """A new `Term` may have another deadline, or know whom a line of the extensions or groups means."""
        if self.term is not self._term_in_use:
            term, rules = self.term, _all_rules(self.term)
            if rules != self._rules_in_use:
                self.refresh(reads_folders=False)
            self._term_in_use, self._rules_in_use = term, rules

    def _touched_by(self, facts: Sequence[Fact]) -> set[str]:
        students: set[str] = set()
        for fact in facts:
            if fact.student != EVERYONE:
                students.add(fact.student)
            elif isinstance(fact, Mark):
                for answer in (fact.answer_digest, fact.behaviour, *fact.members):
                    students |= self._answerers.get((fact.question, answer), set())
            elif isinstance(fact, Regrouped):
                students |= self._answerers.get((fact.question, fact.after), set())
            elif isinstance(fact, RubricEdited):
                students |= self._marked_by_items(fact.question)
            elif isinstance(fact, (Published, Released)):
                students |= set(self.grades)
        return students

    def _marked_by_items(self, key: str) -> set[str]:
        students = set()
        for student, grade in self.grades.items():
            questions = [one for candidate in grade.candidates for one in candidate.questions if one.key == key]
            marks = [one.mark or one.reopened for one in questions]
            if any(mark and mark.items for mark in marks):
                students.add(student)
        return students

    def _work_out(self, students: Collection[str] | None) -> list[Grade]:
        grades = super()._work_out(students)
        self.version += 1
        for grade in grades:
            self._versions.pop(grade.student, None)
            self._versions[grade.student] = self.version
            for candidate in grade.candidates:
                for question in candidate.questions:
                    self._answerers[question.key, question.auto.answer_digest].add(grade.student)
                    if question.verdict and question.verdict.behaviour:
                        self._answerers[question.key, question.verdict.behaviour].add(grade.student)
        return grades


def each_classroom(course: Course, names: Iterable[str]) -> Iterator[LiveClassroom]:
    """With slip days each rests on the folders of all assignments, which are not read anew for every one."""
    read_back: set[str] = set()
    for name in names:
        yield LiveClassroom(Assignment(course, name), read_back=read_back)


def _all_rules(term: Term) -> list[object]:
    """What the rules take from the record. The rest comes from files, and a change there makes a new classroom."""
    rules: list[Rules] = [term.rules(name) for name in term.assignments]
    return [(one.due, one.extensions, one.partners) for one in rules]
