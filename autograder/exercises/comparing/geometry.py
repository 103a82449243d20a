"""Whether two drawings show the same data. Distances are shares of the right panel's width and height."""

from dataclasses import dataclass, replace

import numpy as np

from autograder.exercises.comparing.panels import STRAIGHT, Mark, Panel, Points
from autograder.sandbox.figures import BARS, BOXES, ERROR_BAR, LINE, POINTS

# Two samplings of one curve differ between their points. These bound that, in shares of the panel.
ON_THE_CURVE, BETWEEN_POINTS = 0.005, 0.05
FEWEST_FOR_A_CURVE = 20
FEWEST_FOR_A_SAMPLE = 5  # Fewer points or bars only mark places.
ENOUGH_OF_A_FIT = 0.85  # of the range of the right line
MOST_SAMPLES = 300
NARROWEST_SLOPE = 0.011  # A step that is sampled at 100 places rises within less than this.


@dataclass(frozen=True)
class Ruler:
    """Measures on the scales of the right panel."""

    is_log: tuple[bool, bool]
    span: Points
    rtol: float
    sample_range: tuple[float, float] | None = None  # of x, where there are points or bars for a line to fit

    @classmethod
    def of(cls, panel: Panel, rtol: float) -> "Ruler":
        unscaled = cls((panel.x.scale == "log", panel.y.scale == "log"), np.ones(2), max(rtol, 1e-12))
        points = unscaled.pooled(panel.of_kind(LINE, POINTS, BARS, BOXES))
        if not len(points):
            points = unscaled.pooled([mark for mark in panel.marks if mark.data.shape[1:] == (2,)])
        if not len(points):
            return unscaled
        span, size = np.ptp(points, axis=0), np.abs(points).max(axis=0)
        is_flat = span <= 1e-9 * size
        span = np.where(is_flat, np.where(size > 0, size, 1), span)
        sample = unscaled.pooled(panel.of_kind(POINTS, BARS))[:, 0] / span[0]
        sample_range = (sample.min(), sample.max()) if len(sample) >= FEWEST_FOR_A_SAMPLE else None
        return cls(unscaled.is_log, span, unscaled.rtol, sample_range)

    def scaled(self, mark: Mark) -> Points:
        """The points of a mark that can be seen."""
        with np.errstate(all="ignore"):
            points = np.where(self.is_log, np.log10(mark.data), mark.data) / self.span
        return np.asarray(points[np.all(np.abs(points) < 1e100, axis=1)])

    def pooled(self, marks: list[Mark]) -> Points:
        return np.asarray(np.concatenate([np.empty((0, 2)), *map(self.scaled, marks)]))

    def _tolerance(self, marks: list[Mark]) -> Points:
        half_period = max(mark.period for mark in marks) / 2
        return np.array([half_period / self.span[0] + self.rtol, self.rtol])

    def strays(self, marks: list[Mark], others: list[Mark]) -> Points:
        """The points of `marks` that lie at no point of `others`."""
        from scipy.spatial import KDTree

        points, targets = self.pooled(marks), self.pooled(others)
        if not len(points) or not len(targets):
            return points
        tolerance = self._tolerance(marks + others)
        distances, _ = KDTree(targets / tolerance).query(points / tolerance, p=np.inf)
        return np.asarray(points[distances > 1])

    def same_points(self, given: list[Mark], expected: list[Mark]) -> bool:
        return not len(self.strays(expected, given)) and not len(self.strays(given, expected))

    def same_line(self, given: Mark, expected: Mark) -> bool:
        """Whether they join the same data, or look the same once their steps are drawn."""
        if self.same_path(given, expected):
            return True
        if {given.steps, expected.steps} != {STRAIGHT}:
            return self.same_steps(given, expected)
        return self._is_same_fit(given, expected)

    def _is_same_fit(self, given: Mark, expected: Mark) -> bool:
        """The ends of a fitted line are the student's choice, but for a forecast beyond the sample."""
        if not self.sample_range or self.share_followed(given, expected) < ENOUGH_OF_A_FIT:
            return False
        ours, theirs = self.scaled(expected)[:, 0], self.scaled(given)[:, 0]
        low, high = self.sample_range
        stops_early = ours.max() > max(high, theirs.max()) + BETWEEN_POINTS
        starts_late = ours.min() < min(low, theirs.min()) - BETWEEN_POINTS
        return not (stops_early or starts_late)

    def share_followed(self, given: Mark, expected: Mark, fewest: int = FEWEST_FOR_A_CURVE) -> float:
        """The share of the right line's range of x that a line covers, or 0 if it leaves the right one there."""
        ours, theirs = self.scaled(expected), self.scaled(given)
        if ERROR_BAR in (given.shape, expected.shape) or min(len(ours), len(theirs)) < 2 or not np.ptp(ours[:, 0]):
            return 0.0
        has_same_grid = len(ours) == len(theirs) and np.allclose(ours[:, 0], theirs[:, 0], 0, self.rtol)
        if has_same_grid and not self.same_points([given], [expected]):
            return 0.0  # On the same grid, the values need no allowance.
        if self.is_straight(expected):
            ends = expected.data[[np.nanargmin(expected.data[:, 0]), np.nanargmax(expected.data[:, 0])]]
            follows = self.lies_along(given, replace(expected, data=ends))
        else:
            follows = _are_curves(ours, theirs, fewest) and _are_one_curve(ours, theirs)
        shared = np.ptp(np.clip(theirs[:, 0], ours[:, 0].min(), ours[:, 0].max()))
        return float(shared / np.ptp(ours[:, 0])) if follows else 0.0

    def same_steps(self, given: Mark, expected: Mark) -> bool:
        if self.same_path(given.as_drawn(), expected.as_drawn()):
            return True
        return self.same_path(given.without_first_riser(), expected.without_first_riser())

    def same_path(self, given: Mark, expected: Mark) -> bool:
        """Whether they follow one path, in either direction, or are two samplings of one curve."""
        ours, theirs, tolerance = self.scaled(expected), self.scaled(given), self._tolerance([given, expected])
        if min(len(ours), len(theirs)) < 2:
            return self.same_points([given], [expected])
        both_ways = [theirs, theirs[::-1]] if len(ours) == len(theirs) else []
        for path in both_ways:
            is_close = np.abs(path - ours) <= tolerance
            if np.all(is_close[:, 0]):
                if np.all(is_close):
                    return True
                if _runs_one_way(ours):
                    return False
        if not _are_curves(ours, theirs, FEWEST_FOR_A_CURVE):
            return max(_gap(_samples(ours), theirs), _gap(_samples(theirs), ours)) <= self.rtol
        ends = [np.sort(path[[0, -1], 0]) for path in (ours, theirs)]
        has_same_ends = np.all(np.abs(ends[0] - ends[1]) <= BETWEEN_POINTS / 2)
        return bool(has_same_ends and _are_one_curve(ours, theirs))

    def goes_beyond(self, given: Mark, expected: Mark) -> bool:
        """Whether a line is the right one over that one's range of x, and goes on outside it."""
        given = given.as_drawn()
        x, margin = given.data[:, 0], self.rtol * np.ptp(expected.data[:, 0])
        is_within = (expected.data[:, 0].min() - margin <= x) & (x <= expected.data[:, 0].max() + margin)
        return not is_within.all() and self.same_line(replace(given, data=given.data[is_within]), expected)

    def is_stepped(self, line: Mark) -> bool:
        strokes = np.abs(np.diff(self.scaled(line.as_drawn()), axis=0))
        return bool(np.all(strokes.min(axis=1) <= NARROWEST_SLOPE))

    def traces(self, points: list[Mark], line: Mark) -> bool:
        """Whether separate points, on a grid of their own, would give the line if they were joined."""
        data = np.concatenate([np.empty((0, 2)), *(mark.data for mark in points)])
        if len(data) < FEWEST_FOR_A_CURVE:
            return False
        return self.same_line(replace(points[0], data=data[np.argsort(data[:, 0])]), line)

    def strays_between_points(self, given: Mark, expected: Mark, panel: Panel) -> bool:
        """Whether a line leaves the right one between its points, since a stroke is straight on its own panel."""
        is_log = (panel.x.scale == "log", panel.y.scale == "log")
        if is_log == self.is_log or self.same_points([given], [expected]):
            return False
        starts, ends = given.data[:-1], given.data[1:]
        with np.errstate(all="ignore"):
            middles = np.where(is_log, np.sqrt(starts * ends), (starts + ends) / 2)
        path = self.scaled(expected)
        return len(path) > 1 and _gap(self.scaled(replace(given, data=middles)), path) > BETWEEN_POINTS

    def lies_along(self, given: Mark, guide: Mark) -> bool:
        """Whether a line is a stretch, of any length, of the straight line through a guide's two ends."""
        ends, points = self.scaled(guide), self.scaled(given)
        if len(ends) < 2 or len(points) < 2 or np.all(ends[0] == ends[-1]):
            return self.same_points([given], [guide])
        along = (ends[-1] - ends[0]) / np.linalg.norm(ends[-1] - ends[0])
        distances = np.abs((points - ends[0]) @ [along[1], -along[0]])
        return bool(distances.max() <= self.rtol < np.ptp(points @ along))

    def is_straight(self, line: Mark) -> bool:
        points = self.scaled(line)
        return len(points) < 3 or bool(np.linalg.matrix_rank(points - points[0], tol=self.rtol) < 2)

    def are_parallel(self, line: Mark, guide: Mark) -> bool:
        points, ends = self.scaled(line), self.scaled(guide)
        if min(len(points), len(ends)) < 2 or not self.is_straight(line):
            return False
        (x0, y0), (x1, y1) = points[-1] - points[0], ends[-1] - ends[0]
        return bool(abs(x0 * y1 - x1 * y0) < self.rtol * np.hypot(x0, y0) * np.hypot(x1, y1))

    def are_a_band(self, lines: list[Mark], guide: Mark) -> bool:
        """Whether a pair or two of parallel lines lie at equal distances on each side of a guide."""
        if len(lines) not in (2, 4):
            return False
        ends = self.scaled(guide)
        along = (ends[-1] - ends[0]) / np.linalg.norm(ends[-1] - ends[0])
        offsets = np.sort([(self.scaled(line)[0] - ends[0]) @ [along[1], -along[0]] for line in lines])
        return bool(np.all(np.abs(offsets + offsets[::-1]) <= self.rtol))

    def unscaled(self, point: Points) -> Points:
        position = point * self.span
        return np.array([10**value if is_log else value for value, is_log in zip(position, self.is_log, strict=True)])


def _runs_one_way(path: Points) -> bool:
    steps = np.diff(path[:, 0])
    return bool(np.all(steps >= 0) or np.all(steps <= 0))


def _are_curves(one: Points, other: Points, fewest: int) -> bool:
    return min(len(one), len(other)) >= fewest and _runs_one_way(one) and _runs_one_way(other)


def _are_one_curve(one: Points, other: Points) -> bool:
    """Where both are drawn, the points of the coarser lie on the finer, whose own points are not far from it."""
    smaller, larger = sorted([_gap(_within(one, other), other), _gap(_within(other, one), one)])
    return smaller <= ON_THE_CURVE and larger <= BETWEEN_POINTS


def _within(points: Points, path: Points) -> Points:
    """The points that lie above or below `path`."""
    return np.asarray(points[(points[:, 0] >= path[:, 0].min()) & (points[:, 0] <= path[:, 0].max())])


def _samples(path: Points) -> Points:
    """The corners and the middles of the strokes, since the same corners can be joined in another order."""
    return np.concatenate([path, (path[:-1] + path[1:]) / 2])


def _gap(points: Points, path: Points) -> float:
    """How far from `path` the farthest of `points` lies."""
    starts, strokes = path[:-1], np.diff(path, axis=0)
    lengths = np.maximum(np.sum(strokes**2, axis=1), 1e-300)
    farthest = 0.0
    for point in points[:: len(points) // MOST_SAMPLES + 1]:
        shares = np.clip(np.sum((point - starts) * strokes, axis=1) / lengths, 0, 1)
        farthest = max(farthest, np.linalg.norm(starts + shares[:, None] * strokes - point, axis=1).min())
        if farthest > BETWEEN_POINTS:
            break
    return float(farthest)
