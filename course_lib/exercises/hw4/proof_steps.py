"""The algebra of the proof. Each blank is denied a symbol that the line before it needs, so no copy can fill it."""

import numpy as np

from autograder.exercises import Formula
from course_lib.exercises.hw4._spaces import judged_on_spaces


def cross_factor(a, f):
    return 2 * (a - f)


expansion = Formula(cross_factor)
expansion.example(4.0, 1.0)


# This line holds outcome by outcome, so one outcome is the whole counterexample.
@expansion.cases("any outcome")
def outcomes(rng):
    yield 3.0, 1.0
    for _ in range(19):
        yield rng.uniform(-9, 9, 2).round(2).tolist()


@expansion.mistake("Expanding (u + v)^2 gives the product uv twice.")
def factor_without_two(a, f):
    return a - f


@expansion.mistake("Check the sign: y - f is the sum of y - a and a - f.")
def factor_with_wrong_sign(a, f):
    return 2 * (f - a)


@expansion.alternative
def factor_expanded(a, f):
    return 2 * a - 2 * f


@expansion.alternative
def factor_solved_for(a, f):
    return (a + 1 - f) ** 2 - 1 - (a - f) ** 2


def first_cross_term(E, a, f, f_star):
    return 2 * E((f_star - a) * (a - f))


first = judged_on_spaces(Formula(first_cross_term))


@first.mistake("The factor 2 from expanding the square has been lost.")
def first_without_two(E, a, f, f_star):
    return E((f_star - a) * (a - f))


@first.mistake("The sign is reversed. Averaging y - a over y keeps the order of the two terms.")
def first_with_wrong_sign(E, a, f, f_star):
    return 2 * E((a - f_star) * (a - f))


@first.mistake("Both factors depend on x, so the expectation of their product is not the product of expectations.")
def first_factorised(E, a, f, f_star):
    return 2 * E(f_star - a) * E(a - f)


@first.mistake("The term vanishes only once a is chosen well. This line must hold for every function a.")
def first_already_zero(E, a, f, f_star):
    return 0.0


@first.mistake("This still depends on x and T. The blank is a number, so it needs an E of its own.")
def first_not_averaged(E, a, f, f_star):
    return 2 * (f_star - a) * (a - f)


@first.alternative
def first_expanded(E, a, f, f_star):
    return E(2 * f_star * a) - 2 * E(f_star * f) - 2 * E(a**2) + E(2 * a * f)


@first.alternative
def first_by_squares(E, a, f, f_star):
    return E(np.square(f_star - f) - np.square(f_star - a) - np.square(a - f))


def second_cross_term(E, a, b, f_bar):
    return 2 * E((a - b) * (b - f_bar))


second = judged_on_spaces(Formula(second_cross_term))


@second.mistake("This cross term carries a factor 2, just as the first did.")
def second_without_two(E, a, b, f_bar):
    return E((a - b) * (b - f_bar))


@second.mistake("Check the sign: a - f is the sum of a - b and b - f.")
def second_with_wrong_sign(E, a, b, f_bar):
    return 2 * E((a - b) * (f_bar - b))


@second.mistake("Both factors depend on x, so the expectation of their product is not the product of expectations.")
def second_factorised(E, a, b, f_bar):
    return 2 * E(a - b) * E(b - f_bar)


@second.mistake("The term vanishes only once b is chosen well. This line must hold for all functions a and b.")
def second_already_zero(E, a, b, f_bar):
    return 0.0


@second.mistake("This still depends on x. The blank is a number, so it needs an E of its own.")
def second_not_averaged(E, a, b, f_bar):
    return 2 * (a - b) * (b - f_bar)


@second.alternative
def second_expanded(E, a, b, f_bar):
    return 2 * (E(a * b) - E(a * f_bar) - E(b**2) + E(b * f_bar))


@second.alternative
def second_by_squares(E, a, b, f_bar):
    return E((a - f_bar) ** 2) - E((a - b) ** 2) - E((b - f_bar) ** 2)
