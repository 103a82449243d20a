"""Changes that keep what code does. Students make some by habit, and those who copy make them as a disguise.

They follow the usual ladder of disguises: comments and layout, names, order, added lines, steps split or joined,
equivalent calls, and other loops. The report does nothing to undo added lines, or the last two.
"""

import ast
import random
import re

FRESH_NAMES = "tmp val item arr data acc foo part aux cur total vals thing stuff answer my_var temp2 zz first second"
REMARKS = ["step {}", "now the main part", "compute this first", "as in the slides", "checked by hand", "part {}"]
IDLE_LINES = ["{0} = np.asarray({0})", "assert len({0}) > 0", "size = len({0})", "# print({0}.shape)", "debug = False"]
SYNONYMS = {
    "because": "since", "since": "as", "so": "thus", "high": "large", "low": "small", "small": "little",
    "model": "method", "points": "samples", "data": "observations", "fit": "match", "noise": "randomness",
    "large": "big", "more": "additional", "new": "unseen", "use": "apply", "error": "loss", "goes": "moves",
}  # fmt: skip


def _simple_statements(code: str) -> list[ast.stmt]:
    kinds = ast.Assign | ast.AugAssign | ast.Return
    return [node for node in ast.walk(ast.parse(code)) if isinstance(node, kinds)]


def _fresh(code: str, rng: random.Random) -> str:
    name = rng.choice(FRESH_NAMES.split())
    while re.search(rf"\b{name}\b", code):
        name += str(rng.randrange(10))
    return name


def _names(node: ast.AST, context: type = ast.expr_context) -> list[str]:
    return [one.id for one in ast.walk(node) if isinstance(one, ast.Name) and isinstance(one.ctx, context)]


def rename(code: str, rng: random.Random) -> str:
    for name in dict.fromkeys(_names(ast.parse(code), ast.Store)):
        if not re.search(rf"def .*\b{name}\b", code):
            code = re.sub(rf"(?<![.\w']){name}\b(?![=']|,\w*->)", _fresh(code, rng), code)
    return code


def recomment(code: str, rng: random.Random) -> str:
    """The layout is made anew too."""
    lines = []
    for number, line in enumerate(ast.unparse(ast.parse(code)).splitlines()):
        if number > 1 and rng.random() < 0.3:
            indent = line.removesuffix(line.lstrip())
            lines.append(f"{indent}# {rng.choice(REMARKS).format(number)}")
        lines.append(line)
    return "\n".join(lines) + "\n"


def reorder(code: str, rng: random.Random) -> str:
    tree = ast.parse(code)
    for block in [node.body for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.For)]:
        for at in range(len(block) - 1):
            one, other = block[at : at + 2]
            if not (isinstance(one, ast.Assign) and isinstance(other, ast.Assign)):
                continue
            if {*_names(one.targets[0])} & {*_names(other)} or {*_names(other.targets[0])} & {*_names(one)}:
                continue
            block[at : at + 2] = other, one
    for node in ast.walk(tree):
        if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Add | ast.Mult) and rng.random() < 0.5:
            node.left, node.right = node.right, node.left
    return ast.unparse(tree) + "\n"


def add_a_line(code: str, rng: random.Random) -> str:
    lines = code.splitlines()
    lines.insert(2, "    " + rng.choice(IDLE_LINES).format(re.findall(r"\((\w+)", lines[0])[0]))
    return "\n".join(lines) + "\n"


def name_a_step(code: str, rng: random.Random) -> str:
    steps = []
    for statement in _simple_statements(code):
        nodes = list(ast.walk(statement.value))
        if not any(isinstance(node, ast.Lambda | ast.comprehension) for node in nodes):
            steps += [(statement, node) for node in nodes if isinstance(node, ast.Call | ast.BinOp)]
    if not steps:
        return code
    statement, step = rng.choice(steps)
    name, lines = _fresh(code, rng), code.splitlines()
    line = lines[step.lineno - 1]
    definition = f"{' ' * statement.col_offset}{name} = {line[step.col_offset : step.end_col_offset]}"
    lines[step.lineno - 1] = f"{definition}\n{line[: step.col_offset]}{name}{line[step.end_col_offset :]}"
    return "\n".join(lines) + "\n"


def inline_a_step(code: str, rng: random.Random) -> str:
    tree = ast.parse(code)
    statements = {statement.lineno: statement for statement in _simple_statements(code)}
    used_once = []
    for number, statement in statements.items():
        if isinstance(statement, ast.Assign) and isinstance(statement.targets[0], ast.Name):
            name = statement.targets[0].id
            if _names(tree).count(name) == 2 and name in _names(statements.get(number + 1, ast.Pass()), ast.Load):
                used_once.append((number, name, statement.value))
    if not used_once:
        return code
    number, name, value = rng.choice(used_once)
    use = next(one for one in ast.walk(statements[number + 1]) if isinstance(one, ast.Name) and one.id == name)
    text = ast.unparse(value) if isinstance(value, ast.Call | ast.Subscript) else f"({ast.unparse(value)})"
    lines = code.splitlines()
    lines[number - 1 : number + 1] = [lines[number][: use.col_offset] + text + lines[number][use.end_col_offset :]]
    return "\n".join(lines) + "\n"


def other_calls(code: str, rng: random.Random) -> str:
    """Such as np.sum(x) for x.sum(), and np.dot(a, b) for a @ b."""

    class Rewriter(ast.NodeTransformer):
        def visit_BinOp(self, node):
            self.generic_visit(node)
            if isinstance(node.op, ast.MatMult) and rng.random() < 0.5:
                return ast.Call(ast.parse("np.dot", mode="eval").body, [node.left, node.right], [])
            return node

        def visit_Call(self, node):
            self.generic_visit(node)
            is_method = isinstance(node.func, ast.Attribute) and ast.unparse(node.func.value) != "np"
            if is_method and node.func.attr in ("sum", "mean", "std", "argsort", "dot") and rng.random() < 0.7:
                function = ast.Attribute(ast.Name("np"), node.func.attr)
                return ast.Call(function, [node.func.value, *node.args], node.keywords)
            return node

    return ast.unparse(Rewriter().visit(ast.parse(code))) + "\n"


def other_loops(code: str, rng: random.Random) -> str:
    """A while loop for a count from zero."""

    class Rewriter(ast.NodeTransformer):
        def visit_For(self, node):
            self.generic_visit(node)
            if not ast.unparse(node.iter).startswith("range(") or len(node.iter.args) > 1:
                return node
            counter, end = ast.unparse(node.target), ast.unparse(node.iter.args[0])
            start, loop = ast.parse(f"{counter} = 0\nwhile {counter} < {end}: {counter} += 1").body
            loop.body[:0] = node.body
            return [start, loop]

    return ast.unparse(Rewriter().visit(ast.parse(code))) + "\n"


def reword(text: str, rng: random.Random) -> str:
    sentences = text.split(". ")
    rng.shuffle(sentences)
    words = [word for word in ". ".join(sentences).split() if rng.random() > 0.05]
    return " ".join(SYNONYMS.get(word, word) for word in words)
