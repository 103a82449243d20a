"""Choose the lines to show. Several edits may pass, and some of them only make up for a slip in another line."""

import ast
from collections.abc import Callable
from dataclasses import dataclass

from autograder.grading.lines.borrowing import Solutions
from autograder.grading.lines.program import Edit, Program, names_in, parameters_of
from autograder.notebooks import names

MOST_LINES = 3


@dataclass(frozen=True)
class Finding:
    """The lines of a program in which a change passes every case, and the kinds of those changes."""

    lines: tuple[int, ...] = ()
    kinds: frozenset[str] = frozenset()


def blame(program: Program, name: str, solutions: Solutions, fixes: list[Edit]) -> Finding:
    suspects = {fix: fix.lines | bypassed_lines(program, fix) for fix in fixes}
    plain_returns = {line for line, value in _values(program).items() if isinstance(value, ast.Name)}
    function = program.function(name)
    parameters = parameters_of(function) if function else []
    familiar = {line for line, value in _values(program).items() if solutions.have(value, parameters)}
    preferences: list[Callable[[Edit], bool]] = [
        lambda fix: suspects[fix] == fix.lines,
        lambda fix: len(fix.lines) == 1,
        lambda fix: not fix.lines <= plain_returns,  # `return result` can undo a slip, but seldom holds it.
        lambda fix: not fix.lines <= familiar,
    ]
    for is_preferred in preferences:
        fixes = [fix for fix in fixes if is_preferred(fix)] or fixes
    lines: set[int] = set()
    for fix in fixes:
        if len(lines | suspects[fix]) <= MOST_LINES + len(fix.lines) - 1:
            lines |= suspects[fix]
    return Finding(tuple(sorted(lines)), frozenset(fix.kind for fix in fixes if fix.kind))


def bypassed_lines(program: Program, edit: Edit) -> set[int]:
    """The lines that set a variable which no longer counts after the edit. The slip may be in one of them."""
    edited = names.parsed(program.edited(edit))
    if edited is None:
        return set()
    dropped = _live_variables(program.tree) - _live_variables(edited)
    assignments = [statement for statement in program.statements if isinstance(statement, (ast.Assign, ast.AugAssign))]
    return {statement.lineno for statement in assignments if _set_by(statement) & dropped} - edit.lines


def _live_variables(tree: ast.Module) -> set[str]:
    """The names on which a result or a branch depends."""
    live: set[str] = set()
    assignments = []
    for statement in ast.walk(tree):
        if isinstance(statement, ast.stmt) and _set_by(statement):
            assignments.append((_set_by(statement), set(names_in(statement))))
        elif isinstance(statement, ast.stmt):
            parts = [part for part in ast.iter_child_nodes(statement) if isinstance(part, ast.expr)]
            live.update(name for part in parts for name in names_in(part))
    while more := {name for targets, reads in assignments if targets & live for name in reads} - live:
        live |= more
    return live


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


def _values(program: Program) -> dict[int, ast.expr]:
    """What each line assigns or returns."""
    statements = [statement for statement in program.statements if isinstance(statement, (ast.Assign, ast.Return))]
    return {statement.lineno: statement.value for statement in statements if statement.value}
