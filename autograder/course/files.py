"""Folders as plain data: read without following links, and written whole or not at all."""

import hashlib
import os
import shutil
import stat
import uuid
from collections.abc import Callable, Iterable, Iterator
from fnmatch import fnmatch
from pathlib import Path, PurePosixPath

from autograder.course.errors import Held

Files = dict[str, bytes]
MOST_FILES = 10_000
# What nbgrader adds to a submission, and trusts.
RECEIPTS = frozenset({"timestamp.txt", "submission_secret.txt"})
DEEPEST = 30
# Litter of operating systems and tools, which can be large and is never the work.
LITTER = [".git", "__MACOSX", "._*", ".DS_Store", ".venv", "venv", "node_modules"]


def read_untrusted(
    folder: Path,
    ignore: Iterable[str],
    most_bytes: int,
    wanted: Callable[[str, os.stat_result], bool] = lambda *_: True,
) -> Files:
    """The regular files under `folder`, by relative name. Links and special files are skipped; too much is Held."""
    files: Files = {}
    room = most_bytes
    try:
        for count, (name, descriptor) in enumerate(_regular_files(folder, [*ignore, *LITTER])):
            status = os.fstat(descriptor)
            if count >= MOST_FILES:
                raise Held("limit", f"it holds more than {MOST_FILES:,} files")
            if wanted(name, status):
                if (room := room - status.st_size) < 0:
                    raise Held(
                        "limit", f"its files exceed the limit of {most_bytes / 1e6:g} MB (c.Autograder.submission_mb)"
                    )
                with open(descriptor, "rb", closefd=False) as file:
                    files[name] = file.read(status.st_size)
    except OSError as error:
        raise Held("unreadable", f"its files cannot be read: {error}") from error
    return files


def _regular_files(
    folder: Path, ignore: list[str], parent: int | None = None, prefix: str = ""
) -> Iterator[tuple[str, int]]:
    """Each entry is opened relative to its open parent, so that swapping in a link meanwhile gains nothing."""
    if prefix.count("/") > DEEPEST:
        raise Held("limit", f"its folders are nested more than {DEEPEST} deep")
    flags = os.O_RDONLY | sum(getattr(os, flag, 0) for flag in ("O_NOFOLLOW", "O_NONBLOCK", "O_BINARY"))
    if parent is None and folder.is_symlink():
        raise Held("unreadable", "its folder is a symbolic link, which is not followed")
    # Windows opens no folders, and has no exchange in which to race.
    here = os.open(folder, flags | os.O_DIRECTORY, dir_fd=parent) if os.open in os.supports_dir_fd else None
    try:
        for entry in sorted(os.scandir(folder if here is None else here), key=lambda entry: entry.name):
            if any(fnmatch(entry.name, pattern) for pattern in ignore):
                continue
            name = prefix + entry.name.encode(errors="replace").decode()
            if entry.is_dir(follow_symlinks=False):
                yield from _regular_files(Path(entry.path), ignore, here, f"{name}/")
            elif entry.is_file(follow_symlinks=False):
                descriptor = os.open(entry.path, flags, dir_fd=here)
                try:
                    if stat.S_ISREG(os.fstat(descriptor).st_mode):
                        yield name, descriptor
                finally:
                    os.close(descriptor)
    finally:
        if here is not None:
            os.close(here)


def read_trusted(folder: Path, ignore: Iterable[str]) -> Files:
    """The instructor's own files under `folder`, with links followed."""
    files: Files = {}
    patterns = list(ignore)
    for parent, folders, names in os.walk(folder, followlinks=True):
        for entries in (folders, names):
            entries[:] = sorted(name for name in entries if not any(fnmatch(name, glob) for glob in patterns))
        files |= {Path(parent, name).relative_to(folder).as_posix(): Path(parent, name).read_bytes() for name in names}
    return files


def write_files(folder: Path, files: Files) -> None:
    for parent in {folder, *((folder / name).parent for name in files)}:
        parent.mkdir(parents=True, exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)


def replace_folder(folder: Path, files: Files) -> None:
    """Make `folder` hold just `files`. After a crash it is as it was, or as it should be, or absent."""
    new, old = (folder.with_name(f".{folder.name}.{age}") for age in ("new", "old"))
    for leftover in (new, old):
        if leftover.exists():
            shutil.rmtree(leftover)
    write_files(new, files)
    if folder.exists():
        folder.rename(old)
    new.rename(folder)
    shutil.rmtree(old, ignore_errors=True)


def add_folder(folder: Path, files: Files) -> None:
    """Make `folder` appear whole, unless it is there. Its name must stand for its content, as several may race."""
    new = folder.with_name(f".{folder.name}.{uuid.uuid4().hex}")
    try:
        write_files(new, files)
        new.rename(folder)
    except OSError:
        shutil.rmtree(new, ignore_errors=True)
        if not folder.is_dir():
            raise


def flush_folder(folder: Path, root: Path) -> None:
    """Return once the disk itself has all that is in `folder`, and the way to it from `root`."""
    way = [parent for parent in folder.parents if parent.is_relative_to(root)]
    for path in [*folder.rglob("*"), folder, *way]:
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


def replace_file(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    new = path.with_name(f".{path.name}.{uuid.uuid4().hex}")
    try:
        new.write_bytes(data)
        new.replace(path)
    finally:
        new.unlink(missing_ok=True)


def digest(files: Files, *context: object) -> str:
    hashes = [(name, hashlib.sha256(data).digest()) for name, data in sorted(files.items())]
    return hashlib.sha256(ascii((hashes, context)).encode()).hexdigest()[:32]


def overlay(*layers: Files) -> Files:
    """Later layers win, also where one has a file and another a folder of that name."""
    merged: Files = {}
    for layer in filter(None, layers):
        folders = {str(parent) for name in layer if "/" in name for parent in PurePosixPath(name).parents}
        kept = {name: data for name, data in merged.items() if name not in folders and not _is_under(name, layer)}
        merged = kept | layer
    return merged


def _is_under(name: str, files: Files) -> bool:
    return "/" in name and any(str(parent) in files for parent in PurePosixPath(name).parents)
