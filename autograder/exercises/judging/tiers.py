"""The verdict on a model: its metric, the tiers that it reaches, and the next one."""

import itertools
import math
from typing import Any

import numpy as np

from autograder.course.results import Failure, Outcome, Verdict
from autograder.exercises.comparing.forms import Mismatch
from autograder.exercises.declaring.score import Score

MOST_PERMUTED = 4  # classes. Labels in other words may sort in any order.


def tier_verdict(score: Score, answer: Any, practice: bool) -> Verdict:
    """`answer` is what `read_model` returned. Neither a label nor a row goes into the verdict."""
    top = score.tier_title(score.tiers[-1][0])
    try:
        value = score.measured(answer, practice)
        if math.isnan(value):
            raise Mismatch(f"The {score.metric.title} of these predictions is not defined.")
    except Mismatch as mismatch:
        none_reached = {score.tier_title(threshold): False for threshold, _ in score.tiers}
        return Verdict(score.name, "wrong", 0.0, none_reached, Failure({}, "", top, str(mismatch)))

    tiers = {score.tier_title(threshold): score.reaches(value, threshold) for threshold, _ in score.tiers}
    missed = [(threshold, share) for threshold, share in score.tiers if not score.reaches(value, threshold)]
    shown = f"{score.metric.title} of {_digits(value, [threshold for threshold, _ in missed])}"
    measured = f"On the {'practice' if practice else 'held-out'} data, your model gets {shown}."
    if not missed:
        return Verdict(score.name, "right", 1.0, tiers, measured=measured)
    fraction = max((share for threshold, share in score.tiers if score.reaches(value, threshold)), default=0.0)
    threshold, share = missed[0]
    reason = f"{measured} The next tier is {score.tier_title(threshold)}, for {share:.0%} of the points."
    own = _own_labels(answer) if score.classes and answer[1] is not None else []
    strangers = [label for label in own if label not in score.classes]
    # A rare class of the training data may be absent from the held-out rows.
    if strangers and not set(score.classes) <= set(own):
        reason += f" Your model has the class {strangers[0]!r:.40}. Keep the labels as the training data have them."
    outcome: Outcome = "partly right" if fraction else "wrong"
    return Verdict(score.name, outcome, fraction, tiers, Failure({}, shown, top, reason))


def earns_more_decoded(score: Score, answer: Any, practice: bool) -> bool:
    """Whether it would with the classes in place of its own labels, such as an encoder's numbers, or -1 and 1."""
    classes, own = score.classes, _own_labels(answer)
    if not own or set(own) <= set(classes):
        return False
    codes = list(range(len(classes)))
    if set(own) <= set(codes):
        own = codes  # A model need not predict every class.
    if len(own) != len(classes):
        return False
    predictions, named_classes = answer
    labels = predictions if named_classes is None else named_classes
    positions = np.reshape([own.index(label) for label in labels.ravel().tolist()], labels.shape)
    earned = tier_verdict(score, answer, practice).fraction
    for order in itertools.permutations(classes) if len(classes) <= MOST_PERMUTED else [classes]:
        meant = np.array(order)[positions]
        decoded = (meant, None) if named_classes is None else (predictions, meant)
        if tier_verdict(score, decoded, practice).fraction > earned:
            return True
    return False


def _own_labels(answer: Any) -> list[Any]:
    """The classes that a model names, or else those that it predicts, in sorted order."""
    if not isinstance(answer, tuple) or len(answer) != 2:
        return []
    predictions, named_classes = answer
    labels = predictions if named_classes is None else named_classes
    distinct = set(labels.ravel().tolist()) if _holds_labels(labels) else set()
    return sorted(distinct)


def _holds_labels(array: Any) -> bool:
    if not isinstance(array, np.ndarray):
        return False
    if array.dtype.kind == "O":
        return all(isinstance(label, str) for label in array.ravel())
    return array.dtype.kind in "biuU" or (array.dtype.kind == "f" and bool(np.all(array == np.round(array))))


def _digits(value: float, missed: list[float]) -> str:
    """With enough digits that it does not look like a threshold which it missed."""
    for digits in range(4, 17):
        rounded = float(f"{value:.{digits}g}")
        if all((rounded - threshold) * (value - threshold) > 0 for threshold in missed):
            return f"{rounded:.16g}"
    return repr(value)
