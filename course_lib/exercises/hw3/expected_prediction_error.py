import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, squared_units

from ._inputs import (
    OTHER_SHAPES,
    RARE_TABLE,
    SQUARE_SHAPES,
    TABLE,
    WIDE_TABLE,
    X_VALUES,
    Y_VALUES,
    joint_table,
    sparse_table,
    values,
)

exercise = Exercise(course_lib.expected_prediction_error)
exercise.example(TABLE, Y_VALUES, X_VALUES)
exercise.example(WIDE_TABLE, Y_VALUES, np.array([1.0, 2.0]))


@exercise.cases("square tables")
def square(rng):
    yield np.array([[0.1, 0.2], [0.3, 0.4]]), np.array([1.0, 5.0]), np.array([2.0, 3.0])
    for n, m in SQUARE_SHAPES:
        yield joint_table(rng, n, m), values(rng, m), values(rng, n)


@exercise.cases("tables of any shape, some with zeros")
def any_shape(rng):
    for n, m in OTHER_SHAPES:
        yield joint_table(rng, n, m), values(rng, m), values(rng, n)
    yield sparse_table(rng, 3, 4), values(rng, 4), values(rng, 3)


@extreme_cases(exercise)
def extremes(rng):
    yield RARE_TABLE, np.array([1.0, 2.0]), np.array([1.5, 1000.0])
    for scaled in squared_units(rng):
        yield WIDE_TABLE, scaled(Y_VALUES), scaled([1, 2])


@exercise.mistake("Every cell counts the same here. Weight each squared error by the probability of its cell.")
def unweighted(P, y_values, predictions):
    return np.mean((y_values - predictions[:, None]) ** 2)


@exercise.mistake("You added up the risks given each x, as if every x were certain. Each needs the weight Pr(X = x).")
def conditional_weights(P, y_values, predictions):
    return np.sum(course_lib.conditionals(P) * (y_values - predictions[:, None]) ** 2)


@exercise.mistake("You averaged the risks given each x equally, but some x are more probable than others.")
def equally_likely_x(P, y_values, predictions):
    return conditional_weights(P, y_values, predictions) / len(P)


@exercise.mistake("The column number j stands where the value of Y should be. Column j holds the value y_values[j].")
def indices_as_values(P, y_values, predictions):
    return np.sum(P * (np.arange(P.shape[1]) - predictions[:, None]) ** 2)


@exercise.mistake(
    "The errors are laid out the other way round from P. Predictions go with rows, values of Y with columns."
)
def transposed(P, y_values, predictions):
    return np.sum(P * (y_values[:, None] - predictions) ** 2)


@exercise.mistake("This is the expected absolute error. The loss here is the squared error.")
def absolute(P, y_values, predictions):
    return np.sum(P * np.abs(y_values - predictions[:, None]))


@exercise.mistake("You took the mean of the weighted errors. The probabilities already sum to 1, so just add them up.")
def mean_of_weighted(P, y_values, predictions):
    return np.mean(P * (y_values - predictions[:, None]) ** 2)


@exercise.mistake("y_values - predictions pairs the two entry by entry. Each prediction must meet every value of Y.")
def paired_off(P, y_values, predictions):
    return np.sum(P * (y_values - predictions) ** 2)


@exercise.alternative
def by_loops(P, y_values, predictions):
    return sum(P[i][j] * (y - z) ** 2 for i, z in enumerate(predictions) for j, y in enumerate(y_values))


@exercise.alternative
def by_moments(P, y_values, predictions):
    return P.sum(axis=0) @ y_values**2 - 2 * predictions @ P @ y_values + P.sum(axis=1) @ predictions**2
