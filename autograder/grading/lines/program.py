"""The student's code for one answer, in a standard layout in which each statement has one line."""

import ast
import functools
import re
import textwrap
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from autograder.notebooks import names
from autograder.notebooks.repair import Placed

LONGEST_SOURCE = 20_000
MOST_SHOWN_LINES = 8
TOKEN = re.compile(r"\w+|[^\w\s(),]+")
FUNCTIONS = (ast.FunctionDef, ast.Lambda)


class Splice(NamedTuple):
    """Text in place of part of a line. Columns count bytes, as the parser's do."""

    line: int
    start: int
    end: int
    text: str


class Edit(NamedTuple):
    """A change to a program. `kind` names those that tell what the mistake was."""

    splices: tuple[Splice, ...]
    kind: str = ""
    blamed: int | None = None  # the one line to show, where it moves or adds a statement

    @property
    def lines(self) -> set[int]:
        if self.blamed is not None:
            return {self.blamed}
        return {splice.line for splice in self.splices}

    @property
    def keeps_layout(self) -> bool:
        """Whether each statement is still alone on the line that it had."""
        return not any("\n" in splice.text or ";" in splice.text for splice in self.splices)


@dataclass(frozen=True)
class Site:
    """An expression whose value is used, and the variables that its function can see."""

    node: ast.expr
    parent: ast.AST
    parameters: list[str]
    variables: list[str]  # those that are set before it is reached, parameters included


class Program:
    """Definitions without their comments and docstrings, so that code which differs only in those is the same."""

    def __init__(self, source: str) -> None:
        self.source = source
        self.lines = source.encode().split(b"\n")
        self.tree = _parsed(source)

    def text(self, node: ast.expr | ast.stmt | ast.keyword) -> str:
        """The node's own text, which for a compound statement is its first line."""
        end = node.end_col_offset if node.end_lineno == node.lineno else None
        return self.lines[node.lineno - 1][node.col_offset : end].decode()

    def replacing(self, node: ast.expr | ast.stmt, text: str, kind: str = "") -> Edit:
        end = node.col_offset + len(self.text(node).encode())
        return Edit((Splice(node.lineno, node.col_offset, end, text),), kind)

    def edited(self, edit: Edit) -> str:
        lines = list(self.lines)
        for line, start, end, text in sorted(edit.splices, reverse=True):
            lines[line - 1] = lines[line - 1][:start] + text.encode() + lines[line - 1][end:]
        return b"\n".join(lines).decode()

    @functools.cached_property
    def statements(self) -> list[ast.stmt]:
        return _statements(self.tree)

    @functools.cached_property
    def sites(self) -> list[Site]:
        return list(_sites(self.tree, [], {}))

    def function(self, name: str) -> ast.FunctionDef | None:
        found = [node for node in self.tree.body if isinstance(node, ast.FunctionDef) and node.name == name]
        return found[-1] if found else None


@dataclass(frozen=True)
class Answer:
    program: Program
    originals: dict[int, str]  # each statement as the student wrote it, by its line in the program


def own_code(name: str, cells: list[Placed], other_answers: Collection[str]) -> Answer | None:
    """The student's definition of `name`, with their helpers and constants. None where there is no such code."""
    latest: dict[str, names.Statement | None] = {}
    for cell in cells:
        if cell.kind != "code" or cell.skipped:
            continue
        for statement in names.statements(cell.source):
            for defined in statement.defines:
                latest[defined] = statement if cell.own and _is_editable(statement) else None
    needed, waiting = set(), [name]
    while waiting:
        found = latest.get(used := waiting.pop())
        if found and found not in needed and used not in other_answers:
            needed.add(found)
            waiting += found.uses
    sources = {one: cell.source for cell in cells if cell.own for one in names.statements(cell.source) if one in needed}
    written = "\n".join(statement.text for statement in sources)
    tree = names.parsed(written) if needed and len(written) <= LONGEST_SOURCE else None
    if tree is None:
        return None
    _drop_docstrings(tree)
    program = Program(ast.unparse(tree))
    numbers = [number for one, source in sources.items() for number in _line_numbers(one.text, source)]
    counts = Counter(line.strip() for line in written.split("\n"))
    originals = {}
    for ours, theirs in zip(program.statements, _statements(tree), strict=True):
        text = _as_written(theirs, written)
        number = numbers[theirs.lineno - 1]
        if number and counts[text.partition("\n")[0].strip()] > 1:
            text += f"  # line {number} of its cell"
        originals[ours.lineno] = text
    return Answer(program, originals)


def _line_numbers(text: str, cell: str) -> list[int | None]:
    """The number in `cell` of each line of `text`. There are none for a statement that had to be written afresh."""
    count = text.count("\n") + 1
    start = cell.rfind(text)
    if start < 0:
        return [None] * count
    first = cell.count("\n", 0, start) + 1
    return list(range(first, first + count))


def _parsed(source: str) -> ast.Module:
    tree = names.parsed(source)
    if tree is None:
        raise SyntaxError("the program cannot be read")
    return tree


def _is_editable(statement: names.Statement) -> bool:
    """A definition or a constant, which does no harm if it runs again."""
    tree = names.parsed(statement.text)
    if tree is None or len(tree.body) != 1:
        return False
    [node] = tree.body
    if isinstance(node, ast.Assign):
        return isinstance(node.value, (ast.Lambda, ast.Constant))
    return isinstance(node, (ast.FunctionDef, ast.ClassDef))


def _statements(tree: ast.AST) -> list[ast.stmt]:
    return [node for node in ast.walk(tree) if isinstance(node, ast.stmt)]


def _drop_docstrings(tree: ast.AST) -> None:
    for node in ast.walk(tree):
        if isinstance(node, (ast.FunctionDef, ast.ClassDef)) and ast.get_docstring(node) is not None:
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]


def _as_written(statement: ast.stmt, source: str) -> str:
    last = statement.end_lineno or statement.lineno
    if body := getattr(statement, "body", None):
        last = max(body[0].lineno - 1, statement.lineno)
    lines = source.split("\n")[statement.lineno - 1 : last]
    if body:
        # What lies between a header and its body is comments, or a docstring.
        ends = [number for number, line in enumerate(lines, 1) if line.partition("#")[0].rstrip().endswith(":")]
        lines = lines[: min(ends, default=1)]
    if len(lines) > MOST_SHOWN_LINES:
        lines = [*lines[:MOST_SHOWN_LINES], "    ..."]
    return textwrap.dedent("\n".join(line[:300].rstrip() for line in lines))


def parameters_of(function: ast.FunctionDef | ast.Lambda) -> list[str]:
    return [argument.arg for argument in [*function.args.posonlyargs, *function.args.args]]


def names_in(node: ast.AST, context: type[ast.expr_context] = ast.Load) -> list[str]:
    """The names that `node` reads or, with `ast.Store`, sets: each once."""
    found = (part.id for part in ast.walk(node) if isinstance(part, ast.Name) and isinstance(part.ctx, context))
    return list(dict.fromkeys(found))


def _sites(parent: ast.AST, parameters: list[str], first_set: dict[str, int]) -> Iterator[Site]:
    """`first_set` has the line on which each of the enclosing functions' variables first gets a value."""
    if isinstance(parent, FUNCTIONS):
        parameters = list(dict.fromkeys(parameters_of(parent) + parameters))
        first_set = first_set | _first_set(_own_nodes(parent))
    if isinstance(parent, (ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)):
        targets = [name for loop in parent.generators for name in names_in(loop.target, ast.Store)]
        first_set = first_set | dict.fromkeys(targets, 0)
    for field, value in ast.iter_fields(parent):
        if field in ("annotation", "returns", "decorator_list"):
            continue
        for node in value if isinstance(value, list) else [value]:
            if not isinstance(node, ast.AST) or isinstance(node, (ast.JoinedStr, ast.Raise)):
                continue
            if isinstance(node, ast.expr) and not isinstance(getattr(node, "ctx", None), (ast.Store, ast.Del)):
                earlier = [name for name, line in first_set.items() if line < node.lineno]
                yield Site(node, parent, parameters, list(dict.fromkeys(parameters + earlier)))
            yield from _sites(node, parameters, first_set)


def _own_nodes(scope: ast.AST) -> Iterator[ast.AST]:
    for node in ast.iter_child_nodes(scope):
        yield node
        if not isinstance(node, names.SCOPES):
            yield from _own_nodes(node)


def _first_set(nodes: Iterable[ast.AST]) -> dict[str, int]:
    lines: dict[str, int] = {}
    for node in nodes:
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            lines.setdefault(node.id, node.lineno)
    return lines
