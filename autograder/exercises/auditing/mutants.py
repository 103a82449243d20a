"""Small changes to a right function, one at a time, to see whether the cases notice."""

import ast
import copy
import inspect
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from autograder.exercises.auditing import slips

PRELUDE = inspect.getsource(slips)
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

# Each slip is told in words, and made by putting a part of the function in the place of `_`.
FROM_100 = "starts from 100", "slip_clipped(_, None, 100)"
FROM_0 = "starts from 0", "slip_clipped(_, 0, None)"
NEAR_TIES = "compares to 4 decimals", "slip_rounded(_)"
SEARCHES = {
    "min": [FROM_100],
    "max": [FROM_0],
    "argmin": [FROM_100, NEAR_TIES],
    "argmax": [FROM_0, NEAR_TIES],
    "argsort": [NEAR_TIES],
}
THRESHOLDS = [
    ("has its threshold 1% higher", "slip_moved(_, 0.01)"),
    ("has its threshold 1% lower", "slip_moved(_, -0.01)"),
]
WHOLE_FUNCTION = {
    "rounds its result to 4 decimals": "None, slip_rounded",
    "drops the fractions of its arguments": "slip_truncated, None",
    "takes a table's rows by the labels 0, 1, ...": "slip_by_label, None",
}


@dataclass(frozen=True)
class Mutant:
    """`source` defines the changed function, once PRELUDE has run."""

    change: str
    source: str


@dataclass(frozen=True)
class _Place:
    parent: ast.AST
    field: str
    position: int | None
    node: Any

    def put(self, node: ast.AST) -> None:
        if self.position is None:
            setattr(self.parent, self.field, node)
        else:
            getattr(self.parent, self.field)[self.position] = node


def operator_mutants(function: Any) -> Iterator[Mutant]:
    """Change one operator, comparison, constant or axis in the syntax tree of a `def` or a class."""
    for place in list(_places(function)):
        # A bare number says little, so it is shown in its setting.
        in_setting = isinstance(place.node, ast.Constant)
        before = _line(place.parent if in_setting else place.node)
        for changed in _operator_changes(place.node, place.parent):
            place.put(changed)
            after = _line(place.parent if in_setting else changed)
            source = bounded_source(function)
            place.put(place.node)
            yield Mutant(f"{function.name}: {before} -> {after}", source)


def slip_mutants(function: Any) -> Iterator[Mutant]:
    """Make one slip that ordinary inputs hide: in scale, near a tie or a threshold, or in when a loop stops."""
    for place in list(_places(function)):
        for words, changed in _slips(place):
            yield _mutant(function, place, changed, words)


def name_mutants(function: Any) -> Iterator[Mutant]:
    """Use another of the function's variables in the place of one."""
    nodes = list(ast.walk(function))
    names = {node.arg for node in nodes if isinstance(node, ast.arg)}
    names |= {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    for place in list(_places(function)):
        node = place.node
        if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Load) and node.id in names:
            for other in sorted(names - {node.id, "_"}):
                yield _mutant(function, place, ast.Name(other), f"`{_line(place.parent)}` has {other} for {node.id}")


def whole_function_mutants(function: Any) -> Iterator[Mutant]:
    """Change what goes into a function, or what comes out."""
    if isinstance(function, ast.FunctionDef):
        name, source = function.name, bounded_source(function)
        for words, steps in WHOLE_FUNCTION.items():
            yield Mutant(f"{name}: {words}", f"{source}\n{name} = slip_around({name}, {steps})")


def bounded_source(function: Any) -> str:
    """The source, with each loop counting its rounds against what `slip_allow` has set."""
    count = ast.parse("slip_count_round()").body[0]
    loops = [node for node in ast.walk(function) if isinstance(node, (ast.For, ast.While))]
    for loop in loops:
        loop.body.insert(0, count)
    source = ast.unparse(function)
    for loop in loops:
        del loop.body[0]
    return source


def _mutant(function: Any, place: _Place, changed: ast.AST, words: str) -> Mutant:
    place.put(changed)
    source = bounded_source(function)
    place.put(place.node)
    return Mutant(f"{function.name}: {words}", source)


def _places(parent: ast.AST) -> Iterator[_Place]:
    """Every node but annotations and checks on the input, which no promised case reaches."""
    for field, value in ast.iter_fields(parent):
        children = enumerate(value) if isinstance(value, list) else [(None, value)]
        for position, node in children:
            is_guard = isinstance(node, ast.If) and isinstance(node.body[0], ast.Raise)
            if is_guard or field in ("annotation", "returns") or isinstance(node, (ast.Raise, ast.Assert)):
                continue
            if isinstance(node, ast.AST):
                yield _Place(parent, field, position, node)
                yield from _places(node)


def _operator_changes(node: Any, parent: ast.AST) -> Iterator[ast.AST]:
    if isinstance(node, (ast.BinOp, ast.BoolOp, ast.UnaryOp, ast.AugAssign)):
        for operator in OPERATORS.get(type(node.op), []):
            yield _but(node, op=operator())
    elif isinstance(node, ast.Compare):
        for operator in OPERATORS.get(type(node.ops[0]), []):
            yield _but(node, ops=[operator(), *node.ops[1:]])
    elif isinstance(node, ast.Constant) and isinstance(node.value, bool):
        yield _but(node, value=not node.value)
    elif isinstance(node, ast.Constant) and isinstance(node.value, (int, float)):
        is_axis = isinstance(parent, ast.keyword) and parent.arg == "axis"
        yield _but(node, value=abs(node.value - 1) if is_axis else node.value + 1)
    elif isinstance(node, ast.Attribute) and node.attr == "T":
        yield node.value
    elif isinstance(node, ast.Attribute) and node.attr in OPPOSITES:
        yield _but(node, attr=OPPOSITES[node.attr])


def _slips(place: _Place) -> Iterator[tuple[str, ast.AST]]:
    node = place.node
    if isinstance(node, ast.Call):
        yield from _search_slips(node)
    elif isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Lt, ast.LtE, ast.Gt, ast.GtE)):
        threshold, *others = node.comparators
        for words, call in THRESHOLDS:
            yield f"`{_line(node)}` {words}", _but(node, comparators=[_within(call, threshold), *others])
    elif isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.Eq, ast.NotEq)):
        words, call = NEAR_TIES
        yield f"`{_line(node)}` {words}", _but(node, left=_within(call, node.left))
    elif isinstance(node, ast.BinOp) and isinstance(node.op, ast.Div):
        yield f"`{_line(node)}` adds 1e-6 to its denominator", _but(node, right=_within("slip_padded(_)", node.right))
    elif isinstance(node, ast.Assign):
        yield f"`{_line(node)}` rounds to 4 decimals", _but(node, value=_within("slip_rounded(_)", node.value))
    elif isinstance(node, ast.For):
        yield f"`{_line(node)}` stops after 5 rounds", _but(node, iter=_within("slip_first_rounds(_)", node.iter))
    elif isinstance(node, ast.While):
        stop = ast.If(ast.UnaryOp(ast.Not(), node.test), [ast.Break()], [])
        five = ast.For(ast.Name("slip_round"), ast.parse("range(5)", mode="eval").body, [stop, *node.body], [])
        yield f"`{_line(node)}` stops after 5 rounds", ast.copy_location(five, node)
    elif isinstance(node, ast.Constant) and isinstance(node.value, float) and 0 < node.value < 1e-4:
        yield f"`{_line(place.parent)}` has 0.1 for {node.value}", _but(node, value=0.1)


def _search_slips(call: ast.Call) -> Iterator[tuple[str, ast.AST]]:
    """Slips in `min(values)`, `np.min(values)`, `values.min()` and their like."""
    function: Any = call.func
    name = getattr(function, "attr", None) or getattr(function, "id", "")
    is_method = isinstance(function, ast.Attribute) and _line(function.value) not in ("np", "numpy")
    for words, slip in SEARCHES.get(name, []):
        if is_method:
            changed = _but(call, func=_but(function, value=_within(slip, function.value)))
        elif len(call.args) == 1:
            changed = _but(call, args=[_within(slip, call.args[0])])
        else:
            continue
        yield f"`{_line(call)}` {words}", changed


def _within(call: str, argument: ast.AST) -> ast.AST:
    """Parse `call`, with `argument` in the place of its first."""
    node: Any = ast.parse(call, mode="eval").body
    node.args[0] = argument
    return node  # type: ignore[no-any-return]


def _but(node: ast.AST, **fields: Any) -> ast.AST:
    changed = copy.copy(node)
    vars(changed).update(fields)
    return changed


def _line(node: ast.AST) -> str:
    return ast.unparse(node).partition("\n")[0]
