"""Transactions on the gradebook."""

import contextlib
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, NullPool, Table, bindparam, create_engine, inspect, make_url
from sqlalchemy.exc import DBAPIError

from autograder.course.errors import Refusal
from autograder.course.folder import Course
from autograder.record import tables

LOCK_SECONDS = 600
Row = dict[str, Any]


def _url(course: Course) -> URL:
    url = make_url(course.db_url)
    return url.set(database=str(course.root / url.database)) if url.drivername == "sqlite" and url.database else url


def database_file(course: Course) -> Path | None:
    url = _url(course)
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


@contextlib.contextmanager
def _transaction(course: Course, begin: str) -> Iterator[Connection]:
    sqlite = database_file(course) is not None
    # Python's sqlite3 would start a transaction only at the first write, and not for a new table.
    options = {"timeout": LOCK_SECONDS, "isolation_level": None} if sqlite else {}
    try:
        with create_engine(_url(course), connect_args=options, poolclass=NullPool).begin() as db:
            if sqlite:
                db.exec_driver_sql(begin)
            yield db
    except DBAPIError as error:
        where = _url(course).render_as_string()
        advice = " Back it up, and run `nbgrader db upgrade`." if "no such column" in str(error.orig) else ""
        raise Refusal(
            f"The gradebook {where} cannot be used: {error.orig}. It is as it was before this step.{advice}"
        ) from error


@contextlib.contextmanager
def writing(course: Course) -> Iterator[Connection]:
    """All or nothing. Waits for whoever else is writing, and makes the gradebook if there is none."""
    with _transaction(course, "BEGIN IMMEDIATE") as db:
        present = inspect(db).get_table_names()
        if not present:
            from autograder.platforms.nbgrader.schema import create_schema

            create_schema(db)
        if tables.result.name not in present:
            tables.result.create(db)
        yield db


@contextlib.contextmanager
def reading(course: Course) -> Iterator[Connection | None]:
    """One consistent view, or None where there is no gradebook yet."""
    file = database_file(course)
    if file and not file.exists():
        yield None
        return
    with _transaction(course, "BEGIN") as db:
        yield db if inspect(db).has_table(tables.assignment.name) else None


def new_id() -> str:
    return uuid.uuid4().hex


def insert(db: Connection, table: Table, rows: list[Row]) -> None:
    if rows:
        db.execute(table.insert(), rows)


def update(db: Connection, table: Table, rows: dict[str, Row]) -> None:
    if rows:
        statement = table.update().where(table.c.id == bindparam("key"))
        db.execute(statement, [{"key": key, **row} for key, row in rows.items()])
