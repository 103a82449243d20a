"""Find uses of the libraries and functions that an exercise forbids."""

import ast
from collections.abc import Collection, Iterator

from autograder.course.results import Flag
from autograder.notebooks import names
from autograder.notebooks.matching import BUILTINS

IMPORTERS = ("__import__", "import_module", "importlib.import_module")


def forbidden_uses(
    exercise: str, forbidden: list[str], code: list[str], own: list[str], own_modules: Collection[str] = ()
) -> list[Flag]:
    """The lines in the student's `own` cells and modules, reached from the answer, that use something `forbidden`."""
    imports = [pair for source in code for pair in names.imports(source)]
    own_imports = [(alias, full) for alias, full in imports if full.partition(".")[0] in own_modules]
    used = _used(exercise, code, own_imports)
    meanings = _meanings(imports, forbidden, used - BUILTINS, code)
    flags = {}
    for statement in (one for source in own for one in names.statements(source)):
        if statement.defines & (used | {names.STAR}):
            for line, full in _references(statement, exercise, meanings):
                for name in forbidden:
                    if _is_within(full, name):
                        flags[line] = Flag("shortcut", f"uses {name}, which the exercise forbids", line)
    return list(flags.values())


def _used(exercise: str, code: list[str], own_imports: list[tuple[str, str]]) -> set[str]:
    """The names that the answer reaches, also through `from mine import f as g` and `mine.f`."""
    used_by: dict[str, set[str]] = {}
    for alias, full in own_imports:
        used_by.setdefault(alias, set()).add(full.rpartition(".")[2])
    aliases = {alias.partition(".")[0] for alias, _ in own_imports}
    for statement in (one for source in code for one in names.statements(source)):
        members = set()
        if statement.uses & aliases:
            paths = [names.dotted(node).split(".") for node in _nodes(statement)]
            members = {part for path in paths if path[0] in aliases for part in path}
        for name in statement.defines:
            used_by.setdefault(name, set()).update(statement.uses, members)
    return names.closure([exercise], used_by)


def _meanings(
    imports: list[tuple[str, str]], forbidden: list[str], used: set[str], code: list[str]
) -> dict[str, set[str]]:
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
        for full in sorted(referred):
            yield lines[getattr(node, "lineno", 1) - 1].strip()[:200], full


def _nodes(statement: names.Statement) -> Iterator[ast.AST]:
    tree = names.parsed(statement.text)
    return ast.walk(tree) if tree else iter(())


def _is_within(full: str, name: str) -> bool:
    return f"{full}.".startswith(f"{name}.")
