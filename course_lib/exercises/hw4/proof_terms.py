"""The theorem's three terms. Each has too few symbols to be written as the error less the other two."""

from autograder.exercises import Formula
from course_lib.exercises.hw4._spaces import judged_on_spaces


def noise_term(E, E_y, y):
    return E((y - E_y(y)) ** 2)


noise = judged_on_spaces(Formula(noise_term))


@noise.mistake("This is the whole variance of y. The regression function averages y with x held fixed.")
def total_variance(E, E_y, y):
    return E((y - E(y)) ** 2)


@noise.mistake("This is zero, because the deviations cancel. The square belongs inside the expectation.")
def square_outside(E, E_y, y):
    return 0.0


@noise.mistake("This is the noise at each x. One more average makes it a number.")
def noise_at_each_x(E, E_y, y):
    return E_y((y - E_y(y)) ** 2)


@noise.alternative
def averaged_once_more(E, E_y, y):
    return E_y(E((y - E_y(y)) ** 2))


@noise.alternative
def mean_conditional_variance(E, E_y, y):
    return E(E_y(y**2) - E_y(y) ** 2)


@noise.alternative
def unexplained_variance(E, E_y, y):
    return E((y - E(y)) ** 2) - E((E_y(y) - E(y)) ** 2)


def squared_bias_term(E, f_star, f_bar):
    return E((f_star - f_bar) ** 2)


bias = judged_on_spaces(Formula(squared_bias_term))


@bias.mistake("This averages over x before squaring, so biases of opposite sign cancel. Square first.")
def squared_after_averaging(E, f_star, f_bar):
    return E(f_star - f_bar) ** 2


@bias.mistake("This is the mean bias. The term in the theorem is squared.")
def not_squared(E, f_star, f_bar):
    return E(f_star - f_bar)


@bias.mistake("This is the squared bias at each x. One more average makes it a number.")
def bias_at_each_x(E, f_star, f_bar):
    return (f_star - f_bar) ** 2


@bias.alternative
def bias_expanded(E, f_star, f_bar):
    return E(f_star**2) - 2 * E(f_star * f_bar) + E(f_bar**2)


@bias.alternative
def bias_by_modulus(E, f_star, f_bar):
    return E(abs(f_bar - f_star) ** 2)


def variance_term(E, E_T, f):
    return E((f - E_T(f)) ** 2)


variance = judged_on_spaces(Formula(variance_term))


@variance.mistake("This pools the variation across x as well. The mean predictor averages over training sets only.")
def pooled(E, E_T, f):
    return E((f - E(f)) ** 2)


@variance.mistake("This is how the mean predictor varies across x. You want how the fits vary about it.")
def of_the_mean_predictor(E, E_T, f):
    return E((E_T(f) - E(f)) ** 2)


@variance.mistake("This is the variance at each x. One more average makes it a number.")
def variance_at_each_x(E, E_T, f):
    return E_T((f - E_T(f)) ** 2)


@variance.alternative
def variance_averaged_once_more(E, E_T, f):
    return E_T(E((f - E_T(f)) ** 2))


@variance.alternative
def variance_by_moments(E, E_T, f):
    return E(f**2) - E(E_T(f) ** 2)


@variance.alternative
def variance_as_covariance(E, E_T, f):
    return E(E_T(f * (f - E_T(f))))
