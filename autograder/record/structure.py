"""Keep the gradebook's notebooks and cells the same as the instructor's, also after work has been graded."""

import json
from typing import Any

from sqlalchemy import Connection, Table, or_, select

from autograder.course.facts import new_id
from autograder.course.files import replace_file
from autograder.course.folder import Course
from autograder.course.master import Master, MasterCell, MasterNotebook
from autograder.course.tables import write_table
from autograder.record import tables as t
from autograder.record.database import Row, insert, update

KINDS = {"GradeCell": t.grade_cell, "TaskCell": t.task_cell, "SolutionCell": t.solution_cell}


def sync_assignment(db: Connection, course: Course, master: Master) -> list[str]:
    """Return what staff should be told."""
    notes = []
    course_id = course.id or "default_course"
    _upsert(db, t.course, {"id": course_id})
    assignment = _upsert(db, t.assignment, {"name": master.assignment}, if_new={"course_id": course_id})
    wanted = {notebook.name: notebook for notebook in master.notebooks}
    for gone in db.execute(select(t.notebook).where(t.notebook.c.assignment_id == assignment)).all():
        if gone.name not in wanted:
            notes += _sync_cells(db, course, gone.id, MasterNotebook(gone.name, []))
            db.execute(t.submitted_notebook.delete().where(t.submitted_notebook.c.notebook_id == gone.id))
            db.execute(t.notebook.delete().where(t.notebook.c.id == gone.id))
    for name, notebook in wanted.items():
        kernel = {"kernelspec": json.dumps(notebook.metadata.get("kernelspec", {}))}
        notebook_id = _upsert(db, t.notebook, {"name": name, "assignment_id": assignment}, kernel)
        notes += _sync_cells(db, course, notebook_id, notebook)
    return notes


def _upsert(db: Connection, table: Table, key: Row, values: Row | None = None, if_new: Row | None = None) -> str:
    found: str | None = db.scalar(select(table.c.id).filter_by(**key))
    if found is None:
        row = {"id": new_id(), **key, **(values or {}), **(if_new or {})}
        insert(db, table, [row])
        return str(row["id"])
    update(db, table, {found: values} if values else {})
    return found


def _roles(cell: MasterCell) -> dict[str, Row]:
    roles: dict[str, Row] = {}
    if cell.is_graded:
        roles["TaskCell" if cell.is_task else "GradeCell"] = {"max_score": cell.points, "cell_type": _kind(cell)}
    if cell.is_answer:
        roles["SolutionCell"] = {}
    return roles


def _kind(cell: MasterCell) -> str:
    """nbgrader's tables know no raw cells."""
    return "code" if cell.kind == "code" else "markdown"


def _sync_cells(db: Connection, course: Course, notebook_id: str, notebook: MasterNotebook) -> list[str]:
    notes = []
    cells = [cell for cell in notebook.cells if cell.name]
    wanted = {(cell.name, kind): values for cell in cells for kind, values in _roles(cell).items()}
    for old in db.execute(select(t.base_cell).where(t.base_cell.c.notebook_id == notebook_id)).all():
        if (old.name, old.type) not in wanted:
            notes += _remove_cell(db, course, old)
    for (name, kind), values in wanted.items():
        cell_id = _upsert(db, t.base_cell, {"name": name, "notebook_id": notebook_id, "type": kind})
        table = KINDS[kind]
        if values and db.scalar(select(table.c.max_score).filter_by(id=cell_id)) != values["max_score"]:
            # A score out of the old points must not be read against the new.
            db.execute(t.grade.update().where(t.grade.c.cell_id == cell_id).values(auto_score=None))
        _upsert(db, table, {"id": cell_id}, values)
    db.execute(t.source_cell.delete().where(t.source_cell.c.notebook_id == notebook_id))
    insert(db, t.source_cell, [_source_row(notebook_id, cell) for cell in cells])
    return notes


def _source_row(notebook_id: str, cell: MasterCell) -> Row:
    checksum = cell.metadata["nbgrader"].get("checksum")
    row = {"name": cell.name, "cell_type": _kind(cell), "locked": cell.is_locked, "source": cell.source}
    return {"id": new_id(), "notebook_id": notebook_id, "checksum": checksum, **row}


def _remove_cell(db: Connection, course: Course, cell: Any) -> list[str]:
    """A TA's marks and comments on the cell go to a file, so that a renamed cell loses nobody's work."""
    notes = []
    for table, columns in [(t.grade, ["manual_score", "extra_credit"]), (t.comment, ["manual_comment"])]:
        by_hand = db.execute(
            select(t.assignment.c.name, t.submission.c.student_id, *(table.c[column] for column in columns))
            .join_from(table, t.submitted_notebook, table.c.notebook_id == t.submitted_notebook.c.id)
            .join(t.submission, t.submitted_notebook.c.assignment_id == t.submission.c.id)
            .join(t.assignment, t.submission.c.assignment_id == t.assignment.c.id)
            .where(table.c.cell_id == cell.id, or_(*(table.c[column].is_not(None) for column in columns)))
        ).all()
        if by_hand and not course.rehearsal:
            file = course.root / "reports" / f"removed-{table.name}s-{cell.id}.csv"
            rows = [[cell.name, *("" if value is None else str(value) for value in row)] for row in by_hand]
            replace_file(file, write_table([["cell", "assignment", "student", *columns], *rows]))
            notes.append(f"The cell {cell.name} is gone. What TAs had entered on it is kept in {course.shown(file)}.")
        db.execute(table.delete().where(table.c.cell_id == cell.id))
    for table in (KINDS[cell.type], t.base_cell):
        db.execute(table.delete().where(table.c.id == cell.id))
    return notes
