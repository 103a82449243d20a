"""What format 1 stored: `attempts.json`, and a result for each student in the table `autograder_result`."""

import json
import re
from datetime import datetime
from typing import Any

import msgspec
from sqlalchemy import column, table

from autograder.course.assignment import FOR_GRADING, Assignment
from autograder.course.errors import Refusal
from autograder.course.facts import Origin
from autograder.course.files import digest, read_trusted
from autograder.course.folder import Course
from autograder.course.results import FORMAT_VERSION, Flag, Hold, Repair, Result

BY = "the upgrade"
PACKAGE_VERSION = "0.1.0"
results = table("autograder_result", *map(column, ["assignment", "student", "fingerprint", "result", "marked"]))


class KeptAttempt(msgspec.Struct):
    name: str
    digest: str
    collected: datetime
    time: datetime | None = None
    late: bool = False
    doubt: str = ""
    origin: Origin = Origin()


class Beaten(msgspec.Struct):
    """An attempt that lost. `unmarked` has the digest and the points of each answer that nobody had marked."""

    name: str
    known_score: float
    unmarked: dict[str, tuple[str, float]]
    held: str = ""


class Index(msgspec.Struct):
    version: int = 1
    attempts: list[KeptAttempt] = []
    placed: str = ""
    pinned: str = ""
    beaten: list[Beaten] = []


def read_index(course: Course, assignment: str, student: str) -> Index:
    file = course.folder("attempts", assignment, student) / "attempts.json"
    try:
        return msgspec.json.decode(file.read_bytes(), type=Index) if file.exists() else Index()
    except msgspec.DecodeError as error:
        raise Refusal(f"{file} is damaged ({error}). Restore it, or delete it and collect again.") from None


def read_result(text: str) -> Result:
    old = json.loads(text)
    for notebook in old.get("notebooks", []):
        notebook["repairs"] = [Repair("other", repair) for repair in notebook.get("repairs", [])]
        notebook["scores"] = notebook.pop("marks")
        for score in notebook["scores"]:
            score["flags"] = [_flag(flag) for flag in score.get("flags", [])]
            # Behaviour is told apart in another way now, and a comment on a group must not reach the wrong one.
            score.get("verdict", {}).pop("behaviour", None)
    hold = hold_of(old["held"]) if old.get("held") else None
    return msgspec.convert(msgspec.to_builtins(old | {"version": FORMAT_VERSION, "hold": hold}), Result)


def hold_of(cause: str) -> Hold:
    return Hold("unreadable", cause)


def _flag(text: str) -> Flag:
    cause, found, line = text.partition("which the exercise forbids: ")
    if found:
        return Flag("shortcut", f"{cause}which the exercise forbids", line)
    return Flag("denied" if "confinement" in text else "other id", text)


def fingerprint_of(assignment: Assignment) -> str:
    """What format 1 made of the sources as they are now, to tell which of its results are still current."""
    course = assignment.course
    files = read_trusted(assignment.folder, course.ignored)
    sources = {path: _source(data) for path, data in files.items() if re.fullmatch(r"[^/.][^/]*\.ipynb", path)}
    inputs, generation_settings = assignment.generation_inputs()
    return digest(
        assignment.library,
        digest(inputs, sources, generation_settings, PACKAGE_VERSION),
        {name: getattr(course.settings, name) for name in FOR_GRADING},
        course.cell_seconds(default=30),
        course.guards_feedback,
        assignment.editable,
        assignment.readable_state(),
    )


def _source(data: bytes) -> Any:
    notebook = json.loads(data)
    kernel, info = (notebook["metadata"].get(key, {}) for key in ("kernelspec", "language_info"))
    cells = []
    for cell in notebook["cells"]:
        labels = cell["metadata"].get("nbgrader")
        cells.append((cell["cell_type"], "".join(cell["source"]), labels, cell.get("id"), cell.get("attachments")))
    return kernel.get("language") or info.get("name") or "python", cells
