import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib import assign_folds
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw5._inputs import FORBIDDEN


def mean_of_y(X_train, y_train, X_new):
    return np.full(len(X_new), np.mean(y_train))


def least_squares_fit(X_train, y_train, X_new):
    return X_new @ np.linalg.lstsq(X_train, y_train, rcond=None)[0]


def nearest_neighbour(X_train, y_train, X_new):
    return np.array([y_train[np.abs(np.subtract(X_train, x)).sum(axis=1).argmin()] for x in X_new])


exercise = Exercise(course_lib.held_out_predictions, forbid=FORBIDDEN)
exercise.example(mean_of_y, np.arange(5.0)[:, None], np.array([1, 2, 4, 8, 16]), np.array([0, 1, 2, 1, 0]))


def data(rng, N, p):
    """Rows whose distances from any one of them all differ, and distinct responses."""
    X = np.column_stack([2.0 ** rng.permutation(N), *rng.uniform(0, 0.2, (p - 1, N)).round(2)])
    return X, rng.permutation(N) * 2.0 + 1


@exercise.cases("folds in blocks")
def blocks(rng):
    for learner, N, K in ((mean_of_y, 2, 2), (mean_of_y, 6, 3), (least_squares_fit, 7, 2)):
        yield learner, *data(rng, N, 1), np.arange(N) * K // N


@exercise.cases("shuffled folds", weight=2)
def shuffled(rng):
    yield mean_of_y, *data(rng, 3, 1), np.array([1, 0, 1])
    for learner, N, p, K in ((least_squares_fit, 9, 2, 3), (least_squares_fit, 6, 1, 6), (mean_of_y, 11, 3, 4)):
        yield learner, *data(rng, N, p), assign_folds(N, K, rng)


@exercise.cases("a row's own label never reaches its fit", weight=2)
def no_leak(rng):
    for N, p, K in ((4, 1, 2), (9, 2, 3)):
        (X, y), folds = data(rng, N, p), assign_folds(N, K, rng)
        yield nearest_neighbour, X, y, folds
        yield nearest_neighbour, X, y + 100 * (folds == 0), folds


@exercise.cases("integer labels")
def integer_labels(rng):
    for N, K in ((3, 3), (10, 3)):
        yield mean_of_y, data(rng, N, 1)[0], rng.permutation(N) % 2, assign_folds(N, K, rng)


@extreme_cases(exercise)
def extremes(rng):
    for scaled in other_units(rng):
        yield mean_of_y, np.array([[1.0], [2.0], [3.0]]), scaled([1, 2, 6]), np.array([1, 0, 1])
    yield least_squares_fit, np.array([[1e-6], [2e-6], [5e-6]]), np.array([1.0, 3, 4]), np.array([1, 0, 1])


@exercise.mistake("The learner is trained on every row, the held-out ones too. It must never see the fold it predicts.")
def trained_on_all(learner, X, y, folds):
    return learner(X, y, X)


@exercise.mistake("The learner is trained on the very fold that it predicts. Train it on all the other folds.")
def trained_on_fold(learner, X, y, folds):
    return [learner(X[folds == fold], y[folds == fold], X[[i]])[0] for i, fold in enumerate(folds)]


@exercise.mistake("The predictions come fold by fold. Put each back in the position of its own row.")
def in_fold_order(learner, X, y, folds):
    return course_lib.held_out_predictions(learner, X, y, folds)[np.argsort(folds, kind="stable")]


@exercise.mistake("The last fold is never predicted. The largest fold number is K - 1, not K.")
def last_fold_skipped(learner, X, y, folds):
    return course_lib.held_out_predictions(learner, X, y, folds) * (folds < folds.max())


@exercise.mistake("The predictions lose their fractions: an array made like an integer `y` holds only integers.")
def truncated(learner, X, y, folds):
    return course_lib.held_out_predictions(learner, X, y, folds).astype(y.dtype)


@exercise.alternative
def row_by_row(learner, X, y, folds):
    return [learner(X[folds != fold], y[folds != fold], X[[i]])[0] for i, fold in enumerate(folds)]


@exercise.alternative
def by_joining_folds(learner, X, y, folds):
    parts, predictions = [np.flatnonzero(folds == fold) for fold in range(max(folds) + 1)], {}
    for fold, rows in enumerate(parts):
        train = np.concatenate(parts[fold + 1 :] + parts[:fold])
        predictions.update(zip(rows, learner(X[train], y[train], X[rows]), strict=True))
    return [predictions[i] for i in range(len(y))]
