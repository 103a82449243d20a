"""A machine that runs short of disk, memory or processes below the course's limits must cost no student a point."""

import contextlib
import errno
import functools
import os
import re
import shutil
import sys
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import psutil
from msgspec.structs import replace

from autograder.course import results
from autograder.course.errors import Refusal
from autograder.course.folder import Settings
from autograder.grading.job import Graded
from autograder.sandbox import wire

MB = 1_000_000
# What Python and the libraries have mapped before a notebook begins.
LIBRARIES_MB = 1500
FEWEST_FREE_FILES = 10
DISK = "the disk for scratch folders was full. Make room, or set TMPDIR to a larger one"
MEMORY = "memory ran out below c.Autograder.memory_mb. Use fewer --jobs or a larger machine, or lower that limit"
PROCESSES = "the system allowed no more processes, threads or open files. Use fewer --jobs, or raise its limits"
SIGNS = {
    DISK: re.compile(rf"\[Errno ({errno.ENOSPC}|{errno.EDQUOT})\]|No space left on device|Disk quota exceeded"),
    PROCESSES: re.compile(rf"\[Errno ({errno.EAGAIN}|{errno.ENFILE})\]|can't start new thread"),
    MEMORY: re.compile(r"^MemoryError|[Cc]an(no|')t allocate memory|failed to map segment"),
}


def machine_fault(cause: str) -> str:
    return f"it could not be graded, through no fault of the student's: {cause}"


def check_shell_limits(settings: Settings) -> None:
    """Refuse to start where the operator's hard limits are below those that the course promises."""
    if sys.platform != "linux":
        return
    import resource

    memory = (settings.memory_mb + LIBRARIES_MB) * MB
    # The option of `ulimit`, what a notebook may need of it, and the setting that says so.
    for kind, option, needed, unit, setting in [
        (resource.RLIMIT_FSIZE, "-f", settings.disk_mb * MB, "MB", "disk_mb"),
        (resource.RLIMIT_AS, "-v", memory, "MB", "memory_mb"),
        (resource.RLIMIT_DATA, "-d", memory, "MB", "memory_mb"),
        (resource.RLIMIT_CPU, "-t", settings.submission_seconds, "s", "submission_seconds"),
        (resource.RLIMIT_NPROC, "-u", settings.processes, "processes", "processes"),
        (resource.RLIMIT_NOFILE, "-n", wire.MOST_OPEN_FILES, "open files", ""),
        (resource.RLIMIT_STACK, "-s", wire.STACK_BYTES, "MB", ""),
    ]:
        _, allowed = resource.getrlimit(kind)
        if allowed != resource.RLIM_INFINITY and allowed < needed:
            scale = MB if unit == "MB" else 1
            way_out = f", or lower c.Autograder.{setting}" if setting else ""
            raise Refusal(
                f"Nobody was graded: `ulimit {option}` allows {allowed / scale:,.0f} {unit} here, and a notebook "
                f"may need {needed / scale:,.0f}. Grade where that limit is higher{way_out}."
            )


@dataclass(eq=False)
class Trial:
    """The least room that the disk had while one submission was graded."""

    free_bytes: int


class Shortages:
    def __init__(self, scratch: Path, settings: Settings) -> None:
        self.scratch, self.settings = scratch, settings
        self.trials: set[Trial] = set()
        self.turns = Turns()

    def fairly(self, grade: Callable[[], Graded]) -> Graded:
        """Call `grade`. The result is retryable if the machine lacked something, be it only a package."""
        graded = self._despite_shortage(grade)
        flags = {flag.kind for score in graded.result.scores for flag in score.flags}
        if _is_held_by_machine(graded) or "missing package" in flags:
            return replace(graded, retryable=True)
        return graded

    def _despite_shortage(self, grade: Callable[[], Graded]) -> Graded:
        """Try again alone if the machine ran short. If it does so again and points are lost, hold."""
        promised = self.settings.disk_mb * MB
        with self.turns.together():
            # With less, a classmate who keeps to the limit can fill the disk and empty it between two looks.
            if self._free_bytes() >= promised:
                graded, shortage = self._tried(grade, margin=promised / 4)
                if not shortage and not _is_held_by_machine(graded):
                    return graded
        with self.turns.alone():
            graded, shortage = self._tried(grade, margin=MB)
        if shortage and not _is_held_by_machine(graded) and not _lost_nothing(graded):
            return Graded(results.held(graded.result.student, results.Hold("machine", machine_fault(shortage))))
        return graded

    def _tried(self, grade: Callable[[], Graded], margin: float) -> tuple[Graded, str]:
        """Also returns what ran short. A notebook may swallow such an error, so we look from outside."""
        trial, kills = Trial(self._free_bytes()), _kills_for_memory()
        self.trials.add(trial)
        try:
            graded = grade()
        finally:
            self.trials.discard(trial)
        if trial.free_bytes < margin:
            return graded, DISK
        return graded, MEMORY if _kills_for_memory() > kills else ""

    def look_at_disk(self) -> None:
        free = self._free_bytes()
        for trial in list(self.trials):
            trial.free_bytes = min(trial.free_bytes, free)

    def _free_bytes(self) -> int:
        folder = self.scratch.parent
        if hasattr(os, "statvfs"):
            disk = os.statvfs(folder)
            if disk.f_files and disk.f_favail < FEWEST_FREE_FILES:
                return 0
        return shutil.disk_usage(folder).free

    def behind(self, error: wire.Raised, pid: int) -> str:
        """What the machine ran short of, if that is why the process `pid` raised `error`."""
        text = f"{error.error}: {error.message}"
        shortage = next((shortage for shortage, sign in SIGNS.items() if sign.search(text)), "")
        if shortage == MEMORY and not self.rations_memory:
            return ""
        if shortage == PROCESSES and psutil.Process(pid).num_threads() > self.settings.processes:
            return ""
        return shortage

    @functools.cached_property
    def rations_memory(self) -> bool:
        """Whether the system may refuse memory before our own limit does."""
        if memory_of_machine() < self.settings.memory_mb * MB:
            return True
        if sys.platform != "linux":
            return False
        import resource

        _, address_space = resource.getrlimit(resource.RLIMIT_AS)
        return address_space != resource.RLIM_INFINITY or _kernel_file("/proc/sys/vm/overcommit_memory") == "2\n"


class Turns:
    """Many may grade together, or one alone. One who waits to be alone goes before those who come later."""

    def __init__(self) -> None:
        self.door = threading.Lock()
        self.changed = threading.Condition()
        self.inside = 0

    @contextlib.contextmanager
    def together(self) -> Iterator[None]:
        with self.door, self.changed:
            self.inside += 1
        try:
            yield
        finally:
            with self.changed:
                self.inside -= 1
                self.changed.notify_all()

    @contextlib.contextmanager
    def alone(self) -> Iterator[None]:
        with self.door:
            with self.changed:
                self.changed.wait_for(lambda: not self.inside)
            yield


def _is_held_by_machine(graded: Graded) -> bool:
    hold = graded.result.hold
    return hold is not None and hold.kind == "machine"


def _lost_nothing(graded: Graded) -> bool:
    return not graded.result.hold and all(
        score.outcome in ("right", "manual", "hidden") for score in graded.result.scores
    )


def memory_of_machine() -> int:
    """In bytes, and in a container its own share."""
    shares = [_kernel_file(f"/sys/fs/cgroup/{name}") for name in ("memory.max", "memory/memory.limit_in_bytes")]
    return min([int(psutil.virtual_memory().total), *(int(share) for share in shares if share.strip().isdigit())])


def _kills_for_memory() -> int:
    """How many processes the kernel has ended for lack of memory, in the machine or in a container."""
    found = re.search(r"\noom_kill (\d+)", _kernel_file("/proc/vmstat"))
    return int(found[1]) if found else 0


def _kernel_file(path: str) -> str:
    try:
        return Path(path).read_text()
    except OSError:
        return ""
