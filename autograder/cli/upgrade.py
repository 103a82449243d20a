"""`autograder upgrade`: bring a course's files up to date, and show what the package changes in its homework."""

from collections.abc import Sequence
from pathlib import Path

from autograder.actions.setup.upgrade import (
    homework_changes,
    reached_by,
    take_homework,
    upgrade_own_files,
    write_diff,
)
from autograder.cli.terminal import say
from autograder.course.folder import Course
from autograder.course.wording import counted, listed


def upgrade(course: Course, homeworks: Sequence[str]) -> None:
    notes = upgrade_own_files(course, Path.cwd())
    taken = []
    for name in homeworks:
        files = take_homework(course, name)
        taken += files
        count = counted(len(files), "file")
        notes.append(f"Took {count} for {name}. Run `autograder release {name}` before students start on it.")
    for name in reached_by(course, taken):
        notes.append(
            f"The work on {name} must be graded again, since files that it is graded with have changed. "
            f"`autograder grade {name} --dry-run` shows whether a score moves."
        )
    changes = [] if homeworks else homework_changes(course)
    if changes:
        names = sorted({change.homework for change in changes} - {""})
        diff = course.shown(write_diff(course, changes))
        notes.append(f"Your homework is as it was. The package changes {counted(len(changes), 'file')}: see {diff}.")
        notes.append(f"To take a homework that you have not handed out, add --homework and one of: {listed(names)}.")
    if edited := [change.path for change in changes if change.is_edited]:
        notes.append(f"You have edited these, so they are never overwritten: {listed(edited)}.")
    say("\n".join(notes) or "The course is up to date.")
