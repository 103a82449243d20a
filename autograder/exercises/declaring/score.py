"""A question whose answer is a fitted model, scored on data that students never see."""

import math
import numbers
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np

from autograder.exercises.comparing.forms import Mismatch
from autograder.exercises.declaring import held_out, metrics
from autograder.exercises.declaring.declaration import Function, checked_seconds
from autograder.exercises.declaring.held_out import HeldOut
from autograder.exercises.declaring.metrics import METRICS, Metric
from autograder.exercises.declaring.variables import Variable
from autograder.sandbox import answers, readers

MOST_PREDICTIONS = 150_000  # what fits into one reply


class Score(Variable):
    """A fitted model: anything with `predict`, a PyTorch network, or a function from X to predictions.

    Parameters
    ----------
    name : the variable's name.
    X, y : held-out features and labels. The model gets the rows of X, shuffled. `y` never leaves the judge.
    metric : "rmse", "mse", "mae", "r2", "accuracy", "error_rate", "balanced_accuracy", "f1", "auc" or "log_loss",
        or a function `metric(y, predictions)`.
    tiers : the share of the points that each value of the metric earns, up to 1.
    practice : `(X, y)` for scores before the deadline. By default, a quarter of the rows is set aside for them.
    training_seconds : CPU time for each of the student's cells since the graded cell above.
    seconds : CPU time for predicting.
    forbid : as for `Exercise`.

    Example
    -------
    >>> model = Score("model", X_test, y_test, metric="accuracy", tiers={0.80: 0.5, 0.90: 1})
    """

    kind = "score"
    has_reference = False  # No model is the right one.

    def __init__(
        self,
        name: str,
        X: Any,
        y: Any,
        *,
        metric: str | Function,
        tiers: Mapping[float, float],
        practice: tuple[Any, Any] | None = None,
        training_seconds: float = 60,
        seconds: float = 10,
        forbid: Sequence[str] = (),
    ) -> None:
        super().__init__(lambda: None, name=name or "", forbid=forbid, seconds=seconds)
        self.training_seconds = checked_seconds("training_seconds", training_seconds)
        self.tiers = _sorted_tiers(tiers)
        data = held_out.held_out(X, y)
        held_out.check_labels_hidden(data)
        known = metrics.known_metric(metric)
        self.is_custom = known is None
        self.metric = known or _custom_metric(metric, data.y, self.tiers)
        self._check_direction()
        has_classes = self.metric.wanted != readers.NUMBERS
        if practice is None:
            self.final, self.practice = held_out.split(data, has_classes)
        elif isinstance(practice, (tuple, list)) and len(practice) == 2:
            self.final, self.practice = data.shuffled(), held_out.held_out(*practice).shuffled()
            held_out.check_disjoint(self.final, self.practice)
        else:
            raise TypeError("give the practice data as a pair, as in practice=(X_practice, y_practice)")
        self.classes = np.unique(np.concatenate([self.final.y, self.practice.y])).tolist() if has_classes else []
        self._check_labels()

    def _check_direction(self) -> None:
        thresholds = [threshold for threshold, _ in self.tiers]
        if thresholds != sorted(thresholds, reverse=not self.metric.higher_is_better):
            better = "higher" if self.metric.higher_is_better else "lower"
            raise ValueError(f"a {better} {self.metric.title} is better, so it must earn more in `tiers`")

    def _check_labels(self) -> None:
        labels, wanted = self.final.y.ravel().tolist(), self.metric.wanted
        if wanted == readers.NUMBERS and not all(isinstance(label, numbers.Real) for label in labels):
            raise ValueError(f'the {self.metric.title} needs numbers as y. For classes, take metric="accuracy"')
        has_fractions = any(isinstance(label, float) and label % 1 for label in labels)
        if wanted != readers.NUMBERS and (has_fractions or self.final.y.ndim > 1):
            raise ValueError(f'the {self.metric.title} needs one class for each row. For numbers, take metric="rmse"')
        if wanted == readers.RANKS and min(len(set(data.y.tolist())) for data in (self.final, self.practice)) < 2:
            raise ValueError("the final data and the practice data each need rows of two classes")
        columns = len(self.classes) if wanted in (readers.RANKS, readers.PROBABILITIES) else 1
        if max(self.final.y.size, self.practice.y.size) * columns > MOST_PREDICTIONS:
            raise ValueError(f"a model can give at most {MOST_PREDICTIONS:,} predictions. Hold fewer rows out")

    @property
    def reader(self) -> str:
        return answers.MODEL

    @property
    def has_fixed_answer(self) -> bool:
        return False

    def mistake(self, hint: str) -> Any:
        raise TypeError("a Score has no mistakes: its feedback is the metric and the next tier")

    def shown(self, value: Any) -> str:
        """Predictions are not shown, and what is expected is the top tier."""
        return self.tier_title(self.tiers[-1][0]) if value is None else ""

    def data(self, practice: bool) -> HeldOut:
        return self.practice if practice else self.final

    def only_case(self, practice: bool) -> tuple[Any, ...]:
        return self.data(practice).X, self.metric.wanted

    def public_cases(self) -> list[tuple[Any, ...]]:
        return [(held_out.made_up_rows(self.practice), self.metric.wanted)]

    def measured(self, answer: Any, practice: bool) -> float:
        """The metric of what `read_model` returned. Raises Mismatch where the predictions cannot be measured."""
        y, wanted = self.data(practice).y, self.metric.wanted
        is_pair = isinstance(answer, tuple) and len(answer) == 2 and isinstance(answer[0], np.ndarray)
        if not is_pair or answer[0].shape[:1] != y.shape[:1]:
            raise Mismatch("The model should give one prediction for each row.")
        predictions, named_classes = answer
        if wanted == readers.NUMBERS:
            y, predictions = y.astype(float), metrics.as_numbers(predictions, y.shape)
        elif self.is_custom:
            metrics.as_labels(predictions, self.classes)
            predictions = np.array(predictions.ravel().tolist())
        elif wanted == readers.LABELS:
            y, predictions = metrics.as_labels(y, self.classes), metrics.as_labels(predictions, self.classes)
        else:
            y = metrics.as_labels(y, self.classes)
            predictions = metrics.as_class_scores(predictions, named_classes, self.classes, wanted)
        with np.errstate(all="ignore"):
            return float(self.metric.measure(y.copy(), predictions))

    def constant_predictions(self, practice: bool) -> list[Any]:
        """The best that can be done without looking at X, for one metric or another."""
        y = self.data(practice).y
        if self.metric.wanted == readers.NUMBERS:
            guesses = [y.astype(float).mean(axis=0), np.median(y.astype(float), axis=0)]
        elif self.metric.wanted == readers.LABELS:
            labels, counts = np.unique(y, return_counts=True)
            guesses = [labels[counts.argmax()], labels[-1]]
        else:
            guesses = [[np.mean(y == label) for label in self.classes]]
        return [np.array([guess] * len(y)) for guess in guesses]

    def reaches(self, value: float, threshold: float) -> bool:
        if math.isclose(value, threshold, rel_tol=1e-12):
            return True
        return value > threshold if self.metric.higher_is_better else value < threshold

    def tier_title(self, threshold: float) -> str:
        bound = "at least" if self.metric.higher_is_better else "at most"
        return f"{self.metric.title} of {bound} {threshold:.10g}"


def _sorted_tiers(tiers: Any) -> list[tuple[float, float]]:
    """Each threshold with its share of the points, from the least share up."""
    usage = "`tiers` gives the share of the points for each value of the metric, up to 1, as in {0.8: 0.5, 0.9: 1}"
    try:
        pairs = [(float(threshold), float(share)) for threshold, share in dict(tiers).items()]
    except (TypeError, ValueError):
        raise TypeError(usage) from None
    shares = sorted(share for _, share in pairs)
    if not pairs or not np.all(np.isfinite(pairs)) or shares[0] <= 0 or shares[-1] != 1:
        raise ValueError(usage)
    if len(set(shares)) != len(shares):
        raise ValueError("each tier must earn another share of the points")
    return sorted(pairs, key=lambda pair: pair[1])


def _custom_metric(function: Any, y: Any, tiers: list[tuple[float, float]]) -> Metric:
    """Which way is better follows from the metric's value for perfect predictions, and for jumbled ones."""
    if not callable(function):
        raise ValueError(f"the metric must be one of {', '.join(METRICS)}, or a function of y and the predictions")
    perfect = float(function(y.copy(), y.copy()))
    jumbled = float(function(y.copy(), np.random.default_rng(0).permutation(y)))
    if jumbled == perfect or not math.isfinite(jumbled):
        jumbled = tiers[0][0]
    is_numeric = all(isinstance(label, numbers.Real) for label in y.ravel().tolist())
    title = getattr(function, "__name__", "").replace("<lambda>", "").replace("_", " ") or "score"
    return Metric(title, readers.NUMBERS if is_numeric else readers.LABELS, perfect >= jumbled, function)
