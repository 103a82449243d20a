"""Where one student stands on one assignment: what feedback, reports and exports are made from."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from autograder.course.results import Result

Status = Literal["graded", "flagged", "unmarked", "held", "not graded", "missing"]


@dataclass(frozen=True)
class CellScore:
    """One graded cell, as the gradebook has it. `score` counts manual marks and extra credit."""

    notebook: str
    cell: str
    points: float
    score: float | None  # None until a person has marked it, or marked it again
    marked_by_hand: bool = False
    flags: tuple[str, ...] = ()  # those that no TA has resolved yet; not for the student's eyes


@dataclass(frozen=True)
class Standing:
    """`notes` tell staff why the status is not simply "graded", and anything else that needs a person."""

    student: str
    status: Status
    name: str = ""
    notes: list[str] = field(default_factory=list)
    result: Result | None = None
    cells: list[CellScore] = field(default_factory=list)
    comments: dict[tuple[str, str], str] = field(default_factory=dict)  # a TA's, by notebook and cell
    submitted: datetime | None = None  # in the course's time zone
    lateness: str = ""  # a sentence for the student, on late work and on which attempt counts
    penalties: dict[str, float] = field(default_factory=dict)  # by notebook

    @property
    def score(self) -> float | None:
        """The final score, after the late penalty, or None where there is none yet."""
        if self.status not in ("graded", "flagged"):
            return None
        return max(0.0, sum(cell.score or 0 for cell in self.cells) - sum(self.penalties.values()))


@dataclass(frozen=True)
class ClassStanding:
    """`cells` lists every graded cell in the notebooks' order, without scores."""

    assignment: str
    cells: list[CellScore]
    students: list[Standing]
    notes: list[str] = field(default_factory=list)

    @property
    def max_score(self) -> float:
        return sum(cell.points for cell in self.cells)
