"""Keeping nbgrader's side in step with the record: read back first, then show.

Facts need no lock. Two processes must not swap one folder at once, though, so each batch of an assignment's folders
is changed under a lock of that assignment's, which the system drops when a process is killed.
"""

import contextlib
import dataclasses
import os
import shutil
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from msgspec.structs import replace
from sqlalchemy import Connection

from autograder.course.assignment import Assignment
from autograder.course.errors import Held
from autograder.course.facts import EVERYONE, Attempt, Fact, of_kind
from autograder.course.files import Files, replace_folder
from autograder.course.folder import Course
from autograder.policy.attempts import attempts_of
from autograder.policy.grades import Grade
from autograder.policy.rules import Rules
from autograder.record import folders, formgrader
from autograder.record.attempts import documents_file, store_attempt
from autograder.record.database import batches, reading, writing
from autograder.record.facts import add_facts, changed_since, read_facts
from autograder.record.folders import View, read_views, write_views
from autograder.record.rows import Cells, Changes, Rows, read_cells, read_rows
from autograder.record.schema import FORMAT_VERSION, stored_format
from autograder.record.students import Student, add_students

STUDENTS_AT_ONCE = 100


def folder_lock(course: Course, assignment: str) -> contextlib.AbstractContextManager[object]:
    from filelock import FileLock

    return FileLock((course.rehearsal or course.root) / ".autograder" / f"{assignment}.lock")


def edited_folders(assignment: Assignment, students: Collection[str] | None) -> list[str]:
    """The students whose folder in `submitted/` is not as we left it."""
    course = assignment.course
    with reading(course) as db:
        views = read_views(db, assignment.name, students)
    edited = []
    for student in course.students("submitted", assignment.name) if students is None else students:
        if _is_edited(assignment, student, views.get(student, View())):
            edited.append(student)
    if course.rehearsal and edited:
        return _edited_for_the_real_record(assignment, edited)
    return edited


def _edited_for_the_real_record(assignment: Assignment, students: list[str]) -> list[str]:
    """During a dry run the site goes on swapping folders, and the copy of the record does not hear of it."""
    real = dataclasses.replace(assignment.course, rehearsal=None)
    if real.database_file and not real.database_file.exists():
        return students
    with reading(real) as db:
        is_in_use = stored_format(db)[0] == FORMAT_VERSION
        views = read_views(db, assignment.name, students) if is_in_use else {}
    return [student for student in students if _is_edited(assignment, student, views.get(student, View()))]


def _is_edited(assignment: Assignment, student: str, view: View) -> bool:
    folder = assignment.course.folder("submitted", assignment.name, student)
    return folder.is_dir() and not folders.recognise(assignment, folder, view)


def read_back_folders(assignment: Assignment, edited: Sequence[str], rules: Rules) -> None:
    course = assignment.course
    for batch in batches(edited, STUDENTS_AT_ONCE):
        with folder_lock(course, assignment.name):
            attempts, views = [], {}
            for student, view, attempt, files in read_edits(assignment, batch, rules):
                store_attempt(course, attempt, files)
                attempts.append(attempt)
                views[student] = replace(view, submitted=folders.shown_as(attempt, files), incoming=None)
            with writing(course) as db:
                add_students(db, [Student(student) for student in views])
                add_facts(db, attempts)
                write_views(db, assignment.name, views)


def read_edits(
    assignment: Assignment, students: Sequence[str], rules: Rules
) -> Iterator[tuple[str, View, Attempt, Files]]:
    with reading(assignment.course) as db:
        views = read_views(db, assignment.name, students)
        members = {member for student in students for member in rules.members(student)}
        facts = read_facts(db, assignment.name, members, with_runs=False)
    attempts = attempts_of(facts)
    for student in students:
        view = views.get(student, View())
        if not _is_edited(assignment, student, view):
            continue
        shown = attempts.as_edited(view.submitted.attempt) if view.submitted else None
        owner = shown.student if shown else student
        earlier = [attempt for attempt in of_kind(Attempt, facts) if attempt.student == owner]
        yield student, view, *folders.read_edit(assignment, student, shown, earlier)


def show(assignment: Assignment, grades: Sequence[Grade], rules: Rules, serial: int) -> list[str]:
    """Make the views show `grades`, which rest on the facts up to `serial`. Return who has gained a fact since."""
    outdated = []
    for batch in batches(grades, STUDENTS_AT_ONCE):
        students = [grade.student for grade in batch]
        with reading(assignment.course) as db:
            cells = read_cells(db, assignment.name)
            rows, views = read_rows(db, cells, students), read_views(db, assignment.name, students)
        differing = [grade for grade in batch if _differs(assignment, grade, cells, rows, views)]
        if differing:
            with folder_lock(assignment.course, assignment.name):
                outdated += _show_batch(assignment, differing, rules, serial)
    return outdated


def _differs(assignment: Assignment, grade: Grade, cells: Cells, rows: dict[str, Rows], views: dict[str, View]) -> bool:
    view = views.get(grade.student, View())
    if (
        view.incoming
        or view.migrated
        or _needs_submitted(assignment, grade, view)
        or _needs_autograded(assignment, grade, view)
    ):
        return True
    changes = Changes(assignment.name, cells)
    changes.show(grade, rows.get(grade.student))
    return bool(changes) or (
        grade.is_scored and (view.score, view.is_final) != (grade.score_so_far, grade.score is not None)
    )


def _folder(assignment: Assignment, step: str, grade: Grade) -> Path:
    return assignment.course.folder(step, assignment.name, grade.student)


def _needs_submitted(assignment: Assignment, grade: Grade, view: View) -> bool:
    attempt, shown = grade.attempt, view.submitted
    if assignment.course.rehearsal:
        return False
    if attempt is None or attempt.hold:
        return shown is not None and (attempt is None or shown.attempt != attempt.id)
    is_shown = shown and (shown.attempt, shown.time) == (attempt.id, folders.time_key(attempt))
    return not is_shown or not os.path.isdir(_folder(assignment, "submitted", grade))


def _needs_autograded(assignment: Assignment, grade: Grade, view: View) -> bool:
    if assignment.course.rehearsal:
        return False
    if grade.status in ("held", "missing"):
        return bool(view.autograded) or (grade.status == "held" and _folder(assignment, "autograded", grade).exists())
    if not grade.is_scored or not grade.run:
        return False
    is_shown = view.autograded == grade.run.id and os.path.isdir(_folder(assignment, "autograded", grade))
    return not is_shown and documents_file(assignment.course, grade.run).exists()


def _show_batch(assignment: Assignment, grades: list[Grade], rules: Rules, serial: int) -> list[str]:
    course, name = assignment.course, assignment.name
    with reading(course) as db:
        views = read_views(db, name, [grade.student for grade in grades])
    swaps = {grade.student: _Swap(assignment, grade, views.get(grade.student, View())) for grade in grades}
    for swap in swaps.values():
        swap.withdraw_other_answers()

    with writing(course) as db:
        cells = read_cells(db, name)
        rows = read_rows(db, cells, swaps, lock=True)
        outdated = _outdated(db, rules, swaps, serial) | {student for student, swap in swaps.items() if swap.is_edited}
        swaps = {student: swap for student, swap in swaps.items() if student not in outdated}
        changes = Changes(name, cells)
        for student, swap in swaps.items():
            if stock_marks := stock_marks_of(swap.grade, rows.get(student)):
                add_facts(db, stock_marks)
                outdated.add(student)
            changes.show(swap.grade, rows.get(student))
            if not swap.grade.is_scored and student in rows and rows[student].total is not None:
                # The scores are about to go, and the rows have all that TAs entered since we last wrote them.
                swap.during = replace(swap.during, score=rows[student].total)
        add_students(db, [Student(student) for student in swaps])
        changes.apply(db)
        # The triggers cannot tell our own writing from a TA's.
        formgrader.delete_entries(db, formgrader.read_entries(db, name, swaps))
        write_views(db, name, {student: swap.during for student, swap in swaps.items()})

    finished = {student: swap.finish() for student, swap in swaps.items()}
    if any(view != swaps[student].during for student, view in finished.items()):
        with writing(course) as db:
            write_views(db, name, finished)
    return sorted(outdated)


def stock_marks_of(grade: Grade, rows: Rows | None) -> Sequence[Fact]:
    if not rows or not grade.is_scored:
        return []
    graded = [(candidate.attempt, candidate.run) for candidate in grade.candidates if candidate.run]
    return formgrader.marks_from_stock_rows(grade.student, rows, graded)


def _outdated(db: Connection, rules: Rules, students: Collection[str], serial: int) -> set[str]:
    changed = {student for name, student in changed_since(db, serial) if name == rules.assignment}
    changed |= {entry.student for entry in formgrader.read_entries(db, rules.assignment, students)}
    return {student for student in students if changed & {EVERYONE, *rules.members(student)}}


class _Swap:
    """The change of one student's two folders. `during` is what the view says while it is under way."""

    def __init__(self, assignment: Assignment, grade: Grade, view: View) -> None:
        self.assignment, self.grade = assignment, grade
        folder = _folder(assignment, "submitted", grade)
        self.is_edited = False
        if folder.is_dir() and (view.incoming or _needs_submitted(assignment, grade, view)):
            found = folders.recognise(assignment, folder, view)
            self.is_edited = found is None
            view = replace(view, submitted=found)
        self.swaps_submitted = _needs_submitted(assignment, grade, view)
        self.swaps_autograded = _needs_autograded(assignment, grade, view)
        incoming = None
        if self.swaps_submitted and grade.attempt and not grade.attempt.hold:
            files = self._files()
            # If the attempt's own folder is gone, the view may be its last copy.
            self.swaps_submitted = files is not None
            incoming = None if files is None else folders.shown_as(grade.attempt, files)
        self.during = View(
            view.submitted,
            incoming,
            "" if self.swaps_autograded else view.autograded,
            grade.score_so_far if grade.is_scored else view.score,
            is_final=grade.score is not None,
        )

    def _files(self) -> Files | None:
        """They are read twice, since a batch's files may not fit in memory together."""
        attempt = self.grade.attempt
        with contextlib.suppress(Held):
            if attempt and not attempt.hold:
                return folders.submitted_files(self.assignment, attempt)
        return None

    def withdraw_other_answers(self) -> None:
        """The formgrader must never show one answer above the boxes of another."""
        if self.swaps_autograded:
            shutil.rmtree(_folder(self.assignment, "autograded", self.grade), ignore_errors=True)

    def finish(self) -> View:
        grade, view = self.grade, self.during
        if self.swaps_submitted:
            folders.clear_submitted(self.assignment, grade.student, view)
            if view.incoming and (files := self._files()) is not None:
                replace_folder(_folder(self.assignment, "submitted", grade), files)
            view = replace(view, submitted=view.incoming, incoming=None)
        if self.swaps_autograded and grade.is_scored and grade.attempt and grade.run:
            folders.write_autograded(self.assignment, grade.student, grade.attempt, grade.run)
            view = replace(view, autograded=grade.run.id)
        return view
