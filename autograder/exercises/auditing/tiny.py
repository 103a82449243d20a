"""Results so small that the default `atol` accepts any other small number, as with a likelihood or a p-value."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from autograder.course.errors import Refusal
from autograder.exercises.auditing.holes import Hole
from autograder.exercises.auditing.variations import floats_in, jittered
from autograder.exercises.judging.suite import Case, Suite
from autograder.sandbox import values

# This moves the last few digits of an input. Rounding error then comes out anew, and a real result hardly changes.
NUDGE = 1e-11
MOST_PARTS = 5  # A longer vector is one result, whose smallest entries may well pass for 0.


def tiny_result_holes(suite: Suite) -> Iterator[Hole]:
    """Only the instructor can say whether such digits matter, so the release waits until they do."""
    exercise = suite.exercise
    if exercise.kind not in ("function", "value") or exercise.has_own_atol or exercise.accept:
        return
    for group in suite.groups:
        cases = [case for case in suite.cases if case.group == group.title]
        sizes = [_sizes(case) for case in cases]
        for part in sizes[0]:
            found = [size.get(part, np.inf) for size in sizes]
            largest = max(found)
            if not 0 < largest <= exercise.tolerance.atol:
                continue
            # A value has no input to nudge.
            if exercise.kind == "value" or _is_real(suite, cases[found.index(largest)], part):
                yield Hole(
                    "fault",
                    f"a result in {group.title!r} is never above {largest:.1g}, so 0 passes for it: "
                    "give `atol=0` if its digits matter, or `atol=1e-8` if it stands for 0",
                )
                return


def _sizes(case: Case) -> dict[Any, float]:
    """The largest float in each part of the expected result."""
    expected = values.loads(case.expected)
    parts: dict[Any, Any] = {"": expected}
    is_vector = isinstance(expected, list) or getattr(expected, "ndim", 0) == 1
    if isinstance(expected, tuple) or (is_vector and len(expected) <= MOST_PARTS):
        parts = dict(enumerate(expected))
    elif isinstance(expected, dict) or values.is_pandas(expected, "DataFrame"):
        parts = dict(expected.items())
    return {name: float(np.abs(floats_in(part)).max(initial=0)) for name, part in parts.items()}


def _is_real(suite: Suite, case: Case, part: Any) -> bool:
    """As against rounding error, such as the RSS of a perfect fit. Whole inputs cannot be nudged, and give no proof."""
    try:
        nudged = suite.case(jittered(case.args(), 0, NUDGE))
    except Refusal:
        return False
    before, after = _sizes(case)[part], _sizes(nudged).get(part, 0)
    return 0 < abs(after - before) < 1e-6 * before
