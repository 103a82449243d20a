import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib import standardize
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw5._inputs import FORBIDDEN

exercise = Exercise(course_lib.knn_cv_errors, forbid=FORBIDDEN)
exercise.example(
    np.array([[6.0, 100], [3, 600], [9, 1000], [10, 400], [4, 500], [2, 300], [11, 900]]),
    np.array([1, 0, 1, 0, 0, 0, 0]),
    np.array([0, 1, 0, 1, 0, 1, 0]),
    [1, 3],
)
exercise.example(np.array([[10.0], [11], [13], [20], [24]]), np.array([0, 0, 0, 1, 1]), np.array([0, 1, 0, 1, 0]), [1])


def rounds(X, folds, scale=standardize):
    """For each fold: its rows, and their squared distances to the other rows."""
    for held in (folds == fold for fold in np.unique(folds)):
        yield held, np.sum((scale(X[~held], X[held])[:, None] - scale(X[~held], X[~held])) ** 2, axis=2)


def wrong_by_fold(X, g, folds, ks, scale=standardize):
    """For each fold, whether each of its rows is misclassified at each k."""
    for held, distances in rounds(X, folds, scale):
        ones = g[~held][distances.argsort(axis=1)].cumsum(axis=1)[:, np.subtract(ks, 1)]
        yield (2 * ones > ks) != g[held][:, None]


def error_rates(X, g, folds, ks, scale=standardize):
    return np.vstack(list(wrong_by_fold(X, g, folds, ks, scale))).mean(axis=0)


def first_feature_alone(X, g, folds, ks):
    return error_rates(X[:, :1], g, folds, ks)


def sample(rng, N, units, K, ks, exposing=None):
    """A case with no tied distances and a middling error rate, on which the mistake `exposing` goes wrong."""
    while True:
        X, folds = (rng.standard_t(2, (N, len(units))) * units).round(1), course_lib.assign_folds(N, K, rng)
        case = X, (X[:, 0] + rng.normal(0, 3, N) > 0).astype(int), folds, ks
        untied = all(np.diff(np.sort(distances)).min() > 1e-7 for _, distances in rounds(X, folds))
        right = error_rates(*case)
        if untied and 0 < right[0] < 0.5 and not (exposing and np.allclose(exposing(*case), right)):
            return case


@exercise.cases("one feature")
def one_feature(rng):
    for N, K, ks in ((4, 2, [1]), (6, 6, [1, 5]), (9, 3, [3, 1])):
        yield sample(rng, N, [5], K, ks)


@exercise.cases("features in different units", weight=2)
def different_units(rng):
    yield sample(rng, 6, [5, 500], 2, [1], exposing=unscaled)
    yield sample(rng, 11, [5, 500], 3, [1, 3], exposing=mean_of_means)
    yield sample(rng, 25, [5, 50, 500], 2, [1, 3, 7], exposing=unscaled)


@exercise.cases("held-out rows never set the scale", weight=2)
def no_leak(rng):
    yield sample(rng, 6, [5, 50], 2, [1], exposing=scaled_once)
    yield sample(rng, 12, [5, 50], 2, [1, 3], exposing=own_statistics)
    yield sample(rng, 21, [5, 50, 5], 3, [1, 5], exposing=scaled_once)


@extreme_cases(exercise)
def extremes(rng):
    X, *rest = sample(rng, 6, [5, 50], 2, [1], exposing=first_feature_alone)
    for scaled in other_units(rng, small=-7):
        yield np.column_stack([X[:, 0], scaled(X[:, 1])]), *rest
    yield sample(rng, 7, [5e6], 2, [1, 3])


@exercise.mistake("The features are not standardised, so the one with the largest units picks the neighbours.")
def unscaled(X, g, folds, ks):
    return error_rates(X, g, folds, ks, scale=lambda train, rows: rows)


@exercise.mistake(
    "X was standardised once, before the split, so held-out rows helped to set the scale. Standardising is part of "
    "fitting: redo it in each round, from that round's training rows."
)
def scaled_once(X, g, folds, ks):
    return unscaled(standardize(X, X), g, folds, ks)


@exercise.mistake("The held-out rows are scaled by their own statistics. Use those of the round's training rows.")
def own_statistics(X, g, folds, ks):
    return error_rates(X, g, folds, ks, scale=lambda train, rows: standardize(rows, rows))


@exercise.mistake("This averages the folds' rates, which overweights rows in small folds. Average over all N rows.")
def mean_of_means(X, g, folds, ks):
    return np.mean([wrong.mean(axis=0) for wrong in wrong_by_fold(X, g, folds, ks)], axis=0)


@exercise.mistake("These are the fractions classified correctly. Return the fractions that are wrong.")
def accuracies(X, g, folds, ks):
    return 1 - error_rates(X, g, folds, ks)


@exercise.mistake(
    "The held-out rows stay in raw units. If you do standardise them, the training rows were overwritten first, by "
    "you or by `standardize`, so that their means were already 0 and their deviations 1."
)
def held_out_unscaled(X, g, folds, ks):
    def scale(train, rows):
        return standardize(train, rows) if np.array_equal(train, rows) else rows

    return error_rates(X, g, folds, ks, scale)


exercise.alternative(error_rates)


@exercise.alternative
def row_by_row(X, g, folds, ks):
    def is_wrong(i, k):
        train = folds != folds[i]
        distances = np.linalg.norm((X[train] - X[i]) / X[train].std(axis=0, ddof=1), axis=1)
        return np.bincount(g[train][np.argsort(distances)[:k]]).argmax() != g[i]

    return [sum(is_wrong(i, k) for i in range(len(g))) / len(g) for k in ks]
