"""`autograder serve` with its graders."""

import shutil

import judged_course
import psutil
import pytest
from plain_course import RIGHT, WRONG, Course
from submitting import release, serving, until

from autograder.actions.classroom.classrooms import Classrooms
from autograder.actions.publish.publish import publish
from autograder.actions.receive.uploads import hand_in
from autograder.actions.serve.graders import turns
from autograder.actions.serve.graders.queue import Queue
from autograder.course.facts import Run, now, of_kind

pytestmark = pytest.mark.slow
FIGURE = """
@summing.figure(np.array([1.0, 2.0, 4.0]))
def bar(axes, answer, xs):
    axes.bar([0], [answer])
"""


def runs_of(course, student, draw):
    return [run for run in of_kind(Run, course.classroom().facts.get(student, [])) if run.draw == draw]


def submitted(course, student, work):
    """Returns where the page for it belongs."""
    folder = course.submit(student, work)
    folder.chmod(0o777)
    return course.loaded().feedback_file((folder / "submission_secret.txt").read_bytes(), "hw1")


def is_gone(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_work_is_graded_as_it_comes_and_again_when_the_assignment_changes(course):
    release(course).configure("c.Autograder.max_attempts = 1")
    with serving(course) as site:
        attempt = site.upload("ada", course.work(**RIGHT))
        assert site.result("ada", attempt)["score"] == 1
        page = submitted(course, "bob", course.work(**WRONG))
        until(lambda: page.exists() and "are being added" not in page.read_text(), "the full page")
        assert "practice result" in page.read_text() and "31337" not in page.read_text()
        until(lambda: course.scores() == {"ada": 6, "bob": 0}, "the final runs")

        beyond = submitted(course, "bob", course.work(**RIGHT))
        assert "beyond the limit on attempts" in until(lambda: beyond.exists() and beyond.read_text())

        course.edit("source/hw1/hw1.ipynb", "== [2, 4]", "== [1, 2]")
        until(lambda: site.look("ada", attempt)["score"] == 0, "the new practice score")
        until(lambda: course.flagged_scores() == {"ada": 5, "bob": 1}, "the new final runs")
        course.autograder("settle", "hw1", "--all")
        publish(course.classroom(), "ines")
        assert site.look("ada", attempt)["score"] == 5
        workers = psutil.Process(site.process.pid).children(recursive=True)
    assert "practice result" not in page.read_text()
    until(lambda: all(map(is_gone, workers)), "the workers' end")


def test_feedback_that_nbgrader_released_is_not_replaced_by_a_practice_page(course):
    release(course)
    final = submitted(course, "ada", course.work(**RIGHT))
    final.parent.mkdir(exist_ok=True)
    final.write_text("Marks and comments")
    with serving(course):
        until(lambda: course.scores() == {"ada": 6}, "the final run")
        page = submitted(course, "bob", course.work(**RIGHT))
        until(page.exists, "a page for later work")
    assert final.read_text() == "Marks and comments"


def test_a_receipt_survives_kill_9_and_final_scores_share_one_environment(course, monkeypatch):
    release(course).hand_in("cy", course.work(**RIGHT))
    course.configure("c.Autograder.environment = ['COURSE_MODE']")
    course.grade()
    monkeypatch.setenv("COURSE_MODE", "other")
    with serving(course) as site:
        attempt = site.upload("ada", course.work(**RIGHT))
        workers = psutil.Process(site.process.pid).children(recursive=True)
        site.process.kill()
        until(lambda: all(map(is_gone, workers)), "the workers' end")
    with serving(course) as site:
        assert site.result("ada", attempt)["score"] == 1

        def environments():
            return [run.environment for student in ("ada", "cy") for run in runs_of(course, student, "final")]

        until(lambda: len(found := environments()) == 2 and len(set(found)) == 1, "one environment")


def test_those_who_hang_hold_up_nobody(course):
    release(course).configure("c.Execute.timeout = 150")
    hanging = course.work(**RIGHT).add("import time\ntime.sleep(140)", after="setup")
    with serving(course) as site:
        hung = {name: site.upload(name, hanging) for name in ("h1", "h2", "h3")}
        assert site.result("ada", site.upload("ada", course.work(**RIGHT)))["score"] == 1
        assert [site.look(name, attempt)["state"] for name, attempt in hung.items()] == ["queued"] * 3
    # Stopping the site cut their runs short, which is no result.
    assert [runs_of(course, name, "practice") for name in hung] == [[]] * 3


def test_an_attempt_whose_worker_dies_twice_is_held_and_never_scored(course, monkeypatch):
    monkeypatch.setattr(turns, "FIRST_REST_SECONDS", 0)
    release(course).configure("c.Execute.timeout = 100")
    work = course.work(**RIGHT).add("import time\ntime.sleep(90)", after="setup")
    hand_in(course.loaded(), "hw1", "ada", {"hw1.ipynb": bytes(work)}, now())
    with Queue(Classrooms(course.root)).running() as queue:

        def kill_its_worker():
            until(lambda: queue.is_warm("hw1") and "score" in {key[0] for key in queue._turns.running}, "the run")
            assert runs_of(course, "ada", "practice") == []
            _, worker = queue._crew._workers["hw1", "score"]
            sandboxes = until(lambda: len(found := psutil.Process(worker._process.pid).children(True)) > 1 and found)
            worker._process.kill()
            worker.join()
            until(lambda: all(map(is_gone, sandboxes)), "the end of its sandbox")

        kill_its_worker()
        kill_its_worker()
        [run] = until(lambda: runs_of(course, "ada", "practice"), "the hold")
    assert run.result.hold.kind == "machine" and run.retryable


def test_the_instructors_code_runs_in_workers_and_its_errors_lose_nothing(judged, tmp_path):
    course = release(Course(shutil.copytree(judged.course.root, tmp_path / "course")))
    declarations = course.root / "course_lib/exercises/hw1/all.py"
    declarations.write_text(declarations.read_text() + FIGURE)
    work = course.work(**judged_course.RIGHT | {"total": "def total(xs):\n    return np.sum(xs[:-1])"})
    importers, library = tmp_path / "importers", course.root / "course_lib" / "__init__.py"
    sound = library.read_text() + f"\nimport os\nopen({str(importers)!r}, 'a').write(f'{{os.getpid()}} ')\n"
    library.write_text(sound + "raise ValueError('a slip')\n")
    with serving(course) as site:
        attempt = site.upload("ada", work)
        site.token("ines", "instructor")
        until(lambda: "a slip" in site.ask("ines", "/queue"), "the report")
        assert site.look("ada", attempt)["state"] == "queued"

        library.write_text(sound)
        assert site.result("ada", attempt)["score"] > 0
        until(lambda: "draws your answer" in site.ask("ada", "/assignments/hw1"), "the full run")
        assert "drawn beside a right one" in site.ask("ada", f"/assignments/hw1/attempts/{attempt}/feedback/hw1")
        assert str(site.process.pid) not in importers.read_text().split()


def test_the_site_grades_on_a_dask_cluster(course):
    distributed = pytest.importorskip("distributed")
    options = {"n_workers": 1, "threads_per_worker": 2, "host": "127.0.0.1", "dashboard_address": None}
    with distributed.LocalCluster(**options) as cluster, distributed.Client(cluster) as client:
        with serving(release(course), "--scheduler", cluster.scheduler_address) as site:
            assert site.result("ada", site.upload("ada", course.work(**RIGHT)))["score"] == 1
            until(lambda: course.scores() == {"ada": 6}, "the final run")
        assert "grade" in client.run_on_scheduler(lambda dask_scheduler: list(dask_scheduler.task_prefixes))


def test_the_sites_regrade_leaves_word_of_a_test_that_the_model_answers_fail(course):
    release(course).hand_in("ada", course.work(**RIGHT))
    course.edit("source/hw1/hw1.ipynb", "== [62674]", "== [62675]")
    with Queue(Classrooms(course.root)).running():
        until(lambda: course.flagged_scores() == {"ada": 4}, "the final run")
    assert "Scores on hw1 may be wrong" in course.autograder("export", "hw1", "--output", "out.csv").stdout
