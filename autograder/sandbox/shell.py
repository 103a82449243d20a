"""An IPython shell that behaves as Jupyter's does, and runs a cell one statement at a time."""

import builtins
import contextlib
import getpass
import linecache
import re
import socket
import subprocess
import sys
import time
import traceback
from collections.abc import Callable
from types import CodeType, FrameType
from typing import Any

import numpy as np
from IPython.core.displayhook import DisplayHook
from IPython.core.displaypub import DisplayPublisher
from IPython.core.error import StdinNotImplementedError
from IPython.core.inputtransformer2 import TransformerManager
from IPython.core.interactiveshell import InteractiveShell
from traitlets import Instance
from traitlets.config import Config

from autograder.sandbox import wire
from autograder.sandbox.authors import Authors
from autograder.sandbox.clock import Clock, TimeLimitExceeded
from autograder.sandbox.guard import Guard
from autograder.sandbox.outputs import Capture, Outputs
from autograder.sandbox.wildcards import Comparisons

INSTALL = re.compile(r"\b(pip[\d.]*|conda|mamba|apt|apt-get)\b[^|;&]*\b(install|uninstall)\b")
TIMED_CELL = re.compile(r"\s*%%time[ \t]*\n")
# Each piece of IPython's own syntax is an escape that starts a line or follows `=`, or a question mark.
MAY_HAVE_MAGIC = re.compile(r"(^|=)\s*[%!,;/]|\?")
STARTS_TASK = re.compile(r"^\S.*\b(create_task|ensure_future|get_running_loop)\(", re.MULTILINE)
MOST_ERRORS = 20
PROBE_SECONDS = 0.5
NUMPY_PRINTS_BARE_NUMBERS = np.__version__.startswith("1.")


class ResultHook(DisplayHook):
    shell: Any

    def write_output_prompt(self) -> None:
        pass

    def compute_format_data(self, result: Any) -> Any:
        formats = super().compute_format_data(result)
        # Like nbgrader, we go by a cell's first result.
        if not self.shell.has_result:
            self.shell.has_result = True
            self.shell.value, self.shell.is_credit = _as_score(result, formats[0].get("text/plain", ""))
        return formats

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        self.shell.outputs.display(format_dict, is_result=True)

    def finish_displayhook(self) -> None:
        self._is_active = False


class Publisher(DisplayPublisher):
    def publish(self, data: Any, *args: Any, **kwargs: Any) -> None:
        self.shell.outputs.display(data)

    def clear_output(self, wait: bool = False) -> None:
        self.shell.outputs.wipe()


class Transformer(TransformerManager):
    def do_token_transforms(self, lines: list[str]) -> Any:
        # Tokenizing is a third of what a short cell costs.
        if any(map(MAY_HAVE_MAGIC.search, lines)):
            return super().do_token_transforms(lines)
        return lines


class Shell(InteractiveShell):
    input_transformer_manager = Instance(Transformer, ())
    outputs = Outputs()
    clock = Clock()
    announce: Callable[[wire.Reached], None] = staticmethod(lambda reached: None)
    authors = Authors()
    guard: Guard
    cell = wire.Run("", "", 0)
    value: bool | float | None

    def run(self, cell: wire.Run) -> wire.Ran:
        self._begin(cell)
        with contextlib.ExitStack() as stack:
            if cell.protection:
                self.outputs.reclaim_stderr()
                stack.enter_context(self.guard.protecting(cell.source, cell.protection.helpers))
            elif cell.label == wire.OWN and ".py" in cell.source:
                stack.enter_context(self.authors.noting_written_modules())
            self._run_source(cell)
        complaint, stray = self.outputs.take_stderr()
        outputs = self.outputs.take()
        tampering = self._tampering() if cell.protection else ""
        return wire.Ran(outputs, self.value, self.is_credit, self.skipped_install, complaint, stray, tampering)

    def _begin(self, cell: wire.Run) -> None:
        self.cell, self.label, self.statement, self.errors = cell, cell.label, -1, 0
        self.value, self.has_result, self.is_credit = None, False, False
        self.skipped_install = self.hid_result = False
        self.comparisons: Comparisons | None = None
        if cell.protection and cell.protection.watches_comparisons:
            self.comparisons = Comparisons(self.authors, cell.protection.uses_wildcards)
        self.outputs.take_stderr()
        self.authors.note_files(cell.own_files)
        self.guard.survey()
        # Showing a figure closes it. With that first, pyplot does not draw it once more for a window that we lack.
        self.events.callbacks["post_execute"].sort(key=lambda callback: not _shows_figures(callback))
        self.deadline = self.clock.now() + cell.seconds

    def _run_source(self, cell: wire.Run) -> None:
        if not cell.remembered and self.history_manager:
            # It keeps its place in `In`, where tests look for the cell above them.
            self.history_manager.store_inputs(self.execution_count, "")
            self.execution_count += 1
        timed = TIMED_CELL.match(cell.source)
        if not (timed and cell.forgiving):
            self.run_cell(cell.source, store_history=cell.remembered)
            return
        # The magic would run the whole cell as one statement.
        cpu, wall = time.process_time(), time.monotonic()
        self.run_cell(cell.source[timed.end() :], store_history=cell.remembered)
        cpu, wall = time.process_time() - cpu, time.monotonic() - wall
        self.outputs.write("stdout", f"CPU times: total: {cpu:.3g} s\nWall time: {wall:.3g} s\n")

    def _tampering(self) -> str:
        if replaced := self.guard.take_tampering():
            return replaced
        if self.hid_result:
            return "replaces `sys.displayhook`, through which the test gives its result"
        if not self.comparisons or self.errors:
            return ""
        wildcard = ""
        with contextlib.suppress(BaseException), self.clock.until(self.clock.now() + PROBE_SECONDS, PROBE_SECONDS):
            wildcard = wire.clipped(self.comparisons.wildcard(), 80)
        self.outputs.take()
        return wildcard and f"passes with an object of the class `{wildcard}`, which is equal to everything"

    async def run_code(self, code_obj: CodeType, result: Any = None, *, async_: bool = False) -> bool:
        """Run one statement, and tell whether the cell ends here."""
        self.statement += 1
        self.authors.labels[code_obj.co_filename] = self.label
        if self.statement in self.cell.skip:
            return not self.cell.forgiving
        if self.statement:
            self.announce(wire.Reached(self.statement))
        watching = self.comparisons.watching() if self.comparisons else contextlib.nullcontext()
        try:
            with self.clock.until(self.deadline, self.cell.seconds), watching:
                outcome = eval(code_obj, self.user_global_ns, self.user_ns)
                if async_:
                    await outcome
        except BaseException as error:
            if isinstance(error, TimeLimitExceeded):
                self.deadline = self.clock.now() + self.cell.seconds / 10
            # Not through `showtraceback`, which any cell can replace.
            _record(self, error)
            return not self.cell.forgiving
        self.hid_result |= self.authors.is_own_function(sys.displayhook)
        return False

    def safe_execfile_ipy(self, fname: Any, *args: Any, **kwargs: Any) -> None:
        """`%run` of a notebook, whose cells are the student's if the file is."""
        label = self.label
        if self.authors.is_own_file(str(fname)):
            self.label = wire.OWN
        try:
            super().safe_execfile_ipy(fname, *args, **kwargs)
        finally:
            self.label = label

    def showtraceback(self, *args: Any, **kwargs: Any) -> None:
        if error := sys.exception():
            _record(self, error)

    showsyntaxerror = showindentationerror = showtraceback

    def described(self, error: BaseException) -> wire.Raised:
        frames = []
        for frame, line in traceback.walk_tb(error.__traceback__):
            file = frame.f_code.co_filename
            if label := self.authors.labels.get(file):
                frames.append(_frame(label, line, linecache.getline(file, line or 0)))
        try:
            message = str(error)
        except Exception:
            message = ""
        if isinstance(error, SyntaxError) and not frames:
            message = error.msg
            frames = [_frame(self.cell.label, error.lineno, error.text or "")]
        name = wire.clipped(type(error).__name__, 80)
        if isinstance(error, MemoryError):
            name, message = "MemoryError", f"{message} Your code asked for more memory than the limit.".strip()
        if isinstance(error, KeyError) and _is_lookup_by_position(error):
            message += ". Since pandas 3, `series[position]` is no longer supported: use `series.iloc[position]`."
        if len(frames) > 7:
            frames = frames[:2] + frames[-5:]
        return wire.Raised(name, wire.clipped(message, 1500), frames, _is_denial(error), max(self.statement, 0))

    def notice_stderr(self, text: str, writer: FrameType) -> None:
        # Only a test's score depends on it, and finding out is slow.
        if self.cell.protection:
            author = self.authors.who_writes(writer, self.cell.label)
            if author != "harmless":
                self.outputs.note_stderr(text, is_complaint=author == "instructor")

    def should_run_async(self, raw_cell: str, **options: Any) -> bool:
        # In Jupyter a loop is always running, on which any cell may start a task.
        if STARTS_TASK.search(raw_cell) and "run_until_complete" not in raw_cell:
            return True
        # IPython finds out by compiling the cell once more.
        may_be_async = "await" in raw_cell or "async" in raw_cell
        return may_be_async and super().should_run_async(raw_cell, **options)

    def run_command(self, cmd: str) -> None:
        if INSTALL.search(cmd):
            self.skip_install(cmd)
            return
        command = self.var_expand(cmd, depth=1)
        self.user_ns["_exit_code"] = subprocess.call(command, shell=True, stderr=subprocess.STDOUT)
        self.outputs.drain()

    system = run_command

    def skip_install(self, line: str) -> None:
        self.skipped_install = True
        self.outputs.write("stdout", "[Skipped: nothing is installed during grading.]\n")

    def ask_exit(self) -> None:
        raise SystemExit

    def enable_gui(self, gui: str | None = None) -> None:
        pass

    def enable_matplotlib(self, gui: str | None = None) -> Any:
        return super().enable_matplotlib("inline")

    def _tee(self, channel: str) -> Any:
        # IPython would keep a second copy of all output, without a limit.
        return contextlib.nullcontext()


def _shows_figures(callback: object) -> bool:
    return callback is getattr(sys.modules.get("matplotlib_inline.backend_inline"), "flush_figures", None)


def _record(shell: Shell, error: BaseException) -> None:
    shell.errors += 1
    if shell.errors <= MOST_ERRORS:
        shell.outputs.items.append(Shell.described(shell, error))


def _frame(label: str, line: int | None, text: str) -> wire.Frame:
    return wire.Frame(label, line or 0, wire.clipped(text.strip(), 200))


def _as_score(result: Any, printed: str) -> tuple[bool | float | None, bool]:
    """A result as a truth value or a number, and whether nbgrader, which reads what is printed, takes it for credit."""
    if isinstance(result, np.ndarray) and result.ndim == 0:
        return _as_score(result[()], "")[0], False
    if isinstance(result, (bool, np.bool_)):
        return bool(result), False
    # A student's print options must not change a score, so the type decides where it can.
    if isinstance(result, (np.integer, np.floating)):
        return float(result), NUMPY_PRINTS_BARE_NUMBERS
    if type(result) in (int, float):
        printed = repr(result) if abs(result) < 1e300 else printed
    try:
        return float(printed), True
    except ValueError:
        return None, False


def _is_denial(error: BaseException | None, depth: int = 10) -> bool:
    if error is None or not depth:
        return False
    # PyTorch's shared memory gives the system's words in a RuntimeError.
    if isinstance(error, RuntimeError) and any(type(arg) is str and "Permission denied" in arg for arg in error.args):
        return True
    return isinstance(error, (PermissionError, socket.gaierror)) or _is_denial(error.__context__, depth - 1)


def _is_lookup_by_position(error: KeyError) -> bool:
    """As by `series[0]`, where the labels are words."""
    for frame, _ in traceback.walk_tb(error.__traceback__):
        if (frame.f_globals.get("__name__"), frame.f_code.co_name) == ("pandas.core.series", "__getitem__"):
            series, key = frame.f_locals["self"], frame.f_locals["key"]
            return isinstance(key, (int, np.integer)) and series.index.dtype.kind not in "iuf"
    return False


def _no_input(*args: Any, **kwargs: Any) -> str:
    raise StdinNotImplementedError("Nobody is there to type input during grading.")


def build_shell() -> Shell:
    config = Config({"HistoryManager": {"enabled": False}})
    shell: Shell = Shell.instance(config=config, displayhook_class=ResultHook, display_pub_class=Publisher)
    for installer in ("pip", "conda", "mamba", "uv"):
        shell.register_magic_function(shell.skip_install, "line", installer)
    sys.stdout = Capture(shell.outputs, "stdout")
    sys.stderr = Capture(shell.outputs, "stderr", shell.notice_stderr)
    builtins.input = getpass.getpass = _no_input
    shell.guard = Guard(shell, shell.authors)
    return shell
