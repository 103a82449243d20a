"""Which names a cell's statements define and use. The code is parsed, never run."""

import ast
import functools
import re
import threading
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

MAGIC = re.compile(r"^([ \t]*)(\w[\w, ]{0,80}=[ \t]*)?([%!?].*|[\w.]+\?\??[ \t]*)$", re.MULTILINE)
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
SCOPES = (*DEFINITIONS, ast.Lambda, ast.ListComp, ast.SetComp, ast.DictComp, ast.GeneratorExp)
# Before Python 3.11.5, threads share the parser's depth counter.
_parser = threading.Lock()
# A student's invalid escape sequence is no news for whoever is grading.
warnings.filterwarnings("ignore", module="<cell>")


@dataclass(frozen=True)
class Statement:
    text: str
    defines: frozenset[str]
    uses: frozenset[str]
    is_definition: bool  # a def, class, lambda or import, which is harmless to run again


def parsed(source: str) -> ast.Module | None:
    """The cell's syntax tree, with IPython's magics left out, or None where it is not Python."""
    for text in (source, MAGIC.sub(r"\1\2None", source)):
        try:
            with _parser:
                return ast.parse(text, "<cell>")
        except (SyntaxError, ValueError, RecursionError, MemoryError):
            continue
    return None


@functools.lru_cache(maxsize=2000)
def statements(source: str) -> tuple[Statement, ...]:
    tree, lines = parsed(source), source.split("\n")
    found = []
    for node in tree.body if tree else []:
        first = min(part.lineno for part in [node, *getattr(node, "decorator_list", [])])
        defined = frozenset(_bound(node))
        is_definition = isinstance(node, (*DEFINITIONS, ast.Import, ast.ImportFrom))
        is_definition |= isinstance(node, ast.Assign) and isinstance(node.value, ast.Lambda)
        found.append(Statement("\n".join(lines[first - 1 : node.end_lineno]), defined, _free(node), is_definition))
    return tuple(found)


def defines(source: str) -> set[str]:
    return {name for statement in statements(source) for name in statement.defines}


def uses(source: str) -> set[str]:
    return {name for statement in statements(source) for name in statement.uses}


@functools.lru_cache(maxsize=2000)
def imports(source: str) -> list[tuple[str, str]]:
    """Each name that the cell imports, at any depth, with the dotted name that it stands for."""
    tree = parsed(source) if "import" in source else None
    found = []
    for node in ast.walk(tree) if tree else []:
        if isinstance(node, ast.ImportFrom):
            found += [(alias.asname or alias.name, f"{node.module}.{alias.name}") for alias in node.names]
        elif isinstance(node, ast.Import):
            found += [(alias.asname or alias.name, alias.name) for alias in node.names]
    return found


def asks_what_is_loaded(source: str) -> bool:
    """Such code must not find libraries that we loaded beforehand."""
    return "sys.modules" in source


def reached(names: Iterable[str], sources: Iterable[str]) -> set[str]:
    """`names`, and all that their definitions in `sources` use, directly or not."""
    needs: dict[str, set[str]] = {}
    for source in sources:
        for statement in statements(source):
            for name in statement.defines:
                needs.setdefault(name, set()).update(statement.uses)
    found, waiting = set(), list(names)
    while waiting:
        if (name := waiting.pop()) not in found:
            found.add(name)
            waiting += needs.get(name, ())
    return found


def _bound(statement: ast.AST) -> Iterator[str]:
    waiting = [statement]
    while waiting:
        node = waiting.pop()
        if isinstance(node, DEFINITIONS):
            yield node.name
        elif isinstance(node, ast.alias):
            yield node.asname or node.name.partition(".")[0]
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            yield node.id
        elif not isinstance(node, SCOPES):
            waiting += ast.iter_child_nodes(node)


def _free(statement: ast.AST) -> frozenset[str]:
    loaded, local = set[str](), set[str]()
    for node in ast.walk(statement):
        if isinstance(node, ast.Name):
            (loaded if isinstance(node.ctx, ast.Load) else local).add(node.id)
        elif isinstance(node, ast.arg):
            local.add(node.arg)
    if not isinstance(statement, DEFINITIONS):
        local -= set(_bound(statement))
    # A default such as `def f(k=k)` is read outside the function.
    defaults = statement.args.defaults if isinstance(statement, ast.FunctionDef) else []
    return frozenset(loaded - local | {node.id for node in defaults if isinstance(node, ast.Name)})
