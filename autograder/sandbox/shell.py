"""An IPython shell that behaves as Jupyter's does, and runs a cell one statement at a time."""

import builtins
import contextlib
import getpass
import linecache
import numbers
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
from IPython.core.interactiveshell import InteractiveShell
from traitlets.config import Config

from autograder.sandbox import wire
from autograder.sandbox.clock import Clock, TimeLimitExceeded
from autograder.sandbox.outputs import Capture, Outputs

INSTALL = re.compile(r"\b(pip[\d.]*|conda|mamba|apt|apt-get)\b[^|;&]*\b(install|uninstall)\b")
TIMED_CELL = re.compile(r"\s*%%time[ \t]*\n")
MOST_ERRORS = 20


class ResultHook(DisplayHook):
    shell: Any

    def write_output_prompt(self) -> None:
        pass

    def compute_format_data(self, result: Any) -> Any:
        if isinstance(result, np.ndarray) and result.ndim == 0:
            result = result[()]
        if isinstance(result, (bool, np.bool_, numbers.Real)):
            self.shell.value = bool(result) if isinstance(result, (bool, np.bool_)) else float(result)
        return super().compute_format_data(result)

    def write_format_data(self, format_dict: Any, md_dict: Any = None) -> None:
        self.shell.outputs.display(format_dict, is_result=True)

    def finish_displayhook(self) -> None:
        self._is_active = False


class Publisher(DisplayPublisher):
    def publish(self, data: Any, *args: Any, **kwargs: Any) -> None:
        self.shell.outputs.display(data)

    def clear_output(self, wait: bool = False) -> None:
        self.shell.outputs.wipe()


class Shell(InteractiveShell):
    outputs = Outputs()
    clock = Clock()
    announce: Callable[[wire.Reached], None] = staticmethod(lambda reached: None)
    labels: dict[str, str]
    value: bool | float | None

    def run(self, cell: wire.Run) -> wire.Ran:
        self.cell, self.statement, self.errors = cell, -1, 0
        self.value, self.complained, self.skipped_install = None, False, False
        self.deadline = self.clock.now() + cell.seconds
        # The magic would run the whole cell as one statement.
        timed = TIMED_CELL.match(cell.source) if cell.forgiving else None
        if not cell.remembered and self.history_manager:
            # It keeps its place in `In`, where tests look for the cell above them.
            self.history_manager.store_inputs(self.execution_count, "")
            self.execution_count += 1
        cpu, wall = time.process_time(), time.monotonic()
        self.run_cell(cell.source[timed.end() :] if timed else cell.source, store_history=cell.remembered)
        if timed:
            cpu, wall = time.process_time() - cpu, time.monotonic() - wall
            self.outputs.write("stdout", f"CPU times: total: {cpu:.3g} s\nWall time: {wall:.3g} s\n")
        return wire.Ran(self.outputs.take(), self.value, self.complained, self.skipped_install)

    async def run_code(self, code_obj: CodeType, result: Any = None, *, async_: bool = False) -> bool:
        """Run one statement, and tell whether the cell ends here."""
        self.statement += 1
        self.labels[code_obj.co_filename] = self.cell.label
        if self.statement in self.cell.skip:
            return not self.cell.forgiving
        self.announce(wire.Reached(self.statement))
        try:
            with self.clock.until(self.deadline, self.cell.seconds):
                outcome = eval(code_obj, self.user_global_ns, self.user_ns)
                if async_:
                    await outcome
        except BaseException as error:
            if isinstance(error, TimeLimitExceeded):
                self.deadline = self.clock.now() + self.cell.seconds / 10
            self.showtraceback()
            return not self.cell.forgiving
        return False

    def showtraceback(self, *args: Any, **kwargs: Any) -> None:
        error = sys.exception()
        self.errors += 1
        if error and self.errors <= MOST_ERRORS:
            self.outputs.items.append(self.described(error))

    showsyntaxerror = showindentationerror = showtraceback

    def described(self, error: BaseException) -> wire.Raised:
        places = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
        frames = [
            wire.Frame(self.labels[file], line or 0, wire.clipped(linecache.getline(file, line or 0).strip(), 200))
            for file, line in places
            if file in self.labels
        ]
        try:
            message = str(error)
        except Exception:
            message = ""
        if isinstance(error, SyntaxError) and not frames:
            message = error.msg
            frames = [wire.Frame(self.cell.label, error.lineno or 0, wire.clipped((error.text or "").strip(), 200))]
        name = wire.clipped(type(error).__name__, 80)
        if isinstance(error, MemoryError):
            name, message = "MemoryError", f"{message} Your code asked for more memory than the limit.".strip()
        frames = frames if len(frames) < 8 else frames[:2] + frames[-5:]
        return wire.Raised(name, wire.clipped(message, 1500), frames, _is_denial(error), max(self.statement, 0))

    def notice_stderr(self, writer: FrameType) -> None:
        """The instructor's code complains, and so does a thread that dies. Warnings and the student's code do not."""
        frames = [frame for frame, _ in traceback.walk_stack(writer)]
        labels = {self.labels.get(frame.f_code.co_filename) for frame in frames} - {None}
        is_warning = any(frame.f_globals.get("__name__") in ("warnings", "_py_warnings") for frame in frames)
        self.complained |= bool(labels) and wire.OWN not in labels and not is_warning
        self.complained |= writer.f_code.co_name == "invoke_excepthook"

    def should_run_async(self, raw_cell: str, **options: Any) -> bool:
        # In Jupyter a loop is always running, on which any cell may start a task.
        starts_task = re.search(r"^\S.*\b(create_task|ensure_future|get_running_loop)\(", raw_cell, re.MULTILINE)
        return bool(starts_task and "run_until_complete" not in raw_cell) or super().should_run_async(
            raw_cell, **options
        )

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


def _is_denial(error: BaseException | None, depth: int = 10) -> bool:
    if error is None or not depth:
        return False
    return isinstance(error, (PermissionError, socket.gaierror)) or _is_denial(error.__context__, depth - 1)


def _no_input(*args: Any, **kwargs: Any) -> str:
    raise StdinNotImplementedError("Nobody is there to type input during grading.")


def build_shell() -> Shell:
    config = Config({"HistoryManager": {"enabled": False}})
    shell: Shell = Shell.instance(config=config, displayhook_class=ResultHook, display_pub_class=Publisher)
    shell.labels = {}
    for installer in ("pip", "conda", "mamba", "uv"):
        shell.register_magic_function(shell.skip_install, "line", installer)
    sys.stdout = Capture(shell.outputs, "stdout")
    sys.stderr = Capture(shell.outputs, "stderr", shell.notice_stderr)
    builtins.input = getpass.getpass = _no_input
    return shell
