"""What a person's mark on a cell is about, in a form that can be compared across attempts and students."""

import ast
import functools
import itertools
import re
from pathlib import PurePosixPath

from autograder.course.files import Files, digest
from autograder.course.master import MasterCell
from autograder.notebooks import modules, names
from autograder.notebooks.matching import squeezed, tested_names
from autograder.notebooks.repair import Placed, Repaired

# A written answer of fewer characters may only point to a comment in the student's code.
SHORT_ANSWER = 200
LOADS_A_FILE = re.compile(r"import \*|%run|\bexec\(")


def digests(notebook: Repaired, index: int, filled_in: Files) -> tuple[str, str]:
    """The digests of the answer to the graded cell at `index`, and of all else that it rests on.

    `filled_in` has the student's changed copies of files that were handed out. They count where an answer names them.
    """
    master = notebook.cells[index].master
    assert master
    work = [cell for cell in _work(notebook.cells, index, master) if cell.own]
    answer = digest({}, [(cell.source.strip(), cell.attachments) for cell in work])[:16]
    files, texts = _context(notebook, index, master, work, filled_in)
    if not (files or texts):
        return answer, ""
    # By name alone, since an LMS may put the files into a folder.
    named = sorted((PurePosixPath(path).name, digest({"": data})) for path, data in files.items())
    return answer, digest({}, named, texts)[:16]


def _work(cells: list[Placed], index: int, master: MasterCell) -> list[Placed]:
    """The cells that make up the answer. Marks are stored against their digest, so this rule must never change."""
    if master.is_answer:
        return [cells[index]]
    if master.is_task:
        return cells
    above = [cell for cell in cells[:index] if cell.kind == "code"]
    statements = names.statements_in(cell.source for cell in above)
    used_by = names.graph((statement.defines, _mentioned(statement)) for statement in statements)
    tested = {name for statement in names.statements(master.source) for name in _mentioned(statement)}
    used = names.closure(tested | {master.exercise or ""}, used_by)
    defining = [cell for cell in cells[:index] if cell.own and names.defines(cell.source) & used]
    return defining or [cell for cell in above if cell.is_answer][-1:]


@functools.lru_cache(maxsize=4000)
def _mentioned(statement: names.Statement) -> set[str]:
    """The names that a statement reads, whatever their scope, less those that it sets in an inner one."""
    tree = names.parsed(statement.code)
    if tree is None:
        return set()
    nodes = list(ast.walk(tree))
    loaded = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load)}
    local = {node.id for node in nodes if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load)}
    local |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    top = tree.body[0]
    if not isinstance(top, names.DEFINITIONS):
        local -= statement.defines
    defaults = top.args.defaults if isinstance(top, ast.FunctionDef) else []
    return loaded - local | {node.id for node in defaults if isinstance(node, ast.Name)}


def _context(
    notebook: Repaired, index: int, master: MasterCell, work: list[Placed], filled_in: Files
) -> tuple[Files, list[object]]:
    cell = notebook.cells[index]
    files: Files = {}
    texts: list[object] = []
    if master.is_task:
        files |= modules.loaded_by(notebook.files, notebook.code)
        texts += [statement.code for one in notebook.cells for statement in one.added]
    elif cell.kind == "code":
        code = _code_used(notebook, index, tested_names(master) if master.is_test else names.uses(cell.source))
        files |= modules.loaded_by(notebook.files, [cell.source, *(one.source for one in code)])
        texts += [one.source.strip() for one in code if one.own and one not in work]
    if master.is_test:
        return files, texts
    # The rest is for cells that a person reads, whose answer may stand elsewhere.
    written = "\n".join(one.source for one in work)
    files |= notebook.documents | modules.named_in(notebook.files | filled_in, written)
    if not master.is_task:
        texts += [squeezed(text) for text in notebook.stray_prose]
        texts += [one.attachments for one in notebook.cells if one.own and not one.master and one.attachments]
    if master.is_answer and cell.kind != "code" and len(written) < SHORT_ANSWER:
        texts += notebook.comments
    if master.is_answer and cell.kind == "code":
        texts += _code_nearby(notebook, index)
    if master.is_answer and not cell.own:
        texts += notebook.possible_answers(cell)
    return files, texts


def _code_used(notebook: Repaired, index: int, used: frozenset[str]) -> list[Placed]:
    """The cells above that define or change what is used, or that load names which we cannot see."""
    above = [cell for cell in notebook.cells[:index] if cell.kind == "code" and not cell.is_test]
    statements = names.statements_in(cell.source for cell in above)
    # A call such as `plt.plot()` changes nothing that a later answer rests on.
    imported = {name for one in statements for name in names.imported_by(one)}

    def written(statement: names.Statement) -> frozenset[str]:
        return statement.defines | (statement.changes - imported)

    reached = names.closure(used, names.graph((written(one), one.uses) for one in statements))

    def is_used(cell: Placed) -> bool:
        touched = {name for one in names.statements(cell.source) for name in written(one)}
        loads = LOADS_A_FILE.search(cell.source) and modules.loaded_by(notebook.files, [cell.source])
        return bool(touched & reached or loads)

    return [cell for cell in above if is_used(cell)]


def _code_nearby(notebook: Repaired, index: int) -> list[str]:
    """The code under an answer may be the rest of it. Where the cell is blank, any code may be."""
    cells = notebook.cells
    if cells[index].own:
        return [cell.source.strip() for cell in itertools.takewhile(lambda one: not one.master, cells[index + 1 :])]
    # Where the cell is gone, its code may be inside another answer.
    is_gone = cells[index].position is None
    loose = [cell.source.strip() for cell in cells if cell.own and (is_gone or not cell.is_answer)]
    return loose + [statement.code for cell in cells for statement in cell.added]
