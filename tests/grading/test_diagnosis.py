"""A class is refused only for a fault that a test depends on, and is told the true cause."""

import pytest
from plain_course import Course, cell

from autograder.actions.grade.preparation import local_grader
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.grading.baseline import MODEL_FAILS
from autograder.grading.readiness import get_ready

STUB = "def scale(x):\n    # YOUR CODE HERE\n    raise NotImplementedError()"
TEST = "assert scale(2) == 6"
PLAIN, WITH_FACTOR = "def scale(x): return 3 * x", "def scale(x): return FACTOR * x"
VARIABLE = "import os\nFACTOR = int(os.environ['COURSE_FACTOR'])"
FOLDER = "FACTOR = int(open('../data/factor').read())"
KERNEL = "FACTOR = 3 if get_ipython().kernel else 0"


@pytest.fixture
def course_with(tmp_path, monkeypatch):
    monkeypatch.setenv("COURSE_FACTOR", "3")

    def course(setup, model, test=TEST, config=""):
        cells = [cell(setup, "setup"), cell(model, "scale", solution=True), cell(test, "test", points=1)]
        course = Course.plain(tmp_path, cells, config)
        course.write("source/data/factor", "3")
        return course

    return course


def refusal(faulty_bench, course, diagnosed):
    with pytest.raises(Refusal) as refused, faulty_bench(course, diagnosed):
        pass
    return str(refused.value)


ADVICE = ["network", "readable", "Install", "COURSE_FACTOR", "Execute.timeout", "not in Jupyter"]


@pytest.mark.parametrize(
    ("setup", "advice"),
    [
        ("from absent import FACTOR", "Install"),
        ("from numpy import FACTOR", "Install"),
        ("import socket\nFACTOR = socket.socket() and 3", "network"),
        ("for _ in range(10**9): pass\nFACTOR = 3", "Execute.timeout"),
        pytest.param(FOLDER, "readable", marks=pytest.mark.slow),
        pytest.param(VARIABLE, "COURSE_FACTOR", marks=pytest.mark.slow),
        pytest.param("import os\nFACTOR = int(os.getenv('COURSE_FACTOR', 1))", "COURSE_FACTOR", marks=pytest.mark.slow),
        pytest.param(KERNEL, "not in Jupyter", marks=pytest.mark.slow),
    ],
)
def test_a_refusal_gives_one_piece_of_advice(course_with, faulty_bench, setup, advice):
    course = course_with(setup, WITH_FACTOR, config="c.Execute.timeout = 0.5" * (advice == "Execute.timeout"))
    said = refusal(faulty_bench, course, diagnosed=advice in ("readable", "COURSE_FACTOR", "not in Jupyter"))
    assert [one for one in ADVICE if one in said] == [advice]


@pytest.mark.parametrize(("model", "flags"), [(STUB, []), (PLAIN, []), ("def scale(x): return 4", [MODEL_FAILS])])
def test_a_fault_that_no_test_needs_refuses_nobody(course_with, faulty_bench, model, flags):
    with faulty_bench(course_with("import math\nfrom google.colab import drive", model)) as bench:
        right, wrong = (bench.result(bench.course.work(scale=code)) for code in (PLAIN, "scale = lambda x: math.e"))
    assert [(score.score, score.flags) for score in right.scores + wrong.scores] == [(1, flags), (0, flags)]


def test_a_slip_in_a_given_cell_is_reported_even_without_model_answers(course_with):
    course = course_with("right = 6 / 0", STUB, "assert right == scale(2)")
    with local_grader(Assignment(course.loaded(), "hw1"), confined=True) as grader:
        [report] = get_ready(grader)
    assert "right = 6 / 0 ZeroDivisionError" in report


def test_a_module_that_students_hand_in_is_not_missing(course_with, faulty_bench):
    course = course_with("pass", "note = 'see mine.py'", "from mine import scale\n" + TEST)
    with faulty_bench(course) as bench:
        assert bench.score({"hw1.ipynb": course.work(scale="note = 1"), "mine.py": PLAIN.encode()}) == 1


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setup", "cause"), [(VARIABLE, "COURSE_FACTOR"), (FOLDER, "readable"), (KERNEL, "not in Jupyter")]
)
def test_without_model_answers_only_work_that_needs_the_failed_cell_waits(course_with, faulty_bench, setup, cause):
    with faulty_bench(course_with(setup, STUB), diagnosed=True) as bench:
        assert cause in bench.result(bench.course.work(scale=WITH_FACTOR)).held
        assert bench.score(bench.course.work(scale=PLAIN)) == 1
        assert bench.score(bench.course.work()) == 0


@pytest.mark.parametrize(
    ("setup", "test", "cause"),
    [
        ("import os\nFACTOR = int(os.environ.get('COURSE_FACTOR', 1))", TEST, "c.Autograder.environment"),
        ("FACTOR = 1", "assert scale(3) == int(open('../data/factor').read())", "c.Autograder.readable"),
    ],
)
def test_a_fault_that_the_stubs_never_reach_is_flagged(course_with, faulty_bench, setup, test, cause):
    with faulty_bench(course_with(setup, STUB, test)) as bench:
        [flag] = bench.mark(bench.course.work(scale=WITH_FACTOR), "test").flags
        assert cause in flag.cause
        assert not bench.mark(bench.course.work(), "test").flags


def test_a_variable_that_is_passed_is_no_fault(course_with, bench_for):
    course = course_with(VARIABLE, WITH_FACTOR, config="c.Autograder.environment = ['COURSE_FACTOR']")
    with bench_for(course) as bench:
        assert bench.score(course.work(scale=WITH_FACTOR)) == 1
        assert not bench.mark(course.work(scale="def scale(x): return FACTOR"), "test").flags
