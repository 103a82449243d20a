"""What the audit finds."""

from dataclasses import dataclass
from typing import Literal

from autograder.course.results import Verdict

# A fault would grade this class wrongly or give an answer away, and stops a release. A warning is shown by `release`
# too. A gap is only where the checks could be stronger.
Severity = Literal["fault", "warning", "gap"]


@dataclass(frozen=True)
class Hole:
    severity: Severity
    text: str


def lost_points(verdict: Verdict) -> str:
    """Why a solution that should be right is not."""
    failure = verdict.failure
    if failure is None:
        return "it is not defined, or is still a stub"
    if not failure.got and not failure.inputs:
        return failure.reason
    result = f"it gives {failure.got or 'nothing'}, for {failure.expected}. {failure.reason}"
    if not failure.inputs:
        return result
    inputs = ", ".join(f"{name} = {value}" for name, value in failure.inputs.items())
    return f"on {inputs} {result}"
