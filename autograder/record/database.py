"""Transactions on the course's database. Keep them short: a save in the formgrader gives up after five seconds."""

import contextlib
import functools
import itertools
from collections.abc import Iterable, Iterator
from datetime import UTC, datetime
from typing import Any, TypeVar

import msgspec
from sqlalchemy import URL, Connection, Engine, NullPool, Table, bindparam, create_engine, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from autograder.course.errors import Refusal
from autograder.course.folder import CONFIG, Course

LOCK_SECONDS = 600
# Any number will do, as long as all our writers use the same.
POSTGRESQL_LOCK = 0x6175746F
Row = dict[str, Any]
T = TypeVar("T")


@functools.cache
def _engine(url: URL) -> Engine:
    if url.get_backend_name() != "sqlite":
        return create_engine(url, pool_pre_ping=True, max_overflow=50)
    # Python's sqlite3 would start a transaction only at the first write, and not for a new table.
    return create_engine(url, connect_args={"timeout": LOCK_SECONDS, "isolation_level": None}, poolclass=NullPool)


def engine_of(course: Course) -> Engine:
    file = course.database_file
    try:
        return _engine(URL.create("sqlite", database=str(file)) if file else make_url(course.db_url))
    except ArgumentError as error:
        raise Refusal(f"{CONFIG}: c.CourseDirectory.db_url is not a database's address: {error}") from None
    except ImportError as error:
        raise Refusal(
            f'The database needs the package {error.name}. For PostgreSQL, install ".[postgresql]".'
        ) from None


@contextlib.contextmanager
def _transaction(course: Course, begin: dict[str, str]) -> Iterator[Connection]:
    engine = engine_of(course)
    if engine.name not in begin:
        raise Refusal(f"{CONFIG}: the gradebook must be SQLite or PostgreSQL, not {engine.name}.")
    try:
        with engine.begin() as db:
            db.exec_driver_sql(begin[engine.name])
            yield db
    except DBAPIError as error:
        where = course.database_file or engine.url.render_as_string()
        raise Refusal(
            f"The gradebook {where} cannot be used: {error.orig}. It is as it was before this step."
        ) from error


def writing(course: Course) -> contextlib.AbstractContextManager[Connection]:
    """All or nothing. Writers take turns, so facts are numbered in the order in which they become visible."""
    turn = f"SELECT pg_advisory_xact_lock({POSTGRESQL_LOCK})"
    return _transaction(course, {"sqlite": "BEGIN IMMEDIATE", "postgresql": turn})


def reading(course: Course) -> contextlib.AbstractContextManager[Connection]:
    """One consistent state of the database."""
    return _transaction(course, {"sqlite": "BEGIN", "postgresql": "SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"})


def insert(db: Connection, table: Table, rows: list[Row]) -> None:
    if rows:
        db.execute(table.insert(), rows)


def update(db: Connection, table: Table, rows: dict[str, Row]) -> None:
    """`rows` are by id, and all set the same columns."""
    if rows:
        statement = table.update().where(table.c.id == bindparam("key"))
        db.execute(statement, [{"key": key, **row} for key, row in rows.items()])


def put(db: Connection, table: Table, **row: Any) -> None:
    """Add a row, in place of any that has its primary key."""
    key = {column.name: row[column.name] for column in table.primary_key}
    db.execute(table.delete().filter_by(**key))
    db.execute(table.insert().values(row))


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def batches(items: Iterable[T], size: int) -> Iterator[list[T]]:
    iterator = iter(items)
    while batch := list(itertools.islice(iterator, size)):
        yield batch


def in_utc(stored: datetime | None) -> datetime | None:
    return stored and stored.replace(tzinfo=UTC)


def as_stored(time: datetime | None) -> datetime | None:
    """nbgrader keeps times in UTC, without a zone."""
    return time and time.astimezone(UTC).replace(tzinfo=None)
