"""Warn a student whose answer is near a time limit, which their own Jupyter does not have."""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable
from typing import Any

# The grader may be slower than the student's machine.
NEAR_THE_LIMIT = 0.5


class Stopwatch:
    """Grading counts the time of every thread, and time asleep."""

    def __init__(self) -> None:
        self.longest = 0.0
        self.start()

    def start(self, *_: Any) -> None:
        self.wall, self.cpu = time.monotonic(), time.process_time()

    def stop(self, *_: Any) -> float:
        seconds = max(time.monotonic() - self.wall, time.process_time() - self.cpu)
        self.longest = max(self.longest, seconds)
        return seconds


CELL_TIMES = Stopwatch()


def time_the_cells() -> None:
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    if shell and os.environ.get("NBGRADER_EXECUTION") != "autograde":
        shell.events.register("pre_run_cell", CELL_TIMES.start)
        shell.events.register("post_run_cell", CELL_TIMES.stop)


def warn_of_a_slow_cell(limit: float) -> None:
    """It looks at the cells that ran since the last self-check."""
    longest, CELL_TIMES.longest = CELL_TIMES.longest, 0
    if limit and longest > NEAR_THE_LIMIT * limit:
        print(
            f"Warning: a cell that you ran took {longest:.1f} s. In grading, a cell is stopped after {limit:g} s, "
            "and what needs it earns nothing. Make it faster if an answer needs it."
        )


def run_examples(name: str, run: Callable[[], list[Any]], cases: int, limit: float) -> list[Any]:
    """Call `run` for the results of the examples. Grading allows `limit` seconds for all of its `cases`."""
    watch = Stopwatch()
    results = run()
    if not results or watch.stop() * cases / len(results) <= NEAR_THE_LIMIT * limit:
        return results
    # The first time may have gone on imports, which grading does not count.
    watch.start()
    run()
    estimate = watch.stop() * cases / len(results)
    if estimate > NEAR_THE_LIMIT * limit:
        print(
            f"Warning: {name} is slow. At this pace the {cases} graded cases take about {estimate:.1f} s, and larger "
            f"ones take longer. In grading it is stopped after {limit:g} s."
        )
    return results
