"""The gradebook must know an assignment's cells before it can take their scores."""

from autograder.actions.classroom.rules import Term
from autograder.course.assignment import Assignment
from autograder.platforms.nbgrader.masters import load_master
from autograder.record.database import writing
from autograder.record.structure import sync_assignment


def put_cells_on_record(assignment: Assignment) -> list[str]:
    """Give the gradebook the assignment's cells and deadline, as nbgrader's generate does. Return notes for staff."""
    master = load_master(assignment)
    with writing(assignment.course) as db:
        notes = sync_assignment(db, assignment.course, master)
    return notes + Term(assignment.course).copy_due_date(assignment.name)
