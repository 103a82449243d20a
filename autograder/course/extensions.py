"""The file of extensions: for a student and an assignment, a new deadline or some more time."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo
from pathlib import Path

from autograder.course.tables import ASSIGNMENT_HEADINGS, STUDENT_HEADINGS, Row, number, plain, read_columns
from autograder.course.times import parse_time

EVERY_ASSIGNMENT = "*"
# These say that the date is the new one. Under a bare "due" there may be the class's deadline.
NEW_DEADLINE_HEADINGS = (
    "new due, new due date, new deadline, new date, extended due, extended due date, extended deadline, extended date,"
    " extended to, extended until, extension date, extension due date, revised due date, revised deadline, until"
)
HEADINGS = {
    "student": STUDENT_HEADINGS,
    "assignment": ASSIGNMENT_HEADINGS,
    "due": f"{NEW_DEADLINE_HEADINGS}, due, due date, due at, deadline",
    "time": "new due time, new time, extended due time, time, due time",
    "zone": "time zone, zone, tz",
    "days": "days, extra days, extension days, days extension, days extended, additional days, late days, day",
    "hours": "hours, extra hours, extension hours, hours extension, hours extended, additional hours, hour, hrs",
    "minutes": "minutes, extra minutes, extension minutes",
    "extension": "extension, extra time, extra",
}
NEEDS = "the columns student, assignment, and either due (a new deadline) or days or hours"
UNIT_MINUTES = {"weeks": 7 * 24 * 60, "days": 24 * 60, "hours": 60, "hrs": 60, "minutes": 1, "mins": 1}
MOST_MINUTES = 366 * 24 * 60
ABOUT_TIME = re.compile(r"due|deadline|exten[ds]|extra|until|week|day|hour|minute", re.IGNORECASE)
LIKE_A_LENGTH = re.compile(r"\+?[\d.,]*[1-9][\d.,]* ?(w|weeks?|d|days?|h|hours?|hrs?|min\w*)?", re.IGNORECASE)
MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
LIKE_A_DATE = re.compile(rf"(\d+[-/.]\d+[-/.]\d|\d\d?/\d\d?\b|{MONTH}\.? \d|\d\d?\w*[ -]{MONTH}\b).*", re.IGNORECASE)


@dataclass(frozen=True)
class Extension:
    """Just one of `until` and `extra` is set. The assignment may be EVERY_ASSIGNMENT, and then it is `extra`."""

    student: str
    assignment: str
    until: datetime | None
    extra: timedelta | None
    line: int = field(compare=False)


def read_extensions(path: Path, zone: tzinfo) -> list[Extension]:
    table, columns = read_columns(path, HEADINGS, NEEDS, required=["student", "assignment"])
    if not columns.keys() & {"due", "days", "hours", "minutes", "extension"}:
        raise table.refusal(table.header, f"the header has {', '.join(table.header.cells)}, but it needs {NEEDS}")
    extensions: dict[tuple[str, str], Extension] = {}
    for row in table.rows:
        try:
            new = _extension({role: row[columns.get(role)] for role in HEADINGS}, row.line, zone)
            _check_other_columns(table.header, row, columns, new.until, zone)
        except ValueError as error:
            raise table.refusal(row, str(error)) from None
        old = extensions.setdefault((new.student.casefold(), new.assignment.casefold()), new)
        if (old.until, old.extra) != (new.until, new.extra):
            other = f"{new.student} has a different extension for {new.assignment} on line {old.line}"
            raise table.refusal(row, f"{other}. Keep the one that counts")
    return list(extensions.values())


def _extension(cells: dict[str, str], line: int, zone: tzinfo) -> Extension:
    for role in ("student", "assignment"):
        if not cells[role]:
            raise ValueError(f"the {role} is missing")
    # A column headed just "extension" may hold either a date or a length of time.
    if re.search(r"\d{4}|\d/\d", cells["extension"]):
        if cells["due"]:
            raise ValueError("there are two deadlines, under due and under extension. Keep the one that counts")
        cells = cells | {"due": cells["extension"], "extension": ""}
    lengths = [length_of(cells[role], role) for role in ("days", "hours", "minutes", "extension") if cells[role]]
    if not cells["due"]:
        if not lengths:
            raise ValueError("there is neither a new deadline nor extra time. Fill one in, or delete the row")
        return Extension(cells["student"], cells["assignment"], None, sum(lengths, timedelta()), line)
    if any(lengths):
        raise ValueError("there is both a new deadline and extra time. Keep the one that counts")
    if cells["assignment"] == EVERY_ASSIGNMENT:
        raise ValueError("one deadline cannot serve for every assignment (*). Give extra days or hours instead")
    until = parse_time(f"{cells['due']} {cells['time']} {cells['zone']}", zone, end_of_day=True)
    return Extension(cells["student"], cells["assignment"], until, None, line)


def length_of(text: str, role: str) -> timedelta:
    """A number in the column's unit, or with a unit of its own, as in "48h"."""
    amount, unit = number(text), role
    if amount == 0:
        return timedelta()
    if amount is None and (found := re.fullmatch(r"(\S+?) ?([a-z]+)", text.lower())):
        amount = number(found[1])
        unit = next((name for name in UNIT_MINUTES if name.startswith(found[2])), "")
    if amount is None or unit not in UNIT_MINUTES:
        raise ValueError(f"{text!r} under {role} is not a length of time; write it like '2 days' or '36 hours'")
    minutes = amount * UNIT_MINUTES[unit]
    if minutes > MOST_MINUTES:
        raise ValueError(f"{text!r} under {role} is more than a year. For a new deadline, use the column due")
    return timedelta(minutes=minutes)


def _check_other_columns(header: Row, row: Row, columns: dict[str, int], until: datetime | None, zone: tzinfo) -> None:
    """We may have read the class's deadline, while the extension stands under a heading that we do not know."""
    if until is None:
        return
    due_heading = header[columns.get("due", columns.get("extension"))]
    is_called_new = plain(due_heading) in map(plain, NEW_DEADLINE_HEADINGS.split(","))
    for column, cell in enumerate(row.cells):
        if column in columns.values() or not cell:
            continue
        try:
            is_rival = parse_time(cell, zone, end_of_day=True) > until
        except ValueError:
            is_length = ABOUT_TIME.search(header[column]) and LIKE_A_LENGTH.fullmatch(cell)
            is_rival = not is_called_new and bool(is_length or LIKE_A_DATE.fullmatch(cell))
        if is_rival:
            raise ValueError(
                f"the extension could be under {due_heading!r} or under {header[column]!r}."
                " Keep one of these columns, and call it 'new due' or 'days'"
            )
