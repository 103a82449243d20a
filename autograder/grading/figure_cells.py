"""The instructor's figure cells earn no points, so they are drawn after the score, in a process of their own.

A figure that leaves something behind for another cell is part of the work, and runs in its place. Which those are
depends on the notebook alone, so a score is the same whether or not the others are ever drawn.
"""

import contextlib
import re
import textwrap
from collections.abc import Callable

from autograder.course.errors import Held
from autograder.grading.examined import Examined
from autograder.grading.session import Session
from autograder.notebooks import names
from autograder.notebooks.repair import Placed

# It writes a file, or moves a random generator that all cells share.
HAS_EFFECTS = re.compile(
    r"\b(save\w*|dump|open|write\w*|to_(csv|json|pickle|parquet|excel)|manual_seed)\("
    r"|\brandom\.(?!default_rng|RandomState|Random\b)\w+\(|\bglobal\s"
)
MAKES_GENERATOR = re.compile(r"\b(default_rng|RandomState|Random|Generator)\(")
FITTED = re.compile(r"(\w+)\.(?:partial_)?fit\w*\(")
LOOKS_UP_NAMES = re.compile(r"\b(globals|vars)\(\)|(?<![.\w])(eval|exec)\(")


def figures_for_later(cells: list[Placed]) -> set[int]:
    """The positions of the figure cells on which no other cell can depend."""
    figures = {position for position, cell in enumerate(cells) if is_figure(cell)}
    # The instructor's own run shows whether their cells can do without the figures. A student's may look up any name.
    if not figures or any(cell.own and cell.kind == "code" and LOOKS_UP_NAMES.search(cell.source) for cell in cells):
        return set()
    return _needed_by_no_other(figures, cells, lambda cell: names.uses(cell.source))


def _needed_by_no_other(figures: set[int], cells: list[Placed], reads: Callable[[Placed], frozenset[str]]) -> set[int]:
    code = {position: cell for position, cell in enumerate(cells) if cell.kind == "code"}
    others = [cell.source for position, cell in code.items() if position not in figures]
    statements = [statement for source in others for statement in names.statements(source)]
    modules = {name for statement in statements for name in names.imported_by(statement)}
    assignments = [statement for statement in statements if not statement.is_definition]
    generators = {name for one in assignments if MAKES_GENERATOR.search(one.code) for name in one.defines}

    # A function reads its global names when it is called, which may be far below.
    wanted = {name for statement in statements if statement.is_definition for name in statement.uses}
    later = set()
    for position, cell in reversed(code.items()):
        if position in figures and not _leaves_something(cell.source, wanted, modules, generators):
            later.add(position)
        elif cell.master and cell.master.exercise:
            wanted.add(cell.master.exercise)
        else:
            wanted |= reads(cell)
    return later


def is_figure(cell: Placed) -> bool:
    return cell.master is not None and cell.master.is_figure and not cell.own and not cell.is_answer


def body_of(figure: str) -> str:
    """The statements inside the `with`, which tell the names that a figure needs from those that it sets itself."""
    statement = "".join(one.code for one in names.statements(figure))
    return textwrap.dedent(statement.partition("\n")[2])


def _leaves_something(source: str, wanted: set[str], modules: set[str], generators: set[str]) -> bool:
    if HAS_EFFECTS.search(source):
        return True
    changed = {name for statement in names.statements(source) for name in statement.changes}
    changed |= set(FITTED.findall(source))
    changed |= names.uses(source) & generators
    return bool(wanted & (names.defines(source) | (changed - modules)))


def draw_figures(examined: Examined, session: Session) -> None:
    """Run the notebook again in a fresh `session`, as far as its last figure that has no outputs yet."""
    at_hand = examined.undrawn.keys() & (examined.runs.keys() | examined.kept.keys())
    wanted = examined.undrawn.keys() - at_hand
    if not wanted:
        return
    last = max(wanted)
    spared = _needed_by_no_other(at_hand, examined.notebook.cells[: last + 1], _reads)
    # The score stands, even if the figures use up the time that is left.
    with contextlib.suppress(Held, OSError):
        for position, request in sorted((examined.requests | examined.undrawn).items()):
            if position > last:
                break
            if position in spared:
                continue
            ran = session.run(request)
            if position in wanted:
                examined.runs[position] = ran


def _reads(cell: Placed) -> frozenset[str]:
    return names.needs(body_of(cell.source)) if is_figure(cell) else names.uses(cell.source)
