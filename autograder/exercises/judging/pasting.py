"""A case as code that a student can paste into a cell, where it fails as it did in grading."""

import importlib
import json
import math
import textwrap
from typing import Any

import numpy as np

from autograder.exercises.comparing.compare import difference
from autograder.exercises.comparing.showing import show
from autograder.exercises.declaring.declaration import Exercise
from autograder.exercises.judging.suite import Case, blamed_on
from autograder.sandbox import values

LONGEST_CELL = 100_000
LONGEST_SHOWN = 400
WIDTH = 80
INDENT = "    "
IMPORTS = {
    "np.": "import numpy as np",
    "pd.": "import pandas as pd",
    "functools.": "import functools",
    "torch.": "import torch",
}


def shown_inputs(exercise: Exercise, case: Case) -> dict[str, str]:
    """Each argument as the code that makes it or, where that is too long to read, in brief."""
    if exercise.description:
        with blamed_on(exercise, "the description"):
            return {"inputs": f"\n{exercise.description(*case.args())}"}
    inputs = {}
    for name, tree, value in zip(exercise.parameters, _argument_trees(case), case.args(), strict=False):
        code = _exact_code(tree)
        is_readable = code is not None and len(code) <= LONGEST_SHOWN
        inputs[name] = code if code and is_readable else show(value)
    return inputs


def cell_for(exercise: Exercise, case: Case) -> str:
    """A cell that tries the answer on this case. It is empty where there is no input, or far too much of it."""
    if not exercise.parameters or exercise.kind == "plot":
        return ""
    writer = _Writer()
    arguments = zip(exercise.parameters, _argument_trees(case), strict=False)
    inputs = "".join(f"{name}={writer.code(tree)},\n" for name, tree in arguments)
    options = [
        f'"{exercise.name}"',
        f"inputs=dict(\n{textwrap.indent(inputs, INDENT)})",
        f"expected={_expected_code(exercise, case)}",
    ]
    if exercise.accept:
        options.append("only_answer=False")
    listed = "".join(f"{option},\n" for option in options)
    body = f"selfcheck.check(\n{textwrap.indent(listed, INDENT)})"
    if writer.definitions:
        # Inside a function, these cannot replace what the notebook has under the same names.
        inner = "\n\n".join([*writer.definitions.values(), body])
        body = f"def try_this_input():\n{textwrap.indent(inner, INDENT)}\n\n\ntry_this_input()"
    imports = [line for prefix, line in IMPORTS.items() if prefix in body]
    cell = "\n".join([*imports, "import selfcheck", "", body])
    return cell if len(cell) <= LONGEST_CELL else ""


def _argument_trees(case: Case) -> list[Any]:
    return list(json.loads(case.arguments)[1:])


def _expected_code(exercise: Exercise, case: Case) -> str:
    """The expected value, without the digits that are only rounding error."""
    expected = values.loads(case.expected)
    rounded = _rounded(expected, exercise)
    if difference(rounded, expected, exercise.tolerance):
        rounded = expected
    return _Writer().code(json.loads(values.dumps(rounded)))


def _rounded(value: Any, exercise: Exercise) -> Any:
    if isinstance(value, float):
        tolerance = exercise.tolerance
        # Far finer than the comparison, so that no answer passes or fails by this rounding.
        return float(tolerance._replace(rtol=tolerance.rtol / 1000).show(value))
    if isinstance(value, (list, tuple)):
        return type(value)(_rounded(part, exercise) for part in value)
    if isinstance(value, dict):
        return {key: _rounded(part, exercise) for key, part in value.items()}
    if isinstance(value, np.ndarray) and value.dtype == float:
        return np.reshape(_rounded(value.ravel().tolist(), exercise), value.shape)
    return value


class _Writer:
    """Turns encoded values into expressions, and gathers the definitions that these need."""

    def __init__(self) -> None:
        self.definitions: dict[str, str] = {}
        self.trees: dict[str, Any] = {}

    def code(self, tree: Any) -> str:
        code = _exact_code(tree)
        if code is None:
            code = self._code_with_functions(tree)
        return code or f"selfcheck.loads({json.dumps(tree)!r}, trusted=True)"

    def _code_with_functions(self, tree: Any) -> str | None:
        tag, *parts = tree
        if tag == "partial":
            function, (_, *args), (_, *keywords) = parts
            named = [f"{name}={self.code(value)}" for _, name, value in keywords]
            return f"functools.partial({', '.join([self.code(function), *map(self.code, args), *named])})"
        if tag == "import" and parts[0] == "numpy":
            return ".".join(["np", *parts[1:]])
        if tag != "function":
            return None
        name, source, (_, *outside) = parts
        needed = {other: value for _, other, value in outside} | {name: tree}
        if any(self.trees.get(other, value) != value for other, value in needed.items()):
            return None  # Two functions mean different things by one name.
        self.trees |= needed
        for _, other, value in outside:
            code = self.code(value)
            if code != other:
                self.definitions[other] = f"{other} = {code}"
        self.definitions[name] = source.removeprefix("from __future__ import annotations\n")
        if _has_annotations(self.definitions[name]):
            del self.definitions[name]  # They may name types that the notebook lacks.
            return None
        return str(name)


def _has_annotations(source: str) -> bool:
    header = source.partition("\n")[0].removesuffix(":")
    return ":" in header or "->" in header


def _exact_code(tree: Any) -> str | None:
    """An expression that gives the very same value, if the value is data that we know how to write."""
    text = json.dumps(tree)
    value = values.loads(text, trusted=True)
    if isinstance(value, np.random.Generator):
        seed = np.asarray(value.bit_generator.seed_seq.entropy).tolist()  # type: ignore[attr-defined]
        return f"np.random.default_rng({seed})"
    try:
        code = _literal(value)
        libraries: dict[str, Any] = {"np": np}
        if "pd." in code:
            import pandas as pd

            libraries["pd"] = pd
        if "torch." in code:
            libraries["torch"] = importlib.import_module("torch")
        is_exact = values.dumps(eval(code, libraries)) == values.dumps(value)
    except (TypeError, ValueError, NameError, SyntaxError):
        return None
    return code if is_exact else None


def _literal(value: Any) -> str:
    if isinstance(value, float) and not math.isfinite(value):
        return repr(value).replace("inf", "np.inf").replace("nan", "np.nan")
    if value is None or isinstance(value, (int, float, complex, str, bytes)):
        return repr(value)
    if isinstance(value, list):
        return _enclosed("[", [_literal(part) for part in value], "]")
    if isinstance(value, tuple):
        return _enclosed("(", [_literal(part) for part in value], ",)" if len(value) == 1 else ")")
    if isinstance(value, set) and value:
        return _enclosed("{", [_literal(part) for part in value], "}")
    if isinstance(value, dict):
        return _enclosed("{", [f"{_literal(key)}: {_literal(part)}" for key, part in value.items()], "}")
    if isinstance(value, np.ndarray):
        return _array_literal(value)
    if values.is_tensor(value):
        # As text, NumPy gives the fewest digits that stand for the same number.
        array = values.array_of(value)
        entries = array.astype(str).astype(float) if array.dtype.kind == "f" else array
        gradient = ", requires_grad=True" if value.requires_grad else ""
        return f"torch.tensor({_literal(entries.tolist())}, dtype={value.dtype}{gradient})"
    if values.is_pandas(value, "DataFrame"):
        columns = {name: column.tolist() for name, column in value.items()}
        return _enclosed("pd.DataFrame(", [_literal(columns), *_index_option(value)], ")")
    if values.is_pandas(value, "Series"):
        name = [] if value.name is None else [f"name={_literal(value.name)}"]
        return _enclosed("pd.Series(", [_literal(value.tolist()), *_index_option(value), *name], ")")
    raise TypeError(f"a {type(value).__name__} has no literal")


def _array_literal(array: Any) -> str:
    if not array.size:
        return f"np.empty({array.shape}, dtype={str(array.dtype)!r})"
    entries = array.tolist()
    if np.array(entries).dtype == array.dtype:
        return f"np.array({_literal(entries)})"
    return f"np.array({_literal(entries)}, dtype={str(array.dtype)!r})"


def _index_option(table: Any) -> list[str]:
    labels = table.index.tolist()
    if table.index.name is not None:
        return [f"index=pd.Index({_literal(labels)}, name={_literal(table.index.name)})"]
    if labels != list(range(len(labels))):
        return [f"index={_literal(labels)}"]
    return []


def _enclosed(opening: str, parts: list[str], closing: str) -> str:
    """On one line where that fits. Otherwise each row of a matrix gets a line, and numbers fill their lines."""
    text = ", ".join(parts)
    if len(text) <= WIDTH and "\n" not in text:
        return opening + text + closing
    if any(" " in part for part in parts):
        lines = ",\n".join(parts)
    else:
        lines = textwrap.fill(text, WIDTH, break_long_words=False, break_on_hyphens=False)
    return f"{opening}\n{textwrap.indent(lines, INDENT)}\n{closing}"
