"""Where the class stands: the gradebook, checked against the files and the deadlines as they are now."""

import contextlib
from dataclasses import replace

from autograder.actions.intake.attempts import Attempts
from autograder.actions.intake.inbox import uncollected
from autograder.actions.intake.submissions import Submission, Survey
from autograder.course.assignment import Assignment
from autograder.course.errors import Held
from autograder.course.folder import Course
from autograder.course.results import Result
from autograder.policy.standing import CellScore, ClassStanding, Standing
from autograder.record import tables
from autograder.record.connection import Row, reading, update, writing
from autograder.record.deadlines import Arrival, Deadlines
from autograder.record.entries import Book, Entry, as_stored, read_book, score_of


def class_standing(assignment: Assignment) -> ClassStanding:
    return standing_from(Survey(assignment))


def standing_from(survey: Survey) -> ClassStanding:
    assignment, book = survey.assignment, survey.book
    everyone = {*book.people, *survey.students, *book.entries} - assignment.course.excluded
    students = [
        replace(_standing(survey, student), name=book.people[student].name if student in book.people else "")
        for student in sorted(survey.only or everyone)
    ]
    # The notebooks give the order. The gradebook also knows the cells of a header or a footer.
    points = {
        (path.removesuffix(".ipynb"), marks["grade_id"]): float(marks.get("points", 0))
        for path, marks in assignment.graded_cells()
    }
    points |= book.points if any(standing.cells for standing in students) else {}
    known = {student.casefold() for student in everyone}
    notes = [
        f"{assignment.course.settings.extensions}, line {one.line}: no student is known as {one.student!r} so far."
        for student, one in survey.deadlines.extensions.items()
        if student not in known
    ]
    if waiting := uncollected(assignment.course, assignment.name):
        notes.append(f"{waiting} attempt(s) in the exchange are not collected: `autograder collect {assignment.name}`.")
    return ClassStanding(
        assignment.name, [CellScore(*key, worth, None) for key, worth in points.items()], students, notes
    )


def _standing(survey: Survey, student: str) -> Standing:
    work, entry = survey.submissions.get(student), survey.book.entries.get(student)
    if not work and not entry:
        return Standing(student, "missing")
    if work and work.hold and not work.contenders:
        return Standing(student, "held", notes=[work.hold, *work.notes])
    if not entry or not (result := entry.result):
        return Standing(student, "not graded")
    # A hold for a fault of ours has no fingerprint, and stands until the next try.
    if result.held and (not work or entry.fingerprint in ("", work.fingerprint)):
        return Standing(student, "held", notes=[result.held], result=result)
    if not (survey.is_current(student) if work else entry.agrees_with(result)):
        return Standing(student, "not graded", notes=["the work or its tests changed after grading"])

    cells = _cells(result, entry)
    flags = [f"{cell.cell} {flag}" for cell in cells for flag in cell.flags]
    is_unmarked = any(cell.score is None for cell in cells)
    notes = [*work.notes, work.choice] if work else ["its folder is gone, so it cannot be graded again"]
    arrival, deadlines = work.arrival if work else Arrival(entry.timestamp), survey.deadlines
    totals = {one.name: sum(c.score or 0 for c in cells if c.notebook == one.name) for one in result.notebooks}
    penalties = {name: deadlines.penalty(student, arrival, total) for name, total in totals.items()}
    total = sum(totals.values()) - sum(penalties.values())
    if work and not is_unmarked and (cause := _choice_is_due(survey, work, result, cells, total)):
        return Standing(student, "held", notes=[cause], result=result)
    return Standing(
        student,
        "unmarked" if is_unmarked else "flagged" if flags else "graded",
        notes=flags + list(filter(None, notes)),
        result=result,
        cells=cells,
        comments={key: row.manual_comment for key, row in entry.comments.items() if row.manual_comment},
        submitted=arrival.time and arrival.time.astimezone(survey.assignment.course.zone),
        lateness=f"{deadlines.sentence(student, arrival)} {work.choice if work else ''}".strip(),
        penalties=penalties,
    )


def _choice_is_due(survey: Survey, work: Submission, result: Result, cells: list[CellScore], total: float) -> str:
    """Now that the written answers have marks, another attempt may be worth more."""
    course, name = survey.assignment.course, survey.assignment.name
    pairs = zip(cells, result.scores, strict=True)
    marked = {(f"{cell.notebook}/{cell.cell}", mark.answer_digest): cell.score or 0 for cell, mark in pairs}
    for contender, arrival in work.beaten:
        if (ceiling := survey.deadlines.best_case(work.student, arrival, contender.ceiling(marked))) > total + 1e-6:
            attempts = Attempts(course, name, work.student)
            other, this = (course.shown(attempts.folder / one) for one in (contender.name, attempts.index.placed))
            return (
                f"with its marks, it earns {total:g}, and another attempt could earn {ceiling:g}; "
                f"run `autograder collect {name} --attempt {other}` to count that one, or give {this} to keep this"
            )
    return ""


def _cells(result: Result, entry: Entry) -> list[CellScore]:
    cells = []
    for notebook in result.notebooks:
        for mark in notebook.scores:
            grade = entry.grades[notebook.name, mark.cell]
            by_hand, is_open = grade.manual_score is not None, grade.needs_manual_grade
            reopened = entry.is_reopened(notebook.name, mark.cell)
            flags = tuple(map(str, mark.flags)) if is_open and (reopened or not by_hand) else ()
            cells.append(
                CellScore(notebook.name, mark.cell, mark.points, None if reopened else score_of(grade), by_hand, flags)
            )
    return cells


def settle_penalties(course: Course) -> None:
    """Store the due dates and penalties as they now are, so that nbgrader's own export and formgrader agree."""
    for name in course.assignments():
        with reading(course) as db:
            changes = _penalty_changes(course, name, read_book(db, name))
        if any(changes):
            with writing(course) as db:
                due, penalties = _penalty_changes(course, name, read_book(db, name))
                update(db, tables.assignment, due)
                update(db, tables.submitted_notebook, penalties)


def _penalty_changes(course: Course, assignment: str, book: Book) -> tuple[dict[str, Row], dict[str, Row]]:
    if not book.assignment_id:
        return {}, {}
    deadlines, penalties = Deadlines(course, assignment, book), {}
    for student, entry in book.entries.items():
        is_timed = entry.timestamp and deadlines.due
        arrival = (
            Arrival(entry.timestamp) if is_timed else Attempts(course, assignment, student).arrival(entry.timestamp)
        )
        for name, total in entry.totals().items():
            with contextlib.suppress(Held):
                penalty, row = deadlines.penalty(student, arrival, total), entry.notebooks[name]
                if penalty != (row.late_submission_penalty or 0):
                    penalties[row.id] = {"late_submission_penalty": penalty or None}
    due = {book.assignment_id: {"duedate": as_stored(deadlines.due)}} if deadlines.due != book.due else {}
    return due, penalties
