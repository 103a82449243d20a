"""The instructor's side of an assignment."""

import re
from functools import cached_property
from typing import Any

import msgspec

from autograder.course.files import Files

Attachments = dict[str, dict[str, str]]
SKIP_TAG = "skip-execution"  # nbclient runs no cell that has it, unless the course names another
SELF_CHECK = re.compile(r"""^selfcheck\.check\(\s*["'](.*?)["']\s*\)""", re.MULTILINE)
FIGURE = re.compile(r"(\s*#.*\n)*\s*with selfcheck\.figure\(\):.*(\n([ \t].*)?)*")


class MasterCell(msgspec.Struct, frozen=True, dict=True):
    """A cell at three stages: as the instructor wrote it, as it is graded, and as it is released.

    Its role is asked for thousands of times for each submission, so it is worked out once.
    """

    kind: str
    id: str
    model: str
    source: str  # with stubs for answers, and with hidden tests
    released: str
    metadata: dict[str, Any] = {}
    attachments: Attachments = {}
    skip_tag: str = SKIP_TAG

    def _flag(self, name: str) -> bool:
        return bool(self.metadata.get("nbgrader", {}).get(name))

    @cached_property
    def name(self) -> str:
        """The grade id, where nbgrader keeps track of the cell."""
        tracked = self.is_answer or self.is_locked or self.is_task
        return str(self.metadata["nbgrader"].get("grade_id", "")) if tracked else ""

    @property
    def points(self) -> float:
        return float(self.metadata["nbgrader"].get("points", 0))

    @cached_property
    def is_answer(self) -> bool:
        return self._flag("solution")

    @cached_property
    def is_task(self) -> bool:
        return self._flag("task")

    @cached_property
    def is_graded(self) -> bool:
        return self._flag("grade") or self.is_task

    @cached_property
    def is_locked(self) -> bool:
        return not self.is_answer and (self._flag("locked") or self._flag("grade"))

    @cached_property
    def is_test(self) -> bool:
        return self._flag("grade") and self.kind == "code" and not self.is_answer

    @property
    def is_skipped(self) -> bool:
        return self.skip_tag in self.metadata.get("tags", [])

    @cached_property
    def is_figure(self) -> bool:
        return not self.is_graded and bool(FIGURE.fullmatch(self.released))

    @cached_property
    def exercise(self) -> str | None:
        """The judged exercise that this cell stands for."""
        found = self.is_test and SELF_CHECK.search(self.released)
        return found[1] if found else None

    @property
    def model_text(self) -> str:
        return "\n".join(line for line in self.model.splitlines() if not re.search("(BEGIN|END) SOLUTION", line))

    @property
    def hidden_lines(self) -> set[str]:
        public = {line.strip() for line in self.released.splitlines()}
        return {line.strip() for line in self.source.splitlines()} - public - {""}


class MasterNotebook(msgspec.Struct, frozen=True):
    name: str
    cells: list[MasterCell]
    metadata: dict[str, Any] = {}
    ignored_stderr: str = ""  # a pattern for the lines of stderr that fail no test
    skip_tag: str = SKIP_TAG


class Master(msgspec.Struct, frozen=True):
    """`files` replace the student's copies; `editable` are used only where the student has none."""

    assignment: str
    notebooks: list[MasterNotebook]
    files: Files = {}
    editable: Files = {}
    released: Files = {}  # what students got, where that is not as in `files`. Empty for one that was kept back

    @property
    def exercises(self) -> list[str]:
        return [cell.exercise for notebook in self.notebooks for cell in notebook.cells if cell.exercise]
