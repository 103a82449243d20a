"""Tell whether two tables hold the same data, and differ only in how they are laid out or labelled."""

import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from autograder.exercises.comparing.compare import Tolerance, difference
from autograder.sandbox.values import is_pandas

TOTALS = ("all", "total")


def differs_in_layout_only(answer: Any, expected: Any, tolerance: Tolerance) -> bool:
    """As `groupby` does with and without `as_index`. Only the question's text says whether that matters."""
    if is_pandas(expected, "DataFrame") and isinstance(answer, np.ndarray):
        return difference(answer, expected.to_numpy(), tolerance) is None
    if not all(is_pandas(table, "DataFrame") or is_pandas(table, "Series") for table in (answer, expected)):
        return False
    expected_layouts = [expected, *_unstacked(expected)]
    return any(_has_same_cells(given, wanted, tolerance) for given in _layouts(answer) for wanted in expected_layouts)


def _layouts(table: Any) -> Iterator[Any]:
    yield table
    if table.ndim == 1:
        yield from _unstacked(table)
        return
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
    if _are_renamed(answer.index, expected.index):
        answer = answer.set_axis(expected.index)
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
    if set(wanted_names) <= set(names):
        given = given.iloc[:, [names.index(name) for name in wanted_names]]
    elif not _may_stand_for(names, wanted_names):
        return False
    return difference(given.set_axis(wanted.columns, axis=1), wanted, tolerance) is None


def _are_renamed(labels: Any, wanted: Any) -> bool:
    """Words and bins can be put otherwise. Other numbers or dates are other data."""
    if wanted.dtype.kind in "iu" and wanted.name is None:
        return False  # These only count the rows.
    are_words = all(isinstance(label, str) or is_pandas(label, "Interval") for label in labels)
    return are_words and _may_stand_for(_spellings(labels), _spellings(wanted))


def _may_stand_for(names: list[str], wanted: list[str]) -> bool:
    """Whether there are as many, and no right name is on the wrong data."""
    if len(names) != len(wanted):
        return False
    taken = set(wanted)
    return all(name == right or name not in taken for name, right in zip(names, wanted, strict=True))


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
