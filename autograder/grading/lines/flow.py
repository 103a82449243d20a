"""Which lines of a program its results depend on, going by the names of its variables."""

import ast
from collections.abc import Collection, Iterator

from autograder.grading.lines.program import Edit, Program, names_in
from autograder.grading.lines.trials import MOST_PARTS
from autograder.notebooks import names


def bypassed_lines(program: Program, edit: Edit) -> set[int]:
    """The lines that set a variable which no longer counts after the edit. The slip may be in one of them."""
    edited = names.parsed(program.edited(edit))
    if edited is None:
        return set()
    before, after = _live_variables(program.tree), _live_variables(edited)
    if (after - before) & set(names_in(program.tree, ast.Store)):
        return set()  # It takes up a variable that the student made and then forgot.
    return _lines_that_set(program, before - after) - edit.lines


def cleared_lines(program: Program, name: str, wrong_parts: Collection[int]) -> set[int]:
    """Where a function returns several values, the lines that go into those that are right on every case."""
    function = program.function(name)
    match function.body[-1] if function else None:
        case ast.Return(value=ast.Tuple(elts=parts)) if len(parts) <= MOST_PARTS:
            right = [part for position, part in enumerate(parts) if position not in wrong_parts]
        case _:
            return set()
    feeding = _feeding(program.tree, {variable for part in right for variable in names_in(part)})
    # One variable that serves for each value in turn tells nothing about its lines.
    reused = {variable for variable in feeding if len(_lines_that_set(program, {variable})) > 2}
    shared = _lines_that_set(program, _feeding(program.tree, set(names_in(ast.Tuple(parts)))) - feeding)
    return _lines_that_set(program, feeding - reused) - shared


def adjustments(program: Program, edit: Edit) -> Iterator[tuple[ast.stmt, int]]:
    """The statements that alter a variable before the edited line reads it, each with the line that stands for it.

    For a statement under an `if`, that is the line of the condition.
    """
    edited = [statement for statement in program.statements if statement.lineno in edit.lines]
    variables = {name for statement in edited for name in names_in(statement)}
    conditions = {one.body[0]: one.lineno for one in program.statements if isinstance(one, ast.If)}
    for statement in program.statements:
        is_filling = isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Subscript)
        is_above = statement.lineno < min(edit.lines)
        if is_above and _set_by(statement) & variables and (is_filling or statement in conditions):
            yield statement, conditions.get(statement, statement.lineno)


def _lines_that_set(program: Program, variables: set[str]) -> set[int]:
    return {statement.lineno for statement in program.statements if _set_by(statement) & variables}


def _live_variables(tree: ast.Module) -> set[str]:
    """The names on which a result or a branch depends."""
    others = [node for node in ast.walk(tree) if isinstance(node, ast.stmt) and not _set_by(node)]
    values = [part for statement in others for part in ast.iter_child_nodes(statement) if isinstance(part, ast.expr)]
    return _feeding(tree, {name for value in values for name in names_in(value)})


def _feeding(tree: ast.Module, variables: set[str]) -> set[str]:
    """`variables`, and all that they are worked out from."""
    statements = [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]
    return names.closure(variables, names.graph((_set_by(one), names_in(one)) for one in statements))


def _set_by(statement: ast.stmt) -> set[str]:
    """The variables that a simple statement sets, fills or extends."""
    match statement:
        case ast.Assign(targets=targets):
            pass
        case ast.AugAssign(target=target):
            targets = [target]
        case ast.Expr(value=ast.Call(func=ast.Attribute(value=ast.Name() as owner, attr="append" | "extend"))):
            return {owner.id}
        case _:
            return set()
    filled = [target.value for target in targets if isinstance(target, (ast.Subscript, ast.Attribute))]
    stored = {name for target in targets for name in names_in(target, ast.Store)}
    return stored | {name for owner in filled for name in names_in(owner)}
