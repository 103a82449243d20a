import math

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, squared_units
from course_lib.exercises.hw1._inputs import DESIGN, FORBIDDEN, RESPONSE, whole

exercise = Exercise(course_lib.rss, forbid=FORBIDDEN)
exercise.example(np.array([2.0]), np.array([[1.0], [2.0], [3.0]]), np.array([3.0, 2.0, 9.0]))
exercise.example(np.array([7 / 6, 1 / 3, -1 / 6]), DESIGN, RESPONSE)


@exercise.cases("one feature")
def one_feature(rng):
    yield np.array([1.0]), np.array([[1.0], [2.0], [3.0]]), np.array([3.0, -1.0, 3.0])
    for N in (3, 4, 5, 10):
        yield whole(rng, 1), whole(rng, N, 1), whole(rng, N)


@exercise.cases("several features", weight=2)
def several_features(rng):
    for N, p in ((3, 2), (3, 3), (1, 6), (3, 5), (10, 3), (40, 4)):
        yield whole(rng, p) / 2, whole(rng, N, p), whole(rng, N) / 4
    X, beta = whole(rng, 5, 2), whole(rng, 2)
    yield beta, X, X @ beta


@extreme_cases(exercise)
def extremes(rng):
    for scaled in squared_units(rng):
        yield scaled([2]), np.array([[1.0], [2.0]]), scaled([3, 1])
        yield np.array([1.0, -2.0]), scaled([[1, 2], [3, 1]]), scaled([-1, 2])


@exercise.mistake("This is the mean of the squared residuals. The RSS is their sum.")
def mean(beta, X, y):
    return np.mean((y - X @ beta) ** 2)


@exercise.mistake("This is half the RSS. Some books put a 1/2 in front to tidy the gradient; our definition has none.")
def half(beta, X, y):
    return np.sum((y - X @ beta) ** 2) / 2


@exercise.mistake("This is the length of the residual vector. The RSS is its squared length: take no root.")
def root(beta, X, y):
    return np.linalg.norm(y - X @ beta)


@exercise.mistake("This adds up the absolute residuals. The RSS adds up their squares.")
def absolute(beta, X, y):
    return np.sum(np.abs(y - X @ beta))


@exercise.mistake("This squares the sum, so residuals of opposite sign cancel. Square each one first, then add.")
def square_of_sum(beta, X, y):
    return np.sum(y - X @ beta) ** 2


@exercise.mistake(
    "A column of shape (N, 1) and a vector of shape (N,) broadcast to N by N. Check the residuals' shape."
)
def broadcast(beta, X, y):
    return np.sum((y[:, None] - X @ beta) ** 2)


@exercise.alternative
def by_norm(beta, X, y):
    return np.linalg.norm(y - X @ beta) ** 2


@exercise.alternative
def by_loops(beta, X, y):
    return sum((y[i] - sum(X[i, j] * beta[j] for j in range(len(beta)))) ** 2 for i in range(len(y)))


@exercise.alternative
def expanded(beta, X, y):
    return y @ y - 2 * beta @ X.T @ y + beta @ X.T @ X @ beta


@exercise.alternative
def by_exact_sum(beta, X, y):
    return math.fsum((response - row @ beta) ** 2 for row, response in zip(X, y, strict=True))
