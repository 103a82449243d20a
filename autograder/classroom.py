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
from autograder.intake.attempts import Attempts
from autograder.intake.submissions import Submission, is_current, students_of, survey
from autograder.results import Result
from autograder.standing import CellScore, ClassStanding, Standing, Status


def class_standing(assignment: Assignment) -> ClassStanding:
    course = assignment.course
    with reading(course) as db:
        book = read_book(db, assignment.name)
    deadlines = Deadlines(course, assignment.name, book)
    submissions = {one.student: one for one in survey(assignment, deadlines, students_of(assignment))}
    students = []
    for student in sorted({*book.people, *submissions, *book.entries} - course.excluded):
        standing = _standing(assignment, deadlines, book, student, submissions.get(student))
        students.append(replace(standing, name=book.people[student].name if student in book.people else ""))
    cells = [
        CellScore(path.removesuffix(".ipynb"), marks["grade_id"], float(marks.get("points", 0)), None)
        for path, marks in assignment.graded_cells()
    ]
    # The gradebook also knows the cells of a header or footer, but not the order.
    known = {(cell.notebook, cell.cell) for cell in cells}
    included = [CellScore(*key, points, None) for key, points in book.points.items() if key not in known]
    has_results = any(standing.cells for standing in students)
    known_ids = {one.student.casefold() for one in students}
    notes = [
        f"{course.settings.extensions}, line {extension.line}: no student is known as {extension.student!r} so far."
        for student, extension in deadlines.extensions.items()
        if student not in known_ids
    ]
    return ClassStanding(assignment.name, cells + included * has_results, students, notes)


def _standing(
    assignment: Assignment, deadlines: Deadlines, book: Book, student: str, work: Submission | None
) -> Standing:
    entry = book.entries.get(student)
    result = entry and entry.result
    if work is None and not (entry and (result or entry.submission_id)):
        return Standing(student, "missing")
    if work and work.hold and not work.contenders:
        return Standing(student, "held", notes=[work.hold, *work.notes])
    if (
        result
        and result.held
        and (work is None or (not work.contenders and entry and entry.fingerprint in ("", work.fingerprint)))
    ):
        return Standing(student, "held", notes=[result.held], result=result)
    if not entry or not result or not (is_current(assignment, work, entry) if work else entry.agrees_with(result)):
        return Standing(student, "not graded", notes=["the work or its tests changed after grading"] if result else [])

    cells = _cells(result, entry)
    flags = [f"{cell.cell} {flag}" for cell in cells for flag in cell.flags]
    unmarked = [cell.cell for cell in cells if cell.score is None]
    status: Status = "unmarked" if unmarked else "flagged" if flags else "graded"
    notes = flags + (work.notes if work else ["its folder is gone, so it cannot be graded again"])
    arrival = work.arrival if work else Arrival(entry.timestamp)
    lateness = [
        deadlines.sentence(student, arrival),
        _choice(Attempts(assignment.course, assignment.name, student), deadlines),
    ]
    return Standing(
        student,
        status,
        notes=notes + list(filter(None, lateness[1:])),
        result=result,
        cells=cells,
        comments={key: row.manual_comment for key, row in entry.comments.items() if row.manual_comment},
        submitted=arrival.time and arrival.time.astimezone(assignment.course.zone),
        lateness=" ".join(filter(None, lateness)),
        penalties={name: deadlines.penalty(student, arrival, total) for name, total in entry.totals().items()},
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


def _choice(attempts: Attempts, deadlines: Deadlines) -> str:
    contenders = attempts.contenders(deadlines)
    if len(contenders) < 2:
        return ""
    if attempts.placed is contenders[0]:
        return "The attempt that was on time counts, and not the one handed in after the deadline."
    return "A late attempt counts, since it earns more after its penalty than the one that was on time."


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
        arrival = Attempts(course, assignment, student).arrival(entry.timestamp)
        for name, total in entry.totals().items():
            with contextlib.suppress(Held):
                penalty, row = deadlines.penalty(student, arrival, total), entry.notebooks[name]
                if penalty != (row.late_submission_penalty or 0):
                    penalties[row.id] = {"late_submission_penalty": penalty or None}
    due = {book.assignment_id: {"duedate": as_stored(deadlines.due)}} if deadlines.due != book.due else {}
    return due, penalties
