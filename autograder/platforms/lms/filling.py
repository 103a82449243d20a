"""Scores written into the LMS's own gradebook export, with nothing else changed."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.tables import number
from autograder.course.wording import listed
from autograder.platforms.lms.columns import Column, find_column, points
from autograder.platforms.lms.roster import Person, Roster, read_roster
from autograder.platforms.lms.sheets import BRIGHTSPACE, CANVAS, Sheet
from autograder.policy.standing import ClassStanding, Standing

EXCUSED = {"ex", "excused", "exempt", "n/a"}
REMARKS = {
    "excused": "Excused or not assigned in the LMS, and left so although they have a score",
    "kept": "No final score here, so the grade that the LMS already has stays",
    "changed": "An earlier grade was replaced",
    "capped": "Cut to the maximum, since Moodle skips a grade above it",
    "above": "Above the maximum, which Brightspace allows only with Can Exceed",
    "no row": "NOT EXPORTED, since no one row of the file is theirs",
    "no student": "In the file but unknown to this course, and left as they were",
}


@dataclass(frozen=True)
class Filled:
    """`count` scores were written under `heading`. `unplaced` students have a score but no row."""

    data: bytes
    heading: str
    count: int
    notes: list[str]
    unplaced: list[str]


def fill_gradebook(path: Path, standing: ClassStanding, column: str | None, lms_ids: dict[str, str]) -> Filled:
    """A cell without a final score stays as it is: Canvas takes an emptied cell as an order to delete the grade."""
    roster = read_roster(path)
    sheet = roster.sheet
    target = find_column(sheet, standing.assignment, column)
    worth, mark = points(sheet, target), _decimal_mark(sheet, target)
    scale = worth / standing.max_score if worth and standing.max_score else 1
    placed = _place(roster, standing.students, lms_ids)
    remarks: dict[str, list[str]] = {kind: [] for kind in REMARKS}
    values = {}
    for person in roster.people:
        if (student := placed.get(person.id)) is None:
            remarks["no student"].append(person.id)
            continue
        old = roster.rows[person.id][0][target.index]
        score = None if student.score is None else round(student.score * scale, 2)
        score, kinds = _decide(sheet, old, score, worth)
        for kind in kinds:
            remarks[kind].append(f"{student.student} ({old})" if kind in ("kept", "changed") else student.student)
        if score is not None:
            values[person.id] = f"{score:.2f}".replace(".", mark)
    with_row = {student.student for student in placed.values()}
    remarks["no row"] = [
        one.student for one in standing.students if one.score is not None and one.student not in with_row
    ]
    if remarks["no row"] and not placed:
        raise Refusal(f"None of the students in {path} is in this course, which has {listed(remarks['no row'], 3)}.")
    cells = sorted(((row, values[id]) for id in values for row in roster.rows[id]), key=lambda cell: cell[0].line)
    notes = _scale_notes(standing.max_score, worth)
    if sheet.is_worksheet and lms_ids and not any(map(roster.with_lms_id, lms_ids.values())):
        notes.append("CHECK that this is the right assignment's worksheet: its participant numbers are other ones.")
    notes += [f"{REMARKS[kind]}: {listed(names, most=50)}." for kind, names in remarks.items() if names]
    return Filled(sheet.table.with_column(target.index, cells), target.heading, len(values), notes, remarks["no row"])


def _decide(sheet: Sheet, old: str, score: float | None, worth: float | None) -> tuple[float | None, list[str]]:
    """The score to write, if any, and what to remark on."""
    if old.lower() in EXCUSED:
        return None, [] if score is None else ["excused"]
    if score is None:
        return None, [] if number(old) is None else ["kept"]
    kinds = []
    if worth and score > worth and sheet.is_worksheet:
        score, kinds = worth, ["capped"]
    elif worth and score > worth and sheet.lms == BRIGHTSPACE:
        kinds = ["above"]
    return score, kinds + ([] if number(old) in (None, score) else ["changed"])


def _scale_notes(ours: float, worth: float | None) -> list[str]:
    if not worth:
        return [f"The file gives no points for this column, so scores are out of {ours:g}. Check that the LMS agrees."]
    return [f"Scores were scaled from {ours:g} points to the LMS's {worth:g}."] if worth != ours else []


def _place(roster: Roster, students: list[Standing], lms_ids: dict[str, str]) -> dict[str, Standing]:
    """Students by the id of their row. Where two with work claim one row, neither gets it."""
    claims = defaultdict(list)
    for student in students:
        people = _people(roster, student.student, lms_ids.get(student.student, ""))
        if len(people) == 1:
            claims[people[0].id].append(student)
    placed = {}
    for row, rivals in claims.items():
        with_work = [student for student in rivals if student.status != "missing"] or rivals[:1]
        if len(with_work) == 1:
            placed[row] = with_work[0]
    return placed


def _people(roster: Roster, student: str, lms_id: str) -> list[Person]:
    """Work that was collected without a roster goes by a Canvas id, or by an id made from the name."""
    by_number = roster.with_lms_id(student) if roster.sheet.lms == CANVAS else []
    by_name = roster.named(student) if "." in student or not student.isascii() else []
    return roster.with_lms_id(lms_id) or roster.with_login(student) or by_number or by_name


def _decimal_mark(sheet: Sheet, column: Column) -> str:
    """That of the column's points, else of its grades, else of any number, else the one usual with the separator."""
    rows = sheet.table.rows
    others = [cell for row in rows for index, cell in enumerate(row.cells) if index not in sheet.columns.values()]
    for text in [column.points, *(row[column.index] for row in rows), *others]:
        if found := re.fullmatch(r"\d+([.,])\d+", text):
            return found[1]
    return "," if sheet.table.separator == ";" else "."
