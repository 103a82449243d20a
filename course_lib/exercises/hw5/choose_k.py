import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases
from course_lib.exercises.hw5._inputs import FORBIDDEN

exercise = Exercise(course_lib.choose_k, forbid=FORBIDDEN)
exercise.example([1, 5, 15, 45], np.array([0.15, 0.10, 0.12, 0.14]), 100)
exercise.example([3, 7, 9, 21, 51], np.array([0.22, 0.20, 0.26, 0.23, 0.30]), 100)


def limit(errors, N):
    return min(errors) + np.sqrt(min(errors) * (1 - min(errors)) / N)


def odd_numbers(rng, count):
    return sorted((2 * rng.permutation(np.arange(2, 25))[:count] + 1).tolist())


@exercise.cases("a curve with one valley", weight=2)
def one_valley(rng):
    yield [1, 3, 5], np.array([0.2, 0.21, 0.3]), 100
    yield [7], np.array([0.1]), 50
    yield odd_numbers(rng, 3), np.array([0.3, 0.1, 0.2]), 100
    yield odd_numbers(rng, 4), np.array([0.21, 0.2, 0.2175, 0.2225]), 400
    yield odd_numbers(rng, 5), np.array([0.09, 0.05, 0.06, 0.07, 0.08]), 100


@exercise.cases("bumps, ties and an error of zero")
def bumpy(rng):
    yield [1, 3, 5], np.array([0.0, 0.0, 0.1]), 10
    yield odd_numbers(rng, 4), np.array([0.1, 0.2, 0.12, 0.2]), 100
    yield odd_numbers(rng, 5), np.array([0.3, 0.25, 0.25, 0.4, 0.25]), 20
    # With 211 rows, no error rate falls on the limit itself.
    for count in (6, 8):
        yield odd_numbers(rng, count), rng.integers(15, 30, count) / 211, 211


@extreme_cases(exercise, "errors just on each side of the limit")
def extremes(rng):
    # The limits are 1028.987, 1031.013, 6.966 and 13.162 errors, so each case has a count just beside its own.
    for counts, N in (
        ([999, 1028, 1029], 10_000),
        ([1001, 1031, 1032], 10_000),
        ([5, 6, 7], 22),
        ([10, 13, 14], 10**6),
    ):
        yield odd_numbers(rng, 3), np.array(counts) / N, N
    yield [1, 101, 1001], np.array([0.9, 0.7, 0.72]), 100


@exercise.mistake("This is the k of least error. The rule goes on to the largest k within one standard error of it.")
def least_error(ks, errors, N):
    return ks[np.argmin(errors)]


@exercise.mistake("This is the smallest k within the limit. For k-NN, the simpler model is the one with the larger k.")
def smallest(ks, errors, N):
    return np.array(ks)[errors <= limit(errors, N)].min()


@exercise.mistake("This is a position in `ks`. Return the k that stands there.")
def position(ks, errors, N):
    return ks.index(course_lib.choose_k(ks, errors, N))


@exercise.mistake("The margin is far too wide: the division by N, under the root, is missing.")
def not_divided(ks, errors, N):
    return course_lib.choose_k(ks, errors, 1)


@exercise.mistake("The search stops at the first k over the limit. A larger k can come back under it.")
def stops_at_bump(ks, errors, N):
    i = np.argmin(errors)
    while i + 1 < len(ks) and errors[i + 1] <= limit(errors, N):
        i += 1
    return ks[i]


@exercise.mistake("An error equal to the limit counts too. When the least error is 0, nothing lies below the limit.")
def strictly_below(ks, errors, N):
    return max(k for k, error in zip(ks, errors, strict=True) if error < limit(errors, N))


@exercise.mistake(
    "Each k is given its own standard error here. The rule has one limit for all, from the least error alone."
)
def own_standard_errors(ks, errors, N):
    return np.array(ks)[errors <= errors.min() + np.sqrt(errors * (1 - errors) / N)].max()


@exercise.alternative
def from_the_top(ks, errors, N):
    return next(k for k, error in zip(ks[::-1], errors[::-1], strict=True) if error <= limit(errors, N))


@exercise.alternative
def by_squares(ks, errors, N):
    least = errors.min()
    return ks[np.flatnonzero(N * (errors - least) ** 2 <= least - least**2)[-1]]


@exercise.alternative
def wary_of_rounding(ks, errors, N):
    return max(k for k, error in zip(ks, errors, strict=True) if error <= limit(errors, N) + 1e-9)
