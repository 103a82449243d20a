import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw6 import _inputs
from course_lib.exercises.hw6._inputs import FORBIDDEN, halves, shrink

exercise = Exercise(course_lib.coordinate_step, forbid=FORBIDDEN)
exercise.example(np.zeros(2), _inputs.X, _inputs.y, 0, 0.5)
exercise.example(np.array([3.25, 1.0]), _inputs.X, _inputs.y, 1, 0.5)
exercise.example(np.array([3.0, 1.0]), _inputs.X, _inputs.y, 1, 2.0)

COLUMN, RESPONSES = np.array([[1.0], [2.0]]), np.array([1.0, 3.0])


@exercise.cases("starting from zero")
def from_zero(rng):
    for sign, lam in ((1, 2.0), (-1, 2.0), (1, 8.0)):
        yield np.zeros(1), COLUMN, sign * RESPONSES, 0, lam
    yield np.zeros(3), halves(rng, 5, 3), halves(rng, 5), 2, 0.1


@exercise.cases("starting elsewhere", weight=3)
def from_elsewhere(rng):
    yield np.array([2.0]), COLUMN, RESPONSES, 0, 2.0
    yield np.array([2.0]), COLUMN, RESPONSES, 0, 8.0
    yield np.array([1.0, -2.0]), np.array([[1.0, 2.0], [3.0, 1.0]]), RESPONSES, 1, 0.5
    for N, p, j, lam in ((2, 3, 0, 0.3), (4, 4, 1, 1.5), (20, 8, 6, 4.0)):
        yield halves(rng, p), halves(rng, N, p), halves(rng, N), j, lam


@extreme_cases(exercise, "values near the threshold, and very small and very large numbers")
def extremes(rng):
    yield np.array([2.0]), COLUMN, RESPONSES, 0, 6.9999
    yield np.array([2.0]), COLUMN, RESPONSES, 0, 7.0001
    yield np.array([2.0]), COLUMN / 80_000, RESPONSES, 0, 2e-5
    for scaled in other_units(rng):
        yield scaled([2, 1]), _inputs.X, scaled(_inputs.y), 0, scaled(1)


def sums(beta, X, y, j):
    """The z and s of the homework."""
    return X[:, j] @ (y - np.delete(X, j, axis=1) @ np.delete(beta, j)), X[:, j] @ X[:, j]


@exercise.mistake(
    "The residual still has feature j's own term taken out. The partial residual leaves only the others out."
)
def full_residual(beta, X, y, j, lam):
    return shrink(X[:, j] @ (y - X @ beta), lam) / (X[:, j] @ X[:, j])


@exercise.mistake("This fits feature j to y itself. First take away what the other features explain.")
def others_ignored(beta, X, y, j, lam):
    return shrink(X[:, j] @ y, lam) / (X[:, j] @ X[:, j])


@exercise.mistake("The division by s is missing. A column's sum of squares need not be 1.")
def not_divided(beta, X, y, j, lam):
    return shrink(sums(beta, X, y, j)[0], lam)


@exercise.mistake("This divides by N, which equals s only for a standardised column. Use the column's sum of squares.")
def divided_by_N(beta, X, y, j, lam):
    return not_divided(beta, X, y, j, lam) / len(X)


@exercise.mistake("This divides by s before the threshold, so the penalty is s times too strong. Threshold z first.")
def divided_first(beta, X, y, j, lam):
    z, s = sums(beta, X, y, j)
    return shrink(z / s, lam)


@exercise.mistake("This is the whole vector. Return the new value of coefficient j alone.")
def whole_vector(beta, X, y, j, lam):
    beta[j] = course_lib.coordinate_step(beta, X, y, j, lam)
    return beta


@exercise.alternative
def by_shrinking_least_squares(beta, X, y, j, lam):
    z, s = sums(beta, X, y, j)
    return shrink(z / s, lam / s)


@exercise.alternative
def by_trying_each_candidate(beta, X, y, j, lam):
    z, s = sums(beta, X, y, j)
    return min([0, (z - lam) / s, (z + lam) / s], key=lambda b: s * b**2 / 2 - z * b + lam * abs(b))
