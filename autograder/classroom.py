"""Where the class stands: the gradebook, checked against the files and the deadlines as they are now."""

import contextlib
from dataclasses import replace

from autograder.assignment import Assignment
from autograder.course import Course
from autograder.deadlines import Arrival, Deadlines
from autograder.errors import Held
from autograder.gradebook import tables
from autograder.gradebook.connection import Row, reading, update, writing
from autograder.gradebook.entries import Book, Entry, as_stored, read_book, score_of
from autograder.intake.attempts import Attempts, Beaten
from autograder.intake.submissions import Survey
from autograder.results import Result
from autograder.standing import CellScore, ClassStanding, Standing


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
    if work and work.beaten and not is_unmarked:
        ceiling = _ceiling(work.beaten, result, cells)
        if ceiling > sum(totals.values()) - sum(penalties.values()) + 1e-6:
            return Standing(student, "held", notes=[_choice_is_due(survey, student, ceiling)], result=result)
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


def _ceiling(beaten: Beaten, result: Result, cells: list[CellScore]) -> float:
    """The most that the attempt that was on time could earn, now that the late one's written answers have marks."""
    pairs = zip(cells, result.marks, strict=True)
    marked = {(f"{cell.notebook}/{cell.cell}", mark.answer_digest): cell.score or 0 for cell, mark in pairs}
    return beaten.auto_score + sum(marked.get((key, text), points) for key, (text, points) in beaten.written.items())


def _choice_is_due(survey: Survey, student: str, ceiling: float) -> str:
    course, name = survey.assignment.course, survey.assignment.name
    attempts = Attempts(course, name, student)
    assert attempts.index.beaten
    early, late = (course.shown(attempts.folder / one) for one in (attempts.index.beaten.name, attempts.index.placed))
    return (
        f"with its marks, the late attempt earns less than the {ceiling:g} that the one on time could; "
        f"run `autograder collect {name} --attempt {early}` to count that one, or give {late} to keep this"
    )


def _cells(result: Result, entry: Entry) -> list[CellScore]:
    cells = []
    for notebook in result.notebooks:
        for mark in notebook.marks:
            grade = entry.grades[notebook.name, mark.cell]
            by_hand, is_open = grade.manual_score is not None, grade.needs_manual_grade
            reopened = (
                by_hand
                and is_open
                and entry.marked[f"{notebook.name}/{mark.cell}"].outdated_score == grade.manual_score
            )
            flags = tuple(mark.flags) if is_open and (reopened or not by_hand) else ()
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
