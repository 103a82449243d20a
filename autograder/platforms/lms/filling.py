"""Scores put into the rows and the column that an LMS's own gradebook export has for them."""

import contextlib
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from pathlib import Path

from autograder.course.errors import Refusal
from autograder.course.tables import number
from autograder.course.wording import listed
from autograder.platforms.lms.columns import find_column, gradebook_columns, max_points
from autograder.platforms.lms.grade_file import grade_file
from autograder.platforms.lms.roster import Person, Roster, read_roster
from autograder.platforms.lms.sheets import BRIGHTSPACE, CANVAS

EXCUSED = {"ex", "excused", "exempt"}
UNASSIGNED = "n/a"
AWAITS_A_GRADE = {"needs grading", "needs marking"}
REMARKS = {
    "excused": "Excused or not assigned in the LMS, and left so although they have a score",
    "outdated": "NOT EXPORTED until you download and collect again, since the LMS has newer work or a later deadline",
    "by hand": (
        "NOT EXPORTED, since a 0 for missing work would replace a grade in the LMS."
        " The term's total still counts 0, until you collect their work or excuse them"
    ),
    "kept": "No final score here, so the grade that the LMS already has stays",
    "changed": "An earlier grade was replaced",
    "capped": "Cut to the maximum, since Moodle skips a grade above it",
    "above": "Above the maximum, which Brightspace allows only with Can Exceed",
    "no row": "NOT EXPORTED, since no one row of the file is theirs",
    "no student": "In the file but unknown to this course, and left as they were",
}
MOODLE_UPDATES = (
    "Moodle skips a grade that has changed since the worksheet was downloaded, as after an earlier upload."
    ' To replace those, tick "Allow updating records that have been modified more recently in Moodle".'
)
OTHER_WORKSHEET = "CHECK that this is the right assignment's worksheet: its participant numbers are other ones."


@dataclass(frozen=True)
class Filled:
    """`data` is the file for `lms`, with `count` scores under `heading`. `unplaced` have a score that it lacks."""

    data: bytes
    heading: str
    count: int
    notes: list[str]
    unplaced: list[str]
    lms: str
    roster: Roster
    people: dict[str, Person]  # each of our students in the file, and nobody if it may be another assignment's


@dataclass(frozen=True)
class Exemptions:
    """The students who have a word in place of a grade, in one column. `assignment` is empty where it is not known."""

    assignment: str
    heading: str
    excused: list[str]
    unassigned: list[str]


def fill_gradebook(
    path: Path,
    assignment: str,
    max_score: float,
    scores: Mapping[str, float | None],
    absent: Collection[str],
    column: str | None,
    lms_ids: Mapping[str, str],
    other_ids: Mapping[str, str] = {},
    forfeited: Collection[str] = (),
    is_outdated: Callable[[str, Roster, Person], bool] = lambda student, roster, person: False,
) -> Filled:
    """The file of grades to upload, made from the LMS's export in `path`.

    `scores` has everyone who handed in, with None where there is no final score. `absent` are the other students
    that the course knows. `column` is the user's name for the column, if `assignment` does not find it.
    `other_ids` has the student for whom each second id stands. The `forfeited` have 0 for missing work.
    `is_outdated` tells whether a student's row shows something that their score does not take into account.
    """
    roster = read_roster(path)
    sheet = roster.sheet
    target = find_column(sheet, assignment, column)
    points = max_points(sheet, target)
    scale = points / max_score if points and max_score else 1

    students = _students_by_row(roster, scores, absent, lms_ids)
    students |= {person.id: other_ids[person.id] for person in roster.people if person.id in other_ids}
    scored = {student: score for student, score in scores.items() if score is not None}
    placed = set(students.values())
    unplaced = [student for student in scored if student not in placed]
    if unplaced and not placed:
        raise Refusal(f"None of the students in {path} is in this course, which has {listed(unplaced, 3)}.")

    remarks: dict[str, list[str]] = {kind: [] for kind in REMARKS} | {"no row": unplaced}
    grades, by_hand = [], []
    for person in roster.people:
        student = students.get(person.id)
        row = roster.rows[person.id]
        old = row[target.index]
        if student is None:
            remarks["no student"].append(person.id)
            continue
        if student not in scored:
            if number(old) is not None:
                remarks["kept"].append(f"{student} ({old})")
            continue
        if old.lower() in (*EXCUSED, UNASSIGNED):
            remarks["excused"].append(student)
            continue
        if is_outdated(student, roster, person) or (student in forfeited and old.lower() in AWAITS_A_GRADE):
            remarks["outdated"].append(student)
            continue
        if student in forfeited and number(old):
            by_hand.append(student)
            remarks["by hand"].append(f"{student} ({old})")
            continue
        grade = round(scored[student] * scale, 2)
        if points and grade > points and sheet.is_worksheet:
            grade = points
            remarks["capped"].append(student)
        if points and grade > points and sheet.lms == BRIGHTSPACE:
            remarks["above"].append(student)
        if number(old) not in (None, grade):
            remarks["changed"].append(f"{student} ({old})")
        grades.append((row, grade))

    notes = _scale_notes(max_score, points)
    people = {students[person.id]: person for person in roster.people if person.id in students}
    if sheet.is_worksheet and lms_ids and not any(map(roster.with_lms_id, lms_ids.values())):
        notes.append(OTHER_WORKSHEET)
        people = {}
    notes += [f"{REMARKS[kind]}: {listed(names, most=50)}." for kind, names in remarks.items() if names]
    if sheet.is_worksheet:
        notes.append(MOODLE_UPDATES)
    left_out = unplaced + remarks["outdated"] + by_hand
    data = grade_file(sheet, target, grades)
    return Filled(data, target.heading, len(grades), notes, left_out, sheet.lms, roster, people)


def exemptions_in(
    roster: Roster, columns: Mapping[str, str | None], lms_ids: Mapping[str, str], other_ids: Mapping[str, str]
) -> list[Exemptions]:
    """`columns` has each assignment, with the user's name for its column. `lms_ids` has all of our students."""
    if roster.sheet.is_worksheet:
        return []  # It does not say which assignment it is for.
    targets = {}
    for assignment, column in columns.items():
        with contextlib.suppress(Refusal):  # A class list need not have any grades.
            targets[assignment] = find_column(roster.sheet, assignment, column)
    claims = Counter(targets.values())
    students = _students_by_row(roster, (), lms_ids, lms_ids)
    students |= {person.id: other_ids[person.id] for person in roster.people if person.id in other_ids}
    known = [(name, target) for name, target in targets.items() if claims[target] == 1 or columns[name]]
    taken = {target for _, target in known}
    unknown = [("", column) for column in gradebook_columns(roster.sheet) if column not in taken]
    found = []
    for assignment, target in [*known, *unknown]:
        cells = {student: roster.rows[row_id][target.index].lower() for row_id, student in sorted(students.items())}
        excused = [student for student, cell in cells.items() if cell in EXCUSED]
        unassigned = [student for student, cell in cells.items() if cell == UNASSIGNED]
        found.append(Exemptions(assignment, target.heading, excused, unassigned))
    return found


def penalty_note(lms: str, lms_applies_penalty: bool) -> str:
    """Who takes points off for late work. If both do, a late student pays twice."""
    if lms_applies_penalty:
        return "The scores have no late penalty, since c.Autograder.lms_applies_penalty leaves that to the LMS."
    note = "The scores include this course's late penalty."
    if lms == CANVAS:
        note += (
            " If Canvas has a late policy too, it deducts again: turn it off, or set c.Autograder.lms_applies_penalty."
        )
    return note


def _scale_notes(ours: float, theirs: float | None) -> list[str]:
    if not theirs:
        return [f"The file gives no points for this column, so scores are out of {ours:g}. Check that the LMS agrees."]
    if theirs != ours:
        return [f"Scores were scaled from {ours:g} points to the LMS's {theirs:g}."]
    return []


def _students_by_row(
    roster: Roster, handed_in: Collection[str], absent: Collection[str], lms_ids: Mapping[str, str]
) -> dict[str, str]:
    """Our students, by the roster's id for them. Where two with work claim one row, neither gets it."""
    claims = defaultdict(list)
    for student in dict.fromkeys([*handed_in, *absent]):
        people = _candidates(roster, student, lms_ids.get(student, ""))
        if len(people) == 1:
            claims[people[0].id].append(student)
    students = {}
    for row_id, claimants in claims.items():
        with_work = [student for student in claimants if student in handed_in]
        if len(with_work) <= 1:
            students[row_id] = claimants[0]  # Those with work come first.
    return students


def _candidates(roster: Roster, student: str, lms_id: str) -> list[Person]:
    if people := roster.with_lms_id(lms_id) or roster.with_login(student):
        return people
    # Work that was collected without a roster goes by a Canvas id, or by an id made from the name.
    if roster.sheet.lms == CANVAS and (people := roster.with_lms_id(student)):
        return people
    if "." in student or not student.isascii():
        return roster.named(student)
    return []
