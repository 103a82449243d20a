"""`autograder collect`: from the exchange or an LMS's download, and decisions about attempts."""

from collections.abc import Sequence
from pathlib import Path

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.decide import decisions
from autograder.actions.receive.collect import collect_download, collect_exchange
from autograder.actions.sign_in.roster import enrol_roster
from autograder.cli.status import say_notes
from autograder.cli.terminal import say
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.facts import operator
from autograder.course.wording import counted
from autograder.policy.attempts import ORDER_UNKNOWN
from autograder.record.attempts import has_files


def collect(
    assignment: Assignment, download: Path | None = None, roster: Path | None = None, times: Path | None = None
) -> bool:
    """Return False if any new attempt is held."""
    if roster and not download:
        enrol_roster(assignment.course, roster)
    collected = collect_download(assignment, download, roster) if download else collect_exchange(assignment)
    has_all_times = not times or _take_times(collected.classroom, times)
    lines, holds = collected.lines()
    say(*lines, *holds)
    say_notes(collected.classroom)
    return has_all_times and not holds


def pin(assignment: Assignment, folder: Path) -> None:
    attempt = decisions.attempt_in(assignment, folder)
    classroom = Classroom(assignment, [attempt.student])
    decisions.pin(classroom, attempt, operator())
    say(f"This attempt of {attempt.student} now counts. Run `autograder grade {assignment.name}`.")


def reject(assignment: Assignment, folder: Path) -> None:
    attempt = decisions.attempt_in(assignment, folder)
    classroom = Classroom(assignment, [attempt.student])
    decisions.trust(classroom, [attempt], operator(), counts=False)
    say(f"This attempt of {attempt.student} no longer counts. Run `autograder grade {assignment.name}`.")


def trust(assignment: Assignment, students: Sequence[str]) -> None:
    classroom = Classroom(assignment, students)
    attempts = []
    for student in students:
        doubted = decisions.doubted_attempts(classroom.grade_of(student))
        # Of partners' differing files, the id says whose are meant.
        doubted = [one for one in doubted if one.doubt != ORDER_UNKNOWN or one.student == student]
        if not doubted:
            raise Refusal(f"No attempt of {student} at {assignment.name} is in doubt. Check the id.")
        attempts += [attempt for attempt in doubted if has_files(attempt)] or doubted
    decisions.trust(classroom, attempts, operator())
    say(f"{counted(len(attempts), 'attempt')} may now count. Run `autograder grade {assignment.name}`.")


def count_as_on_time(assignment: Assignment) -> None:
    classroom = Classroom(assignment)
    attempts = decisions.untimed_attempts(classroom)
    decisions.count_as_on_time(classroom, attempts, operator())
    say(f"Counted as on time: {counted(len(attempts), 'attempt')} with no time and no late mark.")


def take_times(assignment: Assignment, file: Path, roster: Path | None = None) -> bool:
    if roster:
        enrol_roster(assignment.course, roster)
    classroom = Classroom(assignment)
    has_all_times = _take_times(classroom, file)
    say_notes(classroom)
    return has_all_times


def _take_times(classroom: Classroom, file: Path) -> bool:
    """Return False if any line fits no student."""
    done, unused = decisions.take_times(classroom, file, operator())
    say(done, *unused)
    return not unused
