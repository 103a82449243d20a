"""A test's result is not taken on trust where it may come from what other code left behind."""

import json

import plain_course
import pytest
from plain_course import Course, cell, hidden, notebook_of

RIGHT = {
    "day": "day = datetime.date(2020, 1, 1)",
    "first": "choice = 'c'",
    "second": "choice = 'c'",
    "rate": "rate = 2",
    "saved": "open('out.txt', 'w').write('a');",
}
TESTS = {
    "day": "assert day == datetime.date(2020, 1, floor(1.5))",
    "first": "assert choice == 'c'",
    "second": "assert choice == 'c'",
    "rate": "assert rate == 2",
    "saved": "assert open('out.txt').read() == 'a'",
}


def question(name):
    answer = cell(f"### BEGIN SOLUTION\n{RIGHT[name]}\n### END SOLUTION", name, solution=True)
    return [answer, cell(hidden(TESTS[name]), f"{name}_test", points=1)]


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    cells = [cell("import datetime\nfrom math import floor"), *(one for name in RIGHT for one in question(name))]
    with bench_for(Course.plain(tmp_path_factory.mktemp("leftovers"), cells)) as bench:
        yield bench


def flagged(result):
    return {score.cell: str(score.flags[0]) for score in result.scores if score.flags}


def without(bench, name):
    return bench.course.work(**{other: source for other, source in RIGHT.items() if other != name})


@pytest.mark.parametrize("line", ["from datetime import datetime", "floor = floor(2.5)", "datetime = 'today'"])
def test_an_import_that_was_given_another_meaning_is_flagged(bench, line):
    flags = flagged(bench.result(bench.course.work(**RIGHT).add(line, after="day")))
    assert list(flags) == ["day_test"]
    assert line in flags["day_test"]


@pytest.mark.parametrize(
    "answer",
    [
        RIGHT["day"],
        "import os, datetime\nclass Day:\n    __eq__ = None\nday = Day()",
        "day = 3\nfloor = int",
    ],
)
def test_an_import_that_is_not_at_fault_is_not_flagged(bench, answer):
    assert not flagged(bench.result(bench.course.work(**RIGHT).answer(day=answer)))


def test_a_skipped_question_that_passes_with_an_earlier_answer_is_flagged(bench):
    assert list(flagged(bench.result(without(bench, "second")))) == ["second_test"]
    assert not flagged(bench.result(without(bench, "second").add("choice = 'c'", after="second")))
    assert not flagged(bench.result(without(bench, "first")))


@pytest.mark.parametrize("answer", ["choise = 'b'", "choice = options[1]", "pick = 'b'\nprint(choice)"])
def test_so_is_an_attempt_that_leaves_the_earlier_answer_in_place(bench, answer):
    flags = flagged(bench.result(bench.course.work(**RIGHT).answer(second=answer)))
    assert flags == {"second_test": "would earn only 0 of 1 without the `choice` of an earlier question"}


@pytest.mark.parametrize("answer", ["choice = choice.lower()", "def pick():\n    globals()['choice'] = 'c'\npick()"])
def test_an_answer_that_takes_the_name_over_is_not(bench, answer):
    assert not flagged(bench.result(bench.course.work(**RIGHT).answer(second=answer)))


def test_a_skipped_question_that_passes_with_a_file_is_flagged(bench):
    def flags(work):
        return flagged(bench.result({"hw1.ipynb": bytes(work), "out.txt": b"a"}))

    assert "out.txt" in flags(without(bench, "saved"))["saved_test"]
    assert not flags(bench.course.work(**RIGHT))


def test_points_in_a_notebook_that_was_not_handed_in_are_flagged(tmp_path, bench_for):
    course = Course.plain(tmp_path, question("rate"))
    other = [question("saved")[0], cell("assert True", "free", points=1)]
    course.write("source/hw1/more.ipynb", json.dumps(notebook_of(other)))
    course.generate()
    with bench_for(course) as bench:
        assert "not handed in" in flagged(bench.result(course.work(rate=RIGHT["rate"])))["free"]


SCRATCH = [
    "for rate in [1, 5]:\n    print(rate)",
    "for n in [1]:\n    for _, rate in [(1, 5)]:\n        print(rate)",
    "with open('words.txt') as rate:\n    print(rate.read())",
]


@pytest.mark.parametrize("scratch", SCRATCH)
def test_a_loops_variable_does_not_overwrite_an_answer(bench, scratch):
    result = bench.result(bench.course.work(**RIGHT).add(scratch, after="rate"))
    assert [score.score for score in result.scores] == [1] * len(RIGHT)


def test_a_loops_variable_does_not_correct_an_answer(bench):
    work = bench.course.work(**RIGHT).answer(rate="rate = 9").add("for rate in [1, 2]:\n    print(rate)", after="rate")
    assert "differing versions" in bench.result(work).hold.cause


def test_an_answer_that_stumbles_on_its_own_earlier_file_is_flagged(bench):
    work = bench.course.work(**RIGHT).answer(
        saved="open('draft.txt', 'x').write('a') and open('out.txt', 'w').write('a');"
    )
    assert "exists already" in flagged(bench.result({"hw1.ipynb": bytes(work), "draft.txt": b"old"}))["saved_test"]


def test_one_that_stumbles_on_an_output_which_the_model_answers_write_too_is_run_without_it(bench):
    work = bench.course.work(**RIGHT).answer(saved="open('out.txt', 'x').write('a');")
    result = bench.result({"hw1.ipynb": bytes(work), "out.txt": b"old"})
    assert not flagged(result)
    assert [score.score for score in result.scores] == [1] * len(RIGHT)
    assert "without your earlier out.txt" in str(result.notebooks[0].repairs[0])


@pytest.mark.parametrize("place", ["double", "double_visible"])
def test_a_function_is_not_overwritten_by_its_own_result(plain, place):
    work = plain.course.work(**plain_course.RIGHT).add("double = double([1])\nprint(double)", after=place)
    assert [score.score for score in plain.result(work).scores] == [1, 2, 3]


def test_a_function_that_is_made_by_another_of_the_same_name_goes_to_a_person(plain):
    factory = "def double(k):\n    return lambda xs: [k * x for x in xs]"
    work = plain.course.work(**plain_course.RIGHT).answer(double=factory).add("double = double(2)", after="double")
    assert "differing versions" in plain.result(work).hold.cause
