"""Answer the system calls that Landlock cannot keep to a notebook's own files and processes.

The kernel stops the caller and tells us. Paths lie in memory that the caller can still change, so we make such
a call ourselves, on what we opened and checked.
"""

import contextlib
import ctypes
import errno
import fcntl
import functools
import os
import select
import stat
import struct
from dataclasses import dataclass
from pathlib import Path

# The kernel's seccomp_notif and seccomp_notif_resp, and the ioctls that carry them.
NOTIFICATION, RESPONSE = struct.Struct("=QIIiIQ6Q"), struct.Struct("=QqiI")
RECEIVE, SEND = 0xC0502100, 0xC0182101
AT_FDCWD = -100
LONGEST_PATH = 4096


@dataclass(frozen=True)
class Call:
    thread: int
    number: int
    arguments: tuple[int, ...]


@dataclass(frozen=True)
class Answer:
    error: int = 0
    proceeds: bool = False  # the kernel makes the call, and Landlock still applies


DONE, PROCEED = Answer(), Answer(proceeds=True)


def supervise(listener: int, group: int, home: Path) -> None:
    """Serve the processes of one group until the last has ended."""
    poller = select.poll()
    poller.register(listener, select.POLLIN)
    undelivered: dict[Call, Answer] = {}
    try:
        while poller.poll()[0][1] & select.POLLIN:
            # The caller may be killed, or interrupted by a signal, at any time.
            with contextlib.suppress(OSError):
                notification = fcntl.ioctl(listener, RECEIVE, bytes(NOTIFICATION.size))
                key, thread, _, number, _, _, *arguments = NOTIFICATION.unpack(notification)
                call = Call(thread, number, tuple(arguments))
                # An interrupted call comes again, and a file must not be moved twice.
                answer = undelivered.get(call) or _answer(call, group, home)
                undelivered = {} if answer.proceeds else {call: answer}
                fcntl.ioctl(listener, SEND, RESPONSE.pack(key, 0, -answer.error, answer.proceeds))
                undelivered = {}
    finally:
        os.close(listener)


@functools.cache
def _names() -> dict[int, str]:
    from autograder.sandbox import syscalls

    names = f"{syscalls.MODES} {syscalls.SIGNALS} {syscalls.MOVES}".split()
    return {syscalls.number_of(name): name for name in names}


def _answer(call: Call, group: int, home: Path) -> Answer:
    name = _names()[call.number]
    first, second, third, fourth, flags, _ = call.arguments
    try:
        with contextlib.ExitStack() as stack:
            caller = Caller(call.thread, home, stack)
            match name:
                case "kill" | "tgkill":
                    return _signal(_signed(first), group)
                case "fchmod":
                    return caller.change_mode(first, None, second)
                case "chmod":
                    return caller.change_mode(AT_FDCWD, first, second)
                case "fchmodat":
                    return caller.change_mode(first, second, third)
                case "rename" | "link":
                    return caller.move(name, AT_FDCWD, first, AT_FDCWD, second)
                case "renameat" | "renameat2" | "linkat" if name == "renameat" or not flags:
                    return caller.move(name, first, second, third, fourth)
    except OSError as error:
        return Answer(error.errno or errno.EPERM)
    return PROCEED


def _signal(target: int, group: int) -> Answer:
    is_own = target == -group or (target > 0 and os.getpgid(target) == group)
    return PROCEED if is_own else Answer(errno.EPERM)


def _signed(argument: int) -> int:
    return ctypes.c_int(argument).value


@dataclass(frozen=True)
class Caller:
    """A thread of the student's. `folder` arguments are its descriptors, and `path` arguments are its addresses."""

    thread: int
    home: Path
    stack: contextlib.ExitStack

    def change_mode(self, folder: int, path: int | None, mode: int) -> Answer:
        # Copying a file sets its mode, which must not fail where we may not look into the caller.
        with contextlib.suppress(PermissionError):
            file = self._open(folder, "" if path is None else self._text_at(path))
            if self._is_own(file):
                # The watchdog must be able to measure each folder.
                kept = stat.S_IRUSR | stat.S_IXUSR if os.path.isdir(file) else 0
                os.chmod(file, mode & 0o777 | kept)
        return DONE

    def move(self, name: str, old_folder: int, old_path: int, new_folder: int, new_path: int) -> Answer:
        ends = []
        for folder, path in [(old_folder, old_path), (new_folder, new_path)]:
            above, entry = os.path.split(self._text_at(path).rstrip("/"))
            parent = self._open(folder, above or ".")
            if not (self._is_own(parent) or os.path.samefile(parent, self.home)):
                return PROCEED
            ends.append(f"{parent}/{entry}")
        if name.startswith("link"):
            os.link(*ends, follow_symlinks=False)
        else:
            os.rename(*ends)
        return DONE

    def _text_at(self, address: int) -> str:
        if address >= 2**63:
            raise OSError(errno.EFAULT, "no such address")
        with open(f"/proc/{self.thread}/mem", "rb", buffering=0) as memory:
            data = os.pread(memory.fileno(), LONGEST_PATH, address)
        return os.fsdecode(data.partition(b"\0")[0])

    def _open(self, folder: int, path: str) -> str:
        """A name that goes on meaning the same file, whatever the caller does meanwhile."""
        its_own = f"/proc/{self.thread}/"
        start = its_own + ("cwd" if _signed(folder) == AT_FDCWD else f"fd/{_signed(folder)}")
        if path.startswith("/proc/self/"):
            path = its_own + path.removeprefix("/proc/self/")
        descriptor = os.open(os.path.join(start, path) if path else start, os.O_PATH)
        self.stack.callback(os.close, descriptor)
        return f"/proc/self/fd/{descriptor}"

    def _is_own(self, opened: str) -> bool:
        return self.home in Path(os.readlink(opened)).parents
