"""What instructors have decided about who is who, with all that it takes to undo each decision."""

from collections.abc import Mapping
from datetime import datetime

import msgspec
from sqlalchemy import Connection, select

from autograder.course.accounts import Account
from autograder.course.facts import new_id, now
from autograder.course.results import Record
from autograder.record import site
from autograder.record import tables as t
from autograder.record.students import Student

PREFIX = "identity "


class Identification(Record, frozen=True, kw_only=True):
    """`accounts` were tied to `student`, and with them the id of `dropped`, if two students were joined.

    The accounts and the students are as they were before. `links` has whose each personal link was, by its digest.
    """

    student: Student
    accounts: list[Account]
    by: str
    dropped: Student | None = None
    links: dict[str, str] = msgspec.field(default_factory=dict)
    at: datetime = msgspec.field(default_factory=now)
    key: str = msgspec.field(default_factory=lambda: f"{now():%Y%m%d%H%M%S%f}-{new_id()}")  # sorts by time
    undone_by: str = ""
    undone_at: datetime | None = None


def save_identification(db: Connection, decision: Identification) -> None:
    site.write_value(db, PREFIX + decision.key, decision)


def find_identification(db: Connection, key: str) -> Identification | None:
    return site.read_value(db, PREFIX + key, Identification)


def read_identifications(db: Connection, containing: str, most: int) -> list[Identification]:
    """Newest first."""
    query = select(t.site.c.value).where(t.site.c.name.startswith(PREFIX)).order_by(t.site.c.name.desc())
    query = query.where(t.site.c.value.icontains(containing, autoescape=True)).limit(most)
    return [msgspec.json.decode(stored, type=Identification) for stored in db.scalars(query)]


def read_links(db: Connection, *students: str) -> dict[str, str]:
    query = select(t.token).filter_by(role="student", use="link").where(t.token.c.person.in_(students))
    return {row.digest: row.person for row in db.execute(query)}


def give_back_links(db: Connection, holder: str, links: Mapping[str, str]) -> None:
    """Any other link or session of `holder` is from while two were one, and either of them may have it."""
    held = (t.token.c.person == holder) & (t.token.c.role == "student")
    db.execute(t.token.delete().where(held, t.token.c.digest.not_in(links)))
    for digest, student in links.items():
        db.execute(t.token.update().where(held).filter_by(digest=digest).values(person=student))
