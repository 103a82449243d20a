"""Landlock: which files the server and its children may touch."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from py_landlock import AccessFs, Landlock

from autograder.sandbox import wire

READ = AccessFs.READ_FILE | AccessFs.READ_DIR | AccessFs.EXECUTE
WRITE = (
    AccessFs.WRITE_FILE
    | AccessFs.TRUNCATE
    | AccessFs.REFER
    | AccessFs.MAKE_REG
    | AccessFs.MAKE_DIR
    | AccessFs.MAKE_SYM
    | AccessFs.REMOVE_FILE
    | AccessFs.REMOVE_DIR
)
ON_FILES = AccessFs.READ_FILE | AccessFs.EXECUTE | AccessFs.WRITE_FILE | AccessFs.TRUNCATE
SYSTEM = [
    *("/usr", "/bin", "/sbin", "/lib", "/lib64", "/nix/store", "/var/cache/fontconfig"),
    *("/dev/zero", "/dev/random", "/dev/urandom", "/sys/devices/system/cpu", "/sys/fs/cgroup"),
    *("/proc/cpuinfo", "/proc/meminfo", "/proc/stat"),
    *("/etc/ld.so.cache", "/etc/localtime", "/etc/passwd", "/etc/group", "/etc/nsswitch.conf", "/etc/os-release"),
    *("/etc/fonts", "/etc/mime.types", "/etc/matplotlibrc", "/etc/ssl/certs", "/etc/ssl/openssl.cnf"),
]


def confine_server(setup: wire.Setup) -> Landlock:
    """Apply the many rules that all children share. Returns the few that each child adds its own folder to."""
    hidden = [Path(path).resolve() for path in setup.hidden]
    # The environment may lie inside the course folder; anything else that does stays hidden.
    prefixes = {Path(sys.prefix).resolve(), Path(sys.base_prefix).resolve()}
    roots = [prefix / part for prefix in prefixes for part in ("bin", "lib", "lib64", "pyvenv.cfg")]
    others = [Path(path).resolve() for path in [*SYSTEM, *filter(None, sys.path)]]
    roots += [path for path in others if not _inside(path, hidden)]
    roots = [root.resolve() for root in [*roots, *map(Path, setup.readable)] if root.exists()]

    shared, own = Landlock(strict=False), Landlock(strict=False)
    for root in set(roots):
        _allow(own, root, READ)
        if not _inside(root, [other for other in roots if other != root]) or _inside(root, hidden):
            for path, access in _carved(root, [secret for secret in hidden if secret.is_relative_to(root)]):
                _allow(shared, path, access)
    for rules in (shared, own):
        _allow(rules, Path(os.devnull), READ | WRITE)
    _allow(shared, Path("/proc"), READ)
    _allow(shared, Path(setup.scratch), READ | WRITE)
    _allow(shared, Path(setup.scratch).parent, AccessFs.REMOVE_DIR)
    shared.apply()
    return own


def confine_child(rules: Landlock, home: str) -> None:
    _allow(rules, Path(home), READ | WRITE)
    _allow(rules, Path("/proc/self"), READ)
    rules.apply()


def _inside(path: Path, folders: Iterable[Path]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)


def _carved(path: Path, secrets: list[Path]) -> Iterator[tuple[Path, AccessFs]]:
    """Landlock can only allow, so a folder that holds a secret is allowed entry by entry."""
    below = [secret for secret in secrets if secret.is_relative_to(path) and secret.exists()]
    if not below:
        yield path, READ
    elif path not in below:
        if path.name.endswith("-packages") or str(path) in sys.path:
            yield path, AccessFs.READ_DIR
        for entry in path.iterdir():
            if not entry.is_symlink():
                yield from _carved(entry, below)


def _allow(rules: Landlock, path: Path, access: AccessFs) -> None:
    rules.add_path_rule(path, access=access if path.is_dir() else access & ON_FILES)
