"""The file of partners: who works with whom on each assignment."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from autograder.course.tables import ASSIGNMENT_HEADINGS, STUDENT_HEADINGS, Table, read_columns

HEADINGS = {
    "assignment": ASSIGNMENT_HEADINGS,
    "group": "group, group name, group id, group number, team, team name, team id, team number, pair",
    "student": f"{STUDENT_HEADINGS}, member",
}
NEEDS = "the columns assignment, group and student, with a row for each member"
MORE_MEMBERS = re.compile(r"partner|teammate|member|student\W?[\dB]\b", re.IGNORECASE)


@dataclass(frozen=True)
class Membership:
    """All members of a group have the same spelling of `assignment` and of `group`."""

    assignment: str
    group: str
    student: str
    line: int = field(compare=False)


def read_groups(path: Path) -> list[Membership]:
    table, columns = read_columns(path, HEADINGS, NEEDS, required=list(HEADINGS))
    _check_one_student_a_row(table, columns)
    spellings: dict[tuple[str, str], tuple[str, str]] = {}
    memberships: dict[tuple[str, str], Membership] = {}
    for row in table.rows:
        for role, column in columns.items():
            if not row[column]:
                raise table.refusal(row, f"the {role} is missing. Fill it in on every row, or delete the row")
        assignment, group, student = (row[columns[role]] for role in ("assignment", "group", "student"))
        assignment, group = spellings.setdefault((assignment.casefold(), group.casefold()), (assignment, group))
        new = Membership(assignment, group, student, row.line)
        old = memberships.setdefault((assignment.casefold(), student.casefold()), new)
        if old.group != group:
            other = f"{student} is also in the group {old.group!r} for {assignment}, on line {old.line}"
            raise table.refusal(row, f"{other}. Keep the one that counts")
    return list(memberships.values())


def _check_one_student_a_row(table: Table, columns: dict[str, int]) -> None:
    """A partner in a column that we passed over would get no score."""
    for column, heading in enumerate(table.header.cells):
        if column not in columns.values() and MORE_MEMBERS.match(heading):
            raise table.refusal(table.header, f"the column {heading!r} is not read. Give each member a row instead")
