"""Opening a course's record: it is made, or brought to the present format, on first use."""

import contextlib
import dataclasses
import sqlite3
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import msgspec
from sqlalchemy import URL, Connection, MetaData, NullPool, create_engine, event, inspect

from autograder.course.errors import Refusal
from autograder.course.folder import Course, machine_zone
from autograder.course.routes import guard_routes
from autograder.record.attempts import runs_folder
from autograder.record.database import insert, reading, writing
from autograder.record.schema import FORMAT_VERSION, create_record, stored_format

BACKUP = "backups/gradebook-format-1.db"


def open_record(course: Course) -> Course:
    """Return the course with its time zone settled, so that no score depends on whose shell runs a command."""
    file = course.database_file
    version, zone, has_tables = 0, None, False
    if not file or file.exists():
        with reading(course) as db:
            version, zone = stored_format(db)
            has_tables = bool(inspect(db).get_table_names())
    if version == 0:
        _check_for_loss(course, has_tables)
    if version < FORMAT_VERSION:
        zone = _start_record(course, version)
    settings = msgspec.structs.replace(course.settings, timezone=course.settings.timezone or zone)
    return dataclasses.replace(course, settings=settings)


def _start_record(course: Course, version: int) -> str | None:
    zone = course.settings.timezone or machine_zone()
    migration = None
    if version == 1:
        from autograder.record.migration import Migration

        if not course.rehearsal:
            copy_database(course, course.root / BACKUP)
            # The course's own .gitignore is older than this folder.
            (course.root / BACKUP).with_name(".gitignore").write_text("*\n")
        migration = Migration(course)
    with writing(course) as db:
        # Another command may have got here first.
        if stored_format(db)[0] < FORMAT_VERSION:
            create_record(db, zone)
            if migration:
                migration.write(db)
        zone = stored_format(db)[1]
    if migration and not course.rehearsal:
        guard_routes(course)
    return zone


def _check_for_loss(course: Course, has_tables: bool) -> None:
    """A new record beside graded work would quietly take the place of all marks."""
    graded = course.step_folder("autograded")
    has_graded_work = any(course.students("autograded", name) for name in course.assignments())
    # Tables without ours are a stock course's, unless we have graded here before.
    if has_graded_work and (not has_tables or runs_folder(course).exists()):
        attempts = course.step_folder("attempts")
        raise Refusal(
            f"The gradebook is empty or gone, but there is graded work in {course.shown(graded)}, so marks are lost. "
            f"Restore it from a backup. To start afresh, move {course.shown(graded)} and {course.shown(attempts)} away."
        )


def copy_database(course: Course, file: Path) -> None:
    """Write one consistent state of the gradebook as an SQLite file, whole or not at all."""
    file.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".") as folder, reading(course) as db:
        new = Path(folder, file.name)
        version, _ = stored_format(db)
        if course.database_file:
            with contextlib.closing(sqlite3.connect(new)) as copy:
                db.connection.dbapi_connection.backup(copy)  # type: ignore[union-attr]
        else:
            _copy_tables(db, new)
        # A backup that is taken after another command has migrated must not replace that command's.
        if version < FORMAT_VERSION or not file.exists():
            new.replace(file)


def _copy_tables(db: Connection, file: Path) -> None:
    tables = MetaData()
    event.listen(tables, "column_reflect", _make_portable)
    tables.reflect(db)
    engine = create_engine(URL.create("sqlite", database=str(file)), poolclass=NullPool)
    with engine.begin() as copy:
        tables.create_all(copy)
        for table in tables.sorted_tables:
            insert(copy, table, [dict(row) for row in db.execute(table.select()).mappings()])


def _make_portable(inspector: object, table: object, column: dict[str, Any]) -> None:
    column.update(type=column["type"].as_generic(), default=None)


@contextlib.contextmanager
def rehearsal(course: Course) -> Iterator[Course]:
    """The course with a copy of its record, on which a dry run does all that a real one would."""
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        copy = dataclasses.replace(course, rehearsal=Path(folder))
        if not course.database_file or course.database_file.exists():
            assert copy.database_file
            copy_database(course, copy.database_file)
        yield open_record(copy)
