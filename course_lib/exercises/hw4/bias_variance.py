import statistics

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, squared_units

exercise = Exercise(course_lib.bias_variance, parts=["squared bias", "variance"])
exercise.example(np.array([[1.0, 2, 6], [3, 2, 0], [2, 8, 3], [6, 0, 7]]), np.array([1.0, 4, 2]))


def draw(rng, B, M):
    return rng.normal(2, 3, (B, M)).round(1), rng.normal(0, 3, M).round(1)


@exercise.cases("one point, or one model")
def ends(rng):
    yield np.array([[1.0], [5]]), np.array([0.0])
    yield np.array([[1.0, 5]]), np.array([3.0, 3])
    yield from (draw(rng, B, M) for B, M in [(1, 1), (6, 1), (1, 4)])


@exercise.cases("several models at several points", weight=3)
def several(rng):
    yield np.array([[0.0, 10], [4, 16]]), np.array([0.0, 14])
    yield from (draw(rng, B, M) for B, M in [(2, 3), (3, 3), (5, 2), (30, 12)])


@extreme_cases(exercise)
def extremes(rng):
    for scaled in squared_units(rng):
        yield scaled([[0, 10.01], [4.02, 16]]), scaled([1, 15])
    yield np.array([[0.00004], [0.00012]]), np.array([-1.0])


def squared_bias(predictions, truth):
    return course_lib.bias_variance(predictions, truth)[0]


@exercise.mistake("This measures how each model varies across x. Hold x fixed, and let the model vary.")
def across_x(predictions, truth):
    return squared_bias(predictions, truth), predictions.var(axis=1).mean()


@exercise.mistake("Your variance divides by B - 1. Divide by B, or the terms will not add up to the error.")
def ddof_one(predictions, truth):
    return squared_bias(predictions, truth), predictions.var(axis=0, ddof=1).mean()


@exercise.mistake("This pools every entry into one variance. Take a variance at each point, and then average them.")
def pooled(predictions, truth):
    return squared_bias(predictions, truth), predictions.var()


@exercise.mistake("The bias is averaged over the points before it is squared, so opposite signs cancel. Square first.")
def squared_after_averaging(predictions, truth):
    return np.mean(predictions - truth) ** 2, predictions.var(axis=0).mean()


@exercise.mistake("The second value is a standard deviation. The variance is in squared units, like the error.")
def standard_deviation(predictions, truth):
    return squared_bias(predictions, truth), predictions.std(axis=0).mean()


@exercise.mistake("The first value is the whole mean squared error. The bias is the error of the mean prediction.")
def whole_error(predictions, truth):
    return np.mean((predictions - truth) ** 2), predictions.var(axis=0).mean()


@exercise.alternative
def by_loops(predictions, truth):
    columns = predictions.T.tolist()
    gaps = [statistics.fmean(column) - target for column, target in zip(columns, truth, strict=True)]
    return [statistics.fmean(gap**2 for gap in gaps), statistics.fmean(map(statistics.pvariance, columns))]


@exercise.alternative
def by_subtraction(predictions, truth):
    variance = np.mean(predictions**2) - np.mean(predictions.mean(axis=0) ** 2)
    return np.array([np.mean((predictions - truth) ** 2) - variance, variance])
