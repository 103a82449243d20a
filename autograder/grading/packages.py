"""Flag the points that were lost for want of a package, which the student's own machine may well have."""

import importlib.util
import re
from collections.abc import Iterator

from autograder.course.results import Flag
from autograder.grading.causes import UNDEFINED, errors_behind
from autograder.grading.examined import Examined, code_of
from autograder.notebooks import names
from autograder.notebooks.matching import tested_names
from autograder.notebooks.repair import LONGEST_SEARCHED, Placed
from autograder.sandbox import wire

NO_MODULE = re.compile(r"No module named '?([\w.]+)")
# How libraries say that a package which they need only now and then is missing, as pandas does of openpyxl.
ASKS_FOR_PACKAGE = re.compile(r"install|optional dependency|requires|cannot open shared object", re.IGNORECASE)
# How NumPy, pandas and scikit-learn speak of what an older version had.
WAS_REMOVED = re.compile(r"deprecated alias|(was|has been) removed|is no longer supported")
# Of these they speak as of any misspelling, though tutorials and students' own machines still have them.
REMOVED_NAMES = re.compile(
    r"'(DataFrame|Series)' .* '(append|applymap|backfill|first|iteritems|ix|last|lookup|mad|pad|ravel|view)'"
    r"|'numpy'.* '(alltrue|cumproduct|in1d|math|product|sometrue|trapz)'"
    r"|'pandas'.* '(datetime|np|value_counts)'"
    r"|'(cumtrapz|simps|trapz)' from 'scipy|'scipy.integrate' .* '(cumtrapz|simps|trapz)'"
    r"|'matplotlib.cm' .* 'get_cmap'|'get_cmap' from 'matplotlib"
    r"|'(get_feature_names|plot_confusion_matrix|plot_precision_recall_curve|plot_roc_curve)'"
)
REMOVED_KEYWORDS = re.compile(
    r"unexpected keyword argument '(affinity|base_estimator|delim_whitespace|error_bad_lines|interpolation|level"
    r"|line_terminator|method|multi_class|n_iter|newshape|normalize|normed|sparse|squared|squeeze)'"
)
# What older versions let pass, with at most a warning.
NOW_REFUSED = re.compile(
    r"Invalid value '.*' for dtype|only 0-dimensional arrays can be converted|assignment destination is read-only"
)
# Since pandas 3, `df["a"].fillna(0, inplace=True)` changes nothing, and only warns.
CHAINED_ASSIGNMENT = "ChainedAssignmentError"
# Where warnings are turned off, only the code shows it.
CHAINED = re.compile(
    r"^ *(\w+)(?:\.(?!i?loc\b|i?at\b)\w+|(?:\.i?loc)?\[.*\])"  # a column or some rows
    r"(?:(?:\.i?loc)?\[.*\]\s*[-+*/]?=[^=]|\.\w+\(.*inplace\s*=\s*True)",  # and a change to them
    re.MULTILINE,
)
SILENCES_WARNINGS = re.compile(r"filterwarnings\(|simplefilter\(")


def flag_missing_packages(examined: Examined, beside: set[str]) -> None:
    """`beside` names the modules that lie in the notebook's folder."""
    for position, score in examined.losses():
        if cause := next(_lacks(examined, position, beside), ""):
            examined.add_flag(score.cell, Flag("missing package", cause))


def _lacks(examined: Examined, position: int, beside: set[str]) -> Iterator[str]:
    """Each sign that the test at `position` failed for want of a package."""
    ran = examined.runs.get(position, wire.Ran([]))
    errors = errors_behind(examined, position)
    # A test that runs the student's script, or that catches errors, only prints this or quotes it.
    for text in [*(error.message for error in errors), _printed(ran)]:
        yield from map(_needs, NO_MODULE.findall(text))
    for error in errors:
        if error.error in ("ImportError", "ModuleNotFoundError") and ASKS_FOR_PACKAGE.search(error.message):
            yield f"needs a package that is not installed ({wire.clipped(error.message.strip(), 150)})"
        elif _is_outdated(error, examined):
            first_line = error.message.strip().splitlines()[0]
            yield f"may need an older version of a package ({wire.clipped(first_line, 150)})"
        elif error.error == "NameError" and (undefined := UNDEFINED.match(error.message)):
            absent = _absent_sources(undefined[1], examined, position)
            yield from (_needs(module) for module in absent if module not in beside)
    if _rests_on_chained_assignment(examined, position):
        yield "may need an older version of a package (since pandas 3, chained assignment changes nothing)"


def _is_outdated(error: wire.Raised, examined: Examined) -> bool:
    if error.error in ("AttributeError", "ImportError"):
        return bool(WAS_REMOVED.search(error.message) or REMOVED_NAMES.search(error.message))
    if not error.frames or error.frames[-1].label != wire.OWN:
        return False  # A test may pass a keyword that the student's function should have had.
    if error.error == "TypeError" and REMOVED_KEYWORDS.search(error.message):
        callee = re.split(r"[.(]", error.message)[0]
        return not any(callee in names.written(source) for source in examined.notebook.code)
    if error.error in ("TypeError", "ValueError") and NOW_REFUSED.match(error.message):
        return True
    return error.error in ("KeyError", "ValueError") and bool(WAS_REMOVED.search(error.message))


def _rests_on_chained_assignment(examined: Examined, position: int) -> bool:
    cells = examined.notebook.cells
    warned = [at for at, ran in examined.runs.items() if at <= position and CHAINED_ASSIGNMENT in _printed(ran)]
    changed = {
        name for at in warned if cells[at].own for one in names.statements(cells[at].source) for name in one.changes
    }
    changed |= _chained_in_silence(cells[:position])
    test = cells[position].master
    needed = names.reached(tested_names(test), code_of(cells[:position])) if test and changed else set()
    # The test's own cell has the warnings of the functions that it calls.
    return position in warned or bool(changed & needed)


def _chained_in_silence(cells: list[Placed]) -> set[str]:
    """The tables and functions in which the student seems to chain an assignment, while warnings are turned off."""
    code = "\n".join(code_of(cells))
    if "pandas" not in code or not SILENCES_WARNINGS.search(code):
        return set()
    own = names.statements_in(code_of([cell for cell in cells if cell.own]))
    return {name for one in own if len(one.code) < LONGEST_SEARCHED and CHAINED.search(one.code) for name in one.writes}


def _printed(ran: wire.Ran) -> str:
    return "\n".join(output.text for output in ran.outputs if isinstance(output, wire.Stream))


def _absent_sources(name: str, examined: Examined, position: int) -> Iterator[str]:
    """The modules that were to give `name` and are not here. The import may have stood in a `try`."""
    for source in code_of(examined.notebook.cells[:position]):
        for bound, dotted in names.imports(source):
            module = dotted.partition(".")[0]
            if bound.partition(".")[0] == name and module != "__main__" and not importlib.util.find_spec(module):
                yield module


def _needs(module: str) -> str:
    return f"needs the module {module[:80]}, which is not installed and was not handed in"
