"""`autograder doctor`: whether this machine, and this course, can grade safely."""

import contextlib
import os
import stat
from collections.abc import Iterator
from pathlib import Path

from autograder.cli.terminal import say
from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG, Course, Settings, load_course
from autograder.grading.job import Access
from autograder.grading.process import Sandbox
from autograder.grading.proof import prove
from autograder.record.connection import reading

OK, NOTE, PROBLEM = "ok", "note", "PROBLEM"
ROUTES = {
    "GenerateAssignment.exporter_class": "autograder.bridge.routes.Generate",
    "Autograde.exporter_class": "autograder.bridge.routes.Grade",
    "GenerateFeedback.exporter_class": "autograder.bridge.routes.Feedback",
    "ExchangeFactory.collect": "autograder.bridge.collector.Collect",
}
Finding = tuple[str, str]


def doctor(folder: Path) -> bool:
    findings = [_confinement(), *_course(folder)]
    for level, text in findings:
        say(f"{level:8} {text}")
    return all(level != PROBLEM for level, _ in findings)


def _confinement() -> Finding:
    try:
        with contextlib.closing(Sandbox([], Access(True, [], {}), Settings())) as sandbox:
            prove(sandbox)
    except Refusal as refusal:
        return PROBLEM, str(refusal)
    return OK, "Confinement holds: a trial process could not read or write outside, open a socket or send a signal."


def _course(folder: Path) -> Iterator[Finding]:
    try:
        course = load_course(folder)
        with reading(course) as db:
            yield OK, f"{CONFIG} loads. " + ("The gradebook opens." if db else "The first release makes the gradebook.")
    except Refusal as refusal:
        yield PROBLEM if (folder / CONFIG).exists() else NOTE, str(refusal)
        return
    if unset := [f'\n           c.{key} = "{route}"' for key, route in ROUTES.items() if not course.option(key, None)]:
        yield NOTE, f"nbgrader's own commands and buttons bypass our engine until {CONFIG} has:{''.join(unset)}"
    if os.name == "posix":
        yield from _privacy(course)


def _privacy(course: Course) -> Iterator[Finding]:
    inside = course.exchange.resolve().is_relative_to(course.root)
    if _open_to_others(course.root):
        level = NOTE if inside or not course.exchange.exists() else PROBLEM
        yield level, f"Other users can read the solutions and the students' work. Run: chmod o-rwx {course.root}"
    else:
        yield OK, "Other users cannot read the course folder."
    if inside:
        yield (
            NOTE,
            "The exchange is inside the course, so only you can use it. For other accounts, set c.Exchange.root.",
        )
    elif not course.exchange.exists():
        yield NOTE, f"The exchange {course.exchange} does not exist yet. `autograder release` makes it."
    elif not _open_to_others(course.exchange.resolve()):
        yield PROBLEM, f"Students cannot enter the exchange {course.exchange}, or a folder above it."
    else:
        yield OK, "The exchange is outside the course, and students can reach it."


def _open_to_others(folder: Path) -> bool:
    return all(part.stat().st_mode & stat.S_IXOTH for part in [folder, *folder.parents])
