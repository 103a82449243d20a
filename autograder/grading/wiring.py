"""Check that the notebooks and the declarations fit together."""

import math
import re
from collections.abc import Iterator

from autograder.course.master import Master, MasterNotebook
from autograder.exercises.declaration import Exercise
from autograder.notebooks import names

HEADING = re.compile(r"^(#{1,6}) +(.*)$", re.MULTILINE)
FENCE = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
POINTS = re.compile(r"\((\d+(?:\.\d+)?) points?\)\s*$")


def wiring_faults(master: Master, exercises: dict[str, Exercise], folder: str) -> Iterator[str]:
    """What would make grading go wrong. `folder` is where the notebooks are."""
    for notebook in master.notebooks:
        where = f"{folder}/{notebook.name}.ipynb"
        answers = {cell.name: cell for cell in notebook.cells if cell.is_answer}
        tests = [(cell.exercise, cell) for cell in notebook.cells if cell.exercise]
        for name, cell in tests:
            if name not in exercises:
                yield (
                    f"{where}: the cell {cell.name} checks {name}, which has no declaration. "
                    f"Declare it in course_lib/exercises/{master.assignment}/{name}.py, or correct the name."
                )
            if cell.name != f"{name}_test":
                yield f"{where}: the cell that checks {name} has the id {cell.name}. Change that to {name}_test."
            if name not in answers:
                yield f"{where}: no answer cell has the id {name}. Give that id to the cell with the model answer."
            elif name not in names.defines(answers[name].model):
                yield f"{where}: the answer cell {name} does not define {name}. Correct its name, or its syntax."
            if [line.split()[0] for line in cell.hidden_lines if not line.startswith("#")] != ["raise"]:
                yield (
                    f"{where}: the hidden tests of {cell.name} must be one line, `raise RuntimeError(...)`, so that "
                    "only our engine can award its points. Put further checks in the declaration."
                )
        if tests and not any(("selfcheck", "selfcheck") in names.imports(cell.released) for cell in notebook.cells):
            yield f"{where}: add `import selfcheck` to the set-up cell."
    for name in sorted(set(exercises) - set(master.exercises)):
        yield (
            f"{exercises[name].file} declares {name}, but no notebook in {folder} has a test cell with "
            f'selfcheck.check("{name}"). Add the cell, or correct the name.'
        )


def stub_faults(notebook: MasterNotebook, exercises: dict[str, Exercise], folder: str) -> Iterator[str]:
    """Without solution markers, nbgrader removes a function's signature too."""
    for cell in notebook.cells:
        is_function = cell.is_answer and cell.name in exercises and _is_function(exercises[cell.name])
        if is_function and cell.name not in cell.released and "SOLUTION" not in cell.model:
            yield (
                f"{folder}/{notebook.name}.ipynb: students would get no signature for {cell.name}. "
                "Put its body between `### BEGIN SOLUTION` and `### END SOLUTION`."
            )


def _is_function(exercise: Exercise) -> bool:
    return exercise.kind == "function" or (exercise.kind == "plot" and bool(exercise.parameters))


def point_faults(notebook: MasterNotebook, folder: str) -> Iterator[str]:
    """Headings that promise other points than the cells under them carry."""
    sections: list[tuple[int, str, list[float]]] = []
    current: list[tuple[int, str, list[float]]] = []
    for cell in notebook.cells:
        for marks, title in HEADING.findall(FENCE.sub("", cell.released)) if cell.kind == "markdown" else []:
            sections.append((len(marks), title, []))
            current = [section for section in current if section[0] < len(marks)] + sections[-1:]
        for _, _, points in current if cell.is_graded else []:
            points.append(cell.points)
    for _, title, points in sections:
        if (stated := POINTS.search(title)) and not math.isclose(float(stated[1]), sum(points)):
            yield (
                f'{folder}/{notebook.name}.ipynb: the cells under "{title}" add up to {sum(points):g} points. '
                "Change the heading, or the cells' points."
            )
