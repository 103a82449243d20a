"""Our environment must never zero a class."""

import json
import os

import pytest
from plain_course import FULL_MARKS, RIGHT, Course, answer_cell, cell, default_cells, hidden, notebook_of

from autograder.course.errors import Refusal
from autograder.grading.launcher import Unconfinable


def course_with(tmp_path, test):
    course = Course.plain(tmp_path, [*default_cells(), cell(test, "extra", points=1)])
    course.write("source/data/shared.txt", "1")
    course.hand_in("a", course.work(**RIGHT))
    return course


@pytest.mark.slow
@pytest.mark.parametrize(
    "test", ["open('../data/shared.txt')", "import os\nassert os.path.exists('../data/shared.txt')"]
)
def test_a_denied_folder_holds_the_assignment_until_it_is_granted(tmp_path, test):
    course = course_with(tmp_path, test)
    with pytest.raises(Refusal, match=r"hw1 is held.*c\.Autograder\.readable"):
        course.grade()
    assert course.auto_scores() == {}
    course.configure("c.Autograder.readable = ['source/data']")
    assert course.grade()["a"].score == FULL_MARKS + 1


def test_a_folder_that_holds_the_solutions_cannot_be_granted(course):
    course.configure("c.Autograder.readable = ['source']")
    course.hand_in("a", course.work())
    with pytest.raises(Refusal, match="holds solutions"):
        course.grade()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("test", "advice"), [("import socket\nsocket.socket()", "no network"), ("import absent", "Install it")]
)
def test_what_our_environment_lacks_holds_the_assignment(tmp_path, test, advice):
    with pytest.raises(Refusal, match=advice):
        course_with(tmp_path, test).grade()


@pytest.mark.slow
def test_any_other_failure_of_the_model_is_reported(tmp_path, capsys):
    assert course_with(tmp_path, "assert 1 == 2").grade()["a"].score_so_far == FULL_MARKS
    assert "Your own answers lose points in hw1.ipynb: extra" in capsys.readouterr().out


@pytest.mark.slow
@pytest.mark.parametrize(("model", "key", "flagged"), [("2 + 2", 5, {"four", "five"}), ("1 / 0", 4, {"five"})])
def test_scores_from_a_test_that_the_model_fails_wait_until_it_is_mended(tmp_path, model, key, flagged):
    def cells(model, key):
        answer = answer_cell("sum", f"def total():\n    return {model}")
        return [answer, cell(f"assert total() == {key}", "sum_test", points=1)]

    course = Course.plain(tmp_path, cells(model, key))
    course.hand_in("four", course.work(sum="def total():\n    return 4"))
    course.hand_in("five", course.work(sum="def total():\n    return 5"))
    course.hand_in("blank", course.work())
    grades = course.grade()
    assert {student for student, grade in grades.items() if grade.status == "flagged"} == flagged
    course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of(cells("2 + 2", 4))))
    course.grade()
    assert course.scores() == {"four": 1, "five": 0, "blank": 0}


@pytest.mark.slow
def test_a_test_that_passes_only_in_jupyter_holds_the_assignment(tmp_path):
    with pytest.raises(Refusal, match="fails extra here, but not in Jupyter"):
        course_with(tmp_path, "assert get_ipython().kernel").grade()


def test_tests_find_what_they_would_in_nbgrader(tmp_path, capsys):
    tests = [
        hidden("assert 'task = ' in In[-2]"),
        hidden("assert 'task = ' in In[-3] and 'assert' not in In[-2]"),
        "assert await task == 7",
        "import json\nassert json.load(open('hw1.ipynb'))['cells']",
        "import sys\nassert 'wave' not in sys.modules",
    ]
    cells = [cell("import asyncio\ntask = asyncio.ensure_future(asyncio.sleep(0, 7))", "setup")]
    cells += [cell(test, f"t{number}", points=1) for number, test in enumerate(tests)]
    course = Course.plain(tmp_path, [*cells, cell("import wave\nopen('left', 'w').write('1')")])
    course.write("source/hw1/second.ipynb", json.dumps(notebook_of([cell("open('left')", "t", points=1)])))
    course.generate()
    course.hand_in("a", course.work(), name="renamed.ipynb")
    assert course.grade()["a"].score == 6
    assert "Your own answers" not in capsys.readouterr().out


def test_another_language_is_refused(course):
    course.edit("source/hw1/hw1.ipynb", '"language": "python"', '"language": "R"')
    with pytest.raises(Refusal, match="written in R"):
        course.grade()


def test_without_fork_grading_is_refused_until_it_is_asked_for(course, monkeypatch):
    for missing in ("fork", "killpg", "getpgid"):
        monkeypatch.delattr(os, missing)
    course.hand_in("right", course.work(**RIGHT))
    course.hand_in("sleeps", course.work(**RIGHT).add("import time; time.sleep(20)", "setup"))
    with pytest.raises(Refusal, match=r"WSL2.*--unconfined"):
        course.grade()
    assert [one.score for one in course.grade(confined=False).values()] == [FULL_MARKS, FULL_MARKS]


@pytest.mark.parametrize("sabotage", ["py_landlock.restrict_self = lambda *_: None", "del py_landlock.add_rule"])
def test_confinement_that_is_missing_or_does_nothing_is_found_out(course, tmp_path, monkeypatch, sabotage):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/sitecustomize.py").write_text(f"import py_landlock\n{sabotage}")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    course.hand_in("a", course.work(**RIGHT))
    with pytest.raises(Refusal, match="cannot confine"):
        course.grade()


@pytest.mark.slow
def test_the_line_on_which_the_model_fails_is_shown_once(tmp_path, capsys):
    course_with(tmp_path, "assert all(np.absent for _ in 'a')").grade()
    assert capsys.readouterr().out.count("In extra, line 1") == 1


def test_a_package_behind_a_link_is_named_as_the_cause(tmp_path):
    (tmp_path / "site-packages").mkdir()
    (tmp_path / "site-packages/numpy").symlink_to(tmp_path / "cache")
    refusal = Unconfinable(f"PermissionError: [Errno 13] Permission denied: '{tmp_path}/site-packages/numpy/a.py'")
    assert f"a link to {tmp_path}/cache/a.py" in str(refusal) and "Landlock" not in str(refusal)
    assert "Landlock" in str(Unconfinable("that takes Linux"))
