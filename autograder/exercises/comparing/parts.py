"""Credit by part: split a result into its named parts, and compare each on its own."""

import math
import numbers
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from autograder.exercises.comparing.compare import Tolerance, difference
from autograder.exercises.comparing.forms import conform
from autograder.sandbox.values import Unusable, is_pandas

Parts = Sequence[str] | Mapping[str, float]


def weights_of(parts: Parts) -> dict[str, float]:
    """The weight of each part, by its name."""
    usage = 'name each part once, as in parts=["bias", "variance"], or weigh them: parts={"bias": 1, "variance": 2}'
    if isinstance(parts, str) or not isinstance(parts, (Sequence, Mapping)):
        raise TypeError(usage)
    weights = dict(parts) if isinstance(parts, Mapping) else dict.fromkeys(parts, 1.0)
    if len(weights) != len(parts) or not all(isinstance(name, str) for name in weights):
        raise ValueError(usage)
    if not all(isinstance(weight, numbers.Real) and 0 < float(weight) < math.inf for weight in weights.values()):
        raise ValueError("the weight of a part must be a positive number")
    return weights


def split(value: Any, names: list[str], by_key: bool) -> dict[str, Any] | None:
    """The parts of `value` by name, or None where it has not just these parts."""
    if by_key:
        if not _has_keys(value) or sorted(map(str, value.keys())) != sorted(names):
            return None
        return {str(key): part for key, part in value.items()}
    if is_pandas(value, "Series"):
        value = value.tolist()
    if isinstance(value, np.ndarray) and value.size == len(names):
        value = value.ravel()
    is_sequence = isinstance(value, (list, tuple)) or (isinstance(value, np.ndarray) and value.ndim > 0)
    if not is_sequence or len(value) != len(names):
        return None
    return dict(zip(names, value, strict=True))


def expected_parts(expected: Any, names: list[str]) -> dict[str, Any]:
    """Split the reference's result. Raises ValueError where it does not fit the declared parts."""
    whole = conform(expected, expected)
    if isinstance(expected, list) and isinstance(whole, np.ndarray):
        expected = whole  # Integers among floats count as floats, as they do in the whole.
    parts = split(expected, names, _has_keys(expected))
    if parts is None:
        raise ValueError(f"its result must have one entry, key or column for each of the parts {names}")
    return parts


def part_faults(answer: Any, expected: Any, names: list[str], tolerance: Tolerance) -> dict[str, str]:
    """What is wrong with each part that is. An answer of another form is wrong in all of them."""
    whole_fault = difference(answer, expected, tolerance)
    if whole_fault is None:
        return {}
    given = split(answer, names, _has_keys(expected))
    if given is None:
        return dict.fromkeys(names, whole_fault)
    faults = {}
    for name, part in expected_parts(expected, names).items():
        if isinstance(given[name], Unusable):
            faults[name] = f'In the part "{name}": {given[name].kind}'
        elif reason := difference(given[name], part, tolerance):
            faults[name] = f'In the part "{name}": {reason}'
    return faults or dict.fromkeys(names, whole_fault)


def _has_keys(value: Any) -> bool:
    return isinstance(value, dict) or is_pandas(value, "DataFrame") or is_pandas(value, "Series")
