"""Array types, and the checks that every reference makes on its input."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

FloatArray = NDArray[np.float64]
IntArray = NDArray[np.intp]


def checked(name: str, values: ArrayLike, *shape: int | None) -> FloatArray:
    """Return `values` as a finite float array of the given shape, in which None stands for any length."""
    array = np.asarray(values, dtype=float)
    if array.ndim != len(shape) or any(want not in (None, got) for want, got in zip(shape, array.shape, strict=True)):
        wanted = ", ".join("any" if length is None else str(length) for length in shape)
        raise ValueError(f"{name} must have shape ({wanted}), not {array.shape}")
    if not np.isfinite(array).all():
        raise ValueError(f"{name} holds NaN or infinity")
    return array
