import shutil

import pytest
from desk_course import Desk, run_tasks_here, troubled_class
from plain_course import Course
from site_course import Visit, graded_class


@pytest.fixture(scope="session")
def graded_root(tmp_path_factory):
    return graded_class(tmp_path_factory.mktemp("site")).root


@pytest.fixture
def visit(graded_root, tmp_path):
    """The site of a copy of the graded class, to change at will."""
    return Visit(Course(shutil.copytree(graded_root, tmp_path / "course")))


@pytest.fixture(scope="session")
def troubled_root(tmp_path_factory):
    return troubled_class(tmp_path_factory.mktemp("troubled")).root


@pytest.fixture
def desk_with_workers(troubled_root, tmp_path):
    """The site of a copy of a class that has something in each section of the to-do list."""
    desk = Desk(Course(shutil.copytree(troubled_root, tmp_path / "course")))
    yield desk
    desk.jobs.close()


@pytest.fixture
def desk(desk_with_workers, monkeypatch):
    run_tasks_here(monkeypatch)
    return desk_with_workers


@pytest.fixture
def lms(visit):
    """A simulated LMS, in which the site is registered."""
    from simulated_lms import Lms, serving

    lms = Lms()
    with serving(lms.app) as lms.url:
        visit.course.configure(lms.settings())
        yield lms
