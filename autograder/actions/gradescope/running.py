"""What `run_autograder` does: grade one submission on both draws, within a container's memory and time."""

import contextlib
import re
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

import msgspec
from msgspec.structs import replace

from autograder.actions.gradescope.wording import NOT_GRADED, Outcome, not_graded, results_for
from autograder.course import results
from autograder.course.errors import Held, Refusal
from autograder.course.facts import Arrival, Attempt, Draw, Run
from autograder.course.files import Files, read_untrusted
from autograder.course.folder import Settings
from autograder.course.results import Hold
from autograder.grading.grader import Grader
from autograder.grading.job import Graded
from autograder.grading.parcel import Parcel, unpacked
from autograder.grading.readiness import get_ready
from autograder.platforms.gradescope.bundle import Contents, read_contents
from autograder.platforms.gradescope.results import write_results
from autograder.platforms.gradescope.submission import Submission, read_submission
from autograder.policy import rules as policy
from autograder.policy.grades import Basis, final_grade
from autograder.policy.marks import ClassFacts

# What the judge and the fork server take, with their libraries.
OWN_MEMORY_MB = 400
# Two draws, each run for its score and again for its explanations, on half a CPU.
SHARE_OF_A_RUN = 1 / 6
# The shares of the container's time by which each draw must be over. The rest is for starting and writing.
PRACTICE_ENDS, FINAL_ENDS = 0.4, 0.9
STOPPED = "the grader was stopped, perhaps for want of memory or time"


def run(folder: Path) -> None:
    """`folder` is laid out as Gradescope's /autograder. Whatever happens, it ends up with results."""
    file = folder / "results" / "results.json"
    write_results(file, not_graded(STOPPED))
    try:
        for so_far in _results(folder):
            write_results(file, so_far)
    except Refusal as refusal:
        write_results(file, not_graded(str(refusal)))


def _results(folder: Path) -> Iterator[dict[str, Any]]:
    """The results as they stand after each step."""
    started = time.monotonic()
    contents = read_contents(folder / "source")
    submission = read_submission(folder / "submission_metadata.json")
    parcel = msgspec.msgpack.decode(contents.parcel, type=Parcel)
    # The places on the instructor's machine mean nothing here.
    access = replace(parcel.job.access, hidden=[str(folder.resolve())], exchange="")
    job = replace(parcel.job, access=access)
    parcel = replace(parcel, job=job)
    if kept := _kept_results(submission, job.settings.attempt_limit(job.master.assignment)):
        yield kept
        return

    def is_students(name: str, status: object) -> bool:
        return name not in job.master.files

    members = _members(submission, contents)
    container = Container(parcel, submission, _rules(parcel, contents, submission, members))
    try:
        most_bytes = int(job.settings.submission_mb * 1e6)
        files = read_untrusted(folder / "submission", contents.ignored, most_bytes, is_students)
    except Held as cause:
        held = container.held(members[0], cause.hold, "practice")
        yield results_for(job, held, held)
        return

    student = _author(members, files)
    seconds = job.settings.gradescope_minutes * 60
    practice = container.outcome(
        _graded(parcel, "practice", student, files, started + PRACTICE_ENDS * seconds), "practice"
    )
    # Whatever becomes of the final run, what a student sees now stays the same.
    yield results_for(job, practice, container.held(student, Hold("machine", STOPPED), "final"))
    try:
        final = container.outcome(_graded(parcel, "final", student, files, started + FINAL_ENDS * seconds), "final")
    except Refusal as refusal:
        final = container.held(student, Hold("test", str(refusal)), "final")
    yield results_for(job, practice, final)


def _author(members: list[str], files: Files) -> str:
    """Gradescope does not say which member handed in. A personal question is that of the one whom the work names."""
    for member in members:
        quoted = re.compile(rb"""['"]%b\\?['"]""" % re.escape(member.encode()), re.IGNORECASE)
        if any(quoted.search(data) for name, data in files.items() if name.endswith(".ipynb")):
            return member
    return members[0]


def _kept_results(submission: Submission, limit: int | None) -> dict[str, Any] | None:
    """Beyond the limit on attempts, the last results that counted go on standing."""
    if limit is None or len(submission.earlier) < limit:
        return None
    last = submission.earlier[-1].results
    if not last:
        raise Refusal("This attempt is beyond the limit, and Gradescope did not pass on the results of the last one.")
    if last.get("output") == NOT_GRADED:
        return None  # That one showed no result, and asked the student to hand in again.
    note = f"You have used all {limit} attempt(s), so this one was not graded. Below is the last one that was."
    return last | {"output": note}


def _members(submission: Submission, contents: Contents) -> list[str]:
    """Each one's id in the course's roster, or else their e-mail address up to the @."""
    addresses = [user.email.casefold() for user in submission.users if user.email]
    return [contents.ids.get(address, address.partition("@")[0]) for address in addresses] or ["instructor"]


def _rules(parcel: Parcel, contents: Contents, submission: Submission, members: list[str]) -> policy.Rules:
    settings, due = parcel.job.settings, contents.due
    if due:
        known_as = [*members, *(user.email or "" for user in submission.users)]
        extended = [contents.deadlines.get(name.casefold()) for name in known_as]
        due = max(filter(None, [due, submission.assignment.due_date, *extended]))
    penalties = {"per day": policy.share_per_day(settings.late_percent_per_day or 0), "whole score": policy.whole_score}
    is_applied = contents.late_penalty != "by hand"
    return policy.Rules(
        parcel.job.master.assignment,
        zone=ZoneInfo(contents.timezone),
        due=due,
        grace=timedelta(minutes=settings.grace_minutes),
        penalty=penalties.get(contents.late_penalty, policy.no_penalty),
        percent_per_day=settings.late_percent_per_day if is_applied else None,
        max_late_days=settings.max_late_days,
        lms_applies_penalty=settings.lms_applies_penalty,
    )


@dataclass(frozen=True)
class Container:
    """A container knows of one attempt, and keeps no record."""

    parcel: Parcel
    submission: Submission
    rules: policy.Rules

    def held(self, student: str, hold: Hold, draw: Draw) -> Outcome:
        return self.outcome(Graded(results.held(student, hold)), draw)

    def outcome(self, graded: Graded, draw: Draw) -> Outcome:
        """The grade by the rule that every other front end uses. A regrade runs later, so the time is the upload's."""
        master, student, time = self.parcel.job.master, graded.result.student, self.submission.created_at
        about: dict[str, Any] = {"assignment": master.assignment, "student": student, "by": "Gradescope"}
        attempt = Attempt(**about, name="", digest="", arrival=Arrival(time, time))
        run = Run(**about, attempt=attempt.id, fingerprint="", environment="", result=graded.result, draw=draw)
        max_score = sum(cell.points for notebook in master.notebooks for cell in notebook.cells if cell.is_graded)
        grade = final_grade(student, [attempt, run], Basis(self.rules, ClassFacts(), "", max_score, draw))
        return Outcome(grade, self.rules, graded.notebooks)


@contextlib.contextmanager
def prepared(parcel: Parcel, draw: Draw) -> Iterator[Grader]:
    """A ready grader, with limits that fit the container."""
    settings = _within_container(parcel.job.settings)
    job = replace(parcel.job, settings=settings).on_draw(draw)
    with unpacked(replace(parcel, job=job)) as grader:
        # Work that the course's own limit would admit must be held, and not marked down.
        if settings.memory_mb < parcel.job.settings.memory_mb:
            grader.sandbox.shortages.rations_memory = True
        get_ready(grader)
        yield grader


def _within_container(settings: Settings) -> Settings:
    return replace(
        settings,
        memory_mb=min(settings.memory_mb, settings.gradescope_memory_mb - OWN_MEMORY_MB),
        submission_seconds=min(settings.submission_seconds, settings.gradescope_minutes * 60 * SHARE_OF_A_RUN),
    )


def _graded(parcel: Parcel, draw: Draw, student: str, files: Files, deadline: float) -> Graded:
    """The scores first, and then the explanations if there is something to explain and time to do it."""
    with prepared(parcel, draw) as grader:
        timer = threading.Timer(max(0, deadline - time.monotonic()), grader.sandbox.close)
        timer.daemon = True
        timer.start()
        try:
            quick = grader.grade(student, files, quick=True)
            if time.monotonic() >= deadline:
                return Graded(results.held(student, Hold("limit", "it ran out of Gradescope's time")))
            if not any(score.verdict and score.verdict.failure for score in quick.result.scores):
                return quick
            full = grader.grade(student, files)
            return full if full.result.has_scores_of(quick.result) else quick
        finally:
            timer.cancel()
