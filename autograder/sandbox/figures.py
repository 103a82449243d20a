"""Read what a Matplotlib figure shows as plain data, whichever calls or library drew it."""

from __future__ import annotations

import contextlib
import inspect
import itertools
import zlib
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from autograder.sandbox.values import Unclear, WrongForm, is_pandas
from autograder.sandbox.visibility import filled_shares, has_ink, has_markers, share_in_view, share_of_heat_map

AXES_PARAMETER = "ax"
MOST_GROUPS = 12
PLAIN_BOX, NOTCHED_BOX = 5, 11  # the corners of a box's outline, which ends where it starts
LINE, GUIDE, POINTS, BARS, BOXES, HEAT_MAP = "line", "guide", "points", "bars", "boxes", "heat map"
ERROR_BAR = "error bar"  # the shape of a line that is one


def read_figure(answer: Any, *args: Any) -> list[dict[str, Any]]:
    """One entry for each panel that has something drawn in it. A function is called on `args` to draw it."""
    panels = _panels_of(answer)
    if panels is None and callable(answer):
        panels = _panels_drawn_by(answer, args)
    if panels is None:
        given = "None" if answer is None else f"of the type {type(answer).__name__}"
        raise WrongForm(
            f"It is {given}, and should be a Matplotlib figure or its axes, as `fig, ax = plt.subplots()` gives them."
        )
    readings = [_read_panel(axes) for axes in sorted(panels, key=_reading_order) if _is_panel(axes)]
    drawn = [reading for reading in readings if reading["marks"] or reading["unread"]]
    if not drawn:
        # The student's drawing has often gone into another figure than the variable holds.
        refusal = WrongForm if callable(answer) else Unclear
        raise refusal("The figure is empty. If you use `plt.gcf()`, call it before `plt.show()`, in the same cell.")
    return drawn


def _panels_of(thing: Any) -> list[Any] | None:
    """The axes of the figure that `thing` is, belongs to or wraps, as what `plt.plot` or seaborn returns does."""
    from matplotlib.figure import FigureBase

    if isinstance(thing, dict) or is_pandas(thing, "Series"):
        thing = [part for _, part in thing.items()]
    if isinstance(thing, (list, tuple)) or (isinstance(thing, np.ndarray) and thing.dtype == object and thing.ndim):
        return next((panels for part in thing if (panels := _panels_of(part)) is not None), None)
    for figure in (thing, getattr(thing, "figure", None), getattr(thing, "figure_", None)):
        if isinstance(figure, FigureBase):
            return list(figure.get_axes())  # type: ignore[attr-defined]
    return None


def _panels_drawn_by(draw: Callable[..., Any], args: tuple[Any, ...]) -> list[Any]:
    import matplotlib.pyplot as plt

    parameters = inspect.signature(draw).parameters
    names = list(parameters)
    with _new_figures() as figures:
        if AXES_PARAMETER in names[len(args) :]:
            returned = draw(*args, **{AXES_PARAMETER: plt.subplots()[1]})
        elif AXES_PARAMETER in names:
            at = names.index(AXES_PARAMETER)
            returned = draw(*args[:at], plt.subplots()[1], *args[at:])
        else:
            plt.figure()  # Otherwise it would draw on whichever figure is still open.
            returned = draw(*args)
    return _panels_of(returned) or [axes for figure in figures for axes in figure.axes]


@contextlib.contextmanager
def _new_figures() -> Iterator[list[Any]]:
    """Collect the figures that are made meanwhile, even if they are closed, and show none of them."""
    from unittest.mock import patch

    import matplotlib.pyplot as plt
    from matplotlib.figure import Figure

    figures: list[Any] = []
    make = Figure.__init__

    def make_and_keep(figure: Any, *args: Any, **options: Any) -> None:
        make(figure, *args, **options)
        figures.append(figure)

    try:
        with patch.object(Figure, "__init__", make_and_keep), patch.object(plt, "show"):
            yield figures
    finally:
        for figure in figures:
            plt.close(figure)


def _is_panel(axes: Any) -> bool:
    return bool(axes.get_visible()) and not hasattr(axes, "_colorbar")


def _reading_order(axes: Any) -> tuple[float, float]:
    box = axes.get_position(original=True)
    return -round(box.y1, 2), box.x0


def _read_panel(axes: Any) -> dict[str, Any]:
    axes.get_xlim(), axes.get_ylim()  # Settles the limits, on which the ends of a line across the panel depend.
    unread: list[str] = []
    marks = []
    if axes.name == "3d":
        unread.append("three dimensions")
    else:
        boxes, parts_of_boxes = _read_boxes(axes)
        artists = [*axes.lines, *axes.collections, *axes.patches, *axes.images]
        marks = [*boxes, *_read_bars(axes)]
        known = {*parts_of_boxes, *(bar for bars in _bar_containers(axes) for bar in bars)}
        for artist in artists:
            if artist.get_visible() and np.any(artist.get_alpha() != 0) and artist not in known:
                marks += _read_artist(artist, axes, unread)
    marks = [mark for mark in marks if np.size(mark["data"])]
    drawn = [np.empty((0, 2))]
    for mark in marks:
        if mark["kind"] != HEAT_MAP:
            points, shows = mark.pop("drawn", mark["data"]), mark.pop("shows", True)
            mark["in_view"] = share_in_view(axes, points, shows, is_joined=mark["kind"] in (LINE, GUIDE))
            drawn += [points] if mark["kind"] != GUIDE else []
    figure = axes.figure
    titles = [axes.get_title(place) for place in ("left", "center", "right")]
    return {
        "marks": marks,
        "filled": filled_shares(axes, np.concatenate(drawn)),
        "notes": [text.get_text() for text in axes.texts],
        "has_colour_bar": any(hasattr(other, "_colorbar") for other in figure.axes),
        "unread": unread,
        "title": " ".join([*titles, figure.get_suptitle()]).strip(),
        "legend": _read_legend(axes),
        "x": _read_axis("xaxis", axes, axes.get_shared_x_axes().get_siblings(axes), figure.get_supxlabel()),
        "y": _read_axis("yaxis", axes, axes.get_shared_y_axes().get_siblings(axes), figure.get_supylabel()),
    }


def _read_axis(name: str, axes: Any, sharing: list[Any], figure_label: str) -> dict[str, Any]:
    from matplotlib.category import StrCategoryLocator
    from matplotlib.dates import DateLocator
    from matplotlib.ticker import FixedLocator, ScalarFormatter

    axis = getattr(axes, name)
    shared = [axis, *(getattr(other, name) for other in sharing)]
    own_label, *shared_labels = [
        one.get_label_text() if one.axes.axison and one.get_visible() else "" for one in shared
    ]
    labels = [own_label, figure_label, *shared_labels]
    formatter, names = axis.get_major_formatter(), {}
    has_own_ticks = isinstance(axis.get_major_locator(), (FixedLocator, StrCategoryLocator))
    if has_own_ticks and not isinstance(formatter, ScalarFormatter):
        ticks = axis.get_majorticklocs()
        names = dict(zip(map(float, ticks), formatter.format_ticks(ticks), strict=True))
    label = next(filter(str.strip, labels), "")
    has_periods = name == "xaxis" and bool(getattr(axes, "freq", None))
    has_dates = has_periods or isinstance(axis.get_major_locator(), DateLocator)
    return {"label": label, "scale": axis.get_scale(), "names": names, "has_dates": has_dates}


def _read_legend(axes: Any) -> list[tuple[str, str]]:
    """The text and the look of each entry. One legend may serve all panels of a figure."""
    from matplotlib.legend import Legend

    legends = [axes.get_legend(), *axes.figure.legends, *(other.get_legend() for other in axes.figure.axes)]
    legend = next((legend for legend in legends if legend and legend.get_visible()), None)
    # A second legend needs the first to be added as an artist.
    shown = [one for one in [legend, *axes.artists] if isinstance(one, Legend) and one.get_visible()]
    entries = [pair for one in dict.fromkeys(shown) for pair in zip(one.get_texts(), one.legend_handles, strict=False)]
    return [(text.get_text(), _look_of(handle)) for text, handle in entries]


def _look_of(artist: Any) -> str:
    from matplotlib.colors import to_hex
    from matplotlib.lines import Line2D

    if isinstance(artist, Line2D):
        return f"{to_hex(artist.get_color())} {artist.get_linestyle()}".removesuffix(" None")
    colours: Any = np.reshape(artist.get_facecolor(), (-1, 4)) if hasattr(artist, "get_facecolor") else []
    return to_hex(colours[0]) if len(colours) else ""


def _mark(kind: str, data: Any, look: str = "", **details: Any) -> dict[str, Any]:
    """Two details serve only to tell what is in view: where the data are `drawn`, and whether each point `shows`."""
    return {"kind": kind, "data": np.ma.filled(np.ma.asarray(data, dtype=float), np.nan), "look": look, **details}


def _read_artist(artist: Any, axes: Any, unread: list[str]) -> list[dict[str, Any]]:
    from matplotlib import collections, image, lines, patches

    if isinstance(artist, lines.Line2D):
        return _read_line(artist, axes)
    if isinstance(artist, collections.PathCollection):
        return _read_scatter(artist, axes)
    if isinstance(artist, collections.LineCollection):
        is_error_bar = any(artist in container.get_children() for container in axes.containers)
        segments = [_in_data(artist, axes, segment) for segment in artist.get_segments() if len(segment)]
        if is_error_bar:
            return [_mark(LINE, ends, shape=ERROR_BAR) for ends in segments]
        return [_mark(GUIDE if len(ends) == 2 else LINE, ends) for ends in segments]
    if isinstance(artist, (image.AxesImage, collections.QuadMesh)):
        return [_mark(HEAT_MAP, artist.get_array(), in_view=share_of_heat_map(axes, artist))]
    if isinstance(artist, patches.StepPatch):
        heights, edges, _ = artist.get_data()
        return [_outlined_bars(np.column_stack([(edges[:-1] + edges[1:]) / 2, heights]), artist, axes)]
    if isinstance(artist, patches.Polygon) and (bars := _bars_under(artist.get_xy())) is not None:
        return [_outlined_bars(bars, artist, axes)]
    # seaborn adds empty artists, for its legends.
    is_empty = isinstance(artist, patches.Rectangle) and not artist.get_width()
    if not is_empty and not (isinstance(artist, collections.Collection) and not _has_vertices(artist)):
        unread.append(type(artist).__name__)
    return []


def _outlined_bars(bars: Any, outline: Any, axes: Any) -> dict[str, Any]:
    return _mark(BARS, bars, _look_of(outline), drawn=bars[bars[:, 1] != 0], shows=has_ink(outline, axes))


def _has_vertices(collection: Any) -> bool:
    return any(len(path.vertices) for path in collection.get_paths())


def _in_data(artist: Any, axes: Any, points: Any) -> Any:
    if artist.get_transform() == axes.transData:
        return points
    return (artist.get_transform() - axes.transData).transform(points)


def _read_line(line: Any, axes: Any) -> list[dict[str, Any]]:
    points, period = _in_data(line, axes, line.get_xydata()), 0.0
    if len(points) == 8 and np.isnan(points[[2, 5]]).all():
        points = points[3:5]  # seaborn draws an error bar between its two caps, as one line with two gaps.
    seen = {"drawn": points, "shows": has_ink(line, axes)}
    if getattr(axes, "freq", None) and len(points):
        days, period = _days_of_periods(points[:, 0], axes.freq)
        points = np.column_stack([days, points[:, 1]])
    if line.get_linestyle() != "None" and line.get_linewidth() > 0 and len(points) > 1:
        kind = GUIDE if len(points) == 2 and not has_markers(line) else LINE
        shape = _style_of(line)
        return [_mark(kind, points, _look_of(line), period=period, shape=shape, steps=line.get_drawstyle(), **seen)]
    is_cap = any(line in container.get_children()[1:] for container in axes.containers if len(container) == 3)
    if has_markers(line) and not (is_cap and line.get_marker() in ("_", "|")):
        return [_mark(POINTS, points, _look_of(line), period=period, shape=_style_of(line), **seen)]
    return []


def _style_of(line: Any) -> str:
    """All but its look that may tell a line from another."""
    dashes = getattr(line, "_unscaled_dash_pattern", None)  # Matplotlib has no public way to these.
    markers = line.get_marker(), line.get_markersize(), line.get_fillstyle()
    colours = line.get_color(), line.get_markerfacecolor(), line.get_markeredgecolor(), line.get_alpha()
    return str((line.get_linewidth(), dashes, *markers, *colours))


def _days_of_periods(ordinals: Any, frequency: Any) -> tuple[Any, float]:
    """pandas draws regular dates as the numbers of their periods. Give the middle day of each, and their length."""
    import pandas as pd

    periods = pd.PeriodIndex.from_ordinals(np.round(ordinals).astype(int), freq=frequency)
    starts, ends = (
        np.asarray((times - pd.Timestamp(0)) / pd.Timedelta(days=1)) for times in (periods.start_time, periods.end_time)
    )
    return (starts + ends) / 2, float(max(ends - starts))


def _read_scatter(scatter: Any, axes: Any) -> list[dict[str, Any]]:
    """One mark for each colour and marker, unless there are so many that they are a scale."""
    from matplotlib.colors import to_hex

    scatter.update_scalarmappable()
    points, shows = scatter.get_offsets(), has_ink(scatter, axes)
    colours = scatter.get_facecolors() if len(scatter.get_facecolors()) else scatter.get_edgecolors()
    # Matplotlib goes round and round these two lists.
    looks = itertools.cycle([to_hex(colour) for colour in colours] or [""])
    shapes = itertools.cycle([str(zlib.crc32(path.vertices.tobytes())) for path in scatter.get_paths()] or [""])
    edges = itertools.cycle([to_hex(colour) for colour in scatter.get_edgecolors()] or [""])
    groups: dict[tuple[str, str], list[int]] = {}
    for position, look, shape, edge in zip(range(len(points)), looks, shapes, edges, strict=False):
        own_edge = "" if edge == look else edge
        groups.setdefault((look, shape + own_edge), []).append(position)
    if len(groups) > MOST_GROUPS:
        return [_mark(POINTS, points, shows=shows)]
    return [_mark(POINTS, points[at], look, shape=shape, shows=shows[at]) for (look, shape), at in groups.items()]


def _bar_containers(axes: Any) -> list[Any]:
    from matplotlib.container import BarContainer

    return [bars for bars in axes.containers if isinstance(bars, BarContainer) and len(bars)]


def _read_bars(axes: Any) -> list[dict[str, Any]]:
    """Each bar as its centre and its length, and the value at which it starts."""
    marks = []
    for bars in _bar_containers(axes):
        sideways = bars.orientation == "horizontal"
        visible = [bar for bar in bars if bar.get_visible()]
        if sideways:
            data = [(bar.get_width(), bar.get_y() + bar.get_height() / 2) for bar in visible]
            bases = [float(bar.get_x()) for bar in visible]
        else:
            data = [(bar.get_x() + bar.get_width() / 2, bar.get_height()) for bar in visible]
            bases = [float(bar.get_y()) for bar in visible]
        # A bar is read at its end, and an empty one need not be in view.
        ends, along = np.array(data, dtype=float).reshape(-1, 2), int(not sideways)
        ends[:, along] = np.where(ends[:, along] != 0, ends[:, along] + bases, np.nan)
        seen = {"drawn": ends, "shows": any(has_ink(bar, axes).any() for bar in visible)}
        marks.append(_mark(BARS, data, _look_of(bars[0]), sideways=sideways, bases=bases, **seen))
    return marks


def _bars_under(outline: Any) -> Any:
    """The bars of a histogram that is drawn as an outline, or None for another shape."""
    steps = np.diff(outline, axis=0)
    if len(outline) < 6 or np.any(np.all(steps != 0, axis=1)):
        return None
    tops = steps[:, 0] > 0
    return np.column_stack([outline[:-1, 0] + steps[:, 0] / 2, outline[:-1, 1]])[tops]


def _read_boxes(axes: Any) -> tuple[list[dict[str, Any]], list[Any]]:
    """Each box of a box plot as its quartiles, and all the artists that the box plot consists of."""
    from matplotlib.patches import PathPatch

    outlines = [(line, line.get_xydata()) for line in axes.lines]
    strokes = [ends for _, ends in outlines if len(ends) == 2]
    filled: list[Any] = [patch for patch in axes.patches if isinstance(patch, PathPatch)]
    outlines += [(patch, _filled_outline(patch)) for patch in filled]
    marks, parts = [], []
    for artist, outline in outlines:
        if len(outline) not in (PLAIN_BOX, NOTCHED_BOX) or np.any(outline[0] != outline[-1]):
            continue
        # Matplotlib starts each box with the side at the first quartile.
        across = int(outline[0, 0] == outline[1, 0])
        along, sides = 1 - across, np.sort(outline[:2, across])
        low, high = np.sort(outline[[0, len(outline) // 2], along])
        medians = [ends[0, along] for ends in strokes if np.allclose(np.sort(ends[:, across]), sides)]
        if len(outline) == NOTCHED_BOX:
            # Its median joins the tips of its notches.
            medians = [ends[0, along] for ends in strokes if np.allclose(ends, outline[[8, 3]])]
        if medians:
            data = np.empty((3, 2))
            data[:, across], data[:, along] = sides.mean(), [low, medians[0], high]
            marks.append(_mark(BOXES, data, sideways=bool(across)))
            parts += [artist, *(line for line in axes.lines if _lies_within(line, across, sides))]
    return marks, parts


def _filled_outline(patch: Any) -> Any:
    """Without the further corner that may close its path."""
    corners = patch.get_path().vertices
    return corners[: NOTCHED_BOX if len(corners) >= NOTCHED_BOX else PLAIN_BOX]


def _lies_within(line: Any, coordinate: int, sides: Any) -> bool:
    positions = line.get_xydata()[:, coordinate]
    return bool(np.all((positions >= sides[0] - 1e-9) & (positions <= sides[1] + 1e-9)))
