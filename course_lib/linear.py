"""Linear models: design matrices, least squares, and classification by regression on 0/1 labels."""

from collections.abc import Hashable, Iterable

import numpy as np
from numpy.typing import ArrayLike

from course_lib.arrays import FloatArray, IntArray, binary_labels, checked


def add_intercept(X: ArrayLike) -> FloatArray:
    """Put a column of ones before the features: shape (N, p) becomes (N, p + 1)."""
    X = checked("X", X, None, None)
    return np.column_stack([np.ones(len(X)), X])


def dummy_code(labels: Iterable[Hashable], levels: Iterable[Hashable]) -> FloatArray:
    """Code N labels as an (N, K) matrix, whose entry [i, k] is 1 if labels[i] is levels[k], and else 0."""
    labels, levels = list(labels), list(levels)
    column = {level: k for k, level in enumerate(levels)}
    if len(column) != len(levels):
        raise ValueError("levels must name each level once")
    for label in labels:
        if label not in column:
            raise ValueError(f"the label '{label}' is not among the levels")
    return np.eye(len(levels))[[column[label] for label in labels]]


def polynomial_features(x: ArrayLike, degree: int) -> FloatArray:
    """Return the columns 1, x, ..., x^degree: shape (N,) becomes (N, degree + 1)."""
    if degree < 0 or degree != int(degree):
        raise ValueError(f"degree must be a whole number, 0 or more, not {degree}")
    return checked("x", x, None)[:, np.newaxis] ** np.arange(degree + 1)


def polynomial_features_2d(X: ArrayLike, degree: int) -> FloatArray:
    """Return every monomial in two features u and v up to a total degree, in the order 1, u, v, u^2, u v, v^2, ...

    Shape (N, 2) becomes (N, (degree + 1) (degree + 2) / 2).
    """
    u, v = (polynomial_features(feature, degree).T for feature in checked("X", X, None, 2).T)
    return np.column_stack([u[total - j] * v[j] for total in range(len(u)) for j in range(total + 1)])


def rss(beta: ArrayLike, X: ArrayLike, y: ArrayLike) -> float:
    """Return the residual sum of squares, sum_i (y_i - x_i . beta)^2, for beta (p,), X (N, p) and y (N,)."""
    scores = _scores(beta, X)
    residuals = checked("y", y, len(scores)) - scores
    return float(residuals @ residuals)


def least_squares(X: ArrayLike, y: ArrayLike) -> FloatArray:
    """Return the one beta (p,) of least RSS, for X (N, p) of full column rank and y (N,). No intercept is added."""
    beta, rank = _minimise_rss(X, y)
    if rank < len(beta):
        raise ValueError(f"X has {len(beta)} columns but rank {rank}: drop a column, or use least_squares_any_rank")
    return beta


def least_squares_any_rank(X: ArrayLike, y: ArrayLike) -> FloatArray:
    """Return a beta (p,) of least RSS, for any X (N, p) and y (N,). Of several minimisers, any may be returned."""
    beta, _ = _minimise_rss(X, y)
    return beta


def fit_with_categories(
    X: ArrayLike, labels: Iterable[Hashable], levels: Iterable[Hashable], y: ArrayLike
) -> FloatArray:
    """Fit an intercept for each of K levels, and slopes that all levels share, to X (N, p), N labels and y (N,).

    Returns shape (K + p,): the intercepts in the order of `levels`, then the slopes. Every level must occur.
    """
    dummies = dummy_code(labels, levels)
    return least_squares(np.hstack([dummies, checked("X", X, len(dummies), None)]), y)


def linear_classify(beta: ArrayLike, X: ArrayLike) -> IntArray:
    """Return (N,) labels for X (N, p): 1 where the score x . beta exceeds 0.5, and else 0."""
    return (_scores(beta, X) > 0.5).astype(np.intp)


def polynomial_errors(
    x: ArrayLike, y: ArrayLike, x_test: ArrayLike, y_test: ArrayLike, degree: int
) -> tuple[float, float]:
    """Fit a polynomial to x, y (N,). Return its mean squared error there, and on x_test, y_test (M,)."""
    train, test = polynomial_features(x, degree), polynomial_features(x_test, degree)
    beta = least_squares(train, y)
    return rss(beta, train, y) / len(train), rss(beta, test, y_test) / len(test)


def classifier_errors(
    X: ArrayLike, g: ArrayLike, X_test: ArrayLike, g_test: ArrayLike, degree: int
) -> tuple[float, float]:
    """Regress 0/1 labels g (N,) on the monomials of X (N, 2), and classify by the fit.

    Returns the fraction misclassified there, and on X_test (M, 2), g_test (M,).
    """
    train, test = polynomial_features_2d(X, degree), polynomial_features_2d(X_test, degree)
    beta = least_squares(train, g)
    return _misclassified(beta, train, g), _misclassified(beta, test, g_test)


def _scores(beta: ArrayLike, X: ArrayLike) -> FloatArray:
    X = checked("X", X, None, None)
    return X @ checked("beta", beta, X.shape[1])


def _misclassified(beta: FloatArray, X: FloatArray, g: ArrayLike) -> float:
    return float(np.mean(linear_classify(beta, X) != binary_labels("g", g, len(X))))


def _minimise_rss(X: ArrayLike, y: ArrayLike) -> tuple[FloatArray, int]:
    """Return a minimiser and the rank of X, by the SVD: forming X^T X would square the condition number."""
    X = checked("X", X, None, None)
    # Unscaled, a column in small units passes for rounding error beside one in large units, as raw powers of x do.
    # Scaling by powers of two rounds nothing, and leaves a column of zeros alone.
    _, exponents = np.frexp(np.linalg.norm(X, axis=0))
    scaled_beta, _, rank, _ = np.linalg.lstsq(np.ldexp(X, -exponents), checked("y", y, len(X)), rcond=None)
    return np.ldexp(scaled_beta, -exponents), int(rank)
