import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units

from ._inputs import MISS_LOSS, loss_matrix, sample, zero_diagonal


def has_least_risk(index, best, rules, x, g, L):
    if index not in range(len(rules)):
        return f"Return a row number of rules: a whole number from 0 to {len(rules) - 1}."
    yours, least = (course_lib.empirical_risk(rules[int(row)], x, g, L) for row in (index, best))
    return yours <= least * (1 + 1e-9) or (
        f"You chose rule {int(index)}, with empirical risk {yours:.6g}. Rule {best} has {least:.6g}."
    )


ALL_RULES = np.array([[0, 0], [0, 1], [1, 0], [1, 1]])

exercise = Exercise(course_lib.empirical_risk_minimizer, accept=has_least_risk)
exercise.example(ALL_RULES, np.array([0, 0, 0, 0, 0, 1]), np.array([0, 0, 0, 1, 1, 0]), MISS_LOSS)
exercise.example(ALL_RULES, np.array([0, 1, 1, 1]), np.array([0, 0, 1, 1]), MISS_LOSS)
exercise.example(ALL_RULES, np.array([0, 0, 1]), np.array([0, 1, 1]), np.array([[0.0, 5.0], [10.0, 8.0]]))


@exercise.cases("two classes, with ties")
def two_classes(rng):
    L = np.array([[0.0, 1.0], [4.0, 0.0]])
    yield np.array([[0], [1]]), np.array([0, 0, 0]), np.array([0, 0, 1]), L
    yield np.array([[0], [1]]), np.array([0, 0, 0]), np.array([0, 1, 1]), L.T
    yield np.array([[1, 0]]), np.array([0]), np.array([0]), L
    yield ALL_RULES, np.array([0, 0]), np.array([1, 1]), L
    yield ALL_RULES, np.array([0, 1]), np.array([0, 1]), L
    yield np.array([[0]] * 11 + [[1]]), np.array([0]), np.array([1]), L
    for H, n, N in ((4, 3, 6), (8, 4, 12), (20, 6, 30)):
        yield rng.integers(2, size=(H, n)), *sample(rng, n, 2, N), zero_diagonal(loss_matrix(rng, 2, 2))


@exercise.cases("any loss matrix")
def any_loss(rng):
    x, g = np.array([0, 0, 0]), np.array([0, 0, 1])
    yield np.array([[0], [1]]), x, g, np.array([[4.0, 5.0], [3.0, 0.0]])
    yield np.array([[0], [1], [2]]), x, g, np.array([[0.0, 4.0, 1.0], [9.0, 0.0, 1.0]])
    yield np.array([[0], [1]]), x, g, np.array([[1.0, 2.0], [6.0, 5.0]])
    for H, n, N, K, A in ((5, 3, 8, 3, 3), (8, 4, 12, 2, 3), (10, 4, 15, 3, 2), (25, 5, 30, 4, 4)):
        yield rng.integers(A, size=(H, n)), *sample(rng, n, K, N), loss_matrix(rng, K, A) / 2


@extreme_cases(exercise, "near ties, and very small and very large numbers")
def extremes(rng):
    rules, x, g = np.array([[0], [1], [2]]), np.array([0, 0]), np.array([0, 1])
    yield rules, x, g, np.array([[0.0, 1.0, 0.5], [1.00008, 0.0, 0.50008]])
    for scaled in other_units(rng):
        yield rules, x, g, scaled([[1, 3, 4], [9, 2, 4]])
        yield rules, x, g, scaled([[1, 3, 2], [9, 5, 2]])


@exercise.mistake("This rule makes the fewest errors, but errors differ in cost. Compare the mean losses under L.")
def fewest_errors(rules, x, g, L):
    return (rules[:, x] != g).mean(axis=1).argmin()


@exercise.mistake(
    "This is the best rule for L transposed. The true class picks the row of L, and the action the column."
)
def transposed(rules, x, g, L):
    return L[rules[:, x], g].mean(axis=1).argmin()


@exercise.mistake("This is the rule of greatest empirical risk. You want the least.")
def worst(rules, x, g, L):
    return L[g, rules[:, x]].mean(axis=1).argmax()


@exercise.mistake("This is the least empirical risk itself. Return the row number of the rule that reaches it.")
def risk_returned(rules, x, g, L):
    return L[g, rules[:, x]].mean(axis=1).min()


@exercise.mistake("This is the rule itself. Return its row number in rules.")
def rule_returned(rules, x, g, L):
    return rules[L[g, rules[:, x]].mean(axis=1).argmin()]


@exercise.mistake("This rule is best only if right actions are free. The diagonal of L counts too.")
def diagonal_ignored(rules, x, g, L):
    return zero_diagonal(L)[g, rules[:, x]].mean(axis=1).argmin()


@exercise.mistake(
    "A large number stands in for infinity at the start of your search, and every risk can be larger still. "
    "Start from `np.inf`."
)
def finite_infinity(rules, x, g, L):
    return np.minimum(L[g, rules[:, x]].mean(axis=1), 1e6).argmin()


@exercise.alternative
def last_of_the_ties(rules, x, g, L):
    totals = [sum(L[k][rule[i]] for i, k in zip(x, g, strict=True)) for rule in rules]
    return max(h for h, total in enumerate(totals) if total == min(totals))


@exercise.alternative
def by_cost_of_each_action(rules, x, g, L):
    costs = np.zeros((rules.shape[1], L.shape[1]))
    np.add.at(costs, x, L[g])
    return np.argsort(costs[np.arange(rules.shape[1]), rules].sum(axis=1))[0]


@exercise.alternative
def first_of_the_nearly_least(rules, x, g, L):
    risks = L[g, rules[:, x]].mean(axis=1)
    return np.flatnonzero(np.isclose(risks, risks.min()))[0]
