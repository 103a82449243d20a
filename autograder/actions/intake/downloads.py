"""Collect from an LMS's bulk download."""

from datetime import UTC
from pathlib import Path

from autograder.actions.intake.attempts import TIMESTAMP, Origin
from autograder.actions.intake.summary import Intake
from autograder.course.errors import Refusal
from autograder.course.files import replace_file
from autograder.course.folder import Course
from autograder.platforms.lms import Person, read_download, read_roster
from autograder.record.connection import writing
from autograder.record.deadlines import Arrival
from autograder.record.structure import add_students


def collect_download(course: Course, assignment: str, path: Path, roster_file: Path | None) -> Intake:
    roster = read_roster(roster_file) if roster_file else None
    download = read_download(path, roster, course.zone)
    intake = Intake(course, assignment, notes=[f"Read {path.name} as a {download.lms} download.", *download.notes])
    enrol(course, [*(roster.people if roster else []), *download.people])
    lms_ids = {person.id: person.lms_id for person in download.people}
    for upload in download.uploads:
        origin = Origin(upload.origin, download.lms, lms_ids.get(upload.student, ""), upload.serial)
        try:
            files, doubt = upload.files(), ""
        except Refusal as refusal:
            files, doubt = {}, str(refusal).rstrip(".")
        if upload.time and not doubt:
            files[TIMESTAMP] = f"{upload.time.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f} UTC".encode()
        attempts = intake.of(upload.student)
        intake.add(upload.student, attempts.keep(files, Arrival(upload.time, upload.late), origin, doubt))
    for stray in download.unmatched:
        kept = course.root / "unmatched" / assignment / stray.name
        replace_file(kept, stray.read())
        intake.notes.append(f"Not collected, but kept as {course.shown(kept)}: {stray.reason}")
    intake.place()
    return intake


def enrol(course: Course, people: list[Person]) -> None:
    details = {
        one.id: {
            "first_name": one.first_name,
            "last_name": one.last_name,
            "email": one.email,
            "lms_user_id": one.lms_id,
        }
        for one in people
    }
    with writing(course) as db:
        add_students(db, details)
