"""The files of attempts, and the executed notebooks of their runs, in `attempts/`."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import msgspec

from autograder.course.assignment import Assignment
from autograder.course.errors import Held, Refusal
from autograder.course.facts import Arrival, Attempt, Run
from autograder.course.files import Files, add_folder, digest, read_untrusted, replace_file
from autograder.course.folder import Course
from autograder.course.times import parse_time

TIMESTAMP = "timestamp.txt"
SECRET = "submission_secret.txt"
# The exchange finds the reader of a page by these. They are no part of the work.
RECEIPTS = (TIMESTAMP, SECRET)


def folder_of(course: Course, attempt: Attempt) -> Path:
    folder = course.folder("attempts", attempt.assignment, attempt.student) / attempt.name
    return course.rehearsal / attempt.id if course.rehearsal and not folder.exists() else folder


def work_digest(files: Files) -> str:
    return digest({name: data for name, data in files.items() if name != TIMESTAMP})


def has_files(attempt: Attempt) -> bool:
    return attempt.digest != work_digest({})


def attempt_name(earlier: Sequence[Attempt], work: str) -> str:
    return f"{len(earlier) + 1:02}-{work[:8]}"


def store_attempt(course: Course, attempt: Attempt, files: Files) -> None:
    """The files come before the fact, so that no attempt is ever on record without them."""
    add_folder(folder_of(course, attempt), files)


def read_all(assignment: Assignment, folder: Path, only_students: bool = False) -> Files:
    """A folder as it is kept. Copies of the instructor's files do not count towards its limit."""
    given_bytes = sum(map(len, assignment.files.values()))
    return _read(assignment, folder, given_bytes, only_students)


def read_work(assignment: Assignment, folder: Path) -> Files:
    """What is graded: a student's files, without their copies of those that come from the instructor."""
    return _read(assignment, folder, 0, only_students=True)


def _read(assignment: Assignment, folder: Path, extra_bytes: int, only_students: bool) -> Files:
    def is_wanted(name: str, status: os.stat_result) -> bool:
        return not only_students or assignment.is_students(name)

    course = assignment.course
    return read_untrusted(folder, course.ignored, int(course.settings.submission_mb * 1e6) + extra_bytes, is_wanted)


def file_sizes(course: Course, attempt: Attempt, ignore: Sequence[str] = ()) -> dict[str, int]:
    """Those of an attempt's files, by name. None is read."""
    sizes = {}

    def note(name: str, status: os.stat_result) -> bool:
        if name not in RECEIPTS:
            sizes[name] = status.st_size
        return False

    with contextlib.suppress(Held):
        read_untrusted(folder_of(course, attempt), ignore, 0, note)
    return sizes


def read_file(course: Course, attempt: Attempt, name: str) -> bytes:
    size = file_sizes(course, attempt).get(name)
    if size is None:
        raise Refusal(f"That attempt has no file {name!r}.")
    return read_untrusted(folder_of(course, attempt), [], size, lambda found, _: found == name)[name]


def stamp_of(time: datetime) -> bytes:
    return f"{time.astimezone(UTC):%Y-%m-%d %H:%M:%S.%f} UTC".encode()


def stamped(course: Course, stamp: bytes, arrival: Arrival) -> Arrival:
    """`arrival` with the time of a timestamp.txt. As in nbgrader, a stamp without a zone is in UTC."""
    text = stamp.decode("utf-8-sig", errors="replace").strip()[:200]
    names_a_zone = text[-1:].isalpha() and not text.upper().endswith(("AM", "PM", "UTC"))
    try:
        time = parse_time(text, course.zone if names_a_zone else UTC).astimezone(UTC)
    except ValueError as error:
        return msgspec.structs.replace(
            arrival, time=None, doubt=f"its {TIMESTAMP} is unclear: {error}", is_untimed=False
        )
    return msgspec.structs.replace(arrival, time=time, doubt="", is_untimed=False)


def kept_zip(course: Course, assignment: str) -> Path:
    """Our copy of a release, so that staff may move the one that they post, or tidy it away."""
    return course.step_folder("attempts") / ".released" / f"{assignment}.zip"


def runs_folder(course: Course) -> Path:
    return course.step_folder("attempts") / ".runs"


def documents_file(course: Course, run: Run) -> Path:
    return runs_folder(course) / run.assignment / run.id


def store_documents(course: Course, run: Run, documents: Files) -> None:
    if not course.rehearsal:
        replace_file(documents_file(course, run), msgspec.msgpack.encode(documents))


def read_documents(course: Course, run: Run) -> Files:
    """The executed notebooks, by file name. They go when the attempt is graded again."""
    try:
        return msgspec.msgpack.decode(documents_file(course, run).read_bytes(), type=Files)
    except FileNotFoundError:
        return {}


class _Cell(msgspec.Struct):
    source: Any
    metadata: dict[str, Any]


class _Document(msgspec.Struct):
    cells: list[_Cell]


def labelled_sources(document: bytes) -> Iterator[tuple[dict[str, Any], str]]:
    """Each cell's nbgrader metadata and its text. The outputs, which can be large, are not read."""
    for cell in msgspec.json.decode(document, type=_Document).cells:
        yield cell.metadata.get("nbgrader", {}), "".join(cell.source)


def ungraded_answer_digests(documents: Files) -> dict[str, str]:
    """The formgrader has a comment box under each answer, also where the points are on a test below it."""
    digests = {}
    for file, document in documents.items():
        for labels, source in labelled_sources(document):
            if labels.get("solution") and not labels.get("grade"):
                question = f"{file.removesuffix('.ipynb')}/{labels['grade_id']}"
                digests[question] = digest({}, source.strip())[:16]
    return digests
