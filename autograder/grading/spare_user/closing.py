"""Close the solutions and the students' work to other users while we grade. No mode is ever made wider than it was."""

import contextlib
import fcntl
import os
import stat
import threading
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.sandbox.paths import SYSTEM, is_inside

NEEDED_BY_ALL = [*SYSTEM, "/tmp", "/var/tmp", "/home"]
# An extended attribute with the mode that a folder had before we closed it. It outlives a kill, and a container.
OPEN_MODE = "user.autograder.open_mode"


class Closed:
    """The outermost of `secrets`, closed until `reopen`. Of the exchange, only the listings of work are closed."""

    def __init__(self, secrets: list[Path], exchange: Path | None) -> None:
        private = {secret for secret in secrets if secret != exchange}
        self.paths = [path for path in private if not is_inside(path, private - {path})]
        self.waiting = dict.fromkeys(self.paths, stat.S_IRWXO)
        if exchange and not is_inside(exchange, private):
            # Students must still hand in. The names in these folders cannot be guessed.
            self.waiting |= dict.fromkeys([*exchange.glob("*/inbound"), *exchange.glob("*/feedback")], stat.S_IROTH)
        self.held: list[tuple[int, int]] = []  # a descriptor of each folder, and the rights to give back
        self.lock = threading.Lock()

    def close_new(self) -> None:
        """Close those that exist by now."""
        with self.lock:
            for path in [path for path in self.waiting if path.exists()]:
                self._close(path, self.waiting[path])
                del self.waiting[path]

    def _close(self, path: Path, rights: int) -> None:
        if any(Path(needed).is_relative_to(path) for needed in NEEDED_BY_ALL):
            raise Refusal(f"{path} cannot be closed to students' code. Give the course a folder of its own.")
        try:
            # A file stays closed: opening and closing a database would drop this process's locks on it.
            if path.is_dir():
                self._hold(path, rights)
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & rights:
                path.chmod(mode & ~rights)
        except OSError as error:
            advice = f"Where it can be changed, run: chmod o-rwx {path}"
            raise Refusal(f"{path} cannot be closed to students' code ({error.strerror}). {advice}") from None

    def _hold(self, folder: Path, rights: int) -> None:
        """The shared lock tells other graders that we count on the folder being closed."""
        descriptor = os.open(folder, os.O_RDONLY)
        fcntl.flock(descriptor, fcntl.LOCK_SH)
        mode = _mode_of(descriptor)
        if mode & rights:
            with contextlib.suppress(OSError):
                os.setxattr(descriptor, OPEN_MODE, b"%o" % mode)
        else:
            mode = _mode_before_closing(descriptor, rights)
        self.held.append((descriptor, mode & rights))

    def reopen(self) -> None:
        """Give back the rights that any grader took, except where another still needs the folder closed."""
        while self.held:
            descriptor, rights = self.held.pop()
            with contextlib.suppress(OSError):
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                if rights:
                    os.fchmod(descriptor, _mode_of(descriptor) | rights)
                os.removexattr(descriptor, OPEN_MODE)
            os.close(descriptor)


def _mode_of(descriptor: int) -> int:
    return stat.S_IMODE(os.fstat(descriptor).st_mode)


def _mode_before_closing(descriptor: int, rights: int) -> int:
    """For a folder that lacks `rights`: its mode before a grader took them, or its present one if none did."""
    mode = _mode_of(descriptor)
    try:
        noted = int(os.getxattr(descriptor, OPEN_MODE), 8)
    except (OSError, ValueError):
        return mode
    is_as_we_left_it = mode == noted & ~rights
    # Whoever may write in a folder, as students may in the exchange, may set its attributes too.
    may_be_forged = mode & stat.S_IWOTH
    return noted if is_as_we_left_it and not may_be_forged else mode
