"""The questions about the homework's own data."""

import functools

import numpy as np

import course_lib
from autograder.exercises import Choice, Plot, Score, Value
from course_lib.exercises.hw6 import _study
from course_lib.exercises.hw6._inputs import FORBIDDEN
from course_lib.exercises.hw6._study import CENTRED, FOLDS, NAMES, PENALTIES, Z

products = Z.T @ CENTRED
largest_penalty = Value(
    "largest_penalty",
    abs(products).max(),
    rtol=1e-3,
    mistakes={
        products.max(): "This is the largest z. A very negative z escapes the threshold just as well.",
        products.min(): "A penalty is positive. What counts is the size of z.",
        abs(products).max() / len(Z): "This has been divided by s. The threshold acts on z itself.",
        PENALTIES[0]: "This is the first of PENALTIES with no coefficient. The exact value lies between two of them.",
    },
)


@functools.cache
def path():
    return course_lib.lasso_path(Z, CENTRED, PENALTIES)


def draw_path(ax, penalties, coefficients):
    ax.plot(penalties, coefficients, label=NAMES)
    ax.set(xscale="log", xlabel="penalty", ylabel="coefficient")
    ax.legend()


def lasso_path_plot(ax):
    draw_path(ax, PENALTIES, path())


path_plot = Plot("path_plot", lasso_path_plot, forbid=FORBIDDEN)


@path_plot.mistake("These are the coefficients' sizes. Keep their signs.")
def sizes(ax):
    draw_path(ax, PENALTIES, abs(path()))


@path_plot.mistake("The penalties run the other way from the rows of the path. Row i belongs to PENALTIES[i].")
def reversed_penalties(ax):
    draw_path(ax, PENALTIES[::-1], path())


@path_plot.alternative
def line_by_line(ax):
    for name, coefficients in zip(NAMES, path().T, strict=True):
        ax.semilogx(PENALTIES[::-1], coefficients[::-1], "o-", label=name)
    ax.axhline(0, color="gray")
    ax.set(xlabel="$\\lambda$", ylabel="$\\beta_j$", title="The lasso path")
    ax.invert_xaxis()
    ax.legend(ncols=2)


change_of_units = Choice(
    "change_of_units",
    "c",
    of="abcd",
    mistakes={
        "a": "Least squares gives the same predictions in any units. A penalty on the coefficients' size does not.",
        "b": "Larger numbers in a column need a smaller coefficient for the same effect, and that costs less penalty.",
        "d": "The penalty adds up all the coefficients, but only this one has become cheaper.",
    },
)


def kept_at(row):
    return {name for name, coefficient in zip(NAMES, path()[row], strict=True) if coefficient}


def kept_by_cross_validation():
    return kept_at(np.argmin(course_lib.lasso_cv_errors(Z, _study.responses, FOLDS, PENALTIES)))


kept_features = Value("kept_features", kept_by_cross_validation, ordered=False)


@kept_features.mistake("These are the features that the lasso drops. The question asks for those that it keeps.")
def dropped():
    return set(NAMES) - kept_by_cross_validation()


@kept_features.mistake("A negative coefficient counts too. A feature is kept unless its coefficient is 0.")
def positive_only():
    return kept_by_cross_validation() - {"hdl"}


@kept_features.mistake("These belong to the smallest penalty, which training error would choose. Use the CV errors.")
def smallest_penalty():
    return kept_at(-1)


# A sound fit on the features alone has an RMSE near 35, ridge on their products near 24, and the lasso on them near 21.
held_out = _study.read("held_out.csv")
my_model = Score(
    "my_model",
    *_study.with_responses(held_out[:200], seed=1),
    practice=_study.with_responses(held_out[200:], seed=2),
    metric="rmse",
    tiers={40: 1 / 4, 27: 2 / 3, 22.5: 1},
    training_seconds=60,
)
