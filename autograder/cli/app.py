"""The command line. Each command imports what it needs when it runs, so that the others stay quick."""

import atexit
import contextlib
import enum
import gc
import sys
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from autograder.cli import decisions
from autograder.cli.arguments import Homework, Unconfined, assignment_named, exit_with, this_course
from autograder.course.errors import Refusal

OBJECTS_BETWEEN_COLLECTIONS = 50_000

app = typer.Typer(
    help="Release, grade and return Jupyter homework. Run it in a course folder.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
app.add_typer(decisions.commands)


class Missing(enum.StrEnum):
    empty = "empty"
    zero = "zero"


class Role(enum.Enum):
    student = "student"
    ta = "ta"
    instructor = "instructor"


def _say_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        print(f"autograder {version('statlearn-autograder')}")
        raise typer.Exit


@app.callback()
def options(
    version: Annotated[
        bool, Option("--version", callback=_say_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    pass


@app.command()
def demo(
    folder: Annotated[Path, Argument(metavar="[DIR]")] = Path("demo-course"),
    students: Annotated[int, Option(min=1, max=10_000, help="The size of the class.")] = 30,
) -> None:
    """Run the whole cycle on a simulated class."""
    from autograder.cli.demo import demo

    demo(folder, students)


@app.command()
def init(
    folder: Annotated[Path, Argument(metavar="DIR")],
    blank: Annotated[bool, Option("--blank", help="With no homework, for a course of your own.")] = False,
) -> None:
    """Make a course folder that holds the bundled course, or an empty one."""
    from autograder.actions.setup.init import init

    zone = init(folder, blank)
    next_command = "new hw1" if blank else "status"
    print(f"Made {folder}, which only you can read. Change to it, and run `autograder {next_command}`.")
    print(f"Its time zone is {zone}. If your students' is another, change it in nbgrader_config.py.")


@app.command()
def new(
    hw: Homework,
    name: Annotated[str | None, Argument(metavar="[NAME]", help="What the notebook calls the answer.")] = None,
    kind: Annotated[str, Option(help="function, formula, value, choice, score, plot or written.")] = "function",
) -> None:
    """Write a working question, for you to edit."""
    from autograder.cli.new import new

    new(this_course(), hw, name, kind)


@app.command()
def audit(hw: Annotated[str | None, Argument(metavar="[HW]")] = None) -> None:
    """Test the tests of one assignment, or of all."""
    from autograder.cli.audit import show_audits
    from autograder.course.folder import load_course

    course = load_course(Path.cwd())
    exit_with(show_audits(course, [course.assignment(hw)] if hw else course.assignments()))


@app.command()
def release(
    hw: Homework,
    as_zip: Annotated[bool, Option("--zip", help="Write HW.zip for an LMS instead.")] = False,
    gradescope: Annotated[bool, Option("--gradescope", help="Write HW.zip and HW-gradescope.zip instead.")] = False,
    withdraw: Annotated[bool, Option("--withdraw", help="Close it, in the exchange and on the site.")] = False,
) -> None:
    """Audit, generate, and release to the exchange."""
    from autograder.cli.release import close, release

    if withdraw:
        close(assignment_named(hw))
    else:
        release(assignment_named(hw), as_zip, gradescope)


@app.command(hidden=True)
def run_gradescope(folder: Path) -> None:
    """Grade the submission in a folder that is laid out as Gradescope's /autograder."""
    from autograder.actions.gradescope.running import run

    run(folder)


@app.command()
def collect(
    hw: Homework,
    download: Annotated[Path | None, Option("--from", metavar="ZIP_OR_DIR", help="An LMS's bulk download.")] = None,
    roster: Annotated[Path | None, Option(metavar="FILE", help="The LMS's gradebook export, or a CSV.")] = None,
    times: Annotated[Path | None, Option(metavar="FILE", help="A table with student and submitted.")] = None,
    on_time: Annotated[bool, Option("--on-time", help="Work with no time and no late mark was on time.")] = False,
    trust: Annotated[list[str] | None, Option(metavar="ID", help="Let this student's held attempts count.")] = None,
    attempt: Annotated[Path | None, Option(metavar="FOLDER", help="Let this one in attempts/ count.")] = None,
    reject: Annotated[Path | None, Option(metavar="FOLDER", help="Keep this one in attempts/ from counting.")] = None,
) -> None:
    """Collect from the exchange, or from an LMS download."""
    from autograder.cli import collect

    assignment = assignment_named(hw)
    is_complete = True
    if download or not (times or on_time or trust or attempt or reject):
        is_complete = collect.collect(assignment, download, roster, times)
    elif times:
        is_complete = collect.take_times(assignment, times, roster)
    if on_time:
        collect.count_as_on_time(assignment)
    if trust:
        collect.trust(assignment, trust)
    if attempt:
        collect.pin(assignment, attempt)
    if reject:
        collect.reject(assignment, reject)
    exit_with(is_complete)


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
    from autograder.actions.grade.grade import Options
    from autograder.cli.grade import grade
    from autograder.course.folder import load_course
    from autograder.record.opening import rehearsal

    with rehearsal(load_course(Path.cwd())) if dry_run else contextlib.nullcontext(this_course()) as course:
        is_complete = grade(
            assignment_named(hw, course), student or [], Options(jobs, force, scheduler, not unconfined)
        )
    exit_with(is_complete)


@app.command()
def rerun(hw: Homework, student: str, exercise: str, unconfined: Unconfined = False) -> None:
    """Show one student's inputs, outputs and traceback on one exercise."""
    from autograder.cli.rerun import rerun

    course = this_course()
    rerun(course, course.assignment(hw), student, exercise, not unconfined)


@app.command()
def feedback(
    hw: Homework,
    release: Annotated[bool, Option("--release", help="And send it back.")] = False,
    with_keys: Annotated[bool, Option("--with-keys", help="Show fixed answers although a deadline is open.")] = False,
) -> None:
    """Write each student's feedback page."""
    from autograder.cli.feedback import feedback

    feedback(assignment_named(hw), release, with_keys)


@app.command()
def report(hw: Homework) -> None:
    """Write one page on the class."""
    from autograder.cli.feedback import report

    report(assignment_named(hw))


@app.command()
def similar(
    hw: Homework,
    also: Annotated[list[Path] | None, Option(metavar="OLD_COURSE", help="An earlier course; may be repeated.")] = None,
    output: Annotated[Path | None, Option(metavar="FILE", help="[default: reports/HW-similar.csv]")] = None,
) -> None:
    """Rank the pairs whose answers are alike, with the evidence."""
    from autograder.cli.similar import similar

    similar(assignment_named(hw), also or [], output)


@app.command()
def export(
    output: Annotated[Path, Option(metavar="FILE", help="The file to write.")],
    hw: Annotated[str | None, Argument(metavar="[HW]")] = None,
    into: Annotated[Path | None, Option(metavar="LMS_GRADEBOOK", help="Write an upload for this export.")] = None,
    column: Annotated[str | None, Option(metavar="NAME", help="Its column, if HW does not find it.")] = None,
    term: Annotated[bool, Option("--term", help="All assignments, with totals, in place of HW.")] = False,
    missing: Annotated[
        Missing, Option(help="What absent work gets, once its last deadline has passed.")
    ] = Missing.empty,
) -> None:
    """Write the scores as CSV, or as an upload for an LMS."""
    from autograder.cli.export import export, export_term

    zeros = missing == Missing.zero
    if hw and not term:
        exit_with(export(assignment_named(hw), output, into, column, zeros))
    if hw or into or column or not term:
        raise Refusal("Give either an assignment or --term. An upload for an LMS is made for one assignment at a time.")
    exit_with(export_term(this_course(), output, zeros))


@app.command()
def status(hw: Annotated[str | None, Argument(metavar="[HW]")] = None) -> None:
    """Show each assignment's stage and next command. With HW, also who needs a person."""
    from autograder.cli.status import status

    course = this_course()
    status(course, hw and course.assignment(hw))


@app.command()
def serve(
    host: Annotated[str, Option(metavar="H", help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, Option(metavar="N", min=0, max=65535, help="0 takes any free port.")] = 8700,
    url: Annotated[str | None, Option("--url", metavar="URL", help="The https address of your reverse proxy.")] = None,
    scheduler: Annotated[str | None, Option(metavar="ADDRESS", help="Grade on this Dask cluster.")] = None,
) -> None:
    """Run the course's site and grade work as it comes in, until Ctrl-C."""
    from autograder.cli.serve import serve

    serve(Path.cwd(), host, port, url, scheduler)


@app.command()
def invite(
    person: Annotated[str, Argument(metavar="[ID]", help="A student's id, or any name for one of the staff.")] = "",
    role: Annotated[Role | None, Option(help="What they may do.")] = None,
    revoke: Annotated[bool, Option("--revoke", help="End their links and sessions.")] = False,
    roster: Annotated[Path | None, Option(metavar="FILE", help="Print a CSV table with each student's link.")] = None,
) -> None:
    """Print a personal link to the site."""
    from autograder.cli import invite

    if roster and (person or revoke or role not in (None, Role.student)):
        raise Refusal("--roster invites the students in a file. It takes no ID, no other role and no --revoke.")
    if roster:
        invite.invite_roster(this_course(), roster)
    elif not person:
        raise Refusal("Give an ID, or --roster FILE for a whole class.")
    elif revoke:
        invite.revoke(this_course(), person)
    elif role:
        invite.invite(this_course(), person, role.value)
    else:
        raise Refusal("Give --role student, --role ta or --role instructor, or else --revoke.")


@app.command()
def doctor() -> None:
    """Check that this machine and this course can grade safely."""
    from autograder.cli.doctor import doctor

    exit_with(doctor(Path.cwd()))


@app.command()
def upgrade(
    homework: Annotated[list[str] | None, Option(metavar="HW", help="Take the package's version of this one.")] = None,
) -> None:
    """Bring the course's files up to date, and show what the package changes in its homework."""
    from autograder.cli.upgrade import upgrade

    upgrade(this_course(), homework or [])


@app.command()
def new_term(folder: Annotated[Path, Argument(metavar="DIR")]) -> None:
    """Make next term's course: the same homework, rubrics and settings, without students or dates."""
    from autograder.actions.setup.new_term import new_term

    notes = new_term(this_course(), folder)
    print(
        f"Made {folder}, with a new seed. Set its deadlines in nbgrader_config.py, and release from there.",
        *notes,
        sep="\n",
    )


def main() -> None:
    # Nearly all that we allocate is modules, which the collector would go through many times, and again on exit.
    gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
    atexit.register(gc.freeze)
    # A name that the terminal cannot show must not stop a command.
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    try:
        app()
    except Refusal as refusal:
        sys.exit(str(refusal))
    except OSError as error:
        sys.exit(f"Stopped: {error}. What was recorded is whole; remove the cause, and run the command again.")
