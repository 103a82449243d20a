"""Landlock: which files the server and its children may touch."""

import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

import py_landlock
from py_landlock import AccessFs, LandlockError, PathBeneathAttr, RulesetAttr, Scope
from py_landlock.abi import MIN_SCOPE_ABI, ABIVersion, get_supported_fs
from py_landlock.prctl import set_no_new_privs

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
PYTHON_PARTS = ["bin", "lib", "lib64", "pyvenv.cfg"]
# Time zones, fonts, certificates and compilers. The rest of `etc` may hold a server's secrets.
ENVIRONMENT_PARTS = ["share", "fonts", "etc/fonts", "ssl", "sbin", "libexec", "include", "*-conda-linux-gnu"]

Rule = tuple[Path, AccessFs]


def available_landlock() -> wire.Landlock | None:
    try:
        abi = py_landlock.get_abi_version()
    except LandlockError:
        return None
    return wire.Landlock(abi, scopes_signals=abi >= MIN_SCOPE_ABI and _accepts_signal_scope())


def _accepts_signal_scope() -> bool:
    """RHEL 9.7 reports an ABI that has it, and rejects it."""
    try:
        os.close(py_landlock.create_ruleset(RulesetAttr(scoped=Scope.SIGNAL)))
    except LandlockError:
        return False
    return True


def parts_of(prefix: Path) -> list[Path]:
    """What notebooks need of a Python installation, a virtual environment or a conda environment."""
    patterns = list(PYTHON_PARTS)
    if (prefix / "conda-meta").is_dir() or (prefix / "pyvenv.cfg").is_file():
        patterns += ENVIRONMENT_PARTS
    return [part for pattern in patterns for part in prefix.glob(pattern)]


def confine_server(setup: wire.Setup, landlock: wire.Landlock) -> list[Rule]:
    """Apply the many rules that all children share. Returns the few that each child adds its own folder to."""
    hidden = [Path(path).resolve() for path in setup.hidden]
    roots = _readable_roots(setup, hidden)
    null = _rule(Path(os.devnull), READ | WRITE)
    scratch = Path(setup.scratch)
    shared = [null, (Path("/proc"), READ), (scratch, READ | WRITE), (scratch.parent, AccessFs.REMOVE_DIR)]
    for root in roots:
        is_covered = is_inside(root, roots - {root}) and not is_inside(root, hidden)
        if not is_covered:
            shared += _carved(root, hidden)
    _apply(shared, landlock)
    return [null, *(_rule(root, READ) for root in roots)]


def confine_child(readable: list[Rule], home: str, landlock: wire.Landlock) -> None:
    _apply([*readable, (Path(home), READ | WRITE), (Path("/proc/self"), READ)], landlock)


def is_inside(path: Path, folders: Iterable[Path]) -> bool:
    return any(path.is_relative_to(folder) for folder in folders)


def _readable_roots(setup: wire.Setup, hidden: list[Path]) -> set[Path]:
    # The environment and the granted folders may lie inside the course folder; anything else that does stays hidden.
    roots = [*parts_of(Path(sys.prefix)), *parts_of(Path(sys.base_prefix)), *map(Path, setup.readable)]
    for path in [*SYSTEM, *filter(None, sys.path)]:
        if not is_inside(Path(path).resolve(), hidden):
            roots.append(Path(path))
    return {root.resolve() for root in roots if root.exists()}


def _carved(path: Path, secrets: list[Path]) -> Iterator[Rule]:
    """Landlock can only allow, so a folder that holds a secret is allowed entry by entry."""
    below = [secret for secret in secrets if secret.is_relative_to(path) and secret.exists()]
    if not below:
        yield _rule(path, READ)
    elif path not in below:
        if path.name.endswith("-packages") or str(path) in sys.path:
            yield path, AccessFs.READ_DIR
        for entry in path.iterdir():
            if not entry.is_symlink():
                yield from _carved(entry, below)


def _rule(path: Path, access: AccessFs) -> Rule:
    return path, access if path.is_dir() else access & ON_FILES


def _apply(rules: list[Rule], landlock: wire.Landlock) -> None:
    handled = get_supported_fs(ABIVersion(landlock.abi))
    scoped = Scope.SIGNAL if landlock.scopes_signals else 0
    ruleset = py_landlock.create_ruleset(RulesetAttr(handled_access_fs=handled, scoped=scoped))
    for path, access in rules:
        descriptor = os.open(path, os.O_PATH)
        py_landlock.add_rule(ruleset, PathBeneathAttr(allowed_access=access & handled, parent_fd=descriptor))
        os.close(descriptor)
    set_no_new_privs()
    py_landlock.restrict_self(ruleset, None)
    os.close(ruleset)
