"""Start students' processes: forked from a warm server on Linux, and one by one elsewhere."""

import contextlib
import os
import re
import socket
import subprocess
import sys
import sysconfig
import tempfile
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import msgspec

import autograder
from autograder.course.errors import Refusal
from autograder.grading.job import Access
from autograder.sandbox import libraries, wire

if TYPE_CHECKING:
    from autograder.grading.spare_user.closing import Closed
    from autograder.grading.spare_user.mirror import Mirror

PACKAGE = Path(autograder.__file__).resolve().parent
SERVER = ["-P", "-m", "autograder.sandbox.server"]
ENDING_SECONDS = 10
WAYS_OUT = (
    "Grade on Linux with libseccomp, either on a kernel that has Landlock (5.13 or later) or as root, "
    "as in WSL2 or a container. If you trust every submission, pass --unconfined."
)
INHERITED = [
    "SYSTEMROOT",
    "LD_LIBRARY_PATH",
    "PYTHONPATH",
    "PYTHONHOME",
    "OPENBLAS_CORETYPE",
    "OPENBLAS_L2_SIZE",
    "TZ",
]
THREADS = ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "NUMEXPR_NUM_THREADS", "LOKY_MAX_CPU_COUNT"]


class Unconfinable(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__(f"This machine cannot confine students' code: {cause}. {_way_out(cause)}")


def _way_out(cause: str) -> str:
    denied = re.search(r"Permission denied: '(.+)'", cause)
    target = os.path.realpath(denied[1]) if denied else ""
    if denied and target != denied[1] and "-packages" in denied[1]:
        return (
            f"That file of a package is a link to {target}, which lies outside Python's folders. "
            "Install the packages as copies, or name the folder that holds them in c.Autograder.readable."
        )
    return WAYS_OUT


@dataclass(frozen=True)
class Launched:
    pid: int
    requests: IO[bytes]
    replies: IO[bytes]
    ending_signal: Callable[[], int | None]  # 0 if it exited, and None while it lives
    reap: Callable[[], object]
    listener_from: socket.socket | None = None  # on which it sends the descriptor for its supervisor

    def await_ending(self) -> int:
        """The signal that ended it, or else 0. Its pipes close a moment before that is known."""
        deadline = time.monotonic() + ENDING_SECONDS
        while (ending := self.ending_signal()) is None and time.monotonic() < deadline:
            time.sleep(0.002)
        return ending or 0


class Launcher:
    """Creating one starts the server warming, and returns without waiting for it."""

    def __init__(self, imports: list[str], access: Access) -> None:
        self.access = access
        self.forks = sys.platform == "linux" and hasattr(os, "fork")
        self.landlock = self._choose_confinement() if access.confined else None
        self.changes_user = access.confined and not self.landlock
        self.secrets: Closed | None = None
        self.mirror: Mirror | None = None
        self.lock = threading.Lock()
        self.ready = self.closed = False
        hidden = [path.resolve() for path in [*map(Path, access.hidden), *_our_copies()]]
        with contextlib.ExitStack() as stack:
            if self.changes_user:
                self._prepare_for_spare_users(stack, hidden)
            else:
                self.scratch = _scratch_in(tempfile.gettempdir(), stack)
            self.startup = _write_startup(self.scratch)
            if self.forks:
                self._start_server(imports, hidden)
                stack.callback(self._stop_server)
            self._tidy = stack.pop_all().close

    def _choose_confinement(self) -> wire.Landlock | None:
        if not self.forks:
            raise Unconfinable("that takes Linux")
        from autograder.sandbox import paths

        landlock = paths.available_landlock()
        if not landlock and os.geteuid() != 0:
            raise Unconfinable("Landlock is missing or turned off, and you are not root")
        return landlock

    def _prepare_for_spare_users(self, stack: contextlib.ExitStack, hidden: list[Path]) -> None:
        from autograder.grading.spare_user.closing import Closed
        from autograder.grading.spare_user.mirror import Mirror, can_enter

        self.secrets = Closed(hidden, Path(self.access.exchange) if self.access.exchange else None)
        stack.callback(self.secrets.reopen)
        self.secrets.close_new()
        preferred = tempfile.gettempdir()
        self.scratch = _scratch_in(preferred if can_enter(Path(preferred).resolve()) else "/tmp", stack)
        self.scratch.chmod(0o711)
        try:
            self.mirror = Mirror(self.scratch / "mirror", list(map(Path, self.access.granted)), hidden)
        except OSError as error:
            raise Refusal(
                f"Python or a readable folder is closed to other users, and copying it failed ({error}). "
                "Keep them in a folder that all can read, such as /opt, or set TMPDIR to a larger disk."
            ) from None

    def place_of(self, path: str) -> str:
        """Where notebooks find `path`."""
        return str(self.mirror.place_of(Path(path))) if self.mirror else path

    def _start_server(self, imports: list[str], hidden: list[Path]) -> None:
        self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
        with theirs, (self.scratch / "server.log").open("wb") as log:
            self.server = self._start(SERVER, stdin=theirs.fileno(), stdout=subprocess.DEVNULL, stderr=log)
        readable = [*self.access.granted, str(self.startup)]
        secrets = list(map(str, [*hidden, self.scratch]))
        self._send(wire.Setup(imports, readable, secrets, str(self.scratch), self.access.confined, self.landlock))

    def _start(self, arguments: list[str], **streams: Any) -> "subprocess.Popen[bytes]":
        python = self.place_of(sys.executable)
        variables = _variables(python, self.scratch, self.access.variables)
        if self.mirror:
            variables |= self.mirror.variables()
        # In a session of its own, so that Ctrl-C reaches only us. The umask is the same for every operator.
        return subprocess.Popen(
            [python, *arguments], env=variables, cwd=self.scratch, start_new_session=True, umask=0o022, **streams
        )

    def _send(self, message: wire.Message, *descriptors: int) -> None:
        socket.send_fds(self.control, [msgspec.msgpack.encode(message)], descriptors)

    def _reply(self, kind: type[wire.T]) -> wire.T:
        data = self.control.recv(65536)
        if not data:
            log = self.scratch / "server.log"
            last_words = log.read_text(errors="replace")[-500:] if log.exists() else ""
            raise ConnectionError(f"the process that runs notebooks has ended. {last_words}".strip())
        return msgspec.msgpack.decode(data, type=kind)

    def preload(self, modules: list[str]) -> None:
        if self.forks:
            with self.lock:
                self._send(wire.Modules(modules))

    def launch(self) -> Launched:
        if self.closed:
            raise ConnectionError("grading was stopped")
        if self.secrets:
            self.secrets.close_new()
        return self._fork() if self.forks else self._spawn()

    def _spawn(self) -> Launched:
        pipe = subprocess.PIPE
        process = self._start([*SERVER, "single"], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
        assert process.stdin and process.stdout

        def ending_signal() -> int | None:
            status = process.poll()
            return None if status is None else max(-status, 0)

        return Launched(process.pid, process.stdin, process.stdout, ending_signal, process.wait)

    def _fork(self) -> Launched:
        with self.lock, contextlib.ExitStack() as ours, contextlib.ExitStack() as theirs:
            if not self.ready and (problem := self._reply(wire.Ready).problem):
                raise Unconfinable(problem)
            self.ready = True
            reading, requests = _pipe(theirs, ours)
            replies, writing = _pipe(ours, theirs)
            listener_from, listener_to = socket.socketpair()
            ours.enter_context(listener_from)
            theirs.enter_context(listener_to)
            self._send(wire.Fork(), reading.fileno(), writing.fileno(), listener_to.fileno())
            forked = self._reply(wire.Ready)
            if forked.problem:
                raise ConnectionError(f"a process for the notebook could not be started: {forked.problem}")
            ours.pop_all()
        pid = forked.pid
        return Launched(
            pid, requests, replies, lambda: self._ending_signal(pid), lambda: self._send(wire.Reap(pid)), listener_from
        )

    def _ending_signal(self, pid: int) -> int | None:
        with self.lock:
            self._send(wire.Ending(pid))
            return self._reply(wire.Ending).signal

    def _stop_server(self) -> None:
        self.control.shutdown(socket.SHUT_RDWR)
        if not self.ready:
            self.server.kill()
        self.server.wait()
        self.control.close()

    def close(self) -> None:
        self.closed = True
        self._tidy()


def _scratch_in(folder: str, stack: contextlib.ExitStack) -> Path:
    scratch = tempfile.TemporaryDirectory(prefix="autograder-", dir=folder, ignore_cleanup_errors=True)
    return Path(stack.enter_context(scratch)).resolve()


def _write_startup(scratch: Path) -> Path:
    file = scratch / "startup" / "sitecustomize.py"
    file.parent.mkdir()
    file.write_bytes(Path(libraries.__file__).read_bytes())
    for path in (file, file.parent):
        path.chmod(0o755)
    return file.parent


def _pipe(reader: contextlib.ExitStack, writer: contextlib.ExitStack) -> tuple[IO[bytes], IO[bytes]]:
    """A pipe's two ends, each to be closed by the stack that is named for it."""
    reading, writing = os.pipe()
    return reader.enter_context(open(reading, "rb")), writer.enter_context(open(writing, "wb"))


def _our_copies() -> list[Path]:
    """Where the bundled course can be: in the installed package, or beside it in a checkout."""
    base_packages = sysconfig.get_path("purelib", vars={"base": sys.base_prefix, "platbase": sys.base_prefix})
    copies = [PACKAGE, *(Path(folder, "autograder") for folder in [*sys.path, base_packages] if folder)]
    if (PACKAGE.parent / "solutions").is_dir():
        copies.append(PACKAGE.parent)
    return copies


def _variables(python: str, scratch: Path, passed: dict[str, str]) -> dict[str, str]:
    variables = {name: os.environ[name] for name in INHERITED if name in os.environ}
    variables |= dict.fromkeys(THREADS, "1")
    variables |= {
        "PATH": os.pathsep.join(["/usr/local/bin", os.defpath]),
        # A spare user has no name, and libraries ask for one.
        "USER": "student",
        "PYTHONUSERBASE": str(sysconfig.get_config_var("userbase")),
        # matplotlib's list of fonts takes seconds to make, and is read before confinement begins.
        "XDG_CACHE_HOME": os.environ.get("XDG_CACHE_HOME") or os.path.expanduser("~/.cache"),
        "LANG": "C.UTF-8",
        "PYTHONUTF8": "1",
        "PYTHONHASHSEED": "0",
        "MPLBACKEND": "module://matplotlib_inline.backend_inline",
        "JOBLIB_MULTIPROCESSING": "0",
        "NBGRADER_EXECUTION": "autograde",
    }
    variables |= passed
    variables["PATH"] = os.pathsep.join([os.path.dirname(python), variables["PATH"]])
    return variables | dict.fromkeys(["HOME", "USERPROFILE"], str(scratch))
