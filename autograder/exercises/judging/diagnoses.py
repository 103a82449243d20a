"""Mistakes that need no author: patterns between an answer and the expected values that hold on every case.

Each hint states only what was seen, and holds no text or number of the student's.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np

from autograder.exercises.comparing.compare import Tolerance
from autograder.exercises.comparing.parts import split
from autograder.exercises.comparing.showing import part_name
from autograder.exercises.declaring.declaration import ATOL, RTOL
from autograder.exercises.judging.suite import Suite
from autograder.sandbox import values, wire

# With fewer wrong numbers than this, a pattern may be chance.
FEWEST_WRONG_ENTRIES = 4
MOST_PARTS = 5

Array = np.ndarray[Any, Any]


class Diagnosis(NamedTuple):
    name: str
    hint: str


SYNTAX = Diagnosis("syntax error", "Python cannot read this cell, so your answer was never defined.")
BY_ERROR = {
    **dict.fromkeys(["SyntaxError", "IndentationError", "TabError"], SYNTAX),
    "NameError": Diagnosis(
        "undefined name",
        "Your code uses a name that is not defined when the notebook runs from the top. It may be misspelt, or "
        "come from a cell that you have since changed or deleted. Restart the kernel and run all cells to see it.",
    ),
    "UnboundLocalError": Diagnosis("unset variable", "Your function reads one of its variables before it sets it."),
}
NO_RETURN = Diagnosis(
    "no return", "Your function gives `None` on every case. It must `return` its result: printing it is not enough."
)
SWAPPED = Diagnosis("parts in another order", "You return the right values, but in another order.")

# Each turns the expected array into the answer. The hint goes on from "On every case, your answer ...".
TRANSFORMS: list[tuple[str, Callable[[Array], Array], str]] = [
    ("transposed", lambda right: right.T, "is the transpose of the right one. Check which axis is which."),
    ("sign", lambda right: -right, "has the right size and the wrong sign."),
    ("complement", lambda right: 1 - right, "is 1 minus the right one."),
    ("one too high", lambda right: right + 1, "is too high by 1."),
    ("one too low", lambda right: right - 1, "is too low by 1."),
    ("sign lost", np.abs, "is the absolute value of the right one."),
    ("squared", np.square, "is the square of the right one."),
    ("square root", np.sqrt, "is the square root of the right one."),
    ("reciprocal", lambda right: 1 / right, "is 1 divided by the right one."),
    ("reversed", lambda right: right[::-1], "is the right one in reverse order."),
    ("columns reversed", lambda right: right[:, ::-1], "has the right columns in reverse order."),
    ("shifted", lambda right: np.roll(right, 1, axis=-1), "has the right entries, each one place too late."),
    ("shifted back", lambda right: np.roll(right, -1, axis=-1), "has the right entries, each one place too early."),
    ("first missing", lambda right: right[1:], "lacks the first entry or row, and is otherwise right."),
    ("last missing", lambda right: right[:-1], "lacks the last entry or row, and is otherwise right."),
    ("first column missing", lambda right: right[:, 1:], "lacks the first column, and is otherwise right."),
    ("last column missing", lambda right: right[:, :-1], "lacks the last column, and is otherwise right."),
    ("flattened", np.ravel, "has the right entries, but in one flat row."),
    ("first only", lambda right: right[0], "is only the first entry or row of the right one."),
    ("last only", lambda right: right[-1], "is only the last entry or row of the right one."),
]


@dataclass(frozen=True)
class Sample:
    """One part of the result on one case: what was given, what is right, and the sizes of the inputs by name."""

    given: Array
    right: Array
    sizes: dict[str, int]
    tolerance: Tolerance

    def gives(self, other: Any) -> bool:
        return _close(self.given, np.asarray(other), self.tolerance)

    def follows(self, transform: Callable[[Array], Array]) -> bool:
        try:
            return self.gives(transform(self.right))
        except IndexError:
            return False

    @property
    def is_wrong(self) -> bool:
        return not self.gives(self.right)

    @property
    def factor(self) -> float | None:
        """The number by which the right value was multiplied, if that is what happened and it can be told."""
        if self.given.size != self.right.size or not np.any(np.abs(self.right) > self.tolerance.atol):
            return None
        largest = np.abs(self.right).argmax()
        factor = float(self.given.flat[largest] / self.right.flat[largest])
        is_zero = abs(self.given.flat[largest]) <= self.tolerance.atol
        return factor if not is_zero and self.gives(factor * self.right) else None


def diagnose(suite: Suite, replies: list[wire.Reply], failed: list[int]) -> Diagnosis | None:
    if any(isinstance(reply, wire.Raised) for reply in replies):
        return _by_error([replies[position] for position in failed])
    if suite.exercise.kind in ("choice", "plot"):
        return None
    encoded = [reply.value for reply in replies if isinstance(reply, wire.Returned)]
    if set(encoded) == {"null"} and suite.exercise.kind == "function" and suite.exercise.parameters:
        return NO_RETURN
    if not suite.exercise.tolerance.ordered:
        return None  # Entries cannot be paired by their places.
    parts = _samples_by_part(suite, encoded)
    with np.errstate(all="ignore"):
        if _are_swapped(list(parts.values())):
            return SWAPPED
        for part, samples in parts.items():
            for name, hint in _patterns(samples):
                subject = f"{part} of your answer" if part else "your answer"
                opening = "On every case," if len(samples) > 1 else "Here"
                return Diagnosis(f"{name}, in {part}" if part else name, f"{opening} {subject} {hint}")
    return None


def _by_error(wrong_replies: list[wire.Reply]) -> Diagnosis | None:
    first = wrong_replies[0]
    if isinstance(first, wire.Raised) and all(getattr(reply, "error", "") == first.error for reply in wrong_replies):
        return BY_ERROR.get(first.error)
    return None


def _samples_by_part(suite: Suite, encoded: list[str]) -> dict[str, list[Sample]]:
    """The parts that are numbers on every case, both in the answer and in the expected value."""
    exercise = suite.exercise
    # The wide tolerance of a simulation would let false patterns through.
    tolerance = Tolerance(min(exercise.tolerance.rtol, RTOL), min(exercise.tolerance.atol, ATOL), ordered=True)
    parts: dict[str, list[Sample]] = {}
    for case, text in zip(suite.cases, encoded, strict=True):
        try:
            answer = values.loads(text)
        except ValueError:
            return {}
        sizes = _sizes(dict(zip(exercise.parameters, case.args(), strict=False)))
        for part, given, right in _paired(answer, values.loads(case.expected), list(exercise.parts)):
            given, right = _numbers(given), _numbers(right)
            if given is not None and right is not None:
                parts.setdefault(part, []).append(Sample(given, right, sizes, tolerance))
    return {part: samples for part, samples in parts.items() if len(samples) == len(encoded)}


def _paired(answer: Any, expected: Any, declared: list[str]) -> list[tuple[str, Any, Any]]:
    by_key = isinstance(expected, dict) or values.is_pandas(expected, "DataFrame")
    if by_key:
        titles = {str(key): f"`{key}`" for key in expected}
    elif declared:
        titles = {name: f'the part "{name}"' for name in declared}
    elif isinstance(expected, tuple):
        titles = {str(position): part_name(position, len(expected)) for position in range(len(expected))}
    else:
        return [("", answer, expected)]
    given, right = split(answer, list(titles), by_key), split(expected, list(titles), by_key)
    if given is None or right is None or len(titles) > MOST_PARTS:
        return []
    return [(title, given[name], right[name]) for name, title in titles.items()]


def _numbers(value: Any) -> Array | None:
    try:
        array = np.asarray(value)
    except (ValueError, TypeError, OverflowError):
        return None
    return array.astype(float) if array.dtype.kind in "biuf" else None


def _sizes(arguments: dict[str, Any]) -> dict[str, int]:
    sizes = {}
    for name, value in arguments.items():
        if isinstance(value, int):
            sizes[f"`{name}`"] = value
        elif isinstance(value, list) or getattr(value, "ndim", 0) == 1:
            sizes[f"the length of `{name}`"] = len(value)
        elif getattr(value, "ndim", 0) == 2:
            sizes[f"the number of rows of `{name}`"], sizes[f"the number of columns of `{name}`"] = value.shape
    return sizes


def _close(given: Array, right: Array, tolerance: Tolerance) -> bool:
    if right.ndim <= 1 and np.squeeze(given).ndim <= 1 and given.size == right.size:
        given = given.reshape(right.shape)
    if given.shape != right.shape or not np.all(np.isfinite(right)):
        return False
    return bool(np.all(np.abs(given - right) <= tolerance.atol + tolerance.rtol * np.abs(right)))


def _are_swapped(parts: list[list[Sample]]) -> bool:
    """Whether each wrong part is, on every case, the right value of another part that is wrong too."""
    wrong = [samples for samples in parts if any(sample.is_wrong for sample in samples)]

    def holds(ours: list[Sample], theirs: list[Sample]) -> bool:
        return all(sample.gives(other.right) for sample, other in zip(ours, theirs, strict=True))

    are_given = all(any(holds(ours, theirs) for ours in wrong) for theirs in wrong)
    return bool(wrong) and are_given


def _patterns(samples: list[Sample]) -> Iterator[tuple[str, str]]:
    """The name and the hint of each pattern that holds, the most telling first."""
    wrong = [sample for sample in samples if sample.is_wrong]
    entries = [entry for sample in wrong for entry in sample.right.ravel().tolist()]
    if len(entries) < FEWEST_WRONG_ENTRIES or len(set(entries)) < 2:
        return
    for name, transform, hint in TRANSFORMS:
        if all(sample.follows(transform) for sample in samples):
            yield name, hint
    if any(sample.given.size != sample.right.size for sample in samples):
        yield from _shapes(samples)
        return
    first = next(sample.given.flat[0] for sample in wrong if sample.given.size)
    if all(sample.gives(np.full_like(sample.right, first)) for sample in samples):
        yield "constant", "holds one and the same number, whatever the inputs are."
    yield from _scalings(samples)
    yield from _roundings(samples, wrong)
    offsets = [sample.given.flat[0] - sample.right.flat[0] for sample in wrong if sample.right.size]
    if all(sample.gives(sample.right + offsets[0]) for sample in samples):
        yield "constant offset", "differs from the right one by the same constant."
    if _is_varied(samples) and all(_has_right_entries(sample) for sample in samples):
        yield "another order", "has the right entries, but not in the right order."


def _is_varied(samples: list[Sample]) -> bool:
    """Where there are few different values, as among labels, the same counts or proportions may be chance."""
    return any(len(np.unique(sample.right)) >= FEWEST_WRONG_ENTRIES for sample in samples if sample.is_wrong)


def _shapes(samples: list[Sample]) -> Iterator[tuple[str, str]]:
    shapes = [(sample.given.shape, sample.right.shape) for sample in samples]
    if all(not given and right for given, right in shapes):
        yield "one number", "is a single number, where an array is due."
    if all(given and not right for given, right in shapes):
        yield "not one number", "is an array, where a single number is due."
    if all(len(given) > len(right) for given, right in shapes):
        yield "extra axis", "has an axis too many. Print the shape of each step to see where it comes in."
    if all(len(given) < len(right) for given, right in shapes):
        yield "missing axis", "has an axis too few. Print the shape of each step to see where it goes."
    axis_counts = {len(shape) for pair in shapes for shape in pair}
    if axis_counts not in ({1}, {2}):
        return
    for axis, things in enumerate(["entries"] if axis_counts == {1} else ["rows", "columns"]):
        lengths = [(given[axis], right[axis]) for given, right in shapes]
        if all(given == right + 1 for given, right in lengths):
            yield "one too many", f"has one too many {things}."
        if all(given == right - 1 for given, right in lengths):
            yield "one too few", f"has one too few {things}."
        if all(given == right for given, right in lengths):
            continue
        for size in samples[0].sizes:
            if all(sample.given.shape[axis] == sample.sizes.get(size) for sample in samples):
                yield "wrong length", f"has as many {things} as {size}, which is not the number that is due."


def _has_right_entries(sample: Sample) -> bool:
    """Whether only their order can be wrong, and not the shape."""
    if not sample.gives(sample.given.reshape(sample.right.shape)):
        return False
    return _close(np.sort(sample.given, axis=None), np.sort(sample.right, axis=None), sample.tolerance)


def _scalings(samples: list[Sample]) -> Iterator[tuple[str, str]]:
    factors = [sample.factor for sample in samples if sample.factor and sample.is_wrong]
    nonzero = {entry for sample in samples for entry in sample.right.ravel().tolist() if entry}
    if not factors or len(nonzero) < 2:
        return
    if all(sample.gives(factors[0] * sample.right) for sample in samples):
        yield "constant factor", "is the right one times the same constant. Look for a factor too many or too few."
    for size in samples[0].sizes:
        sizes = [sample.sizes.get(size, 0) for sample in samples]
        if all(sample.gives(sample.right * count) for sample, count in zip(samples, sizes, strict=True)):
            yield "times a size", f"is the right one multiplied by {size}, as a sum is in place of a mean."
        if all(sample.gives(sample.right / count) for sample, count in zip(samples, sizes, strict=True)):
            yield "over a size", f"is the right one divided by {size}, as a mean is in place of a sum."
    if _is_varied(samples) and all(sample.factor or not sample.is_wrong for sample in samples):
        yield "wrong scale", "has its entries in the right proportions. Only their scale can be off."


def _roundings(samples: list[Sample], wrong: list[Sample]) -> Iterator[tuple[str, str]]:
    if all(sample.follows(np.trunc) for sample in wrong):
        yield "fractions lost", "is right but for lost fractions. An array of integers drops them, and so does `//`."
    for decimals in range(7):
        if all(sample.gives(sample.right.round(decimals)) for sample in samples):
            yield "rounded", "is the right one, rounded. Return it with all its digits."
