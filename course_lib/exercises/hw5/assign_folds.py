import itertools

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises.hw5._inputs import FORBIDDEN


def properties(assign_folds, N, K, rng):
    """What every right answer has in common, however it uses the generator."""
    # With two small folds, 50 fair deals keep some two rows apart less than once in 10^9 tries.
    seeds = rng.integers(2**32, size=50 if K == 2 else 10).tolist()
    results = [assign_folds(N, K, np.random.default_rng(seed)) for seed in seeds + seeds[:10]]
    if results[0] is None:
        return None
    deals = [np.ravel(result).tolist() for result in results]
    sizes = [[deal.count(fold) for fold in set(deal)] for deal in deals]
    groupings = {tuple(map(deal.index, deal)) for deal in deals}
    # From 12 rows on there are thousands of groupings, and ten fair deals hold fewer than seven once in 10^9 tries.
    fewest_groupings = 7 if N >= 12 else 2
    pairs = itertools.combinations(range(len(deals[0])), 2)
    is_any_pair_apart = K == 2 < N and any(all(deal[i] != deal[j] for deal in deals) for i, j in pairs)
    return {
        "rows": len(deals[0]),
        "folds used": sorted(set().union(*deals)),
        "sizes within one": all(len(counts) == K and max(counts) - min(counts) <= 1 for counts in sizes),
        "rows grouped at random": K == N or (len(groupings) >= fewest_groupings and not is_any_pair_apart),
        "same seed, same folds": deals[:10] == deals[-10:],
    }


exercise = Exercise(course_lib.assign_folds, probe=properties, forbid=FORBIDDEN)
exercise.example(11, 3, np.random.default_rng(0))


@exercise.cases("K divides N")
def equal_folds(rng):
    for N, K in ((6, 2), (4, 4), (12, 3), (50, 10)):
        yield N, K, rng


@exercise.cases("rows left over")
def unequal_folds(rng):
    for N, K in ((5, 2), (8, 3), (9, 5), (47, 10)):
        yield N, K, rng


@exercise.mistake("Drawing each row's fold separately leaves the sizes to chance. Fix the sizes first, then shuffle.")
def independent_draws(N, K, rng):
    return rng.integers(K, size=N)


@exercise.mistake(
    "The rows are grouped in the same way for every generator. Shuffle them, with the `rng` that is given."
)
def not_shuffled(N, K, rng):
    return np.arange(N) % K


@exercise.mistake("The same seed gives different folds. Take all randomness from `rng`, not from `np.random`.")
def other_generator(N, K, rng):
    return np.random.default_rng().permutation(N) % K


@exercise.mistake("All the rows left over land in one fold. Spread them, so that no fold gets more than one extra.")
def remainder_in_last(N, K, rng):
    return np.minimum(rng.permutation(N) // (N // K), K - 1)


@exercise.mistake("Your folds are numbered from 1. Number them 0 to K - 1.")
def from_one(N, K, rng):
    return rng.permutation(N) % K + 1


@exercise.mistake("If you return the result of `rng.shuffle`: it shuffles its argument in place, and returns None.")
def result_of_shuffle(N, K, rng):
    return rng.shuffle(np.arange(N) % K)


@exercise.mistake("A random shift keeps neighbouring rows together. Shuffle, so that any rows can share a fold.")
def only_shifted(N, K, rng):
    return np.roll(np.arange(N) * K // N, rng.integers(N))


@exercise.alternative
def by_splitting(N, K, rng):
    folds = np.empty(N)
    for fold, rows in enumerate(np.array_split(np.argsort(rng.random(N)), K)):
        folds[rows] = fold
    return folds


@exercise.alternative
def by_shuffling(N, K, rng):
    folds = [i * K // N for i in range(N)]
    rng.shuffle(folds)
    return folds
