"""What one student is told about one notebook. Staff notes never reach the template."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from autograder.course.results import Verdict
from autograder.policy.standing import CellScore, Standing
from autograder.reports.notebook import ShownCell, shown_cells
from autograder.reports.rendering import render
from autograder.reports.scores import Scored, scored_cells


@dataclass(frozen=True)
class Place:
    """Where a cell is in the notebook at the foot of the page."""

    title: Markup | str
    position: int | None


@dataclass(frozen=True)
class Entry:
    cell: Scored
    place: Place
    comment: str
    figure: bytes | None


@dataclass(frozen=True)
class Total:
    earned: float
    points: float
    awaited: float
    penalty: float
    provisional: bool

    @property
    def score(self) -> float:
        return max(0.0, self.earned - self.penalty)


def feedback_page(
    standing: Standing,
    assignment: str,
    notebook: str,
    document: dict[str, Any],
    figures: Callable[[Verdict], bytes | None],
) -> str:
    """One self-contained page. `document` is the autograded notebook, as nbformat-4 JSON."""
    scores = {cell.id: cell for cell in scored_cells(standing) if cell.notebook == notebook}
    cells = shown_cells(document, judged={cell.id for cell in scores.values() if cell.verdict})
    comments = {cell: text for (name, cell), text in standing.comments.items() if name == notebook and text.strip()}
    places = _places(cells, {cell.name for cell in scores.values()}, set(comments))
    entries = []
    for cell in scores.values():
        # A comment stands beside the lost points that it explains. The rest have a section of their own.
        comment = comments.pop(cell.name, "") if cell.fell_short else ""
        figure = figures(cell.verdict) if cell.fell_short and cell.verdict else None
        entries.append(Entry(cell, places[cell.name], comment, figure))
    results = standing.result.notebooks if standing.result else []
    own = [cell for cell in standing.cells if cell.notebook == notebook]
    return render(
        "feedback.html",
        assignment=assignment,
        notebook=notebook,
        student=standing.name or standing.student,
        submitted=standing.submitted,
        lateness=standing.lateness,
        total=_total(own, standing.penalties.get(notebook, 0)),
        whole=_total(standing.cells, sum(standing.penalties.values())) if len(own) < len(standing.cells) else None,
        entries=entries,
        comments=[(places[cell], text) for cell, text in comments.items()],
        repairs=[repair.text for result in results if result.name == notebook for repair in result.repairs],
        cells=cells,
        scores=scores,
    )


def held_page(standing: Standing, assignment: str) -> str:
    """The page for work that has no score until a person has looked at it."""
    student = standing.name or standing.student
    return render("held.html", assignment=assignment, student=student, submitted=standing.submitted)


def _total(cells: list[CellScore], penalty: float) -> Total:
    awaited = [cell.points for cell in cells if cell.score is None]
    earned = sum(cell.score or 0 for cell in cells)
    return Total(earned, sum(cell.points for cell in cells), sum(awaited), penalty, provisional=bool(awaited))


def _places(cells: list[ShownCell], graded: set[str], commented: set[str]) -> dict[str, Place]:
    """A cell goes by the heading above it, with its id where that heading stands over several questions."""
    places = {grade_id: Place(grade_id, None) for grade_id in graded | commented}
    questions = Counter(cell.heading for cell in cells if cell.grade_id in graded)
    for position, cell in enumerate(cells):
        title = cell.heading
        if not title or questions[title] > 1:
            title += Markup(" <code>{}</code>").format(cell.grade_id)
        places[cell.grade_id] = Place(title, position)
    return places
