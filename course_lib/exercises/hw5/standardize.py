import statistics

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw5._inputs import FORBIDDEN

exercise = Exercise(course_lib.standardize, forbid=FORBIDDEN)
exercise.example(np.array([[1.0, 100.0], [3.0, 300.0]]), np.array([[2.0, 500.0], [0.0, 250.0], [4.0, 100.0]]))
exercise.example(np.array([[0.0, 7.0], [4.0, 7.0]]), np.array([[3.0, 9.0]]))


def varied(rng, N, p):
    return np.column_stack([rng.permutation(3 * N + 4)[:N] * 10.0 ** (j % 3) for j in range(p)])


@exercise.cases("the training rows themselves")
def training_rows(rng):
    for N, p in ((2, 2), (3, 1), (3, 3), (20, 4)):
        X = varied(rng, N, p)
        yield X, X.copy()


@exercise.cases("new rows", weight=2)
def new_rows(rng):
    yield np.array([[0.0], [4.0]]), np.array([[6.0], [8.0]])
    for N, M, p in ((2, 1, 2), (4, 4, 2), (5, 2, 3), (20, 30, 4)):
        yield varied(rng, N, p), varied(rng, M, p) - 1


@exercise.cases("a constant column")
def constant_column(rng):
    for N, M, p in ((2, 1, 1), (3, 2, 2), (8, 4, 3)):
        X = varied(rng, N, p)
        X[:, rng.integers(p)] = -2
        yield X, varied(rng, M, p)


@extreme_cases(exercise)
def extremes(rng):
    # With every seed the small deviation lies between 1e-7 and 1e-6, so no round cut-off is caught only by chance.
    for scaled in other_units(rng, small=-6):
        yield scaled([[1], [1.2]]), scaled([[2], [9]])
    yield np.array([[0.0], [4.0]]), np.array([[2.00001], [5000.0]])


def spread(X, **options):
    deviation = X.std(axis=0, **options)
    return np.where(deviation == 0, 1, deviation)


@exercise.mistake("X_new is scaled by its own statistics. Both the mean and the deviation must come from X_train.")
def own_statistics(X_train, X_new):
    return course_lib.standardize(X_new, X_new)


@exercise.mistake("The statistics come from both sets together, so new data leak into the model. Use X_train alone.")
def pooled(X_train, X_new):
    return course_lib.standardize(np.vstack([X_train, X_new]), X_new)


@exercise.mistake("Your standard deviation divides by N - 1, as pandas does by default. We divide by N.")
def sample_deviation(X_train, X_new):
    return (X_new - X_train.mean(axis=0)) / spread(X_train, ddof=1)


@exercise.mistake("This divides by the variance. Divide by its square root, the standard deviation.")
def variance(X_train, X_new):
    return (X_new - X_train.mean(axis=0)) / spread(X_train) ** 2


@exercise.mistake("One mean and one deviation serve the whole matrix here. Each column needs its own.")
def whole_matrix(X_train, X_new):
    return (X_new - X_train.mean()) / (X_train.std() or 1)


@exercise.mistake("A constant column has standard deviation 0, and this divides by it. Only centre such a column.")
def divides_by_zero(X_train, X_new):
    return (X_new - X_train.mean(axis=0)) / X_train.std(axis=0)


@exercise.mistake("Dividing a constant column by a tiny number makes its new values enormous. Only centre it.")
def epsilon(X_train, X_new):
    return (X_new - X_train.mean(axis=0)) / (X_train.std(axis=0) + 1e-8)


@exercise.alternative
def in_place(X_train, X_new):
    X_new -= X_train.mean(axis=0)
    X_new /= spread(X_train)
    return X_new


@exercise.alternative
def by_loops(X_train, X_new):
    moments = [(statistics.fmean(column), statistics.pstdev(column) or 1) for column in X_train.T.tolist()]
    return [[(value - mean) / sd for value, (mean, sd) in zip(row, moments, strict=True)] for row in X_new]


@exercise.alternative
def wary_of_rounding(X_train, X_new):
    deviation = X_train.std(axis=0)
    return (X_new - X_train.mean(axis=0)) / np.where(np.isclose(deviation, 0), 1, deviation)
