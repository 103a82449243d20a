"""The student's self-check, which runs public examples on the answers in a notebook."""

from __future__ import annotations

import contextlib
import inspect
import linecache
import sys
import textwrap
import traceback
import warnings
from collections.abc import Iterator
from typing import Any

from autograder.exercises.comparing.compare import Tolerance, difference, same_slip
from autograder.exercises.comparing.forms import Mismatch, conform
from autograder.exercises.comparing.showing import show
from autograder.exercises.selfcheck.pace import run_examples, warn_of_a_slow_cell
from autograder.sandbox.answers import as_function
from autograder.sandbox.values import WrongForm, dumps, loads

EXERCISES: dict[str, Any] = {}
MOST_FRAMES = 6


class NotYet(AssertionError):
    """An answer fails its self-check."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback through our own code.
        # nbgrader's Validate cuts lines of more than 86 characters.
        return [part for line in str(self).splitlines() for part in textwrap.wrap(line, 85, subsequent_indent="    ")]


def check(name: str, inputs: dict[str, Any] | None = None, expected: Any = None, only_answer: bool = True) -> None:
    """Try the answer called `name`, and raise NotYet unless it passes.

    Parameters
    ----------
    name : what the notebook calls the answer.
    inputs : the arguments of one case, in order. Without them, the public examples are tried.
    expected : the right result for `inputs`.
    only_answer : False where results other than `expected` may be right too.

    Example
    -------
    >>> check("total", inputs=dict(xs=[1, 2]), expected=3)
    """
    notebook = inspect.currentframe().f_back.f_globals  # type: ignore[union-attr]
    if name not in notebook:
        raise NotYet(f"{name} is not defined yet. Answer it in the cell above, and see that it runs without an error.")
    if inputs is None:
        _check_examples(name, notebook)
    else:
        _check_one_case(name, notebook, inputs, loads(dumps(expected)), only_answer)


def _check_examples(name: str, notebook: dict[str, Any]) -> None:
    exercise = EXERCISES[name]
    examples = exercise["examples"]

    def run() -> list[Any]:
        return [_result(name, notebook, loads(arguments, trusted=True)) for arguments, _ in examples]

    warn_of_a_slow_cell(exercise["cell_seconds"])
    results = run_examples(name, run, *exercise["pace"])
    for number, ((arguments, expected), result) in enumerate(zip(examples, results, strict=True)):
        if problem := _problem(name, notebook, result, loads(expected), exercise["secret"]):
            inputs = zip(exercise["parameters"], loads(arguments, trusted=True), strict=False)
            lines = [f"{parameter} = {show(value)}" for parameter, value in inputs]
            if exercise["described"]:
                lines = exercise["described"][number].strip("\n").splitlines()
            raise _not_right(name, [*lines, *problem, *_hint(name, notebook, results)])
    if not examples:
        print(f"{name} is defined. It has no public examples, so try it on some of your own.")
    elif exercise["secret"]:
        print(f"{name} has the right form. Its values are checked when it is graded.")
    else:
        print(f"{name} passes the self-check. Grading tries more cases.")


def _check_one_case(name: str, notebook: dict[str, Any], inputs: dict[str, Any], expected: Any, is_only: bool) -> None:
    result = _result(name, notebook, list(inputs.values()))
    problem = _problem(name, notebook, result, expected, is_secret=False)
    if not problem:
        print(f"{name} passes on this input.")
    elif is_only or isinstance(result, Exception):
        raise _not_right(name, problem)
    else:
        raise NotYet("\n  ".join([f"{name} differs from this right answer. Others may be right too.", *problem[:2]]))


def _not_right(name: str, lines: list[str]) -> NotYet:
    return NotYet("\n  ".join([f"{name} is not right yet.", *lines]))


def _result(name: str, notebook: dict[str, Any], arguments: Any) -> Any:
    """What the answer gives, as the judge would get it, or the error that it raises."""
    exercise = EXERCISES[name]
    try:
        answer = as_function(notebook[name], exercise["probe"], exercise["symbols"])
        return loads(dumps(answer(*arguments)))
    except Exception as error:
        return error


def _problem(name: str, notebook: dict[str, Any], result: Any, expected: Any, is_secret: bool) -> list[str]:
    """The lines that say what is wrong with one result. Where no input is to blame, this raises NotYet itself."""
    if isinstance(result, NotImplementedError):
        raise NotYet(f"{_unfinished(result) or name} is not written yet.")
    if isinstance(result, WrongForm):
        raise NotYet(f"{name} is not right yet. {result}")
    if isinstance(result, Exception):
        return [f"It raised {type(result).__name__}: {result}", *_own_frames(result, notebook)]
    if is_secret and expected is None:
        return []  # Reading the answer has checked its form.
    if is_secret:
        try:
            conform(result, expected)
        except Mismatch as mismatch:
            return [str(mismatch)]
        return []
    tolerance = Tolerance(*EXERCISES[name]["tolerance"])
    if reason := difference(result, expected, tolerance):
        return [f"yours:    {tolerance.show(result)}", f"expected: {tolerance.show(expected)}", reason]
    return []


def _own_frames(error: Exception, notebook: dict[str, Any]) -> list[str]:
    """The notebook's lines that the error came through, without this file's or a library's."""
    lines = []
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_globals is notebook:
            text = linecache.getline(frame.f_code.co_filename, number).strip()
            lines.append(f"  in {frame.f_code.co_name}, line {number}:  {text}")
    return lines[-MOST_FRAMES:]


def _hint(name: str, notebook: dict[str, Any], results: list[Any]) -> list[str]:
    """The hint of a known mistake, where the answer does what it does on the examples and on further inputs too."""
    exercise = EXERCISES[name]
    # Any number of mistakes give an error, or None, on every example.
    if not exercise["mistakes"] or all(result is None or isinstance(result, Exception) for result in results):
        return []
    tolerance = Tolerance(*exercise["tolerance"])
    form = loads(exercise["examples"][0][1])

    def is_alike(result: Any, known: str) -> bool:
        if not known:
            return True  # What the mistake gives here differs between machines.
        if isinstance(result, Exception) or known.startswith("raises"):
            return known == f"raises {type(result).__name__}"
        return same_slip(result, loads(known), form, tolerance)

    suspects = [(hint, further) for hint, known, further in exercise["mistakes"] if all(map(is_alike, results, known))]
    if not suspects:
        return []
    with contextlib.redirect_stdout(None), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        more_results = [_result(name, notebook, loads(arguments, trusted=True)) for arguments in exercise["checks"]]
    hints = {hint for hint, further in suspects if all(map(is_alike, more_results, further))}
    if len(hints) != 1:
        return []
    return [f"Hint: a known mistake gives the same results as your answer. {hints.pop()}"]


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
