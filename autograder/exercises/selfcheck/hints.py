"""What the self-check needs to tell one known mistake from another, and from mistakes that nobody foresaw.

On an example or two, many wrong answers give the same result. So each mistake also comes with what it does on a few
more inputs. These are from the practice draw, and no case that every draw has is among them.
"""

import json
import math
import re
from typing import Any

import numpy as np

from autograder.exercises.comparing.compare import same_slip
from autograder.exercises.declaring.declaration import Mistake
from autograder.exercises.judging.judge import decoded, fault
from autograder.exercises.judging.suite import Case, Suite
from autograder.exercises.selfcheck.rounding import rounded
from autograder.sandbox import values, wire

TOTAL_LENGTH = 4000
LONGEST_CHECK = 2000
NUDGE = 1e-11
FUNCTION = re.compile(r'\["function", "\w+", "(?:[^"\\]|\\.)*"')


def public_mistakes(suite: Suite, examples: list[Case]) -> dict[str, Any]:
    """The further inputs, and for each mistake that the examples show: its hint, and its results on both."""

    def written(reply: wire.Reply) -> str:
        return rounded(reply.value) if isinstance(reply, wire.Returned) else f"raises {reply.error}"

    on_examples = {mistake: suite.replies(mistake.function, examples) for mistake in suite.exercise.mistakes}
    shown = [
        mistake
        for mistake, replies in on_examples.items()
        if any(fault(suite, case, reply) for case, reply in zip(examples, replies, strict=True))
    ]
    checks = _further_cases(suite, examples) if shown else []
    mistakes = []
    for mistake in shown:
        steady = [_steady_reply(suite, mistake, case) for case in checks]
        further = [written(reply) if reply else "" for reply in steady]
        mistakes.append((mistake.hint, [*map(written, on_examples[mistake])], further))
    return {"checks": [case.arguments for case in checks], "mistakes": mistakes}


def _further_cases(suite: Suite, examples: list[Case]) -> list[Case]:
    planted = {case.arguments for case in suite.cases}
    # A function among the inputs travels as its source, which may give away another answer.
    public = {function for case in examples for function in FUNCTION.findall(case.arguments)}
    drawn = Suite(suite.exercise, practice=True).cases
    drawn = [case for case in drawn if public.issuperset(FUNCTION.findall(case.arguments))]
    usable = [
        Case(case.group, rounded(case.arguments), case.expected)
        for case in drawn
        if case.arguments not in planted and len(case.arguments) + len(case.expected) <= LONGEST_CHECK
    ]
    length = sum(len(case.arguments) + len(case.expected) for case in usable)
    # Evenly spaced, so that every group has its share.
    return usable[:: math.ceil(length / TOTAL_LENGTH) or 1]


def _steady_reply(suite: Suite, mistake: Mistake, case: Case) -> wire.Reply | None:
    """None where the result hangs on chance or on rounding error, and so differs between machines."""
    nudged = Case(case.group, json.dumps([_nudged(tree) for tree in json.loads(case.arguments)]), case.expected)
    reply, again = suite.replies(mistake.function, [case, nudged])
    if isinstance(reply, wire.Raised):
        return reply if reply.error == getattr(again, "error", "") else None
    if isinstance(again, wire.Raised) or len(reply.value) > LONGEST_CHECK:
        return None
    exact = suite.exercise.tolerance._replace(rtol=1e-7, atol=1e-9)
    is_steady = same_slip(decoded(again.value), decoded(reply.value), values.loads(case.expected), exact)
    return reply if is_steady else None


def _nudged(tree: Any) -> Any:
    """An encoded array of floats with its last digits changed. Anything else stays as it is."""
    if not isinstance(tree, list) or tree[:2] != ["array", np.dtype(float).str]:
        return tree
    array = values.loads(json.dumps(tree))
    return json.loads(values.dumps(array * (1 + NUDGE * np.sin(np.arange(array.size)).reshape(array.shape))))
