"""Lend a user id that nobody has, for as long as one process of a student's lives."""

import contextlib
import ctypes
import errno
import grp
import os
import pwd
import random
import shutil
import socket
from collections.abc import Iterator
from pathlib import Path

# systemd leaves these unused, and they are among the 65,536 that a rootless container has.
SPARE_IDS = range(60578, 61184)
OPEN_TO_ALL = ["/tmp", "/var/tmp", "/dev/shm", "/dev/mqueue", "/run/lock"]


@contextlib.contextmanager
def spare_user() -> Iterator[int]:
    """An id for a user and a group. What it leaves in the folders that all may write in is removed afterwards."""
    # An id that owns something there may be in use in another container.
    owners = {owner for _, owner in _shared_entries()}
    for user in random.sample(SPARE_IDS, len(SPARE_IDS)):
        if user in owners or _has_account(user):
            continue
        # A name that only one socket can hold, and that the system frees even if we are killed.
        with socket.socket(socket.AF_UNIX) as lease:
            try:
                lease.bind(f"\0autograder-user-{user}")
            except OSError:
                continue
            try:
                yield user
            finally:
                _remove(strays_of(user))
            return
    raise OSError(errno.EUSERS, f"no user id from {SPARE_IDS[0]} to {SPARE_IDS[-1]} is spare")


def hand_over(home: Path, user: int) -> None:
    """Give `user` all that is in `home`. The folder itself stays root's, so that they cannot open it to others."""
    for parent, folders, files in os.walk(home):
        for name in folders + files:
            os.lchown(os.path.join(parent, name), user, user)
    os.chown(home, 0, user)
    home.chmod(0o770)


def strays_of(user: int) -> list[str]:
    """What `user` has written outside their folder."""
    return [path for path, owner in _shared_entries() if owner == user]


@contextlib.contextmanager
def reading_as(user: int) -> Iterator[None]:
    """Let this thread look into the user's processes, which a container's root may not."""
    libc = ctypes.CDLL(None)
    libc.setfsgid(user)
    libc.setfsuid(user)
    try:
        yield
    finally:
        libc.setfsuid(os.geteuid())
        libc.setfsgid(os.getegid())


def _has_account(number: int) -> bool:
    for look_up in (pwd.getpwuid, grp.getgrgid):
        with contextlib.suppress(KeyError):
            look_up(number)
            return True
    return False


def _shared_entries() -> Iterator[tuple[str, int]]:
    for folder in filter(os.path.isdir, OPEN_TO_ALL):
        for entry in list(os.scandir(folder)):
            with contextlib.suppress(FileNotFoundError):
                yield entry.path, entry.stat(follow_symlinks=False).st_uid


def _remove(paths: list[str]) -> None:
    for path in paths:
        with contextlib.suppress(OSError):
            os.unlink(path)
        with contextlib.suppress(RecursionError):
            shutil.rmtree(path, ignore_errors=True)
