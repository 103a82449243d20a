import math

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases
from course_lib.exercises.hw2 import _inputs
from course_lib.exercises.hw2._inputs import any_tied_choice, column, lattice, ranked, untied

exercise = Exercise(
    course_lib.knn_probability, accept=any_tied_choice(lambda g: [np.mean(g)]), forbid=_inputs.SHORTCUTS
)
exercise.example(_inputs.X, np.array([0, 1, 1, 0]), _inputs.QUERIES, 3)


@exercise.cases("the share of class 1")
def shares(rng):
    yield column(0, 1, 3, 7), np.array([1, 0, 0, 1]), column(0), 3
    yield column(0, 1, 7, 8), np.array([0, 0, 1, 1]), column(0, 8), 2
    for g in ([1, 1, 0, 0], [0, 1, 1, 1]):
        yield column(0, 1, 3, 7), np.array(g), column(0), 3
    for (X, X_new), k in [(untied(rng, 5, 2, 2), 5), (untied(rng, 6, 1, 4), 1), (lattice(rng, 7, 2, 3), 3)]:
        yield X, rng.permutation(len(X)) % 2, X_new, k
    X, X_new = untied(rng, 30, 3, 8)
    yield X, rng.permutation(30) % 2, X_new, 8


@extreme_cases(exercise, "near ties, and very small and very large numbers")
def extremes(rng):
    for X, X_new in _inputs.hard_to_rank(rng):
        yield X, np.array([0, 1, 1, 0]), X_new, 2
        yield X, np.array([1, 1, 0, 1]), X_new, 1


def ones(X, g, X_new, k):
    return np.array([g[ranked(X, x)[:k]].sum() for x in X_new])


@exercise.mistake("This counts the neighbours in class 1. A probability is their share of the k.")
def count(X, g, X_new, k):
    return ones(X, g, X_new, k)


@exercise.mistake("This is the probability of class 0. The exercise asks for that of class 1.")
def other_class(X, g, X_new, k):
    return 1 - ones(X, g, X_new, k) / k


@exercise.mistake("This is the winning class's share. Return the share of class 1, even where it loses.")
def winning_share(X, g, X_new, k):
    return 0.5 + abs(ones(X, g, X_new, k) / k - 0.5)


@exercise.mistake("These are predicted labels. Return the estimated probabilities, before any threshold.")
def labels(X, g, X_new, k):
    return ones(X, g, X_new, k) > k / 2


@exercise.mistake("The count of class 1 is divided by N. Only k rows were counted.")
def divided_by_N(X, g, X_new, k):
    return ones(X, g, X_new, k) / len(X)


@exercise.mistake("The shares are rounded down. Look for `//`, or for an array of integers that they are stored in.")
def truncated(X, g, X_new, k):
    return ones(X, g, X_new, k) // k


@exercise.alternative
def by_counting(X, g, X_new, k):
    pairs = (sorted((math.dist(row, x), label) for row, label in zip(X, g, strict=True)) for x in X_new)
    return [[label for _, label in near[:k]].count(1) / k for near in pairs]


@exercise.alternative
def by_ranks(X, g, X_new, k):
    ranks = np.linalg.norm(X_new[:, None] - X, axis=2).argsort(axis=1).argsort(axis=1)
    return (ranks < k) @ g / k
