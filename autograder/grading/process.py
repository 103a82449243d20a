"""One live process of a student's, in a scratch folder of its own."""

import contextlib
import os
import signal
import socket
import tempfile
import threading
from collections.abc import Iterator
from pathlib import Path

import msgspec

from autograder.course.errors import Held
from autograder.course.files import Files, read_untrusted, write_files
from autograder.course.folder import Settings
from autograder.grading.job import Access
from autograder.grading.launcher import Launcher, Unconfinable
from autograder.grading.shortages import MB, MEMORY, Shortages, check_shell_limits, machine_fault
from autograder.grading.watchdog import Watchdog, Watched
from autograder.sandbox import wire

REPLIES = msgspec.msgpack.Decoder(wire.Ready | wire.Reached | wire.Ran | wire.Returned | wire.Raised | wire.Modules)
# As deep as the folder in which nbgrader runs a notebook, so that relative paths lead the same way.
FOLDER = "autograded/student"
STARTING_SECONDS = 120
IMPORTING_SECONDS = 5
MOST_STATEMENTS = 200_000
LONG_AGO = 1_000_000_000  # as a file's time. Not 0, since zip files cannot hold a time before 1980
# An LMS, a zip file and nbgrader's exchange can all lose a file's mode.
PROGRAM_STARTS = (b"#!", b"\x7fELF")
# Sent by the kernel when memory runs out, or by an operator.
FROM_OUTSIDE = ("SIGKILL", "SIGTERM", "SIGHUP", "SIGXCPU")
CRASHED = wire.Raised(wire.STOPPED, "Python stopped while running your code: it crashed, or was told to exit.")


class Died(Exception):
    """The process is of no more use. `statement` is the last one that it began."""

    def __init__(self, cause: wire.Raised, statement: int) -> None:
        self.cause, self.statement = cause, statement


class Sandbox:
    """Where processes come from, and what watches them."""

    def __init__(self, imports: list[str], access: Access, settings: Settings) -> None:
        check_shell_limits(settings)
        self.settings = settings
        self.launcher = Launcher(imports, access)
        self.shortages = Shortages(self.launcher.scratch, settings)
        self.watchdog = Watchdog(settings, self.shortages.look_at_disk)

    def close(self) -> None:
        self.watchdog.closed.set()
        self.launcher.closed = True
        for watched in list(self.watchdog.watched):
            watched.kill()
        self.launcher.close()


class Process:
    def __init__(self, sandbox: Sandbox, files: Files, assignment: str) -> None:
        self.sandbox, launcher = sandbox, sandbox.launcher
        self.statement = 0
        self.user: int | None = None
        with contextlib.ExitStack() as stack:
            scratch = tempfile.TemporaryDirectory(dir=launcher.scratch, ignore_cleanup_errors=True)
            stack.callback(_remove, scratch)
            self.home = Path(scratch.name)
            self.folder = self.home / FOLDER / assignment
            if launcher.changes_user:
                from autograder.grading.spare_user.leasing import spare_user

                self.user = stack.enter_context(spare_user())
            self.child = launcher.launch()
            self.watched = Watched(self.child.pid, scratch.name, self.user)
            stack.callback(self._end)
            sandbox.watchdog.watched.add(self.watched)
            self._furnish(files)
            self._start()
            self._supervise()
            self.close = stack.pop_all().close

    def _furnish(self, files: Files) -> None:
        launcher = self.sandbox.launcher
        write_files(self.folder, files)
        mark_programs(self.folder, files, launcher.access.programs)
        link_granted(self.folder, {launcher.place_of(path): name for path, name in launcher.access.granted.items()})
        if self.user:
            from autograder.grading.spare_user.leasing import hand_over

            hand_over(self.home, self.user)

    def _start(self) -> None:
        limits = self.sandbox.settings
        start = wire.Start(
            home=str(self.home),
            folder=str(self.folder),
            startup=str(self.sandbox.launcher.startup),
            memory_bytes=int(limits.memory_mb * MB),
            file_bytes=int(limits.disk_mb * MB),
            output_bytes=int(limits.output_mb * MB),
            user=self.user,
        )
        try:
            ready = self._only(wire.Ready, self._exchange(start, STARTING_SECONDS, 0))
        except Died:
            raise ConnectionError("a process for the notebook could not be started") from None
        self._check_machine([wire.Raised("", ready.problem)])
        if ready.problem:
            raise Unconfinable(ready.problem)

    def _supervise(self) -> None:
        self.is_supervised = False
        if not self.child.listener_from:
            return
        with self.child.listener_from as connection:
            _, listeners, _, _ = socket.recv_fds(connection, 1, 1)
        for listener in listeners:
            from autograder.grading.supervisor import supervise

            os.set_inheritable(listener, False)
            threading.Thread(target=supervise, args=(listener, self.child.pid, self.home), daemon=True).start()
            self.is_supervised = True

    def _end(self) -> None:
        self.watched.kill()
        self.sandbox.watchdog.watched.discard(self.watched)
        # Before its files go, which may be what filled the disk.
        self.sandbox.shortages.look_at_disk()
        for stream in filter(None, [self.child.requests, self.child.replies, self.child.listener_from]):
            with contextlib.suppress(OSError):
                stream.close()
        with contextlib.suppress(OSError):
            self.child.reap()

    def _died(self) -> Died:
        return Died(self.watched.stopped_for or CRASHED, self.statement)

    def _check_ending(self) -> None:
        """Hold the work if neither we nor its own code ended the process."""
        ending = 0 if self.watched.stopped_for else self.child.await_ending()
        if self.watched.stopped_for:
            return
        for name in FROM_OUTSIDE:
            if ending == getattr(signal, name, None):
                cause = f"its process was ended by {name}, as happens when the machine runs out of memory"
                raise Held("machine", machine_fault(cause))
        # Libraries in C abort where Python would raise a MemoryError.
        if ending == signal.SIGABRT and self.sandbox.shortages.rations_memory:
            raise Held("machine", machine_fault(MEMORY))

    def _check_machine(self, errors: list[wire.Raised]) -> None:
        for error in errors:
            if shortage := self.sandbox.shortages.behind(error, self.child.pid):
                raise Held("machine", machine_fault(shortage))

    def _exchange(self, request: wire.Message, seconds: float, grace: float) -> Iterator[wire.Message]:
        self.statement = 0
        self.watched.allow(seconds, grace)
        try:
            wire.send(self.child.requests, request)
            for _ in range(MOST_STATEMENTS):
                reply = wire.receive(self.child.replies, REPLIES)
                if isinstance(reply, wire.Reached):
                    self.statement = reply.statement
                else:
                    yield reply
        except (OSError, EOFError):
            self._check_ending()
        except wire.Garbled:
            pass
        raise self._died()

    def _only(self, kind: type[wire.T], replies: Iterator[wire.Message]) -> wire.T:
        reply = next(replies)
        self.watched.allow(0, 0)
        if not isinstance(reply, kind):
            raise self._died()
        return reply

    def run(self, cell: wire.Run) -> wire.Ran:
        grace = IMPORTING_SECONDS if "import" in cell.source else 1
        ran = self._only(wire.Ran, self._exchange(cell, cell.seconds, max(grace, cell.seconds / 4)))
        self._check_machine(ran.errors)
        return ran

    def ask(self, question: wire.Ask, may_import: bool) -> Iterator[wire.Reply]:
        replies = self._exchange(question, question.seconds, IMPORTING_SECONDS if may_import else 0.5)
        for _, reply in zip(question.cases, replies, strict=False):
            if not isinstance(reply, wire.Reply) or len(getattr(reply, "value", "")) > wire.LONGEST_ANSWER:
                raise self._died()
            if isinstance(reply, wire.Raised):
                self._check_machine([reply])
            yield reply
            if isinstance(reply, wire.Raised) and reply.error == wire.TIMED_OUT:
                break
        self.watched.allow(0, 0)

    def modules(self) -> list[str]:
        return self._only(wire.Modules, self._exchange(wire.Modules(), STARTING_SECONDS, 0)).names

    def backdate(self, files: Files) -> None:
        """So that `written` notices even a file that is written again as it was."""
        for name in files:
            os.utime(self.folder / name, (LONG_AGO, LONG_AGO))

    def written(self) -> set[str]:
        """The files that were made or written to since `backdate`."""
        paths = [path for path in self.folder.rglob("*") if path.is_file() and path.stat().st_mtime != LONG_AGO]
        return {path.relative_to(self.folder).as_posix() for path in paths}

    def files(self) -> Files:
        """What its folder holds now."""
        limits = self.sandbox.settings
        most_bytes = int((limits.submission_mb + limits.disk_mb) * MB)

        def is_own(name: str, status: os.stat_result) -> bool:
            # Some systems let a spare user link to a file that only we can read.
            return self.user in (None, status.st_uid)

        return read_untrusted(self.folder, ["__pycache__"], most_bytes, is_own)


def mark_programs(folder: Path, files: Files, programs: list[str]) -> None:
    for name, data in files.items():
        if name in programs or data.startswith(PROGRAM_STARTS):
            (folder / name).chmod(0o755)


def link_granted(folder: Path, granted: dict[str, str]) -> None:
    """Let each relative path by which a notebook may reach a granted folder lead to it."""
    for target, name in granted.items():
        if not name:
            continue
        for parent in folder.parents[:3]:
            link = parent / name
            if not link.exists():
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(target)


def _remove(scratch: "tempfile.TemporaryDirectory[str]") -> None:
    with contextlib.suppress(RecursionError):
        scratch.cleanup()
