"""What one collection found."""

from dataclasses import dataclass, field

from autograder.actions.intake.attempts import Attempt, Attempts
from autograder.course.folder import Course
from autograder.record.connection import reading
from autograder.record.deadlines import Deadlines
from autograder.record.entries import read_book


@dataclass
class Intake:
    course: Course
    assignment: str
    seen: dict[str, Attempts] = field(default_factory=dict)
    new: list[tuple[str, Attempt]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)

    def of(self, student: str) -> Attempts:
        if student not in self.seen:
            self.seen[student] = Attempts(self.course, self.assignment, student)
        return self.seen[student]

    def add(self, student: str, attempt: Attempt | None) -> None:
        if attempt:
            self.new.append((student, attempt))
            if attempt.doubt:
                self.problems.append(f"Held: an attempt of {student}: {attempt.doubt}.")

    def place(self) -> None:
        with reading(self.course) as db:
            deadlines = Deadlines(self.course, self.assignment, read_book(db, self.assignment))
        renewed = {student for student, _ in self.new}
        for student, attempts in self.seen.items():
            if student in renewed or not (attempts.placed and attempts.submitted.exists()):
                attempts.place_newest(deadlines)
            if student in renewed and len(attempts.contenders(deadlines)) > 1:
                self.notes.append(f"{student} handed in again after the deadline. Grading keeps the better attempt.")

    def lines(self) -> list[str]:
        students = len({student for student, _ in self.new})
        total = f"Collected {len(self.new)} new attempt(s) at {self.assignment}, from {students} student(s)."
        return [total, *self.notes, *self.problems]
