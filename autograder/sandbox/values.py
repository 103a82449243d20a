"""Python values as plain JSON, so that no object of a student's reaches the judge."""

from __future__ import annotations

import base64
import datetime
import functools
import importlib
import itertools
import json
import math
import numbers
import re
from collections.abc import Callable, Iterator, Mapping, Sequence, Set, ValuesView
from typing import Any

import numpy as np

MOST_ENTRIES = 1_000_000
TIMES = ("datetime", "date", "time")


class WrongForm(Exception):
    """Says, for the student, why an answer is not of the kind that is asked for."""


class Unclear(WrongForm):
    """The form is wrong, but a person may well find the right answer in it."""


class Opaque:
    """Stands for a value that is not plain data. It equals nothing."""

    def __init__(self, kind: object) -> None:
        self.kind = str(kind)[:60]

    def __repr__(self) -> str:
        return f"<{self.kind}>"


class Unusable(Opaque):
    """Stands for one part of an answer that gave no value. `kind` says why, for the student."""

    def __init__(self, reason: object) -> None:
        self.kind = str(reason)[:300]


def is_pandas(value: object, kind: str) -> bool:
    """Tell a pandas object by its class, since importing pandas is slow, and another thread may be doing it."""
    return any(base.__name__ == kind and base.__module__.startswith("pandas") for base in type(value).__mro__)


def is_tensor(value: object) -> bool:
    """Tell a PyTorch tensor by its class, since PyTorch need not be installed."""
    return any(base.__name__ == "Tensor" and base.__module__ == "torch" for base in type(value).__mro__)


def is_truth(value: object) -> bool:
    """Python's, NumPy's or SymPy's True or False."""
    return isinstance(value, (bool, np.bool_)) or type(value).__name__ in ("BooleanTrue", "BooleanFalse")


def array_of(value: Any) -> Any:
    """A NumPy array, also of a tensor that needs gradients, lies on a GPU or has a type that NumPy lacks."""
    if not is_tensor(value):
        return np.asarray(value)
    tensor = value.detach().to_dense()
    if tensor.is_floating_point() and tensor.element_size() < 4:
        tensor = tensor.float()
    return tensor.numpy(force=True)


def dumps(value: Any, otherwise: Callable[[Any], Any] = lambda value: ["opaque", type(value).__name__]) -> str:
    """Encode `value`. `otherwise` gives the tree for anything that is not data."""
    return json.dumps(to_tree(value, otherwise))


def loads(text: str, trusted: bool = False) -> Any:
    """Decode `text`, or raise ValueError. Only trusted text may hold code."""
    if trusted:
        return _from_tree(json.loads(text), {**_DATA, **_TRUSTED})
    try:
        return _from_tree(json.loads(text), _DATA)
    except Exception as error:
        raise ValueError("not an encoded value") from error


def to_tree(value: Any, otherwise: Callable[[Any], Any]) -> Any:
    def each(items: Any) -> list[Any]:
        return [to_tree(item, otherwise) for item in itertools.islice(items, MOST_ENTRIES)]

    if value is None or isinstance(value, (bool, str)):
        return value
    if isinstance(value, Unusable):
        return ["unusable", value.kind]
    if is_truth(value):
        return bool(value)
    if isinstance(value, (np.datetime64, np.timedelta64)):
        return to_tree(value.astype(f"{value.dtype.kind}8[us]").item(), otherwise)
    if isinstance(value, numbers.Integral):
        return int(value) if -(2**63) <= int(value) < 2**63 else ["integer", hex(int(value))]
    if isinstance(value, bytes):
        return ["bytes", value.hex()]
    if isinstance(value, numbers.Number) or getattr(value, "is_number", None) is True:
        try:
            number = complex(value)
        except (TypeError, ValueError, OverflowError):
            return str(value)
        return number.real if number.imag == 0 else ["complex", number.real, number.imag]
    if is_tensor(value):
        return ["tensor", str(value.dtype).removeprefix("torch."), value.requires_grad, *each([array_of(value)])]
    if is_pandas(value, "DataFrame"):
        return ["frame", *each([value.index.tolist(), list(value.index.names), *value.items()])]
    if is_pandas(value, "Series"):
        categories = (value.cat.categories.tolist(), value.cat.ordered) if value.dtype == "category" else None
        index = value.index.tolist(), list(value.index.names)
        return ["series", *each([value.to_numpy(), *index, value.name, categories])]
    if is_pandas(value, "NAType") or is_pandas(value, "NaTType"):
        return None
    if is_pandas(value, "Interval"):
        return ["interval", *each([value.left, value.right, value.closed])]
    if is_pandas(value, "Period"):
        return ["period", value.start_time.isoformat(), value.freqstr]
    if is_pandas(value, "Timestamp"):
        return ["timestamp", value.isoformat(), getattr(value.tzinfo, "key", getattr(value.tzinfo, "zone", None))]
    if isinstance(value, (datetime.date, datetime.time)):
        return [next(kind for kind in TIMES if isinstance(value, getattr(datetime, kind))), value.isoformat()]
    if isinstance(value, datetime.timedelta):
        return ["timedelta", value.days, value.seconds, value.microseconds]
    if isinstance(value, Mapping):
        return ["dict", *each(value.items())]
    if isinstance(value, Set):
        kind = "set" if isinstance(value, set) else "frozenset" if isinstance(value, frozenset) else "list"
        return [kind, *each(value)]
    if isinstance(value, (Sequence, Iterator, ValuesView)):
        return ["tuple" if isinstance(value, tuple) else "list", *each(value)]
    if isinstance(value, type) or not (hasattr(value, "__array__") or hasattr(value, "toarray")):
        return otherwise(value)
    if np.ma.is_masked(value):
        value = value.astype(float).filled(np.nan)
    array = np.asarray(value.toarray() if hasattr(value, "toarray") else value)
    if array.dtype.kind in "biufcMm":
        return ["array", array.dtype.str, array.shape, base64.b64encode(array.tobytes()).decode()]
    return ["text" if array.dtype.kind == "U" else "objects", array.shape, *each(array.ravel().tolist())]


def _from_tree(tree: Any, makers: dict[str, Callable[..., Any]]) -> Any:
    if not isinstance(tree, list):
        if isinstance(tree, dict):
            raise ValueError("untagged object")
        return tree
    tag, *parts = tree
    literal = {"array": 3, "text": 1, "objects": 1}.get(tag, 0)
    return makers[tag](*parts[:literal], *(_from_tree(part, makers) for part in parts[literal:]))


def _shaped(flat: Any, shape: list[int]) -> Any:
    # An empty array takes no bytes, however long its other axes are.
    if math.prod(max(1, length) for length in shape) > MOST_ENTRIES:
        raise ValueError("too many entries")
    return flat.reshape(shape)


def _array(dtype: str, shape: list[int], data: str) -> Any:
    if not re.fullmatch(r"[<>|][biufcMm]\d+(\[\w+\])?", dtype):
        raise ValueError("unknown type of array")
    return _shaped(np.frombuffer(base64.b64decode(data), dtype).copy(), shape)


def _trusted_array(dtype: str, shape: list[int], data: str) -> Any:
    """Of any size, since held-out data may be large."""
    return np.frombuffer(base64.b64decode(data), dtype).copy().reshape(shape)


def _tensor(dtype: str, requires_grad: bool, array: Any) -> Any:
    torch = importlib.import_module("torch")
    return torch.tensor(array, dtype=getattr(torch, dtype), requires_grad=requires_grad)


def _objects(shape: list[int], *items: Any) -> Any:
    return _shaped(np.fromiter(items, object, len(items)), shape)


def _pandas() -> Any:
    return importlib.import_module("pandas")


def _digits(time: str) -> str:
    """A time in ISO form. pandas would also take "now", or the name of a zone, which can lead to a file."""
    return re.sub(r"[^\dT:.+-]", "", time)


def _index(labels: list[Any], names: list[Any]) -> Any:
    index = _pandas().Index(labels)
    return index.set_names(names) if index.nlevels == len(names) else index


def _series(data: Any, labels: list[Any], names: list[Any], name: Any, categories: Any) -> Any:
    data = data if categories is None else _pandas().Categorical(data, *categories)
    return _pandas().Series(data, _index(labels, names), name=name)


def _frame(labels: list[Any], names: list[Any], *columns: tuple[Any, Any]) -> Any:
    arrays = {position: column.array for position, (_, column) in enumerate(columns)}
    return _pandas().DataFrame(arrays, _index(labels, names)).set_axis([name for name, _ in columns], axis=1)


def _zoned(time: str, zone: str | None) -> Any:
    return _pandas().Timestamp(time, tz=zone)


def _generator(text: str) -> np.random.Generator:
    state = json.loads(text)
    bits = getattr(np.random, state["bit_generator"])(0)
    bits.state = state
    # Seeded from the state rather than set to it, so that `spawn` differs between generators too.
    return np.random.default_rng(bits.random_raw(4))


_compiled = functools.cache(lambda source: compile(source, "<supplied function>", "exec"))


def _partial(function: Callable[..., Any], args: list[Any], keywords: dict[str, Any]) -> Any:
    return functools.partial(function, *args, **keywords)


def _function(name: str, source: str, names: dict[str, Any]) -> Any:
    exec(_compiled(source), names)
    return names[name]


_DATA: dict[str, Callable[..., Any]] = {
    "list": lambda *items: [*items],
    "tuple": lambda *items: items,
    "set": lambda *items: {*items},
    "frozenset": lambda *items: frozenset(items),
    "dict": lambda *pairs: dict(pairs),
    "complex": complex,
    "integer": lambda digits: int(digits, 16),
    "bytes": bytes.fromhex,
    "array": _array,
    # The judge compares arrays, and so needs no PyTorch for what a student's process sends.
    "tensor": lambda dtype, requires_grad, array: array,
    "objects": _objects,
    # Fixed-width text takes the longest entry's room for every entry.
    "text": _objects,
    "series": _series,
    "frame": _frame,
    "interval": lambda *parts: _pandas().Interval(*parts),
    "period": lambda start, frequency: _pandas().Period(_digits(start), frequency),
    "timestamp": lambda text, zone: _pandas().Timestamp(_digits(text)),
    "timedelta": datetime.timedelta,
    **{kind: getattr(datetime, kind).fromisoformat for kind in TIMES},
    "opaque": Opaque,
    "unusable": Unusable,
}
_TRUSTED: dict[str, Callable[..., Any]] = {
    "array": _trusted_array,
    "tensor": _tensor,
    "text": lambda *parts: _objects(*parts).astype(str),
    "timestamp": _zoned,
    "generator": _generator,
    "import": lambda module, *path: functools.reduce(getattr, path, importlib.import_module(module)),
    "partial": _partial,
    "function": _function,
}
