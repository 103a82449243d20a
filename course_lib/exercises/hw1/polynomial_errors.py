import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, squared_units
from course_lib.exercises.hw1._inputs import FORBIDDEN, whole

exercise = Exercise(course_lib.polynomial_errors, parts=["training error", "test error"], forbid=FORBIDDEN)
exercise.example(np.array([0.0, 1.0, 2.0]), np.array([0.0, 3.0, 0.0]), np.array([1.0, 3.0]), np.array([2.0, 4.0]), 1)


def samples(rng, N, M, degree):
    # Evenly spread inputs keep the fit well conditioned, whichever way it is solved.
    x = rng.permutation(np.linspace(-1, 1, N).round(2))
    return x, rng.permutation(np.arange(N) - 2.0), rng.uniform(-1, 1, M).round(1), whole(rng, M), degree


@exercise.cases("constants and lines")
def low_degrees(rng):
    for N, M, degree in ((3, 2, 0), (3, 2, 1), (5, 1, 1), (9, 12, 1)):
        yield samples(rng, N, M, degree)


@exercise.cases("curves, up to an exact fit", weight=2)
def high_degrees(rng):
    for N, M, degree in ((3, 4, 2), (5, 4, 2), (5, 7, 4), (12, 20, 3), (25, 30, 6)):
        yield samples(rng, N, M, degree)


@extreme_cases(exercise)
def extremes(rng):
    x, y, x_test, y_test = np.array([[0.0, 1, 3], [1, 4, 5], [-2, 2, 9], [0, 1, 2]])
    yield x / 1000, y, x_test / 1000, y_test, 1
    for scaled in squared_units(rng):
        yield x, scaled(y), x_test, scaled(y_test), 1


@exercise.mistake("The test error comes from a second fit, to the test data. Fit once, to the training data alone.")
def refitted(x, y, x_test, y_test, degree):
    X_test = course_lib.polynomial_features(x_test, degree)
    test = course_lib.rss(course_lib.least_squares_any_rank(X_test, y_test), X_test, y_test) / len(x_test)
    return course_lib.polynomial_errors(x, y, x, y, degree)[0], test


@exercise.mistake("These are sums of squares. Divide each by its number of points, so that the two can be compared.")
def sums(x, y, x_test, y_test, degree):
    return np.multiply(course_lib.polynomial_errors(x, y, x_test, y_test, degree), [len(x), len(x_test)])


@exercise.mistake("The test RSS is divided by the number of training points. Each set has its own size.")
def wrong_count(x, y, x_test, y_test, degree):
    return sums(x, y, x_test, y_test, degree) / len(x)


@exercise.mistake("The two errors are swapped. The training error comes first.")
def swapped(x, y, x_test, y_test, degree):
    return course_lib.polynomial_errors(x, y, x_test, y_test, degree)[::-1]


@exercise.mistake("These are root mean squared errors. Take no root.")
def roots(x, y, x_test, y_test, degree):
    return np.sqrt(course_lib.polynomial_errors(x, y, x_test, y_test, degree))


@exercise.alternative
def by_polyfit(x, y, x_test, y_test, degree):
    curve = np.poly1d(np.polyfit(x, y, degree))
    return [np.mean((y - curve(x)) ** 2), np.mean((y_test - curve(x_test)) ** 2)]


@exercise.alternative
def by_inverse(x, y, x_test, y_test, degree):
    X, X_test = np.vander(x, degree + 1), np.vander(x_test, degree + 1)
    beta = np.linalg.inv(X.T @ X) @ X.T @ y
    return np.sum((y - X @ beta) ** 2) / len(y), np.sum((y_test - X_test @ beta) ** 2) / len(y_test)
