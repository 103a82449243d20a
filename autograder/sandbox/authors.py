"""Tell the student's code from the instructor's and from the libraries'."""

import contextlib
import linecache
import logging
import os
import sys
import traceback
from collections.abc import Iterator
from types import FrameType
from typing import Literal

from autograder.sandbox import wire

Writer = Literal["instructor", "unknown", "harmless"]
WARNING_MODULES = ("warnings", "_py_warnings")


class Authors:
    def __init__(self) -> None:
        self.labels: dict[str, str] = {}  # by the file name under which a cell was compiled
        self.own_files: set[str] = set()

    def note_files(self, names: tuple[str, ...]) -> None:
        """Take the files that the student handed in. They come with the first cell, before any change of folder."""
        if names and not self.own_files:
            self.own_files = set(map(os.path.abspath, names))

    @contextlib.contextmanager
    def noting_written_modules(self, by_student: bool = True) -> Iterator[None]:
        """A module belongs to whoever's cell wrote it last. Students hand in those that the instructor's wrote, too."""
        before = _modules_here()
        yield
        written = {path for path, _ in _modules_here() - before}
        if by_student:
            self.own_files |= written
        else:
            self.own_files -= written

    def is_own_file(self, path: object) -> bool:
        if not isinstance(path, str):
            return False
        if path in self.labels:
            return self.labels[path] == wire.OWN
        return bool(self.own_files) and os.path.abspath(path) in self.own_files

    def is_own_function(self, value: object) -> bool:
        code = getattr(value, "__code__", None)
        return self.is_own_file(getattr(code, "co_filename", None))

    def is_own_frame(self, frame: FrameType) -> bool:
        # A notebook that is imported as a module has its path only in `__file__`.
        return self.is_own_file(frame.f_code.co_filename) or self.is_own_file(frame.f_globals.get("__file__"))

    def who_writes(self, writer: FrameType, running: str) -> Writer:
        """Who is behind a write to stderr, while the cell labelled `running` runs.

        The student's code, a progress bar, and a library's warnings and notes are harmless.
        """
        if writer.f_code.co_name == "invoke_excepthook":  # A thread has died.
            return "instructor"
        frames = [frame for frame, _ in traceback.walk_stack(writer)]
        in_notebook = [frame for frame in frames if frame.f_code.co_filename in self.labels or self.is_own_frame(frame)]
        packages = {str(frame.f_globals.get("__name__")).partition(".")[0] for frame in frames}
        if "tqdm" in packages or ("logging" in packages and any(map(_emits_a_librarys_note, frames))):
            return "harmless"
        if packages.intersection(WARNING_MODULES) and not (in_notebook and _calls_warn(in_notebook[0])):
            return "harmless"
        if not in_notebook:
            return "unknown"
        # The student's code may call a spy that the test has planted.
        is_the_tests_own = self.labels.get(in_notebook[0].f_code.co_filename) == running
        if is_the_tests_own or not any(map(self.is_own_frame, in_notebook)):
            return "instructor"
        return "harmless"


def _emits_a_librarys_note(frame: FrameType) -> bool:
    """A student who lowers the level of logging draws these out of any test."""
    record = frame.f_locals.get("record") if frame.f_code.co_name == "emit" else None
    if not isinstance(record, logging.LogRecord):
        return False
    return record.levelno < logging.WARNING and record.pathname.startswith((sys.prefix, sys.base_prefix))


def _calls_warn(frame: FrameType) -> bool:
    return "warn(" in linecache.getline(frame.f_code.co_filename, frame.f_lineno)


def _modules_here() -> set[tuple[str, int]]:
    try:
        entries = [entry for entry in os.scandir() if entry.name.endswith(".py")]
        return {(os.path.abspath(entry.name), entry.stat().st_mtime_ns) for entry in entries}
    except OSError:  # The student's code may have removed the folder.
        return set()
