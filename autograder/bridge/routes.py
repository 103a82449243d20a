"""Exporters that send nbgrader's own commands, and the formgrader's buttons, through our engine.

nbgrader builds the exporter before it touches a file, calls `from_filename` for each notebook and writes what comes
back. Unlike a preprocessor, an exporter cannot be disabled by accident, and it gets the file before anything has
failed to parse it.
"""

import contextlib
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nbconvert.exporters import Exporter
from nbgrader.converters import NbGraderException
from traitlets import default

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.rules import Term
from autograder.actions.grade.grade import Options, grade
from autograder.actions.publish.feedback import Pages
from autograder.actions.release.release import put_release_on_record, student_files
from autograder.bridge.calls import course_of, matching
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.files import write_files
from autograder.course.wording import listed
from autograder.reports.sentences import deadline_sentence, staff_notes


class Route(Exporter):
    parent: Any

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)  # type: ignore[no-untyped-call]
        with self._logging_refusals():
            self.course = course_of(self, self.parent.coursedir.root)
            self.begin()

    def begin(self) -> None:
        """Called before nbgrader's loop over its `assignments`, the folders that it is to convert."""

    def convert(self, assignment: str, student: str, file: str) -> bytes:
        raise NotImplementedError

    @default("file_extension")
    def _file_extension_default(self) -> str:
        return ".ipynb"

    def register_preprocessor(self, preprocessor: Any, enabled: bool = False) -> None:
        pass

    def from_filename(self, filename: str, resources: Any = None, **kwargs: Any) -> Any:
        names = resources["nbgrader"]
        with self._logging_refusals():
            data = self.convert(names["assignment"], names["student"], names["notebook"] + self.file_extension)
        return data.decode(), {**resources, "output_extension": self.file_extension}

    def say(self, lines: list[str]) -> None:
        """The formgrader shows nbgrader's log."""
        for line in filter(None, lines):
            self.log.info("%s", line)

    @contextlib.contextmanager
    def _logging_refusals(self) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self.log.error("%s", refusal)
            raise NbGraderException(str(refusal)) from None


class Generate(Route):
    def begin(self) -> None:
        for name in matching(self.course.assignments(), self.parent.coursedir.assignment_id):
            assignment = Assignment(self.course, name)
            self._audit(assignment)
            strays = {(assignment.folder / file).resolve() for file in assignment.left_out}
            for files in self.parent.assignments.values():
                files[:] = [file for file in files if Path(file).resolve() not in strays]

    def _audit(self, assignment: Assignment) -> None:
        """Here, since nbgrader copies the data files first. Plain assignments generate as they do in stock."""
        if assignment.library:
            from autograder.actions.release.audit import check_for_release

            self.say(check_for_release(self.course, assignment.name).warnings)

    def convert(self, assignment: str, student: str, file: str) -> bytes:
        source = Assignment(self.course, assignment)
        files = student_files(source)
        # `--no-db` switches this step off.
        if self.course.option("SaveCells.enabled", True):
            self.say(put_release_on_record(source))
        side_files = {name: data for name, data in files.items() if not name.endswith(".ipynb")}
        write_files(self.course.folder("release", assignment), side_files)
        return files[file]


class Grade(Route):
    """Grades all who were asked for, and leaves nothing for nbgrader's own loop.

    That loop deletes the graded copy of a renamed notebook, leaves outdated scores alone, and would start our engine
    anew for each student.
    """

    def begin(self) -> None:
        self.parent.assignments.clear()
        pattern = self.parent.coursedir.assignment_id
        names = matching(self.course.assignments(), pattern) or [self.course.assignment(pattern)]
        held = [name for name in names if not self._grade(Assignment(self.course, name))]
        if held:
            raise Refusal(f"Work on {listed(held)} is held, with no score. The log says whose, and why.")

    def _grade(self, assignment: Assignment) -> bool:
        converter, name, started = self.parent, assignment.name, time.monotonic()
        handed_in = {student for step in ("submitted", "attempts") for student in self.course.students(step, name)}
        students = matching(sorted(handed_in), converter.coursedir.student_id)
        if not students:
            return True
        if not converter.create_student and (unknown := sorted(set(students) - set(Term(self.course).students))):
            raise Refusal(f"The gradebook has no student {listed(unknown)}, and c.Autograde.create_student is False.")
        folders = [self.course.folder("submitted", name, student) for student in students]
        converter.notebooks = [str(file) for folder in folders for file in folder.glob("*.ipynb")]
        converter.run_pre_convert_hook()
        chosen = [] if converter.coursedir.student_id == "*" else students
        grading = grade(assignment, chosen, Options(force=converter.force))
        classroom = grading.classroom
        self.say([*grading.remarks(), f"Graded {grading.summary(time.monotonic() - started)}"])
        self.say([deadline_sentence(classroom.rules), *classroom.notes])
        for one in map(classroom.grades.__getitem__, grading.students):
            self.say(
                [f"{'Held' if one.status == 'held' else 'Look at'} {one.student}: {note}." for note in staff_notes(one)]
            )
        if converter.coursedir.groupshared:
            for student in matching(self.course.students("autograded", name), converter.coursedir.student_id):
                converter.set_permissions(name, student)
        converter.run_post_convert_hook()
        return not grading.held


class Feedback(Route):
    @default("file_extension")
    def _file_extension_default(self) -> str:
        return ".html"

    def begin(self) -> None:
        # Marks that were entered since may have changed which attempt counts, so the folders are listed afresh.
        names = matching(self.course.assignments(), self.parent.coursedir.assignment_id)
        self.pages = {name: Pages(Classroom(Assignment(self.course, name))) for name in names}
        self.parent.init_notebooks()
        self.parent.force = True

    def convert(self, assignment: str, student: str, file: str) -> bytes:
        pages = self.pages[assignment]
        own = pages.of(student) if student in pages.classroom.grades else {}
        if file not in own:
            raise Refusal(
                f"The work of {student} has changed since it was graded. Run `autograder grade {assignment}`."
            )
        return own[file]
