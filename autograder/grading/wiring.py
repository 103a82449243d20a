"""Check that the notebooks and the declarations fit together."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass

from autograder.course.master import Master, MasterNotebook
from autograder.exercises.declaring.declaration import Exercise
from autograder.notebooks import names

HEADING = re.compile(r"^(#{1,6}) +(.*)$", re.MULTILINE)
FENCE = re.compile(r"^```.*?^```", re.MULTILINE | re.DOTALL)
POINTS = re.compile(r"\((\d+(?:\.\d+)?) points?\)\s*$")


@dataclass
class Section:
    level: int
    title: str
    points: float = 0  # of the graded cells under it


def wiring_faults(master: Master, exercises: dict[str, Exercise], folder: str) -> Iterator[str]:
    """What would make grading go wrong. `folder` is where the notebooks are."""
    for notebook in master.notebooks:
        for fault in _notebook_faults(notebook, exercises, master.assignment):
            yield f"{folder}/{notebook.name}.ipynb: {fault}"
    for name in sorted(set(exercises) - set(master.exercises)):
        yield (
            f"{exercises[name].file} declares {name}, but no notebook in {folder} has a test cell with "
            f'selfcheck.check("{name}"). Add the cell, or correct the name.'
        )


def _notebook_faults(notebook: MasterNotebook, exercises: dict[str, Exercise], assignment: str) -> Iterator[str]:
    answers = {cell.name: cell for cell in notebook.cells if cell.is_answer}
    tests = [(cell.exercise, cell) for cell in notebook.cells if cell.exercise]
    for name, cell in tests:
        if name not in exercises:
            yield (
                f"the cell {cell.name} checks {name}, which has no declaration. Declare it in "
                f"course_lib/exercises/{assignment}/{name}.py, or correct the name."
            )
        if cell.name != f"{name}_test":
            yield f"the cell that checks {name} has the id {cell.name}. Change that to {name}_test."
        if name not in answers:
            yield f"no answer cell has the id {name}. Give that id to the cell with the model answer."
        elif name not in names.defines(answers[name].model):
            yield f"the answer cell {name} does not define {name}. Correct its name, or its syntax."
        first_words = [line.split()[0] for line in cell.hidden_lines if not line.startswith("#")]
        if first_words != ["raise"]:
            yield (
                f"the hidden tests of {cell.name} must be one line, `raise RuntimeError(...)`, so that "
                "only our engine can award its points. Put further checks in the declaration."
            )
    imports_self_check = any(("selfcheck", "selfcheck") in names.imports(cell.released) for cell in notebook.cells)
    if tests and not imports_self_check:
        yield "add `import selfcheck` to the set-up cell."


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
    for section in _sections(notebook):
        stated = POINTS.search(section.title)
        if stated and not math.isclose(float(stated[1]), section.points):
            yield (
                f'{folder}/{notebook.name}.ipynb: the cells under "{section.title}" add up to {section.points:g} '
                "points. Change the heading, or the cells' points."
            )


def _sections(notebook: MasterNotebook) -> list[Section]:
    sections: list[Section] = []
    enclosing: list[Section] = []
    for cell in notebook.cells:
        if cell.kind == "markdown":
            for hashes, title in HEADING.findall(FENCE.sub("", cell.released)):
                sections.append(Section(len(hashes), title))
                enclosing = [outer for outer in enclosing if outer.level < len(hashes)] + [sections[-1]]
        if cell.is_graded:
            for section in enclosing:
                section.points += cell.points
    return sections
