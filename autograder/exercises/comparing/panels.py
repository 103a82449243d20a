"""The panels of a figure, as the student's process reported them, in coordinates that can be compared."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from autograder.exercises.comparing.naming import names_meant
from autograder.sandbox.figures import BARS, BOXES, GUIDE, HEAT_MAP, LINE, POINTS

Points = NDArray[np.float64]
KINDS = (LINE, GUIDE, POINTS, BARS, BOXES, HEAT_MAP)
STRAIGHT = "default"
DRAW_STYLES = (STRAIGHT, "steps", "steps-pre", "steps-mid", "steps-post")


@dataclass(frozen=True)
class Mark:
    """One thing that is drawn. `data` has shape (N, 2), but for a heat map, where it is the matrix."""

    kind: str
    data: Points
    look: str  # its colour and dashes, by which the legend names it
    shape: str  # of its markers, or the style of a line
    period: float  # how many days each x stands for, where pandas drew dates as periods
    bases: Points  # the y at which each bar starts
    steps: str  # Matplotlib's draw style, for a line
    in_view: float  # the share of it that can be seen

    def as_drawn(self) -> "Mark":
        """A line with the corners of its steps among its points."""
        from matplotlib.cbook import STEP_LOOKUP_MAP

        corners = STEP_LOOKUP_MAP[self.steps](*self.data.T)
        return replace(self, data=np.transpose(corners), steps=STRAIGHT)

    def without_first_riser(self) -> "Mark":
        """As drawn, from the top of its first step. Libraries differ on whether a distribution function rises to it."""
        drawn = self.as_drawn()
        corners = drawn.data[np.all(np.isfinite(drawn.data), axis=1)]
        # In other steps than these, the foot of the riser is a value of the data.
        if len(corners) and self.steps in (STRAIGHT, "steps-post"):
            has_moved = corners[:, 0] != corners[0, 0]
            corners = corners[max(has_moved.argmax() - 1, 0) :]
        return replace(drawn, data=corners)

    def swapped(self) -> "Mark":
        """With x and y the other way round."""
        return replace(self, data=self.data[:, ::-1], period=0)


@dataclass(frozen=True)
class Axis:
    label: str
    scale: str
    names: dict[float, str]  # the text at each tick, where that was set
    has_dates: bool  # which Matplotlib counts in days


@dataclass(frozen=True)
class Panel:
    """Bars and boxes always stand upright: a panel that has them sideways is turned."""

    marks: list[Mark]
    x: Axis
    y: Axis
    title: str
    legend: list[tuple[str, str]]  # each entry's text and look
    is_turned: bool
    has_unread: bool  # shapes of which we cannot tell what data they show
    notes: list[str]
    has_colour_bar: bool
    filled: tuple[float, float]  # the shares of its width and its height that the data take up

    def of_kind(self, *kinds: str) -> list[Mark]:
        return [mark for mark in self.marks if mark.kind in kinds]

    def name_of(self, mark: Mark) -> str:
        """What the legend calls a mark, where just one entry looks like it."""
        texts = [text for text, look in self.legend if look and look == mark.look]
        return texts[0] if len(texts) == 1 else ""

    def with_coordinate(self, coordinate: int, change: Any) -> "Panel":
        """A copy in which `change(mark)` replaces each mark's x or y values."""
        marks = []
        for mark in self.marks:
            data = mark.data.copy()
            if mark.kind != HEAT_MAP:
                with np.errstate(all="ignore"):
                    data[:, coordinate] = change(mark)
            marks.append(replace(mark, data=data))
        return replace(self, marks=marks)


def panels_in(reading: Any) -> list[Panel]:
    """Raises ValueError for anything that `read_figure` does not return."""
    try:
        first, *others = map(_panel, reading)
        return [first, *others]
    except (TypeError, LookupError, AttributeError, OverflowError) as error:
        raise ValueError("not a figure") from error


def _panel(reading: dict[str, Any]) -> Panel:
    is_turned = any(mark.get("sideways") is True for mark in reading["marks"])
    marks = [_mark(mark, is_turned) for mark in reading["marks"]]
    x, y = _axis(reading["x"]), _axis(reading["y"])
    width, height = map(float, reading["filled"])
    if is_turned:
        x, y, width, height = y, x, height, width
    legend = [(str(text), str(look)) for text, look in reading["legend"]]
    title, notes = str(reading["title"]), [str(note) for note in reading["notes"]]
    has_unread, has_colour_bar = bool(reading["unread"]), bool(reading["has_colour_bar"])
    return Panel(marks, x, y, title, legend, is_turned, has_unread, notes, has_colour_bar, (width, height))


def _mark(reading: dict[str, Any], is_turned: bool) -> Mark:
    kind, data = reading["kind"], np.asarray(reading["data"], dtype=float)
    steps = reading.get("steps", STRAIGHT)
    if kind not in KINDS or steps not in DRAW_STYLES:
        raise ValueError("not a figure")
    if kind != HEAT_MAP:
        data = data.reshape(-1, 2)
        if is_turned:
            data = data[:, ::-1]
    bases = np.broadcast_to(np.asarray(reading.get("bases", 0), dtype=float), len(data))
    if kind == BARS:
        has_length = data[:, 1] != 0  # Some libraries draw an empty bar, and others leave it out.
        data, bases = data[has_length], bases[has_length]
    look, shape = str(reading["look"]), str(reading.get("shape", ""))
    return Mark(kind, data, look, shape, float(reading.get("period", 0)), bases, steps, float(reading["in_view"]))


def _axis(reading: dict[str, Any]) -> Axis:
    names = {float(tick): plain_text(str(name)) for tick, name in reading["names"].items()}
    return Axis(str(reading["label"]), str(reading["scale"]), names, bool(reading["has_dates"]))


def plain_text(text: str) -> str:
    return " ".join(text.replace("$", "").replace("\\", "").replace("_", " ").split()).casefold()


def on_common_axes(given: Panel, expected: Panel) -> tuple[Panel, Panel]:
    """Put each category at the same place in both, in whatever order and at whatever offset each has them."""
    given, expected = _without_offsets(given), _without_offsets(expected)
    given = replace(given, x=_in_words_of(expected.x, given.x), y=_in_words_of(expected.y, given.y))
    for coordinate in (0, 1):
        given_names, expected_names = _categories(given, coordinate), _categories(expected, coordinate)
        common = sorted(expected_names.values())
        has_same_names = sorted(given_names.values()) == common and len(set(common)) == len(common)
        if has_same_names:
            given_places = {tick: float(common.index(name)) for tick, name in given_names.items()}
            expected_places = {tick: float(common.index(name)) for tick, name in expected_names.items()}
        else:
            given_places, expected_places = _places(given_names, expected_names), _places(expected_names, given_names)
        given, expected = _placed(given, coordinate, given_places), _placed(expected, coordinate, expected_places)
    return given, expected


def _in_words_of(expected: Axis, given: Axis) -> Axis:
    """With the right figure's names, where the student's own, such as "group a" for "a", plainly stand for them."""
    if are_numbers(expected.names):
        return given
    meant = names_meant(list(given.names.values()), list(expected.names.values()))
    return replace(given, names={tick: meant.get(name, name) for tick, name in given.names.items()})


def _categories(panel: Panel, coordinate: int) -> dict[float, str]:
    """The names along an axis, if all that is drawn stands at one of them."""
    names = (panel.x, panel.y)[coordinate].names
    ticks = np.array(sorted(names))
    if not names or np.any(np.diff(ticks) != 1):
        return {}
    for mark in panel.of_kind(LINE, POINTS, BARS, BOXES):
        reach = 0.5 if mark.kind in (BARS, BOXES) and coordinate == 0 else 1e-9
        positions = mark.data[:, coordinate]
        if np.any(np.abs(positions - _nearest(ticks, positions)) > reach):
            return {}
    return names


def _nearest(ticks: Points, positions: Points) -> Points:
    steps = np.clip(np.round(positions - ticks[0]), 0, len(ticks) - 1)
    return np.asarray(ticks[0] + steps)


def _places(names: dict[float, str], others: dict[float, str]) -> dict[float, float]:
    """Names that are numbers stand for those, as pandas draws years. Other names are counted from the left."""
    if are_numbers(names) and are_numbers(others):
        return {tick: float(name) for tick, name in names.items()}
    return {tick: float(count) for count, tick in enumerate(sorted(names))}


def are_numbers(names: dict[float, str]) -> bool:
    try:
        np.array(list(names.values()), dtype=float)
    except ValueError:
        return False
    return True


def _placed(panel: Panel, coordinate: int, places: dict[float, float]) -> Panel:
    if not places:
        return panel
    ticks = np.array(sorted(places))

    def place(mark: Mark) -> Any:
        positions = mark.data[:, coordinate]
        if mark.kind == GUIDE:
            return np.interp(positions, ticks, [places[tick] for tick in ticks]) + np.array([0, 1e-9])
        return [places.get(tick, np.nan) for tick in _nearest(ticks, positions)]

    return panel.with_coordinate(coordinate, place)


def _without_offsets(panel: Panel) -> Panel:
    """Bars that stand side by side belong to the whole number between them, however wide they are."""
    series = [mark.data[:, 0] for mark in panel.of_kind(BARS) if len(mark.data) > 1]
    offsets = [positions - np.round(positions) for positions in series]
    is_grouped = len({round(float(one[0]), 6) for one in offsets}) > 1 and all(np.ptp(one) < 1e-9 for one in offsets)
    if not is_grouped:
        return panel
    return panel.with_coordinate(0, lambda mark: np.round(mark.data[:, 0]) if mark.kind == BARS else mark.data[:, 0])
