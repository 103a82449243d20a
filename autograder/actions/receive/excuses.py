"""Taking over the excuses that an LMS's gradebook has, so that the term's total leaves that work out too."""

from pathlib import Path

from autograder.course.facts import Excused, of_kind
from autograder.course.folder import Course
from autograder.course.wording import listed
from autograder.platforms.lms import read_roster
from autograder.platforms.lms.filling import exemptions_in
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
        for found in exemptions_in(roster, columns, lms_ids, read_other_ids(db)):
            name = found.assignment
            earlier = of_kind(Excused, read_facts(db, name, kind=Excused))
            is_excused = {fact.student: fact.excused for fact in earlier}
            where = f"under {found.heading!r} in {file.name}"
            if new := [student for student in found.excused if student not in is_excused]:
                why = f"It is excused {where}."
                add_facts(db, [Excused(assignment=name, student=student, by=GRADEBOOK, why=why) for student in new])
                notes.append(f"Excused from {name}, as {where}: {listed(new, most=50)}.")
            # Canvas also writes N/A for anonymous work that is not posted, so that is left to a person.
            counting = [student for student in found.unassigned if not is_excused.get(student)]
            if counting and name == assignment:
                notes.append(
                    f"The term's total counts {name} for those who have N/A {where}: {listed(counting, most=50)}. "
                    f"If it was not assigned to them, run `autograder excuse {name} ID`."
                )
    return notes
