"""The score of a plain nbgrader test cell, from what running it did."""

import math
import re
from collections import Counter
from dataclasses import dataclass, field

from autograder.course.errors import Held
from autograder.course.master import MasterCell
from autograder.course.results import AutoScore, Outcome
from autograder.notebooks import names
from autograder.sandbox import wire

ROUNDING = 1e-9
STARTS_A_PROGRAM = re.compile(r"\bsubprocess\b|\bos\.system\b|^\s*%%(bash|sh|script|python)")
ALARM = re.compile(r"\b(fail|error|traceback|wrong|incorrect)", re.IGNORECASE)


@dataclass
class Habits:
    """What the instructor's own run shows about the test cells of one notebook, by name."""

    noisy: dict[str, Counter[str]] = field(default_factory=dict)  # the alarms of those that always write to stderr
    displaying: set[str] = field(default_factory=set)  # these end in a value that is not meant as a score

    def learn(self, cell: MasterCell, ran: wire.Ran) -> None:
        if _complains(cell, ran) and not ran.errors:
            self.noisy[cell.name] = _alarms(ran)
        value, printed = _value(ran), _printed_number(ran)
        is_credit_in_nbgrader = printed is not None and 0 <= printed <= cell.points
        if value is not None and value is not True and not is_credit_in_nbgrader and not _is_full(value, cell.points):
            self.displaying.add(cell.name)


def score_test(cell: MasterCell, ran: wire.Ran, habits: Habits) -> AutoScore:
    def mark(score: float, outcome: Outcome, detail: str = "") -> AutoScore:
        return AutoScore(cell.name, cell.points, score, outcome, detail=detail)

    if ran.errors:
        error = ran.errors[0]
        outcomes: dict[str, Outcome] = {
            "AssertionError": "wrong",
            "NotImplementedError": "unanswered",
            wire.TIMED_OUT: "timed out",
        }
        return mark(0, outcomes.get(error.error, "raised"), _detail(cell, error))
    if _complains(cell, ran) and (cell.name not in habits.noisy or _alarms(ran) - habits.noisy[cell.name]):
        return mark(0, "wrong", "The test reported a failure.")
    value = None if cell.name in habits.displaying else _value(ran)
    if value is None or value is True or (value is not False and _is_full(value, cell.points)):
        return mark(cell.points, "right")
    if value > cell.points:
        raise Held("test", f"the test {cell.name} gave {value:g} points, but is worth {cell.points:g}; fix the test")
    if value > 0:
        return mark(value, "partly right", "The test gave partial credit.")
    return mark(0, "wrong", "The test gave no credit.")


def _stderr(ran: wire.Ran) -> str:
    return "".join(one.text for one in ran.outputs if isinstance(one, wire.Stream) and one.name == "stderr")


def _complains(cell: MasterCell, ran: wire.Ran) -> bool:
    return ran.complained or bool(_stderr(ran) and STARTS_A_PROGRAM.search(cell.source))


def _alarms(ran: wire.Ran) -> Counter[str]:
    """Words of failure on stderr, other than in warnings. They tell unittest's two reports apart."""
    return Counter(ALARM.findall(re.sub(r".*Warning: .*\n(  .*)?", "", _stderr(ran)).lower()))


def _is_full(value: float, points: float) -> bool:
    return math.isclose(value, points, abs_tol=ROUNDING)


def _value(ran: wire.Ran) -> bool | float | None:
    return _printed_number(ran) if ran.value is None else ran.value


def _printed_number(ran: wire.Ran) -> float | None:
    results = [output for output in ran.outputs if isinstance(output, wire.Display) and output.is_result]
    try:
        return float(results[0].data["text/plain"])
    except (IndexError, KeyError, ValueError):
        return None


def _detail(cell: MasterCell, error: wire.Raised) -> str:
    """Why a test failed. A message from its hidden part could hold its inputs or its answers, so it stays out."""
    if error.error in (wire.TIMED_OUT, wire.STOPPED):
        return error.message
    hidden = cell.hidden_lines
    lines = [line.strip() for line in cell.source.lstrip("\n").splitlines()]
    first_hidden = next((number for number, line in enumerate(lines, 1) if line in hidden), math.inf)
    in_test = [frame for frame in error.frames if frame.label == cell.name]
    # A statement that starts in the open may go on into the hidden part.
    tree = names.parsed(cell.source.lstrip("\n"))
    ends = [node.end_lineno or 0 for node in tree.body] if tree else []
    last_visible = max((end for end in ends if end < first_hidden), default=0)
    is_visible = bool(in_test) and all(frame.line <= last_visible and frame.text in lines for frame in in_test)
    in_answer = [f"\nIn your code:\n    {frame.text}" for frame in error.frames if frame.label == wire.OWN][-1:]
    if hidden and not is_visible:
        failed = "A hidden test failed" if error.error == "AssertionError" else f"A hidden test raised {error.error}"
        return f"{failed}.{''.join(in_answer)}"
    line = f"This line failed:\n    {in_test[0].text}\n" if in_test else ""
    return f"{line}{error.error}{': ' if error.message.strip() else ''}{error.message.strip()}{''.join(in_answer)}"
