"""The gradebook's score for each cell, joined with what grading found there."""

from dataclasses import dataclass
from typing import Literal

from autograder.course.results import AutoScore, Verdict
from autograder.policy.standing import Standing


@dataclass(frozen=True)
class Scored:
    notebook: str
    id: str
    points: float
    score: float | None
    mark: AutoScore | None

    @property
    def verdict(self) -> Verdict | None:
        return self.mark.verdict if self.mark else None

    @property
    def name(self) -> str:
        """The id of the cell that the student knows this by."""
        return self.verdict.exercise if self.verdict else self.id

    @property
    def changed_from(self) -> float | None:
        """The automatic score, if a TA has put another in its place."""
        if self.score is None or self.mark is None or self.mark.score is None:
            return None
        return self.mark.score if abs(self.mark.score - self.score) > 1e-6 else None

    @property
    def shortcuts(self) -> list[str]:
        """The one kind of flag that a student is told of, and only once a TA has taken points."""
        is_lowered = self.mark and (self.changed_from or 0) > (self.score or 0)
        return [str(flag) for flag in self.mark.flags if flag.kind == "shortcut"] if self.mark and is_lowered else []

    @property
    def level(self) -> Literal["full", "part", "none", "awaited"]:
        if self.score is None:
            return "awaited"
        failed_for_no_points = not self.points and self.mark and self.mark.outcome not in ("right", "manual")
        if self.score > self.points - 1e-6 and not failed_for_no_points:
            return "full"
        return "part" if self.score > 0 else "none"

    @property
    def fell_short(self) -> bool:
        return self.level in ("part", "none")


def scored_cells(standing: Standing) -> list[Scored]:
    notebooks = standing.result.notebooks if standing.result else []
    marks = {(notebook.name, mark.cell): mark for notebook in notebooks for mark in notebook.scores}
    return [
        Scored(cell.notebook, cell.cell, cell.points, cell.score, marks.get((cell.notebook, cell.cell)))
        for cell in standing.cells
    ]
