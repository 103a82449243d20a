"""Values in brief, for a student to read."""

from __future__ import annotations

import datetime
import functools
from typing import Any

import numpy as np

from autograder.sandbox.values import array_of, is_pandas, is_tensor

DIGITS = 7
LONGEST_INTEGER_BITS = 600


def show(value: Any, room: int = 80, digits: int = DIGITS, noise: float = 0.0) -> str:
    """Write `value` with about `room` entries at the most. A number nearer to 0 than `noise` is written as 0."""
    if is_pandas(value, "DataFrame"):
        return _show_table(value, digits, noise)
    if is_pandas(value, "Series"):
        return f"Series({show(dict(value.items()), room, digits, noise)})"
    if is_tensor(value):
        return f"tensor({show(array_of(value), room, digits, noise)})"
    if isinstance(value, (np.ndarray, np.generic)):
        plain = value.astype(str) if value.dtype.kind in "Mm" else value
        return show(plain.tolist(), room, digits, noise)
    if isinstance(value, (dict, list, tuple, set, frozenset)):
        return _show_container(value, room, digits, noise)
    if isinstance(value, int) and value.bit_length() > LONGEST_INTEGER_BITS:
        return f"a whole number of about {value.bit_length() * np.log10(2):.0f} digits"
    if isinstance(value, (datetime.date, datetime.time, datetime.timedelta)) or is_pandas(value, "Period"):
        return str(value)
    if isinstance(value, float):
        return "0" if abs(value) <= noise else f"{value:.{digits}g}"
    if isinstance(value, np.random.Generator):
        return "a seeded generator"
    if isinstance(value, functools.partial):
        bound = [show(part) for part in value.args] + [f"{key}={show(part)}" for key, part in value.keywords.items()]
        return f"{show(value.func)}, with {', '.join(bound)}"
    if callable(value):
        return f"the function {getattr(value, '__name__', '')}"
    return repr(value)[:200]


def _show_table(table: Any, digits: int, noise: float) -> str:
    def show_number(number: float) -> str:
        return show(number, digits=digits, noise=noise)

    try:
        return str(table.to_string(max_rows=10, max_cols=8, max_colwidth=30, float_format=show_number))[:2000]
    except (ValueError, OverflowError):
        return "a DataFrame that cannot be shown"


def _show_container(container: Any, room: int, digits: int, noise: float) -> str:
    items = list(container)
    if len(items) > max(room, 3):
        items = items[: max(room // 10, 2)]
    room_each = room // max(len(items), 1) - 1

    def show_item(item: Any) -> str:
        if room < 0:
            return "..."
        text = show(item, room_each, digits, noise)
        if isinstance(container, dict):
            return f"{text}: {show(container[item], room_each, digits, noise)}"
        return text

    parts = [show_item(item) for item in items]
    if len(container) > len(items):
        parts.append(f"... ({len(container)} in all)")
    text = ", ".join(parts)
    if isinstance(container, list):
        return f"[{text}]"
    if isinstance(container, tuple):
        return f"({text})"
    return f"{{{text}}}"


def part_name(position: int, count: int) -> str:
    """What to call one of the values that a function returns together."""
    ordinals = ["first", "second", "third", "fourth", "fifth"]
    if count <= len(ordinals):
        return f"the {ordinals[position]} value"
    return f"entry [{position}]"
