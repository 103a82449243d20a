"""`autograder init`: a new course folder that holds the bundled course."""

from pathlib import Path

import autograder
from autograder.course.errors import Refusal
from autograder.course.files import read_trusted, write_files
from autograder.course.folder import CONFIG, load_course
from autograder.record.connection import writing

PACKAGE = Path(autograder.__file__).parent
STUDENT_DATA = [
    "attempts",
    "unmatched",
    "submitted",
    "autograded",
    "feedback",
    "reports",
    "exchange",
    "gradebook.db*",
    "*.csv",
    "*.zip",
]
PYTEST = """[pytest]
# Students' files must never be collected: pytest would run them unconfined.
norecursedirs = *
markers = xdist_group: tests that share one audit
"""


def init(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(entry.name != ".git" for entry in folder.iterdir())):
        raise Refusal(f"{folder} is not empty. Name a new folder, so that nothing is overwritten.")
    bundled = PACKAGE / "bundled" if (PACKAGE / "bundled").exists() else PACKAGE.parent
    folder.mkdir(parents=True, exist_ok=True)
    # It holds the solutions and the students' work.
    folder.chmod(0o700)
    for part in ("solutions", "assignments", "course_lib"):
        write_files(folder / part, read_trusted(bundled / part, [".*", "__pycache__"]))
    ignored = [*(f"/{name}" for name in [*STUDENT_DATA, ".autograder"]), "__pycache__", ".ipynb_checkpoints", ""]
    files = {name: (bundled / name).read_bytes() for name in (CONFIG, "test_course.py")}
    write_files(folder, files | {".gitignore": "\n".join(ignored).encode(), "pytest.ini": PYTEST.encode()})
    with writing(load_course(folder.resolve(), machine_settings=False)):
        pass
