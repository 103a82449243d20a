"""Where a panel puts its values: what its bars stand on, and how the rows of its heat map are ordered."""

from dataclasses import replace

import numpy as np

from autograder.exercises.comparing.geometry import Ruler
from autograder.exercises.comparing.panels import Axis, Mark, Panel, Points
from autograder.sandbox.figures import BARS, GUIDE, HEAT_MAP


def has_same_bases(given: Panel, expected: Panel, ruler: Ruler) -> bool:
    """Whether bars of the right lengths also cover the right values. A stack may be in any order."""
    ours, theirs = expected.of_kind(BARS), given.of_kind(BARS)
    # On a logarithmic axis, bars start at any small number.
    if "log" in (given.y.scale, expected.y.scale) or not any(mark.bases.any() for mark in ours + theirs):
        return True
    if not ruler.same_points(theirs, ours):
        return True
    return ruler.same_points(_extents(theirs), _extents(ours))


def _extents(bars: list[Mark]) -> list[Mark]:
    """The lowest and the highest value that the bars reach, at each x."""
    reached: dict[float, list[float]] = {}
    for mark in bars:
        for (x, length), base in zip(mark.data, mark.bases, strict=True):
            reached.setdefault(float(f"{x:.12g}"), []).extend([base, base + length])
    return [replace(bars[0], data=np.array([[x, min(ends)], [x, max(ends)]])) for x, ends in reached.items()]


def is_stacked(panel: Panel) -> bool:
    bars = panel.of_kind(BARS)
    return any(mark.bases.any() for mark in bars) and not all(mark.bases.any() for mark in bars)


def in_order_of(expected: Panel, matrix: Points, given: Panel) -> Points:
    """The matrix of `given`, with its rows and columns sorted as `expected` names them."""
    for dimension, (ours, theirs) in enumerate([(expected.y, given.y), (expected.x, given.x)]):
        wanted, names = _names(ours), _names(theirs)
        if sorted(names) == sorted(wanted) and len(set(names)) == len(names) == matrix.shape[dimension]:
            matrix = matrix.take([names.index(name) for name in wanted], axis=dimension)
    return matrix


def _names(axis: Axis) -> list[str]:
    return [axis.names[tick] for tick in sorted(axis.names)]


def is_placed_otherwise(given: Panel, expected: Panel, rtol: float) -> bool:
    """Whether each series has the right values in the right order, at places that may well mean the same."""
    # Dates that are written as text, for one, stand at 0, 1 and so on.
    has_other_axis = bool(given.x.names) != bool(expected.x.names)
    series = [mark for mark in expected.marks if mark.kind != GUIDE]
    for ours in series:
        alike = [other for other in given.of_kind(ours.kind) if _has_same_values(other, ours, rtol)]
        if ours.kind != HEAT_MAP and not has_other_axis:
            alike = [other for other in alike if not given.x.names and _is_beside(other, ours)]
        if not alike:
            return False
    return bool(series)


def _has_same_values(given: Mark, expected: Mark, rtol: float) -> bool:
    if given.data.shape != expected.data.shape or not expected.data.size:
        return False
    theirs, ours = given.data, expected.data
    if expected.kind != HEAT_MAP:
        theirs, ours = np.append(theirs[:, 1], given.bases), np.append(ours[:, 1], expected.bases)
    return bool(np.allclose(theirs, ours, rtol, atol=0, equal_nan=True))


def _is_beside(given: Mark, expected: Mark) -> bool:
    """Whether each bar is within half a step of its place, as bars are that share a bin or start at their value."""
    if expected.kind != BARS or len(expected.data) < 2:
        return False
    step = np.diff(np.sort(expected.data[:, 0])).min()
    return bool(np.all(np.abs(given.data[:, 0] - expected.data[:, 0]) <= step * 0.501))
