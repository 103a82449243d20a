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

from autograder.course.errors import Refusal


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
    with LocalCluster(0, host="127.0.0.1", dashboard_address=None, protocol="tcp") as local, Client(local) as client:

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
    assert course.grade(force=True) == on_cluster


def test_a_worker_with_other_versions_is_refused(course, cluster, tmp_path):
    address, start = cluster
    Course(tmp_path).write("other/sympy-0.1.dist-info/METADATA", "Name: sympy\nVersion: 0.1\n")
    start(1, PYTHONPATH=str(tmp_path / "other"))
    with pytest.raises(Refusal, match=r"refused.*sympy 0\.1"):
        course.grade(scheduler=address)
