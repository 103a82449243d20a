"""Tell whether a table holds the right data, and differs only in how they are laid out, labelled or ordered."""

import contextlib
import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np

from autograder.exercises.comparing.compare import Tolerance, difference
from autograder.exercises.comparing.forms import has_telling_numbers
from autograder.sandbox.values import is_pandas

TOTALS = ("all", "total")
MOST_TRIED = 50  # columns, in the search for one that has another name


def is_relaid(answer: Any, expected: Any, tolerance: Tolerance) -> bool:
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
    if _breaks_ties_otherwise(answer, expected, tolerance):
        return True
    if not _has_telling_order(expected):
        tolerance = tolerance._replace(ordered=False)
    expected_layouts = [expected, *_unstacked(expected), *_indexed(expected)]
    pairs = itertools.chain(
        itertools.product(_layouts(answer), expected_layouts),
        _long_and_wide(answer, expected),
        ((wide, long) for long, wide in _long_and_wide(expected, answer)),
    )
    return any(_has_same_cells(given, wanted, tolerance) for given, wanted in pairs)


def _has_telling_order(table: Any) -> bool:
    """`groupby` and `value_counts` each give rows an order that the question need not have asked for."""
    if not _are_counts(table.index):
        return False
    if table.ndim == 1:
        return list(table.index) == list(range(len(table)))  # It is just a list.
    is_by_name = any(_are_names(column) and column.is_monotonic_increasing for _, column in table.items())
    return not is_by_name and any(column.nunique() > 1 for column in _rankings(table))


def _rankings(table: Any) -> Iterator[Any]:
    """The columns of numbers or dates by which the table is sorted."""
    for _, column in _as_frame(table).items():
        if column.dtype.kind in "iufMm" and (column.is_monotonic_increasing or column.is_monotonic_decreasing):
            yield column


def _breaks_ties_otherwise(answer: Any, expected: Any, tolerance: Tolerance) -> bool:
    """Whether it is ranked as it should be, with equal rows in another order, or another of them making the cut."""
    if answer.shape != expected.shape or (answer.ndim == 2 and not answer.columns.equals(expected.columns)):
        return False
    # The same labels in the same order are the same rows, unless they were numbered afresh.
    if expected.empty or (answer.index.equals(expected.index) and has_telling_numbers(expected)):
        return False
    columns = [column.to_numpy() for _, column in _as_frame(answer).items()]
    for ranking in _rankings(expected):
        if all(difference(column, ranking.to_numpy(), tolerance._replace(ordered=True)) for column in columns):
            continue
        above_the_cut = (ranking != ranking.iloc[-1]).to_numpy(bool)
        if not above_the_cut.any() and answer.index.equals(expected.index):
            continue
        if not above_the_cut.any():
            return True
        if not difference(answer[above_the_cut], expected[above_the_cut], tolerance._replace(ordered=False)):
            return True
    return False


def _as_frame(table: Any) -> Any:
    return table.to_frame() if table.ndim == 1 else table


def _are_counts(labels: Any) -> bool:
    """Unnamed integers only count the rows."""
    return labels.dtype.kind in "iu" and labels.name is None


def _indexed(table: Any) -> Iterator[Any]:
    """The table with a first column of distinct words as its row labels."""
    if table.ndim == 2 and table.shape[1] > 1 and _are_counts(table.index) and _are_names(table.iloc[:, 0]):
        yield table.iloc[:, 1:].set_axis(table.iloc[:, 0])


def _are_names(column: Any) -> bool:
    return all(isinstance(entry, str) for entry in column) and bool(column.is_unique)


def _layouts(table: Any) -> Iterator[Any]:
    yield table
    if _are_counts(table.index):
        yield table.sort_index()
    if table.index.nlevels == 2 and table.index.names[1] is None:
        yield table.droplevel(0).sort_index()  # `groupby().apply()` puts the group before each row's own label.
    if table.ndim == 1:
        yield from _unstacked(table)
        return
    yield from _indexed(table)
    if table.shape[0] <= 1000:  # pandas is slow with many columns.
        yield table.T
    if len(table) and str(table.index[-1]).casefold() in TOTALS:
        yield table.iloc[:-1]


def _long_and_wide(long: Any, wide: Any) -> Iterator[tuple[Any, Any]]:
    """Both as Series with two labels for each value, if `long` has a column for each label and one for the values."""
    wide = next(_indexed(wide), wide)
    if long.ndim == 1 or long.empty or _are_counts(wide.index) or not wide.index.is_unique:
        return
    levels = [] if _are_counts(long.index) else range(long.index.nlevels)
    keys = [long.index.get_level_values(level) for level in levels] + [column for _, column in long.items()][:-1]
    if len(keys) != 2 or wide.index.nlevels + (wide.columns.nlevels if wide.ndim == 2 else 0) != 2:
        return
    with contextlib.suppress(TypeError):  # Lists cannot be labels.
        yield long.set_index(keys).iloc[:, -1], wide if wide.ndim == 1 else wide.unstack().dropna()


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
    if _is_renumbered(answer, expected):
        answer = answer.reset_index(drop=True)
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


def _is_renumbered(answer: Any, expected: Any) -> bool:
    """Whether the rows have other numbers than in the data. In a Series, any but ranks may be data themselves."""
    if not _are_counts(expected.index):
        return False
    are_ranks = list(answer.index) == list(range(1, len(expected) + 1))
    return are_ranks or (answer.ndim == expected.ndim == 2 and _are_counts(answer.index))


def _may_be_renamed(labels: Any, wanted: Any) -> bool:
    """Words, bins and dates can be put otherwise, or be coded. Other numbers are other data."""
    are_numbers = all(index.dtype.kind in "iuf" for index in (labels, wanted))
    return not (are_numbers or _are_counts(labels) or _are_counts(wanted))


def _with_shared_labels(table: Any, other: Any) -> Any:
    """Without the row labels that `other` lacks. A label that both have must still be on the right data."""
    shared = set(_spellings(other.index))
    labels = [label if label in shared else "" for label in _spellings(table.index)]
    return table.set_axis(labels).rename_axis("row label")


def _spellings(labels: Any) -> list[str]:
    """In any case, and with the parts of a label in any order."""
    parts = (label if isinstance(label, tuple) else [label] for label in labels)
    return [", ".join(sorted(str(part).strip().casefold() for part in label)) for label in parts]


def _flattened(table: Any) -> Any:
    """A DataFrame with its named row labels as columns, and without a heading that all columns share."""
    frame = _as_frame(table)
    columns = list(frame.columns)
    are_pairs = all(isinstance(column, tuple) and len(column) == 2 for column in columns)
    if are_pairs and len({column[0] for column in columns}) == 1:
        frame = frame.set_axis([column[1] for column in columns], axis=1)
    if None in frame.index.names:
        return frame
    return frame.reset_index(allow_duplicates=True)
