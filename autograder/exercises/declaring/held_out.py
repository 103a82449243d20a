"""The held-out data of a `Score`: final rows, practice rows, and made-up rows for the self-check."""

import collections
import numbers
from dataclasses import dataclass
from typing import Any

import numpy as np

from autograder.sandbox.values import array_of, is_pandas, is_tensor

PRACTICE_SHARE = 4  # one row in so many
FEWEST_ROWS = 4
MADE_UP_ROWS = 3


@dataclass(frozen=True)
class HeldOut:
    """`X` has one row for each entry of `y`, and keeps the container that the instructor gave it in."""

    X: Any
    y: Any

    def rows(self, positions: Any) -> "HeldOut":
        return HeldOut(_rows_of(self.X, positions), self.y[positions])

    def shuffled(self) -> "HeldOut":
        """The place of a row must not tell its label, as it does in data that are sorted by class."""
        return self.rows(np.random.default_rng(0).permutation(len(self.y)))

    def table(self) -> Any:
        """The features as an array of shape (N, p)."""
        if isinstance(self.X, list) and not all(isinstance(row, (list, tuple)) for row in self.X):
            return np.fromiter(self.X, object, len(self.X)).reshape(-1, 1)
        return array_of(self.X).reshape(len(self.y), -1)

    def observations(self) -> list[str]:
        """Each row with its label, as text by which to tell whether two are the same."""
        return [repr(row) for row in zip(self.table().tolist(), self.y.tolist(), strict=True)]


def held_out(X: Any, y: Any) -> HeldOut:
    if hasattr(X, "toarray"):
        X = X.toarray()
    if isinstance(X, tuple):
        X = list(X)
    y = array_of(y)
    if not (isinstance(X, list) or len(getattr(X, "shape", ()))) or not y.ndim:
        raise TypeError("X and y must be arrays, tables or lists, with one row for each observation")
    if y.shape[1:] == (1,):
        y = y.ravel()
    if len(X) != len(y):
        raise ValueError(f"X has {len(X)} rows, but y has {len(y)}")
    if any(label is None or is_pandas(label, "NAType") or label != label for label in y.ravel().tolist()):
        raise ValueError("y has missing values. Leave those rows out")
    if len(y) < FEWEST_ROWS:
        raise ValueError(f"held-out data need at least {FEWEST_ROWS} rows")
    return HeldOut(X, y)


def split(data: HeldOut, by_class: bool) -> tuple[HeldOut, HeldOut]:
    """The final rows and the practice rows: the same in every course, and alike in the spread of their labels."""
    data = data.shuffled()
    ranked = np.arange(len(data.y))
    if data.y.ndim == 1:
        ranked = np.argsort(data.y, kind="stable")
    is_practice = np.zeros(len(ranked), dtype=bool)
    strata = [ranked[data.y[ranked] == label] for label in np.unique(data.y)] if by_class else [ranked]
    for stratum in strata:
        is_practice[stratum[1::PRACTICE_SHARE]] = True
    return data.rows(np.flatnonzero(~is_practice)), data.rows(np.flatnonzero(is_practice))


def check_disjoint(final: HeldOut, practice: HeldOut) -> None:
    if final.table().shape[1] != practice.table().shape[1]:
        raise ValueError("the practice data must have the same columns as X")
    ours, theirs = collections.Counter(final.observations()), collections.Counter(practice.observations())
    # Where rows repeat within the final data, as with a few categories, an equal row need not be the same one.
    rows_are_distinct = max(ours.values()) == 1
    if ours == theirs or (rows_are_distinct and ours & theirs):
        raise ValueError("the practice data share rows with the final data. Give rows that are not in X")


def check_labels_hidden(data: HeldOut) -> None:
    if data.y.ndim > 1:
        return
    labels = data.y.tolist()
    for position, column in enumerate(data.table().T):
        if column.tolist() == labels and is_pandas(data.X, "DataFrame"):
            raise ValueError(f"the column {data.X.columns[position]!r} of X holds the labels. Drop it")
        if column.tolist() == labels and len(set(labels)) > 2:
            raise ValueError(f"column {position} of X holds the labels. Drop it")


def made_up_rows(data: HeldOut) -> Any:
    """Rows of the same form as the data, made of each column's typical value, so that no observation is given out."""
    X = _rows_of(data.X, np.zeros(MADE_UP_ROWS, dtype=int))
    if is_pandas(X, "DataFrame"):
        is_dated = X.index.dtype.kind == "M"
        X = X.set_axis([np.datetime64("2000")] * len(X)) if is_dated else X.reset_index(drop=True)
        for position in range(X.shape[1]):
            X.iloc[:, position] = _typical_of_series(data.X.iloc[:, position])
        return X
    if is_pandas(X, "Series"):
        X = X.reset_index(drop=True)
        X.iloc[:] = _typical_of_series(data.X)
        return X
    table = data.table()
    row = [_typical(column.tolist()) for column in table.T]
    if isinstance(X, list):
        return [row if isinstance(X[0], (list, tuple)) else row[0]] * len(X)
    rows = np.array([row] * len(X), dtype=object if table.dtype.kind in "OU" else table.dtype).reshape(X.shape)
    return X.new_tensor(rows) if is_tensor(X) else rows


def _typical_of_series(column: Any) -> Any:
    if column.dtype == "category":
        return column.cat.categories[0]
    if column.dtype.kind in "Mm":
        return column.mean().floor("D")
    typical = _typical(column.dropna().tolist())
    return column.dtype.type(typical) if column.dtype.kind == "f" else typical


def _typical(column: list[Any]) -> Any:
    if isinstance(column[0] if column else None, dict):
        return {key: _typical([row.get(key) for row in column]) for key in column[0]}
    present = [entry for entry in column if isinstance(entry, (str, numbers.Real)) and entry == entry]
    if not present:
        return np.nan
    [(commonest, count)] = collections.Counter(present).most_common(1)
    if count > 1:
        return commonest
    if any(isinstance(entry, str) for entry in present):
        return "an example"
    mean = float(f"{np.mean(np.array(present, dtype=float)):.2g}")
    return int(mean) if isinstance(commonest, int) else mean


def _rows_of(X: Any, positions: Any) -> Any:
    if isinstance(X, list):
        return [X[position] for position in positions]
    if not hasattr(X, "iloc"):
        return X[positions]
    rows = X.iloc[positions]
    # Row numbers would tell where to look a label up, or which class a row of sorted data has.
    is_numbered = rows.index.dtype.kind in "iu" and rows.index.name is None
    return rows.reset_index(drop=True) if is_numbered else rows
