"""The lasso in one coefficient: where the derivative vanishes on each side of 0, and the function that results."""

import math

import numpy as np

import course_lib
from autograder.exercises import Exercise, Formula
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw6._inputs import FORBIDDEN


def stationary_points(z, s, lam):
    return [(z - lam) / s, (z + lam) / s]


formula = Formula(stationary_points, parts=["where b is positive", "where b is negative"])
formula.example(7.0, 2.0, 3.0)


@formula.cases("any z, s and penalty")
def any_parabola(rng):
    yield 5.0, 2.0, 1.0
    yield 0.005, 0.002, 0.001
    for _ in range(18):
        yield round(rng.uniform(-9, 9), 1), *rng.uniform(1.2, 9, 2).round(1).tolist()


@formula.mistake("The two have changed places. Where b is positive, |b| is b, and the penalty pulls it down.")
def swapped(z, s, lam):
    return [(z + lam) / s, (z - lam) / s]


@formula.mistake("The penalty is halved. The 1/2 in front of s b^2 cancels the 2 that its derivative brings down.")
def halved(z, s, lam):
    return stationary_points(z, s, lam / 2)


@formula.mistake("The penalty is not divided by s. Both z and lam stand on the other side of the equation.")
def penalty_not_divided(z, s, lam):
    return [z / s - lam, z / s + lam]


@formula.alternative
def term_by_term(z, s, lam):
    return [z / s - lam / s, z / s + lam / s]


@formula.alternative
def by_symmetry(z, s, lam):
    return [-(lam - z) / s, -(-z - lam) / s]


exercise = Exercise(course_lib.soft_threshold, forbid=FORBIDDEN)
for z in (5.0, -5.0, 1.5):
    exercise.example(z, 2.0)


@exercise.cases("any z and threshold")
def any_number(rng):
    yield from [(3.0, 1.0), (-3.0, 1.0), (0.5, 1.0), (-0.5, 1.0), (0.0, 1.0), (2.0, 2.0), (-2.5, 0.0), (0.0, 0.0)]
    for _ in range(6):
        yield round(rng.uniform(-9, 9), 2), round(rng.uniform(0.1, 5), 2)


@extreme_cases(exercise, "values near the threshold, and very small and very large numbers")
def extremes(rng):
    yield from [(1.00002, 1.0), (0.99998, 1.0), (-1.00002, 1.0), (-0.99998, 1.0)]
    for scaled in other_units(rng):
        yield scaled(5), scaled(2)
        yield scaled(-5), scaled(2)


@exercise.mistake("A z beyond the threshold is kept as it is, which is hard thresholding. Move it towards 0 by t.")
def hard(z, t):
    return z * (abs(z) > t)


@exercise.mistake("Every negative z becomes 0. One below -t should move up by t.")
def one_side(z, t):
    return max(z - t, 0)


@exercise.mistake("The sign of z is lost. A negative z stays negative, or becomes 0.")
def sign_lost(z, t):
    return max(abs(z) - t, 0)


@exercise.mistake("A small z is carried past 0 to the other side. It should stop at 0.")
def overshoots(z, t):
    return np.sign(z) * (abs(z) - t)


@exercise.alternative
def by_cases(z, t):
    if z >= t:
        return z - t
    return z + t if z <= -t else 0


@exercise.alternative
def by_sign(z, t):
    return math.copysign(max(abs(z) - t, 0), z)
