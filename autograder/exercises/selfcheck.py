"""The student's self-check, which runs public examples on the answers in a notebook."""

from __future__ import annotations

import contextlib
import inspect
import sys
import textwrap
import traceback
from collections.abc import Iterator
from typing import Any

from autograder.exercises.compare import Tolerance, difference, same_slip
from autograder.exercises.forms import Mismatch, conform
from autograder.exercises.showing import show
from autograder.sandbox.answers import WrongForm, prepare
from autograder.sandbox.values import loads

EXERCISES: dict[str, Any] = {}


class NotYet(AssertionError):
    """An answer fails its self-check."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback through our own code.
        # nbgrader's Validate cuts lines of more than 86 characters.
        return [part for line in str(self).splitlines() for part in textwrap.wrap(line, 85, subsequent_indent="    ")]


def check(name: str) -> None:
    """Try the answer called `name` on its public examples. Raises NotYet, with a hint, unless it passes."""
    exercise, names = EXERCISES[name], inspect.currentframe().f_back.f_globals  # type: ignore[union-attr]
    if name not in names:
        raise NotYet(f"{name} is not defined yet. Answer it in the cell above, and see that it runs without an error.")
    results = [_result(names[name], exercise, arguments) for arguments, _ in exercise["examples"]]
    for (arguments, expected), result in zip(exercise["examples"], results, strict=True):
        if isinstance(result, NotImplementedError):
            raise NotYet(f"{_unfinished(result) or name} is not written yet.")
        if isinstance(result, WrongForm):
            raise NotYet(f"{name} is not right yet. {result}")
        inputs = zip(exercise["parameters"], loads(arguments, trusted=True), strict=False)
        lines = [f"{parameter} = {show(value)}" for parameter, value in inputs]
        if isinstance(result, Exception):
            print("\n  ".join([f"{name} raised an error on this example.", *lines, *_hints(exercise, results)]))
            raise result
        if problem := _problem(exercise, result, loads(expected)):
            raise NotYet("\n  ".join([f"{name} is not right yet.", *lines, *problem, *_hints(exercise, results)]))
    if exercise["secret"]:
        print(f"{name} has the right form. Its values are checked when it is graded.")
    else:
        print(f"{name} passes the self-check. Grading tries more cases.")


def _result(answer: Any, exercise: dict[str, Any], arguments: str) -> Any:
    try:
        return loads(prepare(answer, exercise["probe"], exercise["symbols"])(arguments))
    except Exception as error:
        return error


def _problem(exercise: dict[str, Any], result: Any, expected: Any) -> list[str]:
    if not exercise["secret"]:
        reason = difference(result, expected, Tolerance(*exercise["tolerance"]))
        return [f"yours:    {show(result)}", f"expected: {show(expected)}", reason] if reason else []
    try:
        conform(result, expected)
    except Mismatch as mismatch:
        return [str(mismatch)]
    return []


def _hints(exercise: dict[str, Any], results: list[Any]) -> list[str]:
    """The hints of the known mistakes that do on each example what this answer does."""

    def alike(result: Any, known: str, example: tuple[str, str]) -> bool:
        if isinstance(result, Exception) or known.startswith("raises"):
            return known == f"raises {type(result).__name__}"
        return same_slip(result, loads(known), loads(example[1]), Tolerance(*exercise["tolerance"]))

    hints = [hint for hint, known in exercise["mistakes"] if all(map(alike, results, known, exercise["examples"]))]
    is_sure = not all(isinstance(result, Exception) for result in results)
    return [f"{'Or' if number else 'Hint' if is_sure else 'Perhaps'}: {hint}" for number, hint in enumerate(hints)]


def _unfinished(error: Exception) -> str | None:
    """The answer whose absence caused `error`, if that is its cause."""
    if isinstance(error, NameError):
        return error.name if error.name in EXERCISES else None
    inner_first = reversed(traceback.extract_tb(error.__traceback__))
    return next((frame.name for frame in inner_first if frame.name in EXERCISES), None)


@contextlib.contextmanager
def figure() -> Iterator[None]:
    """Wrap the code of a figure, to say politely when an answer that it needs is still missing."""
    try:
        yield
    except (NotImplementedError, NameError) as error:
        if isinstance(error, NameError) and not _unfinished(error):
            raise
        if "matplotlib.pyplot" in sys.modules:
            sys.modules["matplotlib.pyplot"].close("all")
        print(f"This needs {_unfinished(error) or 'an answer above'}. Once you have written it, run this cell again.")
