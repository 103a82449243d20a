"""For a course's `test_course.py`: the audit as tests for pytest."""

import functools
from collections.abc import Callable
from pathlib import Path

import pytest

from autograder.actions.release.audit import WHOLE, find_holes
from autograder.course.folder import load_course
from autograder.exercises.declaring.loading import load_exercises

__all__ = ["audit_tests"]


def audit_tests(folder: Path) -> Callable[[str, str], None]:
    """A test that audits the course in `folder`, once for each exercise and once for each assignment as a whole.

    Give it a name by which pytest finds it:

        test_audit = audit_tests(Path(__file__).parent)
    """
    course = load_course(folder)
    parts = [
        pytest.param(assignment, part, marks=pytest.mark.xdist_group(assignment))
        for assignment in course.assignments()
        for part in [WHOLE, *load_exercises(course.root, assignment)]
    ]
    holes_of = functools.cache(functools.partial(find_holes, course))

    @pytest.mark.parametrize(("assignment", "part"), parts)
    def test_audit(assignment: str, part: str) -> None:
        holes = holes_of(assignment)
        if found := holes.get(part, holes[WHOLE]):
            pytest.fail("\n".join(found), pytrace=False)

    return test_audit
