import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw1._inputs import (
    DESIGN,
    FORBIDDEN,
    RESPONSE,
    WHOLE_TUPLE,
    design,
    fit,
    ridge,
    whole,
    whole_tuple,
)

SINGULAR = "X^T X has no inverse when the columns are dependent: `inv` and `solve` then raise, or return noise."

# Fixed designs: on a drawn one, rounding can hide the dependence from a sound routine with a tight cut-off.
DEPENDENT = [
    [[1, 1], [1, 1]],
    [[0, 1], [0, 2], [0, 2]],
    [[1, 2, 0], [2, 4, 1], [0, 0, 1], [1, 2, 3]],
    [[5, 1, 6], [2, 2, 4], [3, 1, 4], [1, 1, 2]],
    [[1, 1, 0, 2], [1, 1, 0, 3], [1, 0, 1, 1], [1, 0, 1, 4], [1, 0, 1, 0]],
    [[1, 1, 2, 2], [2, 2, 0, 0], [0, 0, 1, 1], [1, 1, 1, 1], [3, 3, 1, 1]],
    [[0, 0], [0, 0]],
]


def has_least_rss(beta, best, X, y):
    yours, least = course_lib.rss(beta, X, y), course_lib.rss(best, X, y)
    # Rounding can put the RSS of huge coefficients below the least, so that is wrong too.
    is_least = abs(yours - least) <= 1e-8 * (y @ y)
    return is_least or f"Your coefficients have RSS {yours:.7g}. The least is {least:.7g}."


exercise = Exercise(course_lib.least_squares_any_rank, accept=has_least_rss, forbid=FORBIDDEN)
exercise.example(DESIGN, RESPONSE)


@exercise.cases("full column rank")
def full_rank(rng):
    for N, p in ((2, 1), (3, 2), (10, 3), (20, 4)):
        yield design(rng, N, p), whole(rng, N)


@exercise.cases("dependent columns", weight=4)
def dependent_columns(rng):
    for X in DEPENDENT:
        yield np.array(X, dtype=float), rng.permutation(9)[: len(X)] + 1.0
    # Rounding keeps det(X^T X) from being exactly 0 here, and `solve` then returns noise without an error.
    yield np.array([[0.9, 0.3, 0.2], [0, 0, 0], [0, 0, 0.4]]), np.array([3.0, 5, 7])
    yield np.array([[0.6, 0.9, 0.5], [0, 0, 0], [0.8, 1.2, 1]]), np.array([8.0, 1, 7])
    yield np.array([[1.2, 0.4, 0], [0.6, 0.2, 0], [0.9, 0.3, 0.4]]), np.array([3.0, 4, 7])


@exercise.cases("more columns than rows", weight=2)
def wide(rng):
    yield np.array([[1.0, 2.0]]), whole(rng, 1)
    for N, p in ((2, 3), (3, 5), (4, 9)):
        yield design(rng, p, N).T, whole(rng, N)


@extreme_cases(exercise)
def extremes(rng):
    X, y = np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]]), np.array([1.0, 4.0, 5.0])
    yield X * 1e6, y
    yield X / 1e7, y
    yield X * [1, 10_000], y
    # A power of two keeps the columns exactly dependent.
    yield np.array(DEPENDENT[2]) / 2**13, rng.permutation(4) + 1.0
    for scaled in other_units(rng):
        yield X, scaled(y)


@exercise.mistake(SINGULAR)
def by_inverse(X, y):
    return np.linalg.inv(X.T @ X) @ X.T @ y


@exercise.mistake(SINGULAR)
def by_solve(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y)


@exercise.mistake("This drops the last column, but the redundant one can be anywhere, and there can be several.")
def last_column_dropped(X, y):
    return fit(X, y) if np.linalg.matrix_rank(X) == X.shape[1] else np.append(fit(X[:, :-1], y), 0)


@exercise.mistake("You added a column of ones. Use X as given, and return one coefficient for each of its columns.")
def intercept_added(X, y):
    return fit(course_lib.add_intercept(X), y)


exercise.mistake(WHOLE_TUPLE)(whole_tuple)

for penalty in (1e-8, 1e-6, 0.01, 0.1, 1):
    exercise.mistake(
        "Adding to the diagonal makes X^T X invertible, but solves another problem, ridge regression. Its RSS is "
        "above the least."
    )(ridge(penalty))


@exercise.mistake(
    "This divides by singular values that are zero, or zero but for rounding. Leave those directions out."
)
def every_singular_value(X, y):
    U, singular_values, Vt = np.linalg.svd(X, full_matrices=False)
    return Vt.T @ (U.T @ y / singular_values)


@exercise.alternative
def by_pseudoinverse(X, y):
    return np.linalg.pinv(X) @ y


@exercise.alternative
def by_pseudoinverse_of_gram(X, y):
    return np.linalg.pinv(X.T @ X) @ X.T @ y


@exercise.alternative
def with_tightest_cutoff(X, y):
    return np.linalg.lstsq(X, y, rcond=np.finfo(float).eps)[0]


@exercise.alternative
def by_independent_columns(X, y):
    kept, beta = [], np.zeros(X.shape[1])
    for j in range(X.shape[1]):
        if np.linalg.matrix_rank(X[:, [*kept, j]]) > len(kept):
            kept.append(j)
    beta[kept] = by_solve(X[:, kept], y)
    return beta


@exercise.alternative
def by_svd_with_a_fixed_cutoff(X, y):
    U, singular_values, Vt = np.linalg.svd(X, full_matrices=False)
    kept = singular_values > 1e-10
    return Vt[kept].T @ (U[:, kept].T @ y / singular_values[kept])


@exercise.alternative
def by_eigenvectors(X, y):
    eigenvalues, V = np.linalg.eigh(X.T @ X)
    kept = eigenvalues > 1e-10 * eigenvalues.max()
    return V[:, kept] @ (V[:, kept].T @ X.T @ y / eigenvalues[kept])
