"""The rows of our own exports."""

from collections import Counter
from collections.abc import Iterable

from autograder.policy.grades import ClassGrades, Grade

LEADING = ["student_id", "score", "max_score", "status", "name", "late_penalty"]


def score_rows(sheet: ClassGrades) -> list[list[str]]:
    header = [*LEADING, *_headings(sheet.points)]
    return [header, *(_row(grade, sheet) for grade in sheet.grades)]


def _headings(questions: Iterable[str]) -> list[str]:
    """A name that two cells share, or that a leading column has, is given in full with its notebook."""
    names = {question: question.partition("/")[2].removesuffix("_test") for question in questions}
    counts = Counter([*LEADING, *names.values()])
    return [name if counts[name] == 1 else question for question, name in names.items()]


def _row(grade: Grade, sheet: ClassGrades) -> list[str]:
    scores = {question.key: question.score for question in grade.questions if question.is_final}
    penalty = None if grade.score is None else sum(grade.penalties.values())
    name = sheet.names.get(grade.student, "")
    leading = [grade.student, number(grade.score), number(sheet.max_score), grade.status, name, number(penalty)]
    return [*leading, *(number(scores.get(question)) for question in sheet.points)]


def number(value: float | None) -> str:
    return "" if value is None else f"{round(value, 6):.12g}"
