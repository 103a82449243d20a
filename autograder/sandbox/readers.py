"""Read the answers that are variables: a value, a choice or a fitted model. None of this knows a key."""

from __future__ import annotations

import importlib
import numbers
import re
import types
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import numpy as np

from autograder.sandbox.values import Unclear, WrongForm, array_of, is_pandas, is_tensor, is_truth

# What `form_of` tells apart. A student's self-check holds only this of a key.
NUMBER, TRUTH, TEXT, SINGLE = "a number", "True or False", "a string", "a single value, such as a date"
TABLE, DICT, SEVERAL = "a DataFrame", "a dict", "a collection, such as a list, an array or a set"
LABELS, PROBABILITIES, RANKS, NUMBERS = "labels", "probabilities", "ranks", "numbers"


def form_of(value: Any) -> str:
    if is_pandas(value, "DataFrame"):
        return TABLE
    if isinstance(value, Mapping):
        return DICT
    if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
        value = value.item()
    if is_truth(value):
        return TRUTH
    if isinstance(value, str):
        return TEXT
    if isinstance(value, numbers.Number) or getattr(value, "is_number", None) is True:
        return NUMBER
    if hasattr(value, "shape") or (isinstance(value, (Collection, Iterator)) and not isinstance(value, bytes)):
        return SEVERAL
    return SINGLE


def read_value(answer: Any, form: str) -> Any:
    """Refuse what cannot be right for a key of this form, whatever the key is."""
    if answer is None:
        raise WrongForm(f"It is None, and should be {form}.")
    if isinstance(answer, (types.FunctionType, types.MethodType, types.BuiltinFunctionType, type)):
        raise WrongForm(f"It is a function, and should be {form}. Are the parentheses of a call missing?")
    if is_pandas(answer, "Styler"):
        answer = answer.data
    given = form_of(answer)
    if form in (NUMBER, TRUTH, TEXT, SINGLE) and given in (SEVERAL, TABLE):
        entries = _entries_of(answer)
        if len(entries) == 1:
            answer, given = entries[0], form_of(entries[0])
    fitting = {NUMBER: [TRUTH], TRUTH: [NUMBER], DICT: [SEVERAL], SEVERAL: [DICT, TABLE]}.get(form, [])
    # A key with one entry is matched by that entry, and the form must not tell how many it has.
    if form == SEVERAL and given not in fitting and given != SEVERAL:
        return [answer]
    if given != form and given not in fitting:
        refusal = Unclear if _may_mean(answer, form) else WrongForm
        given = f"of the type {type(answer).__name__}" if given == SINGLE else given
        raise refusal(f"It is {given}, and should be {form}.")
    return answer


def _may_mean(answer: Any, form: str) -> bool:
    """Whether it may be such a value in another guise: as text, or a table as an array or in long form."""
    if isinstance(answer, str) and form in (NUMBER, SINGLE):
        return any(character.isdigit() for character in answer)
    if isinstance(answer, str) and form == TRUTH:
        return spelling_of(answer) in ("true", "false", "yes", "no")
    is_long = is_pandas(answer, "Series") and answer.index.nlevels > 1
    return form == TABLE and (is_long or getattr(answer, "ndim", 0) == 2)


def _entries_of(collection: Any) -> list[Any]:
    if hasattr(collection, "shape"):
        return list(array_of(collection).ravel()[:2])
    return [entry for entry, _ in zip(collection, range(2), strict=False)]


def read_choice(answer: Any, options: list[str], several: bool) -> str:
    """The chosen options, in the question's spelling and order."""
    chosen = chosen_options(answer, options)
    if not several and len(chosen) != 1:
        raise WrongForm(f"Choose exactly one of {_quoted(options)}.")
    return ", ".join(chosen) or "none of them"


def chosen_options(answer: Any, options: list[str]) -> list[str]:
    by_spelling = {spelling_of(option): option for option in options}
    picks = list(answer) if form_of(answer) == SEVERAL else [answer]
    if any(pick is Ellipsis for pick in picks) or (isinstance(answer, str) and not answer.strip()):
        raise NotImplementedError
    if isinstance(answer, Mapping) and not answer:
        picks = []  # Python's `{}` is what many take for the empty set.
    spellings = set()
    for pick in picks:
        found = _spellings_in(pick, by_spelling)
        if not found or not found <= set(by_spelling):
            refusal = WrongForm if pick is None else Unclear
            raise refusal(f"{repr(pick)[:60]} is not among the options, which are {_quoted(options)}.")
        spellings |= found
    return [option for spelling, option in by_spelling.items() if spelling in spellings]


def spelling_of(option: Any) -> str:
    """One spelling for "b", " B ", "(b)" and "b.", and for 2, 2.0 and "2"."""
    text = "".join(unicodedata.normalize("NFKC", str(option)).split()).casefold()
    if decorated := re.fullmatch(r"""[(\["']?(\w+)[)\]"']?[.:]?""", text):
        text = decorated[1]
    if re.fullmatch(r"-?\d*\.\d+", text):
        return repr(float(text)).removesuffix(".0")
    return text


def _spellings_in(pick: Any, known: Collection[str]) -> set[str]:
    """One string may list several options, as "a, c", "a and c" and "ac" do."""
    whole = spelling_of(pick)
    if not isinstance(pick, str):
        return {whole}
    words = pick.split()
    if len(words) > 1 and all(word.isdigit() and word in known for word in words):
        return set(words)  # "1 2" is not 12.
    if whole in known:
        return {whole}
    found = set()
    for piece in re.split(r"[,;&]|\band\b", pick, flags=re.IGNORECASE):
        if spelling_of(piece) in known:
            found.add(spelling_of(piece))
        else:
            found.update(map(spelling_of, piece.split()))
    if all(len(spelling) == 1 for spelling in known):
        return set("".join(found))
    return found


def _quoted(options: list[str]) -> str:
    return ", ".join(f'"{option}"' for option in options)


def read_model(model: Any, X: Any, wanted: str) -> tuple[Any, Any]:
    """What a model predicts for each row of `X`, and the classes that its columns stand for, if it names them."""
    if isinstance(model, type):
        raise WrongForm("It is a class. Make a model from it, and fit that.")
    methods = {PROBABILITIES: ["predict_proba"], RANKS: ["predict_proba", "decision_function"]}.get(wanted, [])
    method = next((name for name in [*methods, "predict"] if hasattr(model, name)), None)
    if method:
        predictions = array_of(_predictions(model, method, X))
    elif any(base.__module__ == "torch.nn.modules.module" for base in type(model).__mro__):
        predictions = _network_outputs(model, X, wanted)
    elif callable(model):
        predictions = array_of(model(X))
    else:
        raise WrongForm("It should be a fitted model with a `predict` method, or a function from X to predictions.")
    if not predictions.ndim or len(predictions) != len(X):
        count = len(predictions) if predictions.ndim else 1
        raise WrongForm(f"It should give one prediction for each row of X, but gave {count} for {len(X)} rows.")
    classes = getattr(model, "classes_", None) if method in methods else None
    return predictions, classes


def _predictions(model: Any, method: str, X: Any) -> Any:
    try:
        return getattr(model, method)(X)
    except ValueError:
        # scikit-learn refuses columns that are more than a model was fitted to, or in another order.
        names = getattr(model, "feature_names_in_", None)
        if names is None or not is_pandas(X, "DataFrame") or not set(names) <= set(X.columns):
            raise
    return getattr(model, method)(X[list(names)])


def _network_outputs(network: Any, X: Any, wanted: str) -> Any:
    """A network with several outputs gives a score for each class, numbered from 0."""
    torch = importlib.import_module("torch")
    weights = next(network.parameters(), torch.zeros(0))
    if not is_tensor(X):
        X = torch.tensor(np.asarray(X, dtype=float), dtype=weights.dtype)
    was_training = network.training
    network.eval()
    try:
        with torch.no_grad():
            outputs = network(X.to(weights.device))
    finally:
        network.train(was_training)
    has_class_scores = wanted != NUMBERS and outputs.ndim == 2 and outputs.shape[1] > 1
    if not has_class_scores:
        return array_of(outputs)
    if wanted == LABELS:
        return array_of(outputs.argmax(dim=1))
    are_probabilities = (outputs >= 0).all() and ((outputs.sum(dim=1) - 1).abs() < 1e-4).all()
    return array_of(outputs if are_probabilities else outputs.softmax(dim=1))
