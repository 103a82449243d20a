"""Where a panel puts its values: whether they are in view, what its bars stand on, and how a heat map is ordered."""

from dataclasses import replace

import numpy as np

from autograder.exercises.comparing.geometry import Ruler
from autograder.exercises.comparing.panels import Axis, Mark, Panel, Points
from autograder.sandbox.figures import BARS, GUIDE, HEAT_MAP, LINE

# How much must be seen of what the right figure shows. To cut off a curve's tails, or a stray point, is good practice.
ENOUGH_OF_A_CURVE, ENOUGH_POINTS = 0.75, 0.95
LEAST_ROOM = 0.01  # of the room that the data take up in the right figure
FLAT = 0.05  # Data that take up less of the right panel have no spread to be seen.


def is_all_in_view(given: Panel, expected: Panel, ruler: Ruler) -> bool:
    """Whether a panel that holds the right data also lets them be seen."""
    for theirs, ours in zip(given.filled, expected.filled, strict=True):
        if ours > FLAT and theirs < LEAST_ROOM * ours:
            return False
    for mark in expected.marks:
        seen = _share_seen(mark, given, ruler)
        if mark.kind == GUIDE:
            is_enough = seen > 0 or not mark.in_view
        else:
            is_enough = seen >= mark.in_view * (ENOUGH_OF_A_CURVE if mark.kind in (LINE, HEAT_MAP) else ENOUGH_POINTS)
        if not is_enough:
            return False
    return True


def _share_seen(mark: Mark, given: Panel, ruler: Ruler) -> float:
    """How much is in view of what stands for one mark of the right figure."""
    if mark.kind == HEAT_MAP:
        return max(other.in_view for other in given.of_kind(HEAT_MAP))
    if mark.kind in (LINE, GUIDE):
        is_same = ruler.same_line if mark.kind == LINE else ruler.lies_along
        if lines := [other for other in given.of_kind(LINE, GUIDE) if is_same(other, mark)]:
            return max(line.in_view for line in lines)
    series = [other for other in given.marks if other.kind not in (GUIDE, HEAT_MAP) and len(other.data)]
    if whole := [other for other in series if ruler.same_points([other], [mark])]:
        return max(other.in_view for other in whole)
    # The student has split the points up otherwise, or has traced a line with points.
    count = len(ruler.scaled(mark))
    pieces = [other for other in series if len(ruler.strays([mark], [other])) < count] or series
    if not pieces or not count:
        return 1.0
    return float(np.average([piece.in_view for piece in pieces], weights=[len(piece.data) for piece in pieces]))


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
    has_other_axis = bool(given.x.names) != bool(expected.x.names) or given.x.has_dates != expected.x.has_dates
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
