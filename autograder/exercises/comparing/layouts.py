"""Tell whether an answer holds the right data, and differs only in how they are laid out, labelled or written."""

import contextlib
import functools
import math
import re
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from autograder.exercises.comparing.compare import Tolerance, difference
from autograder.exercises.comparing.forms import has_telling_numbers
from autograder.sandbox.values import is_pandas

TOTALS = ("all", "total")
FORMATTED = re.compile(r"[$€£]?([-+]?\d+(?:,\d{3})*(?:\.\d+)?(?:e[-+]?\d+)?) ?(%?)")
MOST_DECIMALS = 8
MOST_TRIED = 50  # columns, in the search for one that has another name
# Rounding that keeps neither two digits nor two decimals could be a guess.
ROUNDING_RTOL, ROUNDING_ATOL = 0.05, 0.005


def differs_in_layout_only(answer: Any, expected: Any, tolerance: Tolerance) -> bool:
    """As `groupby` does with and without `as_index`. Only the question's text says whether that matters."""
    unformatted = _unformatted(answer)
    if difference(answer, expected, tolerance) and not difference(unformatted, expected, tolerance):
        return True
    return _is_relaid(answer, expected, tolerance) or _is_relaid(unformatted, expected, tolerance)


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


def _is_relaid(answer: Any, expected: Any, tolerance: Tolerance) -> bool:
    if isinstance(answer, dict) and is_pandas(expected, "DataFrame"):
        with contextlib.suppress(ValueError, TypeError):
            answer = type(expected)(answer)
    if is_pandas(expected, "DataFrame") and isinstance(answer, np.ndarray):
        return difference(answer, expected.to_numpy(), tolerance) is None
    if isinstance(answer, dict) and isinstance(expected, (tuple, list)):
        return difference(list(answer.values()), expected, tolerance) is None
    if isinstance(answer, dict) and is_pandas(expected, "Series") and all(map(np.isscalar, answer.values())):
        answer = type(expected)(list(answer.values()), _spellings(answer), dtype=object)
    if not all(is_pandas(table, "DataFrame") or is_pandas(table, "Series") for table in (answer, expected)):
        return False
    if _has_named_rows(expected):
        # `groupby` and `value_counts` each give rows an order that the question need not have asked for.
        tolerance = tolerance._replace(ordered=False)
    expected_layouts = [expected, *_unstacked(expected), *_indexed(expected)]
    return any(_has_same_cells(given, wanted, tolerance) for given in _layouts(answer) for wanted in expected_layouts)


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


def _has_named_rows(table: Any) -> bool:
    """Whether its rows have labels of their own, or stand in the order of a first column of distinct words."""
    is_by_number = has_telling_numbers(table) and (table.ndim == 1 or table.index.is_monotonic_increasing)
    return (
        is_by_number
        or not _are_counts(table.index)
        or any(one.index.is_monotonic_increasing for one in _indexed(table))
    )


def _are_counts(labels: Any) -> bool:
    """Unnamed integers only count the rows."""
    return labels.dtype.kind in "iu" and labels.name is None


def _indexed(table: Any) -> Iterator[Any]:
    """The table with a first column of distinct words as its row labels."""
    if table.ndim == 2 and table.shape[1] > 1 and _are_counts(table.index):
        first = table.iloc[:, 0]
        if all(isinstance(entry, str) for entry in first) and first.is_unique:
            yield table.iloc[:, 1:].set_axis(first)


def _layouts(table: Any) -> Iterator[Any]:
    yield table
    if table.ndim == 1:
        yield from _unstacked(table)
        return
    yield from _indexed(table)
    if table.shape[0] <= 1000:  # pandas is slow with many columns.
        yield table.T
    if len(table) and str(table.index[-1]).casefold() in TOTALS:
        yield table.iloc[:-1]


def _unstacked(table: Any) -> Iterator[Any]:
    """A Series with two labels for each value, as a table that has one of them across."""
    is_long = table.ndim == 1 and table.index.nlevels == 2 and table.index.is_unique
    # Labels that seldom repeat would give a vast table.
    if is_long and math.prod(table.index.levshape) <= 10 * len(table):
        yield table.unstack()
        if table.dtype.kind in "iuf":
            yield table.unstack(fill_value=0)


def _has_same_cells(answer: Any, expected: Any, tolerance: Tolerance) -> bool:
    if len(answer) != len(expected):
        return False
    if _are_ranks(answer.index, expected.index):
        answer = answer.set_axis(expected.index)
    elif _may_be_renamed(answer.index, expected.index):
        answer, expected = _with_shared_labels(answer, expected), _with_shared_labels(expected, answer)
    if answer.ndim == expected.ndim == 1 and difference(answer, expected, tolerance) is None:
        return True
    if answer.ndim == expected.ndim == 2 and _fits(answer, expected, tolerance):
        return True
    given, wanted = _flattened(answer), _flattened(expected)
    if 1 in (answer.ndim, expected.ndim):
        if given.shape != wanted.shape:
            return False
        given = given.set_axis(wanted.columns, axis=1)  # The name of a Series does not count.
    return _fits(given, wanted, tolerance)


def _fits(given: Any, wanted: Any, tolerance: Tolerance) -> bool:
    """Whether a DataFrame is right but for further columns, such as a step on the way, or for its columns' names."""
    names, wanted_names = _spellings(given.columns), _spellings(wanted.columns)
    renamed = [at for at, name in enumerate(names) if name not in wanted_names]
    chosen = []
    for name, (_, column) in zip(wanted_names, wanted.items(), strict=True):
        if name in names:
            chosen.append(names.index(name))
            continue
        alike = (at for at in renamed[:MOST_TRIED] if _has_same_values(given.iloc[:, at], column, tolerance))
        if (found := next(alike, None)) is None:
            return False
        chosen.append(found)
        renamed.remove(found)
    return difference(given.iloc[:, chosen].set_axis(wanted.columns, axis=1), wanted, tolerance) is None


def _has_same_values(given: Any, wanted: Any, tolerance: Tolerance) -> bool:
    return difference(given.to_numpy(), wanted.to_numpy(), tolerance._replace(ordered=False)) is None


def _are_ranks(labels: Any, wanted: Any) -> bool:
    """Whether the rows are counted from 1, in place of the row numbers that they had in the data."""
    return _are_counts(wanted) and labels.tolist() == list(range(1, len(wanted) + 1))


def _may_be_renamed(labels: Any, wanted: Any) -> bool:
    """Words and bins can be put otherwise, or be coded. Other numbers or dates are other data."""
    return not (_are_counts(labels) or _are_counts(wanted)) and (_are_words(labels) or _are_words(wanted))


def _are_words(labels: Any) -> bool:
    return all(isinstance(label, (str, bool)) or is_pandas(label, "Interval") for label in labels)


def _with_shared_labels(table: Any, other: Any) -> Any:
    """Without the row labels that `other` lacks. A label that both have must still be on the right data."""
    shared = set(_spellings(other.index))
    labels = [label if label in shared else "" for label in _spellings(table.index)]
    return table.set_axis(labels).rename_axis("row label")


def _spellings(labels: Any) -> list[str]:
    return [str(label).strip().casefold() for label in labels]


def _flattened(table: Any) -> Any:
    """A DataFrame with its named row labels as columns, and without a heading that all columns share."""
    frame = table.to_frame() if table.ndim == 1 else table
    columns = list(frame.columns)
    are_pairs = all(isinstance(column, tuple) and len(column) == 2 for column in columns)
    if are_pairs and len({column[0] for column in columns}) == 1:
        frame = frame.set_axis([column[1] for column in columns], axis=1)
    if None in frame.index.names:
        return frame
    return frame.reset_index(allow_duplicates=True)
