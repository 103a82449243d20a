"""The score of a plain nbgrader test cell, from what running it did."""

import math

from autograder.course.errors import Held
from autograder.course.master import MasterCell
from autograder.course.results import AutoScore, Outcome
from autograder.grading.baseline import Baseline, PlainTest
from autograder.grading.complaints import stderr_says
from autograder.notebooks import names
from autograder.sandbox import wire

ROUNDING = 1e-9
OUTCOMES: dict[str, Outcome] = {
    "AssertionError": "wrong",
    "NotImplementedError": "unanswered",
    wire.TIMED_OUT: "timed out",
}


def score_test(test: PlainTest, ran: wire.Ran, baseline: Baseline) -> AutoScore:
    """Raises Held where the test can be read in two ways."""
    cell = test.cell
    if ran.errors:
        error = ran.errors[0]
        return AutoScore(cell.name, cell.points, 0, OUTCOMES.get(error.error, "raised"), detail=_detail(cell, error))
    stderr = stderr_says(test, ran, baseline)
    if stderr == "failed":
        return AutoScore(cell.name, cell.points, 0, "wrong", detail="The test reported a failure.")
    if stderr == "half ignored":
        raise Held(
            "test",
            f"c.IgnorePattern.pattern matches only some of the lines that the test {cell.name} wrote to stderr; "
            "make it match each line that reports no failure, and make the test fail by an assertion",
        )
    if stderr == "unclear":
        raise Held(
            "test",
            f"the test {cell.name} wrote other things to stderr than for your own answers, which may or may not "
            "report a failure; make it print to stdout, and fail by an assertion",
        )
    credit = _credit(test, ran, baseline)
    if credit is None or _is_full(credit, cell.points):
        return AutoScore(cell.name, cell.points, cell.points, "right")
    if credit > 0:
        return AutoScore(cell.name, cell.points, credit, "partly right", detail="The test gave partial credit.")
    return AutoScore(cell.name, cell.points, 0, "wrong", detail="The test gave no credit.")


def _credit(test: PlainTest, ran: wire.Ran, baseline: Baseline) -> float | None:
    """The points that the test's last value gives, or None where it is not meant as a score."""
    value, points = ran.value, test.cell.points
    if value is None or _is_full(value, points):
        return None
    if ran.is_credit and 0 <= value <= points:
        return value

    # From here on nbgrader gives full marks, or fails on a number above the points.
    model = baseline.runs.get(test.cell.name)
    model_value = model.value if model else None
    is_a_score = model_value is not None and _is_full(model_value, points)
    is_for_display = model_value is not None and not is_a_score and test.has_assertion
    is_the_models = model_value is not None and math.isclose(value, model_value)
    if value > points and (is_a_score or ran.is_credit):
        if is_for_display and is_the_models:
            return None
        raise Held("test", f"the test {test.cell.name} gave {value:g} points, but is worth {points:g}; fix the test")
    if is_a_score:
        return value if value > 0 else 0
    if is_for_display or (value > points and (test.has_assertion or is_the_models)):
        return None
    if value is False and not test.has_assertion and not is_the_models:
        return 0
    raise Held(
        "test",
        f"the test {test.cell.name} ends in {value}, and your own notebook does not show whether that is a score; "
        "put `float(...)` around its last line if it is, and `;` after it if it is not",
    )


def _is_full(value: bool | float, points: float) -> bool:
    if isinstance(value, bool):
        return value
    return math.isclose(value, points, abs_tol=ROUNDING)


def _detail(cell: MasterCell, error: wire.Raised) -> str:
    """Why a test failed. A message from its hidden part could hold its inputs or its answers, so it stays out."""
    if error.error in (wire.TIMED_OUT, wire.STOPPED):
        return error.message
    in_test = [frame for frame in error.frames if frame.label == cell.name]
    in_answer = [frame for frame in error.frames if frame.label == wire.OWN]
    lines = []
    if cell.hidden_lines and not _is_visible(cell, in_test):
        is_assertion = error.error == "AssertionError"
        lines.append("A hidden test failed." if is_assertion else f"A hidden test raised {error.error}.")
    else:
        if in_test:
            lines.append(f"This line failed:\n    {in_test[0].text}")
        lines.append(f"{error.error}: {error.message.strip()}".removesuffix(": "))
    if in_answer:
        lines.append(f"In your code:\n    {in_answer[-1].text}")
    return "\n".join(lines)


def _is_visible(cell: MasterCell, frames: list[wire.Frame]) -> bool:
    source, hidden = cell.source.lstrip("\n"), cell.hidden_lines
    lines = [line.strip() for line in source.splitlines()]
    first_hidden = next((number for number, line in enumerate(lines, 1) if line in hidden), math.inf)
    # A statement that starts in the open may go on into the hidden part.
    tree = names.parsed(source)
    ends = [node.end_lineno or 0 for node in tree.body] if tree else []
    last_visible = max((end for end in ends if end < first_hidden), default=0)
    return bool(frames) and all(frame.line <= last_visible and frame.text in lines for frame in frames)
