"""Array types, and the checks that every reference makes on its input."""

from collections.abc import Callable

import numpy as np
from numpy.typing import ArrayLike, NDArray

FloatArray = NDArray[np.float64]
IntArray = NDArray[np.intp]
# From training inputs, their targets and new inputs, to predictions.
Learner = Callable[[FloatArray, FloatArray, FloatArray], ArrayLike]


def checked(name: str, values: ArrayLike, *shape: int | None) -> FloatArray:
    """Return `values` as a finite float array of the given shape, in which None stands for any length."""
    array = np.asarray(values, dtype=float)
    if array.ndim != len(shape) or any(want not in (None, got) for want, got in zip(shape, array.shape, strict=True)):
        wanted = ", ".join("any" if length is None else str(length) for length in shape)
        raise ValueError(f"{name} must have shape ({wanted}), not {array.shape}")
    if not np.isfinite(array).all():
        raise ValueError(f"{name} holds NaN or infinity")
    return array


def binary_labels(name: str, values: ArrayLike, count: int) -> FloatArray:
    """Return `values` as a float array of shape (count,), after checking that each is 0 or 1."""
    labels = checked(name, values, count)
    if not np.isin(labels, (0, 1)).all():
        raise ValueError(f"{name} must hold only the labels 0 and 1")
    return labels
