"""A page for each student, written from the record as it is now."""

import functools
import json
import os
import shutil
from collections.abc import Callable, Collection
from datetime import datetime
from pathlib import Path

from autograder.actions.classroom.classroom import Classroom
from autograder.course.assignment import Assignment
from autograder.course.errors import Held, Refusal
from autograder.course.facts import EVERYONE, Attempt, now
from autograder.course.files import Files, read_untrusted, replace_file, replace_folder
from autograder.course.folder import Detail
from autograder.course.results import Verdict
from autograder.course.wording import listed, local_time
from autograder.policy.disclosure import (
    are_keys_out,
    for_the_group,
    has_fixed_answers,
    is_told,
    without_hidden_inputs,
    without_keys,
    without_verdicts,
)
from autograder.policy.grades import Grade
from autograder.policy.rules import Rules
from autograder.record.attempts import RECEIPTS, folder_of, read_documents
from autograder.record.views import folder_lock
from autograder.reports.feedback import Total, feedback_page, held_page, summary_page
from autograder.reports.report import report_page

LONGEST_RECEIPT = 1000


class Pages:
    """A class's pages. They have the keys of fixed answers if those are due, or `with_keys`."""

    def __init__(self, classroom: Classroom, with_keys: bool = False) -> None:
        self.classroom = classroom
        self.with_keys = with_keys or are_keys_due(classroom)
        self.told: frozenset[str] = frozenset() if self.with_keys else _told_without_keys(classroom)

    def of(self, student: str, for_group: bool = False) -> Files:
        """The student's pages, by file name: none where there is no current result."""
        classroom = self.classroom
        grade = classroom.grades[student]
        if for_group:
            grade = for_the_group(grade)
        if student in self.told:
            grade = without_keys(grade)
        elif not self.with_keys:
            grade = while_untold(grade, classroom.rules)
        return pages_of(classroom.assignment, classroom.rules, grade, classroom.names[student])


def are_keys_due(classroom: Classroom) -> bool:
    """Whether the class may see the right answers to the questions that have a fixed one."""
    return are_keys_out(EVERYONE, classroom.shared.publications) or not has_open_deadline(classroom)


def has_open_deadline(classroom: Classroom) -> bool:
    """Whether anybody may still hand in on time, with an extension or without."""
    deadlines = [classroom.rules.due, *(grade.deadline for grade in classroom.grades.values())]
    return any(_is_open(deadline, classroom.rules) for deadline in deadlines)


def _is_open(deadline: datetime | None, rules: Rules) -> bool:
    return deadline is not None and deadline + rules.grace > now()


def while_untold(grade: Grade, rules: Rules) -> Grade:
    """A final grade for a student who has not been told of the keys, and whose extension may still be running."""
    grade = without_verdicts(grade)
    is_in_extension = _is_open(grade.deadline, rules) and not _is_open(rules.due, rules)
    return without_hidden_inputs(grade) if is_in_extension else grade


def _told_without_keys(classroom: Classroom) -> frozenset[str]:
    """Who gets the scores of fixed answers while the keys wait: those who can no longer act on them unseen."""
    if not any(map(has_fixed_answers, classroom.grades.values())):
        return frozenset()
    told = set()
    for student, grade in classroom.grades.items():
        is_done = grade.attempt and not _is_open(grade.deadline, classroom.rules)
        if is_done or is_told(student, classroom.facts_about(student)):
            told.add(student)
    return frozenset(told)


def _open_deadline(classroom: Classroom) -> str:
    """Whose it is, and until when the last one runs."""
    rules = classroom.rules
    deadlines = {
        student: grade.deadline
        for student, grade in classroom.grades.items()
        if grade.deadline and _is_open(grade.deadline, rules)
    }
    last = max(filter(None, [rules.due, *deadlines.values()]))
    whose = "the class" if _is_open(rules.due, rules) else listed(sorted(deadlines))
    return f"A deadline is still open for {whose} (the last ends {local_time(last, rules.zone)})"


def note_on_keys(classroom: Classroom, with_keys: bool) -> str:
    """What to tell staff, if the pages leave keys out."""
    questions = [question for grade in classroom.grades.values() for question in grade.questions]
    fixed = list(dict.fromkeys(question.name for question in questions if question.auto.is_fixed))
    if not fixed or Pages(classroom, with_keys).with_keys:
        return ""
    return (
        f"{_open_deadline(classroom)}, so the pages leave out the right answers to {listed(fixed)}. "
        "Those whose own deadline is open do not get the scores for these either. "
        "Run this again once it has passed, or pass --with-keys."
    )


def note_on_early_release(classroom: Classroom, with_keys: bool) -> str:
    """What to tell staff, if they have published while somebody can still hand in on time."""
    if not has_open_deadline(classroom):
        return ""
    if with_keys:
        return f"{_open_deadline(classroom)}, but the answers are out. A new attempt counts only if you trust it."
    return note_on_keys(classroom, with_keys) or (
        f"{_open_deadline(classroom)}. The pages show final results and comments, "
        "and a new attempt that is on time still counts. Run this again once it has passed."
    )


def page_names(assignment: Assignment) -> list[str]:
    return [path.removesuffix("ipynb") + "html" for path in assignment.sources]


def pages_of(
    assignment: Assignment,
    rules: Rules,
    grade: Grade,
    name: str,
    detail: Detail = "feedback",
    total: Total | None = None,
    figures: bool = True,
) -> Files:
    """A page for each notebook. With less `detail` than "feedback", it is a summary that has the `total`, if any."""
    if grade.status == "held":
        return dict.fromkeys(page_names(assignment), held_page(grade, name, rules).encode())
    if not grade.is_scored or not grade.run:
        return {}
    if detail != "feedback":
        return dict.fromkeys(page_names(assignment), summary_page(grade, name, rules, total).encode())

    def figure(verdict: Verdict) -> bytes | None:
        if not figures or not verdict.picture:
            return None
        return _drawer(assignment.course.root, assignment.name, assignment.fingerprint)(verdict)

    pages = {}
    for file, document in read_documents(assignment.course, grade.run).items():
        notebook = file.removesuffix(".ipynb")
        pages[f"{notebook}.html"] = feedback_page(grade, name, rules, notebook, json.loads(document), figure).encode()
    return pages


@functools.lru_cache(maxsize=8)
def _drawer(root: Path, assignment: str, fingerprint: str) -> Callable[[Verdict], bytes | None]:
    """A new `fingerprint` loads the exercises afresh. A figure's inputs are the same in every draw."""
    from autograder.exercises.declaring.loading import load_exercises
    from autograder.exercises.judging.suite import Suite
    from autograder.reports.figures import figure_drawer

    exercises = load_exercises(root, assignment)
    drawn = {name: exercise for name, exercise in exercises.items() if exercise.picture and not exercise.personal}
    return figure_drawer({name: Suite(exercise, practice=True) for name, exercise in drawn.items()}.get)


def write_feedback(
    classroom: Classroom,
    students: Collection[str] | None = None,
    with_keys: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> list[str]:
    """Fill `feedback/`, and take away each page that is outdated. Return who has pages."""
    return write_pages(Pages(classroom, with_keys), students, progress)


def write_pages(pages: Pages, students: Collection[str] | None, progress: Callable[[int, int], None]) -> list[str]:
    classroom, written = pages.classroom, []
    lock = folder_lock(classroom.course, f"{classroom.name}.feedback")
    students = list(classroom.grades if students is None else students)
    for done, student in enumerate(students):
        progress(done, len(students))
        folder = classroom.course.folder("feedback", classroom.name, student)
        own, attempt = pages.of(student), classroom.grades[student].attempt
        with lock:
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
        return name in RECEIPTS and 0 < status.st_size < LONGEST_RECEIPT

    try:
        files = read_untrusted(folder_of(classroom.course, attempt), [], 2 * LONGEST_RECEIPT, is_receipt)
    except Held:
        return {}
    return {name: data for name, data in files.items() if data.isascii()}


def write_report(classroom: Classroom) -> Path:
    if not any(grade.is_scored or grade.status == "held" for grade in classroom.grades.values()):
        raise Refusal(f"No work on {classroom.name} has a current grade. `autograder status` shows the next step.")
    file = classroom.course.root / "reports" / f"{classroom.name}.html"
    replace_file(file, report_page(classroom.class_grades(), are_keys_due(classroom)).encode())
    return file
