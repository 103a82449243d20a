"""Regrading, and faults during a run."""

import contextlib
import json
import os
import shutil
import signal
import sqlite3
import subprocess
import time

import judged_course
import psutil
import pytest
from plain_course import BIN, FULL_MARKS, RIGHT, WRONG, Course, cell, default_cells

from autograder.course.errors import Refusal

pytestmark = pytest.mark.slow

SOURCE = "source/hw1/hw1.ipynb"


def rewrite(course, change):
    notebook = json.loads((course.root / SOURCE).read_text())
    change(notebook["cells"])
    course.write(SOURCE, json.dumps(notebook))


def snapshot(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.fixture
def graded(course, capsys):
    course.hand_in("right", course.work(**RIGHT))
    course.hand_in("half", course.work(**RIGHT).answer(double="def double(xs):\n    return [2, 4]"))
    course.grade()
    capsys.readouterr()
    return course


def test_only_what_changed_is_graded_again(graded, capsys):
    graded.grade()
    assert "Graded 0 submissions" in capsys.readouterr().out
    graded.hand_in("half", graded.work(**WRONG))
    assert graded.grades()["half"].status == "not graded"
    graded.grade()
    said = capsys.readouterr().out
    assert "1 had not changed" in said
    assert ["half", "4", "0", "-4"] in [line.split() for line in said.splitlines()]


def test_a_dry_run_shows_who_would_move_and_writes_nothing(graded):
    graded.edit(SOURCE, "double([31337]) == [62674]", "double([1, 2]) == [2, 4]")
    before = snapshot(graded.root)
    said = graded.autograder("grade", "hw1", "--dry-run").stdout
    assert ["half", "4", "6", "+2"] in [line.split() for line in said.splitlines()]
    assert snapshot(graded.root) == before


def test_changed_data_points_and_cells_reach_the_gradebook(graded):
    def change(cells):
        cells[3]["metadata"]["nbgrader"]["points"] = 10
        del cells[4]
        cells.append(cell("assert double([]) == []", "added", points=5))

    graded.mark("half", "double_hidden", 1.5)
    graded.write("source/hw1/words.txt", "bcd\n")
    rewrite(graded, change)
    graded.grade()
    assert graded.auto_scores()["half"] == {"double_visible": 10, "longest_test": 3, "added": 0}
    assert graded.grades()["right"].score == 18
    assert "half,1.5" in next(graded.root.glob("reports/removed-*")).read_text()


def test_a_changed_reference_is_graded_again(judged, tmp_path):
    course = Course(shutil.copytree(judged.course.root, tmp_path / "copy", ignore=shutil.ignore_patterns("submitted")))
    course.hand_in("student", judged_course.answered(course))
    course.grade()
    course.edit("course_lib/exercises/hw1/all.py", "f(f(x))", "f(f(f(x)))")
    grade = course.grade()["student"]
    assert grade.score_so_far == judged_course.FULL_MARKS - judged_course.POINTS
    assert grade.status == "flagged"  # The model answer now fails too.


def test_held_work_loses_its_old_score_and_fails_the_command(graded):
    graded.hand_in("right", b"{")
    done = graded.autograder("grade", "hw1", check=False)
    assert (done.returncode, "Held right" in done.stdout) == (1, True)
    assert set(graded.auto_scores()["right"].values()) == {None}
    assert graded.autograder("export", "hw1", "--output", "out.csv", check=False).returncode == 1
    assert "right,,6,held" in (graded.root / "out.csv").read_text()


def test_manual_marks_stay_and_reopen_only_where_the_answer_changed(tmp_path):
    written = [cell("Model.", name, "markdown", solution=True, points=2) for name in ("why", "how")]
    course = Course.plain(tmp_path, [*default_cells(), *written])
    course.hand_in("a", course.work(**RIGHT, why="Since.", how="Thus."))
    assert course.grade()["a"].status == "unmarked"
    for name, score in [("why", 2), ("how", 1), ("double_hidden", 0.5)]:
        course.mark("a", name, score)
    course.sql("update comment set manual_comment = 'Good'")
    assert course.grade(force=True)["a"].score == 7.5

    course.hand_in("a", course.work(**RIGHT, why="Since.", how="Otherwise."))
    for force in (False, True):
        grades = course.grade(force=force)["a"]
        assert [one.cell for one in grades.questions if one.score is None] == ["how"]
    assert sorted(course.sql("select manual_score from grade where manual_score")) == [(0.5,), (2,)]
    assert set(grades.comments) == {"hw1/double", "hw1/longest", "hw1/why"}
    course.hand_in("a", course.work(**RIGHT, why="Since.", how="Thus."))
    assert (course.grade()["a"].score, course.grades()["a"].comments["hw1/how"]) == (7.5, "Good")


def test_links_and_special_files_are_skipped_and_the_original_is_untouched(course):
    file = course.hand_in("a", course.work(**RIGHT).delete("setup").answer(double="exec(open('stolen.py').read())"))
    (file.parent / "stolen.py").symlink_to(course.write("secret.py", RIGHT["double"]))
    os.mkfifo(file.parent / "pipe")
    before = file.read_bytes()
    assert course.grade()["a"].score == 3
    assert file.read_bytes() == before
    assert not (course.root / "autograded/a/hw1/stolen.py").exists()


def test_a_record_from_a_newer_version_is_refused(graded):
    graded.sql("update autograder_format set version = 99")
    with pytest.raises(Refusal, match="newer"):
        graded.grade()


STUDENTS = 24


@pytest.fixture
def slow_class(course):
    """Half are right and half are wrong, and all were right before their second attempt."""
    for number in range(STUDENTS):
        course.hand_in(f"s{number:02}", course.work(**RIGHT))
    course.grade()
    for number in range(STUDENTS):
        work = course.work(**(WRONG if number % 2 else RIGHT)).add("import time; time.sleep(0.05)", "setup")
        course.hand_in(f"s{number:02}", work)
    return course


def start_grading(course, *arguments):
    command = [BIN / "autograder", "grade", "hw1", *arguments]
    return subprocess.Popen(command, cwd=course.root, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def wait_for(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.005)


def assert_no_wrong_score(course, finished):
    assert course.sql("pragma integrity_check") == [("ok",)]
    for student, scores in course.auto_scores().items():
        if finished or None not in scores.values():
            assert sum(scores.values()) == (0 if int(student[1:]) % 2 else FULL_MARKS)


def finished_runs(course):
    """Those of the second attempts, whether they are on record yet or not."""
    return len(list(course.root.glob("attempts/.runs/hw1/[!.]*"))) - STUDENTS


def is_gone(process):
    with contextlib.suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True


@pytest.mark.parametrize(
    ("how", "after"), [(signal.SIGKILL, None), (signal.SIGKILL, 1), (signal.SIGKILL, 15), (signal.SIGINT, 6)]
)
def test_a_killed_run_leaves_no_wrong_score_and_no_process(slow_class, how, after):
    def has_reached():
        if after is None:
            return psutil.Process(run.pid).children()
        return finished_runs(slow_class) > after or run.poll() is not None

    run = start_grading(slow_class, "--jobs", "2")
    wait_for(has_reached)
    family = psutil.Process(run.pid).children(recursive=True)
    run.send_signal(how)
    assert "Traceback" not in run.communicate(timeout=60)[0]
    wait_for(lambda: all(map(is_gone, family)))
    if after is None:
        assert {one.status for one in slow_class.grades().values()} == {"not graded"}
    else:
        assert_no_wrong_score(slow_class, finished=False)
    slow_class.grade()
    assert_no_wrong_score(slow_class, finished=True)


def test_a_killed_server_zeroes_nobody(slow_class):
    run = start_grading(slow_class)
    wait_for(lambda: finished_runs(slow_class) > 0)
    psutil.Process(run.pid).children()[0].kill()
    assert "no fault of the student's" in run.communicate(timeout=60)[0]
    assert_no_wrong_score(slow_class, finished=False)
    slow_class.grade()
    assert_no_wrong_score(slow_class, finished=True)


def test_two_graders_and_a_locked_gradebook(slow_class):
    with contextlib.closing(sqlite3.connect(slow_class.root / "gradebook.db", isolation_level=None)) as db:
        db.execute("begin immediate")
        runs = [start_grading(slow_class) for _ in range(2)]
        time.sleep(6)
        db.execute("commit")
    assert [(run.communicate(timeout=100), run.returncode)[1] for run in runs] == [0, 0]
    assert_no_wrong_score(slow_class, finished=True)


def test_a_full_disk(slow_class, tmp_path):
    disk = tmp_path / "disk"
    disk.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=3m", "tmpfs", disk], capture_output=True).returncode:
        pytest.skip("mounting a small disk needs root")
    try:
        course = Course(shutil.copytree(slow_class.root, disk / "course"))
        for room in (0, 60_000):
            (disk / "filler").write_bytes(bytes(shutil.disk_usage(disk).free - room))
            done = course.autograder("grade", "hw1", check=False)
            (disk / "filler").unlink()
            assert done.returncode == 0 or "full" in done.stdout or "No space" in done.stdout
            assert course.sql("pragma integrity_check") == [("ok",)]
            grades = course.grades()
            assert room or done.returncode
            assert all(grades[f"s{number:02}"].score in (None, 0) for number in range(1, STUDENTS, 2))
        course.grade()
        assert_no_wrong_score(course, finished=True)
    finally:
        subprocess.run(["umount", disk], check=True)


def test_a_full_scratch_disk_is_no_zero(plain):
    answer = "def double(xs):\n    raise OSError(28, 'No space left on device')"
    assert "no fault of the student's" in plain.result(plain.course.work(double=answer)).held


def test_a_dry_run_does_not_take_the_sites_swap_of_a_folder_for_an_edit(graded):
    from autograder.actions.classroom.classroom import Classroom
    from autograder.actions.receive.uploads import hand_in
    from autograder.course.assignment import Assignment
    from autograder.course.facts import now
    from autograder.record.opening import rehearsal

    with rehearsal(graded.loaded()) as copy:
        hand_in(graded.loaded(), "hw1", "right", {"hw1.ipynb": bytes(graded.work(**WRONG))}, now())
        assert graded.grades()["right"].status == "not graded"
        graded.hand_in("half", graded.work(**RIGHT))
        grades = Classroom(Assignment(copy, "hw1")).grades
    assert grades["right"].score == FULL_MARKS
    assert grades["half"].status == "not graded"


def test_a_test_that_the_model_answers_fail_is_named_until_it_is_mended(graded, capsys):
    graded.edit(SOURCE, "== [62674]", "== [62675]")
    graded.grade()
    capsys.readouterr()
    graded.grade()
    said = capsys.readouterr().out
    assert "Graded 0" in said and "Scores on hw1 may be wrong" in said and "double_hidden" in said
    assert "62675" not in " ".join(graded.classroom().notes)
    graded.edit(SOURCE, "== [62675]", "== [62674]")
    graded.grade()
    assert "may be wrong" not in capsys.readouterr().out


def test_status_does_not_advise_publishing_before_the_deadline(graded, capsys):
    from autograder.cli.status import status

    status(graded.loaded())
    assert "feedback hw1 --release" in capsys.readouterr().out
    graded.configure("c.Autograder.due = {'hw1': '2099-01-01'}")
    status(graded.loaded())
    said = capsys.readouterr().out
    assert "collect hw1, after the deadline" in said and "--release" not in said
