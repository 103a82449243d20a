"""An assignment's sources, and a fingerprint of all in them that can change a score."""

import functools
import itertools
import json
import re
from pathlib import Path
from typing import Any, NamedTuple

from autograder.course.errors import Refusal
from autograder.course.files import Files, digest, read_trusted
from autograder.course.folder import LIBRARY, Course
from autograder.course.master import SKIP_TAG
from autograder.course.routes import ROUTES

GENERATION = re.compile(r"GenerateAssignment|Clear\w+|IncludeHeaderFooter|InstantiateTests|LockCells|IgnorePattern")
# The settings that can change a result. The others bear only on what is made of it.
FOR_GRADING = (
    "seed",
    "readable",
    "submission_seconds",
    "memory_mb",
    "disk_mb",
    "processes",
    "output_mb",
    "notebook_mb",
    "submission_mb",
)
JUPYTERS_COPY = re.compile(r"(.+?)(-Copy\d+)+\.ipynb")
HISTORIES = (".git", ".hg", ".svn", ".jj")  # They hold every version of the solutions.
STEPS = ("source", "submitted", "autograded", "feedback", "attempts", "solution")
LARGEST_HASHED = 20_000_000
CELL_SECONDS = 30  # as in nbgrader


class SourceCell(NamedTuple):
    """All of a cell that can bear on a score."""

    kind: str
    source: str
    labels: dict[str, Any] | None  # nbgrader's metadata
    id: str | None
    attachments: object
    tags: object

    def label(self, name: str, default: Any = None) -> Any:
        return (self.labels or {}).get(name, default)


class Source(NamedTuple):
    language: str
    cells: list[SourceCell]


class Assignment:
    """Unless it `is_strict`, notebooks that cannot be used are passed over: the other files are all that is needed."""

    def __init__(self, course: Course, name: str, is_strict: bool = True) -> None:
        self.course, self.name = course, name
        self.folder = course.folder("source", name)
        files = read_trusted(self.folder, [*course.ignored, *HISTORIES])
        # An editor's backup of a notebook holds the solutions too.
        self.files = {path: data for path, data in files.items() if ".ipynb" not in path.lower()}
        self.time_limits: list[float] = []  # what each notebook asks for one cell
        notebooks = {path: data for path, data in files.items() if re.fullmatch(r"[^/.][^/]*\.ipynb", path)}
        self.left_out = [path for path in notebooks if _is_leftover(path, notebooks)]
        self.sources: dict[str, Source] = {}
        try:
            self.sources = {
                path: self._parsed(path, notebooks[path]) for path in notebooks if path not in self.left_out
            }
            self._check_for_copies()
        except Refusal:
            if is_strict:
                raise
        self.editable: list[str] = course.option("Autograde.exclude_overwriting", {}).get(name, [])

    def _parsed(self, path: str, data: bytes) -> Source:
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
        return Source(kernel.get("language") or info.get("name") or "python", cells)

    def _check_for_copies(self) -> None:
        """A saved copy under another name would be released too, and would double the points."""
        questions = {}
        for path, notebook in self.sources.items():
            cells = [cell for cell in notebook.cells if cell.label("grade") or cell.label("solution")]
            questions[path] = {(cell.label("grade_id"), cell.source) for cell in cells}
        for first, second in itertools.combinations(questions, 2):
            if 2 * len(questions[first] & questions[second]) > min(len(questions[first]), len(questions[second])):
                raise Refusal(
                    f"In {self.course.shown(self.folder)}, {first} and {second} hold the same questions. If one is a "
                    "copy, move it away, or list it in c.CourseDirectory.ignore. If not, give their cells other ids."
                )

    def is_students(self, file: str) -> bool:
        """Whether a student's file of this name is graded, rather than the instructor's."""
        return file not in self.files or file in self.editable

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

    def points(self) -> dict[str, float]:
        """What each question is worth, by "notebook/cell" and in the notebooks' order."""
        points = {}
        for path, notebook in self.sources.items():
            for cell in notebook.cells:
                if cell.label("grade") or cell.label("task"):
                    points[f"{path.removesuffix('.ipynb')}/{cell.label('grade_id')}"] = float(cell.label("points", 0))
        return points

    @property
    def cells(self) -> list[SourceCell]:
        """Those of all its notebooks."""
        return [cell for notebook in self.sources.values() for cell in notebook.cells]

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
        folders = [course.step_folder(step) for step in STEPS]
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

    def generation_inputs(self, as_routed: bool = False) -> tuple[Files, str]:
        """The files and the settings, besides the notebooks, from which nbgrader makes the students' version."""
        config, root = self.course.config, self.course.root
        sections = {name: section for name, section in config.items() if GENERATION.fullmatch(name) and section}
        if self.course.skip_tag != SKIP_TAG:
            sections["Execute"] = {"skip_cells_with_tag": self.course.skip_tag}
        if as_routed:
            # Our route changes nothing that is generated, so `upgrade` must not void the results by adding it.
            own = dict(sections.get("GenerateAssignment", {}))
            own.setdefault("exporter_class", ROUTES["GenerateAssignment.exporter_class"])
            sections["GenerateAssignment"] = own
        included = [*self.course.header_and_footer, "autotests.yml"]
        extra = {name: (root / name).read_bytes() for name in included if (root / name).is_file()}
        return self.files | extra, re.sub(r" at 0x\w+", "", repr(sorted(sections.items())))

    @functools.cached_property
    def generation_key(self) -> str:
        files, settings = self.generation_inputs(as_routed=True)
        # As plain tuples, since a change to this text would void every stored result.
        sources = {path: (language, list(map(tuple, cells))) for path, (language, cells) in self.sources.items()}
        return digest(files, sources, settings)

    def readable_state(self) -> list[object]:
        files = [file for path in map(Path, self.granted) for file in [path, *sorted(path.rglob("*"))]]
        return [file_state(file) for file in files if file.is_file()]

    @functools.cached_property
    def fingerprint(self) -> str:
        course = self.course
        settings = [getattr(course.settings, name) for name in FOR_GRADING]
        options = self.cell_seconds, course.guards_feedback, self.editable
        return digest(self.library, self.generation_key, settings, options, self.readable_state())


def _is_leftover(path: str, notebooks: Files) -> bool:
    """Whether it still has the name that Jupyter's Duplicate or New gave it, beside the real notebook."""
    if copy := JUPYTERS_COPY.fullmatch(path):
        return f"{copy[1]}.ipynb" in notebooks
    is_untitled = re.fullmatch(r"Untitled\d*\.ipynb", path)
    return bool(is_untitled) and not all(name.startswith("Untitled") for name in notebooks)


def _essentials(cell: Any) -> SourceCell:
    labels, tags = cell["metadata"].get("nbgrader"), cell["metadata"].get("tags")
    return SourceCell(cell["cell_type"], "".join(cell["source"]), labels, cell.get("id"), cell.get("attachments"), tags)


def file_state(file: Path) -> object:
    """What differs once the file has changed."""
    status = file.stat()
    if status.st_size > LARGEST_HASHED:
        return status.st_size, status.st_mtime_ns
    return digest({file.name: file.read_bytes()})
