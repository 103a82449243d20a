import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises.hw1._inputs import FORBIDDEN, whole

exercise = Exercise(course_lib.linear_classify, forbid=FORBIDDEN)
exercise.example(np.array([0.25, 0.5]), course_lib.add_intercept([[-2], [0], [0.5], [1], [3]]))


def scoring(rng, scores, p):
    """Coefficients and rows with these scores. All are sums of a few powers of 2, so no score is ever rounded."""
    beta, X = whole(rng, p) / 4, whole(rng, len(scores), p)
    beta[-1] = 1
    X[:, -1] = rng.permutation(scores) - X[:, :-1] @ beta[:-1]
    return beta, X


@exercise.cases("scores between 0 and 1", weight=2)
def inside(rng):
    yield np.array([1.0]), np.array([[0.25], [0.75]])
    yield scoring(rng, [0.75], 3)
    for p in (2, 3, 4):
        yield scoring(rng, [0.125, 0.375, 0.5 - 2**-16, 0.5 + 2**-16, 0.625, 0.875], p)


@exercise.cases("scores below 0 and above 1", weight=2)
def outside(rng):
    yield np.array([1.0]), np.array([[-1.0], [2.0]])
    yield np.array([1e6]), np.array([[-1000.0], [1000.0], [1e-7], [1e-6]])
    for p in (2, 3):
        yield scoring(rng, [-3, -0.75, -0.25, 0.25, 1.25, 1.75, 4], p)


@exercise.cases("scores of exactly 0.5")
def on_the_boundary(rng):
    yield np.array([1.0]), np.array([[0.5], [1.0]])
    for p in (2, 3):
        yield scoring(rng, [0.25, 0.5, 0.5, 0.75], p)


@exercise.mistake("A score of exactly 0.5 gets class 1 here. The rule gives class 1 only above 0.5.")
def at_least(beta, X):
    return X @ beta >= 0.5


@exercise.mistake("This cuts at 0, which suits labels -1 and +1. With labels 0 and 1 the midpoint is 0.5.")
def cut_at_zero(beta, X):
    return X @ beta > 0


@exercise.mistake("Rounding works only near [0, 1]. A linear score can be 2 or -1, and those are not classes.")
def rounded(beta, X):
    return np.round(X @ beta)


@exercise.mistake("These are the scores. Turn each into a class, 0 or 1.")
def raw_scores(beta, X):
    return X @ beta


@exercise.mistake("The classes are the wrong way round. High scores mean class 1.")
def reversed_classes(beta, X):
    return X @ beta <= 0.5


@exercise.alternative
def as_booleans(beta, X):
    return X.dot(beta) > 0.5


@exercise.alternative
def by_loop(beta, X):
    return [1 if sum(row * beta) > 0.5 else 0 for row in X]


@exercise.figure(np.array([0.25, 0.5]), course_lib.add_intercept(np.arange(-3, 4.5, 0.5)[:, None]))
def class_against_score(axes, classes, beta, X):
    axes.plot(X @ beta, classes, "o")
    axes.axvline(0.5, color="gray", linestyle=":")
    axes.set(xlabel="score", ylabel="class")


@exercise.alternative
def wary_of_rounding(beta, X):
    scores = X @ beta
    return np.where(np.isclose(scores, 0.5), 0, scores > 0.5)
