"""Local methods: k nearest neighbours and the Gaussian kernel smoother.

Distance is Euclidean, on the features as given. Of equally distant rows the earlier is the nearer, and a tied
vote goes to the smallest label. Queries are taken a block at a time, so no M by N table is ever held.
"""

from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from course_lib.arrays import FloatArray, IntArray, binary_labels, checked

# 8 MB of floats: large enough for a fast matrix product, small enough to stay in the processor's cache.
_BLOCK_ENTRIES = 2**20


def squared_distances(X: ArrayLike, x: ArrayLike) -> FloatArray:
    """Return ||X[i] - x||^2 for each row. `X` has shape (N, p), `x` (p,) and the result (N,)."""
    X = checked("X", X, None, None)
    return _squared_lengths(X - checked("x", x, X.shape[1]))


def nearest_neighbors(X: ArrayLike, x: ArrayLike, k: int) -> IntArray:
    """Return the indices of the k rows of `X` (N, p) that are nearest to `x` (p,), nearest first."""
    distances = squared_distances(X, x)
    _check_k(k, len(distances))
    return np.argsort(distances, kind="stable")[:k]


def majority_vote(labels: ArrayLike) -> Any:
    """Return the commonest of `labels` (n,), which may be numbers or strings."""
    levels, counts = np.unique(_checked_labels("labels", labels), return_counts=True)
    return levels[counts.argmax()]


def knn_regress(X: ArrayLike, y: ArrayLike, X_new: ArrayLike, k: int) -> FloatArray:
    """Average `y` (N,) over the k rows of `X` (N, p) nearest to each row of `X_new` (M, p). Returns shape (M,)."""
    X, X_new = _checked_points(X, X_new)
    y = checked("y", y, len(X))
    return np.concatenate([y[nearest].mean(axis=1) for nearest in _neighborhoods(X, X_new, k)])


def knn_classify(X: ArrayLike, g: ArrayLike, X_new: ArrayLike, k: int) -> NDArray[Any]:
    """Take the vote of `g` (N,) over the k rows of `X` (N, p) nearest to each row of `X_new` (M, p).

    Labels may be numbers or strings. Returns shape (M,).
    """
    X, X_new = _checked_points(X, X_new)
    levels, codes = np.unique(_checked_labels("g", g, len(X)), return_inverse=True)
    winners = [_commonest(codes[nearest], len(levels)) for nearest in _neighborhoods(X, X_new, k)]
    return levels[np.concatenate(winners)]


def knn_probability(X: ArrayLike, g: ArrayLike, X_new: ArrayLike, k: int) -> FloatArray:
    """Estimate Pr(G = 1 | x) at each row of `X_new` (M, p) by the share of ones among its k neighbours.

    `X` has shape (N, p) and `g` (N,) holds 0 and 1. Returns shape (M,).
    """
    X = checked("X", X, None, None)
    return knn_regress(X, binary_labels("g", g, len(X)), X_new, k)


def knn_two_class(X: ArrayLike, g: ArrayLike, X_new: ArrayLike, k: int) -> IntArray:
    """Predict 1 where `knn_probability` exceeds 0.5, and 0 elsewhere. Returns shape (M,)."""
    return (knn_probability(X, g, X_new, k) > 0.5).astype(np.intp)


def knn_error_rates(X: ArrayLike, g: ArrayLike, X_test: ArrayLike, g_test: ArrayLike, ks: Iterable[int]) -> FloatArray:
    """Return, for each k in `ks`, the share of test rows that `knn_two_class` gets wrong.

    `X` (N, p) and `g` (N,) are the training set, and `X_test` (M, p) and `g_test` (M,) the test set.
    """
    X_test = checked("X_test", X_test, None, None)
    g_test = binary_labels("g_test", g_test, len(X_test))
    return np.array([np.mean(knn_two_class(X, g, X_test, k) != g_test) for k in ks])


def bayes_error(posterior: ArrayLike, weights: ArrayLike) -> float:
    """Return the least error rate of any two-class rule: the weighted mean of min(q, 1 - q).

    `posterior` (M,) holds q = Pr(G = 1 | x) at M points, and `weights` (M,) is proportional to their probabilities.
    """
    posterior = checked("posterior", posterior, None)
    weights = checked("weights", weights, len(posterior))
    if (posterior < 0).any() or (posterior > 1).any():
        raise ValueError("posterior must hold probabilities, from 0 to 1")
    if (weights < 0).any() or not weights.any():
        raise ValueError("weights must have no negative entry, and at least one positive")
    return float(np.average(np.minimum(posterior, 1 - posterior), weights=weights))


def kernel_smooth(X: ArrayLike, y: ArrayLike, X_new: ArrayLike, bandwidth: float) -> FloatArray:
    """Average `y` (N,) with weights exp(-d^2 / (2 h^2)), for distances d from `X` (N, p) to each row of `X_new` (M, p).

    Returns shape (M,). Far from the data, this tends to the response of the nearest row.
    """
    X, X_new = _checked_points(X, X_new)
    y = checked("y", y, len(X))
    if not bandwidth > 0:
        raise ValueError(f"bandwidth must be positive, not {bandwidth}")
    fits = []
    for _, distances, _ in _rough_distances(X, X_new):
        # A common factor cancels. Giving the nearest row weight 1 keeps the sum from underflowing to 0.
        distances -= distances.min(axis=1, keepdims=True)
        weights = np.exp(distances / (-2 * bandwidth**2))
        fits.append(weights @ y / weights.sum(axis=1))
    return np.concatenate(fits)


def _neighborhoods(X: FloatArray, X_new: FloatArray, k: int) -> Iterator[IntArray]:
    """Yield `nearest_neighbors` of every query, in blocks of shape (B, k).

    Rough distances rule out nearly every row, and exact ones rank the few that are left.
    """
    _check_k(k, len(X))
    for queries, rough, squared_norms in _rough_distances(X, X_new):
        reach = _bound_on_kth_smallest(rough, k)
        # More than rounding can add to the distance of one row within reach and take from that of another.
        reach += 32 * (X.shape[1] + 2) * np.finfo(float).eps * (squared_norms + np.abs(reach))
        query, row = np.divmod(np.flatnonzero(rough <= reach[:, None]), len(X))
        exact = [_squared_lengths(X[row[part]] - queries[query[part]]) for part in _blocks(len(row), X.shape[1])]
        ranked = row[np.lexsort((np.concatenate(exact), query))]
        first = np.searchsorted(query, np.arange(len(queries)))
        yield ranked[first[:, None] + np.arange(k)]


def _rough_distances(X: FloatArray, X_new: FloatArray) -> Iterator[tuple[FloatArray, FloatArray, FloatArray]]:
    """Yield blocks of queries (B, p), their squared distances to the rows (B, N), and to the data's centre (B,).

    One matrix product gives ||q||^2 - 2 q.x + ||x||^2. Its rounding error grows with the norms, so both are centred.
    """
    centre = np.median(X, axis=0)
    X = X - centre
    rows = np.vstack([-2 * X.T, np.ones(len(X)), _squared_lengths(X)])
    for part in _blocks(len(X_new), len(X)):
        centred = X_new[part] - centre
        squared_norms = _squared_lengths(centred)
        yield X_new[part], np.column_stack([centred, squared_norms, np.ones(len(centred))]) @ rows, squared_norms


def _bound_on_kth_smallest(values: FloatArray, k: int) -> FloatArray:
    """Bound the k-th smallest entry of each row from above, by the k-th smallest of the minima of many groups.

    Taking minima is several times faster than selecting from the whole row, and the bound is nearly as tight.
    """
    B, N = values.shape
    groups = min(N, max(4 * k, 512))
    minima = values[:, : N - N % groups].reshape(B, N // groups, groups).min(axis=1)
    return np.partition(minima, k - 1, axis=1)[:, k - 1]


def _commonest(codes: IntArray, K: int) -> IntArray:
    """Return the commonest entry in each row of `codes` (B, k), whose entries are 0 to K - 1."""
    votes = np.zeros((len(codes), K), dtype=np.intp)
    np.add.at(votes, (np.arange(len(codes))[:, None], codes), 1)
    return np.asarray(votes.argmax(axis=1))


def _blocks(count: int, width: int) -> list[slice]:
    """Cut `count` rows of `width` entries into blocks. No rows make one empty block, and so an empty result."""
    step = max(1, _BLOCK_ENTRIES // width)
    return [slice(start, start + step) for start in range(0, max(1, count), step)]


def _squared_lengths(vectors: FloatArray) -> FloatArray:
    return np.asarray(np.einsum("ij,ij->i", vectors, vectors))


def _checked_points(X: ArrayLike, X_new: ArrayLike) -> tuple[FloatArray, FloatArray]:
    X = checked("X", X, None, None)
    if X.size == 0:
        raise ValueError(f"X must have at least one row and one column, not shape {X.shape}")
    return X, checked("X_new", X_new, None, X.shape[1])


def _checked_labels(name: str, labels: ArrayLike, length: int | None = None) -> NDArray[Any]:
    labels = np.asarray(labels)
    if labels.ndim != 1 or len(labels) == 0 or length not in (None, len(labels)):
        raise ValueError(f"{name} must have shape ({length or 'at least 1'}), not {labels.shape}")
    if (labels != labels).any():
        raise ValueError(f"{name} holds NaN")
    return labels


def _check_k(k: int, N: int) -> None:
    if not isinstance(k, int | np.integer) or not 1 <= k <= N:
        raise ValueError(f"k must be a whole number from 1 to N = {N}, not {k}")
