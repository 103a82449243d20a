import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases

from ._inputs import OTHER_SHAPES, RARE_TABLE, SQUARE_SHAPES, TABLE, WIDE_TABLE, joint_table, sparse_table

exercise = Exercise(course_lib.conditionals)
exercise.example(TABLE)
exercise.example(WIDE_TABLE)


@exercise.cases("square tables")
def square(rng):
    yield (np.array([[0.1, 0.1], [0.2, 0.6]]),)
    for shape in SQUARE_SHAPES:
        yield (joint_table(rng, *shape),)


@exercise.cases("tables of any shape, some with zeros")
def any_shape(rng):
    for shape in OTHER_SHAPES:
        yield (joint_table(rng, *shape),)
    yield (sparse_table(rng, 3, 4),)


@extreme_cases(exercise, "very small probabilities")
def extremes(rng):
    yield (RARE_TABLE,)
    yield (RARE_TABLE.T,)


@exercise.mistake("Your columns sum to 1, so this is X given Y. For Y given X, each row must sum to 1.")
def x_given_y(P):
    return P / P.sum(axis=0)


@exercise.mistake(
    "Column j has been divided by the sum of row j: NumPy lines a plain vector up with the last axis. "
    "Each row needs its own sum."
)
def broadcast_along_rows(P):
    return P / P.sum(axis=1)


@exercise.mistake("This is still the joint table, whose grand total is 1. Given x, each row must sum to 1 by itself.")
def grand_total(P):
    return P / P.sum()


@exercise.mistake("The numbers are right but the table is transposed. Keep a row for each x, as in P.")
def transposed(P):
    return P.T / P.sum(axis=1)


@exercise.alternative
def by_loops(P):
    return [[entry / sum(row) for entry in row] for row in P]


@exercise.alternative
def by_diagonal_matrix(P):
    return np.diag(1 / P.sum(axis=1)) @ P
