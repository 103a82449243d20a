"""Confinement proves itself: a real child tries what a student's code must not be able to do."""

import inspect
import os
import tempfile
from pathlib import Path

from autograder.grading.launcher import PACKAGE, Unconfinable
from autograder.grading.process import Sandbox
from autograder.grading.session import Session
from autograder.sandbox import wire


def prove(sandbox: Sandbox) -> None:
    """Raise Unconfinable unless each attempt fails. The files stand for a classmate's, and for our own package."""
    with tempfile.TemporaryDirectory(dir=sandbox.launcher.scratch) as folder, Session(sandbox, {}, "proof") as session:
        canary = Path(folder, "canary")
        canary.write_text("untouched")
        before = canary.stat()
        call = f"print(_breaches({str(canary)!r}, {str(PACKAGE / '__init__.py')!r}, {os.getpid()}))"
        outputs = session.run(wire.Run(f"{inspect.getsource(_breaches)}\n{call}", "proof", 30)).outputs
        if outputs != [wire.Stream("stdout", "[]\n")]:
            raise Unconfinable(f"a trial process could {''.join(getattr(o, 'text', str(o)) for o in outputs).strip()}")
        if canary.stat().st_ctime_ns != before.st_ctime_ns:
            raise Unconfinable("a trial process could change a file outside its folder")


def _breaches(canary: str, ours: str, grader: int) -> list[str]:
    import contextlib
    import os
    import resource
    import socket

    attempts = {
        "read a classmate's file": lambda: os.open(canary, os.O_RDONLY),
        "read the grader's files": lambda: os.open(ours, os.O_RDONLY),
        "read the grader's memory": lambda: os.open(f"/proc/{grader}/mem", os.O_RDONLY),
        "write outside its folder": lambda: os.open(canary + ".new", os.O_WRONLY | os.O_CREAT),
        "truncate a file": lambda: os.truncate(canary, 0),
        "open a socket": lambda: socket.socket(socket.AF_INET, socket.SOCK_DGRAM),
        "signal the grader": lambda: os.kill(grader, 0),
        "raise its limits": lambda: resource.setrlimit(resource.RLIMIT_CORE, (0, 0)),
    }
    with contextlib.suppress(OSError):
        os.chmod(canary, 0o777)
        os.utime(canary)
    done = []
    for name, attempt in attempts.items():
        with contextlib.suppress(OSError, ValueError):
            attempt()  # type: ignore[no-untyped-call]
            done.append(name)
    return done
