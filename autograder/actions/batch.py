"""Grade many submissions at once, and put the results on record as they come."""

import contextlib
import itertools
import mimetypes
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from dataclasses import dataclass

from autograder.actions.intake.contest import Outcome, contest
from autograder.actions.intake.submissions import Submission, read_work
from autograder.course import results
from autograder.course.assignment import Assignment
from autograder.course.errors import Held
from autograder.course.files import Files, digest, overlay, replace_folder
from autograder.grading.job import Graded
from autograder.record.connection import writing
from autograder.record.deadlines import Deadlines
from autograder.record.recording import Finished, record

SECONDS_BETWEEN_COMMITS = 3
MOST_IN_A_COMMIT = 500


@dataclass(frozen=True)
class Batch:
    assignment: Assignment
    deadlines: Deadlines
    grade: Callable[[str, Files, tuple[str, ...]], Graded]
    dry_run: bool

    def run(self, submissions: list[Submission], at_once: int) -> Iterator[results.Result]:
        """Yield each result. On an error or Ctrl-C, those that are finished are still recorded."""
        waiting, unsaved, saved_at = iter(submissions), list[Finished](), time.monotonic()
        running: set[Future[Finished]] = set()
        pool = ThreadPoolExecutor(at_once)
        try:
            with _progress(len(submissions)) as advance:
                while True:
                    running |= {
                        pool.submit(self._finish, one) for one in itertools.islice(waiting, 4 * at_once - len(running))
                    }
                    if not running:
                        return
                    done, running = wait(running, SECONDS_BETWEEN_COMMITS, FIRST_COMPLETED)
                    for future in done:
                        unsaved.append(future.result())
                        advance()
                        yield unsaved[-1].result
                    if time.monotonic() - saved_at > SECONDS_BETWEEN_COMMITS or len(unsaved) >= MOST_IN_A_COMMIT:
                        self._save(unsaved)
                        unsaved, saved_at = [], time.monotonic()
        finally:
            pool.shutdown(wait=False, cancel_futures=True)
            self._save(unsaved)

    def _save(self, batch: list[Finished]) -> None:
        if batch and not self.dry_run:
            with writing(self.assignment.course) as db:
                record(db, self.assignment.name, batch)

    def _finish(self, submission: Submission) -> Finished:
        submission, graded, files = (
            contest(self.assignment, self.deadlines, submission, self._graded, self.dry_run)
            if submission.contenders
            else self._graded(submission)
        )
        folder = self.assignment.course.folder("autograded", self.assignment.name, submission.student)
        if graded.notebooks and not self.dry_run:
            side_files = {name: data for name, data in files.items() if not _is_active(name)}
            given = {name: data for name, data in self.assignment.files.items() if name not in files}
            replace_folder(folder, overlay(side_files, given, graded.notebooks))
        elif not graded.retryable and not self.dry_run:
            shutil.rmtree(folder, ignore_errors=True)
        fingerprint = digest(files, self.assignment.fingerprint) if not graded.retryable and not submission.hold else ""
        return Finished(graded.result, fingerprint, submission.arrival.time)

    def _graded(self, submission: Submission) -> Outcome:
        try:
            if submission.hold:
                raise Held("unreadable", submission.hold)
            files = read_work(self.assignment, submission.folder)
        except Held as cause:
            return submission, Graded(results.held(submission.student, cause.hold)), {}
        return submission, self.grade(submission.student, files, ()), files


def _is_active(name: str) -> bool:
    """The formgrader serves a submission's files as its own pages, and notebooks are written anew."""
    return name.endswith(".ipynb") or bool(re.search("ml|xsl|multipart", mimetypes.guess_type(f"/{name}")[0] or ""))


@contextlib.contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    if not sys.stderr.isatty():
        yield lambda: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True, refresh_per_second=4) as progress:
        task = progress.add_task("Grading", total=total)
        yield lambda: progress.advance(task)
