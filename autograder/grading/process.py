"""One live process of a student's, in a scratch folder of its own."""

import contextlib
import tempfile
from collections.abc import Iterator
from pathlib import Path

import msgspec

from autograder.course.files import Files, write_files
from autograder.course.folder import Settings
from autograder.grading.job import Access
from autograder.grading.launcher import Launcher, Unconfinable
from autograder.grading.watchdog import Watchdog, Watched
from autograder.sandbox import wire

REPLIES = msgspec.msgpack.Decoder(wire.Ready | wire.Reached | wire.Ran | wire.Returned | wire.Raised | wire.Modules)
# As deep as the folder in which nbgrader runs a notebook, so that relative paths lead the same way.
FOLDER = "autograded/student"
STARTING_SECONDS = 120
IMPORTING_SECONDS = 5
MOST_STATEMENTS = 200_000
CRASHED = wire.Raised(wire.STOPPED, "Python stopped while running your code: it crashed, or was told to exit.")


class Died(Exception):
    """The process is of no more use. `statement` is the last one that it began."""

    def __init__(self, cause: wire.Raised, statement: int | None) -> None:
        self.cause, self.statement = cause, statement


class Sandbox:
    """Where processes come from, and what watches them."""

    def __init__(self, imports: list[str], access: Access, settings: Settings) -> None:
        self.settings = settings
        self.launcher = Launcher(imports, access)
        self.watchdog = Watchdog(settings)

    def close(self) -> None:
        self.watchdog.closed.set()
        self.launcher.closed = True
        for watched in list(self.watchdog.watched):
            watched.kill()
        self.launcher.close()


class Process:
    def __init__(self, sandbox: Sandbox, files: Files, assignment: str) -> None:
        self.statement: int | None = None
        with contextlib.ExitStack() as stack:
            scratch = tempfile.TemporaryDirectory(dir=sandbox.launcher.scratch, ignore_cleanup_errors=True)
            stack.callback(_remove, scratch)
            home = Path(scratch.name)
            self.folder = folder = home / FOLDER / assignment
            self.child = child = sandbox.launcher.launch()
            self.watched = watched = Watched(child.pid, scratch.name)
            stack.callback(self._end, sandbox.watchdog)
            sandbox.watchdog.watched.add(watched)
            write_files(folder, files)
            link_granted(folder, sandbox.launcher.access.granted)
            limits = sandbox.settings
            sizes = (int(megabytes * 1e6) for megabytes in (limits.memory_mb, limits.disk_mb, limits.output_mb))
            try:
                ready = next(self._exchange(wire.Start(str(home), str(folder), *sizes), STARTING_SECONDS, 0))
            except Died:
                raise ConnectionError("a process for the notebook could not be started") from None
            if not isinstance(ready, wire.Ready) or ready.problem:
                raise Unconfinable(getattr(ready, "problem", ""))
            self.close = stack.pop_all().close

    def _end(self, watchdog: Watchdog) -> None:
        self.watched.kill()
        watchdog.watched.discard(self.watched)
        for step in (self.child.requests.close, self.child.replies.close, self.child.reap):
            with contextlib.suppress(OSError):
                step()

    def _died(self) -> Died:
        return Died(self.watched.stopped_for or CRASHED, self.statement)

    def _exchange(self, request: wire.Message, seconds: float, grace: float) -> Iterator[wire.Message]:
        self.statement = None
        self.watched.allow(seconds, grace)
        try:
            wire.send(self.child.requests, request)
            for _ in range(MOST_STATEMENTS):
                reply = wire.receive(self.child.replies, REPLIES)
                if isinstance(reply, wire.Reached):
                    self.statement = reply.statement
                else:
                    yield reply
        except (OSError, EOFError, wire.Garbled):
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
        return self._only(wire.Ran, self._exchange(cell, cell.seconds, max(grace, cell.seconds / 4)))

    def ask(self, question: wire.Ask, may_import: bool) -> Iterator[wire.Reply]:
        replies = self._exchange(question, question.seconds, IMPORTING_SECONDS if may_import else 0.5)
        for _, reply in zip(question.cases, replies, strict=False):
            if not isinstance(reply, wire.Reply) or len(getattr(reply, "value", "")) > wire.LONGEST_ANSWER:
                raise self._died()
            yield reply
            if isinstance(reply, wire.Raised) and reply.error == wire.TIMED_OUT:
                break
        self.watched.allow(0, 0)

    def modules(self) -> list[str]:
        return self._only(wire.Modules, self._exchange(wire.Modules(), STARTING_SECONDS, 0)).names


def link_granted(folder: Path, granted: dict[str, str]) -> None:
    for target, name in granted.items():
        for parent in folder.parents[:3] if name else []:
            if not (link := parent / name).exists():
                link.parent.mkdir(parents=True, exist_ok=True)
                link.symlink_to(target)


def _remove(scratch: "tempfile.TemporaryDirectory[str]") -> None:
    with contextlib.suppress(RecursionError):
        scratch.cleanup()
