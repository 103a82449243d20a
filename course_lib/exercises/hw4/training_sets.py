import itertools
import math

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw4._inputs import SMALL_TABLE, table


def in_order(training_sets, P, x_values, y_values, N):
    sets = training_sets(P, x_values, y_values, N)
    if sets is None:
        return None
    return sorted((np.ravel(x).tolist(), np.ravel(y).tolist(), probability) for x, y, probability in sets)


exercise = Exercise(course_lib.training_sets, probe=in_order)
exercise.example(*SMALL_TABLE, 1)
exercise.example(np.array([[0.25, 0.75]]), np.array([5.0]), np.array([0.0, 10]), 2)


@exercise.cases("one observation")
def one(rng):
    yield np.array([[0.4], [0.6]]), np.array([3.0, 7]), np.array([5.0]), 1
    yield np.array([[0.1, 0.2], [0.3, 0.4]]), np.array([3.0, 7]), np.array([2.0, 5]), 1
    yield *table(rng, 2, 3), 1


@exercise.cases("several observations", weight=3)
def several(rng):
    yield np.array([[0.2, 0.8]]), np.array([3.0]), np.array([2.0, 5]), 2
    for n, m, N in [(1, 1, 2), (2, 1, 3), (1, 2, 4), (2, 2, 2)]:
        yield *table(rng, n, m), N


@extreme_cases(exercise)
def extremes(rng):
    for scaled in other_units(rng):
        yield np.array([[0.99999, 0.00001]]), scaled([3]), scaled([2, 5]), 2


def listed(P, x_values, y_values, sequences, combine=math.prod):
    """Training sets from sequences of the table's cells, which are numbered row by row."""
    cells = (np.unravel_index(sequence, P.shape) for sequence in sequences)
    return [(x_values[i], y_values[j], combine(P[i, j])) for i, j in cells]


def every_sequence(P, N):
    return itertools.product(range(P.size), repeat=N)


@exercise.mistake("Reorderings are missing, so the probabilities sum to less than 1. List every ordered sequence.")
def unordered(P, x_values, y_values, N):
    return listed(P, x_values, y_values, itertools.combinations_with_replacement(range(P.size), N))


@exercise.mistake("No cell is ever drawn twice. The draws are independent, so a training set may repeat a cell.")
def without_replacement(P, x_values, y_values, N):
    return listed(P, x_values, y_values, itertools.permutations(range(P.size), N))


@exercise.mistake("The cells' probabilities are added. Those of independent draws multiply.")
def added(P, x_values, y_values, N):
    return listed(P, x_values, y_values, every_sequence(P, N), combine=sum)


@exercise.mistake("Your x and y hold row and column numbers. Look up their values in x_values and y_values.")
def indices(P, x_values, y_values, N):
    return listed(P, np.arange(len(x_values)), np.arange(len(y_values)), every_sequence(P, N))


@exercise.mistake("Every set is given the same probability. A set is as likely as the cells that it is made of.")
def uniform(P, x_values, y_values, N):
    return listed(np.full(P.shape, 1 / P.size), x_values, y_values, every_sequence(P, N))


@exercise.mistake("Every triple holds the same x and y, which are overwritten each time. Make new ones for each set.")
def vectors_reused(P, x_values, y_values, N):
    sets = listed(P, x_values, y_values, every_sequence(P, N))
    return [(*sets[-1][:2], probability) for _, _, probability in sets]


@exercise.alternative
def by_growing(P, x_values, y_values, N):
    sets = [([], [], 1)]
    for _ in range(N):
        sets = [([x_values[i], *x], [y_values[j], *y], p * q) for x, y, p in sets for (i, j), q in np.ndenumerate(P)]
    return sets


@exercise.alternative
def by_generator(P, x_values, y_values, N):
    for rows in itertools.product(range(len(x_values)), repeat=N):
        for columns in itertools.product(range(len(y_values)), repeat=N):
            yield x_values[list(rows)], y_values[list(columns)], np.exp(np.log(P[rows, columns]).sum())


exercise.equivalent("training_sets: strict=True -> strict=False", because="the lengths are equal")
