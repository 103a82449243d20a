"""Bring forward a definition that the student's kernel had, but that comes too late in the notebook."""

import builtins

from autograder.notebooks import names
from autograder.notebooks.matching import Template
from autograder.notebooks.repair import Placed, Repaired

MOST_HOISTED = 50


def hoist(template: Template, repaired: Repaired) -> None:
    """Before each answer and test, copy in the student's definitions of the names that it would lack."""
    own = [cell for cell in repaired.cells if cell.own and cell.kind == "code"]
    sources = own + [Placed("code", source, None, True) for source in repaired.set_aside]
    offered = {name for cell in sources for name in names.defines(cell.source)}
    asked = {template.cells[at].name: wanted for at, wanted in template.telling.items()}
    cells: list[Placed] = []
    defined = set(vars(builtins)) - template.all_telling
    hoisted: set[str] = set()

    def supply(wanted: set[str]) -> None:
        if "*" in defined:
            wanted = wanted & template.all_telling
        if offered <= defined:
            return
        code = [cell.source for cell in cells if cell.kind == "code"]
        for name in sorted(names.reached(wanted, code) & offered - defined):
            if name not in defined and len(hoisted) < MOST_HOISTED and (text := _definition(name, sources, template)):
                hoisted.add(name)
                defined.update(names.defines(text))
                supply(names.uses(text))
                cells.append(
                    Placed("code", f"# Copied here for grading, from elsewhere in the notebook.\n{text}", None, True)
                )

    for cell in repaired.cells:
        master = cell.master
        if master and master.is_test:
            supply(names.uses(cell.source) - names.defines(cell.source) | {master.exercise or ""})
        elif master and cell.kind == "code" and (cell.own or master.is_locked):
            at_once = {name for s in names.statements(cell.source) if not s.is_definition for name in s.uses}
            supply(at_once - names.defines(cell.source))
        cells.append(cell)
        if cell.kind == "code":
            defined |= names.defines(cell.source)
            if master and master.is_answer and not cell.own:
                defined -= asked[master.name]
    repaired.cells = cells
    if hoisted:
        listed = ", ".join(sorted(hoisted))
        repaired.repairs.append(f"Your definition of {listed} was run earlier than it stood, where it was needed.")


def _definition(name: str, sources: list[Placed], template: Template) -> str:
    for cell in sources:
        statements = names.statements(cell.source)
        defining = [statement for statement in statements if name in statement.defines]
        if defining and defining[-1].is_definition:
            return defining[-1].text
        # A variable of another answer is that answer's own business, and running it twice could change it.
        if defining and (not cell.master or name in template.all_telling):
            return "\n".join(
                s.text for s in statements if name in s.defines or (name in s.uses and not s.is_definition)
            )
    return ""
