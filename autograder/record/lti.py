"""What LTI keeps: used launches, the LMS's grade columns, and the outbox of scores."""

from collections.abc import Iterable
from datetime import datetime

import msgspec
from sqlalchemy import Connection, select

from autograder.course.lti import Column, Sending
from autograder.record import tables as t
from autograder.record.database import as_json, as_stored, put


def use_nonce(db: Connection, nonce: str, now: datetime, expires: datetime) -> bool:
    """False if it has been used before."""
    db.execute(t.nonce.delete().where(t.nonce.c.expires < as_stored(now)))
    if db.scalar(select(t.nonce.c.nonce).filter_by(nonce=nonce)):
        return False
    db.execute(t.nonce.insert().values(nonce=nonce, expires=as_stored(expires)))
    return True


def read_columns(db: Connection, lms_course: str) -> list[Column]:
    query = select(t.column.c.body).filter_by(lms_course=lms_course).order_by(t.column.c.url)
    return [msgspec.json.decode(body, type=Column) for body in db.scalars(query)]


def save_columns(db: Connection, lms_course: str, columns: Iterable[Column]) -> None:
    for column in columns:
        put(db, t.column, lms_course=lms_course, url=column.url, body=as_json(column))


def delete_column(db: Connection, url: str) -> None:
    db.execute(t.column.delete().filter_by(url=url))
    db.execute(t.outbox.delete().filter_by(url=url))


def read_outbox(db: Connection, url: str, **having: bool) -> dict[str, Sending]:
    """By the key of the account."""
    query = select(t.outbox.c.key, t.outbox.c.body).filter_by(url=url, **having)
    return {key: msgspec.json.decode(body, type=Sending) for key, body in db.execute(query)}


def save_sending(db: Connection, url: str, key: str, sending: Sending) -> None:
    put(db, t.outbox, url=url, key=key, is_delivered=sending.is_delivered, body=as_json(sending))
