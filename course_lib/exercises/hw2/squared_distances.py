import math

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, squared_units
from course_lib.exercises.hw2 import _inputs

exercise = Exercise(course_lib.squared_distances, forbid=_inputs.SHORTCUTS)
exercise.example(_inputs.X, _inputs.QUERIES[0])
exercise.example(np.array([[1.0, 2, 3]]), np.array([0.0, 0, 7]))


@exercise.cases("one or two features")
def few_features(rng):
    yield np.array([[3.0, 4], [0, 0]]), np.zeros(2)
    for N, p in [(1, 1), (3, 1), (2, 2), (20, 2)]:
        X, (x,) = _inputs.untied(rng, N, p, 1)
        yield X, x


@exercise.cases("more features")
def more_features(rng):
    for N, p in [(1, 3), (3, 3), (2, 5), (30, 10)]:
        X, (x,) = _inputs.untied(rng, N, p, 1)
        yield X, x


@extreme_cases(exercise)
def extremes(rng):
    for scaled in squared_units(rng):
        yield scaled([[1, 2], [-3, 5]]), scaled([2, 0])


@exercise.mistake("These are the distances themselves. The exercise asks for their squares.")
def rooted(X, x):
    return np.linalg.norm(X - x, axis=1)


@exercise.mistake("This adds absolute differences, which is the Manhattan distance. Euclidean distance adds squares.")
def manhattan(X, x):
    return abs(X - x).sum(axis=1)


@exercise.mistake("This adds the differences and then squares, so opposite signs cancel. Square each one first.")
def square_of_sum(X, x):
    return (X - x).sum(axis=1) ** 2


@exercise.mistake("This sums down the rows, giving a number for each feature. You want a number for each row.")
def wrong_axis(X, x):
    return ((X - x) ** 2).sum(axis=0)


@exercise.mistake("Only the first two features are counted. X may have any number of columns.")
def two_features(X, x):
    return ((X - x)[:, :2] ** 2).sum(axis=1)


@exercise.alternative
def by_loop(X, x):
    return [math.dist(row, x) ** 2 for row in X]


@exercise.alternative
def by_expansion(X, x):
    return (X**2).sum(axis=1) - 2 * X @ x + x @ x
