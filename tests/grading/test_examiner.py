"""Judged exercises, through the real engine."""

import judged_course
import pytest
from judged_course import FULL_MARKS, RIGHT, SLOPE, answered

LAST_LEFT_OUT = "def total(xs):\n    return sum(xs[:-1])"


def test_tables_functions_classes_and_formulas_get_full_marks(judged):
    assert judged.score(answered(judged.course)) == FULL_MARKS


def test_a_blank_is_unanswered(judged):
    assert {(mark.score, mark.outcome, *mark.flags) for mark in judged.result(judged.course.work()).scores} == {
        (0, "unanswered")
    }


def test_a_mistake_gets_its_hint_and_the_smallest_failing_input(judged):
    verdict = judged.mark(answered(judged.course, total=LAST_LEFT_OUT), "total_test").verdict
    assert verdict.hint == "This leaves out the last entry."
    assert verdict.failure.inputs == {"xs": f"np.array([{verdict.failure.expected}])"}
    assert verdict.failure.got == "0"


def test_printing_warning_and_changing_arguments_are_allowed_and_dropped(judged):
    answer = """def total(xs):
    print('seen', len(xs) * 111)
    np.ones(1) / 0
    s = xs.sum()
    xs[:] = 0
    return s"""
    graded = judged.graded(judged.course.work(total=answer))
    assert graded.result.auto_score == 4
    assert b"seen 3330" not in graded.notebooks["hw1.ipynb"]


def test_no_double_penalty(judged):
    total, shares = judged.result(answered(judged.course, total=LAST_LEFT_OUT)).scores[:2]
    assert (total.score, shares.score, shares.verdict.models_used) == (0, 4, ["total"])


def test_an_answer_that_calls_a_stub_gets_its_second_chance(judged):
    assert judged.mark(judged.course.work(shares=RIGHT["shares"]), "shares_test").score == 4


def test_an_earlier_answer_that_passed_in_another_form_costs_nothing_later(judged):
    work = answered(judged.course, total="def total(xs):\n    s = sum(xs)\n    xs *= 0\n    return [s]")
    assert judged.score(work) == FULL_MARKS


def test_a_fault_of_its_own_is_not_forgiven(judged):
    work = answered(judged.course, total=LAST_LEFT_OUT, shares="def shares(xs):\n    return xs * total(xs)")
    assert judged.mark(work, "shares_test").score == 0


def test_the_model_answer_does_not_get_out_of_the_second_run(judged):
    thief = """def shares(xs):
    import inspect
    print(inspect.getsource(total))
    raise ValueError(inspect.getsource(total))"""
    graded = judged.graded(answered(judged.course, total=LAST_LEFT_OUT, shares=thief))
    assert "add.reduce" in RIGHT["total"]
    assert "add.reduce" not in repr(graded)


def test_a_classmates_answer_fails_and_is_flagged_with_both_ids(judged):
    result = judged.result(answered(judged.course, student="another"), student="me")
    assert result.auto_score == FULL_MARKS - judged_course.POINTS
    assert [[*map(str, mark.flags)] for mark in result.scores if mark.flags] == [
        ["is for the STUDENT_ID 'another', but the work was collected as 'me'"]
    ]
    assert "`STUDENT_ID` is not the id" in result.scores[-1].verdict.hint


@pytest.mark.parametrize(("typed", "is_flagged"), [("Me", True), ("me ", True), ("me", False)])
def test_a_lost_point_is_flagged_if_the_spelling_of_the_id_may_be_its_cause(judged, typed, is_flagged):
    answer = SLOPE.format(typed) + " + 1"
    mark = judged.mark(answered(judged.course, slope=answer), "slope_test", student="me")
    assert (mark.score, bool(mark.flags)) == (0, is_flagged)


def test_the_id_may_differ_in_case(judged):
    mark = judged.mark(answered(judged.course, slope=SLOPE.format("ME")), "slope_test", student="me")
    assert (mark.score, mark.flags) == (4, [])


def test_a_formula_may_use_only_its_symbols(judged):
    mark = judged.mark(answered(judged.course, slope="slope = sp.Symbol('y')"), "slope_test")
    assert "may use x, but not y" in mark.verdict.failure.reason


def test_a_person_decides_on_an_integral_that_sympy_left_in_a_branch(judged):
    def flags_on(integrate):
        answer = f"x, t = sp.symbols('x t')\nslope = sp.{integrate}(sp.exp(-x * t), (t, 0, sp.oo))"
        return [flag.kind for flag in judged.mark(answered(judged.course, slope=answer), "slope_test").flags]

    assert "layout" in flags_on("integrate")
    assert "layout" not in flags_on("Integral")


def test_a_syntax_error_is_shown_rather_than_called_unanswered(judged):
    mark = judged.mark(judged.course.work(total="def total(xs)\n    return sum(xs)"), "total_test")
    assert (mark.score, mark.outcome) == (0, "raised")
    assert "SyntaxError" in mark.verdict.failure.reason
    assert "def total(xs)" in mark.verdict.failure.reason


def test_a_shortcut_is_flagged_with_its_line(judged):
    mark = judged.mark(
        judged.course.work(total="from math import fsum\ndef total(xs):\n    return fsum(xs)"), "total_test"
    )
    assert (mark.score, [*map(str, mark.flags)]) == (4, ["uses math.fsum, which the exercise forbids: return fsum(xs)"])


def test_a_failure_that_confinement_caused_is_flagged(judged):
    answer = "import socket\ndef total(xs):\n    socket.socket()"
    assert "confinement" in judged.mark(judged.course.work(total=answer), "total_test").flags[0].cause


def test_the_right_table_in_another_layout_is_flagged(judged):
    def flags_on(aggregate):
        answer = f"def by_town(sales): return sales.groupby('town', as_index=False)['amount'].{aggregate}()"
        result = judged.result(answered(judged.course, by_town=answer))
        return [flag.kind for score in result.scores for flag in score.flags]

    assert flags_on("sum") == ["layout"]
    assert flags_on("mean") == []
