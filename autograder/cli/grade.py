"""`autograder grade`: grade what has changed, and say who moved and who needs a person."""

import time
from collections.abc import Sequence

from autograder.actions.grade import grade as action
from autograder.cli.status import say_notes, say_who_needs_a_person
from autograder.cli.terminal import progress_bar, say, say_table
from autograder.course.assignment import Assignment
from autograder.reports.sentences import cause_of


def grade(assignment: Assignment, students: Sequence[str] = (), options: action.Options = action.Options()) -> bool:
    """Return False if any of the work is held. It is a dry run where the course is being rehearsed."""
    started, name = time.monotonic(), assignment.name
    is_dry_run = assignment.course.rehearsal is not None
    with progress_bar("Grading") as progress:
        grading = action.grade(assignment, students, options, progress)
    if not grading.students:
        say(f"Nobody has handed in {name} yet. Run `autograder collect {name}` first.")
        return True
    say(*grading.remarks())
    _say_moves(grading, is_dry_run)
    say(f"{'Would record' if is_dry_run else 'Graded'} {grading.summary(time.monotonic() - started)}")
    say_notes(grading.classroom)
    if is_dry_run:
        for held in grading.held:
            say(f"Would hold {held.student}: {cause_of(held.awaits[0])}.")
    else:
        say_who_needs_a_person(grading.classroom, students)
    return not grading.held


def _say_moves(grading: action.Grading, is_dry_run: bool) -> None:
    rows = []
    for move in grading.moves:
        if move.before is None and not is_dry_run:
            continue
        status = grading.classroom.grades[move.student].status
        scores = ["none" if score is None else f"{score:g}" for score in (move.before, move.after)]
        change = "" if move.before is None or move.after is None else f"{round(move.after - move.before, 6):+g}"
        rows.append([move.student, *scores, change, "" if status == "graded" else status])
    if rows:
        say("Scores that would move:" if is_dry_run else "Scores that moved:")
        say_table(["student", "before", "after", "change", ""], rows)
