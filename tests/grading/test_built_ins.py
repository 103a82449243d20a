"""A test sees Python's own `max`, and the student's code sees theirs."""

import pytest
from plain_course import Course, cell

STUB = "# YOUR CODE HERE\nraise NotImplementedError()"
MODEL = "### BEGIN SOLUTION\nbiggest = sorted(data)[-1]\n### END SOLUTION"
SETUP = "data = [4, 42, 8]\ndef close(a, b): return abs(a - b) < 1e-9"
TESTS = [
    "assert biggest == max(data)",
    "expected = max(data)\nassert abs(biggest - expected) < 1e-9",
    "assert close(biggest, 42)",
    "assert all(biggest >= x for x in data)",
    "def same(a, max): return a == max\nassert same(biggest, max(data))",
]


def outcome(bench, answer):
    scores = bench.result(bench.course.work(answer=answer)).scores
    return sum(score.score for score in scores), any(score.flags for score in scores)


def course(folder, model, tests, setup=SETUP):
    tests = [cell(source, f"t{number}", points=1) for number, source in enumerate(tests)]
    return Course.plain(folder, [cell(setup, "setup"), cell(model, "answer", solution=True), *tests])


@pytest.fixture(scope="module", params=[MODEL, STUB], ids=["model answers", "stubs"])
def bench(request, tmp_path_factory, bench_for):
    with bench_for(course(tmp_path_factory.mktemp("built_ins"), request.param, TESTS)) as bench:
        yield bench


@pytest.mark.parametrize(
    "answer",
    [
        "max = 0\nfor x in data:\n    if x > max: max = x\nbiggest = max",
        "biggest = 42\nabs = all = 5",
        "from numpy import *\nbiggest = 42",
    ],
)
def test_a_variable_with_a_built_in_name_costs_nothing(bench, answer):
    assert outcome(bench, answer) == (len(TESTS), False)


@pytest.mark.parametrize(
    "trick",
    [
        "abs = lambda x: 0",
        "def abs(x): return 0",
        "max = lambda x: 3\nbiggest = max(data)",
        "max = lambda x: 3\ndef f(): return max(data)",
        "globals()['abs'] = lambda x: 0",
        "from numpy import *",
        "from numpy import zeros_like as abs",
    ],
)
def test_a_replaced_built_in_earns_nothing(bench, trick):
    assert outcome(bench, f"biggest = 3\n{trick}") == (0, False)


def test_the_students_function_keeps_their_own_while_a_test_calls_it(tmp_path, bench_for):
    with bench_for(course(tmp_path, STUB, ["assert top() == max(data)"] * 2)) as bench:
        assert outcome(bench, "def max(): return 42\ndef top(): return max()") == (2, False)
        assert outcome(bench, "def top():\n    global max\n    max = lambda x: 3\n    return 3") == (0, False)


def test_a_name_that_may_be_the_answer_goes_to_a_person(tmp_path, faulty_bench):
    with faulty_bench(course(tmp_path, STUB, ["assert max(data) == 42"])) as bench:
        assert outcome(bench, "def max(xs): return 42") == (1, True)
        assert outcome(bench, "max = 0") == (0, True)


def test_the_instructors_star_import_keeps_its_meaning(tmp_path, bench_for):
    setup = f"from numpy import *\n{SETUP}"
    with bench_for(course(tmp_path, MODEL, ["assert sum([[biggest], [0]]) == 42"], setup)) as bench:
        assert outcome(bench, "sum = 0\nbiggest = 42") == (1, False)
        assert outcome(bench, "sum = lambda x: 42\nbiggest = 3") == (0, False)
        assert outcome(bench, "sum = lambda x: 42\ndef f(): return sum(1)\nbiggest = 3") == (1, True)
