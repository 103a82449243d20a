"""Find uses of the libraries and functions that an exercise forbids."""

import ast
import functools
from collections.abc import Collection, Iterator

from autograder.course.results import Flag
from autograder.notebooks import names

IMPORTERS = ("__import__", "import_module", "importlib.import_module")
REFERRING = (ast.Name, ast.Attribute, ast.alias, ast.Call)
# `x.var()` is `numpy.var(x)`. A method of an unknown object is referred to as ".var".
METHOD = "."
ARRAY_METHODS = {
    *("all", "any", "argmax", "argmin", "argpartition", "argsort", "clip", "cumprod", "cumsum", "diagonal", "dot"),
    *("max", "mean", "median", "min", "prod", "quantile", "searchsorted", "std", "sum", "trace", "transpose", "var"),
}


def forbidden_uses(
    exercise: str, forbidden: list[str], code: list[str], own: list[str], own_modules: Collection[str]
) -> list[Flag]:
    """The lines in the student's `own` cells and modules, reached from the answer, that use something `forbidden`."""
    imports = [pair for source in code for pair in names.imports(source)]
    own_imports = [(alias, full) for alias, full in imports if full.partition(".")[0] in own_modules]
    used = _used(exercise, code, own_imports)
    meanings = _meanings(imports, used - names.BUILTINS, code)
    flags = {}
    for statement in names.statements_in(own):
        if not statement.defines & (used | {names.STAR}):
            continue
        for line, full in _references(statement, exercise, meanings):
            for name in forbidden:
                if _is_within(full, name):
                    flags[line] = Flag("shortcut", f"uses {name}, which the exercise forbids", line)
    return list(flags.values())


def _used(exercise: str, code: list[str], own_imports: list[tuple[str, str]]) -> set[str]:
    """The names that the answer reaches, also through `from mine import f as g` and `mine.f`."""
    links = [({alias}, {full.rpartition(".")[2]}) for alias, full in own_imports]
    aliases = {alias.partition(".")[0] for alias, _ in own_imports}
    for statement in names.statements_in(code):
        used = set(statement.uses)
        if used & aliases:
            paths = [names.dotted(node).split(".") for node in _nodes(statement)]
            used |= {part for path in paths if path[0] in aliases for part in path}
        links.append((set(statement.defines), used))
    return names.closure([exercise], names.graph(links))


def _meanings(imports: list[tuple[str, str]], used: set[str], code: list[str]) -> dict[str, set[str]]:
    """The dotted names for which each imported name may stand."""
    meanings: dict[str, set[str]] = {}
    undefined = used - {name for source in code for name in names.defines(source)}
    for alias, full in imports:
        if alias != names.STAR:
            meanings.setdefault(alias, set()).add(full)
            continue
        for name in undefined:
            meanings.setdefault(name, set()).add(full.replace(names.STAR, name))
    return meanings


def _references(statement: names.Statement, exercise: str, meanings: dict[str, set[str]]) -> Iterator[tuple[str, str]]:
    """Each dotted name that the statement refers to, with its line."""
    lines = statement.text.split("\n")
    for node in _nodes(statement):
        referred: set[str] = set()
        if isinstance(node, (ast.Name, ast.Attribute)):
            first, dot, rest = names.dotted(node).partition(".")
            referred = {meaning + dot + rest for meaning in meanings.get(first, {first})}
        elif isinstance(node, ast.alias) and (node.asname or node.name) in (exercise, names.STAR):
            # The import is itself the answer, and no line calls it.
            imported = {full.replace(names.STAR, exercise) for _, full in names.imports(statement.code)}
            referred = imported & meanings.get(exercise, set())
        elif isinstance(node, ast.Call) and names.dotted(node.func) in IMPORTERS:
            referred = {str(argument.value) for argument in node.args[:1] if isinstance(argument, ast.Constant)}
        elif isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
            owner = names.dotted(node.func).partition(".")[0]
            if node.func.attr in ARRAY_METHODS and owner not in {*meanings, "self"}:
                referred = {METHOD + node.func.attr}
        for full in sorted(referred):
            yield lines[getattr(node, "lineno", 1) - 1].strip()[:200], full


@functools.lru_cache(maxsize=200)
def _nodes(statement: names.Statement) -> list[ast.AST]:
    """Those that can refer to a library. Several exercises may reach one statement."""
    tree = names.parsed(statement.text)
    return [node for node in ast.walk(tree) if isinstance(node, REFERRING)] if tree else []


def _is_within(full: str, name: str) -> bool:
    if full.startswith(METHOD):
        return name == f"numpy{full}"  # Not for "numpy" as a whole, since the object may be anybody's.
    return f"{full}.".startswith(f"{name}.")
