"""Remember the declarations that a release found sound, so that the next one checks only those that changed."""

import ast
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path

import msgspec

from autograder.course.assignment import Assignment
from autograder.course.files import Files, digest, replace_file
from autograder.course.folder import LIBRARY
from autograder.exercises.judging.suite import Suite
from autograder.grading.environment import environment_of


class Sound(msgspec.Struct):
    keys: list[str]
    version: int = 1


def declaration_keys(assignment: Assignment, suites: dict[str, Suite]) -> dict[str, str]:
    """For each exercise, a digest of all that its declaration rests on. Its cases stand for any data that it reads."""
    library = assignment.course.root / LIBRARY
    paths = {library / path: path for path in assignment.library}
    own_files = {name: paths.get(Path(suite.exercise.file), "") for name, suite in suites.items()}
    imported = set(_imported_declarations(assignment.library))
    private = {path for path in own_files.values() if Path(path).stem not in imported}
    shared = {path: data for path, data in assignment.library.items() if path not in private}
    common = digest(
        shared, environment_of(assignment), assignment.course.settings.seed, version("statlearn-autograder")
    )
    keys = {}
    for name, suite in suites.items():
        own = {"": assignment.library.get(own_files[name], b"")}
        keys[name] = digest(own, name, common, [(case.arguments, case.expected) for case in suite.cases])
    return keys


def _imported_declarations(library: Files) -> Iterator[str]:
    """Every name in an import from among the declarations."""
    for path, code in library.items():
        try:
            nodes = ast.walk(ast.parse(code if path.endswith(".py") else b""))
        except (SyntaxError, ValueError):
            continue  # Nothing that was loaded has imported it.
        for node in nodes:
            if isinstance(node, (ast.Import, ast.ImportFrom)):
                dotted = [getattr(node, "module", None) or "", *(alias.name for alias in node.names)]
                words = ".".join(dotted).split(".")
                is_relative = isinstance(node, ast.ImportFrom) and node.level > 0
                if is_relative or "exercises" in words:
                    yield from words


def sound_keys(assignment: Assignment) -> set[str]:
    try:
        return set(msgspec.json.decode(_file(assignment).read_bytes(), type=Sound).keys)
    except (OSError, msgspec.DecodeError):
        return set()


def remember_sound(assignment: Assignment, keys: list[str]) -> None:
    replace_file(_file(assignment), msgspec.json.encode(Sound(keys)))


def _file(assignment: Assignment) -> Path:
    return assignment.course.root / ".autograder" / "audited" / f"{assignment.name}.json"
