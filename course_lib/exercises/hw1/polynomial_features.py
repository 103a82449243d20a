import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, squared_units
from course_lib.exercises.hw1._inputs import FORBIDDEN, whole

exercise = Exercise(course_lib.polynomial_features, forbid=FORBIDDEN)
exercise.example(np.array([2.0, -1.0, 0.5]), 3)


@exercise.cases("degree 2 and above", weight=2)
def curves(rng):
    yield np.array([2.0, 3.0]), 2
    yield np.array([0.0, -0.5, 1.5]), 2
    for N, degree in ((1, 3), (4, 3), (5, 6), (20, 12)):
        yield whole(rng, N) / 2, degree


@exercise.cases("degrees 0 and 1")
def constants_and_lines(rng):
    for N, degree in ((3, 0), (3, 1), (1, 0), (6, 1)):
        yield whole(rng, N) / 2, degree


@extreme_cases(exercise)
def extremes(rng):
    for scaled in squared_units(rng):
        yield scaled([1, -2]), 4


@exercise.mistake("The column of ones is missing. The powers start at 0.")
def no_constant(x, degree):
    return x[:, None] ** np.arange(1, degree + 1)


@exercise.mistake("The highest power is missing. A range stops just before its end, and you need degree + 1 columns.")
def one_short(x, degree):
    return x[:, None] ** np.arange(degree)


@exercise.mistake("The powers run from high to low. They should rise, starting with the column of ones.")
def descending(x, degree):
    return np.vander(x, degree + 1)


@exercise.mistake("This has a row for each power. Rows are observations, and the powers go in the columns.")
def transposed(x, degree):
    return [x**power for power in range(degree + 1)]


@exercise.alternative
def by_vander(x, degree):
    return np.vander(x, degree + 1, increasing=True)


@exercise.alternative
def by_loops(x, degree):
    return [[value**power for power in range(degree + 1)] for value in x]
