"""Slow steps, and all that runs the instructor's code, each in a process of its own with a time limit."""

import contextlib
import multiprocessing
import os
import shutil
import signal
import tempfile
import threading
import time
import traceback
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from typing import Literal

from autograder.actions.classroom.opening import open_course
from autograder.actions.serve.tasks import Outcome, Task, Workplace
from autograder.course.errors import Held, Refusal
from autograder.course.facts import new_id, now
from autograder.course.folder import Course

MOST_KEPT = 100
SHORTEST_LIMIT_SECONDS = 600
SECONDS_TO_TIDY_UP = 5
POLL_SECONDS = 0.2


@dataclass
class Job:
    """`folder` has the files that the task was given and those that it makes, and goes when the job is forgotten."""

    task: Task
    by: str
    folder: tempfile.TemporaryDirectory[str]
    id: str = field(default_factory=new_id)
    at: datetime = field(default_factory=now)
    state: Literal["waiting", "running", "done", "failed"] = "waiting"
    done: int = 0
    total: int = 0
    outcome: Outcome = field(default_factory=Outcome)
    is_seen: bool = False  # whether anybody has opened its outcome
    stopping: threading.Event = field(default_factory=threading.Event)
    finished: threading.Event = field(default_factory=threading.Event)

    @property
    def is_active(self) -> bool:
        return self.state in ("waiting", "running")


class Jobs:
    """Runs one assignment's tasks in turn, and different assignments' side by side.

    Parameters
    ----------
    folder
        The course's folder.
    machine_settings
        Whether the settings in Jupyter's configuration folders apply too.
    time_limit
        The seconds for which a task may go without progress. By default, one submission can be tried three times.

    Examples
    --------
    >>> job = Jobs(Path.cwd()).start(course, Grade("hw1"), by="ines")  # doctest: +SKIP
    >>> job.finished.wait()  # doctest: +SKIP
    """

    def __init__(self, folder: Path, machine_settings: bool = True, time_limit: float | None = None) -> None:
        self._folder, self._machine_settings, self.time_limit = folder, machine_settings, time_limit
        self._lock = threading.Lock()
        self._jobs: dict[str, Job] = {}
        self._queues: dict[str, ThreadPoolExecutor] = {}

    def new_folder(self, course: Course) -> tempfile.TemporaryDirectory[str]:
        # Inside the course, where no notebook can read it.
        parent = course.root / ".autograder" / "jobs"
        parent.mkdir(parents=True, exist_ok=True)
        folder = tempfile.TemporaryDirectory(dir=parent, ignore_cleanup_errors=True)
        Path(folder.name, "given").mkdir()
        return folder

    def start(self, course: Course, task: Task, by: str, folder: tempfile.TemporaryDirectory[str] | None = None) -> Job:
        """A task that is waiting already, as after a double click, is not added again."""
        limit = self.time_limit or max(SHORTEST_LIMIT_SECONDS, 3 * course.settings.submission_seconds)
        with self._lock:
            for job in self._jobs.values():
                if job.state == "waiting" and job.task == task and not job.stopping.is_set():
                    return job
            job = Job(task, by, folder or self.new_folder(course))
            self._jobs[job.id] = job
            for old in [one for one in self._jobs.values() if not one.is_active][:-MOST_KEPT]:
                self._jobs.pop(old.id).folder.cleanup()
            if task.assignment not in self._queues:
                self._queues[task.assignment] = ThreadPoolExecutor(1, "jobs")
            self._queues[task.assignment].submit(self._run, job, limit)
        return job

    def find(self, job_id: str) -> Job | None:
        return self._jobs.get(job_id)

    def newest_first(self) -> list[Job]:
        with self._lock:
            return list(reversed(self._jobs.values()))

    def close(self) -> None:
        jobs = self.newest_first()
        for job in jobs:
            job.stopping.set()
        for queue in self._queues.values():
            queue.shutdown()
        for job in jobs:
            job.folder.cleanup()

    def _run(self, job: Job, limit: float) -> None:
        with self._lock:
            job.state = "running"
        try:
            job.outcome = self._in_a_worker(job, limit)
        except Refusal as refusal:
            job.outcome = Outcome(failure=str(refusal))
        except Exception as error:
            job.outcome = Outcome(failure=f"The worker could not be run: {error!r}")
        shutil.rmtree(Path(job.folder.name, "given"), ignore_errors=True)
        job.state = "failed" if job.outcome.failure else "done"
        job.finished.set()

    def _in_a_worker(self, job: Job, limit: float) -> Outcome:
        if job.stopping.is_set():
            raise Refusal("It was stopped before it began.")
        context = multiprocessing.get_context("spawn")
        ours, theirs = context.Pipe(duplex=False)
        details = self._folder, self._machine_settings, job.task, job.by, Path(job.folder.name), theirs
        worker = context.Process(target=_work, args=details)
        with ours:
            with theirs:
                worker.start()
            try:
                outcome = _listen(job, ours, worker, limit)
                worker.join(SECONDS_TO_TIDY_UP)
                return outcome
            finally:
                _end(worker)


def _listen(job: Job, connection: Connection, worker: BaseProcess, limit: float) -> Outcome:
    heard_at = time.monotonic()
    while not job.stopping.is_set():
        # A child of the worker's may keep the pipe open after it.
        was_alive = worker.is_alive()
        if connection.poll(POLL_SECONDS):
            try:
                message = connection.recv()
            except EOFError:
                was_alive = False
            else:
                if isinstance(message, Outcome):
                    return message
                job.done, job.total = message
                heard_at = time.monotonic()
                continue
        if not was_alive:
            raise Refusal("Its process ended without a result. The course's own code may have made Python exit.")
        if time.monotonic() - heard_at > limit:
            raise Refusal(
                f"It made no progress for {limit:g} s, and was stopped. Look for a loop in the course's code."
            )
    raise Refusal("It was stopped. What it had finished is on record.")


def _end(worker: BaseProcess) -> None:
    """First let it record the runs that it has, then end it with all that it started."""
    assert worker.pid
    if worker.is_alive():
        worker.terminate()
        worker.join(SECONDS_TO_TIDY_UP)
    with contextlib.suppress(ProcessLookupError, PermissionError):
        os.killpg(worker.pid, signal.SIGKILL)
    worker.kill()
    worker.join()


def _end_with_the_site() -> None:
    """The site keeps the time limit, so a worker must not outlive one that was killed."""
    site = multiprocessing.parent_process()
    assert site
    site.join()
    os.killpg(0, signal.SIGKILL)


def _work(root: Path, machine_settings: bool, task: Task, by: str, folder: Path, connection: Connection) -> None:
    os.setsid()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    threading.Thread(target=_end_with_the_site, daemon=True).start()
    os.chdir(root)

    def progress(done: int, total: int) -> None:
        connection.send((done, total))

    try:
        outcome = task.run(Workplace(open_course(Path.cwd(), machine_settings), by, folder, progress))
    except KeyboardInterrupt:
        return
    except (Refusal, Held) as refusal:
        outcome = Outcome(failure=str(refusal))
    except Exception as error:
        traceback.print_exc()
        outcome = Outcome(failure=f"It met a fault, which is in the site's log: {type(error).__name__}: {error}")
    connection.send(outcome)
