"""`autograder doctor`: say whether this machine, and this course, can grade safely."""

from pathlib import Path

from autograder.actions.setup.doctor import examine
from autograder.cli.terminal import say

LABELS = {"ok": "ok", "note": "note", "problem": "PROBLEM"}
MARGIN = 9


def doctor(folder: Path) -> bool:
    """Return False if there is a problem."""
    findings = examine(folder)
    for finding in findings:
        text = finding.text.replace("\n", "\n" + " " * MARGIN)
        say(LABELS[finding.level].ljust(MARGIN) + text)
    return all(finding.level != "problem" for finding in findings)
