"""`autograder audit`: test the tests."""

from autograder.actions.grade.preparation import cores
from autograder.actions.release.audit import Audit, Depth, audit
from autograder.cli.terminal import progress_bar, say
from autograder.course.folder import Course
from autograder.exercises.auditing.audit import SEEDS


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
    with progress_bar(f"Auditing {name}") as progress:
        return audit(course, name, Depth(thorough=True, mutants=True), jobs=cores(), progress=progress)
