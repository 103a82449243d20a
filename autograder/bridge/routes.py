"""Exporters that send nbgrader's own commands, and the formgrader's buttons, through our engine.

nbgrader calls `from_filename` for each notebook and writes what comes back. Unlike a preprocessor, an exporter cannot
be disabled by accident, and it gets the file before anything has failed to parse it.
"""

import contextlib
import functools
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nbconvert.exporters import Exporter
from traitlets import default

from autograder.commands import feedback, grade, release
from autograder.course import Course, course_from
from autograder.errors import Refusal
from autograder.files import Files, write_files


class Route(Exporter):
    parent: Any

    @default("file_extension")
    def _file_extension_default(self) -> str:
        return ".ipynb"

    def register_preprocessor(self, preprocessor: Any, enabled: bool = False) -> None:
        pass

    @functools.cached_property
    def course(self) -> Course:
        return course_from(self.config, Path(self.parent.coursedir.root))

    def from_filename(self, filename: str, resources: Any = None, **kwargs: Any) -> Any:
        names = resources["nbgrader"]
        with self._logged():
            data = self.convert(names["assignment"], names["student"], names["notebook"] + self.file_extension)
        return data.decode(), {**resources, "output_extension": self.file_extension}

    def convert(self, assignment: str, student: str, file: str) -> bytes:
        raise NotImplementedError

    @contextlib.contextmanager
    def _logged(self) -> Iterator[None]:
        said = io.StringIO()
        try:
            with contextlib.redirect_stdout(said), self.course.locked():
                yield
        finally:
            for line in said.getvalue().splitlines():
                self.log.info("%s", line)


class Generate(Route):
    def convert(self, assignment: str, student: str, file: str) -> bytes:
        # `--no-db` switches this step off.
        files = release.student_files(self.course, assignment, self.course.option("SaveCells.enabled", True))
        write_files(
            self.course.folder("release", assignment), {n: d for n, d in files.items() if not n.endswith(".ipynb")}
        )
        return files[file]


class Grade(Route):
    started = False

    def convert(self, assignment: str, student: str, file: str) -> bytes:
        graded = self.course.folder("autograded", assignment, student) / file
        if self.parent._sanitizing:
            # nbgrader goes on to skip those who are graded by then, so the class shares one warm server.
            whole_class = self.parent.coursedir.student_id == "*" and not self.parent.force and not self.started
            self.started = True
            grade.grade(self.course, assignment, [] if whole_class else [student])
        if not graded.exists():
            raise Refusal(f"The work of {student} is held, with no score. `autograder grade {assignment}` says why.")
        return graded.read_bytes()


class Feedback(Route):
    @default("file_extension")
    def _file_extension_default(self) -> str:
        return ".html"

    @functools.cached_property
    def writers(self) -> dict[str, feedback.Writer]:
        return {}

    def convert(self, assignment: str, student: str, file: str) -> bytes:
        if assignment not in self.writers:
            self.writers[assignment] = feedback.Writer(self.course, assignment)
        pages: Files = self.writers[assignment].pages(student)
        if file not in pages:
            raise Refusal(
                f"The work of {student} has changed since it was graded. Run `autograder grade {assignment}`."
            )
        return pages[file]
