"""Add a working question to a homework, which is made if it is new."""

import builtins
import json
import keyword
import re
from pathlib import Path
from string import Template
from typing import Any

from autograder.actions.setup.skeletons import SKELETONS, Skeleton
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.files import replace_file
from autograder.course.folder import LIBRARY, Course
from autograder.notebooks import names

Cell = dict[str, Any]
LONGEST_NAME = 50
SETUP = "import numpy as np\n\nimport selfcheck"
TEST = """selfcheck.check("$name")
### BEGIN HIDDEN TESTS
raise RuntimeError("This exercise is judged by `autograder grade`.")
### END HIDDEN TESTS"""
KERNEL = {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}}


def add_question(course: Course, assignment: str, name: str | None = None, kind: str = "function") -> list[Path]:
    """Return the files that were written: the notebook and, unless a person marks the question, its declaration."""
    if kind not in SKELETONS:
        raise Refusal(f"There is no kind of question called {kind!r}. The kinds are: {', '.join(SKELETONS)}.")
    if not re.fullmatch(r"\w[\w -]*", assignment):
        raise Refusal(f"{assignment!r} cannot name a homework. Use letters, digits, spaces, - and _, as in hw6.")
    skeleton = SKELETONS[kind]
    name = name or skeleton.default_name
    _check_name(name, skeleton)

    folder = course.folder("source", assignment)
    declaration = course.root / LIBRARY / "exercises" / assignment / f"{name}.py"
    file = min(folder.glob("[!.]*.ipynb"), default=folder / f"{assignment}.ipynb")
    # Reading the assignment refuses a notebook that is damaged.
    cells = Assignment(course, assignment).cells if file.exists() else []
    taken = {cell.label("grade_id") for cell in cells}
    if declaration.exists() or taken & {name, f"{name}_test", f"{name}_given"}:
        raise Refusal(
            f"{assignment} has a question {name} already. Give another name: autograder new {assignment} NAME"
        )

    notebook = json.loads(file.read_bytes()) if file.exists() else _empty_notebook(assignment)
    added = _cells(skeleton, name)
    has_setup = any("import selfcheck" in "".join(cell["source"]) for cell in notebook["cells"])
    if kind != "written" and not has_setup:
        added.insert(0, _labelled("code", SETUP, _unused("setup", taken | {name}), locked=True))
    _append(notebook, added)
    replace_file(file, (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode())
    if kind == "written":
        return [file]
    replace_file(declaration, skeleton.declaration(name).encode())
    (course.root / LIBRARY / "__init__.py").touch()
    return [file, declaration]


def _check_name(name: str, skeleton: Skeleton) -> None:
    if not name.isidentifier() or not name.isascii() or keyword.iskeyword(name) or len(name) > LONGEST_NAME:
        raise Refusal(f"{name!r} cannot name a question. Use a Python name of letters, digits and _, as in mean_price.")
    if skeleton.kind == "written":
        return
    code = [SETUP, skeleton.given, _filled(skeleton.answer, "_")]
    if skeleton.kind in ("function", "formula"):
        code.append(skeleton.declaration("_"))
    needed = set().union(*map(names.defines, code))
    # An answer may hide a built-in name, as long as the code around it does not need that one.
    needed |= {builtin for builtin in vars(builtins) if re.search(rf"(?<!\.)\b{builtin}\(", "\n".join(code))}
    if name in needed | {"__init__"}:
        raise Refusal(f"The code of this question uses the name {name} for something else. Give another name.")


def _empty_notebook(title: str) -> dict[str, Any]:
    return {"cells": [_cell("markdown", f"# {title}", "title")], "metadata": KERNEL, "nbformat": 4, "nbformat_minor": 5}


def _cells(skeleton: Skeleton, name: str) -> list[Cell]:
    points = skeleton.points
    heading = f"## `{name}` ({points} point{'s' * (points != 1)})"
    cells = [_cell("markdown", f"{heading}\n\n{_filled(skeleton.question, name)}", f"{name}_text")]
    answer = _filled(skeleton.answer, name)
    if skeleton.kind == "written":
        return [*cells, _labelled("markdown", answer, name, solution=True, grade=True, points=points)]
    if skeleton.given:
        cells.append(_labelled("code", skeleton.given, f"{name}_given", locked=True))
    cells.append(_labelled("code", answer, name, solution=True))
    cells.append(_labelled("code", _filled(TEST, name), f"{name}_test", grade=True, locked=True, points=points))
    return cells


def _append(notebook: dict[str, Any], cells: list[Cell]) -> None:
    ids = {cell.get("id", "") for cell in notebook["cells"]}
    for cell in cells:
        cell["id"] = _unused(cell["id"], ids)
        ids.add(cell["id"])
        if notebook.get("nbformat_minor", 0) < 5:
            del cell["id"]  # Older formats do not allow it.
        notebook["cells"].append(cell)


def _unused(name: str, taken: set[str]) -> str:
    return name if name not in taken else _unused(f"{name}_2", taken)


def _filled(template: str, name: str) -> str:
    return Template(template).substitute(name=name)


def _cell(cell_type: str, source: str, cell_id: str) -> Cell:
    cell: Cell = {"cell_type": cell_type, "id": cell_id, "metadata": {}, "source": source}
    if cell_type == "code":
        cell |= {"execution_count": None, "outputs": []}
    return cell


def _labelled(cell_type: str, source: str, grade_id: str, **roles: object) -> Cell:
    labels = {
        "grade_id": grade_id,
        "schema_version": 3,
        **dict.fromkeys(["grade", "solution", "locked", "task"], False),
    }
    return _cell(cell_type, source, grade_id) | {"metadata": {"nbgrader": labels | roles}}
