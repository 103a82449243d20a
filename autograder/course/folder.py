"""A course folder and its settings, read from nbgrader_config.py without the cost of importing nbgrader."""

import difflib
import glob
import hashlib
import re
import sys
import traceback
from dataclasses import dataclass
from datetime import tzinfo
from pathlib import Path
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo

import msgspec
from jupyter_core.paths import jupyter_config_path
from traitlets.config import Config
from traitlets.config.loader import JSONFileConfigLoader, LazyConfigValue, PyFileConfigLoader

from autograder.course.errors import Refusal
from autograder.course.lti import Platform
from autograder.course.master import SKIP_TAG

CONFIG = "nbgrader_config.py"
ROUTES_FILE = "nbgrader_config.json"
OLDER_SECTIONS = ("NbGrader", "NbGraderConfig", "BasicConfig", "BaseNbGraderApp", "BaseApp")
OLDER_NAMES = ("course_id", "db_url", "directory_structure", "ignore")
# nbgrader's Execute and the classes from which it inherits settings. Each goes over those after it.
EXECUTE_SECTIONS = ("Execute", "ExecutePreprocessor", "NotebookClient")
# An id names a folder, and a column of nbgrader's.
STUDENT_ID = re.compile(r"[^./\\\x00-\x1f\ud800-\udfff][^/\\\x00-\x1f\ud800-\udfff]{0,127}")
LIBRARY = "course_lib"
FORMAT_VERSION = 1
Positive = Annotated[float, msgspec.Meta(gt=0)]
Count = Annotated[int, msgspec.Meta(ge=1)]
# How much of a result a student is shown.
Detail = Literal["feedback", "scores", "total", "nothing"]


class Settings(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    """What a course may set as `c.Autograder.<name>`."""

    format_version: Annotated[int, msgspec.Meta(le=FORMAT_VERSION)] = FORMAT_VERSION
    seed: Annotated[int, msgspec.Meta(ge=0)] = 0
    readable: list[str] = []
    environment: list[str] = []

    timezone: str | None = None
    due: dict[str, str] = {}
    grace_minutes: Annotated[float, msgspec.Meta(ge=0)] = 0
    late_percent_per_day: Annotated[float, msgspec.Meta(ge=0, le=100)] | None = None
    max_late_days: Annotated[int, msgspec.Meta(ge=0)] | None = None
    slip_days: Annotated[int, msgspec.Meta(ge=0)] = 0
    lms_applies_penalty: bool = False
    extensions: str = "extensions.csv"
    groups: str = "groups.csv"
    weights: dict[str, Annotated[float, msgspec.Meta(ge=0)]] = {}
    drop_lowest: Annotated[int, msgspec.Meta(ge=0)] = 0
    practice_shows: Detail | dict[str, Detail] = "feedback"

    max_attempts: Count | dict[str, Count] | None = None
    upload_mb: Positive = 50
    uploads_per_hour: Count = 120
    regrade_days: Annotated[float, msgspec.Meta(ge=0)] | None = None

    instructors: list[str] = []
    lti: Platform | None = None
    lti_course: str = ""

    gradescope_memory_mb: Annotated[float, msgspec.Meta(ge=512)] = 768
    gradescope_minutes: Annotated[float, msgspec.Meta(gt=0, le=40)] = 10

    submission_seconds: Positive = 900
    memory_mb: Positive = 4000
    disk_mb: Positive = 1000
    processes: Positive = 128
    output_mb: Annotated[float, msgspec.Meta(gt=0, le=8)] = 8
    notebook_mb: Positive = 100
    submission_mb: Positive = 500

    def attempt_limit(self, assignment: str) -> int | None:
        return self.max_attempts.get(assignment) if isinstance(self.max_attempts, dict) else self.max_attempts

    def practice_detail(self, assignment: str) -> Detail:
        if isinstance(self.practice_shows, dict):
            return self.practice_shows.get(assignment, "feedback")
        return self.practice_shows


@dataclass(frozen=True)
class Course:
    """During a dry run, the record is a copy in the folder `rehearsal`, and new attempts go there too."""

    root: Path
    config: Config
    settings: Settings
    rehearsal: Path | None = None

    def option(self, key: str, default: Any) -> Any:
        """One of nbgrader's own settings, such as "Execute.timeout"."""
        section, name = key.split(".")
        value = self.config[section].get(name, default) if section in self.config else default
        return value.get_value(default) if isinstance(value, LazyConfigValue) else value

    @property
    def id(self) -> str:
        return str(self.option("CourseDirectory.course_id", ""))

    @property
    def db_url(self) -> str:
        return self.option("CourseDirectory.db_url", "") or f"sqlite:///{self.root / 'gradebook.db'}"

    @property
    def database_file(self) -> Path | None:
        """Where the gradebook is, if it is SQLite's."""
        if self.rehearsal:
            return self.rehearsal / "gradebook.db"
        # Parsed as a URL, a path would end at a question mark in a folder's name.
        found = re.fullmatch(r"sqlite[+\w]*:///(.+?)(\?\w+=[^/]*)?", self.db_url)
        return self.root / found[1] if found else None

    @property
    def exchange(self) -> Path:
        return self.root / str(self.option("Exchange.root", "/usr/local/share/nbgrader/exchange"))

    @property
    def ignored(self) -> list[str]:
        return list(self.option("CourseDirectory.ignore", [".ipynb_checkpoints", "*.pyc", "__pycache__", "feedback"]))

    @property
    def excluded(self) -> set[str]:
        return set(re.split(r"\s*,\s*", self.option("CourseDirectory.student_id_exclude", "")))

    @property
    def header_and_footer(self) -> list[str]:
        """The names of the notebooks, if any, that nbgrader puts around each one that it generates."""
        names = [self.option(f"IncludeHeaderFooter.{part}", "") for part in ("header", "footer")]
        return list(filter(None, names))

    @property
    def guards_feedback(self) -> bool:
        """Whether nbgrader's own feedback command writes our page. Otherwise it shows all that is in `autograded/`."""
        return str(self.option("GenerateFeedback.exporter_class", "")).startswith("autograder.")

    @property
    def own_grading_steps(self) -> list[str]:
        """The preprocessors, other than nbgrader's, that the course adds to `nbgrader autograde`."""
        names = []
        for setting in ("sanitize_preprocessors", "autograde_preprocessors"):
            for step in self.option(f"Autograde.{setting}", []):
                name = getattr(step, "__name__", type(step).__name__)
                names.append(step if isinstance(step, str) else f"{step.__module__}.{name}")
        return [name for name in names if not name.startswith("nbgrader.")]

    def _execute_option(self, name: str, default: Any) -> Any:
        """A setting of the step that runs notebooks. As in traitlets, `c.Autograde.Execute` goes over `c.Execute`."""
        for scope in (self.config.get("Autograde", {}), self.config):
            for section in EXECUTE_SECTIONS:
                if name in scope.get(section, {}):
                    return scope[section][name]
        return default

    @property
    def skip_tag(self) -> str:
        """The tag of cells that are not run."""
        tag = self._execute_option("skip_cells_with_tag", SKIP_TAG)
        if not isinstance(tag, str):
            raise Refusal(f'{CONFIG}: c.Execute.skip_cells_with_tag is one tag, such as "{SKIP_TAG}".')
        return tag

    def cell_seconds(self, default: float) -> float:
        """The time limit for one cell, which is `default` unless the course sets one."""
        seconds = self._execute_option("timeout", default)
        return float(seconds if seconds and seconds > 0 else self.settings.submission_seconds)

    @property
    def zone(self) -> tzinfo:
        name = self.settings.timezone or machine_zone()
        if not name:
            raise Refusal(
                f'This machine\'s time zone has no name. In {CONFIG}, set c.Autograder.timezone = "UTC", say.'
            )
        try:
            return ZoneInfo(name)
        except (KeyError, ValueError, OSError):
            raise Refusal(f'{CONFIG}: {name!r} is not a time zone. Use a name such as "Europe/Berlin".') from None

    def folder(self, step: str, assignment: str, student: str = ".") -> Path:
        """Where a step keeps an assignment: source, release, submitted, autograded, feedback or attempts."""
        structure = self.option("CourseDirectory.directory_structure", "{nbgrader_step}/{student_id}/{assignment_id}")
        directory = self.option(f"CourseDirectory.{step}_directory", step)
        return self.root / str(structure.format(nbgrader_step=directory, student_id=student, assignment_id=assignment))

    def step_folder(self, step: str) -> Path:
        """The folder that holds all that a step keeps."""
        return self.root / str(self.option(f"CourseDirectory.{step}_directory", step))

    def feedback_file(self, secret: bytes, notebook: str) -> Path:
        """Where in the exchange `nbgrader fetch_feedback` looks for a page on the attempt with `secret`."""
        name = hashlib.md5(secret + notebook.encode(), usedforsecurity=False).hexdigest()
        return self.exchange / self.id / "feedback" / f"{name}.html"

    def _matches(self, pattern: Path) -> list[str]:
        """What stands in the place of NUL in the folders that match `pattern`."""
        before, after = str(pattern).split("\0", 1)
        found = glob.glob(glob.escape(before) + "*" + glob.escape(after))
        return sorted(path.removeprefix(before).removesuffix(after) for path in found if Path(path).is_dir())

    def assignments(self) -> list[str]:
        names = self._matches(self.folder("source", "\0"))
        return [name for name in names if any(self.folder("source", name).glob("*.ipynb"))]

    def students(self, step: str, assignment: str) -> list[str]:
        return [name for name in self._matches(self.folder(step, assignment, "\0")) if name not in self.excluded]

    def assignment(self, name: str) -> str:
        """Check an assignment's name as typed."""
        name, known = name.rstrip("/"), self.assignments()
        if name not in known:
            there = f"There are: {', '.join(known)}." if known else "`autograder new` starts one."
            raise Refusal(f"There is no notebook in {self.shown(self.folder('source', name))}. {there}")
        return name

    def shown(self, path: Path) -> str:
        return str(path.relative_to(self.root) if path.is_relative_to(self.root) else path)


def machine_zone() -> str | None:
    from tzlocal import get_localzone_name

    try:
        return get_localzone_name()
    except (KeyError, ValueError):
        return None


def load_course(folder: Path, machine_settings: bool = True) -> Course:
    """The course in `folder`. As in nbgrader, its own settings go over those in Jupyter's configuration folders."""
    config = Config()
    for place in [*(map(Path, reversed(jupyter_config_path())) if machine_settings else []), folder]:
        if (place / CONFIG).is_file():
            config.merge(read_config(place / CONFIG))
        if (place / ROUTES_FILE).is_file():
            config.merge(read_config(place / ROUTES_FILE))
    course = course_from(config, folder)
    if not (folder / CONFIG).is_file() and not course.assignments():
        above = next((parent for parent in folder.parents if (parent / CONFIG).is_file()), None)
        step = f"Change to {above}." if above else "Change to a course folder, or make one with `autograder init DIR`."
        raise Refusal(f"{folder} has no {CONFIG}. {step}")
    return course


def course_from(config: Config, folder: Path) -> Course:
    _take_older_spellings(config)
    root = (folder / config.CourseDirectory.get("root", ".")).resolve()
    for name in set(config.Autograde) & set(Settings.__struct_fields__):
        raise Refusal(f"{CONFIG}: c.Autograde.{name} should be c.Autograder.{name}.")
    for section in set(config) - {"Autograder", "Autograde", "AutogradeApp"}:
        if difflib.get_close_matches(section.lower(), ["autograder"], cutoff=0.85):
            raise Refusal(f"{CONFIG}: c.{section} should be c.Autograder.")
    plain = Course(root, config, Settings())
    given = {
        name: plain.option(f"Autograder.{name}", getattr(plain.settings, name, None)) for name in config.Autograder
    }
    try:
        return Course(root, config, msgspec.convert(msgspec.to_builtins(given, enc_hook=str), Settings))
    except msgspec.ValidationError as error:
        known = ", ".join(Settings.__struct_fields__)
        forms = 'They are written like grace_minutes = 15, readable = ["data"] and due = {"hw1": "2027-02-01 23:59"}'
        raise Refusal(f"{CONFIG}, in c.Autograder: {error}. {forms}. The settings are: {known}.") from None


def _take_older_spellings(config: Config) -> None:
    """nbgrader still honours these, over the newer ones, and we must open the same gradebook and exchange."""
    for section in OLDER_SECTIONS:
        for name, value in config.get(section, {}).items():
            if name == "course_directory":
                config.CourseDirectory.root = value
            elif name in OLDER_NAMES or name.endswith("_directory"):
                config.CourseDirectory[name] = value
    for section in ("TransferApp", "Exchange"):
        if "course_id" in config.get(section, {}):
            config.CourseDirectory.course_id = config[section].course_id
    if "exchange_directory" in config.get("TransferApp", {}):
        config.Exchange.root = config.TransferApp.exchange_directory


def read_config(file: Path) -> Config:
    # As in nbgrader, the settings may name plugins that lie beside them.
    if str(file.parent) not in sys.path:
        sys.path.append(str(file.parent))
    try:
        loader = JSONFileConfigLoader if file.suffix == ".json" else PyFileConfigLoader
        return loader(file.name, str(file.parent)).load_config()
    except Exception as error:
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(file)]
        where = f", line {lines[-1]}" if lines else ""
        raise Refusal(f"{file}{where}: {type(error).__name__}: {error}. Nothing runs until it is fixed.") from None
