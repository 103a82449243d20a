"""Turn the replies to an exercise's cases into a verdict."""

import functools
import hashlib
import itertools
from typing import Any

import numpy as np

from autograder.course.results import Failure, Outcome, Verdict
from autograder.exercises.compare import difference, same_slip
from autograder.exercises.credit import credit
from autograder.exercises.declaration import Exercise, Function, Mistake
from autograder.exercises.forms import Mismatch, conform
from autograder.exercises.showing import show
from autograder.exercises.suite import Case, Suite, described
from autograder.sandbox import values, wire
from autograder.sandbox.answers import WrongForm

# An answer may break a tie differently from the known mistake that it makes.
LEAST_LIKENESS = 0.75


class Undecided(Exception):
    """The instructor's `accept` gave no verdict."""


def judge_function(exercise: Exercise, function: Function, seed: int = 0) -> Verdict:
    """Judge a trusted function in this process, as a student's would be judged."""
    suite = Suite(exercise, seed)
    return judge(suite, suite.replies(function))


def judge(suite: Suite, replies: list[wire.Reply]) -> Verdict:
    faults = [fault(suite, case, reply) for case, reply in zip(suite.cases, replies, strict=True)]
    failed = [position for position, reason in enumerate(faults) if reason]
    groups, fraction = credit(suite, replies, failed, decoded)
    name = suite.exercise.name
    if not failed:
        return Verdict(name, "right", 1.0, groups)
    if all(map(is_stub, replies)):
        return Verdict(name, "unanswered", 0.0, groups)

    tried = [position for position in failed if replies[position] != wire.NOT_TRIED] or failed
    smallest = min(tried, key=lambda position: len(suite.cases[position].arguments))
    reply = replies[smallest]
    mistake = _likeliest_mistake(suite, replies, failed)
    return Verdict(
        name,
        "partly right" if fraction else _outcome(reply),
        fraction,
        groups,
        _failure(suite, suite.cases[smallest], reply, faults[smallest] or ""),
        mistake.name if mistake else "",
        mistake.hint if mistake else "",
        hashlib.sha256(repr([(position, _shown(replies[position])) for position in failed]).encode()).hexdigest()[:12],
    )


def fault(suite: Suite, case: Case, reply: wire.Reply) -> str | None:
    """Say what is wrong with one reply, or return None."""
    if isinstance(reply, wire.Raised):
        return explained(reply)
    if reply.value == case.expected:
        return None
    answer, expected, exercise = decoded(reply.value), _expected(case.expected), suite.exercise
    if exercise.parts:
        return " ".join(dict.fromkeys(exercise.part_faults(answer, expected).values())) or None
    if exercise.accept is None:
        return difference(answer, expected, exercise.tolerance)
    try:
        return acceptance(suite, case, conform(answer, expected, exercise.tolerance.ordered))
    except Mismatch as mismatch:
        return str(mismatch)


def acceptance(suite: Suite, case: Case, answer: Any) -> str | None:
    exercise, expected = suite.exercise, values.loads(case.expected)
    assert exercise.accept
    try:
        with np.errstate(all="ignore"):
            verdict = exercise.accept(answer, conform(expected, expected), *suite.identity, *case.args())
    except Exception as error:
        raise Undecided(f"{exercise.file}: `accept` failed on {show(answer, 20)} with {described(error)}") from error
    if not isinstance(verdict, (bool, np.bool_, str)):
        raise Undecided(f"{exercise.file}: `accept` must return True, False or a sentence, not {verdict!r}")
    wrong = "Your answer is not a valid one."
    return (verdict or wrong) if isinstance(verdict, str) else None if verdict else wrong


def explained(raised: wire.Raised) -> str:
    where = f"\n    {raised.frames[-1].text}" if raised.frames else ""
    if raised.error in (wire.TIMED_OUT, wire.STOPPED, WrongForm.__name__):
        return raised.message + where
    message = raised.message + ". In Python, a power is written `**`." * ("for ^:" in raised.message)
    return f"Your code raised {raised.error}" + (f": {message}" if message else "") + where


def decoded(text: str) -> Any:
    try:
        return values.loads(text)
    except ValueError:
        return values.Opaque("a value that cannot be read")


_expected = functools.lru_cache(maxsize=4096)(decoded)


def is_stub(reply: wire.Reply) -> bool:
    """An answer that calls another's stub is not a stub itself."""
    missing = ("NotImplementedError", wire.UNDEFINED)
    return isinstance(reply, wire.Raised) and reply.error in missing and len(reply.frames) <= 1


def _shown(reply: wire.Reply) -> str:
    return reply.error if isinstance(reply, wire.Raised) else show(decoded(reply.value))


def _outcome(reply: wire.Reply) -> Outcome:
    if isinstance(reply, wire.Returned):
        return "wrong"
    return "timed out" if reply.error == wire.TIMED_OUT else "raised"


def _failure(suite: Suite, case: Case, reply: wire.Reply, reason: str) -> Failure:
    inputs = {name: show(value) for name, value in zip(suite.exercise.parameters, case.args(), strict=False)}
    got = _shown(reply) if isinstance(reply, wire.Returned) else ""
    return Failure(inputs, got, show(_expected(case.expected)), reason, suite.exercise.accept is not None)


def _likeliest_mistake(suite: Suite, replies: list[wire.Reply], failed: list[int]) -> Mistake | None:
    """The known mistake that goes wrong where this answer does, and in the same way."""
    best, best_likeness = None, 0.0
    for mistake, known in suite.mistaken_replies:
        unlike = (at for at in failed if not _alike(suite, at, replies[at], known))
        spare = int((1 - LEAST_LIKENESS) * len(failed))
        # Most mistakes are ruled out after a few cases.
        alike = len(failed) - len(list(itertools.islice(unlike, spare + 1)))
        if alike < LEAST_LIKENESS * len(failed):
            continue
        wrong = {position for position, case in enumerate(suite.cases) if fault(suite, case, known[position])}
        likeness = alike / len(wrong.union(failed))
        if likeness >= LEAST_LIKENESS and likeness > best_likeness:
            best, best_likeness = mistake, likeness
    return best


def _alike(suite: Suite, position: int, reply: wire.Reply, all_known: list[wire.Reply]) -> bool:
    known, expected = all_known[position], _expected(suite.cases[position].expected)
    if isinstance(reply, wire.Returned) and isinstance(known, wire.Returned):
        tolerance = suite.exercise.tolerance
        return reply == known or same_slip(decoded(reply.value), _expected(known.value), expected, tolerance)
    if isinstance(reply, wire.Raised) and isinstance(known, wire.Raised) and reply.error == known.error:
        # Raising everywhere says little, unless the words are the same too.
        return reply.message == known.message or any(isinstance(other, wire.Returned) for other in all_known)
    return False
