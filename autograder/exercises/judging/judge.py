"""Turn the replies to an exercise's cases into a verdict."""

import functools
from typing import Any

import numpy as np
from msgspec.structs import replace

from autograder.course.results import Failure, Outcome, Verdict
from autograder.exercises.comparing.compare import difference, same_slip
from autograder.exercises.comparing.forms import Mismatch, conform
from autograder.exercises.comparing.notations import differs_in_layout_only, is_in_other_units, is_rounded
from autograder.exercises.comparing.showing import show
from autograder.exercises.declaring.declaration import Exercise, Function
from autograder.exercises.declaring.plot import Plot
from autograder.exercises.declaring.score import Score
from autograder.exercises.declaring.variables import Value
from autograder.exercises.judging.behaviour import behaviour
from autograder.exercises.judging.credit import credit
from autograder.exercises.judging.diagnoses import Diagnosis, diagnose
from autograder.exercises.judging.pasting import cell_for, shown_inputs
from autograder.exercises.judging.suite import Case, Suite, described
from autograder.exercises.judging.tiers import earns_more_decoded, tier_verdict
from autograder.sandbox import values, wire
from autograder.sandbox.values import Unclear, WrongForm

NOT_VALID = "Your answer is not a valid one."
WRONG_FORMS = (WrongForm.__name__, Unclear.__name__)


class Undecided(Exception):
    """The instructor's `accept` gave no verdict."""


def judge_function(exercise: Exercise, function: Function, seed: int = 0) -> Verdict:
    """Judge a trusted function in this process, as a student's would be judged."""
    suite = Suite(exercise, seed)
    return judge(suite, suite.replies(function))


def judge(suite: Suite, replies: list[wire.Reply]) -> Verdict:
    if isinstance(suite.exercise, Score) and isinstance(replies[0], wire.Returned):
        return _verdict_on_model(suite, replies[0])
    failed = failed_cases(suite, replies)
    groups, fraction = credit(suite, replies, failed, _part_faults)
    name = suite.exercise.name
    if not failed:
        return Verdict(name, "right", 1.0, groups)
    if all(map(is_stub, replies)):
        return Verdict(name, "unanswered", 0.0, groups)

    tried = [position for position in failed if replies[position] != wire.NOT_TRIED]
    smallest = smallest_case(suite, tried or failed)
    mistake = _known_mistake(suite, replies, failed) or diagnose(suite, replies, failed)
    return Verdict(
        name,
        "partly right" if fraction else _outcome(replies[smallest]),
        fraction,
        groups,
        failure=failure_on(suite, suite.cases[smallest], replies[smallest]),
        mistake=mistake.name if mistake else "",
        hint=mistake.hint if mistake else "",
        behaviour=behaviour(suite, replies, failed),
    )


def _verdict_on_model(suite: Suite, reply: wire.Returned) -> Verdict:
    assert isinstance(suite.exercise, Score)
    try:
        return tier_verdict(suite.exercise, decoded(reply.value), suite.practice)
    except Exception as error:
        raise Undecided(f"{suite.exercise.file}: the metric failed with {described(error)}") from error


def doubt(suite: Suite, replies: list[wire.Reply]) -> str:
    """Why a figure that lost points may be right all the same. Then a person decides."""
    plot = suite.exercise
    if not isinstance(plot, Plot):
        return ""
    on_data: list[str] = []
    on_labels: list[str] = []
    for case, reply in zip(suite.cases, replies, strict=True):
        if isinstance(reply, wire.Raised):
            return ""
        answer, expected = decoded(reply.value), _expected(case.expected)
        doubts = on_labels if plot.has_right_data(answer, expected) else on_data
        doubts.append(plot.doubt(answer, expected))
    if on_data:
        return on_data[0] if all(on_data) else ""
    return next(filter(None, on_labels), "")


def has_other_layout(suite: Suite, replies: list[wire.Reply]) -> bool:
    """Whether each wrong reply is the right table in another layout. Then a person decides."""
    for position in failed_cases(suite, replies):
        reply, expected = replies[position], _expected(suite.cases[position].expected)
        if isinstance(reply, wire.Raised):
            return False
        if not differs_in_layout_only(decoded(reply.value), expected, suite.exercise.tolerance):
            return False
    return True


def doubt_about_value(suite: Suite, replies: list[wire.Reply]) -> str:
    """Why a value may be right all the same, where only the question's text can tell. Then a person decides."""
    value = suite.exercise
    if not isinstance(value, Value) or value.accept or isinstance(replies[0], wire.Raised):
        return ""
    answer, expected = decoded(replies[0].value), _expected(suite.cases[0].expected)
    if not value.has_own_tolerance and is_rounded(answer, expected, value.tolerance):
        return "is the right value, rounded, and the declaration gives no `rtol` or `atol`"
    if is_in_other_units(answer, expected, value.tolerance):
        return "is the right value, but as a percentage in place of a share, or the other way round"
    return ""


def has_coded_classes(suite: Suite, replies: list[wire.Reply]) -> bool:
    """Whether a model would earn more if its own labels stood for the classes. Then a person decides."""
    if not isinstance(suite.exercise, Score) or isinstance(replies[0], wire.Raised):
        return False
    return earns_more_decoded(suite.exercise, decoded(replies[0].value), suite.practice)


def failed_cases(suite: Suite, replies: list[wire.Reply]) -> list[int]:
    """The positions of the wrong replies."""
    pairs = enumerate(zip(suite.cases, replies, strict=True))
    return [position for position, (case, reply) in pairs if fault(suite, case, reply)]


def smallest_case(suite: Suite, positions: list[int]) -> int:
    """Of the few with the least data, the one that is shortest to read, and so has the roundest numbers."""

    def length(position: int) -> int:
        shown = shown_case(suite.exercise, suite.cases[position])
        return sum(map(len, shown.inputs.values())) + len(shown.expected)

    small = sorted(positions, key=lambda position: len(suite.cases[position].arguments))[:4]
    return min(small, key=length)


def fault(suite: Suite, case: Case, reply: wire.Reply) -> str | None:
    """Say what is wrong with one reply, or return None."""
    if isinstance(reply, wire.Raised):
        return explained(reply)
    if isinstance(suite.exercise, Score):
        failure = _verdict_on_model(suite, reply).failure
        return failure.reason if failure else None
    if reply.value == case.expected:
        return None
    return _joined(_part_faults(suite, case, reply))


def _part_faults(suite: Suite, case: Case, reply: wire.Returned) -> dict[str, str]:
    """What is wrong with each part that is. An answer without parts has one, whose name is empty."""
    answer, expected, exercise = decoded(reply.value), _expected(case.expected), suite.exercise
    if exercise.accept:
        try:
            return _refused_parts(suite, case, conform(answer, expected, exercise.tolerance.ordered))
        except Mismatch as mismatch:
            return dict.fromkeys(exercise.parts or [""], str(mismatch))
    if exercise.parts:
        return exercise.part_faults(answer, expected)
    reason = difference(answer, expected, exercise.tolerance)
    return {"": reason} if reason else {}


def _joined(faults: dict[str, str]) -> str | None:
    return " ".join(dict.fromkeys(faults.values())) or None


def acceptance(suite: Suite, case: Case, answer: Any) -> str | None:
    return _joined(_refused_parts(suite, case, answer))


def _refused_parts(suite: Suite, case: Case, answer: Any) -> dict[str, str]:
    exercise, expected = suite.exercise, values.loads(case.expected)
    assert exercise.accept
    try:
        with np.errstate(all="ignore"):
            returned = exercise.accept(answer, conform(expected, expected), *suite.identity, *case.args())
    except Exception as error:
        raise Undecided(f"{exercise.file}: `accept` failed on {show(answer, 20)} with {described(error)}") from error
    verdicts = returned if exercise.parts else {"": returned}
    if exercise.parts and not (isinstance(verdicts, dict) and set(verdicts) == set(exercise.parts)):
        raise Undecided(f"{exercise.file}: `accept` must return a dict with a verdict for each of {[*exercise.parts]}")
    faults = {}
    for part, verdict in verdicts.items():
        if not isinstance(verdict, (bool, np.bool_, str)):
            raise Undecided(f"{exercise.file}: `accept` must return True, False or a sentence, not {verdict!r}")
        if isinstance(verdict, str) or not verdict:
            faults[part] = str(verdict or NOT_VALID)
    return faults


def explained(raised: wire.Raised) -> str:
    """A sentence, and then the line that raised the error, below those of the student's that led to it."""
    callers = [frame for frame in raised.frames[:-1] if frame.label == wire.OWN]
    lines = dict.fromkeys(frame.text for frame in callers[-2:] + raised.frames[-1:])
    where = "".join(f"\n    {line}" for line in lines)
    if raised.error in (wire.TIMED_OUT, wire.STOPPED, *WRONG_FORMS):
        return raised.message + where
    sentence = f"Your code raised {raised.error}"
    if raised.message:
        sentence += f": {raised.message}"
    if "for ^:" in raised.message or "bitwise_xor" in raised.message:
        sentence = sentence.rstrip(".") + ". In Python, a power is written `**`."
    return sentence + where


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


def _outcome(reply: wire.Reply) -> Outcome:
    if isinstance(reply, wire.Returned):
        return "wrong"
    return "timed out" if reply.error == wire.TIMED_OUT else "raised"


def failure_on(suite: Suite, case: Case, reply: wire.Reply) -> Failure:
    """The case as the student is shown it, with what their answer made of it."""
    got = suite.exercise.shown(decoded(reply.value)) if isinstance(reply, wire.Returned) else ""
    return replace(shown_case(suite.exercise, case), got=got, reason=fault(suite, case, reply) or "")


@functools.lru_cache(maxsize=1024)
def shown_case(exercise: Exercise, case: Case) -> Failure:
    """All of a failure that is ours, and so is the same for every student."""
    return Failure(
        inputs=shown_inputs(exercise, case),
        got="",
        expected=exercise.shown(_expected(case.expected)),
        reason="",
        has_other_answers=exercise.accept is not None,
        cell=cell_for(exercise, case),
    )


def _known_mistake(suite: Suite, replies: list[wire.Reply], failed: list[int]) -> Diagnosis | None:
    """The declared mistake that goes wrong just where this answer does, and in the same way."""
    matches = [mistake for mistake, known in suite.mistaken_replies if _acts_like(suite, replies, failed, known)]
    if not matches:
        return None
    if len({mistake.hint for mistake in matches}) > 1:
        # The cases cannot tell them apart, so either hint could be false.
        return Diagnosis(" or ".join(mistake.name for mistake in matches), hint="")
    return Diagnosis(matches[0].name, matches[0].hint)


def _acts_like(suite: Suite, replies: list[wire.Reply], failed: list[int], known: list[wire.Reply]) -> bool:
    # Where a mistake raises an error on some cases only, those cases tell it, whatever the words of the error.
    is_selective = any(isinstance(reply, wire.Returned) for reply in known)
    for position in failed:
        ours, theirs = replies[position], known[position]
        is_like_error = isinstance(ours, wire.Raised) and isinstance(theirs, wire.Raised) and ours.error == theirs.error
        if not (is_selective and is_like_error) and not are_alike(suite, position, ours, theirs):
            return False
    return failed_cases(suite, known) == failed


def are_alike(suite: Suite, position: int, one: wire.Reply, other: wire.Reply) -> bool:
    """Whether two replies to the case at `position` are the same value, in any container, or the same error."""
    if isinstance(one, wire.Raised) and isinstance(other, wire.Raised):
        return (one.error, one.message) == (other.error, other.message)
    if isinstance(one, wire.Raised) or isinstance(other, wire.Raised):
        return False
    if isinstance(suite.exercise, Plot):
        return suite.exercise.are_alike(decoded(one.value), decoded(other.value))
    expected = _expected(suite.cases[position].expected)
    return one == other or same_slip(decoded(one.value), decoded(other.value), expected, suite.exercise.tolerance)
