"""The student's self-check, which runs public examples on the answers in a notebook."""

from __future__ import annotations

import contextlib
import inspect
import sys
import traceback
from collections.abc import Iterator
from typing import Any

from autograder.exercises.compare import Mismatch, Tolerance, conform, difference, show
from autograder.sandbox.answers import prepare
from autograder.sandbox.values import loads

EXERCISES: dict[str, Any] = {}


class NotYet(AssertionError):
    """An answer fails its self-check."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback through our own code.
        return str(self).splitlines()


def check(name: str) -> None:
    """Try the answer called `name` on its public examples. Raises NotYet, with a hint, unless it passes."""
    exercise, names = EXERCISES[name], inspect.currentframe().f_back.f_globals  # type: ignore[union-attr]
    if name not in names:
        raise NotYet(f"{name} is not defined yet. Answer it in the cell above, and run that cell.")
    try:
        use = prepare(names[name], exercise["probe"], exercise["symbols"])
        results = [loads(use(arguments)) for arguments, _ in exercise["examples"]]
    except NotImplementedError as stub:
        raise NotYet(f"{_unfinished(stub) or name} is not written yet.") from None
    problem = _first_problem(exercise, results)
    if problem:
        raise NotYet(f"{name} is not right yet.\n{problem}{_hint(exercise, results)}")
    if exercise["secret"]:
        print(f"{name} has the right form. Its values are checked when it is graded.")
    else:
        print(f"{name} passes the self-check. Grading tries more cases.")


def _first_problem(exercise: dict[str, Any], results: list[Any]) -> str:
    for (arguments, encoded), result in zip(exercise["examples"], results, strict=True):
        expected = loads(encoded)
        if exercise["secret"]:
            try:
                conform(result, expected)
            except Mismatch as mismatch:
                return f"  {mismatch}"
        elif reason := difference(result, expected, Tolerance(*exercise["tolerance"])):
            inputs = zip(exercise["parameters"], loads(arguments, trusted=True), strict=False)
            lines = [f"{parameter} = {show(value)}" for parameter, value in inputs]
            lines += [f"yours:    {show(result)}", f"expected: {show(expected)}", reason]
            return "\n".join(f"  {line}" for line in lines)
    return ""


def _hint(exercise: dict[str, Any], results: list[Any]) -> str:
    tolerance = Tolerance(*exercise["tolerance"])
    hints = [
        hint
        for hint, known in exercise["mistakes"]
        if all(not difference(result, loads(one), tolerance) for result, one in zip(results, known, strict=True))
    ]
    return "".join(f"\n  {'Hint' if hint is hints[0] else 'Or'}: {hint}" for hint in hints)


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
