"""Put the three limits together: Landlock for files, seccomp for system calls, and rlimits."""

import ctypes
import resource
import signal
from collections.abc import Callable
from pathlib import Path

from autograder.sandbox import paths, syscalls, wire

MOST_OPEN_FILES = 512


def confine_server(setup: wire.Setup) -> Callable[[wire.Start], None]:
    """Confine this process, and return the function with which each child tightens that."""
    rules = paths.confine_server(setup)
    syscalls.confine_server()
    prctl = ctypes.CDLL(None).prctl

    def confine_child(start: wire.Start) -> None:
        prctl(syscalls.PR_SET_PDEATHSIG, signal.SIGKILL)
        inherited = int(Path("/proc/self/statm").read_text().split()[5]) * resource.getpagesize()
        for kind, limit in [
            (resource.RLIMIT_DATA, inherited + start.memory_bytes),
            (resource.RLIMIT_FSIZE, start.file_bytes),
            (resource.RLIMIT_NOFILE, MOST_OPEN_FILES),
            (resource.RLIMIT_CORE, 0),
        ]:
            hard = resource.getrlimit(kind)[1]
            allowed = limit if hard == resource.RLIM_INFINITY else min(limit, hard)
            resource.setrlimit(kind, (allowed, allowed))
        paths.confine_child(rules, start.home)
        syscalls.confine_child()

    return confine_child
