"""One identity for each person, whichever way they come: tying accounts to students, by rule or by a person's word."""

import threading
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial

from msgspec import structs
from sqlalchemy import Connection

from autograder.actions.classroom.rules import Term
from autograder.actions.sign_in import matching
from autograder.actions.sign_in.matching import Directory
from autograder.actions.sign_in.tokens import Person
from autograder.course.accounts import HUB, OTHER_ID, Account
from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.record import accounts as record
from autograder.record.database import reading, writing
from autograder.record.identities import Identification, save_identification
from autograder.record.students import Student, add_students, count_students, read_students

DETAILS = ("first_name", "last_name", "email", "login", "number")
MOST_SUGGESTIONS = 5


class NotAdmitted(Refusal):
    """The hub or the LMS vouches for somebody who may not come in, or not yet."""


@dataclass(frozen=True)
class Waiting:
    """`likely` is the id of the one suggestion, where no other account has a claim on that student."""

    account: Account
    suggestions: list[Student]
    likely: str = ""


def admit(course: Course, account: Account) -> Person:
    """The person who signs in with this account."""
    with writing(course) as db:
        known = record.read_accounts(db, source=account.source, key=account.key)
        if known or account.role:
            [account] = _take_in(db, [account], known, is_at_stake=partial(has_work, db, course))
    if account.role is None:
        raise NotAdmitted("You are neither a student nor one of the staff of this course.")
    if not account.person:
        raise NotAdmitted(
            "We cannot tell for certain which of the course's students you are. The instructor has been asked. "
            "Tell the staff if a deadline is near, and try again afterwards."
        )
    if account.role == "student" and account.person in course.excluded:
        raise NotAdmitted("You are no longer a student of this course.")
    return Person(account.person, account.role)


def take_roster(course: Course, source: str, roster: Sequence[Account]) -> None:
    """`roster` is everybody in the course. Whoever is not on it has left, and their work stays."""
    present: dict[str, Account] = {}
    # Somebody in two sections may be listed twice, and may have left one of them.
    for account in roster:
        if account.role:
            present.setdefault(account.key, account)
    with writing(course) as db:
        known = record.read_accounts(db, source=source)
        gone = [structs.replace(account, role=None) for account in known if account.key not in present]
        # A whole roster has each student's own account too, which contests a false claim.
        _take_in(db, [*present.values(), *gone], known, is_at_stake=lambda student: False)


def _take_in(
    db: Connection, accounts: Sequence[Account], known: Sequence[Account], is_at_stake: Callable[[str], bool]
) -> list[Account]:
    before = {account.key: account for account in known}
    accounts = [_updated(before.get(account.key), account) for account in accounts]
    people = _people_for(db, [account for account in accounts if account.is_waiting], is_at_stake)
    accounts = [_tied(account, people[account.key]) if account.key in people else account for account in accounts]
    changed = [account for account in accounts if account != before.get(account.key)]
    for account in changed:
        old = before.get(account.key)
        if old and old.role != account.role:
            record.end_sessions(db, old.person)
    _save(db, changed)
    return accounts


def _tied(account: Account, person: str, by: str = "") -> Account:
    return structs.replace(account, person=person, is_student=account.role == "student", decided_by=by)


def _updated(old: Account | None, new: Account) -> Account:
    """A roster may say less than a launch did."""
    if old is None:
        return new
    details = {name: getattr(new, name) or getattr(old, name) for name in DETAILS}
    updated = structs.replace(old, role=new.role, **details)
    if old.is_student:
        return updated
    # The name of one of the staff was never checked against the students, so it must not become a student's id.
    # And their login, once it is known, is the name that they have on a hub too.
    if new.role == "student" or (new.login and not old.login):
        return structs.replace(updated, person="")
    return updated


def _people_for(db: Connection, accounts: Sequence[Account], is_at_stake: Callable[[str], bool]) -> dict[str, str]:
    """By key. The accounts are all from one source."""
    people = {account.key: matching.staff_id(account) for account in accounts if account.role != "student"}
    students = [account for account in accounts if account.role == "student"]
    if not students:
        return people
    directory = _directory(db)
    others = record.read_accounts(db, source=students[0].source)
    claimed = {account.person for account in others if account.is_student}
    keys = {account.key for account in accounts}
    rivals = [account for account in others if account.is_waiting and account.key not in keys]
    matches = matching.safe_matches([*students, *rivals], directory, claimed, is_at_stake)
    rest = [account for account in students if account.key not in matches]
    newcomers = matching.certain_newcomers(rest, directory, claimed | set(matches.values()))
    return people | matches | _new_ids(newcomers, directory)


def has_work(db: Connection, course: Course, student: str) -> bool:
    has_folder = any(course.folder("submitted", name, student).exists() for name in course.assignments())
    return has_folder or record.has_facts(db, student)


def _directory(db: Connection) -> Directory:
    return Directory(read_students(db), record.read_other_ids(db))


def _new_ids(accounts: Sequence[Account], directory: Directory) -> dict[str, str]:
    ids: dict[str, str] = {}
    given: set[str] = set()
    # A login is never given up for what another student's e-mail address suggests.
    for account in sorted(accounts, key=lambda account: not account.login):
        unused = [one for one in matching.possible_ids(account) if not directory.is_taken(one)]
        ids[account.key] = next(one for one in unused if one.casefold() not in given)
        given.add(ids[account.key].casefold())
    return ids


def _save(db: Connection, accounts: Sequence[Account]) -> None:
    """Also add the students who are new. The details that a student has already are kept."""
    theirs = [account for account in accounts if account.role == "student" and account.person]
    known = read_students(db, [account.person for account in theirs])
    students = [Student(one.person, one.first_name, one.last_name, one.email) for one in theirs]
    add_students(db, [filled(known.get(student.id, student), student) for student in students])
    record.save_accounts(db, accounts)


def filled(student: Student, other: Student) -> Student:
    if not student.name:
        student = replace(student, first_name=other.first_name, last_name=other.last_name)
    return replace(student, email=student.email or other.email, lms_id=student.lms_id or other.lms_id)


def waiting_accounts(course: Course) -> list[Account]:
    with reading(course) as db:
        return [account for account in record.read_accounts(db, person="") if account.is_waiting]


class Suggester:
    """Finds the students whom waiting accounts may belong to, from an index of the class that it keeps in memory.

    A student who is added or removed shows at once, and a changed name or address after the next `refresh`.
    """

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._directory = Directory({}, {})
        self._suggested: dict[Account, list[str]] = {}

    def refresh(self, course: Course) -> None:
        """This takes time in proportion to the class."""
        with reading(course) as db:
            students, other_ids = read_students(db), record.read_other_ids(db)
        with self._lock:
            if (students, other_ids) != (self._directory.students, self._directory.other_ids):
                self._directory, self._suggested = Directory(students, other_ids), {}

    def waiting(self, course: Course, accounts: Sequence[Account], most: int) -> list[Waiting]:
        """The first of the `accounts`, which are all that wait."""
        with reading(course) as db:
            class_size = count_students(db)
        if accounts and class_size != len(self._directory.students):
            self.refresh(course)
        with self._lock:
            students = self._directory.students
            suggested = {account: self._suggested_for(account) for account in accounts}
        claims = Counter((account.source, student) for account, ids in suggested.items() for student in ids)
        waiting = []
        with reading(course) as db:
            for account in accounts[:most]:
                ids = suggested[account]
                has_no_rival = len(ids) == 1 and claims[account.source, ids[0]] == 1
                is_likely = has_no_rival and not _has_account(db, ids[0], account.source)
                suggestions = [students[student] for student in ids[:MOST_SUGGESTIONS]]
                waiting.append(Waiting(account, suggestions, ids[0] if is_likely else ""))
        return waiting

    def _suggested_for(self, account: Account) -> list[str]:
        if account not in self._suggested:
            identified = self._directory.identified_by(account)
            self._suggested[account] = [*sorted(identified), *sorted(self._directory.resembling(account) - identified)]
        return self._suggested[account]


def _has_account(db: Connection, student: str, source: str) -> bool:
    return any(one.is_student and one.source == source for one in record.read_accounts(db, person=student))


def search_accounts(course: Course, text: str) -> list[Account]:
    """The students' accounts that have `text` in an id, a name or an address."""
    with reading(course) as db:
        accounts = [one for one in record.read_accounts(db) if one.role == "student" and one.person]
    found = []
    for account in accounts:
        words = f"{account.person} {account.name} {account.email} {account.login}"
        if account.source != OTHER_ID and text.casefold() in words.casefold():
            found.append(account)
    return sorted(found, key=lambda account: account.person)


def assign(course: Course, source: str, key: str, typed: str | None, by: str) -> str:
    """Tie an account to the student whom `typed` names or, with None, to a new one. Return the student's id."""
    student = None if typed is None else student_named(course, typed)
    with writing(course) as db:
        found = record.read_accounts(db, source=source, key=key)
        if not found or found[0].role != "student" or source == OTHER_ID:
            raise Refusal("There is no such account of a student. Load the page again.")
        [account] = found
        if student is None and account.person and account.decided_by:
            raise Refusal(f"{account.decided_by} has tied this account to {account.person} already.")
        student = student or _new_ids([account], _directory(db))[key]
        if account.person not in ("", student):
            record.end_sessions(db, account.person)
        _save(db, [_tied(account, student, by)])
        save_identification(db, Identification(student=read_students(db, [student])[student], accounts=found, by=by))
    return student


def student_named(course: Course, typed: str) -> str:
    student = Term(course).student_named(typed.strip(), "Accounts") if typed.strip() else None
    if not student:
        raise Refusal(f"No student has the id, name or e-mail address {typed!r}.")
    return student


def other_ids(course: Course) -> dict[str, str]:
    with reading(course) as db:
        return record.read_other_ids(db)


def exchange_students(course: Course) -> Callable[[str], str]:
    """Tells the student behind a name in the exchange."""
    with reading(course) as db:
        on_hub = {one.key: one.person for one in record.read_accounts(db, source=HUB) if one.is_student}
        tied = record.read_other_ids(db) | on_hub
        ids = read_students(db).keys()
    spellings = Counter(map(str.casefold, ids))
    # A class list may have capitals where the machine's accounts have none.
    by_spelling = {one.casefold(): one for one in ids if spellings[one.casefold()] == 1}
    return lambda name: tied.get(name) or by_spelling.get(name.casefold(), name)
