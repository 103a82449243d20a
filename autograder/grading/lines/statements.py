"""Changes to whole statements: their operator, their indentation, their place, or their being there at all."""

import ast
from collections.abc import Iterator

from autograder.grading.lines.expressions import OPERATORS
from autograder.grading.lines.program import Edit, Program, Splice, names_in

IN_PLACE = "in place"
NOT_UPDATED = "not updated"
INDENT = "    "
EXITS = (ast.Return, ast.Break)
LOOPS = (ast.For, ast.While)


def statement_edits(program: Program) -> Iterator[Edit]:
    for parent in program.statements:
        for block in (getattr(parent, "body", []), getattr(parent, "orelse", [])):
            for position, statement in enumerate(block):
                yield from _rewritten(program, statement, is_last=position == len(block) - 1)
                yield from _moved(program, parent, block, position)
        if isinstance(parent, LOOPS):
            yield from _missing_updates(program, parent)


def _missing_updates(program: Program, loop: ast.For | ast.While) -> Iterator[Edit]:
    """A variable that is set above a loop and read in it may have been meant to follow one that the loop sets."""
    changing = names_in(loop, ast.Store)
    above = [one for one in program.statements if isinstance(one, ast.Assign) and one.lineno < loop.lineno]
    set_above = {name for statement in above for name in names_in(statement, ast.Store)}
    fixed = [name for name in names_in(loop) if name in set_above and name not in changing]
    branches = [node for node in ast.walk(loop) if isinstance(node, ast.If)]
    for name in fixed:
        # A best value so far is updated in the branch that compares with it.
        comparing = [one for one in branches if name in names_in(one.test) and not isinstance(one.body[-1], EXITS)]
        block = comparing[0] if comparing else loop
        last = block.body[-1]
        end = len(program.lines[(last.end_lineno or last.lineno) - 1])
        for value in [*changing, f"{name} + 1"]:
            added = Splice(last.end_lineno or last.lineno, end, end, f"\n{' ' * last.col_offset}{name} = {value}")
            yield Edit((added,), NOT_UPDATED, blamed=block.lineno)


def _rewritten(program: Program, statement: ast.stmt, is_last: bool) -> Iterator[Edit]:
    text = program.text(statement)
    if not hasattr(statement, "body"):
        yield program.replacing(statement, "pass")
    match statement:
        case ast.AugAssign() if type(statement.op) in OPERATORS:
            target, value = program.text(statement.target), program.text(statement.value)
            sign, *others = OPERATORS[type(statement.op)]
            yield program.replacing(statement, f"{target} = {target} {sign} ({value})", IN_PLACE)
            yield from (program.replacing(statement, f"{target} {other}= {value}") for other in ["", *others])
        case ast.Assign(targets=[ast.Tuple() as targets]):
            yield program.replacing(targets, ", ".join(map(program.text, reversed(targets.elts))))
        case ast.Assign(targets=[assigned]):
            target, value = program.text(assigned), program.text(statement.value)
            yield from (program.replacing(statement, f"{target} {sign}= {value}") for sign in "+-*")
            if isinstance(statement.value, ast.Name):
                yield program.replacing(statement.value, f"{value}.copy()", IN_PLACE)
            if isinstance(assigned, ast.Subscript):
                yield program.replacing(assigned, f"{program.text(assigned.value)}[:, {program.text(assigned.slice)}]")
            if is_last:
                yield program.replacing(statement, f"{text}; return {target}")
        case ast.Expr(value=ast.Call() as call):
            yield program.replacing(statement, f"return {text}")
            # A result that was printed, or thrown away.
            yield program.replacing(statement, f"return {', '.join(map(program.text, call.args))}")
            yield from (program.replacing(statement, f"{name} = {text}") for name in names_in(call))
        case ast.Expr():
            yield program.replacing(statement, f"return {text}")
        case ast.For(target=ast.Tuple() as targets):
            yield program.replacing(targets, ", ".join(map(program.text, reversed(targets.elts))))
        case ast.If():
            yield program.replacing(statement.test, f"not ({program.text(statement.test)})")
            yield program.replacing(statement.test, "False")
        case ast.Break() | ast.Continue():
            yield from (program.replacing(statement, word) for word in ("break", "continue"))


def _moved(program: Program, parent: ast.stmt, block: list[ast.stmt], position: int) -> Iterator[Edit]:
    """The statement indented less or more, taken out of its loop, put into a loop, or swapped with the next."""
    statement = block[position]
    if hasattr(statement, "body"):
        return
    text, indent = program.text(statement), " " * statement.col_offset
    whole_line = Splice(statement.lineno, 0, len(program.lines[statement.lineno - 1]), "")
    before, after = block[:position], block[position + 1 :]
    if not after and isinstance(parent, (*LOOPS, ast.If)):
        yield Edit((whole_line._replace(text=indent.removeprefix(INDENT) + text),))
    if before and isinstance(before[-1], (*LOOPS, ast.If)):
        yield Edit((whole_line._replace(text=indent + INDENT + text),))
    if isinstance(parent, LOOPS):
        above_loop = Splice(parent.lineno, parent.col_offset, parent.col_offset, f"{text}\n{indent[len(INDENT) :]}")
        yield Edit((whole_line, above_loop), blamed=statement.lineno)
    for loop in after:
        if isinstance(loop, LOOPS):
            first = loop.body[0]
            into_loop = Splice(first.lineno, first.col_offset, first.col_offset, f"{text}\n{indent}{INDENT}")
            yield Edit((whole_line, into_loop), blamed=statement.lineno)
            # A running total that has to start afresh for a second loop.
            once_more = Splice(loop.lineno, loop.col_offset, loop.col_offset, f"{text}\n{indent}")
            yield Edit((once_more,), blamed=loop.lineno)
    if after and not hasattr(after[0], "body"):
        swapped = program.replacing(statement, program.text(after[0])), program.replacing(after[0], text)
        yield Edit(swapped[0].splices + swapped[1].splices)
