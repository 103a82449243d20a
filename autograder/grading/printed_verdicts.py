"""Plain tests that report a failure only by printing it. nbgrader gives them full marks, so we ask a person."""

import ast
import functools
import re
from collections import Counter

from autograder.course.results import Flag
from autograder.grading.baseline import Baseline, PlainTest
from autograder.grading.complaints import COLOUR
from autograder.notebooks import names
from autograder.sandbox import wire

PRINTED_FAILURE = Flag("printed failure", "passed only because its test prints a failure, and raises no error")
RUNNER = re.compile(r"doctest|py\.?test|unittest")
RUNNERS_FAILURE = re.compile(
    r"^Failed example:|^TestResults\(failed=[1-9]"  # doctest
    r"|\b[1-9]\d* (?:failed|errors?)\b.* in \d|^<ExitCode\.(?!OK)"  # pytest
    r"|^FAILED \(",  # unittest
    re.MULTILINE,
)
FAILURE_WORD = re.compile(r"\b(fail|wrong|incorrect|not (correct|right|quite)|try again)|[❌✗✘]", re.IGNORECASE)
CATCHES_A_FAILURE = re.compile(r"\b(AssertionError|(Base)?Exception)\b")
SHORTEST_MESSAGE = 2


def printed_failures(test: PlainTest, ran: wire.Ran, baseline: Baseline) -> list[Flag]:
    """A flag for a test that gave full marks, if what it printed says otherwise."""
    if not test.cell.points:
        return []
    model = baseline.runs.get(test.cell.name)
    printed = _printed(ran)
    usual = _printed(model) if model else ""
    if _signs_of_failure(test, printed) - _signs_of_failure(test, usual):
        return [PRINTED_FAILURE]
    # Where a test has no other way to give its verdict, any message that it chooses is one.
    only_prints = not test.has_assertion and ran.value is None
    if model and only_prints and _verdicts(test, printed) != _verdicts(test, usual):
        return [PRINTED_FAILURE]
    return []


def _printed(ran: wire.Ran) -> str:
    texts = []
    for output in ran.outputs:
        if isinstance(output, wire.Stream):
            texts.append(output.text)
        elif isinstance(output, wire.Display):
            texts += [f"\n{text}\n" for kind, text in output.data.items() if kind.startswith("text/")]
    return COLOUR.sub("", "".join(texts))


def _signs_of_failure(test: PlainTest, printed: str) -> Counter[str]:
    signs = Counter({text: printed.count(text) for text in _messages(test) if FAILURE_WORD.search(text)})
    if RUNNER.search(test.text):
        signs.update(RUNNERS_FAILURE.findall(printed))
    return signs


def _verdicts(test: PlainTest, printed: str) -> tuple[set[str], bool]:
    """The test's messages that were printed, and whether a comparison was printed as false."""
    messages = {text for text in _messages(test) if text in printed}
    return messages, bool(re.search(r"\bFalse$", printed, re.MULTILINE))


def _messages(test: PlainTest) -> set[str]:
    return {text for source in test.code for text in _conditional_texts(source)}


@functools.lru_cache(maxsize=1000)
def _conditional_texts(source: str) -> set[str]:
    """The fixed texts in the branches of some code. What the student's own code prints is not among them."""
    tree = names.parsed(source)
    if tree is None:
        return set()
    texts = set()
    for node in ast.walk(tree):
        for statement in _branches_of(node):
            constants = [part.value for part in ast.walk(statement) if isinstance(part, ast.Constant)]
            texts |= {_fixed_part(value) for value in constants if isinstance(value, str)}
    return {text for text in texts if len(text) >= SHORTEST_MESSAGE or not text.isascii()}


def _branches_of(node: ast.AST) -> list[ast.AST]:
    if isinstance(node, ast.If):
        return [*node.body, *node.orelse]
    if isinstance(node, ast.IfExp):
        return [node.body, node.orelse]
    # A handler for another error is how a test expects that error.
    if isinstance(node, ast.ExceptHandler) and (not node.type or CATCHES_A_FAILURE.search(ast.unparse(node.type))):
        return [*node.body]
    return []


def _fixed_part(text: str) -> str:
    """The longest part that `%` and `format` leave as it is."""
    return max(re.split(r"\{[^}]*\}|%[\d.]*[a-z]", text), key=len).strip()
