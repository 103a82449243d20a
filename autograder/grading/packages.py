"""Flag the points that were lost for want of a package, which the student's own machine may well have."""

import functools
import importlib.metadata
import importlib.util
import re
from collections.abc import Iterator

from autograder.course.results import Flag
from autograder.grading.causes import UNDEFINED, errors_behind
from autograder.grading.examined import Examined, code_of
from autograder.notebooks import names
from autograder.notebooks.matching import tested_names
from autograder.notebooks.repair import LONGEST_SEARCHED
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
TEXT_AS_OBJECT = re.compile(r"dtypes?(\[\w+\]|\.name)? [!=]= (object\b|'(object|O)')|is_object_dtype")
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
    yield from _changes_in_pandas(examined, position)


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


def _changes_in_pandas(examined: Examined, position: int) -> Iterator[str]:
    """What pandas 3 does otherwise than pandas 2, without an error."""
    cells, test = examined.notebook.cells[:position], examined.notebook.cells[position].master
    code = "\n".join(code_of(cells))
    warned = [at for at, ran in examined.runs.items() if at <= position and CHAINED_ASSIGNMENT in _printed(ran)]
    if not test or not (warned or ("pandas" in code and _has_pandas_3())):
        return
    needed = names.reached(tested_names(test), code_of(cells))
    own = names.statements_in(code_of([cell for cell in cells if cell.own]))
    relevant = [one.code[:LONGEST_SEARCHED] for one in own if one.writes & needed]
    warning_cells = code_of([cell for at, cell in enumerate(cells) if at in warned and cell.own])
    # The test's own cell has the warnings of the functions that it calls.
    is_warned = position in warned or any(one.changes & needed for one in names.statements_in(warning_cells))
    if is_warned or (SILENCES_WARNINGS.search(code) and any(map(CHAINED.search, relevant))):
        yield "may need an older version of a package (since pandas 3, chained assignment changes nothing)"
    if any(map(TEXT_AS_OBJECT.search, relevant)):
        yield "may need an older version of a package (since pandas 3, text has the type `str`, not `object`)"


@functools.cache
def _has_pandas_3() -> bool:
    return int(importlib.metadata.version("pandas").partition(".")[0]) >= 3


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
