"""A new course folder."""

import json
import re
import secrets
from pathlib import Path

import autograder
from autograder.actions.classroom.opening import open_course
from autograder.course.errors import Refusal
from autograder.course.files import Files, digest, read_trusted, write_files
from autograder.course.folder import CONFIG, LIBRARY, machine_zone
from autograder.course.routes import guard_routes

PACKAGE = Path(autograder.__file__).parent
HOMEWORK_FOLDERS = ("solutions", "assignments", "course_lib")
# The digests of the bundled files as this course got them, by which `upgrade` tells what the instructor has edited.
MANIFEST = ".bundled.json"
MANIFEST_VERSION = 1
PRIVATE = (
    "attempts unmatched submitted autograded feedback reports exchange backups gradebook.db* *.csv *.zip .autograder"
)
PYTEST = """[pytest]
# Students' files must never be collected: pytest would run them unconfined.
norecursedirs = *
markers = xdist_group: tests that share one audit
"""


def bundled_folder() -> Path:
    return PACKAGE / "bundled" if (PACKAGE / "bundled").exists() else PACKAGE.parent


def bundled_homework() -> Files:
    files: Files = {}
    for part in HOMEWORK_FOLDERS:
        found = read_trusted(bundled_folder() / part, [".*", "__pycache__"])
        files |= {f"{part}/{path}": data for path, data in found.items()}
    return files


def file_digest(data: bytes) -> str:
    return digest({"": data})[:12]


def manifest_of(digests: dict[str, str]) -> bytes:
    return json.dumps({"version": MANIFEST_VERSION, "files": digests}, indent=1, sort_keys=True).encode()


def new_seed() -> int:
    return secrets.randbelow(10**12)


def make_private_folder(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(entry.name != ".git" for entry in folder.iterdir())):
        raise Refusal(f"{folder} is not empty. Name a new folder, so that nothing is overwritten.")
    folder.mkdir(parents=True, exist_ok=True)
    # It holds the solutions and the students' work.
    folder.chmod(0o700)


def init(folder: Path, blank: bool = False) -> str:
    """Return the time zone that the course was given. A blank course has no homework, and its folder's name as id."""
    make_private_folder(folder)
    homework = {} if blank else bundled_homework()
    zone = machine_zone() or "UTC"
    config = (bundled_folder() / CONFIG).read_text()
    config = config.replace(
        '# c.Autograder.timezone = "America/Chicago"', f"c.Autograder.timezone = {json.dumps(zone)}"
    )
    config = config.replace("# c.Autograder.seed = 0", f"c.Autograder.seed = {new_seed()}")
    if blank:
        course_id = re.sub(r"[^A-Za-z0-9_]+", "-", folder.resolve().name).strip("-") or "course"
        config = re.sub('course_id = ".*"', f'course_id = "{course_id}"', config)
        config = config.replace(", but the bundled notebooks ask for 10", "")
        (folder / "solutions").mkdir()
        write_files(folder / LIBRARY, {"__init__.py": b""})
    ignored = [*(f"/{name}" for name in PRIVATE.split()), "__pycache__", ".ipynb_checkpoints", ""]
    own_files = {
        CONFIG: config.encode(),
        "test_course.py": (bundled_folder() / "test_course.py").read_bytes(),
        "pytest.ini": PYTEST.encode(),
        ".gitignore": "\n".join(ignored).encode(),
        MANIFEST: manifest_of({path: file_digest(data) for path, data in homework.items()}),
    }
    write_files(folder, homework | own_files)
    guard_routes(open_course(folder.resolve(), machine_settings=False))
    return zone
