"""Encoded values as the self-check holds them."""

import json
from typing import Any

from autograder.sandbox import values

CONTAINERS = ("list", "tuple", "set", "frozenset", "series", "frame", "complex")


def rounded(encoded: str, blank: bool = False) -> str:
    """Drop the last digits, which differ between machines, so that a release is the same everywhere.

    With `blank`, each entry becomes the zero of its type, and only the form is left.
    """
    return json.dumps(_rounded_tree(json.loads(encoded), blank))


def _rounded_tree(tree: Any, blank: bool) -> Any:
    if not isinstance(tree, list):
        return _rounded_entry(tree, blank)
    tag, *parts = tree
    if tag == "tensor":
        return _rounded_tree(parts[-1], blank)
    if tag == "array":
        array = values.loads(json.dumps(tree))
        if array.dtype.kind in "biuf":
            array.flat = [_rounded_entry(entry, blank) for entry in array.ravel().tolist()]
        return json.loads(values.dumps(array))
    if tag == "dict":
        return [tag, *(["tuple", key, _rounded_tree(value, blank)] for _, key, value in parts)]
    if tag in ("text", "objects"):
        shape, *entries = parts
        return [tag, shape, *(_rounded_tree(entry, blank) for entry in entries)]
    if tag in CONTAINERS:
        return [tag, *(_rounded_tree(part, blank) for part in parts)]
    return "" if blank else tree


def _rounded_entry(entry: Any, blank: bool) -> Any:
    if blank:
        return type(entry)()
    if isinstance(entry, float):
        return float(f"{round(entry, 12):.10g}") + 0.0  # Adding 0 turns -0.0 into 0.0.
    return entry
