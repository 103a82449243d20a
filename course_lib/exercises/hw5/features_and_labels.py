import numpy as np
import pandas as pd

import course_lib
from autograder.exercises import Exercise
from course_lib.exercises.hw5._inputs import FORBIDDEN

exercise = Exercise(course_lib.features_and_labels, parts=["the features", "the labels"], forbid=FORBIDDEN)
exercise.example(pd.DataFrame({"radius": [18.0, 11.5, 12.0], "target": [0, 1, 1], "area": [1001.0, 410.0, 450.0]}))


def tumours(rng, N, columns):
    table = pd.DataFrame(rng.integers(2, 60, (N, len(columns))) / 2, columns=columns)
    return table.assign(target=rng.permutation(N) % 2)


@exercise.cases("the target in the last column")
def target_last(rng):
    for N, features in ((2, ["radius"]), (1, ["radius", "area"]), (7, ["texture", "area", "symmetry"])):
        yield (tumours(rng, N, [*features, "target"]),)


@exercise.cases("the target elsewhere")
def target_elsewhere(rng):
    yield (tumours(rng, 2, ["target", "radius"]),)
    yield (tumours(rng, 5, ["texture", "target", "area"]).iloc[[4, 0, 2, 1]],)
    yield (pd.DataFrame({"error": [3.1e-6, 2e-7], "target": [0, 1], "area": [2.5e9, 1.0]}, index=["b7", "a2"]),)


@exercise.mistake("These labels are the table's own, where 0 is malignant. We want malignant to be class 1.")
def not_flipped(table):
    return table.drop(columns="target").to_numpy(), table["target"].to_numpy()


@exercise.mistake("The target is still among the features, so a model could read off the answer. Leave it out of X.")
def target_kept(table):
    return table.to_numpy(), 1 - table["target"].to_numpy()


@exercise.mistake("This takes the last column to be the target. Find it by its name.")
def by_position(table):
    return table.to_numpy()[:, :-1], 1 - table.to_numpy()[:, -1]


@exercise.mistake("The features have been sorted by name. Keep the order of the table.")
def sorted_columns(table):
    return table[table.columns.difference(["target"])].to_numpy(), 1 - table["target"].to_numpy()


@exercise.alternative
def by_popping(table):
    target = table.pop("target")
    return table, target == 0


@exercise.alternative
def by_names(table):
    features = [name for name in table.columns if name != "target"]
    return np.array(table[features]), table["target"].map({0: 1, 1: 0}).tolist()
