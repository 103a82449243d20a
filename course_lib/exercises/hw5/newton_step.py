import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib import sigmoid
from course_lib.exercises._units import extreme_cases
from course_lib.exercises.hw5._inputs import FORBIDDEN, LOGISTIC_DESIGN, LOGISTIC_LABELS, overlapping

exercise = Exercise(course_lib.newton_step, forbid=FORBIDDEN)
exercise.example(np.zeros(2), LOGISTIC_DESIGN, LOGISTIC_LABELS)
exercise.example(np.array([0.5, 1.0]), LOGISTIC_DESIGN, LOGISTIC_LABELS)


@exercise.cases("starting from zero")
def from_zero(rng):
    yield np.zeros(1), np.ones((3, 1)), np.array([1, 1, 0])
    yield np.zeros(1), np.array([[1.0], [2.0]]), np.array([1, 0])
    for N, p in ((5, 2), (20, 4)):
        yield np.zeros(p), *overlapping(rng, N, p)


@exercise.cases("starting elsewhere", weight=3)
def from_elsewhere(rng):
    yield np.ones(1), np.ones((2, 1)), np.array([1, 0])
    for N, p, intercept in ((3, 1, False), (5, 2, True), (8, 2, False), (12, 3, True), (30, 4, True)):
        yield rng.choice([-1, -0.5, 0.25, 0.75], p), *overlapping(rng, N, p, intercept)


@extreme_cases(exercise)
def extremes(rng):
    X, g = np.array([[1.0], [2.0], [3.0]]), np.array([1, 0, 1])
    yield np.array([50.0]), X / 64, g
    yield np.array([5e-7]), X * 1e6, g
    yield np.array([9.0]), np.ones((2, 1)), np.array([1, 0])


def step(beta, X, g, weight):
    p = sigmoid(X @ beta)
    return np.linalg.inv(X.T @ np.diag(weight(p)) @ X) @ X.T @ (g - p)


@exercise.mistake("The step goes downhill on the likelihood. Check its sign, and that the weights are positive.")
def downhill(beta, X, g):
    return 2 * beta - course_lib.newton_step(beta, X, g)


@exercise.mistake("This is the change in beta. Return the new beta: the old one plus this.")
def change_alone(beta, X, g):
    return course_lib.newton_step(beta, X, g) - beta


@exercise.mistake("The weights are missing: this uses X^T X where the curvature is X^T W X.")
def unweighted(beta, X, g):
    return beta + step(beta, X, g, np.ones_like)


@exercise.mistake("Each weight here is the probability itself. It should be minus the second derivative.")
def weighted_by_probability(beta, X, g):
    return beta + step(beta, X, g, lambda p: p)


@exercise.mistake("This adds the gradient as it is. Newton's method first rescales it by the inverse of the curvature.")
def gradient_ascent(beta, X, g):
    return beta + X.T @ (g - sigmoid(X @ beta))


@exercise.alternative
def by_inverse(beta, X, g):
    return beta + step(beta, X, g, lambda p: p * (1 - p))


@exercise.alternative
def by_weighted_least_squares(beta, X, g):
    p = sigmoid(X @ beta)
    root = np.sqrt(p * (1 - p))
    return np.linalg.lstsq(X * root[:, None], root * (X @ beta) + (g - p) / root, rcond=None)[0]
