"""Find uses of the libraries and functions that an exercise forbids."""

import ast
import builtins

from autograder.course.results import Flag
from autograder.notebooks import names


def forbidden_uses(exercise: str, forbidden: list[str], code: list[str], own: list[str]) -> list[Flag]:
    """The lines in the student's `own` cells, reached from the answer, that use something `forbidden`."""
    used = names.reached([exercise], code)
    imports = [pair for source in code for pair in names.imports(source)]
    aliases = dict(imports)
    for module in (full.removesuffix(".*") for alias, full in imports if alias == "*"):
        aliases |= {name: f"{module}.{name}" for name in _starred(module, forbidden, used, code)}
    lines = {}
    for statement in (s for source in own for s in names.statements(source) if s.defines & used):
        tree = names.parsed(statement.text)
        for node in ast.walk(tree) if tree else []:
            if isinstance(node, (ast.Name, ast.Attribute)):
                first, _, rest = _dotted(node).partition(".")
                full = f"{aliases.get(first, first)}.{rest}."
                for name in (name for name in forbidden if full.startswith(f"{name}.")):
                    lines[statement.text.split("\n")[node.lineno - 1].strip()[:200]] = name
    return [Flag("shortcut", f"uses {name}, which the exercise forbids", line) for line, name in lines.items()]


def _starred(module: str, forbidden: list[str], used: set[str], code: list[str]) -> set[str]:
    """The names in use that `from module import *` may have brought, and that lead to something forbidden."""
    undefined = used - set(vars(builtins)) - {name for source in code for name in names.defines(source)}
    if any(f"{module}.".startswith(f"{name}.") for name in forbidden):
        return undefined
    return undefined & {name.removeprefix(f"{module}.").partition(".")[0] for name in forbidden}


def _dotted(node: ast.AST) -> str:
    parts = []
    while isinstance(node, ast.Attribute):
        parts.append(node.attr)
        node = node.value
    return ".".join([node.id, *reversed(parts)]) if isinstance(node, ast.Name) else ""
