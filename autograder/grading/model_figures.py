"""Drawing is most of what a homework costs, so a figure of right answers is drawn once, from the model notebook.

The model's figure is shown only where it tells nothing that the student's own answers would not.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from msgspec.structs import replace

from autograder.exercises.declaring.declaration import Exercise
from autograder.grading.examined import Examined
from autograder.grading.figure_cells import FITTED, HAS_EFFECTS, LOOKS_UP_NAMES, body_of, is_figure
from autograder.notebooks import names
from autograder.notebooks.repair import Placed
from autograder.sandbox import wire

LABEL = wire.Stream("stdout", "[Your answers in this figure are right, so it was drawn with the model answers.]\n")
KINDS_WITH_A_MODEL = ("function", "formula", "value")
RANDOMNESS = re.compile(r"rng|random|generator", re.IGNORECASE)


@dataclass(frozen=True)
class Step:
    """A statement, or a whole figure cell. It `is_known` if it is the instructor's, and names all that it reads."""

    touches: frozenset[str]
    reads: frozenset[str]
    is_known: bool


class ModelFigures:
    """The figures of `model`, which is the run of an assignment's only notebook with its model answers."""

    def __init__(self, model: Examined, exercises: dict[str, Exercise]) -> None:
        self.model, cells = model, model.notebook.cells
        self.comparable = {name for name, exercise in exercises.items() if _is_comparable(exercise, cells)}
        self.positions = {id(cells[at].master): at for at in model.undrawn if _can_stand_in(model, at)}

    def standing_in(self, examined: Examined) -> dict[int, wire.Ran]:
        """The outputs for those of a student's undrawn figures that would look like the model's, by position."""
        # A figure may load a module or a data file that the student changed.
        if examined.notebook.files:
            return {}
        verdicts = [score.verdict for score in examined.scores.values() if score.verdict and not score.flags]
        right = {verdict.exercise for verdict in verdicts if verdict.outcome == "right" and not verdict.models_used}
        cells, found = examined.notebook.cells, {}
        for position in examined.undrawn:
            in_model = self.positions.get(id(cells[position].master))
            if in_model is None:
                continue
            if self._rests_on(right, cells, position) and self._rests_on(right, self.model.notebook.cells, in_model):
                drawn = self.model.runs[in_model]
                found[position] = replace(drawn, outputs=[*drawn.outputs, LABEL])
        return found

    def _rests_on(self, right: set[str], cells: list[Placed], position: int) -> bool:
        """Whether the figure at `position` depends on nothing but the instructor's code and the `right` answers."""
        alike = right & self.comparable
        steps = list(_steps(cells[:position], right))
        used_by = names.graph((step.touches - alike, step.reads) for step in steps)
        reached = names.closure(names.needs(body_of(cells[position].source)), used_by) - alike
        return all(step.is_known for step in steps if step.touches & reached)


def _is_comparable(exercise: Exercise, cells: list[Placed]) -> bool:
    """Whether every right answer gives the model's figure, but for how it breaks ties."""
    if exercise.kind not in KINDS_WITH_A_MODEL or exercise.personal:
        return False
    answers = [cell.source for cell in cells if cell.kind == "code" and exercise.name in names.defines(cell.source)]
    return not (exercise.accept and any(map(RANDOMNESS.search, answers)))


def _can_stand_in(model: Examined, position: int) -> bool:
    ran = model.runs.get(position)
    if not ran or ran.errors or not names.statements(body_of(model.notebook.cells[position].source)):
        return False
    # A warning quotes the line that caused it, which may be a model answer's.
    if any(isinstance(output, wire.Stream) and output.name == "stderr" for output in ran.outputs):
        return False
    # Through `globals()`, a file or a shared generator, it may depend on an answer that it does not name.
    code = [cell.source for cell in model.notebook.cells[: position + 1] if cell.kind == "code"]
    return not LOOKS_UP_NAMES.search(code[-1]) and not any(map(HAS_EFFECTS.search, code))


def _steps(cells: list[Placed], right: set[str]) -> Iterator[Step]:
    code = [cell for cell in cells if cell.kind == "code" and not (cell.master and cell.master.exercise)]
    statements = [statement for cell in code for statement in names.statements(cell.source)]
    variables = {name for statement in statements if not statement.is_definition for name in statement.defines}
    given = [one for cell in code if cell.master for one in names.statements(cell.master.released)]
    # Students repeat imports, which changes nothing.
    given_definitions = {statement.code for statement in given if statement.is_definition}
    for cell in code:
        if is_figure(cell):
            changed = {name for statement in names.statements(cell.source) for name in statement.changes}
            changed |= set(FITTED.findall(cell.source))
            touched = names.defines(cell.source) | (changed & variables)
            needed = names.needs(body_of(cell.source))
            yield Step(frozenset(touched), frozenset(needed), not LOOKS_UP_NAMES.search(cell.source))
            continue
        is_right_answer = cell.master is not None and cell.master.name in right
        for statement in names.statements(cell.source):
            touches = statement.defines | (statement.changes & variables)
            if not (statement.is_definition or is_right_answer):
                touches |= statement.uses & variables  # A stray call may change what it is passed.
            is_given = statement.code in given_definitions or _is_given(statement, cell)
            yield Step(touches, statement.uses, is_given and not LOOKS_UP_NAMES.search(statement.code))


def _is_given(statement: names.Statement, cell: Placed) -> bool:
    if not (cell.own or cell.is_answer):
        return True
    released = names.statements(cell.master.released) if cell.master else ()
    return any(statement.code == one.code for one in released)
