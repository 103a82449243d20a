import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, other_units
from course_lib.exercises.hw6 import _inputs
from course_lib.exercises.hw6._inputs import FORBIDDEN, descend, lasso_problem

exercise = Exercise(course_lib.lasso_path, rtol=1e-3, atol=1e-7, forbid=FORBIDDEN, seconds=10)
exercise.example(_inputs.X, _inputs.y, np.array([8.0, 0.5, 2.0]))


@exercise.cases("any penalties, in any order")
def any_penalties(rng):
    yield _inputs.X, -_inputs.y, np.array([3.0])
    yield _inputs.X, -_inputs.y, np.array([0.25, 3.0])
    yield np.array([[1.0], [2.0]]), np.array([1.0, 3.0]), np.array([6.0, 9.0, 1.0, 4.0, 2.0, 3.0, 0.5])
    X, y, lam = lasso_problem(rng, 8, 3, 0.2)
    yield X, y, (lam * np.array([4, 2, 1])).round(1)


@extreme_cases(exercise)
def extremes(rng):
    for scaled in other_units(rng, small=-5):
        yield _inputs.X, scaled(_inputs.y), scaled([2, 0.5])


@exercise.mistake("This has a row for each feature. Each row should be the coefficients at one penalty.")
def transposed(X, y, lams):
    return course_lib.lasso_path(X, y, lams).T


@exercise.mistake("The rows run from the largest penalty down. They should follow the order of `lams`.")
def sorted_downwards(X, y, lams):
    return course_lib.lasso_path(X, y, sorted(lams, reverse=True))


@exercise.mistake("Every row is the last fit. If the fits share one array, store a copy of it each time.")
def one_array(X, y, lams):
    return [descend(X, y, lams[-1])] * len(lams)


@exercise.alternative
def by_a_list(X, y, lams):
    return [descend(X, y, lam).tolist() for lam in lams]


@exercise.alternative
def from_the_largest_down(X, y, lams):
    path = np.empty((len(lams), X.shape[1]))
    for row in np.argsort(-lams):
        path[row] = descend(X, y, lams[row], tolerance=1e-6)
    return path
