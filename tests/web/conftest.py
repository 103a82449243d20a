import shutil

import pytest
from plain_course import Course
from site_course import Visit, graded_class


@pytest.fixture(scope="session")
def graded_root(tmp_path_factory):
    return graded_class(tmp_path_factory.mktemp("site")).root


@pytest.fixture
def visit(graded_root, tmp_path):
    """The site of a copy of the graded class, to change at will."""
    return Visit(Course(shutil.copytree(graded_root, tmp_path / "course")))
