"""Personal links for a whole roster."""

from dataclasses import dataclass
from pathlib import Path

from autograder.actions.receive.collect import enrol
from autograder.actions.sign_in import tokens
from autograder.course.folder import Course
from autograder.course.tables import write_table
from autograder.platforms.lms import read_roster
from autograder.record.database import reading
from autograder.record.tokens import staff_with_tokens


@dataclass(frozen=True)
class Invitations:
    """`table` is a CSV file with `count` links. Those `left_out` are excluded, or are among the staff."""

    table: bytes
    count: int
    left_out: list[str]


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
