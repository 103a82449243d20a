"""Our collector, for `c.ExchangeFactory.collect`: `nbgrader collect` and the formgrader's button then use it."""

from pathlib import Path

from nbgrader.exchange.default import ExchangeCollect

from autograder.actions.intake.inbox import collect_inbox
from autograder.course.errors import Refusal
from autograder.course.folder import course_from


class Collect(ExchangeCollect):  # type: ignore[misc]
    def init_src(self) -> None:
        pass

    def copy_files(self) -> None:
        course = course_from(self.config, Path(self.coursedir.root))
        try:
            with course.locked():
                intake = collect_inbox(course, self.coursedir.assignment_id, self.coursedir.student_id or "*")
        except Refusal as refusal:
            self.fail(str(refusal))
        for line in intake.lines():
            self.log.warning("%s", line) if intake.problems else self.log.info("%s", line)
