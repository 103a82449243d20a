"""The files in a zip or a folder that others filled: listed and checked first, and read only on demand."""

import contextlib
import io
import lzma
import os
import re
import stat
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from fnmatch import fnmatch
from functools import partial
from itertools import islice
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.files import DEEPEST, LITTER, Files

MOST_ENTRIES = 200_000
LONGEST_PATH = 1000
MOST_BYTES = 50_000_000_000
MOST_UPLOAD_BYTES = 1_000_000_000
# Notebooks shrink about tenfold in a zip. Above this size, one that grows far more than that holds no homework.
HARMLESS_BYTES = 200_000_000
MOST_GROWTH = 200
IGNORED = [*LITTER, ".ipynb_checkpoints", "__pycache__", "Thumbs.db", "desktop.ini"]
DAMAGE = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError, ValueError)


@dataclass(frozen=True)
class Entry:
    name: str
    size: int
    read: Callable[[], bytes]


Listing = dict[str, Entry]  # by name, below any wrapping folder


def list_entries(path: Path) -> tuple[list[Entry], list[str]]:
    """The regular files in a zip or a folder, and the names of the links, which are not followed."""
    links: list[str] = []
    try:
        if not path.is_dir():
            return zip_entries(path, str(path), links, MOST_BYTES), links
        entries = list(islice(_folder_entries(path, "", links), MOST_ENTRIES + 1))
    except OSError as error:
        raise Refusal(f"{error.filename or path} cannot be read: {error.strerror}.") from None
    _check_sizes(str(path), entries, MOST_BYTES)
    return entries, links


def zip_entries(source: Path | io.BytesIO, shown: str, links: list[str], most_bytes: int) -> list[Entry]:
    size = source.stat().st_size if isinstance(source, Path) else len(source.getbuffer())
    try:
        archive = zipfile.ZipFile(source)
    except (zipfile.BadZipFile, NotImplementedError, ValueError):
        raise Refusal(f"{shown} is not a folder or a whole zip file. Download it again, or unpack it.") from None
    if len(archive.infolist()) > MOST_ENTRIES:
        raise _too_many(shown)
    entries = []
    for member in archive.infolist():
        name = _member_name(member)
        if re.match(r"/|[A-Za-z]:/", name) or ".." in name.split("/"):
            raise Refusal(f"{shown} holds {name!r}, a path that leads out of its folder. No LMS writes such a zip.")
        parts = [part for part in name.split("/") if part not in ("", ".")]
        if len(parts) > DEEPEST or len(name) > LONGEST_PATH:
            raise _too_deep(f"{shown}: {name[:80]}")
        if stat.S_ISLNK(member.external_attr >> 16):
            links.append(name)
        elif parts and not name.endswith("/") and not any(map(_is_ignored, parts)):
            entries.append(Entry("/".join(parts), member.file_size, partial(_read_member, archive, member, shown)))
    plausible_bytes = max(HARMLESS_BYTES, MOST_GROWTH * size)
    _check_sizes(shown, entries, min(most_bytes, plausible_bytes))
    return entries


def _member_name(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & 0x800:  # macOS and Java write UTF-8 without setting this flag
        with contextlib.suppress(UnicodeError):
            name = name.encode("cp437").decode()
    return unicodedata.normalize("NFC", name.replace("\\", "/"))


def _read_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo, shown: str) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        # With other methods, zipfile puts no bound on what one read unpacks.
        raise Refusal(f"{shown} is compressed in an unusual way. Unpack it, and give the folder.")
    try:
        with archive.open(member) as file:
            return file.read(member.file_size + 1)
    except DAMAGE:
        raise Refusal(f"{shown}: {member.filename!r} is damaged or needs a password. Download it again.") from None


def _folder_entries(folder: Path, prefix: str, links: list[str]) -> Iterator[Entry]:
    if prefix.count("/") > DEEPEST:
        raise _too_deep(str(folder))
    for item in sorted(os.scandir(folder), key=lambda item: item.name):
        name = prefix + unicodedata.normalize("NFC", os.fsencode(item.name).decode(errors="replace"))
        if _is_ignored(item.name):
            continue
        if item.is_symlink():
            links.append(name)
        elif item.is_dir():
            yield from _folder_entries(Path(item.path), f"{name}/", links)
        elif item.is_file():
            size = item.stat().st_size
            yield Entry(name, size, partial(_read_file, item.path, size))


def _read_file(path: str, size: int) -> bytes:
    try:
        with open(path, "rb", opener=lambda name, flags: os.open(name, flags | getattr(os, "O_NOFOLLOW", 0))) as file:
            return file.read(size)
    except OSError as error:
        raise Refusal(f"{path} cannot be read: {error.strerror}.") from None


def _is_ignored(name: str) -> bool:
    return any(fnmatch(name, pattern) for pattern in IGNORED)


def _too_deep(shown: str) -> Refusal:
    return Refusal(f"{shown} has too long or deep a path. Remove it, and collect again.")


def _too_many(shown: str) -> Refusal:
    return Refusal(f"{shown} holds more than {MOST_ENTRIES:,} files. Give just one assignment's download.")


def _check_sizes(shown: str, entries: list[Entry], most_bytes: int) -> None:
    if len(entries) > MOST_ENTRIES:
        raise _too_many(shown)
    check_size(shown, entries, most_bytes)
    for entry in entries:
        check_size(shown, [entry], MOST_UPLOAD_BYTES)


def check_size(shown: str, entries: list[Entry], most_bytes: int) -> None:
    if (total := sum(entry.size for entry in entries)) > most_bytes:
        largest = max(entries, key=lambda entry: entry.size)
        raise Refusal(
            f"{shown} is too large: {total / 1e6:,.0f} MB unpacked, where the limit is {most_bytes / 1e6:,.0f} MB."
            f" The largest file is {largest.name!r}. Remove it, and collect again."
        )


def zipped(files: Files, executable: Collection[str] = ()) -> bytes:
    """The same files always give the same bytes."""
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.external_attr = (stat.S_IFREG | (0o755 if name in executable else 0o644)) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return stream.getvalue()
