"""Small changes to a reference, one at a time, to see whether the cases notice."""

import ast
import copy
import inspect
import itertools
from collections.abc import Iterator
from typing import Any

from autograder.exercises.declaration import Function
from autograder.exercises.shipping import definition, free_names

MOST_ROUNDS = 20_000
OPERATORS: dict[type, list[type]] = {
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div],
    ast.Div: [ast.Mult],
    ast.FloorDiv: [ast.Mult],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.USub: [ast.UAdd],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
}
OPPOSITES = {"min": "max", "argmin": "argmax", "minimum": "maximum", "sum": "mean", "any": "all"}
OPPOSITES |= {second: first for first, second in OPPOSITES.items()}


def mutants(reference: Function) -> Iterator[tuple[str, Function]]:
    """Yield a description and a function for each change to `reference` or to a helper in its module."""
    if not _has_source(reference):
        return
    outside = dict(vars(inspect.getmodule(reference)))
    if inspect.isfunction(reference):
        outside |= inspect.getclosurevars(reference).nonlocals
    module = ast.Module(list(_with_helpers(reference, outside, {}).values()), [])
    for function in module.body:
        for parent, field, position, node in _places(function):
            for changed in _changes(node, parent):
                shown = parent if isinstance(node, ast.Constant) else node
                before = _line(shown)
                _put(parent, field, position, changed)
                after = _line(parent if shown is parent else changed)
                mutant = _built(module, outside)[reference.__name__]
                _put(parent, field, position, node)
                yield f"{function.name}: {before} -> {after}", mutant  # type: ignore[attr-defined]


def _has_source(thing: Any) -> bool:
    is_definition = inspect.isfunction(thing) or inspect.isclass(thing)
    file = getattr(inspect.getmodule(thing), "__file__", None)
    return is_definition and thing.__name__ != "<lambda>" and bool(file) and "-packages" not in str(file)


def _with_helpers(function: Any, outside: dict[str, Any], found: dict[str, Any]) -> dict[str, Any]:
    found[function.__name__] = tree = definition(function)
    for name in free_names(ast.unparse(tree)):
        helper: Any = outside.get(name)
        is_own = inspect.isfunction(helper) and _has_source(helper) and helper.__module__ == function.__module__
        if is_own and helper.__name__ not in found:
            _with_helpers(helper, outside, found)
    return found


def _places(parent: ast.AST) -> Iterator[tuple[ast.AST, str, int | None, ast.AST]]:
    """Every node but annotations and checks on the input, which no promised case reaches."""
    for field, value in ast.iter_fields(parent):
        for position, node in enumerate(value) if isinstance(value, list) else [(None, value)]:
            is_guard = isinstance(node, ast.If) and isinstance(node.body[0], ast.Raise)
            if is_guard or field in ("annotation", "returns") or isinstance(node, (ast.Raise, ast.Assert)):
                continue
            if isinstance(node, ast.AST):
                yield parent, field, position, node
                yield from _places(node)


def _changes(node: Any, parent: ast.AST) -> Iterator[ast.AST]:
    def but(**fields: Any) -> ast.AST:
        changed = copy.copy(node)
        vars(changed).update(fields)
        return changed  # type: ignore[no-any-return]

    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.AugAssign)):
        yield from (but(op=operator()) for operator in OPERATORS.get(type(node.op), []))
    elif isinstance(node, ast.Compare):
        yield from (but(ops=[operator(), *node.ops[1:]]) for operator in OPERATORS.get(type(node.ops[0]), []))
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        is_axis = isinstance(parent, ast.keyword) and parent.arg == "axis"
        flips = isinstance(node.value, bool)
        yield but(value=not node.value if flips else abs(node.value - 1) if is_axis else node.value + 1)
    elif isinstance(node, ast.Attribute) and node.attr == "T":
        yield node.value
    elif isinstance(node, ast.Attribute) and node.attr in OPPOSITES:
        yield but(attr=OPPOSITES[node.attr])


def _put(parent: ast.AST, field: str, position: int | None, node: ast.AST) -> None:
    if position is None:
        setattr(parent, field, node)
    else:
        getattr(parent, field)[position] = node


def _line(node: ast.AST) -> str:
    return ast.unparse(node).splitlines()[0]


def _built(module: ast.Module, outside: dict[str, Any]) -> dict[str, Any]:
    """Define the functions anew, with a bound on `while` loops, which a change can make endless."""
    rounds = itertools.count()

    def still_going() -> bool:
        if next(rounds) > MOST_ROUNDS:
            raise TimeoutError
        return True

    bounded = copy.deepcopy(module)
    for node in ast.walk(bounded):
        if isinstance(node, ast.While):
            node.body.insert(0, ast.parse("still_going()").body[0])
    names = {**outside, "still_going": still_going}
    exec(compile(ast.fix_missing_locations(bounded), "<mutant>", "exec"), names)
    return names
