"""Run one repaired notebook from top to bottom, and mark each graded cell."""

from collections.abc import Callable
from dataclasses import dataclass

from msgspec.structs import replace

from autograder.course.results import AutoScore, Repair
from autograder.exercises.suite import Suite
from autograder.grading.baseline import Baseline
from autograder.grading.examined import Examined, denials
from autograder.grading.judging import Judging
from autograder.grading.scoring import score_test
from autograder.grading.session import Session
from autograder.notebooks import names
from autograder.notebooks.repair import Placed, Repaired
from autograder.sandbox import wire


@dataclass
class Examiner:
    """Examines one student's notebook in one session."""

    session: Session
    suite_for: Callable[[str], Suite]
    cell_seconds: float
    baseline: Baseline
    learning: bool = False

    def __post_init__(self) -> None:
        self.judging = Judging(self.session, self.cell_seconds)

    def examine(self, notebook: Repaired) -> Examined:
        examined = Examined(notebook)
        for position, cell in enumerate(notebook.cells):
            master, above = cell.master, notebook.cells[:position]
            if master and master.exercise:
                suite = self.suite_for(master.exercise)
                examined.scores[master.name] = self.judging.score(master, suite, above, examined)
            elif cell.kind == "code" and cell.source.strip():
                examined.runs[position] = ran = self.session.run(self._request(cell, above, notebook.cells[position:]))
                examined.requests[position] = self.session.history[-1]
                examined.accidents += _accidents(cell, ran)
            if master and master.is_graded and not master.exercise:
                examined.scores[master.name] = self._plain(cell, notebook, examined.runs.get(position))
        return examined

    def _request(self, cell: Placed, above: list[Placed], below: list[Placed]) -> wire.Run:
        master, seconds = cell.master, self.cell_seconds
        next_graded = next((one.master for one in below if one.master and one.master.is_graded), None)
        if cell.own and next_graded and next_graded.exercise:
            seconds = self.suite_for(next_graded.exercise).exercise.training_seconds or seconds
        if master and master.is_figure:
            seconds = self.judging.time_limit(names.uses(cell.source), above, seconds)
        hides = bool(master and master.source != master.released)
        label = wire.OWN if cell.own or (master and master.is_answer) else (master and master.name) or "given"
        return wire.Run(cell.source, label, seconds, forgiving=cell.own, remembered=not hides)

    def _plain(self, cell: Placed, notebook: Repaired, ran: wire.Ran | None) -> AutoScore:
        master = cell.master
        assert master
        if not master.is_test:
            blank = notebook.is_unanswered(cell)
            return AutoScore(master.name, master.points, 0 if blank else None, "unanswered" if blank else "manual")
        ran = ran or wire.Ran([])
        if self.learning:
            self.baseline.learn(master, ran)
        return replace(score_test(master, ran, self.baseline), flags=denials(ran.errors))


def _accidents(cell: Placed, ran: wire.Ran) -> list[Repair]:
    notes = [Repair("install", "An install command was skipped: nothing is installed during grading.")]
    notes *= ran.skipped_install
    for error in ran.errors[:1] if cell.own else []:
        where = f" at `{error.frames[0].text}`" if error.frames and error.frames[0].label == wire.OWN else ""
        if error.error in (wire.TIMED_OUT, wire.STOPPED):
            text = f"One of your cells was stopped{where}. Grading went on without that statement."
            notes.append(Repair("error", text))
        elif error.statement < len(names.statements(cell.source)) - 1:
            text = f"One of your cells raised {error.error}{where}. The statements below it were run all the same."
            notes.append(Repair("error", text))
    return notes
