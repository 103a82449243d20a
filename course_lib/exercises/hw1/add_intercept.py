import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw1._inputs import FEATURES, FORBIDDEN, whole

exercise = Exercise(course_lib.add_intercept, forbid=FORBIDDEN)
exercise.example(FEATURES)


@exercise.cases("one feature")
def one_feature(rng):
    for N in (1, 2, 3, 10):
        yield (whole(rng, N, 1) + 0.5,)


@exercise.cases("several features")
def several_features(rng):
    for N, p in ((1, 2), (2, 2), (2, 3), (20, 5)):
        yield (whole(rng, N, p) + 0.5,)
    yield (np.array([[1.0, 2.0], [1.0, 3.0]]),)


@extreme_cases(exercise)
def extremes(rng):
    for scaled in other_units(rng):
        yield (scaled([[1, -2], [3, 4]]),)


@exercise.mistake("The ones are in the last column. In this course the intercept comes first.")
def ones_last(X):
    return np.column_stack([X, np.ones(len(X))])


@exercise.mistake("The new column holds zeros, so its coefficient would have no effect. It should hold ones.")
def zeros(X):
    return np.column_stack([np.zeros(len(X)), X])


@exercise.mistake("This adds a row, which is a new observation. The intercept is a new column.")
def row_of_ones(X):
    return np.vstack([np.ones(X.shape[1]), X])


@exercise.mistake("The ones have replaced the first feature. Keep all p features, to make p + 1 columns.")
def overwritten(X):
    X[:, 0] = 1
    return X


@exercise.mistake("The matrix has been flattened, as `np.insert` and `np.append` do when they are given no axis.")
def flattened(X):
    return np.insert(X, 0, 1)


@exercise.alternative
def by_insert(X):
    return np.insert(X, 0, 1, axis=1)


@exercise.alternative
def by_rows(X):
    return [[1, *row] for row in X]
