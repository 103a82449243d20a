"""A class list from an LMS: adding its students, and making their personal links."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from autograder.actions.sign_in import tokens
from autograder.actions.sign_in.matching import Directory, certain_matches
from autograder.course.accounts import OTHER_ID, Account
from autograder.course.folder import Course
from autograder.course.tables import write_table
from autograder.platforms.lms import Person, read_roster
from autograder.record.accounts import read_other_ids, save_accounts
from autograder.record.database import reading, writing
from autograder.record.students import Student, add_students, read_students
from autograder.record.tokens import staff_with_tokens


@dataclass(frozen=True)
class Invitations:
    """`table` is a CSV file with `count` links. Those `left_out` are excluded, or are among the staff."""

    table: bytes
    count: int
    left_out: list[str]


def enrol(course: Course, people: Sequence[Person]) -> dict[str, str]:
    """Add the students who are new. Return each one's id in the course, by the id that the LMS's file gives."""
    with writing(course) as db:
        known, other_ids = read_students(db), read_other_ids(db)
        ids = {person.id: other_ids.get(person.id, person.id) for person in people}
        unknown = [
            Account(OTHER_ID, person.id, "student", person.first_name, person.last_name, person.email, login=person.id)
            for person in people
            if person.id not in known and person.id not in other_ids
        ]
        matches = certain_matches(unknown, Directory(known, other_ids), claimed=set(ids.values()))
        save_accounts(db, [Account(OTHER_ID, other, "student", person=student) for other, student in matches.items()])
        ids |= matches
        add_students(db, [Student(ids[one.id], one.first_name, one.last_name, one.email, one.lms_id) for one in people])
    return ids


def enrol_roster(course: Course, file: Path) -> None:
    enrol(course, read_roster(file).people)


def invite_roster(course: Course, file: Path) -> Invitations:
    """Earlier links go on working."""
    people = read_roster(file).people
    ids = enrol(course, people)
    with reading(course) as db:
        not_students = staff_with_tokens(db) | course.excluded
    invited = [person for person in people if ids[person.id] not in not_students]
    made = tokens.new_tokens(course, [tokens.Person(ids[person.id], "student") for person in invited], "link")
    address = tokens.link_to(course, "")
    rows = [["student_id", "first_name", "last_name", "email", "link"]]
    for person, token in zip(invited, made, strict=True):
        rows.append([ids[person.id], person.first_name, person.last_name, person.email, address + token])
    return Invitations(write_table(rows), len(invited), sorted(not_students & set(ids.values())))
