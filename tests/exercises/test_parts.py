"""Credit by part."""

import numpy as np
import pandas as pd
import pytest
import sympy as sp

from autograder.course.errors import Refusal
from autograder.exercises import Exercise, Formula
from autograder.exercises.judging.judge import Undecided, judge, judge_function
from autograder.exercises.judging.suite import Suite
from autograder.sandbox import answers, wire


def summary(xs):
    return np.min(xs), np.mean(xs), np.max(xs)


def declared(reference=summary, parts=("least", "mean", "most"), **options):
    exercise = Exercise(reference, parts=parts, **options)
    exercise.cases("any")(lambda rng: rng.normal(size=5))
    return exercise


@pytest.mark.parametrize("container", [tuple, list, np.array, pd.Series, lambda parts: np.array([parts])])
def test_each_part_earns_its_share_in_any_container(container):
    verdict = judge_function(declared(), lambda xs: container([min(xs), np.median(xs), max(xs)]))
    assert (verdict.outcome, verdict.fraction) == ("partly right", pytest.approx(2 / 3))
    assert verdict.groups == {"least": True, "mean": False, "most": True}
    assert 'part "mean"' in verdict.failure.reason and "least" not in verdict.failure.reason


@pytest.mark.parametrize("spoiled", [np.nan, None, ..., "text", [1, 2]])
def test_an_unusable_part_costs_only_itself(spoiled):
    verdict = judge_function(declared(parts={"least": 1, "mean": 2, "most": 1}), lambda xs: (min(xs), spoiled, max(xs)))
    assert verdict.fraction == 0.5


@pytest.mark.parametrize("answer", [min, lambda xs: summary(xs)[:2], lambda xs: (*summary(xs), 0), lambda xs: 1 / 0])
def test_another_form_earns_nothing(answer):
    assert judge_function(declared(), answer).fraction == 0


def test_a_part_is_credited_on_each_group_that_it_passes():
    exercise = declared()
    exercise.cases("positive", weight=3)(lambda rng: rng.uniform(1, 9, 5))
    verdict = judge_function(exercise, lambda xs: (min(abs(xs)), np.mean(xs), max(xs)))
    assert verdict.fraction == pytest.approx(11 / 12)
    assert [title for title, passed in verdict.groups.items() if not passed] == ["least: any"]


@pytest.mark.parametrize("container", [dict, pd.Series, lambda parts: pd.DataFrame([parts])])
def test_keys_and_columns_are_parts_by_name(container):
    def ends(xs):
        return container({"least": min(xs), "most": max(xs)})

    verdict = judge_function(declared(ends, ["most", "least"]), lambda xs: container({"least": 0.0, "most": max(xs)}))
    assert verdict.groups == {"most": True, "least": False}


def test_a_blank_or_foreign_part_of_a_formula_costs_only_itself():
    def calculus(x):
        return [2 * x, 3 * x**2, 2]

    exercise = Formula(calculus, parts=["first", "second", "third"])
    exercise.cases("any")(lambda rng: rng.normal())
    suite = Suite(exercise)
    x, y = sp.symbols("x y")
    for second, reason in [(..., "not written yet"), (y, "but not y")]:
        use = answers.prepare([2 * x, second, 2.0000001], suite.probe, exercise.symbols)
        verdict = judge(suite, [wire.Returned(use(case.arguments)) for case in suite.cases])
        assert verdict.groups == {"first": True, "second": False, "third": True}
        assert reason in verdict.failure.reason


def test_parts_that_do_not_fit_are_refused():
    with pytest.raises(Refusal, match="for each of the parts"):
        Suite(declared(parts=["least", "most"]))
    for parts in ("mean", 3, ["a", "a"], {"a": 0}):
        with pytest.raises((TypeError, ValueError), match="part"):
            declared(parts=parts)


def test_accept_gives_a_verdict_on_each_part():
    def bounds(answer, expected, xs):
        least, mean, most = answer
        return {"least": least <= min(xs), "mean": np.isclose(mean, expected[1]), "most": most >= max(xs) or "Too low."}

    verdict = judge_function(declared(accept=bounds), lambda xs: (-99, np.mean(xs), -99))
    assert verdict.groups == {"least": True, "mean": True, "most": False}
    assert verdict.failure.reason == "Too low."
    assert judge_function(declared(accept=bounds), lambda xs: -99).fraction == 0
    with pytest.raises(Undecided, match="a verdict for each of"):
        judge_function(declared(accept=lambda *args: True), lambda xs: (0, 0, 0))
