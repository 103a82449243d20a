import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, squared_units
from course_lib.exercises.hw5._inputs import FORBIDDEN

exercise = Exercise(course_lib.degree_cv_errors, forbid=FORBIDDEN)
exercise.example(np.arange(-2.0, 3.0), np.array([0.0, 2.0, 1.0, 4.0, 5.0]), np.array([0, 1, 0, 1, 0]), [0, 1])


def sample(rng, N, K, degrees):
    return np.linspace(-1, 1, N).round(2), rng.permutation(N) - 2.0, course_lib.assign_folds(N, K, rng), degrees


@exercise.cases("folds of equal size", weight=2)
def equal_folds(rng):
    for N, K, degrees in ((2, 2, [0]), (3, 3, [0, 1]), (6, 2, [2]), (12, 3, [3, 1])):
        yield sample(rng, N, K, degrees)


@exercise.cases("folds of unequal size")
def unequal_folds(rng):
    yield np.array([-1.0, 0.0, 1.0]), np.array([0.0, 1.0, 4.0]), np.array([0, 1, 0]), [0]
    for N, K, degrees in ((5, 2, [1]), (10, 3, [0, 2]), (23, 4, [1, 5])):
        yield sample(rng, N, K, degrees)


@extreme_cases(exercise)
def extremes(rng):
    x, y, folds = np.array([0.0, 1, 2, 4]), np.array([1.0, 4, 2, 9]), np.array([0, 1, 0, 1])
    yield x / 1000, y, folds, [1]
    for scaled in squared_units(rng):
        yield x, scaled(y), folds, [0, 1]


def squared_errors(x, y, folds, degree):
    """An array for each fold."""
    masks = [folds == fold for fold in np.unique(folds)]
    return [(y[held] - np.polyval(np.polyfit(x[~held], y[~held], degree), x[held])) ** 2 for held in masks]


@exercise.mistake("These are training errors. Each row must be predicted by a fit that left its fold out.")
def training_errors(x, y, folds, degrees):
    return [np.mean((y - np.polyval(np.polyfit(x, y, degree), x)) ** 2) for degree in degrees]


@exercise.mistake("This averages the folds' means, which overweights rows in small folds. Average over all N rows.")
def mean_of_means(x, y, folds, degrees):
    return [np.mean([errors.mean() for errors in squared_errors(x, y, folds, degree)]) for degree in degrees]


@exercise.mistake("These are sums of squared errors. Divide by the number of rows.")
def sums(x, y, folds, degrees):
    return len(x) * course_lib.degree_cv_errors(x, y, folds, degrees)


@exercise.mistake("These are root mean squared errors. Take no root.")
def roots(x, y, folds, degrees):
    return np.sqrt(course_lib.degree_cv_errors(x, y, folds, degrees))


@exercise.mistake(
    "Every error is that of the last degree. A function made in a loop reads the loop's variable when it is called, "
    "so use each learner before the loop moves on."
)
def last_degree(x, y, folds, degrees):
    return course_lib.degree_cv_errors(x, y, folds, degrees[-1:] * len(degrees))


@exercise.alternative
def by_polyfit(x, y, folds, degrees):
    return [np.concatenate(squared_errors(x, y, folds, degree)).mean() for degree in degrees]


@exercise.alternative
def by_inverse_for_each_row(x, y, folds, degrees):
    def error(X, i):
        train = folds != folds[i]
        return y[i] - X[i] @ np.linalg.inv(X[train].T @ X[train]) @ X[train].T @ y[train]

    return [sum(error(np.vander(x, degree + 1), i) ** 2 for i in range(len(x))) / len(x) for degree in degrees]
