"""Whether this machine, and this course, can grade safely."""

import contextlib
import os
import platform
import shutil
import stat
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import psutil

from autograder.actions.grade.preparation import access_for
from autograder.course.assignment import Assignment
from autograder.course.errors import Held, Refusal
from autograder.course.folder import CONFIG, Course, Settings, load_course
from autograder.course.routes import unset_routes
from autograder.grading.job import Access
from autograder.grading.process import Sandbox
from autograder.grading.proof import prove
from autograder.grading.session import Session
from autograder.grading.shortages import MB, memory_of_machine
from autograder.record.opening import rehearsal

WINDOWS_DRIVES = ("9p", "drvfs", "virtiofs")


@dataclass(frozen=True)
class Finding:
    level: Literal["ok", "note", "problem"]
    text: str


def examine(folder: Path) -> list[Finding]:
    """What was found about the machine, and then about the course in `folder`, if there is one."""
    try:
        course = load_course(folder)
    except Refusal as refusal:
        no_course = Finding("problem" if (folder / CONFIG).exists() else "note", str(refusal))
        return [*_machine(Access(True, [], {}), Settings()), no_course]
    try:
        assignments = [Assignment(course, name) for name in course.assignments()[:1]]
        access = access_for(assignments[0], confined=True) if assignments else Access(True, [], {})
    except Refusal as refusal:
        return [*_machine(Access(True, [], {}), course.settings), Finding("problem", str(refusal))]
    return [*_machine(access, course.settings), *_course(course)]


def _machine(access: Access, settings: Settings) -> Iterator[Finding]:
    try:
        yield from _confinement(access, settings)
    except (Refusal, Held, OSError) as failure:
        yield Finding("problem", str(failure))
    yield from _windows_drives(access)
    yield from _room(settings)


def _confinement(access: Access, settings: Settings) -> list[Finding]:
    with contextlib.closing(Sandbox([], access, settings)) as sandbox:
        prove(sandbox)
        with Session(sandbox, {}, "doctor") as session:
            is_supervised = session.live().is_supervised
    landlock = sandbox.launcher.landlock
    if not landlock:
        return [
            Finding(
                "ok", "Confinement holds, by a spare user: a trial process could not reach the course or a socket."
            ),
            Finding(
                "note",
                "Landlock is missing here, so students' code can read whatever any user can. The course and this "
                "package are closed to other users while grading. Close any other copy of the solutions yourself.",
            ),
        ]
    denied = "read or write outside, open a socket or send a signal"
    findings = [Finding("ok", f"Confinement holds, by Landlock ABI {landlock.abi}: a trial could not {denied}.")]
    if not is_supervised:
        text = (
            "Another program holds seccomp's one listener, as WSL2 does with networkingMode=mirrored. So chmod does "
            "nothing in a notebook, and before Landlock ABI 6 a notebook cannot end its own subprocess."
        )
        findings.append(Finding("note", text))
    return findings


def _windows_drives(access: Access) -> Iterator[Finding]:
    places = {Path(path): "the readable folder" for path in access.granted}
    places |= {Path(sys.base_prefix): "Python", Path(sys.prefix): "Python's environment"}
    places[Path(tempfile.gettempdir())] = "the scratch folder (TMPDIR)"
    for path, role in places.items():
        if _is_on_windows_drive(path):
            yield Finding(
                "problem",
                f"{path}, which is {role}, lies on a Windows drive. Under WSL2, Landlock cannot let notebooks use "
                "files there. Move it to Linux's own disk, such as your home folder in WSL2.",
            )


def _is_on_windows_drive(path: Path) -> bool:
    if "microsoft" not in platform.release().lower():
        return False
    above = [disk for disk in psutil.disk_partitions(all=True) if path.resolve().is_relative_to(disk.mountpoint)]
    nearest = max(above, key=lambda disk: len(disk.mountpoint), default=None)
    return nearest is not None and nearest.fstype in WINDOWS_DRIVES


def _room(settings: Settings) -> Iterator[Finding]:
    scratch = tempfile.gettempdir()
    free_mb = shutil.disk_usage(scratch).free / MB
    if free_mb < settings.disk_mb:
        yield Finding(
            "note",
            f"{scratch} has {free_mb:,.0f} MB free, and a notebook may use {settings.disk_mb:,.0f}, so work is graded "
            "one at a time. Set TMPDIR to a larger disk, or lower c.Autograder.disk_mb.",
        )
    memory_mb = memory_of_machine() / MB
    if memory_mb < settings.memory_mb:
        yield Finding(
            "note",
            f"This machine has {memory_mb:,.0f} MB of memory, and a notebook may use {settings.memory_mb:,.0f}, so "
            "work that runs out is held instead of scored. Lower c.Autograder.memory_mb.",
        )


def _course(course: Course) -> Iterator[Finding]:
    yield _gradebook(course)
    if unset := unset_routes(course):
        heading = (
            "nbgrader's own commands and buttons bypass our engine, so they may run students' code with all of your "
            f"rights, or show hidden tests. Run `autograder upgrade`, which adds to {CONFIG}:"
        )
        yield Finding("note", "\n  ".join([heading, *unset]))
    if missing := [name for name in course.settings.environment if name not in os.environ]:
        yield Finding("note", f"c.Autograder.environment names {', '.join(missing)}, which this shell does not set.")
    if os.name == "posix":
        yield _privacy(course)
        yield _exchange(course)


def _gradebook(course: Course) -> Finding:
    try:
        with rehearsal(course):
            pass
    except Refusal as refusal:
        return Finding("problem", str(refusal))
    return Finding("ok", f"{CONFIG} loads, and the gradebook opens.")


def _privacy(course: Course) -> Finding:
    if _is_on_windows_drive(course.root):
        return Finding("note", "The course lies on a Windows drive, where Windows decides who can read it.")
    if not _open_to_others(course.root):
        return Finding("ok", "Other users cannot read the course folder.")
    has_other_users = course.exchange.exists() and not _has_exchange_inside(course)
    text = f"Other users can read the solutions and the students' work. Run: chmod o-rwx {course.root}"
    return Finding("problem" if has_other_users else "note", text)


def _exchange(course: Course) -> Finding:
    exchange = course.exchange
    if _has_exchange_inside(course):
        text = "The exchange is inside the course, so only you can use it. For other accounts, set c.Exchange.root."
        return Finding("note", text)
    if not exchange.exists():
        return Finding("note", f"The exchange {exchange} does not exist yet. `autograder release` makes it.")
    if not _open_to_others(exchange.resolve()):
        return Finding("problem", f"Students cannot enter the exchange {exchange}, or a folder above it.")
    return Finding("ok", "The exchange is outside the course, and students can reach it.")


def _has_exchange_inside(course: Course) -> bool:
    return course.exchange.resolve().is_relative_to(course.root)


def _open_to_others(folder: Path) -> bool:
    return all(part.stat().st_mode & stat.S_IXOTH for part in [folder, *folder.parents])
