import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, squared_units
from course_lib.exercises.hw6._inputs import FORBIDDEN, descend, halves

exercise = Exercise(course_lib.lasso_cv_errors, rtol=1e-4, forbid=FORBIDDEN, seconds=10)
LINE, RESPONSES, FOLDS = np.array([[0.0], [1], [2], [4], [7]]), np.array([1.0, 4, 2, 9, 8]), np.array([0, 1, 0, 1, 0])
exercise.example(LINE, np.array([2.0, 1, 5, 6, 12]), FOLDS, np.array([100.0, 2.0]))


def sample(rng, N, p, K, lams):
    """Data whose columns are far from dependent in every round."""
    while True:
        X, folds = halves(rng, N, p) + 2, course_lib.assign_folds(N, K, rng)
        rounds = [X[folds != fold] - X[folds != fold].mean(axis=0) for fold in range(K)]
        if all(train.any() and np.linalg.cond(train) < 2.5 for train in rounds):
            return X, X @ halves(rng, p) + halves(rng, N) + 10, folds, np.array(lams)


@exercise.cases("folds of equal size", weight=2)
def equal_folds(rng):
    yield LINE[:4], RESPONSES[:4], FOLDS[:4], np.array([0.5])
    yield sample(rng, 6, 1, 6, [1.0, 500.0])
    yield sample(rng, 12, 2, 2, [6.0, 0.5])


@exercise.cases("folds of unequal size")
def unequal_folds(rng):
    yield LINE, RESPONSES, FOLDS, np.array([2.0, 50.0, 0.5, 1.0, 9.0, 4.0])
    yield sample(rng, 14, 3, 3, [2.0])


@extreme_cases(exercise)
def extremes(rng):
    yield LINE / 80_000, RESPONSES, FOLDS, np.array([2e-5])
    # The responses and the slopes have many decimals, whatever units are drawn below.
    yield LINE * 1000, RESPONSES / 256, FOLDS, np.array([2.0])
    for scaled in squared_units(rng):
        yield LINE, scaled(RESPONSES), FOLDS, scaled([2])


def with_intercept(X, y, X_new, lam):
    return y.mean() + (X_new - X.mean(axis=0)) @ descend(X - X.mean(axis=0), y - y.mean(), lam)


def without_intercept(X, y, X_new, lam):
    return X_new @ descend(X, y, lam)


def squared_errors(X, y, folds, lam, predict=with_intercept):
    """An array for each fold."""
    masks = [folds == fold for fold in np.unique(folds)]
    return [(y[held] - predict(X[~held], y[~held], X[held], lam)) ** 2 for held in masks]


def errors(X, y, folds, lams, predict=with_intercept):
    return [np.concatenate(squared_errors(X, y, folds, lam, predict)).mean() for lam in lams]


@exercise.mistake("Nothing is centred, so the model has no intercept. Centre X and y in each round.")
def not_centred(X, y, folds, lams):
    return errors(X, y, folds, lams, without_intercept)


@exercise.mistake("X and y were centred once, before the split, so the held-out rows helped to fit the intercept.")
def centred_once(X, y, folds, lams):
    return errors(X - X.mean(axis=0), y - y.mean(), folds, lams, without_intercept)


@exercise.mistake("The held-out rows are not centred. Subtract the training rows' means from them too.")
def new_rows_not_centred(X, y, folds, lams):
    return errors(X, y, folds, lams, lambda X, y, X_new, lam: with_intercept(X, y, X_new + X.mean(axis=0), lam))


@exercise.mistake("The mean response is taken away and never added back to the predictions.")
def level_lost(X, y, folds, lams):
    return errors(X, y, folds, lams, lambda X, y, X_new, lam: with_intercept(X, y - y.mean(), X_new, lam))


@exercise.mistake("This averages the folds' means, which overweights rows in small folds. Average over all N rows.")
def mean_of_means(X, y, folds, lams):
    return [np.mean([part.mean() for part in squared_errors(X, y, folds, lam)]) for lam in lams]


@exercise.mistake("These are training errors. Each row must be predicted by a fit that left its fold out.")
def training_errors(X, y, folds, lams):
    return [np.mean((y - with_intercept(X, y, X, lam)) ** 2) for lam in lams]


exercise.alternative(errors)


@exercise.alternative
def by_an_explicit_intercept(X, y, folds, lams):
    total = np.zeros(len(lams))
    for fold in set(folds):
        X_train, y_train = X[folds != fold], y[folds != fold]
        path = np.array([descend(X_train - X_train.mean(axis=0), y_train, lam, tolerance=1e-6) for lam in lams])
        intercepts = y_train.mean() - path @ X_train.mean(axis=0)
        total += np.sum((y[folds == fold, None] - intercepts - X[folds == fold] @ path.T) ** 2, axis=0)
    return total / len(y)


exercise.equivalent(
    "_centred_lasso: y_train - level -> y_train + level", because="centred columns are orthogonal to any constant"
)
