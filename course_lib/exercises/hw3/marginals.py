import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases

from ._inputs import OTHER_SHAPES, RARE_TABLE, SQUARE_SHAPES, TABLE, WIDE_TABLE, joint_table, sparse_table

exercise = Exercise(course_lib.marginals, parts=["the distribution of X", "the distribution of Y"])
exercise.example(TABLE)
exercise.example(WIDE_TABLE)


@exercise.cases("square tables")
def square(rng):
    yield (np.array([[0.1, 0.2], [0.3, 0.4]]),)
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
    yield (np.array([[0.9999975, 0.0000011], [0.0000012, 0.0000002]]),)


@exercise.mistake(
    "The two marginals have changed places. Each row of P belongs to one x, and X's marginal comes first."
)
def swapped(P):
    return P.sum(axis=0), P.sum(axis=1)


@exercise.mistake("These are averages. The probability of an x is the sum over all the y that can go with it.")
def averaged(P):
    return P.mean(axis=1), P.mean(axis=0)


@exercise.mistake("Both results are the distribution of X. For Y, add up in the other direction.")
def x_twice(P):
    return P.sum(axis=1), P.sum(axis=1)


@exercise.alternative
def by_loops(P):
    return [sum(row) for row in P], [sum(column) for column in P.T]


@exercise.alternative
def by_products(P):
    n, m = P.shape
    return P @ np.ones((m, 1)), np.ones(n) @ P
