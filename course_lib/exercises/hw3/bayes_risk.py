import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units

from ._inputs import ANIMAL_LOSS, RARE_TABLE, TABLE, WIDE_TABLE, joint_table, loss_matrix, sparse_table, zero_diagonal

exercise = Exercise(course_lib.bayes_risk)
exercise.example(TABLE, ANIMAL_LOSS)
exercise.example(np.array([[0.6, 0.1], [0.1, 0.2]]), np.array([[1.0, 5.0], [10.0, 2.0]]))
exercise.example(WIDE_TABLE, np.column_stack([ANIMAL_LOSS, np.full(3, 2.5)]))


@exercise.cases("0/1 loss")
def zero_one(rng):
    yield np.array([[0.2, 0.1], [0.2, 0.5]]), 1 - np.eye(2)
    for n, K in ((1, 2), (4, 3), (3, 4)):
        yield joint_table(rng, n, K), 1 - np.eye(K)
    yield sparse_table(rng, 4, 3), 1 - np.eye(3)


@exercise.cases("any square loss matrix", weight=4)
def any_costs(rng):
    yield np.array([[0.5, 0.1], [0.1, 0.3]]), np.array([[0.0, 2.0], [5.0, 0.0]])
    yield np.array([[0.5, 0.1], [0.1, 0.3]]), np.array([[1.0, 3.0], [6.0, 2.0]])
    for n, K in ((3, 2), (2, 3), (3, 3), (8, 4)):
        yield joint_table(rng, n, K), loss_matrix(rng, K, K) / 2


@exercise.cases("more or fewer actions than classes", weight=2)
def other_actions(rng):
    yield np.array([[0.6, 0.0], [0.2, 0.2]]), np.array([[0.0, 4.0, 1.0], [4.0, 0.0, 1.0]])
    for n, K, A in ((3, 3, 2), (4, 2, 3), (6, 3, 5), (7, 7, 9)):
        yield joint_table(rng, n, K), loss_matrix(rng, K, A)


@extreme_cases(exercise)
def extremes(rng):
    yield RARE_TABLE, np.array([[0.0, 1.0], [2.0, 0.0]])
    yield np.array([[0.999996, 0.0], [0.000001, 0.000003]]), 1 - np.eye(2)
    for scaled in other_units(rng):
        yield np.array([[0.5, 0.1], [0.1, 0.3]]), scaled([[1, 3], [6, 2]])


@exercise.mistake("Each x counts the same in your average. Weight its least conditional risk by Pr(X = x).")
def unweighted_mean(P, L):
    return (course_lib.conditionals(P) @ L).min(axis=1).mean()


@exercise.mistake(
    "You added up the least conditional risks as if every x were certain. Each needs the weight Pr(X = x)."
)
def unweighted_sum(P, L):
    return (course_lib.conditionals(P) @ L).min(axis=1).sum()


@exercise.mistake("This is the risk of the best single action. A rule may choose anew at each x: minimise, then sum.")
def minimum_outside(P, L):
    return (P @ L).sum(axis=0).min()


@exercise.mistake("This is the Bayes error rate, which is the Bayes risk only under 0/1 loss. Use the costs in L.")
def zero_one_formula(P, L):
    return 1 - P.max(axis=1).sum()


@exercise.mistake("L has been read the wrong way round: its rows are the true class and its columns are the action.")
def transposed(P, L):
    return (P @ L.T).min(axis=1).sum()


@exercise.mistake(
    "This is the risk of always picking the likeliest class. With unequal costs another action can be cheaper."
)
def likeliest(P, L):
    return np.sum(P * L[:, P.argmax(axis=1)].T)


@exercise.mistake("The diagonal of L is left out. The right action can cost something too.")
def diagonal_ignored(P, L):
    return (P @ zero_diagonal(L)).min(axis=1).sum()


@exercise.alternative
def by_loops(P, L):
    return sum(min(sum(row[k] * L[k][a] for k in range(len(L))) for a in range(len(L[0]))) for row in P)


@exercise.alternative
def by_the_bayes_rule(P, L):
    rule = course_lib.bayes_decision(course_lib.conditionals(P), L)
    return np.trace(P @ L[:, rule])
