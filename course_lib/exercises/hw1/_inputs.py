"""Inputs that several exercises of this homework share."""

import numpy as np

FORBIDDEN = ["sklearn", "statsmodels"]
WHOLE_TUPLE = "`lstsq` returns four things, and the coefficients are only the first. Return them alone."

FEATURES = np.array([[0.0, 1.0], [1.0, 2.0], [5.0, 4.0], [3.0, 3.0]])
DESIGN = np.column_stack([np.ones(4), FEATURES])
RESPONSE = np.array([1.0, 2.0, 3.0, 0.0])


def whole(rng, *shape):
    """Small whole numbers other than zero, as floats."""
    return rng.choice([-4.0, -3.0, -2.0, -1.0, 1.0, 2.0, 3.0, 4.0, 5.0], shape)


def well_conditioned(X):
    """Whether X has full column rank by so wide a margin that inverting X^T X is accurate too."""
    return len(X) >= X.shape[1] and np.linalg.cond(X) < 300


def design(rng, N, p, intercept=False):
    while True:
        X = whole(rng, N, p)
        if intercept:
            X[:, 0] = 1
        if well_conditioned(X):
            return X


def fit(X, y):
    return np.linalg.lstsq(X, y, rcond=None)[0]


def whole_tuple(X, y):
    return np.linalg.lstsq(X, y, rcond=None)


def ridge(penalty):
    def with_ridge(X, y):
        return np.linalg.solve(X.T @ X + penalty * np.eye(X.shape[1]), X.T @ y)

    return with_ridge
