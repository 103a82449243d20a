"""Assemble `selfcheck.py`, the one file of ours that students get."""

import json
import py_compile
import re
import sys
import tempfile
from collections.abc import Iterable
from importlib import resources
from pathlib import Path
from typing import Any

from autograder.course.files import Files
from autograder.exercises.declaring.declaration import Exercise
from autograder.exercises.judging.pasting import shown_inputs
from autograder.exercises.judging.suite import NO_EXPECTED_VALUE, Case, Suite
from autograder.exercises.selfcheck.hints import public_mistakes
from autograder.sandbox import values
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
    "value": "sandbox/readers.py",
    "choice": "sandbox/readers.py",
    "score": "sandbox/readers.py",
    "plot": "sandbox/figures.py",
}
CONTAINERS = ("list", "tuple", "set", "frozenset", "series", "frame", "complex")
HEADER = '''"""Self-checks for this homework, format 1. Keep this file beside the notebook; you need not read it."""

from __future__ import annotations
'''


def helper_source(exercises: Iterable[Exercise], cell_seconds: float = 0, with_hints: bool = True) -> str:
    """The judge's own comparison code, then each exercise's public examples. It warns of a cell near `cell_seconds`."""
    exercises = list(exercises)
    modules = MODULES + sorted({READERS[exercise.kind] for exercise in exercises if exercise.kind in READERS})
    sources = [(resources.files("autograder") / module).read_text(encoding="utf-8") for module in modules]
    code = [re.sub(r"(?m)^from (autograder|__future__).*\n+", "", source) for source in sources]
    data = [
        f"EXERCISES[{exercise.name!r}] = {_public(exercise, cell_seconds, with_hints)!r}\n" for exercise in exercises
    ]
    return "\n\n".join([HEADER, *code, "time_the_cells()\n", "".join(data)])


def helper_files(exercises: Iterable[Exercise]) -> Files:
    """The file with its bytecode, which each student's process would otherwise compile again."""
    source = helper_source(exercises, with_hints=False).encode()  # Nobody reads them in grading.
    with tempfile.TemporaryDirectory() as folder:
        file, compiled = Path(folder, FILE_NAME), Path(folder, f"selfcheck.{sys.implementation.cache_tag}.pyc")
        file.write_bytes(source)
        py_compile.compile(str(file), str(compiled), invalidation_mode=py_compile.PycInvalidationMode.CHECKED_HASH)
        return {FILE_NAME: source, f"__pycache__/{compiled.name}": compiled.read_bytes()}


def _public(exercise: Exercise, cell_seconds: float, with_hints: bool) -> dict[str, Any]:
    suite = Suite(exercise)
    examples = [suite.case(args) for args in exercise.public_cases()]
    # The value of a personal answer is unknown here, and that of one without inputs is the answer itself.
    secret = exercise.has_fixed_answer or exercise.kind in READERS
    hints = public_mistakes(suite, examples, _rounded) if with_hints and not secret else {"mistakes": []}
    return {
        "parameters": exercise.parameters,
        "symbols": exercise.symbols,
        "probe": None if suite.probe == BY_PART else suite.probe,
        "tolerance": () if exercise.kind in READERS else tuple(exercise.tolerance),  # It may tell a key's size.
        "secret": secret,
        # Only a function is run anew for each case.
        "pace": (len(suite.cases) if exercise.kind == "function" else 0, exercise.seconds),
        "cell_seconds": exercise.training_seconds or cell_seconds,
        "examples": [(case.arguments, _public_result(exercise, case)) for case in examples],
        "described": [shown_inputs(exercise, case)["inputs"] for case in examples if exercise.description],
        **hints,
    }


def _public_result(exercise: Exercise, case: Case) -> str:
    if exercise.kind in READERS:
        return NO_EXPECTED_VALUE  # Even a key's length, or its labels, may be the answer.
    return _rounded(case.expected, blank=exercise.has_fixed_answer)


def _rounded(encoded: str, blank: bool = False) -> str:
    """Drop the last digits, which differ between machines, so that a release is the same everywhere.

    With `blank`, each entry becomes the zero of its type, and only the form is left.
    """
    return json.dumps(_rounded_tree(json.loads(encoded), blank))


def _rounded_tree(tree: Any, blank: bool) -> Any:
    if not isinstance(tree, list):
        return _rounded_entry(tree, blank)
    tag, *parts = tree
    if tag == "tensor":
        return _rounded_tree(parts[-1], blank)
    if tag == "array":
        array = values.loads(json.dumps(tree))
        if array.dtype.kind in "biuf":
            array.flat = [_rounded_entry(entry, blank) for entry in array.ravel().tolist()]
        return json.loads(values.dumps(array))
    if tag == "dict":
        return [tag, *(["tuple", key, _rounded_tree(value, blank)] for _, key, value in parts)]
    if tag in ("text", "objects"):
        shape, *entries = parts
        return [tag, shape, *(_rounded_tree(entry, blank) for entry in entries)]
    if tag in CONTAINERS:
        return [tag, *(_rounded_tree(part, blank) for part in parts)]
    return "" if blank else tree


def _rounded_entry(entry: Any, blank: bool) -> Any:
    if blank:
        return type(entry)()
    if isinstance(entry, float):
        return float(f"{round(entry, 12):.10g}") + 0.0  # Adding 0 turns -0.0 into 0.0.
    return entry
