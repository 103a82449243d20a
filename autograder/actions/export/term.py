"""Each student's total over the term."""

from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.classroom.live_classroom import LiveClassroom, each_classroom
from autograder.actions.classroom.rules import Term
from autograder.actions.export.export import Export, why_not_zero, zero_if_overdue
from autograder.actions.receive.collect import Inbox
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


@dataclass
class TermTable:
    """`sheets` has every assignment. Those that are due or that somebody has handed in are `counted` in the totals."""

    sheets: list[ClassGrades] = field(default_factory=list)
    counted: list[ClassGrades] = field(default_factory=list)
    rows: list[TermRow] = field(default_factory=list)
    faults: list[str] = field(default_factory=list)  # each of them leaves the totals empty
    not_zeroed: list[str] = field(default_factory=list)  # why an assignment's missing work does not get 0


def term_table(
    course: Course,
    open_classroom: Callable[[str], AbstractContextManager[LiveClassroom]],
    students: Sequence[str],
    missing_as_zero: bool = False,
) -> TermTable:
    table = TermTable()
    names: dict[str, str] = {}
    slip_days: dict[str, SlipDays] = {}
    for name in course.assignments():
        try:
            with open_classroom(name) as classroom:
                _add_sheet(table, classroom, students, missing_as_zero)
                for student in students:
                    names[student] = classroom.names.get(student) or names.get(student, "")
                    if account := classroom.slip_accounts.get(student):
                        slip_days[student] = account.left
        except Refusal as refusal:
            table.faults.append(str(refusal))
    weights = {}
    try:
        weights = _weights_of(course, {sheet.assignment: sheet.max_score for sheet in table.counted})
    except Refusal as refusal:
        table.faults.append(str(refusal))
    for position, student in enumerate(students):
        grades = {sheet.assignment: sheet.grades[position] for sheet in table.sheets}
        total = None
        if table.counted and not table.faults:
            total = _total_of(grades, table.counted, weights, course.settings.drop_lowest)
        table.rows.append(TermRow(student, names.get(student, ""), grades, total, slip_days.get(student, SlipDays())))
    return table


def _add_sheet(table: TermTable, classroom: LiveClassroom, students: Sequence[str], missing_as_zero: bool) -> None:
    grades = [classroom.grades.get(student) or Grade(student, "missing") for student in students]
    is_counted = _has_begun(classroom)
    if missing_as_zero and is_counted:
        if reason := why_not_zero(classroom, classroom.follower(Inbox).uncollected()):
            table.not_zeroed.append(reason)
        else:
            grades = [zero_if_overdue(grade, classroom) for grade in grades]
    sheet = ClassGrades(classroom.rules, classroom.points, grades, notes=classroom.notes)
    table.sheets.append(sheet)
    if is_counted:
        table.counted.append(sheet)


def _has_begun(classroom: Classroom) -> bool:
    due = classroom.rules.due
    return bool(due and due < now()) or any(grade.shown or grade.awaits for grade in classroom.grades.values())


def _weights_of(course: Course, max_scores: dict[str, float]) -> dict[str, float]:
    weights = course.settings.weights
    if weights and (unweighted := sorted(set(max_scores) - set(weights))):
        raise Refusal(
            f"{CONFIG}: c.Autograder.weights has no weight for {', '.join(unweighted)}. Give 0 to leave one out."
        )
    return {name: weights.get(name, max_score) if max_score else 0 for name, max_score in max_scores.items()}


def _total_of(
    grades: dict[str, Grade], sheets: list[ClassGrades], weights: dict[str, float], drop: int
) -> Total | None:
    shares = {}
    for sheet in sheets:
        grade = grades[sheet.assignment]
        if grade.status == "excused" or not weights[sheet.assignment]:
            continue
        if grade.score is None:
            return None
        shares[sheet.assignment] = grade.score / sheet.max_score
    return term_total(shares, weights, drop)


def whole_term(course: Course, missing_as_zero: bool = False) -> TermTable:
    """With a row for each student, once any assignment counts. Whatever would leave the totals in doubt is refused."""
    classrooms = {classroom.name: classroom for classroom in each_classroom(course, course.assignments())}
    # Reading one assignment back may make a student known, whom the others must list too.
    for classroom in classrooms.values():
        classroom.catch_up()
    students = []
    if any(map(_has_begun, classrooms.values())):
        students = sorted(set(Term(course).students) - course.excluded)
    table = term_table(course, lambda name: nullcontext(classrooms[name]), students, missing_as_zero)
    for reason in [*table.faults, *table.not_zeroed]:
        raise Refusal(reason)
    return table


def export_term(table: TermTable, separator: str = ",") -> Export:
    names = [sheet.assignment for sheet in table.counted]
    lines = [["student_id", "name", *names, "total", "max_total", "percent", "dropped", "slip_days_left"]]
    for row in table.rows:
        grades = [row.grades[name] for name in names]
        scores = ["excused" if grade.status == "excused" else number(grade.score) for grade in grades]
        totals = [""] * 4
        if total := row.total:
            totals = [number(total.points), number(total.max_points), number(total.percent), " ".join(total.dropped)]
        left = row.slip_days_left
        lines.append([row.student, row.name, *scores, *totals, str(left.least) if left.least == left.most else ""])
    return Export(write_table(lines, separator), sum(row.total is not None for row in table.rows))
