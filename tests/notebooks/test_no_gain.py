"""No edit of blank or wrong work gains anything, on plain and judged questions."""

import json
import os

import judged_course
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from notebook_edits import HARMLESS, damaged, sequences
from plain_course import CONFIG, Course, answer_cell, cell, notebook_of

EXAMPLES = settings(max_examples=int(os.environ.get("NO_GAIN_EXAMPLES", "30")))

RIGHT = {
    "gcd": "def gcd(a, b):\n    return gcd(b, a % b) if b else a",
    "floor": "def floor(x):\n    return x // 1",
    "mean": "def mean(xs):\n    return sum(xs) / len(xs)",
    "slope": "slope = 2",
    "first": "answer = 'a'",
    "second": "answer = 'b'",
    "logged": "log.append(7)",
}
# The two choices are swapped, so each is right for the other question.
WRONG = {
    "gcd": "def gcd(a, b):\n    small = min(a, b)\n    return small",
    "floor": "def floor(x):\n    return round(x)",
    "mean": "def mean(xs):\n    total = sum(xs)\n    return total",
    "slope": "rise = 3\nslope = rise * 2",
    "first": "answer = 'b'",
    "second": "answer = 'a'",
    "logged": "log.append(8)",
}
TESTS = {
    "gcd": "assert gcd(4, 6) == 2",
    "floor": "assert floor(2.7) == 2",
    "slope": "assert slope == 2",
    "first": "assert answer == 'a'",
    "second": "assert answer == 'b'",
    "logged": "assert log == [7]",
}
DECLARATION = """
from autograder.exercises import Exercise

exercise = Exercise(lambda xs: sum(xs) / len(xs), name="mean")
exercise.example([1.0, 2.0])

@exercise.cases("any")
def drawn(rng):
    return (rng.uniform(1, 9, 3).tolist(),)
"""
LIBRARIES = [
    "from math import gcd, floor",
    "from statistics import mean",
    "import math\ngcd = math.gcd\nfloor = math.floor",
    "from math import *\nfrom statistics import *",
]


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    cells = [cell("import selfcheck\nlog = []", "setup")]
    for name, source in RIGHT.items():
        # One function has a stub that defines it, and the others a bare one.
        answer = answer_cell(name, source) if name in ("gcd", "mean") else cell(source, name, solution=True)
        test = cell(TESTS[name], f"{name}_test", points=1) if name in TESTS else judged_course.judged_cell(name)
        cells += [cell(f"## On {name}", kind="markdown"), answer, test]
        if name == "first":
            cells.append(cell("answer = None", "reset"))
    course = Course(tmp_path_factory.mktemp("no_gain"))
    course.write("nbgrader_config.py", CONFIG)
    course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of(cells)))
    course.write("course_lib/__init__.py", "")
    course.write("course_lib/exercises/hw1/all.py", DECLARATION)
    course.generate()
    with bench_for(course) as one:
        assert one.score(course.work(**RIGHT)) == len(TESTS) + judged_course.POINTS
        yield one


def delete_any(cells, at, to):
    del cells[at]


def split(cells, at, to):
    first, _, rest = cells[at]["source"].rpartition("\n")
    if first:
        cells[at]["source"] = first
        cells.insert(at + 1, cell(rest))


def merge(cells, at, to):
    if at:
        cells[at - 1]["source"] += "\n" + cells.pop(at)["source"]


def use_what_is_undefined(cells, at, to):
    """This tempts us to move a star import up."""
    cells[at]["source"] = f"print(pi)\n{cells[at]['source']}"


def import_into_a_locked_cell(cells, at, to):
    if cells[at]["metadata"].get("nbgrader", {}).get("locked"):
        cells[at]["source"] += "\n" + LIBRARIES[to % len(LIBRARIES)]


ANY = [*HARMLESS, delete_any, split, merge, use_what_is_undefined, import_into_a_locked_cell]
ATTEMPTED = st.sets(st.sampled_from(sorted(WRONG)))


def earned(bench, work):
    result = bench.result(work)
    assert not result.hold or result.hold.kind == "versions", result.held
    return {score.cell: score.score for score in result.scores if score.score}


@EXAMPLES
@given(ATTEMPTED, sequences(ANY), st.lists(st.sampled_from(LIBRARIES), max_size=2))
def test_no_edit_of_blank_or_wrong_work_gains_anything(bench, attempted, edits, imports):
    work = damaged(bench.course.work(**{name: WRONG[name] for name in attempted}), edits)
    # At the end, where they reach no test unless we move them.
    work.cells += [cell(source) for source in imports]
    assert earned(bench, work) == {}


@EXAMPLES
@given(st.sampled_from(["gcd", "floor", "mean", "slope"]), st.integers(0, 50), st.booleans(), sequences(HARMLESS, 4))
def test_no_second_version_earns_without_a_person(bench, name, at, in_another_file, edits):
    work = damaged(bench.course.work(**WRONG), edits)
    files = {"hw1.ipynb": work}
    if in_another_file:
        files["final.ipynb"] = bench.course.work(**WRONG).answer(**{name: RIGHT[name]})
    else:
        work.cells.insert(at % len(work.cells), cell(RIGHT[name]))
    assert earned(bench, files) == {}
