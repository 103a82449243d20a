"""Values as a student would type them."""

from __future__ import annotations

import datetime
import functools
from typing import Any

import numpy as np

from autograder.sandbox.values import is_pandas


def show(value: Any, room: int = 80) -> str:
    """Write `value` with about `room` entries at the most."""
    if is_pandas(value, "DataFrame"):
        try:
            return str(value.to_string(max_rows=10, max_cols=8, max_colwidth=30))[:2000]
        except (ValueError, OverflowError):
            return "a DataFrame that cannot be shown"
    if is_pandas(value, "Series"):
        return f"Series({show(dict(value.items()), room)})"
    if isinstance(value, (np.ndarray, np.generic)):
        return show((value.astype(str) if value.dtype.kind in "Mm" else value).tolist(), room)
    if isinstance(value, (dict, list, tuple, set, frozenset)):
        items = list(value) if len(value) <= max(room, 3) else list(value)[: max(room // 10, 2)]
        each = room // max(len(items), 1) - 1
        parts = [show(item, each) if room >= 0 else "..." for item in items]
        if isinstance(value, dict):
            parts = [f"{key}: {show(value[item], each)}" for key, item in zip(parts, items, strict=True) if room >= 0]
        text = ", ".join(parts + [f"... ({len(value)} in all)"] * (len(value) > len(items)))
        return f"[{text}]" if isinstance(value, list) else f"({text})" if isinstance(value, tuple) else f"{{{text}}}"
    if isinstance(value, int) and value.bit_length() > 600:
        return f"a whole number of about {value.bit_length() * 0.30103:.0f} digits"
    if isinstance(value, (datetime.date, datetime.time, datetime.timedelta)) or is_pandas(value, "Period"):
        return str(value)
    if isinstance(value, float):
        return f"{value + 0.0:.7g}"
    if isinstance(value, np.random.Generator):
        return "a seeded generator"
    if isinstance(value, functools.partial):
        bound = [show(part) for part in value.args] + [f"{key}={show(part)}" for key, part in value.keywords.items()]
        return f"{show(value.func)}, with {', '.join(bound)}"
    return f"the function {getattr(value, '__name__', '')}" if callable(value) else repr(value)[:200]
