"""Tell whether two tables hold the same data, and differ only in how pandas has laid them out."""

from typing import Any

from autograder.exercises.comparing.compare import Tolerance, difference
from autograder.sandbox.values import is_pandas


def differs_in_layout_only(answer: Any, expected: Any, tolerance: Tolerance) -> bool:
    """As `groupby` does with and without `as_index`. Only the question's text says whether that matters."""
    if not all(is_pandas(table, "DataFrame") or is_pandas(table, "Series") for table in (answer, expected)):
        return False
    given, wanted = _flattened(answer), _flattened(expected)
    if given.shape != wanted.shape:
        return False
    if answer.ndim == 1 or expected.ndim == 1:
        # The name of a Series does not count.
        given = given.set_axis(wanted.columns, axis=1)
    return difference(given, wanted, tolerance) is None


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
