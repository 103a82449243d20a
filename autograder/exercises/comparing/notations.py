"""Tell whether an answer holds the right values, and differs only in how they are written or laid out."""

import datetime
import functools
import re
from collections.abc import Callable
from typing import Any

import numpy as np

from autograder.exercises.comparing.compare import Tolerance, difference
from autograder.exercises.comparing.layouts import is_relaid
from autograder.sandbox.values import is_pandas

FORMATTED = re.compile(r"[$€£]?([-+]?\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]?\d+)?) ?(%?)")
MOST_DECIMALS = 8
# Rounding that keeps neither two digits nor two decimals could be a guess.
ROUNDING_RTOL, ROUNDING_ATOL = 0.05, 0.005


def differs_in_layout_only(answer: Any, expected: Any, tolerance: Tolerance) -> bool:
    """As `groupby` does with and without `as_index`. Only the question's text says whether that matters."""
    if _is_same_date(answer, expected) or is_relaid(answer, expected, tolerance):
        return True
    unformatted = _unformatted(answer)
    if difference(answer, expected, tolerance) and not difference(unformatted, expected, tolerance):
        return True
    return is_relaid(unformatted, expected, tolerance)


def _is_same_date(answer: Any, expected: Any) -> bool:
    """As "2024-03", that month as a period, and a day in it are."""
    is_date = isinstance(expected, datetime.date) or is_pandas(expected, "Period")
    if not is_date or not (isinstance(answer, (str, datetime.date)) or is_pandas(answer, "Period")):
        return False
    short, long = sorted((str(answer), str(expected)), key=len)
    return len(short) >= len("2024-03") and long.startswith(short)


def _unformatted(value: Any) -> Any:
    """A copy with numbers in place of texts such as "0.43", "43%" and "$1,200"."""
    if isinstance(value, dict):
        return {key: _unformatted(part) for key, part in value.items()}
    if isinstance(value, (list, tuple)):
        return type(value)(map(_unformatted, value))
    if is_pandas(value, "DataFrame") or (is_pandas(value, "Series") and value.dtype.kind == "O"):
        return value.apply(_unformatted)
    if isinstance(value, str) and (found := FORMATTED.fullmatch(value.strip())):
        return float(found[1].replace(",", "")) / (100 if found[2] else 1)
    return value


def is_rounded(answer: Any, expected: Any, tolerance: Tolerance) -> bool:
    zeros = _with_numbers(expected, functools.partial(np.multiply, 0))
    if _agrees(answer, zeros, tolerance._replace(atol=0)):
        return False
    if not _agrees(answer, expected, tolerance._replace(rtol=ROUNDING_RTOL, atol=ROUNDING_ATOL)):
        return False
    for decimals in range(MOST_DECIMALS + 1):
        rounded = _with_numbers(expected, functools.partial(np.round, decimals=decimals))
        if _agrees(answer, rounded, tolerance):
            return True
    return False


def is_in_other_units(answer: Any, expected: Any, tolerance: Tolerance) -> bool:
    """Whether it gives shares as percentages, or percentages as shares."""
    for factor, largest in [(100, 1), (0.01, 100)]:
        within_bounds = _with_numbers(expected, functools.partial(np.clip, a_min=-largest, a_max=largest))
        if difference(within_bounds, expected, tolerance):
            continue
        scaled = _with_numbers(expected, functools.partial(np.multiply, factor))
        scaled_tolerance = tolerance._replace(atol=tolerance.atol * factor)
        if _agrees(answer, scaled, scaled_tolerance) or is_rounded(answer, scaled, scaled_tolerance):
            return True
    return False


def _agrees(answer: Any, expected: Any, tolerance: Tolerance) -> bool:
    """In any layout, since a student who rounds a table may also have sorted it."""
    return difference(answer, expected, tolerance) is None or differs_in_layout_only(answer, expected, tolerance)


def _with_numbers(value: Any, change: Callable[[Any], Any]) -> Any:
    """A copy with its floats changed. Whole numbers, such as counts, stay."""
    if isinstance(value, dict):
        return {key: _with_numbers(part, change) for key, part in value.items()}
    if isinstance(value, (list, tuple)):
        return type(value)(_with_numbers(part, change) for part in value)
    if is_pandas(value, "DataFrame"):
        return value.apply(_with_numbers, change=change)
    if isinstance(value, float) or getattr(getattr(value, "dtype", None), "kind", None) == "f":
        with np.errstate(all="ignore"):
            return change(value)
    return value
