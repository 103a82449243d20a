"""Compare a figure with the right one: its data, its kind, its labels and its scales."""

import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from autograder.course.wording import counted
from autograder.exercises.comparing.geometry import Ruler
from autograder.exercises.comparing.naming import names_abbreviated, names_left_over
from autograder.exercises.comparing.panels import KINDS, STRAIGHT, Mark, Panel, are_numbers, on_common_axes, plain_text
from autograder.exercises.comparing.placing import (
    has_same_bases,
    in_order_of,
    is_all_in_view,
    is_stacked,
)
from autograder.sandbox.figures import BARS, BOXES, ERROR_BAR, GUIDE, HEAT_MAP, LINE, POINTS

DATA, KIND, LABELS, SCALES = "data", "kind", "labels", "scales"
DRAWN_AS = {LINE: "a line", POINTS: "separate points", BARS: "bars", BOXES: "a box plot", HEAT_MAP: "a heat map"}
MORE = "The figure shows more lines or points than the question asks for."
LONGER = "A line goes on beyond the range that the question asks for."
HIDDEN = "The right data are drawn, but the limits of the axes, or their colour or size, keep them from being seen."
Fault = tuple[str, str]  # the part, and what is wrong with it


@dataclass(frozen=True)
class Standard:
    """How close the data must be, and the words of which "xlabel", "ylabel" and "title" must each hold one."""

    rtol: float
    words: dict[str, list[str]]


def figure_faults(given: list[Panel], expected: list[Panel], standard: Standard) -> dict[str, str]:
    """The faults of each part, but only the first in the data. Panels may come in any order."""
    if len(given) != len(expected):
        return {DATA: f"The number of panels with data is {len(given)}, and should be {len(expected)}."}
    faults: dict[str, str] = {}
    left = list(given)
    for number, panel in enumerate(expected, 1):
        candidates = [list(_panel_faults(other, panel, standard)) for other in left]
        with_right_data = [at for at, found in enumerate(candidates) if DATA not in dict(found)]
        best = min(with_right_data, key=lambda at: len(candidates[at]), default=0)
        del left[best]
        where = f"In panel {number}: " if len(expected) > 1 else ""
        for part, reason in candidates[best]:
            if part not in faults:
                faults[part] = where + reason
            elif part != DATA:
                faults[part] += f" {where}{reason}"
    return faults


def holds(given: Panel, expected: Panel, standard: Standard) -> bool:
    """Whether a panel has the right data, though it may have more or hide some."""
    faults = _panel_faults(given, expected, standard)
    return all(reason in (MORE, LONGER, HIDDEN) for part, reason in faults if part == DATA)


def in_words(panel: Panel) -> str:
    """A panel in brief, such as: 2 lines; x from 1 to 9, linear; y from 0.1 to 40, log."""
    counts = {
        "line": len(panel.of_kind(LINE, GUIDE)),
        "point": sum(len(mark.data) for mark in panel.of_kind(POINTS)),
        "bar": sum(len(mark.data) for mark in panel.of_kind(BARS)),
        "box plot": len(panel.of_kind(BOXES)),
        "heat map": len(panel.of_kind(HEAT_MAP)),
    }
    phrases = [", ".join(counted(count, noun) for noun, count in counts.items() if count)]
    points = np.concatenate([np.empty((0, 2)), *(mark.data for mark in panel.of_kind(LINE, POINTS, BARS, BOXES))])
    points = points[np.all(np.isfinite(points), axis=1)]
    for name, axis, column in zip(_axis_names(panel), (panel.x, panel.y), points.T, strict=True):
        if len(column) and not axis.names and not axis.has_dates:
            phrases.append(f"{name} from {column.min():.4g} to {column.max():.4g}, {axis.scale:.20}")
    return "; ".join(filter(None, phrases))


def _panel_faults(given: Panel, expected: Panel, standard: Standard) -> Iterator[Fault]:
    given, expected = on_common_axes(given, expected)
    ruler = Ruler.of(expected, standard.rtol)
    drawing_faults = _seen_faults(given, expected, ruler)
    if DATA in dict(drawing_faults):
        # Logarithms on a linear axis are the right data on the wrong scale.
        others = (_seen_faults(other, expected, ruler) for other in _without_logarithms(given, expected))
        drawing_faults = next((found for found in others if DATA not in dict(found)), drawing_faults)
    yield from drawing_faults
    for name, ours, theirs in zip(_axis_names(given), (expected.x, expected.y), (given.x, given.y), strict=True):
        if theirs.scale != ours.scale:
            yield SCALES, f"The {name} axis has a {theirs.scale} scale, and should have a {ours.scale} one."
    texts, legend = _text_faults(given, expected, standard), _legend_faults(given, expected, ruler)
    for reason in itertools.chain(texts, _category_faults(given, expected), legend, _colour_faults(given, expected)):
        yield LABELS, reason


def _axis_names(panel: Panel) -> str:
    return "yx" if panel.is_turned else "xy"


def _without_logarithms(given: Panel, expected: Panel) -> list[Panel]:
    panels = [given]
    for coordinate, (ours, theirs) in enumerate([(expected.x, given.x), (expected.y, given.y)]):
        if (ours.scale, theirs.scale) == ("log", "linear"):
            panels += [_raised(panel, coordinate, base) for panel in panels for base in (10, np.e, 2)]
    return panels[1:]


def _raised(panel: Panel, coordinate: int, base: float) -> Panel:
    raised = panel.with_coordinate(coordinate, lambda mark: base ** mark.data[:, coordinate])
    if coordinate == 0:
        return replace(raised, x=replace(panel.x, scale="log"))
    return replace(raised, y=replace(panel.y, scale="log"))


def _seen_faults(given: Panel, expected: Panel, ruler: Ruler) -> list[Fault]:
    faults = list(_drawing_faults(given, expected, ruler))
    if DATA not in dict(faults) and not is_all_in_view(given, expected, ruler):
        faults.append((DATA, HIDDEN))
    return faults


def _drawing_faults(given: Panel, expected: Panel, ruler: Ruler) -> Iterator[Fault]:
    """Marks of a kind that the right panel lacks are decoration, and so are lines that mark a value."""
    for kind in filter(expected.of_kind, KINDS):
        reason = _fault_in(kind, given, expected, ruler)
        if not reason:
            continue
        stand_ins = [other for other in (LINE, POINTS, BARS) if other != kind and kind in (LINE, POINTS, BARS)]
        drawn_as = [one for one in stand_ins if _stands_in(given.of_kind(one), expected.of_kind(kind), ruler)]
        if kind == LINE and _are_traced(given, expected, ruler):
            drawn_as.append(POINTS)
        are_error_bars = all(mark.shape == ERROR_BAR for mark in expected.of_kind(kind))
        if drawn_as:
            yield KIND, f"The data are drawn as {DRAWN_AS[drawn_as[0]]}, and should be drawn as {DRAWN_AS[kind]}."
        elif kind != GUIDE and not given.of_kind(kind) and not are_error_bars:
            yield DATA, f"The data should be drawn as {DRAWN_AS[kind]}, and what is drawn does not show them."
        else:
            yield DATA, reason
    if not _has_same_groups(given, expected, ruler):
        yield KIND, "Each group of points should have a colour or a marker of its own."
    if not _has_same_steps(given, expected, ruler):
        yield KIND, "A line should be drawn in steps, which change at the right places."
    if not has_same_bases(given, expected, ruler):
        if is_stacked(expected) and not is_stacked(given):
            yield KIND, "The bars should be stacked."
        elif is_stacked(given) and not is_stacked(expected):
            yield KIND, "The bars should not be stacked."
        else:
            yield DATA, "The bars have the right lengths, but start at other values than they should."


def _stands_in(theirs: list[Mark], ours: list[Mark], ruler: Ruler) -> bool:
    """Whether marks of another kind show the same values, with or without error bars."""
    series = [mark for mark in theirs if mark.shape != ERROR_BAR]
    return ruler.same_points(theirs, ours) or ruler.same_points(series, ours)


def _has_same_steps(given: Panel, expected: Panel, ruler: Ruler) -> bool:
    for line in expected.of_kind(LINE):
        if line.steps == STRAIGHT:
            continue
        alike = [other for other in given.of_kind(LINE) if ruler.same_line(other, line)]
        if alike and not any(ruler.is_stepped(other) and ruler.same_steps(other, line) for other in alike):
            return False
    return True


def _fault_in(kind: str, given: Panel, expected: Panel, ruler: Ruler) -> str | None:
    if kind == LINE:
        return _line_fault(given, expected, ruler)
    if kind == GUIDE:
        return _guide_fault(given, expected, ruler)
    if kind == HEAT_MAP:
        return _heat_map_fault(given, expected, ruler)
    return _points_fault(given, expected, ruler, kind)


def _are_traced(given: Panel, expected: Panel, ruler: Ruler) -> bool:
    """Whether each line is there as a series of points, and no other series is."""
    lines, series = expected.of_kind(LINE), _groups(given)
    if len(series) != len(lines) or not all(map(ruler.is_straight, given.of_kind(LINE))):
        return False
    return all(any(ruler.traces(points, line) for points in series) for line in lines)


def _line_fault(given: Panel, expected: Panel, ruler: Ruler) -> str | None:
    ours, theirs = expected.of_kind(LINE), given.of_kind(LINE, GUIDE)
    longer = []
    for line in ours:
        alike = [other for other in theirs if ruler.same_line(other, line)]
        if any(not ruler.strays_between_points(other, line, given) for other in alike):
            continue
        if line.shape == ERROR_BAR:
            return "An error bar is missing or has other values."
        if not alike and any(ruler.goes_beyond(other, line) for other in theirs):
            longer.append(line)
            continue
        name = f'The line for "{expected.name_of(line)}"' if expected.name_of(line) else "A line"
        if alike:
            return f"{name} has too few points: on your axes, it misses the right values between them."
        if any(ruler.same_points([other], [line]) for other in theirs):
            return f"{name} has the right points, but joins them in another order. Are they sorted?"
        if any(ruler.same_line(other, line.swapped()) for other in theirs):
            return f"{name} has its x and y the wrong way round."
        return f"{name} is missing or has other values.{_missed_point(theirs, [line], expected, ruler)}"
    if longer:
        return LONGER
    has_only_error_bars = all(line.shape == ERROR_BAR for line in ours)
    for other in given.of_kind(LINE):
        is_asked_for = any(ruler.same_line(other, line) for line in ours)
        joins_the_data = ruler.same_points([other], expected.of_kind(POINTS, BARS))
        if not is_asked_for and not ruler.is_straight(other) and not (joins_the_data and has_only_error_bars):
            return MORE
    return None


def _guide_fault(given: Panel, expected: Panel, ruler: Ruler) -> str | None:
    for guide in expected.of_kind(GUIDE):
        if not any(ruler.lies_along(other, guide) for other in given.of_kind(LINE, GUIDE)):
            (x0, y0), (x1, y1) = guide.data
            if np.isclose(x0, x1, atol=0):
                return f"The straight line at {_axis_names(given)[0]} = {x0:.4g} is missing or elsewhere."
            return f"The straight line through ({x0:.4g}, {y0:.4g}) and ({x1:.4g}, {y1:.4g}) is missing or elsewhere."
    # Marking every value must not pass for marking the right one.
    further = []
    for other in given.of_kind(LINE, GUIDE):
        rivals = [guide for guide in expected.of_kind(GUIDE) if ruler.are_parallel(other, guide)]
        is_asked_for = any(ruler.same_line(other, line) for line in expected.of_kind(LINE))
        if rivals and not is_asked_for and not any(ruler.lies_along(other, guide) for guide in rivals):
            further.append(other)
    guides = [guide for guide in expected.of_kind(GUIDE) if all(ruler.are_parallel(one, guide) for one in further)]
    if further and not any(ruler.are_a_band(further, guide) for guide in guides):
        return MORE
    return None


def _points_fault(given: Panel, expected: Panel, ruler: Ruler, kind: str) -> str | None:
    ours, theirs = expected.of_kind(kind), given.of_kind(kind)
    given_count, right_count = len(ruler.pooled(theirs)), len(ruler.pooled(ours))
    # A point that is drawn twice looks the same, and a bar does not.
    if ruler.same_points(theirs, ours) and (kind == POINTS or given_count == right_count):
        return None
    if ruler.same_points([mark.swapped() for mark in theirs], ours):
        return f"The {kind} have their x and y the wrong way round."
    if not len(ruler.strays(ours, theirs)):
        return MORE if kind == POINTS else f"The figure shows more {kind} than the question asks for."
    if given_count != right_count and kind != BOXES:
        aside = " Empty bars are not counted." if kind == BARS else ""
        return f"The figure shows {given_count} {kind}, and should show {right_count}.{aside}"
    return f"The {kind} show other values than they should.{_missed_point(theirs, ours, expected, ruler)}"


def _missed_point(theirs: list[Mark], ours: list[Mark], expected: Panel, ruler: Ruler) -> str:
    missed = ruler.strays(ours, theirs)
    if not len(missed) or expected.y.names or expected.y.has_dates:
        return ""
    x, y = ruler.unscaled(missed[0])
    if expected.x.names or expected.x.has_dates or any(mark.period for mark in ours):
        return f" One value should be {y:.4g}."
    return f" At {x:.4g}, the value should be {y:.4g}."


def _heat_map_fault(given: Panel, expected: Panel, ruler: Ruler) -> str | None:
    for ours in expected.of_kind(HEAT_MAP):
        tolerance = ruler.rtol * (np.nanmax(ours.data) - np.nanmin(ours.data))
        matrices = [mark.data for mark in given.of_kind(HEAT_MAP) if mark.data.shape == ours.data.shape]
        matrices = [in_order_of(expected, matrix, given) for matrix in matrices]
        if not any(np.allclose(matrix, ours.data, 1e-9, tolerance, equal_nan=True) for matrix in matrices):
            return f"The heat map should show another matrix, of shape {ours.data.shape}."
    return None


def _groups(panel: Panel, traits: tuple[str, ...] = ("look", "shape")) -> list[list[Mark]]:
    by_look: dict[tuple[str, ...], list[Mark]] = {}
    for mark in panel.of_kind(POINTS):
        by_look.setdefault(tuple(getattr(mark, trait) for trait in traits), []).append(mark)
    return list(by_look.values())


def _has_same_groups(given: Panel, expected: Panel, ruler: Ruler) -> bool:
    ours, theirs = _groups(expected), _groups(given)
    if len(ours) < 2 or not theirs:
        return True
    # Where colours tell the groups apart, markers are free to show something else, and the other way round.
    theirs += _groups(given, ("look",)) + _groups(given, ("shape",))
    return all(any(ruler.same_points(other, group) for other in theirs) for group in ours)


def _text_faults(given: Panel, expected: Panel, standard: Standard) -> Iterator[str]:
    """The wording is the student's own, unless the declaration names words."""
    for name, key, ours, theirs in [
        (f"the {_axis_names(given)[0]} axis", f"{_axis_names(expected)[0]}label", expected.x.label, given.x.label),
        (f"the {_axis_names(given)[1]} axis", f"{_axis_names(expected)[1]}label", expected.y.label, given.y.label),
        ("the figure", "title", expected.title, given.title),
    ]:
        text, words = "title" if key == "title" else "label", standard.words.get(key, [])
        if ours and not theirs:
            yield f"There is no {text} on {name}."
        elif words and not any(plain_text(word) in plain_text(theirs) for word in words):
            yield f'The {text} of {name} should mention "{words[0]}".'
    ours_x, ours_y = plain_text(expected.x.label), plain_text(expected.y.label)
    if ours_x != ours_y and (plain_text(given.x.label), plain_text(given.y.label)) == (ours_y, ours_x):
        yield "The labels of the two axes are the wrong way round."


def _category_faults(given: Panel, expected: Panel) -> Iterator[str]:
    """Bars or boxes that stand for categories mean nothing without their names."""
    if not expected.of_kind(BARS, BOXES) or are_numbers(expected.x.names) or given.legend or given.notes:
        return
    has_digits = any(character.isdigit() for name in expected.x.names.values() for character in name)
    if are_numbers(given.x.names) and not has_digits:
        yield f"The {_axis_names(given)[0]} axis should name each category."


def _colour_faults(given: Panel, expected: Panel) -> Iterator[str]:
    """Numbers in the cells tell as much as a colour bar."""
    if expected.of_kind(HEAT_MAP) and expected.has_colour_bar and not given.has_colour_bar:
        numbers = [note for note in given.notes if any(map(str.isdigit, note))]
        if len(numbers) < sum(np.isfinite(mark.data).sum() for mark in given.of_kind(HEAT_MAP)):
            yield "The heat map needs a colour bar, to show what its colours stand for."


def _legend_faults(given: Panel, expected: Panel, ruler: Ruler) -> Iterator[str]:
    named = [(mark, name) for mark in expected.of_kind(LINE, POINTS, BARS) if (name := expected.name_of(mark))]
    names = {plain_text(name) for _, name in named}
    # pandas adds a legend even for one series, where it tells nothing.
    if len(expected.legend) > 1 and len(given.legend) < max(len(names), 2):
        yield "The figure needs a legend that names each series."
    drawn = [[other for other in given.of_kind(mark.kind) if _is_same(other, mark, ruler)] for mark, _ in named]
    lines = {id(line): (line.look, line.shape) for alike in drawn for line in alike if line.kind == LINE and line.look}
    if len(lines) > 1 and len(names) > 1 and len(set(lines.values())) == 1:
        yield "The lines look the same, so the legend cannot tell them apart."
    texts = {plain_text(given.name_of(other)) for alike in drawn for other in alike}
    meant = names_left_over(texts, names) or names_abbreviated(texts, names)
    for (_, name), alike in zip(named, drawn, strict=True):
        called = {given.name_of(other) for other in alike}
        spellings = {meant.get(text, text) for text in map(plain_text, called)}
        if not spellings & names or plain_text(name) in spellings:
            continue
        if len(called) == 1:
            yield f'The legend calls the data for "{name}" "{called.pop()}".'
        else:
            # Several series coincide, so we cannot tell which of them was meant.
            yield f'The legend does not give the name "{name}" to its data.'


def _is_same(given: Mark, expected: Mark, ruler: Ruler) -> bool:
    return ruler.same_points([given], [expected]) or (expected.kind == LINE and ruler.same_line(given, expected))
