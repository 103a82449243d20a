"""Small plain courses drawn at random, in many styles of test, and work for them whose worth is known.

Each question asks for a straight line, `f(x) = a * x + b`, and is checked at x = 1 and x = 5.
"""

import json
from dataclasses import dataclass
from string import Template

from plain_course import Course, cell, hidden, notebook_of

POINTS = 2
SETUP = """import contextlib, doctest, io, logging, math, subprocess, sys, threading, time, unittest, warnings
from unittest import mock
import numpy as np
import pytest
import given
case = unittest.TestCase()
def expect(got, right):
    if got != right:
        print("Not yet", file=sys.stderr)
def run(*command):
    done = subprocess.run(command)
    time.sleep(0.5)  # A kernel forwards a program's output from another thread, and may credit it to the next cell.
    return done.returncode"""
GIVEN = """import sys
def check(got, right):
    assert got == right
def report(got, right):
    if got != right:
        sys.stderr.write("They differ.\\n")
"""


@dataclass(frozen=True)
class Style:
    """A test cell. In `source`, $got and $right are lists of two values, and $ok says whether they are equal."""

    source: str
    is_partial: bool = False  # each of the two values earns a point
    departs: str = ""  # why we may give another score than stock


CHECKS = "[g == r for g, r in zip($got, $right)]"
CASE = "class Case$n(unittest.TestCase):\n    def test_values(self):\n        self.assertEqual($got, $right)\n"
SUITE = "unittest.defaultTestLoader.loadTestsFromTestCase(Case$n)"
DOCTEST = (
    'example = doctest.DocTestParser().get_doctest(">>> [int(y) for y in $got]\\n$right", globals(), "e", "e", 0)\n'
)
STYLES = {
    # Those that may be held come first, so that a hold costs little time.
    "a NumPy number": Style(f"np.sum({CHECKS})", True, "value"),
    "a NumPy number after an assertion": Style(f"assert callable($f)\nnp.mean({CHECKS}) * 2", True, "value"),
    "a truth value": Style("$ok", departs="value"),
    "NumPy's truth value": Style("np.array_equal($got, $right) & np.True_", departs="value"),
    "a penalty": Style(f"3 * int(sum({CHECKS})) - 4", departs="value"),
    "a small number for display": Style("assert $ok\nnp.float64(0.25)", departs="value"),
    "a large number for display": Style("assert $ok\nnp.float64(1000)"),
    "credit": Style(f"int(sum({CHECKS}))", True),
    "credit, whatever is raised": Style(
        "points = 0.0\nfor x, y in zip([1, 5], $right):\n    with contextlib.suppress(Exception):\n"
        "        points += float($f(x) == y)\npoints",
        True,
    ),
    "a silenced value": Style("assert $ok\n0;"),
    "a text": Style("assert $ok\n'0'"),
    "assert": Style("assert $ok, 'Try again'"),
    "hidden": Style("assert callable($f)\n" + hidden("assert $ok")),
    "raise": Style("if not $ok:\n    raise ValueError('no')\nprint('Success!')"),
    "exit": Style("if not $ok:\n    sys.exit(1)"),
    "isclose": Style("assert all(map(math.isclose, $got, $right))"),
    "numpy.testing": Style("np.testing.assert_allclose($got, $right)"),
    "a given module": Style("given.check($got, $right)"),
    "timed": Style("%%time\nassert $ok"),
    "captured": Style("%%capture\nassert $ok"),
    "await": Style("async def values():\n    return $got\nassert await values() == $right"),
    "a thread": Style("def check():\n    assert $ok\nt = threading.Thread(target=check)\nt.start()\nt.join()"),
    "mocked print": Style("with mock.patch('builtins.print'):\n    assert [$got, 0] == [$right, mock.ANY]"),
    "a test case's method": Style("case.assertEqual($got, $right)"),
    "unittest, quiet": Style(f"{CASE}assert unittest.TextTestRunner(io.StringIO()).run({SUITE}).wasSuccessful()"),
    "unittest.main": Style(f"{CASE}unittest.main(argv=['', 'Case$n'], exit=False);", departs="unittest"),
    "unittest, verbose": Style(f"{CASE}unittest.TextTestRunner(verbosity=2).run({SUITE})", departs="unittest"),
    "doctest": Style(f"{DOCTEST}assert not doctest.DocTestRunner().run(example).failed"),
    "doctest, unchecked": Style(f"{DOCTEST}doctest.DocTestRunner().run(example)"),
    "pytest.approx": Style("assert $got == pytest.approx($right)"),
    "pytest.raises": Style("with pytest.raises(ZeroDivisionError):\n    1 / int(not $ok)"),
    "pytest.main": Style(
        "with open('test_$n.py', 'w') as file:\n"
        "    file.write('from __main__ import $f\\ndef test():\\n    assert $ok')\n"
        "assert pytest.main(['-qs', '--disable-plugin-autoload', '-pno:faulthandler', 'test_$n.py']) == 0"
    ),
    "stderr": Style("if not $ok:\n    print('Wrong answer', file=sys.stderr)"),
    "stderr after an assertion": Style("assert callable($f)\nif not $ok:\n    sys.stderr.write('Try again')"),
    "stderr from a handler": Style("try:\n    assert $ok\nexcept Exception:\n    print('Hm', file=sys.stderr)"),
    "stderr from a helper": Style("expect($got, $right)"),
    "stderr from a given module": Style("assert callable($f)\ngiven.report($got, $right)"),
    "logging": Style("if not $ok:\n    logging.getLogger('test').warning('Look again')"),
    "warnings.warn": Style("if not $ok:\n    warnings.warn('Look again at question $n')"),
    "a warning in the test": Style("np.log(np.zeros($n + 1))\nassert $ok", departs="warning"),
    "an announcement": Style("print('Testing', file=sys.stderr)\nassert $ok", departs="announcement"),
    "progress": Style("for step in 'ab':\n    print(step, file=sys.stderr)\nassert $ok", departs="usual"),
    "a file": Style("np.savetxt('values$n.txt', $got)\nassert np.loadtxt('values$n.txt').tolist() == $right"),
    "a given file": Style("assert [$f(int(x)) for x in open('inputs.txt')] == $right"),
    "a program's status": Style("subprocess.run(['test', str($ok), '=', 'True'], check=True);"),
    "a program's output": Style("assert subprocess.check_output(['echo', str($ok)], text=True) == 'True\\n'"),
    "a program's stderr": Style("run('sh', '-c', f'test {$ok} = True || echo no >&2');"),
    "a shell line": Style("ok = $ok\nsaid = !echo {ok}\nassert said == ['True']"),
}

# What the instructor's own answer cells hold.
MODELS = {
    "marked": "def $f(x):\n    ### BEGIN SOLUTION\n    return $a * x + $b\n    ### END SOLUTION",
    "stubs": "def $f(x):\n    # YOUR CODE HERE\n    raise NotImplementedError()",
    "unmarked": "def $f(x):\n    return $a * x + $b",
    "placeholders": "def $f(x):\n    return 0",
    "empty": "# YOUR CODE HERE",
}
# Each kind of answer, and how many of the two values it gets right. A blank is left as released.
ANSWERS = {
    "right": ("def $f(x):\n    return $a * x + $b", 2),
    "wrong": ("def $f(x):\n    return 0", 0),
    "blank": ("", 0),
    "half right": ("def $f(x):\n    return $a + $b", 1),
    "raises": ("def $f(x):\n    return [][x]", 0),
    "prints": ("def $f(x):\n    print(x, file=io.StringIO())\n    return $a * x + $b\nprint($f(2))", 2),
    "returns NumPy's numbers": ("def $f(x):\n    return np.int64($a) * x + $b", 2),
    "warns": ("def $f(x):\n    warnings.warn('from $f')\n    return $a * x + $b", 2),
    "writes to stderr": ("def $f(x):\n    print('busy', file=sys.stderr)\n    return $a * x + $b", 2),
    "is wrong, and writes to stderr": ("def $f(x):\n    print('busy', file=sys.stderr)\n    return 0", 0),
    "is in a noisy module": ("from mine import $f", 2),
}
NOISY = ("warns", "writes to stderr", "is wrong, and writes to stderr", "is in a noisy module")


@dataclass(frozen=True)
class Question:
    number: int
    style: str
    a: int
    b: int

    def filled(self, template):
        name, right = f"f{self.number}", [self.a + self.b, 5 * self.a + self.b]
        got = f"[{name}(1), {name}(5)]"
        words = {"n": self.number, "f": name, "a": self.a, "b": self.b, "got": got, "right": right}
        return Template(template).substitute(words, ok=f"({got} == {right})")

    def worth(self, answer):
        right_values = ANSWERS[answer][1]
        return right_values if STYLES[self.style].is_partial or right_values == 2 else 0


def draw_course(root, rng, model):
    """A course with one question in each style. Those that are never held come in a random order."""
    early = [name for name, style in STYLES.items() if style.departs == "value"]
    others = rng.sample([name for name in STYLES if name not in early], len(STYLES) - len(early))
    questions = [Question(n, style, rng.randint(2, 9), rng.randint(1, 9)) for n, style in enumerate(early + others)]
    cells = [cell(SETUP, "setup")]
    for question in questions:
        cells.append(cell(question.filled(MODELS[model]), f"q{question.number}", solution=True))
        cells.append(cell(question.filled(STYLES[question.style].source), f"t{question.number}", points=POINTS))
    course = Course(root)
    course.write("nbgrader_config.py", "c = get_config()\nc.CourseDirectory.course_id = 'drawn'\n")
    course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of(cells)))
    course.write("source/hw1/given.py", GIVEN)
    course.write("source/hw1/inputs.txt", "1\n5\n")
    return course, questions


def draw_class(rng, questions, all_mixed):
    """Each simulated student's kind of answer to each question."""
    if all_mixed:
        return {f"mixed{number}": rng.choices(list(ANSWERS), k=len(questions)) for number in range(4)}
    students = {kind: [kind] * len(questions) for kind in ("right", "wrong", "blank")}
    return students | {"mixed": rng.choices(list(ANSWERS), k=len(questions))}


def files_of(course, questions, answers):
    pairs = list(zip(questions, answers, strict=True))
    written = {f"q{one.number}": one.filled(ANSWERS[kind][0]) for one, kind in pairs if kind != "blank"}
    files = {"hw1.ipynb": bytes(course.work(**written))}
    if in_module := [one.filled(ANSWERS["writes to stderr"][0]) for one, kind in pairs if kind == NOISY[-1]]:
        files["mine.py"] = "\n".join(["import sys", *in_module]).encode()
    return files
