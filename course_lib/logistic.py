"""Logistic regression by Newton's method, and decisions from its probabilities."""

from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike

from course_lib.arrays import FloatArray, IntArray, binary_labels, checked
from course_lib.linear import least_squares

MAX_STEPS = 50
SCORE_TOLERANCE = 1e-7
# Near the maximum, rounding alone can raise the loss by a small factor.
LOSS_SLACK = 1 + 1e-9


def sigmoid(z: ArrayLike) -> FloatArray:
    """Return 1 / (1 + exp(-z)) for each entry of z, of any shape, without overflow."""
    return np.exp(-np.logaddexp(0, -checked("z", z, *np.shape(z))))


def newton_step(beta: ArrayLike, X: ArrayLike, g: ArrayLike) -> FloatArray:
    """Return beta + (X^T W X)^-1 X^T (g - s), where s = sigmoid(X beta) and W = diag(s (1 - s)).

    `beta` has shape (p,), `X` is (N, p) of full column rank, and `g` holds N labels, each 0 or 1.
    """
    X = checked("X", X, None, None)
    beta, g = checked("beta", beta, X.shape[1]), binary_labels("g", g, len(X))
    # By subtraction, 1 - s would round to zero once a score passes 37.
    s, complement = sigmoid(X @ beta), sigmoid(-X @ beta)
    return beta + np.linalg.solve((X.T * (s * complement)) @ X, X.T @ np.where(g, complement, -s))


def fit_logistic(X: ArrayLike, g: ArrayLike) -> FloatArray:
    """Return the beta (p,) of greatest likelihood, for X (N, p) of full column rank and 0/1 labels g (N,).

    No intercept is added. Raises ValueError if a hyperplane separates the classes, since no maximum then exists.
    """
    X = checked("X", X, None, None)
    g = binary_labels("g", g, len(X))
    # This is Newton's first step from zero, where every weight is 1/4. It also checks the rank.
    beta = 4 * least_squares(X, g - 0.5)
    with suppress(np.linalg.LinAlgError):
        for _ in range(MAX_STEPS):
            step = newton_step(beta, X, g) - beta
            if np.abs(X @ step).max() < SCORE_TOLERANCE:
                return beta + step
            beta = _advance(beta, step, X, g)
    raise ValueError("the likelihood has no maximum: the classes are separable, or nearly so. Use fewer features")


def diagnose(probability: ArrayLike, miss_cost: float) -> IntArray:
    """Return the (M,) labels of least risk, given Pr(class 1) (M,), when a miss costs `miss_cost` false alarms.

    That is 1 where the probability exceeds 1 / (1 + miss_cost). Equal risks give 0.
    """
    probability = checked("probability", probability, None)
    if not ((probability >= 0) & (probability <= 1)).all():
        raise ValueError("probability must lie between 0 and 1")
    if not 0 < miss_cost < np.inf:
        raise ValueError(f"miss_cost must be positive and finite, not {miss_cost}")
    return (miss_cost * probability > 1 - probability).astype(np.intp)


def _advance(beta: FloatArray, step: FloatArray, X: FloatArray, g: FloatArray) -> FloatArray:
    """Take as much of `step` as does no harm. A full one can overshoot when a few rows lie far from the rest."""
    limit = LOSS_SLACK * _log_loss(beta, X, g)
    while _log_loss(beta + step, X, g) > limit:
        step = step / 2
    return beta + step


def _log_loss(beta: FloatArray, X: FloatArray, g: FloatArray) -> float:
    return float(np.logaddexp(0, np.where(g, -X @ beta, X @ beta)).sum())
