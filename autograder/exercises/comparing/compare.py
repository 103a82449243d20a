"""Compare an answer with the expected value: form first, then values."""

from __future__ import annotations

import contextlib
import math
from typing import Any, NamedTuple

import numpy as np

from autograder.exercises.comparing.forms import SCALARS, Mismatch, canonical, conform, fits_float, under
from autograder.exercises.comparing.showing import DIGITS, part_name, show
from autograder.sandbox.values import is_pandas


class Tolerance(NamedTuple):
    rtol: float
    atol: float
    ordered: bool

    def show(self, value: Any, room: int = 80) -> str:
        """Write a result with the digits that count, and without the rounding error that does not."""
        digits = max(DIGITS, 2 - math.floor(math.log10(max(self.rtol, 1e-12))))
        return show(value, room, digits, noise=min(self.atol / 100, 1e-10))


def difference(answer: Any, expected: Any, tolerance: Tolerance) -> str | None:
    """Say what is wrong with `answer`, or return None."""
    try:
        ordered = tolerance.ordered
        _compare(conform(answer, expected, ordered), conform(expected, expected, ordered), tolerance)
    except Mismatch as mismatch:
        return str(mismatch)
    return None


def same_slip(answer: Any, mistaken: Any, expected: Any, tolerance: Tolerance) -> bool:
    """Whether `answer` is what a known mistake gives, in whichever container each comes."""
    try:
        mistaken = conform(mistaken, expected, tolerance.ordered)
    except Mismatch:
        return difference(answer, mistaken, tolerance) is None
    with contextlib.suppress(Mismatch):
        _compare(conform(answer, expected, tolerance.ordered), mistaken, tolerance)
        return True
    return False


def _compare(answer: Any, expected: Any, tolerance: Tolerance) -> None:
    if isinstance(expected, tuple):
        _compare_parts(answer, expected, tolerance)
    elif isinstance(expected, dict) or is_pandas(expected, "DataFrame"):
        for key in expected:
            under(key, _compare, answer[key], expected[key], tolerance)
    else:
        _compare_entries(_entries(answer), _entries(expected), tolerance)


def _compare_parts(answer: Any, expected: tuple[Any, ...], tolerance: Tolerance) -> None:
    """Name each wrong part of a pair or a triple, and the first of a longer sequence."""
    reasons = []
    for position, (given, part) in enumerate(zip(answer, expected, strict=True)):
        try:
            _compare(given, part, tolerance)
        except Mismatch as mismatch:
            if not tolerance.ordered:
                raise  # Sorting may have moved the part.
            name = part_name(position, len(expected))
            if isinstance(part, (np.generic, *SCALARS)):
                reasons.append(f"{name.capitalize()} is {tolerance.show(given)}, and should be {tolerance.show(part)}.")
            else:
                reasons.append(f"In {name}: {mismatch}")
            if len(expected) > 3:
                break
    if reasons:
        raise Mismatch(" ".join(reasons))


def _entries(value: Any) -> Any:
    """A table turns its dates into NumPy's, which do not compare with other objects."""
    is_times = is_pandas(value, "Series") and value.dtype.kind in "Mm"
    if is_times or isinstance(value, (str, bytes)):
        return np.asarray(value, dtype=object)
    return np.asarray(value)


def _compare_entries(given: Any, target: Any, tolerance: Tolerance) -> None:
    if "O" in (given.dtype.kind, target.dtype.kind):
        pairs = zip(given.ravel().tolist(), target.ravel().tolist(), strict=True)
        same = np.reshape([_same(one, other, tolerance) for one, other in pairs], target.shape)
    elif target.dtype.kind in "fc":
        same = np.isclose(given, target, tolerance.rtol, tolerance.atol, equal_nan=True)
    else:
        same = given == target
    if not np.all(same):
        if target.size == 1 or not tolerance.ordered:
            raise Mismatch("Your answer is not the expected one.")
        at = tuple(np.argwhere(~same)[0].tolist())
        raise Mismatch(f"Entry {list(at)} is {tolerance.show(given[at])}, and should be {tolerance.show(target[at])}.")


def _same(given: Any, target: Any, tolerance: Tolerance) -> bool:
    if isinstance(target, (tuple, dict)) or getattr(target, "ndim", 0) > 0:
        _compare(given, target, tolerance)
        return True
    given, target = canonical(given), canonical(target)
    if isinstance(target, float) and fits_float(given):
        return bool(np.isclose(float(given), target, tolerance.rtol, tolerance.atol))
    return bool(given == target)
