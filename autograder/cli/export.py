"""`autograder export`: the scores as a CSV file, or as an upload for an LMS."""

from dataclasses import replace
from pathlib import Path

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.export import term
from autograder.actions.export.export import class_grades, export_table, export_upload, separator_for, write_export
from autograder.actions.receive.collect import note_on_uncollected
from autograder.cli.status import say_notes, with_notices
from autograder.cli.terminal import say
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.wording import counted
from autograder.policy.grades import ClassGrades
from autograder.reports.sentences import deadline_sentence, gap_lines

NEXT_STEPS = {
    "held": "`autograder status {}` gives the causes.",
    "flagged": "`autograder status {}` gives the flags.",
    "unmarked": "Mark their written answers.",
    "not graded": "Run `autograder grade {}`.",
    "missing": "Nothing was handed in.",
    "excused": "See that the LMS excuses them too.",
}


def export(
    assignment: Assignment, output: Path, into: Path | None = None, column: str | None = None, zeros: bool = False
) -> bool:
    """Write the file and say what it lacks. False if any work is held or not graded, or a score is left out."""
    if column and not into:
        raise Refusal("--column names a column of the LMS's gradebook. Give that file with --into.")
    separator = separator_for(output)
    if into:
        from autograder.actions.receive.excuses import take_excuses

        say(*take_excuses(assignment.course, into, assignment.name, column))
    classroom = Classroom(assignment)
    sheet = class_grades(classroom, zeros)
    written = export_upload(classroom, sheet, into, column) if into else export_table(sheet, separator)
    write_export(assignment.course, output, written)
    under = f" under {written.heading!r}" if into else ""
    say(f"Wrote {output}, with {counted(written.count, 'score')}{under}.", *written.notes)
    placed = [grade for grade in sheet.grades if grade.student not in written.unplaced]
    is_complete = _say_gaps(replace(sheet, grades=placed), zeros)
    say_notes(classroom)
    return is_complete and not written.unplaced


def export_term(course: Course, output: Path, zeros: bool = False) -> bool:
    separator = separator_for(output)
    table = term.whole_term(course, zeros)
    written = term.export_term(table, separator)
    write_export(course, output, written)
    say(f"Wrote {output}, with a total for {written.count} of {counted(len(table.rows), 'student')}.")
    is_complete = True
    for sheet in table.counted:
        say(deadline_sentence(sheet.rules) or f"{sheet.assignment} has no deadline.")
        is_complete &= _say_gaps(sheet, zeros)
        say(*with_notices(course, sheet.assignment, sheet.notes), *note_on_uncollected(course, sheet.assignment))
    if not zeros and any(grade.status == "missing" for sheet in table.counted for grade in sheet.grades):
        say("Missing work leaves the total empty. `--missing zero` scores it as 0, once its last deadline has passed.")
    return is_complete


def _say_gaps(sheet: ClassGrades, zeros: bool) -> bool:
    next_steps = dict(NEXT_STEPS)
    if zeros:
        next_steps["missing"] = "Missing work gets its 0 only once its last deadline has passed."
    say(*gap_lines(sheet, next_steps))
    return not any(grade.status in ("held", "not graded") for grade in sheet.grades)
