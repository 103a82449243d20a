import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units

from ._inputs import RARE_TABLE, TABLE, WIDE_TABLE, X_VALUES, Y_VALUES, joint_table, values

exercise = Exercise(course_lib.population_beta)
exercise.example(TABLE, np.column_stack([np.ones(3), X_VALUES]), Y_VALUES)
exercise.example(TABLE, np.array([[1.0, 2.0], [2.0, 1.0], [3.0, 3.0]]), Y_VALUES)
exercise.example(WIDE_TABLE, np.array([[1.0], [2.0]]), Y_VALUES)


def grid(rng, n1, n2):
    """Every pair of values of two features, a row for each."""
    first, second = rng.choice(np.arange(-2.0, 5.0), n1, replace=False), rng.choice(5, n2, replace=False)
    return np.array([(a, b) for a in first for b in second])


@exercise.cases("two features")
def two_features(rng):
    X = np.array([[1.0, 0.0], [0.0, 1.0], [1.0, 1.0]])
    yield np.array([[0.1, 0.1], [0.2, 0.1], [0.1, 0.4]]), X, np.array([0.0, 2.0])
    for n1, n2, m in ((2, 2, 2), (2, 2, 3), (2, 3, 4), (3, 3, 3)):
        yield joint_table(rng, n1 * n2, m), grid(rng, n1, n2), values(rng, m)


@exercise.cases("one to three columns, with or without a constant")
def other_designs(rng):
    yield joint_table(rng, 3, 2), values(rng, 3)[:, None], values(rng, 2)
    yield joint_table(rng, 2, 3), np.array([[1.0, 0.0], [1.0, 2.0]]), values(rng, 3)
    for n1, n2, m in ((2, 2, 3), (3, 2, 2), (3, 4, 4)):
        yield joint_table(rng, n1 * n2, m), np.insert(grid(rng, n1, n2), 0, 1, axis=1), values(rng, m)


@extreme_cases(exercise)
def extremes(rng):
    X = np.array([[1.0, 2.0], [2.0, 1.0], [3.0, 3.0]])
    yield TABLE, X / 100_000, Y_VALUES
    yield RARE_TABLE, np.array([[1.0], [1000.0]]), np.array([1.0, 5.0])
    yield TABLE, X * 1e6, Y_VALUES
    for scaled in other_units(rng):
        yield TABLE, X, scaled(Y_VALUES)


def moments(P, X, y_values):
    return X.T @ (P.sum(axis=1)[:, None] * X), X.T @ P @ y_values


@exercise.mistake("These are covariances. The formula takes raw moments: no means are subtracted.")
def covariances(P, X, y_values):
    second, cross = moments(P, X - P.sum(axis=1) @ X, y_values)
    return np.linalg.pinv(second, rcond=1e-10) @ cross


@exercise.mistake(
    "This fits the conditional means with every x counting the same. Each x needs its probability as weight."
)
def equally_likely_x(P, X, y_values):
    return np.linalg.lstsq(X, course_lib.regression_function(P, y_values), rcond=None)[0]


@exercise.mistake(
    "E[X Y] is right, but X.T @ X is a plain sum over the rows. E[X X^T] weights each by its probability."
)
def unweighted_second_moment(P, X, y_values):
    return np.linalg.solve(X.T @ X, X.T @ P @ y_values)


@exercise.mistake("E[X Y] is not E[X] E[Y], unless X and Y are uncorrelated. Sum over the cells of the joint table.")
def product_of_means(P, X, y_values):
    return np.linalg.solve(moments(P, X, y_values)[0], P.sum(axis=1) @ X * (P.sum(axis=0) @ y_values))


@exercise.mistake("You added a column of ones. X is used as given: it already has one where an intercept is wanted.")
def intercept_added(P, X, y_values):
    second, cross = moments(P, np.insert(X, 0, 1, axis=1), y_values)
    return np.linalg.pinv(second, rcond=1e-10) @ cross


@exercise.mistake("Each x is weighted by the square of its probability. In E[X X^T] and E[X Y] the weight enters once.")
def weights_squared(P, X, y_values):
    return np.linalg.lstsq(P.sum(axis=1)[:, None] * X, P @ y_values, rcond=None)[0]


@exercise.alternative
def by_loops(P, X, y_values):
    cells = [(P[i, j], x, y) for i, x in enumerate(X) for j, y in enumerate(y_values)]
    second = sum(p * np.outer(x, x) for p, x, _ in cells)
    return np.linalg.inv(second) @ sum(p * x * y for p, x, y in cells)


@exercise.alternative
def by_weighted_cells(P, X, y_values):
    weights = np.sqrt(P).reshape(-1, 1)
    design, response = np.repeat(X, len(y_values), axis=0), np.tile(y_values, len(X))[:, None]
    return np.linalg.lstsq(weights * design, weights * response, rcond=None)[0]
