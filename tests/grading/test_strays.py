"""Work that its test never sees is flagged if it would earn points there, and never awarded."""

import pytest
from plain_course import Course, cell, hidden

from autograder.grading.session import Session

MODULE = "%%writefile mine.py\ndef two():\n    ### BEGIN SOLUTION\n    return {}\n    ### END SOLUTION"
RIGHT = {
    "entry": "table['b'] = 2",
    "logged": "log.append(7)",
    "first": "answer = 'b'",
    "second": "answer = 'c'",
    "module": MODULE.format(2),
    "halves": "total = sum([1, 2])\nhalf = total / 2",
}
TESTS = {
    "entry": "assert table['b'] == 2",
    "logged": "assert log == [7]",
    "first": "assert answer == 'b'",
    "second": "assert answer == 'c'",
    "module": "import mine\nassert mine.two() == 2",
    "halves": "assert (total, half) == (3, 1.5)",
}


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    cells = [cell("table, log = {'a': 1}, []", "given")]
    for name, source in RIGHT.items():
        cells += [cell(source, name, solution=True), cell(hidden(TESTS[name]), f"{name}_test", points=1)]
    with bench_for(Course.plain(tmp_path_factory.mktemp("strays"), cells)) as bench:
        yield bench


def without(bench, name):
    return bench.course.work(**{other: source for other, source in RIGHT.items() if other != name})


def losses(bench, work):
    """For each test that lost its point or has a flag, its score and the flag."""
    scores = bench.result({"hw1.ipynb": bytes(work)}).scores
    return {one.cell: (one.score, " ".join(map(str, one.flags))) for one in scores if not one.score or one.flags}


@pytest.mark.parametrize(
    ("name", "cells"),
    [
        ("entry", ["table['b'] = 2"]),
        ("entry", ["table = table | {'b': 2}"]),
        ("entry", ["def two(): return 2", "value = two()\ntable.update(b=value)"]),
        ("entry", ["table['b'] = 2", "table['b'] = 3"]),
        ("logged", ["log.append(3)", "log[0] += 4"]),
        ("first", ["answer = 'b'"]),
    ],
)
def test_an_answer_at_the_end_of_the_notebook_is_flagged(bench, name, cells):
    work = without(bench, name)
    work.cells += map(cell, cells)
    [(test, (score, flag))] = losses(bench, work).items()
    assert (test, score) == (f"{name}_test", 0)
    assert flag.startswith("would earn 1 of 1 if the work in cell")


def test_so_is_one_in_another_answer_or_in_markdown(bench):
    misplaced = without(bench, "entry").answer(second=f"{RIGHT['entry']}\n{RIGHT['second']}")
    as_text = without(bench, "entry").add(RIGHT["entry"], "entry", "markdown")
    for work in (misplaced, as_text):
        assert "ran before the test" in losses(bench, work)["entry_test"][1]


def test_late_work_that_is_wrong_too_is_not_flagged(bench):
    assert losses(bench, without(bench, "entry").add("table['b'] = 3", "halves_test")) == {"entry_test": (0, "")}


def test_a_later_look_at_the_data_is_not_tried_above_the_test(bench, monkeypatch):
    sources, run = [], Session.run

    def noting(session, request):
        sources.append(request.source)
        return run(session, request)

    monkeypatch.setattr(Session, "run", noting)
    work = bench.course.work(**RIGHT).answer(entry="table['b'] = 3").add("table.items()", "halves_test")
    assert losses(bench, work) == {"entry_test": (0, "")}
    assert not any("Copied here" in source for source in sources)


@pytest.mark.parametrize(
    ("in_cell", "added", "after"),
    [(None, 2, "second_test"), (None, 2, "halves_test"), (3, 2, "module_test"), (2, 3, "module")],
)
def test_another_version_of_a_written_file_is_flagged(bench, in_cell, added, after):
    work = without(bench, "module").add(MODULE.format(added), after)
    if in_cell:
        work.answer(module=MODULE.format(in_cell))
    score, flag = losses(bench, work)["module_test"]
    assert score == 0
    assert flag.startswith("would earn 1 of 1 with the version of mine.py in cell")
