"""Notice that a test compared one of the student's objects, and that this object is equal to everything."""

import contextlib
import inspect
import numbers
import operator
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

import numpy as np

from autograder.sandbox.authors import Authors

# How a test may compare an object: by itself, through its distance from the right value, or through NumPy.
METHODS = ("__eq__", "__ne__", "__sub__", "__rsub__", "__array_ufunc__", "__array_function__")
COMPARISONS: list[Callable[[Any, Any], Any]] = [
    operator.eq,
    lambda value, other: (value != other) is False,
    lambda value, other: abs(value - other) < 1e-6,
    np.allclose,
]
WHOLE_NUMBERS = (0, 7919, -104729)
FRACTIONS = (0.0, 7919.5, -104729.25)
TEXTS = ("", "some text", "other words")
MOST_KEPT = 20
# Tracing slows the student's code, so it must end long before a time limit.
TRACED_SECONDS = 0.5


class Stranger:
    """No honest object equals this, whichever attributes it compares."""

    def __init__(self) -> None:
        self.mark = object()

    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return object()


class Comparisons:
    """The student's objects that one test compared. With `allows_any`, `mock.ANY` is the instructor's."""

    def __init__(self, authors: Authors, allows_any: bool) -> None:
        self.authors, self.allows_any = authors, allows_any
        self.compared: dict[tuple[int, type], tuple[Any, Any]] = {}
        self.is_own: dict[str, bool] = {}
        self.seconds, self.calls, self.started = TRACED_SECONDS, 0, 0.0

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        """Watch one statement, unless the test has a trace function of its own."""
        self.started = time.process_time()
        if sys.gettrace() is None and self.seconds > 0:
            sys.settrace(self._on_call)
        try:
            yield
        finally:
            if sys.gettrace() == self._on_call:
                sys.settrace(None)
            self.seconds -= time.process_time() - self.started

    def wildcard(self) -> str:
        """The class of an object that is equal to everything, if there is one. This runs the student's code."""
        for value, other in self.compared.values():
            if _equals_everything(value, other):
                return type(value).__name__
        return ""

    def _on_call(self, frame: FrameType, event: str, argument: object) -> None:
        self.calls += 1
        if self.calls % 1000 == 0 and time.process_time() - self.started > self.seconds:
            sys.settrace(None)
        code = frame.f_code
        if code.co_filename not in self.is_own:
            self.is_own[code.co_filename] = self.authors.is_own_frame(frame)
        is_any = code.co_qualname in ("_ANY.__eq__", "_ANY.__ne__") and not self.allows_any
        if not (is_any or self.is_own[code.co_filename]) or len(self.compared) >= MOST_KEPT:
            return
        # What the student's code does with a wildcard of its own is its own affair.
        callers = traceback.walk_stack(frame.f_back) if frame.f_back else iter(())
        if any(self.is_own.get(caller.f_code.co_filename) for caller, _ in callers):
            return
        value, other, *_ = *_arguments(frame), None, None
        if any(getattr(getattr(type(value), name, None), "__code__", None) is code for name in METHODS):
            self.compared[id(value), type(other)] = value, other


def _arguments(frame: FrameType) -> list[Any]:
    arguments = inspect.getargvalues(frame)
    packed = arguments.locals.get(arguments.varargs or "")
    return [*map(arguments.locals.get, arguments.args), *(packed if type(packed) is tuple else ())]


def _equals_everything(value: Any, other: Any) -> bool:
    """Or to everything like `other`, with which the test compared it. NumPy's methods get a function there."""
    groups: list[tuple[Any, ...]] = [(Stranger(), None)]
    if isinstance(other, (numbers.Number, np.ndarray)) or (callable(other) and type(other) is not type(value)):
        groups += [WHOLE_NUMBERS, FRACTIONS]
    if isinstance(other, str):
        groups.append(TEXTS)
    return any(all(_says_yes(compare, value, one) for one in group) for compare in COMPARISONS for group in groups)


def _says_yes(compare: Callable[[Any, Any], Any], value: Any, other: Any) -> bool:
    try:
        answer = compare(value, other)
    except Exception:
        return False
    # In a symbolic class `==` builds an expression, which is true without saying yes.
    return isinstance(answer, (int, np.bool_)) and bool(answer)
