"""Collecting from the exchange as work comes in."""

import contextlib
import os
import stat
import time
from pathlib import Path

from autograder.actions.receive.collect import delivery_from, inbox_entries, uses_plugin
from autograder.actions.receive.receive import delivered_attempts, partners_for, receive
from autograder.course.folder import Course
from autograder.platforms.nbgrader import inbox
from autograder.record.attempts import SECRET

# How long a folder must lie still, if `nbgrader submit` has not been seen to finish it.
STILL_SECONDS = 5
OPEN_TO_ALL = 0o777


class Watcher:
    """Remembers the names that it has dealt with, so that a look costs one listing of the inbox."""

    def __init__(self) -> None:
        self._dealt_with: set[str] = set()
        self._assignments: list[str] = []

    def collect(self, course: Course) -> set[str]:
        """Put new work on record. Return the assignments that have gained an attempt."""
        folder = inbox.inbox_of(course)
        # A course's own exchange plugin is the instructor's code, which never runs in the site.
        if uses_plugin(course, "collect") or not folder.is_dir():
            return set()
        assignments = course.assignments()
        if assignments != self._assignments:
            self._dealt_with, self._assignments = set(), assignments
        new = set(os.listdir(folder)) - self._dealt_with
        named, gained = set(), set()
        for assignment in assignments:
            if any(f"+{assignment}+" in name for name in new):
                entries = [entry for entry in inbox_entries(course, assignment)[0] if entry.path.name in new]
                named |= {entry.path.name for entry in entries}
                for entry in sorted(entries, key=lambda entry: entry.stamp):
                    if self._take(course, assignment, entry):
                        gained.add(assignment)
        self._dealt_with |= new - named
        return gained

    def _take(self, course: Course, assignment: str, entry: inbox.Entry) -> bool:
        members = [entry.student]
        if course.settings.max_attempts:
            members = list(partners_for(course, assignment).get(entry.student, members))
        known = delivered_attempts(course, assignment, members)
        if any(attempt.origin.name == entry.name for attempt in known.get(entry.student, [])):
            self._dealt_with.add(entry.path.name)
            return False
        finished = _finished_at(entry.path)
        delivery = finished and delivery_from(course, entry)
        if not delivery or _finished_at(entry.path) != finished:
            return False
        news = receive(course, assignment, [delivery], known)
        self._dealt_with.add(entry.path.name)
        return bool(news)


def _finished_at(folder: Path) -> float | None:
    """When a folder last changed, or None while more may come.

    `nbgrader submit` writes timestamp.txt, then the secret under which feedback goes back, and then opens the folder.
    """
    with contextlib.suppress(OSError):
        status = folder.lstat()
        if abs(time.time() - status.st_ctime) > STILL_SECONDS:
            return status.st_ctime
        if stat.S_IMODE(status.st_mode) & OPEN_TO_ALL == OPEN_TO_ALL and (folder / SECRET).lstat().st_size:
            return status.st_ctime
    return None
