"""nbgrader's exchange folder, in which students control every name, time and link."""

import os
import re
import stat
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from autograder.course.files import Files, read_untrusted, replace_file
from autograder.course.folder import STUDENT_ID, Course


@dataclass(frozen=True)
class Entry:
    """A folder that `nbgrader submit` made. `account` and `stamp` are the sender and the time that its name claims."""

    path: Path
    account: str
    student: str
    stamp: str

    @property
    def name(self) -> str:
        return self.path.name.encode(errors="replace").decode()


@dataclass(frozen=True)
class Contents:
    """`changed` is when any of it last changed, which its owner cannot set back."""

    files: Files
    owner: int
    changed: datetime


def inbox_of(course: Course) -> Path:
    return course.exchange / course.id / "inbound"


def list_inbox(course: Course, assignment: str) -> tuple[list[Entry], list[str]]:
    """The assignment's entries, and the names that are nobody's submission."""
    entries, strays = [], []
    for path in sorted(inbox_of(course).iterdir()):
        student, found, rest = path.name.partition(f"+{assignment}+")
        if found and STUDENT_ID.fullmatch(student):
            # The stamp may hold a + too, before its offset.
            entries.append(Entry(path, student, student, re.sub(r"\+[\w=-]{8,}$", "", rest)))
        elif found or path.name.count("+") < 2:
            strays.append(path.name)
    return entries, strays


def read_entry(course: Course, entry: Entry) -> Contents:
    status = entry.path.lstat()
    changes = [status.st_ctime]

    def is_own(name: str, file: os.stat_result) -> bool:
        changes.append(file.st_ctime)
        # A hard link could bring in a file that only the instructor may read.
        return file.st_uid == status.st_uid or file.st_nlink == 1

    files = read_untrusted(entry.path, course.ignored, int(course.settings.submission_mb * 1e6), is_own)
    return Contents(files, status.st_uid, datetime.fromtimestamp(max(changes), UTC))


def account_name(owner: int) -> str:
    import pwd

    try:
        return pwd.getpwuid(owner).pw_name
    except KeyError:
        return f"number {owner}"


def put_feedback(course: Course, secret: bytes, pages: Files) -> None:
    """Leave pages, by notebook name, where `nbgrader fetch_feedback` looks for those of the attempt with `secret`.

    nbgrader's own release takes the course's path for a pattern, and so finds nothing under "ML [Spring]".
    """
    folder = course.exchange / course.id / "feedback"
    folder.mkdir(parents=True, exist_ok=True)
    if folder.stat().st_uid == os.geteuid():
        # Students can open a page whose name they know, but cannot list the names.
        for_group = stat.S_IRWXG | stat.S_ISGID if course.option("CourseDirectory.groupshared", False) else 0
        folder.chmod(0o711 | for_group)
    for notebook, page in pages.items():
        file = course.feedback_file(secret, notebook)
        replace_file(file, page)
        file.chmod(0o644)
