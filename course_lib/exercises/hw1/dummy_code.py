import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises.hw1._inputs import FORBIDDEN

exercise = Exercise(course_lib.dummy_code, forbid=FORBIDDEN)
exercise.example(np.array(["dog", "cat", "fox", "dog"]), ["fox", "cat", "dog"])
exercise.example(np.array(["dog", "cat"]), ["cat", "dog", "fox"])


def all_of(rng, levels, N):
    return rng.permutation(np.resize(levels, N))


@exercise.cases("levels in sorted order")
def sorted_levels(rng):
    yield np.array(["b", "a", "b"]), ["a", "b"]
    for levels, N in ((["oak"], 4), (["ash", "elm", "oak"], 5), ([0, 1, 2, 3], 12)):
        yield all_of(rng, levels, N), levels


@exercise.cases("levels in any order")
def unsorted_levels(rng):
    yield np.array(["a", "b", "b"]), ["b", "a"]
    for levels, N in ((["low", "medium", "high"], 4), ([1, -1], 5), ([30, 4, 100], 7), (["AB", "A", "O", "B"], 20)):
        yield all_of(rng, levels, N), levels
    # Levels that differ only in case, or only in their seventh digit, and more levels than one digit can number.
    for levels in (["a", "A"], [1_000_001, 1_000_000], rng.permutation(12).tolist()):
        yield all_of(rng, levels, len(levels)), levels


@exercise.cases("a level that never occurs")
def absent_level(rng):
    yield np.array(["b"]), ["a", "b", "c"]
    for levels, N in ((["ash", "elm", "oak"], 3), ([5, 2, 7, 3], 6), (["north", "east", "south", "west"], 9)):
        yield all_of(rng, rng.permutation(levels)[1:], N), levels


@exercise.mistake("Your columns are in sorted order. They should follow the order of `levels`.")
def levels_sorted(labels, levels):
    return course_lib.dummy_code(labels, sorted(levels))


@exercise.mistake("Your columns come from the labels that occur. Take them from `levels`: all of them, in that order.")
def from_labels(labels, levels):
    return course_lib.dummy_code(labels, np.unique(labels))


@exercise.mistake("A level that never occurs has lost its column. It should get a column of zeros.")
def absent_dropped(labels, levels):
    return course_lib.dummy_code(labels, [level for level in levels if level in labels])


@exercise.mistake("The first level has no column. Here all K levels get one.")
def first_dropped(labels, levels):
    return course_lib.dummy_code(labels, levels)[:, 1:]


@exercise.mistake("This is K by N. Each row should be an observation, and each column a level.")
def transposed(labels, levels):
    return [labels == level for level in levels]


@exercise.alternative
def by_broadcasting(labels, levels):
    return labels[:, None] == np.array(levels)


@exercise.alternative
def by_position(labels, levels):
    dummies = np.zeros((len(labels), len(levels)), dtype=int)
    for i, label in enumerate(labels):
        dummies[i, levels.index(label)] = 1
    return dummies
