import math

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw2 import _inputs
from course_lib.exercises.hw2._inputs import any_tied_choice, column, lattice, ranked, untied

exercise = Exercise(course_lib.knn_regress, accept=any_tied_choice(lambda y: [np.mean(y)]), forbid=_inputs.SHORTCUTS)
for k in (1, 2, 3, 4):
    exercise.example(_inputs.X, _inputs.y, _inputs.QUERIES, k)
exercise.example(np.array([[3.0, 0], [2, 2]]), np.array([1.0, 5]), np.zeros((1, 2)), 1)


def problem(rng, points, k):
    X, X_new = points
    return X, rng.normal(0, 5, len(X)).round(1), X_new, k


@exercise.cases("the mean of k neighbours", weight=3)
def several(rng):
    yield column(0, 1, 3, 9), np.array([1.0, 2, 9, 20]), column(0.25), 3
    yield np.array([[0.0, 4], [3, 2], [1, 0]]), np.array([1.0, 5, 9]), np.zeros((1, 2)), 2
    for N, p, M, k in [(5, 1, 2, 2), (6, 2, 3, 3), (12, 3, 12, 5), (40, 5, 6, 10)]:
        yield problem(rng, untied(rng, N, p, M), k)


@exercise.cases("k = 1 and k = N")
def ends(rng):
    yield column(0, 1, 3), np.array([1.0, 2, 9]), column(0, 1, 3), 1
    for N, k in [(1, 1), (4, 4), (7, 1)]:
        yield problem(rng, untied(rng, N, 2, 3), k)


@exercise.cases("duplicates and ties")
def ties(rng):
    yield column(-1, 0, 1), np.array([2.0, 4, 12]), column(0), 2
    yield column(3, 3, 6), np.array([2.0, 4, 12]), column(5), 2  # The nearest row comes after two that tie.
    for k in (1, 3, 4):
        yield problem(rng, lattice(rng, 7, 2, 3), k)


@extreme_cases(exercise, "near ties, and very small and very large numbers")
def extremes(rng):
    for X, X_new in _inputs.hard_to_rank(rng):
        yield X, np.array([9.0, 2, 1, 5]), X_new, 2
    for scaled in other_units(rng):
        yield column(0, 1, 3), scaled([1, 2, 9]), column(0), 2


@exercise.figure(*_inputs.wave(), 3)
def fitted_curve(axes, predictions, X, y, X_new, k):
    _inputs.draw_curve(axes, predictions, X, y, X_new)


@exercise.mistake("This is the median of the neighbours' responses. Squared loss calls for their mean.")
def median(X, y, X_new, k):
    return [np.median(y[ranked(X, x)[:k]]) for x in X_new]


@exercise.mistake("Nearer neighbours are getting more weight. In k-NN all k count equally.")
def distance_weights(X, y, X_new, k):
    def predict(x):
        rows = ranked(X, x)[:k]
        return np.average(y[rows], weights=1 / (np.linalg.norm(X[rows] - x, axis=1) + 1e-12))

    return [predict(x) for x in X_new]


@exercise.mistake("The neighbours' total is divided by N. Only k responses went into it.")
def divided_by_N(X, y, X_new, k):
    return [y[ranked(X, x)[:k]].sum() / len(X) for x in X_new]


@exercise.mistake("This averages k + 1 neighbours. Check where your slice or loop ends.")
def one_too_many(X, y, X_new, k):
    return [y[ranked(X, x)[: k + 1]].mean() for x in X_new]


@exercise.mistake("This averages k - 1 neighbours. A slice already stops short of its end.")
def one_too_few(X, y, X_new, k):
    return [y[ranked(X, x)[: k - 1]].mean() for x in X_new]


@exercise.mistake("Every row that ties for the last place is being averaged in. Use exactly k rows.")
def all_tied_rows(X, y, X_new, k):
    return [y[d <= np.sort(d)[k - 1]].mean() for d in (course_lib.squared_distances(X, x) for x in X_new)]


@exercise.mistake(
    "These neighbours are the nearest in Manhattan distance. Euclidean distance adds squared differences."
)
def manhattan(X, y, X_new, k):
    return [y[abs(X - x).sum(axis=1).argsort(kind="stable")[:k]].mean() for x in X_new]


@exercise.mistake("Only the first query sees the true X. Does a line such as `X -= x`, here or above, change it?")
def X_changed_in_place(X, y, X_new, k):
    return course_lib.knn_regress(X, y, X_new.cumsum(axis=0), k)


@exercise.mistake("The means have lost their fractions. Are they stored in an array of integers?")
def truncated(X, y, X_new, k):
    return course_lib.knn_regress(X, y, X_new, k).astype(int)


@exercise.alternative
def by_sorting_pairs(X, y, X_new, k):
    pairs = ([(math.dist(row, x), response) for row, response in zip(X, y, strict=True)] for x in X_new)
    return [sum(response for _, response in sorted(near)[:k]) / k for near in pairs]


@exercise.alternative
def by_expansion(X, y, X_new, k):
    rows = np.argpartition((X**2).sum(axis=1) - 2 * X_new @ X.T, k - 1, axis=1)[:, :k]
    return y[rows].mean(axis=1, keepdims=True)
