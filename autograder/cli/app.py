"""The command line. Each command imports what it needs when it runs, so that the others stay quick."""

import contextlib
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from autograder.course.errors import Refusal

if TYPE_CHECKING:
    from autograder.course.folder import Course

app = typer.Typer(
    help="Release, grade and return Jupyter homework. Run it in a course folder.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
Homework = Annotated[str, Argument(metavar="HW", help="The assignment, such as hw1.")]
Unconfined = Annotated[bool, Option("--unconfined", help="Run students' code with all of your rights.")]


@contextlib.contextmanager
def _course(writes: bool = True) -> "Iterator[Course]":
    """The course in this folder. Every command that may write leaves the late penalties current."""
    from autograder.actions.classroom import settle_penalties
    from autograder.course.folder import load_course

    course = load_course(Path.cwd())
    with course.locked() if writes else contextlib.nullcontext():
        yield course
        if writes:
            settle_penalties(course)


def _exit(success: bool) -> None:
    raise typer.Exit(0 if success else 1)


@app.command()
def demo(
    folder: Annotated[Path, Argument(metavar="[DIR]")] = Path("demo-course"),
    students: Annotated[int, Option(min=1, max=10_000, help="The size of the class.")] = 30,
) -> None:
    """Run the whole cycle on a simulated class."""
    from autograder.cli.demo import demo

    demo(folder, students)


@app.command()
def init(folder: Annotated[Path, Argument(metavar="DIR")]) -> None:
    """Make a course folder that holds the bundled course."""
    from autograder.cli.init import init

    init(folder)
    print(f"Made {folder}, which only you can read. Change to it, and run `autograder status`.")


@app.command()
def new(
    hw: Homework,
    name: Annotated[str | None, Argument(metavar="[NAME]", help="What the notebook calls the answer.")] = None,
    kind: Annotated[str, Option(help="function, formula, value, choice, score, plot or written.")] = "function",
) -> None:
    """Write a working question, for you to edit."""
    from autograder.cli.new import new

    with _course() as course:
        new(course, hw, name, kind)


@app.command()
def audit(hw: Annotated[str | None, Argument(metavar="[HW]")] = None) -> None:
    """Test the tests of one assignment, or of all."""
    from autograder.cli.audit import show_audits

    with _course() as course:
        clean = show_audits(course, [course.assignment(hw)] if hw else course.assignments())
    _exit(clean)


@app.command()
def release(
    hw: Homework, as_zip: Annotated[bool, Option("--zip", help="Write HW.zip for an LMS instead.")] = False
) -> None:
    """Audit, generate, and release to the exchange."""
    from autograder.cli.release import release

    with _course() as course:
        release(course, course.assignment(hw), as_zip)


@app.command()
def collect(
    hw: Homework,
    download: Annotated[Path | None, Option("--from", metavar="ZIP_OR_DIR", help="An LMS's bulk download.")] = None,
    roster: Annotated[Path | None, Option(metavar="FILE", help="The LMS's gradebook export, or a CSV.")] = None,
    trust: Annotated[list[str] | None, Option(metavar="ID", help="Let this student's held attempts count.")] = None,
    attempt: Annotated[Path | None, Option(metavar="FOLDER", help="Let this one in attempts/ count.")] = None,
) -> None:
    """Collect from the exchange, or from an LMS download."""
    from autograder.cli.collect import collect, pin

    with _course() as course:
        if attempt:
            pin(course, course.assignment(hw), attempt)
        complete = bool(attempt) or collect(course, course.assignment(hw), download, roster, trust or [])
    _exit(complete)


@app.command()
def grade(
    hw: Homework,
    student: Annotated[list[str] | None, Option(metavar="ID", help="Only this student; may be repeated.")] = None,
    jobs: Annotated[int | None, Option(min=1, max=4096, help="Submissions at once. [default: cores + 2]")] = None,
    force: Annotated[bool, Option("--force", help="Also what has not changed.")] = False,
    dry_run: Annotated[bool, Option("--dry-run", help="Show who would move, and write nothing.")] = False,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Grade on this Dask cluster.")] = None,
    unconfined: Unconfined = False,
) -> None:
    """Grade what has changed. Exits 1 if any work is held."""
    from autograder.cli.grade import Options, grade
    from autograder.course.folder import load_course

    course = load_course(Path.cwd())
    with contextlib.nullcontext() if dry_run else course.locked():
        _exit(
            grade(
                course, course.assignment(hw), student or [], Options(jobs, force, dry_run, scheduler, not unconfined)
            )
        )


@app.command()
def rerun(hw: Homework, student: str, exercise: str, unconfined: Unconfined = False) -> None:
    """Show one student's inputs, outputs and traceback on one exercise."""
    from autograder.cli.rerun import rerun

    with _course() as course:
        rerun(course, course.assignment(hw), student, exercise, not unconfined)


@app.command()
def feedback(hw: Homework, release: Annotated[bool, Option("--release", help="And send it back.")] = False) -> None:
    """Write each student's feedback page."""
    from autograder.cli.feedback import feedback

    with _course() as course:
        feedback(course, course.assignment(hw), release)


@app.command()
def report(hw: Homework) -> None:
    """Write one page on the class."""
    from autograder.cli.report import report

    with _course() as course:
        report(course, course.assignment(hw))


@app.command()
def export(
    hw: Homework,
    output: Annotated[Path, Option(metavar="FILE", help="The file to write.")],
    into: Annotated[Path | None, Option(metavar="LMS_GRADEBOOK", help="Fill in a copy of this export.")] = None,
    column: Annotated[str | None, Option(metavar="NAME", help="Its column, if HW does not find it.")] = None,
) -> None:
    """Write the scores as CSV, or into the LMS's own file."""
    from autograder.actions.classroom import class_standing
    from autograder.actions.intake.attempts import origins_of
    from autograder.cli.export import export
    from autograder.course.assignment import Assignment

    with _course() as course:
        standing = class_standing(Assignment(course, course.assignment(hw)))
        origins = origins_of(course, standing.assignment, [one.student for one in standing.students])
        complete = export(
            standing, output, into, column, {student: o.lms_id for student, o in origins.items() if o.lms_id}
        )
        for note in standing.notes:
            print(note)
    _exit(complete)


@app.command()
def status(hw: Annotated[str | None, Argument(metavar="[HW]")] = None) -> None:
    """Show each assignment's stage and next command. With HW, also who needs a person."""
    from autograder.actions.classroom import settle_penalties
    from autograder.cli.status import status

    with _course(writes=False) as course:
        settle_penalties(course)
        status(course, hw and course.assignment(hw))


@app.command()
def doctor() -> None:
    """Check that this machine and this course can grade safely."""
    from autograder.cli.doctor import doctor

    _exit(doctor(Path.cwd()))


def main() -> None:
    # A name that the terminal cannot show must not stop a command.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app()
    except Refusal as refusal:
        sys.exit(str(refusal))
    except OSError as error:
        sys.exit(f"Stopped: {error}. What was recorded is whole; remove the cause, and run the command again.")
