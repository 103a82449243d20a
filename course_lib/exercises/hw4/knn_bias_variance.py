import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises._units import extreme_cases, squared_units

exercise = Exercise(
    course_lib.knn_bias_variance, parts={"squared bias": 3, "variance": 1}, forbid=["sklearn", "scipy.spatial"]
)
exercise.example(np.square, np.array([0.0, 1, 3, 7]), np.array([1.0, 4]), 3.0, 1)
exercise.example(np.square, np.array([0.0, 1, 3, 7]), np.array([1.0, 2.5]), 3.0, 2)


def problem(rng, f_star, N, M, k):
    # Design points are whole numbers, and no query is a whole number or a half, so no distances tie.
    x, x_new = rng.permutation(2 * N)[:N] - float(N), rng.integers(-N, N, M) + rng.choice([0.25, 0.75], M)
    return f_star, x, x_new, round(rng.uniform(1.5, 4), 1), k


@exercise.cases("k = 1 and k = N")
def ends(rng):
    yield np.square, np.array([0.0, 4]), np.array([1.0, 3]), 2.0, 1
    yield np.square, np.array([0.0, 4]), np.array([1.0]), 2.0, 2
    yield from (problem(rng, np.sin, N, M, k) for N, M, k in [(1, 2, 1), (5, 3, 1), (5, 3, 5)])


@exercise.cases("k in between", weight=2)
def between(rng):
    yield np.square, np.array([0.0, 2, 6]), np.array([0.0, 5]), 2.0, 2
    yield problem(rng, np.square, 6, 6, 3)
    yield problem(rng, np.cos, 12, 5, 4)
    yield problem(rng, np.abs, 30, 10, 9)


@extreme_cases(exercise, "near ties, and very small and very large numbers")
def extremes(rng):
    yield np.sin, np.array([-1.00002, 1.00001]), np.array([0.0, 2]), 2.0, 1
    for scaled in squared_units(rng):
        yield np.abs, scaled([9, 2, 5]), scaled([1, 3]), scaled(3), 2


def neighbors(x, x_new, k):
    return x[abs(x_new[:, None] - x).argsort(axis=1)[:, :k]]


@exercise.mistake("This takes f_star at the neighbours' mean position. k-NN averages their values of f_star.")
def value_of_the_mean(f_star, x, x_new, sigma, k):
    return np.mean((f_star(neighbors(x, x_new, k).mean(axis=1)) - f_star(x_new)) ** 2), sigma**2 / k


@exercise.mistake("Each neighbour's gap is squared separately. Average the k neighbours first, and then square.")
def squared_too_early(f_star, x, x_new, sigma, k):
    return np.mean((f_star(neighbors(x, x_new, k)) - f_star(x_new)[:, None]) ** 2), sigma**2 / k


@exercise.mistake("The bias is averaged over the queries before it is squared, so opposite signs cancel.")
def squared_too_late(f_star, x, x_new, sigma, k):
    return np.mean(f_star(neighbors(x, x_new, k)) - f_star(x_new)[:, None]) ** 2, sigma**2 / k


@exercise.mistake("The variance divides by N, but each prediction averages only k responses.")
def divided_by_N(f_star, x, x_new, sigma, k):
    return course_lib.knn_bias_variance(f_star, x, x_new, sigma, k)[0], sigma**2 / len(x)


@exercise.mistake("The variance uses sigma, which is a standard deviation, where it needs the noise variance.")
def sigma_not_squared(f_star, x, x_new, sigma, k):
    return course_lib.knn_bias_variance(f_star, x, x_new, sigma**0.5, k)


@exercise.mistake("The neighbours are the k smallest design points, whatever the query. Sort by absolute differences.")
def signed_distance(f_star, x, x_new, sigma, k):
    return np.mean((f_star(np.sort(x)[:k]).mean() - f_star(x_new)) ** 2), sigma**2 / k


@exercise.mistake("The neighbours are the k largest design points, whatever the query. Sort by absolute differences.")
def signed_distance_reversed(f_star, x, x_new, sigma, k):
    return np.mean((f_star(np.sort(x)[-k:]).mean() - f_star(x_new)) ** 2), sigma**2 / k


@exercise.alternative
def by_loops(f_star, x, x_new, sigma, k):
    nearest = ([point for _, point in sorted(zip(abs(x - query), x, strict=True))[:k]] for query in x_new)
    gaps = [sum(map(f_star, points)) / k - f_star(query) for points, query in zip(nearest, x_new, strict=True)]
    return [sum(gap**2 for gap in gaps) / len(gaps), sigma * sigma / k]


@exercise.alternative
def by_weight_matrix(f_star, x, x_new, sigma, k):
    S = ((x_new[:, None] - x) ** 2).argsort(axis=1).argsort(axis=1) < k
    return np.array([np.sum((S @ f_star(x) / k - f_star(x_new)) ** 2), S.sum() * (sigma / k) ** 2]) / len(x_new)
