"""What plain hidden tests leave in the student's process, where later cells can show it."""

import re

from autograder.course.master import MasterCell, MasterNotebook
from autograder.notebooks import names
from autograder.notebooks.repair import Placed, Repaired

SHORTEST_SECRET = 12
STORES = re.compile(
    r"\b(\w+)(?:\[[^\]]{1,200}\] [-+]?= |\.(?:append|add|extend|insert|setdefault|update)\()|global (\w+)"
)
SURVEYS = re.compile(
    r"%(who|hist|p(source|info))|^\s*\?|^[\w.]+\?+\s*$|\b(globals|locals|vars|dir)\(\)|unittest\.main|ipytest|doctest",
    re.MULTILINE,
)


def secret_lines(master: MasterNotebook) -> set[str]:
    public = "\n".join(cell.released for cell in master.cells)
    lines = {line for cell in master.cells if not cell.exercise for line in cell.hidden_lines}
    return {line for line in lines if len(line) >= SHORTEST_SECRET and line not in public}


def prying_cells(notebook: Repaired) -> set[int]:
    """The positions of cells that read a hidden test's variables, or go through all variables after one has run."""
    prying, hidden, after_one = set(), set[str](), False
    for position, cell in enumerate(notebook.cells):
        if cell.kind != "code":
            continue
        master = cell.master
        if master and not master.exercise and master.source != master.released:
            if hidden & names.needs(master.released):
                prying.add(position)
            imported = {alias for alias, _ in names.imports(master.source)}
            hidden |= names.defines(master.source) - names.defines(master.released) - imported
            hidden |= _changed_by(master, notebook.cells[:position])
            after_one = True
        elif after_one:
            hidden -= names.defines(cell.source)
            if hidden & names.uses(cell.source) or SURVEYS.search(cell.source):
                prying.add(position)
    return prying


def _changed_by(test: MasterCell, above: list[Placed]) -> set[str]:
    """The student's objects in which a hidden test stores its inputs, by itself or through their functions."""
    own = names.statements_in(cell.source for cell in above if cell.own and cell.kind == "code")
    changed = {name for statement in names.statements(test.source) for name in statement.changes}
    for statement in own:
        if statement.is_definition and statement.defines & names.uses(test.source):
            changed |= {stored or declared for stored, declared in STORES.findall(statement.code)} & statement.uses
    return changed & {name for statement in own if not statement.is_definition for name in statement.defines}
