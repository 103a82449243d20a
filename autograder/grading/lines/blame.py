"""Choose the lines to show. Several edits may pass, and some of them only make up for a slip in another line."""

import ast
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

from autograder.grading.lines.borrowing import BORROWED, Solutions
from autograder.grading.lines.flow import bypassed_lines
from autograder.grading.lines.program import TOKEN, Edit, Program, parameters_of
from autograder.grading.lines.statements import NOT_UPDATED

MOST_LINES = 3
# A fix that changes this many more tokens than another is the less likely one.
SPARE_TOKENS = 3


@dataclass(frozen=True)
class Finding:
    """The lines of a program in which a change passes every case, and the kinds of those changes."""

    lines: tuple[int, ...] = ()
    kinds: frozenset[str] = frozenset()


def likeliest(program: Program, name: str, solutions: Solutions, fixes: list[Edit]) -> list[Edit]:
    """The fixes that are likeliest to lie where the slip does, the smallest first."""
    plain_returns = {line for line, value in _values(program).items() if isinstance(value, ast.Name)}
    function = program.function(name)
    parameters = parameters_of(function) if function else []
    familiar = {line for line, value in _values(program).items() if solutions.have(value, parameters)}
    preferences: list[Callable[[Edit], bool]] = [
        lambda fix: not bypassed_lines(program, fix),
        lambda fix: fix.kind != NOT_UPDATED,  # An added line can make up for a slip in one that is there.
        lambda fix: len(fix.lines) == 1,
        lambda fix: not fix.lines <= plain_returns,  # `return result` can undo a slip, but seldom holds it.
        lambda fix: not fix.lines <= familiar,
        lambda fix: not _only_goes_further(program, fix),
    ]
    for is_preferred in preferences:
        fixes = [fix for fix in fixes if is_preferred(fix)] or fixes
    sizes = {fix: _size(program, fix) for fix in fixes}
    limit = min(sizes.values(), default=0) + SPARE_TOKENS
    return [fix for fix in sorted(fixes, key=sizes.__getitem__) if sizes[fix] < limit]


def lines_to_show(program: Program, fixes: list[Edit]) -> set[int]:
    lines: set[int] = set()
    for fix in fixes:
        suspects = fix.lines | bypassed_lines(program, fix)
        if len(lines | suspects) <= max(MOST_LINES, len(fix.lines)):
            lines |= suspects
    return lines


def _only_goes_further(program: Program, fix: Edit) -> bool:
    """Whether a solution works out all that the line assigns, and the fix just adds that solution's next step."""
    if fix.kind != BORROWED:
        return False
    [splice] = fix.splices
    for statement in program.statements:
        if isinstance(statement, ast.Assign) and statement.lineno == splice.line:
            parts = map(ast.dump, ast.walk(ast.parse(splice.text)))
            return ast.dump(statement.value) in parts
    return False


def _size(program: Program, edit: Edit) -> int:
    before, after = (Counter(TOKEN.findall(source)) for source in (program.source, program.edited(edit)))
    return max((before - after).total(), (after - before).total())


def _values(program: Program) -> dict[int, ast.expr]:
    """What each line assigns or returns."""
    statements = [statement for statement in program.statements if isinstance(statement, (ast.Assign, ast.Return))]
    return {statement.lineno: statement.value for statement in statements if statement.value}
