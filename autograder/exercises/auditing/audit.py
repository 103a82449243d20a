"""Test a declaration: right solutions must pass, and everything else must lose points."""

import contextlib
import inspect
import itertools
import sys
from collections.abc import Iterator
from types import FrameType
from typing import Any

import numpy as np

from autograder.course.errors import Refusal
from autograder.exercises.auditing.holes import Hole, Severity, lost_points
from autograder.exercises.auditing.tiny import tiny_result_holes
from autograder.exercises.comparing.compare import difference
from autograder.exercises.comparing.forms import Mismatch, conform
from autograder.exercises.comparing.showing import show
from autograder.exercises.declaring.declaration import Exercise, Function
from autograder.exercises.declaring.score import Score
from autograder.exercises.judging.judge import Undecided, acceptance, fault, judge
from autograder.exercises.judging.suite import INSTRUCTOR, Case, Suite, blamed_on
from autograder.sandbox import values, wire

SEEDS = 20
FEWEST_ALTERNATIVES = 2
FEWEST_MISTAKES = {"function": 3, "formula": 1}
RANDOM = "its cases or its reference differ from run to run: take all randomness from `rng`, or give it a seed"


def other_draws(exercise: Exercise, seed: int, thorough: bool, student: str | None = None) -> Iterator[Suite]:
    """Besides the final draw: the practice draw and, for a thorough audit, those of other seeds, where they differ."""
    if exercise.groups or isinstance(exercise, Score):
        yield Suite(exercise, seed, student or "student", practice=True)
    if thorough and (exercise.groups or (exercise.personal and not student)):
        for other in range(seed + 1, seed + SEEDS):
            yield Suite(exercise, other, student or f"student{other}")


def on_draw(suite: Suite) -> str:
    """The end of a sentence that says on which draw something was seen."""
    if suite.practice:
        return " (in practice)"
    return f" (seed {suite.seed})" if suite.exercise.groups else ""


def declaration_holes(exercise: Exercise, seed: int, thorough: bool) -> list[Hole]:
    """Each hole is told once, for the first draw that shows it. Gaps are sought only if `thorough`."""
    holes: dict[str, Hole] = {}
    try:
        final = Suite(exercise, seed, f"student{seed}")
        if Suite(exercise, seed, f"student{seed}").cases != final.cases:
            return [Hole("fault", RANDOM)]
        holes |= {hole.text: hole for hole in _first_draw_holes(final, thorough)}
        for suite in itertools.chain([final], other_draws(exercise, seed, thorough)):
            for hole in _draw_holes(suite, "fault" if suite is final else "gap", thorough):
                subject = hole.text.partition(":")[0]
                holes.setdefault(subject, Hole(hole.severity, hole.text + on_draw(suite)))
    except (Refusal, Undecided) as error:
        holes["error"] = Hole("fault", str(error))
    return list(holes.values())


def _first_draw_holes(suite: Suite, thorough: bool) -> Iterator[Hole]:
    yield from _example_holes(suite)
    yield from _accept_holes(suite)
    yield from tiny_result_holes(suite)
    if thorough:
        yield from (Hole("gap", text) for text in _missing_parts(suite))


def _draw_holes(suite: Suite, severity: Severity, thorough: bool) -> Iterator[Hole]:
    """`severity` is that of a wrong answer with full marks, which is a fault only on the draw that grades."""
    for solution in suite.exercise.alternatives:
        verdict = judge(suite, suite.replies(solution))
        if verdict.fraction < 1:
            text = f"the right solution {solution.__name__} loses points: {lost_points(verdict)}"
            yield Hole(severity_of_loss(suite), text)
    yield from _mistake_holes(suite, severity, thorough)
    if isinstance(suite.exercise, Score):
        yield from _constant_model_holes(suite, suite.exercise, severity)
    else:
        yield from _constant_holes(suite, severity)
    if thorough and suite.exercise.personal:
        classmate = Suite(suite.exercise, suite.seed, f"classmate{suite.seed}", practice=suite.practice)
        if _passes(suite, suite.cases, [wire.Returned(case.expected) for case in classmate.cases]):
            yield Hole("gap", "a classmate's answer keeps full marks: draw the question from a larger set")


def severity_of_loss(suite: Suite) -> Severity:
    """A good model may miss a tier on the few practice rows by chance. Other right answers are right on any draw."""
    return "warning" if suite.practice and isinstance(suite.exercise, Score) else "fault"


def _passes(suite: Suite, cases: list[Case], replies: list[wire.Reply]) -> bool:
    return not any(fault(suite, case, reply) for case, reply in zip(cases, replies, strict=True))


def _mistake_holes(suite: Suite, severity: Severity, thorough: bool) -> Iterator[Hole]:
    remedy = "add a case that exposes it" if suite.exercise.groups else "it is the key, or within its tolerance"
    for mistake, replies in suite.mistaken_replies:
        if _passes(suite, suite.cases, replies):
            yield Hole(severity, f"the mistake {mistake.name} keeps full marks: {remedy}")
        elif thorough and (verdict := judge(suite, replies)).hint != mistake.hint:
            confusion = f"the mistake {mistake.name} is taken for {verdict.mistake or 'none'}"
            yield Hole("gap", f"{confusion}: they must give different results on some case")


def _constant_holes(suite: Suite, severity: Severity) -> Iterator[Hole]:
    exercise = suite.exercise
    if not exercise.parameters:
        return  # The right answer is a constant.
    is_varied = len({case.arguments for case in suite.cases}) > 1
    if exercise.kind == "formula" and is_varied and len({case.expected for case in suite.cases}) == 1:
        return  # A derivation may well end in a number.
    for constant in _constants(suite.cases):
        if _passes_as_constant(suite, suite.cases, constant):
            shown = exercise.shown(values.loads(constant))
            yield Hole(severity, f"a constant gets full marks: add cases whose answer is not {shown}")
            return
    for group in suite.groups:
        cases = [case for case in suite.cases if case.group == group.title]
        for constant in _constants(cases):
            if _passes_as_constant(suite, cases, constant):
                shown = exercise.shown(values.loads(constant))
                yield Hole("gap", f"a constant passes {group.title!r}: vary its cases, or {shown} scores")


def _constants(cases: list[Case]) -> list[str]:
    return ["0", "1", cases[0].expected]


def _passes_as_constant(suite: Suite, cases: list[Case], constant: str) -> bool:
    try:
        return _passes(suite, cases, [wire.Returned(constant)] * len(cases))
    except Undecided:
        return False  # `_accept_holes` tells of that.


def _constant_model_holes(suite: Suite, score: Score, severity: Severity) -> Iterator[Hole]:
    replies = [wire.Returned(values.dumps((guess, None))) for guess in score.constant_predictions(suite.practice)]
    best = max((judge(suite, [reply]) for reply in replies), key=lambda verdict: verdict.fraction)
    measured = best.failure.got if best.failure else best.measured
    if best.fraction == 1:
        yield Hole(severity, f"a constant prediction gets full marks: make the top tier harder. {measured}")
    elif best.fraction:
        yield Hole("gap", f"a constant prediction earns points: make the lowest tier harder than its {measured}")


def _missing_parts(suite: Suite) -> Iterator[str]:
    exercise = suite.exercise
    if exercise.kind not in FEWEST_MISTAKES or not exercise.parameters:
        return
    copies = [solution.__name__ for solution in exercise.alternatives if _calls_reference(suite, solution)]
    if len(set(exercise.alternatives)) - len(copies) < FEWEST_ALTERNATIVES:
        uncounted = f". One that calls the reference does not count: {', '.join(copies)}" if copies else ""
        yield f"it needs two other right solutions, each under @exercise.alternative{uncounted}"
    if len(exercise.mistakes) < (fewest := FEWEST_MISTAKES[exercise.kind]):
        yield f'it needs {fewest} known mistake{"s" * (fewest > 1)}, each under @exercise.mistake("hint")'
    if not exercise.examples:
        yield "it needs a public case for the self-check, from exercise.example(...)"


def _calls_reference(suite: Suite, solution: Function) -> bool:
    """Watch it run, since the call may go through any other name or helper."""
    reference = suite.exercise.reference
    functions = vars(reference).values() if inspect.isclass(reference) else [inspect.unwrap(reference)]
    own_code = {function.__code__ for function in functions if inspect.isfunction(function)}
    calls = []

    def watch(frame: FrameType, event: str, argument: object) -> None:
        if (event == "call" and frame.f_code in own_code) or (event == "c_call" and argument is reference):
            calls.append(event)

    before = sys.getprofile()
    sys.setprofile(watch)
    try:
        suite.replies(solution, suite.cases[:1])
    finally:
        sys.setprofile(before)
    return solution is reference or bool(calls)


def _example_holes(suite: Suite) -> Iterator[Hole]:
    exercise = suite.exercise
    examples = [suite.case(args) for args in exercise.examples]
    if exercise.parameters and {case.arguments for case in examples} >= {case.arguments for case in suite.cases}:
        yield Hole("warning", "every hidden case is a public example: draw others")
    checks_values = exercise.kind != "plot" and not exercise.has_fixed_answer
    for solution in exercise.alternatives if checks_values else []:
        for case, reply in zip(examples, suite.replies(solution, examples), strict=True):
            got = values.loads(reply.value) if isinstance(reply, wire.Returned) else None
            if reason := difference(got, values.loads(case.expected), exercise.tolerance):
                text = f"the right solution {solution.__name__} fails the self-check: on {show(case.args())}. {reason}"
                yield Hole("fault", text)
                break
    if (picture := suite.picture_case) and exercise.picture:
        from matplotlib.figure import Figure

        with blamed_on(exercise, "the figure"):
            expected = values.loads(picture.expected)
            exercise.picture.draw(Figure().subplots(), conform(expected, expected), *picture.args())


def _accept_holes(suite: Suite) -> Iterator[Hole]:
    """The reference's own answer skips `accept` in grading, and absurd ones must not crash it."""
    for case in suite.cases if suite.exercise.accept else []:
        expected = values.loads(case.expected)
        if reason := acceptance(suite, case, conform(expected, expected)):
            yield Hole("fault", f"`accept` rejects the reference's answer: {reason}")
            return
        try:
            for absurd in (-1, 0, 10**6):
                with contextlib.suppress(Mismatch):
                    acceptance(suite, case, conform(_filled(expected, absurd), expected))
        except Undecided as error:
            yield Hole("warning", f"{error}. Work with such an answer would be held")
            return


def _filled(expected: Any, number: int) -> Any:
    if isinstance(expected, tuple):
        return tuple(_filled(part, number) for part in expected)
    return np.full(getattr(expected, "shape", np.array(expected, dtype=object).shape), number)


def differs_between_loads(exercise: Exercise, again: Exercise, seed: int) -> bool:
    """Data that a declaration draws as it is loaded, without a seed, would be new in every process."""
    return Suite(exercise, seed, INSTRUCTOR).cases != Suite(again, seed, INSTRUCTOR).cases
