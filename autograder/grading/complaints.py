"""Whether what a plain test wrote to stderr reports a failure. In nbgrader anything there does."""

import ast
import functools
import re
from typing import Literal

from autograder.grading.baseline import Baseline, PlainTest
from autograder.notebooks import names
from autograder.sandbox import wire

STARTS_A_PROGRAM = re.compile(
    r"\b(subprocess|run_cell_magic|Thread)\b|\bos\.(system|popen|write)\b|^\s*%%(bash|sh|script|python)", re.MULTILINE
)
WARNING = re.compile(r"^\S+:\d+: \w*Warning: .*\n(  .*\n)?", re.MULTILINE)
# A dot or a line for each test, then the total.
UNITTEST_PASSED = re.compile(
    r"^(\.+\n|(?:(?:test.*\)\n)?+.* \.\.\. ok\n)++\n)?-{70}\nRan [1-9]\d* tests? in \S+\n\nOK\n", re.M
)
ALARM = re.compile(r"\b(fail|traceback|wrong|incorrect)|error", re.IGNORECASE)
COLOUR = re.compile(r"\x1b\[[\d;]*m")
TIME = re.compile(r"\b\d[\d.]{0,20} ?(m?s|sec|seconds|min)\b|\b\d\d?:\d\d[\d:,.]*|\d{4}-\d\d-\d\d|0x[0-9a-f]+")


def stderr_says(
    test: PlainTest, ran: wire.Ran, baseline: Baseline
) -> Literal["nothing", "failed", "unclear", "half ignored"]:
    ignored, passing = baseline.notebook.ignored_stderr, baseline.passing_run(test)
    lines = _lines(test, ran, ignored)
    if not lines:
        return "nothing"
    usual = _lines(test, passing, ignored) if passing else set()
    if any(map(ALARM.search, lines | usual)) or any(map(_writes_on_a_condition, test.code)):
        return "failed"
    if not usual:
        return "half ignored" if _may_be_one_notice(test, ran, baseline) else "failed"
    return "nothing" if lines <= usual else "unclear"


def _may_be_one_notice(test: PlainTest, ran: wire.Ran, baseline: Baseline) -> bool:
    """nbgrader's IgnorePattern drops all the lines around a match: the rest of a notice, or else a failure."""
    ignored, model = baseline.notebook.ignored_stderr, baseline.runs.get(test.cell.name)
    if not ignored or not re.search(ignored, ran.complaint + ran.stray_stderr):
        return False
    return model is None or _lines(test, ran, ignored) <= _lines(test, model, ignored)


def _lines(test: PlainTest, ran: wire.Ran, ignored: str) -> set[str]:
    """The lines that may be about the answer, without what changes from run to run."""
    text = ran.complaint
    if ran.stray_stderr and STARTS_A_PROGRAM.search(test.text):
        text += "\n" + WARNING.sub("", ran.stray_stderr)
    text = UNITTEST_PASSED.sub("", COLOUR.sub("", text))
    for announcement in _announcements(test.cell.source) if text else ():
        text = text.replace(announcement, "", 1)
    lines = [line for line in text.splitlines() if not (ignored and re.search(ignored, line))]
    return {TIME.sub("TIME", line.strip()) for line in lines} - {""}


@functools.lru_cache(maxsize=1000)
def _announcements(source: str) -> list[str]:
    """The fixed texts that the test prints to stderr whatever the answer is."""
    tree = names.parsed(source)
    texts = []
    for statement in tree.body if tree else []:
        match statement:
            case ast.Expr(ast.Call(args=[ast.Constant(str(text))]) as call) if "sys.stderr" in ast.unparse(call):
                if ast.unparse(call.func) in ("print", "sys.stderr.write"):
                    texts.append(text)
    return texts


@functools.lru_cache(maxsize=1000)
def _writes_on_a_condition(source: str) -> bool:
    """Then stderr is how the test gives its verdict, and a model answer that draws it out has failed."""
    tree = names.parsed(source)
    branches = [node for node in ast.walk(tree) if isinstance(node, (ast.If, ast.ExceptHandler))] if tree else []
    return any("sys.stderr" in ast.unparse(branch) for branch in branches)
