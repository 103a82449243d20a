"""What one student may see of an assignment right now. Whatever is shown to a student comes from here."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.publish.feedback import pages_of, while_untold
from autograder.course.assignment import Assignment
from autograder.course.facts import Draw, Fact, Pinned, Run, of_kind
from autograder.course.files import Files
from autograder.course.folder import Detail
from autograder.policy.disclosure import are_keys_out, cut_down, draw_shown, is_told, without_keys
from autograder.policy.grades import Grade, final_grade
from autograder.policy.rules import Rules
from autograder.reports.feedback import Total, total_of

State = Literal["missing", "queued", "outdated", "graded", "held", "excused"]
STATES: dict[str, State] = {"missing": "missing", "not graded": "queued", "held": "held", "excused": "excused"}


@dataclass(frozen=True)
class StudentView:
    """`grade` has only the questions and explanations that may be shown. Flags and a hold's cause remain for staff."""

    assignment: Assignment
    rules: Rules
    name: str
    draw: Draw
    detail: Detail
    grade: Grade
    total: Total | None
    max_score: float
    is_outdated: bool = False  # of an attempt that was replaced, and whose result is from before the assignment changed

    @property
    def state(self) -> State:
        if self.is_outdated:
            return "outdated"
        return STATES.get(self.grade.status, "graded")

    @property
    def score(self) -> float | None:
        """The points so far, after any late penalty. None where there are none yet, or none may be shown."""
        return round(self.total.score, 6) if self.total else None

    @property
    def awaited(self) -> float:
        """What the questions are worth whose score is not yet known to the student."""
        return self.total.awaited if self.total else self.max_score

    @property
    def is_provisional(self) -> bool:
        return self.draw == "practice" or bool(self.awaited)

    def pages(self, figures: bool = True) -> Files:
        """A page for each notebook, by file name. `figures` runs the instructor's code, to draw wrong answers."""
        return pages_of(self.assignment, self.rules, self.grade, self.name, self.detail, self.total, figures)


def student_view(classroom: Classroom, student: str, attempt: str | None = None) -> StudentView:
    """The practice draw before publication, and the final one after. `classroom` may be of either draw.

    Given the id of an `attempt`, the view is of that one, as if it counted.
    """
    facts = classroom.facts[student]
    draw = draw_shown(student, classroom.facts_about(student))
    grade = _grade(classroom, student, facts, draw)
    is_outdated = False
    if attempt:
        may_count = attempt in [candidate.attempt.id for candidate in grade.candidates]
        grade = grade_of_attempt(classroom, student, attempt, draw)
        if grade.status == "not graded" and not may_count:
            # An attempt that was replaced before publication never gets a final run.
            draw = "practice"
            grade = grade_of_attempt(classroom, student, attempt, draw)
            graded_under = {run.fingerprint for run in of_kind(Run, facts) if run.attempt == attempt}
            is_outdated = grade.status == "not graded" and bool(graded_under - {classroom.basis.fingerprint})

    detail: Detail = "feedback"
    if draw == "practice":
        detail = classroom.course.settings.practice_detail(classroom.name)
    elif not is_told(student, classroom.facts_about(student)):
        grade = while_untold(grade, classroom.rules)
    elif not are_keys_out(student, classroom.facts_about(student)):
        grade = without_keys(grade)
    total = None
    if grade.is_scored and detail != "nothing":
        total = total_of(grade.questions, sum(grade.penalties.values()))
    name, shown = classroom.names[student], cut_down(grade, detail)
    return StudentView(
        classroom.assignment, classroom.rules, name, draw, detail, shown, total, classroom.max_score, is_outdated
    )


def _grade(classroom: Classroom, student: str, facts: Sequence[Fact], draw: Draw) -> Grade:
    return final_grade(student, facts, replace(classroom.basis, draw=draw), classroom.slip_days_of(student))


def grade_of_attempt(classroom: Classroom, student: str, attempt: str, draw: Draw) -> Grade:
    attempts = classroom.attempts_of(student)
    edited = attempts.as_edited(attempt)
    if edited and edited.id in [one.id for one in attempts.doubted]:
        # It may be somebody else's, or have been written with the answers in view.
        return Grade(student, "held")
    if edited not in attempts.accepted:
        return Grade(student, "missing")
    pin = Pinned(assignment=classroom.name, student=student, by="", attempt=attempt)
    return replace(_grade(classroom, student, [*classroom.facts[student], pin], draw), is_pinned=False)
