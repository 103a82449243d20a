"""The columns of nbgrader's tables that we use, and the one table that we add."""

from typing import Any

from sqlalchemy import Boolean, Column, DateTime, Float, Interval, MetaData, String, Table, Text

metadata = MetaData()


def _table(name: str, text: str = "", **typed: Any) -> Table:
    columns = [Column(column, kind) for column, kind in {**dict.fromkeys(text.split(), Text), **typed}.items()]
    return Table(name, metadata, Column("id", String(128), primary_key=True), *columns)


course = _table("course")
student = _table("student", "first_name last_name email lms_user_id")
assignment = _table("assignment", "name course_id", duedate=DateTime)
notebook = _table("notebook", "name assignment_id kernelspec")
base_cell = _table("base_cell", "name notebook_id type")
grade_cell = _table("grade_cells", "cell_type", max_score=Float)
task_cell = _table("task_cells", "cell_type", max_score=Float)
solution_cell = _table("solution_cells")
source_cell = _table("source_cell", "name notebook_id cell_type source checksum", locked=Boolean)
submission = _table("submitted_assignment", "assignment_id student_id", timestamp=DateTime, extension=Interval)
submitted_notebook = _table(
    "submitted_notebook", "assignment_id notebook_id", flagged=Boolean, late_submission_penalty=Float
)
grade = _table(
    "grade", "notebook_id cell_id", auto_score=Float, manual_score=Float, extra_credit=Float, needs_manual_grade=Boolean
)
comment = _table("comment", "notebook_id cell_id auto_comment manual_comment")

# Written in the same transaction as the scores, so that the two never disagree.
result = Table(
    "autograder_result",
    metadata,
    Column("assignment", String(128), primary_key=True),
    Column("student", String(128), primary_key=True),
    Column("fingerprint", String(64)),
    Column("result", Text(2**24).with_variant(Text, "postgresql", "sqlite")),
    Column("marked", Text),
)
