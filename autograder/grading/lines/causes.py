"""Mistakes that need no author, as the code and the edits that mend it show them."""

from autograder.course.results import Verdict
from autograder.exercises.judging.diagnoses import Diagnosis
from autograder.grading.lines.blame import Finding
from autograder.grading.lines.borrowing import Solutions
from autograder.grading.lines.edits import OUTSIDE_NAME
from autograder.grading.lines.program import Program, names_in, parameters_of
from autograder.grading.lines.statements import IN_PLACE, NOT_UPDATED

GLOBAL = Diagnosis(
    "global for an argument",
    "Your function reads a variable from elsewhere in the notebook where it should use one of its own arguments. "
    "That works only while the two happen to be equal.",
)
CHANGED = Diagnosis(
    "changed in place",
    "Your function changes an array in place. That changes it under every name that it has, your caller's too, and "
    "an array of integers cannot take fractions. Make a new array instead.",
)
STALE = Diagnosis(
    "not updated",
    "Your loop reads a variable that is set above it and never updated. It should change as the loop goes.",
)


def cause(verdict: Verdict, finding: Finding, program: Program, solutions: Solutions) -> Diagnosis | None:
    """What the code shows about the mistake. It names a cause, so it goes over a pattern in the results."""
    if OUTSIDE_NAME in finding.kinds and verdict.mistake not in ("undefined name", "unset variable"):
        return GLOBAL
    if IN_PLACE in finding.kinds:
        return CHANGED
    if NOT_UPDATED in finding.kinds:
        return STALE
    function = program.function(verdict.exercise)
    if function is None or verdict.hint or function.args.vararg:
        return None
    for position, parameter in enumerate(parameters_of(function)):
        if parameter not in names_in(function) and solutions.all_read(position):
            hint = f"Your function never uses its argument `{parameter}`."
            return Diagnosis(f"argument {position + 1} unused", hint)
    return None
