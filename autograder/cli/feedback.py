"""`autograder feedback` and `autograder report`."""

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.publish.feedback import note_on_keys, write_feedback, write_report
from autograder.cli.status import say_notes
from autograder.cli.terminal import say
from autograder.course.assignment import Assignment
from autograder.course.facts import operator
from autograder.course.wording import counted, listed


def feedback(assignment: Assignment, release: bool = False, with_keys: bool = False) -> None:
    course, name = assignment.course, assignment.name
    classroom = Classroom(assignment)
    if outdated := [grade.student for grade in classroom.grades.values() if grade.status == "not graded"]:
        say(f"No feedback for {listed(outdated)}: run `autograder grade {name}` first.")
    publication = None
    if release:
        from autograder.actions.publish.publish import publish

        publication = publish(classroom, operator(), with_keys=with_keys)
    written = publication.written if publication else write_feedback(classroom, with_keys=with_keys)
    example = course.shown(course.folder("feedback", name, written[0]))
    say(f"Wrote feedback for {counted(len(written), 'student')}, as in {example}.")
    if waiting := sum(grade.status in ("unmarked", "flagged") for grade in classroom.grades.values()):
        say(f"For {waiting} of them, the page says that some answers await a mark.")
    lines = publication.lines(course) if publication else [note_on_keys(classroom, with_keys)]
    say(*lines)
    say_notes(classroom)


def report(assignment: Assignment) -> None:
    classroom = Classroom(assignment)
    say(f"Wrote {assignment.course.shown(write_report(classroom))}.")
    say_notes(classroom)
