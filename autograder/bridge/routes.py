"""Exporters that send nbgrader's own commands, and the formgrader's buttons, through our engine.

nbgrader builds the exporter before it touches a file, calls `from_filename` for each notebook and writes what comes
back. Unlike a preprocessor, an exporter cannot be disabled by accident, and it gets the file before anything has
failed to parse it.
"""

import contextlib
import fnmatch
import functools
import io
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nbconvert.exporters import Exporter
from nbgrader.api import Gradebook
from nbgrader.converters import NbGraderException
from traitlets import default

from autograder.actions.classroom import settle_penalties
from autograder.actions.intake.submissions import students_of
from autograder.cli import feedback, grade, release
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.files import Files, write_files
from autograder.course.folder import Course, course_from
from autograder.course.wording import listed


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
        with self._as_command():
            data = self.convert(names["assignment"], names["student"], names["notebook"] + self.file_extension)
        return data.decode(), {**resources, "output_extension": self.file_extension}

    def convert(self, assignment: str, student: str, file: str) -> bytes:
        raise NotImplementedError

    @contextlib.contextmanager
    def _as_command(self) -> Iterator[None]:
        """Hold the course's lock, and put all that is said in nbgrader's log, which the formgrader shows."""
        said = io.StringIO()
        try:
            try:
                with contextlib.redirect_stdout(said), self.course.locked():
                    yield
            finally:
                for line in said.getvalue().splitlines():
                    self.log.info("%s", line)
        except Refusal as refusal:
            self.log.error("%s", refusal)
            raise NbGraderException(str(refusal)) from None


class Generate(Route):
    def convert(self, assignment: str, student: str, file: str) -> bytes:
        # `--no-db` switches this step off.
        files = release.student_files(self.course, assignment, self.course.option("SaveCells.enabled", True))
        write_files(
            self.course.folder("release", assignment), {n: d for n, d in files.items() if not n.endswith(".ipynb")}
        )
        return files[file]


class Grade(Route):
    """Stands in for nbgrader's whole loop over students, which deletes the graded copy of a renamed notebook, leaves
    outdated scores alone, and would start our engine anew for each student."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        self.parent.convert_notebooks = self.grade_chosen

    def grade_chosen(self) -> None:
        with self._as_command():
            pattern = self.parent.coursedir.assignment_id
            names = _matching(self.course.assignments(), pattern) or [self.course.assignment(pattern)]
            if held := [name for name in names if not self._grade(name)]:
                raise Refusal(f"Work on {listed(held)} is held, with no score. The log says whose, and why.")

    def _grade(self, name: str) -> bool:
        converter, everyone = self.parent, students_of(Assignment(self.course, name))
        students = _matching(everyone, converter.coursedir.student_id)
        if not students:
            return True
        if not converter.create_student:
            self._check_enrolled(students)
        converter.notebooks = [
            str(file) for one in students for file in self.course.folder("submitted", name, one).glob("*.ipynb")
        ]
        converter.run_pre_convert_hook()
        chosen = [] if converter.coursedir.student_id == "*" else students
        none_held = grade.grade(self.course, name, chosen, grade.Options(force=converter.force))
        if converter.coursedir.groupshared:
            for student in _matching(self.course.students("autograded", name), converter.coursedir.student_id):
                converter.set_permissions(name, student)
        converter.run_post_convert_hook()
        return none_held

    def _check_enrolled(self, students: list[str]) -> None:
        with Gradebook(self.course.db_url, self.course.id) as book:
            unknown = sorted(set(students) - {student.id for student in book.students})
        if unknown:
            raise Refusal(f"The gradebook has no student {listed(unknown)}, and c.Autograde.create_student is False.")


class Feedback(Route):
    @default("file_extension")
    def _file_extension_default(self) -> str:
        return ".html"

    @functools.cached_property
    def writers(self) -> dict[str, feedback.Writer]:
        return {}

    def convert(self, assignment: str, student: str, file: str) -> bytes:
        if assignment not in self.writers:
            # Marks entered in the formgrader move the penalty, and its totals should agree with the pages.
            settle_penalties(self.course)
            self.writers[assignment] = feedback.Writer(self.course, assignment)
        pages: Files = self.writers[assignment].pages(student)
        if file not in pages:
            raise Refusal(
                f"The work of {student} has changed since it was graded. Run `autograder grade {assignment}`."
            )
        return pages[file]


def _matching(names: list[str], pattern: str) -> list[str]:
    return [name for name in names if fnmatch.fnmatchcase(name, pattern)]
