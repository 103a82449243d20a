"""`autograder rerun`: one student on one exercise, with every input, output and traceback. It records nothing."""

from autograder.actions.intake.submissions import read_work
from autograder.actions.preparation import local_grader, open_access
from autograder.cli.terminal import say
from autograder.course.assignment import Assignment
from autograder.course.errors import Held, Refusal
from autograder.course.folder import Course
from autograder.course.wording import listed
from autograder.exercises.judge import decoded, fault
from autograder.exercises.showing import show
from autograder.exercises.suite import Suite
from autograder.grading.document import summary
from autograder.grading.examined import Examined, code_of
from autograder.grading.readiness import get_ready
from autograder.notebooks import names
from autograder.sandbox import wire

ROOM = 400


def rerun(course: Course, name: str, student: str, exercise: str, confined: bool = True) -> None:
    assignment = Assignment(course, name)
    if student not in (students := course.students("submitted", name)):
        raise Refusal(f"{student} has handed in nothing for {name}. Those who have: {listed(students) or 'nobody'}.")
    with local_grader(assignment, confined) as grader:
        tests = [(t, cell) for t in grader.templates for cell in t.cells if cell.is_test]
        chosen = [(template, cell) for template, cell in tests if exercise in (cell.name, cell.exercise)]
        if not chosen:
            raise Refusal(
                f"{name} has no test {exercise}. It has: {', '.join(c.exercise or c.name for _, c in tests)}."
            )
        get_ready(grader, open_access(assignment))
        template, test = chosen[0]
        try:
            files = read_work(assignment, course.folder("submitted", name, student))
            examined = dict(grader.examine_all(student, files))[template]
        except Held as cause:
            raise Refusal(f"The work of {student} is held: {cause}.") from None
        for repair in examined.repairs:
            say(f"Repair: {repair}")
        used = names.reached(names.uses(test.source) | {test.exercise or ""}, code_of(examined.notebook.cells))
        for position, cell in enumerate(examined.notebook.cells):
            ran = examined.runs.get(position)
            is_used = bool(names.defines(cell.source) & used) or (cell.master and cell.master.name == exercise)
            if ran and (cell.master is test or (cell.own and (ran.errors or is_used))):
                say(f"--- cell {cell.master.name if cell.master else 'of their own'}\n{cell.source}")
                for output in ran.outputs:
                    say(_text(output))
            if cell.master is test:
                break
        if test.exercise:
            _say_cases(grader.suite(student, test.exercise), examined)
        say(f"---\n{summary(examined.scores[test.name])}")


def _say_cases(suite: Suite, examined: Examined) -> None:
    for number, (case, reply) in enumerate(zip(suite.cases, examined.replies[suite.exercise.name], strict=True), 1):
        reason = fault(suite, case, reply)
        say(f"--- case {number}, {case.group}: {'FAILED' if reason else 'passed'}")
        for parameter, value in zip(suite.exercise.parameters, case.args(), strict=False):
            say(f"{parameter} = {show(value, ROOM)}")
        say(f"expected: {show(decoded(case.expected), ROOM)}")
        say(
            _text(reply)
            if isinstance(reply, wire.Raised)
            else f"got:      {show(decoded(reply.value), ROOM)}\n{reason or ''}".strip()
        )


def _text(output: wire.Stream | wire.Display | wire.Raised) -> str:
    if isinstance(output, wire.Raised):
        return "\n".join(output.traceback)
    return output.text.rstrip() if isinstance(output, wire.Stream) else output.data.get("text/plain", "")
