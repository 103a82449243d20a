"""The bias-variance decomposition: expected squared error = noise + squared bias + variance.

There is one feature throughout. A variance divides by the count, and is taken over training sets at a fixed x.
"""

import itertools
import math
from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike

from course_lib.arrays import FloatArray, Learner, checked
from course_lib.decision import expected_prediction_error, marginals, regression_function
from course_lib.neighbors import knn_regress

MOST_TRAINING_SETS = 1_000_000
MOST_OBSERVATIONS = 20


def bias_variance(predictions: ArrayLike, truth: ArrayLike) -> tuple[float, float]:
    """Return (squared bias, variance), each averaged over the points.

    `predictions` (B, M) holds what each of B models predicts at M points, and `truth` (M,) the regression function.
    """
    predictions = checked("predictions", predictions, None, None)
    if not predictions.size:
        raise ValueError(f"predictions must have at least one model and one point, not shape {predictions.shape}")
    bias = predictions.mean(axis=0) - checked("truth", truth, predictions.shape[1])
    return float(np.mean(bias**2)), float(predictions.var(axis=0).mean())


def training_sets(
    P: ArrayLike, x_values: ArrayLike, y_values: ArrayLike, N: int
) -> list[tuple[FloatArray, FloatArray, float]]:
    """List every sequence of N independent draws from a joint table, as (x, y, probability), with x and y (N,).

    `P` has shape (n, m), `x_values` (n,) and `y_values` (m,). There are (n m)^N sequences.
    """
    p_x, p_y = marginals(P)
    x, y = np.meshgrid(checked("x_values", x_values, len(p_x)), checked("y_values", y_values, len(p_y)), indexing="ij")
    if not 1 <= N <= MOST_OBSERVATIONS or x.size ** int(N) > MOST_TRAINING_SETS:
        raise ValueError(
            f"N must be from 1 to {MOST_OBSERVATIONS}, with at most {MOST_TRAINING_SETS:,} training sets, "
            f"not {x.size}^{N}; simulate a larger problem"
        )
    cells = np.array(list(itertools.product(range(x.size), repeat=N)))
    return list(zip(x.take(cells), y.take(cells), np.take(P, cells).prod(axis=1).tolist(), strict=True))


def average_epe(P: ArrayLike, x_values: ArrayLike, y_values: ArrayLike, learner: Learner, N: int) -> float:
    """Return the expected squared error of `learner` on a new draw, averaged over all `training_sets` of size N."""
    fits, p_T = _all_fits(P, x_values, y_values, learner, N)
    return math.fsum(p * expected_prediction_error(P, y_values, fit) for fit, p in zip(fits, p_T, strict=True))


def exact_decomposition(
    P: ArrayLike, x_values: ArrayLike, y_values: ArrayLike, learner: Learner, N: int
) -> tuple[float, float, float]:
    """Return (noise, squared bias, variance) of `learner` over all `training_sets`. They sum to `average_epe`."""
    fits, p_T = _all_fits(P, x_values, y_values, learner, N)
    p_x, _ = marginals(P)
    f_star, f_bar = regression_function(P, y_values), p_T @ fits
    noise = expected_prediction_error(P, y_values, f_star)
    return noise, float(p_x @ (f_bar - f_star) ** 2), float(p_T @ (fits - f_bar) ** 2 @ p_x)


def simulate_bias_variance(
    learner: Learner,
    f_star: Callable[[FloatArray], ArrayLike],
    x: ArrayLike,
    x_new: ArrayLike,
    sigma: float,
    B: int,
    rng: np.random.Generator,
) -> tuple[float, float, float]:
    """Return (noise, squared bias, variance) over `x_new` (M,), from B fits to f_star(x) + Normal(0, sigma^2) noise.

    The design `x` (N,) is fixed. The noise is exact; the other two are estimates.
    """
    x, x_new = checked("x", x, None), checked("x_new", x_new, None)
    if B < 1:
        raise ValueError(f"B must be at least 1, not {B}")
    noise = _noise_variance(sigma)
    responses = rng.normal(checked("f_star(x)", f_star(x), len(x)), sigma, size=(B, len(x)))
    return noise, *bias_variance([_predict(learner, x, y, x_new) for y in responses], f_star(x_new))


def knn_bias_variance(
    f_star: Callable[[FloatArray], ArrayLike], x: ArrayLike, x_new: ArrayLike, sigma: float, k: int
) -> tuple[float, float]:
    """Return the exact (squared bias, variance) of k-NN over `x_new` (M,), on the fixed design `x` (N,).

    k-NN is linear in y, so its mean is its fit to the noiseless f_star(x), and its variance is sigma^2 / k.
    """
    x, x_new = checked("x", x, None), checked("x_new", x_new, None)
    f_bar = knn_regress(x[:, None], f_star(x), x_new[:, None], k)
    squared_bias, _ = bias_variance([f_bar], f_star(x_new))
    return squared_bias, _noise_variance(sigma) / k


def _all_fits(
    P: ArrayLike, x_values: ArrayLike, y_values: ArrayLike, learner: Learner, N: int
) -> tuple[FloatArray, FloatArray]:
    """Return the predictions at `x_values` from each of the S training sets, (S, n), and their probabilities, (S,)."""
    x_values = checked("x_values", x_values, None)
    sets = training_sets(P, x_values, y_values, N)
    return np.array([_predict(learner, x, y, x_values) for x, y, _ in sets]), np.array([p for _, _, p in sets])


def _predict(learner: Learner, x: FloatArray, y: FloatArray, x_new: FloatArray) -> FloatArray:
    return checked("what the learner returns", learner(x, y, x_new), len(x_new))


def _noise_variance(sigma: float) -> float:
    if not 0 <= sigma < math.inf:
        raise ValueError(f"sigma is a standard deviation, so it must be finite and not negative, not {sigma}")
    return float(sigma**2)
