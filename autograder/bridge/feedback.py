"""For `c.ExchangeFactory.release_feedback`: the pages are written afresh, so that none that goes out is outdated."""

from nbgrader.exchange.default import ExchangeReleaseFeedback

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.publish.publish import publish
from autograder.bridge.calls import course_of, matching
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.facts import operator
from autograder.course.wording import listed


class ReleaseFeedback(ExchangeReleaseFeedback):  # type: ignore[misc]
    def copy_files(self) -> None:
        try:
            course = course_of(self, self.coursedir.root)
            classroom = Classroom(Assignment(course, course.assignment(self.coursedir.assignment_id)))
            pattern = self.coursedir.student_id or "*"
            publication = publish(
                classroom, operator(), None if pattern == "*" else matching(classroom.grades, pattern)
            )
        except Refusal as refusal:
            self.fail(str(refusal))
        for line in publication.lines(course):
            self.log.info("%s", line)
        if ungraded := [grade.student for grade in classroom.grades.values() if grade.status == "not graded"]:
            self.log.warning("There is no feedback for %s, whose work is not graded.", listed(ungraded))
