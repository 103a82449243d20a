import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units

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

exercise = Exercise(course_lib.regression_function)
exercise.example(TABLE, Y_VALUES)
exercise.example(WIDE_TABLE, Y_VALUES)


@exercise.cases("square tables")
def square(rng):
    yield np.array([[0.05, 0.15], [0.6, 0.2]]), np.array([1.0, 5.0])
    for n, m in SQUARE_SHAPES:
        yield joint_table(rng, n, m), values(rng, m)


@exercise.cases("tables of any shape, some with zeros")
def any_shape(rng):
    for n, m in OTHER_SHAPES:
        yield joint_table(rng, n, m), values(rng, m)
    yield sparse_table(rng, 3, 4), values(rng, 4)


@extreme_cases(exercise)
def extremes(rng):
    yield RARE_TABLE, np.array([1.0, 5.0])
    for scaled in other_units(rng):
        yield WIDE_TABLE, scaled(Y_VALUES)


@exercise.mistake("The weights are joint probabilities, which do not sum to 1 along a row. Condition on x first.")
def not_normalised(P, y_values):
    return P @ y_values


@exercise.mistake("This averages down the columns. One x is one row of P, so average along the rows.")
def wrong_axis(P, y_values):
    return y_values @ P / P.sum(axis=0)


@exercise.mistake("The weights are Pr(x given y): the columns were scaled to sum to 1. You need Pr(y given x).")
def columns_normalised(P, y_values):
    return P / P.sum(axis=0) @ y_values


@exercise.mistake(
    "This is the most probable y at each x. Squared loss asks for the mean, which need not be a value of Y."
)
def mode(P, y_values):
    return y_values[P.argmax(axis=1)]


@exercise.mistake("This is the mean column number. Column j stands for the value y_values[j].")
def indices_as_values(P, y_values):
    return course_lib.conditionals(P) @ np.arange(P.shape[1])


@exercise.alternative
def by_average(P, y_values):
    return [np.average(y_values, weights=row) for row in P]


@exercise.alternative
def as_column(P, y_values):
    return (P * y_values).sum(axis=1, keepdims=True) / P.sum(axis=1, keepdims=True)


@exercise.figure(TABLE, Y_VALUES)
def draw(axes, answer, P, y_values):
    axes.scatter(*np.meshgrid(X_VALUES, y_values, indexing="ij"), s=2000 * P, color="lightgray")
    axes.plot(X_VALUES, answer, "o-")
    axes.set(xlabel="x", ylabel="y")
