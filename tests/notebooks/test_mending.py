"""Accidents around answers that define no name of their own, and mends that must do no harm."""

import pytest
from plain_course import Course, answer_cell, cell

STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
RIGHT = {
    "q1": "log.append(7)",
    "q2": "doubled = [2 * x for x in data]",
    "q3": "%%writefile mine.py\ndef two(): return 2",
}
TESTS = {"q1": "assert log == [7]", "q2": "assert doubled == [2, 4]", "q3": "import mine\nassert mine.two() == 2"}


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    cells = [cell("%run load.py", "setup"), cell("log = []\nscale = 2")]
    for name, test in TESTS.items():
        cells += [cell(RIGHT[name], name, solution=True), cell(test, f"{name}_test", points=1)]
    with bench_for(Course.plain(tmp_path_factory.mktemp("mending"), cells, files={"load.py": "data = [1, 2]"})) as one:
        yield one


def without_the_given_cell(work):
    del work.cells[1]
    return work.add("scale = 3", "setup")


def merged_into_the_given_cell(work):
    work.cells[1]["source"] += "\n" + RIGHT["q1"]
    return work.delete("q1")


ACCIDENTS = {
    "copied": lambda w: w.duplicate("q1", RIGHT["q1"]),
    "under its test": lambda w: w.answer(q1=STUB).add(RIGHT["q1"], "q1_test"),
    "merged with its test": lambda w: w.delete("q1").answer(q1_test=f"{RIGHT['q1']}\n{TESTS['q1']}"),
    "split in a loop": lambda w: w.answer(q2="doubled = []\nfor x in data:\n    y = 2 * x").add(
        "    doubled += [y]", "q2"
    ),
    "split in a file": lambda w: w.answer(q3="%%writefile mine.py\nimport os").add("def two(): return 2", "q3"),
    "star in a locked cell": lambda w: w.answer(setup="%run load.py\nfrom math import *", q1="log.append(floor(7.5))"),
    "star further down": lambda w: w.answer(q1="log.append(mean([7]))").add("from statistics import *", "q3_test"),
    "lambda further down": lambda w: w.answer(q1="log.append(seven())", q2=f"seven = lambda: 7\n{RIGHT['q2']}"),
    "helper beside a ?": lambda w: w.answer(q1="log.append(seven())").add("len?\ndef seven(): return 7", "q3_test"),
    "retyped as raw text": lambda w: w.add(RIGHT["q1"], "q1", "raw").delete("q1"),
    "retyped at the end": lambda w: w.delete("q1").add("print(scale)", "q2_test").add(RIGHT["q1"], "q3_test"),
    "merged into a given cell": merged_into_the_given_cell,
    "given cell deleted": without_the_given_cell,
}


@pytest.mark.parametrize("accident", ACCIDENTS)
def test_accident_costs_nothing_and_is_listed(bench, accident):
    result = bench.result(ACCIDENTS[accident](bench.course.work(**RIGHT)))
    assert (result.held, result.auto_score) == ("", 3)
    assert result.notebooks[0].repairs


def test_a_mend_that_does_no_good_is_left_out(bench):
    result = bench.result(bench.course.work(**RIGHT).answer(q1="log.append(8)").add("data = [10, 20]", "q3_test"))
    assert (result.auto_score, result.notebooks[0].repairs) == (2, [])


def test_code_under_a_test_is_no_second_guess(bench):
    assert bench.score(bench.course.work(**RIGHT).answer(q1="log = [8]").add("log = [7]", "q1_test")) == 2


def test_a_variable_set_by_hand_to_get_on_is_no_answer(tmp_path, bench_for):
    cells = [cell("slope = 2", "q1", solution=True), cell("assert slope == 2", "t1", points=1)]
    cells += [cell("rise = 3 * slope", "q2", solution=True), cell("assert rise == 6", "t2", points=2)]
    with bench_for(Course.plain(tmp_path, cells)) as bench:
        for first in (STUB, "slope = 0"):
            assert bench.score(bench.course.work(q1=first, q2="slope = 2\nrise = 3 * slope")) == 2


def test_a_star_import_does_not_answer_a_skipped_question(tmp_path, bench_for):
    cells = [cell("import sys", "setup"), answer_cell("q", "def gcd(a, b):\n    return gcd(b, a % b) if b else a")]
    with bench_for(Course.plain(tmp_path, [*cells, cell("assert gcd(4, 6) == 2", "t", points=1)])) as bench:
        assert [bench.score(bench.course.work().add("from math import *", at)) for at in ("setup", "t")] == [0, 0]


def test_a_module_is_found_in_the_current_folder(bench):
    assert bench.score(bench.course.work(**RIGHT).add("import os\nos.mkdir('out')\nos.chdir('out')", "q2_test")) == 3


@pytest.mark.parametrize("after", ["halves", "halves_test"])
def test_the_first_half_of_an_answer_may_stand_below_the_second(tmp_path, bench_for, after):
    first, second = "rows = [1, 2]", "rows.append(3)\ntotal = sum(rows)"
    cells = [
        cell(f"{first}\n{second}", "halves", solution=True),
        cell("assert (rows, total) == ([1, 2, 3], 6)", "halves_test", points=1),
    ]
    with bench_for(Course.plain(tmp_path, cells)) as bench:
        score = bench.mark(bench.course.work(halves=second).add(first, after), "halves_test")
    assert (score.score, list(score.flags)) == (1, [])
