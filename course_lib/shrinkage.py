"""Ridge regression and the lasso. A design is used as given, and every coefficient is penalised.

Ridge minimises RSS + lam sum_j beta_j^2, and the lasso RSS / 2 + lam sum_j |beta_j|.
"""

from collections.abc import Iterable
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from course_lib.arrays import FloatArray, checked
from course_lib.selection import held_out_predictions

MAX_SWEEPS = 10_000
TOLERANCE = 1e-9


def ridge(X: ArrayLike, y: ArrayLike, lam: float) -> FloatArray:
    """Return (X^T X + lam I)^-1 X^T y, of shape (p,), for X (N, p) of any rank, y (N,) and lam > 0."""
    X = checked("X", X, None, None)
    _check_penalty(lam)
    # The SVD does not square the condition number, which matters when lam is small.
    U, d, Vt = np.linalg.svd(X, full_matrices=False)
    return np.asarray(Vt.T @ (d / (d**2 + lam) * (U.T @ checked("y", y, len(X)))))


def ridge_bias_variance(X: ArrayLike, beta: ArrayLike, sigma: float, lam: float) -> tuple[float, float]:
    """Return the exact (squared bias, variance) of ridge's fitted values, each averaged over the rows of X (N, p).

    The responses are X beta plus independent noise with standard deviation `sigma`.
    """
    X = checked("X", X, None, None)
    truth = X @ checked("beta", beta, X.shape[1])
    bias = X @ ridge(X, truth, lam) - truth
    d = np.linalg.svd(X, compute_uv=False)
    shrinkage = d**2 / (d**2 + lam)
    return float(np.mean(bias**2)), float(sigma**2 * np.sum(shrinkage**2) / len(X))


def soft_threshold(z: float, t: float) -> float:
    """Move z towards 0 by t, and stop there: sign(z) max(|z| - t, 0)."""
    if not t >= 0:
        raise ValueError(f"t must not be negative, not {t}")
    return float(z - min(max(z, -t), t))


def coordinate_step(beta: ArrayLike, X: ArrayLike, y: ArrayLike, j: int, lam: float) -> float:
    """Return the beta_j of least lasso objective, with the rest of beta (p,) held fixed. X is (N, p) and y (N,)."""
    X = checked("X", X, None, None)
    beta = checked("beta", beta, X.shape[1])
    _check_lasso(X, lam)
    return _best_coordinate(beta, X.T @ X, X.T @ checked("y", y, len(X)), j, lam)


def lasso(X: ArrayLike, y: ArrayLike, lam: float) -> FloatArray:
    """Return a beta (p,) of least RSS / 2 + lam sum_j |beta_j|, by coordinate descent. X is (N, p) and y (N,)."""
    X = checked("X", X, None, None)
    _check_lasso(X, lam)
    gram, products = X.T @ X, X.T @ checked("y", y, len(X))
    beta = np.zeros(X.shape[1])
    for _ in range(MAX_SWEEPS):
        before = beta.copy()
        for j in range(len(beta)):
            beta[j] = _best_coordinate(beta, gram, products, j, lam)
        if np.abs(beta - before).max() <= TOLERANCE * np.abs(beta).max():
            return beta
    raise ValueError(f"coordinate descent has not settled in {MAX_SWEEPS:,} sweeps: raise lam, or drop a near copy")


def lasso_path(X: ArrayLike, y: ArrayLike, lams: Iterable[float]) -> FloatArray:
    """Return the lasso's coefficients at each of L penalties, in their order, with shape (L, p)."""
    return np.array([lasso(X, y, lam) for lam in lams])


def lasso_cv_errors(X: ArrayLike, y: ArrayLike, folds: ArrayLike, lams: Iterable[float]) -> FloatArray:
    """Return, for each penalty, the mean squared held-out error over all N rows. X is (N, p); y and `folds` are (N,).

    Each round centres X and y by its own training rows, which fits an intercept with no penalty.
    """
    y = checked("y", y, None)
    predictions = [held_out_predictions(partial(_centred_lasso, lam=lam), X, y, folds) for lam in lams]
    return np.array([np.mean((y - predicted) ** 2) for predicted in predictions])


def _centred_lasso(X_train: FloatArray, y_train: FloatArray, X_new: FloatArray, lam: float) -> FloatArray:
    centre, level = X_train.mean(axis=0), y_train.mean()
    return np.asarray(level + (X_new - centre) @ lasso(X_train - centre, y_train - level, lam))


def _best_coordinate(beta: FloatArray, gram: FloatArray, products: FloatArray, j: int, lam: float) -> float:
    """`gram` is X^T X and `products` is X^T y."""
    z = products[j] - gram[j] @ beta + gram[j, j] * beta[j]
    return float(soft_threshold(z, lam) / gram[j, j])


def _check_lasso(X: FloatArray, lam: float) -> None:
    _check_penalty(lam)
    if not X.any(axis=0).all():
        raise ValueError("X has a column of zeros: drop it")


def _check_penalty(lam: float) -> None:
    if not 0 < lam < np.inf:
        raise ValueError(f"lam must be positive and finite, not {lam}")
