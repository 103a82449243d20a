"""What one run of a notebook leaves behind."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from msgspec.structs import replace

from autograder.course.files import Files
from autograder.course.results import AutoScore, Flag, Repair
from autograder.notebooks.repair import Placed, Repaired
from autograder.sandbox import wire

Outputs = list[dict[str, Any]]  # a cell's, as a notebook file has them


@dataclass
class Examined:
    notebook: Repaired
    scores: dict[str, AutoScore] = field(default_factory=dict)
    runs: dict[int, wire.Ran] = field(default_factory=dict)  # by position in the notebook
    requests: dict[int, wire.Run] = field(default_factory=dict)  # as they would be replayed
    undrawn: dict[int, wire.Run] = field(default_factory=dict)  # the figure cells that were left for later
    figure_keys: dict[int, str] = field(default_factory=dict)  # by which a regrade knows those that it can keep
    kept: dict[int, Outputs] = field(default_factory=dict)  # the figures that an earlier run drew
    replies: dict[str, list[wire.Reply]] = field(default_factory=dict)  # by exercise
    accidents: list[Repair] = field(default_factory=list)
    files: Files = field(default_factory=dict)  # the student's files that it started with
    left: Files = field(default_factory=dict)  # the files that it leaves for the next notebook

    @property
    def repairs(self) -> list[Repair]:
        return list(dict.fromkeys(self.notebook.repairs + self.accidents))

    @property
    def shortfall(self) -> tuple[float, int]:
        """The points lost, then the tests that got no answer to judge."""
        marks = [mark for mark in self.scores.values() if mark.score is not None and mark.outcome != "right"]
        lost = sum(mark.points - (mark.score or 0) for mark in marks)
        return round(lost, 6), sum(mark.outcome in ("raised", "unanswered") for mark in marks)

    def losses(self) -> Iterator[tuple[int, AutoScore]]:
        """The tests that ran and lost points, each with its position in the notebook."""
        for position, cell in enumerate(self.notebook.cells):
            score = self.scores.get(cell.master.name) if cell.master else None
            if score and score.outcome not in ("right", "manual", "hidden"):
                yield position, score

    def add_flag(self, test: str, flag: Flag) -> None:
        score = self.scores[test]
        self.scores[test] = replace(score, flags=[*score.flags, flag])


def code_of(cells: list[Placed]) -> list[str]:
    return [cell.source for cell in cells if cell.kind == "code"]


def denials(errors: list[wire.Raised]) -> list[Flag]:
    denied = [error for error in errors if error.denied][:1]
    return [
        Flag("denied", f"failed on something that confinement denies: {error.error}: {error.message[:200]}")
        for error in denied
    ]
