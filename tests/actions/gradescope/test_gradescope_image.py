"""Build the image and grade in it, as Gradescope does. `.ci/suites/gradescope` makes the root."""

import contextlib
import json
import os
import subprocess
import time
from pathlib import Path

import kernels
import psutil
import pytest
from gradescope_files import before_publication, extract, hand_in, results_in, shown
from plain_course import Course, Work, run

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif("GRADESCOPE_ROOT" not in os.environ, reason="run .ci/suites/gradescope"),
]
HW = "hw6"  # It has every kind of question, and a data file.
MEMORY_BYTES = 768 * 2**20
PRYING = """
import os
def refused(action):
    try:
        action()
    except OSError:
        return "refused"
    return "ALLOWED"
found = [
    refused(lambda: os.listdir("/autograder/source")),
    refused(lambda: open("/autograder/source/assignment.msgpack", "rb").read(1)),
    refused(lambda: open("/autograder/submission_metadata.json").read(1)),
    refused(lambda: open("/autograder/results/results.json", "a").close()),
    refused(lambda: open("/autograder/results/other.json", "w").close()),
]
def {name}(*args):
    raise ValueError(f"user {{os.getuid() > 0}}: {{' '.join(found)}}")
"""


@pytest.fixture(scope="module")
def root():
    return Path(os.environ["GRADESCOPE_ROOT"])


def in_root(root, *command):
    certificates = {name: value for name, value in os.environ.items() if name.endswith(("_CERT_FILE", "_CERT"))}
    variables = {"PATH": "/usr/sbin:/usr/bin:/sbin:/bin", "HOME": "/root", **certificates}
    entering = ["chroot", root, "env", "--chdir=/autograder", *command]
    return psutil.Popen([*kernels.WITHOUT_LANDLOCK, *entering], env=variables, stdin=subprocess.DEVNULL)


@pytest.fixture(scope="module")
def course(root, tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("image") / "course", release="assignments")
    run(course.root.parent, "autograder", "init", course.root)
    course.autograder("release", HW, "--gradescope")
    extract(course.root / f"{HW}-gradescope.zip", root / "autograder")
    assert in_root(root, "bash", "source/setup.sh").wait(600) == 0
    return course


def graded(root, work):
    """The run is ended as a container's would be, where all its processes together take too much memory or time."""
    hand_in(root / "autograder", {f"{HW}.ipynb": work})
    container, started, peak = in_root(root, "/autograder/run_autograder"), time.monotonic(), 0
    while container.poll() is None:
        with contextlib.suppress(psutil.Error):
            processes = [container, *container.children(recursive=True)]
            peak = max(peak, sum(process.memory_full_info().pss for process in processes))
        if peak > MEMORY_BYTES or time.monotonic() - started > 600:
            container.kill()
        time.sleep(0.1)
    print(f"{peak / 2**20:.0f} MB, {time.monotonic() - started:.0f} s")
    assert container.returncode == 0
    return results_in(root / "autograder")


def model_work(course):
    solution = Work(json.loads((course.root / f"solutions/{HW}/{HW}.ipynb").read_text()))
    answers = [cell for cell in solution.cells if cell["metadata"].get("nbgrader", {}).get("solution")]
    return course.work(HW, **{cell["metadata"]["nbgrader"]["grade_id"]: cell["source"] for cell in answers})


def first_function(work):
    answers = [cell for cell in work.cells if cell["metadata"].get("nbgrader", {}).get("solution")]
    names = [(cell["metadata"]["nbgrader"]["grade_id"], cell["source"]) for cell in answers]
    return next(name for name, source in names if source.startswith(f"def {name}("))


def test_the_scores_are_those_of_grade_and_the_secrets_stay_closed(root, course):
    name = first_function(model_work(course))
    works = {"right": model_work(course), "prying": model_work(course).answer(**{name: PRYING.format(name=name)})}
    for student, work in works.items():
        course.hand_in(student, work, name=f"{HW}.ipynb", assignment=HW)
    grades = course.grade(assignment=HW)
    results = {student: graded(root, work) for student, work in works.items()}

    for student, grade in grades.items():
        automatic = {one.name: one.score for one in grade.questions if one.auto.outcome != "manual"}
        assert {name: test["score"] for name, test in shown(results[student], "after_published").items()} == automatic
        assert results[student]["score"] == grade.score_so_far
    assert 0 < results["prying"]["score"] < results["right"]["score"]
    assert "user True: refused refused refused refused refused" in json.dumps(before_publication(results["prying"]))
    assert [file.name for file in (root / "autograder/results").iterdir()] == ["results.json"]


def test_work_that_needs_more_memory_than_the_container_has_is_not_graded(root, course):
    work = model_work(course)
    results = graded(root, work.add("table = np.ones(100_000_000)", after=first_function(work)))
    assert (results["score"], results["output"]) == (0, "Not graded yet")
