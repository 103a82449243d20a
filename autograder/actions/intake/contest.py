"""Choose among the attempts of a student who handed in again after the deadline."""

from collections.abc import Callable
from dataclasses import replace

from autograder.actions.intake.attempts import Attempt, Attempts, Contender
from autograder.actions.intake.submissions import Submission, look_at
from autograder.course.assignment import Assignment
from autograder.course.files import Files
from autograder.course.results import Result
from autograder.grading.job import Graded
from autograder.record.deadlines import Deadlines
from autograder.record.entries import Entry

Outcome = tuple[Submission, Graded, Files]


def contest(
    assignment: Assignment, deadlines: Deadlines, due: Submission, grade: Callable[[Submission], Outcome], dry_run: bool
) -> Outcome:
    """Grade each attempt that could count, and place the one that may earn most. A tie goes to the first."""
    student = due.student
    attempts, entry = (
        Attempts(assignment.course, assignment.name, student),
        deadlines.book.entries.get(student, Entry()),
    )
    entered: list[tuple[float, Attempt, Contender, Submission, Outcome]] = []
    for attempt in attempts.contenders(deadlines):
        # Staff may have mended the one that is placed.
        is_placed = attempt is attempts.placed and attempts.submitted.exists()
        work = look_at(assignment, deadlines, attempts, None if is_placed else attempt)
        # A late mark without a time holds the work only if it could win.
        outcome = grade(replace(work, hold="") if work.arrival.marked_late else work)
        if outcome[1].retryable:
            return outcome
        contender = _contender(attempt.name, outcome[1].result, entry)
        worth = deadlines.best_case(student, work.arrival, contender.ceiling({}))
        if contender.held:
            # Unreadable work that was on time may be the better, so it stays, and stays held.
            worth = -1 if deadlines.lateness(student, attempt.arrival)[1] else float("inf")
        entered.append((worth, attempt, contender, work, outcome))
    _, best, _, work, outcome = max(entered, key=lambda one: one[0])
    if not dry_run:
        attempts.place(best)
        attempts.index.chosen_for = due.contest
        attempts.index.beaten = [contender for _, attempt, contender, _, _ in entered if attempt is not best]
        attempts.save()
    return grade(work) if work.hold else outcome


def _contender(name: str, result: Result, entry: Entry) -> Contender:
    known, unmarked = 0.0, {}
    for notebook in result.notebooks:
        for mark in notebook.scores:
            by_hand = entry.manual_score(notebook.name, mark)
            if (score := mark.score if by_hand is None else by_hand) is None:
                unmarked[f"{notebook.name}/{mark.cell}"] = mark.answer_digest, mark.points
            known += score or 0
    return Contender(name, known, unmarked, result.held)
