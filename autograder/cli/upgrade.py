"""`autograder upgrade`: bring a course's files up to date, and show what the package changes in its homework."""

from collections.abc import Sequence
from pathlib import Path

from autograder.actions.setup.upgrade import homework_changes, take_homework, upgrade_own_files
from autograder.cli.terminal import say
from autograder.course.folder import Course
from autograder.course.wording import listed


def upgrade(course: Course, homeworks: Sequence[str]) -> None:
    notes = upgrade_own_files(course, Path.cwd())
    for name in homeworks:
        count = len(take_homework(course, name))
        notes.append(f"Took {count} file(s) for {name}. Run `autograder release {name}` before students start on it.")
    changes = [] if homeworks else homework_changes(course)
    for change in changes:
        say("\n".join(change.diff()))
    if changes:
        names = sorted({change.homework for change in changes} - {""})
        notes.append(f"The package changes {len(changes)} bundled file(s), as shown above. None of yours was touched.")
        notes.append(f"To take a homework that you have not handed out, add --homework and one of: {listed(names)}.")
    if edited := [change.path for change in changes if change.is_edited]:
        notes.append(f"You have edited these, so they are never overwritten: {listed(edited)}.")
    say("\n".join(notes) or "The course is up to date.")
