"""Run one repaired notebook from top to bottom, and score each graded cell."""

from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from autograder.course.errors import Held
from autograder.course.master import MasterCell
from autograder.course.results import AutoScore, Repair
from autograder.exercises.judging.suite import Suite
from autograder.grading.baseline import Baseline, PlainTest
from autograder.grading.causes import Cause, causes_above, errors_at, withheld
from autograder.grading.examined import Examined, denials
from autograder.grading.figure_cells import figures_for_later
from autograder.grading.judging import Judging
from autograder.grading.packages import flag_missing_packages
from autograder.grading.practice import Hidden
from autograder.grading.printed_verdicts import printed_failures
from autograder.grading.protection import Protector
from autograder.grading.scoring import score_test
from autograder.grading.session import SHORT_SHARE, Session
from autograder.notebooks import modules, names
from autograder.notebooks.repair import Placed, Repaired
from autograder.notebooks.secrets import prying_cells
from autograder.sandbox import wire


@dataclass
class Examiner:
    """Examines one notebook in one session. It is `learning` where that is the instructor's own.

    What ran out of time in an `earlier` run of the same answers does not get a whole time-out again.
    """

    session: Session
    suite_for: Callable[[str], Suite]
    cell_seconds: float
    baseline: Baseline
    hidden: Hidden = field(default_factory=Hidden)
    learning: bool = False
    earlier: Examined | None = None

    def __post_init__(self) -> None:
        self.judging = Judging(self.session, self.cell_seconds)
        self.hung_cells: set[int] = set()  # by their number in the student's notebook
        if self.earlier:
            self._note_what_hung(self.earlier)
        code = {name: data for name, data in self.session.files.items() if name.endswith((".py", ".ipynb"))}
        self.own_files = {name: data for name, data in code.items() if name not in self.baseline.files}

    def _note_what_hung(self, earlier: Examined) -> None:
        for position, cell in enumerate(earlier.notebook.cells):
            if not any(error.error == wire.TIMED_OUT for error in errors_at(earlier, position)):
                continue
            if name := cell.master and cell.master.exercise:
                self.judging.hung[name] = self.suite_for(name).exercise.seconds * SHORT_SHARE
            elif cell.position is not None:
                self.hung_cells.add(cell.position)

    def examine(self, notebook: Repaired) -> Examined:
        examined = Examined(notebook)
        protector = Protector(self.baseline, notebook, self.own_files)
        figures = figures_for_later(notebook.cells)
        for position, cell in enumerate(notebook.cells):
            master, above = cell.master, notebook.cells[:position]
            if master and master.name in self.hidden.wholly:
                examined.scores[master.name] = _unjudged(master)
                for flag in self.judging.flags_on_id(self.suite_for(master.exercise)) if master.exercise else ():
                    examined.add_flag(master.name, flag)
                continue
            if position in figures and not cell.skipped:
                examined.undrawn[position] = self._request(notebook.cells, position, protector)
                continue
            if master and master.exercise:
                suite = self.suite_for(master.exercise)
                examined.scores[master.name] = self.judging.score(master, suite, above, examined)
                continue
            if cell.kind == "code" and cell.source.strip() and not cell.skipped:
                examined.runs[position] = self.session.run(self._request(notebook.cells, position, protector))
                examined.requests[position] = self.session.history[-1]
                examined.accidents += _accidents(cell, examined.runs[position])
            if not master or not master.is_graded:
                continue
            if master.is_test and not cell.skipped:
                score = self._tested(self.baseline.tests[master.name], examined, position, protector)
            elif notebook.is_unanswered(cell):
                score = AutoScore(master.name, master.points, 0, "unanswered")
            else:
                score = AutoScore(master.name, master.points, None, "manual")
            examined.scores[master.name] = score
        flag_missing_packages(examined, modules.module_names(self.session.files))
        return examined

    def _request(self, cells: list[Placed], position: int, protector: Protector) -> wire.Run:
        cell, master = cells[position], cells[position].master
        label, protection = "given", None
        if cell.own or (master and master.is_answer):
            label = wire.OWN
        elif master:
            label, protection = master.name or label, protector.protection(master)
        hides = bool(master and master.source != master.released)
        return wire.Run(
            cell.source,
            label,
            self._time_limit(cells, position),
            forgiving=cell.own,
            remembered=not hides,
            own_files=tuple(self.own_files),
            protection=protection,
        )

    def _time_limit(self, cells: list[Placed], position: int) -> float:
        cell, seconds = cells[position], self.cell_seconds
        graded = (one.master for one in cells[position:] if one.master and one.master.is_graded)
        if cell.own and (next_graded := next(graded, None)) and next_graded.exercise:
            seconds = self.suite_for(next_graded.exercise).exercise.training_seconds or seconds
        if cell.master and cell.master.is_figure:
            seconds = self.judging.time_limit(names.uses(cell.source), cells[:position], seconds)
        return seconds * SHORT_SHARE if cell.position in self.hung_cells else seconds

    def _tested(self, test: PlainTest, examined: Examined, position: int, protector: Protector) -> AutoScore:
        ran = examined.runs.get(position, wire.Ran([]))
        if test.cell.name in self.hidden.partly and not ran.errors:
            return _unjudged(test.cell)
        if self.learning:
            return self._learned(test, ran, examined, position)
        may_quote_secrets = bool(ran.errors) and position in prying_cells(examined.notebook)
        score = score_test(test, _without_messages(ran) if may_quote_secrets else ran, self.baseline)
        flags = protector.flags(test, ran) if score.score else []
        flags += protector.doubts(test)
        if score.outcome == "right":
            flags += printed_failures(test, ran, self.baseline)
        if score.outcome in ("right", "unanswered"):
            return replace(score, flags=flags)

        causes = causes_above(examined, position)
        self._hold_for_our_faults(test, causes, examined)
        errors = [*(cause.error for cause in causes), *ran.errors]
        granted = list(self.session.sandbox.launcher.access.granted.values())
        flags += denials(errors) or withheld(examined, position, errors, self.baseline, granted)
        return replace(_with_time_out(score, causes), flags=flags)

    def _learned(self, test: PlainTest, ran: wire.Ran, examined: Examined, position: int) -> AutoScore:
        if ran.errors and test.has_model_answers and self.hidden.partly:
            # It may need what a hidden part would have done, such as a file that it writes.
            self.hidden.wholly.add(test.cell.name)
            return _unjudged(test.cell)
        self.baseline.learn(test, ran, follows_errors=bool(causes_above(examined, position)))
        try:
            return score_test(test, ran, self.baseline)
        except Held as doubt:
            detail = f"Work like yours is held, since {doubt.hold.cause}."
            return AutoScore(test.cell.name, test.cell.points, 0, "wrong", detail=detail)

    def _hold_for_our_faults(self, test: PlainTest, causes: list[Cause], examined: Examined) -> None:
        for cause in causes:
            if fault := self.baseline.faults.get(examined.notebook.cells[cause.position].source):
                raise Held("test", f"its answer to {test.cell.name} needs a cell of yours that {fault}")


def _unjudged(cell: MasterCell) -> AutoScore:
    return AutoScore(cell.name, cell.points, None, "hidden")


def _without_messages(ran: wire.Ran) -> wire.Ran:
    """An assertion's message may show a variable that an earlier hidden test left. Ours about limits show none."""
    ours = (wire.TIMED_OUT, wire.STOPPED)
    return replace(ran, outputs=[one if one.error in ours else replace(one, message="") for one in ran.errors])


def _with_time_out(score: AutoScore, causes: list[Cause]) -> AutoScore:
    """A test that fails since a cell above it was stopped would otherwise show only a NameError."""
    stopped = next((cause.error for cause in causes if cause.error.error == wire.TIMED_OUT), None)
    if not stopped or score.outcome == "timed out":
        return score
    detail = f"This test needs a cell above it that ran out of time. {stopped.message}"
    if line := _own_line(stopped):
        detail += f"\nIn your code:\n    {line}"
    return replace(score, outcome="timed out", detail=detail)


def _own_line(error: wire.Raised) -> str:
    """The student's line at which an error began. Any other line may be a hidden test's."""
    if error.frames and error.frames[0].label == wire.OWN:
        return error.frames[0].text
    return ""


def _accidents(cell: Placed, ran: wire.Ran) -> list[Repair]:
    notes = []
    if ran.skipped_install:
        notes.append(Repair("install", "An install command was skipped: nothing is installed during grading."))
    if not cell.own or not ran.errors:
        return notes
    error = ran.errors[0]
    where = f" at `{line}`" if (line := _own_line(error)) else ""
    if error.error in (wire.TIMED_OUT, wire.STOPPED):
        text = f"One of your cells was stopped{where}. {error.message} Grading went on without that statement."
        notes.append(Repair("error", text))
    elif error.statement < len(names.statements(cell.source)) - 1:
        text = f"One of your cells raised {error.error}{where}. The statements below it were run all the same."
        notes.append(Repair("error", text))
    return notes
