"""For `c.ExchangeFactory.collect`: `nbgrader collect` and the formgrader's button then use our collector."""

from nbgrader.exchange.default import ExchangeCollect

from autograder.actions.receive.collect import collect_exchange
from autograder.bridge.calls import course_of
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.reports.sentences import collected_lines


class Collect(ExchangeCollect):  # type: ignore[misc]
    def init_src(self) -> None:
        pass

    def copy_files(self) -> None:
        try:
            course = course_of(self, self.coursedir.root)
            assignment = Assignment(course, course.assignment(self.coursedir.assignment_id))
            collected = collect_exchange(assignment, self.coursedir.student_id or "*")
        except Refusal as refusal:
            self.fail(str(refusal))
        assert collected.classroom
        lines, holds = collected_lines(collected.news, collected.classroom.class_grades())
        for line in [*lines, *collected.notes]:
            self.log.info("%s", line)
        for line in holds:
            self.log.warning("%s", line)
