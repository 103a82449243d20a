"""Read a notebook as the student's own kernel had it, to catch any point that our repairs would cost."""

import math
from dataclasses import replace

from autograder.course.results import Repair
from autograder.notebooks import names
from autograder.notebooks.matching import Template
from autograder.notebooks.repair import Placed, Repaired

NOTE = "Your cells were run in your own order, and each test after the last version of its answer."


def in_own_order(template: Template, notebook: Repaired, failed: set[str]) -> Repaired | None:
    """The student's order, with each `failed` test after all that it needs. None where the same code would run."""
    code = [cell.source for cell in notebook.cells if cell.kind == "code"]
    code += [statement.text for cell in notebook.cells for statement in cell.added]
    placed = _as_typed(template, notebook, code) if template.is_judged else _with_tests_in_place(notebook)

    def turn(position: float, cell: Placed) -> float:
        if not (cell.master and cell.master.is_test and cell.master.name in failed):
            return position
        reached = names.reached((names.uses(cell.source) | {cell.master.exercise or ""}) & template.all_telling, code)
        next_answer = min((at for at, one in placed if at > position and _is_answer(one)), default=math.inf)
        versions = (at for at, one in placed if _versions(template, one, at < next_answer) & reached)
        return max([position, *(at + 0.25 for at in versions)])

    cells = [cell for _, cell in sorted(placed, key=lambda pair: turn(*pair))]
    if [cell for cell in cells if cell.kind == "code"] == [cell for cell in notebook.cells if cell.kind == "code"]:
        return None
    repairs = [repair for repair in notebook.repairs if not repair.text.endswith("put back in order.")]
    return replace(notebook, cells=cells, repairs=[*repairs, Repair("moved", NOTE)])


def _as_typed(template: Template, notebook: Repaired, code: list[str]) -> list[tuple[float, Placed]]:
    """The judge does not rely on the instructor's cells, so what the student did to them can stand."""
    needed = names.reached(template.all_telling, code)
    placed, position = [], -1.0
    for cell in notebook.cells:
        master, position = cell.master, position if cell.position is None else cell.position
        if added := [statement.text for statement in cell.added if statement.defines & needed]:
            shift = -0.5 if master and master.is_test else 0.5
            placed.append((position + shift, Placed("code", "\n".join(added), None, True)))
        was_deleted = cell.position is None and cell.kind == "code" and master and not master.is_graded
        placed.append((position, replace(cell, source="") if was_deleted else cell))
    return placed


def _with_tests_in_place(notebook: Repaired) -> list[tuple[float, Placed]]:
    """A plain test does rely on them, so moving, editing or deleting a locked cell must gain nothing."""
    placed, position, last_locked = [], -1.0, -1.0
    for cell in notebook.cells:
        if cell.master and cell.master.is_locked:
            position = last_locked = max(position, last_locked)
        elif cell.position is not None:
            position = cell.position
        placed.append((position, cell))
    return placed


def _is_answer(cell: Placed) -> bool:
    return bool(cell.master and cell.master.is_answer)


def _versions(template: Template, cell: Placed, is_near: bool) -> set[str]:
    """The names of which a cell may hold a second try. Plain notebooks often reuse a variable further down."""
    statements = names.statements(cell.source) if cell.own and cell.kind == "code" else ()
    functions = {name for s in statements if s.is_definition and not names.imports(s.text) for name in s.defines}
    answers = {name for s in statements for name in s.defines & template.all_telling}
    return (set() if cell.master else functions) | (answers if is_near or template.is_judged else set())
