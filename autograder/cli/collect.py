"""`autograder collect`: from the exchange, or from an LMS's download."""

from collections.abc import Sequence
from pathlib import Path

from autograder.actions.intake.attempts import Attempts
from autograder.actions.intake.downloads import collect_download, enrol
from autograder.actions.intake.inbox import collect_inbox
from autograder.actions.intake.summary import Intake
from autograder.cli.terminal import say
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.platforms.lms import read_roster


def collect(
    course: Course, name: str, download: Path | None = None, roster: Path | None = None, trust: Sequence[str] = ()
) -> bool:
    """Return False if any new attempt is held."""
    if roster and not download:
        enrol(course, read_roster(roster).people)
    if trust:
        intake = _trusted(course, name, trust)
    elif download:
        intake = collect_download(course, name, download, roster)
    elif _has_own_collector(course):
        from autograder.platforms.nbgrader.exchange import run_exchange

        run_exchange(course, "Collect", name, update=True, before_duedate=True)
        say(f"Collected {name} with the course's own collector. Work that was on time is kept over later work.")
        return True
    else:
        intake = collect_inbox(course, name)
    for line in intake.lines():
        say(line)
    return not intake.problems


def pin(course: Course, name: str, folder: Path) -> None:
    """Let the attempt in `folder` count, until the student hands in again."""
    for student in course.students("attempts", name):
        attempts = Attempts(course, name, student)
        for attempt in attempts.index.attempts:
            if (attempts.folder / attempt.name).resolve() == folder.resolve():
                attempts.index.pinned, attempt.doubt = attempt.name, ""
                attempts.place(attempt)
                attempts.save()
                say(f"This attempt of {student} now counts. Run `autograder grade {name}`.")
                return
    example = course.shown(course.folder("attempts", name, "ID"))
    raise Refusal(f"{folder} is not an attempt at {name}. Give one of the folders in {example}.")


def _has_own_collector(course: Course) -> bool:
    """Whether the course's exchange may be something other than a folder, such as a web service."""
    collector = course.option("ExchangeFactory.collect", "nbgrader.")
    return not str(getattr(collector, "__module__", collector)).startswith(("autograder.", "nbgrader."))


def _trusted(course: Course, name: str, students: Sequence[str]) -> Intake:
    intake = Intake(course, name)
    for student in students:
        attempts = intake.of(student)
        doubted = [attempt for attempt in attempts.index.attempts if attempt.doubt and attempts.read(attempt)]
        if not attempts.index.attempts:
            raise Refusal(f"{student} has handed in nothing for {name}. Check the id.")
        if not doubted:
            raise Refusal(
                f"{student} has no held attempt with files in it. Put the work in {course.shown(attempts.submitted)}."
            )
        for attempt in doubted:
            attempt.doubt = ""
            intake.add(student, attempt)
        attempts.save()
    intake.place()
    return intake
