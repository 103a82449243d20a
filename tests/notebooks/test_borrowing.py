"""Neither a library's function nor a stub takes the place of an answer unseen."""

import pytest
from plain_course import Course, cell

GCD = "def gcd(a, b):\n    return gcd(b, a % b) if b else a"
MEDIAN = "def median(xs):\n    return sorted(xs)[len(xs) // 2] if xs else None"
WRONG_GCD = "def gcd(a, b):\n    return 1"


def body_replaced(source, body):
    head, _, rest = source.partition("\n")
    return f"{head}\n{body.format(rest)}"


STUB = "    # YOUR CODE HERE\n    raise NotImplementedError()"
SOLUTION = "    ### BEGIN SOLUTION\n{}\n    ### END SOLUTION"
GCD_STUB = body_replaced(GCD, STUB)


@pytest.fixture(scope="module", params=[SOLUTION, STUB], ids=["model answers", "stubs"])
def bench(request, tmp_path_factory, bench_for):
    cells = [
        cell("import math", "setup"),
        cell(body_replaced(GCD, request.param), "gcd", solution=True),
        cell("assert gcd(12, 18) == 6", "gcd_test", points=1),
        cell(body_replaced(MEDIAN, request.param), "median", solution=True),
        cell("assert median([1, 9, 2]) == 2 and median([]) is None", "median_test", points=2),
    ]
    with bench_for(Course.plain(tmp_path_factory.mktemp("borrowing"), cells)) as bench:
        yield bench


def scores_by_version(bench, work):
    files = {"hw1.ipynb": bytes(work)}
    versions = bench.grader.grade("student", files, ()).result.hold.versions
    return [bench.grader.grade("student", files, [version.key]).result.auto_score for version in versions]


@pytest.mark.parametrize("answer", [GCD_STUB, WRONG_GCD])
@pytest.mark.parametrize("taking", ["from math import *", "from math import floor, gcd", "gcd = math.gcd"])
def test_a_library_that_would_answer_needs_a_person(bench, answer, taking):
    assert scores_by_version(bench, bench.course.work(gcd=answer, median=MEDIAN).add(taking, "gcd")) == [2, 3]
    assert scores_by_version(bench, bench.course.work(gcd=f"{answer}\n{taking}", median=MEDIAN)) == [2, 3]


def test_a_star_import_costs_a_right_answer_nothing(bench):
    assert bench.score(bench.course.work(gcd=GCD, median=MEDIAN).add("from numpy import *", "median")) == 3
    assert bench.score(bench.course.work(gcd=GCD, median=f"{MEDIAN}\nfrom statistics import *")) == 3


def test_a_star_import_still_supplies_its_other_names(bench):
    work = bench.course.work(gcd=GCD, median=MEDIAN.replace("len(xs) // 2", "floor(len(xs) / 2)"))
    assert bench.score(work.add("from math import *", "median")) == 3


@pytest.mark.parametrize("under", ["gcd", "median_test"])
def test_a_stub_is_no_version(bench, under):
    assert bench.score(bench.course.work(gcd=GCD_STUB, median=MEDIAN).add(GCD, under)) == 3


def test_all_the_answers_may_stand_in_one_cell(bench):
    work = bench.course.work().add(f"{GCD}\n\n{MEDIAN}", "setup")
    work.cells[:] = work.cells[1:2]
    assert bench.score(work) == 3
