"""For `c.ExportApp.plugin_class`: `nbgrader export` keeps its columns, and gets our final scores."""

import sys
from collections.abc import Iterator
from pathlib import Path

from nbgrader.plugins import ExportPlugin

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.live_classroom import each_classroom
from autograder.bridge.calls import course_of
from autograder.course.errors import Refusal
from autograder.course.files import replace_file
from autograder.course.tables import write_table
from autograder.record.database import as_stored

COLUMNS = [
    *("assignment", "duedate", "timestamp", "student_id", "last_name", "first_name", "email"),
    *("raw_score", "late_submission_penalty", "score", "max_score"),
]


class Export(ExportPlugin):  # type: ignore[misc]
    def export(self, gradebook: object) -> None:
        rows = [COLUMNS]
        try:
            course = course_of(self, self.parent.coursedir.root)
            names = [name for name in course.assignments() if not self.assignment or name in map(str, self.assignment)]
            for classroom in each_classroom(course, names):
                rows += self._rows(classroom)
        except Refusal as refusal:
            self.log.error("%s", refusal)
            sys.exit(1)
        file = Path(self.to or "grades.csv")
        replace_file(file, write_table(rows))
        self.log.info("Exported grades to %s", file)

    def _rows(self, classroom: Classroom) -> Iterator[list[str]]:
        released = classroom.course.folder("release", classroom.name).exists()
        if not released and not any(grade.shown for grade in classroom.grades.values()):
            return
        for student, grade in sorted(classroom.grades.items()):
            if self.student and student not in map(str, self.student):
                continue
            scores: list[float | None] = [None, None, None]
            if grade.score is not None:
                scores = [sum(one.score or 0.0 for one in grade.questions), sum(grade.penalties.values()), grade.score]
            elif grade.status == "missing":
                scores = [0.0, 0.0, 0.0]  # As in nbgrader.
            else:
                self.log.warning("%s has no score on %s yet: the work is %s.", student, classroom.name, grade.status)
            person = classroom.term.students.get(student)
            details = [person.last_name, person.first_name, person.email] if person else ["", "", ""]
            times = [as_stored(classroom.rules.due), as_stored(grade.attempt.arrival.time if grade.attempt else None)]
            numbers = ["" if value is None else str(float(round(value, 6))) for value in [*scores, classroom.max_score]]
            yield [classroom.name, *(str(time or "") for time in times), student, *details, *numbers]
