import math

import numpy as np

import course_lib
from autograder.exercises import Exercise

exercise = Exercise(course_lib.edge_length)
for p in (1, 2, 3):
    exercise.example(0.25, p)


@exercise.cases("any fraction and dimension")
def any_cube(rng):
    yield from [(0.125, 3), (0.5, 1), (1.0, 4), (0.01, 10), (0.001, 1000), (2e-9, 2), (0.9999, 2)]
    for p in (2, 5, 7, 20, 100):
        yield round(rng.uniform(0.01, 0.99), 2), p


@exercise.mistake("This is the volume of a cube of side r. You know the volume, and want the side.")
def volume(r, p):
    return r**p


@exercise.mistake("This divides r by p. Powers bind more tightly than division, so an exponent 1/p needs brackets.")
def no_brackets(r, p):
    return r / p


@exercise.mistake("A square root is right in two dimensions only. The volume multiplies p sides.")
def square_root(r, p):
    return r**0.5


@exercise.alternative
def by_logarithm(r, p):
    return math.exp(math.log(r) / p)


@exercise.alternative
def by_bisection(r, p):
    side = 0.0
    for step in 0.5 ** np.arange(1, 40):
        side += step * ((side + step) ** p <= r)
    return side
