"""The student's own files that their code brings in."""

import re
from collections.abc import Iterable
from pathlib import PurePosixPath

from autograder.course.files import Files
from autograder.notebooks import names

LONGEST_SCRIPT = 200_000


def scripts(files: Files) -> dict[str, str]:
    """The text of each Python file, by its path."""
    found = {path: data[:LONGEST_SCRIPT] for path, data in sorted(files.items()) if path.endswith(".py")}
    return {path: data.decode("utf-8-sig", errors="replace").replace("\r\n", "\n") for path, data in found.items()}


def module_names(paths: Iterable[str]) -> set[str]:
    """The names by which an import can reach the scripts among `paths`: their own, and their folders'."""
    stems = [PurePosixPath(path).with_suffix("") for path in paths if path.endswith(".py")]
    return {part for stem in stems for part in stem.parts} - {"__init__"}


def written_in(files: Files) -> set[str]:
    """The names that the scripts define themselves, as against those that they take from a library."""
    return {name for source in scripts(files).values() for name in names.written(source)}


def named_in(files: Files, text: str) -> Files:
    """The files whose names appear in `text`."""
    folded = text.casefold()
    return {path: data for path, data in files.items() if PurePosixPath(path).name.casefold() in folded}


def loaded_by(files: Files, code: Iterable[str]) -> Files:
    """The files that `code` imports, runs or names, directly or through one another."""
    found: Files = {}
    waiting, texts = list(code), scripts(files)
    while waiting and files:
        source = waiting.pop()
        imported = {part for _, full in names.imports(source) for part in full.split(".")}
        imported |= set(re.findall(r"""(?:%run|import_module\(|__import__\()[ '"]*(\w+)""", source))
        reached = {path for path in texts if module_names([path]) & imported} | named_in(files, source).keys()
        for path in reached - found.keys():
            found[path] = files[path]
            waiting.append(texts.get(path, ""))
    return found
