import math

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises.hw5._inputs import FORBIDDEN

exercise = Exercise(course_lib.sigmoid, forbid=[*FORBIDDEN, "scipy.special"])
exercise.example(np.array([0.0, np.log(3), -2.0]))
exercise.example(np.array([-1000.0, 1000.0]))


@exercise.cases("moderate scores", weight=3)
def moderate(rng):
    yield (np.array([1.0]),)
    yield (np.array([-0.0002, 0.0002, -12.0]),)
    for N in (2, 5, 20):
        yield (rng.uniform(-9, 9, N).round(1),)


@exercise.cases("very large scores")
def extreme(rng):
    yield (np.array([800.0, 1.0]),)
    yield (np.array([-800.0, 1.0]),)
    yield (rng.permutation([-1000.0, -40.0, -2.0, 0.0, 40.0, 1000.0]),)


@exercise.mistake("This curve falls as z grows. Check the sign in the exponent.")
def mirrored(z):
    return 1 / (1 + np.exp(z))


@exercise.mistake("For a large z this divides infinity by infinity, which is NaN. Use a form that avoids that.")
def overflowing(z):
    return np.exp(z) / (1 + np.exp(z))


@exercise.mistake("The denominator has lost its brackets: only the 1 is being divided by.")
def no_brackets(z):
    return 1 + np.exp(-z)


@exercise.mistake("`math.exp` raises an error on overflow, where `np.exp` only warns. Scores go down to -1000.")
def by_math_exp(z):
    return [1 / (1 + math.exp(-score)) for score in z]


@exercise.alternative
def as_written(z):
    return 1 / (1 + np.exp(-z))


@exercise.alternative
def by_tanh(z):
    return [(1 + math.tanh(score / 2)) / 2 for score in z]


@exercise.alternative
def clipped(z):
    return as_written(np.clip(z, -30, 30))
