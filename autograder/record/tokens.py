"""Who may use the site."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Literal

from sqlalchemy import Connection, select

from autograder.course.accounts import Role
from autograder.record import tables as t
from autograder.record.database import as_stored, in_utc

Use = Literal["link", "one-time link", "session"]


@dataclass(frozen=True)
class Token:
    digest: str  # the token itself is never stored
    person: str
    role: Role
    use: Use
    expires: datetime | None = None


def add_token(db: Connection, token: Token) -> None:
    db.execute(t.token.insert().values(asdict(token) | {"expires": as_stored(token.expires)}))


def find_token(db: Connection, digest: str) -> Token | None:
    row = db.execute(select(t.token).filter_by(digest=digest)).first()
    if row is None:
        return None
    return Token(row.digest, row.person, row.role, row.use, in_utc(row.expires))


def delete_token(db: Connection, digest: str) -> bool:
    return db.execute(t.token.delete().filter_by(digest=digest)).rowcount > 0


def delete_tokens_of(db: Connection, person: str, except_role: Role | None = None) -> int:
    statement = t.token.delete().filter_by(person=person)
    if except_role:
        statement = statement.where(t.token.c.role != except_role)
    return db.execute(statement).rowcount


def staff_with_tokens(db: Connection) -> set[str]:
    return set(db.scalars(select(t.token.c.person).where(t.token.c.role != "student")))


def delete_expired_tokens(db: Connection, now: datetime) -> None:
    db.execute(t.token.delete().where(t.token.c.expires < as_stored(now)))
