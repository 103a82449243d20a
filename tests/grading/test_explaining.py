"""The line, the pasted input and the chains of answers, through the real engine."""

import pytest
from judged_course import RIGHT, answered
from msgspec.structs import replace

from autograder.grading import explaining
from autograder.grading.lines import trials
from autograder.sandbox import wire

WRONG_TOTAL = "def total(xs):\n    return sum(xs[:-1])"
STARTS_AT_ONE = '''def total(xs):
    """Add up.

    Every entry counts.
    """
    s = 1  # start
    for value in xs:
        s += value
    return s'''


def verdict_on(judged, name, **answers):
    return judged.mark(answered(judged.course, **answers), f"{name}_test").verdict


def looping(*lines):
    return "def total(xs):\n" + "\n".join(f"    {line}" for line in lines)


@pytest.mark.parametrize(
    ("source", "lines"),
    [
        (STARTS_AT_ONE, ["s = 1  # start"]),
        (looping("s = 0", "for v in xs:", "    s = v", "return s"), ["s = v"]),
        (
            looping("s = 0", "for i in range(1, len(xs)):", "    s += xs[i]", "return s"),
            ["for i in range(1, len(xs)):"],
        ),
        (looping("s = 0", "for v in xs:", "    s += v", "    return s"), ["return s"]),
        (looping("é = np.array(xs)", "s = np.prod(", "    é", ")", "return s"), ["s = np.prod(\n    é\n)"]),
        (
            looping("s, i = 0, 0", "while i <= len(xs):", "    s += xs[i]", "    i += 1", "return s"),
            ["while i <= len(xs):"],
        ),
        (
            "def add(a, b):\n    return a * b\n" + looping("s = 0", "for v in xs:", "    s = add(s, v)", "return s"),
            ["return a * b"],
        ),
        (looping("s = np.sum(xs)", "print(s)"), ["print(s)"]),
    ],
)
def test_the_line_is_shown_as_the_student_wrote_it(judged, source, lines):
    assert verdict_on(judged, "total", total=source).lines == lines


def test_a_line_that_occurs_twice_has_its_number(judged):
    source = "# Mine\n\n" + looping("if len(xs) > 99:", "    return -np.sum(xs)", "", "return -np.sum(xs)")
    assert verdict_on(judged, "total", total=source).lines == ["return -np.sum(xs)  # line 7 of its cell"]


def test_two_slips_show_both_lines(judged):
    source = looping("if len(xs) > 5:", "    return np.mean(xs)", "return np.sum(xs**2)")
    assert verdict_on(judged, "total", total=source).lines[-2:] == ["return np.mean(xs)", "return np.sum(xs**2)"]


def test_no_line_is_shown_where_no_change_to_one_helps(judged):
    source = looping(
        "a = np.sin(np.max(xs))", "b = np.cos(np.min(xs))", "c = np.arctan2(a, b)", "return np.tanh(c + a * b)"
    )
    verdict = verdict_on(judged, "total", total=source)
    assert (verdict.outcome, verdict.lines, verdict.hint) == ("wrong", [], "")


def test_a_known_mistake_needs_no_search(judged):
    verdict = verdict_on(judged, "total", total=WRONG_TOTAL)
    assert (verdict.mistake, verdict.lines) == ("all_but_last", [])


@pytest.mark.parametrize(
    ("name", "source", "mistake"),
    [
        ("total", "data = np.arange(3.0)\ndef total(xs):\n    return data.sum()", "global for an argument"),
        ("twice", "def twice(f, x):\n    return np.tan(np.sin(x)) + np.exp(x)", "argument 1 unused"),
        ("shares", "def shares(xs):\n    same = xs\n    same /= 2\n    return 2 * same / xs.sum()", "changed in place"),
        ("total", looping("s, i = 0, 0", "while i < len(xs):", "    s += xs[i]", "return s"), "not updated"),
    ],
)
def test_a_cause_in_the_code_is_named(judged, name, source, mistake):
    assert verdict_on(judged, name, **{name: source}).mistake == mistake


def test_equal_code_is_searched_once_and_shown_in_each_students_words(judged, monkeypatch):
    verdict_on(judged, "total", total=STARTS_AT_ONE)
    monkeypatch.setattr(explaining, "search", None)
    assert verdict_on(judged, "total", total=STARTS_AT_ONE.replace("s = 1  # start", "s=1")).lines == ["s=1"]


def test_the_search_stops_at_its_budget(judged, monkeypatch):
    monkeypatch.setattr(trials, "MOST_TRIALS", 20)
    verdict = verdict_on(judged, "total", total=STARTS_AT_ONE.replace("value", "entry"))
    assert (verdict.outcome, verdict.lines) == ("wrong", [])


def test_an_edit_that_ends_the_process_leaves_the_score(judged):
    source = "import os\n" + looping("if len(xs) > 99:", "    os._exit(1)", "return np.sum(xs) * (len(xs) > 3)")
    assert judged.mark(answered(judged.course, total=source), "total_test").score == 3


def test_explaining_can_be_left_out(judged):
    work = answered(judged.course, total=STARTS_AT_ONE)
    [full, *_], [quick, *_] = (
        judged.result(work).scores,
        judged.grader.grade("student", {"hw1.ipynb": bytes(work)}, quick=True).result.scores,
    )
    assert full.verdict.lines
    assert quick == replace(full, verdict=replace(full.verdict, lines=[]))


@pytest.mark.parametrize("helper", [WRONG_TOTAL, "def total(xs):\n    return xs.no_such_thing"])
def test_an_answer_is_explained_by_its_own_fault_and_not_its_helpers(judged, helper):
    verdict = verdict_on(judged, "shares", total=helper, shares="def shares(xs):\n    s = total(xs)\n    return xs * s")
    assert verdict.lines == ["return xs * s"]
    assert (verdict.models_used, verdict.behaviour, verdict.failure.got) == (["total"], "", "")
    assert verdict.failure.inputs["xs"].startswith("np.array(")
    assert "no_such_thing" not in verdict.failure.reason


@pytest.mark.parametrize(
    ("name", "wrong"),
    [
        ("total", WRONG_TOTAL),
        ("by_town", "def by_town(sales):\n    return sales.groupby('town')[['amount']].max()"),
        ("twice", "def twice(f, x):\n    return f(x)"),
        (
            "Middle",
            RIGHT["Middle"].replace("sorted(y)", "sorted(y)[:2]"),
        ),
        ("slope", "STUDENT_ID = 'student'\nslope = x"),
    ],
)
def test_the_pasted_cell_fails_until_the_answer_is_right(judged, name, wrong):
    cell = verdict_on(judged, name, **{name: wrong}).failure.cell
    model = next(one.model for one in judged.grader.job.master.notebooks[0].cells if one.name == name)
    with judged.grader.session({}) as session:

        def errors(source):
            return [error.error for error in session.run(wire.Run(source, wire.OWN, 30)).errors]

        errors("import numpy as np, sympy as sp\nx = sp.Symbol('x')\nxs = f = scaled = 'mine'\n" + wrong)
        assert errors(cell) == ["NotYet"]
        errors(model.replace("instructor", "student"))
        assert errors(cell) == []
        assert errors("assert xs == f == scaled == 'mine'") == []
