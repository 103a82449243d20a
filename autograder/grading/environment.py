"""All that can change a score besides the work and the assignment: Python, packages, variables, references, data."""

import importlib.util
import os
import re
import site
import stat
import sys
from collections.abc import Iterator
from importlib.machinery import PathFinder
from pathlib import Path

from autograder.course.assignment import Assignment, file_state
from autograder.course.files import Files, digest, read_trusted
from autograder.course.folder import LIBRARY, Settings
from autograder.grading.data_files import data_files

# An installer's record has the version in its name.
INSTALLED = (".dist-info", ".egg-info", ".egg")
NOT_SOURCE = [".*", "__pycache__"]
# Parsing the declarations would take longer than all the rest of a `grade` that has nothing to do.
FROM_IMPORT = re.compile(r"\bfrom[ \t]+(\w+)[\w.]*[ \t]+import\b")
PLAIN_IMPORT = re.compile(r"(?:^|[;:])[ \t]*import[ \t]+([\w., \t]+)", re.MULTILINE)
IMPORT_BY_NAME = re.compile(r"""\b(?:import_module|__import__)\(\s*["'](\w+)""")
ADDS_TO_PATH = re.compile(r"\bsys\.path\b.*")
QUOTED = re.compile(r"""["']([^"']+)["']""")


def environment_of(assignment: Assignment) -> str:
    """A digest that differs where the same work could get another score. It imports nothing, and so is quick."""
    python = sys.implementation.name, sys.version_info[:3]
    packages = [_packages_in(folder) for folder in site_folders()]
    for folder in python_path():
        # Notebooks cannot import from the course, and what the references do is counted below.
        if not folder.is_relative_to(assignment.course.root):
            packages.append(_packages_in(folder) + _loose_code_in(folder))
    variables = sorted(passed_variables(assignment.course.settings).items())
    programs = programs_of(assignment)
    references = outside_references(assignment)
    code = _code_in(assignment.library | references)
    data = [file_state(file) for file in data_files(assignment.course, code)]
    return digest(references, python, list(filter(None, packages)), variables, programs, *data)


def passed_variables(settings: Settings) -> dict[str, str]:
    """The environment variables that the course lets notebooks see."""
    return {name: os.environ[name] for name in settings.environment if name in os.environ}


def programs_of(assignment: Assignment) -> list[str]:
    """Those of the assignment's files that are executable."""
    return [name for name in assignment.files if (assignment.folder / name).stat().st_mode & stat.S_IXUSR]


def outside_references(assignment: Assignment) -> Files:
    """The instructor's modules beyond course_lib that the declarations import, directly or not, by their paths."""
    references: Files = {}
    seen = {LIBRARY, "autograder", "__main__", *sys.stdlib_module_names}
    root = assignment.course.root
    folders = [root]
    # The finders remember what a folder held.
    importlib.invalidate_caches()
    unread = assignment.library
    while unread:
        code = _code_in(unread)
        names = {name for text in code for name in _imported_by(text)}
        folders += [root / folder for text in code for folder in _added_to_path_by(text)]
        unread = {}
        for name in names - seen:
            unread |= _source_of(name, folders)
        seen |= names
        references |= unread
    return references


def forget(references: Files) -> None:
    """Have them imported anew. A server or a worker lives on while they change."""
    packages = {path.partition("/")[0].removesuffix(".py") for path in references}
    for name in [name for name in sys.modules if name.partition(".")[0] in packages]:
        del sys.modules[name]


def _code_in(files: Files) -> list[str]:
    return [data.decode("utf-8-sig", errors="replace") for path, data in files.items() if path.endswith(".py")]


def _imported_by(code: str) -> Iterator[str]:
    """The top-level names of the modules that `code` imports."""
    yield from FROM_IMPORT.findall(code)
    yield from IMPORT_BY_NAME.findall(code)
    for modules in PLAIN_IMPORT.findall(code):
        yield from re.findall(r"(?:^|,)\s*(\w+)", modules)


def _added_to_path_by(code: str) -> Iterator[str]:
    for line in ADDS_TO_PATH.findall(code):
        if parts := QUOTED.findall(line):
            yield os.path.join(*parts)


def _source_of(name: str, folders: list[Path]) -> Files:
    """The files of a module or of a whole package, unless an installer put it there and so gave it a version."""
    spec = PathFinder.find_spec(name, list(map(str, folders))) or importlib.util.find_spec(name)
    if spec is None:
        return {}
    source: Files = {}
    for place in map(Path, spec.submodule_search_locations or [spec.origin or ""]):
        if place.parent in site_folders() or not place.is_absolute():
            continue
        if (place / "__init__.py").is_file():
            source |= {f"{place.name}/{path}": data for path, data in read_trusted(place, NOT_SOURCE).items()}
        else:
            source |= {file.relative_to(place.parent).as_posix(): file.read_bytes() for file in _code_under(place)}
    return source


def site_folders() -> list[Path]:
    folders = site.getsitepackages()
    if site.ENABLE_USER_SITE:
        folders.append(site.getusersitepackages())
    return list(map(Path, folders))


def python_path() -> list[Path]:
    return [Path(entry).resolve() for entry in os.environ.get("PYTHONPATH", "").split(os.pathsep) if entry]


def _packages_in(folder: Path) -> list[str]:
    """The names of all that can be imported from `folder`, and of the installers' records."""
    names = os.listdir(folder) if folder.is_dir() else []
    importable = [name for name in names if name.removesuffix(".py").isidentifier() and name != "__pycache__"]
    return sorted(importable + [name for name in names if name.endswith(INSTALLED)])


def _loose_code_in(folder: Path) -> list[str]:
    """A digest of each module and package in a folder that no installer looks after."""
    if any(name.endswith(INSTALLED) for name in _packages_in(folder)):
        return []
    packages = [marker.parent for marker in folder.glob("*/__init__.py")]
    files = [file for place in sorted([*folder.glob("*.py"), *packages]) for file in _code_under(place)]
    return [digest({file.name: file.read_bytes()}) for file in files]


def _code_under(place: Path) -> list[Path]:
    files = sorted(place.rglob("[!.]*.py")) if place.is_dir() else [place]
    return [file for file in files if file.is_file() and ".ipynb_checkpoints" not in file.parts]
