from itertools import combinations_with_replacement

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, squared_units
from course_lib.exercises.hw1._inputs import FORBIDDEN, whole

exercise = Exercise(course_lib.polynomial_features_2d, forbid=FORBIDDEN)
exercise.example(np.array([[2.0, 3.0], [-1.0, 0.5]]), 2)
exercise.example(np.array([[2.0, 3.0]]), 3)


def points(rng, N):
    return whole(rng, N, 2) / 2 + [0, 0.25]


@exercise.cases("degrees 0 to 2")
def low_degrees(rng):
    yield np.array([[2.0, 5.0]]), 2
    for N, degree in ((2, 0), (2, 1), (3, 2), (6, 2)):
        yield points(rng, N), degree


@exercise.cases("degree 3 and above", weight=2)
def high_degrees(rng):
    yield np.array([[3.0, 2.0], [0.0, -1.0]]), 3
    for N, degree in ((2, 3), (3, 4), (10, 8)):
        yield points(rng, N), degree


@extreme_cases(exercise)
def extremes(rng):
    for scaled in squared_units(rng):
        yield scaled([[1, -2]]), 4


def monomials(X, powers):
    return np.column_stack([X[:, 0] ** a * X[:, 1] ** b for a, b in powers])


def ordered_powers(degree):
    return [(total - b, b) for total in range(degree + 1) for b in range(total + 1)]


@exercise.mistake("The cross terms, such as u v, are missing. Without them the effect of u cannot depend on v.")
def no_cross_terms(X, degree):
    return monomials(X, [(a, b) for a, b in ordered_powers(degree) if a * b == 0])


@exercise.mistake("Each power goes up to `degree` by itself here. It is their sum that may not exceed `degree`.")
def full_grid(X, degree):
    return monomials(X, [(a, b) for a in range(degree + 1) for b in range(degree + 1)])


@exercise.mistake("Within each total degree, start with the highest power of u, the first feature. Yours start with v.")
def features_swapped(X, degree):
    return monomials(X[:, ::-1], ordered_powers(degree))


@exercise.mistake(
    "The right columns, in the wrong order. Sort them by total degree first: 1, then u, v, then the rest."
)
def sorted_by_first_power(X, degree):
    return monomials(X, sorted(ordered_powers(degree)))


@exercise.mistake("The column of ones, the monomial of degree 0, is missing.")
def no_constant(X, degree):
    return monomials(X, ordered_powers(degree))[:, 1:]


@exercise.alternative
def by_combinations(X, degree):
    factors = [chosen for total in range(degree + 1) for chosen in combinations_with_replacement((0, 1), total)]
    return np.column_stack([X[:, list(chosen)].prod(axis=1) for chosen in factors])


@exercise.alternative
def by_rows(X, degree):
    return [[u**a * v**b for a, b in ordered_powers(degree)] for u, v in X]
