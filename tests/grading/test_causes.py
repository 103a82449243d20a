"""What a plain test needs from the cells and the files around it."""

import json

import pytest
from plain_course import PROJECT, Course, Work, cell, notebook_of

from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.folder import load_course

SPIN = "def search():\n    for _ in range(10**9): pass\n"
SKIPPED = {"tags": ["skip-execution"]}


def tagged(one):
    one["metadata"] |= SKIPPED
    return one


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    cells = [
        cell("best = [1]", "search", solution=True),
        cell("assert best == [1]", "search_test", points=1),
        cell("other = 2", "other", solution=True),
        cell("assert other == 2", "other_test", points=1),
    ]
    with bench_for(Course.plain(tmp_path_factory.mktemp("causes"), cells, "c.Execute.timeout = 0.3")) as bench:
        yield bench


@pytest.mark.parametrize("line", ["best = search()", "best = []\nbest.append(search())"])
def test_a_test_that_needs_a_stopped_cell_has_timed_out(bench, line):
    result = bench.result(bench.course.work(search=SPIN + line, other="other = 3"))
    stopped, wrong = result.scores
    assert (stopped.score, stopped.outcome, wrong.outcome) == (0, "timed out", "wrong")
    assert stopped.detail.endswith(line.splitlines()[-1])
    assert "time limit of 0.3 s" in stopped.detail
    assert "time limit of 0.3 s" in result.notebooks[0].repairs[0].text


def test_a_denial_above_is_flagged_only_where_the_test_needs_that_line(bench):
    work = bench.course.work(search="import socket\nbest = [socket.socket()]", other="socket.socket()\nother = 3")
    assert [[flag.kind for flag in score.flags] for score in bench.result(work).scores] == [["denied"], []]


def test_a_student_may_skip_a_cell_of_their_own_but_no_test(bench):
    work = bench.course.work(search="best = [1]", other="other = 3").add("best = None", "search")
    tagged(work.cells[1])
    tagged(work["other_test"])
    assert [score.score for score in bench.result(work).scores] == [1, 0]


def test_the_instructors_tag_skips_training_and_leaves_a_test_to_a_person(tmp_path, faulty_bench):
    cells = [
        tagged(cell("open('result', 'w').write('0.93')", "train", solution=True)),
        cell("assert float(open('result').read()) > 0.9", "trained", points=1),
        tagged(cell("assert False", "slow", points=1)),
    ]
    with faulty_bench(Course.plain(tmp_path, cells)) as bench:
        work = bench.course.work(train="open('result', 'w').write(open('large').read())")
        assert [score.score for score in bench.result({"hw1.ipynb": work, "result": b"0.95"}).scores] == [1, None]


def test_a_skipped_half_of_an_answer_gives_it_no_second_try(bench):
    work = bench.course.work(search="if True:\n    best = [2]", other="other = 2").add("    best = [1]", "search")
    tagged(work.cells[1])
    assert [score.score for score in bench.result(work).scores] == [0, 1]


@pytest.mark.parametrize("section", ["Execute", "ExecutePreprocessor", "NotebookClient", "Autograde.Execute"])
def test_the_skip_tag_is_the_one_that_nbgrader_would_use(course, section):
    from nbgrader.converters import Autograde
    from nbgrader.coursedir import CourseDirectory
    from nbgrader.preprocessors import Execute

    def stock_tag():
        return Execute(parent=Autograde(CourseDirectory(), config=course.loaded().config)).skip_cells_with_tag

    assert course.loaded().skip_tag == stock_tag()
    before = Assignment(course.loaded(), "hw1").fingerprint
    course.configure(f"c.{section}.skip_cells_with_tag = 'slow'")
    assert course.loaded().skip_tag == stock_tag() == "slow"
    assert Assignment(course.loaded(), "hw1").fingerprint != before


def test_a_courses_own_skip_tag_takes_the_place_of_the_usual_one(tmp_path, bench_for):
    cells = [
        cell("x = 1", "x", solution=True),
        tagged(cell("x += 1", "runs")),
        cell("x += 10", "skipped"),
        cell("assert x == 2", "test", points=1),
    ]
    cells[2]["metadata"]["tags"] = ["slow"]
    with bench_for(Course.plain(tmp_path, cells, "c.Execute.skip_cells_with_tag = 'slow'")) as bench:
        right = bench.course.work(x="x = 1").add("x = 0", "x")
        right.cells[1]["metadata"]["tags"] = ["slow"]
        wrong = bench.course.work(x="x = 2")
        for name in ("runs", "test"):
            wrong[name]["metadata"]["tags"] = ["slow"]
        assert [bench.result(work).auto_score for work in (right, wrong)] == [1, 0]


def test_a_new_tag_voids_the_scores(course):
    before = Assignment(course.loaded(), "hw1").fingerprint
    course.edit(
        "source/hw1/hw1.ipynb", '"metadata": {"nbgrader"', '"metadata": {"tags": ["skip-execution"], "nbgrader"'
    )
    assert Assignment(course.loaded(), "hw1").fingerprint != before


def test_a_notebook_runs_its_sibling_whose_code_is_the_students(tmp_path, bench_for):
    course = Course.plain(tmp_path, [cell("%run tools.ipynb", "load"), cell("assert two() == 2", "test", points=1)])
    course.write("source/hw1/tools.ipynb", json.dumps(notebook_of([cell("def two(): return 2", "two", solution=True)])))
    course.generate()
    tools = Work(json.loads((course.release_folder / "hw1/tools.ipynb").read_text()))
    tools.answer(two="import sys\ndef two():\n    print('hm', file=sys.stderr)\n    return 2")
    with bench_for(course) as bench:
        assert bench.score({"hw1.ipynb": course.work(), "tools (1).ipynb": tools}) == 1


def test_the_short_limit_belongs_to_the_bundled_notebooks(tmp_path):
    course = Course(tmp_path)
    course.write("nbgrader_config.py", (PROJECT / "nbgrader_config.py").read_text())
    course.write("solutions/hw1/hw1.ipynb", json.dumps(notebook_of([])))
    course.write("solutions/hw2/hw2.ipynb", (PROJECT / "solutions/hw2/hw2.ipynb").read_bytes())

    def limits():
        return [Assignment(load_course(tmp_path), name).cell_seconds for name in ("hw1", "hw2")]

    assert limits() == [30, 10]
    course.configure("c.Execute.timeout = 60")
    assert limits() == [60, 60]
    course.edit("solutions/hw2/hw2.ipynb", '"cell_seconds": 10', '"cell_seconds": "long"')
    with pytest.raises(Refusal, match="Give a number of seconds"):
        limits()
