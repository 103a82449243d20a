"""Watch students' processes from outside, for the limits that they could escape from within."""

import contextlib
import errno
import os
import signal
import stat
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field

import psutil

from autograder.course.folder import Settings
from autograder.sandbox import wire
from autograder.sandbox.clock import out_of_time

INTERVAL = 0.1
MOST_FILES = 20_000
SAMPLES_FOR_DISK = 3
# The allocator refuses first, which keeps the process. We catch only what it does not count.
SPARE_MEMORY_MB = 500


@dataclass(eq=False)
class Watched:
    """A process and its group. Time is CPU time, plus time spent waiting for nothing that we can see."""

    pid: int
    home: str
    user: int | None = None  # the spare user that it runs as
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


@dataclass
class Usage:
    """Of a group of processes, at one moment."""

    cpu: float = 0
    memory: int = 0
    tasks: int = 0
    is_busy: bool = False


class Watchdog:
    def __init__(self, settings: Settings, on_each_round: Callable[[], None]) -> None:
        self.settings, self.on_each_round = settings, on_each_round
        self.watched: set[Watched] = set()
        self.closed = threading.Event()
        threading.Thread(target=self._patrol, daemon=True).start()

    def _patrol(self) -> None:
        last = time.monotonic()
        while not self.closed.wait(INTERVAL):
            before, last = last, time.monotonic()
            # A long gap means that we were suspended, not that the student waited.
            elapsed = min(last - before, 3 * INTERVAL)
            # If we are short of something ourselves, the next round tries again.
            with contextlib.suppress(OSError):
                self._make_round(list(self.watched), elapsed)

    def _make_round(self, watched: list[Watched], elapsed: float) -> None:
        if not watched:
            return
        self.on_each_round()
        members = _members(watched)
        for one in watched:
            with contextlib.suppress(OSError, psutil.Error), _rights_over(one):
                self._inspect(one, members[one.pid], elapsed)

    def _inspect(self, one: Watched, members: list[psutil.Process], elapsed: float) -> None:
        if psutil.Process(one.pid).status() == psutil.STATUS_ZOMBIE:
            # Something that it started may be holding the pipe open.
            one.kill()
            return
        usage = _usage(members)
        used = max(0, usage.cpu - one.cpu)
        idle = 0 if usage.is_busy or used else elapsed
        one.cpu = usage.cpu
        one.samples += 1
        one.spent += used
        one.idle += idle
        one.total += used + idle
        if cause := self._excess(one, usage, members):
            one.stopped_for = cause
            one.kill()

    def _excess(self, one: Watched, usage: Usage, members: list[psutil.Process]) -> wire.Raised | None:
        limits = self.settings
        if one.allowance and (one.idle > one.allowance or one.spent + one.idle > one.allowance + one.grace):
            return wire.Raised(wire.TIMED_OUT, out_of_time(one.allowance))
        if usage.memory > (limits.memory_mb + SPARE_MEMORY_MB) * 1e6:
            excess = f"{limits.memory_mb:g} MB of memory"
        elif usage.tasks > limits.processes:
            excess = f"{limits.processes:g} processes and threads"
        elif one.samples % SAMPLES_FOR_DISK == 0 and _overfull(_places_of(one), members, limits.disk_mb * 1e6):
            excess = f"{limits.disk_mb:g} MB of disk, or {MOST_FILES:,} files"
        else:
            return None
        return wire.Raised(wire.STOPPED, f"Your code was stopped for using more than {excess}.")


def _rights_over(one: Watched) -> contextlib.AbstractContextManager[None]:
    if not one.user:
        return contextlib.nullcontext()
    from autograder.grading.spare_user.leasing import reading_as

    return reading_as(one.user)


def _places_of(one: Watched) -> list[str]:
    """The files and folders that count towards its limit on disk."""
    if not one.user:
        return [one.home]
    from autograder.grading.spare_user.leasing import strays_of

    return [one.home, *strays_of(one.user)]


def _usage(members: list[psutil.Process]) -> Usage:
    usage = Usage()
    for member in members:
        with contextlib.suppress(psutil.Error), member.oneshot():
            times = member.cpu_times()
            usage.cpu += times.user + times.system + times.children_user + times.children_system
            usage.tasks += member.num_threads()
            usage.is_busy |= member.status() in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP)
            usage.memory += _memory(member, len(members))
    return usage


def _members(watched: list[Watched]) -> dict[int, list[psutil.Process]]:
    """The processes of each, by its pid: its group, or where there are no groups, its descendants."""
    groups: dict[int, list[psutil.Process]] = {one.pid: [] for one in watched}
    if not hasattr(os, "getpgid"):
        for pid, members in groups.items():
            with contextlib.suppress(psutil.Error):
                members += [*psutil.Process(pid).children(recursive=True), psutil.Process(pid)]
        return groups
    for pid in psutil.pids():
        with contextlib.suppress(OSError, psutil.Error):
            if (group := os.getpgid(pid)) in groups:
                groups[group].append(psutil.Process(pid))
    return groups


def _memory(process: psutil.Process, sharers: int) -> int:
    """Forked processes share most of their pages, which the quick figure counts for each."""
    info = process.memory_info() if sharers == 1 else process.memory_full_info()
    return int(getattr(info, "pss", info.rss))


def _overfull(places: list[str], members: list[psutil.Process], most_bytes: float) -> bool:
    sizes = _deleted_but_open(members)
    waiting = list(places)
    while waiting and len(sizes) + len(waiting) <= MOST_FILES:
        path = waiting.pop()
        try:
            status = os.lstat(path)
            sizes[status.st_ino or len(sizes)] = status.st_size
            if stat.S_ISDIR(status.st_mode):
                waiting += [os.path.join(path, name) for name in os.listdir(path)]
        except OSError as error:
            # A folder that is closed to us, or too deep, could hide anything.
            if error.errno in (errno.EACCES, errno.ENAMETOOLONG):
                return True
    return bool(waiting) or sum(sizes.values()) > most_bytes


def _deleted_but_open(members: list[psutil.Process]) -> dict[int, int]:
    """The sizes of such files, by inode. They take room for as long as they are open."""
    sizes = {}
    for member in members:
        with contextlib.suppress(OSError), os.scandir(f"/proc/{member.pid}/fd") as descriptors:
            for descriptor in descriptors:
                with contextlib.suppress(FileNotFoundError):
                    status = descriptor.stat()
                    if status.st_nlink == 0:
                        sizes[status.st_ino] = status.st_size
    return sizes
