"""Inputs that an instructor might have added: the cases in other units, with other row labels, or near a tie."""

import contextlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from autograder.course.errors import Refusal
from autograder.exercises.judging.suite import Case, Suite
from autograder.sandbox import values

CASES_FROM_A_GROUP = 6
JITTERS = 3
HALVINGS = 8

Arguments = tuple[Any, ...]


@dataclass(frozen=True)
class Variation:
    words: str  # completes "it goes wrong when ..."
    case: Case


def variations(suite: Suite) -> list[Variation]:
    """Change one argument of a case at a time. What the reference refuses is left out, as not promised."""
    rng = np.random.default_rng(suite.seed)
    drawn = [args for group in suite.groups for args in suite.drawn(group)[:CASES_FROM_A_GROUP]]
    found = []
    for position, name in enumerate(suite.exercise.parameters):
        given = [args for args in drawn if position < len(args)]
        can_be_negative = any((floats_in(args[position]) < 0).any() for args in given)
        for args in given:
            for words, value in _changes(suite, args, position, can_be_negative, rng):
                with contextlib.suppress(Refusal), np.errstate(all="raise", under="ignore"):
                    found.append(Variation(f"{name} {words}", suite.case(_with(args, position, value))))
    return found


def _changes(
    suite: Suite, args: Arguments, position: int, can_be_negative: bool, rng: np.random.Generator
) -> Iterator[tuple[str, Any]]:
    value = args[position]
    is_table = values.is_pandas(value, "DataFrame") or values.is_pandas(value, "Series")
    if is_table and list(value.index) == list(range(len(value))):
        yield "has row labels that do not count from 0", value.set_axis(range(2 * len(value), len(value), -1))
    if not floats_in(value).size:
        return
    yield "is 1000 times as large", _changed(value, lambda numbers: numbers * 1000)
    yield "is divided by 100,000", _changed(value, lambda numbers: numbers / 100_000)
    if can_be_negative:
        yield "is all negative", _changed(value, lambda numbers: -abs(numbers))
    for seed in rng.integers(2**32, size=JITTERS).tolist():
        yield "has less round values", jittered(value, seed, 1)
        for share in _beside_a_jump(suite, args, position, seed):
            yield "is near a tie or a threshold", jittered(value, seed, share)


def _beside_a_jump(suite: Suite, args: Arguments, position: int, seed: int) -> list[float]:
    """If a jitter changes a result that holds no floats, the shares of it that lie just on either side."""

    def result(share: float) -> str:
        return suite.case(_with(args, position, jittered(args[position], seed, share))).expected

    low, high = 0.0, 1.0
    try:
        with np.errstate(all="raise", under="ignore"):
            start = result(low)
            if floats_in(values.loads(start)).size or result(high) == start:
                return []
            for _ in range(HALVINGS):
                middle = (low + high) / 2
                if result(middle) == start:
                    low = middle
                else:
                    high = middle
    except Refusal:
        return []
    return [low, high]


def jittered(value: Any, seed: int, share: float) -> Any:
    """Move each number by up to `share` of a fifth of itself, in a direction that `seed` fixes."""
    rng = np.random.default_rng(seed)
    return _changed(value, lambda numbers: numbers * (1 + share * rng.uniform(-0.2, 0.2, np.shape(numbers))))


def _changed(value: Any, change: Callable[[Any], Any]) -> Any:
    """Apply `change` to the floats in `value`. Whole numbers may be sizes or indices, so they stay."""
    if isinstance(value, float):
        return float(change(value))
    if type(value) in (list, tuple):
        return type(value)(_changed(part, change) for part in value)
    if isinstance(value, dict):
        return {key: _changed(part, change) for key, part in value.items()}
    if values.is_pandas(value, "DataFrame"):
        return value.apply(_changed, change=change)
    if getattr(getattr(value, "dtype", None), "kind", "") == "f":
        return change(value)
    return value


def floats_in(value: Any) -> np.ndarray:
    found = [np.empty(0)]

    def collect(numbers: Any) -> Any:
        found.append(np.ravel(numbers))
        return numbers

    _changed(value, collect)
    return np.concatenate(found)


def _with(args: Arguments, position: int, value: Any) -> Arguments:
    return (*args[:position], value, *args[position + 1 :])
