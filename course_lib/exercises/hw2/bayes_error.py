"""The least possible error rate, and how near 1-NN comes to it."""

import numpy as np

import course_lib
from autograder.exercises import Exercise, Formula
from course_lib.exercises._units import extreme_cases, other_units

exercise = Exercise(course_lib.bayes_error)
exercise.example(np.array([0.1, 0.5, 0.8]), np.array([2.0, 1, 1]))


@exercise.cases("weights that sum to 1")
def probabilities(rng):
    yield np.array([0.2, 0.9]), np.array([0.75, 0.25])
    yield np.array([0.0, 0.5, 1]), np.array([0.5, 0.2, 0.3])
    yield rng.uniform(size=6).round(2), rng.multinomial(20, np.ones(6) / 6) / 20


@exercise.cases("any weights")
def any_weights(rng):
    yield np.array([0.7]), np.array([4.0])
    yield np.array([0.4, 0.9, 0.5]), np.array([1.0, 3, 0])
    yield rng.uniform(size=30).round(2), rng.uniform(0.1, 3, 30).round(1)


@extreme_cases(exercise)
def extremes(rng):
    yield np.array([2e-6, 0.999997]), np.array([1.0, 3])
    yield np.array([0.4999, 0.5001, 0.5002]), np.array([1.0, 2, 3])
    for scaled in other_units(rng, small=-6):
        yield np.array([0.2, 0.9]), scaled([3, 1])


@exercise.mistake("Every point counts equally here. Errors matter more where x is more likely, so use the weights.")
def unweighted(posterior, weights):
    return np.minimum(posterior, 1 - posterior).mean()


@exercise.mistake("The weights need not sum to 1. Divide by their total.")
def not_normalised(posterior, weights):
    return np.minimum(posterior, 1 - posterior) @ weights


@exercise.mistake("This is the chance that the Bayes classifier is right. It errs when the less likely class occurs.")
def accuracy(posterior, weights):
    return 1 - course_lib.bayes_error(posterior, weights)


@exercise.mistake("This picks one class for all points. Choose the likelier class at each point, and then average.")
def minimum_outside(posterior, weights):
    return 0.5 - abs(np.average(posterior, weights=weights) - 0.5)


@exercise.mistake("The weighted errors are divided by the number of points. Divide by the total weight.")
def divided_by_count(posterior, weights):
    return np.mean(np.minimum(posterior, 1 - posterior) * weights)


@exercise.alternative
def by_loop(posterior, weights):
    return sum(w * (1 - q if q > 0.5 else q) for q, w in zip(posterior, weights, strict=True)) / sum(weights)


@exercise.alternative
def by_margin(posterior, weights):
    return 0.5 - abs(posterior - 0.5) @ weights / weights.sum()


def one_neighbor_error(q):
    return 2 * q * (1 - q)


formula = Formula(one_neighbor_error)
formula.example(0.1)


@formula.cases("any probability")
def any_probability(rng):
    yield from (0.2, 0.7, 0.0, 1.0)
    yield from rng.uniform(size=16).round(3).tolist()


@formula.mistake("The two labels can disagree in two ways. This counts one of them.")
def one_way(q):
    return q * (1 - q)


@formula.mistake("This is the chance that the two labels agree. An error is a disagreement.")
def agreement(q):
    return q**2 + (1 - q) ** 2


@formula.mistake("This is the Bayes error. 1-NN copies a random label, which is not always the likelier one.")
def bayes(q):
    return min(q, 1 - q)


@formula.alternative
def by_complement(q):
    return 1 - q**2 - (1 - q) ** 2


@formula.alternative
def by_completing_the_square(q):
    return 0.5 - 2 * (q - 0.5) ** 2
