"""Probability tables and learners that the exercises share. The learners travel to the student's process."""

import numpy as np

from course_lib.exercises._units import squared_units

# The homework's worked example: P, x_values and y_values.
TABLE = np.array([[4, 1, 1], [1, 2, 1], [1, 3, 6]]) / 20, np.array([0.0, 1, 3]), np.array([0.0, 1, 4])
SMALL_TABLE = np.array([[0.1, 0.1], [0.2, 0.6]]), np.array([1.0, 2]), np.array([0.0, 10])


def probabilities(rng, *shape):
    """Positive whole percentages, far from uniform, which would hide every mistake in weighting."""
    size = int(np.prod(shape))
    shares = rng.permutation(np.arange(1, size + 1) ** 2)
    return (1 + rng.multinomial(100 - size, shares / shares.sum())).reshape(shape) / 100


def distinct(rng, *shape):
    """Small whole numbers, all different, in no order."""
    return rng.choice(np.arange(-5.0, 10), shape, replace=False)


def table(rng, n, m):
    return probabilities(rng, n, m), distinct(rng, n), distinct(rng, m)


# No learner depends on the order of the observations, so an answer may merge training sets that differ only in that.
def sample_mean(x, y, x_new):
    return np.full(np.shape(x_new), sum(y) / len(y))


def nearest(x, y, x_new):
    """1-NN, in which tied neighbours share equally."""
    distances = abs(np.subtract.outer(x_new, x))
    is_nearest = distances == distances.min(axis=-1, keepdims=True)
    return is_nearest @ np.asarray(y) / is_nearest.sum(axis=-1)


def shrunken_slope(x, y, x_new):
    return np.dot(x, y) / (np.dot(x, x) + 1) * np.asarray(x_new)


def always_zero(x, y, x_new):
    return np.zeros(np.shape(x_new))


def one_observation(rng):
    yield *SMALL_TABLE, sample_mean, 1
    yield *table(rng, 1, 2), sample_mean, 1
    yield *table(rng, 2, 3), shrunken_slope, 1
    yield *table(rng, 3, 2), shrunken_slope, 1


def several_observations(rng):
    yield *SMALL_TABLE, nearest, 2
    yield *table(rng, 2, 3), sample_mean, 2
    yield *table(rng, 3, 2), nearest, 2
    yield *table(rng, 2, 2), shrunken_slope, 3


def extremes(rng):
    P, x_values, _ = SMALL_TABLE
    yield np.array([[0.999997, 0.000003]]), np.array([1.0]), np.array([0.0, 1000]), sample_mean, 2
    for scaled in squared_units(rng):
        yield P, x_values, scaled([1.01, 3]), sample_mean, 1
    yield P, x_values / 80_000, np.array([0.00123, 0.0097]), nearest, 2


def fits(sets, learner, x_values):
    """The predictions from each training set, and the sets' probabilities."""
    return np.array([learner(x, y, x_values) for x, y, _ in sets]), np.array([p for _, _, p in sets])
