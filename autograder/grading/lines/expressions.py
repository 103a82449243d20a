"""Other ways to write one expression: what a student may have meant by it."""

import ast
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from autograder.grading.lines.program import Program, Site

OPERATORS: dict[type, list[str]] = {
    ast.Add: ["+", "-", "*", "|"],
    ast.Sub: ["-", "+", "/", "!="],
    ast.Mult: ["*", "@", "/", "**", "+"],
    ast.MatMult: ["@", "*"],
    ast.Div: ["/", "*", "//", "-"],
    ast.FloorDiv: ["//", "/", "%"],
    ast.Mod: ["%", "//"],
    ast.Pow: ["**", "*"],
    ast.BitXor: ["^", "**"],
    ast.BitAnd: ["&", "|"],
    ast.BitOr: ["|", "&"],
}
COMPARISONS = ["<", "<=", ">", ">=", "==", "!="]
# Functions and methods that are taken for one another.
FAMILIES = [
    family.split()
    for family in [
        "sum mean median prod max min",
        "sum cumsum",
        "argmin argmax min max",
        "minimum maximum min max",
        "std var mean",
        "sort argsort",
        "sorted reversed",
        "floor ceil round",
        "zeros ones empty",
        "zeros_like ones_like",
        "inv pinv",
        "hstack vstack column_stack concatenate array",
        "exp log log2 log10",
        "sqrt square abs",
        "any all",
        "uniform normal random",
        "dot outer multiply",
        "int float round",
        "append extend",
        "loc iloc",
        "index columns",
        "repeat tile",
        "product permutations combinations combinations_with_replacement",
        "shuffle permutation",
        "eye ones",
    ]
]
KEYWORDS = [
    *("axis=0", "axis=1", "axis=-1", "keepdims=True", "axis=1, keepdims=True"),
    *("dtype=float", "ddof=0", "ddof=1", "replace=False"),
]
# What may have been left off. `{}` is the expression.
WRAPPERS = [
    *("{}.T", "-{}", "~{}", "{} ** 2", "{} ** 0.5", "abs({})", "{} + 1", "{} - 1", "1 - {}", "1 / {}"),
    *("2 * {}", "{} / 2", "{}[:, None]", "{}[None, :]", "{}[::-1]", "{}[:, ::-1]", "{}[0]", "{}.ravel()", "{}.copy()"),
    *("{}.sum()", "{}.mean()", "{}.sum(axis=0)", "{}.sum(axis=1)", "{}.mean(axis=0)", "{}.mean(axis=1)"),
    *("1.0 * {}", "len({})", "range({})", "sorted({})", "_np.array({})", "_np.diag({})", "_np.exp({})"),
]
INDEX_WRAPPERS = ["{} + 1", "{} - 1", "~{}", "-{}", "int({})", "{}.astype(int)", "{}[0]"]
# How a variable may have been left out. `{0}` is the expression, and `{1}` the variable.
COMBINATIONS = [
    *("{0} * {1}", "{0} / {1}", "{0} - {1}", "{0} + {1}", "{0} / len({1})", "{0} * len({1})", "{0} / {1}.sum()"),
    *("{1}[{0}]", "{0}[{1}]", "{0} @ {1}", "{1} @ {0}", "{0} * {1}[:, None]"),
]
ATOMS = (ast.Name, ast.Call, ast.Attribute, ast.Subscript, ast.List)


@dataclass(frozen=True)
class Vocabulary:
    """What the right solutions are written with."""

    constants: list[str]
    keywords: list[str]
    functions: list[str]  # the notebook's own


class Rewriter:
    """Yields texts that may stand in for a site. The caller puts them in brackets."""

    def __init__(self, program: Program, vocabulary: Vocabulary) -> None:
        self.program, self.vocabulary = program, vocabulary

    def operand(self, node: ast.expr) -> str:
        text = self.program.text(node)
        return text if isinstance(node, ATOMS) else f"({text})"

    def replacements(self, site: Site) -> Iterator[str]:
        """One thing in place of another, or one thing fewer."""
        node = site.node
        if _is_outermost(site) and isinstance(node, (ast.Call, ast.Subscript)):
            yield from site.parameters
        if _is_index(site) and is_value(site):
            yield from (wrapper.format(self.operand(node)) for wrapper in INDEX_WRAPPERS)
        match node:
            case ast.BinOp():
                yield from self._arithmetic(node)
            case ast.Compare(ops=[_], comparators=[right]):
                yield from (f"{self.operand(node.left)} {sign} {self.operand(right)}" for sign in COMPARISONS)
                yield self.operand(node.left)
            case ast.BoolOp():
                operands = [self.operand(value) for value in node.values]
                yield from (f" {word} ".join(operands) for word in ("and", "or", "&", "|"))
                yield from operands
            case ast.UnaryOp():
                yield from (f"{sign}{self.operand(node.operand)}" for sign in ("", "-", "~"))
            case ast.IfExp():
                test, body, orelse = map(self.operand, (node.test, node.body, node.orelse))
                yield from (body, orelse, f"{orelse} if {test} else {body}")
            case ast.Constant():
                yield from self._constants(node.value, site)
            case ast.Name():
                yield from self._names(node.id, site)
            case ast.Attribute():
                yield from self._attributes(node, site)
            case ast.Call():
                yield from self._calls(node)
                yield from self._weighted(node, site)
            case ast.Subscript():
                yield from self._subscripts(node)
            case ast.Tuple() | ast.List():
                entries = [self.program.text(entry) for entry in node.elts]
                for others in _rearranged(entries):
                    yield f"[{', '.join(others)}]" if isinstance(node, ast.List) else ", ".join(others)

    def wrappings(self, site: Site) -> Iterator[str]:
        operand = self.operand(site.node)
        if _is_index(site):
            return
        yield from (wrapper.format(operand) for wrapper in WRAPPERS)
        yield from (f"{function}({operand})" for function in self.vocabulary.functions)

    def combinations(self, site: Site) -> Iterator[str]:
        operand = self.operand(site.node)
        if _is_index(site):
            yield from (f"{variable}[{operand}]" for variable in site.variables)
        elif _is_outermost(site):
            yield from (f"{operand} / {operand}.sum({axis})" for axis in ("", "axis=0", "axis=1, keepdims=True"))
            for variable in site.variables:
                yield from (combination.format(operand, variable) for combination in COMBINATIONS)
        elif isinstance(site.parent, ast.BinOp):
            yield from (f"{operand} * {variable}" for variable in site.variables)

    def _arithmetic(self, node: ast.BinOp) -> Iterator[str]:
        if type(node.op) not in OPERATORS:
            return
        sign, *others = OPERATORS[type(node.op)]
        left, right = self.operand(node.left), self.operand(node.right)
        yield from (f"{left} {other} {right}" for other in others)
        yield from (left, right, f"{right} {sign} {left}")
        if sign in ("*", "@"):
            yield from (f"_np.outer({left}, {right})", f"{left}[:, None] * {right}", f"{left} * {right}[:, None]")
        if sign == "/":
            yield f"{left} / {right}[:, None]"
        # Brackets that are missing, or in the wrong place.
        if isinstance(inner := node.left, ast.BinOp) and type(inner.op) in OPERATORS:
            first, second, inner_sign = self.operand(inner.left), self.operand(inner.right), _sign(inner)
            yield f"{first} {inner_sign} ({second} {sign} {right})"
            yield f"({first} {sign} {right}) {inner_sign} {second}"
        if isinstance(inner := node.right, ast.BinOp) and type(inner.op) in OPERATORS:
            yield f"({left} {sign} {self.operand(inner.left)}) {_sign(inner)} {self.operand(inner.right)}"
        if isinstance(call := node.left, ast.Call) and call.args:
            yield self._call(call, [f"{self.operand(call.args[0])} {sign} {right}", *self._arguments(call)[1:]])
        if isinstance(call := node.left, ast.Call) and isinstance(method := call.func, ast.Attribute):
            yield f"({self.operand(method.value)} {sign} {right}).{method.attr}({', '.join(self._arguments(call))})"

    def _constants(self, value: object, site: Site) -> Iterator[str]:
        if isinstance(value, bool):
            yield repr(not value)
        elif isinstance(value, int) and abs(value) < 10**12:
            yield from map(repr, [value + 1, value - 1, 0, 1, -1, 2, 0.5, float(value), 100 * value])
        elif isinstance(value, float):
            yield from map(repr, [0, 1, 0.5, 2 * value, value / 2, 1e-10])
        if isinstance(value, (int, float)) and not isinstance(site.parent, ast.keyword):
            yield from ("_np.inf", "-_np.inf")
        if not isinstance(value, bool):
            yield from self.vocabulary.constants
            yield from site.variables

    def _names(self, name: str, site: Site) -> Iterator[str]:
        if is_called(site):
            yield from _relatives(name)
            yield from (f"_np.{relative}" for relative in _relatives(name))
            yield from self.vocabulary.functions
        elif name not in ("np", "pd", "math"):
            yield from site.variables
            yield from ("0", "1")

    def _attributes(self, node: ast.Attribute, site: Site) -> Iterator[str]:
        owner = self.operand(node.value)
        yield from (f"{owner}.{relative}" for relative in _relatives(node.attr))
        if not is_called(site):
            yield from (owner, f"{owner}.{node.attr}()", f"len({owner})")
            yield from site.variables
        elif owner == "math":
            yield f"_np.{node.attr}"

    def _calls(self, node: ast.Call) -> Iterator[str]:
        arguments = self._arguments(node)
        positional, keywords = arguments[: len(node.args)], arguments[len(node.args) :]
        yield from positional[:2]
        if isinstance(node.func, ast.Attribute):
            yield self.operand(node.func.value)
        for others in _rearranged(positional):
            yield self._call(node, others + keywords)
        for dropped in keywords:
            yield self._call(node, [argument for argument in arguments if argument != dropped])
        # Builtins and the notebook's own functions have none of these options.
        options = [] if isinstance(node.func, ast.Name) else KEYWORDS + self.vocabulary.keywords
        for keyword in options:
            prefix = keyword.partition("=")[0] + "="
            yield self._call(node, [*(one for one in arguments if not one.startswith(prefix)), keyword])
        # An operation that belongs outside the call.
        if node.args and isinstance(inner := node.args[0], ast.BinOp) and type(inner.op) in OPERATORS:
            call = self._call(node, [self.operand(inner.left), *arguments[1:]])
            yield f"{call} {_sign(inner)} {self.operand(inner.right)}"

    def _weighted(self, node: ast.Call, site: Site) -> Iterator[str]:
        """A plain sum or mean, where a weighted one was due."""
        if not isinstance(method := node.func, ast.Attribute) or method.attr not in ("sum", "mean"):
            return
        is_function = self.program.text(method.value) == "np"
        summed = node.args[:1] if is_function else [method.value]
        for terms in summed:
            for weights in site.variables:
                yield f"{weights} @ {self.operand(terms)}"
                yield f"({weights} * {self.operand(terms)}).sum()"

    def _subscripts(self, node: ast.Subscript) -> Iterator[str]:
        whole, index = self.operand(node.value), node.slice
        yield whole
        if isinstance(index, ast.Call) and len(index.args) == 1:
            yield self._call(index, [f"{whole}[{self.program.text(index.args[0])}]"])
        axes = index.elts if isinstance(index, ast.Tuple) else [index]
        texts = [self.program.text(axis) for axis in axes]
        yield from (f"{whole}[{', '.join(others)}]" for others in _rearranged(texts) if others)
        if len(axes) == 1:
            yield f"{whole}[:, {texts[0]}]"
        for position, axis in enumerate(axes):
            for other in self._slices(axis):
                yield f"{whole}[{', '.join([*texts[:position], other, *texts[position + 1 :]])}]"

    def _slices(self, axis: ast.expr) -> Iterator[str]:
        if not isinstance(axis, ast.Slice):
            yield f":{self.operand(axis)}"
            return
        yield from (":", "1:", ":-1")
        for bound in filter(None, [axis.lower, axis.upper]):
            text = self.operand(bound)
            yield from (f":{text}", f"{text}:", f":-{text}", f"-{text}:", f":{text} - 1", f"1:{text} + 1", text)

    def _arguments(self, call: ast.Call) -> list[str]:
        return [*map(self.program.text, call.args), *map(self.program.text, call.keywords)]

    def _call(self, call: ast.Call, arguments: list[str]) -> str:
        return f"{self.operand(call.func)}({', '.join(arguments)})"


def is_called(site: Site) -> bool:
    return isinstance(site.parent, ast.Call) and site.parent.func is site.node


def is_value(site: Site) -> bool:
    """Whether it makes sense to compute with this expression: it is no function, module, constant or option."""
    node = site.node
    root = node
    while isinstance(root, ast.Attribute):
        root = root.value
    if is_called(site) or (isinstance(root, ast.Name) and root.id not in site.variables):
        return False
    if isinstance(node, ast.Attribute) and node.attr == "shape":
        return False
    return not isinstance(node, (ast.Constant, ast.Slice, ast.Tuple, ast.Lambda, ast.Starred, ast.Dict))


def _is_outermost(site: Site) -> bool:
    """The whole of a statement's value, of an argument, or of an entry."""
    return isinstance(site.parent, (ast.stmt, ast.Call, ast.Tuple, ast.ListComp, ast.GeneratorExp, ast.comprehension))


def _is_index(site: Site) -> bool:
    parent = site.parent
    if isinstance(parent, ast.Call):
        return getattr(parent.func, "id", "") == "range"
    return isinstance(parent, ast.Slice) or (isinstance(parent, ast.Subscript) and parent.slice is site.node)


def _sign(node: ast.BinOp) -> str:
    return OPERATORS[type(node.op)][0]


def _relatives(name: str) -> list[str]:
    return list(dict.fromkeys(other for family in FAMILIES if name in family for other in family if other != name))


def _rearranged(entries: list[str]) -> Iterator[list[str]]:
    """With two entries swapped, or with one left out."""
    if not 1 < len(entries) <= 6:
        return
    for one, other in itertools.combinations(range(len(entries)), 2):
        swapped = list(entries)
        swapped[one], swapped[other] = entries[other], entries[one]
        yield swapped
    for position in range(len(entries)):
        yield entries[:position] + entries[position + 1 :]
