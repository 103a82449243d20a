import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, squared_units
from course_lib.exercises.hw6 import _inputs
from course_lib.exercises.hw6._inputs import FORBIDDEN, design, halves

exercise = Exercise(course_lib.ridge_bias_variance, parts=["squared bias", "variance"], forbid=FORBIDDEN)
exercise.example(_inputs.X, np.array([3.0, -1.0]), 2.0, 2.0)


@exercise.cases("full column rank", weight=2)
def full_rank(rng):
    yield np.array([[1.0], [2.0]]), np.array([3.0]), 2.0, 4.0
    for N, p, sigma, lam in ((3, 2, 1.0, 0.5), (3, 3, 0.5, 6.0), (20, 7, 3.0, 30.0)):
        yield design(rng, N, p), halves(rng, p), sigma, lam


@exercise.cases("dependent columns, and more columns than rows")
def any_rank(rng):
    yield np.array([[1.0, 1.0], [2.0, 2.0]]), np.array([1.0, 2.0]), 2.0, 5.0
    yield halves(rng, 3, 5), halves(rng, 5), 1.5, 2.5


@extreme_cases(exercise)
def extremes(rng):
    yield _inputs.X / 80_000, np.array([3e5, -1e5]), 2.0, 3e-10
    for scaled in squared_units(rng):
        yield _inputs.X, scaled([3, -1]), scaled(2), 2.0


def smoother(X, lam):
    return X @ np.linalg.solve(X.T @ X + lam * np.eye(X.shape[1]), X.T)


@exercise.mistake("These are sums over the rows. Divide each by N.")
def sums(X, beta, sigma, lam):
    return len(X) * np.array(course_lib.ridge_bias_variance(X, beta, sigma, lam))


@exercise.mistake("The variance adds up the diagonal of S. A fitted value's variance has the squares of its whole row.")
def trace(X, beta, sigma, lam):
    return course_lib.ridge_bias_variance(X, beta, sigma, lam)[0], sigma**2 * np.trace(smoother(X, lam)) / len(X)


@exercise.mistake("The variance averages over all N^2 entries of S. Sum along each row, and average over the rows.")
def mean_of_entries(X, beta, sigma, lam):
    return course_lib.ridge_bias_variance(X, beta, sigma, lam)[0], sigma**2 * np.mean(smoother(X, lam) ** 2)


@exercise.mistake("The variance uses sigma, which is a standard deviation, where it needs the noise variance.")
def sigma_not_squared(X, beta, sigma, lam):
    return course_lib.ridge_bias_variance(X, beta, sigma**0.5, lam)


@exercise.mistake("This is the squared bias of the coefficients. The question asks for that of the fitted values.")
def of_the_coefficients(X, beta, sigma, lam):
    bias = course_lib.ridge(X, X @ beta, lam) - beta
    return np.mean(bias**2), course_lib.ridge_bias_variance(X, beta, sigma, lam)[1]


@exercise.alternative
def by_the_smoother(X, beta, sigma, lam):
    S = smoother(X, lam)
    return [np.mean((S @ X @ beta - X @ beta) ** 2), sigma**2 * np.trace(S @ S.T) / len(X)]


@exercise.alternative
def by_the_covariance(X, beta, sigma, lam):
    inverse = np.linalg.inv(X.T @ X + lam * np.eye(len(beta)))
    covariance = sigma**2 * inverse @ X.T @ X @ inverse
    return np.mean([[(lam * x @ inverse @ beta) ** 2, x @ covariance @ x] for x in X], axis=0)
