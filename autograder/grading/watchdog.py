"""Watch students' processes from outside, for the limits that they could escape from within."""

import contextlib
import os
import signal
import threading
import time
from dataclasses import dataclass, field

import psutil

from autograder.course.folder import Settings
from autograder.sandbox import wire
from autograder.sandbox.clock import out_of_time

INTERVAL = 0.1
MOST_FILES = 20_000


@dataclass(eq=False)
class Watched:
    """A process and its group. Time is CPU time, plus time spent waiting for nothing that we can see."""

    pid: int
    home: str
    allowance: float = 0
    grace: float = 0
    spent: float = 0
    idle: float = 0
    total: float = 0
    stopped_for: wire.Raised | None = None
    cpu: float = 0
    samples: int = 0
    ended: bool = False
    lock: threading.Lock = field(default_factory=threading.Lock)

    def allow(self, seconds: float, grace: float) -> None:
        """Start a request. The process has `grace` in which to stop by itself, which keeps its state."""
        self.allowance, self.grace, self.spent, self.idle = seconds, grace, 0, 0

    def kill(self) -> None:
        with self.lock, contextlib.suppress(OSError, psutil.Error):
            if self.ended:
                return
            self.ended = True
            if not hasattr(os, "killpg"):
                for member in _members([self])[self.pid]:
                    member.kill()
                return
            # A new child has no group of its own yet.
            with contextlib.suppress(OSError):
                os.kill(self.pid, signal.SIGKILL)
            os.killpg(self.pid, signal.SIGKILL)


class Watchdog:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.watched: set[Watched] = set()
        self.closed = threading.Event()
        threading.Thread(target=self._patrol, daemon=True).start()

    def _patrol(self) -> None:
        last = time.monotonic()
        while not self.closed.wait(INTERVAL):
            before, last = last, time.monotonic()
            watched = list(self.watched)
            members = _members(watched) if watched else {}
            for one in watched:
                # A long gap means that we were suspended, not that the student waited.
                with contextlib.suppress(psutil.NoSuchProcess, psutil.AccessDenied):
                    self._inspect(one, members[one.pid], min(last - before, 3 * INTERVAL))

    def _inspect(self, one: Watched, members: list[psutil.Process], elapsed: float) -> None:
        if psutil.Process(one.pid).status() == psutil.STATUS_ZOMBIE:
            # Something that it started may be holding the pipe open.
            one.kill()
            return
        cpu, memory, tasks, busy = 0.0, 0, 0, False
        for member in members:
            with contextlib.suppress(psutil.Error), member.oneshot():
                cpu += sum(member.cpu_times()[:4])
                memory += _memory(member, len(members))
                tasks += member.num_threads()
                busy |= member.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
        used, one.cpu, one.samples = max(0, cpu - one.cpu), cpu, one.samples + 1
        idle = 0 if busy or used else elapsed
        one.spent, one.idle, one.total = one.spent + used, one.idle + idle, one.total + used + idle
        if cause := self._excess(one, memory, tasks, members):
            one.stopped_for = cause
            one.kill()

    def _excess(self, one: Watched, memory: int, tasks: int, members: list[psutil.Process]) -> wire.Raised | None:
        limits = self.settings
        if one.allowance and (one.idle > one.allowance or one.spent + one.idle > one.allowance + one.grace):
            return wire.Raised(wire.TIMED_OUT, out_of_time(one.allowance))
        # The allocator refuses first, which keeps the process; this catches what it does not count.
        if memory > (limits.memory_mb + 500) * 1e6:
            excess = f"{limits.memory_mb:g} MB of memory"
        elif tasks > limits.processes:
            excess = f"{limits.processes:g} processes and threads"
        elif one.samples % 3 == 0 and _overfull(one.home, members, limits.disk_mb * 1e6):
            excess = f"{limits.disk_mb:g} MB of disk, or {MOST_FILES:,} files"
        else:
            return None
        return wire.Raised(wire.STOPPED, f"Your code was stopped for using more than {excess}.")


def _members(watched: list[Watched]) -> dict[int, list[psutil.Process]]:
    groups: dict[int, list[psutil.Process]] = {one.pid: [] for one in watched}
    for pid in psutil.pids() if hasattr(os, "getpgid") else groups:
        with contextlib.suppress(OSError, psutil.Error):
            if not hasattr(os, "getpgid"):
                groups[pid] += [*psutil.Process(pid).children(recursive=True), psutil.Process(pid)]
            elif (group := os.getpgid(pid)) in groups:
                groups[group].append(psutil.Process(pid))
    return groups


def _memory(process: psutil.Process, sharers: int) -> int:
    """Forked processes share most of their pages, which the quick figure counts for each."""
    info = process.memory_info() if sharers == 1 else process.memory_full_info()
    return int(getattr(info, "pss", info.rss))


def _overfull(home: str, members: list[psutil.Process], most_bytes: float) -> bool:
    sizes: dict[int, int] = {}
    descriptors = [f"/proc/{member.pid}/fd" for member in members]
    waiting = [home, *descriptors]
    while waiting and len(sizes) <= MOST_FILES:
        folder = waiting.pop()
        try:
            for entry in os.scandir(folder):
                # A deleted file takes room for as long as it is open.
                status = entry.stat(follow_symlinks=folder in descriptors)
                if folder not in descriptors or status.st_nlink == 0:
                    sizes[status.st_ino or len(sizes)] = status.st_size
                if entry.is_dir(follow_symlinks=False):
                    waiting.append(entry.path)
        except (FileNotFoundError, NotADirectoryError, ProcessLookupError):
            continue
        except OSError:
            # A folder that is closed to us, or too deep, could hide anything.
            if folder not in descriptors:
                return True
    return len(sizes) > MOST_FILES or sum(sizes.values()) > most_bytes
