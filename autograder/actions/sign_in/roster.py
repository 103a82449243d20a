"""A class list from an LMS: adding its students, and making their personal links."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from autograder.actions.sign_in import tokens
from autograder.actions.sign_in.matching import Directory, certain_matches, names_differ
from autograder.course.accounts import OTHER_ID, Account
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.course.tables import plain, write_table
from autograder.platforms.lms import Person, read_roster
from autograder.platforms.lms.roster import id_from_name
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
        matches |= _collected_without_roster(people, known, ids | matches)
        matches |= _with_a_new_login(people, known, ids | matches)
        save_accounts(db, [Account(OTHER_ID, other, "student", person=student) for other, student in matches.items()])
        ids |= matches
        add_students(db, [Student(ids[one.id], one.first_name, one.last_name, one.email, one.lms_id) for one in people])
    return ids


def _collected_without_roster(
    people: Sequence[Person], known: dict[str, Student], ids: dict[str, str]
) -> dict[str, str]:
    """The students who so far go by their Canvas id or by their name, for each of the `people` who seems to be new."""
    namesakes = Counter(id_from_name(person.name) for person in people)
    unclaimed = known.keys() - ids.values()
    matches = {}
    for person in people:
        name_id = id_from_name(person.name)
        if ids[person.id] in known:
            continue
        if person.lms_id in unclaimed and known[person.lms_id].lms_id == person.lms_id:
            matches[person.id] = person.lms_id
        elif name_id in unclaimed and namesakes[name_id] == 1 and _is_only_a_name(known[name_id], person):
            matches[person.id] = name_id
    return matches


def _with_a_new_login(people: Sequence[Person], known: dict[str, Student], ids: dict[str, str]) -> dict[str, str]:
    """The students whom the LMS knows by the same number as before, under a login that is new."""
    by_lms_id = defaultdict(list)
    for student_id in known.keys() - ids.values():
        by_lms_id[known[student_id].lms_id].append(known[student_id])
    matches = {}
    for person in people:
        if ids[person.id] in known or not (person.login and person.lms_id):
            continue
        fitting = [student for student in by_lms_id[person.lms_id] if not names_differ(person.name, student.name)]
        if len(fitting) == 1:
            matches[person.id] = fitting[0].id
    return matches


def _is_only_a_name(student: Student, person: Person) -> bool:
    """Otherwise the student is from another roster, and may be a namesake whose login looks like the name."""
    # Moodle numbers students anew each time, but its rosters have e-mail addresses.
    has_other_key = student.email or (student.lms_id and not person.email)
    return bool(student.name) and not has_other_key


def enrol_senders(course: Course, people: Sequence[Person]) -> dict[str, str]:
    """As `enrol`, for a download without a roster: it calls known students by their Canvas id or by their name."""
    with reading(course) as db:
        known, other_ids = read_students(db), read_other_ids(db)
    by_lms_id, by_name = defaultdict(set), defaultdict(set)
    for student in known.values():
        by_lms_id[student.lms_id].add(student.id)
        for name in (student.name, f"{student.last_name} {student.first_name}"):
            by_name[plain(name)].add(student.id)
    ids, taken = {}, {person.id for person in people}
    for person in people:
        if person.id in known or person.id in other_ids:
            continue
        name = plain(person.name or person.id)
        fitting = by_lms_id[person.id] if person.id == person.lms_id else by_name[name]
        if not name or not fitting:
            continue
        student_id = min(fitting)
        if len(fitting) > 1 or student_id in taken:
            raise Refusal(
                f"The download does not show whether {person.name or person.id} is {' or '.join(sorted(fitting))}, "
                "so nothing was collected. Give the LMS's list of the class as --roster."
            )
        ids[person.id] = student_id
        taken.add(student_id)
    return ids | enrol(course, [person for person in people if person.id not in ids])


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
