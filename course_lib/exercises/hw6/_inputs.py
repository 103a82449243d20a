"""Inputs that several exercises of this homework share."""

import numpy as np

FORBIDDEN = ["sklearn", "statsmodels", "scipy.optimize"]

# The homework's worked example. X^T X is [[2, 1], [1, 2]], and X^T y is (7, 2).
X = np.array([[1.0, 0.0], [1.0, 1.0], [0.0, 1.0]])
y = np.array([4.0, 3.0, -1.0])


def halves(rng, *shape):
    """Small multiples of a half, other than zero."""
    return rng.choice(np.r_[-6:0, 1:7], shape) / 2


def design(rng, N, p):
    """A design on which coordinate descent settles in a few dozen sweeps."""
    while True:
        X = halves(rng, N, p)
        if np.linalg.cond(X) < 4:
            return X


def lasso_problem(rng, N, p, share):
    """X, y and a penalty that is about `share` of the least one that makes every coefficient 0."""
    while True:
        X, y = design(rng, N, p), 2 * halves(rng, N)
        if (largest := abs(X.T @ y).max()) >= 4:
            return X, y, round(share * largest, 1)


def shrink(z, t):
    return np.sign(z) * max(abs(z) - t, 0)


def descend(X, y, lam, sweeps=10_000, tolerance=1e-9):
    """The lasso as the homework describes it."""
    beta, residuals = np.zeros(X.shape[1]), np.array(y, dtype=float)
    for _ in range(sweeps):
        before = beta.copy()
        for j, column in enumerate(X.T):
            beta[j] = shrink(column @ residuals + column @ column * before[j], lam) / (column @ column)
            residuals -= column * (beta[j] - before[j])
        if abs(beta - before).max() <= tolerance * abs(beta).max():
            break
    return beta
