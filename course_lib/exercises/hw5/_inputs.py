"""Inputs that several exercises of this homework share."""

import numpy as np

import course_lib

FORBIDDEN = ["sklearn", "statsmodels"]

LOGISTIC_DESIGN = course_lib.add_intercept([[-2], [-1], [0], [1], [2]])
LOGISTIC_LABELS = np.array([0, 1, 0, 1, 1])


def newton_from_zero(X, g, steps):
    beta = np.zeros(X.shape[1])
    for _ in range(steps):
        beta = course_lib.newton_step(beta, X, g)
    return beta


def overlapping(rng, N, p, intercept=True):
    """A well-conditioned design and its labels. The first p rows occur in both classes, so none can separate them."""
    while True:
        X = rng.integers(-4, 5, (N - p, p)) / 2
        if intercept:
            X[:, 0] = 1
        if np.linalg.cond(X[:p]) < 8:
            g = (rng.random(N - p) < course_lib.sigmoid(X @ rng.uniform(-1, 1, p))).astype(int)
            order = rng.permutation(N)
            return np.vstack([X, X[:p]])[order], np.append(g, 1 - g[:p])[order]
