"""Why a figure that lost points may be right all the same. Then a person decides."""

import functools
from collections.abc import Callable, Iterator
from dataclasses import replace

import numpy as np

from autograder.exercises.comparing.geometry import FEWEST_FOR_A_CURVE, FEWEST_FOR_A_SAMPLE, Ruler
from autograder.exercises.comparing.naming import plainly_names
from autograder.exercises.comparing.panels import Mark, Panel, Points, are_numbers, on_common_axes, plain_text
from autograder.exercises.comparing.placing import in_order_of, is_placed_otherwise
from autograder.exercises.comparing.plot_faults import DATA, HIDDEN, LABELS, Standard, figure_faults, holds
from autograder.sandbox.figures import BARS, BOXES, GUIDE, HEAT_MAP, LINE, POINTS

UNITS = (100, 1000, 1e6)  # per cent, thousands and millions
MOST_DECIMALS = 4
LEAST_OF_A_CURVE = 0.5
Pair = tuple[Panel, Panel]  # the student's panel and the right one


def doubt_about_data(given: list[Panel], expected: list[Panel], standard: Standard) -> str:
    if not any(mark.in_view for panel in given for mark in panel.marks) and not any(p.has_unread for p in given):
        return ""
    if figure_faults(given, expected, standard).get(DATA, "").endswith(HIDDEN):
        return "holds the right data, but not all of them can be seen"
    merged = replace(given[0], marks=[mark for panel in given for mark in panel.marks])
    if all(any(holds(other, panel, standard) for other in [*given, merged]) for panel in expected):
        return "shows the right data, but with more besides, or in other panels"
    lacks_a_kind = any(
        not merged.of_kind(mark.kind) for panel in expected for mark in panel.marks if mark.kind != GUIDE
    )
    if lacks_a_kind and any(panel.has_unread for panel in given):
        return "is drawn with shapes that cannot be read"
    if len(given) != len(expected):
        return ""
    wrong = [(one, other) for one, other in zip(given, expected, strict=True) if not holds(one, other, standard)]
    if all(is_placed_otherwise(*pair, standard.rtol) or _has_other_categories(*pair, standard) for pair in wrong):
        return "shows the right values, but places or labels them otherwise"
    for doubt, allow in ALLOWANCES.items():
        if all(any(holds(*allowed, standard) for allowed in allow(*pair)) for pair in wrong):
            return doubt
    if all(holds(_on_the_right_grid(one, other, standard.rtol), other, standard) for one, other in wrong):
        return "shows the right curve, but over another range or through fewer points"
    return ""


def _has_other_categories(given: Panel, expected: Panel, standard: Standard) -> bool:
    """Whether the right bars or boxes stand in some order, under names that we cannot pair with ours."""
    given, expected = on_common_axes(given, expected)
    has_same_names = sorted(given.x.names.values()) == sorted(expected.x.names.values())
    if are_numbers(given.x.names) or has_same_names:
        return False
    theirs, ours = (np.sort(_values(panel.of_kind(BARS, BOXES), 1)) for panel in (given, expected))
    return 0 < len(ours) == len(theirs) and np.allclose(theirs, ours, standard.rtol, atol=0)


def _values(marks: list[Mark], coordinate: int) -> Points:
    columns = [mark.data.ravel() if mark.kind == HEAT_MAP else mark.data[:, coordinate] for mark in marks]
    values = np.concatenate([np.empty(0), *columns])
    return np.asarray(values[np.isfinite(values)])


def _with_values(panel: Panel, coordinate: int, change: Callable[[Points], Points]) -> Panel:
    """A copy with other x or y values. The cells of a heat map, and the bases of bars, go with y."""
    changed = panel.with_coordinate(coordinate, lambda mark: change(mark.data[:, coordinate]))
    if coordinate == 0:
        return changed
    marks = [replace(mark, bases=change(mark.bases)) for mark in changed.marks]
    marks = [replace(mark, data=change(mark.data)) if mark.kind == HEAT_MAP else mark for mark in marks]
    return replace(changed, marks=marks)


def _in_other_units(given: Panel, expected: Panel) -> Iterator[Pair]:
    for coordinate in (0, 1):
        for factor in (*UNITS, *(1 / unit for unit in UNITS)):
            yield given, _with_values(expected, coordinate, functools.partial(np.multiply, factor))


def _rounded(given: Panel, expected: Panel) -> Iterator[Pair]:
    values = _values(given.of_kind(LINE, POINTS, BARS, HEAT_MAP), 1)
    decimals = next((count for count in range(MOST_DECIMALS + 1) if np.all(values == values.round(count))), None)
    if decimals is not None and len(np.unique(values)) > 1:
        yield given, _with_values(expected, 1, lambda exact: exact.round(decimals))


def _as_triangle(given: Panel, expected: Panel) -> Iterator[Pair]:
    """Half of a symmetric matrix, such as one of correlations, says it all."""
    if len(given.of_kind(HEAT_MAP)) != 1 or len(expected.of_kind(HEAT_MAP)) != 1:
        return
    [theirs], [ours] = given.of_kind(HEAT_MAP), expected.of_kind(HEAT_MAP)
    if not theirs.data.shape == ours.data.shape == ours.data.shape[::-1] or ours.data.ndim != 2:
        return
    cells = in_order_of(expected, theirs.data, given)
    cells = np.where(np.isnan(cells), cells.T, cells)
    cells = np.where(np.isnan(cells) & np.eye(len(cells), dtype=bool), ours.data, cells)
    yield replace(expected, marks=[replace(theirs, data=cells)]), expected


def _with_strokes_as_bars(given: Panel, expected: Panel) -> Iterator[Pair]:
    """As `vlines` draws a mass function."""
    strokes = [mark for mark in given.of_kind(GUIDE) if len(mark.data) == 2 and mark.data[0, 0] == mark.data[1, 0]]
    if strokes and expected.of_kind(BARS, POINTS):
        tips = np.array([mark.data[np.abs(mark.data[:, 1]).argmax()] for mark in strokes])
        tips = tips[tips[:, 1] != 0]
        yield replace(given, marks=[replace(strokes[0], kind=BARS, data=tips, bases=np.zeros(len(tips)))]), expected


def _without_guides(given: Panel, expected: Panel) -> Iterator[Pair]:
    """Only the question's text says how much rests on a level or upright line, such as that at 0 among residuals."""

    def marks_a_value(mark: Mark) -> bool:
        return mark.kind == GUIDE and bool(np.isclose(mark.data[:1], mark.data[-1:], atol=0).any())

    rest = [mark for mark in expected.marks if not marks_a_value(mark)]
    if 0 < len(rest) < len(expected.marks) and not any(map(marks_a_value, given.marks)):
        yield given, replace(expected, marks=rest)


def _on_the_right_grid(given: Panel, expected: Panel, rtol: float) -> Panel:
    """Only the question's text says how far a curve must go, and how smooth it must be."""
    ruler = Ruler.of(expected, rtol)
    curves = [line for line in expected.of_kind(LINE) if ruler.sample_range or len(line.data) >= FEWEST_FOR_A_CURVE]

    def redrawn(mark: Mark) -> Mark:
        for curve in curves:
            if ruler.share_followed(mark, curve, FEWEST_FOR_A_SAMPLE) >= LEAST_OF_A_CURVE:
                return curve
        return mark

    return replace(given, marks=[redrawn(mark) if mark.kind in (LINE, GUIDE) else mark for mark in given.marks])


def _upright(given: Panel, expected: Panel) -> Iterator[Pair]:
    """Points for categories may be drawn sideways, as bars may."""
    if not are_numbers(expected.x.names) and not are_numbers(given.y.names):
        yield replace(given, marks=[mark.swapped() for mark in given.marks], x=given.y, y=given.x), expected


ALLOWANCES = {
    "shows the right data, but sideways": _upright,
    "shows the right data, but in another unit, such as per cent": _in_other_units,
    "shows the right data, but rounded": _rounded,
    "shows one half of the right matrix": _as_triangle,
    "shows the right values, but as upright lines": _with_strokes_as_bars,
    "shows the right data, but lacks a line that marks a value": _without_guides,
}


def doubt_about_labels(given: list[Panel], expected: list[Panel], standard: Standard) -> str:
    """For a figure with the right data. There is no doubt if any of its labels is plainly at fault."""
    names = {plain_text(text) for panel in expected for text, _ in panel.legend}
    panels = [_with_kindest_legend(panel, names) for panel in _with_shared_labels(given, expected)]
    # seaborn adds a colour bar unasked, so only the question's text says whether one is needed.
    panels = [replace(panel, has_colour_bar=True) for panel in panels]
    if LABELS in figure_faults(panels, expected, standard):
        return ""
    return "shows the right data, but its legend, colour bar or labels could not be judged for sure"


def _with_shared_labels(given: list[Panel], expected: list[Panel]) -> list[Panel]:
    """One label may serve all panels, where it would be the same on each."""
    if len({panel.x.label for panel in expected}) == 1:
        label = max((panel.x.label for panel in given), key=len)
        given = [replace(panel, x=replace(panel.x, label=panel.x.label or label)) for panel in given]
    if len({panel.y.label for panel in expected}) == 1:
        label = max((panel.y.label for panel in given), key=len)
        given = [replace(panel, y=replace(panel.y, label=panel.y.label or label)) for panel in given]
    return given


def _with_kindest_legend(panel: Panel, names: set[str]) -> Panel:
    """Without the texts whose meaning we guessed, and with whatever may stand in for a legend."""
    legend = [(text if plainly_names(plain_text(text), names) else "", look) for text, look in panel.legend]
    worded_notes = [note for note in panel.notes if any(map(str.isalpha, note))]
    if panel.has_colour_bar or len(legend) + len(worded_notes) >= len(names):
        legend += [("", "")] * len(names)
    return replace(panel, legend=legend)
