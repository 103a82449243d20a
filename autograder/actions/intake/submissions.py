"""The work that counts for each student, and whether the gradebook is up to date on it."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from autograder.actions.intake.attempts import Attempt, Attempts, Contender, stamped_time
from autograder.course.assignment import Assignment
from autograder.course.errors import Held
from autograder.course.files import Files, digest, read_untrusted
from autograder.record.connection import reading
from autograder.record.deadlines import Arrival, Deadlines
from autograder.record.entries import read_book

ON_TIME_COUNTS = "The attempt that was on time counts, and not the one handed in after the deadline."
ALL_LATE = "Of the attempts, all late, the one counts that stood to earn most after its penalty."
LATE_COUNTS = "A late attempt counts, since it stood to earn more after its penalty than the one that was on time."


@dataclass(frozen=True)
class Submission:
    """`hold` says why it cannot be graded. `contenders` are the attempts among which a choice is due."""

    student: str
    folder: Path
    fingerprint: str
    arrival: Arrival
    hold: str
    contenders: list[Attempt]
    choice: str  # a sentence on which of several attempts counts
    contest: str
    notes: list[str]
    beaten: list[tuple[Contender, Arrival]]


def students_of(assignment: Assignment) -> list[str]:
    return sorted({s for step in ("submitted", "attempts") for s in assignment.course.students(step, assignment.name)})


class Survey:
    """The gradebook, the deadlines and the work of these students, or of all, at one moment."""

    def __init__(self, assignment: Assignment, only: Collection[str] = ()) -> None:
        course, name = assignment.course, assignment.name
        self.assignment, self.only = assignment, set(only)
        with reading(course) as db:
            self.book = read_book(db, name)
        self.deadlines = Deadlines(course, name, self.book)
        self.students = students_of(assignment)
        self.submissions = {
            student: look_at(assignment, self.deadlines, Attempts(course, name, student))
            for student in self.students
            if student in self.only or not only
        }

    def is_current(self, student: str) -> bool:
        submission, entry = self.submissions[student], self.book.entries.get(student)
        if not entry or not (result := entry.result) or submission.contenders:
            return False
        if submission.hold:
            return result.held == submission.hold
        graded = self.assignment.course.folder("autograded", self.assignment.name, student)
        has_files = all((graded / f"{notebook.name}.ipynb").exists() for notebook in result.notebooks)
        return entry.fingerprint == submission.fingerprint and entry.agrees_with(result) and has_files


def look_at(
    assignment: Assignment, deadlines: Deadlines, attempts: Attempts, instead: Attempt | None = None
) -> Submission:
    """The work in `submitted/`, or an attempt as if it were there."""
    student, folder = attempts.student, attempts.folder / instead.name if instead else attempts.submitted
    contenders = attempts.contenders(deadlines)
    facts = [(one.name, deadlines.lateness(student, one.arrival)) for one in contenders]
    contest = digest({}, assignment.fingerprint, facts, deadlines.policy)
    choice = ""
    if len(contenders) > 1:
        choice = ALL_LATE if facts[0][1][1] else ON_TIME_COUNTS if attempts.placed is contenders[0] else LATE_COUNTS
    arrivals = {one.name: one.arrival for one in contenders}
    beaten = [(one, arrivals[one.name]) for one in attempts.index.beaten if choice and one.name in arrivals]
    is_decided = contenders == [attempts.placed] or contest == attempts.index.chosen_for
    if instead or not contenders or (is_decided and folder.exists()):
        contenders = []
    doubts = [one.doubt for one in attempts.index.attempts if one.doubt]
    trust = f"if it is sound, run `autograder collect {assignment.name} --trust {student}`"
    notes = [f"an attempt does not count, since {doubt}; {trust}" for doubt in doubts]
    arrival, hold, fingerprint = Arrival(), "", ""
    try:
        if not folder.exists():
            raise Held(
                "unreadable", notes.pop() if notes else "no attempt has been placed in its folder; collect again"
            )
        files = read_work(assignment, folder)
        fingerprint = digest(files, assignment.fingerprint)
        arrival = attempts.arrival(stamped_time(assignment.course, files), instead)
        deadlines.penalty(student, arrival, 1)
    except Held as cause:
        hold = str(cause)
    for lost in (one for one, _ in beaten if one.held):
        notes.append(
            f"{assignment.course.shown(attempts.folder / lost.name)} came late, and was not graded: {lost.held}"
        )
    fingerprint = "" if hold else fingerprint
    return Submission(student, folder, fingerprint, arrival, hold, contenders, choice, contest, notes, beaten)


def read_work(assignment: Assignment, folder: Path) -> Files:
    """A student's files, without their copies of those that come from the instructor."""
    course = assignment.course

    def is_own(name: str, status: object) -> bool:
        return name not in assignment.files or name in assignment.editable

    return read_untrusted(folder, course.ignored, int(course.settings.submission_mb * 1e6), is_own)
