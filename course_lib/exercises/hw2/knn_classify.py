import math
import statistics

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases
from course_lib.exercises.hw2 import _inputs
from course_lib.exercises.hw2._inputs import any_tied_choice, column, lattice, ranked, untied, winners

exercise = Exercise(course_lib.knn_classify, accept=any_tied_choice(winners), forbid=_inputs.SHORTCUTS)
exercise.example(_inputs.X, np.array([0, 5, 2, 0]), _inputs.QUERIES[:1], 3)
exercise.example(_inputs.X, np.array([1, -1, 1, 1]), _inputs.QUERIES, 1)
exercise.example(_inputs.X, np.array(["cat", "dog", "dog", "cat"]), _inputs.QUERIES, 3)

LINE = column(0, 1, 3, 7, 15)


def problem(rng, points, levels, k):
    X, X_new = points
    return X, rng.choice(levels, len(X)), X_new, k


@exercise.cases("two classes")
def two_classes(rng):
    yield LINE, np.array([1, 0, 0, 1, 1]), column(0, 15), 3
    yield LINE, np.array([1, -1, -1, 1, 1]), LINE, 1
    yield problem(rng, untied(rng, 20, 2, 8), [-1, 1], 5)


@exercise.cases("three or more classes")
def several_classes(rng):
    yield LINE, np.array([9, 2, 2, 5, 5]), column(0, 15), 3
    yield LINE, np.array([0, 4, 4, 1, 2]), column(0), 5
    yield problem(rng, untied(rng, 30, 3, 10), [1, 2, 5, 9], 7)


@exercise.cases("labels that are strings")
def strings(rng):
    yield LINE, np.array(["ox", "hen", "hen", "goat", "goat"]), column(0, 15), 3
    yield problem(rng, untied(rng, 12, 2, 5), ["ox", "hen", "goat"], 4)


@exercise.cases("tied votes and tied distances")
def ties(rng):
    yield _inputs.X, np.array([1, 2, 3, 0]), _inputs.QUERIES, 3
    for k in (1, 2, 4):
        yield problem(rng, lattice(rng, 7, 2, 4), [3, 5, 8], k)


@extreme_cases(exercise, "near ties, and very small and very large numbers")
def extremes(rng):
    labels = rng.permutation(4)
    for shift, (X, X_new) in enumerate(_inputs.hard_to_rank(rng)):
        yield X, np.roll(labels, shift), X_new, 1


def votes(X, g, X_new, k):
    return [course_lib.majority_vote(g[ranked(X, x)[:k]]) for x in X_new]


@exercise.mistake("This rounds the neighbours' mean label. Beyond two classes that is not a vote, so count them.")
def rounded_mean(X, g, X_new, k):
    return [round(g[ranked(X, x)[:k]].mean()) for x in X_new]


@exercise.mistake("Only the nearest neighbour is being heard. All k of them vote.")
def nearest_only(X, g, X_new, k):
    return votes(X, g, X_new, 1)


@exercise.mistake("These are positions among the sorted classes. Return the labels themselves.")
def positions(X, g, X_new, k):
    return np.searchsorted(np.unique(g), votes(X, g, X_new, k))


@exercise.mistake("The predictions go into an array of floats, which cannot hold strings. Try collecting a list.")
def stored_as_floats(X, g, X_new, k):
    predictions = np.zeros(len(X_new))
    for row, label in enumerate(votes(X, g, X_new, k)):
        predictions[row] = label
    return predictions


@exercise.mistake("Strings are cut to their first letter: an array made with `dtype=str` holds one character an entry.")
def strings_cut_short(X, g, X_new, k):
    return np.array(votes(X, g, X_new, k), dtype="U1" if g.dtype.kind == "U" else g.dtype)


@exercise.alternative
def nearest_class_wins_ties(X, g, X_new, k):
    orders = ([row for _, row in sorted((math.dist(point, x), row) for row, point in enumerate(X))] for x in X_new)
    return [statistics.mode(g[order[:k]]) for order in orders]


@exercise.alternative
def by_indicator_regression(X, g, X_new, k):
    levels = np.unique(g)[::-1]
    rows = np.argpartition((X**2).sum(axis=1) - 2 * X_new @ X.T, k - 1, axis=1)[:, :k]
    return levels[(g[:, None] == levels)[rows].mean(axis=1).argmax(axis=1)]
