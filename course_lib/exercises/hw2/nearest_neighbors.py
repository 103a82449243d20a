import math

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases
from course_lib.exercises.hw2 import _inputs
from course_lib.exercises.hw2._inputs import column, lattice, ranked, untied


def none_left_out_is_nearer(chosen, expected, X, x, k):
    if len(set(chosen)) < k or chosen.min() < 0 or chosen.max() >= len(X):
        return f"Expected {k} different row numbers, from 0 to {len(X) - 1}."
    distances = course_lib.squared_distances(X, x)
    farthest = chosen[distances[chosen].argmax()]
    for row in ranked(X, x):
        if row not in chosen and distances[row] < distances[farthest] * (1 - _inputs.TIE):
            return (
                f"You chose row {farthest}, at squared distance {distances[farthest]:.6g}, "
                f"and left out row {row}, at {distances[row]:.6g}."
            )
    return True


exercise = Exercise(
    course_lib.nearest_neighbors, ordered=False, accept=none_left_out_is_nearer, forbid=_inputs.SHORTCUTS
)
exercise.example(_inputs.X, _inputs.QUERIES[0], 2)
exercise.example(_inputs.X, _inputs.X[2], 1)
exercise.example(np.array([[3.0, 0], [2, 2]]), np.zeros(2), 1)
exercise.example(np.array([[0.0, 0, 9], [1, 0, 0], [0, 30, 0]]), np.zeros(3), 1)
exercise.example(np.array([[10.0, 0], [0, 1], [90, 0]]), np.zeros(2), 1)
exercise.example(_inputs.X, _inputs.QUERIES[0], 4)
exercise.example(column(2, 9, 2), np.zeros(1), 2)


@exercise.cases("Euclidean distance, on the features as given", weight=2)
def euclidean(rng):
    yield np.array([[0.0, 4], [3, 2]]), np.zeros(2), 1
    yield np.array([[0.0, 5], [1, 0], [0, 6]]), np.zeros(2), 1
    yield np.array([[0.0, 2], [5, 0], [80, 0]]), np.zeros(2), 1
    for N, p, k, scale in [(5, 1, 2, 1), (8, 2, 3, [1, 20]), (30, 3, 7, [20, 1, 1]), (40, 6, 10, 1)]:
        X, (x,) = untied(rng, N, p, 1, np.array(scale))
        yield X, x, k


@exercise.cases("k = 1, k = N, and a query that is a training point")
def ends(rng):
    yield column(0, 1, 5), np.array([1.0]), 1
    for N, k in [(1, 1), (3, 3), (6, 1), (6, 4)]:
        # Whole numbers keep a zero distance exact, however it is computed.
        X = untied(rng, N, 2, 0, scale=4)[0].round()
        yield X, X[-1], k


@exercise.cases("duplicates and ties")
def ties(rng):
    yield column(4, 1, 1), np.array([0.0]), 2
    yield column(-1, 1, 3), np.array([0.0]), 1
    for k in (2, 3, 5):
        X, (x,) = lattice(rng, 8, 2, 1)
        yield X, x, k


@extreme_cases(exercise, "near ties, and very small and very large numbers")
def extremes(rng):
    for X, (x,) in _inputs.hard_to_rank(rng):
        yield X, x, 1
        yield X, x, 2


@exercise.mistake("These rows are the nearest in Manhattan distance. Euclidean distance adds squared differences.")
def manhattan(X, x, k):
    return np.argsort(abs(X - x).sum(axis=1), kind="stable")[:k]


@exercise.mistake("The last feature plays no part in your distance. Check the range of your loop or slice.")
def last_feature_skipped(X, x, k):
    return ranked(X[:, :-1], x[:-1])[:k]


@exercise.mistake("A row at distance 0 is being left out. A training point is its own nearest neighbour.")
def itself_left_out(X, x, k):
    return [row for row in ranked(X, x) if (X[row] != x).any()][:k]


@exercise.mistake("The very nearest row is always skipped. Positions count from 0.")
def nearest_skipped(X, x, k):
    return ranked(X, x)[1 : k + 1]


@exercise.mistake("These are the neighbours after standardising. Measure distance on the features as given.")
def standardised(X, x, k):
    scale = X.std(axis=0) + 1e-12
    return ranked(X / scale, x / scale)[:k]


@exercise.mistake("These are the k farthest rows. Check the direction of your sort.")
def farthest(X, x, k):
    return ranked(X, x)[-k:]


@exercise.mistake("Looking a distance up by its value finds the same row twice when two rows tie. Sort the indices.")
def looked_up_by_value(X, x, k):
    distances = course_lib.squared_distances(X, x).tolist()
    return [distances.index(distance) for distance in sorted(distances)[:k]]


@exercise.mistake("This fails when k = N. Positions count from 0, so the k-th smallest is not at position k.")
def partitioned_at_k(X, x, k):
    return np.argpartition(course_lib.squared_distances(X, x), k)[:k]


@exercise.mistake("This keeps every row that ties with the k-th nearest. Return exactly k rows.")
def all_tied_rows(X, x, k):
    distances = course_lib.squared_distances(X, x)
    return np.flatnonzero(distances <= np.sort(distances)[k - 1])


@exercise.mistake(
    "A large number stands in for infinity here, and a squared distance can be larger still. Use `np.inf`."
)
def finite_infinity(X, x, k):
    distances, chosen = course_lib.squared_distances(X, x), []
    for _ in range(k):
        chosen.append(distances.argmin())
        distances[chosen] = 1e9
    return chosen


@exercise.alternative
def last_row_wins_ties(X, x, k):
    return set(sorted(range(len(X)), key=lambda row: (math.dist(X[row], x), -row))[:k])


@exercise.alternative
def by_partition(X, x, k):
    return np.argpartition((X**2).sum(axis=1) - 2 * X @ x, k - 1)[:k]


@exercise.alternative
def one_at_a_time(X, x, k):
    distances, chosen = np.linalg.norm(X - x, axis=1), []
    for _ in range(k):
        chosen.append(distances.argmin())
        distances[chosen] = np.inf
    return chosen
