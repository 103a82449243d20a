"""`autograder release`: audit, generate the students' version, and hand it out."""

from autograder.actions.classroom.rules import Term
from autograder.actions.release.audit import check_for_release
from autograder.actions.release.handouts import withdraw
from autograder.actions.release.release import release_as_zip, release_to_exchange, write_release
from autograder.cli.terminal import progress_bar, say
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.wording import listed
from autograder.reports.sentences import deadline_sentence


def close(assignment: Assignment) -> None:
    withdraw(assignment.course, assignment.name)
    say(f"Closed {assignment.name}, in the exchange folder and on the site. Students keep their attempts and results.")


def release(assignment: Assignment, as_zip: bool = False, gradescope: bool = False) -> None:
    course, name = assignment.course, assignment.name
    as_zip |= gradescope
    if not as_zip and not course.id:
        raise Refusal("The exchange needs c.CourseDirectory.course_id in nbgrader_config.py. For an LMS, pass --zip.")
    deadline = deadline_sentence(Term(course).rules(name))
    say(f"Checking {name} before its release.")
    with progress_bar(f"Checking {name}") as progress:
        checked = check_for_release(course, name, progress)
    for warning in checked.warnings:
        say(warning)
    files, notes = write_release(assignment, checked.selfcheck)
    say(f"Wrote {course.shown(course.folder('release', name))}: {listed(sorted(files))}.")
    for note in filter(None, [*notes, deadline]):
        say(note)
    if as_zip:
        say(f"Post {course.shown(release_as_zip(assignment, files))} in your LMS.")
    else:
        release_to_exchange(assignment)
        say(f"Released {name} to the exchange. Students can fetch it now.")
    if gradescope:
        from autograder.actions.gradescope.packing import write_bundle

        file, steps = write_bundle(assignment)
        say(f"Upload {course.shown(file)} as a programming assignment's autograder. It holds the solutions.")
        for step in steps:
            say(step)
