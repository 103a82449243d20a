"""The file of extensions: for a student and an assignment, a new deadline or some more time."""

import re
from dataclasses import dataclass, field
from datetime import datetime, timedelta, tzinfo
from pathlib import Path

from autograder.course.tables import Row, Table, number, plain, read_table
from autograder.course.times import parse_time

# The headings of each column, the most telling first.
HEADINGS = {
    "student": "student id, username, user name, login, login id, sis login id, net id, student, user, user id, id,"
    " email, email address, student name, name",
    "assignment": "assignment, assignment id, assignment name, homework, hw, problem set, pset",
    "due": "new due, new due date, new deadline, extended due date, extended deadline, extended to, extended until,"
    " until, due, due date, due at, deadline",
    "time": "time, due time, new due time",
    "days": "days, extra days, extension days, days extension, days extended, additional days, late days, day",
    "hours": "hours, extra hours, extension hours, hours extension, hours extended, additional hours, hour, hrs",
    "minutes": "minutes, extra minutes, extension minutes",
    "extension": "extension, extra time, extra",
}
NEEDS = "the columns student, assignment, and either due (a new deadline) or days or hours"
UNITS = {"weeks": 7 * 24 * 60, "days": 24 * 60, "hours": 60, "hrs": 60, "minutes": 1, "mins": 1}
LONGEST = timedelta(days=366)


@dataclass(frozen=True)
class Extension:
    """Just one of `until` and `extra` is set."""

    student: str
    assignment: str
    until: datetime | None
    extra: timedelta | None
    line: int = field(compare=False)


def read_extensions(path: Path, zone: tzinfo) -> list[Extension]:
    known = {plain(name) for names in HEADINGS.values() for name in names.split(",")}
    table = read_table(path, lambda heading: plain(heading) in known, NEEDS)
    found = {role: table.column(*names.split(",")) for role, names in HEADINGS.items()}
    columns = {role: column for role, column in found.items() if column is not None}
    if not {"student", "assignment"} < columns.keys() - {"time"}:
        raise table.refusal(table.header, f"the header has {', '.join(table.header.cells)}, but it needs {NEEDS}")
    extensions: dict[tuple[str, str], Extension] = {}
    for row in table.rows:
        new = _extension(table, row, columns, zone)
        old = extensions.setdefault((new.student.casefold(), new.assignment.casefold()), new)
        if (old.until, old.extra) != (new.until, new.extra):
            other = f"{new.student} has a different extension for {new.assignment} on line {old.line}"
            raise table.refusal(row, f"{other}. Keep the one that counts")
    return list(extensions.values())


def _extension(table: Table, row: Row, columns: dict[str, int], zone: tzinfo) -> Extension:
    cells = {role: row[columns.get(role)] for role in HEADINGS}
    for role in ("student", "assignment"):
        if not cells[role]:
            raise table.refusal(row, f"the {role} is missing")
    try:
        return Extension(cells["student"], cells["assignment"], *_terms(cells, zone), row.line)
    except ValueError as error:
        raise table.refusal(row, str(error)) from None


def _terms(cells: dict[str, str], zone: tzinfo) -> tuple[datetime | None, timedelta | None]:
    """A column headed just "extension" may hold either a date or a length of time."""
    if not cells["due"] and re.search(r"\d{4}|\d/\d", cells["extension"]):
        cells = cells | {"due": cells["extension"], "extension": ""}
    amounts = {unit: cells[unit] for unit in ("days", "hours", "minutes", "extension") if cells[unit]}
    if cells["due"]:
        if any(number(text) != 0 for text in amounts.values()):
            raise ValueError("there is both a new deadline and extra time. Keep the one that counts")
        return parse_time(f"{cells['due']} {cells['time']}", zone, end_of_day=True), None
    if not amounts:
        raise ValueError("there is neither a new deadline nor extra time. Fill one in, or delete the row")
    return None, sum((_length(text, unit) for unit, text in amounts.items()), timedelta())


def _length(text: str, column: str) -> timedelta:
    """A number in the column's unit, or with a unit of its own, as in "48h"."""
    amount, unit = number(text), column
    if amount is None and (found := re.fullmatch(r"(\S+?) ?([a-z]+)", text.lower())):
        amount, unit = number(found[1]), next((name for name in UNITS if name.startswith(found[2])), "")
    if amount is None or unit not in UNITS:
        raise ValueError(f"{text!r} under {column} is not a length of time; write it like '2 days' or '36 hours'")
    if amount * UNITS[unit] > LONGEST / timedelta(minutes=1):
        raise ValueError(f"{text!r} under {column} is more than a year. For a new deadline, use the column due")
    return timedelta(minutes=amount * UNITS[unit])
