"""Views across a course's live classrooms. Each opens one at a time, and takes from it only what a page shows."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from markupsafe import Markup

from autograder.actions.classroom.classrooms import Classrooms
from autograder.actions.classroom.live_classroom import Follower, LiveClassroom
from autograder.actions.decide.todo import Entry, Todo
from autograder.actions.mark.reading import Sheets
from autograder.actions.publish.feedback import are_keys_due
from autograder.actions.review.status import ClassStatus, Summary
from autograder.course.errors import Refusal
from autograder.course.tables import write_table
from autograder.reports.report import projected_page
from autograder.reports.tally import Tally


@dataclass
class Overview:
    """`entries` are by kind. `faults` has, by assignment, why one cannot be opened; the others still can."""

    entries: dict[str, list[Entry]]
    summaries: dict[str, Summary] = field(default_factory=dict)
    counts: dict[str, int] = field(default_factory=dict)  # of all entries, by assignment
    faults: dict[str, str] = field(default_factory=dict)
    titles: dict[str, dict[str, Markup]] = field(default_factory=dict)  # of the questions, where some await marks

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
                summary = classroom.follower(ClassStatus).summary()
                if kinds and summary.unmarked:
                    overview.titles[name] = classroom.follower(Sheets).titles
                overview.summaries[name] = summary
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
        return projected_page(self._tally, are_keys_due(self.classroom))


def class_list(classrooms: Classrooms, search: str) -> list[str]:
    """Every classroom has every student of the gradebook, so the first that opens will do."""
    for name in classrooms.course.assignments():
        try:
            with classrooms.open(name) as classroom:
                return classroom.follower(ClassStatus).students(search)
        except Refusal:
            continue
    return []
