"""Confinement proves itself: a real child tries what a student's code must not be able to do, and what it must."""

import inspect
import os
import tempfile
from collections.abc import Callable
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.grading.launcher import PACKAGE, Unconfinable
from autograder.grading.process import Sandbox
from autograder.grading.session import Session
from autograder.sandbox import wire

SHARED_DRIVE = (
    "A drive that is shared from another system, such as a Windows drive under WSL2 or a Mac's folder in Docker, "
    "does not keep rights as Linux does. Move it to one of Linux's own disks"
)


def prove(sandbox: Sandbox) -> None:
    """Refuse to go on unless each attempt fails. The files stand for a classmate's, and for our own package."""
    launcher = sandbox.launcher
    with tempfile.TemporaryDirectory(dir=launcher.scratch) as folder, Session(sandbox, {}, "proof") as session:
        canary = Path(folder, "canary")
        canary.write_text("untouched")
        before = canary.stat()
        if breaches := _tried(session, _breaches, str(canary), str(PACKAGE / "__init__.py"), os.getpid()):
            raise Unconfinable(f"a trial process could {breaches}")
        if canary.stat().st_ctime_ns != before.st_ctime_ns:
            raise Unconfinable("a trial process could change a file outside its folder")
        closed = list(map(str, launcher.secrets.paths)) if launcher.secrets else []
        if opened := _tried(session, _opened, closed):
            raise Unconfinable(f"a trial process could open {opened}. {SHARED_DRIVE}")
        if unreadable := _tried(session, _unreadable, list(map(launcher.place_of, launcher.access.granted))):
            raise Refusal(f"Nobody was graded: confined code cannot read {unreadable}. {SHARED_DRIVE}.")


def _tried(session: Session, trial: Callable[..., list[str]], *arguments: object) -> str:
    """Run one of the functions below in the child, and return what it lists. Any error is listed too."""
    call = f"print(*{trial.__name__}(*{arguments!r}), sep=', ')"
    outputs = session.run(wire.Run(f"{inspect.getsource(trial)}\n{call}", "proof", 30)).outputs
    if not outputs:
        raise Unconfinable("a trial process gave no answer")
    return "".join(output.text if isinstance(output, wire.Stream) else str(output) for output in outputs).strip()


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
        "become root": lambda: os.setresuid(0, 0, 0),
    }
    for change in (lambda: os.chmod(canary, 0o777), lambda: os.utime(canary)):
        with contextlib.suppress(OSError):
            change()  # type: ignore[no-untyped-call]
    done = []
    for name, attempt in attempts.items():
        with contextlib.suppress(OSError, ValueError):
            attempt()  # type: ignore[no-untyped-call]
            done.append(name)
    return done


def _opened(secrets: list[str]) -> list[str]:
    import os

    return [path for path in secrets if os.access(path, os.R_OK) or os.path.exists(f"{path}/.")]


def _unreadable(granted: list[str]) -> list[str]:
    import os

    unreadable = []
    for path in [os.getcwd(), os.__file__, *granted]:
        try:
            os.close(os.open(path, os.O_RDONLY))
        except OSError:
            unreadable.append(path)
    return unreadable
