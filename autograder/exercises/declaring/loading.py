"""Load the declarations of the course folder that we are run in."""

import contextlib
import importlib
import sys
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType

from autograder.course.errors import Refusal
from autograder.course.folder import LIBRARY
from autograder.exercises.declaring.declaration import DECLARED, Exercise
from autograder.exercises.judging.suite import described


def load_exercises(root: Path, assignment: str) -> dict[str, Exercise]:
    """The exercises in `course_lib/exercises/<assignment>/`, by name, as the files now stand."""
    files = sorted((root / LIBRARY / "exercises" / assignment).glob("[!.]*.py"))
    if not files:
        return {}
    exercises: dict[str, Exercise] = {}
    with _importing_from(root):
        for file in files:
            for exercise in _declared_in(file, assignment):
                if exercises.setdefault(exercise.name, exercise) is not exercise:
                    raise Refusal(f"{file} declares {exercise.name} a second time. Give one of them another name.")
    return exercises


def _declared_in(file: Path, assignment: str) -> list[Exercise]:
    """Those that the file names, and those of the kinds that need no variable: one line declares them."""
    try:
        module = importlib.import_module(f"{LIBRARY}.exercises.{assignment}.{file.stem}")
    except Exception as error:
        raise Refusal(f"{file} cannot be loaded: {described(error)}. Fix it there.") from error
    named = [thing for thing in vars(module).values() if isinstance(thing, Exercise)]
    return named + [exercise for exercise in vars(module).get(DECLARED, []) if exercise not in named]


@contextlib.contextmanager
def _importing_from(root: Path) -> Iterator[None]:
    # A Jupyter server lives on while the files change, and bytecode can outlive an edit made within its second.
    for name in [name for name in sys.modules if name.partition(".")[0] == LIBRARY]:
        del sys.modules[name]
    importlib.invalidate_caches()
    if not (root / LIBRARY / "__init__.py").exists():
        # Python would prefer any installed package of that name, such as the bundled course's, to a plain folder.
        sys.modules[LIBRARY] = ModuleType(LIBRARY)
        sys.modules[LIBRARY].__path__ = [str(root / LIBRARY)]
    before = sys.dont_write_bytecode
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(root))
    try:
        yield
    finally:
        sys.path.remove(str(root))
        sys.dont_write_bytecode = before
