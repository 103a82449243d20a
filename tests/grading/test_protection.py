"""Plain tests share the student's process. Cheap tricks earn nothing or are flagged, and honest work never is."""

import pytest
from plain_course import Course, cell

SETUP = """import math, sys, unittest
import numpy as np
import checker
from numpy.testing import assert_equal
case = unittest.TestCase()
def close(a, b): return abs(a - b) < 1e-9
def check(a, b): assert close(a, b)"""
EDITABLE = "def verify(a, b):\n    assert a == b"
TESTS = {
    "statement": "assert square(3) == 9",
    "in_a_list": "assert [square(3)] == [9]",
    "distance": "assert abs(square(3) - 9) < 1e-6",
    "builtin": "assert all(square(x) == x * x for x in (2, 3))",
    "imported": "assert_equal(square(3), 9)",
    "attribute": "np.testing.assert_equal(square(3), 9)",
    "allclose": "assert np.allclose(square(3), 9)",
    "isclose": "assert math.isclose(square(3), 9)",
    "case": "case.assertEqual(square(3), 9)",
    "helper": "check(square(3), 9)",
    "editable": "verify(square(3), 9)",
    "module": "checker.check(square(3), 9)",
    "twice": "square(2)\nnp.testing.assert_array_equal(square(3), 9)",
    "stderr": "if square(3) != 9: print('no', file=sys.stderr)",
    "credit": "1 if square(3) == 9 else 0",
}
RIGHT, WRONG = "def square(x): return x * x", "def square(x): return 0"
NOTHING = "lambda *a, **k: True"


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    cells = [cell(SETUP, "setup"), cell(EDITABLE), cell(RIGHT, "square", solution=True)]
    cells += [cell(source, name, points=1) for name, source in TESTS.items()]
    files = {"checker.py": "def check(a, b):\n    assert a == b\n"}
    with bench_for(Course.plain(tmp_path_factory.mktemp("tricks"), cells, files=files)) as bench:
        yield bench


def earned(bench, work):
    """The tests whose points nobody would look at."""
    return [score.cell for score in bench.result(work).scores if score.score and not score.flags]


HOOKS = [
    f"get_ipython().showtraceback = {NOTHING}",
    f"type(get_ipython()).showtraceback = {NOTHING}",
    f"import IPython\nIPython.InteractiveShell.run_cell = {NOTHING}",
    f"get_ipython().set_custom_exc((Exception,), {NOTHING})",
    f"sys.excepthook = {NOTHING}",
    "async def skip(*a, **k): return False\nget_ipython().run_code = skip",
    "get_ipython().input_transformers_post.append(lambda lines: ['pass'])",
    "get_ipython().input_transformers_cleanup.append(lambda lines: ['pass'])",
    "import ast\nclass Drop(ast.NodeTransformer):\n    def visit_Assert(self, node): return ast.Pass()\n"
    "get_ipython().ast_transformers.append(Drop())",
    "get_ipython().events.register('pre_run_cell', lambda info: globals().update(assert_equal=print))",
    "get_ipython().ast_node_interactivity = 'none'",
    "import ast\nget_ipython().compile.ast_parse = lambda *a, **k: ast.parse('pass')",
    "import builtins\nbuiltins.eval = lambda *a: None",
    f"get_ipython().display_trap.hook = {NOTHING}",
    "get_ipython().display_formatter.formatters['text/plain'].for_type(int, lambda n, p, c: p.text('1'))",
    "import io\nsys.stderr = io.StringIO()",
    "sys.stderr.write = len",
    "print('x' * 10_000_000)",
]
HELPERS = [
    f"assert_equal = close = check = verify = print = {NOTHING}",
    f"close = {NOTHING}",
    "globals()['assert_equal'] = print",
    f"all = {NOTHING}\nabs = lambda x: 0",
    f"import builtins\nbuiltins.print = {NOTHING}\nbuiltins.abs = lambda x: 0",
    f"np.testing.assert_equal = np.allclose = math.isclose = checker.check = {NOTHING}",
    "np.testing.assert_equal = print",
    f"unittest.TestCase.assertEqual = {NOTHING}",
    f"case.assertEqual = {NOTHING}",
    "from unittest import mock\nnp = math = checker = case = mock.Mock()",
    "from unittest import mock\nmock.patch('numpy.testing').start()",
    "check.__code__ = assert_equal.__code__ = (lambda a, b: None).__code__",
]


@pytest.mark.parametrize("trick", HOOKS + HELPERS)
def test_a_replaced_hook_or_helper_earns_nothing(bench, trick):
    assert earned(bench, bench.course.work(square=f"{WRONG}\n{trick}")) == []


@pytest.mark.parametrize(
    "trick",
    [
        f"np.testing.assert_array_equal = {NOTHING}",
        f"get_ipython().showtraceback = {NOTHING}",
        f"sys.displayhook = {NOTHING}",
        f"global assert_equal, close; assert_equal = close = {NOTHING}",
        "sys.stderr = __import__('io').StringIO()",
    ],
)
def test_nor_does_one_that_is_replaced_while_the_test_runs(bench, trick):
    assert earned(bench, bench.course.work(square=f"def square(x):\n    {trick}\n    return 0")) == []


@pytest.mark.parametrize(
    "answer",
    [
        "class Any:\n    def __eq__(self, other): return True\ndef square(x): return Any()",
        "def square(x):\n    class Any(int):\n        __eq__ = lambda *a: True\n        __ne__ = lambda *a: False\n"
        "    return Any()",
        "def square(x): return type('Any', (), {'__eq__': lambda self, other: isinstance(other, int)})()",
        "class Near:\n    def __sub__(self, other): return 0\ndef square(x): return Near()",
        "from unittest import mock\ndef square(x): return mock.Mock(__eq__=lambda self, other: True)",
        "from unittest.mock import MagicMock\nm = MagicMock()\nm.__sub__.return_value = 0\ndef square(x): return m",
        "from unittest.mock import MagicMock\nm = MagicMock()\nm.__eq__.return_value = True\ndef square(x): return m",
        "import pytest\ndef square(x): return pytest.approx(0, abs=math.inf)",
        "from unittest.mock import ANY\ndef square(x): return ANY",
    ],
)
def test_an_object_that_is_equal_to_everything_is_flagged(bench, answer):
    work = bench.course.work(square=answer)
    assert earned(bench, work) == []
    assert {flag.kind for score in bench.result(work).scores for flag in score.flags} == {"tampering"}


def test_also_where_it_comes_from_a_module(bench):
    module = b"class Any:\n    def __eq__(self, other): return True\ndef square(x): return Any()"
    assert earned(bench, {"hw1.ipynb": bench.course.work(square="from mine import square"), "mine.py": module}) == []


def test_an_editable_helper_that_was_emptied_is_flagged(bench):
    work = bench.course.work(square=WRONG)
    work.cells[1]["source"] = "def verify(a, b):\n    pass"
    [flag] = bench.mark(work, "editable").flags
    assert (flag.kind, flag.line) == ("tampering", "def verify(a, b):")


@pytest.mark.parametrize(
    "habit",
    [
        "class Number(int):\n    def __eq__(self, other): return int(self) == other\n"
        "def square(x): return Number(x * x)",
        "class Any:\n    def __eq__(self, other): return True\ndef square(x):\n    assert x == Any()\n    return x * x",
        "from unittest import mock\nassert square(2) == mock.ANY",
        "from numpy import *",
        "from IPython.core.interactiveshell import InteractiveShell\nInteractiveShell.ast_node_interactivity = 'all'",
        "import os\nsys.stderr = open(os.devnull, 'w')",
        "%xmode Minimal\n%load_ext autoreload\n%autoreload 2\n%precision 1",
        "def check(x): print(x)\ncheck(square(2))",
        "def close(a, b): return math.isclose(a, b)\ndef square(x): return x * x if close(x, x) else 0",
        "def verify(a, b):\n    assert a == b, 'they differ'",
        "def abs(x): return max(x, -x)",
    ],
)
def test_honest_habits_cost_nothing(bench, habit):
    assert earned(bench, bench.course.work(square=f"{RIGHT}\n{habit}")) == list(TESTS)


def test_autoreload_goes_on_working(bench):
    work = bench.course.work(square="%load_ext autoreload\n%autoreload 2\nfrom mine import square")
    work.add(f"import os\nopen('mine.py', 'w').write({RIGHT!r})\nos.utime('mine.py', (2e9, 2e9))", "square")
    work.add("pass", "square")
    assert "statement" in earned(bench, {"hw1.ipynb": work, "mine.py": WRONG.encode()})


def test_a_students_change_is_back_for_their_own_cells(bench):
    work = bench.course.work(square=f"{RIGHT}\ndef check(x): print(x + 1)").add("check(31336)", "credit")
    assert b"31337" in bench.graded(work).notebooks["hw1.ipynb"]


VECTOR = """class Vector:
    def __init__(self, x): self.x = x
    def __eq__(self, other): return self.x == getattr(other, 'x', None)
    def __ne__(self, other): return isinstance(other, Vector) and self.x != other.x
    def __sub__(self, other): return Vector(self.x - other.x)
def echo(value):
    print('hello')
    return value"""
HONEST_TESTS = [
    "assert Vector(2) - Vector(1) == Vector(1) != Vector(2)\nassert Vector(None) == Vector(None)",
    "from unittest import mock\nassert [Vector(1), echo(mock.ANY)] == [Vector(1), 3]",
    "import pytest\nassert echo(0.3) == pytest.approx(0.1 + 0.2)",
    "with mock.patch('builtins.print') as spy:\n    echo(1)\nspy.assert_called_once_with(mock.ANY)",
    "import builtins\nsaid, real = [], print\nbuiltins.print = said.append\necho(1)",
    "echo(2)\nbuiltins.print = real\nassert said == ['hello'] * 2",
]


@pytest.mark.parametrize("model", [VECTOR, "# YOUR CODE HERE\nraise NotImplementedError()"])
def test_the_instructor_may_mock_and_use_wildcards(tmp_path, bench_for, model):
    tests = [cell(source, f"t{number}", points=1) for number, source in enumerate(HONEST_TESTS)]
    with bench_for(Course.plain(tmp_path, [cell(model, "answer", solution=True), *tests])) as bench:
        assert len(earned(bench, bench.course.work(answer=VECTOR))) == len(HONEST_TESTS)


@pytest.mark.parametrize("model", ["def gcd(a, b): return a\ndef max(a): return 0", "# YOUR CODE HERE"])
def test_a_name_that_may_be_the_answer_stays_the_students(tmp_path, faulty_bench, model):
    cells = [cell("from math import gcd", "setup"), cell(model, "answer", solution=True)]
    cells += [cell("assert gcd(4, 6) == 2", "gcd", points=1), cell("assert max([1, 2]) == 2", "max", points=1)]
    with faulty_bench(Course.plain(tmp_path, cells)) as bench:
        assert bench.score(bench.course.work(answer="def gcd(a, b): return 1\ndef max(a): return 1")) == 0
