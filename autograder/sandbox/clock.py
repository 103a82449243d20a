"""Interrupt code that has used its CPU time. What cannot be interrupted is killed from outside."""

import contextlib
import math
import signal
import time
import traceback
from collections.abc import Iterator
from types import FrameType

TICK = 0.05


def out_of_time(seconds: float) -> str:
    """Slow code and endless code look the same to us, so this takes neither side."""
    return f"Your code was still running at the time limit of {seconds:g} s, and was stopped."


class TimeLimitExceeded(BaseException):
    pass


class Clock:
    def __init__(self) -> None:
        self.deadline = math.inf
        self.expired: TimeLimitExceeded | None = None
        self.allowance = self.importing = self.last_tick = 0.0

    def start(self) -> None:
        if hasattr(signal, "setitimer"):
            signal.signal(signal.SIGPROF, self._tick)
            # A tick must not make a call fail that is waiting for the grader.
            signal.siginterrupt(signal.SIGPROF, False)
            signal.setitimer(signal.ITIMER_PROF, TICK, TICK)

    def now(self) -> float:
        """CPU time, without imports: they cost more here than on the student's machine, where they happen once."""
        return time.process_time() - self.importing

    @contextlib.contextmanager
    def until(self, deadline: float, allowance: float) -> Iterator[None]:
        """Raise TimeLimitExceeded at `deadline`, and again on leaving if the code inside swallowed it."""
        try:
            self.deadline, self.allowance, self.expired = deadline, allowance, None
            yield
        finally:
            self.deadline = math.inf
        if self.expired:
            raise self.expired

    def _tick(self, _signal: int, frame: FrameType | None) -> None:
        before, self.last_tick = self.last_tick, time.process_time()
        if any(f.f_code.co_filename.startswith("<frozen importlib") for f, _ in traceback.walk_stack(frame)):
            self.importing += self.last_tick - before
        elif self.now() > self.deadline:
            self.deadline = math.inf
            self.expired = TimeLimitExceeded(out_of_time(self.allowance))
            raise self.expired
