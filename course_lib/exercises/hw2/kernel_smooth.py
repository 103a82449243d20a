import math

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units, squared_units
from course_lib.exercises.hw2 import _inputs
from course_lib.exercises.hw2._inputs import column, untied

exercise = Exercise(course_lib.kernel_smooth, forbid=_inputs.SHORTCUTS)
exercise.example(_inputs.X, _inputs.y, _inputs.QUERIES, 1.0)
exercise.example(_inputs.X, _inputs.y, _inputs.QUERIES, 2.0)
exercise.example(_inputs.X, _inputs.y, np.array([[12.0, 10]]), 1.0)


def problem(rng, N, p, M, bandwidth):
    # Scaled so that no query is more than 10 bandwidths from any training point.
    X, X_new = untied(rng, N, p, M, scale=0.9 * bandwidth / p**0.5)
    return X, rng.normal(0, 5, N).round(1), X_new, bandwidth


@exercise.cases("bandwidth 1")
def unit_bandwidth(rng):
    yield column(0, 2), np.array([0.0, 10]), column(0), 1.0
    for N, p, M in [(1, 1, 2), (4, 2, 4), (20, 3, 5)]:
        yield problem(rng, N, p, M, 1.0)


@exercise.cases("other bandwidths", weight=3)
def other_bandwidths(rng):
    yield column(0, 2), np.array([0.0, 10]), column(0), 2.0
    for N, p, M, bandwidth in [(3, 1, 2, 0.5), (5, 2, 3, 3.0), (8, 2, 1, 50.0), (30, 5, 6, 0.25)]:
        yield problem(rng, N, p, M, bandwidth)


@exercise.cases("queries far from the data")
def distant(rng):
    yield column(0, 1), np.array([2.0, 6]), column(11), 1.0
    yield column(0, 90), np.array([2.0, 6]), column(-5, 95), 0.5
    yield column(0, 0.1, 0.2), rng.uniform(1, 9, 3).round(1), column(-20, 0, 18), 2.0


@extreme_cases(exercise)
def extremes(rng):
    for scaled in squared_units(rng):
        yield scaled([[0], [2]]), np.array([1.0, 10]), scaled([[0.5], [-6]]), scaled(1.5)
    for scaled in other_units(rng):
        yield column(0, 2), scaled([1, 10]), column(0.5), 1.0


@exercise.figure(*_inputs.wave(), 0.4)
def fitted_curve(axes, predictions, X, y, X_new, bandwidth):
    _inputs.draw_curve(axes, predictions, X, y, X_new)


def gaussian(X, X_new, width, power=2):
    return np.exp(-(np.linalg.norm(X_new[:, None] - X, axis=2) ** power) / width)


def average(weights, y, epsilon=0):
    return weights @ y / (weights.sum(axis=1) + epsilon)


@exercise.mistake("This is a weighted sum. To make it an average, divide by the total weight at each query.")
def no_denominator(X, y, X_new, bandwidth):
    return gaussian(X, X_new, 2 * bandwidth**2) @ y


@exercise.mistake("The exponent divides by 2h. A squared distance needs a squared bandwidth.")
def bandwidth_not_squared(X, y, X_new, bandwidth):
    return average(gaussian(X, X_new, 2 * bandwidth), y)


@exercise.mistake("The 2 is missing from the exponent's denominator, so your kernel is too narrow.")
def no_two(X, y, X_new, bandwidth):
    return average(gaussian(X, X_new, bandwidth**2), y)


@exercise.mistake("The exponent is multiplied by h^2, not divided by it. Check the brackets around 2 h^2.")
def no_brackets(X, y, X_new, bandwidth):
    return average(gaussian(X, X_new, 2 / bandwidth**2), y)


@exercise.mistake("The exponent holds the distance. The Gaussian kernel takes its square.")
def distance_not_squared(X, y, X_new, bandwidth):
    return average(gaussian(X, X_new, 2 * bandwidth**2, power=1), y)


@exercise.mistake(
    "Far from the data your fit collapses to 0. There every weight is tiny, and a small constant added to the "
    "denominator swamps them all. You do not need one."
)
def epsilon(X, y, X_new, bandwidth):
    return average(gaussian(X, X_new, 2 * bandwidth**2), y, epsilon=1e-12)


@exercise.alternative
def by_loops(X, y, X_new, bandwidth):
    weights = [[math.exp(-0.5 * (math.dist(row, x) / bandwidth) ** 2) for row in X] for x in X_new]
    return [np.average(y, weights=row) for row in weights]


@exercise.alternative
def by_softmax(X, y, X_new, bandwidth):
    scores = (X_new @ X.T - (X**2).sum(axis=1) / 2) / bandwidth**2
    return np.exp(scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)) @ y
