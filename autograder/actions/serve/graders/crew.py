"""The site's workers: started when needed, kept warm, and renewed when their assignment changes."""

import logging
import threading
import time
from collections import Counter
from collections.abc import Callable, Collection

from autograder.actions.serve.graders.stages import CHANGED, Stage, Station
from autograder.actions.serve.graders.workers import Worker

IDLE_SECONDS = 600
RETRY_SECONDS = 30
MOST_QUICK_RETRIES = 3  # of a worker that started while somebody was saving a file
STARTING_SECONDS = 3600  # A Dask cluster may wait long for its first machine.

Post = tuple[str, Stage]  # an assignment, and a stage


class Crew:
    def __init__(self, on_change: Callable[[], None]) -> None:
        self.problems: dict[Post, str] = {}  # why a worker could not get ready, for staff
        self._on_change = on_change
        self._lock = threading.Lock()
        self._workers: dict[Post, tuple[Station, Worker]] = {}
        self._quick_retries: Counter[Post] = Counter()
        self._leaving: list[Worker] = []
        self._is_closed = False

    def worker_at(self, station: Station) -> Worker:
        """It may not be ready yet. One that could not get ready is tried again after a while, or after a change."""
        post = station.assignment, station.stage
        with self._lock:
            known, worker = self._workers.get(post, (None, None))
            if known != station:
                self._quick_retries.pop(post, None)
                self.problems.pop(post, None)
            elif worker and self._gets_a_quick_retry(post, worker):
                self._quick_retries[post] += 1
            elif worker:
                self._note_problem(post, worker)
                failed_just_now = not worker.slots and time.monotonic() - worker.last_used < RETRY_SECONDS
                if not worker.problem or failed_just_now or self._is_closed:
                    return worker
            if worker:
                self._dismiss(post)
            worker = Worker(station.set_up, self._on_change)
            self._workers[post] = station, worker
            if self._is_closed:
                worker.stop()
            return worker

    def _gets_a_quick_retry(self, post: Post, worker: Worker) -> bool:
        return worker.problem == CHANGED and self._quick_retries[post] < MOST_QUICK_RETRIES and not self._is_closed

    def _note_problem(self, post: Post, worker: Worker) -> None:
        if self._gets_a_quick_retry(post, worker):
            return
        if worker.slots:
            self.problems.pop(post, None)
        elif worker.problem and self.problems.get(post) != worker.problem and not self._is_closed:
            if worker.problem not in self.problems.values():
                logging.getLogger(__name__).warning("Work on %s waits in the queue. %s", post[0], worker.problem)
            self.problems[post] = worker.problem

    def tidy(self, kept_warm: Collection[Post]) -> None:
        now = time.monotonic()
        with self._lock:
            for post, (_, worker) in list(self._workers.items()):
                if not worker.slots and now - worker.started > STARTING_SECONDS:
                    worker.stop(f"Its grader was not ready after {STARTING_SECONDS // 60} minutes.")
                self._note_problem(post, worker)
                is_starting = not worker.slots and not worker.problem
                is_idle = not is_starting and not worker.is_busy and now - worker.last_used > IDLE_SECONDS
                if is_idle and post not in kept_warm:
                    self._dismiss(post)
                    self.problems.pop(post, None)
            self._leaving = [worker for worker in self._leaving if not worker.has_left]

    def ready(self) -> set[Post]:
        with self._lock:
            return {post for post, (_, worker) in self._workers.items() if worker.is_ready}

    def _dismiss(self, post: Post) -> None:
        _, worker = self._workers.pop(post)
        worker.stop()
        self._leaving.append(worker)

    def close(self) -> None:
        with self._lock:
            self._is_closed = True
            workers = [*self._leaving, *(worker for _, worker in self._workers.values())]
        for worker in workers:
            worker.stop()
        for worker in workers:
            worker.join()
