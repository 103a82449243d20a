import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases
from course_lib.exercises.hw4 import _inputs

exercise = Exercise(course_lib.average_epe)
exercise.example(*_inputs.TABLE, _inputs.sample_mean, 2)
exercise.example(*_inputs.TABLE, _inputs.nearest, 2)
exercise.cases("one observation")(_inputs.one_observation)
exercise.cases("several observations", weight=2)(_inputs.several_observations)
extreme_cases(exercise)(_inputs.extremes)


def all_fits(P, x_values, y_values, learner, N):
    return _inputs.fits(course_lib.training_sets(P, x_values, y_values, N), learner, x_values)


@exercise.mistake("Every training set counts equally here. Weight each by its probability.")
def sets_unweighted(P, x_values, y_values, learner, N):
    fits, _ = all_fits(P, x_values, y_values, learner, N)
    return np.sum(P * (y_values - fits[..., None]) ** 2) / len(fits)


@exercise.mistake("Every test pair (x, y) counts equally here. Weight each by its entry in P.")
def cells_unweighted(P, x_values, y_values, learner, N):
    fits, p_T = all_fits(P, x_values, y_values, learner, N)
    return p_T @ np.mean((y_values - fits[..., None]) ** 2, axis=(1, 2))


@exercise.mistake("This is the error of the mean prediction. Take the error of each fit, and then average.")
def error_of_the_mean(P, x_values, y_values, learner, N):
    fits, p_T = all_fits(P, x_values, y_values, learner, N)
    return course_lib.expected_prediction_error(P, y_values, p_T @ fits)


@exercise.mistake("This is the average training error. Score each fit on a new pair (x, y), drawn from P.")
def training_error(P, x_values, y_values, learner, N):
    sets = course_lib.training_sets(P, x_values, y_values, N)
    return sum(p * np.mean((y - learner(x, y, x)) ** 2) for x, y, p in sets)


@exercise.mistake("The predictions run along the columns of P. Each belongs to a value of x, and so to a row.")
def predictions_by_column(P, x_values, y_values, learner, N):
    fits, p_T = all_fits(P, x_values, y_values, learner, N)
    return p_T @ [np.sum(P * (y_values - fit) ** 2) for fit in fits]


@exercise.alternative
def by_loops(P, x_values, y_values, learner, N):
    return sum(
        p * q * (y_values[j] - learner(list(x), list(y), [x_values[i]])[0]) ** 2
        for x, y, p in course_lib.training_sets(P, x_values, y_values, N)
        for (i, j), q in np.ndenumerate(P)
    )


@exercise.alternative
def by_moments(P, x_values, y_values, learner, N):
    fits, p_T = all_fits(P, x_values, y_values, learner, N)
    return P.sum(axis=0) @ y_values**2 - 2 * p_T @ fits @ P @ y_values + p_T @ fits**2 @ P.sum(axis=1)


exercise.equivalent("average_epe: strict=True -> strict=False", because="the lengths are equal")
