import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases
from course_lib.exercises.hw5._inputs import FORBIDDEN


def has_least_risk(calls, best, probability, miss_cost):
    for call, p in zip(calls, probability, strict=True):
        if call not in (0, 1):
            return "Each diagnosis must be 0 or 1."
        risks = miss_cost * p, 1 - p
        if risks[call] > min(risks) * (1 + 1e-9):
            return (
                f"At probability {p:.7g} you chose {call}, with risk {risks[call]:.6g}. The other has {min(risks):.6g}."
            )
    return True


exercise = Exercise(course_lib.diagnose, accept=has_least_risk, forbid=FORBIDDEN)
exercise.example(np.array([0.05, 0.095, 0.3, 0.6, 0.95]), 10.0)
exercise.example(np.array([0.05, 0.3, 0.6, 0.95]), 0.25)
exercise.equivalent(
    "diagnose: miss_cost * probability > 1 - probability -> miss_cost * probability >= 1 - probability",
    because="where the risks are equal, either diagnosis is right",
)


def around_threshold(rng, miss_cost):
    threshold = 1 / (1 + miss_cost)
    near = np.round([threshold - 0.002, threshold + 0.002, *rng.random(3)], 3)
    return rng.permutation([0, 1, threshold, *near]), miss_cost


@exercise.cases("a miss costs more than a false alarm", weight=2)
def costly_misses(rng):
    yield np.array([0.1, 0.3]), 3.0
    for miss_cost in (2.0, 4.0, 10.0, 99.0):
        yield around_threshold(rng, miss_cost)


@exercise.cases("a miss costs the same, or less")
def cheap_misses(rng):
    yield np.array([0.6]), 0.5
    for miss_cost in (1.0, 0.5, 0.25):
        yield around_threshold(rng, miss_cost)


@extreme_cases(exercise, "near ties, and very small and very large numbers")
def extremes(rng):
    yield np.array([0.24998, 0.25002]), 3.0
    yield np.array([0.09093, 0.09089]), 10.0
    yield np.array([9e-7, 1.1e-6]), 1e6
    yield np.array([0.9999985, 0.9999995]), 1e-6


@exercise.mistake("This picks the likelier class, which is best only when both errors cost the same.")
def likelier_class(probability, miss_cost):
    return probability > 0.5


@exercise.mistake("The two costs are swapped. The dearer a miss, the readier you should be to say malignant.")
def costs_swapped(probability, miss_cost):
    return probability > miss_cost / (1 + miss_cost)


@exercise.mistake("This takes the risk of saying malignant to be 1. That cost is paid only if the tumour is benign.")
def certain_false_alarm(probability, miss_cost):
    return probability > 1 / miss_cost


@exercise.mistake("This picks the diagnosis with the greater risk. Pick the one with the smaller.")
def riskier(probability, miss_cost):
    return miss_cost * probability < 1 - probability


@exercise.alternative
def by_threshold(probability, miss_cost):
    return probability >= 1 / (1 + miss_cost)


@exercise.alternative
def by_loss_matrix(probability, miss_cost):
    return [np.argmin(np.array([1 - p, p]) @ [[0, 1], [miss_cost, 0]]) for p in probability]
