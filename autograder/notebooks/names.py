"""Which names a cell's statements define and use. The code is parsed, never run."""

import ast
import builtins
import functools
import itertools
import re
import symtable
import threading
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

STAR = "*"  # what `from module import *` is said to define
BUILTINS = frozenset(vars(builtins))
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)
SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
NOT_PYTHON = (SyntaxError, ValueError, RuntimeError, MemoryError)
MAGIC_LINE = re.compile(r"^\s*[%!?]|=\s*[%!]|\?\s*$", re.MULTILINE)
# IPython reads the whole cell again for each magic in it. This bounds their number times the cell's length.
MOST_TRANSFORMED = 50_000
# Before Python 3.11.5, threads share the parser's depth counter.
_parser = threading.Lock()
# A student's invalid escape sequence is no news for whoever is grading.
warnings.filterwarnings("ignore", module="<cell>")


@dataclass(frozen=True)
class Statement:
    """A statement at the top level of a cell."""

    text: str
    code: str  # the same without comments, and in one layout
    defines: frozenset[str]
    uses: frozenset[str]
    changes: frozenset[str]  # in place, as by `x[0] = 1` or `x.sort()`
    targets: frozenset[str]  # of those that it defines, the `x` of `for x in` and of `with ... as x`
    is_definition: bool  # a def, class, lambda or import, which is harmless to run again
    is_conditional: bool  # a loop or an `if`, which may leave its names as they were
    alias_of: str  # `math`, in `gcd = math.gcd`

    @property
    def writes(self) -> frozenset[str]:
        return self.defines | self.changes


def parsed(source: str) -> ast.Module | None:
    """The cell's syntax tree, with IPython's magics as calls, or None where it is not Python."""
    return _tree(source) or _tree(_without_magics(source))


def _tree(source: str) -> ast.Module | None:
    try:
        with _parser:
            return ast.parse(source, "<cell>")
    except NOT_PYTHON:
        return None


@functools.lru_cache(maxsize=2000)
def _without_magics(source: str) -> str:
    magics = len(MAGIC_LINE.findall(source))
    if not magics or magics * len(source) > MOST_TRANSFORMED:
        return source
    from IPython.core.inputtransformer2 import TransformerManager

    # Only the transforms within lines: the body of a cell magic, such as %%time, is read as code.
    try:
        lines = TransformerManager().do_token_transforms([f"{line}\n" for line in source.split("\n")])
        return "".join(lines)
    except NOT_PYTHON:
        return source


@functools.lru_cache(maxsize=2000)
def statements(source: str) -> tuple[Statement, ...]:
    tree = parsed(source)
    if tree is None:
        return ()
    lines = source.split("\n")
    nodes = tree.body
    # Where statements share a line, or a magic went on over several, the lines do not give one statement's text.
    has_own_lines = all(one.end_lineno != other.lineno for one, other in itertools.pairwise(nodes))
    if "\\\n" in source and _tree(source) is None:
        has_own_lines = False
    try:
        return tuple(_statement(node, lines if has_own_lines else []) for node in nodes)
    except NOT_PYTHON:
        return ()


def statements_in(sources: Iterable[str]) -> list[Statement]:
    return [statement for source in sources for statement in statements(source)]


def _statement(node: ast.stmt, lines: list[str]) -> Statement:
    code = ast.unparse(node)
    first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
    value = node.value if isinstance(node, (ast.Assign, ast.AnnAssign)) else None
    return Statement(
        text="\n".join(lines[first - 1 : node.end_lineno]) or code,
        code=code,
        defines=frozenset(_bound(node)),
        uses=frozenset(_globals_read(node, code)),
        changes=frozenset(_changed(node)),
        targets=frozenset(_targets(node)),
        is_definition=isinstance(node, DEFINITIONS + IMPORTS) or isinstance(value, ast.Lambda),
        is_conditional=isinstance(node, (ast.For, ast.While, ast.If, ast.Match)),
        alias_of=_alias_of(value),
    )


def _alias_of(value: ast.expr | None) -> str:
    paths = [dotted(one) for one in value.elts] if isinstance(value, ast.Tuple) else [dotted(value)]
    return paths[0].partition(".")[0] if paths and all(paths) else ""


def is_empty_definition(statement: Statement) -> bool:
    """Whether it is a function or a class with nothing in it but docstrings, `pass` and the like."""
    tree = parsed(statement.code)
    return bool(tree and isinstance(tree.body[0], DEFINITIONS) and _is_empty(tree.body[0]))


def is_stub(statement: Statement) -> bool:
    return "NotImplementedError" in statement.code and is_empty_definition(statement)


def _is_empty(node: ast.stmt) -> bool:
    if isinstance(node, DEFINITIONS):
        return all(map(_is_empty, node.body))
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant)
    return ast.unparse(node).partition("(")[0] in ("pass", "return", "return None", "raise NotImplementedError")


@functools.lru_cache(maxsize=2000)
def written(source: str) -> frozenset[str]:
    """The names that the cell defines itself, and does not just import or give to something else."""
    own = [statement for statement in statements(source) if not statement.alias_of]
    return frozenset(name for statement in own for name in statement.defines - imported_by(statement).keys())


@functools.lru_cache(maxsize=2000)
def defines(source: str) -> frozenset[str]:
    return frozenset(name for statement in statements(source) for name in statement.defines)


@functools.lru_cache(maxsize=2000)
def uses(source: str) -> frozenset[str]:
    return frozenset(name for statement in statements(source) for name in statement.uses)


@functools.lru_cache(maxsize=2000)
def needs(source: str) -> frozenset[str]:
    """The names that the cell uses before it has defined them."""
    needed, defined = set[str](), set[str]()
    for statement in statements(source):
        if statement.is_definition or statement.is_conditional:
            defined |= statement.defines
        needed |= statement.uses - defined
        defined |= statement.defines
    return frozenset(needed)


@functools.lru_cache(maxsize=2000)
def imports(source: str) -> list[tuple[str, str]]:
    """Each name that the cell imports, at any depth, with the dotted name that it stands for."""
    tree = parsed(source) if "import" in source else None
    if tree is None:
        return []
    found = []
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom):
            found += [(alias.asname or alias.name, f"{node.module}.{alias.name}") for alias in node.names]
        elif isinstance(node, ast.Import):
            found += [(alias.asname or alias.name, alias.name) for alias in node.names]
    return found


def with_single_imports(given: Iterable[Statement]) -> Iterator[Statement]:
    """With a statement for each name of `from math import gcd, floor`, so that one can move without the other."""
    for statement in given:
        if statement.code.startswith(("import ", "from ")) and len(statement.defines) > 1:
            origin, _, imported = statement.code.rpartition("import ")
            for one in imported.split(", "):
                yield from statements(f"{origin}import {one}")
        else:
            yield statement


def imported_by(statement: Statement) -> dict[str, str]:
    """The names that the statement defines by importing them, each with the top-level module that it comes from."""
    found = {alias.partition(".")[0]: full.partition(".")[0] for alias, full in imports(statement.code)}
    return {name: module for name, module in found.items() if name in statement.defines}


def asks_what_is_loaded(source: str) -> bool:
    """Such code must not find libraries that we loaded beforehand."""
    return "sys.modules" in source


def reached(names: Iterable[str], sources: Iterable[str]) -> set[str]:
    """`names`, and all that their definitions in `sources` use, directly or not."""
    return closure(names, graph((statement.defines, statement.uses) for statement in statements_in(sources)))


def graph(links: Iterable[tuple[Iterable[str], Iterable[str]]]) -> dict[str, set[str]]:
    """What each name is worked out from, given the names that each step writes and those that it reads."""
    used_by: dict[str, set[str]] = {}
    for written, read in links:
        for name in written:
            used_by.setdefault(name, set()).update(read)
    return used_by


def closure(names: Iterable[str], used_by: dict[str, set[str]]) -> set[str]:
    found, waiting = set(), list(names)
    while waiting:
        name = waiting.pop()
        if name not in found:
            found.add(name)
            waiting += used_by.get(name, ())
    return found


def dotted(node: ast.AST | None) -> str:
    """The text of `a.b.c`, or nothing for any other expression."""
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    if not isinstance(node, ast.Name):
        return ""
    return ".".join([node.id, *reversed(parts)])


def _top_level(statement: ast.AST) -> Iterator[ast.AST]:
    """The statement's nodes, but for those inside a function, a class or a comprehension."""
    waiting = [statement]
    while waiting:
        node = waiting.pop()
        yield node
        if not isinstance(node, SCOPES):
            waiting += ast.iter_child_nodes(node)


def _bound(statement: ast.AST) -> Iterator[str]:
    # Not from symtable, which since Python 3.12 lists a comprehension's variables among the module's.
    for node in _top_level(statement):
        if isinstance(node, DEFINITIONS):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id


def _targets(statement: ast.AST) -> Iterator[str]:
    for node in _top_level(statement):
        if isinstance(node, ast.For):
            yield from _bound(node.target)
        elif isinstance(node, ast.withitem) and node.optional_vars:
            yield from _bound(node.optional_vars)


def _changed(statement: ast.AST) -> Iterator[str]:
    for node in _top_level(statement):
        target: ast.AST
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Call):
            target = node.value.func
        elif isinstance(node, (ast.Attribute, ast.Subscript)) and not isinstance(node.ctx, ast.Load):
            target = node
        else:
            continue
        whole = target
        while isinstance(whole, (ast.Attribute, ast.Subscript)):
            whole = whole.value
        if isinstance(whole, ast.Name) and whole is not target:
            yield whole.id


def _globals_read(statement: ast.AST, code: str) -> set[str]:
    with _parser:
        module = symtable.symtable(code, "<cell>", "exec")
    read, tables = set(), [module]
    while tables:
        table = tables.pop()
        tables += table.get_children()
        read |= {symbol.get_name() for symbol in table.get_symbols() if symbol.is_referenced() and symbol.is_global()}
    assigned = {symbol.get_name() for symbol in module.get_symbols() if symbol.is_assigned()}
    in_comprehensions = assigned - set(_bound(statement))
    # symtable does not count `total += 1` as reading `total`.
    updated = {dotted(node.target) for node in _top_level(statement) if isinstance(node, ast.AugAssign)}
    return (read - in_comprehensions | updated & assigned) - {"get_ipython"}
