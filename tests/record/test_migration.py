"""A course that the last release really wrote, opened by this one."""

import csv
import json
import os
import shutil
import subprocess
import sys

import pytest
from lms_files import zip_of
from plain_course import BIN, CONFIG, FILES, PROJECT, RIGHT, WRONG, Course, cell, default_cells, notebook_of

from autograder.actions.publish.student_view import student_view
from autograder.course.facts import now

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("migration")]
RELEASED = "2ff2684"
POLICY = """c.Autograder.timezone = "UTC"
c.Autograder.due = {"hw1": "2026-03-01 23:59"}
c.Autograder.late_percent_per_day = 10
c.Autograde.exporter_class = "autograder.bridge.routes.Grade"
"""
LATE, HALF = "2026-03-02 12:00:00 UTC", RIGHT | {"double": WRONG["double"]}


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    """Runs a command of the last release, whose code comes from git."""
    archive = subprocess.run(["git", "archive", RELEASED], cwd=PROJECT, capture_output=True)
    if archive.returncode:
        pytest.skip("this checkout lacks the last release")
    code = tmp_path_factory.mktemp("released")
    subprocess.run(["tar", "-x", "-C", code], input=archive.stdout, check=True)
    (code / "statlearn_autograder-0.1.0.dist-info").mkdir()
    (code / "statlearn_autograder-0.1.0.dist-info/METADATA").write_text("Name: statlearn-autograder\nVersion: 0.1.0\n")

    def run(folder, *arguments):
        command = [sys.executable, "-P", "-c", "from autograder.cli import main; main()", *map(str, arguments)]
        done = subprocess.run(
            command, cwd=folder, env=os.environ | {"PYTHONPATH": str(code)}, capture_output=True, text=True
        )
        assert "Traceback" not in done.stderr, done.stderr

    return run


def exported(course, name):
    return {row["student_id"]: row for row in csv.DictReader((course.root / name).read_text().splitlines())}


@pytest.fixture(scope="module")
def old_course(released, tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("old"))
    course.write("nbgrader_config.py", CONFIG + POLICY)
    cells = [*default_cells(), cell("So.", "why", "markdown", solution=True, points=4)]
    course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of(cells)))
    course.write("source/hw1/words.txt", FILES["words.txt"])
    released(course.root, "release", "hw1")

    def submit(student, answers, why="Since.", stamp="2026-03-01 12:00:00 UTC"):
        folder = f"exchange/small/inbound/{student}+hw1+{stamp}+{os.urandom(6).hex()}"
        course.write(f"{folder}/timestamp.txt", stamp)
        course.write(f"{folder}/hw1.ipynb", course.work(**answers, why=why))

    for student in ("marked", "unmarked", "reopened", "edited", "kept", "improved", "pinned", "stale", "gone"):
        submit(student, HALF if student in ("edited", "improved") else RIGHT)
    for student in ("flagged", "settled"):
        submit(student, RIGHT | {"double": "def double(xs):\n    open('/etc/shadow')"})
    submit("minute", RIGHT, stamp="2026-03-01 23:59:30 UTC")
    submit("kept", HALF, "Other.", LATE)
    submit("improved", RIGHT, stamp=LATE)
    submit("pinned", HALF, stamp="2026-03-01 13:00:00 UTC")
    course.hand_in("cut", "{")
    course.hand_in("placed", course.work(**RIGHT, why="Since."))
    released(course.root, "collect", "hw1")
    course.write("lms.zip", zip_of({"a_LATE_11_21_hw1.ipynb": bytes(course.work(**RIGHT))}))
    released(course.root, "collect", "hw1", "--from", "lms.zip")
    released(course.root, "collect", "hw1", "--attempt", next(course.root.glob("attempts/pinned/hw1/01-*")))
    course.write("submitted/edited/hw1/hw1.ipynb", course.work(**RIGHT, why="Since."))
    released(course.root, "grade", "hw1")
    for student in set(course.auto_scores()) - {"unmarked"}:
        course.mark(student, "why", 3)
    course.mark("marked", "double_hidden", 1)
    course.mark("settled", "double_visible", None)
    course.mark("settled", "double_hidden", 2)
    course.sql("update grade set extra_credit = 0.5 where manual_score = 1")
    course.comment("marked", "why", "On the essay.")
    course.comment("marked", "double", "On the code.")
    submit("reopened", RIGHT, "Changed.", "2026-03-01 13:00:00 UTC")
    released(course.root, "collect", "hw1")
    released(course.root, "grade", "hw1")
    course.write("submitted/stale/hw1/hw1.ipynb", course.work(**HALF, why="Since."))
    for step in ("submitted", "attempts"):
        shutil.rmtree(course.root / step / "gone")
    released(course.root, "export", "hw1", "--output", "before.csv")
    return course


@pytest.fixture
def course(old_course, tmp_path):
    return Course(shutil.copytree(old_course.root, tmp_path / "course"))


def assert_same_export(course):
    said = course.autograder("export", "hw1", "--output", "after.csv", check=False).stdout
    before, after = exported(course, "before.csv"), exported(course, "after.csv")
    assert {row["status"] for row in before.values()} == {"graded", "unmarked", "flagged", "held", "not graded"}
    changed = {
        student: (before[student]["score"], after[student]["score"])
        for student in before
        if before[student] != after[student]
    }
    assert changed == {"flagged": ("6", ""), "minute": ("8.1", "9")}
    return said


def test_it_opens_whole_and_keeps_its_marks_through_a_regrade(course):
    said = assert_same_export(course)
    assert "flagged: 6 before, flagged now" in said and "minute: 8.1 before, 9 now" in said
    assert (course.root / "backups/gradebook-format-1.db").exists()
    assert "autograder.bridge.routes.Grade" in (course.root / "nbgrader_config.json").read_text()
    before = course.scores()
    assert "Graded 0" not in course.autograder("grade", "hw1", check=False).stdout
    assert course.scores() == before | {"stale": 6}
    assert course.grades()["marked"].comments == {"hw1/why": "On the essay.", "hw1/double": "On the code."}
    course.autograder("mark", "hw1", "reopened", "why", "--keep")
    course.mark("unmarked", "why", 1)
    assert (course.scores()["reopened"], course.scores()["unmarked"]) == (9, 7)
    assert course.autograder("history", "hw1", "kept").stdout.count("Attempt 0") == 2
    # Only the one whose folders were deleted.
    assert "Collected 1 new" in course.autograder("collect", "hw1").stdout


@pytest.fixture
def submit(tmp_path, released):
    """Hands in through the exchange of a released assignment, in a course of the last release at `tmp_path`."""
    course = Course(tmp_path)
    course.write("nbgrader_config.py", CONFIG + POLICY)
    course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of(default_cells())))
    course.write("source/hw1/words.txt", FILES["words.txt"])
    released(course.root, "release", "hw1")

    def hand_in(student, answers):
        stamp = f"{now():%Y-%m-%d %H:%M:%S.%f} UTC"
        folder = f"exchange/small/inbound/{student}+hw1+{stamp}+{os.urandom(6).hex()}"
        course.write(f"{folder}/timestamp.txt", stamp)
        course.write(f"{folder}/submission_secret.txt", os.urandom(16).hex())
        course.write(f"{folder}/hw1.ipynb", course.work(**answers))

    return hand_in


def draws_shown(course):
    classroom = course.classroom()
    return {student: student_view(classroom, student).draw for student in classroom.grades}


def test_feedback_that_went_out_stays_published(released, submit, tmp_path):
    course = Course(tmp_path)
    course.edit("nbgrader_config.py", "late_percent_per_day = 10", "late_percent_per_day = 0")
    submit("ada", HALF)
    submit("bob", HALF)
    for command in (["collect", "hw1"], ["grade", "hw1"], ["feedback", "hw1", "--release"]):
        released(course.root, *command)
    submit("bob", RIGHT)
    for command in (["collect", "hw1"], ["grade", "hw1"], ["export", "hw1", "--output", "before.csv"]):
        released(course.root, *command)

    assert "backups/gradebook-format-1.db" in course.autograder("status").stdout
    assert "backups" not in course.autograder("status").stdout
    assert draws_shown(course) == {"ada": "final", "bob": "final"}
    submit("ada", RIGHT)
    submit("cy", RIGHT)
    course.collect()
    course.grade()
    before = {student: float(row["score"]) for student, row in exported(course, "before.csv").items()}
    assert before["ada"] < before["bob"]
    assert {student: course.grades()[student].score for student in before} == before
    assert course.grades()["cy"].status == "held"


def test_a_trial_of_the_feedback_before_the_deadline_publishes_nothing_to_the_class(released, submit, tmp_path):
    course = Course(tmp_path)
    course.edit("nbgrader_config.py", "2026-03-01", "2126-03-01")
    submit("trial", RIGHT)
    for command in (["collect", "hw1"], ["grade", "hw1"], ["feedback", "hw1", "--release"]):
        released(course.root, *command)
    submit("ada", RIGHT)
    course.collect()
    course.grade()
    assert draws_shown(course) == {"trial": "final", "ada": "practice"}
    assert course.scores()["ada"] == 6


@pytest.mark.parametrize(("flags", "draw"), [(["--release"], "final"), ([], "practice")])
def test_feedback_for_an_lms_is_published_only_if_it_was_released(released, submit, tmp_path, flags, draw):
    course = Course(tmp_path)
    course.write("lms.zip", zip_of({"a_11_21_hw1.ipynb": bytes(course.work(**RIGHT))}))
    for command in (["collect", "hw1", "--from", "lms.zip"], ["grade", "hw1"], ["feedback", "hw1", *flags]):
        released(course.root, *command)
    assert list(draws_shown(course).values()) == [draw]


def test_a_migration_that_is_killed_is_done_again(course):
    script = (
        "import os, autograder.record.migration as m, autograder.cli.app as app\n"
        "write = m.Migration.write\n"
        "m.Migration.write = lambda *arguments: (write(*arguments), os.kill(os.getpid(), 9))\n"
        "app.main()"
    )
    assert subprocess.run([BIN / "python", "-c", script, "status"], cwd=course.root).returncode == -9
    assert_same_export(course)


def test_upgrade_brings_a_bundled_course_up_to_date_and_spares_what_was_edited(released, tmp_path):
    released(tmp_path, "init", "course")
    course = Course(tmp_path / "course")
    course.edit("solutions/hw3/hw3.ipynb", "Bayes", "BAYES")
    homework = {path: path.read_bytes() for path in course.root.glob("solutions/*/*")}
    said = course.autograder("upgrade").stdout
    diff = course.root / "reports/upgrade.diff"
    assert "reports/upgrade.diff" in said and len(said.splitlines()) < 10
    assert "+++ bundled/solutions/hw1/hw1.ipynb" in diff.read_text()
    assert "never overwritten: solutions/hw3/hw3.ipynb" in said
    assert homework == {path: path.read_bytes() for path in course.root.glob("solutions/*/*")}
    assert (course.root / "test_course.py").read_text() == (PROJECT / "test_course.py").read_text()
    assert course.loaded().option("ExportApp.plugin_class", "") == "autograder.bridge.export.Export"
    assert "Released hw1" in course.autograder("release", "hw1").stdout

    assert "you have edited" in course.autograder("upgrade", "--homework", "hw3", check=False).stdout
    course.write("autograded/ada/hw1/hw1.ipynb", "{}")
    said = course.autograder("upgrade", "--homework", "hw4").stdout
    assert "work on hw1 must be graded again" in said and "work on hw2" not in said
    assert (course.root / "solutions/hw4/hw4.ipynb").read_bytes() == (PROJECT / "solutions/hw4/hw4.ipynb").read_bytes()
    course.autograder("upgrade")
    assert "solutions/hw4" not in diff.read_text()
