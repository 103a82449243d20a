"""For `c.ExchangeFactory.collect`: `nbgrader collect` and the formgrader's button then use our collector."""

from nbgrader.exchange.default import ExchangeCollect

from autograder.actions.receive.collect import collect_exchange
from autograder.bridge.calls import course_of
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal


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
        lines, holds = collected.lines()
        for line in lines:
            self.log.info("%s", line)
        for line in holds:
            self.log.warning("%s", line)
