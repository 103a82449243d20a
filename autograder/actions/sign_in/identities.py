"""Joining two students who are one person, and undoing any decision on who is who."""

from dataclasses import asdict, replace

from msgspec import structs
from sqlalchemy import Connection

from autograder.actions.sign_in.accounts import filled, has_work, student_named
from autograder.course.accounts import OTHER_ID, Account
from autograder.course.errors import Refusal
from autograder.course.facts import now
from autograder.course.folder import Course
from autograder.record import accounts, identities
from autograder.record.database import reading, writing
from autograder.record.identities import Identification
from autograder.record.students import Student, add_students, overwrite_student, read_students


def students_to_join(course: Course, first: str, second: str) -> tuple[Student, Student]:
    """The one whose id would stay, which is the one with work, and the other."""
    ids = student_named(course, first), student_named(course, second)
    with reading(course) as db:
        return _kept_and_dropped(db, course, *ids)


def join_students(course: Course, first: str, second: str, by: str) -> tuple[str, str]:
    """Make one student of two. Return the id that stays, and the one that now means it."""
    ids = student_named(course, first), student_named(course, second)
    with writing(course) as db:
        kept, dropped = _kept_and_dropped(db, course, *ids)
        theirs = accounts.read_accounts(db, person=dropped.id)
        links = identities.read_links(db, *ids)
        decision = Identification(student=kept, dropped=dropped, accounts=theirs, links=links, by=by)
        identities.save_identification(db, decision)
        add_students(db, [filled(kept, dropped)])
        moved = [*theirs, Account(OTHER_ID, dropped.id, "student")]
        accounts.save_accounts(db, [structs.replace(account, person=kept.id, decided_by=by) for account in moved])
        accounts.replace_student(db, dropped.id, kept.id)
    return kept.id, dropped.id


def _kept_and_dropped(db: Connection, course: Course, kept: str, dropped: str) -> tuple[Student, Student]:
    if kept == dropped:
        raise Refusal(f"Both are {kept} already.")
    if has_work(db, course, dropped):
        kept, dropped = dropped, kept
    if has_work(db, course, dropped):
        raise Refusal(
            f"Both {kept} and {dropped} have work or decisions on record, and the record is never rewritten. "
            "Copy the work of one into the other's folder in submitted/, tie all their accounts to that other "
            "student here, and put the first into c.CourseDirectory.student_id_exclude."
        )
    students = read_students(db, [kept, dropped])
    return students[kept], students[dropped]


def latest_decisions(course: Course, search: str, most: int) -> list[Identification]:
    with reading(course) as db:
        return identities.read_identifications(db, search, most)


def undo(course: Course, key: str, by: str) -> str:
    """Return the id of the student whom the decision was about. Work that came in meanwhile stays theirs."""
    with writing(course) as db:
        decision = identities.find_identification(db, key)
        if decision is None or decision.undone_by:
            raise Refusal("That decision is not in force. Load the page again.")
        student = decision.student.id
        if decision.dropped:
            _separate(db, decision, decision.dropped)
        for before in decision.accounts:
            [account] = accounts.read_accounts(db, source=before.source, key=before.key)
            if account.person == student:
                tie = {"person": before.person, "is_student": before.is_student, "decided_by": before.decided_by}
                accounts.save_accounts(db, [structs.replace(account, **tie)])
            elif not decision.dropped:
                raise Refusal("Something else was decided about this account since. Undo that first.")
            if before.person and not read_students(db, [before.person]):
                raise Refusal(f"{before.person} was joined with another student since. Undo that first.")
        accounts.end_sessions(db, student)
        identities.save_identification(db, structs.replace(decision, undone_by=by, undone_at=now()))
    return student


def _separate(db: Connection, decision: Identification, dropped: Student) -> None:
    kept = decision.student
    if accounts.read_other_ids(db).get(dropped.id) != kept.id:
        raise Refusal(f"{kept.id} was joined with another student since. Undo that first.")
    current = read_students(db, [kept.id])[kept.id]
    # Only the details that came from the other go. Those that a roster has brought since then stay.
    joined = filled(kept, dropped)
    details = {name: old for name, old in asdict(kept).items() if getattr(current, name) == getattr(joined, name)}
    overwrite_student(db, replace(current, **details))
    add_students(db, [dropped])
    accounts.delete_account(db, OTHER_ID, dropped.id)
    identities.give_back_links(db, kept.id, decision.links)
