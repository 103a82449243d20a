"""An attempt's files, and putting sound ones in their place."""

import re
from collections.abc import Collection

from autograder.actions.classroom.classroom import Classroom
from autograder.course.assignment import Assignment
from autograder.course.errors import Held, Refusal
from autograder.course.facts import Attempt, of_kind
from autograder.course.files import Files, digest, overlay
from autograder.notebooks.reading import read_cells
from autograder.record.attempts import (
    RECEIPTS,
    attempt_name,
    folder_of,
    has_files,
    read_all,
    store_attempt,
    work_digest,
)

FILE_NAME = re.compile(r"[^.\x00-\x1f][^\x00-\x1f]*")
LONGEST_NAME = 200


def attempt_of(classroom: Classroom, student: str, attempt_id: str, even_if_replaced: bool = False) -> Attempt:
    """As corrections have left it. One that an edit has replaced is refused, so that two edits cannot cross."""
    attempts = list(classroom.attempts_of(student).current.values())
    if even_if_replaced:
        attempts = of_kind(Attempt, classroom.facts[student])
    for attempt in attempts:
        if attempt.id == attempt_id:
            return attempt
    raise Refusal(f"{student} has no such attempt, or it has been replaced meanwhile. Load the page again.")


def mended_files(assignment: Assignment, attempt: Attempt, uploads: Files, left_out: Collection[str]) -> Files:
    """The attempt's files, less those `left_out`, with the `uploads` over them."""
    try:
        old = read_all(assignment, folder_of(assignment.course, attempt))
    except Held:
        old = {}
    kept = {name: data for name, data in old.items() if name not in left_out or name in RECEIPTS}
    files = overlay(kept, _under_proper_name(assignment, _checked(assignment, uploads), kept))
    if work_digest(files) == work_digest(old):
        raise Refusal("That would change nothing. Choose a sound file to upload, or a file to leave out.")
    if not files.keys() - set(RECEIPTS):
        raise Refusal("That would leave no files. Upload a sound one, or turn the attempt down.")
    return files


def _checked(assignment: Assignment, uploads: Files) -> Files:
    files = {}
    for given, data in uploads.items():
        name = re.split(r"[/\\]", given)[-1]
        if not FILE_NAME.fullmatch(name) or len(name.encode()) > LONGEST_NAME or name in RECEIPTS:
            raise Refusal(f"A file of an attempt cannot be called {name[:LONGEST_NAME]!r}. Rename it.")
        files[name] = data
    for name in _notebooks_among(files):
        try:
            read_cells(name, files[name], int(assignment.course.settings.notebook_mb * 1e6))
        except Held as cause:
            raise Refusal(f"Nothing was changed, since {cause}.") from None
    return files


def _notebooks_among(files: Files) -> list[str]:
    return [name for name in files if name.lower().endswith(".ipynb")]


def _under_proper_name(assignment: Assignment, uploads: Files, kept: Files) -> Files:
    """A lone notebook that was mended and saved as "hw1 (1).ipynb" is meant to replace hw1.ipynb."""
    notebooks = _notebooks_among(uploads)
    if len(notebooks) != 1 or len(assignment.sources) != 1 or notebooks[0] in kept:
        return uploads
    (proper,) = assignment.sources
    return {proper if name in notebooks else name: data for name, data in uploads.items()}


def supersede(classroom: Classroom, attempt: Attempt, files: Files, by: str, why: str = "") -> None:
    """A new attempt takes the place of this one, and keeps its arrival. The old files stay on record."""
    earlier = [one for one in of_kind(Attempt, classroom.facts[attempt.student]) if one.student == attempt.student]
    new = Attempt(
        assignment=attempt.assignment,
        student=attempt.student,
        by=by,
        why=why,
        name=attempt_name(earlier, digest(files)),
        digest=work_digest(files),
        arrival=attempt.arrival,
        origin=attempt.origin,
        # A doubt about who sent the work, or when, outlasts a change of its files.
        doubt=attempt.doubt if has_files(attempt) else "",
        supersedes=attempt.id,
    )
    store_attempt(classroom.course, new, files)
    classroom.add([new])
