"""Assemble `selfcheck.py`, the one file of ours that students get."""

import py_compile
import re
import sys
import tempfile
from collections.abc import Collection, Iterable
from importlib import resources
from pathlib import Path
from typing import Any

from autograder.course.files import Files
from autograder.exercises.declaring.declaration import Exercise
from autograder.exercises.judging.pasting import shown_inputs
from autograder.exercises.judging.suite import NO_EXPECTED_VALUE, Case, Suite
from autograder.exercises.selfcheck.hints import public_mistakes
from autograder.exercises.selfcheck.rounding import rounded
from autograder.sandbox.answers import BY_PART

FILE_NAME = "selfcheck.py"
MODULES = [
    "sandbox/values.py",
    "sandbox/answers.py",
    "exercises/comparing/showing.py",
    "exercises/comparing/forms.py",
    "exercises/comparing/compare.py",
    "exercises/selfcheck/pace.py",
    "exercises/selfcheck/checks.py",
]
# What each kind needs besides.
READERS = {
    "value": ["sandbox/readers.py"],
    "choice": ["sandbox/readers.py"],
    "score": ["sandbox/readers.py"],
    "plot": ["sandbox/figures.py", "sandbox/visibility.py"],
}
HEADER = '''"""Self-checks for this homework, format 1. Keep this file beside the notebook; you need not read it."""

from __future__ import annotations
'''


def selfcheck_source(
    exercises: Iterable[Exercise], cell_seconds: float = 0, with_hints: bool = True, fixed: Collection[str] = ()
) -> str:
    """The judge's own comparison code, then each exercise's public examples. It warns of a cell near `cell_seconds`.

    `fixed` names the exercises that are built on a fixed answer. Their examples check only the form.
    """
    exercises = list(exercises)
    modules = MODULES + sorted({module for exercise in exercises for module in READERS.get(exercise.kind, [])})
    sources = [(resources.files("autograder") / module).read_text(encoding="utf-8") for module in modules]
    code = [re.sub(r"(?m)^from (autograder|__future__).*\n+", "", source) for source in sources]
    data = []
    for exercise in exercises:
        is_fixed = exercise.has_fixed_answer or exercise.name in fixed
        data.append(f"EXERCISES[{exercise.name!r}] = {_public(exercise, cell_seconds, with_hints, is_fixed)!r}\n")
    return "\n\n".join([HEADER, *code, "time_the_cells()\n", "".join(data)])


def selfcheck_files(exercises: Iterable[Exercise], fixed: Collection[str]) -> Files:
    """The file with its bytecode, which each student's process would otherwise compile again."""
    source = selfcheck_source(exercises, with_hints=False, fixed=fixed).encode()  # Nobody reads them in grading.
    with tempfile.TemporaryDirectory() as folder:
        file, compiled = Path(folder, FILE_NAME), Path(folder, f"selfcheck.{sys.implementation.cache_tag}.pyc")
        file.write_bytes(source)
        py_compile.compile(str(file), str(compiled), invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)
        return {FILE_NAME: source, f"__pycache__/{compiled.name}": compiled.read_bytes()}


def _public(exercise: Exercise, cell_seconds: float, with_hints: bool, is_fixed: bool) -> dict[str, Any]:
    suite = Suite(exercise)
    examples = [suite.case(args) for args in exercise.public_cases()]
    # The value of a personal answer is unknown here, and that of one without inputs is the answer itself.
    secret = is_fixed or exercise.kind in READERS
    tolerance = () if exercise.kind in READERS else tuple(exercise.tolerance)  # It may tell a key's size.
    timed_cases = len(suite.cases) if exercise.kind == "function" else 0  # Only a function runs anew for each case.
    hints = public_mistakes(suite, examples) if with_hints and not secret else {"mistakes": []}
    return {
        "parameters": exercise.parameters,
        "symbols": exercise.symbols,
        "probe": None if suite.probe == BY_PART else suite.probe,
        "tolerance": tolerance,
        "secret": secret,
        "pace": (timed_cases, exercise.seconds),
        "cell_seconds": exercise.training_seconds or cell_seconds,
        "examples": [(case.arguments, _public_result(exercise, case, is_fixed)) for case in examples],
        "described": [shown_inputs(exercise, case)["inputs"] for case in examples if exercise.description],
        **hints,
    }


def _public_result(exercise: Exercise, case: Case, is_fixed: bool) -> str:
    if exercise.kind in READERS:
        return NO_EXPECTED_VALUE  # Even a key's length, or its labels, may be the answer.
    return rounded(case.expected, blank=is_fixed)
