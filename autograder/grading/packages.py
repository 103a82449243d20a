"""Flag the points that were lost for want of a package, which the student's own machine may well have."""

import importlib.util
import re
from collections.abc import Iterator

from msgspec.structs import replace

from autograder.course.results import Flag
from autograder.grading.causes import errors_behind
from autograder.grading.examined import Examined, code_of
from autograder.notebooks import names
from autograder.sandbox import wire

NO_MODULE = re.compile(r"No module named '?([\w.]+)")
# How libraries say that a package which they need only now and then is missing, as pandas does of openpyxl.
ASKS_FOR_PACKAGE = re.compile(r"install|optional dependency|requires|cannot open shared object", re.IGNORECASE)
# How NumPy, pandas and scikit-learn speak of what an older version had.
WAS_REMOVED = re.compile(r"deprecated alias|(was|has been) removed|'(DataFrame|Series)' .* '(append|iteritems|ix)'")
UNDEFINED = re.compile(r"name '(\w+)' is not defined")


def flag_missing_packages(examined: Examined, beside: set[str]) -> None:
    """`beside` names the modules that lie in the notebook's folder."""
    for position, cell in enumerate(examined.notebook.cells):
        score = examined.scores.get(cell.master.name) if cell.master else None
        if (
            score
            and score.outcome not in ("right", "manual", "hidden")
            and (cause := next(_lacks(examined, position, beside), ""))
        ):
            examined.scores[score.cell] = replace(score, flags=[*score.flags, Flag("missing package", cause)])


def _lacks(examined: Examined, position: int, beside: set[str]) -> Iterator[str]:
    """Each sign that the test at `position` failed for want of a package."""
    ran = examined.runs.get(position, wire.Ran([]))
    errors = errors_behind(examined, position)
    # A test that runs the student's script, or that catches errors, only prints this or quotes it.
    printed = [output.text for output in ran.outputs if isinstance(output, wire.Stream)]
    for text in [*(error.message for error in errors), *printed]:
        yield from map(_needs, NO_MODULE.findall(text))
    for error in errors:
        if error.error in ("ImportError", "ModuleNotFoundError") and ASKS_FOR_PACKAGE.search(error.message):
            yield f"needs a package that is not installed ({wire.clipped(error.message.strip(), 150)})"
        elif error.error in ("AttributeError", "ImportError") and WAS_REMOVED.search(error.message):
            yield f"needs an older version of a package ({wire.clipped(error.message.strip().splitlines()[0], 150)})"
        elif error.error == "NameError" and (undefined := UNDEFINED.match(error.message)):
            absent = _absent_sources(undefined[1], examined, position)
            yield from (_needs(module) for module in absent if module not in beside)


def _absent_sources(name: str, examined: Examined, position: int) -> Iterator[str]:
    """The modules that were to give `name` and are not here. The import may have stood in a `try`."""
    for source in code_of(examined.notebook.cells[:position]):
        for bound, dotted in names.imports(source):
            module = dotted.partition(".")[0]
            if bound.partition(".")[0] == name and module != "__main__" and not importlib.util.find_spec(module):
                yield module


def _needs(module: str) -> str:
    return f"needs the module {module[:80]}, which is not installed and was not handed in"
