"""Bring forward a definition that the student's kernel had, but that comes too late in the notebook."""

import builtins

from autograder.notebooks import names
from autograder.notebooks.matching import Template
from autograder.notebooks.repair import Placed, Repaired

MOST_HOISTED = 50


def hoisted(template: Template, notebook: Repaired) -> tuple[list[Placed], str]:
    """Before each answer and test, copy in the student's definitions of the names that it would lack."""
    sources = [cell for cell in notebook.cells if cell.own and cell.kind == "code"]
    sources += [
        Placed("code", "\n".join(s.text for s in cell.added), None, True) for cell in notebook.cells if cell.added
    ]
    offered = {name for cell in sources for name in names.defines(cell.source)}
    asked = {template.cells[at].name: wanted for at, wanted in template.telling.items()}
    untouched = [c.master.name for c in notebook.cells if c.master and not c.own and c.position is not None]
    stubs = {name for cell in untouched for name in asked.get(cell, ()) if not template.is_judged}
    cells: list[Placed] = []
    defined = set(vars(builtins)) - template.all_telling
    moved: set[str] = set()

    def supply(wanted: set[str]) -> None:
        if offered <= defined:
            return
        code = [cell.source for cell in cells if cell.kind == "code"]
        lacking = names.reached(wanted, code) - defined - {""}
        # A name that nothing defines may come from `import *`. An answer may not: a library could have its name.
        for name in sorted((lacking | {"*"} if lacking - offered - template.all_telling else lacking) & offered):
            if (
                name not in defined
                and len(moved) < MOST_HOISTED
                and (text := _definition(name, sources, stubs, template))
            ):
                moved.add(name)
                defined.update(names.defines(text))
                supply(names.uses(text))
                cells.append(
                    Placed("code", f"# Copied here for grading, from elsewhere in the notebook.\n{text}", None, True)
                )

    for cell in notebook.cells:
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
    return cells, f"Your definition of {', '.join(sorted(moved))} was run earlier than it stood, where it was needed."


def _is_stopgap(name: str, cell: Placed, stubs: set[str]) -> bool:
    """A student who skips a question may set its variable by hand, to get on with the next."""
    is_computed = any(name in statement.defines and statement.uses for statement in names.statements(cell.source))
    return name in stubs and name in names.uses(cell.source) and not is_computed


def _definition(name: str, sources: list[Placed], stubs: set[str], template: Template) -> str:
    for cell in sources:
        statements = names.statements(cell.source)
        defining = [statement for statement in statements if name in statement.defines]
        if defining and defining[-1].is_definition:
            return defining[-1].text
        # A variable of another answer is that answer's own business, and running it twice could change it.
        if defining and (not cell.master or (name in template.all_telling and not _is_stopgap(name, cell, stubs))):
            return "\n".join(
                s.text for s in statements if name in s.defines or (name in s.uses and not s.is_definition)
            )
    return ""
