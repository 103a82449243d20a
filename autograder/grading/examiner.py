"""Run one repaired notebook from top to bottom, and mark each graded cell."""

import threading
from collections.abc import Callable
from dataclasses import dataclass, field

from msgspec.structs import replace

from autograder.course.errors import Held
from autograder.course.files import Files, digest
from autograder.course.master import MasterCell
from autograder.course.results import AutoScore, Flag, Verdict
from autograder.exercises.judge import Undecided, is_stub, judge
from autograder.exercises.suite import Suite
from autograder.grading.scoring import Habits, score_test
from autograder.grading.session import SHORT_SHARE, Session
from autograder.notebooks import names
from autograder.notebooks.repair import Placed, Repaired
from autograder.notebooks.shortcuts import forbidden_uses
from autograder.sandbox import wire

# An instructor's code need not be safe for threads.
JUDGING = threading.Lock()
OTHER_ID = "`{}` is not the id under which your work was collected, so this answers another question than yours."


@dataclass
class Examined:
    notebook: Repaired
    scores: dict[str, AutoScore] = field(default_factory=dict)
    runs: dict[int, wire.Ran] = field(default_factory=dict)  # by position in the notebook
    requests: dict[int, wire.Run] = field(default_factory=dict)  # as they would be replayed
    replies: dict[str, list[wire.Reply]] = field(default_factory=dict)  # by exercise
    accidents: list[str] = field(default_factory=list)
    left: Files = field(default_factory=dict)  # the files that it leaves for the next notebook

    @property
    def repairs(self) -> list[str]:
        return list(dict.fromkeys(self.notebook.repairs + self.accidents))

    @property
    def shortfall(self) -> tuple[float, int]:
        """The points lost, then the tests that got no answer to judge."""
        marks = [mark for mark in self.scores.values() if mark.score is not None and mark.outcome != "right"]
        lost = sum(mark.points - (mark.score or 0) for mark in marks)
        return round(lost, 6), sum(mark.outcome in ("raised", "unanswered") for mark in marks)


@dataclass
class Examiner:
    """Examines one student's notebook in one session."""

    session: Session
    suite_for: Callable[[str], Suite]
    cell_seconds: float
    habits: Habits
    learning: bool = False
    hung: dict[str, float] = field(default_factory=dict)

    def examine(self, notebook: Repaired) -> Examined:
        examined = Examined(notebook)
        for position, cell in enumerate(notebook.cells):
            master, above = cell.master, notebook.cells[:position]
            if master and master.exercise:
                examined.scores[master.name] = self._judged(master, self.suite_for(master.exercise), above, examined)
            elif cell.kind == "code" and cell.source.strip():
                examined.runs[position] = ran = self.session.run(self._request(cell, above))
                examined.requests[position] = self.session.history[-1]
                examined.accidents += _accidents(cell, ran)
            if master and master.is_graded:
                mark = examined.scores.get(master.name) or self._plain(cell, notebook, examined.runs.get(position))
                examined.scores[master.name] = replace(mark, answer_digest=_answer_digest(notebook.cells, position))
        return examined

    def _request(self, cell: Placed, above: list[Placed]) -> wire.Run:
        master, seconds = cell.master, self.cell_seconds
        if master and master.is_figure:
            seconds = self._patience(names.uses(cell.source), above, seconds)
        hides = bool(master and master.source != master.released)
        label = wire.OWN if cell.own or (master and master.is_answer) else (master and master.name) or "given"
        return wire.Run(cell.source, label, seconds, forgiving=cell.own, remembered=not hides)

    def _patience(self, used: set[str], above: list[Placed], seconds: float) -> float:
        """Code that calls an answer which has hung does not get a whole time-out again."""
        reached = names.reached(used, code_of(above)) if self.hung else set()
        return min([seconds, *(short for name, short in self.hung.items() if name in reached)])

    def _plain(self, cell: Placed, notebook: Repaired, ran: wire.Ran | None) -> AutoScore:
        master = cell.master
        assert master
        if not master.is_test:
            # What belongs nowhere may be this answer, and a cell that is gone may be inside another: a person looks.
            stray_code = any(one.kind == "code" and not one.master for one in notebook.cells)
            elsewhere = stray_code if master.kind == "code" else notebook.stray_text
            blank = master.is_answer and not cell.own and not elsewhere and cell.position is not None
            return AutoScore(master.name, master.points, 0 if blank else None, "unanswered" if blank else "manual")
        ran = ran or wire.Ran([])
        if self.learning:
            self.habits.learn(master, ran)
        return replace(score_test(master, ran, self.habits), flags=_denials(ran.errors))

    def _judged(self, master: MasterCell, suite: Suite, above: list[Placed], examined: Examined) -> AutoScore:
        exercise = suite.exercise
        replies = self.session.ask(suite, suite.cases, self._patience({exercise.name}, above, exercise.seconds))
        is_undefined = is_stub(replies[0]) and not getattr(replies[0], "frames", None)
        if is_undefined and (cause := _error_in_answer(exercise.name, above, examined)):
            replies = [cause] * len(replies)
        examined.replies[exercise.name] = replies
        errors = [reply for reply in replies if isinstance(reply, wire.Raised)]
        verdict = verdict_on(suite, replies)
        if any(error.error == wire.TIMED_OUT for error in errors):
            self.hung[exercise.name] = exercise.seconds * SHORT_SHARE
        elif verdict.failure and (case := suite.picture_case):
            [picture] = self.session.ask(suite, [case], exercise.seconds)
            verdict = replace(verdict, picture=picture.value if isinstance(picture, wire.Returned) else "")
        flags = _denials(errors)
        if exercise.forbid:
            own = code_of([cell for cell in above if cell.own])
            known = {flag for mark in examined.scores.values() for flag in mark.flags}
            uses = forbidden_uses(exercise.name, exercise.forbid, code_of(above), own)
            flags += [flag for flag in uses if flag not in known]
        if exercise.personal and verdict.outcome != "unanswered":
            flags += (other_id := self._other_id(exercise.personal, suite.identity[0]))
            if other_id and verdict.failure:
                verdict = replace(verdict, mistake="another id", hint=OTHER_ID.format(exercise.personal))
        return mark_for(master, verdict, flags)

    def _other_id(self, variable: str, collected: str) -> list[Flag]:
        shown = self.session.run(wire.Run(f"print(globals().get({variable!r}, ''))", "given", self.cell_seconds))
        typed = "".join(output.text for output in shown.outputs if isinstance(output, wire.Stream)).strip()[:100]
        if typed.casefold() == collected:
            return []
        return [
            Flag("other id", f"{variable} is {typed!r} in the notebook, but the work was collected as {collected!r}")
        ]


def verdict_on(suite: Suite, replies: list[wire.Reply]) -> Verdict:
    try:
        with JUDGING:
            return judge(suite, replies)
    except Undecided as error:
        raise Held("test", f"the judge gave no verdict. {error}; fix it there") from error


def mark_for(master: MasterCell, verdict: Verdict, flags: list[Flag]) -> AutoScore:
    return AutoScore(
        master.name, master.points, round(master.points * verdict.fraction, 6), verdict.outcome, verdict, flags=flags
    )


def code_of(cells: list[Placed]) -> list[str]:
    return [cell.source for cell in cells if cell.kind == "code"]


def _error_in_answer(name: str, above: list[Placed], examined: Examined) -> wire.Raised | None:
    """What kept a written answer from being defined, such as a syntax error."""
    written = (at for at, cell in enumerate(above) if cell.own and cell.master and cell.master.name == name)
    return next((error for at in written if at in examined.runs for error in examined.runs[at].errors), None)


def _denials(errors: list[wire.Raised]) -> list[Flag]:
    denied = [error for error in errors if error.denied][:1]
    return [
        Flag("denied", f"failed on something that confinement denies: {error.error}: {error.message[:200]}")
        for error in denied
    ]


def _accidents(cell: Placed, ran: wire.Ran) -> list[str]:
    notes = ["An install command was skipped: nothing is installed during grading."] * ran.skipped_install
    for error in ran.errors[:1] if cell.own else []:
        where = f" at `{error.frames[0].text}`" if error.frames and error.frames[0].label == wire.OWN else ""
        if error.error in (wire.TIMED_OUT, wire.STOPPED):
            notes.append(f"One of your cells was stopped{where}. Grading went on without that statement.")
        elif error.statement < len(names.statements(cell.source)) - 1:
            notes.append(
                f"One of your cells raised {error.error}{where}. The statements below it were run all the same."
            )
    return notes


def _answer_digest(cells: list[Placed], position: int) -> str:
    """Stands for the work that a person's mark on this cell is about."""
    master = cells[position].master
    assert master
    if master.is_answer:
        work = cells[position : position + 1]
    elif master.is_task:
        work = cells
    else:
        used = names.reached(names.uses(master.source) | {master.exercise or ""}, code_of(cells[:position]))
        answers = [cell for cell in cells[:position] if cell.master and cell.master.is_answer and cell.kind == "code"]
        work = [cell for cell in cells[:position] if cell.own and names.defines(cell.source) & used] or answers[-1:]
    return digest({}, [(cell.source.strip(), cell.attachments) for cell in work if cell.own])[:16]
