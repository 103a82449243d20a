"""`autograder audit`: test the tests."""

from autograder.actions.grade.preparation import cores
from autograder.actions.release.audit import Audit, Depth, audit
from autograder.cli.terminal import progress_bar, say
from autograder.course.folder import Course
from autograder.course.wording import counted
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
            exercises = counted(len(found.holes) - 1, "judged exercise")
            say(f"{name}: no holes in {exercises}, over {SEEDS} seeds and mutants.")
        elif faults:
            first = "The first" if len(faults) == 1 else f"The first {len(faults)}"
            say(f"{name}: {counted(count, 'hole')}. {first} would grade wrongly or give an answer away.")
        else:
            say(f"{name}: {counted(count, 'hole')}. Nothing here stops a release.")
        is_clean &= not count
    return is_clean


def _audit_with_progress(course: Course, name: str) -> Audit:
    with progress_bar(f"Auditing {name}") as progress:
        return audit(course, name, Depth(thorough=True, mutants=True), jobs=cores(), progress=progress)
