"""Put an expression from a right solution in place of one of the student's, fitted to the student's variables.

The new expression must read every variable that the old one read. So all the other lines still do their part, and an
answer that then passes has had its fault in this line.
"""

import ast
import copy
import functools
import itertools
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import cast

from autograder.grading.lines.expressions import Vocabulary, is_called
from autograder.grading.lines.program import TOKEN, Edit, Program, Site, names_in, parameters_of
from autograder.notebooks.names import BUILTINS

BORROWED = "borrowed"
MOST_HOLES = 3
MOST_FORMS = 12
SPARE_TOKENS = 6
ANY_PART = "_part"
# Any function of one line passes with the right line in its place, so there the two must be alike.
LEAST_LIKENESS = 0.6
COMPOUND = (ast.Call, ast.BinOp, ast.Compare, ast.Subscript, ast.ListComp, ast.UnaryOp, ast.Tuple, ast.IfExp)
SIZE = re.compile(r"\blen\(\w+\)|\w+\.(shape|size)\b")
PLACEHOLDER = re.compile(r"\b_(argument|hole)_(\w+)")


@dataclass(frozen=True)
class Donor:
    """An expression with `_argument_0` for the first parameter, and `_hole_x` where the solution has its variable x."""

    text: str
    holes: tuple[str, ...]

    @functools.cached_property
    def size(self) -> int:
        return len(TOKEN.findall(self.text))

    def filled(self, parameters: list[str], variables: dict[str, str]) -> str:
        arguments = {str(position): name for position, name in enumerate(parameters)}

        def fill(match: re.Match[str]) -> str:
            return (variables if match[1] == "hole" else arguments).get(match[2], "None")

        return PLACEHOLDER.sub(fill, self.text)


class Solutions:
    """The model answer and the declared solutions of one exercise. `known` has the names that the notebook defines."""

    def __init__(self, functions: list[ast.FunctionDef], known: set[str], own_functions: set[str]) -> None:
        self.functions = functions
        self.results = {donor for function in functions for donor in _whole_results(function)}
        self.donors = list(dict.fromkeys(donor for function in functions for donor in _donors(function, known)))
        nodes = [node for function in functions[:1] for line in _body(function) for node in ast.walk(line)]
        constants = [repr(node.value) for node in nodes if isinstance(node, ast.Constant)]
        keywords = [ast.unparse(node) for node in nodes if isinstance(node, ast.keyword) and not names_in(node)]
        called = [node.id for node in nodes if isinstance(node, ast.Name) and node.id in own_functions]
        self.vocabulary = Vocabulary(*(list(dict.fromkeys(words)) for words in (constants, keywords, called)))

    def have(self, value: ast.expr, parameters: list[str]) -> bool:
        """Whether a solution holds this very expression of the parameters alone."""
        return _donor(value, parameters, ()) in self.donors

    def all_read(self, position: int) -> bool:
        """Whether every solution reads its parameter at `position`."""
        return bool(self.functions) and all(
            set(parameters_of(function)[position : position + 1]) & set(names_in(function))
            for function in self.functions
        )


def borrowed_edits(program: Program, name: str, solutions: Solutions) -> Iterator[Edit]:
    function = program.function(name)
    if function is None:
        return
    parameters = parameters_of(function)
    untouched = set(parameters) - _changed(function)
    inner_functions = {node.name for node in program.statements if isinstance(node, ast.FunctionDef)}
    has_one_line = len(program.statements) == 2
    # Whole lines come first: they are few, and the budget may not reach the rest.
    for site in sorted(program.sites, key=lambda site: not _is_whole_value(site)):
        if not _takes_donors(site) or not function.lineno < site.node.lineno <= (function.end_lineno or 0):
            continue
        old = program.text(site.node)
        needed = [one for one in names_in(site.node) if one in {*site.variables, *inner_functions} - untouched]
        spare = [one for one in site.variables if one not in needed and one not in untouched]
        for donor in solutions.donors:
            if donor.size > 2 * len(TOKEN.findall(old)) + SPARE_TOKENS:
                continue  # It may do the work of the other lines too, and so hide a slip in them.
            if donor in solutions.results and not isinstance(site.parent, ast.Return):
                continue  # The lines below may leave a whole solution as it is, whatever their faults.
            for variables in _fillings(donor, needed, spare):
                new = donor.filled(parameters, variables)
                if _reads_all(new, old, needed) and _likeness(new, old) >= _least_likeness(site, has_one_line):
                    yield program.replacing(site.node, f"({new})", BORROWED)


def _is_whole_value(site: Site) -> bool:
    """Whether this is all that a line assigns, appends, returns, tests or loops over."""
    if isinstance(site.parent, ast.stmt):
        return not isinstance(site.parent, ast.Expr)
    is_appended = isinstance(site.parent, ast.Call) and getattr(site.parent.func, "attr", "") == "append"
    return is_appended and not is_called(site)


def _takes_donors(site: Site) -> bool:
    if isinstance(site.parent, ast.Expr) or is_called(site):
        return False
    return _is_whole_value(site) or isinstance(site.node, COMPOUND)


def _fillings(donor: Donor, needed: list[str], spare: list[str]) -> Iterator[dict[str, str]]:
    """Each way to put the needed variables, and at most one more, into the donor's holes."""
    holes = donor.holes
    if len(needed) > 2 * MOST_HOLES:
        return
    # A parameter that the student has changed is among the needed, and the donor may read it as it is.
    for count in range(len(needed), -1, -1):
        for chosen in itertools.combinations(needed, count):
            if len(chosen) == len(holes):
                yield from (dict(zip(holes, order, strict=True)) for order in itertools.permutations(chosen))
            elif len(chosen) + 1 == len(holes) and count == len(needed):
                for extra in spare:
                    for order in itertools.permutations([*chosen, extra]):
                        yield dict(zip(holes, order, strict=True))


def _reads_all(new: str, old: str, needed: list[str]) -> bool:
    """To take only the size of a variable is not to read it, unless the student did no more."""
    return set(needed) <= set(TOKEN.findall(new)) and _used(old) & set(needed) <= _used(new)


def _likeness(new: str, old: str) -> float:
    new_tokens, old_tokens = (Counter(TOKEN.findall(text.replace("_np.", "np."))) for text in (new, old))
    return 2 * (new_tokens & old_tokens).total() / (new_tokens.total() + old_tokens.total())


def _least_likeness(site: Site, has_one_line: bool) -> float:
    if has_one_line:
        return LEAST_LIKENESS
    return 0.1 if _is_whole_value(site) else LEAST_LIKENESS


def _used(text: str) -> set[str]:
    return set(TOKEN.findall(SIZE.sub("", text)))


def _changed(function: ast.FunctionDef) -> set[str]:
    """The names that a function sets, or whose entries it sets. Making an array of an argument changes nothing."""
    changed = set()
    for node in ast.walk(function):
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=ast.Call(func=ast.Attribute(attr="asarray" | "array"))):
                if names_in(node.value) and name not in names_in(node.value):
                    changed.add(name)
            case ast.Assign(targets=targets):
                changed.update(name for target in targets for name in _set_by(target))
            case ast.AugAssign(target=target) | ast.For(target=target):
                changed.update(_set_by(target))
    return changed


def _set_by(target: ast.expr) -> list[str]:
    if isinstance(target, ast.Subscript):
        return names_in(target.value)
    return names_in(target, ast.Store)


def _body(function: ast.FunctionDef) -> list[ast.stmt]:
    return function.body[1:] if ast.get_docstring(function) else function.body


def _donors(function: ast.FunctionDef, known: set[str]) -> Iterator[Donor]:
    nodes = [node for statement in _body(function) for node in ast.walk(statement)]
    stores = Counter(node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store))
    parameters = parameters_of(function)
    variables = {*stores, *(node.arg for node in nodes if isinstance(node, ast.arg))}
    variables |= {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    variables = variables - set(parameters) | {ANY_PART}
    available = known | BUILTINS | {"np"}
    definitions = {name: value for name, value in _assignments(nodes) if stores[name] == 1 and name in variables}
    for node in nodes:
        if not isinstance(node, COMPOUND) or isinstance(getattr(node, "ctx", None), ast.Store):
            continue
        if isinstance(node, ast.Tuple) and any(isinstance(entry, ast.Slice) for entry in node.elts):
            continue
        for form in [*itertools.islice(_forms(node, definitions), MOST_FORMS), *_outlines(node, parameters)]:
            free = [name for name in names_in(form) if name not in names_in(form, ast.Store)]
            holes = tuple(name for name in free if name in variables)
            outside = set(free).difference(variables, parameters)
            if len(holes) <= MOST_HOLES and outside <= available:
                yield _donor(form, parameters, holes)


def _whole_results(function: ast.FunctionDef) -> Iterator[Donor]:
    """What a solution returns, as an expression of its parameters alone."""
    if isinstance(last := function.body[-1], ast.Return) and last.value:
        definitions = dict(_assignments(list(ast.walk(function))))
        for form in itertools.islice(_forms(last.value, definitions), MOST_FORMS):
            yield _donor(form, parameters_of(function), ())


def _donor(form: ast.expr, parameters: list[str], holes: tuple[str, ...]) -> Donor:
    """Holes are numbered, so that expressions which differ only in their variables' names are one donor."""
    renamed = {name: f"_argument_{position}" for position, name in enumerate(parameters)}
    renamed |= {name: f"_own_{name}" for name in names_in(form, ast.Store)}
    renamed |= {name: f"_hole_{position}" for position, name in enumerate(holes)} | {"np": "_np"}
    text = ast.unparse(_substituted(form, {old: ast.Name(new, ast.Load()) for old, new in renamed.items()}))
    return Donor(text, tuple(map(str, range(len(holes)))))


def _assignments(nodes: list[ast.AST]) -> Iterator[tuple[str, ast.expr]]:
    for node in nodes:
        match node:
            case ast.Assign(targets=[ast.Name(id=name)], value=value):
                yield name, value
            case ast.Assign(targets=[ast.Tuple(elts=targets)], value=ast.Tuple(elts=values)):
                pairs = zip(targets, values, strict=False)
                yield from ((target.id, value) for target, value in pairs if isinstance(target, ast.Name))


def _forms(node: ast.expr, definitions: dict[str, ast.expr]) -> Iterator[ast.expr]:
    """The expression, and then the same with more and more of its variables written out."""
    forms, seen = [node], {ast.dump(node)}
    for form in forms:
        yield form
        for name in names_in(form):
            if name in definitions and ast.dump(longer := _substituted(form, {name: definitions[name]})) not in seen:
                seen.add(ast.dump(longer))
                forms.append(longer)


def _outlines(node: ast.expr, parameters: list[str]) -> Iterator[ast.expr]:
    """The expression with a hole for one of its parts, which the student may have given a name."""
    if any(isinstance(part, ast.comprehension) for part in ast.walk(node)):
        return
    parts = [part for part in ast.walk(node) if isinstance(part, COMPOUND) or getattr(part, "id", "") in parameters]
    for part in dict.fromkeys(map(ast.dump, parts[1:])):
        yield cast(ast.expr, _Outliner(part).visit(copy.deepcopy(node)))


class _Outliner(ast.NodeTransformer):
    def __init__(self, dumped_part: str) -> None:
        self.dumped_part = dumped_part

    def visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, ast.expr) and ast.dump(node) == self.dumped_part:
            return ast.Name(ANY_PART, ast.Load())
        return self.generic_visit(node)


def _substituted(node: ast.expr, values: dict[str, ast.expr]) -> ast.expr:
    class Substitution(ast.NodeTransformer):
        def visit_Name(self, name: ast.Name) -> ast.expr:
            return values.get(name.id, name)

    substituted: ast.expr = Substitution().visit(copy.deepcopy(node))
    return substituted
