"""Finite probability spaces, on which the lines of the proof are judged.

No line holds both y and f, so a space needs only two axes. A random variable is an array with a row for each x, and a
column for each value of y or each training set. A function of x alone has one column.
"""

from functools import partial

import numpy as np

from course_lib.exercises.hw4._inputs import distinct, probabilities

LARGER_SPACES = [(3, 3), (3, 4), (4, 3)] * 3
# a, b, f_star and f_bar are unrelated. With the true f_star and f_bar each cross term would be zero, and any multiple
# of it would pass. No line that may use one of them may also use what defines it.
FUNCTIONS_OF_X = ("a", "b", "f_star", "f_bar")


def expectation(z, probability):
    return np.sum(z * probability)


def average_given_x(z, probability):
    means = np.sum(z * probability, axis=1, keepdims=True) / probability.sum(axis=1, keepdims=True)
    # What does not vary with x is a number, as E_y(E(z)) is.
    return means.mean() if np.allclose(means, means.mean(), rtol=1e-12, atol=1e-12) else means


def arguments(symbols, probability, values):
    averages = {"E": expectation, "E_y": average_given_x, "E_T": average_given_x}
    return tuple(
        partial(averages[name], probability=probability) if name in averages else values[name] for name in symbols
    )


def drawn_space(rng, symbols, p_x, p_column):
    """The arguments for a space on which x has the probabilities `p_x`."""
    if "y" in symbols:
        # y depends on x, and a training set does not.
        given_x = np.array([np.roll(p_column, row) for row in range(len(p_x))])
    else:
        given_x = p_column if "f" in symbols else np.ones(1)
    probability = (np.asarray(p_x)[:, None] * given_x).round(4)
    values = {name: distinct(rng, len(p_x), 1) for name in FUNCTIONS_OF_X}
    values |= {"y": distinct(rng, len(p_column)), "f": distinct(rng, len(p_x), len(p_column))}
    return arguments(symbols, probability, values)


def as_table(symbols, *args):
    """A row for each outcome, with its probability and the value of each symbol."""
    probability = args[symbols.index("E")].keywords["probability"]
    x, column = np.indices(probability.shape) + 1
    columns = {"x": x, "training set": column} if "f" in symbols else {"x": x}
    columns |= {name: value for name, value in zip(symbols, args, strict=True) if not callable(value)}
    columns["probability"] = probability
    outcomes = zip(*(np.broadcast_to(values, probability.shape).flat for values in columns.values()), strict=True)
    rows = [list(columns), *([f"{value:g}" for value in outcome] for outcome in outcomes)]
    widths = [max(len(name), 3) for name in columns]
    return "\n".join("   ".join(map(str.rjust, row, widths)) for row in rows)


def judged_on_spaces(formula):
    """Give `formula` a small space as its public example, and others as its hidden cases, and return it."""
    symbols = formula.parameters
    formula.example(*drawn_space(np.random.default_rng(4), symbols, [0.2, 0.8], [0.25, 0.75]))
    formula.describe(partial(as_table, symbols))

    @formula.cases("finite probability spaces")
    def spaces(rng):
        # Feedback shows the smallest space on which a line fails. Some false lines hold wherever an axis has
        # only two values, so larger ones follow.
        for p_x, p_column in (([1.0], [0.5, 0.5]), ([0.5, 0.5], [0.5, 0.5]), ([0.2, 0.8], [0.25, 0.75])):
            yield drawn_space(rng, symbols, p_x, p_column)
        for xs, columns in LARGER_SPACES:
            yield drawn_space(rng, symbols, probabilities(rng, xs), probabilities(rng, columns))

    return formula
