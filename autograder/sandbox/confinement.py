"""Put the limits together: Landlock or a spare user for files, seccomp for system calls, and rlimits."""

import contextlib
import os
import resource
import signal
import socket
from pathlib import Path

from autograder.sandbox import paths, syscalls, wire


class Confinement:
    """Creating one confines the server. Each of its children then tightens that."""

    def __init__(self, setup: wire.Setup) -> None:
        self.landlock = setup.landlock
        self.child_filter = syscalls.ChildFilter(setup.landlock)
        # If the machine runs out of memory, the kernel should end a notebook rather than the grader.
        with contextlib.suppress(OSError):
            Path("/proc/self/oom_score_adj").write_text("1000")
        self.readable = paths.confine_server(setup, setup.landlock) if setup.landlock else []
        syscalls.confine_server(changes_user=not setup.landlock)

    def tighten(self, start: wire.Start, grader: socket.socket) -> None:
        _set_limits(start)
        if self.landlock:
            paths.confine_child(self.readable, start.home, self.landlock)
        else:
            assert start.user
            _become(start.user)
        # After the change of user, which would undo it.
        syscalls.prctl(syscalls.PR_SET_PDEATHSIG, signal.SIGKILL)
        listener = self.child_filter.load()
        if listener is not None:
            socket.send_fds(grader, [b"."], [listener])
            os.close(listener)


def _set_limits(start: wire.Start) -> None:
    data_pages = int(Path("/proc/self/statm").read_text().split()[5])
    inherited = data_pages * resource.getpagesize()
    limits = {
        resource.RLIMIT_DATA: inherited + start.memory_bytes,
        resource.RLIMIT_FSIZE: start.file_bytes,
        resource.RLIMIT_NOFILE: wire.MOST_OPEN_FILES,
        resource.RLIMIT_STACK: wire.STACK_BYTES,
        resource.RLIMIT_CORE: 0,
    }
    for kind, limit in limits.items():
        _, hard = resource.getrlimit(kind)
        allowed = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
        resource.setrlimit(kind, (allowed, allowed))


def _become(user: int) -> None:
    os.setgroups([])
    os.setresgid(user, user, user)
    os.setresuid(user, user, user)
    # Otherwise its own /proc/self would stay root's.
    syscalls.prctl(syscalls.PR_SET_DUMPABLE, 1)
    # What it leaves in /tmp is not for classmates to read.
    os.umask(0o077)
