"""nbgrader's tables and ours. A test holds these to nbgrader's own, which take seconds to import."""

from typing import Any

from sqlalchemy import (
    Boolean,
    Column,
    DateTime,
    Enum,
    Float,
    ForeignKey,
    Index,
    Integer,
    Interval,
    MetaData,
    String,
    Table,
    Text,
    UniqueConstraint,
)

NBGRADER_REVISION = "e43177bfe90b"
nbgrader = MetaData()
ours = MetaData()


def _table(name: str, *parts: Any) -> Table:
    return Table(name, nbgrader, Column("id", String(32), primary_key=True), *parts)


def _name() -> Column[str]:
    return Column("name", String(128), nullable=False)


def _link(name: str, table: str, length: int = 32, nullable: bool = True) -> Column[str]:
    return Column(name, String(length), ForeignKey(f"{table}.id"), nullable=nullable)


def _cell_table(name: str, *parts: Any) -> Table:
    return Table(name, nbgrader, Column("id", String(32), ForeignKey("base_cell.id"), primary_key=True), *parts)


def _points_and_type() -> list[Column[Any]]:
    kind = Enum("code", "markdown", name="grade_cell_type")
    return [Column("max_score", Float, nullable=False), Column("cell_type", kind, nullable=False)]


revision = Table("alembic_version", nbgrader, Column("version_num", String(32), primary_key=True))
course = Table("course", nbgrader, Column("id", String(128), primary_key=True, unique=True))
student = Table(
    "student",
    nbgrader,
    Column("id", String(128), primary_key=True),
    *(Column(name, String(128)) for name in ("first_name", "last_name", "email", "lms_user_id")),
)
assignment = _table(
    "assignment",
    _name(),
    Column("duedate", DateTime),
    _link("course_id", "course", 128, nullable=False),
    UniqueConstraint("name"),
)
notebook = _table(
    "notebook",
    _name(),
    _link("assignment_id", "assignment"),
    Column("kernelspec", String(1024)),
    UniqueConstraint("name", "assignment_id"),
)
base_cell = _table(
    "base_cell",
    _name(),
    _link("notebook_id", "notebook", nullable=False),
    Column("type", String(50)),
    UniqueConstraint("name", "notebook_id", "type"),
)
grade_cell = _cell_table("grade_cells", *_points_and_type())
task_cell = _cell_table("task_cells", *_points_and_type())
solution_cell = _cell_table("solution_cells")
source_cell = _table(
    "source_cell",
    _name(),
    Column("cell_type", Enum("code", "markdown", name="source_cell_type"), nullable=False),
    Column("locked", Boolean, nullable=False),
    Column("source", Text),
    Column("checksum", String(128)),
    _link("notebook_id", "notebook"),
    UniqueConstraint("name", "notebook_id"),
)
submission = _table(
    "submitted_assignment",
    _link("assignment_id", "assignment"),
    _link("student_id", "student", 128),
    Column("timestamp", DateTime),
    Column("extension", Interval),
    UniqueConstraint("assignment_id", "student_id"),
)
submitted_notebook = _table(
    "submitted_notebook",
    _link("assignment_id", "submitted_assignment"),
    _link("notebook_id", "notebook"),
    Column("flagged", Boolean),
    Column("late_submission_penalty", Float),
    UniqueConstraint("notebook_id", "assignment_id"),
)
grade = _table(
    "grade",
    _link("notebook_id", "submitted_notebook"),
    _link("cell_id", "base_cell"),
    *(Column(name, Float) for name in ("auto_score", "manual_score", "extra_credit")),
    Column("needs_manual_grade", Boolean, nullable=False),
    UniqueConstraint("cell_id", "notebook_id"),
)
comment = _table(
    "comment",
    _link("notebook_id", "submitted_notebook"),
    _link("cell_id", "base_cell"),
    Column("auto_comment", Text),
    Column("manual_comment", Text),
    UniqueConstraint("cell_id", "notebook_id"),
)

# One row. `zone` is the time zone in which the record began, for a course that sets none.
format = Table("autograder_format", ours, Column("version", Integer, primary_key=True), Column("zone", String(128)))

# Of the facts that share a `slot`, only the last bears on a grade: the runs of one attempt, say.
fact = Table(
    "autograder_fact",
    ours,
    Column("serial", Integer, primary_key=True, autoincrement=True),
    Column("id", String(64), nullable=False, unique=True),
    Column("kind", String(32), nullable=False),
    Column("assignment", String(128), nullable=False),
    Column("student", String(128), nullable=False),
    Column("slot", String(128), nullable=False),
    Column("body", Text, nullable=False),
    Index("autograder_fact_by_student", "assignment", "student", "slot"),
)

# What a student's folders last showed. It is no fact: it only tells an edit from our own writing.
view = Table(
    "autograder_view",
    ours,
    Column("assignment", String(128), primary_key=True),
    Column("student", String(128), primary_key=True),
    Column("body", Text, nullable=False),
)

# What was typed in the formgrader and is not read back yet. Triggers fill it.
entry = Table(
    "autograder_entry",
    ours,
    Column("serial", Integer, primary_key=True, autoincrement=True),
    Column("assignment", String(128), nullable=False),
    Column("student", String(128), nullable=False),
    Column("row_id", String(32), nullable=False),
    Column("points", Float),
    Column("extra_credit", Float),
    Column("comment", Text),
    Column("at", DateTime, nullable=False),
)

# The site's links and sessions, by the digest of their token.
token = Table(
    "autograder_token",
    ours,
    Column("digest", String(64), primary_key=True),
    Column("person", String(128), nullable=False, index=True),
    Column("role", String(16), nullable=False),
    Column("use", String(16), nullable=False),
    Column("expires", DateTime),
)

# What the site keeps between starts, such as its address.
site = Table(
    "autograder_site",
    ours,
    Column("name", String(128), primary_key=True),
    Column("value", Text, nullable=False),
)

# The answers that markers have in hand, so that no two get the same.
claim = Table(
    "autograder_claim",
    ours,
    Column("assignment", String(128), primary_key=True),
    Column("question", String(260), primary_key=True),
    Column("answer", String(128), primary_key=True),
    Column("marker", String(128), nullable=False),
    Column("expires", DateTime, nullable=False),
)

# The accounts of a hub or an LMS, and whose each is.
account = Table(
    "autograder_account",
    ours,
    Column("source", String(255), primary_key=True),
    Column("key", String(255), primary_key=True),
    Column("person", String(128), nullable=False, index=True),
    Column("body", Text, nullable=False),
)

# The grade columns of the LMS's course.
column = Table(
    "autograder_column",
    ours,
    Column("lms_course", String(600), primary_key=True),
    Column("url", String(1000), primary_key=True),
    Column("body", Text, nullable=False),
)

# What was last sent to each cell of those columns.
outbox = Table(
    "autograder_outbox",
    ours,
    Column("url", String(1000), primary_key=True),
    Column("key", String(255), primary_key=True),
    Column("is_delivered", Boolean, nullable=False, index=True),
    Column("body", Text, nullable=False),
)

# The launches that have been used, for as long as they could be posted again.
nonce = Table(
    "autograder_nonce",
    ours,
    Column("nonce", String(64), primary_key=True),
    Column("expires", DateTime, nullable=False),
)
