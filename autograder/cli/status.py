"""`autograder status`: each assignment's stage, the next command to run, and who needs a person."""

from collections import defaultdict
from collections.abc import Collection

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.live_classroom import each_classroom
from autograder.actions.classroom.partners import note_on_unknown_partners
from autograder.actions.receive.collect import note_on_uncollected
from autograder.actions.review.status import ClassStatus, Stage, Summary
from autograder.cli.terminal import say, say_table
from autograder.course.folder import Course
from autograder.course.wording import counted, listed
from autograder.record.notices import take_notices
from autograder.reports.sentences import deadline_sentence, staff_notes

NEXT_STEPS: dict[Stage, str] = {
    "not released": "autograder release {0}",
    "released": "autograder collect {0}",
    "released as a zip": "autograder collect {0} --from DOWNLOAD.zip",
    "uncollected": "autograder collect {0}",
    "not graded": "autograder grade {0}",
    "held": "autograder status {0}, to see what holds the work",
    "marking": "autograder serve, to mark in the site",
    "marked": "autograder feedback {0} --release",
    "published": "autograder export {0} --output {0}.csv",
}


def status(course: Course, only: str | None = None) -> None:
    rows = []
    for classroom in each_classroom(course, [only] if only else course.assignments()):
        summary = classroom.follower(ClassStatus).summary()
        rows.append([classroom.name, _described(summary), _next_step(summary)])
        if only:
            say_notes(classroom)
            say_who_needs_a_person(classroom)
            _say_time_outs(classroom)
        else:
            say(*with_notices(course, classroom.name, classroom.notes))
    if rows:
        say_table(["assignment", "stage", "next"], rows)
    else:
        say("There is no assignment yet. `autograder new` starts one.")


def _next_step(summary: Summary) -> str:
    if summary.stage == "marked" and summary.is_open and not summary.published_at:
        return f"autograder collect {summary.name}, after the deadline"
    return NEXT_STEPS[summary.stage].format(summary.name)


def _described(summary: Summary) -> str:
    if summary.stage == "uncollected":
        return f"{counted(summary.uncollected, 'attempt')} in the exchange"
    if "released" in summary.stage:
        return summary.stage
    counts = ", ".join(f"{count} {status}" for status, count in summary.statuses.most_common())
    return f"{counts}; feedback released" if summary.stage == "published" else counts


def say_notes(classroom: Classroom) -> None:
    """The deadline that was applied, and what else staff should know about the whole assignment."""
    notes = with_notices(classroom.course, classroom.name, [*classroom.notes, *note_on_unknown_partners(classroom)])
    say(deadline_sentence(classroom.rules), *notes, *note_on_uncollected(classroom.course, classroom.name))


def with_notices(course: Course, assignment: str, notes: list[str]) -> list[str]:
    """Add the moves that the site, or a command that prints no notes, was the first to see."""
    earlier = [notice for notice in take_notices(course, assignment) if notice not in notes]
    return list(dict.fromkeys([*earlier, *notes]))


def say_who_needs_a_person(classroom: Classroom, students: Collection[str] = ()) -> None:
    grades = [classroom.grades[student] for student in sorted(students or classroom.grades)]
    for grade in grades:
        for note in staff_notes(grade):
            say(f"{'Held' if grade.status == 'held' else 'Look at'} {grade.student}: {note}.")
    for state, label in [("unmarked", "Answers await a mark"), ("missing", "Nothing handed in")]:
        if names := [grade.student for grade in grades if grade.status == state]:
            say(f"{label}, for {counted(len(names), 'student')}: {listed(names)}.")


def _say_time_outs(classroom: Classroom) -> None:
    students = defaultdict(list)
    for grade in classroom.grades.values():
        for question in grade.questions:
            if question.auto.outcome == "timed out":
                students[question.name].append(grade.student)
    for name, slow in students.items():
        say(f"Timed out on {name}, {counted(len(slow), 'student')}: {listed(slow)}.")
