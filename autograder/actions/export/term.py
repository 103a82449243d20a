"""Each student's total over the term."""

from dataclasses import dataclass

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.rules import Term
from autograder.actions.export.export import Export, class_grades
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.facts import now
from autograder.course.folder import CONFIG, Course
from autograder.course.tables import write_table
from autograder.policy.deadlines import SlipDays
from autograder.policy.grades import ClassGrades, Grade
from autograder.policy.term import Total, term_total
from autograder.reports.tables import number


@dataclass(frozen=True)
class TermRow:
    """`total` is None while any assignment that is not excused lacks a final score."""

    student: str
    name: str
    grades: dict[str, Grade]
    total: Total | None
    slip_days_left: SlipDays


def term_rows(course: Course, missing_as_zero: bool = False) -> tuple[list[ClassGrades], list[TermRow]]:
    """The assignments that are due or that somebody has handed in, and a row for each student."""
    # Reading one assignment back may make a student known, whom the others must list too.
    classrooms = [Classroom(Assignment(course, name)) for name in course.assignments()]
    everyone = set(Term(course).students) - course.excluded
    for classroom in classrooms:
        if unlisted := everyone - set(classroom.grades):
            classroom.refresh(unlisted)
    classrooms = [classroom for classroom in classrooms if has_begun(classroom)]
    sheets = [class_grades(classroom, missing_as_zero) for classroom in classrooms]
    weights = weights_of(course, {sheet.assignment: sheet.max_score for sheet in sheets})
    by_student = [{grade.student: grade for grade in sheet.grades} for sheet in sheets]
    rows = []
    for student in sorted(everyone) if sheets else []:
        grades = {sheet.assignment: own[student] for sheet, own in zip(sheets, by_student, strict=True)}
        total = total_of(grades, sheets, weights, course.settings.drop_lowest)
        account = classrooms[-1].slip_accounts.get(student)
        rows.append(TermRow(student, sheets[-1].names[student], grades, total, account.left if account else SlipDays()))
    return sheets, rows


def has_begun(classroom: Classroom) -> bool:
    due = classroom.rules.due
    return bool(due and due < now()) or any(grade.shown or grade.awaits for grade in classroom.grades.values())


def weights_of(course: Course, max_scores: dict[str, float]) -> dict[str, float]:
    weights = course.settings.weights
    if weights and (unweighted := sorted(set(max_scores) - set(weights))):
        raise Refusal(
            f"{CONFIG}: c.Autograder.weights has no weight for {', '.join(unweighted)}. Give 0 to leave one out."
        )
    return {name: weights.get(name, max_score) if max_score else 0 for name, max_score in max_scores.items()}


def total_of(grades: dict[str, Grade], sheets: list[ClassGrades], weights: dict[str, float], drop: int) -> Total | None:
    shares = {}
    for sheet in sheets:
        grade = grades[sheet.assignment]
        if grade.status == "excused" or not weights[sheet.assignment]:
            continue
        if grade.score is None:
            return None
        shares[sheet.assignment] = grade.score / sheet.max_score
    return term_total(shares, weights, drop)


def export_term(sheets: list[ClassGrades], rows: list[TermRow], separator: str = ",") -> Export:
    names = [sheet.assignment for sheet in sheets]
    table = [["student_id", "name", *names, "total", "max_total", "percent", "dropped", "slip_days_left"]]
    for row in rows:
        scores = ["excused" if grade.status == "excused" else number(grade.score) for grade in row.grades.values()]
        totals = [""] * 4
        if total := row.total:
            totals = [number(total.points), number(total.max_points), number(total.percent), " ".join(total.dropped)]
        left = row.slip_days_left
        table.append([row.student, row.name, *scores, *totals, str(left.least) if left.least == left.most else ""])
    return Export(write_table(table, separator), sum(row.total is not None for row in rows))
