"""Flag the points that were lost for want of a file, or of code in one, which the student's own machine has."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import PurePosixPath, PureWindowsPath

from autograder.course.results import Flag
from autograder.grading.baseline import Baseline
from autograder.grading.causes import FILE_NAME, UNDEFINED, errors_behind
from autograder.grading.examined import Examined, code_of
from autograder.notebooks import modules, names
from autograder.notebooks.repair import Placed
from autograder.sandbox import wire

PATH = re.compile(r"\w[./\\]|[/\\]\w")
ABSOLUTE = re.compile(r"(/|~/|[A-Za-z]:[/\\])\w")
NO_ATTRIBUTE = re.compile(r"module '(?:\w+\.)*(?P<module>\w+)' has no attribute '(?P<name>\w+)'")
NO_IMPORT = re.compile(r"cannot import name '(?P<name>\w+)' from '(?:\w+\.)*(?P<module>\w+)'")


def flag_missing_files(examined: Examined, baseline: Baseline) -> None:
    for position, score in examined.losses():
        if score.flags:
            continue
        errors = errors_behind(examined, position)
        causes = [*_unfound_paths(errors, examined, baseline), *_replaced_code(errors, examined, baseline)]
        causes += _guarded_paths(errors, examined.notebook.cells[:position])
        if causes:
            examined.add_flag(score.cell, Flag("missing file", causes[0]))


def _unfound_paths(errors: list[wire.Raised], examined: Examined, baseline: Baseline) -> Iterator[str]:
    """Only paths of the student's own count: a test may well ask for a file that is not there."""
    messages = [error.message for error in errors if error.error in ("FileNotFoundError", "OSError")]
    if not messages:
        return
    own_code = code_of([cell for cell in examined.notebook.cells if cell.own])
    own_code += modules.scripts(modules.loaded_by(examined.notebook.files, own_code)).values()
    instructors_code = [cell.model for cell in baseline.notebook.cells if cell.kind == "code"]
    own_paths = sorted(_paths_in(own_code) - _paths_in(instructors_code))
    for path in own_paths:
        # A message has the home folder written out, and may have its backslashes doubled.
        tail = path.removeprefix("~")
        if any(tail in message or repr(tail)[1:-1] in message for message in messages):
            yield f"reads {wire.clipped(path, 150)}, which is not there during grading"
    # Saving fails with only the folder's name. With a Windows path it succeeds, and the test then misses the file.
    missed = {file[1] for message in messages if (file := FILE_NAME.search(message))}
    for path in own_paths:
        parts = PureWindowsPath(path).parts  # which splits at both kinds of slash
        if len(parts) > 1 and missed & set(parts[-2:]):
            yield f"uses {wire.clipped(path, 150)}, in a folder that is not there during grading"
    # The path may be put together in code, or the notebook may have changed its folder.
    present = {PurePosixPath(path).name for path in [*baseline.files, *examined.notebook.files]}
    for message in messages:
        if (file := FILE_NAME.search(message)) and file[1] in present:
            yield f"looks for {file[1]} in another folder than the one where it is during grading"


def _guarded_paths(errors: list[wire.Raised], above: list[Placed]) -> Iterator[str]:
    """Under a `try` or an `if`, a path that is not there raises nothing. It only leaves a name undefined."""
    undefined = {found[1] for error in errors if (found := UNDEFINED.match(error.message))}
    if not undefined:
        return
    own_code = code_of([cell for cell in above if cell.own])
    needed = names.reached(undefined, own_code)
    loading = [one.code for one in names.statements_in(own_code) if one.defines & needed]
    for path in sorted(filter(ABSOLUTE.match, _paths_in(loading))):
        yield f"reads {wire.clipped(path, 150)}, which is not there during grading"


def _paths_in(code: Iterable[str]) -> set[str]:
    constants = [node.value for source in code for node in _nodes(source) if isinstance(node, ast.Constant)]
    return {text for text in constants if isinstance(text, str) and PATH.search(text)}


def _replaced_code(errors: list[wire.Raised], examined: Examined, baseline: Baseline) -> Iterator[str]:
    """The student may have added to a given module, and not handed it in. A copy that did come is tried in a run."""
    given = modules.module_names(baseline.files.keys() - examined.files.keys())
    for error in errors:
        found = NO_ATTRIBUTE.match(error.message) or NO_IMPORT.match(error.message)
        if not found or found["module"] not in given:
            continue
        if found["name"] not in re.findall(r"\w+", baseline.text):
            yield f"needs `{found['name']}` from {found['module']}.py, of which only the original is used"


def _nodes(source: str) -> list[ast.AST]:
    tree = names.parsed(source)
    return list(ast.walk(tree)) if tree else []
