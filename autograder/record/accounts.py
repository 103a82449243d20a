"""The accounts that people have on a hub or in an LMS."""

from collections.abc import Iterable

import msgspec
from sqlalchemy import Connection, select

from autograder.course.accounts import OTHER_ID, Account
from autograder.record import tables as t
from autograder.record.database import as_json, put


def read_accounts(db: Connection, **having: str) -> list[Account]:
    """All, or those with the given `source`, `key` or `person`."""
    query = select(t.account.c.body).filter_by(**having).order_by(t.account.c.source, t.account.c.key)
    return [msgspec.json.decode(body, type=Account) for body in db.scalars(query)]


def save_accounts(db: Connection, accounts: Iterable[Account]) -> None:
    for account in accounts:
        put(db, t.account, source=account.source, key=account.key, person=account.person, body=as_json(account))


def delete_account(db: Connection, source: str, key: str) -> None:
    db.execute(t.account.delete().filter_by(source=source, key=key))


def read_other_ids(db: Connection) -> dict[str, str]:
    """The student for whom each second id stands."""
    return {account.key: account.person for account in read_accounts(db, source=OTHER_ID)}


def students_who_can_sign_in(db: Connection) -> set[str]:
    invited = db.scalars(select(t.token.c.person).filter_by(role="student"))
    accounts = [one for one in read_accounts(db) if one.role == "student" and one.source != OTHER_ID]
    return {*invited, *(account.person for account in accounts)}


def has_facts(db: Connection, student: str) -> bool:
    return db.scalar(select(t.fact.c.serial).filter_by(student=student).limit(1)) is not None


def replace_student(db: Connection, old: str, new: str) -> None:
    """Pass the links and sessions of a student of whom nothing is on record to another, and remove the first."""
    db.execute(t.token.update().filter_by(person=old, role="student").values(person=new))
    db.execute(t.view.delete().filter_by(student=old))
    db.execute(t.student.delete().filter_by(id=old))


def end_sessions(db: Connection, person: str) -> None:
    db.execute(t.token.delete().filter_by(person=person).where(t.token.c.use != "link"))
