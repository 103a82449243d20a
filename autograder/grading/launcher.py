"""Start students' processes: forked from a warm server on Linux, and one by one elsewhere."""

import contextlib
import os
import socket
import subprocess
import sys
import sysconfig
import tempfile
import threading
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

import msgspec

import autograder
from autograder.course.errors import Refusal
from autograder.grading.job import Access
from autograder.sandbox import wire

PACKAGE = Path(autograder.__file__).resolve().parent
SERVER = [sys.executable, "-P", "-m", "autograder.sandbox.server"]
WAYS_OUT = (
    "Grade on Linux 5.13 or later with Landlock and libseccomp, in WSL2 or in a container on such a kernel. "
    "If you trust every submission, pass --unconfined."
)


class Unconfinable(Refusal):
    def __init__(self, cause: str) -> None:
        super().__init__(f"This machine cannot confine students' code: {cause}. {WAYS_OUT}")


@dataclass(frozen=True)
class Launched:
    pid: int
    requests: IO[bytes]
    replies: IO[bytes]
    reap: Callable[[], object]


class Launcher:
    """Creating one starts the server warming, and returns at once."""

    def __init__(self, imports: list[str], access: Access) -> None:
        self.access = access
        self.forks = sys.platform == "linux" and hasattr(os, "fork")
        if access.confined and not self.forks:
            raise Unconfinable("that takes Linux")
        self.temporary = tempfile.TemporaryDirectory(prefix="autograder-", ignore_cleanup_errors=True)
        self.scratch = Path(self.temporary.name).resolve()
        self.lock = threading.Lock()
        self.ready = self.closed = False
        if self.forks:
            self.control, theirs = socket.socketpair(type=socket.SOCK_SEQPACKET)
            with theirs, (self.scratch / "server.log").open("wb") as log:
                self.server = self._start(SERVER, stdin=theirs.fileno(), stdout=subprocess.DEVNULL, stderr=log)
            hidden = [*access.hidden, *map(str, _our_copies()), str(self.scratch)]
            self._send(wire.Setup(imports, list(access.granted), hidden, str(self.scratch), access.confined))

    def _start(self, command: list[str], **streams: Any) -> "subprocess.Popen[bytes]":
        # In a session of its own, so that Ctrl-C reaches only us.
        environment = _environment(self.scratch)
        return subprocess.Popen(command, env=environment, cwd=self.scratch, start_new_session=True, **streams)

    def _send(self, message: wire.Message, *descriptors: int) -> None:
        socket.send_fds(self.control, [msgspec.msgpack.encode(message)], descriptors)

    def _reply(self) -> wire.Ready:
        data = self.control.recv(65536)
        if not data:
            log = self.scratch / "server.log"
            last_words = log.read_text(errors="replace")[-500:] if log.exists() else ""
            raise ConnectionError(f"the process that runs notebooks has ended. {last_words}".strip())
        return msgspec.msgpack.decode(data, type=wire.Ready)

    def preload(self, modules: list[str]) -> None:
        if self.forks:
            with self.lock:
                self._send(wire.Modules(modules))

    def launch(self) -> Launched:
        if self.closed:
            raise ConnectionError("grading was stopped")
        if not self.forks:
            pipe = subprocess.PIPE
            process = self._start([*SERVER, "single"], stdin=pipe, stdout=pipe, stderr=subprocess.DEVNULL)
            assert process.stdin and process.stdout
            return Launched(process.pid, process.stdin, process.stdout, process.wait)
        with self.lock, contextlib.ExitStack() as theirs:
            if not self.ready and (problem := self._reply().problem):
                raise Unconfinable(problem)
            self.ready = True
            (reading, requests), (replies, writing) = os.pipe(), os.pipe()
            ours = open(requests, "wb"), open(replies, "rb")  # noqa: SIM115
            theirs.callback(os.close, reading)
            theirs.callback(os.close, writing)
            self._send(wire.Fork(), reading, writing)
            pid = self._reply().pid
        return Launched(pid, *ours, lambda: self._send(wire.Reap(pid)))

    def close(self) -> None:
        self.closed = True
        if self.forks:
            self.control.shutdown(socket.SHUT_RDWR)
            if not self.ready:
                self.server.kill()
            self.server.wait()
            self.control.close()
        self.temporary.cleanup()


def _our_copies() -> list[Path]:
    """Where the bundled course can be: in the installed package, or beside it in a checkout."""
    base = {"base": sys.base_prefix, "platbase": sys.base_prefix}
    installed = [
        Path(folder, "autograder") for folder in [*sys.path, sysconfig.get_path("purelib", vars=base)] if folder
    ]
    return [PACKAGE, *installed, *([PACKAGE.parent] if (PACKAGE.parent / "solutions").is_dir() else [])]


def _environment(scratch: Path) -> dict[str, str]:
    inherited = [
        "SYSTEMROOT",
        "LD_LIBRARY_PATH",
        "PYTHONPATH",
        "PYTHONHOME",
        "OPENBLAS_CORETYPE",
        "OPENBLAS_L2_SIZE",
        "TZ",
    ]
    threads = [
        "OMP_NUM_THREADS",
        "OPENBLAS_NUM_THREADS",
        "MKL_NUM_THREADS",
        "NUMEXPR_NUM_THREADS",
        "LOKY_MAX_CPU_COUNT",
    ]
    environment = {name: os.environ[name] for name in inherited if name in os.environ} | dict.fromkeys(threads, "1")
    return environment | {
        "PATH": os.pathsep.join([str(Path(sys.executable).parent), "/usr/local/bin", os.defpath]),
        "HOME": str(scratch),
        "USERPROFILE": str(scratch),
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
