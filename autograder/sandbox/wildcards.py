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

Comparison = Callable[[Any, Any], Any]
# Each method through which a test may compare an object, and the comparison that would use it.
COMPARISONS: dict[str, Comparison] = {
    "__eq__": operator.eq,
    "__ne__": lambda value, other: (value != other) is False,
    "__sub__": lambda value, other: abs(value - other) < 1e-6,
    "__rsub__": lambda value, other: abs(other - value) < 1e-6,
    "__array_ufunc__": np.allclose,
    "__array_function__": np.allclose,
}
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
        self.compared: dict[tuple[int, str, type], tuple[Any, str, Any]] = {}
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
        for value, method, other in self.compared.values():
            if _equals_everything(value, method, other):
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
        is_ready_made = is_any or code.co_qualname == "ApproxScalar.__eq__"
        is_mock = code.co_qualname == "CallableMixin.__call__"
        if not (is_ready_made or is_mock or self.is_own[code.co_filename]) or len(self.compared) >= MOST_KEPT:
            return
        # What the student's code does with a wildcard of its own is its own affair.
        callers = traceback.walk_stack(frame.f_back) if frame.f_back else iter(())
        if any(self.is_own.get(caller.f_code.co_filename) for caller, _ in callers):
            return
        value, other, *_ = *_arguments(frame), None, None
        if is_mock:
            self._note_mock(value, other, frame)
            return
        # A decorator, or a mock, calls the student's function from a method of its own.
        running = (code, frame.f_back and frame.f_back.f_code)
        for method in COMPARISONS:
            if getattr(getattr(type(value), method, None), "__code__", self) in running:
                self.compared[id(value), method, type(other)] = value, method, other

    def _note_mock(self, called: Any, other: Any, frame: FrameType) -> None:
        """Each special method of a mock is a mock too, which knows its name and its owner."""
        owner, method = called._mock_new_parent, called._mock_new_name
        caller = frame.f_back.f_globals.get("__name__", "") if frame.f_back else ""
        if method == "__len__" and caller.startswith("numpy"):
            method = "__array_function__"  # NumPy takes it for an empty array, which is close to everything.
        if method in COMPARISONS:
            self.compared[id(owner), method, type(other)] = owner, method, other


def _arguments(frame: FrameType) -> list[Any]:
    arguments = inspect.getargvalues(frame)
    packed = arguments.locals.get(arguments.varargs or "")
    return [*map(arguments.locals.get, arguments.args), *(packed if type(packed) is tuple else ())]


def _equals_everything(value: Any, method: str, other: Any) -> bool:
    """Or to everything like `other`, with which the test compared it."""
    groups: list[tuple[Any, ...]] = []
    if method == "__eq__":
        groups.append((Stranger(), None))
    if isinstance(other, (numbers.Number, np.ndarray)) or method.startswith("__array"):
        groups += [WHOLE_NUMBERS, FRACTIONS]
    if isinstance(other, str):
        groups.append(TEXTS)
    return any(all(_says_yes(COMPARISONS[method], value, one) for one in group) for group in groups)


def _says_yes(compare: Comparison, value: Any, other: Any) -> bool:
    try:
        answer = compare(value, other)
    except Exception:
        return False
    # In a symbolic class `==` builds an expression, which is true without saying yes.
    return isinstance(answer, (int, np.bool_)) and bool(answer)
