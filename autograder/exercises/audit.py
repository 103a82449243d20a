"""Test the tests: right solutions must pass, and everything else must lose points."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from autograder.course.errors import Refusal
from autograder.course.results import Verdict
from autograder.exercises.compare import difference
from autograder.exercises.declaration import Exercise
from autograder.exercises.forms import Mismatch, conform
from autograder.exercises.judge import Undecided, acceptance, fault, judge
from autograder.exercises.showing import show
from autograder.exercises.suite import Suite, blamed_on
from autograder.sandbox import values, wire

SEEDS = 20


def declaration_holes(exercise: Exercise, first_seed: int = 0) -> list[str]:
    """What is wrong with one declaration. Each hole is told once, for the first seed that shows it."""
    holes = {hole: hole for hole in _missing_parts(exercise)}
    try:
        for seed in range(first_seed, first_seed + SEEDS):
            suite = Suite(exercise, seed, f"student{seed}")
            if seed == first_seed and Suite(exercise, seed, f"student{seed}").cases != suite.cases:
                return ["its cases or its reference differ from run to run: take all randomness from `rng`"]
            once = [*_example_holes(suite), *_accept_holes(suite)] if seed == first_seed else []
            for hole in [*once, *_solution_holes(suite), *_wrong_answer_holes(suite)]:
                holes.setdefault(hole.partition(":")[0], f"{hole} (seed {seed})")
    except (Refusal, Undecided) as error:
        holes["error"] = str(error)
    return list(holes.values())


def lost_points(verdict: Verdict) -> str:
    """Why a solution that should be right is not."""
    if (failure := verdict.failure) is None:
        return "it is not defined, or is still a stub"
    inputs = ", ".join(f"{name} = {value}" for name, value in failure.inputs.items())
    return f"on {inputs} it gives {failure.got or 'nothing'}, for {failure.expected}. {failure.reason}"


def _missing_parts(exercise: Exercise) -> Iterator[str]:
    if exercise.kind not in ("function", "formula"):
        return
    if len(exercise.alternatives) < 2:
        yield "it needs two other right solutions, each under @exercise.alternative"
    if len(exercise.mistakes) < (fewest := {"function": 3, "formula": 1}[exercise.kind]):
        yield f'it needs {fewest} known mistakes, each under @exercise.mistake("hint")'
    if not exercise.examples and exercise.parameters:
        yield "it needs a public case for the self-check, from exercise.example(...)"


def _solution_holes(suite: Suite) -> Iterator[str]:
    for solution in suite.exercise.alternatives:
        verdict = judge(suite, suite.replies(solution))
        if verdict.fraction < 1:
            yield f"the right solution {solution.__name__} loses points: {lost_points(verdict)}"


def _wrong_answer_holes(suite: Suite) -> Iterator[str]:
    exercise = suite.exercise
    for mistake, replies in suite.mistaken_replies:
        verdict = judge(suite, replies)
        if verdict.fraction == 1:
            yield f"the mistake {mistake.name} keeps full marks: plant a case that exposes it"
        elif verdict.hint != mistake.hint:
            yield f"the mistake {mistake.name} is taken for {verdict.mistake or 'none'}: plant a case that parts them"
    stub: wire.Reply = wire.Raised("NotImplementedError")
    if judge(suite, [stub] * len(suite.cases)).fraction:
        yield "a stub earns points"
    for group in suite.groups if exercise.parameters else []:
        cases = [case for case in suite.cases if case.group == group.title]
        for constant in ("0", "1", cases[0].expected):
            if not any(fault(suite, case, wire.Returned(constant)) for case in cases):
                yield f"a constant passes {group.title!r}: vary its cases, or {show(values.loads(constant))} scores"
    if exercise.personal:
        classmate = Suite(exercise, suite.seed, f"classmate{suite.seed}")
        if judge(suite, [wire.Returned(case.expected) for case in classmate.cases]).fraction == 1:
            yield "a classmate's answer keeps full marks: draw the question from a larger set"


def _example_holes(suite: Suite) -> Iterator[str]:
    exercise = suite.exercise
    examples = [suite.case(args) for args in exercise.examples if exercise.kind != "plot"]
    if {case.arguments for case in examples} >= {case.arguments for case in suite.cases} and exercise.parameters:
        yield "every hidden case is a public example: draw others"
    for solution in exercise.alternatives:
        for case, reply in zip(examples, suite.replies(solution, examples), strict=True):
            got = values.loads(reply.value) if isinstance(reply, wire.Returned) else None
            if reason := difference(got, values.loads(case.expected), exercise.tolerance):
                yield f"the right solution {solution.__name__} fails the self-check: on {show(case.args())}. {reason}"
    if (picture := suite.picture_case) and exercise.picture:
        from matplotlib.figure import Figure

        with blamed_on(exercise, "the figure"):
            expected = values.loads(picture.expected)
            exercise.picture.draw(Figure().subplots(), conform(expected, expected), *picture.args())


def _accept_holes(suite: Suite) -> Iterator[str]:
    """The reference's own answer skips `accept` in grading, and absurd ones must not crash it."""
    for case in suite.cases if suite.exercise.accept else []:
        expected = values.loads(case.expected)
        if reason := acceptance(suite, case, conform(expected, expected)):
            yield f"`accept` rejects the reference's answer: {reason}"
        for absurd in (-1, 0, 10**6):
            try:
                acceptance(suite, case, conform(_filled(expected, absurd), expected))
            except Mismatch:
                continue


def _filled(expected: Any, number: int) -> Any:
    if isinstance(expected, tuple):
        return tuple(_filled(part, number) for part in expected)
    return np.full(getattr(expected, "shape", np.array(expected, dtype=object).shape), number)
