import numpy as np

import course_lib
from autograder.exercises import Exercise

LEVELS = np.array([0.25, 0.5, 0.75])


def summary(simulate, N, p, B, rng):
    distances = simulate(N, p, B, rng)
    if distances is None:
        return None
    return {"count": np.size(distances), "quartiles": np.quantile(distances, LEVELS, method="inverted_cdf")}


def within_sampling_error(answer, expected, N, p, B, rng):
    # However they were drawn, B independent distances have an empirical distribution function within `slack` of the
    # true one, but for a chance of 2 exp(-2 B slack^2) (Dvoretzky, Kiefer and Wolfowitz; Massart). That is 1e-8 for
    # a case, and under 1e-7 for all of them.
    slack = np.sqrt(np.log(2 / 1e-8) / (2 * B))
    if answer["count"] != B:
        return f"Expected {B} distances, one for each sample, but there are {answer['count']}."
    levels = 1 - (1 - answer["quartiles"].clip(0, 1) ** p) ** N
    return (abs(levels - LEVELS) <= slack).all() or "The quartiles of your distances are too far off to be chance."


# The self-check has only atol. In the example, moving any quartile by 0.05 moves its level by more than 0.073, so the
# same inequality leaves a right answer a chance under 1e-8 of failing.
exercise = Exercise(
    course_lib.simulate_nearest_distances, probe=summary, accept=within_sampling_error, atol=0.05, seconds=10
)
exercise.example(4, 3, 2000, np.random.default_rng(0))


@exercise.cases("the distribution of the nearest distance")
def any_ball(rng):
    for N, p, B in [(1, 1, 600), (1, 3, 600), (3, 2, 600), (10, 4, 400), (2, 8, 400)]:
        yield N, p, B, np.random.default_rng(rng.integers(2**32))


@exercise.mistake("Your radii are uniform, which crowds the centre. Most of a ball's volume is near its surface.")
def uniform_radius(N, p, B, rng):
    return rng.random((B, N)).min(axis=1)


@exercise.mistake("The radius is U^p here. Solve R^p = U for R.")
def power_inverted(N, p, B, rng):
    return rng.random((B, N)).min(axis=1) ** p


@exercise.mistake("These points fill the cube from -1 to 1, whose corners stick out of the ball.")
def cube(N, p, B, rng):
    return np.linalg.norm(rng.uniform(-1, 1, (B, N, p)), axis=2).min(axis=1)


@exercise.mistake("These are squared distances. Return the distances themselves.")
def squared(N, p, B, rng):
    return rng.random((B, N)).min(axis=1) ** (2 / p)


@exercise.mistake("This takes the farthest point of each sample, not the nearest.")
def farthest(N, p, B, rng):
    return rng.random((B, N)).max(axis=1) ** (1 / p)


@exercise.mistake("This gives N distances, not B. Take the minimum over the points of a sample: check the axis.")
def wrong_axis(N, p, B, rng):
    return rng.random((B, N)).min(axis=0) ** (1 / p)


@exercise.alternative
def by_projecting_a_sphere(N, p, B, rng):
    points = rng.normal(size=(N, B, p + 2))
    return (np.linalg.norm(points[..., :p], axis=2) / np.linalg.norm(points, axis=2)).min(axis=0)


@exercise.alternative
def one_point_at_a_time(N, p, B, rng):
    return [min(rng.power(p) for _ in range(N)) for _ in range(B)]
