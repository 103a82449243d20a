"""The features of Python code. Its structure stays the same under new names, comments, layout and order."""

import ast
import keyword
import re
import warnings
from typing import NamedTuple

from autograder.reports.similarity.features import LONGEST_ANSWER, Features, Fingerprint, Span, runs, words

LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n|$)")
COMMENT = re.compile(r"#.*")
MAGIC = re.compile(r"^([ \t]*)[%!](?=[%\w])", re.MULTILINE)
TOKEN = re.compile(r"#.*|\.?\w+|\S")
TOKENS_IN_A_RUN = 8
COMMUTATIVE = (ast.Add, ast.Mult, ast.BitAnd, ast.BitOr, ast.Eq, ast.NotEq)
MIRRORED: dict[type, type] = {ast.Gt: ast.Lt, ast.GtE: ast.LtE}
COMPREHENSIONS = (ast.ListComp, ast.SetComp, ast.GeneratorExp, ast.DictComp)
ASSIGNMENTS = (ast.Assign, ast.AnnAssign)
CONVERSIONS = {"array", "asarray", "astype", "copy"}
NO_FEATURE = (ast.Name, ast.Constant, ast.Expr, ast.keyword, ast.Slice, ast.Tuple, ast.UnaryOp, ast.Attribute)


class Value(NamedTuple):
    """Two hashes of an expression.

    In its `form` all variables are alike. In its `meaning` each stands for the expression that it was given.
    """

    form: int
    meaning: int


def code_fingerprint(text: str) -> Fingerprint:
    text = text[:LONGEST_ANSWER]
    wording = _lines(text)
    for comment in COMMENT.finditer(text):
        wording |= runs(words(text, *comment.span()), 3)
    reader = _Reader(text)
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(MAGIC.sub(r"\1#", text))
        reader.read_block(tree.body)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return Fingerprint(_token_runs(text), {}, wording)
    return Fingerprint(reader.meaning, reader.form, wording | reader.names)


def _lines(text: str) -> Features:
    """Each line as it was typed, with its own spacing."""
    return runs([(line[0], line.span()) for line in re.finditer(r"\S(?:.*\S)?", text)], 1)


def _token_runs(text: str) -> Features:
    """For code that does not parse. Attributes and keywords are kept, and other names are all alike."""
    tokens = []
    for token in TOKEN.finditer(text):
        if token[0].isidentifier() and not keyword.iskeyword(token[0]):
            tokens.append(("name", token.span()))
        elif not token[0].startswith("#"):
            tokens.append((token[0], token.span()))
    return runs(tokens, TOKENS_IN_A_RUN)


def _value(label: object, parts: list[Value], in_any_order: bool = False) -> Value:
    forms = [part.form for part in parts]
    meanings = [part.meaning for part in parts]
    if in_any_order:
        forms.sort()
        meanings.sort()
    return Value(hash((label, *forms)), hash((label, *meanings)))


class _Reader:
    """Walks the code from the top, and takes each expression and statement as a feature."""

    def __init__(self, text: str) -> None:
        self.meaning: Features = {}
        self.form: Features = {}
        self.names: Features = {}
        self.variables: dict[str, Value] = {}
        self.values: dict[ast.AST, Value] = {}
        self.lines = list(LINE.finditer(text))

    def read_block(self, statements: list[ast.stmt]) -> None:
        for statement in statements:
            self.read(statement)

    def read(self, node: ast.AST) -> Value:
        value = self.values[node] = self._value_of(node)
        # A loop or a function is placed by its first line, since its body has features of its own.
        if isinstance(node, ast.expr | ast.stmt) and not isinstance(node, NO_FEATURE):
            span = self._span(node.iter if isinstance(node, ast.For) else node)
            self.form.setdefault(value.form, []).append(span)
            if not isinstance(node, ASSIGNMENTS):
                self.meaning.setdefault(value.meaning, []).append(span)
        return value

    def _value_of(self, node: ast.AST) -> Value:
        match node:
            case ast.Name():
                # A name that the answer never sets, such as np or len, cannot have been renamed.
                return self.variables.get(node.id) or _value(node.id, [])
            case ast.Constant():
                return _value(("constant", node.value), [])
            case ast.Attribute():
                return _value(node.attr, [self.read(node.value)])
            case ast.Call():
                return self._call(node)
            case ast.BinOp():
                return self._operation(node.op, node.left, node.right)
            case ast.Compare(ops=[operator], comparators=[right]):
                return self._operation(operator, node.left, right)
            case ast.Assign():
                value = self.read(node.value)
                return _value("assign", [value, *(self._bind(target, value) for target in node.targets)])
            case ast.AnnAssign(value=ast.expr() as assigned):
                value = self.read(assigned)
                return _value("assign", [value, self._bind(node.target, value)])
            case ast.AugAssign():
                value = self._operation(node.op, node.target, node.value)
                return _value("assign", [value, self._bind(node.target, value)])
            case ast.For():
                loop = self._loop(node.target, node.iter)
                self.read_block(node.body + node.orelse)
                return loop
            case ast.If() | ast.While():
                condition = _value(type(node), [self.read(node.test)])
                self.read_block(node.body + node.orelse)
                return condition
            case ast.FunctionDef() | ast.Lambda():
                return self._function(node)
        parts = []
        if isinstance(node, COMPREHENSIONS):
            for generator in node.generators:
                parts += [self._loop(generator.target, generator.iter), *map(self.read, generator.ifs)]
        for name, child in ast.iter_fields(node):
            if name in ("ctx", "generators"):
                continue
            for one in child if isinstance(child, list) else [child]:
                parts.append(self.read(one) if isinstance(one, ast.AST) else _value(one, []))
        return _value(type(node), parts)

    def _call(self, node: ast.Call) -> Value:
        """In meaning, np.sum(x, axis=0) is x.sum(0), np.dot(a, b) is a @ b, and np.asarray(x) is x."""
        function = self.read(node.func)
        arguments = [self.read(argument) for argument in node.args]
        keywords = {one.arg: self.read(one.value) for one in node.keywords}
        named = [_value(name, [value]) for name, value in keywords.items()]
        call = _value("call", [function, *arguments, _value("keywords", named, in_any_order=True)])
        if not isinstance(node.func, ast.Attribute):
            return call
        operands = [*arguments, *(keywords[name] for name in sorted(keywords, key=str))]
        owner = self.values[node.func.value]
        if not (isinstance(node.func.value, ast.Name) and node.func.value.id in ("np", "numpy")):
            operands.insert(0, owner)
        if operands and node.func.attr in CONVERSIONS:
            return Value(call.form, operands[0].meaning)
        label = ast.MatMult if node.func.attr in ("dot", "matmul") else node.func.attr
        return Value(call.form, _value(label, operands).meaning)

    def _operation(self, operator: ast.AST, left: ast.expr, right: ast.expr) -> Value:
        sides = [self.read(left), self.read(right)]
        if type(operator) in MIRRORED:
            return _value(MIRRORED[type(operator)], sides[::-1])
        return _value(type(operator), sides, in_any_order=isinstance(operator, COMMUTATIVE))

    def _loop(self, target: ast.expr, items: ast.expr) -> Value:
        item = _value("each", [self.read(items)])
        self._bind(target, item)
        return item

    def _function(self, node: ast.FunctionDef | ast.Lambda) -> Value:
        if isinstance(node, ast.FunctionDef):
            self._name(node.name, _value("function", []))
        outer = dict(self.variables)
        for position, parameter in enumerate(node.args.posonlyargs + node.args.args + node.args.kwonlyargs):
            self.variables[parameter.arg] = _value(("parameter", position), [])
        for part in node.body if isinstance(node.body, list) else [node.body]:
            self.read(part)
        self.variables = outer
        return _value(("function", len(node.args.args)), [])

    def _bind(self, target: ast.expr, value: Value) -> Value:
        if isinstance(target, ast.Name):
            return self._name(target.id, value)
        if isinstance(target, ast.Tuple | ast.List):
            parts = [self._bind(part, _value(position, [value])) for position, part in enumerate(target.elts)]
            return _value("unpacked", parts)
        return self.read(target)

    def _name(self, name: str, value: Value) -> Value:
        self.names[hash(("name", name))] = []
        self.variables[name] = Value(form=0, meaning=value.meaning)
        return self.variables[name]

    def _span(self, node: ast.expr | ast.stmt) -> Span:
        start = self._position(node.lineno, node.col_offset)
        if isinstance(node, ast.FunctionDef | ast.If | ast.While):
            first_line = self.lines[node.lineno - 1]
            return start, first_line.start() + len(first_line[0].rstrip())
        return start, self._position(node.end_lineno or node.lineno, node.end_col_offset or 0)

    def _position(self, line_number: int, byte: int) -> int:
        line = self.lines[line_number - 1]
        if line[0].isascii():
            return line.start() + byte
        return line.start() + len(line[0].encode()[:byte].decode(errors="ignore"))
