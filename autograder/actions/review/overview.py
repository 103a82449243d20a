"""Views across a course's live classrooms. Each opens one at a time, and takes from it only what a page shows."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from autograder.actions.classroom.classrooms import Classrooms
from autograder.actions.classroom.live_classroom import Follower, LiveClassroom
from autograder.actions.decide.todo import Entry, Todo
from autograder.actions.export import term
from autograder.actions.export.export import zero_if_overdue
from autograder.actions.review.status import ClassStatus, Summary
from autograder.course.errors import Refusal
from autograder.course.tables import write_table
from autograder.policy.deadlines import SlipDays
from autograder.policy.grades import ClassGrades, Grade
from autograder.reports.report import projected_page
from autograder.reports.tally import Tally


@dataclass
class Overview:
    """`entries` are by kind. `faults` has, by assignment, why one cannot be opened; the others still can."""

    entries: dict[str, list[Entry]]
    summaries: dict[str, Summary] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)  # of all entries, by assignment
    faults: dict[str, str] = field(default_factory=dict)

    def stamp(self, kind: str) -> str:
        """Changes with the entries of a kind, so that "all of them" never takes in one that nobody has seen."""
        return str(hash(tuple(entry.key for entry in self.entries[kind])))


def overview_of(
    classrooms: Classrooms, kinds: Sequence[str] = (), only: str | None = None, search: str = ""
) -> Overview:
    overview = Overview({kind: [] for kind in kinds})
    course = classrooms.course
    for name in [course.assignment(only)] if only else course.assignments():
        try:
            with classrooms.open(name) as classroom:
                overview.summaries[name] = classroom.follower(ClassStatus).summary()
                todo = classroom.follower(Todo)
                overview.counts[name] = len(todo.by_key)
                for kind in kinds:
                    overview.entries[kind] += todo.entries(kind, search)
        except Refusal as refusal:
            overview.faults[name] = str(refusal)
    return overview


def times_to_fill_in(classroom: LiveClassroom) -> bytes:
    students = dict.fromkeys(entry.attempt.student for entry in classroom.follower(Todo).entries("time"))
    rows = [[student, classroom.names.get(student, ""), ""] for student in students]
    return write_table([["student", "name", "submitted"], *rows], ",")


class ClassReport(Follower):
    def __init__(self, classroom: LiveClassroom) -> None:
        super().__init__(classroom)
        self._tally = Tally(classroom.rules, classroom.points, classroom.names)

    def follow(self, students: list[str]) -> None:
        for student in students:
            self._tally.put(student, self.classroom.grades[student])

    def page(self) -> str:
        return projected_page(self._tally)


def class_list(classrooms: Classrooms, search: str) -> list[str]:
    """Every classroom has every student of the gradebook, so the first that opens will do."""
    for name in classrooms.course.assignments():
        try:
            with classrooms.open(name) as classroom:
                return classroom.follower(ClassStatus).students(search)
        except Refusal:
            continue
    return []


@dataclass
class TermTable:
    """`sheets` has every assignment, and only those that are `counted` are in the totals."""

    sheets: list[ClassGrades] = field(default_factory=list)
    counted: list[ClassGrades] = field(default_factory=list)
    rows: list[term.TermRow] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # each of them leaves the totals empty
    uncollected: list[str] = field(default_factory=list)  # the assignments whose missing work may be in the exchange


def term_table(classrooms: Classrooms, students: Sequence[str], missing_as_zero: bool = False) -> TermTable:
    course, table = classrooms.course, TermTable()
    names: dict[str, str] = {}
    slip_days: dict[str, SlipDays] = {}
    for name in course.assignments():
        try:
            with classrooms.open(name) as classroom:
                if missing_as_zero and classroom.follower(ClassStatus).summary().uncollected:
                    table.uncollected.append(name)
                sheet = _sheet_of(classroom, students, missing_as_zero and name not in table.uncollected)
                if term.has_begun(classroom):
                    table.counted.append(sheet)
                known = [student for student in students if student in classroom.grades]
                names |= {student: classroom.names[student] for student in known}
                accounts = classroom.slip_accounts
                slip_days |= {student: accounts[student].left for student in known if student in accounts}
            table.sheets.append(sheet)
        except Refusal as refusal:
            table.faults.append(str(refusal))
    weights = {}
    try:
        weights = term.weights_of(course, {sheet.assignment: sheet.max_score for sheet in table.counted})
    except Refusal as refusal:
        table.faults.append(str(refusal))
    for position, student in enumerate(students):
        grades = {sheet.assignment: sheet.grades[position] for sheet in table.sheets}
        total = None
        if table.counted and not table.faults:
            total = term.total_of(grades, table.counted, weights, course.settings.drop_lowest)
        table.rows.append(
            term.TermRow(student, names.get(student, ""), grades, total, slip_days.get(student, SlipDays()))
        )
    return table


def _sheet_of(classroom: LiveClassroom, students: Sequence[str], missing_as_zero: bool) -> ClassGrades:
    grades = [classroom.grades.get(student) or Grade(student, "missing") for student in students]
    if missing_as_zero:
        grades = [zero_if_overdue(grade, classroom) for grade in grades]
    return ClassGrades(classroom.rules, classroom.points, grades)
