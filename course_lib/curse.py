"""The curse of dimensionality: how far a neighbourhood must reach as the number of features grows."""

import numpy as np

from course_lib.arrays import FloatArray


def edge_length(r: float, p: int) -> float:
    """Return r^(1/p), the side of a cube that holds the fraction r of the unit cube in p dimensions."""
    if not 0 <= r <= 1:
        raise ValueError(f"r must be a fraction from 0 to 1, not {r}")
    _check_counts(p=p)
    return float(r ** (1 / p))


def median_nearest_distance(N: int, p: int) -> float:
    """Return (1 - 2^(-1/N))^(1/p), the median distance from the centre of the unit ball to the nearest of N points.

    The points are independent and uniform in the ball, which has p dimensions.
    """
    _check_counts(N=N, p=p)
    # 2^(-1/N) is so close to 1 for large N that a plain subtraction would lose its digits.
    return float((-np.expm1(-np.log(2) / N)) ** (1 / p))


def simulate_nearest_distances(N: int, p: int, B: int, rng: np.random.Generator) -> FloatArray:
    """Draw B samples of N points, uniform in the unit ball in p dimensions, and return each one's least norm, (B,).

    A point lies within d of the centre with probability d^p, so its norm is U^(1/p) for a uniform U.
    """
    _check_counts(N=N, p=p, B=B)
    return np.asarray(rng.random((B, N)).min(axis=1) ** (1 / p))


def _check_counts(**counts: int) -> None:
    for name, count in counts.items():
        if not (count >= 1 and count % 1 == 0):
            raise ValueError(f"{name} must be a whole number, at least 1, not {count}")
