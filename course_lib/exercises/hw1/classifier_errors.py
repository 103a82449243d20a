import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib import polynomial_features_2d
from course_lib.exercises.hw1._inputs import FORBIDDEN, fit, well_conditioned

exercise = Exercise(course_lib.classifier_errors, parts=["training error", "test error"], forbid=FORBIDDEN)
exercise.example(
    np.array([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0], [3.0, 2.0]]),
    np.array([0, 1, 0, 0, 1]),
    np.array([[4.0, 0.0], [0.0, 3.0], [2.0, 0.0], [0.5, 0.25]]),
    np.array([1, 1, 0, 1]),
    1,
)


def scores(X, g, X_new, degree):
    return polynomial_features_2d(X_new, degree) @ fit(polynomial_features_2d(X, degree), g)


def samples(rng, N, M, degree):
    """A training and a test set, in which no score is so near 0.5 that rounding could change its class."""
    while True:
        X, g = rng.uniform(-2, 2, (N + M, 2)).round(1), rng.integers(0, 2, N + M)
        is_clear = np.abs(scores(X[:N], g[:N], X, degree) - 0.5).min() > 1e-4
        if is_clear and 0 < g[:N].sum() < N and well_conditioned(polynomial_features_2d(X[:N], degree)):
            return X[:N], g[:N], X[N:], g[N:], degree


@exercise.cases("degrees 0 and 1")
def straight(rng):
    for N, M, degree in ((3, 1, 0), (5, 3, 1), (7, 4, 0), (9, 5, 1), (25, 31, 1)):
        yield samples(rng, N, M, degree)
    # The score is the first feature: just on each side of 0.5, and far outside [0, 1].
    corners, g = np.array([[0.0, 0], [1, 0], [0, 1], [1, 1]]), np.array([0, 1, 0, 1])
    X_test = np.array([[0.49997, 0], [0.50003, 0], [0.50003, 1], [-900, 0], [900, 0], [0.9, 0]])
    yield corners, g, X_test, np.array([0, 1, 1, 0, 1, 0]), 1
    for unit in (1 / 1024, 30_000):
        yield corners * unit, g, X_test * unit, np.array([0, 1, 1, 0, 1, 0]), 1


@exercise.cases("curved boundaries")
def curved(rng):
    for N, M, degree in ((9, 7, 2), (21, 25, 2), (31, 27, 3), (45, 41, 4)):
        yield samples(rng, N, M, degree)


@exercise.mistake("These are the fractions classified correctly. The error rate is the fraction that is wrong.")
def accuracies(X, g, X_test, g_test, degree):
    return 1 - np.array(course_lib.classifier_errors(X, g, X_test, g_test, degree))


@exercise.mistake("These are counts of errors. Divide each by the size of its own set.")
def counts(X, g, X_test, g_test, degree):
    return np.multiply(course_lib.classifier_errors(X, g, X_test, g_test, degree), [len(g), len(g_test)])


@exercise.mistake(
    "These are mean squared errors of the scores. Turn the scores into classes, and count the wrong ones."
)
def squared_errors(X, g, X_test, g_test, degree):
    return np.mean((scores(X, g, X, degree) - g) ** 2), np.mean((scores(X, g, X_test, degree) - g_test) ** 2)


@exercise.mistake("The test error comes from a second fit, to the test data. Fit once, to the training data alone.")
def refitted(X, g, X_test, g_test, degree):
    return np.mean((scores(X, g, X, degree) > 0.5) != g), np.mean(
        (scores(X_test, g_test, X_test, degree) > 0.5) != g_test
    )


@exercise.mistake("The two errors are swapped. The training error comes first.")
def swapped(X, g, X_test, g_test, degree):
    return course_lib.classifier_errors(X, g, X_test, g_test, degree)[::-1]


@exercise.mistake(
    "The scores themselves are compared with the labels, and hardly ever equal them. Classify them first."
)
def not_classified(X, g, X_test, g_test, degree):
    return np.mean(scores(X, g, X, degree) != g), np.mean(scores(X, g, X_test, degree) != g_test)


@exercise.alternative
def by_signs(X, g, X_test, g_test, degree):
    signs = 2 * g - 1
    return [np.mean(scores(X, signs, U, degree) * (2 * h - 1) < 0) for U, h in ((X, g), (X_test, g_test))]


@exercise.alternative
def by_inverse(X, g, X_test, g_test, degree):
    train, test = polynomial_features_2d(X, degree), polynomial_features_2d(X_test, degree)
    beta = np.linalg.inv(train.T @ train) @ train.T @ g
    return 1 - np.mean((train @ beta > 0.5) == g), 1 - np.mean((test @ beta > 0.5) == g_test)
