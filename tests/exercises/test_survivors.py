"""Each kind of slip that ordinary cases hide is found, and is gone once a case shows it."""

import functools
import inspect

import numpy as np
import pandas as pd
import pytest

from autograder.exercises import Exercise
from autograder.exercises.auditing.survivors import model_mutant_holes, reference_survivors, unsettled_holes
from autograder.exercises.judging.suite import Suite


def declared(reference, cases):
    exercise = Exercise(reference)

    @exercise.cases("all")
    def every_case(rng):
        yield from cases

    return exercise


def holes(exercise):
    return "\n".join(unsettled_holes({exercise: reference_survivors(exercise)})[exercise.name])


def model_holes(exercise, source):
    suite, names = Suite(exercise), {"np": np}

    def define(code):
        exec(code, names)
        return functools.partial(suite.replies, names.get(exercise.name))

    return "\n".join(model_mutant_holes(suite, source, define)), names


def cheapest(costs):
    return int(costs.argmin())


def highest(values):
    return max(values)


def squares(values):
    return values @ values


def is_above(value, limit):
    return value > limit


def ratio(a, b):
    return a / b


def first(table):
    return table["x"].tolist()[0]


def halvings(size):
    count = 0
    while size >= 1:
        size, count = size / 2, count + 1
    return count


def arrays(*rows):
    return [(np.array(row, dtype=float),) for row in rows]


SLIPS = [
    (cheapest, arrays([2, 1], [1, 3]), "starts from 100", arrays([2e6, 1e6])),
    (cheapest, arrays([2, 1], [1, 3]), "compares to 4 decimals", arrays([1.00002, 1.00001])),
    (highest, arrays([2, -1], [1, 3]), "starts from 0", arrays([-2, -1])),
    (squares, arrays([0.5, 1.5], [1, 3]), "rounds its result", arrays([0.001, 0.002])),
    (squares, arrays([2, 1], [1, 3]), "drops the fractions", arrays([0.5])),
    (is_above, [(1.0, 1.05), (1.05, 1.0), (1.0, 1.0)], "threshold 1% higher", [(1.001, 1.0)]),
    (is_above, [(1.0, 1.05), (1.05, 1.0)], "threshold 1% lower", [(0.999, 1.0)]),
    (ratio, [(1.0, 3.0), (2.5, 7.0)], "adds 1e-6", [(1.0, 1e-5)]),
    (first, [(pd.DataFrame({"x": [1, 2]}),)], "by the labels", [(pd.DataFrame({"x": [1, 2]}, index=[1, 0]),)]),
    (halvings, [(3.0,), (9.0,)], "stops after 5 rounds", [(1000.0,)]),
]


@pytest.mark.parametrize(("reference", "cases", "slip", "remedy"), SLIPS, ids=[slip[2] for slip in SLIPS])
def test_a_slip_is_a_hole_until_a_case_shows_it(reference, cases, slip, remedy):
    source = inspect.getsource(reference)
    assert slip in holes(declared(reference, cases))
    assert slip in model_holes(declared(reference, cases), source)[0]
    assert slip not in holes(declared(reference, cases + remedy))
    assert slip not in model_holes(declared(reference, cases + remedy), source)[0]


def test_a_hole_says_which_inputs_would_show_it_and_can_be_recorded():
    exercise = declared(cheapest, arrays([2, 1], [1, 3]))
    change = "cheapest: `costs.argmin()` starts from 100"
    assert f"wrong when costs is 1000 times as large. Add a case, or record exercise.equivalent({change!r}" in holes(
        exercise
    )
    exercise.equivalent(change, because="costs are percentages")
    assert "starts from 100" not in holes(exercise)


def test_a_slip_that_no_promised_input_shows_is_no_hole():
    def least_share(shares):
        if not np.isclose(shares.sum(), 1):
            raise ValueError("shares must sum to 1")
        return shares.min()

    assert holes(declared(least_share, arrays([0.5, 0.5], [0.123456, 0.876544]))) == ""


def test_a_swapped_name_in_the_model_answer_is_found_and_the_answer_is_put_back():
    def gap(low, high):
        return high - low

    source = "def gap(low, high):\n    spare = 1\n    return high - low * spare"
    found, names = model_holes(declared(gap, [(1.0, 3.5), (1.0, 1.000123)]), source)
    assert "`low * spare` has low for spare" in found
    assert "low * spare -> low / spare" not in found
    assert names["gap"](2.0, 2.00001) == pytest.approx(1e-5)


def test_a_reference_that_never_ends_in_other_units_does_not_hang_the_audit():
    def steps(size):
        count = 0
        while size != 0:
            size, count = size - 1, count + 1
            assert count < 10**5, "the audit's own bound has failed"
        return count

    assert "stops after 5 rounds" in holes(declared(steps, [(1.0,), (3.0,)]))


def test_a_mutant_that_never_settles_is_cut_short():
    def root(a):
        return a**0.5

    source = """
def root(a):
    x = a
    for _ in range(100_000):
        ROUNDS.append(1)
        x, before = (x + a / x) / 2, x
        if abs(x - before) <= 1e-9 * x:
            break
    return x
"""
    suite, names = Suite(declared(root, [(2.0,), (9e-6,)])), {"ROUNDS": []}
    most = []

    def define(code):
        most.append(len(names["ROUNDS"]))
        names["ROUNDS"].clear()
        exec(code, names)
        return functools.partial(suite.replies, names.get("root"))

    model_mutant_holes(suite, source, define)
    assert 1000 < max(most) < 100_000
