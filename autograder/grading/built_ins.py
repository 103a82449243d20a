"""Tell whether the instructor's code means Python's `max`, where the student has one too."""

import functools
import re
from collections.abc import Sequence

from autograder.grading.baseline import Baseline, PlainTest, names_its_answers
from autograder.notebooks import names
from autograder.notebooks.names import BUILTINS

# The compiler treats `super` specially, and the shell sets the names with an underscore.
ORDINARY = frozenset(name for name in BUILTINS if name != "super" and not name.startswith("_"))
BRINGS_IN_NAMES = re.compile(r"import\s*\*|%(pylab|run)\b")
SETS_NAMES_UNSEEN = re.compile(r"\b(globals?|locals|vars|exec|__main__|user_ns|get_ipython)\b|%store")
RUNS_LATER = re.compile(r"\b(def|lambda|class)\b")


class Shadows:
    """The built-in names that one student may have taken. `texts` has all their code, modules included."""

    def __init__(self, baseline: Baseline, statements: list[names.Statement], texts: Sequence[str]) -> None:
        asked, unclear = _claimed(baseline)
        defined = ORDINARY & {name for one in statements for name in one.defines}
        possible = defined
        if BRINGS_IN_NAMES.search(baseline.text):
            # The instructor's `sum` may be a library's, which we can put back only for the student's functions too.
            unclear |= {name for one in statements if RUNS_LATER.search(one.code) for name in one.uses}
        elif any(BRINGS_IN_NAMES.search(text) or SETS_NAMES_UNSEEN.search(text) for text in texts):
            possible = ORDINARY
        self.bypassed = possible - asked - unclear  # the instructor's cells look past the student's
        self.doubtful = (defined - asked) & unclear  # a person must tell which is meant


@functools.lru_cache(maxsize=100)
def _claimed(baseline: Baseline) -> tuple[frozenset[str], frozenset[str]]:
    """The built-in names that the assignment gives a meaning of its own, and those that it may be asking for."""
    code = [cell for cell in baseline.notebook.cells if cell.kind == "code"]
    asked = {name for cell in code for name in names.defines(cell.model) | names.defines(cell.released)}
    asked |= set(re.findall(r"__main__\.(\w+)", baseline.text))  # as in mock.patch("__main__.input")
    given = {name for cell in code if not cell.is_answer for name in names.defines(cell.source)}
    prose = "\n".join(cell.released for cell in baseline.notebook.cells if cell.kind == "markdown")
    unclear = set()
    for test in baseline.tests.values():
        if all(map(names_its_answers, test.answers)):
            continue
        unclear |= _possible_subjects(test, given)
        # As in "store the total in `sum`".
        unclear |= test.used & set(re.findall(r"`(\w+)[`(]", prose))
    return ORDINARY & asked, ORDINARY & unclear


def _possible_subjects(test: PlainTest, given: set[str]) -> set[str]:
    """The names in checks that use nothing else of the student's, as `max` is in `assert max([1, 2]) == 2`."""
    subjects = set()
    for statement in names.statements(test.cell.source):
        is_preparation = statement.is_definition or (statement.defines and "assert" not in statement.code)
        reached = names.reached(statement.uses, test.code)
        if not is_preparation and reached <= BUILTINS | given:
            subjects |= reached
    return subjects
