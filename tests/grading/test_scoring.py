import numpy as np
import pytest
from plain_course import RIGHT, Course, cell, hidden

from autograder.actions.publish.feedback import Pages

SETUP = "import sys, numpy as np\ndef expect(truth):\n    if not truth: print('no', file=sys.stderr)"
# NumPy 1 prints a bare 0, which stock takes for the score.
NUMPY_ZERO = 0 if np.__version__.startswith("1.") else "whether that is a score"
RUNS = "import subprocess\ndef shell(command): subprocess.run(command, shell=True)"
TESTS = {
    "complains": "import sys\nif result != 2: print('wrong', file=sys.stderr)",
    "helper": "expect(result == 2)",
    "thread": "import threading\ndef run(): assert result == 2\nt = threading.Thread(target=run)\nt.start()\nt.join()",
    "program": "import subprocess\nsubprocess.run(f'test {result} = 2 || echo no >&2', shell=True);",
    "program_in_a_helper": "shell(f'test {result} = 2 || echo no >&2')",
    "script": "get_ipython().run_cell_magic('sh', '', f'test {result} = 2 || echo no >&2')",
    "warns": "import warnings\nif result != 2: warnings.warn('Try again')",
    "announces": "print('Testing', file=sys.stderr)\nassert result == 2",
    "unittest": """import unittest
class Case(unittest.TestCase):
    def test(self): self.assertEqual(result, 2)
unittest.main(argv=[''], exit=False, verbosity=2);""",
}
OTHERS = {
    "noisy": "for step in 'ab': print('step', step, file=sys.stderr)\nassert result == 2",
    "displays": "assert result == 2\nnp.float64(17)",
    "spanning": "np.testing.assert_equal([result,\n], [\n" + hidden("314159 - 314157") + "\n])",
    "calls": "work()",
    "logs": "import asyncio\nasyncio.new_event_loop().close()",
    "environment": "import os\nassert os.environ['NBGRADER_EXECUTION'] == 'autograde'",
    "secret": "assert result is not None, 'say something'\n" + hidden("assert result == 2, 'the answer is 271828'"),
    "credit": "result",
}


def course_of(folder, model, tests, **options):
    cells = [cell(SETUP, "setup"), cell(RUNS, "runs"), cell(model, "answer", solution=True)]
    return Course.plain(folder, cells + [cell(source, name, points=2) for name, source in tests.items()], **options)


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    with bench_for(
        course_of(tmp_path_factory.mktemp("model"), "result = 2\ndef work(): pass", TESTS | OTHERS)
    ) as bench:
        yield bench


@pytest.fixture(scope="module")
def without_model(tmp_path_factory, bench_for):
    tests = TESTS | {"truth": "result == 2"}
    with bench_for(course_of(tmp_path_factory.mktemp("stub"), "result = None", tests)) as bench:
        yield bench


def work(bench, result="2", work="pass"):
    return bench.course.work(answer=f"result = {result}\ndef work(): {work}")


def scores(bench, submission):
    return {score.cell: score.score for score in bench.result(submission).scores}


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
    assert bench.mark(work(bench, result), "credit").score == score


def test_more_than_full_credit_is_held(bench):
    assert "gave 3 points" in bench.result(work(bench, "3")).held


def test_a_test_may_report_failure_on_stderr_in_any_way(bench):
    assert set(scores(bench, work(bench)).values()) == {2}
    wrong = scores(bench, work(bench, "1"))
    assert {name: wrong[name] for name in TESTS} == dict.fromkeys(TESTS, 0)


def test_the_failure_of_a_stub_excuses_nobody(without_model):
    assert set(scores(without_model, work(without_model)).values()) == {2}
    assert set(scores(without_model, work(without_model, "1")).values()) == {0}
    assert set(scores(without_model, work(without_model, "None")).values()) == {0}


@pytest.mark.parametrize(
    ("model", "test", "right", "wrong"),
    [
        # A model answer that is wrong is no better than a stub.
        ("result = 41", "assert result\nif result != 2: print('Try again', file=sys.stderr)", 2, 0),
        ("result = 2", "sum(result == 2 for _ in range(3))", "gave 3 points", 0),
        ("result = 2", "assert result\nsum(result == 2 for _ in range(3))", 2, 0),
        ("result = 0", "assert result < 50\nnp.sum([result == 2] * 2)", 2, NUMPY_ZERO),
        ("result = 2", "print(['a', 'b'][result == 2], file=sys.stderr)\nassert result", 2, "other things to stderr"),
    ],
)
def test_where_we_cannot_tell_we_give_stocks_score_or_hold(tmp_path, faulty_bench, model, test, right, wrong):
    with faulty_bench(course_of(tmp_path, model, {"test": test})) as bench:
        for answer, expected in (("2", right), ("41", wrong)):
            result = bench.result(work(bench, answer))
            if isinstance(expected, str):
                assert expected in result.held
            else:
                assert [score.score for score in result.scores] == [expected]


def test_nbgraders_ignore_pattern_is_honoured(tmp_path, bench_for):
    test = "print('loading', 'wrong' * (result == 1), 'wait' * (result == 3), sep='\\n', file=sys.stderr)"
    config = "c.IgnorePattern.enabled = True\nc.IgnorePattern.pattern = '^load'"
    with bench_for(course_of(tmp_path, "result = None", {"test": test}, config=config)) as bench:
        assert [bench.score(work(bench, result)) for result in ("1", "2")] == [0, 2]
        assert "matches only some of the lines" in bench.result(work(bench, "3")).hold.cause


def test_how_a_student_sets_up_stderr_changes_no_score(bench):
    silenced = "import os\nos.dup2(os.open(os.devnull, os.O_WRONLY), 2)"
    assert bench.mark(work(bench, "1").add(silenced, "answer"), "program").score == 0
    talkative = "import logging\nlogging.basicConfig(level=logging.DEBUG)"
    assert bench.mark(work(bench).add(talkative, "answer"), "logs").score == 2


def test_the_students_own_stderr_costs_nothing(bench):
    noise = "import sys; np.ones(1) / 0; print('error', file=sys.stderr)"
    assert bench.mark(work(bench, work=noise), "calls").score == 2


@pytest.mark.parametrize("road", ["from mine import work", "%run mine.py", "from pack.mine import work", "written"])
def test_nor_does_that_of_their_own_modules(bench, road):
    module = "import sys\ndef work():\n    print('working', file=sys.stderr)\n"
    notebook = bench.course.work(answer=f"result = 2\n{road}")
    files = {"mine.py": module.encode(), "pack/mine.py": module.encode()}
    if road == "written":
        notebook = bench.course.work(answer="result = 2\nfrom mine import work").add(
            f"%%writefile mine.py\n{module}", "runs"
        )
        files = {}
    assert bench.mark({"hw1.ipynb": notebook} | files, "calls").score == 2


def test_the_instructors_modules_report_on_stderr(tmp_path, bench_for):
    module = "import sys\ndef expect(truth):\n    if not truth: print('no', file=sys.stderr)\n"
    tests = {
        "write": f"%%writefile written.py\n{module}",
        "given": "import given\ngiven.expect(result == 2)",
        "written": "import written\nwritten.expect(result == 2)",
    }
    with bench_for(course_of(tmp_path, "result = 2", tests, files={"given.py": module})) as bench:
        files = {"hw1.ipynb": work(bench, "1"), "given.py": b"", "written.py": module.encode()}
        assert scores(bench, files) == {"write": 2, "given": 0, "written": 0}


def test_the_detail_shows_visible_tests_only(bench):
    assert "say something" in bench.mark(work(bench, "None"), "secret").detail
    details = {score.cell: score.detail for score in bench.result(work(bench, "1")).scores}
    assert details["secret"] == details["spanning"] == "A hidden test failed."


@pytest.mark.parametrize("source", ["%whos", "print(expected)", "globals()['expected']"])
def test_a_cell_that_shows_a_hidden_tests_variables_is_not_in_the_feedback(course, source):
    course.edit("source/hw1/hw1.ipynb", "assert double([31337]) == [62674]", "expected = 31337 * 2")
    course.hand_in("a", course.work(**RIGHT).add(source, "longest_test").add("print(111 * 5)", "longest_test"))
    course.grade()
    page = Pages(course.classroom()).of("a")["hw1.html"]
    assert b"555" in page
    assert b"62674" not in page
    assert "62674" in (course.root / "autograded/a/hw1/hw1.ipynb").read_text()
