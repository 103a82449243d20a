"""Random finite probability spaces, on which the lines of the proof are judged.

A random variable is an array with the axes (y, T, x), less the leading ones that it does not depend on. So a function
of x is a vector, and the fitted model is a table with a row for each training set. T is independent of (x, y).
"""

from functools import partial

import numpy as np

from course_lib.exercises.hw4._inputs import distinct, probabilities

SPACES = 12


def expectation(z, p_T, p_xy):
    return np.sum(z * p_T[:, None] * p_xy.T[:, None, :])


def average_over_T(z, p_T):
    return np.sum(z * p_T[:, None], axis=-2, keepdims=True)


def average_over_y(z, p_xy):
    return np.sum(z * p_xy.T[:, None, :], axis=0, keepdims=True) / p_xy.sum(axis=1)


def space(rng, sets=3, xs=3, ys=3):
    """The value of every symbol of the proof.

    a, b, f_star and f_bar are unrelated functions of x. With the true f_star and f_bar each cross term would be zero,
    and any multiple of it would pass. No line that may use one of them may also use what defines it.
    """
    p_T, p_xy = probabilities(rng, sets), probabilities(rng, xs, ys)
    return {
        "E": partial(expectation, p_T=p_T, p_xy=p_xy),
        "E_T": partial(average_over_T, p_T=p_T),
        "E_y": partial(average_over_y, p_xy=p_xy),
        "y": distinct(rng, ys, 1, 1),
        "f": distinct(rng, sets, xs),
        **{name: distinct(rng, xs) for name in ("a", "b", "f_star", "f_bar")},
    }


def judged_on_spaces(formula):
    """Give `formula` one space as its public example and others as its hidden cases, and return it."""

    def arguments(values):
        return tuple(values[name] for name in formula.parameters)

    formula.example(*arguments(space(np.random.default_rng(4))))

    @formula.cases("random finite probability spaces")
    def spaces(rng):
        yield arguments(space(rng))
        for _ in range(SPACES - 1):
            yield arguments(space(rng, 3, *rng.integers(3, 5, size=2)))

    return formula
