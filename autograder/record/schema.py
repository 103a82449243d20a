"""Making our tables, and the triggers that note what is typed in the formgrader."""

from sqlalchemy import Connection, inspect, select

from autograder.course.errors import Refusal
from autograder.record import tables

FORMAT_VERSION = 2

# The formgrader saves a box whenever the focus leaves it, so neither an unchanged nor an emptied box says anything.
NO_NUMBER = "CAST(NULL AS FLOAT)"
TYPED = {
    "grade": ["NULLIF(NEW.manual_score, OLD.manual_score)", "NULLIF(NEW.extra_credit, OLD.extra_credit)", "NULL"],
    "comment": [NO_NUMBER, NO_NUMBER, "NULLIF(NULLIF(NEW.manual_comment, OLD.manual_comment), '')"],
}
NOTE_ENTRY = """
    INSERT INTO autograder_entry (assignment, student, row_id, points, extra_credit, comment, at)
    SELECT a.name, s.student_id, NEW.id, {0}, {1}, {2}, {now}
    FROM submitted_notebook n
    JOIN submitted_assignment s ON s.id = n.assignment_id
    JOIN assignment a ON a.id = s.assignment_id
    WHERE n.id = NEW.notebook_id AND ({0} IS NOT NULL OR {1} IS NOT NULL OR {2} IS NOT NULL);
"""


def stored_format(db: Connection) -> tuple[int, str | None]:
    """The record's version and its time zone. The version is 0 where the database holds nothing of ours."""
    present = inspect(db).get_table_names()
    if tables.format.name not in present:
        return int("autograder_result" in present), None
    version, zone = db.execute(select(tables.format)).one()
    if version > FORMAT_VERSION:
        raise Refusal("The gradebook was written by a newer autograder. Upgrade this one.")
    return version, zone


def create_record(db: Connection, zone: str | None) -> None:
    if not inspect(db).has_table(tables.assignment.name):
        tables.nbgrader.create_all(db)
        db.execute(tables.revision.insert().values(version_num=tables.NBGRADER_REVISION))
    elif not _has_all_columns(db):
        raise Refusal("The gradebook is from an older nbgrader. Back it up, and run `nbgrader db upgrade`.")
    tables.ours.create_all(db)
    db.execute(tables.format.insert().values(version=FORMAT_VERSION, zone=zone))
    for table, typed in TYPED.items():
        _create_trigger(db, table, typed)


def _has_all_columns(db: Connection) -> bool:
    found = {name: columns for (_, name), columns in inspect(db).get_multi_columns().items()}
    for table in set(tables.nbgrader.tables.values()) - {tables.revision}:
        if set(table.c.keys()) - {column["name"] for column in found.get(table.name, [])}:
            return False
    return True


def _create_trigger(db: Connection, table: str, typed: list[str]) -> None:
    name = f"autograder_note_{table}"
    trigger = f"CREATE TRIGGER {name} AFTER UPDATE ON {table} FOR EACH ROW"
    if db.dialect.name == "sqlite":
        note = NOTE_ENTRY.format(*typed, now="strftime('%Y-%m-%d %H:%M:%f000', 'now')")
        db.exec_driver_sql(f"{trigger} BEGIN {note} END")
    else:
        note = NOTE_ENTRY.format(*typed, now="clock_timestamp() AT TIME ZONE 'UTC'")
        db.exec_driver_sql(
            f"CREATE FUNCTION {name}() RETURNS trigger AS $$ BEGIN {note} RETURN NULL; END $$ LANGUAGE plpgsql"
        )
        db.exec_driver_sql(f"{trigger} EXECUTE FUNCTION {name}()")
