"""Final scores for the LMS's gradebook.

Nothing is queued. The outbox has what was last sent, and what is due is its difference from the grades as they are,
so a crash loses no score and a retry never sends an outdated one.
"""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.classrooms import Classrooms
from autograder.actions.sign_in.lti import Tool, lms_course_of
from autograder.course.errors import Refusal
from autograder.course.facts import now
from autograder.course.folder import Course
from autograder.course.lti import Column, Score, Sending
from autograder.course.results import Record
from autograder.course.wording import listed
from autograder.platforms.calls import Unavailable
from autograder.policy.disclosure import draw_shown, has_fixed_answers, is_told
from autograder.record import lti as record
from autograder.record import site
from autograder.record.accounts import read_accounts
from autograder.record.database import reading, writing

# Moodle refuses a second score for one cell within the same second, so this is the least pause too.
FIRST_PAUSE = timedelta(seconds=2)
LONGEST_PAUSE = timedelta(minutes=30)
# After this, the grades are looked at again.
LONGEST_ROUND = timedelta(seconds=20)
REPORTS = "passback"
MOST_NAMES = 20
MOST_ERRORS = 10


@dataclass(frozen=True)
class Cell:
    """One account's place in a column. `score` is what belongs there, where that is final and published."""

    column: Column
    key: str
    student: str
    score: Score | None
    last: Sending | None

    @property
    def is_delivered(self) -> bool:
        return bool(self.last and self.last.is_delivered and self.last.score == self.score)

    @property
    def tries(self) -> int:
        """How often this score has failed to arrive."""
        if self.last and self.last.score == self.score and not self.last.is_delivered:
            return self.last.tries
        return 0

    @property
    def is_due(self) -> bool:
        if self.score is None or self.is_delivered:
            return False
        pause = min(FIRST_PAUSE * 2 ** min(max(self.tries - 1, 0), 20), LONGEST_PAUSE)
        return self.last is None or self.last.at + pause < now()


class ColumnReport(Record, frozen=True):
    """A column as the last round left it, so that a page on it costs the same in any class. Students are `listed`."""

    delivered: int = 0
    pending: int = 0
    unscored: int = 0
    failing: dict[str, str] = msgspec.field(default_factory=dict)  # the students, by error
    outdated: str = ""  # for whom the LMS may still show a score that is no longer final
    without_account: str = ""  # who has a score, and no account in the LMS's course to send it to
    error: str = ""


def published_score(classroom: Classroom, student: str) -> Score | None:
    """Students see the LMS's gradebook, so a score goes there only when the site would show it to them too."""
    grade = classroom.grades[student]
    if grade.score is None or not classroom.max_score:
        return None
    facts = classroom.facts_about(student)
    if draw_shown(student, facts) != "final":
        return None
    if has_fixed_answers(grade) and not is_told(student, facts):
        return None
    handed_in = grade.attempt.arrival.time if grade.attempt else None
    rules = classroom.rules
    # The score has our penalty and our extensions in it, so the LMS must not take the work for late.
    if handed_in and rules.due and not rules.lms_applies_penalty:
        handed_in = min(handed_in, rules.due.replace(second=0))
    return Score(grade.score, classroom.max_score, handed_in)


def send_scores(classrooms: Classrooms, tool: Tool, is_stopping: Callable[[], bool] = lambda: False) -> None:
    """One round. It ends early when the LMS is down, and starts with the scores that have failed least."""
    end = now() + LONGEST_ROUND
    due = [cell for cell in _survey(classrooms, tool) if cell.is_due]
    for cell in sorted(due, key=lambda cell: cell.tries):
        if not _send(classrooms.last_course, tool, cell) or is_stopping() or now() > end:
            break
    if due:
        _survey(classrooms, tool)


def _survey(classrooms: Classrooms, tool: Tool) -> list[Cell]:
    """Return the cells of all columns, and leave a report on each column."""
    course = classrooms.course
    with reading(course) as db:
        columns = record.read_columns(db, lms_course_of(course))
        accounts = read_accounts(db, source=tool.platform.issuer)
        reported = _read_reports(db)
    students = {account.key: account.person for account in accounts if account.role == "student" and account.person}
    all_cells, reports = [], {}
    for column in columns:
        try:
            with classrooms.open(column.assignment) as classroom:
                scores = {student: published_score(classroom, student) for student in classroom.grades}
        except Refusal as refusal:
            reports[column.url] = ColumnReport(error=str(refusal))
            continue
        with reading(course) as db:
            sent = record.read_outbox(db, column.url)
        cells = [Cell(column, key, student, scores.get(student), sent.get(key)) for key, student in students.items()]
        reports[column.url] = _report_on(cells, scored={student for student, score in scores.items() if score})
        all_cells += cells
    if reports != reported:
        with writing(course) as db:
            site.write_value(db, REPORTS, reports)
    return all_cells


def _report_on(cells: list[Cell], scored: set[str]) -> ColumnReport:
    pending = [cell for cell in cells if cell.score and not cell.is_delivered]
    failing = defaultdict(list)
    for cell in pending:
        if cell.tries and cell.last and cell.last.error:
            failing[cell.last.error].append(cell.student)
    return ColumnReport(
        delivered=sum(cell.is_delivered for cell in cells),
        pending=len(pending),
        unscored=sum(cell.score is None for cell in cells),
        failing={error: listed(failing[error], MOST_NAMES) for error in sorted(failing)[:MOST_ERRORS]},
        outdated=listed([cell.student for cell in cells if cell.last and not cell.score], MOST_NAMES),
        without_account=listed(sorted(scored - {cell.student for cell in cells}), MOST_NAMES),
    )


def _read_reports(db: Connection) -> dict[str, ColumnReport]:
    return site.read_value(db, REPORTS, dict[str, ColumnReport]) or {}


def column_reports(course: Course) -> list[tuple[Column, ColumnReport | None]]:
    """A column that has only just become known has no report."""
    with reading(course) as db:
        columns, reports = record.read_columns(db, lms_course_of(course)), _read_reports(db)
    return [(column, reports.get(column.url)) for column in sorted(columns, key=lambda column: column.assignment)]


def _send(course: Course, tool: Tool, cell: Cell) -> bool:
    """Return whether the LMS is fit to take more."""
    assert cell.score
    known_time = cell.last.known_time if cell.last else None
    is_new_work = cell.score.handed_in not in (None, known_time)
    sending = Sending(cell.score, now(), cell.tries + 1, known_time=known_time)
    # Written first: if no answer comes, the LMS may have either score, and the right one must be sent again.
    _save(course, cell, sending)
    try:
        tool.connector.send_score(cell.column, cell.key, cell.score, sending.at, is_new_work)
    except Refusal as refusal:
        _save(course, cell, replace(sending, error=str(refusal)))
        return not isinstance(refusal, Unavailable)
    _save(course, cell, replace(sending, is_delivered=True, known_time=cell.score.handed_in))
    return True


def _save(course: Course, cell: Cell, sending: Sending) -> None:
    with writing(course) as db:
        record.save_sending(db, cell.column.url, cell.key, sending)


def retry_now(course: Course) -> None:
    with writing(course) as db:
        for column in record.read_columns(db, lms_course_of(course)):
            for key, sending in record.read_outbox(db, column.url, is_delivered=False).items():
                record.save_sending(db, column.url, key, replace(sending, tries=1))


def count_failing(course: Course) -> int:
    """The scores that have failed to arrive, and are still being tried."""
    with reading(course) as db:
        columns = record.read_columns(db, lms_course_of(course))
        outboxes = [record.read_outbox(db, column.url, is_delivered=False) for column in columns]
    failed = [sending for outbox in outboxes for sending in outbox.values() if sending.error]
    return sum(sending.at > now() - 2 * LONGEST_PAUSE for sending in failed)


def forget_column(course: Course, url: str) -> None:
    """For one that is gone from the LMS. If it is still there, it is found again and gets all its scores anew."""
    with writing(course) as db:
        record.delete_column(db, url)
