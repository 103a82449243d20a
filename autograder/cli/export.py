"""`autograder export`: the class's scores as a CSV file, or in the LMS's own gradebook."""

from collections import Counter
from pathlib import Path

from autograder.cli.terminal import say
from autograder.course.errors import Refusal
from autograder.course.files import replace_file
from autograder.course.tables import write_table
from autograder.course.wording import listed
from autograder.platforms.lms import fill_gradebook
from autograder.policy.standing import CellScore, ClassStanding, Standing

LEADING = ["student_id", "score", "max_score", "status", "name", "late_penalty"]
HEADINGS_BYTES = 16
NEXT_STEPS = {
    "held": "`autograder report {}` gives the causes.",
    "unmarked": "Mark their written answers in the formgrader.",
    "not graded": "Run `autograder grade {}`.",
    "missing": "Nothing was handed in.",
}


def export(
    standing: ClassStanding, output: Path, into: Path | None, column: str | None, lms_ids: dict[str, str]
) -> bool:
    """Write the file and say what it lacks. False if any work is held or not graded."""
    if column and not into:
        raise Refusal("--column names a column of the LMS's gradebook. Give that file with --into.")
    if output.suffix.lower() in (".xlsx", ".ods"):
        raise Refusal(f"{output} would not be a workbook. Name it {output.stem}.csv, which any spreadsheet opens.")
    _check_replaceable(output, into)
    if into:
        scores = {one.student: one.score for one in standing.students if one.status != "missing"}
        absent = [one.student for one in standing.students if one.status == "missing"]
        filled = fill_gradebook(into, standing.assignment, standing.max_score, scores, absent, column, lms_ids)
        _write(output, filled.data)
        say("\n".join([f"Wrote {output}, with {_scores(filled.count)} under {filled.heading!r}.", *filled.notes]))
    else:
        _write(output, write_table(_rows(standing), "\t" if output.suffix.lower() == ".tsv" else ","))
        say(f"Wrote {output}, with {_scores(sum(student.score is not None for student in standing.students))}.")
    _report_gaps(standing)
    return not any(student.status in ("held", "not graded") for student in standing.students)


def _check_replaceable(output: Path, into: Path | None) -> None:
    """A slip must not cost a gradebook, a notebook or the download that --into was meant to name."""
    old = output.read_bytes() if output.is_file() else b""
    is_earlier_export = b"max_score" in old.partition(b"\n")[0][:80]
    if into and into.is_file():
        # An LMS's files start with the same headings all term.
        is_earlier_export |= old[:HEADINGS_BYTES] == into.read_bytes()[:HEADINGS_BYTES]
    if b"\n" in old.strip() and not is_earlier_export:
        advice = "" if into else " To fill in an LMS's file, give it with --into."
        raise Refusal(f"{output} exists, and is not an earlier export. Give another --output.{advice}")


def _scores(count: int) -> str:
    return f"{count} score{'s' * (count != 1)}"


def _write(output: Path, data: bytes) -> None:
    try:
        replace_file(output, data)
    except OSError as error:
        raise Refusal(f"{output} cannot be written: {error.strerror}. Close it, or give another --output.") from None


def _report_gaps(standing: ClassStanding) -> None:
    for status, step in NEXT_STEPS.items():
        if students := [student.student for student in standing.students if student.status == status]:
            say(f"Left empty, {len(students)} {status}: {listed(students)}. {step.format(standing.assignment)}")
    if flagged := [student.student for student in standing.students if student.status == "flagged"]:
        say(f"Scored, but {len(flagged)} flagged for a look: {listed(flagged)}.")


def _rows(standing: ClassStanding) -> list[list[str]]:
    return [[*LEADING, *_headings(standing.cells)], *(_row(student, standing) for student in standing.students)]


def _headings(cells: list[CellScore]) -> list[str]:
    """A name that two cells share, or that a leading column has, is given in full with its notebook."""
    names = [cell.cell.removesuffix("_test") for cell in cells]
    counts = Counter([*LEADING, *names])
    return [name if counts[name] == 1 else f"{c.notebook}/{c.cell}" for name, c in zip(names, cells, strict=True)]


def _row(student: Standing, standing: ClassStanding) -> list[str]:
    has_marks = student.score is not None or student.status == "unmarked"
    scores = {(cell.notebook, cell.cell): cell.score for cell in student.cells} if has_marks else {}
    penalty = sum(student.penalties.values()) if student.score is not None else None
    leading = [student.student, _number(student.score), _number(standing.max_score), student.status, student.name]
    return [*leading, _number(penalty), *(_number(scores.get((cell.notebook, cell.cell))) for cell in standing.cells)]


def _number(value: float | None) -> str:
    return "" if value is None else f"{round(value, 6):.12g}"
