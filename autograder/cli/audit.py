"""`autograder audit`: test the tests."""

import os

from rich.console import Console
from rich.progress import Progress

from autograder.actions.audit import WHOLE, Audit, Depth, audit, find_holes
from autograder.cli.terminal import say
from autograder.course.folder import Course
from autograder.exercises.audit import SEEDS

# The test_course.py that `init` puts into a course folder imports the first two from here.
__all__ = ["WHOLE", "find_holes", "show_audits"]


def show_audits(course: Course, assignments: list[str]) -> bool:
    """Return whether all are clean."""
    is_clean = True
    for name in assignments:
        found = _audit_with_progress(course, name)
        faults, others = found.lines("fault"), found.lines("warning", "gap")
        for line in faults + others:
            say(line)
        count = len(faults) + len(others)
        if not count:
            say(f"{name}: no holes in {len(found.holes) - 1} judged exercise(s), over {SEEDS} seeds and mutants.")
        elif faults:
            say(f"{name}: {count} hole(s). The first {len(faults)} would grade wrongly or give an answer away.")
        else:
            say(f"{name}: {count} hole(s). None of them stops a release.")
        is_clean &= not count
    return is_clean


def _audit_with_progress(course: Course, name: str) -> Audit:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal, redirect_stdout=False) as bar:
        task = bar.add_task(f"Auditing {name}", total=None)
        return audit(
            course,
            name,
            Depth(thorough=True, mutants=True),
            jobs=os.cpu_count() or 1,
            progress=lambda done, total: bar.update(task, completed=done, total=total),
        )
