"""Trace a failed test back to the errors above it on which it depends."""

import re
from dataclasses import dataclass

from autograder.course.results import Flag
from autograder.grading.baseline import Baseline
from autograder.grading.examined import Examined, code_of
from autograder.notebooks import names
from autograder.notebooks.repair import Placed
from autograder.sandbox import wire

# A statement such as `search.fit(X, y)` or `scores[k] = ...` defines no name, yet what follows needs it.
CHANGED = re.compile(r"^\s*(\w+)(?:\.\w+[(\s]|\[)", re.MULTILINE)
FILLED_IN = re.compile(r"^[ \t]*(\w+)[.\[].*(?:\]\s*[-+*/]?=[^=]|inplace\s*=\s*True)", re.MULTILINE)
DEFINES_UNKNOWN_NAMES = re.compile(r"^\s*(%run|%store|from \S+ import \*)", re.MULTILINE)
FILE_NAME = re.compile(r"([^/\\'\"\s]+)(?:['\"]| not found\.)$")
OUTSIDE = re.compile(r"""(?:^|['"])((?:\.\./)+)([^/'"\s]+)""")
UNDEFINED = re.compile(r"name '(\w+)' is not defined")
VARIABLE = re.compile(r"""(?:environ\[|environ\.get\(|getenv\()\s*["'](\w+)""")


@dataclass(frozen=True)
class Cause:
    """An error, and the place of its cell in the notebook."""

    position: int
    error: wire.Raised


def causes_above(examined: Examined, position: int) -> list[Cause]:
    """The errors in earlier cells that left undone something which the cell at `position` needs, earliest first."""
    cells = examined.notebook.cells
    failed = {at: ran.errors for at, ran in examined.runs.items() if at < position and ran.errors}
    if not failed:
        return []
    needed = names.reached(_uses(cells[position]), code_of(cells[:position]))
    errors = errors_at(examined, position)
    causes: list[Cause] = []
    for at in sorted(failed, reverse=True):
        for error in reversed(failed[at]):
            undone = _undone(cells[at], error) - _defined_after(examined, at, position)
            if undone & needed or any(_explains(cells[at], later) for later in errors):
                causes.insert(0, Cause(at, error))
                errors.append(error)
                for statement in names.statements(cells[at].source)[error.statement :][:1]:
                    needed |= names.reached(statement.uses, code_of(cells[: at + 1]))
    return causes


def errors_at(examined: Examined, position: int) -> list[wire.Raised]:
    """What the cell raised, or for a judged exercise, what its cases did."""
    master = examined.notebook.cells[position].master
    if master and master.exercise:
        return [reply for reply in examined.replies.get(master.exercise, []) if isinstance(reply, wire.Raised)]
    return examined.runs.get(position, wire.Ran([])).errors


def errors_behind(examined: Examined, position: int) -> list[wire.Raised]:
    """Those of the cells above on which the test at `position` depends, and then its own."""
    above = [cause.error for cause in causes_above(examined, position)]
    return above + _errors_in_script(examined, position) + errors_at(examined, position)


def _errors_in_script(examined: Examined, position: int) -> list[wire.Raised]:
    """An answer that is not just a function may work on a file or a figure, and no name then leads to its errors."""
    cells = examined.notebook.cells
    answer = max((at for at in range(position) if cells[at].is_answer), default=position)
    master = cells[answer].master
    if not master or all(statement.is_definition for statement in names.statements(master.model)):
        return []
    errors = []
    for at in range(answer, position):
        statements = names.statements(cells[at].source) if cells[at].own else ()
        # An import that fails does no harm until its name is used.
        steps = {number for number, statement in enumerate(statements) if not statement.is_definition}
        if failed := [error for error in errors_at(examined, at) if error.statement in steps]:
            errors += [cause.error for cause in causes_above(examined, at)] + failed
    return errors


def _uses(cell: Placed) -> frozenset[str]:
    exercise = cell.master and cell.master.exercise
    return frozenset([exercise]) if exercise else names.uses(cell.source)


def _undone(cell: Placed, error: wire.Raised) -> set[str]:
    statements = names.statements(cell.source)
    # A student's cell goes on after an error. Any other ends there.
    end = error.statement + 1 if cell.own else len(statements)
    undone: set[str] = set()
    for statement in statements[error.statement : end]:
        undone |= statement.defines | set(FILLED_IN.findall(statement.text))
        if error.error in (wire.TIMED_OUT, wire.STOPPED, "NameError", "ImportError", "ModuleNotFoundError"):
            undone |= set(CHANGED.findall(statement.text))
    return undone - {name for statement in statements[end:] for name in statement.defines}


def _defined_after(examined: Examined, start: int, end: int) -> set[str]:
    """The names that the cells in between gave a fresh value, or that any cell imported, without an error."""
    defined: set[str] = set()
    for at, ran in examined.runs.items():
        source = examined.notebook.cells[at].source
        if at < end and not ran.errors:
            defined |= {name for name, _ in names.imports(source)}
            if at > start:
                defined |= names.defines(source) - names.uses(source)
    return defined


def _explains(cell: Placed, later: wire.Raised) -> bool:
    """Whether a cell that failed was to provide the file or the name that a later one missed."""
    if later.error == "FileNotFoundError" and (file := FILE_NAME.search(later.message)):
        return file[1] in cell.source
    return later.error in ("NameError", wire.UNDEFINED) and bool(DEFINES_UNKNOWN_NAMES.search(cell.source))


def withheld(
    examined: Examined, position: int, errors: list[wire.Raised], baseline: Baseline, granted: list[str]
) -> list[Flag]:
    """Flags for a test that lost points, perhaps for want of something that the instructor's notebook counts on."""
    if folder := next(filter(None, (missing_folder(error, baseline, granted) for error in errors)), ""):
        return [Flag("denied", f"needs {folder}, which notebooks find only if c.Autograder.readable names it")]
    test = examined.notebook.cells[position].master
    model_did_without = test is not None and test.name in baseline.runs
    if not model_did_without and (variable := needed_variable(examined, position, baseline)):
        cause = f"reads the variable {variable}, which notebooks see only if c.Autograder.environment names it"
        return [Flag("denied", cause)]
    return []


def missing_folder(error: wire.Raised, baseline: Baseline, granted: list[str]) -> str:
    """The path above the notebook's folder that was not found, if the instructor's notebook speaks of it."""
    found = OUTSIDE.search(error.message) if error.error == "FileNotFoundError" else None
    if not found or found[2] in {name.partition("/")[0] for name in granted}:
        return ""
    is_the_instructors = found[1] + found[2] in baseline.text or all(one.label != wire.OWN for one in error.frames)
    return found[1] + found[2] if is_the_instructors else ""


def needed_variable(examined: Examined, position: int, baseline: Baseline) -> str:
    """An environment variable that we withhold, and on which the cell at `position` depends."""
    if not baseline.withheld:
        return ""
    code = code_of(examined.notebook.cells[:position])
    cell = examined.notebook.cells[position]
    needed = names.reached(_uses(cell), code)
    texts = [cell.source, *(one.text for source in code for one in names.statements(source) if one.defines & needed)]
    return min(baseline.withheld.intersection(VARIABLE.findall("\n".join(texts))), default="")
