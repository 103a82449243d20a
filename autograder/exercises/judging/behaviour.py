"""A digest of what a wrong answer did, which groups the answers that did the same."""

import contextlib
import hashlib
import re
from typing import Any

import numpy as np

from autograder.exercises.comparing.compare import Tolerance
from autograder.exercises.comparing.forms import Mismatch, conform
from autograder.exercises.judging.suite import Suite
from autograder.sandbox import values, wire

ADDRESS = re.compile(r"\b0x[0-9a-f]{6,}\b")


class _Unknown(Exception):
    """What the answer did on a case cannot be seen."""


def behaviour(suite: Suite, replies: list[wire.Reply], failed: list[int]) -> str:
    """Equal for answers that pass the same cases, and give the same result or the same error on each of the others.

    It is empty where that cannot be told: the answer was stopped, gave what is not data, or never gave a value.
    """
    if not any(isinstance(reply, wire.Returned) and reply.value != "null" for reply in replies):
        return ""  # A missing `return` or an early error hides all the rest of the work.
    tolerance = suite.exercise.tolerance
    try:
        outcomes = [(at, _what_happened(replies[at], suite.cases[at].expected, tolerance)) for at in failed]
    except _Unknown:
        return ""
    # Equal results mean the same only on the same cases, which differ by draw and, if personal, by student.
    draw = [suite.seed, suite.practice, len(suite.cases)] if suite.exercise.parameters else []
    identity = [suite.exercise.name, *draw, *suite.identity]
    return hashlib.sha256(repr([identity, outcomes]).encode(errors="replace")).hexdigest()[:16]


def _what_happened(reply: wire.Reply, encoded_expected: str, tolerance: Tolerance) -> Any:
    if isinstance(reply, wire.Raised):
        if reply.error in (wire.TIMED_OUT, wire.STOPPED):
            raise _Unknown
        return reply.error, ADDRESS.sub("", reply.message)
    try:
        answer = values.loads(reply.value)
    except ValueError:
        raise _Unknown from None
    with contextlib.suppress(Mismatch):
        answer = conform(answer, values.loads(encoded_expected), tolerance.ordered)
    return [_plain(answer, tolerance)]


def _plain(value: Any, tolerance: Tolerance) -> Any:
    """The whole value as lists and text, free of its containers, of rounding error and of the order of hashes."""
    if isinstance(value, values.Opaque):
        raise _Unknown
    if values.is_pandas(value, "DataFrame"):
        value = {"rows": value.index.tolist(), "columns": [(name, column.tolist()) for name, column in value.items()]}
    elif values.is_pandas(value, "Series"):
        value = {"rows": value.index.tolist(), "entries": value.tolist()}
    elif isinstance(value, (np.ndarray, np.generic)):
        value = value.tolist()
    if isinstance(value, dict):
        return {"dict": sorted(repr(_plain(pair, tolerance)) for pair in value.items())}
    if isinstance(value, (set, frozenset)):
        return {"set": sorted(repr(_plain(entry, tolerance)) for entry in value)}
    if isinstance(value, (list, tuple)):
        return [_plain(entry, tolerance) for entry in value]
    if isinstance(value, float):
        return tolerance.show(value)
    if isinstance(value, int) and abs(value) >= 2**63:
        return hex(value)  # Python refuses to write a very long number in decimal.
    return repr(value)
