import contextlib
import os
import shutil
from pathlib import Path

import judged_course
import pytest
from hypothesis import HealthCheck, settings
from plain_course import Course

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def quick_nbgrader(tmp_path_factory):
    """Each nbgrader command spends half of its time on an optional grammar for jsonschema, which nothing uses."""
    folder = tmp_path_factory.mktemp("without")
    (folder / "rfc3987_syntax.py").write_text("raise ImportError")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(folder), prepend=os.pathsep)
        yield


@pytest.fixture(scope="session")
def outside_data():
    """The folder of published data sets, whose terms keep them out of the project."""
    if "STATLEARN_DATA" not in os.environ:
        pytest.skip("set STATLEARN_DATA to the folder of ESL and NIST data")
    return Path(os.environ["STATLEARN_DATA"])


class Bench:
    """A course with a warm engine, which grades one submission in milliseconds and records nothing."""

    def __init__(self, course, grader):
        self.course, self.grader = course, grader

    def graded(self, work, student="student"):
        files = {name: bytes(data) for name, data in (work if isinstance(work, dict) else {"hw1.ipynb": work}).items()}
        return self.grader.grade(student, files)

    def result(self, work, student="student"):
        return self.graded(work, student).result

    def score(self, work):
        result = self.result(work)
        assert not result.held
        return result.auto_score

    def mark(self, work, name, student="student"):
        return next(mark for mark in self.result(work, student).scores if mark.cell == name)


@contextlib.contextmanager
def _bench(course, assignment="hw1", confined=True):
    from autograder.actions.grade.preparation import local_grader
    from autograder.course.assignment import Assignment
    from autograder.grading.readiness import get_ready

    with local_grader(Assignment(course.loaded(), assignment), confined) as grader:
        assert get_ready(grader) == []
        yield Bench(course, grader)


@pytest.fixture(scope="session")
def bench_for():
    return _bench


@pytest.fixture(scope="session")
def plain(tmp_path_factory):
    with _bench(Course.plain(tmp_path_factory.mktemp("plain"))) as bench:
        yield bench


@pytest.fixture(scope="session")
def judged(tmp_path_factory):
    with _bench(judged_course.build(tmp_path_factory.mktemp("judged"))) as bench:
        yield bench


@pytest.fixture
def course(plain, tmp_path):
    """A copy of the plain course, to change at will."""
    return Course(shutil.copytree(plain.course.root, tmp_path / "course"))


@pytest.fixture(scope="session")
def as_user():
    """Makes the start of a command that runs as another account. It may read anything, since Python may be root's."""
    if os.geteuid() != 0 or not shutil.which("setpriv"):
        pytest.skip("changing accounts needs root and setpriv")
    rights = ["--clear-groups", "--inh-caps=+dac_read_search", "--ambient-caps=+dac_read_search"]
    # Without this, access() would ignore that right.
    rights.append("--securebits=+no_setuid_fixup")
    return lambda account: ["setpriv", f"--reuid={account}", "--regid=65534", *rights]


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    # The file is copied into every course, where the mark would be unknown.
    for item in items:
        if item.path.name == "test_course.py" and item.path.parent == item.config.rootpath:
            item.add_marker(pytest.mark.slow)
