"""A page for each student, written from the record as it is now."""

import functools
import json
import os
import shutil
from collections.abc import Callable, Collection
from pathlib import Path

from autograder.actions.classroom import Classroom
from autograder.course.errors import Held, Refusal
from autograder.course.facts import Attempt
from autograder.course.files import Files, read_untrusted, replace_file, replace_folder
from autograder.course.results import Verdict
from autograder.record.attempts import SECRET, TIMESTAMP, folder_of, read_documents
from autograder.record.views import folder_lock
from autograder.reports import feedback_page, held_page, report_page

LONGEST_RECEIPT = 1000


class Pages:
    def __init__(self, classroom: Classroom) -> None:
        self.classroom = classroom

    def of(self, student: str) -> Files:
        """The student's pages, by file name: none where there is no current result."""
        classroom = self.classroom
        grade, name = classroom.grades[student], classroom.names[student]
        if grade.status == "held":
            page = held_page(grade, name, classroom.rules).encode()
            return {path.removesuffix("ipynb") + "html": page for path in classroom.assignment.sources}
        if not grade.is_scored or not grade.run:
            return {}
        pages = {}
        for file, document in read_documents(classroom.course, grade.run).items():
            notebook = file.removesuffix(".ipynb")
            page = feedback_page(grade, name, classroom.rules, notebook, json.loads(document), self._figure).encode()
            pages[f"{notebook}.html"] = page
        return pages

    def _figure(self, verdict: Verdict) -> bytes | None:
        return self._drawer(verdict) if verdict.picture else None

    @functools.cached_property
    def _drawer(self) -> Callable[[Verdict], bytes | None]:
        from autograder.exercises.loading import load_exercises
        from autograder.exercises.suite import Suite
        from autograder.reports.figures import figure_drawer

        course = self.classroom.course
        exercises = load_exercises(course.root, self.classroom.name)
        drawn = {name: exercise for name, exercise in exercises.items() if exercise.picture and not exercise.personal}
        return figure_drawer({name: Suite(exercise, course.settings.seed) for name, exercise in drawn.items()}.get)


def write_feedback(classroom: Classroom, students: Collection[str] | None = None) -> list[str]:
    """Fill `feedback/`, and take away each page that is outdated. Return who has pages."""
    pages, written = Pages(classroom), []
    for student in classroom.grades if students is None else students:
        folder = classroom.course.folder("feedback", classroom.name, student)
        own, attempt = pages.of(student), classroom.grades[student].attempt
        with folder_lock(classroom.course, f"{classroom.name}.feedback"):
            if own:
                replace_folder(folder, own | (receipt_of(classroom, attempt) if attempt else {}))
                written.append(student)
            else:
                shutil.rmtree(folder, ignore_errors=True)
    if not written:
        raise Refusal(f"No work on {classroom.name} has a current grade. `autograder status` shows the next step.")
    return written


def receipt_of(classroom: Classroom, attempt: Attempt) -> Files:
    """The two files by which the exchange finds a page's reader."""

    def is_receipt(name: str, status: os.stat_result) -> bool:
        return name in (TIMESTAMP, SECRET) and 0 < status.st_size < LONGEST_RECEIPT

    try:
        files = read_untrusted(folder_of(classroom.course, attempt), [], 2 * LONGEST_RECEIPT, is_receipt)
    except Held:
        return {}
    return {name: data for name, data in files.items() if data.isascii()}


def write_report(classroom: Classroom) -> Path:
    if not any(grade.is_scored or grade.status == "held" for grade in classroom.grades.values()):
        raise Refusal(f"No work on {classroom.name} has a current grade. `autograder status` shows the next step.")
    file = classroom.course.root / "reports" / f"{classroom.name}.html"
    replace_file(file, report_page(classroom.class_grades()).encode())
    return file
