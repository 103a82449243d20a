from collections import Counter

import numpy as np

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises.hw2._inputs import SHORTCUTS, winners


def has_most_votes(label, expected, labels):
    votes = Counter(labels.tolist())
    return label in winners(labels) or f"Your answer has {votes[label]} of the votes; {expected} has {votes[expected]}."


exercise = Exercise(course_lib.majority_vote, accept=has_most_votes, forbid=SHORTCUTS)
exercise.example(np.array([1, 7, 7, 2, 7, 1, 3]))
exercise.example(np.array([1, -1, -1]))
exercise.example(np.array(["fox", "dog", "cat", "dog"]))


def ballots(rng, levels, counts):
    return rng.permutation(np.repeat(rng.permutation(levels), counts))


@exercise.cases("two classes: 0 and 1, or -1 and +1")
def two_classes(rng):
    yield from map(np.array, ([1], [1, 0, 0], [1, -1, -1], [-1, 1, 1]))
    yield ballots(rng, [-1, 1], [5, 4])
    yield ballots(rng, [0, 1], [51, 50])


@exercise.cases("several classes")
def several_classes(rng):
    yield from map(np.array, ([0, 9, 9], [2, 5, 5, 0], [3, 1, 8, 8, 8, 1, 0]))
    yield ballots(rng, [2, 4, 10, 30], [4, 3, 3, 1])
    yield np.array([1, 2, 3, 4, 5, 6, 7, 100_000, 100_001, 100_001])


@exercise.cases("strings, and tied votes")
def strings_and_ties(rng):
    yield from map(np.array, (["cat", "dog", "dog"], [4, 8], ["ox", "hen"]))
    yield ballots(rng, ["cat", "dog", "fox"], [3, 2, 2])
    yield ballots(rng, [3, 5, 9], [2, 2, 1])


@exercise.mistake("This rounds the mean label. Labels are names, so count them: the mean of 0 and 2 is no vote for 1.")
def rounded_mean(labels):
    return round(np.mean(labels))


@exercise.mistake("This is the winner's number of votes. Return its label.")
def count(labels):
    return np.unique(labels, return_counts=True)[1].max()


@exercise.mistake("This is the winner's position among the distinct labels. Return the label at that position.")
def position(labels):
    return np.unique(labels, return_counts=True)[1].argmax()


@exercise.mistake("The winner needs more votes than any rival, but it need not have more than half of them.")
def absolute_majority(labels):
    label, votes = Counter(labels).most_common(1)[0]
    return label if votes > len(labels) / 2 else None


@exercise.mistake("`np.bincount` counts only whole numbers from 0 up. Labels may also be negative, or strings.")
def bincount(labels):
    return np.bincount(labels).argmax()


@exercise.alternative
def by_counter(labels):
    return Counter(labels).most_common(1)[0][0]


@exercise.alternative
def largest_label_wins_ties(labels):
    return max((np.sum(labels == label), label) for label in labels)[1]
