"""A failing statement, a hang or a crash costs only what depends on it. Each runaway here ends by itself."""

import json

import judged_course
import pytest
from plain_course import FULL_MARKS, RIGHT, Course

pytestmark = pytest.mark.slow

SPIN = "for _ in range(10**9): pass"
HARMLESS = {
    "input": "n = input()",
    "Colab import": "from google.colab import drive",
    "laptop path": "open('C:/Users/me/data.csv')",
    "exit": "exit()",
    "sys.exit": "import sys; sys.exit(1)",
    "hard exit": "import os; os._exit(1)",
    "segfault": "import ctypes; ctypes.string_at(0)",
    "memory": "big = bytearray(10**11)",
    "recursion": "def deep(): return deep()\ndeep()",
    "install": "!pip install nothing\n%pip install nothing",
    "unknown magic": "%nothing",
    "warning": "import warnings; warnings.warn('careful')",
    "closed stdout": "import sys; sys.stdout.close()",
    "timed": "%%time\n1 / 0",
}


@pytest.mark.parametrize("accident", HARMLESS)
def test_the_definition_below_is_kept(plain, judged, accident):
    above = HARMLESS[accident] + "\n"
    assert plain.score(plain.course.work(**RIGHT).answer(double=above + RIGHT["double"])) == FULL_MARKS
    work = judged_course.answered(judged.course, total=above + judged_course.RIGHT["total"])
    assert judged.score(work) == judged_course.FULL_MARKS


@pytest.fixture(scope="module")
def tight(tmp_path_factory, bench_for):
    limits = {"memory_mb": 200, "disk_mb": 5, "processes": 10, "output_mb": 0.1, "submission_seconds": 4}
    config = "c.Execute.timeout = 1\n" + "".join(f"c.Autograder.{name} = {value}\n" for name, value in limits.items())
    with bench_for(Course.plain(tmp_path_factory.mktemp("tight"), config=config)) as bench:
        yield bench


RUNAWAYS = {
    "loop": (SPIN, "time limit of 1 s"),
    "sleep": ("import time; time.sleep(20)", "time limit of 1 s"),
    "loop that catches all": (
        "for _ in range(5):\n    try:\n        " + SPIN + "\n    except: pass",
        "time limit of 1 s",
    ),
    "one long call": ("sum(range(2 * 10**9))", "time limit of 1 s"),
    "memory": ("big = [bytearray(10**7) for _ in range(100)]", "more memory than the limit"),
    "processes": (
        "import subprocess as s\n[p.wait() for p in [s.Popen(['sleep', '5']) for _ in range(20)]]",
        "10 processes",
    ),
    "one file": ("open('big', 'wb').write(bytes(10**7))", "File too large"),
    "many files": (
        "import time\nfor n in range(9): open(str(n), 'wb').write(bytes(10**6)); time.sleep(n // 8 * 9)",
        "5 MB of disk",
    ),
    "output": ("for _ in range(10**4): print('x' * 1000)", "too long to keep"),
}


@pytest.mark.parametrize("runaway", RUNAWAYS)
def test_past_a_limit_the_student_is_told_and_the_rest_is_graded(tight, runaway):
    source, message = RUNAWAYS[runaway]
    graded = tight.graded(tight.course.work(**RIGHT).answer(double=f"{source}\n{RIGHT['double']}"))
    assert graded.result.auto_score == FULL_MARKS
    assert message in graded.notebooks["hw1.ipynb"].decode()
    assert len(graded.notebooks["hw1.ipynb"]) < 200_000


def test_too_long_in_all_is_held(tight):
    work = tight.course.work(**RIGHT)
    for _ in range(8):
        work.add("import time; time.sleep(0.8)", "setup")
    assert "more than 4 s in all" in tight.result(work).held


def test_a_crash_in_a_function_costs_only_its_tests(plain):
    result = plain.result(plain.course.work(**RIGHT).answer(double="def double(xs):\n    import os; os._exit(0)"))
    assert [mark.score for mark in result.scores] == [0, 0, 3]


def test_a_test_that_swallows_the_time_out_fails(tight):
    answer = f"def longest(path):\n    try:\n        {SPIN}\n    except BaseException:\n        return 'bcd'"
    assert tight.mark(tight.course.work(longest=answer), "longest_test").outcome == "timed out"


@pytest.mark.parametrize("trouble", [SPIN, "import time; time.sleep(20)", "import os; os._exit(0)"])
def test_trouble_in_one_group_of_cases_costs_only_that_group(judged, trouble):
    answer = f"def total(xs):\n    if len(xs) == 2:\n        {trouble}\n    return sum(xs)"
    result = judged.result(judged_course.answered(judged.course, total=answer))
    assert result.scores[0].verdict.groups == {"short": False, "long": True}
    assert result.auto_score == judged_course.FULL_MARKS - 1


def test_a_hanging_function_is_tried_once_in_each_group_and_not_in_figures(judged):
    answer = f"calls = []\ndef total(xs):\n    calls.append(len(xs))\n    {SPIN}"
    graded = judged.graded(judged.course.work(total=answer).add("print(calls)", "total_test"))
    outputs = [
        output for cell in json.loads(graded.notebooks["hw1.ipynb"])["cells"] for output in cell.get("outputs", [])
    ]
    assert "[1, 30]\n" in [output.get("text") for output in outputs]
    assert graded.result.scores[0].outcome == "timed out"


def test_an_overlong_reply_is_a_wrong_answer(judged):
    mark = judged.mark(judged.course.work(total="def total(xs): return np.zeros(10**6)"), "total_test")
    assert "too large" in mark.verdict.failure.reason
