import pytest
from plain_course import RIGHT, Course, cell, hidden

from autograder.cli.feedback import Writer

SETUP = "import sys, numpy as np\ndef expect(truth):\n    if not truth: print('no', file=sys.stderr)"
TESTS = {
    "credit": "result",
    "complains": "import sys\nif result != 2: print('wrong', file=sys.stderr)",
    "noisy": "import sys\nprint('testing', file=sys.stderr)",
    "displays": "assert result == 2\nnp.float64(17)",
    "helper": "expect(result == 2)",
    "thread": "import threading\ndef run(): assert result == 2\nt = threading.Thread(target=run)\nt.start()\nt.join()",
    "program": "import subprocess\nsubprocess.run(f'test {result} = 2 || echo no >&2', shell=True);",
    "unittest": """import unittest
class Case(unittest.TestCase):
    def test(self): self.assertEqual(result, 2)
unittest.main(argv=[''], exit=False);""",
    "spanning": "np.testing.assert_equal([result,\n], [\n" + hidden("314159 - 314157") + "\n])",
    "calls": "work()",
    "environment": "import os\nassert os.environ['NBGRADER_EXECUTION'] == 'autograde'",
    "secret": "assert result is not None, 'say something'\n" + hidden("assert result == 2, 'the answer is 271828'"),
}


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    cells = [cell(SETUP, "setup"), cell("result = 2\ndef work(): pass", "answer", solution=True)]
    cells += [cell(source, name, points=2) for name, source in TESTS.items()]
    with bench_for(Course.plain(tmp_path_factory.mktemp("scoring"), cells)) as bench:
        yield bench


def mark(bench, name, result="2", work="pass"):
    return bench.mark(bench.course.work(answer=f"result = {result}\ndef work(): {work}"), name)


@pytest.mark.parametrize(
    ("result", "score"),
    [
        ("2", 2),
        ("0.5", 0.5),
        ("np.float64(0)", 0),
        ("np.int64(1)", 1),
        ("-1", 0),
        ("np.nan", 0),
        ("False", 0),
        ("True", 2),
        ("'text'", 2),
    ],
)
def test_a_number_is_partial_credit(bench, result, score):
    assert mark(bench, "credit", result).score == score


def test_more_than_full_credit_is_held(bench):
    assert "gave 3 points" in bench.result(bench.course.work(answer="result = 3")).held


def test_stderr_fails_a_test_only_where_the_test_complains(bench):
    assert mark(bench, "complains", "1").score == 0
    assert mark(bench, "noisy").score == 2
    assert mark(bench, "calls", work="import sys; np.ones(1) / 0; print('hm', file=sys.stderr)").score == 2


@pytest.mark.parametrize("name", ["helper", "thread", "program", "unittest"])
def test_a_test_may_report_failure_on_stderr_in_any_way(bench, name):
    assert [mark(bench, name, result).score for result in ("1", "2")] == [0, 2]


def test_a_value_that_the_model_answer_shows_too_is_no_score(bench):
    assert mark(bench, "displays").score == 2


def test_the_environment_is_as_in_nbgrader(bench):
    assert mark(bench, "environment").score == 2


def test_the_detail_shows_visible_tests_only(bench):
    assert "say something" in mark(bench, "secret", "None").detail
    assert mark(bench, "secret", "1").detail == mark(bench, "spanning", "1").detail == "A hidden test failed."


@pytest.mark.parametrize("source", ["%whos", "print(expected)", "globals()['expected']"])
def test_a_cell_that_shows_a_hidden_tests_variables_is_not_in_the_feedback(course, source):
    course.edit("source/hw1/hw1.ipynb", "assert double([31337]) == [62674]", "expected = 31337 * 2")
    course.hand_in("a", course.work(**RIGHT).add(source, "longest_test").add("print(111 * 5)", "longest_test"))
    course.grade()
    page = Writer(course.loaded(), "hw1").pages("a")["hw1.html"]
    assert b"555" in page
    assert b"62674" not in page
    assert "62674" in (course.root / "autograded/a/hw1/hw1.ipynb").read_text()
