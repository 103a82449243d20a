"""The feedback that format 1 released. It kept no record of that, so the pages that went out are the evidence."""

import contextlib
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from pathlib import Path

from autograder.course.facts import EVERYONE, Attempt, Fact, Published, Trusted
from autograder.course.folder import Course
from autograder.policy.attempts import time_of
from autograder.record.attempts import SECRET, folder_of
from autograder.record.migration.format1 import BY


def released_at(course: Course, name: str, student: str, attempts: Sequence[Attempt]) -> datetime | None:
    """When the student's pages last went into the exchange, or into the zip for an LMS."""
    has_pages = any(course.folder("feedback", name, student).glob("*.html"))
    notebooks = [notebook.stem for notebook in course.folder("source", name).glob("*.ipynb")]
    sent: list[Path] = []
    for attempt in attempts:
        if attempt.origin.lms and has_pages:
            sent.append(course.step_folder("feedback") / f"{name}-feedback.zip")
        with contextlib.suppress(OSError):
            secret = (folder_of(course, attempt) / SECRET).read_bytes()
            sent += [course.feedback_file(secret, notebook) for notebook in notebooks]
    times = []
    for file in sent:
        with contextlib.suppress(OSError):
            times.append(datetime.fromtimestamp(file.stat().st_mtime, UTC))
    return max(times, default=None)


def publications(
    name: str, due: datetime | None, released: Mapping[str, datetime], attempts: Sequence[Attempt]
) -> list[Fact]:
    """`released` has the time for each student who got pages, and `attempts` are those of the whole class."""
    if not released:
        return []
    last = max(released.values())
    passed_over = {attempt.student for attempt in attempts if attempt.at < last} - set(released)
    # Pages before the deadline, or for a few, may have been a trial. The others must not see the answers for that.
    if due and due < last and len(passed_over) < len(released):
        released = {EVERYONE: last}
    facts: list[Fact] = [
        Published(assignment=name, student=student, by=BY, at=time, with_keys=True)
        for student, time in released.items()
    ]
    for attempt in attempts:
        published = released.get(EVERYONE) or released.get(attempt.student)
        if published and published < time_of(attempt) and not attempt.doubt:
            why = "It came after the feedback, and was accepted before the upgrade."
            facts.append(Trusted(assignment=name, student=attempt.student, by=BY, why=why, attempt=attempt.id))
    return facts
