"""A release waits where the default tolerance would let 0 pass for a real result."""

import numpy as np
import pytest
from scipy import stats

from autograder.exercises import Exercise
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
