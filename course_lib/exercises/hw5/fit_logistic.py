import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib import add_intercept, sigmoid
from course_lib.exercises._units import extreme_cases
from course_lib.exercises.hw5._inputs import FORBIDDEN, LOGISTIC_DESIGN, LOGISTIC_LABELS, newton_from_zero, overlapping

exercise = Exercise(course_lib.fit_logistic, atol=1e-6, forbid=[*FORBIDDEN, "scipy.optimize"])
exercise.example(LOGISTIC_DESIGN, LOGISTIC_LABELS)


def nearly_separable(x):
    """The classes split at 0, but for the two points beside it."""
    x = np.array([*x, -0.1, 0.1])
    return add_intercept(x[:, None]), np.append(x[:-2] > 0, [1, 0]).astype(int)


exercise.example(*nearly_separable([-3, -1, 2, 4]))


@exercise.cases("classes that overlap widely", weight=2)
def wide_overlap(rng):
    yield np.ones((3, 1)), np.array([1, 1, 0])
    yield np.ones((4, 1)), np.array([0, 0, 1, 0])
    yield np.array([[0.0], [1.0], [2.0], [3.0]]), np.array([1, 0, 1, 1])
    for N, p, intercept in ((7, 2, True), (12, 2, False), (30, 4, True)):
        yield overlapping(rng, N, p, intercept)


@exercise.cases("classes that barely overlap")
def narrow_overlap(rng):
    for N in (2, 8):
        yield nearly_separable([-rng.integers(1, 4), *rng.integers(1, 20, N // 2), *-rng.integers(4, 20, N // 2)])


@extreme_cases(exercise, "very small and very large numbers, and slow convergence")
def extremes(rng):
    X, g = np.array([[1.0], [2.0], [3.0], [4.0]]), np.array([1, 0, 1, 1])
    yield X * 1000, g
    yield X / 1024, g
    # This takes 13 steps.
    yield add_intercept([[-20], [-0.01], [0.01], [0.02], [30]]), np.array([0, 1, 0, 1, 1])
    # By symmetry the first and the last coefficient stay at 0, and the other two move by opposite amounts.
    yield np.repeat(np.eye(4), [2, 3, 3, 2], axis=0), np.array([0, 1, 1, 1, 0, 0, 0, 1, 0, 1])


@exercise.mistake(
    "This stops after one step. If you do loop, check that the new beta is used, and that `newton_step` does not "
    "change its argument in place, which would make old and new look equal."
)
def one_step(X, g):
    return newton_from_zero(X, g, 1)


@exercise.mistake("This stops after five steps, and classes that barely overlap need more. Go on until beta settles.")
def five_steps(X, g):
    return newton_from_zero(X, g, 5)


@exercise.mistake("This stops after ten steps, which is not always enough. Go on until beta settles.")
def ten_steps(X, g):
    return newton_from_zero(X, g, 10)


@exercise.mistake("This stops as soon as no coefficient rises. One may still be falling: compare absolute changes.")
def signed_change(X, g):
    beta = np.zeros(X.shape[1])
    while np.max((new := course_lib.newton_step(beta, X, g)) - beta) > 1e-8:
        beta = new
    return new


@exercise.mistake("This stops as soon as one coefficient has settled. Go on until the largest change is small.")
def least_change(X, g):
    beta = np.zeros(X.shape[1])
    while np.abs((new := course_lib.newton_step(beta, X, g)) - beta).min() > 1e-8:
        beta = new
    return new


@exercise.mistake("This is least squares on the 0/1 labels. Logistic regression maximises the likelihood.")
def linear_regression(X, g):
    return course_lib.least_squares(X, g)


@exercise.alternative
def twenty_steps(X, g):
    return newton_from_zero(X, g, 20)


@exercise.alternative
def by_reweighting_until_flat(X, g):
    beta, p = np.zeros(X.shape[1]), np.full(len(g), 0.5)
    while np.linalg.norm(X.T @ (g - p)) > 1e-8:
        W = np.diag(p * (1 - p))
        beta = np.linalg.inv(X.T @ W @ X) @ X.T @ (W @ X @ beta + g - p)
        p = 1 / (1 + np.exp(-X @ beta))
    return beta


@exercise.alternative
def until_the_likelihood_settles(X, g):
    beta, before = np.zeros(X.shape[1]), np.inf
    while abs(before - (loss := np.logaddexp(0, (1 - 2 * g) * (X @ beta)).sum())) > 1e-12:
        beta, before = course_lib.newton_step(beta, X, g), loss
    return beta


@exercise.figure(*nearly_separable([-2, -1.5, -1, -0.5, 0.5, 1, 2]))
def fitted_probability(axes, beta, X, g):
    x = np.linspace(-2, 2, 100)
    axes.plot(X[:, 1], g, "o", color="gray")
    axes.plot(x, sigmoid(beta[0] + beta[1] * x))
    axes.set(xlabel="x", ylabel="probability of class 1")


for mutant in (
    "fit_logistic: 4 * least_squares(X, g - 0.5) -> 5 * least_squares(X, g - 0.5)",
    "fit_logistic: g - 0.5 -> g + 0.5",
    "fit_logistic: g - 0.5 -> g - 1.5",
    "fit_logistic: `beta = 4 * least_squares(X, g - 0.5)` rounds to 4 decimals",
):
    exercise.equivalent(mutant, because="the maximum does not depend on the starting point")
for mutant in (
    "fit_logistic: beta + step -> beta - step",
    "fit_logistic: np.abs(X @ step).max() < SCORE_TOLERANCE -> np.abs(X @ step).max() <= SCORE_TOLERANCE",
):
    exercise.equivalent(mutant, because="the last step is smaller than the tolerance")
for mutant in (
    "_advance: _log_loss(beta + step, X, g) > limit -> _log_loss(beta + step, X, g) >= limit",
    "_advance: step / 2 -> step * 2",
    "_advance: step / 2 -> step / 3",
    "_log_loss: np.logaddexp(0, np.where(g, -X @ beta, X @ beta)).sum"
    " -> np.logaddexp(0, np.where(g, -X @ beta, X @ beta)).mean",
):
    exercise.equivalent(mutant, because="students are promised that full steps converge, so no case shortens one")
