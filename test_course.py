"""The audit as tests: `pytest` in a course folder runs one for each exercise, and one for each assignment."""

import functools
from pathlib import Path

import pytest

from autograder.actions.audit import WHOLE, find_holes
from autograder.course.folder import load_course
from autograder.exercises.loading import load_exercises

COURSE = load_course(Path(__file__).parent)
PARTS = [
    pytest.param(assignment, part, marks=pytest.mark.xdist_group(assignment))
    for assignment in COURSE.assignments()
    for part in [WHOLE, *load_exercises(COURSE.root, assignment)]
]
holes_of = functools.cache(functools.partial(find_holes, COURSE))


@pytest.mark.parametrize(("assignment", "part"), PARTS)
def test_audit(assignment, part):
    holes = holes_of(assignment)
    found = holes.get(part, holes[WHOLE])
    assert not found, "\n".join(found)
