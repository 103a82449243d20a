"""The metrics by which a model is scored, and the form that each needs its predictions in."""

import numbers
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from autograder.exercises.comparing.forms import Mismatch
from autograder.sandbox.readers import LABELS, NUMBERS, PROBABILITIES, RANKS


@dataclass(frozen=True)
class Metric:
    """`measure(y, predictions)` gets numbers, classes as their positions, or probabilities of shape (N, K)."""

    title: str
    wanted: str
    higher_is_better: bool
    measure: Callable[[Any, Any], float]
    library_name: str = ""  # of the same function in sklearn.metrics


def _library() -> Any:
    import sklearn.metrics

    return sklearn.metrics


def _recall_by_class(y: Any, predicted: Any) -> float:
    return float(np.mean([np.mean(predicted[y == label] == label) for label in np.unique(y)]))


def _f1(y: Any, predicted: Any) -> float:
    """Of the later class where there are two, and otherwise the mean over the classes."""
    classes = np.unique(y)
    counted = classes[1:] if len(classes) == 2 else classes
    return float(_library().f1_score(y, predicted, labels=counted, average="macro", zero_division=0))


def _auc(y: Any, scores: Any) -> float:
    """The mean over the classes of each against the rest, which for two classes is the usual area."""
    return float(np.mean([_library().roc_auc_score(y == label, scores[:, label]) for label in np.unique(y)]))


def _log_loss(y: Any, probabilities: Any) -> float:
    of_true_class = probabilities[np.arange(len(y)), y]
    return float(-np.mean(np.log(np.maximum(of_true_class, np.finfo(float).eps))))


def _mse(y: Any, predicted: Any) -> float:
    return float(np.mean((y - predicted) ** 2))


METRICS = {
    "rmse": Metric("RMSE", NUMBERS, False, lambda y, p: _mse(y, p) ** 0.5, "root_mean_squared_error"),
    "mse": Metric("mean squared error", NUMBERS, False, _mse, "mean_squared_error"),
    "mae": Metric("mean absolute error", NUMBERS, False, lambda y, p: np.mean(np.abs(y - p)), "mean_absolute_error"),
    "r2": Metric("R²", NUMBERS, True, lambda y, p: _library().r2_score(y, p), "r2_score"),
    "accuracy": Metric("accuracy", LABELS, True, lambda y, p: np.mean(y == p), "accuracy_score"),
    "error_rate": Metric("error rate", LABELS, False, lambda y, p: np.mean(y != p), "zero_one_loss"),
    "balanced_accuracy": Metric("balanced accuracy", LABELS, True, _recall_by_class, "balanced_accuracy_score"),
    "f1": Metric("F1", LABELS, True, _f1, "f1_score"),
    "auc": Metric("AUC", RANKS, True, _auc, "roc_auc_score"),
    "log_loss": Metric("log loss", PROBABILITIES, False, _log_loss, "log_loss"),
}


def known_metric(metric: Any) -> Metric | None:
    """The metric of this name, or the one that this function of scikit-learn's computes."""
    if isinstance(metric, str):
        name = metric.strip().lower().replace(" ", "_")
    elif str(getattr(metric, "__module__", "")).startswith("sklearn"):
        name = metric.__name__
    else:
        return None
    by_library_name = {known.library_name.removesuffix("_score"): known for known in METRICS.values()}
    return METRICS.get(name) or by_library_name.get(name.removesuffix("_score"))


def as_numbers(predictions: Any, shape: tuple[int, ...]) -> Any:
    array = _finite(predictions)
    if array.size != np.prod(shape) or (array.shape != shape and len(shape) > 1):
        raise Mismatch(f"The predictions have shape {array.shape}, and should have shape {shape}.")
    return array.reshape(shape)


def _finite(predictions: Any) -> Any:
    if not all(isinstance(entry, numbers.Real) for entry in predictions.ravel().tolist()):
        raise Mismatch("The predictions should be numbers.")
    try:
        array = predictions.astype(float)
    except OverflowError:
        array = np.array(np.inf)
    if not np.all(np.isfinite(array)):
        raise Mismatch("The predictions hold NaN or infinity.")
    return array


def as_labels(predictions: Any, classes: list[Any]) -> Any:
    """The position of each predicted class in `classes`, or -1."""
    labels = predictions.ravel().tolist()
    if len(labels) != len(predictions) or not all(isinstance(label, (str, numbers.Real)) for label in labels):
        raise Mismatch("The model should predict one class for each row.")
    positions = {label: position for position, label in enumerate(classes)}
    found = np.array([positions.get(label, -1) for label in labels])
    strangers = [label for label, position in zip(labels, found, strict=True) if position < 0]
    if len(strangers) == len(labels) or any(isinstance(label, float) and label % 1 for label in strangers):
        raise Mismatch(
            f"The model predicts {strangers[0]!r:.40}, which is not a class. "
            "It should predict the labels as the training data have them."
        )
    return found


def as_class_scores(predictions: Any, named: Any, classes: list[Any], wanted: str) -> Any:
    """One column for each of `classes`. `named` has the classes of the model's own columns, if it names them."""
    scores = _finite(predictions).reshape(len(predictions), -1)
    own = np.ravel(named).tolist() if isinstance(named, (list, np.ndarray)) else classes
    if scores.shape[1] == 1 and len(own) == 2:
        # One column is about the later class.
        scores = np.column_stack([1 - scores if wanted == PROBABILITIES else -scores, scores])
    if scores.shape[1] != len(own):
        raise Mismatch(f"The model should give a probability for each of the {len(own)} classes, in each row.")
    if wanted == PROBABILITIES and (np.any(scores < -1e-6) or np.any(np.abs(scores.sum(axis=1) - 1) > 1e-3)):
        raise Mismatch("The model should give probabilities: between 0 and 1, and adding up to 1 over the classes.")
    if not all(isinstance(label, (str, numbers.Real)) for label in own):
        raise Mismatch("The model's `classes_` should hold the labels.")
    if not any(label in own for label in classes):
        raise Mismatch("The model was fitted to other labels than the training data have.")
    absent = np.zeros(len(scores))
    return np.column_stack([scores[:, own.index(label)] if label in own else absent for label in classes])
