"""Worker processes, in which the instructor's code runs. One that hangs or dies takes nothing else with it."""

import contextlib
import itertools
import logging
import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AbstractContextManager
from dataclasses import dataclass
from multiprocessing.connection import Connection
from typing import Any

from autograder.course.errors import Refusal

STOPPING_SECONDS = 20
DISMISSED = "its worker was stopped"
# Runs in the worker. It yields the function that does a job, and how many jobs may be under way at once.
Setup = Callable[[], AbstractContextManager[tuple[Callable[[Any], Any], int]]]


class WorkerFailed(Exception):
    """A job has no result. The message is for staff."""


class WorkerStopped(WorkerFailed):
    """We no longer wanted the worker, which says nothing about the job."""


@dataclass(frozen=True)
class _Reply:
    number: int | None  # of the job, or None for the worker's start
    value: Any = None
    problem: str = ""


class Worker:
    """A process that gets ready once, and then does each job in a thread of its own.

    Parameters
    ----------
    setup
        What the process runs. It must be picklable, as must jobs and their results.
    on_change
        Called from another thread when the worker has become ready, or has ended.

    Examples
    --------
    >>> worker = Worker(setup, on_change=print)  # doctest: +SKIP
    >>> result = worker.do(job, seconds=60)  # doctest: +SKIP
    >>> worker.stop()  # doctest: +SKIP
    """

    def __init__(self, setup: Setup, on_change: Callable[[], None]) -> None:
        self.slots = 0  # until it is ready
        self.problem = ""  # why it has ended, once it has
        self.started = self.last_used = time.monotonic()
        self._on_change = on_change
        self._lock = threading.Lock()
        self._sending = threading.Lock()
        self._numbers = itertools.count()
        self._awaited: dict[int, Future[Any]] = {}
        # A fork would copy the site's threads' locks.
        context = multiprocessing.get_context("spawn")
        self._connection, theirs = context.Pipe()
        self._process = context.Process(target=_work, args=(setup, theirs))
        self._process.start()
        theirs.close()
        self._listener = threading.Thread(target=self._listen, name="worker's replies", daemon=True)
        self._listener.start()

    @property
    def is_ready(self) -> bool:
        return bool(self.slots) and not self.problem

    @property
    def is_busy(self) -> bool:
        return bool(self._awaited)

    @property
    def has_left(self) -> bool:
        return not self._listener.is_alive()

    def do(self, job: object, seconds: float) -> Any:
        """The job's result. A worker that gives none in time is stopped."""
        future: Future[Any] = Future()
        with self._lock:
            if self.problem:
                raise WorkerStopped(self.problem)
            number = next(self._numbers)
            self._awaited[number] = future
        with self._sending, contextlib.suppress(OSError):  # The listener notices that it has ended.
            self._connection.send((number, job))
        try:
            return future.result(seconds)
        except TimeoutError:
            self.stop(f"its worker gave no answer within {seconds:g} s")
            raise WorkerFailed(self.problem) from None
        finally:
            self.last_used = time.monotonic()

    def stop(self, problem: str = DISMISSED) -> None:
        """Returns at once. The jobs that are under way fail."""
        if self._end(problem):
            self._process.terminate()
            killer = threading.Timer(STOPPING_SECONDS, self._process.kill)
            killer.daemon = True
            killer.start()

    def join(self) -> None:
        self._listener.join()

    def _end(self, problem: str) -> bool:
        with self._lock:
            if self.problem:
                return False
            self.problem, self.last_used = problem, time.monotonic()
            awaited, self._awaited = self._awaited, {}
        for future in awaited.values():
            future.set_exception(WorkerStopped(problem) if problem == DISMISSED else WorkerFailed(problem))
        return True

    def _listen(self) -> None:
        with contextlib.suppress(EOFError, OSError):
            while True:
                self._take(self._connection.recv())
        self.stop("its worker ended unexpectedly")
        self._process.join()
        with self._sending:
            self._connection.close()
        self._on_change()

    def _take(self, reply: _Reply) -> None:
        if reply.number is None:
            if reply.problem:
                self.stop(reply.problem)
            else:
                self.slots, self.last_used = reply.value, time.monotonic()
                self._on_change()
            return
        with self._lock:
            future = self._awaited.pop(reply.number, None)
        if future and reply.problem:
            future.set_exception(WorkerFailed(reply.problem))
        elif future:
            future.set_result(reply.value)


def share_the_interpreter_finely() -> None:
    """By default, a thread waits 5 ms after each system call while another computes. A task makes hundreds."""
    sys.setswitchinterval(0.0005)


# What follows runs in the worker.


def _work(setup: Setup, connection: Connection) -> None:
    sending, stopping = threading.Lock(), threading.Event()

    def send(reply: _Reply) -> None:
        # Closing a sandbox ends its processes, and what is then made of a notebook must not pass for its result.
        with sending, contextlib.suppress(OSError):
            if not stopping.is_set():
                connection.send(reply)

    def stop(number: int, frame: object) -> None:
        if not stopping.is_set():
            stopping.set()
            sys.exit()

    def do(handle: Callable[[Any], Any], number: int, job: object) -> None:
        try:
            send(_Reply(number, handle(job)))
        except BaseException as error:
            send(_Reply(number, problem=_described(error)))

    share_the_interpreter_finely()
    signal.signal(signal.SIGTERM, stop)
    # Ctrl-C is for the site, which then stops us.
    signal.signal(signal.SIGINT, lambda number, frame: None)
    threading.Thread(target=_end_with_the_site, daemon=True).start()
    try:
        with setup() as (handle, slots):
            send(_Reply(None, slots))
            with contextlib.suppress(EOFError, ConnectionError):
                while True:
                    threading.Thread(target=do, args=(handle, *connection.recv()), daemon=True).start()
            stopping.set()
    except Exception as error:
        send(_Reply(None, problem=_described(error)))
    finally:
        stopping.set()  # The site's signal must not interrupt the tidying at exit.


def _described(error: BaseException) -> str:
    if isinstance(error, Refusal):
        return str(error)
    logging.getLogger(__name__).error("A worker met a fault", exc_info=error)
    return f"{type(error).__name__}: {error}"


def _end_with_the_site() -> None:
    """After `kill -9`, nobody is left to stop us."""
    site = multiprocessing.parent_process()
    assert site
    site.join()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(STOPPING_SECONDS)
    os._exit(1)
