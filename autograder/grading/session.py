"""A notebook's state, kept through crashes: a new process replays the cells without the statement that did it."""

from types import TracebackType
from typing import Self

from msgspec.structs import replace

from autograder.course.errors import Held
from autograder.course.files import Files
from autograder.exercises.judging.suite import Case, Suite
from autograder.grading.process import Died, Process, Sandbox
from autograder.sandbox import wire

MOST_DEATHS_IN_A_CELL = 5
MOST_RESTARTS = 200
# After one time-out, the exercise's other groups get this share of its limit, which is ten times what loops need.
SHORT_SHARE = 0.2


class Session:
    def __init__(self, sandbox: Sandbox, files: Files, assignment: str) -> None:
        self.sandbox, self.files, self.assignment = sandbox, files, assignment
        self.history: list[wire.Run] = []
        self.process: Process | None = None
        self.spent, self.restarts = 0.0, 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: object, traceback: TracebackType | None) -> None:
        self._discard()

    def _discard(self) -> None:
        if self.process:
            self.spent += self.process.watched.total
            self.restarts += 1
            self.process.close()
            self.process = None

    def live(self) -> Process:
        while self.process is None:
            self._check_limits()
            self.process = Process(self.sandbox, self.files, self.assignment)
            for position, cell in enumerate(self.history):
                try:
                    self.process.run(cell)
                except Died as death:
                    self.history[position] = _without(cell, death.statement)
                    self._discard()
                    break
        self._check_limits()
        return self.process

    def files_now(self) -> Files:
        return self.live().files()

    def _check_limits(self) -> None:
        limit = self.sandbox.settings.submission_seconds
        running = self.process.watched.total if self.process else 0
        if self.spent + running > limit:
            raise Held("limit", f"it ran for more than {limit:g} s in all (c.Autograder.submission_seconds)")
        if self.restarts > MOST_RESTARTS:
            raise Held("limit", f"it stopped Python more than {MOST_RESTARTS} times")

    def run(self, cell: wire.Run) -> wire.Ran:
        causes: list[wire.Raised] = []
        while True:
            try:
                ran = self.live().run(cell)
                break
            except Died as death:
                self._discard()
                causes.append(death.cause)
                gives_up = len(causes) >= MOST_DEATHS_IN_A_CELL
                cell = _without(cell, None if gives_up else death.statement)
        slow = [error.statement for error in ran.errors if error.error == wire.TIMED_OUT]
        self.history.append(replace(cell, skip=(*cell.skip, *slow)))
        return replace(ran, outputs=[*causes, *ran.outputs]) if causes else ran

    def ask(self, suite: Suite, cases: list[Case], seconds: float) -> list[wire.Reply]:
        """A reply for each case. A hang or a crash ends its group of cases, and the next groups go on."""
        replies: list[wire.Reply] = []
        may_import = any("import" in cell.source for cell in self.history if cell.forgiving)
        while remaining := cases[len(replies) :]:
            try:
                # One by one, so that the replies before a death are kept.
                for reply in self.live().ask(suite.question(remaining, seconds), may_import):
                    replies.append(reply)
            except Died as death:
                self._discard()
                replies.append(death.cause)
            last = replies[-1]
            if isinstance(last, wire.Raised) and last.error == wire.TIMED_OUT:
                seconds = suite.exercise.seconds * SHORT_SHARE
            group = cases[len(replies) - 1].group
            replies += [wire.NOT_TRIED for case in cases[len(replies) :] if case.group == group]
        return replies


def _without(cell: wire.Run, statement: int | None) -> wire.Run:
    """The cell without that statement, or without any where we cannot tell which one to leave out."""
    if statement is None or statement in cell.skip:
        return replace(cell, source="")
    return replace(cell, skip=(*cell.skip, statement))
