"""What the instructor's notebook shows about its plain tests: by its code, and by its own run."""

import ast
import builtins
import functools
import re
from dataclasses import dataclass

from autograder.course.files import Files
from autograder.course.master import MasterCell, MasterNotebook
from autograder.course.results import AutoScore, Flag, Outcome
from autograder.notebooks import names
from autograder.sandbox import wire

ASSERTION = re.compile(
    r"assert|\braises?\b|\b(eq_|ok_)\(|check=True|check_(call|output)|^\s*%%(bash|sh|script)\b", re.IGNORECASE
)
COMMENT = re.compile(r"^[ \t]*#.*", re.MULTILINE)
MODEL_FAILS = Flag("model fails", "was scored by a test that the model answers fail")
STUB = re.compile(r"NotImplementedError|YOUR CODE HERE")


@dataclass(frozen=True)
class PlainTest:
    """A test cell, as far as the instructor's code can be followed from it by names."""

    cell: MasterCell
    code: list[str]  # its own source, and the statements and modules of the instructor's that it uses
    used: set[str]  # the names that all this code uses
    answers: list[MasterCell]  # the answer cells that it is about

    @functools.cached_property
    def text(self) -> str:
        return COMMENT.sub("", "\n".join(self.code))

    @property
    def has_assertion(self) -> bool:
        return bool(ASSERTION.search(self.text))

    @property
    def has_model_answers(self) -> bool:
        return not any(map(is_placeholder, self.answers))


class Baseline:
    """`files` are the instructor's, which lie beside the notebook. All else is learned from the instructor's run."""

    def __init__(self, notebook: MasterNotebook, files: Files) -> None:
        self.notebook, self.files = notebook, files
        self.text = "\n".join(cell.model for cell in notebook.cells)
        self.tests = {
            cell.name: plain_test(cell, notebook.cells[:position], files)
            for position, cell in enumerate(notebook.cells)
            if cell.is_test and not cell.exercise
        }
        self.runs: dict[str, wire.Ran] = {}  # of the tests that model answers got through without an error
        self.failed: dict[str, Outcome] = {}  # the tests that the model answers fail, and how
        self.faults: dict[str, str] = {}  # why a given cell fails here and not in Jupyter, by its source
        self.withheld: set[str] = set()  # the environment variables that it reads, and that we keep from it
        self.outputs: set[str] = set()  # the files that it makes, which were not there before
        self.stale: set[str] = set()  # those of `files` that it writes and does not need: left by a run in Jupyter

    def learn(self, test: PlainTest, ran: wire.Ran, follows_errors: bool) -> None:
        """Many sources have stubs for answers. What a test does to those says nothing of right work."""
        if test.has_model_answers and not ran.errors and not follows_errors:
            self.runs[test.cell.name] = ran

    def passing_run(self, test: PlainTest) -> wire.Ran | None:
        """The instructor's run of a test, where we know that it passed: it got through the test's assertions."""
        return self.runs.get(test.cell.name) if test.has_assertion else None

    def is_in_doubt(self, score: AutoScore) -> bool:
        """Model answers that only break, as on a newer library, say nothing against a pass."""
        own = self.failed.get(score.cell)
        if own is None or not score.points or score.outcome == "unanswered":
            return False
        return score.outcome != "right" or own not in ("raised", "timed out")


def plain_test(cell: MasterCell, above: list[MasterCell], files: Files) -> PlainTest:
    above = [one for one in above if one.kind == "code"]
    given = [one.source for one in above if not one.is_answer]
    used = names.reached(names.uses(cell.source), given)
    statements = [one.text for source in given for one in names.statements(source) if one.defines & used]
    code = [cell.source, *statements]
    modules = {dotted.partition(".")[0] + ".py" for source in code for _, dotted in names.imports(source)}
    for source in given:
        modules |= {dotted.removesuffix("*") + "py" for name, dotted in names.imports(source) if name == "*"}
    code += [files[name].decode(errors="replace") for name in sorted(modules) if name in files]

    answers = [one for one in above if one.is_answer]
    reached = names.reached(used, [one.model for one in above])
    # A test may reach its answer through a file, or the answer may be a stub that names nothing.
    named = [one for one in answers if names.defines(one.model) & reached]
    if not named or not used <= _known_names(above, cell):
        named += answers[-1:]
    return PlainTest(cell, code, used, named)


def _known_names(above: list[MasterCell], test: MasterCell) -> set[str]:
    return set(dir(builtins)).union(*(names.defines(cell.model) for cell in [*above, test]))


def is_placeholder(answer: MasterCell) -> bool:
    """Whether an answer cell holds a stub, such as `answer = None`, in place of a model answer."""
    tree = names.parsed(answer.model)
    if tree is None:  # Such as a `%%bash` cell.
        return bool(STUB.search(answer.model))
    statements = [node for node in tree.body if not isinstance(node, (ast.Import, ast.ImportFrom))]
    if tree.body and not statements:
        return False
    return bool(STUB.search(answer.model)) or all(map(_does_nothing, statements))


def names_its_answers(cell: MasterCell) -> bool:
    """Whether we can tell from an answer cell which names the student is to define."""
    statements = names.statements(cell.model)
    if "*" in names.defines(cell.model) or "%run" in cell.model:
        return False
    if is_placeholder(cell):
        return bool(statements) and all(one.text.startswith(("def ", "class ", "@")) for one in statements)
    return True


def _does_nothing(node: ast.stmt) -> bool:
    if isinstance(node, names.DEFINITIONS):
        return all(map(_does_nothing, node.body))
    if isinstance(node, ast.Expr):
        return isinstance(node.value, ast.Constant)
    if isinstance(node, (ast.Assign, ast.AnnAssign, ast.Return)):
        return node.value is None or ast.unparse(node.value) in ("None", "...", "0", "0.0", "''", "[]", "{}", "()")
    return isinstance(node, ast.Pass)
