import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases
from course_lib.exercises.hw4 import _inputs

exercise = Exercise(course_lib.exact_decomposition, parts=["noise", "squared bias", "variance"])
exercise.example(*_inputs.TABLE, _inputs.sample_mean, 2)
exercise.example(*_inputs.TABLE, _inputs.nearest, 2)
exercise.cases("one observation")(_inputs.one_observation)
exercise.cases("several observations", weight=2)(_inputs.several_observations)
extreme_cases(exercise)(_inputs.extremes)


def terms(P, x_values, y_values, learner, N, f_star=None, p_x=None, weigh_mean=True, weigh_spread=True):
    """The three terms, with some ingredients replaced by wrong ones."""
    fits, p_T = _inputs.fits(course_lib.training_sets(P, x_values, y_values, N), learner, x_values)
    f_star = course_lib.regression_function(P, y_values) if f_star is None else f_star
    p_x = P.sum(axis=1) if p_x is None else p_x
    f_bar = np.average(fits, axis=0, weights=p_T if weigh_mean else None)
    variance = np.average((fits - f_bar) ** 2, axis=0, weights=p_T if weigh_spread else None)
    return np.sum(P * (y_values - f_star[:, None]) ** 2), p_x @ (f_bar - f_star) ** 2, p_x @ variance


@exercise.mistake("Every training set counts equally here. The mean predictor and the variance need their weights.")
def sets_unweighted(*problem):
    return terms(*problem, weigh_mean=False, weigh_spread=False)


@exercise.mistake("Every x counts equally in the squared bias and the variance. Weight each by Pr(X = x).")
def points_unweighted(P, *rest):
    return terms(P, *rest, p_x=np.full(len(P), 1 / len(P)))


@exercise.mistake("Your regression function uses joint probabilities. A row of P must be divided by its sum.")
def not_conditioned(P, x_values, y_values, learner, N):
    return terms(P, x_values, y_values, learner, N, f_star=P @ y_values)


@exercise.mistake("Your noise is the whole variance of Y. Part of that is explained by x: measure from E[Y | x].")
def total_variance(P, x_values, y_values, learner, N):
    _, squared_bias, variance = terms(P, x_values, y_values, learner, N)
    return np.cov(y_values, aweights=P.sum(axis=0), ddof=0), squared_bias, variance


@exercise.mistake("Your squared bias holds the noise too. Compare the mean predictor with E[Y | x], not with Y.")
def bias_against_y(*problem):
    noise, squared_bias, variance = terms(*problem)
    return noise, noise + squared_bias, variance


@exercise.mistake("Your variance holds the squared bias too. Measure the fits from their own mean.")
def variance_about_the_truth(*problem):
    noise, squared_bias, variance = terms(*problem)
    return noise, squared_bias, squared_bias + variance


@exercise.mistake("Your mean predictor is a plain mean of the fits. Weight each by its training set's probability.")
def mean_predictor_unweighted(*problem):
    return terms(*problem, weigh_mean=False)


@exercise.alternative
def by_subtraction(P, x_values, y_values, learner, N):
    f_bar = sum(p * learner(x, y, x_values) for x, y, p in course_lib.training_sets(P, x_values, y_values, N))
    noise = P.sum(axis=0) @ y_values**2 - np.sum((P @ y_values) ** 2 / P.sum(axis=1))
    rigid = course_lib.expected_prediction_error(P, y_values, f_bar)
    return np.diff([0, noise, rigid, course_lib.average_epe(P, x_values, y_values, learner, N)])


@exercise.alternative
def one_point_at_a_time(P, x_values, y_values, learner, N):
    sets, total = course_lib.training_sets(P, x_values, y_values, N), np.zeros(3)
    for point, row in zip(x_values, P, strict=True):
        fits, p_T = _inputs.fits(sets, learner, point)
        target, mean = np.average(y_values, weights=row), p_T @ fits
        total += [row @ (y_values - target) ** 2, sum(row) * (mean - target) ** 2, sum(row) * (p_T @ fits**2 - mean**2)]
    return list(total)
