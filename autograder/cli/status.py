"""`autograder status`: each assignment's stage, and the next command to run."""

from collections import Counter
from pathlib import Path

from autograder.actions.classroom import class_standing
from autograder.actions.intake.inbox import uncollected
from autograder.cli.terminal import say, say_table
from autograder.course.assignment import Assignment
from autograder.course.files import digest
from autograder.course.folder import Course
from autograder.course.wording import listed
from autograder.policy.standing import ClassStanding


def status(course: Course, only: str | None = None) -> None:
    rows = []
    for name in [only] if only else course.assignments():
        standing = class_standing(Assignment(course, name))
        rows.append([name, *_stage(course, standing)])
        if only:
            say_who_needs_a_person(standing)
    if rows:
        say_table(["assignment", "stage", "next"], rows)
    else:
        say("There is no assignment yet. `autograder new` starts one.")


def _stage(course: Course, standing: ClassStanding) -> tuple[str, str]:
    name = standing.assignment
    counts = Counter(one.status for one in standing.students)
    summary = ", ".join(f"{count} {status}" for status, count in counts.most_common())
    if waiting := uncollected(course, name):
        return f"{waiting} attempt(s) in the exchange", f"autograder collect {name}"
    if set(counts) <= {"missing"}:
        if (course.exchange / course.id / "outbound" / name).exists():
            return "released", f"autograder collect {name}"
        if (course.root / f"{name}.zip").exists():
            return "released as a zip", f"autograder collect {name} --from DOWNLOAD.zip"
        return "not released", f"autograder release {name}"
    if counts["not graded"]:
        return summary, f"autograder grade {name}"
    if counts["held"]:
        return summary, f"autograder status {name}, to see what holds the work"
    if counts["unmarked"] or counts["flagged"]:
        return summary, "jupyter lab, to mark in the formgrader"
    if not feedback_stamp(course, standing).exists():
        return summary, f"autograder feedback {name} --release"
    return f"{summary}; feedback released", f"autograder export {name} --output {name}.csv"


def feedback_stamp(course: Course, standing: ClassStanding) -> Path:
    """A file that exists once feedback on just these scores and comments has been released."""
    handed_in = [one for one in standing.students if one.status != "missing"]
    return course.root / ".autograder" / f"released-{digest({}, standing.assignment, handed_in)}"


def say_who_needs_a_person(standing: ClassStanding) -> None:
    for note in standing.notes:
        say(note)
    for one in standing.students:
        for note in one.notes if one.status != "not graded" else []:
            say(f"{'Held' if one.status == 'held' else 'Look at'} {one.student}: {note.rstrip('.')}.")
    for state, label in [("unmarked", "Answers await a mark in the formgrader"), ("missing", "Nothing handed in")]:
        if names := [one.student for one in standing.students if one.status == state]:
            say(f"{label}, for {len(names)} student(s): {listed(names)}.")
