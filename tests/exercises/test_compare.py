from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from autograder.exercises.compare import Tolerance, difference, same_slip, show
from autograder.sandbox.values import dumps, loads

VECTOR, TABLE = np.array([1.0, 0.0]), pd.DataFrame({"a": [1.0, 2.0], "b": ["x", "y"]})


def differs(answer, expected, ordered=True):
    return difference(loads(dumps(answer)), loads(dumps(expected)), Tolerance(1e-5, 1e-8, ordered))


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        *((answer, VECTOR) for answer in ([1, 0], (True, False), pd.Series([1, 0]), [[1], [0]], iter([1, 1e-9]))),
        *((answer, 0.5) for answer in (np.float32(0.5), np.array(0.5), [[0.5]], Fraction(1, 2))),
        ([np.array([1.0]), 0.0], VECTOR),
        (2.0, 2),
        (["a", "b"], np.array(["a", "b"])),
        (np.array([1, 2]), (1.0, 2.0)),
        (TABLE[["b", "a"]], TABLE),
        ({"y": 2, "x": 1}, pd.Series({"x": 1, "y": 2})),
        ([np.nan, 1], np.array([np.nan, 1])),
    ],
)
def test_any_reasonable_container_passes(answer, expected):
    assert differs(answer, expected) is None


@pytest.mark.parametrize(
    ("answer", "expected", "reason"),
    [
        (None, 1.0, "`return` missing"),
        (1.0, np.ones(2), "shape (2,)"),
        (np.ones((3, 2)), np.ones((2, 3)), "shape (3, 2)"),
        (np.ones(2), np.ones((2, 1)), "shape (2,)"),
        ([np.nan, 0], VECTOR, "NaN"),
        ("1", 1, "numbers"),
        (1, "1", "not the expected"),
        (1_000_001, 1_000_000, "not the expected"),
        (1.4, 1, "whole number"),
        ([1, 0.1], VECTOR, "Entry [1] is 0.1"),
        (object(), 1.0, "<object>"),
        (TABLE[::-1], TABLE, "Entry [0]"),
        (pd.Series({"x": 1, "z": 2}), pd.Series({"x": 1, "y": 2}), "row labels"),
    ],
)
def test_a_difference_is_named(answer, expected, reason):
    assert reason in differs(answer, expected)


def test_order_can_be_free():
    assert differs({3, 1}, np.array([1, 3]), ordered=False) is None
    assert differs(TABLE[::-1].reset_index(drop=True), TABLE, ordered=False) is None
    assert differs([1, 1], np.array([1, 3]), ordered=False)
    assert differs(TABLE.assign(a=[2.0, 1.0]), TABLE, ordered=False)


def test_a_mistake_is_recognised_in_any_container():
    assert same_slip(np.eye(2), pd.DataFrame(np.eye(2)), np.ones((2, 2)), Tolerance(0, 0, True))


def test_large_values_are_shown_briefly():
    assert show(np.array([[0.1 + 0.2, -0.0]])) == "[[0.3, 0]]"
    assert len(show(np.zeros((500, 500, 3)))) < 800
