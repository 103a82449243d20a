"""What the site remembers between starts, as values by name."""

from typing import TypeVar

import msgspec
from sqlalchemy import Connection, select

from autograder.record.database import as_json, put
from autograder.record.tables import site

T = TypeVar("T")


def read_text(db: Connection, name: str) -> str | None:
    text: str | None = db.scalar(select(site.c.value).filter_by(name=name))
    return text


def write_text(db: Connection, name: str, text: str) -> None:
    put(db, site, name=name, value=text)


def read_value(db: Connection, name: str, kind: type[T]) -> T | None:
    text = read_text(db, name)
    return msgspec.json.decode(text, type=kind) if text else None


def write_value(db: Connection, name: str, value: object) -> None:
    write_text(db, name, as_json(value))
