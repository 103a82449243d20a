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
from collections.abc import Callable
from typing import NoReturn

import msgspec

from autograder.sandbox import child, wire
from autograder.sandbox.shell import Shell, build_shell
from autograder.sandbox.warming import warm

LONGEST_REQUEST = 1_000_000
REQUESTS = msgspec.msgpack.Decoder(wire.Setup | wire.Modules | wire.Fork | wire.Reap)
Confine = Callable[[wire.Start], None]


def main() -> None:
    incoming, outgoing = os.dup(0), os.dup(1)
    with open(os.devnull, "r+b") as nothing:
        os.dup2(nothing.fileno(), 0)
        os.dup2(nothing.fileno(), 1)
    if sys.argv[1:] == ["single"]:
        with contextlib.suppress(EOFError):
            child.serve(build_shell(), open(incoming, "rb"), open(outgoing, "wb"), lambda start: None)  # noqa: SIM115
    else:
        os.close(outgoing)
        _serve_forks(socket.socket(fileno=incoming))
    os._exit(0)


def _serve_forks(control: socket.socket) -> None:
    gc.disable()
    setup = REQUESTS.decode(control.recv(LONGEST_REQUEST))
    children: set[int] = set()
    try:
        shell = build_shell()
        warm(shell, setup.imports)
        try:
            confine = _confined(setup)
        except Exception as error:
            control.send(msgspec.msgpack.encode(wire.Ready(f"{type(error).__name__}: {error}")))
            return
        control.send(msgspec.msgpack.encode(wire.Ready()))
        while True:
            data, pipes, _, _ = socket.recv_fds(control, LONGEST_REQUEST, 2)
            if not data:
                return
            request = REQUESTS.decode(data)
            if isinstance(request, wire.Modules):
                warm(shell, request.names)
            elif isinstance(request, wire.Reap):
                children.discard(request.pid)
                os.waitpid(request.pid, 0)
            else:
                pid = os.fork() or _become_child(shell, control, pipes, confine)
                children.add(pid)
                for pipe in pipes:
                    os.close(pipe)
                control.send(msgspec.msgpack.encode(wire.Ready(pid=pid)))
    except ConnectionError:
        pass
    finally:
        # The grader may have been killed, which leaves the tidying to us.
        for pid in children:
            for kill in (os.kill, os.killpg):
                with contextlib.suppress(ProcessLookupError):
                    kill(pid, signal.SIGKILL)
            os.waitpid(pid, 0)
        shutil.rmtree(setup.scratch, ignore_errors=True)


def _confined(setup: wire.Setup) -> Confine:
    if not setup.confined:
        return lambda start: None
    from autograder.sandbox.confinement import confine_server

    return confine_server(setup)


def _become_child(shell: Shell, control: socket.socket, pipes: list[int], confine: Confine) -> NoReturn:
    try:
        control.close()
        os.setsid()
        for pipe in pipes:
            os.set_inheritable(pipe, False)
        gc.enable()
        child.serve(shell, open(pipes[0], "rb"), open(pipes[1], "wb"), confine)  # noqa: SIM115
    finally:
        os._exit(0)


if __name__ == "__main__":
    main()
