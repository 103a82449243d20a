"""Two derivations on the distance from the centre of the unit ball to the nearest of N uniform points."""

import math

import course_lib
from autograder.exercises import Formula


def empty_ball_probability(d, N, p):
    return (1 - d**p) ** N


empty = Formula(empty_ball_probability)
empty.example(0.5, 2, 3)


@empty.cases("any radius, sample size and dimension")
def any_ball(rng):
    yield 0.5, 3, 2
    yield 0.25, 1, 1
    for _ in range(18):
        yield round(rng.uniform(0.3, 0.8), 2), int(rng.integers(2, 9)), int(rng.integers(2, 7))


@empty.mistake("This is the chance that one point lies outside the small ball. All N of them must.")
def one_point(d, N, p):
    return 1 - d**p


@empty.mistake("This is the chance that the small ball holds at least one point: the complement of what is asked.")
def complement(d, N, p):
    return 1 - (1 - d**p) ** N


@empty.mistake("This is the chance that not all N points are inside. You want the chance that none is.")
def not_all_inside(d, N, p):
    return 1 - d ** (p * N)


@empty.mistake("The part outside radius d is a shell, not a ball of radius 1 - d. Subtract volumes, not radii.")
def radii_subtracted(d, N, p):
    return (1 - d) ** (p * N)


@empty.alternative
def by_logarithm(d, N, p):
    return math.exp(N * math.log1p(-(d**p)))


@empty.alternative
def by_binomial_theorem(d, N, p):
    return sum(math.comb(N, j) * (-(d**p)) ** j for j in range(N + 1))


median = Formula(course_lib.median_nearest_distance)
median.example(500, 10)
median.example(1, 2)


@median.cases("any sample size and dimension")
def any_sample(rng):
    yield from [(2, 3), (1, 1), (3, 1)]
    for _ in range(17):
        yield int(rng.integers(2, 200)), int(rng.integers(2, 20))


@median.mistake("This is the share of the volume that lies within the median distance. One step remains: the radius.")
def volume(N, p):
    return 1 - 0.5 ** (1 / N)


@median.mistake("N and p have changed places. N counts the points, and p is the power of the radius.")
def swapped(N, p):
    return (1 - 0.5 ** (1 / p)) ** (1 / N)


@median.mistake("This is the median distance to the farthest point. Set the chance of an empty ball to one half.")
def farthest(N, p):
    return 0.5 ** (1 / (N * p))


@median.mistake("This divides by N. Powers bind more tightly than division, so an exponent 1/N needs brackets.")
def inner_brackets_missing(N, p):
    return (1 - 0.5 / N) ** (1 / p)


@median.mistake("This divides by p. Powers bind more tightly than division, so an exponent 1/p needs brackets.")
def outer_brackets_missing(N, p):
    return (1 - 0.5 ** (1 / N)) / p


@median.alternative
def by_halves(N, p):
    return (1 - 0.5 ** (1 / N)) ** (1 / p)


@median.alternative
def by_ratio(N, p):
    return (2 ** (1 / N) - 1) ** (1 / p) / 2 ** (1 / (N * p))
