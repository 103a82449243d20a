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


class Closed:
    """The outermost of `secrets`, closed until `reopen`. Of the exchange, only the listings of work are closed."""

    def __init__(self, secrets: list[Path], exchange: Path | None) -> None:
        private = {secret for secret in secrets if secret != exchange}
        self.paths = [path for path in private if not is_inside(path, private - {path})]
        self.waiting = dict.fromkeys(self.paths, stat.S_IRWXO)
        if exchange and not is_inside(exchange, private):
            # Students must still hand in. The names in these folders cannot be guessed.
            self.waiting |= dict.fromkeys([*exchange.glob("*/inbound"), *exchange.glob("*/feedback")], stat.S_IROTH)
        self.held: list[tuple[int, int]] = []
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
                self._hold(path)
            mode = stat.S_IMODE(path.stat().st_mode)
            if mode & rights:
                path.chmod(mode & ~rights)
        except OSError as error:
            advice = f"Where it can be changed, run: chmod o-rwx {path}"
            raise Refusal(f"{path} cannot be closed to students' code ({error.strerror}). {advice}") from None

    def _hold(self, folder: Path) -> None:
        """The shared lock tells other graders that we count on the folder being closed."""
        descriptor = os.open(folder, os.O_RDONLY)
        fcntl.flock(descriptor, fcntl.LOCK_SH)
        self.held.append((descriptor, os.fstat(descriptor).st_mode & stat.S_IRWXO))

    def reopen(self) -> None:
        """Give back the rights that we took, except where another grader still needs the folder closed."""
        while self.held:
            descriptor, rights = self.held.pop()
            with contextlib.suppress(OSError):
                fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
                if rights:
                    os.fchmod(descriptor, stat.S_IMODE(os.fstat(descriptor).st_mode) | rights)
            os.close(descriptor)
