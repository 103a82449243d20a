"""Choosing a model: standardising, cross-validation, and what each method's errors cost."""

from collections.abc import Iterable
from functools import partial
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike

from course_lib.arrays import FloatArray, IntArray, Learner, binary_labels, checked
from course_lib.linear import least_squares, polynomial_features
from course_lib.neighbors import knn_two_class

if TYPE_CHECKING:
    import pandas as pd


def features_and_labels(table: "pd.DataFrame") -> tuple[FloatArray, IntArray]:
    """Split a table of N tumours, whose column "target" is 0 for malignant and 1 for benign, as in scikit-learn.

    Returns the other p columns as X (N, p), and g (N,), in which malignant is 1.
    """
    if "target" not in table:
        raise ValueError('the table needs a column named "target"')
    malignant = binary_labels("target", table["target"], len(table)) == 0
    return checked("the table", table.drop(columns="target"), None, None), malignant.astype(np.intp)


def standardize(X_train: ArrayLike, X_new: ArrayLike) -> FloatArray:
    """Centre and scale X_new (M, p) by the column means and standard deviations (ddof 0) of X_train (N, p).

    A column that is constant in training is centred only.
    """
    X_train = checked("X_train", X_train, None, None)
    if not len(X_train):
        raise ValueError("X_train has no rows")
    # Rounding can leave a constant column a tiny standard deviation, but never a range.
    scale: FloatArray = np.where(np.ptp(X_train, axis=0), X_train.std(axis=0), 1)
    centre: FloatArray = X_train.mean(axis=0)
    return (checked("X_new", X_new, None, len(scale)) - centre) / scale


def assign_folds(N: int, K: int, rng: np.random.Generator) -> IntArray:
    """Deal N rows at random into folds 0, ..., K - 1, whose sizes differ by at most one. Returns shape (N,)."""
    if not 2 <= K <= N:
        raise ValueError(f"K must lie between 2 and N = {N}, not {K}")
    return rng.permutation(N) % K


def held_out_predictions(learner: Learner, X: ArrayLike, y: ArrayLike, folds: ArrayLike) -> FloatArray:
    """Predict each row of X (N, p) by a model fitted to the other folds. `y`, `folds` and the result are (N,)."""
    X = checked("X", X, None, None)
    y, folds = checked("y", y, len(X)), checked("folds", folds, len(X))
    if len(np.unique(folds)) < 2:
        raise ValueError("cross-validation needs at least two folds")
    predictions = np.empty(len(X))
    for fold in np.unique(folds):
        held = folds == fold
        predictions[held] = checked("the learner's result", learner(X[~held], y[~held], X[held]), held.sum())
    return predictions


def degree_cv_errors(x: ArrayLike, y: ArrayLike, folds: ArrayLike, degrees: Iterable[int]) -> FloatArray:
    """Return, for each degree, the mean over all N rows of a polynomial's squared held-out error. Inputs are (N,)."""
    predictions = [held_out_predictions(_linear_fit, polynomial_features(x, degree), y, folds) for degree in degrees]
    return np.array([np.mean((np.asarray(y) - predicted) ** 2) for predicted in predictions])


def knn_cv_errors(X: ArrayLike, g: ArrayLike, folds: ArrayLike, ks: Iterable[int]) -> FloatArray:
    """Return, for each k, the fraction of rows that k-NN misclassifies when they are held out.

    `X` is (N, p); the 0/1 labels `g` and `folds` are (N,). Each round standardises by its own training rows.
    """
    g = binary_labels("g", g, np.size(folds))
    return np.array([np.mean(held_out_predictions(partial(_scaled_knn, k=k), X, g, folds) != g) for k in ks])


def choose_k(ks: ArrayLike, errors: ArrayLike, N: int) -> int:
    """Return the largest k whose error rate is within one standard error, sqrt(e (1 - e) / N), of the least, e.

    `ks` and `errors` have the same length, and each rate was measured on N rows.
    """
    ks = checked("ks", ks, None)
    errors = checked("errors", errors, len(ks))
    least = errors.min()
    return int(ks[errors <= least + np.sqrt(least * (1 - least) / N)].max())


def cost_report(g: ArrayLike, diagnoses: "pd.DataFrame", miss_cost: float) -> "pd.DataFrame":
    """Score each column of 0/1 `diagnoses` (N rows) against the truth g (N,), row by row.

    Returns a row for each column: its name as "method", its "misses" and "false_alarms", and its mean "cost" a
    patient, where a false alarm costs 1.
    """
    import pandas as pd

    g = binary_labels("g", g, len(diagnoses))
    called = np.array([binary_labels(f"column '{method}'", diagnoses[method], len(g)) for method in diagnoses])
    misses, false_alarms = (called < g).sum(axis=1), (called > g).sum(axis=1)
    cost = (miss_cost * misses + false_alarms) / len(g)
    return pd.DataFrame({"method": diagnoses.columns, "misses": misses, "false_alarms": false_alarms, "cost": cost})


def _linear_fit(X_train: FloatArray, y_train: FloatArray, X_new: FloatArray) -> FloatArray:
    return X_new @ least_squares(X_train, y_train)


def _scaled_knn(X_train: FloatArray, g_train: FloatArray, X_new: FloatArray, k: int) -> ArrayLike:
    return knn_two_class(standardize(X_train, X_train), g_train, standardize(X_train, X_new), k)
