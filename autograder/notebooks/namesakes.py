"""Give another name to a student's function that took the name of one of the instructor's."""

import ast
from collections.abc import Set
from dataclasses import replace

from autograder.notebooks import names
from autograder.notebooks.choices import Edit
from autograder.notebooks.drafts import StudentCode
from autograder.notebooks.names import Statement


def renamed_apart(code: StudentCode, helpers: Set[str]) -> tuple[Edit, set[str]]:
    """An edit that leaves the `helpers` to the tests, and those of them that the student had taken."""
    given = {one.code for one in names.statements_in(cell.source for cell in code.template.cells)}
    passages = [passage for passage in code.passages if passage.runs]
    own = {one for passage in passages for one in passage.statements if _is_function(one) and one.code not in given}
    taken = {name for statement in own for name in statement.defines & helpers}
    edit, taken_so_far = Edit(), set[str]()
    for passage in passages:
        texts = []
        for statement in passage.statements:
            if statement in own:
                taken_so_far |= statement.defines & helpers
            # A function looks its names up when it is called, and so finds those that are defined below it.
            texts.append(_renamed(statement, taken if statement.is_definition else taken_so_far))
        if texts != [statement.text for statement in passage.statements]:
            edit.replaced[passage.index] = replace(code.notebook.cells[passage.index], source="\n".join(texts))
    return edit, taken


def _is_function(statement: Statement) -> bool:
    """Not a class: a test may rightly ask whether the answer is an instance of the student's copy."""
    return statement.is_definition and not names.imported_by(statement) and not statement.code.startswith("class ")


def _renamed(statement: Statement, taken: Set[str]) -> str:
    clashing = taken & (statement.defines | statement.uses)
    tree = names.parsed(statement.code) if clashing else None
    if not tree:
        return statement.text
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and node.id in clashing:
            node.id += "_own"
        elif isinstance(node, ast.FunctionDef) and node.name in clashing and node in tree.body:
            node.name += "_own"
    return ast.unparse(tree)
