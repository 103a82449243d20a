"""Run nbgrader's own steps for generating an assignment, in memory, and note each cell on the way."""

import contextlib
import copy
import logging
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from nbconvert.exporters import NotebookExporter
from nbconvert.preprocessors import Preprocessor
from nbgrader.converters import GenerateAssignment
from nbgrader.coursedir import CourseDirectory
from nbgrader.preprocessors import ClearHiddenTests, ClearSolutions, SaveCells
from traitlets.utils.importstring import import_item

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.master import MasterCell, MasterNotebook

QUIET = logging.Logger("quiet", logging.CRITICAL)


def generate(course: Course, assignment: str, file: Path) -> tuple[MasterNotebook, str]:
    """The instructor's notebook, and the text of the one that students get."""
    config = copy.deepcopy(course.config)
    config.GenerateAssignment.pop("exporter_class", None)
    converter = GenerateAssignment(CourseDirectory(config=config, root=str(course.root)), config=config, log=QUIET)
    exporter = NotebookExporter(parent=converter, config=converter.config, optimistic_validation=True)
    models: dict[int, Any] = {}
    graded: dict[int, Any] = {}
    final: list[Any] = []
    current: list[str] = []
    steps = [import_item(step) if isinstance(step, str) else step for step in converter.preprocessors]
    steps.insert(_position_of(ClearSolutions, steps), _noting(models))
    steps.insert(_position_of((SaveCells, ClearHiddenTests), steps), _noting(graded))
    steps += [_calling(_drop_traces_of_answers), _calling(final.append)]
    for step in steps:
        if not _is(step, SaveCells):  # It writes to the gradebook.
            exporter.register_preprocessor(_watched(step, current))
    names = {"assignment": assignment, "notebook": file.stem, "student": ".", "db_url": course.db_url}
    try:
        with contextlib.chdir(course.root):
            text, _ = exporter.from_filename(str(file), resources={"nbgrader": names, "unique_key": file.stem})
    except Exception as error:
        cause = str(getattr(error, "message", error))[:500]
        where = course.shown(file)
        if current:
            first_line = current[0].strip().partition("\n")[0]
            where += f", at the cell that starts `{first_line[:60]}`"
        raise Refusal(f"nbgrader cannot make a student version of {where}: {cause}") from error

    cells = []
    for cell in final[0].cells:
        _, model = models.get(id(cell), (cell, cell))
        _, master = graded.get(id(cell), (cell, cell))
        sources = model.source, master.source, cell.source
        attachments = model.get("attachments", {})
        cells.append(
            MasterCell(cell.cell_type, cell.get("id", ""), *sources, master.metadata, attachments, course.skip_tag)
        )
    metadata = {key: value for key, value in final[0].metadata.items() if key in ("kernelspec", "language_info")}
    return MasterNotebook(file.stem, cells, metadata, _ignored_stderr(course), course.skip_tag), str(text)


def _drop_traces_of_answers(notebook: Any) -> None:
    """nbgrader keeps the pictures that were pasted into a model answer, and the outputs that widgets saved."""
    notebook.metadata.pop("widgets", None)
    for cell in notebook.cells:
        for name in list(cell.get("attachments", {})):
            link = f"attachment:{name}"
            if link not in cell.source and link not in unquote(cell.source):
                del cell.attachments[name]


def _watched(step: Any, current: list[Any]) -> Any:
    """nbgrader's messages do not say which cell they are about, so each step notes in `current` the one it is at."""
    if not _is(step, Preprocessor):
        return step

    def preprocess_cell(self: Any, cell: Any, resources: Any, index: int) -> Any:
        current.append(cell.source)
        done = step.preprocess_cell(self, cell, resources, index)
        current.clear()
        return done

    # Its settings go by its name.
    return type(step.__name__, (step,), {"preprocess_cell": preprocess_cell})


def _ignored_stderr(course: Course) -> str:
    if not course.option("IgnorePattern.enabled", False):
        return ""
    try:
        return re.compile(str(course.option("IgnorePattern.pattern", ""))).pattern
    except re.error as error:
        raise Refusal(f"c.IgnorePattern.pattern is not a regular expression: {error}.") from None


def _is(step: Any, kinds: Any) -> bool:
    return isinstance(step, type) and issubclass(step, kinds)


def _position_of(kinds: Any, steps: list[Any]) -> int:
    """That of the first step of one of these kinds, or else the end."""
    return next((position for position, step in enumerate(steps) if _is(step, kinds)), len(steps))


def _noting(seen: dict[int, Any]) -> Any:
    # The cell itself is kept too, so that its id is not used again.
    return _calling(lambda notebook: seen.update({id(cell): (cell, copy.deepcopy(cell)) for cell in notebook.cells}))


def _calling(function: Callable[[Any], object]) -> Any:
    def step(notebook: Any, resources: Any) -> tuple[Any, Any]:
        function(notebook)
        return notebook, resources

    step.enabled = True  # type: ignore[attr-defined]
    return step
