"""Bringing a course folder's files up to date with this package, without touching what the instructor has edited."""

import contextlib
import difflib
import json
from dataclasses import dataclass
from importlib import resources
from pathlib import Path

from autograder.actions.setup.init import (
    MANIFEST,
    MANIFEST_VERSION,
    bundled_folder,
    bundled_homework,
    file_digest,
    manifest_of,
)
from autograder.course.errors import Refusal
from autograder.course.files import replace_file
from autograder.course.folder import CONFIG, LIBRARY, ROUTES_FILE, Course, load_course
from autograder.course.routes import guard_routes, unset_routes
from autograder.course.wording import counted, listed

TEST_FILE = "test_course.py"


@dataclass(frozen=True)
class Change:
    """A bundled file that the package has changed since the course got it. None stands for no file."""

    path: str
    ours: bytes | None
    theirs: bytes | None
    is_edited: bool

    @property
    def homework(self) -> str:
        """Empty for the references, which all homeworks share."""
        parts = self.path.removeprefix(f"{LIBRARY}/exercises/").split("/")
        if parts[0] == LIBRARY or len(parts) == 1:
            return ""
        return parts[0] if self.path.startswith(LIBRARY) else parts[1]

    def diff(self) -> list[str]:
        old, new = (_readable(self.path, data) for data in (self.theirs, self.ours))
        return list(difflib.unified_diff(old, new, f"yours/{self.path}", f"bundled/{self.path}", lineterm=""))


def _readable(path: str, data: bytes | None) -> list[str]:
    text = (data or b"").decode(errors="replace")
    if path.endswith(".ipynb") and data:
        with contextlib.suppress(ValueError, KeyError, TypeError):
            text = "\n\n".join("".join(cell["source"]) for cell in json.loads(text)["cells"])
    return text.splitlines()


def _first_digests() -> dict[str, str]:
    """Those of the release whose courses have no manifest."""
    manifest = resources.files(__package__) / "bundled-0.1.0.json"
    return dict(json.loads(manifest.read_bytes())["files"])


def _digests(course: Course) -> dict[str, str]:
    file = course.root / MANIFEST
    if not file.exists():
        is_bundled = (course.root / LIBRARY / "exercises").is_dir() and (course.root / TEST_FILE).exists()
        return {path: value for path, value in _first_digests().items() if is_bundled and path != TEST_FILE}
    try:
        manifest = json.loads(file.read_bytes())
        if manifest["version"] > MANIFEST_VERSION:
            raise Refusal(f"{MANIFEST} was written by a newer autograder. Upgrade this one.")
        return dict(manifest["files"])
    except (ValueError, KeyError, TypeError) as error:
        raise Refusal(f"{MANIFEST} is damaged ({error!r}). Restore it, or delete it.") from None


def upgrade_own_files(course: Course, folder: Path) -> list[str]:
    """Return what was done, and what is left to the instructor. `folder` is where the settings are."""
    notes = []
    test_file, current = course.root / TEST_FILE, (bundled_folder() / TEST_FILE).read_bytes()
    if test_file.exists() and (theirs := test_file.read_bytes()) != current:
        if file_digest(theirs) == _first_digests()[TEST_FILE]:
            replace_file(test_file, current)
            notes.append(f"Brought {TEST_FILE} up to date.")
        else:
            notes.append(f"You have edited {TEST_FILE}, so it stays. The present one is:\n\n{current.decode()}")

    if added := unset_routes(course):
        with (folder / CONFIG).open("a") as file:
            file.write("\n".join(["", "# These send nbgrader's own commands through autograder.", *added, ""]))
        notes.append(
            f"Added {counted(len(added), 'line')} to {CONFIG}, so that nbgrader's own commands use autograder."
        )
        course = load_course(folder)
    if guard_routes(course):
        notes.append(f"Wrote {ROUTES_FILE}, so that an error in {CONFIG} cannot make nbgrader run students' code.")
    return notes


def homework_changes(course: Course) -> list[Change]:
    digests, bundled = _digests(course), bundled_homework()
    changes = []
    for path in sorted({*digests, *bundled}) if digests else []:
        ours = bundled.get(path)
        theirs = (course.root / path).read_bytes() if (course.root / path).is_file() else None
        is_unchanged = digests.get(path) == (None if ours is None else file_digest(ours))
        # What students get is generated anew by `release`.
        if not is_unchanged and ours != theirs and not path.startswith("assignments/"):
            is_edited = digests.get(path) != (None if theirs is None else file_digest(theirs))
            changes.append(Change(path, ours, theirs, is_edited))
    return changes


def write_diff(course: Course, changes: list[Change]) -> Path:
    """In a file, since it runs to thousands of lines."""
    file = course.root / "reports" / "upgrade.diff"
    lines = [line for change in changes for line in change.diff()]
    replace_file(file, "\n".join([*lines, ""]).encode())
    return file


def reached_by(course: Course, changes: list[Change]) -> list[str]:
    """The assignments with graded work that these changes outdate. The references are shared by all that are judged."""
    changed = {change.homework for change in changes}
    names = []
    for name in course.assignments():
        uses_references = (course.root / LIBRARY / "exercises" / name).is_dir()
        is_outdated = name in changed or ("" in changed and uses_references)
        if is_outdated and course.students("autograded", name):
            names.append(name)
    return names


def take_homework(course: Course, name: str) -> list[Change]:
    """Put the package's version of one homework in place, with the references, all or nothing."""
    changes = homework_changes(course)
    if not any(change.homework == name for change in changes):
        raise Refusal(f"The package has no changes to {name}. `autograder upgrade` shows those that it has.")
    chosen = [change for change in changes if change.homework in ("", name)]
    if edited := [change.path for change in chosen if change.is_edited]:
        raise Refusal(f"Nothing was changed, since you have edited {listed(edited)}. Take from the diff what you want.")
    digests = _digests(course)
    for change in chosen:
        if change.ours is None:
            (course.root / change.path).unlink()
            del digests[change.path]
        else:
            replace_file(course.root / change.path, change.ours)
            digests[change.path] = file_digest(change.ours)
    replace_file(course.root / MANIFEST, manifest_of(digests))
    return chosen
