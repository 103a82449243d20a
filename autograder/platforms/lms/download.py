"""A bulk download of submissions: which LMS made it, and whose each file is."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.files import Files
from autograder.course.wording import listed
from autograder.platforms.lms import blackboard, brightspace, canvas, folders, moodle
from autograder.platforms.lms.archive import MOST_UPLOAD_BYTES, Entry, check_size, list_entries
from autograder.platforms.lms.attempts import Attempt, Listing, Reading
from autograder.platforms.lms.contents import read_uploads, safe_path
from autograder.platforms.lms.roster import Person, Roster
from autograder.platforms.lms.sheets import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, PLAIN

# Canvas comes last, since its names are the least distinctive.
READERS = {MOODLE: moodle.read, BRIGHTSPACE: brightspace.read, BLACKBOARD: blackboard.read, CANVAS: canvas.read}


@dataclass(frozen=True)
class Upload:
    """`late` is the LMS's own mark. `origin` is what `feedback_zip` needs to address a page to this student."""

    student: str
    time: datetime | None
    late: bool
    origin: str
    parts: list[Listing] = field(repr=False)
    serial: int = 0
    due: datetime | None = None  # the student's own due date, where the LMS gives one
    time_doubt: str = ""  # why a time that the LMS gave cannot be read

    def files(self) -> Files:
        return read_uploads(self.parts)


@dataclass(frozen=True)
class Unmatched:
    """A file that is nobody's for certain. `name` is a relative path that is safe to write to."""

    name: str
    reason: str
    read: Callable[[], bytes] = field(repr=False)


@dataclass(frozen=True)
class Download:
    """`uploads` are each student's oldest first. `people` sent them, and have the LMS id that the download gives."""

    lms: str
    notes: list[str]
    uploads: list[Upload]
    unmatched: list[Unmatched]
    people: list[Person]


def read_download(path: Path, roster: Roster | None, zone: tzinfo) -> Download:
    """Sort a zip or a folder by student, without reading the work yet."""
    entries, links = list_entries(path)
    if not entries:
        raise Refusal(f"{path} holds no files{', only links, which are not followed' if links else ''}.")
    lms, reading = _recognise({entry.name: entry for entry in entries}, roster, zone)
    attempts = [attempt for attempt in reading.attempts if attempt.files]
    senders = defaultdict(set)
    for attempt in attempts:
        if len(attempt.people) == 1:
            senders[attempt.people[0].id.casefold()].add(attempt.key)
    doubts = [(attempt, _doubt(attempt, senders)) for attempt in attempts]
    matched = [attempt for attempt, doubt in doubts if not doubt]
    notes = reading.notes + ([f"Links were not followed: {listed(links)}."] if links else [])
    if roster and not (encoding := roster.sheet.table.encoding).startswith("utf"):
        notes.append(f"The roster was read as {encoding}. If names look wrong, save it as CSV UTF-8.")
    people = list({attempt.people[0].id: attempt.people[0] for attempt in matched}.values())
    return Download(lms, notes, _uploads(matched, lms), _unmatched(entries, reading, doubts, lms), people)


def _recognise(listing: Listing, roster: Roster | None, zone: tzinfo) -> tuple[str, Reading]:
    inside = listing
    while inside:
        for lms, read in READERS.items():
            if reading := read(inside, roster, zone):
                return lms, reading
        _, inside = folders.lone_folder(inside)
    return PLAIN, folders.read(listing, roster)


def _doubt(attempt: Attempt, senders: dict[str, set[str]]) -> str:
    """Why the attempt cannot be given to one student, if it cannot."""
    if not attempt.people:
        return f"It matches no student on the roster. {attempt.advice}".strip()
    if len(attempt.people) > 1:
        return (
            f"It matches several students: {listed([person.id for person in attempt.people])}. {attempt.advice}".strip()
        )
    student = attempt.people[0].id
    if len(keys := senders[student.casefold()]) > 1:
        return f"Several senders match {student}: {listed(sorted(keys))}. {attempt.advice}".strip()
    return ""


def _uploads(attempts: list[Attempt], lms: str) -> list[Upload]:
    attempts = sorted(attempts, key=lambda one: (one.people[0].id, one.time.timestamp() if one.time else 0))
    uploads: list[Upload] = []
    for attempt in attempts:
        student = attempt.people[0].id
        completed = lms == BRIGHTSPACE and uploads and uploads[-1].student == student
        parts = [*(uploads[-1].parts if completed else []), attempt.files]
        check_size(f"The work of {student}", [entry for part in parts for entry in part.values()], MOST_UPLOAD_BYTES)
        uploads.append(
            Upload(
                student,
                attempt.time,
                attempt.late,
                attempt.origin,
                parts,
                attempt.serial,
                attempt.due,
                attempt.time_doubt,
            )
        )
    return uploads


def _unmatched(entries: list[Entry], reading: Reading, doubts: list[tuple[Attempt, str]], lms: str) -> list[Unmatched]:
    stray = "It is not a notebook, a zip or a folder." if lms == PLAIN else f"It is not named as {lms} names work."
    reasons = {entry.name: stray for entry in entries}
    reasons |= {attempt.receipt.name: "" for attempt in reading.attempts if attempt.receipt}
    reasons |= {entry.name: doubt for attempt, doubt in doubts for entry in attempt.files.values()}
    return [
        Unmatched(safe_path(entry.name), reasons[entry.name], entry.read) for entry in entries if reasons[entry.name]
    ]
