import numpy as np

from autograder.exercises import Formula
from course_lib.exercises.hw6 import _inputs
from course_lib.exercises.hw6._inputs import design, halves


def ridge_solution(X, y, lam, identity):
    return np.linalg.solve(X.T @ X + lam * identity, X.T @ y)


exercise = Formula(ridge_solution)
exercise.example(_inputs.X, _inputs.y, 2.0, np.eye(2))


@exercise.cases("any design and penalty")
def designs(rng):
    yield np.array([[1.0], [2.0]]), np.array([1.0, 3.0]), 2.0, np.eye(1)
    for N, p in [(3, 1), (3, 2), (4, 2), (5, 3), (8, 4)] * 3:
        yield design(rng, N, p), halves(rng, N), round(rng.uniform(0.2, 9), 1), np.eye(p)


@exercise.mistake("The penalty has the wrong sign. It adds to the curvature of the RSS.")
def subtracted(X, y, lam, identity):
    return np.linalg.pinv(X.T @ X - lam * identity) @ X.T @ y


@exercise.mistake("The penalty is doubled. Both terms of the gradient carry a factor 2, so it cancels.")
def doubled(X, y, lam, identity):
    return ridge_solution(X, y, 2 * lam, identity)


@exercise.mistake(
    "The penalty is halved. The gradient of the sum of squared coefficients has a factor 2, like the RSS's."
)
def halved(X, y, lam, identity):
    return ridge_solution(X, y, lam / 2, identity)


@exercise.mistake("This is plain least squares. The penalty adds a term to the gradient.")
def no_penalty(X, y, lam, identity):
    return ridge_solution(X, y, 0, identity)


@exercise.mistake("The penalty is outside the inverse. Collect both terms that multiply beta, and then invert.")
def outside_the_inverse(X, y, lam, identity):
    return (np.linalg.inv(X.T @ X) + lam * identity) @ X.T @ y


@exercise.alternative
def by_inverse(X, y, lam, identity):
    return np.linalg.inv(X.T @ X / lam + identity) @ X.T @ y / lam


@exercise.alternative
def by_shrinking_least_squares(X, y, lam, identity):
    return np.linalg.inv(identity + lam * np.linalg.inv(X.T @ X)) @ np.linalg.pinv(X) @ y
