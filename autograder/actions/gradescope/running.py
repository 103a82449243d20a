"""What `run_autograder` does: grade one submission on both draws, within a container's memory and time."""

import contextlib
import dataclasses
import re
import threading
import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec
from msgspec.structs import replace

from autograder.actions.gradescope.cautions import cautions
from autograder.actions.gradescope.lateness import Terms, member_ids, terms_for
from autograder.actions.gradescope.wording import NOT_GRADED, Outcome, beyond_the_limit, not_graded, results_for
from autograder.course import results
from autograder.course.errors import Held, Refusal
from autograder.course.facts import Arrival, Attempt, Draw, Run
from autograder.course.files import Files, read_untrusted
from autograder.course.folder import Settings
from autograder.course.results import Hold, Result
from autograder.exercises.judging.suite import INSTRUCTOR
from autograder.grading.grader import Grader
from autograder.grading.job import Graded, Job
from autograder.grading.parcel import Parcel, unpacked
from autograder.grading.readiness import get_ready
from autograder.platforms.gradescope.bundle import read_contents
from autograder.platforms.gradescope.results import write_results
from autograder.platforms.gradescope.submission import Submission, read_submission
from autograder.platforms.lms.contents import read_upload
from autograder.policy.grades import Basis, Grade, final_grade
from autograder.policy.marks import ClassFacts
from autograder.policy.rules import Rules

# What the judge and the fork server take, with their libraries.
OWN_MEMORY_MB = 400
# The share of the container's memory that a zip may unpack to.
SHARE_OF_A_ZIP = 1 / 4
# Two draws, each run for its score and again for its explanations, on half a CPU.
SHARE_OF_A_RUN = 1 / 6
# The shares of the container's time by which each draw must be over. The rest is for starting and writing.
PRACTICE_ENDS, FINAL_ENDS = 0.4, 0.9
MOST_VERSIONS_SCORED = 6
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

    members = member_ids(submission, contents) or [INSTRUCTOR]
    container = Container(parcel, submission, terms_for(job, contents, submission), started)
    try:
        files = _handed_in(folder / "submission", job, contents.ignored)
    except Held as cause:
        held = container.held(members[0], cause.hold, "practice")
        yield results_for(job, held, held)
        return

    student = _author(members, files)
    practice = container.practice(student, files)
    # Whatever becomes of the final run, what a student sees now stays the same.
    yield results_for(job, practice, container.held(student, Hold("machine", STOPPED), "final"))
    try:
        final = container.final(student, files)
    except Refusal as refusal:
        final = container.held(student, Hold("test", str(refusal)), "final")
    yield results_for(job, practice, final)


def _handed_in(folder: Path, job: Job, ignored: list[str]) -> Files:
    def is_students(name: str, status: object) -> bool:
        return name not in job.master.files

    most_bytes = int(job.settings.submission_mb * 1e6)
    room = int(job.settings.gradescope_memory_mb * SHARE_OF_A_ZIP * 1e6)
    return read_upload(read_untrusted(folder, ignored, most_bytes, is_students), min(most_bytes, room))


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
    return last | {"output": beyond_the_limit(limit)}


@dataclass(frozen=True)
class Container:
    """A container knows of one attempt, and keeps no record."""

    parcel: Parcel
    submission: Submission
    terms: Terms
    started: float

    def held(self, student: str, hold: Hold, draw: Draw) -> Outcome:
        return self._outcome(Graded(results.held(student, hold)), draw)

    def practice(self, student: str, files: Files) -> Outcome:
        with self._timed("practice", PRACTICE_ENDS) as timed:
            graded = timed.graded(student, files)
            found = cautions(timed.grader, files, graded)
        return dataclasses.replace(self._outcome(graded, "practice"), cautions=found)

    def final(self, student: str, files: Files) -> Outcome:
        """Staff cannot choose a version on Gradescope and regrade, so they get what each would earn."""
        with self._timed("final", FINAL_ENDS) as timed:
            graded = timed.graded(student, files)
            versions = graded.result.hold.versions if graded.result.hold else []
            if_chosen = {}
            for version in versions[:MOST_VERSIONS_SCORED]:
                if_chosen[version.key] = self._outcome(timed.scored(student, files, [version.key]), "final")
        return dataclasses.replace(self._outcome(graded, "final"), if_chosen=if_chosen)

    @contextlib.contextmanager
    def _timed(self, draw: Draw, share: float) -> Iterator["TimedGrader"]:
        ends = self.started + share * self.parcel.job.settings.gradescope_minutes * 60
        with prepared(self.parcel, draw) as grader:
            timer = threading.Timer(max(0, ends - time.monotonic()), grader.sandbox.close)
            timer.daemon = True
            timer.start()
            try:
                yield TimedGrader(grader, ends)
            finally:
                timer.cancel()

    def _outcome(self, graded: Graded, draw: Draw) -> Outcome:
        terms = self.terms
        grade = self._grade(graded.result, terms.rules, draw)
        is_late = bool(grade.shown and grade.shown.lateness.most)
        if is_late and terms.possible:
            unpenalised = self._grade(graded.result, dataclasses.replace(terms.rules, due=None), draw)
            return Outcome(unpenalised, terms, graded.notebooks, if_late=grade)
        return Outcome(grade, terms, graded.notebooks)

    def _grade(self, result: Result, rules: Rules, draw: Draw) -> Grade:
        """By the rule that every other front end uses. A regrade runs later, so the time is the upload's."""
        master, uploaded = self.parcel.job.master, self.submission.created_at
        about: dict[str, Any] = {"assignment": master.assignment, "student": result.student, "by": "Gradescope"}
        attempt = Attempt(**about, name="", digest="", arrival=Arrival(uploaded, uploaded))
        run = Run(**about, attempt=attempt.id, fingerprint="", environment="", result=result, draw=draw)
        max_score = sum(cell.points for notebook in master.notebooks for cell in notebook.cells if cell.is_graded)
        return final_grade(result.student, [attempt, run], Basis(rules, ClassFacts(), "", max_score, draw))


@dataclass(frozen=True)
class TimedGrader:
    """A grader whose sandbox is closed when the clock reaches `ends`."""

    grader: Grader
    ends: float

    def scored(self, student: str, files: Files, chosen: list[str]) -> Graded:
        quick = self.grader.grade(student, files, chosen, quick=True)
        if time.monotonic() >= self.ends:
            return Graded(results.held(student, Hold("limit", "it ran out of Gradescope's time")))
        return quick

    def graded(self, student: str, files: Files) -> Graded:
        """The scores first, and then the explanations if there is something to explain and time to do it."""
        quick = self.scored(student, files, [])
        if not any(score.verdict and score.verdict.failure for score in quick.result.scores):
            return quick
        full = self.grader.grade(student, files)
        return full if full.result.has_scores_of(quick.result) else quick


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
