"""Compare an answer with the expected value: form first, then values."""

from __future__ import annotations

import contextlib
import functools
import numbers
from typing import Any, NamedTuple

import numpy as np

from autograder.sandbox.values import is_pandas


class Tolerance(NamedTuple):
    rtol: float
    atol: float
    ordered: bool


class Mismatch(Exception):
    """Says, for the student, how an answer differs."""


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
    with contextlib.suppress(Mismatch):
        mistaken = conform(mistaken, expected, tolerance.ordered)
    return difference(answer, mistaken, tolerance) is None


def conform(answer: Any, expected: Any, ordered: bool = True) -> Any:
    """Return `answer` in the form of `expected`, with arrays for its numbers, or raise Mismatch."""
    if answer is None or expected is None:
        if answer is not expected:
            raise Mismatch("Your answer is None. Is a `return` missing?" if answer is None else "Expected None.")
        return None
    if is_pandas(expected, "DataFrame") or is_pandas(expected, "Series"):
        return _conform_table(answer, expected, ordered)
    if isinstance(expected, dict):
        answer = answer.to_dict() if is_pandas(answer, "Series") else answer
        if not isinstance(answer, dict) or set(answer) != set(expected):
            raise Mismatch(f"Expected a dict with the keys {show(list(expected))}.")
        return {key: conform(answer[key], part, ordered) for key, part in expected.items()}
    if isinstance(expected, set):
        return np.sort(conform(list(answer) if isinstance(answer, set) else answer, list(expected)))
    target = None if isinstance(expected, tuple) else _as_array(expected)
    if target is not None:
        return _conform_array(list(answer) if isinstance(answer, set) and not ordered else answer, target)
    if not isinstance(expected, (tuple, list, np.ndarray)) or getattr(expected, "ndim", 1) == 0:
        raise Mismatch(f"{show(expected)} is not plain data.")
    is_sequence = isinstance(answer, (tuple, list)) or getattr(answer, "ndim", 0) > 0
    if not is_sequence or is_pandas(answer, "DataFrame") or len(answer) != len(expected):
        raise Mismatch(f"Expected {len(expected)} values.")
    return tuple(conform(given, part, ordered) for given, part in zip(answer, expected, strict=True))


def _as_array(value: Any) -> Any:
    """A regular array of numbers, or of labels, or else None."""
    if isinstance(value, np.ndarray) and value.dtype.kind in "biufcMm":
        return value
    try:
        objects = np.array(value, dtype=object)
    except (ValueError, TypeError):
        return None
    if objects.ndim > 32:
        return None
    entries = objects.ravel().tolist()
    if all(isinstance(entry, (numbers.Number, np.bool_)) for entry in entries):
        numeric = np.array(entries).reshape(objects.shape)
        return None if numeric.dtype == object else numeric
    plain = (
        entry is None or isinstance(entry, (str, numbers.Number)) or is_pandas(entry, "Timestamp") for entry in entries
    )
    return objects if all(plain) else None


def _conform_array(answer: Any, target: Any) -> Any:
    array = _as_array(answer)
    if array is None and isinstance(answer, (list, tuple)):
        # A list of one-element arrays and numbers, as loops often build.
        array = _as_array([part.item() if isinstance(part, np.ndarray) and part.size == 1 else part for part in answer])
    wanted = f"an array of shape {target.shape}" if target.ndim else "a single value"
    if array is None:
        raise Mismatch(f"Expected {wanted}, not {show(answer)}.")
    if target.ndim <= 1 and array.size == target.size and np.squeeze(array).ndim <= 1:
        array = array.reshape(target.shape)
    if array.shape != target.shape:
        given = f"has shape {array.shape}" if array.ndim else "is a single value"
        raise Mismatch(f"Expected {wanted}, but your answer {given}.")
    if target.dtype.kind in "biufc":
        return _conform_numbers(array, target)[()]
    if target.dtype.kind != "O" and array.dtype.kind != target.dtype.kind:
        raise Mismatch("Expected dates or times.")
    return (array.astype(object) if target.dtype.kind == "O" else array)[()]


def _conform_numbers(array: Any, target: Any) -> Any:
    if array.dtype.kind not in "biufc":
        raise Mismatch("Expected numbers.")
    if np.any(~np.isfinite(array) & np.isfinite(target)):
        raise Mismatch("Your answer holds NaN or infinity.")
    if target.dtype.kind == "c":
        return array.astype(complex)
    if np.any(array.imag != 0):
        raise Mismatch("Expected real numbers.")
    if target.dtype.kind == "f":
        return array.real.astype(float)
    if array.dtype.kind in "fc":
        array = array.real.astype(float)
        if np.any(np.abs(array) >= 2.0**63) or np.any(np.abs(array - np.round(array)) > 1e-9):
            raise Mismatch("Expected whole numbers." if target.ndim else "Expected a whole number.")
        array = np.round(array)
    return array.astype(np.int64)


def _conform_table(answer: Any, expected: Any, ordered: bool) -> Any:
    import pandas as pd

    labels = expected.index.tolist()
    by_key = isinstance(answer, dict) and expected.ndim == 1
    answer = pd.Series(answer) if by_key else answer
    if isinstance(answer, (pd.Series, pd.DataFrame)):
        given = answer.index.tolist()
        if by_key or (not ordered and labels != list(range(len(labels)))):
            position = {repr(label): row for row, label in enumerate(given)}
            if len(position) == len(given) and set(position) == set(map(repr, labels)):
                answer, given = answer.iloc[[position[repr(label)] for label in labels]], labels
        if (by_key or expected.index.dtype.kind != "i") and repr(given) != repr(labels):
            raise Mismatch(f"Expected the row labels {show(labels)}, not {show(given)}.")
    if expected.ndim == 1:
        return pd.Series(conform(answer, expected.to_numpy()), expected.index)
    if not isinstance(answer, pd.DataFrame) or sorted(map(repr, answer)) != sorted(map(repr, expected)):
        raise Mismatch(f"Expected a DataFrame with the columns {show(list(expected))}.")
    return pd.DataFrame({name: conform(answer[name], expected[name].to_numpy()) for name in expected}, expected.index)


def _compare(answer: Any, expected: Any, tolerance: Tolerance) -> None:
    if is_pandas(expected, "DataFrame") or is_pandas(expected, "Series"):
        if expected.index.tolist() == list(range(len(expected))) and not tolerance.ordered:
            # Rows without labels are matched by their content.
            by = [list(expected)] if expected.ndim == 2 else []
            answer, expected = (table.sort_values(*by, key=_sortable) for table in (answer, expected))
        tolerance = tolerance._replace(ordered=True)
    if isinstance(expected, (dict, tuple)) or is_pandas(expected, "DataFrame"):
        for key in range(len(expected)) if isinstance(expected, tuple) else expected:
            _compare(answer[key], expected[key], tolerance)
        return
    given, target = np.asarray(answer), np.asarray(expected)
    if target.ndim == 1 and not tolerance.ordered:
        given, target = (array[np.argsort(_sortable(array))] for array in (given, target))
    if target.dtype.kind in "fc":
        same = np.isclose(given, target, tolerance.rtol, tolerance.atol, equal_nan=True)
    else:
        same = (given == target) | ((given != given) & (target != target))
    if not np.all(same):
        if target.size == 1 or not tolerance.ordered:
            raise Mismatch("Your answer is not the expected one.")
        at = tuple(np.argwhere(~same)[0].tolist())
        raise Mismatch(f"Entry {list(at)} is {show(given[at])}, and should be {show(target[at])}.")


def _sortable(values: Any) -> Any:
    return np.array([repr(value)[:200] for value in values]) if values.dtype == object else values


def show(value: Any, room: int = 80) -> str:
    """Write `value` as a student would type it, with about `room` entries at the most."""
    if is_pandas(value, "DataFrame"):
        return str(value.to_string(max_rows=10, max_cols=8, max_colwidth=30))[:2000]
    if is_pandas(value, "Series"):
        return f"Series({show(dict(value.items()), room)})"
    if isinstance(value, (np.ndarray, np.generic)):
        return show(value.tolist(), room)
    if isinstance(value, (dict, list, tuple, set)):
        items = list(value) if len(value) <= max(room, 3) else list(value)[: max(room // 10, 2)]
        each = room // max(len(items), 1) - 1
        parts = [show(item, each) if room >= 0 else "..." for item in items]
        if isinstance(value, dict):
            parts = [f"{key}: {show(value[item], each)}" for key, item in zip(parts, items, strict=True) if room >= 0]
        text = ", ".join(parts + [f"... ({len(value)} in all)"] * (len(value) > len(items)))
        return f"{{{text}}}" if isinstance(value, dict) else f"({text})" if isinstance(value, tuple) else f"[{text}]"
    if isinstance(value, float):
        return f"{value + 0.0:.7g}"
    if isinstance(value, np.random.Generator):
        return "a seeded generator"
    if isinstance(value, functools.partial):
        bound = [show(part) for part in value.args] + [f"{key}={show(part)}" for key, part in value.keywords.items()]
        return f"{show(value.func)}, with {', '.join(bound)}"
    return f"the function {getattr(value, '__name__', '')}" if callable(value) else repr(value)[:200]
