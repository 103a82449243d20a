import itertools

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw6 import _inputs
from course_lib.exercises.hw6._inputs import FORBIDDEN, descend, lasso_problem, shrink

# Looser than usual, so that any sensible rule for stopping passes.
exercise = Exercise(course_lib.lasso, rtol=1e-3, atol=1e-7, forbid=FORBIDDEN, seconds=10)
exercise.example(_inputs.X, _inputs.y, 0.5)
exercise.example(_inputs.X, _inputs.y, 2.0)

# The columns have correlation 0.98, so the descent takes about 200 sweeps to give three digits.
CORRELATED = np.array([[1.0, 1.0], [2.0, 2.5], [3.0, 2.5]])
exercise.example(CORRELATED, np.array([1.0, 1.0, 4.0]), 0.1)


@exercise.cases("penalties from small to large", weight=3)
def any_penalty(rng):
    yield np.array([[1.0], [2.0]]), np.array([1.0, 3.0]), 2.0
    yield np.array([[1.0], [2.0]]), np.array([1.0, 3.0]), 8.0
    yield _inputs.X, -_inputs.y, 0.25
    # The first coefficient enters in the first sweep, and has to leave again.
    yield _inputs.X, np.array([-0.5, 4.0, 4.0]), 1.0
    # The last coefficient, and then the first, is still 0 when the others are far from settled.
    yield np.array([[1.0, 0, 0], [1, 1, 0], [0, 1, 1]]), np.array([4.0, 3, -0.5]), 0.25
    yield np.array([[0.0, 1, 0], [0, 1, 1], [1, 0, 1]]), np.array([4.0, 3, 0]), 0.25
    yield np.eye(7), np.arange(-3.0, 4), 1.5
    for N, p, share in ((5, 2, 0.1), (12, 4, 0.4)):
        yield lasso_problem(rng, N, p, share)


@exercise.cases("correlated features, which need many sweeps")
def correlated(rng):
    yield CORRELATED, np.array([1.0, 4.0, 2.0]), 0.1
    yield CORRELATED, np.array([-2.0, -4.5, -5.5]), 0.5
    # With two columns, steps from the last sweep's coefficients converge too. With these they swing for ever.
    yield np.array([[1.0, 1, 0], [1, 0, 1], [0, 1, 1]]), np.array([7.0, 8, 9]), 0.5


@extreme_cases(exercise)
def extremes(rng):
    yield _inputs.X / 80_000, _inputs.y, 5e-6
    yield CORRELATED * 10_000, np.array([-2.0, -4.5, -5.5]), 5000.0
    # Small coefficients that settle slowly: a stopping rule that is not relative to them ends too soon.
    yield np.array([[1.0, 1.0], [2.0, 2.2], [3.0, 2.8]]) * 100_000, np.array([2.0, 4.2, 5.8]), 5000.0
    for scaled in other_units(rng, small=-5):
        yield _inputs.X, scaled(_inputs.y), scaled(0.5)


@exercise.mistake(
    "This stops after one sweep. If you do loop, see that the old coefficients are a copy: `old = beta` gives the same "
    "array a second name, so nothing ever seems to change."
)
def one_sweep(X, y, lam):
    return descend(X, y, lam, sweeps=1)


@exercise.mistake("This stops after 100 sweeps, and correlated features need more. Go on until beta settles.")
def hundred_sweeps(X, y, lam):
    return descend(X, y, lam, sweeps=100)


@exercise.mistake("This soft-thresholds the least squares fit, which is the lasso only if the columns are orthogonal.")
def thresholded_least_squares(X, y, lam):
    fit = np.linalg.lstsq(X, y, rcond=None)[0]
    return [shrink(b, lam / (column @ column)) for b, column in zip(fit, X.T, strict=True)]


@exercise.mistake("The penalty is multiplied by N. That suits a mean squared error, but our objective has the sum.")
def times_N(X, y, lam):
    return descend(X, y, len(X) * lam)


@exercise.mistake(
    "Each step starts from the coefficients of the last sweep, and that may never settle when features are correlated. "
    "Take each step from the newest coefficients."
)
def from_the_last_sweep(X, y, lam):
    beta, squares = np.zeros(X.shape[1]), np.sum(X**2, axis=0)
    for _ in range(10_000):
        before = beta
        z = X.T @ (y - X @ before) + squares * before
        beta = np.sign(z) * np.maximum(abs(z) - lam, 0) / squares
        if abs(beta - before).max() <= 1e-8 * abs(beta).max():
            break
    return beta


@exercise.alternative
def by_updating_residuals(X, y, lam):
    return descend(X, y, lam, tolerance=1e-6)


@exercise.alternative
def by_trying_every_sign(X, y, lam):
    def objective(beta):
        return np.sum((y - X @ beta) ** 2) / 2 + lam * abs(beta).sum()

    if X.shape[1] > 4:
        return descend(X, y, lam)
    candidates = []
    for signs in map(np.array, itertools.product((0, 1, -1), repeat=X.shape[1])):
        beta, kept = np.zeros(len(signs)), signs != 0
        beta[kept] = np.linalg.solve(X[:, kept].T @ X[:, kept], X[:, kept].T @ y - lam * signs[kept])
        candidates.append(beta)
    return min(candidates, key=objective)


for mutant in ("lasso: np.abs(beta).max -> np.abs(beta).min", "lasso: `np.abs(beta)` has y for beta"):
    exercise.equivalent(mutant, because="it moves a tolerance that is far tighter than the 0.1% that we ask for")
