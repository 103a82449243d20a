import contextlib

import pytest
from conftest import Bench

from autograder.actions.grade.preparation import local_grader, open_access
from autograder.course.assignment import Assignment
from autograder.grading.readiness import get_ready


@pytest.fixture(scope="session")
def faulty_bench():
    """Like `bench_for`, for a course whose own notebook loses points. `diagnosed` tries that in Jupyter too."""

    @contextlib.contextmanager
    def bench(course, diagnosed=False):
        assignment = Assignment(course.loaded(), "hw1")
        with local_grader(assignment, confined=True) as grader:
            get_ready(grader, open_access(assignment) if diagnosed else None)
            yield Bench(course, grader)

    return bench
