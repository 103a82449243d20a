"""An assignment's sources, and a fingerprint of all in them that can change a score."""

import functools
import json
import re
from importlib.metadata import version
from pathlib import Path
from typing import Any

import msgspec

from autograder.course.errors import Refusal
from autograder.course.files import Files, digest, read_trusted
from autograder.course.folder import LIBRARY, Course

GENERATION = re.compile(r"GenerateAssignment|Clear\w+|IncludeHeaderFooter|InstantiateTests|LockCells")
NOT_FOR_GRADING = ("timezone", "due", "grace_minutes", "late_percent_per_day", "extensions", "format_version")
STEPS = ("source", "submitted", "autograded", "feedback", "attempts", "solution")
LARGEST_HASHED = 20_000_000
CELL_SECONDS = 30  # as in nbgrader


class Assignment:
    def __init__(self, course: Course, name: str) -> None:
        self.course, self.name = course, name
        self.folder = course.folder("source", name)
        files = read_trusted(self.folder, course.ignored)
        # An editor's backup of a notebook holds the solutions too.
        self.files = {path: data for path, data in files.items() if ".ipynb" not in path.lower()}
        self.time_limits: list[float] = []  # what each notebook asks for one cell
        self.sources = {
            path: self._parsed(path, data) for path, data in files.items() if re.fullmatch(r"[^/.][^/]*\.ipynb", path)
        }
        self.editable: list[str] = course.option("Autograde.exclude_overwriting", {}).get(name, [])

    def _parsed(self, path: str, data: bytes) -> Any:
        """The notebook without its outputs, which have no bearing on a score."""
        where = self.course.shown(self.folder / path)
        try:
            notebook = json.loads(data)
            kernel, info = (notebook["metadata"].get(key, {}) for key in ("kernelspec", "language_info"))
            cells = [_essentials(cell) for cell in notebook["cells"]]
            seconds = notebook["metadata"].get("autograder", {}).get("cell_seconds", CELL_SECONDS)
        except (ValueError, KeyError, TypeError, AttributeError) as error:
            raise Refusal(f"{where} is not a readable notebook ({error!r}). Open it in Jupyter, and save it.") from None
        if type(seconds) not in (int, float) or not seconds > 0:
            raise Refusal(f"{where}: cell_seconds in its metadata is {seconds!r}. Give a number of seconds above 0.")
        self.time_limits.append(seconds)
        return kernel.get("language") or info.get("name") or "python", cells

    @property
    def cell_seconds(self) -> float:
        return self.course.cell_seconds(default=max(self.time_limits, default=CELL_SECONDS))

    def check_language(self) -> None:
        for path, (language, _) in self.sources.items():
            if not language.lower().startswith(("python", "ipython")):
                where = self.course.shown(self.folder / path)
                raise Refusal(
                    f"{where} is written in {language}, and autograder runs only Python. Use stock nbgrader for it."
                )

    def graded_cells(self) -> list[tuple[str, dict[str, Any]]]:
        """Each graded cell's notebook and nbgrader metadata, in order."""
        labelled = [(path, marks) for path, (_, cells) in self.sources.items() for _, _, marks, *_ in cells if marks]
        return [(path, marks) for path, marks in labelled if marks.get("grade") or marks.get("task")]

    @functools.cached_property
    def library(self) -> Files:
        """The references and this assignment's declarations, with those of others that they import."""
        if not (self.course.root / LIBRARY / "exercises" / self.name).is_dir():
            return {}
        files = read_trusted(self.course.root / LIBRARY, [".*", "__pycache__"])
        folders = {path: "".join(re.findall(r"^exercises/([^/]+)/", path)) for path in files}
        needed, named = set[str](), {"", self.name}
        while named != needed:
            needed = named
            text = b"\n".join(data for path, data in files.items() if folders[path] in needed - {""})
            named = needed | {
                one for one in set(folders.values()) if re.search(rb"\b%b\b" % re.escape(one.encode()), text)
            }
        return {path: data for path, data in files.items() if folders[path] in needed}

    @functools.cached_property
    def secrets(self) -> list[Path]:
        """Where the solutions and the students' work are."""
        course = self.course
        folders = [course.root / course.option(f"CourseDirectory.{step}_directory", step) for step in STEPS]
        paths = [course.root, self.folder, *folders, course.root / LIBRARY, course.exchange, course.database_file]
        return [path.resolve() for path in paths if path]

    @functools.cached_property
    def granted(self) -> dict[str, str]:
        """Each folder that notebooks may read, and the name under which they find it above their own."""
        granted = {}
        source = self.folder.parent
        for setting in self.course.settings.readable:
            path = (self.course.root / Path(setting).expanduser()).resolve()
            if not path.exists():
                raise Refusal(f"c.Autograder.readable names {setting}, but {path} does not exist.")
            if any(secret.is_relative_to(path) for secret in self.secrets):
                raise Refusal(f"c.Autograder.readable names {setting}, which holds solutions or students' work.")
            base = next((base for base in (source, self.course.root) if path.is_relative_to(base)), path.parent)
            granted[str(path)] = path.relative_to(base).as_posix()
        return granted

    @functools.cached_property
    def generation_key(self) -> str:
        config, root = self.course.config, self.course.root
        sections = {name: section for name, section in config.items() if GENERATION.fullmatch(name) and section}
        included = [self.course.option(f"IncludeHeaderFooter.{part}", "") for part in ("header", "footer")]
        extra = {name: (root / name).read_bytes() for name in [*included, "autotests.yml"] if (root / name).is_file()}
        settings = re.sub(r" at 0x\w+", "", repr(sorted(sections.items())))
        return digest(self.files | extra, self.sources, settings, version("statlearn-autograder"))

    @functools.cached_property
    def fingerprint(self) -> str:
        settings = {k: v for k, v in msgspec.structs.asdict(self.course.settings).items() if k not in NOT_FOR_GRADING}
        data = [
            _state(file)
            for path in map(Path, self.granted)
            for file in [path, *sorted(path.rglob("*"))]
            if file.is_file()
        ]
        return digest(
            self.library,
            self.generation_key,
            settings,
            self.cell_seconds,
            self.course.guards_feedback,
            self.editable,
            data,
        )


def _essentials(cell: Any) -> tuple[Any, ...]:
    labels, tags = cell["metadata"].get("nbgrader"), cell["metadata"].get("tags")
    return cell["cell_type"], "".join(cell["source"]), labels, cell.get("id"), cell.get("attachments"), tags


def _state(file: Path) -> object:
    status = file.stat()
    return (
        (status.st_size, status.st_mtime_ns)
        if status.st_size > LARGEST_HASHED
        else digest({file.name: file.read_bytes()})
    )
