"""Points that an answer loses to what is around it are flagged, and never awarded."""

import pytest
from plain_course import Course, cell, hidden

from autograder.grading.session import Session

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


def test_an_old_output_that_one_answer_needs_and_another_trips_on_is_flagged(bench):
    work = bench.course.work(**RIGHT).answer(lead="lead = len(open('log.txt').read()) - 1")
    flag = "would earn 1 of 1 without the log.txt that was handed in"
    assert losses(bench, work, log_txt="done")["logged_test"] == flag


def test_an_old_copy_of_what_the_notebook_writes_costs_nothing(bench):
    work = bench.course.work(**RIGHT).answer(lead="lead = int(open('mine.txt').read())")
    assert not losses(bench, work, log_txt="done", mine_txt="3")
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


LAB = {
    "table": ("table = [1, 2, 3]", "assert len(table) == 3\nstack = [5]"),
    "total": ("total = sum(table)", "assert total == 6"),
    "top": ("def top(xs): return max(xs)", "assert top(stack) == 5"),
    "noise": ("noise = np.random.rand()", "assert noise == np.random.RandomState(1).rand()"),
    "evens": ("evens = iter([0, 2])", "assert list(evens) == [0, 2]"),
    "words": ("words = open('words.txt').read().split()", "assert len(words) == 3"),
    "root": ("root = m.sqrt(4)", "assert root == 2"),
    "module": ("%%writefile shapes.py\nsides = 4", "import shapes\nassert shapes.sides == 4"),
}
LAB_RIGHT = {name: answer for name, (answer, _) in LAB.items()}


@pytest.fixture(scope="module")
def lab(tmp_path_factory, bench_for):
    cells = [cell("import math as m\nimport numpy as np\nnp.random.seed(1)", "given")]
    for name, (answer, test) in LAB.items():
        magic, _, body = answer.rpartition("\n")
        cells.append(cell(f"{magic}\n### BEGIN SOLUTION\n{body}\n### END SOLUTION".strip(), name, solution=True))
        cells.append(cell(test, f"{name}_test", points=1))
    with bench_for(Course.plain(tmp_path_factory.mktemp("lab"), cells)) as bench:
        yield bench


@pytest.mark.parametrize(
    ("scratch", "after", "test"),
    [
        ("table = table[:2]", "table_test", "total_test"),
        ("table.pop()", "table_test", "total_test"),
        ("for size in [2]:\n    table = table[:size]", "table_test", "total_test"),
        ("for k in [1, 2]:\n    total = sum(table[:k])\n    print(total)", "total", "total_test"),
        ("total *= 2", "total", "total_test"),
        ("words.append('more')", "words", "words_test"),
        ("table[0] = 9", "table", "total_test"),
        ("stack = [7]\nprint(stack)", "total_test", "top_test"),
        ("max = 3", "total_test", "top_test"),
        ("import pandas as pd\npd.Series(table).sample(2)", "table_test", "noise_test"),
        ("import numpy as np\nnp.random.seed(1)\nnp.random.rand()", "table_test", "noise_test"),
        ("stack = [5]\nstack.pop()", "total_test", "top_test"),
        ("print(list(evens))", "evens", "evens_test"),
        ("with open('words.txt', 'w') as file:\n    file.write('a')", "given", "words_test"),
        ("import json as m", "table_test", "root_test"),
    ],
)
def test_any_added_cell_that_spoils_a_right_answer_is_flagged(lab, scratch, after, test):
    lost = losses(lab, lab.course.work(**LAB_RIGHT).add(scratch, after=after))
    assert list(lost) == [test]
    assert "would earn 1 of 1 without the scratch work" in lost[test]


def test_what_the_answers_need_of_an_added_cell_stays(lab):
    work = lab.course.work(**LAB_RIGHT).answer(total="total = add(table) + extra")
    work.add("from math import fsum as add\nextra = 0\ntable.pop()", after="table_test")
    assert "scratch work" in losses(lab, work)["total_test"]


def test_an_answer_that_goes_on_in_the_next_cell_is_no_scratch_work(lab):
    work = lab.course.work(**LAB_RIGHT).answer(total="total = 1").add("total *= 2", after="total")
    assert losses(lab, work) == {"total_test": ""}


def test_one_answer_may_go_on_in_the_next_cell_while_another_is_spoiled_there(lab):
    work = lab.course.work(**LAB_RIGHT).answer(table="table = [1, 2]").add("table.append(3)", after="table")
    lost = losses(lab, work.add("total = round(total, -1)", after="total"))
    assert list(lost) == ["total_test"]
    assert "scratch work" in lost["total_test"]


@pytest.mark.parametrize("trial", ["top = top([1])", "max = top([1])"])
def test_a_trial_at_the_foot_of_the_answer_cell_that_spoils_the_function_is_flagged(lab, trial):
    work = lab.course.work(**LAB_RIGHT).answer(top=f"{LAB_RIGHT['top']}\n{trial}")
    assert "would earn 1 of 1 without the scratch work" in losses(lab, work)["top_test"]


@pytest.mark.parametrize("after", ["total", "total_test"])
def test_a_star_import_that_takes_the_name_of_a_helper_is_flagged(lab, after):
    work = lab.course.work(**LAB_RIGHT).answer(total="def sqrt(x): return 2\ntotal = 6", root="root = sqrt(9)")
    assert "scratch work" in losses(lab, work.add("from math import *", after=after))["root_test"]


@pytest.mark.parametrize("after", ["top", "top_test"])
def test_a_library_that_takes_the_name_of_an_answer_from_a_later_one_is_flagged(lab, after):
    work = lab.course.work(**LAB_RIGHT).answer(root="root = top([1, 2])")
    lost = losses(lab, work.add("from builtins import min as top\nprint(top([1, 2]))", after=after))
    assert list(lost) == ["root_test"]
    assert "would earn 1 of 1 without the scratch work" in lost["root_test"]


def test_an_answer_in_the_file_that_its_cell_overwrites_is_flagged(lab):
    work = lab.course.work(**{name: answer for name, answer in LAB_RIGHT.items() if name != "module"})
    assert "with the shapes.py that was handed in" in losses(lab, work, shapes_py="sides = 4")["module_test"]
    assert losses(lab, work, shapes_py="sides = 3") == {"module_test": ""}
    assert not losses(lab, lab.course.work(**LAB_RIGHT), shapes_py="sides = 3")


def test_a_hang_does_not_get_a_whole_time_out_in_each_variant(bench, monkeypatch):
    limits, run = [], Session.run

    def noting(session, request):
        limits.extend([request.seconds] * ("spread(data) == 2" in request.source))
        return run(session, request)

    monkeypatch.setattr(Session, "run", noting)
    work = bench.course.work(**RIGHT).answer(spread="def spread(xs):\n    while True: pass")
    assert losses(bench, work.add("print(data)", after="given")) == {"spread_test": ""}
    assert limits == [2, 0.4]


def test_a_variant_that_passes_the_time_limit_does_not_hold_the_work(tmp_path, bench_for):
    cells = [
        cell("import time\ndata = [3]", "given"),
        cell("### BEGIN SOLUTION\nlead = 3\n### END SOLUTION", "lead", solution=True),
    ]
    cells += [cell(hidden(TESTS["lead"]), "lead_test", points=1), cell("pass", "end")]
    with bench_for(Course.plain(tmp_path, cells, "c.Autograder.submission_seconds = 2.4")) as bench:
        result = bench.result(
            bench.course.work(lead="time.sleep(1.5)\nlead = data[0] + 1").add("print(data)", after="given")
        )
    assert not result.hold and [score.score for score in result.scores] == [0]
