import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units

from ._inputs import ANIMAL_LOSS, MISS_LOSS, distribution, loss_matrix, zero_diagonal


def has_least_risk(actions, best, posterior, L):
    if not np.isin(actions, np.arange(L.shape[1])).all():
        return f"An action is a column number of L: a whole number from 0 to {L.shape[1] - 1}."
    for row, (risk, yours, least) in enumerate(zip(posterior @ L, actions.astype(int), best, strict=True)):
        if risk[yours] > risk[least] * (1 + 1e-9):
            return (
                f"In row {row} you chose action {yours}, with risk {risk[yours]:.6g}. "
                f"Action {least} has risk {risk[least]:.6g}."
            )
    return True


exercise = Exercise(course_lib.bayes_decision, accept=has_least_risk)
exercise.example(np.array([[0.3, 0.4, 0.3], [0.25, 0.35, 0.4], [0.1, 0.1, 0.8]]), ANIMAL_LOSS)
exercise.example(np.array([[0.8, 0.2], [0.6, 0.4], [0.4, 0.6]]), MISS_LOSS)
exercise.example(np.array([[0.9, 0.1], [0.6, 0.4]]), np.array([[0.0, 5.0], [10.0, 8.0]]))
exercise.example(np.array([[0.95, 0.05], [0.6, 0.4], [0.1, 0.9]]), np.array([[0.0, 5.0, 1.0], [10.0, 0.0, 1.0]]))


def posteriors(rng, M, K):
    return np.array([distribution(rng, K) for _ in range(M)])


@exercise.cases("0/1 loss, with ties")
def zero_one(rng):
    yield np.array([[0.2, 0.8]]), 1 - np.eye(2)
    yield np.array([[1.0, 0.0], [0.5, 0.5], [0.0, 1.0]]), 1 - np.eye(2)
    yield np.array([[0.2, 0.4, 0.4], [0.4, 0.3, 0.3], [0.1, 0.2, 0.7]]), 1 - np.eye(3)
    yield posteriors(rng, 12, 4), 1 - np.eye(4)


@exercise.cases("unequal costs", weight=3)
def unequal_costs(rng):
    yield np.array([[0.7, 0.3]]), np.array([[0.0, 1.0], [4.0, 0.0]])
    yield np.array([[0.8, 0.2], [0.9, 0.1], [0.1, 0.9]]), np.array([[0.0, 1.0], [4.0, 0.0]])
    for M, K in ((3, 3), (8, 3), (25, 5)):
        yield posteriors(rng, M, K), zero_diagonal(loss_matrix(rng, K, K))


@exercise.cases("right actions that cost something", weight=2)
def costly_diagonal(rng):
    yield np.array([[0.6, 0.4]]), np.array([[3.0, 4.0], [2.0, 0.0]])
    yield np.array([[0.7, 0.3], [0.2, 0.8]]), np.array([[0.0, 2.0], [6.0, 5.0]])
    for M, K in ((4, 2), (8, 3), (25, 4)):
        yield posteriors(rng, M, K), loss_matrix(rng, K, K) / 4


@exercise.cases("more or fewer actions than classes", weight=2)
def other_actions(rng):
    yield np.array([[0.5, 0.5]]), np.array([[0.0, 4.0, 1.0], [4.0, 0.0, 1.0]])
    yield np.array([[0.3, 0.3, 0.4]]), np.array([[0.0, 2.0], [1.0, 2.0], [3.0, 0.0]])
    yield posteriors(rng, 10, 3), np.column_stack([1 - np.eye(3), np.full(3, 0.4)])
    for M, K, A in ((6, 2, 4), (15, 5, 3)):
        yield posteriors(rng, M, K), loss_matrix(rng, K, A)
    yield np.eye(2), np.array([np.arange(12.0, 0, -1), np.arange(12.0)])


@extreme_cases(exercise, "near ties, and very small and very large numbers")
def extremes(rng):
    yield np.array([[0.80001, 0.19999], [0.79999, 0.20001]]), np.array([[0.0, 1.0], [4.0, 0.0]])
    yield np.array([[0.999999, 0.000001], [1.0, 0.0]]), np.array([[0.0, 1.0], [1e7, 0.0]])
    for scaled in other_units(rng):
        yield np.array([[0.9, 0.1], [0.2, 0.8]]), scaled([[1, 5], [9, 2]])


@exercise.mistake("Rows of L are the true class and columns are the action; this reads them the other way.")
def transposed(posterior, L):
    return (posterior @ L.T).argmin(axis=1)


@exercise.mistake("Your answers match picking the likeliest class. That is best only when all errors cost the same.")
def likeliest(posterior, L):
    return posterior.argmax(axis=1)


@exercise.mistake(
    "This leaves out the diagonal of L. The right action can cost something too, so sum over every class."
)
def diagonal_ignored(posterior, L):
    return (posterior @ zero_diagonal(L)).argmin(axis=1)


@exercise.mistake("You picked the action of greatest risk. L holds costs, so less is better.")
def riskiest(posterior, L):
    return (posterior @ L).argmax(axis=1)


@exercise.mistake("These are the least risks themselves. Return the actions that reach them.")
def risks_returned(posterior, L):
    return (posterior @ L).min(axis=1)


@exercise.mistake("Only as many actions as there are classes were tried. Every column of L is an action.")
def square_only(posterior, L):
    return (posterior @ L[:, : len(L)]).argmin(axis=1)


@exercise.mistake(
    "A large number stands in for infinity at the start of your search, and every risk can be larger still. "
    "Start from `np.inf`."
)
def finite_infinity(posterior, L):
    return np.minimum(posterior @ L, 1e6).argmin(axis=1)


@exercise.alternative
def last_of_the_ties(posterior, L):
    actions = range(L.shape[1] - 1, -1, -1)
    return [min(actions, key=lambda a: sum(p * costs[a] for p, costs in zip(row, L, strict=True))) for row in posterior]


@exercise.alternative
def greatest_gain(posterior, L):
    return np.einsum("mk,ka->ma", posterior, L.max() - L).argmax(axis=1)[:, None]


@exercise.alternative
def first_of_the_nearly_least(posterior, L):
    return [np.flatnonzero(np.isclose(risks, risks.min()))[0] for risks in posterior @ L]


@exercise.alternative
def by_search(posterior, L):
    actions = []
    for row in posterior:
        best, least = None, np.inf
        for action, costs in enumerate(L.T):
            if row @ costs < least - 1e-12:
                best, least = action, row @ costs
        actions.append(best)
    return actions


@exercise.figure(np.linspace([1, 0], [0, 1], 41), MISS_LOSS)
def draw(axes, answer, posterior, L):
    axes.step(posterior[:, 1], answer, where="mid")
    axes.set(xlabel="Pr(class 1 given x)", ylabel="action", yticks=[0, 1])
