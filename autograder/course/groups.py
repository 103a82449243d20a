"""The file of partners: who works with whom on each assignment."""

import re
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path

from autograder.course.tables import ASSIGNMENT_HEADINGS, STUDENT_HEADINGS, Table, plain, read_columns

HEADINGS = {
    "assignment": ASSIGNMENT_HEADINGS,
    "group": "group, group name, group id, group number, team, team name, team id, team number, pair",
    "student": f"{STUDENT_HEADINGS}, member",
}
NEEDS = "the columns assignment, group and student, with a row for each member"
MORE_MEMBERS = re.compile(r"partner|teammate|member|student\W?[\dB]\b", re.IGNORECASE)

NO_GROUP = re.compile(r"|na|nan|none|null|no|nogroup|nopartner|noteam|solo|alone|individual|unassigned|tba|tbd")
SECTION = re.compile(r"(course|lab)?(section|lab|tutorial|recitation)s?(id|name|number)?")
ALONE = "Delete the row of a student who works alone"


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
    _check_sections(table, columns)
    spellings: dict[tuple[str, str], tuple[str, str]] = {}
    memberships: dict[tuple[str, str], Membership] = {}
    for row in table.rows:
        for role, column in columns.items():
            if not row[column]:
                raise table.refusal(row, f"the {role} is missing. Fill it in on every row. {ALONE}")
        assignment, group, student = (row[columns[role]] for role in ("assignment", "group", "student"))
        if group.isascii() and NO_GROUP.fullmatch(plain(group)):
            raise table.refusal(row, f"all under {group!r} would share their work. {ALONE}, or rename the group")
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


def _check_sections(table: Table, columns: dict[str, int]) -> None:
    """Sections often number their groups alike, and those would become one."""
    sections = [column for column, heading in enumerate(table.header.cells) if SECTION.fullmatch(plain(heading))]
    sizes = Counter[tuple[str, str, str]]()
    first_section: dict[tuple[str, str], str] = {}
    for row in table.rows if sections else ():
        group = row[columns["assignment"]].casefold(), row[columns["group"]].casefold()
        section = row[sections[0]].casefold()
        sizes[*group, section] += 1
        if sizes[*group, section] == 2 and first_section.setdefault(group, section) != section:
            advice = "Give each a name of its own or, if they are one group, delete the column of sections"
            raise table.refusal(row, f"two sections have a group {row[columns['group']]!r}. {advice}")
