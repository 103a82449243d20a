"""A new gradebook. nbgrader's own way runs the `alembic` program from the PATH, and is not atomic."""

from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from nbgrader.api import Base
from nbgrader.dbutil import ALEMBIC_DIR
from sqlalchemy import Connection


def create_schema(db: Connection) -> None:
    Base.metadata.create_all(db)
    MigrationContext.configure(db).stamp(ScriptDirectory(ALEMBIC_DIR), "head")
