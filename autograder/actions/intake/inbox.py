"""Collect from nbgrader's exchange folder, in which students control every name, time and link."""

import contextlib
import fnmatch
import os
import re
from datetime import UTC, datetime, timedelta
from pathlib import Path

from autograder.actions.intake.attempts import TIMESTAMP, Attempts, Origin, read_stamp
from autograder.actions.intake.summary import Intake
from autograder.course.errors import Held, Refusal
from autograder.course.files import read_untrusted
from autograder.course.folder import Course
from autograder.record.deadlines import Arrival

# Copying a large submission takes a while, and clocks differ.
SLACK = timedelta(minutes=10)
ARRIVING = timedelta(seconds=30)
STUDENT = re.compile(r"[^./\\\x00-\x1f\ud800-\udfff][^/\\\x00-\x1f\ud800-\udfff]{0,127}")


def collect_inbox(course: Course, assignment: str, students: str = "*") -> Intake:
    inbox = course.exchange / course.id / "inbound"
    if not inbox.is_dir():
        raise Refusal(
            f"There is no {inbox}. Run `autograder release {assignment}` first, or collect --from a download."
        )
    intake = Intake(course, assignment)
    for entry in sorted(inbox.iterdir()):
        student, found, rest = entry.name.partition(f"+{assignment}+")
        if not found and entry.name.count("+") >= 2:
            continue
        if not found or not STUDENT.fullmatch(student):
            intake.notes.append(f"Skipped {entry.name!r} in the exchange: it is not named as a submission.")
        elif fnmatch.fnmatchcase(student, students):
            # The stamp may hold a + too, before its offset.
            _collect(intake, entry, student, re.sub(r"\+[\w=-]{8,}$", "", rest))
    intake.place()
    return intake


def uncollected(course: Course, assignment: str) -> int:
    with contextlib.suppress(OSError):
        names = {entry.name for entry in (course.exchange / course.id / "inbound").iterdir()}
        students = course.students("attempts", assignment)
        known = {
            one.origin.name for student in students for one in Attempts(course, assignment, student).index.attempts
        }
        return sum(
            f"+{assignment}+" in name and name.partition("+")[0] not in course.excluded for name in names - known
        )
    return 0


def _collect(intake: Intake, entry: Path, student: str, stamp: str) -> None:
    course, attempts = intake.course, intake.of(student)
    origin = Origin(entry.name.encode(errors="replace").decode())
    try:
        status = entry.lstat()
        changes = [status.st_ctime]

        def is_own(name: str, file: os.stat_result) -> bool:
            changes.append(file.st_ctime)
            # A hard link could bring in a file that only the instructor may read.
            return file.st_uid == status.st_uid or file.st_nlink == 1

        files = read_untrusted(entry, course.ignored, int(course.settings.submission_mb * 1e6), is_own)
    except (Held, OSError) as cause:
        intake.add(student, attempts.keep({}, Arrival(), origin, doubt=f"{cause}; it is still in the exchange"))
        return
    arrived = datetime.fromtimestamp(max(changes), UTC)
    if TIMESTAMP not in files and datetime.now(UTC) - arrived < ARRIVING:
        intake.notes.append(f"An attempt of {student} is still arriving. Collect again in a minute.")
        return
    files[TIMESTAMP] = stamp.encode(errors="replace")
    try:
        time = read_stamp(course, stamp)
        doubt = _doubt(course, student, status.st_uid, time, arrived)
    except ValueError as error:
        time, doubt = None, f"its time is unclear: {error}"
    intake.add(student, attempts.keep(files, Arrival(time), origin, doubt))


def _doubt(course: Course, student: str, owner: int, claimed: datetime, arrived: datetime) -> str:
    import pwd

    if owner == os.geteuid():
        return ""
    try:
        account = pwd.getpwuid(owner).pw_name
    except KeyError:
        account = f"number {owner}"
    if account != student and course.option("ExchangeCollect.check_owner", True):
        return f"it was handed in from the account {account}"
    if abs(arrived - claimed) > SLACK:
        return f"it claims {claimed:%Y-%m-%d %H:%M} UTC, but reached the exchange at {arrived:%Y-%m-%d %H:%M} UTC"
    return ""
