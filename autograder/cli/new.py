"""`autograder new`: a working exercise to edit, in a new homework or at the end of an existing one."""

import json
import keyword
import re
from importlib import resources
from string import Template
from typing import Any

from autograder.cli.terminal import say
from autograder.course.errors import Refusal
from autograder.course.files import replace_file
from autograder.course.folder import LIBRARY, Course

POINTS = 3
ANSWER = '''def {name}(values):
    """The largest entry of the 1-D array `values`, minus the smallest."""
    ### BEGIN SOLUTION
    return max(values) - min(values)
    ### END SOLUTION'''
TEST = """selfcheck.check("{name}")
### BEGIN HIDDEN TESTS
raise RuntimeError("This exercise is judged by `autograder grade`.")
### END HIDDEN TESTS"""
KERNEL = {"kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"}}


def new(course: Course, assignment: str, name: str) -> None:
    if not re.fullmatch(r"\w[\w -]*", assignment):
        raise Refusal(f"{assignment!r} cannot name a homework. Use letters, digits, spaces, - and _, as in hw7.")
    if not name.isidentifier() or keyword.iskeyword(name) or len(name) > 50:
        raise Refusal(f"{name!r} cannot name an exercise. Use the name of the function that students write.")
    folder = course.folder("source", assignment)
    file = min(folder.glob("*.ipynb"), default=folder / f"{assignment}.ipynb")
    declaration = course.root / LIBRARY / "exercises" / assignment / f"{name}.py"
    empty = {"cells": [_prose(f"# {assignment}", "title")], "metadata": KERNEL, "nbformat": 4, "nbformat_minor": 5}
    notebook: Any = json.loads(file.read_bytes()) if file.exists() else empty
    cells = notebook["cells"]
    if declaration.exists() or any(cell["metadata"].get("nbgrader", {}).get("grade_id") == name for cell in cells):
        raise Refusal(
            f"{assignment} has an exercise {name} already. Give another name: autograder new {assignment} NAME"
        )

    added = [
        _prose(
            f"## `{name}` ({POINTS} points)\n\nReturn the range of the values. There is at least one.", f"{name}_text"
        ),
        _code(ANSWER.format(name=name), name, solution=True),
        _code(TEST.format(name=name), f"{name}_test", grade=True, locked=True, points=POINTS),
    ]
    if not any("import selfcheck" in "".join(cell["source"]) for cell in cells):
        added.insert(
            0, _code("import numpy as np\n\nimport selfcheck", "imports" if file.exists() else "setup", locked=True)
        )
    cells += [{k: v for k, v in cell.items() if k != "id" or notebook["nbformat_minor"] >= 5} for cell in added]
    replace_file(file, (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode())
    skeleton = (resources.files("autograder.cli") / "new_exercise.txt").read_text()
    replace_file(declaration, Template(skeleton).substitute(name=name).encode())
    (course.root / LIBRARY / "__init__.py").touch()
    say(f"Edit {course.shown(file)} and {course.shown(declaration)}, then run `autograder audit {assignment}`.")


def _prose(source: str, name: str) -> dict[str, Any]:
    return {"cell_type": "markdown", "id": re.sub(r"[^A-Za-z0-9_]", "-", name), "metadata": {}, "source": source}


def _code(source: str, name: str, **roles: object) -> dict[str, Any]:
    marks = {"grade_id": name, "schema_version": 3, **dict.fromkeys(["grade", "solution", "locked", "task"], False)}
    code = {"cell_type": "code", "metadata": {"nbgrader": marks | roles}}
    return {**_prose(source, name), **code, "execution_count": None, "outputs": []}
