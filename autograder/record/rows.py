"""nbgrader's rows for each student: what they hold, and what they should hold to show a grade."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Any

from sqlalchemy import Connection, Select, Table, func, select

from autograder.course.facts import new_id
from autograder.course.results import AutoScore
from autograder.policy.grades import Grade
from autograder.policy.marks import Question
from autograder.record import tables as t
from autograder.record.database import Row, as_stored, insert, update

# nbgrader's own ids are hexadecimal, so none starts like this.
OURS = "zz"
NO_RESPONSE = "No response."


@dataclass(frozen=True)
class Cells:
    """An assignment's notebooks and cells in the gradebook. Cells are by question, which is "notebook/cell"."""

    assignment_id: str = ""
    notebook_ids: dict[str, str] = field(default_factory=dict)
    grade_ids: dict[str, str] = field(default_factory=dict)
    comment_ids: dict[str, str] = field(default_factory=dict)
    points: dict[str, float] = field(default_factory=dict)


@dataclass
class Rows:
    """One student's rows. Notebooks are by name, and grades and comments by question."""

    submission: Any
    notebooks: dict[str, Any] = field(default_factory=dict)
    grades: dict[str, Any] = field(default_factory=dict)
    comments: dict[str, Any] = field(default_factory=dict)

    @property
    def total(self) -> float | None:
        """As nbgrader adds it up."""
        if all(row.auto_score is None for row in self.grades.values()):
            return None
        total = -sum(row.late_submission_penalty or 0.0 for row in self.notebooks.values())
        for row in self.grades.values():
            score = row.auto_score if row.manual_score is None else row.manual_score
            total += (score or 0) + (row.extra_credit or 0)
        return max(0.0, total)


def read_cells(db: Connection, assignment: str) -> Cells:
    assignment_id = db.scalar(select(t.assignment.c.id).filter_by(name=assignment))
    notebooks = db.execute(select(t.notebook.c.name, t.notebook.c.id).filter_by(assignment_id=assignment_id or ""))
    cells = Cells(assignment_id or "", {row.name: row.id for row in notebooks})
    points = func.coalesce(t.grade_cell.c.max_score, t.task_cell.c.max_score)
    found = db.execute(
        select(t.base_cell.c.id, t.base_cell.c.type, t.notebook.c.name, t.base_cell.c.name, points)
        .join_from(t.base_cell, t.notebook)
        .outerjoin(t.grade_cell, t.grade_cell.c.id == t.base_cell.c.id)
        .outerjoin(t.task_cell, t.task_cell.c.id == t.base_cell.c.id)
        .where(t.notebook.c.assignment_id == cells.assignment_id)
    )
    for cell_id, kind, notebook, cell, max_score in found:
        question = f"{notebook}/{cell}"
        if kind != "SolutionCell":
            cells.grade_ids[question] = cell_id
            cells.points[question] = max_score
        if kind != "GradeCell":
            cells.comment_ids[question] = cell_id
    return cells


def read_rows(db: Connection, cells: Cells, students: Collection[str] | None, lock: bool = False) -> dict[str, Rows]:
    """With `lock`, the formgrader cannot change them until the transaction ends."""

    def chosen(query: Select[Any]) -> Select[Any]:
        query = query.where(t.submission.c.assignment_id == cells.assignment_id)
        return query if students is None else query.where(t.submission.c.student_id.in_(students))

    rows = {row.student_id: Rows(row) for row in db.execute(chosen(select(t.submission)))}
    by_submission = {one.submission.id: one for one in rows.values()}
    notebook_names = {notebook_id: name for name, notebook_id in cells.notebook_ids.items()}
    # nbgrader's indexes start with the notebook and with the cell, so the joins go through those.
    notebooks = t.submission.join(t.notebook, t.notebook.c.assignment_id == t.submission.c.assignment_id).join(
        t.submitted_notebook,
        (t.submitted_notebook.c.notebook_id == t.notebook.c.id)
        & (t.submitted_notebook.c.assignment_id == t.submission.c.id),
    )
    owners = {}
    for row in db.execute(chosen(select(t.submitted_notebook).select_from(notebooks))):
        owners[row.id] = by_submission[row.assignment_id]
        owners[row.id].notebooks[notebook_names[row.notebook_id]] = row

    def under_notebooks(table: Table, cell_ids: dict[str, str]) -> list[tuple[Rows, str, Any]]:
        questions = {cell_id: question for question, cell_id in cell_ids.items()}
        query = select(table).where(table.c.cell_id.in_(questions))
        if students is not None:
            query = query.where(table.c.notebook_id.in_(owners))
        found = db.execute(query.with_for_update() if lock else query)
        return [(owners[row.notebook_id], questions[row.cell_id], row) for row in found if row.notebook_id in owners]

    for owner, question, row in under_notebooks(t.grade, cells.grade_ids):
        owner.grades[question] = row
    for owner, question, row in under_notebooks(t.comment, cells.comment_ids):
        owner.comments[question] = row
    return rows


def grade_row_id(assignment: str, student: str, question: str, auto: AutoScore, doubts: int) -> str:
    """A changed answer gets a new row, so that a page which was opened before the change cannot mark it.

    So does a mark that is in doubt, so that only a page which was opened since can settle it.
    """
    flags = [(flag.kind, flag.line) for flag in auto.flags]
    score = float(auto.score or 0)
    seen = (auto.answer_digest, auto.context_digest, float(auto.points), auto.score is None, score, flags)
    if doubts:
        return _row_id(assignment, student, question, seen, doubts)
    return _row_id(assignment, student, question, seen)


def comment_row_id(assignment: str, student: str, question: str, answer_digest: str, context_digest: str = "") -> str:
    return _row_id(assignment, student, question, answer_digest, context_digest)


def _row_id(*parts: object) -> str:
    return OURS + hashlib.sha256(ascii(parts).encode()).hexdigest()[:30]


class Changes:
    """The statements that would make some students' rows show their grades."""

    def __init__(self, assignment: str, cells: Cells) -> None:
        self.assignment, self.cells = assignment, cells
        tables = (t.submission, t.submitted_notebook, t.grade, t.comment)
        self.deleted: dict[Table, list[str]] = {table: [] for table in tables}
        self.inserted: dict[Table, list[Row]] = {table: [] for table in tables}
        self.updated: dict[Table, dict[str, Row]] = {table: {} for table in tables}

    def __bool__(self) -> bool:
        return any([*self.deleted.values(), *self.inserted.values(), *self.updated.values()])

    def apply(self, db: Connection) -> None:
        for table, ids in self.deleted.items():
            if ids:
                db.execute(table.delete().where(table.c.id.in_(ids)))
            insert(db, table, self.inserted[table])
            update(db, table, self.updated[table])

    def show(self, grade: Grade, rows: Rows | None) -> None:
        if grade.is_scored and self.cells.assignment_id:
            self._show_scores(grade, rows or Rows(None))
        elif rows:
            self._show_no_score(grade, rows)

    def _set(self, table: Table, old: Any, row_id: str, links: Row, values: Row) -> None:
        if old and old.id == row_id:
            if any(getattr(old, column) != value for column, value in values.items()):
                self.updated[table][row_id] = values
            return
        if old:
            self.deleted[table].append(old.id)
        self.inserted[table].append({"id": row_id, **links, **values})

    def _show_no_score(self, grade: Grade, rows: Rows) -> None:
        for row in rows.grades.values():
            is_ours = row.id.startswith(OURS)
            if not is_ours and grade.status != "held":
                continue  # Stock nbgrader's scores stay until we have some.
            values = {"auto_score": None, "manual_score": None, "extra_credit": None, "needs_manual_grade": True}
            # A TA may be in the middle of marking work whose test was just edited.
            if not is_ours or grade.status == "not graded":
                values |= {"manual_score": row.manual_score, "extra_credit": row.extra_credit}
            self._set(t.grade, row, row.id, {}, values)

    def _show_scores(self, grade: Grade, rows: Rows) -> None:
        assert grade.attempt and grade.run
        submission_id = rows.submission.id if rows.submission else new_id()
        links = {"assignment_id": self.cells.assignment_id, "student_id": grade.student}
        time = {"timestamp": as_stored(grade.attempt.arrival.time)}
        self._set(t.submission, rows.submission, submission_id, links, time)
        for notebook in grade.run.result.notebooks:
            if notebook.name not in self.cells.notebook_ids:
                continue
            old = rows.notebooks.get(notebook.name)
            notebook_id = old.id if old else new_id()
            questions = [question for question in grade.questions if question.notebook == notebook.name]
            has_new_flag = False
            for question in questions:
                is_new = self._show_grade(grade.student, question, rows, notebook_id)
                has_new_flag |= is_new and bool(question.flags)
            self._show_comments(grade, notebook.name, notebook.unanswered, rows, notebook_id)
            # TAs use the formgrader's flag for their own ends too, so we only ever raise it.
            values = {
                "flagged": has_new_flag or bool(old and old.flagged),
                "late_submission_penalty": grade.penalties[notebook.name] or None,
            }
            links = {"assignment_id": submission_id, "notebook_id": self.cells.notebook_ids[notebook.name]}
            self._set(t.submitted_notebook, old, notebook_id, links, values)

    def _show_grade(self, student: str, question: Question, rows: Rows, notebook_id: str) -> bool:
        """Return whether the row is a new one."""
        if question.key not in self.cells.grade_ids:
            return False
        values = {
            "auto_score": question.auto.score,
            "manual_score": question.manual_score,
            "extra_credit": question.extra_credit,
            "needs_manual_grade": not question.is_final,
        }
        old = rows.grades.get(question.key)
        row_id = grade_row_id(self.assignment, student, question.key, question.auto, question.doubts)
        links = {"notebook_id": notebook_id, "cell_id": self.cells.grade_ids[question.key]}
        self._set(t.grade, old, row_id, links, values)
        return not old or old.id != row_id

    def _show_comments(self, grade: Grade, notebook: str, unanswered: list[str], rows: Rows, notebook_id: str) -> None:
        assert grade.run
        digests = {question: (answer, "") for question, answer in grade.run.answer_digests.items()}
        digests |= {one.key: (one.auto.answer_digest, one.auto.context_digest) for one in grade.questions}
        for question, cell_id in self.cells.comment_ids.items():
            name, _, cell = question.partition("/")
            if name == notebook:
                row_id = comment_row_id(self.assignment, grade.student, question, *digests.get(question, ("", "")))
                values = {
                    "auto_comment": NO_RESPONSE if cell in unanswered else None,
                    "manual_comment": grade.comments.get(question),
                }
                links = {"notebook_id": notebook_id, "cell_id": cell_id}
                self._set(t.comment, rows.comments.get(question), row_id, links, values)
