"""Run one student's work again, for all that happened on one exercise. Nothing is recorded."""

from collections.abc import Iterator
from dataclasses import dataclass

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.grade.preparation import local_grader, open_access
from autograder.course.assignment import Assignment
from autograder.course.errors import Held, Refusal
from autograder.course.master import MasterCell
from autograder.course.results import AutoScore
from autograder.exercises.comparing.showing import show
from autograder.exercises.judging.judge import decoded, fault
from autograder.exercises.judging.suite import Suite
from autograder.grading.examined import Examined, code_of
from autograder.grading.readiness import get_ready
from autograder.notebooks import names
from autograder.notebooks.matching import Template
from autograder.policy.grades import Candidate
from autograder.record.attempts import folder_of, read_work
from autograder.sandbox import wire

ROOM = 400


@dataclass(frozen=True)
class CellRun:
    name: str  # empty for a cell that the student added
    source: str
    outputs: list[str]


@dataclass(frozen=True)
class CaseRun:
    group: str
    inputs: dict[str, str]
    expected: str
    got: str
    traceback: list[str]  # empty unless the answer raised an error
    fault: str  # empty where the case passed


@dataclass(frozen=True)
class Rerun:
    repairs: list[str]
    cells: list[CellRun]  # the test, what it uses, and each cell above it that raised an error
    cases: list[CaseRun]
    score: AutoScore


def rerun(assignment: Assignment, student: str, exercise: str, confined: bool = True) -> Rerun:
    """`exercise` is the name of a judged exercise, or of a test cell."""
    try:
        shown = _attempt_of(assignment, student)
        # A personal question is that of the partner who handed in.
        student = shown.attempt.student
        files = read_work(assignment, folder_of(assignment.course, shown.attempt))
        with local_grader(assignment, confined) as grader:
            template, test = _find_test(assignment, grader.templates, exercise)
            get_ready(grader, open_access(assignment))
            examined = dict(grader.examine_all(student, files, shown.chosen))[template]
            cases = list(_cases(grader.suite(student, test.exercise), examined)) if test.exercise else []
    except Held as cause:
        raise Refusal(f"The work of {student} is held: {cause}.") from None
    return Rerun(
        [repair.text for repair in examined.repairs], list(_cells(examined, test)), cases, examined.scores[test.name]
    )


def _attempt_of(assignment: Assignment, student: str) -> Candidate:
    shown = Classroom(assignment, [student]).grade_of(student).shown
    if not shown:
        raise Refusal(f"{student} has no attempt at {assignment.name} that counts.")
    return shown


def _find_test(assignment: Assignment, templates: list[Template], name: str) -> tuple[Template, MasterCell]:
    tests = [(template, cell) for template in templates for cell in template.cells if cell.is_test]
    for template, cell in tests:
        if name in (cell.name, cell.exercise):
            return template, cell
    known = ", ".join(cell.exercise or cell.name for _, cell in tests)
    raise Refusal(f"{assignment.name} has no test {name}. It has: {known}.")


def _cells(examined: Examined, test: MasterCell) -> Iterator[CellRun]:
    cells = examined.notebook.cells
    used = names.reached(names.uses(test.source) | {test.exercise or ""}, code_of(cells))
    for position, cell in enumerate(cells):
        name = cell.master.name if cell.master else ""
        if ran := examined.runs.get(position):
            is_used = bool(names.defines(cell.source) & used) or name == test.exercise
            if cell.master is test or (cell.own and (ran.errors or is_used)):
                yield CellRun(name, cell.source, [_text(output) for output in ran.outputs])
        if cell.master is test:
            return


def _cases(suite: Suite, examined: Examined) -> Iterator[CaseRun]:
    for case, reply in zip(suite.cases, examined.replies[suite.exercise.name], strict=True):
        arguments = zip(suite.exercise.parameters, case.args(), strict=False)
        yield CaseRun(
            group=case.group,
            inputs={parameter: show(value, ROOM) for parameter, value in arguments},
            expected=show(decoded(case.expected), ROOM),
            got=show(decoded(reply.value), ROOM) if isinstance(reply, wire.Returned) else "",
            traceback=reply.traceback if isinstance(reply, wire.Raised) else [],
            fault=fault(suite, case, reply) or "",
        )


def _text(output: wire.Stream | wire.Display | wire.Raised) -> str:
    if isinstance(output, wire.Raised):
        return "\n".join(output.traceback)
    if isinstance(output, wire.Stream):
        return output.text.rstrip()
    return output.data.get("text/plain", "")
