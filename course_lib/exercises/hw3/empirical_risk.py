import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units

from ._inputs import MISS_LOSS, loss_matrix, sample, zero_diagonal

exercise = Exercise(course_lib.empirical_risk)
exercise.example(np.array([0, 0, 1]), np.array([0, 1, 1, 2, 2]), np.array([0, 1, 1, 1, 0]), MISS_LOSS)
exercise.example(np.array([1, 0]), np.array([0, 0, 0, 1]), np.array([1, 1, 0, 0]), np.array([[1.0, 5.0], [10.0, 2.0]]))


@exercise.cases("two classes")
def two_classes(rng):
    yield np.array([0, 1]), np.array([0]), np.array([1]), MISS_LOSS
    yield np.array([1, 0]), np.array([0, 1, 1]), np.array([1, 1, 0]), MISS_LOSS
    for n, N in ((2, 4), (3, 8), (8, 5), (6, 30)):
        yield rng.permutation(n) % 2, *sample(rng, n, 2, N), zero_diagonal(loss_matrix(rng, 2, 2))


@exercise.cases("any loss matrix")
def any_loss(rng):
    yield np.array([0, 2]), np.array([0, 1]), np.array([0, 1]), np.array([[1.0, 4.0, 2.0], [9.0, 0.0, 2.0]])
    for n, N, K, A in ((1, 3, 2, 2), (3, 6, 3, 3), (4, 10, 2, 3), (5, 12, 3, 2), (8, 40, 4, 4)):
        yield rng.integers(A, size=n), *sample(rng, n, K, N), loss_matrix(rng, K, A) / 2


@extreme_cases(exercise)
def extremes(rng):
    for scaled in other_units(rng):
        yield np.array([1, 0]), np.array([0, 1, 1]), np.array([1, 1, 0]), scaled([[1, 3], [6, 4]])


@exercise.mistake("This is the total loss. The empirical risk is the mean over the N observations.")
def total(rule, x, g, L):
    return L[g, rule[x]].sum()


@exercise.mistake("The two indices of L have changed places: the true class comes first, then the action.")
def transposed(rule, x, g, L):
    return L[rule[x], g].mean()


@exercise.mistake("This is the fraction of errors, which ignores what each one costs. Look the costs up in L.")
def error_rate(rule, x, g, L):
    return np.mean(rule[x] != g)


@exercise.mistake("Only the errors were charged. The right action can cost something too.")
def diagonal_ignored(rule, x, g, L):
    return zero_diagonal(L)[g, rule[x]].mean()


@exercise.mistake("You divided by the length of the rule. Divide by the number of observations.")
def divided_by_n(rule, x, g, L):
    return L[g, rule[x]].sum() / len(rule)


@exercise.mistake("The rule has an action for each feature value, not for each observation. Look it up by x.")
def rule_by_observation(rule, x, g, L):
    return np.mean([L[k, rule[s]] for s, k in enumerate(g)])


@exercise.alternative
def by_loop(rule, x, g, L):
    return sum(L[k][rule[i]] for i, k in zip(x, g, strict=True)) / len(x)


@exercise.alternative
def by_table_of_counts(rule, x, g, L):
    counts = np.zeros((len(rule), len(L)))
    np.add.at(counts, (x, g), 1)
    return np.trace(counts @ L[:, rule]) / counts.sum()
