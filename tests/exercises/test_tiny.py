"""A release waits where the default tolerance would let 0 pass for a real result."""

import numpy as np
import pandas as pd
import pytest
from scipy import stats

from autograder.exercises import Exercise, Value
from autograder.exercises.auditing.audit import declaration_holes


def likelihood(x):
    return np.prod(stats.norm.pdf(x))


def t_test(x):
    result = stats.ttest_1samp(x, 3)
    return float(result.statistic), float(result.pvalue)


def rss_of_a_perfect_fit(x):
    design = np.column_stack([np.ones(len(x)), x])
    residuals = 3 * x + 1 - design @ np.linalg.lstsq(design, 3 * x + 1, rcond=None)[0]
    return {"rows": len(x), "rss": residuals @ residuals}


def faults(reference, draw=lambda rng, size: rng.normal(size=size), **options):
    exercise = Exercise(reference, **options)
    exercise.cases("few")(lambda rng: draw(rng, 3))
    exercise.cases("many")(lambda rng: draw(rng, 40))
    return [hole.text for hole in declaration_holes(exercise, 0, thorough=False) if "atol" in hole.text]


@pytest.mark.parametrize("reference", [likelihood, t_test])
def test_a_tiny_result_needs_a_stated_tolerance(reference):
    [fault] = faults(reference)
    assert "'many'" in fault and "0 passes" in fault
    assert faults(reference, rtol=1e-3) == [fault]
    assert not faults(reference, atol=0) and not faults(reference, atol=1e-8)


def test_rounding_error_does_not():
    assert not faults(rss_of_a_perfect_fit)
    assert not faults(rss_of_a_perfect_fit, lambda rng, size: rng.permutation(size))


@pytest.mark.parametrize("container", [tuple, list, np.array, pd.Series, lambda pair: dict(enumerate(pair))])
def test_so_does_a_tiny_part_of_a_value(container):
    def holes(p, **options):
        found = declaration_holes(Value("test", container([0.8, p]), **options), 0, thorough=False)
        return [hole.severity for hole in found if "atol" in hole.text]

    assert holes(3e-37) == holes(3e-37, rtol=1e-3) == ["fault"]
    assert not holes(3e-37, atol=0) and not holes(0.03) and not holes(0.0)
