"""A real scheduler and two worker processes on loopback."""

import os
import shutil
import subprocess
import threading
import time

import judged_course
import pytest
from distributed import Client, LocalCluster
from plain_course import BIN, Course

from autograder.actions.grade.preparation import job_for
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.grading import cluster as on_dask
from autograder.platforms.nbgrader.masters import load_master

pytestmark = pytest.mark.slow
EMPTY = {"n_workers": 0, "threads_per_worker": 1, "host": "127.0.0.1", "dashboard_address": None, "protocol": "tcp"}


@pytest.fixture
def course(judged, tmp_path):
    course = Course(shutil.copytree(judged.course.root, tmp_path / "copy", ignore=shutil.ignore_patterns("submitted")))
    for number in range(16):
        student, wrong = f"s{number:02}", {"total": "def total(xs): return 0"} if number % 2 else {}
        course.hand_in(
            student, judged_course.answered(course, student, **wrong).add("import time; time.sleep(0.2)", "setup")
        )
    return course


@pytest.fixture
def cluster(tmp_path):
    """Yields the scheduler's address, and a function that starts a worker."""
    workers = []
    with LocalCluster(**EMPTY) as local, Client(local) as client:

        def start(count, **environment):
            command = [
                BIN / "dask",
                "worker",
                local.scheduler_address,
                "--host=127.0.0.1",
                "--nthreads=1",
                "--no-nanny",
                "--no-dashboard",
            ]
            workers.extend(subprocess.Popen(command, cwd=tmp_path, env=os.environ | environment) for _ in range(count))
            client.wait_for_workers(len(workers), timeout=100)
            return workers

        try:
            yield local.scheduler_address, start
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()


def test_scores_equal_the_local_ones_also_when_a_worker_is_killed(course, cluster):
    address, start = cluster
    workers = start(2)

    def kill_one_midway():
        deadline = time.monotonic() + 100
        while len(list(course.root.glob("autograded/*"))) < 4 and time.monotonic() < deadline:
            time.sleep(0.01)
        workers[0].kill()

    killer = threading.Thread(target=kill_one_midway)
    killer.start()
    on_cluster = course.grade(scheduler=address)
    killer.join()
    assert {one.score for one in on_cluster.values()} == {20, 24}
    locally = course.grade(force=True)
    assert [grade.run.result for grade in locally.values()] == [grade.run.result for grade in on_cluster.values()]


def test_a_worker_with_other_versions_is_refused(course, cluster, tmp_path):
    address, start = cluster
    Course(tmp_path).write("other/sympy-0.1.dist-info/METADATA", "Name: sympy\nVersion: 0.1\n")
    start(1, PYTHONPATH=str(tmp_path / "other"))
    with pytest.raises(Refusal, match=r"refused.*sympy 0\.1"):
        course.grade(scheduler=address)


def graders(course, address):
    assignment = Assignment(course.loaded(), "hw1")
    return on_dask.cluster(address, job_for(assignment, load_master(assignment), confined=True), [])


def test_an_adaptive_cluster_starts_its_first_worker_and_gets_the_references_as_they_stand(course):
    declarations = "course_lib/exercises/hw1/all.py"
    course.write(declarations, (course.root / declarations).read_text() + "\nimport outside\noutside.check()\n")
    files = {"hw1.ipynb": bytes(judged_course.answered(course, "ada"))}
    with LocalCluster(**EMPTY) as local:
        local.adapt(minimum=0, maximum=1, interval="100ms", wait_count=1000)
        course.write("outside.py", "def check(): pass")
        with graders(course, local.scheduler_address) as (grade, _, own_failures):
            assert own_failures == []
            assert grade("ada", files, ()).result.auto_score == judged_course.FULL_MARKS
        course.write("outside.py", "def check(): raise ValueError('the new version')")
        with pytest.raises(Refusal, match="the new version"), graders(course, local.scheduler_address):
            pass


def test_a_cluster_that_never_gets_a_worker_is_given_up(course, cluster, monkeypatch, caplog):
    monkeypatch.setattr(on_dask, "CHECK_SECONDS", 0.05)
    monkeypatch.setattr(on_dask, "LONGEST_WAIT_SECONDS", 3)
    with pytest.raises(Refusal, match="has had no worker"), graders(course, cluster[0]):
        pass
    assert caplog.text.count("Waiting for the Dask cluster's first worker") == 1
