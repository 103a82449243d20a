"""Read a notebook as the student's own kernel had it, to catch any point that our repairs would cost."""

from dataclasses import replace

from autograder.notebooks import names
from autograder.notebooks.matching import Template
from autograder.notebooks.repair import Placed, Repaired

NOTE = "Your cells were run in your own order, and each test after the last version of its answer."


def in_own_order(template: Template, notebook: Repaired, failed: set[str]) -> Repaired | None:
    """The student's order, with each `failed` test after all that it needs. None where the same code would run."""
    code = [cell.source for cell in notebook.cells if cell.kind == "code"]
    code += [statement.text for cell in notebook.cells for statement in cell.added]
    needed = names.reached(template.all_telling, code)
    placed, position = [], -1.0
    for cell in notebook.cells:
        master, position = cell.master, position if cell.position is None else cell.position
        if added := [statement.text for statement in cell.added if statement.defines & needed]:
            shift = -0.5 if master and master.is_test else 0.5
            placed.append((position + shift, Placed("code", "\n".join(added), None, True)))
        # A plain test relies on the instructor's cells, so that deleting one must gain nothing.
        stays_out = cell.position is None and cell.kind == "code" and master and not master.is_graded
        placed.append((position, replace(cell, source="") if stays_out and template.is_judged else cell))

    def turn(position: float, cell: Placed) -> float:
        if not (cell.master and cell.master.is_test and cell.master.name in failed):
            return position
        reached = names.reached((names.uses(cell.source) | {cell.master.exercise or ""}) & template.all_telling, code)
        return max([position, *(at + 0.25 for at, one in placed if _versions(template, one) & reached)])

    cells = [cell for _, cell in sorted(placed, key=lambda pair: turn(*pair))]
    if [cell for cell in cells if cell.kind == "code"] == [cell for cell in notebook.cells if cell.kind == "code"]:
        return None
    repairs = [repair for repair in notebook.repairs if not repair.endswith("put back in order.")]
    return replace(notebook, cells=cells, repairs=[*repairs, NOTE])


def _versions(template: Template, cell: Placed) -> set[str]:
    """The answers that a cell of the student's defines, and the helpers too unless it is another answer's."""
    statements = names.statements(cell.source) if cell.own and cell.kind == "code" else ()
    helpers = {name for s in statements if s.is_definition and not cell.master for name in s.defines}
    return helpers | {name for statement in statements for name in statement.defines & template.all_telling}
