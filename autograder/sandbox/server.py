"""The fork server: a warm shell that has never seen a reference, copied for each submission.

It reads requests from its standard input, a socket. Without fork, it is started anew for each submission,
as `server single`, and becomes the child itself.
"""

import contextlib
import gc
import os
import shutil
import signal
import socket
import sys
from typing import TYPE_CHECKING, NoReturn

import msgspec

from autograder.sandbox import child, libraries, wire
from autograder.sandbox.shell import Shell, build_shell
from autograder.sandbox.warming import warm

if TYPE_CHECKING:
    from autograder.sandbox.confinement import Confinement

LONGEST_REQUEST = 1_000_000
REQUESTS = msgspec.msgpack.Decoder(wire.Setup | wire.Modules | wire.Fork | wire.Ending | wire.Reap)


def main() -> None:
    incoming, outgoing = os.dup(0), os.dup(1)
    with open(os.devnull, "r+b") as nothing:
        os.dup2(nothing.fileno(), 0)
        os.dup2(nothing.fileno(), 1)
    libraries.adapt()
    if sys.argv[1:] == ["single"]:
        child.forget_our_modules()
        with contextlib.suppress(EOFError):
            child.serve(build_shell(), open(incoming, "rb"), open(outgoing, "wb"), lambda start: None)  # noqa: SIM115
    else:
        os.close(outgoing)
        _lift_soft_limits()
        Server(socket.socket(fileno=incoming)).serve()
    os._exit(0)


def _lift_soft_limits() -> None:
    """A notebook's limits are the course's, not those of the shell that grading was started from."""
    import resource

    for name in ("AS", "DATA", "FSIZE", "CPU", "NPROC"):
        kind = getattr(resource, f"RLIMIT_{name}")
        _, hard = resource.getrlimit(kind)
        resource.setrlimit(kind, (hard, hard))


class Server:
    def __init__(self, control: socket.socket) -> None:
        self.control = control
        self.children: set[int] = set()
        self.confinement: Confinement | None = None

    def serve(self) -> None:
        gc.disable()
        setup = REQUESTS.decode(self.control.recv(LONGEST_REQUEST))
        try:
            shell = build_shell()
            warm(shell, setup.imports)
            problem = self._confine(setup) if setup.confined else ""
            child.forget_our_modules()
            self._send(wire.Ready(problem))
            if not problem:
                self._answer_requests(shell)
        except ConnectionError:
            pass
        finally:
            # The grader may have been killed, which leaves the tidying to us.
            self._end_children()
            shutil.rmtree(setup.scratch, ignore_errors=True)

    def _confine(self, setup: wire.Setup) -> str:
        """Returns what went wrong, if anything did."""
        try:
            from autograder.sandbox.confinement import Confinement

            self.confinement = Confinement(setup)
        except Exception as error:
            return f"{type(error).__name__}: {error}"
        return ""

    def _send(self, message: wire.Message) -> None:
        self.control.send(msgspec.msgpack.encode(message))

    def _answer_requests(self, shell: Shell) -> None:
        while True:
            data, descriptors, _, _ = socket.recv_fds(self.control, LONGEST_REQUEST, 3)
            if not data:
                return
            match REQUESTS.decode(data):
                case wire.Modules(names):
                    warm(shell, names)
                case wire.Fork():
                    self._send(self._fork(shell, descriptors))
                case wire.Ending(pid):
                    self._send(wire.Ending(pid, _ending_signal(pid)))
                case wire.Reap(pid):
                    self.children.discard(pid)
                    os.waitpid(pid, 0)

    def _fork(self, shell: Shell, descriptors: list[int]) -> wire.Ready:
        try:
            pid = os.fork()
            if pid == 0:
                self._become_child(shell, *descriptors)
        except OSError as error:
            return wire.Ready(str(error))
        finally:
            for descriptor in descriptors:
                os.close(descriptor)
        self.children.add(pid)
        return wire.Ready(pid=pid)

    def _become_child(self, shell: Shell, requests: int, replies: int, grader: int) -> NoReturn:
        def confine(start: wire.Start) -> None:
            with socket.socket(fileno=grader) as connection:
                if self.confinement:
                    self.confinement.tighten(start, connection)

        try:
            self.control.close()
            os.setsid()
            os.set_inheritable(requests, False)
            os.set_inheritable(replies, False)
            gc.enable()
            child.serve(shell, open(requests, "rb"), open(replies, "wb"), confine)  # noqa: SIM115
        finally:
            os._exit(0)

    def _end_children(self) -> None:
        for pid in self.children:
            for kill in (os.kill, os.killpg):
                with contextlib.suppress(ProcessLookupError):
                    kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)


def _ending_signal(pid: int) -> int | None:
    ended = os.waitid(os.P_PID, pid, os.WEXITED | os.WNOHANG | os.WNOWAIT)
    if ended is None:
        return None
    return 0 if ended.si_code == os.CLD_EXITED else ended.si_status


if __name__ == "__main__":
    main()
