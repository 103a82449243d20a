"""What mutants call, to go wrong only on large, small or unusual inputs.

This file's source is run beside the mutated function, in the model notebook too. So it imports nothing of ours, and
its names have a prefix.
"""

import typing as slip_typing

import numpy as slip_np

slip_budget = {"rounds": 0}


def slip_allow(rounds: int) -> None:
    """Set how many rounds all loops may take from now on, since a change can make one endless."""
    slip_budget["rounds"] = rounds


def slip_count_round() -> None:
    slip_budget["rounds"] -= 1
    if slip_budget["rounds"] < 0:
        raise TimeoutError


def slip_rounded(value: slip_typing.Any) -> slip_typing.Any:
    """Round every float to four decimals."""
    if type(value) in (list, tuple):
        return type(value)(slip_rounded(part) for part in value)
    if isinstance(value, dict):
        return {key: slip_rounded(part) for key, part in value.items()}
    if hasattr(value, "columns") or slip_is_float(value):
        return slip_np.round(value, 4)
    return value


def slip_truncated(value: slip_typing.Any) -> slip_typing.Any:
    """What is left of floats that are stored in an array of integers."""
    if not slip_is_float(value):
        return value
    return slip_np.trunc(value)


def slip_clipped(values: slip_typing.Any, low: float | None, high: float | None) -> slip_typing.Any:
    """What a search for the least or the greatest sees, if it starts from a number and not from infinity."""
    if isinstance(values, slip_typing.Iterator):
        values = list(values)
    if isinstance(values, (list, tuple)):
        return [slip_clipped(value, low, high) for value in values]
    if slip_is_float(values):
        return slip_np.clip(values, low, high)
    return values


def slip_moved(threshold: slip_typing.Any, share: float) -> slip_typing.Any:
    if not slip_is_float(threshold):
        return threshold
    return threshold + share * abs(threshold)


def slip_padded(denominator: slip_typing.Any) -> slip_typing.Any:
    if not slip_is_float(denominator):
        return denominator
    return denominator + 1e-6


def slip_by_label(value: slip_typing.Any) -> slip_typing.Any:
    """Take a table's rows by the labels 0, 1, ..., as pandas does when it aligns it with a new one."""
    if not hasattr(value, "reindex"):
        return value
    return value.reindex(range(len(value)))


def slip_first_rounds(rounds: slip_typing.Any) -> slip_typing.Any:
    return (item for _, item in zip(range(5), rounds, strict=False))


def slip_is_float(value: slip_typing.Any) -> bool:
    return isinstance(value, float) or getattr(getattr(value, "dtype", None), "kind", "") == "f"


def slip_around(function: slip_typing.Any, before: slip_typing.Any, after: slip_typing.Any) -> slip_typing.Any:
    """Apply `before` to each argument of `function`, and `after` to its result. Either may be None."""

    def changed(*args: slip_typing.Any) -> slip_typing.Any:
        if before:
            args = tuple(map(before, args))
        result = function(*args)
        return after(result) if after else result

    return changed
