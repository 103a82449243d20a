"""A table of the times at which students handed in one assignment."""

from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from pathlib import Path

from autograder.course.tables import ASSIGNMENT_HEADINGS, STUDENT_HEADINGS, read_columns
from autograder.course.times import parse_time

HEADINGS = {
    "student": STUDENT_HEADINGS,
    "submitted": "submitted, submitted at, submitted on, date submitted, submitted date, submission date, handed in,"
    " submission time, time submitted, timestamp, date, time",
    "time": "submission time, time submitted, submitted time, time",
    "zone": "time zone, zone, tz",
    "assignment": ASSIGNMENT_HEADINGS,
}
NEEDS = "the columns student and submitted"


@dataclass(frozen=True)
class ArrivalLine:
    student: str
    time: datetime
    line: int = field(compare=False)


def read_arrivals(path: Path, zone: tzinfo) -> list[ArrivalLine]:
    """A row without a time is passed over, since a class list also has those who handed in nothing."""
    table, columns = read_columns(path, HEADINGS, NEEDS, required=["student", "submitted"])
    # The date, the time of day and the zone may each have a column.
    time_columns = dict.fromkeys(columns[role] for role in ("submitted", "time", "zone") if role in columns)
    assignment = columns.get("assignment")
    arrivals: dict[str, ArrivalLine] = {}
    for row in table.rows:
        if row[assignment].casefold() != table.rows[0][assignment].casefold():
            raise table.refusal(row, "this row is for another assignment than the first. Keep one assignment's rows")
        if row[columns["submitted"]] in ("", "-"):
            continue
        student = row[columns["student"]]
        if not student:
            raise table.refusal(row, "the student is missing")
        try:
            time = parse_time(" ".join(row[column] for column in time_columns), zone)
        except ValueError as error:
            raise table.refusal(row, str(error)) from None
        old = arrivals.setdefault(student.casefold(), ArrivalLine(student, time, row.line))
        if old.time != time:
            raise table.refusal(row, f"{student} has a different time on line {old.line}. Keep the one that counts")
    return list(arrivals.values())
