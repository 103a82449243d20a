"""Scores as a CSV file, or as an upload for an LMS."""

from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.partners import note_on_unknown_partners
from autograder.actions.receive.collect import known_attempts, uncollected
from autograder.actions.receive.receive import receive
from autograder.actions.sign_in.accounts import other_ids
from autograder.course.errors import Refusal
from autograder.course.facts import WORKSHEET, Attempt, Corrected, Extended, now, of_kind
from autograder.course.files import digest, replace_file
from autograder.course.folder import Course
from autograder.course.tables import write_table
from autograder.course.wording import listed
from autograder.policy.attempts import NOT_DOWNLOADED, lms_origin
from autograder.policy.grades import ClassGrades, Grade
from autograder.policy.term import last_deadline
from autograder.reports.tables import score_rows

if TYPE_CHECKING:
    from autograder.platforms.lms.filling import Filled


@dataclass(frozen=True)
class Export:
    """A file with `count` scores. `unplaced` are the students whose score it could not take."""

    data: bytes
    count: int
    notes: list[str] = field(default_factory=list)
    heading: str = ""
    unplaced: list[str] = field(default_factory=list)


def class_grades(classroom: Classroom, missing_as_zero: bool = False) -> ClassGrades:
    """With `missing_as_zero`, absent work scores 0 once its last deadline has passed."""
    sheet = classroom.class_grades()
    if not missing_as_zero:
        return sheet
    if reason := why_not_zero(classroom, uncollected(classroom.course, classroom.name)):
        raise Refusal(reason)
    return replace(sheet, grades=[zero_if_overdue(grade, classroom) for grade in sheet.grades])


def why_not_zero(classroom: Classroom, in_exchange: int) -> str:
    """Empty unless work that seems to be missing may have been handed in."""
    if in_exchange:
        return f"The exchange has work on {classroom.name} that is not collected, and would get 0. Collect it first."
    unmatched = classroom.course.root / "unmatched" / classroom.name
    if any(file.suffix.lower() in (".ipynb", ".zip") for file in unmatched.rglob("*")):
        return (
            f"{classroom.course.shown(unmatched)} has work that matched no student, whose author would get 0. "
            "See that each file is collected or nobody's, and then move that folder away."
        )
    if _has_never_run(classroom):
        return (
            f"No work on {classroom.name} has been collected, so the whole class would get 0. Collect it first. "
            "If it was called off, take its deadline away, or give it a weight of 0."
        )
    return "".join(note_on_unknown_partners(classroom))


def _has_never_run(classroom: Classroom) -> bool:
    """It is overdue and has no work, and that is not because it stood in the exchange and nobody answered."""
    course, due = classroom.course, classroom.rules.due
    if not due or due > now() or course.settings.weights.get(classroom.name) == 0:
        return False
    if any(grade.shown or grade.awaits for grade in classroom.grades.values()):
        return False
    return not (course.exchange / course.id / "outbound" / classroom.name).exists()


def zero_if_overdue(grade: Grade, classroom: Classroom) -> Grade:
    end = last_deadline(grade, classroom.rules)
    return replace(grade, is_forfeited=grade.status == "missing" and end is not None and end < now())


def export_table(sheet: ClassGrades, separator: str = ",") -> Export:
    count = sum(grade.score is not None for grade in sheet.grades)
    return Export(write_table(score_rows(sheet), separator), count)


def export_upload(classroom: Classroom, sheet: ClassGrades, into: Path, column: str | None = None) -> Export:
    from autograder.platforms.lms import Person, Roster, fill_gradebook, moodle, penalty_note

    def is_outdated(student: str, roster: Roster, person: Person) -> bool:
        if any(need.attempt.doubt == NOT_DOWNLOADED for need in grades[student].set_aside):
            return True
        shown = moodle.listed_in(roster, person, classroom.rules.zone)
        return _has_newer_work(classroom, student, shown.time) or _is_extended(grades[student], shown.due)

    grades = {grade.student: grade for grade in sheet.grades}
    forfeited = {grade.student for grade in sheet.grades if grade.is_forfeited}
    absent = {one.student for one in sheet.grades if one.status in ("missing", "excused") and one.score is None}
    scores = {grade.student: grade.score for grade in sheet.grades if grade.student not in absent}
    origins = {student: lms_origin(student, classroom.facts[student]) for student in classroom.grades}
    lms_ids = {student: origin.lms_id for student, origin in origins.items() if origin and origin.lms_id}
    second_ids = other_ids(classroom.course)
    filled = fill_gradebook(
        into, classroom.name, sheet.max_score, scores, absent, column, lms_ids, second_ids, forfeited, is_outdated
    )
    notes = [*filled.notes, penalty_note(filled.lms, classroom.rules.lms_applies_penalty)]
    if filled.roster.sheet.is_worksheet and lms_ids:
        notes += _keep_news(classroom, grades, filled)
    return Export(filled.data, filled.count, notes, filled.heading, filled.unplaced)


def _keep_news(classroom: Classroom, grades: dict[str, Grade], filled: "Filled") -> list[str]:
    """Record the uploads and extensions that only this worksheet shows, or the term's total would go without them."""
    from autograder.actions.receive.worksheet import absent_upload
    from autograder.platforms.lms import moodle

    rules = classroom.rules
    usual_due = moodle.usual_due(filled.roster, rules.zone)
    uploads, extensions = [], []
    for student, person in filled.people.items():
        if student not in grades:
            continue
        shown = moodle.listed_in(filled.roster, person, rules.zone)
        if shown.time and _has_newer_work(classroom, student, shown.time):
            uploads.append(absent_upload(student, person, shown.time))
        deadline = grades[student].deadline
        if deadline and shown.due and shown.due > deadline and shown.due != usual_due:
            extensions.append(Extended(assignment=classroom.name, student=student, by=WORKSHEET, until=shown.due))
    notes = []
    if uploads:
        receive(classroom.course, classroom.name, uploads, known_attempts(classroom.assignment))
        senders = listed([upload.student for upload in uploads], most=50)
        notes.append(
            f"The worksheet lists an upload that is not collected, and now waits on the to-do list: {senders}."
        )
    if extensions:
        classroom.add(extensions)
        extended = listed([extension.student for extension in extensions], most=50)
        notes.append(f"The worksheet gives a later deadline, which counts from now on: {extended}.")
    return notes


def _has_newer_work(classroom: Classroom, student: str, last_upload: datetime | None) -> bool:
    """Whether the LMS got an upload after all that we have. Beside work that came another way, that says nothing."""
    attempts = of_kind(Attempt, classroom.facts[student])
    if not last_upload or (attempts and not any(attempt.origin.lms for attempt in attempts)):
        return False
    arrivals = [fact.arrival for fact in classroom.facts[student] if isinstance(fact, (Attempt, Corrected))]
    return all((arrival.time or arrival.collected) < last_upload for arrival in arrivals)


def _is_extended(grade: Grade, due: datetime | None) -> bool:
    """Whether the LMS gives a later deadline than ours, and that could change the score."""
    if not (due and grade.deadline and due > grade.deadline):
        return False
    return due > now() if grade.is_forfeited else any(grade.penalties.values())


def separator_for(output: Path) -> str:
    if output.suffix.lower() in (".xlsx", ".ods"):
        raise Refusal(f"{output} would not be a workbook. Name it {output.stem}.csv, which any spreadsheet opens.")
    return "\t" if output.suffix.lower() == ".tsv" else ","


def write_export(course: Course, output: Path, export: Export) -> None:
    """Only an earlier export is overwritten, so that a slip costs no gradebook, notebook or download."""
    old = output.read_bytes() if output.is_file() else b""
    is_same_table = not export.heading and old.partition(b"\n")[0] == export.data.partition(b"\n")[0]
    if old.strip() and not is_same_table and not _receipt(course, old).exists():
        advice = "" if export.heading else " To fill in an LMS's file, give it with --into."
        raise Refusal(f"{output} exists, and is not an earlier export. Give another --output.{advice}")
    try:
        replace_file(output, export.data)
    except OSError as error:
        raise Refusal(f"{output} cannot be written: {error.strerror}. Close it, or give another --output.") from None
    replace_file(_receipt(course, export.data), b"")


def _receipt(course: Course, data: bytes) -> Path:
    return course.root / ".autograder" / "exports" / digest({"": data})
