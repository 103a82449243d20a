"""Finding a slip in the file of groups, which gives a partner's score to somebody who does not exist."""

from autograder.actions.classroom.classroom import Classroom
from autograder.course.facts import Attempt, of_kind
from autograder.course.wording import listed
from autograder.record.accounts import students_who_can_sign_in
from autograder.record.database import reading
from autograder.record.students import Student, read_students


def note_on_unknown_partners(classroom: Classroom) -> list[str]:
    """Only where somebody on the class list is left with neither work nor a group, and so may be the one meant."""
    partners, grades = classroom.rules.partners, classroom.grades
    if not partners:
        return []
    with reading(classroom.course) as db:
        on_the_list = {one.id for one in read_students(db).values() if one != Student(one.id)}
        on_the_list |= students_who_can_sign_in(db)
    unknown = []
    for student in sorted(partners.keys() & grades.keys() - on_the_list):
        senders = {attempt.student for attempt in of_kind(Attempt, classroom.facts[student])}
        if senders and student not in senders:
            unknown.append(student)
    ungrouped = sorted(on_the_list & grades.keys() - partners.keys())
    left_out = [student for student in ungrouped if grades[student].status == "missing"]
    if not (unknown and left_out):
        return []
    return [
        f"{classroom.course.settings.groups} gives a group's work on {classroom.name} to {listed(unknown)}, "
        f"whom the class list lacks, and none to {listed(left_out)}. "
        "Correct the id, or if it is right, run `autograder invite ID --role student`."
    ]
