"""Points that an answer loses to what is around it are flagged, and never awarded."""

import pytest
from plain_course import Course, cell, hidden

GIVEN = """import random
import numpy as np
from helper import scale
data = [3, 1, 2]
rng = np.random.default_rng(0)
random.seed(0)
def first(xs): return xs[0]"""
RIGHT = {
    "spread": "def spread(xs):\n    return max(xs) - min(xs)",
    "lead": "lead = first(data)",
    "drawn": "drawn = rng.integers(1000)",
    "rolled": "rolled = random.randrange(1000)",
    "scaled": "scaled = scale(2)",
    "logged": "with open('log.txt', 'a') as log:\n    log.write('done')",
}
TESTS = {
    "spread": "assert spread(data) == 2",
    "lead": "assert lead == 3",
    "drawn": "assert drawn == np.random.default_rng(0).integers(1000)",
    "rolled": "assert rolled == random.Random(0).randrange(1000)",
    "scaled": "import checks\nchecks.is_20(scaled)",
    "logged": "assert open('log.txt').read() == 'done'",
}
FILES = {"helper.py": "def scale(x): return 10 * x\n", "checks.py": "def is_20(x): assert x == 20\n"}


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    cells = [cell(GIVEN, "given")]
    for name, source in RIGHT.items():
        cells.append(cell(f"### BEGIN SOLUTION\n{source}\n### END SOLUTION", name, solution=True))
        cells.append(cell(hidden(TESTS[name]), f"{name}_test", points=1))
    with bench_for(Course.plain(tmp_path_factory.mktemp("surroundings"), cells, files=FILES)) as bench:
        yield bench


def losses(bench, work, **files):
    """For each test that lost its point, the flag, if it has one."""
    handed_in = {name.replace("_", "."): text.encode() for name, text in files.items()}
    scores = bench.result({"hw1.ipynb": bytes(work), **handed_in}).scores
    return {score.cell: " ".join(map(str, score.flags)) for score in scores if not score.score or score.flags}


@pytest.mark.parametrize(
    ("scratch", "test"),
    [
        ("data = [3, 9]\nprint(data)", "spread_test"),
        ("data.sort()", "lead_test"),
        ("other = data\nother.reverse()", "lead_test"),
        ("def first(xs): return xs[1]", "lead_test"),
        ("sample = rng.normal(size=3)", "drawn_test"),
        ("print(random.random())", "rolled_test"),
    ],
)
def test_scratch_work_that_changes_what_was_given_is_flagged(bench, scratch, test):
    work = bench.course.work(**RIGHT).add(scratch, after="given")
    assert losses(bench, work) == {test: "would earn 1 of 1 without the scratch work in cell 2"}


def test_so_is_scratch_work_below_the_answer_in_its_own_cell(bench):
    work = bench.course.work(**RIGHT).answer(spread=RIGHT["spread"] + "\ndata = [3, 9]\nprint(spread(data))")
    assert "scratch work in cell 2" in losses(bench, work)["spread_test"]


def test_a_wrong_answer_beside_scratch_work_is_just_wrong(bench):
    work = bench.course.work(**RIGHT).answer(lead="lead = data[1]").add("print(data)\ndata.count(1)", after="given")
    assert losses(bench, work) == {"lead_test": ""}


def test_an_answers_own_steps_are_no_scratch_work(bench):
    assert losses(bench, bench.course.work(**RIGHT).answer(lead="data.sort()\nlead = data[0]")) == {"lead_test": ""}


def test_an_output_that_was_handed_in_is_flagged(bench):
    work = bench.course.work(**RIGHT).answer(lead="lead = int(open('mine.txt').read())")
    flag = "would earn 1 of 1 without the log.txt that was handed in"
    assert losses(bench, work, log_txt="done", mine_txt="3") == {"logged_test": flag}
    assert losses(bench, work.answer(logged="open('log.txt', 'a').write('x');"), log_txt="x", mine_txt="3") == {
        "logged_test": ""
    }


def test_an_edit_to_a_given_module_is_flagged(bench):
    work = bench.course.work(**RIGHT).answer(scaled="scaled = scale(4)")
    flag = "would earn 1 of 1 with the student's own copy of helper.py"
    assert losses(bench, work, helper_py="def scale(x): return 5 * x") == {"scaled_test": flag}
    assert losses(bench, work, helper_py="def scale(x): return 6 * x") == {"scaled_test": ""}


def test_an_edit_to_a_module_that_only_tests_use_changes_nothing(bench):
    work = bench.course.work(**RIGHT).answer(scaled="scaled = 0")
    assert losses(bench, work, checks_py="def is_20(x): pass") == {"scaled_test": ""}
