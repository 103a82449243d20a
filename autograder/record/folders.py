"""`submitted/` and `autograded/` are views of one attempt. What staff change in the first is read back as a new one."""

import hashlib
import mimetypes
import os
import re
import shutil
from collections.abc import Collection, Sequence
from pathlib import Path

import msgspec
from sqlalchemy import Connection, select

from autograder.course.assignment import Assignment
from autograder.course.errors import Held
from autograder.course.facts import SUBMITTED_FOLDER, Arrival, Attempt, Origin, Run, now
from autograder.course.files import Files, digest, overlay, replace_folder
from autograder.course.results import Hold
from autograder.record import tables
from autograder.record.attempts import (
    TIMESTAMP,
    attempt_name,
    folder_of,
    read_all,
    read_documents,
    read_work,
    stamp_of,
    stamped,
    work_digest,
)
from autograder.record.database import as_json, insert


class Shown(msgspec.Struct, frozen=True, omit_defaults=True):
    """An attempt as `submitted/` has it. `files` has a digest for each name."""

    attempt: str
    time: float | None
    files: dict[str, str]
    hold: Hold | None = None  # why the folder cannot be read


class View(msgspec.Struct, frozen=True, omit_defaults=True):
    """`incoming` is noted before a swap, so that after a kill neither folder passes for an edit."""

    submitted: Shown | None = None
    incoming: Shown | None = None
    autograded: str = ""  # the id of a run
    score: float | None = None  # the last one that was shown, by which `grade` tells who moved
    is_final: bool = False
    migrated: bool = False  # whether that score is the one that format 1 would have exported


DECODER = msgspec.json.Decoder(View)


def read_views(db: Connection, assignment: str, students: Collection[str] | None = None) -> dict[str, View]:
    query = select(tables.view.c.student, tables.view.c.body).filter_by(assignment=assignment)
    if students is not None:
        query = query.where(tables.view.c.student.in_(students))
    return {student: DECODER.decode(body) for student, body in db.execute(query)}


def write_views(db: Connection, assignment: str, views: dict[str, View]) -> None:
    db.execute(tables.view.delete().where(tables.view.c.assignment == assignment, tables.view.c.student.in_(views)))
    rows = [{"assignment": assignment, "student": student, "body": as_json(view)} for student, view in views.items()]
    insert(db, tables.view, rows)


def shown_as(attempt: Attempt, files: Files) -> Shown:
    return Shown(attempt.id, time_key(attempt), _digests(files), attempt.hold)


def time_key(attempt: Attempt) -> float | None:
    return attempt.arrival.time.timestamp() if attempt.arrival.time else None


def _digests(files: Files) -> dict[str, str]:
    return {name: hashlib.sha256(data).hexdigest()[:24] for name, data in files.items()}


def recognise(assignment: Assignment, folder: Path, view: View) -> Shown | None:
    """Which of our own writings `folder` holds. None means that somebody has edited it."""
    for shown in filter(None, (view.incoming, view.submitted)):
        try:
            if shown.hold:
                read_all(assignment, folder)
                continue
            found = _digests(read_all(assignment, folder, only_students=True))
        except Held:
            if shown.hold:
                return shown
            continue
        if found == {name: value for name, value in shown.files.items() if assignment.is_students(name)}:
            return shown
    return None


def read_edit(
    assignment: Assignment, student: str, shown: Attempt | None, earlier: Sequence[Attempt]
) -> tuple[Attempt, Files]:
    """The attempt that a student's folder now holds. It keeps what the folder cannot say from the one `shown`."""
    course = assignment.course
    try:
        files, hold = read_all(assignment, course.folder("submitted", assignment.name, student)), None
    except Held as cause:
        files, hold = {}, cause.hold
    arrival = shown.arrival if shown else Arrival(now())
    if TIMESTAMP in files:
        arrival = stamped(course, files[TIMESTAMP], arrival)
    work = work_digest(files)
    attempt = Attempt(
        assignment=assignment.name,
        # A personal question stays that of the partner who handed in.
        student=shown.student if shown else student,
        by=SUBMITTED_FOLDER,
        name=attempt_name(earlier, digest(files)),
        digest=work,
        arrival=arrival,
        origin=shown.origin if shown else Origin(),
        hold=hold,
        supersedes=shown.id if shown else "",
    )
    return attempt, files


def submitted_files(assignment: Assignment, attempt: Attempt) -> Files:
    """An attempt's files, with its time as it has been corrected."""
    course, arrival = assignment.course, attempt.arrival
    files = read_all(assignment, folder_of(course, attempt))
    if arrival.time and stamped(course, files.get(TIMESTAMP, b""), arrival).time != arrival.time:
        files[TIMESTAMP] = stamp_of(arrival.time)
    return files


def clear_submitted(assignment: Assignment, student: str, view: View) -> None:
    """Take our own writing away. Anything else, such as an edit of this very moment, is kept among the attempts."""
    course = assignment.course
    folder = course.folder("submitted", assignment.name, student)
    if not os.path.lexists(folder):
        return
    kept = course.folder("attempts", assignment.name, student) / f"edited-{now():%Y%m%d-%H%M%S-%f}"
    kept.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(folder, kept)
    shown = recognise(assignment, kept, view)
    if shown and not shown.hold:
        shutil.rmtree(kept, ignore_errors=True)


def write_autograded(assignment: Assignment, student: str, attempt: Attempt, run: Run) -> None:
    course = assignment.course
    documents = read_documents(course, run)
    if not documents:
        return
    work = read_work(assignment, folder_of(course, attempt))
    if attempt.arrival.time and TIMESTAMP in work:
        work[TIMESTAMP] = stamp_of(attempt.arrival.time)
    side_files = {name: data for name, data in work.items() if not _is_active(name)}
    given = {name: data for name, data in assignment.files.items() if name not in work}
    replace_folder(course.folder("autograded", assignment.name, student), overlay(side_files, given, documents))


def _is_active(name: str) -> bool:
    """The formgrader serves a submission's files as its own pages, and notebooks are written anew."""
    media_type = mimetypes.guess_type(f"/{name}")[0] or ""
    return name.endswith(".ipynb") or bool(re.search(r"html|[/+]xml|/xsl|multipart|rfc822", media_type))
