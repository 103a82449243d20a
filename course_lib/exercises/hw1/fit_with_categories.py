import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib import dummy_code
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw1._inputs import FORBIDDEN, fit, well_conditioned, whole

exercise = Exercise(course_lib.fit_with_categories, forbid=FORBIDDEN)
exercise.example(
    np.array([[0.0], [1.0], [0.0], [2.0]]),
    np.array(["clay", "clay", "sand", "sand"]),
    ["sand", "clay"],
    np.array([1.0, 3.0, 5.0, 9.0]),
)


def observations(rng, levels, N, p):
    while True:
        X, labels = whole(rng, N, p), rng.permutation(np.resize(levels, N))
        if well_conditioned(np.hstack([dummy_code(labels, levels), X])):
            return X, labels, levels, whole(rng, N)


@exercise.cases("one numeric feature")
def one_feature(rng):
    for levels, N in ((["b", "a"], 3), (["a", "b"], 4), (["oak"], 6), (["sand", "loam", "clay"], 12)):
        yield observations(rng, levels, N, 1)


@exercise.cases("several numeric features")
def several_features(rng):
    for levels, N, p in ((["a", "b"], 5, 2), ([3, 1, 2], 8, 2), (["north", "east", "south", "west"], 30, 3)):
        yield observations(rng, levels, N, p)


@extreme_cases(exercise)
def extremes(rng):
    X, labels, y = np.array([[0.5], [1.0], [0.0], [2.5]]), np.array(["a", "a", "b", "b"]), [1, 3, 5, 9]
    yield X / 10_000, labels, ["b", "a"], np.array(y, dtype=float)
    for scaled in other_units(rng):
        yield X, labels, ["b", "a"], scaled(y)


@exercise.mistake("The slopes come first here. Return the K intercepts, then the p slopes.")
def slopes_first(X, labels, levels, y):
    return fit(np.hstack([X, dummy_code(labels, levels)]), y)


@exercise.mistake("There is a column of ones as well. The K dummies already add up to it, so leave it out.")
def constant_added(X, labels, levels, y):
    return fit(np.column_stack([np.ones(len(X)), dummy_code(labels, levels), X]), y)


@exercise.mistake("These are differences from the first level. The fit is the same, but return each level's intercept.")
def baseline_level(X, labels, levels, y):
    return fit(np.column_stack([np.ones(len(X)), dummy_code(labels, levels)[:, 1:], X]), y)


@exercise.mistake("The intercepts and slopes were fitted apart. Each affects the other: fit them in one design matrix.")
def fitted_apart(X, labels, levels, y):
    return np.append(fit(dummy_code(labels, levels), y), fit(X, y))


@exercise.mistake("Your intercepts are in sorted order. They should follow the order of `levels`.")
def levels_sorted(X, labels, levels, y):
    return course_lib.fit_with_categories(X, labels, sorted(levels), y)


@exercise.alternative
def by_normal_equations(X, labels, levels, y):
    Z = np.column_stack([*(labels == level for level in levels), X])
    return np.linalg.inv(Z.T @ Z) @ Z.T @ y


@exercise.alternative
def by_centring_each_level(X, labels, levels, y):
    centred = X - np.array([X[labels == label].mean(axis=0) for label in labels])
    slopes = fit(centred, y)
    return [np.mean((y - X @ slopes)[labels == level]) for level in levels] + list(slopes)
