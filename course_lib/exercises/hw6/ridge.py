import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw6 import _inputs
from course_lib.exercises.hw6._inputs import FORBIDDEN, design, halves

exercise = Exercise(course_lib.ridge, forbid=FORBIDDEN)
exercise.example(_inputs.X, _inputs.y, 2.0)
exercise.example(np.array([[1.0, 1.0, 2.0]]), np.array([3.0]), 0.5)


@exercise.cases("full column rank", weight=2)
def full_rank(rng):
    yield np.array([[1.0], [2.0]]), np.array([1.0, 3.0]), 2.0
    yield np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]]), np.array([1.0, 4.0, 5.0]), 3.0
    for N, p, lam in ((3, 2, 0.5), (6, 3, 4.0), (30, 7, 25.0)):
        yield design(rng, N, p), halves(rng, N), lam


@exercise.cases("dependent columns, and more columns than rows")
def any_rank(rng):
    yield np.array([[1.0, 1.0], [2.0, 2.0]]), np.array([1.0, 3.0]), 2.0
    yield np.array([[0.0, 1.0], [0.0, 2.0]]), np.array([1.0, 3.0]), 0.01
    for N, p, lam in ((2, 3, 1.5), (4, 9, 0.2)):
        yield halves(rng, N, p), halves(rng, N), lam


@extreme_cases(exercise)
def extremes(rng):
    yield _inputs.X / 8000, _inputs.y, 3e-8
    yield _inputs.X * 10_000, _inputs.y, 2e8
    for scaled in other_units(rng):
        yield _inputs.X, scaled(_inputs.y), 2.0


def solved(X, y, penalty):
    return np.linalg.pinv(X.T @ X + penalty) @ X.T @ y


@exercise.mistake("The penalty is added to every entry of X^T X. It belongs on the diagonal alone.")
def every_entry(X, y, lam):
    return solved(X, y, lam)


@exercise.mistake("The first coefficient is not penalised. X is used as given, and all its columns are treated alike.")
def first_spared(X, y, lam):
    return solved(X, y, lam * np.diag(np.arange(X.shape[1]) > 0))


@exercise.mistake("The penalty is multiplied by N. That suits a mean squared error, but our objective has the sum.")
def times_N(X, y, lam):
    return course_lib.ridge(X, y, len(X) * lam)


@exercise.mistake("The penalty is squared. Rows that you append to X need its square root, as X^T X squares them.")
def squared(X, y, lam):
    return course_lib.ridge(X, y, lam**2)


@exercise.mistake("The identity matrix is N by N here. It is added to X^T X, which is p by p.")
def wrong_identity(X, y, lam):
    return solved(X, y, lam * np.eye(len(X)))


@exercise.alternative
def by_inverse(X, y, lam):
    return np.linalg.inv(X.T @ X + lam * np.eye(X.shape[1])) @ X.T @ y


@exercise.alternative
def by_extra_rows(X, y, lam):
    p = X.shape[1]
    return np.linalg.lstsq(np.vstack([X, lam**0.5 * np.eye(p)]), np.append(y, np.zeros(p)), rcond=None)[0]


@exercise.alternative
def by_the_dual(X, y, lam):
    return X.T @ np.linalg.solve(X @ X.T + lam * np.eye(len(X)), y[:, None])
