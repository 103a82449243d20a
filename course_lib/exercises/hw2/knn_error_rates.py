import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases
from course_lib.exercises.hw2 import _inputs
from course_lib.exercises.hw2._inputs import column, untied

exercise = Exercise(course_lib.knn_error_rates, forbid=_inputs.SHORTCUTS)
exercise.example(column(0, 1, 3, 7), np.array([1, 0, 1, 1]), column(0, 1, 7), np.array([1, 0, 1]), [3, 1, 2, 4])
exercise.example(_inputs.X, np.array([0, 1, 1, 0]), _inputs.QUERIES, np.array([1, 1]), [1, 2, 3])

LINE, LABELS = column(0, 1, 3, 7), np.array([1, 0, 0, 1])


@exercise.cases("a separate test set", weight=2)
def held_out(rng):
    yield LINE, LABELS, column(-1, 8, 9), np.array([1, 1, 0]), [1, 2]
    yield LINE, LABELS, column(-1), np.array([1]), [3, 1]
    for N, p, M, ks in [(6, 2, 5, [6]), (20, 3, 9, [9, 4, 1])]:
        X, X_test = untied(rng, N, p, M)
        yield X, rng.permutation(N) % 2, X_test, rng.permutation(M) % 2, ks


@exercise.cases("the training set as the test set")
def training_error(rng):
    yield LINE, np.array([1, 0, 1, 1]), LINE, np.array([1, 0, 1, 1]), [1, 2, 4]
    # Each gap is wider than all before it together, so no distances tie.
    X, g = column(*(2 ** rng.permutation(7))), rng.permutation(7) % 2
    yield X, g, X, g, [2, 3, 1, 7]


@extreme_cases(exercise, "near ties, and very small and very large numbers")
def extremes(rng):
    for X, X_test in _inputs.hard_to_rank(rng):
        yield X, np.array([0, 0, 1, 0]), X_test, np.array([1]), [1, 3]
    yield *_inputs.narrow_vote(26), column(-1, 60), np.array([1, 0]), [1, 2, 3, 5, 49, 50, 51]


@exercise.mistake("This is the accuracy. The error rate is the share of predictions that are wrong.")
def accuracy(X, g, X_test, g_test, ks):
    return 1 - course_lib.knn_error_rates(X, g, X_test, g_test, ks)


@exercise.mistake("This counts the errors. A rate divides by the number of test points.")
def count(X, g, X_test, g_test, ks):
    return len(X_test) * course_lib.knn_error_rates(X, g, X_test, g_test, ks)


@exercise.mistake("The errors are divided by the size of the training set. They were counted on the test set.")
def divided_by_N(X, g, X_test, g_test, ks):
    return count(X, g, X_test, g_test, ks) / len(X)


@exercise.mistake("This is the training error. Neighbours come from X, but the predictions are for X_test.")
def scored_on_training_set(X, g, X_test, g_test, ks):
    return course_lib.knn_error_rates(X, g, X, g, ks)


@exercise.mistake("At even k, a share of exactly 0.5 is predicting 1. Use the two-class rule, which predicts 0.")
def half_predicts_one(X, g, X_test, g_test, ks):
    return [np.mean((course_lib.knn_probability(X, g, X_test, k) >= 0.5) != g_test) for k in ks]


@exercise.alternative
def by_loops(X, g, X_test, g_test, ks):
    def is_wrong(x, label, k):
        return (2 * sum(g[_inputs.ranked(X, x)[:k]]) > k) != label

    return [sum(is_wrong(x, label, k) for x, label in zip(X_test, g_test, strict=True)) / len(g_test) for k in ks]


@exercise.alternative
def by_one_sort(X, g, X_test, g_test, ks):
    ones = g[np.linalg.norm(X_test[:, None] - X, axis=2).argsort(axis=1)].cumsum(axis=1)
    return tuple(abs((ones[:, k - 1] > k / 2) - g_test).mean() for k in ks)
