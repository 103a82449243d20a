"""`autograder rerun`: one student on one exercise, with every input, output and traceback. It records nothing."""

from autograder.actions.grade import rerun as action
from autograder.cli.terminal import say
from autograder.course.assignment import Assignment
from autograder.course.folder import Course
from autograder.grading.document import summary


def rerun(course: Course, name: str, student: str, exercise: str, confined: bool = True) -> None:
    run = action.rerun(Assignment(course, name), student, exercise, confined)
    for repair in run.repairs:
        say(f"Repair: {repair}")
    for cell in run.cells:
        say(f"--- cell {cell.name or 'of their own'}\n{cell.source}")
        say(*cell.outputs)
    for number, case in enumerate(run.cases, 1):
        _say_case(number, case)
    say(f"---\n{summary(run.score)}")


def _say_case(number: int, case: action.CaseRun) -> None:
    say(f"--- case {number}, {case.group}: {'FAILED' if case.fault else 'passed'}")
    for parameter, value in case.inputs.items():
        say(f"{parameter} = {value}")
    say(f"expected: {case.expected}")
    if case.traceback:
        say("\n".join(case.traceback))
    else:
        say(f"got:      {case.got}\n{case.fault}".strip())
