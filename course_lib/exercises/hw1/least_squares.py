import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import other_units
from course_lib.exercises.hw1._inputs import (
    DESIGN,
    FEATURES,
    FORBIDDEN,
    RESPONSE,
    WHOLE_TUPLE,
    design,
    fit,
    ridge,
    whole,
    whole_tuple,
)

ONES_ADDED = "You added a column of ones. Use X as given: whoever wants an intercept has already put it in."

exercise = Exercise(course_lib.least_squares, forbid=FORBIDDEN)
exercise.example(DESIGN, RESPONSE)
exercise.example(FEATURES / 1000, RESPONSE)


@exercise.cases("with a column of ones", weight=2)
def with_ones(rng):
    for N, p in ((2, 1), (2, 2), (3, 2), (6, 3), (40, 5)):
        yield design(rng, N, p, intercept=True), whole(rng, N)


@exercise.cases("without a column of ones", weight=2)
def without_ones(rng):
    for N, p in ((1, 1), (2, 1), (3, 2), (3, 3), (30, 4)):
        yield design(rng, N, p), whole(rng, N) / 2


@exercise.cases("correlated features, and very small or large units")
def awkward(rng):
    for N in (4, 8, 20):
        yield design(rng, N, 2) / 10_000, whole(rng, N)
    for N in (6, 20):
        yield design(rng, N, 2) @ np.array([[1, 1], [0, 0.05]]), whole(rng, N)
    X = np.array([[1.0, 0.0], [1.0, 1.0], [1.0, 3.0]])
    yield X / 100_000, np.array([1.0, 4.0, 5.0])
    yield X * 1e6, np.array([1.0, 4.0, 5.0])
    for scaled in other_units(rng):
        yield X, scaled([1, 4, 5])


@exercise.mistake(ONES_ADDED)
def intercept_added(X, y):
    return fit(course_lib.add_intercept(X), y)


@exercise.mistake(ONES_ADDED)
def intercept_added_to_normal_equations(X, y):
    return by_inverse(course_lib.add_intercept(X), y)


@exercise.mistake("This solves X beta = y, which needs a square X. Solve the normal equations instead.")
def as_if_square(X, y):
    return np.linalg.solve(X, y)


@exercise.mistake("These are the fitted values, X beta. Return the coefficients beta.")
def fitted_values(X, y):
    return X @ fit(X, y)


@exercise.mistake("This fits each column as if it were alone. Dividing entry by entry does not solve a linear system.")
def column_by_column(X, y):
    return X.T @ y / np.sum(X**2, axis=0)


@exercise.mistake(
    "This looks like gradient descent that stopped short of the minimum, as it does when features are correlated or "
    "small. Solve the normal equations directly."
)
def descent_stopped_early(X, y):
    beta = np.zeros(X.shape[1])
    for _ in range(1000):
        beta += 0.01 * X.T @ (y - X @ beta) / len(X)
    return beta


exercise.mistake(WHOLE_TUPLE)(whole_tuple)

for penalty in (1e-10, 1e-8, 1e-6, 1e-3):
    exercise.mistake(
        "Something is added to the diagonal of X^T X. That is ridge regression: it shrinks the coefficients, most of "
        "all for features in small units. With full column rank, nothing needs adding."
    )(ridge(penalty))


@exercise.alternative
def by_inverse(X, y):
    return np.linalg.inv(X.T @ X) @ X.T @ y


@exercise.alternative
def by_solve(X, y):
    return np.linalg.solve(X.T @ X, X.T @ y[:, None])


@exercise.alternative
def by_qr(X, y):
    Q, R = np.linalg.qr(X)
    return np.linalg.solve(R, Q.T @ y)


@exercise.alternative
def by_pseudoinverse(X, y):
    return np.linalg.pinv(X) @ y


@exercise.alternative
def by_cholesky(X, y):
    lower = np.linalg.cholesky(X.T @ X)
    return np.linalg.solve(lower.T, np.linalg.solve(lower, X.T @ y))


@exercise.alternative
def by_elimination(X, y):
    rows = np.column_stack([X.T @ X, X.T @ y])
    for j in range(len(rows)):
        assert abs(rows[j, j]) > 1e-12, "singular"
        pivot_row = rows[j] / rows[j, j]
        rows -= np.outer(rows[:, j], pivot_row)
        rows[j] = pivot_row
    return rows[:, -1]


exercise.alternative(fit)


@exercise.figure(course_lib.add_intercept(np.arange(6.0)[:, None]), np.array([2.0, 2.5, 4.5, 4.0, 6.5, 6.0]))
def fitted_line(axes, beta, X, y):
    axes.plot(X[:, 1], y, "o", color="gray")
    axes.plot(X[:, 1], X @ beta)
    axes.set(xlabel="x", ylabel="y")
