"""What nbgrader makes of an assignment's notebooks. It is cached, since importing nbgrader takes seconds."""

from importlib.metadata import version

import msgspec

from autograder.course.assignment import Assignment
from autograder.course.files import Files, replace_file
from autograder.course.master import Master, MasterNotebook


class Generated(msgspec.Struct):
    """`key` stands for the sources that it was made from. `released` has the students' notebooks, by file name."""

    key: str
    notebooks: list[MasterNotebook]
    released: dict[str, str]


def load_generated(assignment: Assignment) -> Generated:
    assignment.check_language()
    key = f"{assignment.generation_key} {version('statlearn-autograder')}"
    cache = assignment.course.root / ".autograder" / f"{assignment.name}.json"
    try:
        cached = msgspec.json.decode(cache.read_bytes(), type=Generated)
        if cached.key == key:
            return cached
    except (OSError, msgspec.DecodeError):
        pass
    from autograder.platforms.nbgrader.generation import generate

    notebooks, released = [], {}
    for path in assignment.sources:
        notebook, released[path] = generate(assignment.course, assignment.name, assignment.folder / path)
        notebooks.append(notebook)
    data = msgspec.json.encode(Generated(key, notebooks, released))
    if not assignment.course.rehearsal:
        replace_file(cache, data)
    return msgspec.json.decode(data, type=Generated)


def load_master(assignment: Assignment) -> Master:
    fixed = {path: data for path, data in assignment.files.items() if path not in assignment.editable}
    editable = {path: data for path, data in assignment.files.items() if path in assignment.editable}
    released = _released_otherwise(assignment, fixed)
    return Master(assignment.name, load_generated(assignment).notebooks, fixed, editable, released)


def _released_otherwise(assignment: Assignment, files: Files) -> Files:
    """Some instructors take a model file out of the release by hand, or put a stub in its place."""
    folder = assignment.course.folder("release", assignment.name)
    if not folder.is_dir():
        return {}
    copies = {path: (folder / path).read_bytes() if (folder / path).is_file() else b"" for path in files}
    return {path: data for path, data in copies.items() if data != files[path]}
