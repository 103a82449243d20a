"""How much of what is drawn in a Matplotlib panel a reader can see."""

from __future__ import annotations

from typing import Any

import numpy as np

MARGIN = 0.01  # of the panel. A marker just beyond the frame still shows.
SAMPLES = 200


def in_panel(axes: Any, points: Any) -> Any:
    """The points as shares of the panel's width and height, with NaN for those that its scales cannot place."""
    points = np.ma.filled(np.ma.asarray(points, dtype=float), np.nan).reshape(-1, 2)
    columns = []
    for axis, values in zip((axes.xaxis, axes.yaxis), points.T, strict=True):
        if axis.get_scale() == "log":
            values = np.where(values > 0, values, np.nan)
        with np.errstate(all="ignore"):
            low, high = axis.get_transform().transform(axis.get_view_interval())
            columns.append((axis.get_transform().transform(values) - low) / (high - low))
    return np.column_stack(columns)


def share_in_view(axes: Any, points: Any, shows: Any = True, is_joined: bool = False) -> float:
    """The share of the points, or of the line through them, within the limits. `shows` may rule out single points."""
    places = in_panel(axes, points)
    is_placed = np.all(np.isfinite(places), axis=1)
    if axes.name != "rectilinear" or not is_placed.any():
        return 1.0
    places = places[is_placed]
    if is_joined:
        steps = np.linspace(0, len(places) - 1, SAMPLES)
        places = np.column_stack([np.interp(steps, np.arange(len(places)), column) for column in places.T])
    else:
        shows = np.resize(shows, len(is_placed))[is_placed]
    is_inside = np.all(np.abs(places - 0.5) <= 0.5 + MARGIN, axis=1)
    return float(np.mean(is_inside & shows))


def share_of_heat_map(axes: Any, artist: Any) -> float:
    """A cell is lost beyond the limits of the axes, and beyond those of the colours."""
    if hasattr(artist, "get_extent"):
        corners = np.reshape(artist.get_extent(), (2, 2)).T
    else:
        corners = artist.get_coordinates()[[0, -1], [0, -1]]
    grid = np.meshgrid(*np.linspace(corners[0], corners[1], 20).T)
    share = share_in_view(axes, np.stack(grid, axis=-1))
    cells: Any = np.ma.masked_invalid(np.ma.asarray(artist.get_array(), dtype=float)).compressed()
    low, high = artist.get_clim()
    if low is None or high is None or not len(cells):
        return share
    margin = MARGIN * (high - low)
    return share * float(np.mean((low - margin <= cells) & (cells <= high + margin)))


def filled_shares(axes: Any, points: Any) -> list[float]:
    """How much of the panel's width and height the points take up."""
    places = in_panel(axes, points)
    places = places[np.all(np.isfinite(places), axis=1)]
    if not len(places):
        return [1.0, 1.0]
    return [float(share) for share in np.minimum(np.ptp(places, axis=0), 1)]


def has_ink(artist: Any, axes: Any) -> Any:
    """Whether a line or a patch leaves a trace, or each point of a scatter does."""
    from matplotlib.collections import Collection
    from matplotlib.lines import Line2D

    if isinstance(artist, Line2D):
        colours = [artist.get_color()] if artist.get_linestyle() != "None" and artist.get_linewidth() else []
        if has_markers(artist) and artist.get_markersize():
            colours += [artist.get_markerfacecolor(), artist.get_markeredgecolor()]
        return any(_stand_out(colour, axes).any() for colour in colours)
    count = np.shape(artist.get_offsets())[0] if isinstance(artist, Collection) else 1
    has_face = np.resize(_stand_out(artist.get_facecolor(), axes), count)
    has_edge = np.resize(_stand_out(artist.get_edgecolor(), axes), count)
    shows = has_face | (has_edge & np.any(artist.get_linewidth()))
    if hasattr(artist, "get_sizes") and len(artist.get_sizes()):
        shows &= np.resize(artist.get_sizes() > 0, count)
    return shows


def has_markers(line: Any) -> bool:
    return str(line.get_marker()).strip().lower() not in ("none", "")


def _stand_out(colours: Any, axes: Any) -> Any:
    from matplotlib.collections import LineCollection, PathCollection
    from matplotlib.colors import to_rgba_array

    colours = to_rgba_array(colours)
    shapes = [one for one in axes.collections if not isinstance(one, (LineCollection, PathCollection))]
    has_backdrop = bool(axes.images or axes.patches or shapes)  # White shows on a heat map, a band or a bar.
    background = to_rgba_array(axes.get_facecolor())[0]
    blends_in = np.all(colours[:, :3] == background[:3], axis=1) & (background[3] > 0) & (not has_backdrop)
    return (colours[:, 3] > 0) & ~blends_in
