"""The parts of the notebooks that a marker needs for one question. Staff see the hidden tests and all outputs."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from autograder.course.master import FIGURE, MasterCell, MasterNotebook
from autograder.course.rubrics import guide_of, model_answer_of
from autograder.notebooks.markup import TYPED
from autograder.reports.notebook import ShownCell, shown_cells

MOST_FIGURES = 3
Cell = dict[str, Any]


@dataclass(frozen=True)
class Brief:
    """The instructor's side of a question."""

    title: Markup
    prompt: list[ShownCell]
    model: list[ShownCell]
    guide: list[ShownCell]


@dataclass(frozen=True)
class Excerpt:
    """A student's side of it."""

    answer: list[ShownCell]  # with the cells that the student added next to it
    figures: list[Markup]  # those that the notebook drew on the way to the question
    undrawn: list[Markup]  # what the nearest figure's cell said, if it could draw nothing
    elsewhere: list[ShownCell]  # text that the student added in other places


def answer_cells(notebook: MasterNotebook, graded: MasterCell) -> list[MasterCell]:
    """The cell itself or, for a test, the answers that it is about."""
    if not graded.is_test:
        return [graded]
    above = notebook.cells[: notebook.cells.index(graded)]
    answers = [cell for cell in above if cell.is_answer and cell.kind == "code"]
    named = [cell for cell in answers if cell.name == graded.exercise]
    last_graded = max((index for index, cell in enumerate(above) if cell.is_graded), default=-1)
    untested = [cell for cell in above[last_graded + 1 :] if cell in answers]
    return named or untested or answers[-1:]


def brief_of(notebook: MasterNotebook, graded: MasterCell) -> Brief:
    answers = answer_cells(notebook, graded)
    above = notebook.cells[: notebook.cells.index((answers or [graded])[0])]
    prompt = [_from_master(cell, cell.released) for cell in _prompt(above)]
    model = [_from_master(cell, model_answer_of(cell)) for cell in answers]
    if graded.is_task:
        prompt, model = model, []
    headings = [_from_master(cell, cell.released) for cell in above if cell.kind == "markdown" and not cell.is_answer]
    title = next((cell.heading for cell in reversed(_shown([*headings, *prompt]))), Markup())
    guide = [{"cell_type": "markdown", "source": guide_of(graded)}] if guide_of(graded) else []
    return Brief(title, _shown(prompt), _shown(model), _shown(guide))


def _prompt(above: list[MasterCell]) -> list[MasterCell]:
    """The instructor's text since the last heading or the last question."""
    prompt: list[MasterCell] = []
    for cell in reversed(above):
        if cell.is_answer or cell.is_graded:
            if prompt:
                break
        elif cell.kind == "markdown":
            prompt.insert(0, cell)
            if cell.released.lstrip().startswith("#"):
                break
    return prompt


def _from_master(cell: MasterCell, source: str) -> Cell:
    return {"cell_type": cell.kind, "source": source, "attachments": cell.attachments}


def excerpt_of(notebook: MasterNotebook, graded: MasterCell, cells: list[Cell]) -> Excerpt:
    """`cells` are those of the student's executed notebook."""
    cells = [cell for cell in cells if not _is_note_for_staff(cell)]
    given = {text for cell in notebook.cells for text in (cell.source, cell.released)}
    added = {index for index, cell in enumerate(cells) if not _name(cell) and cell["source"] not in given}
    names = {cell.name for cell in answer_cells(notebook, graded)}
    chosen = {index for index, cell in enumerate(cells) if _name(cell) in names}
    start = min(chosen, default=0)
    if graded.is_task:
        chosen = _until_next_question(cells, start) & (added | _answer_positions(cells))
    else:
        chosen = _with_neighbours(chosen, added)
    elsewhere = [cells[index] for index in sorted(added - chosen) if cells[index]["cell_type"] == "markdown"]
    above = [] if graded.is_test else cells[: min(chosen, default=start)]
    answer = [cells[index] for index in sorted(chosen)]
    return Excerpt(_shown(answer), _figures_before(above), _undrawn(above), _shown(elsewhere))


def _with_neighbours(chosen: set[int], added: set[int]) -> set[int]:
    """An answer often runs on into cells that the student added above or below it."""
    grown = set(chosen)
    for index in [*sorted(added), *sorted(added, reverse=True)]:
        if grown & {index - 1, index + 1}:
            grown.add(index)
    return grown


def whole_notebook(cells: list[Cell]) -> list[ShownCell]:
    """Without the model answers, which the marker has beside it."""
    return _shown([cell for cell in cells if not _is_note_for_staff(cell) or cell["cell_type"] == "raw"])


def _roles(cell: Cell) -> dict[str, Any]:
    roles: dict[str, Any] = cell["metadata"].get("nbgrader", {})
    return roles


def _name(cell: Cell) -> str:
    return str(_roles(cell).get("grade_id", ""))


def _is_note_for_staff(cell: Cell) -> bool:
    return not _name(cell) and cell["metadata"].get("autograder", {}).get("public_source") == ""


def _is_marked_by_hand(cell: Cell) -> bool:
    roles = _roles(cell)
    return bool(roles.get("task") or (roles.get("grade") and roles.get("solution")))


def _answer_positions(cells: list[Cell]) -> set[int]:
    return {index for index, cell in enumerate(cells) if _roles(cell).get("solution")}


def _until_next_question(cells: list[Cell], start: int) -> set[int]:
    later = range(start + 1, len(cells))
    end = next((index for index in later if _is_marked_by_hand(cells[index])), len(cells))
    return set(range(start + 1, end))


def _figures_before(above: list[Cell]) -> list[Markup]:
    """The figures since the last written answer, the nearest first. Several questions may be about one figure."""
    figures: list[Markup] = []
    for cell in reversed(above):
        if len(figures) >= MOST_FIGURES or (figures and _is_marked_by_hand(cell)):
            break
        figures += filter(_is_image, _outputs(cell))
    return figures


def _undrawn(above: list[Cell]) -> list[Markup]:
    """The marker should know that the student had no figure to write about."""
    for cell in reversed(above):
        if any(map(_is_image, _outputs(cell))):
            break
        if FIGURE.fullmatch(cell["source"]):
            return _outputs(cell)
    return []


def _outputs(cell: Cell) -> list[Markup]:
    return _shown([cell])[0].outputs if cell.get("outputs") else []


def _is_image(output: Markup) -> bool:
    return output.startswith("<img")


def _shown(cells: Sequence[Cell]) -> list[ShownCell]:
    for_staff = []
    for cell in cells:
        kept = {name: value for name, value in cell.get("metadata", {}).items() if name in ("nbgrader", TYPED)}
        for_staff.append(cell | {"metadata": kept})
    return shown_cells({"cells": for_staff}, judged=set())
