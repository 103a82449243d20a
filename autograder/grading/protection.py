"""Work out, from the code, what each plain test must be protected from. The sandbox's guard does the rest."""

import ast
import functools
import re

from autograder.course.files import Files
from autograder.course.master import MasterCell
from autograder.course.results import Flag
from autograder.grading.baseline import Baseline, PlainTest, names_its_answers
from autograder.grading.built_ins import ORDINARY, Shadows
from autograder.notebooks import names
from autograder.notebooks.repair import Placed, Repaired
from autograder.sandbox import wire

ASSERT_NAME = re.compile(r"_*assert.*|eq_|ok_", re.IGNORECASE)
CHECKS = re.compile(r"\bassert (?!True\b|1\b)|\bassert\w+\(|\.assert|\braise\b|\bstderr\b")
# Watching comparisons slows a test, so it is done only for work that has one of these words.
MAY_COMPARE = re.compile(r"__(eq|ne|r?sub|array_\w+)__|\b(ANY|approx)\b|Mock\b")


class Protector:
    """For one student's notebook. `files` are the modules and the other notebooks that they handed in."""

    def __init__(self, baseline: Baseline, notebook: Repaired, files: Files) -> None:
        self.baseline = baseline
        code = [cell for cell in notebook.cells if cell.kind == "code"]
        own = [cell.source for cell in code if cell.own or (cell.master and cell.master.is_answer)]
        self.statements = [statement for source in own for statement in names.statements(source)]
        self.used = {name for one in self.statements for name in one.uses}
        self.used_in_functions = {name for one in self.statements if one.is_definition for name in one.uses}
        texts = [*own, *(data.decode(errors="replace") for name, data in files.items() if _is_loaded(name, code))]
        self.may_compare = any(map(MAY_COMPARE.search, texts))
        self.shadows = Shadows(baseline, self.statements, texts)

    def protection(self, cell: MasterCell) -> wire.Protection | None:
        """For one of the instructor's cells. A judged exercise needs none, since its verdict is not reached there."""
        if not self.baseline.tests:
            return None
        test = self.baseline.tests.get(cell.name)
        built_ins = self.shadows.bypassed & (test.used if test else names.uses(cell.source))
        if not test:
            return wire.Protection(tuple(sorted(built_ins)))
        helpers = tuple(sorted(self._restored(test) | built_ins))
        return wire.Protection(helpers, self.may_compare, "ANY" in self.baseline.text)

    def doubts(self, test: PlainTest) -> list[Flag]:
        """For any test, since a name that means the wrong thing can cost points as well as give them."""
        return [
            Flag("tampering", f"defines `{name}`, and we cannot tell whether the test means that or Python's own")
            for name in sorted(self.shadows.doubtful & test.used)
        ]

    def flags(self, test: PlainTest, ran: wire.Ran) -> list[Flag]:
        """For a test that gave points."""
        model = self.baseline.runs.get(test.cell.name)
        # The task may be to write a wildcard.
        if ran.tampering and not (model and model.tampering):
            return [Flag("tampering", ran.tampering)]
        exposed = _helpers(self.baseline, test.cell.name)[1] - self._restored(test)
        for statement in self.statements if exposed else []:
            is_import = statement.text.startswith(("import ", "from "))
            if (replaced := statement.defines & exposed) and not is_import and not CHECKS.search(statement.text):
                cause = f"replaces `{min(replaced)}`, with which the test checks the answer"
                return [Flag("tampering", cause, statement.text.partition("\n")[0][:200])]
        return []

    def _restored(self, test: PlainTest) -> set[str]:
        """A name on which the student's own code relies must keep the meaning that they gave it."""
        fixed, asserting = _helpers(self.baseline, test.cell.name)
        return (fixed - self.used) | (fixed & asserting - self.used_in_functions)


def given_helpers(baseline: Baseline, test: PlainTest) -> set[str]:
    """The functions and modules of the instructor's that a test uses, and that no question asks for."""
    return _helpers(baseline, test.cell.name)[0]


def _is_loaded(file: str, code: list[Placed]) -> bool:
    """Every submission has notebooks, and few run them. They are too large to search for nothing."""
    return file.endswith(".py") or any("ipynb" in cell.source or "nbimport" in cell.source for cell in code)


@functools.lru_cache(maxsize=1000)
def _helpers(baseline: Baseline, name: str) -> tuple[set[str], set[str]]:
    """Of the names that a test uses: those that are not the student's to define, and those that assert something."""
    test = baseline.tests[name]
    cells = [cell for cell in baseline.notebook.cells if cell.kind == "code"]
    above = cells[: cells.index(test.cell)]
    answers = [cell for cell in above if cell.is_answer]
    given = [one for cell in above if not cell.is_answer for one in names.statements(cell.source)]
    used = test.used.difference(*(names.defines(cell.model) | names.defines(cell.released) for cell in answers))

    checkers = {name for one in given if CHECKS.search(one.text) for name in one.defines}
    asserting = set(filter(ASSERT_NAME.fullmatch, used)) | (used & checkers & _called_for_effect(test.cell.source))
    asserting |= used & {name for one in given if "TestCase(" in one.text for name in one.defines}

    data = {name for one in given if not one.is_definition for name in one.defines} - asserting
    editable = {name for cell in above if not cell.is_locked for name in names.defines(cell.source)}
    built_ins = ORDINARY.difference(*(one.defines for one in given))
    fixed = used - data - editable - built_ins - names.defines(test.cell.source)
    if not all(map(names_its_answers, answers)):
        # The task may be to write one's own `gcd`.
        modules = {name for one in given if one.text.startswith("import ") for name in one.defines}
        fixed &= asserting | modules
    return fixed, asserting


def _called_for_effect(source: str) -> set[str]:
    """The functions whose result the code drops. A function under test has its result looked at."""
    tree = names.parsed(source)
    called = set()
    for node in ast.walk(tree) if tree else []:
        match node:
            case ast.Expr(ast.Call(ast.Name(name))):
                called.add(name)
    return called
