"""Why the instructor's own notebook fails here, where the cause is ours or the machine's."""

import functools
import re
from collections.abc import Callable, Iterator

from autograder.grading.baseline import Baseline
from autograder.grading.causes import Cause, causes_above, needed_variable
from autograder.grading.examined import Examined
from autograder.sandbox import wire

READABLE = 'To let notebooks read a folder, name it in the course\'s settings, as in c.Autograder.readable = ["data"].'
NETWORK = re.compile(r"socket|url|http|connect|gaierror|download|fetch|requests", re.IGNORECASE)
QUOTED_PATH = re.compile(r"""^\[Errno \d+\] .*: ['"]""")
OUTSIDE = re.compile(r"""(^|['"])(\.\.|/\w|~)""")
INSTALLED = re.compile(r"-packages|/lib/python")
MODULE = re.compile(r"No module named '(\w+)")
# What a stub in place of an answer leads to.
STUB_ERRORS = ("NotImplementedError", "NameError", "AssertionError", "TypeError")


class Diagnosis:
    """`unconfined` and `in_jupyter` run the notebook again, and take seconds. The latter gives each cell's error."""

    def __init__(
        self,
        examined: Examined,
        baseline: Baseline,
        unconfined: Callable[[], Examined | None],
        in_jupyter: Callable[[], dict[int, str]],
    ) -> None:
        self.examined, self.baseline = examined, baseline
        self.unconfined, self.in_jupyter = functools.cache(unconfined), functools.cache(in_jupyter)
        self.cells = baseline.notebook.cells

    def of_test(self, position: int) -> str:
        """The end of a sentence that says why a test fails and what to do, or nothing if that is not our concern."""
        cell = self.cells[position]
        own_errors = self.examined.runs.get(position, wire.Ran([])).errors[:1]
        replies = self.examined.replies.get(cell.exercise or "", [])
        causes = causes_above(self.examined, position) + [Cause(position, error) for error in own_errors]
        if cell.exercise is None and not self.baseline.tests[cell.name].has_model_answers:
            return next(filter(None, map(self._without_a_model, causes)), "")

        raised = [reply for reply in replies if isinstance(reply, wire.Raised)]
        if not causes and any(error.error == wire.TIMED_OUT for error in raised):
            return "for lack of time. Raise `seconds=` in the exercise's declaration."
        causes += [Cause(position, error) for error in raised[:1]]
        for cause in causes:
            if reason := self._difference(cause) or self._lack(cause.error):
                return reason
        again = self.unconfined()
        if again and again.scores[cell.name].outcome == "right":
            return self._confinement(position, None)
        return ""

    def of_given_cells(self) -> Iterator[tuple[str, str]]:
        """The source of each given cell that fails only here, and why. A student's answer may need it."""
        for position, ran in self.examined.runs.items():
            cell = self.cells[position]
            if not ran.errors or cell.is_answer or cell.is_test or cell.is_figure:
                continue
            if reason := self._without_a_model(Cause(position, ran.errors[0])):
                yield cell.source, f"fails {reason}"

    def _without_a_model(self, cause: Cause) -> str:
        if may_come_from_a_stub(cause, self.examined):
            return ""
        error = cause.error
        # A test may wait for ever on a stub, and a module that is missing may be one that students hand in.
        is_slow = error.error == wire.TIMED_OUT and not self.cells[cause.position].is_test
        if error.denied or error.error == "ImportError" or is_slow:
            return self._difference(cause) or self._lack(error)
        return self._difference(cause)

    def _difference(self, cause: Cause) -> str:
        """Why a cell that raised here does not do so elsewhere."""
        position, error = cause.position, cause.error
        if self.cells[position].exercise or error.error in (wire.TIMED_OUT, wire.STOPPED, "MemoryError"):
            return ""
        again = self.unconfined()
        if again and _gets_further(error, _first_error(again, position)):
            return self._confinement(position, error)
        if not _gets_further(error, self.in_jupyter().get(position, error.error)):
            return ""
        if variable := needed_variable(self.examined, position, self.baseline):
            return (
                f"since notebooks do not see the environment variable {variable}. "
                f'To pass it on, set c.Autograder.environment = ["{variable}"].'
            )
        return self._lack(error) or (
            f"here, but not in Jupyter ({_shown(error)}). Change that cell, or grade with stock nbgrader."
        )

    def _lack(self, error: wire.Raised) -> str:
        """What the error itself shows to be missing here."""
        if error.error == wire.TIMED_OUT:
            return f"for lack of time. {error.message} Raise c.Execute.timeout."
        if error.error in (wire.STOPPED, "MemoryError"):
            return f"at a limit. {error.message} The limits are settings of c.Autograder."
        if error.denied and _is_network(error):
            return f"since notebooks get no network ({_shown(error)}). Give them a copy of what they fetch."
        if error.error == "ImportError" and INSTALLED.search(error.message):
            return f"since an import fails ({_shown(error)}). Install the version that the notebook was written for."
        module = MODULE.match(error.message) if error.error == "ModuleNotFoundError" else None
        has_answer_cells = any(cell.is_answer and cell.kind == "code" for cell in self.cells)
        if module and has_answer_cells and f"{module[1]}.py" not in self.baseline.text:
            return (
                f"for lack of the module {module[1]}. Install it where autograder is installed. If students hand it "
                "in, put your own beside the notebook, and name it in c.Autograde.exclude_overwriting."
            )
        return ""

    def _confinement(self, position: int, error: wire.Raised | None) -> str:
        """Advice on a cell that gets further without confinement."""
        if error and error.denied and _is_network(error):
            return self._lack(error)
        shown = f" ({_shown(error)})" if error else ""
        reason = f"when confined, but not otherwise{shown}."
        code = "\n".join(cell.model for cell in self.cells[: position + 1] if cell.kind == "code")
        if OUTSIDE.search(code) or (error and OUTSIDE.search(error.message)):
            return f"{reason} Notebooks write only in their own folder. {READABLE}"
        return f"{reason} The manual's page on security says what confinement denies."


def may_come_from_a_stub(cause: Cause, examined: Examined) -> bool:
    """In a source without model answers, only the other errors tell us anything."""
    error, cell = cause.error, examined.notebook.cells[cause.position].master
    if (cell and cell.is_answer) or error.error in STUB_ERRORS or "NoneType" in error.message:
        return True
    return any(frame.label == wire.OWN for frame in error.frames)


def _gets_further(error: wire.Raised, elsewhere: str) -> bool:
    """`elsewhere` names the error of the same cell in another run, if it had one."""
    return not elsewhere or (elsewhere in STUB_ERRORS and error.error not in STUB_ERRORS)


def _first_error(examined: Examined, position: int) -> str:
    return next((error.error for error in examined.runs.get(position, wire.Ran([])).errors), "")


def _is_network(error: wire.Raised) -> bool:
    texts = [error.error, error.message, *(frame.text for frame in error.frames[-1:])]
    return not QUOTED_PATH.match(error.message) and bool(NETWORK.search(" ".join(texts)))


def _shown(error: wire.Raised) -> str:
    return f"{error.error}: {error.message.strip()[:200]}".removesuffix(": ")
