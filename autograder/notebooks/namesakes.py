"""Give another name to a student's function or variable that took the name of one of the instructor's."""

import ast
from collections.abc import Set
from dataclasses import replace

from autograder.notebooks import names
from autograder.notebooks.choices import Edit
from autograder.notebooks.drafts import StudentCode
from autograder.notebooks.names import Statement
from autograder.notebooks.repair import Placed

SUFFIX = "_own"


def replaced_functions(code: StudentCode) -> set[str]:
    """The functions that the student both wrote and calls. In place of any other, the guard puts the given one."""
    own = _own_statements(code)
    used = {name for statement in own for name in statement.uses}
    return {name for statement in own if _is_function(statement) for name in statement.defines} & used


def replaced_data(code: StudentCode) -> set[str]:
    """The given variables that the student set afresh in another cell, and that later given code leaves be."""
    changed: set[str] = set()
    first_given: dict[str, int] = {}
    for at, cell in enumerate(code.template.cells):
        for statement in names.statements(cell.model) if cell.kind == "code" else ():
            if cell.is_answer or cell.is_test or code.notebook.cells[code.index_of[at]].own:
                changed |= statement.writes
            elif not statement.is_definition:
                first_given = dict.fromkeys(statement.defines, at) | first_given
    replaced: set[str] = set()
    for passage in code.passages:
        for statement in passage.statements if passage.runs else ():
            afresh = (statement.defines - statement.uses) | statement.targets
            if not names.imported_by(statement):
                replaced |= {name for name in afresh & first_given.keys() if first_given[name] <= passage.under}
    return replaced - changed


def overwritten_by_tests(code: StudentCode) -> set[str]:
    """The names that a hidden test sets, and whose values the student's code then reads: in a function, or below."""
    template, found = code.template, set[str]()
    own = [passage for passage in code.passages if passage.runs]
    in_functions = {name for passage in own for one in passage.statements if one.is_definition for name in one.uses}
    for at, cell in enumerate(template.cells):
        if cell.is_test and not cell.exercise:
            below = {name for passage in own if passage.under >= at for name in names.needs(passage.source)}
            found |= (names.written(cell.source) - names.defines(cell.released)) & (in_functions | below)
    # A test may well set what the model answers read, such as a seed or a table of rates.
    models = [cell.model for cell in template.cells if cell.is_answer and cell.kind == "code"] if found else []
    meant = {name for one in names.statements_in(models) if one.is_definition for name in one.uses}
    return found - meant - template.answer_names


def renamed_apart(code: StudentCode, taken: Set[str]) -> Edit:
    """An edit that leaves the `taken` names to the tests. The student's code has its own, which start as those."""
    edit = Edit()
    for passage in code.passages:
        texts = [_renamed(statement, taken) for statement in passage.statements]
        if passage.runs and texts != [statement.text for statement in passage.statements]:
            edit.replaced[passage.index] = replace(code.notebook.cells[passage.index], source="\n".join(texts))
    for at, cell in enumerate(code.template.cells):
        defined = names.defines(cell.released if cell.is_test else cell.source) if cell.kind == "code" else frozenset()
        for name in sorted(taken if names.STAR in defined else taken & defined):
            edit.insert(code.index_of[at], Placed("code", f"if {name!r} in globals(): {name}{SUFFIX} = {name}"))
    return edit


def _own_statements(code: StudentCode) -> list[Statement]:
    given = {one.code for one in names.statements_in(cell.source for cell in code.template.cells)}
    return [one for passage in code.passages if passage.runs for one in passage.statements if one.code not in given]


def _is_function(statement: Statement) -> bool:
    """Not a class: a test may rightly ask whether the answer is an instance of the student's copy."""
    return statement.is_definition and not names.imported_by(statement) and not statement.code.startswith("class ")


def _renamed(statement: Statement, taken: Set[str]) -> str:
    clashing = taken & (statement.defines | statement.uses)
    tree = names.parsed(statement.code) if clashing else None
    if not tree:
        return statement.text
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef) and node.name in clashing and node in tree.body:
            node.name += SUFFIX
        elif isinstance(node, ast.Global):
            node.names = [name + SUFFIX if name in clashing else name for name in node.names]
    for variable in _global_uses(tree, clashing):
        variable.id += SUFFIX
    return ast.unparse(tree)


def _global_uses(tree: ast.AST, wanted: Set[str]) -> list[ast.Name]:
    """Where the `wanted` names occur, but for the bodies of functions that have a parameter of that name."""
    found: list[ast.Name] = []
    waiting = [(tree, wanted)]
    while waiting:
        node, visible = waiting.pop()
        if isinstance(node, ast.Name) and node.id in visible:
            found.append(node)
        inside = visible
        if isinstance(node, (ast.FunctionDef, ast.Lambda)):
            inside = visible - {one.arg for one in ast.walk(node.args) if isinstance(one, ast.arg)}
        for child in ast.iter_child_nodes(node):
            waiting.append((child, visible if isinstance(child, ast.arguments) else inside))
    return found
