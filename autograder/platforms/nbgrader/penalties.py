"""A course's own late-submission plugin. It is the instructor's code, so it runs in a worker with a time limit."""

import contextlib
import functools
import math
import multiprocessing
import multiprocessing.pool
import threading
from pathlib import Path
from typing import Any

from autograder.course.errors import Held
from autograder.course.folder import Course, load_course
from autograder.policy.rules import Delay

SECONDS = 60


class LatePlugin:
    def __init__(self, course: Course) -> None:
        self._root = course.root
        self._answers: dict[tuple[str, float, float], float | str] = {}
        self._worker: multiprocessing.pool.Pool | None = None
        self._has_hung = False
        self._lock = threading.Lock()

    def penalty(self, student: str, score: float, delay: Delay) -> float:
        question = student, score, delay.seconds
        with self._lock:
            if question not in self._answers:
                self._answers[question] = self._ask(*question)
        answer = self._answers[question]
        if isinstance(answer, str):
            raise Held("test", f"the course's late plugin {answer}; fix the plugin")
        return answer

    def _ask(self, student: str, score: float, seconds: float) -> float | str:
        if not self._has_hung:
            self._worker = self._worker or multiprocessing.get_context("spawn").Pool(1)
            try:
                return self._worker.apply_async(_penalty, (self._root, student, score, seconds)).get(SECONDS)
            except multiprocessing.TimeoutError:
                self._worker.terminate()
                self._has_hung = True
        return f"gave no answer within {SECONDS} s"

    def __del__(self) -> None:
        if self._worker:
            self._worker.terminate()


def _penalty(root: Path, student: str, score: float, seconds: float) -> float | str:
    """The penalty, or how the plugin failed."""
    try:
        penalty = float(_plugin(root).late_submission_penalty(student, score, seconds) or 0)
    except Exception as error:
        return f"raised {type(error).__name__}: {error}"
    return "gave NaN" if math.isnan(penalty) else penalty


@functools.cache
def _plugin(root: Path) -> Any:
    from nbgrader.preprocessors import AssignLatePenalties

    with contextlib.chdir(root):
        step = AssignLatePenalties(config=load_course(root).config)
        step.init_plugin()
    return step.plugin_inst
