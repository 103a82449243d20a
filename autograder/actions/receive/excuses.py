"""Taking over the excuses that an LMS's gradebook has, so that the term's total leaves that work out too."""

from collections import defaultdict
from pathlib import Path

from autograder.course.facts import Excused, of_kind
from autograder.course.folder import Course
from autograder.course.wording import listed
from autograder.platforms.lms import read_roster
from autograder.platforms.lms.filling import Exemptions, exemptions_in
from autograder.record.accounts import read_other_ids
from autograder.record.database import writing
from autograder.record.facts import add_facts, read_facts
from autograder.record.students import read_students

GRADEBOOK = "the LMS's gradebook"


def take_excuses(course: Course, file: Path, assignment: str = "", column: str | None = None) -> list[str]:
    """Excuse in all assignments, and say so. `column` is the user's name for that of the `assignment` at hand.

    An excuse is taken once, so that staff can end it. A file that lacks it ends nothing, since the file may be old.
    """
    roster = read_roster(file)
    columns = dict.fromkeys(course.assignments()) | ({assignment: column} if assignment else {})
    notes = []
    with writing(course) as db:
        lms_ids = {student.id: student.lms_id for student in read_students(db).values()}
        exemptions = exemptions_in(roster, columns, lms_ids, read_other_ids(db))
        decided = {}
        for name in columns:
            earlier = of_kind(Excused, read_facts(db, name, kind=Excused))
            decided[name] = {fact.student: fact.excused for fact in earlier}
        for found in exemptions:
            name = found.assignment
            if not name:
                continue
            is_excused = decided[name]
            where = f"under {found.heading!r} in {file.name}"
            if new := [student for student in found.excused if student not in is_excused]:
                why = f"It is excused {where}."
                add_facts(db, [Excused(assignment=name, student=student, by=GRADEBOOK, why=why) for student in new])
                notes.append(f"Excused from {name}, as {where}: {listed(new, most=50)}.")
            if ended := [student for student in found.excused if is_excused.get(student) is False]:
                notes.append(
                    f"NOT EXCUSED from {name} as {where}, since staff ended an earlier excuse: "
                    f"{listed(ended, most=50)}. To excuse them again, run `autograder excuse {name} ID`."
                )
            # Canvas also writes N/A for anonymous work that is not posted, so that is left to a person.
            counting = [student for student in found.unassigned if not is_excused.get(student)]
            if counting and name == assignment:
                notes.append(
                    f"The term's total counts {name} for those who have N/A {where}: {listed(counting, most=50)}. "
                    f"If it was not assigned to them, run `autograder excuse {name} ID`."
                )
    return notes + _unplaced_excuses(course, file, exemptions, decided)


def _unplaced_excuses(
    course: Course, file: Path, exemptions: list[Exemptions], decided: dict[str, dict[str, bool]]
) -> list[str]:
    """While an assignment with work has no column, an excuse in any other column may be for it."""
    placed = {found.assignment for found in exemptions}
    lacking = [name for name in decided if name not in placed and course.students("attempts", name)]
    headings = defaultdict(list)
    for found in exemptions:
        if not found.assignment:
            for student in found.excused:
                headings[student].append(repr(found.heading))
    unplaced = []
    for student, own in headings.items():
        seen_to = sum(student in decided[name] for name in lacking)
        if seen_to < min(len(own), len(lacking)):
            unplaced.append(f"{student} under {' and '.join(own)}")
    if not unplaced:
        return []
    return [
        f"NOT EXCUSED, since no one column of {file.name} is known to be that of {listed(lacking)}: "
        f"{listed(unplaced, most=50)}. If the excuse is for that work, run `autograder excuse HW ID`."
    ]
