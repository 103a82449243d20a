import math

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases
from course_lib.exercises.hw2 import _inputs
from course_lib.exercises.hw2._inputs import any_tied_choice, column, lattice, untied

exercise = Exercise(
    course_lib.knn_two_class, accept=any_tied_choice(lambda g: [np.mean(g) > 0.5]), forbid=_inputs.SHORTCUTS
)
exercise.example(_inputs.X, np.array([0, 1, 1, 0]), _inputs.QUERIES, 3)
exercise.example(_inputs.X, np.array([0, 1, 1, 0]), _inputs.QUERIES, 2)

LINE = column(0, 1, 3, 7)


def problem(rng, points, k):
    X, X_new = points
    return X, rng.permutation(len(X)) % 2, X_new, k


@exercise.cases("odd k")
def odd(rng):
    yield LINE, np.array([1, 0, 0, 1]), LINE, 1
    yield LINE, np.array([0, 1, 0, 1]), column(0, 7), 3
    yield problem(rng, lattice(rng, 7, 2, 4), 3)
    yield problem(rng, untied(rng, 30, 3, 10), 11)


@exercise.cases("even k, where a share can be exactly one half")
def even(rng):
    yield LINE, np.array([1, 0, 1, 1]), column(0, 1, 7), 2
    yield problem(rng, untied(rng, 4, 2, 2), 4)
    yield problem(rng, untied(rng, 20, 2, 10), 6)


@extreme_cases(exercise, "near ties, and very small and very large numbers")
def extremes(rng):
    for X, X_new in _inputs.hard_to_rank(rng):
        yield X, np.array([0, 0, 1, 0]), X_new, 1
    for ones in (25, 26):
        yield *_inputs.narrow_vote(ones), column(-1), 51


@exercise.figure(*_inputs.two_clouds(), 4)
def regions(axes, predictions, X, g, X_new, k):
    axes.scatter(*X_new.T, c=predictions, cmap="coolwarm", vmin=0, vmax=1, marker="s", alpha=0.2, linewidths=0)
    axes.scatter(*X.T, c=g, cmap="coolwarm")


@exercise.mistake("A share of exactly 0.5 is predicting 1. The rule predicts 1 only above 0.5.")
def half_predicts_one(X, g, X_new, k):
    return course_lib.knn_probability(X, g, X_new, k) >= 0.5


@exercise.mistake("An even split is going to the nearest neighbour's class. Here it always predicts 0.")
def nearest_breaks_the_tie(X, g, X_new, k):
    shares = course_lib.knn_probability(X, g, X_new, k)
    return np.where(shares == 0.5, course_lib.knn_two_class(X, g, X_new, 1), shares > 0.5)


@exercise.mistake("These are still probabilities. Turn each into a 0 or a 1.")
def probabilities(X, g, X_new, k):
    return course_lib.knn_probability(X, g, X_new, k)


@exercise.mistake("This predicts 1 only when all k neighbours agree. Converting to `int` rounds down.")
def truncated(X, g, X_new, k):
    return course_lib.knn_probability(X, g, X_new, k).astype(int)


@exercise.alternative
def by_counting(X, g, X_new, k):
    pairs = (sorted((math.dist(row, x), -label) for row, label in zip(X, g, strict=True)) for x in X_new)
    return [-2 * sum(label for _, label in near[:k]) > k for near in pairs]


@exercise.alternative
def by_rounding_half_to_even(X, g, X_new, k):
    return g[np.linalg.norm(X_new[:, None] - X, axis=2).argsort(axis=1)[:, :k]].mean(axis=1).round()
