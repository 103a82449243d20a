"""Self-checks for this homework, format 1. Keep this file beside the notebook; you need not read it."""

from __future__ import annotations


"""Python values as plain JSON, so that no object of a student's reaches the judge."""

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
    if isinstance(value, np.bool_):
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


"""Put an answer to use on one case: call a function, or evaluate a formula."""

import functools
import numbers
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

# The built-in ways to use an answer, whose names stand where a probe's code would.
BY_PART, VALUE, CHOICE, MODEL, FIGURE = "by part", "value", "choice", "model", "figure"


def prepare(answer: Any, probe: str | None, symbols: Sequence[str] | None) -> Callable[[str], str]:
    """Return a function from encoded arguments to what `answer` makes of them, encoded."""
    function = as_function(answer, probe, symbols)
    return lambda arguments: dumps(function(*loads(arguments, trusted=True)))


def as_function(answer: Any, probe: str | None, symbols: Sequence[str] | None) -> Any:
    """Return a function from a case's arguments to what `answer` makes of them."""
    if answer is Ellipsis:
        raise NotImplementedError
    if symbols is not None:
        evaluated = _numeric_by_part if probe == BY_PART else _numeric
        answer = evaluated(answer, list(symbols))
    if probe is not None and probe != BY_PART:
        answer = functools.partial(_probe_function(probe), answer)
    return answer


def _probe_function(probe: str) -> Any:
    # One by one, since a student's selfcheck.py holds only the readers that its homework needs.
    if probe == VALUE:
        return read_value
    if probe == CHOICE:
        return read_choice
    if probe == MODEL:
        return read_model
    if probe == FIGURE:
        return read_figure
    return loads(probe, trusted=True)


def _numeric_by_part(formulas: Any, symbols: list[str]) -> Callable[..., Any]:
    """As `_numeric`, but a part that is blank or cannot be evaluated does not spoil the others."""
    if isinstance(formulas, Mapping):
        parts = _numeric_by_part(list(formulas.values()), symbols)
        return lambda *values: dict(zip(formulas, parts(*values), strict=True))
    if not isinstance(formulas, (list, tuple)) or all(part is Ellipsis for part in formulas):
        return _numeric(formulas, symbols)
    function_of = functools.cache(lambda position: _numeric(formulas[position], symbols))

    def evaluate(position: int, values: tuple[Any, ...]) -> Any:
        try:
            return function_of(position)(*values)
        except NotImplementedError:
            return Unusable("It is not written yet.")
        except WrongForm as error:
            return Unusable(error)
        except Exception as error:
            return Unusable(f"Working it out raised {type(error).__name__}: {error}")

    return lambda *values: [evaluate(position, values) for position in range(len(formulas))]


def _numeric(formula: Any, symbols: list[str]) -> Callable[..., Any]:
    """Turn a formula, or a collection of them, into a function of the values of `symbols`."""
    import sympy

    if formula is Ellipsis:
        raise NotImplementedError
    if isinstance(formula, Mapping):
        parts = _numeric(list(formula.values()), symbols)
        return lambda *values: dict(zip(formula, parts(*values), strict=True))
    if isinstance(formula, (list, tuple)) or (isinstance(formula, np.ndarray) and formula.ndim):
        functions = [_numeric(part, symbols) for part in formula]
        return lambda *values: [function(*values) for function in functions]
    if not isinstance(formula, (sympy.Basic, sympy.MatrixBase)):
        if callable(formula):
            raise WrongForm("The answer must be a SymPy expression, not a Python function.")
        return lambda *values: formula

    formula = formula.as_expr() if isinstance(formula, sympy.Poly) else formula
    if isinstance(formula, sympy.Eq):
        raise WrongForm("Give the expression alone, not an equation.")
    if formula.has(sympy.Derivative, sympy.Integral):
        raise WrongForm("Carry out the derivative or integral: the answer is its result.")
    applied = {call.func.__name__ for call in formula.atoms(sympy.core.function.AppliedUndef)}
    strangers = sorted(({str(symbol) for symbol in formula.free_symbols} | applied) - set(symbols))
    if strangers:
        raise WrongForm(f"This answer may use {', '.join(symbols) or 'only numbers'}, but not {', '.join(strangers)}.")
    columns = {str(matrix) for matrix in formula.atoms(sympy.MatrixSymbol)}
    arguments = [sympy.Symbol(name) for name in symbols]
    compiled = functools.cache(lambda: sympy.lambdify(arguments, formula, "numpy", docstring_limit=0))

    def evaluate(*values: Any) -> Any:
        named = dict(zip(symbols, values, strict=True))
        try:
            return compiled()(*(np.reshape(v, (len(v), -1)) if name in columns else v for name, v in named.items()))
        except Exception:
            if not all(isinstance(value, numbers.Real) for value in values):
                raise
        # NumPy lacks some of SymPy's functions, and works out the branches of a Piecewise that are not taken.
        exact = formula.subs({symbol: sympy.Rational(str(named[symbol.name])) for symbol in formula.free_symbols})
        exact = exact.doit()
        return bool(exact) if isinstance(exact, sympy.logic.boolalg.BooleanAtom) else exact

    return evaluate


"""Values in brief, for a student to read."""

import datetime
import functools
from typing import Any

import numpy as np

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


"""Bring an answer into the form of the expected value, whichever reasonable container it came in."""

import datetime
import numbers
from typing import Any

import numpy as np

SETS = (set, frozenset)
SCALARS = (type(None), str, bytes, numbers.Number, np.bool_, datetime.date, datetime.time, datetime.timedelta)


class Mismatch(Exception):
    """Says, for the student, how an answer differs."""


def conform(answer: Any, expected: Any, ordered: bool = True) -> Any:
    """Return `answer` in the form of `expected`, with arrays for its numbers, and sorted where order is free."""
    if answer is None or expected is None:
        if expected is not None:
            raise Mismatch("Your answer is None. Is a `return` missing?")
        if answer is not None:
            raise Mismatch("Expected None.")
        return None
    if is_pandas(expected, "DataFrame") or is_pandas(expected, "Series"):
        return _conform_table(answer, expected, ordered)
    if isinstance(expected, dict):
        return _conform_dict(answer, expected, ordered)
    if isinstance(expected, tuple):
        return _conform_parts(answer, expected, ordered)
    if isinstance(expected, SETS):
        expected, ordered = list(expected), False
    if isinstance(answer, SETS) and not ordered:
        answer = list(answer)
    target = _as_array(expected)
    if target is not None:
        array = _conform_array(answer, target)
        if ordered or not target.ndim:
            return array
        return array[_order(array.tolist())]
    if not _is_sequence(expected):
        raise Mismatch(f"{show(expected)} is not plain data.")
    if not ordered and _is_sequence(answer):
        of_sets = any(isinstance(part, SETS) for part in expected)
        answer = sorted(answer, key=lambda part: _rank(part, of_sets))
        expected = sorted(expected, key=lambda part: _rank(part, of_sets))
    return _conform_parts(answer, expected, True)


def under(key: Any, step: Any, *args: Any) -> Any:
    """Take a step on one entry of a dict or one column of a table, and say which if it fails."""
    try:
        return step(*args)
    except Mismatch as mismatch:
        raise Mismatch(f"Under {show(key)}: {mismatch}") from None


def _is_sequence(value: Any) -> bool:
    return isinstance(value, (tuple, list)) or (getattr(value, "ndim", 0) > 0 and not is_pandas(value, "DataFrame"))


def _conform_dict(answer: Any, expected: dict[Any, Any], ordered: bool) -> dict[Any, Any]:
    if is_pandas(answer, "Series"):
        answer = answer.to_dict()
    if not isinstance(answer, dict) or set(answer) != set(expected):
        raise Mismatch(f"Expected a dict with the keys {show(list(expected))}.")
    return {key: under(key, conform, answer[key], part, ordered) for key, part in expected.items()}


def _conform_parts(answer: Any, expected: Any, ordered: bool) -> tuple[Any, ...]:
    if not _is_sequence(answer):
        raise Mismatch(f"Expected {len(expected)} entries.")
    if len(answer) != len(expected):
        raise Mismatch(f"Expected {len(expected)} entries, but there are {len(answer)}.")
    parts = []
    for position, (given, part) in enumerate(zip(answer, expected, strict=True)):
        try:
            parts.append(conform(given, part, ordered))
        except Mismatch as mismatch:
            raise Mismatch(f"In {part_name(position, len(expected))}: {mismatch}") from None
    return tuple(parts)


def canonical(entry: Any) -> Any:
    """One spelling for a missing entry, and for a moment."""
    if isinstance(entry, datetime.date) and not isinstance(entry, datetime.datetime):
        return datetime.datetime.combine(entry, datetime.time())
    if is_pandas(entry, "NAType") or entry != entry:
        return None
    return entry


def fits_float(entry: Any) -> bool:
    return isinstance(entry, float) or (isinstance(entry, int) and entry.bit_length() < 1024)


def _rank(value: Any, as_set: bool = False) -> tuple[Any, ...]:
    """A key that sorts values of any kinds, and is the same for those that count as the same."""
    if isinstance(value, (np.ndarray, np.generic)):
        value = value.tolist()
    if isinstance(value, dict):
        return _rank(list(value.items()), as_set=True)
    if isinstance(value, SETS) or _is_sequence(value):
        ranks = [_rank(part) for part in value]
        if as_set or isinstance(value, SETS):
            ranks.sort()
        return 0, tuple(ranks)
    value = None if is_pandas(value, "DataFrame") else canonical(value)
    if isinstance(value, datetime.datetime):
        offset = value.utcoffset() or datetime.timedelta()
        return 1, value.replace(tzinfo=None) - datetime.datetime(2000, 1, 1) - offset
    if isinstance(value, datetime.timedelta):
        return 2, value
    if isinstance(value, float) and not value.is_integer():
        return 3, float(f"{value:.9g}")  # Rounding error must not decide the order.
    if isinstance(value, (int, float)):
        return 3, value
    if value is None:
        return (4,)
    return 5, str(value)


def _order(items: list[Any]) -> list[int]:
    return sorted(range(len(items)), key=lambda position: _rank(items[position]))


def _as_array(value: Any) -> Any:
    """A regular array of numbers, or of other single values, or else None."""
    value = value.to_numpy() if is_pandas(value, "Series") else value
    if isinstance(value, np.ndarray) and value.dtype.kind in "biufc":
        return value
    try:
        objects = np.array(value, dtype=object) if not _holds_times(value) else _as_times(value)
    except (ValueError, TypeError, OverflowError):
        return None
    if objects.ndim > 32:
        return None
    entries = objects.ravel().tolist()
    if all(isinstance(entry, (numbers.Number, np.bool_)) for entry in entries):
        is_huge = any(isinstance(entry, int) and abs(entry) >= 2**63 for entry in entries)
        return objects if is_huge else np.array(entries).reshape(objects.shape)
    plain = (isinstance(one, SCALARS) or is_pandas(one, "Period") or is_pandas(one, "Interval") for one in entries)
    return objects if all(plain) else None


def _holds_times(value: Any) -> bool:
    return isinstance(value, np.ndarray) and value.dtype.kind in "Mm"


def _as_times(array: Any) -> Any:
    # In nanoseconds, NumPy would give plain integers.
    return array.astype(f"{array.dtype.kind}8[us]").astype(object)


def _conform_array(answer: Any, target: Any) -> Any:
    array = _as_array(answer)
    if array is None and isinstance(answer, (list, tuple)):
        # A list of one-element arrays and numbers, as loops often build.
        array = _as_array([part.item() if isinstance(part, np.ndarray) and part.size == 1 else part for part in answer])
    wanted = f"an array of shape {target.shape}" if target.ndim else "a single value"
    if array is None:
        raise Mismatch(f"Expected {wanted}, not {show(answer)}.")
    is_vector = target.ndim == 1 or (target.ndim == 0 and not isinstance(target[()], str))
    if array.size == target.size and ((is_vector and np.squeeze(array).ndim <= 1) or not array.size):
        array = array.reshape(target.shape)
    if array.shape != target.shape:
        given = f"has shape {array.shape}" if array.ndim else "is a single value"
        raise Mismatch(f"Expected {wanted}, but your answer {given}.")
    if target.dtype.kind == "O":
        return array.astype(object)[()]
    return _conform_numbers(array, target)[()]


def _conform_numbers(array: Any, target: Any) -> Any:
    if array.dtype.kind == "O":
        entries = array.ravel().tolist()
        if not all(entry is None or fits_float(entry) for entry in entries):
            raise Mismatch("Expected True or False." if target.dtype.kind == "b" else "Expected numbers.")
        array = array.astype(float)
    if np.any(~np.isfinite(array) & np.isfinite(target)):
        raise Mismatch("Your answer holds NaN or infinity.")
    if target.dtype.kind == "c":
        return array.astype(complex)
    if np.any(array.imag != 0):
        raise Mismatch("Expected real numbers.")
    if target.dtype.kind == "f":
        return array.real.astype(float)
    if array.dtype.kind in "fc":
        array = array.real.astype(float)
        if np.any(np.abs(array) >= 2.0**63) or np.any(np.abs(array - np.round(array)) > 1e-9):
            raise Mismatch("Expected whole numbers." if target.ndim else "Expected a whole number.")
        array = np.round(array)
    return array.astype(np.int64)


def _conform_table(answer: Any, expected: Any, ordered: bool) -> Any:
    import pandas as pd

    by_key = isinstance(answer, dict) and expected.ndim == 1
    if by_key:
        answer = pd.Series(list(answer.values()), pd.Index(list(answer)), dtype=object)
    if isinstance(answer, (pd.Series, pd.DataFrame)) and (by_key or _has_labels(expected, answer)):
        answer = _with_labels(answer, expected.index.tolist(), ordered and not by_key)
    if expected.ndim == 1:
        table = pd.Series(_conform_column(answer, expected), expected.index)
    elif isinstance(answer, pd.DataFrame) and sorted(map(_rank, answer)) == sorted(map(_rank, expected)):
        given = {_rank(name): column for name, column in answer.items()}
        columns = {name: under(name, _conform_column, given[_rank(name)], part) for name, part in expected.items()}
        table = pd.DataFrame(columns, expected.index)
    else:
        raise Mismatch(f"Expected a DataFrame with the columns {show(list(expected))}.")
    if ordered or _has_labels(expected):
        return table
    return table.iloc[_order(table.to_numpy(object).tolist())]


def _conform_column(answer: Any, expected: Any) -> Any:
    column = conform(answer, expected.to_numpy())
    # Its entries may be containers, such as lists of words.
    return np.fromiter(column, object, len(column)) if isinstance(column, tuple) else column


def _has_labels(expected: Any, answer: Any = None) -> bool:
    """Unnamed integers may be only row numbers, which a right answer is free to start afresh."""
    if expected.index.dtype.kind not in "iu" or expected.index.name is not None:
        return True
    if answer is None:
        return False
    return all(table.index.tolist() != list(range(len(table))) for table in (expected, answer))


def _with_labels(answer: Any, labels: list[Any], ordered: bool) -> Any:
    given, wanted = [_rank(label) for label in answer.index], [_rank(label) for label in labels]
    if given == wanted:
        return answer
    if sorted(given) != sorted(wanted):
        raise Mismatch(f"Expected the row labels {show(labels)}, not {show(answer.index.tolist())}.")
    if ordered:
        raise Mismatch(f"Expected the rows in the order {show(labels)}.")
    rows = dict(zip(_order(labels), _order(answer.index.tolist()), strict=True))
    return answer.iloc[[rows[row] for row in range(len(labels))]]


"""Compare an answer with the expected value: form first, then values."""

import contextlib
import math
from typing import Any, NamedTuple

import numpy as np

class Tolerance(NamedTuple):
    rtol: float
    atol: float
    ordered: bool

    def show(self, value: Any, room: int = 80) -> str:
        """Write a result with the digits that count, and without the rounding error that does not."""
        digits = max(DIGITS, 2 - math.floor(math.log10(max(self.rtol, 1e-12))))
        return show(value, room, digits, noise=min(self.atol / 100, 1e-10))


def difference(answer: Any, expected: Any, tolerance: Tolerance) -> str | None:
    """Say what is wrong with `answer`, or return None."""
    try:
        ordered = tolerance.ordered
        _compare(conform(answer, expected, ordered), conform(expected, expected, ordered), tolerance)
    except Mismatch as mismatch:
        return str(mismatch)
    return None


def same_slip(answer: Any, mistaken: Any, expected: Any, tolerance: Tolerance) -> bool:
    """Whether `answer` is what a known mistake gives, in whichever container each comes."""
    try:
        mistaken = conform(mistaken, expected, tolerance.ordered)
    except Mismatch:
        return difference(answer, mistaken, tolerance) is None
    with contextlib.suppress(Mismatch):
        _compare(conform(answer, expected, tolerance.ordered), mistaken, tolerance)
        return True
    return False


def _compare(answer: Any, expected: Any, tolerance: Tolerance) -> None:
    if isinstance(expected, tuple):
        _compare_parts(answer, expected, tolerance)
    elif isinstance(expected, dict) or is_pandas(expected, "DataFrame"):
        for key in expected:
            under(key, _compare, answer[key], expected[key], tolerance)
    else:
        _compare_entries(_entries(answer), _entries(expected), tolerance)


def _compare_parts(answer: Any, expected: tuple[Any, ...], tolerance: Tolerance) -> None:
    """Name each wrong part of a pair or a triple, and the first of a longer sequence."""
    reasons = []
    for position, (given, part) in enumerate(zip(answer, expected, strict=True)):
        try:
            _compare(given, part, tolerance)
        except Mismatch as mismatch:
            if not tolerance.ordered:
                raise  # Sorting may have moved the part.
            name = part_name(position, len(expected))
            if isinstance(part, (np.generic, *SCALARS)):
                reasons.append(f"{name.capitalize()} is {tolerance.show(given)}, and should be {tolerance.show(part)}.")
            else:
                reasons.append(f"In {name}: {mismatch}")
            if len(expected) > 3:
                break
    if reasons:
        raise Mismatch(" ".join(reasons))


def _entries(value: Any) -> Any:
    """A table turns its dates into NumPy's, which do not compare with other objects."""
    is_times = is_pandas(value, "Series") and value.dtype.kind in "Mm"
    if is_times or isinstance(value, (str, bytes)):
        return np.asarray(value, dtype=object)
    return np.asarray(value)


def _compare_entries(given: Any, target: Any, tolerance: Tolerance) -> None:
    if "O" in (given.dtype.kind, target.dtype.kind):
        pairs = zip(given.ravel().tolist(), target.ravel().tolist(), strict=True)
        same = np.reshape([_same(one, other, tolerance) for one, other in pairs], target.shape)
    elif target.dtype.kind in "fc":
        same = np.isclose(given, target, tolerance.rtol, tolerance.atol, equal_nan=True)
    else:
        same = given == target
    if not np.all(same):
        if target.size == 1 or not tolerance.ordered:
            raise Mismatch("Your answer is not the expected one.")
        at = tuple(np.argwhere(~same)[0].tolist())
        raise Mismatch(f"Entry {list(at)} is {tolerance.show(given[at])}, and should be {tolerance.show(target[at])}.")


def _same(given: Any, target: Any, tolerance: Tolerance) -> bool:
    if isinstance(target, (tuple, dict)) or getattr(target, "ndim", 0) > 0:
        _compare(given, target, tolerance)
        return True
    given, target = canonical(given), canonical(target)
    if isinstance(target, float) and fits_float(given):
        return bool(np.isclose(float(given), target, tolerance.rtol, tolerance.atol))
    return bool(given == target)


"""Warn a student whose answer is near a time limit, which their own Jupyter does not have."""

import os
import sys
import time
from collections.abc import Callable
from typing import Any

# The grader may be slower than the student's machine.
NEAR_THE_LIMIT = 0.5


class Stopwatch:
    """Grading counts the time of every thread, and time asleep."""

    def __init__(self) -> None:
        self.longest = 0.0
        self.start()

    def start(self, *_: Any) -> None:
        self.wall, self.cpu = time.monotonic(), time.process_time()

    def stop(self, *_: Any) -> float:
        seconds = max(time.monotonic() - self.wall, time.process_time() - self.cpu)
        self.longest = max(self.longest, seconds)
        return seconds


CELL_TIMES = Stopwatch()


def time_the_cells() -> None:
    shell = "IPython" in sys.modules and sys.modules["IPython"].get_ipython()
    if shell and os.environ.get("NBGRADER_EXECUTION") != "autograde":
        shell.events.register("pre_run_cell", CELL_TIMES.start)
        shell.events.register("post_run_cell", CELL_TIMES.stop)


def warn_of_a_slow_cell(limit: float) -> None:
    """It looks at the cells that ran since the last self-check."""
    longest, CELL_TIMES.longest = CELL_TIMES.longest, 0
    if limit and longest > NEAR_THE_LIMIT * limit:
        print(
            f"Warning: a cell that you ran took {longest:.1f} s. In grading, a cell is stopped after {limit:g} s, "
            "and what needs it earns nothing. Make it faster if an answer needs it."
        )


def run_examples(name: str, run: Callable[[], list[Any]], cases: int, limit: float) -> list[Any]:
    """Call `run` for the results of the examples. Grading allows `limit` seconds for all of its `cases`."""
    watch = Stopwatch()
    results = run()
    if not results or watch.stop() * cases / len(results) <= NEAR_THE_LIMIT * limit:
        return results
    # The first time may have gone on imports, which grading does not count.
    watch.start()
    run()
    estimate = watch.stop() * cases / len(results)
    if estimate > NEAR_THE_LIMIT * limit:
        print(
            f"Warning: {name} is slow. At this pace the {cases} graded cases take about {estimate:.1f} s, and larger "
            f"ones take longer. In grading it is stopped after {limit:g} s."
        )
    return results


"""The student's self-check, which runs public examples on the answers in a notebook."""

import contextlib
import inspect
import linecache
import sys
import textwrap
import traceback
from collections.abc import Iterator
from typing import Any

EXERCISES: dict[str, Any] = {}
MOST_FRAMES = 6


class NotYet(AssertionError):
    """An answer fails its self-check."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback through our own code.
        # nbgrader's Validate cuts lines of more than 86 characters.
        return [part for line in str(self).splitlines() for part in textwrap.wrap(line, 85, subsequent_indent="    ")]


def check(name: str, inputs: dict[str, Any] | None = None, expected: Any = None, only_answer: bool = True) -> None:
    """Try the answer called `name`, and raise NotYet unless it passes.

    Parameters
    ----------
    name : what the notebook calls the answer.
    inputs : the arguments of one case, in order. Without them, the public examples are tried.
    expected : the right result for `inputs`.
    only_answer : False where results other than `expected` may be right too.

    Example
    -------
    >>> check("total", inputs=dict(xs=[1, 2]), expected=3)
    """
    notebook = inspect.currentframe().f_back.f_globals  # type: ignore[union-attr]
    if name not in notebook:
        raise NotYet(f"{name} is not defined yet. Answer it in the cell above, and see that it runs without an error.")
    if inputs is None:
        _check_examples(name, notebook)
    else:
        _check_one_case(name, notebook, inputs, loads(dumps(expected)), only_answer)


def _check_examples(name: str, notebook: dict[str, Any]) -> None:
    exercise = EXERCISES[name]
    examples = exercise["examples"]

    def run() -> list[Any]:
        return [_result(name, notebook, loads(arguments, trusted=True)) for arguments, _ in examples]

    warn_of_a_slow_cell(exercise["cell_seconds"])
    results = run_examples(name, run, *exercise["pace"])
    for number, ((arguments, expected), result) in enumerate(zip(examples, results, strict=True)):
        if problem := _problem(name, notebook, result, loads(expected), exercise["secret"]):
            inputs = zip(exercise["parameters"], loads(arguments, trusted=True), strict=False)
            lines = [f"{parameter} = {show(value)}" for parameter, value in inputs]
            if exercise["described"]:
                lines = exercise["described"][number].strip("\n").splitlines()
            raise _not_right(name, [*lines, *problem, *_hint(exercise, results)])
    if not examples:
        print(f"{name} is defined. It has no public examples, so try it on some of your own.")
    elif exercise["secret"]:
        print(f"{name} has the right form. Its values are checked when it is graded.")
    else:
        print(f"{name} passes the self-check. Grading tries more cases.")


def _check_one_case(name: str, notebook: dict[str, Any], inputs: dict[str, Any], expected: Any, is_only: bool) -> None:
    result = _result(name, notebook, list(inputs.values()))
    problem = _problem(name, notebook, result, expected, is_secret=False)
    if not problem:
        print(f"{name} passes on this input.")
    elif is_only or isinstance(result, Exception):
        raise _not_right(name, problem)
    else:
        raise NotYet("\n  ".join([f"{name} differs from this right answer. Others may be right too.", *problem[:2]]))


def _not_right(name: str, lines: list[str]) -> NotYet:
    return NotYet("\n  ".join([f"{name} is not right yet.", *lines]))


def _result(name: str, notebook: dict[str, Any], arguments: Any) -> Any:
    """What the answer gives, as the judge would get it, or the error that it raises."""
    exercise = EXERCISES[name]
    try:
        answer = as_function(notebook[name], exercise["probe"], exercise["symbols"])
        return loads(dumps(answer(*arguments)))
    except Exception as error:
        return error


def _problem(name: str, notebook: dict[str, Any], result: Any, expected: Any, is_secret: bool) -> list[str]:
    """The lines that say what is wrong with one result. Where no input is to blame, this raises NotYet itself."""
    if isinstance(result, NotImplementedError):
        raise NotYet(f"{_unfinished(result) or name} is not written yet.")
    if isinstance(result, WrongForm):
        raise NotYet(f"{name} is not right yet. {result}")
    if isinstance(result, Exception):
        return [f"It raised {type(result).__name__}: {result}", *_own_frames(result, notebook)]
    if is_secret and expected is None:
        return []  # Reading the answer has checked its form.
    if is_secret:
        try:
            conform(result, expected)
        except Mismatch as mismatch:
            return [str(mismatch)]
        return []
    tolerance = Tolerance(*EXERCISES[name]["tolerance"])
    if reason := difference(result, expected, tolerance):
        return [f"yours:    {tolerance.show(result)}", f"expected: {tolerance.show(expected)}", reason]
    return []


def _own_frames(error: Exception, notebook: dict[str, Any]) -> list[str]:
    """The notebook's lines that the error came through, without this file's or a library's."""
    lines = []
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_globals is notebook:
            text = linecache.getline(frame.f_code.co_filename, number).strip()
            lines.append(f"  in {frame.f_code.co_name}, line {number}:  {text}")
    return lines[-MOST_FRAMES:]


def _hint(exercise: dict[str, Any], results: list[Any]) -> list[str]:
    """The hint of a known mistake, where the examples show it and leave no doubt about which it is."""
    if not exercise["mistakes"]:
        return []
    tolerance = Tolerance(*exercise["tolerance"])

    def is_alike(result: Any, known: str, example: tuple[str, str]) -> bool:
        if isinstance(result, Exception) or known.startswith("raises"):
            return known == f"raises {type(result).__name__}"
        return same_slip(result, loads(known), loads(example[1]), tolerance)

    # Any number of mistakes give an error, or None, on every example.
    if all(result is None or isinstance(result, Exception) for result in results):
        return []
    hints = {hint for hint, known in exercise["mistakes"] if all(map(is_alike, results, known, exercise["examples"]))}
    if len(hints) != 1:
        return []
    return [f"Hint: a common mistake gives this same result. See whether it is yours: {hints.pop()}"]


def _unfinished(error: Exception) -> str | None:
    """The answer whose absence caused `error`, if that is its cause."""
    if isinstance(error, NameError):
        return error.name if error.name in EXERCISES else None
    inner_first = reversed(traceback.extract_tb(error.__traceback__))
    return next((frame.name for frame in inner_first if frame.name in EXERCISES), None)


@contextlib.contextmanager
def figure() -> Iterator[None]:
    """Wrap the code of a figure, to say politely when an answer that it needs is still missing."""
    try:
        yield
    except (NotImplementedError, NameError) as error:
        if isinstance(error, NameError) and not _unfinished(error):
            raise
        if "matplotlib.pyplot" in sys.modules:
            sys.modules["matplotlib.pyplot"].close("all")
        print(f"This needs {_unfinished(error) or 'an answer above'}. Once you have written it, run this cell again.")


time_the_cells()


EXERCISES['add_intercept'] = {'parameters': ['X'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (11, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="]]', '["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"]')], 'described': [], 'mistakes': [('The ones are in the last column. In this course the intercept comes first.', ['["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAFEAAAAAAAAAQQAAAAAAAAPA/AAAAAAAACEAAAAAAAAAIQAAAAAAAAPA/"]']), ('The new column holds zeros, so its coefficient would have no effect. It should hold ones.', ['["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAAAAAAAAAAAUQAAAAAAAABBAAAAAAAAAAAAAAAAAAAAIQAAAAAAAAAhA"]']), ('This adds a row, which is a new observation. The intercept is a new column.', ['["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAAFEAAAAAAAAAQQAAAAAAAAAhAAAAAAAAACEA="]']), ('The ones have replaced the first feature. Keep all p features, to make p + 1 columns.', ['["array", "<f8", [4, 2], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAADwPwAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQA=="]']), ('The matrix has been flattened, as `np.insert` and `np.append` do when they are given no axis.', ['["array", "<f8", [9], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAIQAAAAAAAAAhA"]'])]}
EXERCISES['classifier_errors'] = {'parameters': ['X', 'g', 'X_test', 'g_test', 'degree'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [5, 2], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAAhAAAAAAAAAAEA="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAA=="], ["array", "<f8", [4, 2], "AAAAAAAAEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAA4D8AAAAAAADQPw=="], ["array", "<i8", [4], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="], 1]', '["tuple", 0.0, 0.75]')], 'described': [], 'mistakes': [('These are the fractions classified correctly. The error rate is the fraction that is wrong.', ['["array", "<f8", [2], "AAAAAAAA8D8AAAAAAADQPw=="]']), ('These are counts of errors. Divide each by the size of its own set.', ['["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAIQA=="]']), ('These are mean squared errors of the scores. Turn the scores into classes, and count the wrong ones.', ['["tuple", 0.05128205128, 2.264669625]']), ('The test error comes from a second fit, to the test data. Fit once, to the training data alone.', ['["tuple", 0.0, 0.25]']), ('The two errors are swapped. The training error comes first.', ['["tuple", 0.75, 0.0]']), ('The scores themselves are compared with the labels, and hardly ever equal them. Classify them first.', ['["tuple", 1.0, 1.0]'])]}
EXERCISES['dummy_code'] = {'parameters': ['labels', 'levels'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (16, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["text", [4], "dog", "cat", "fox", "dog"], ["list", "fox", "cat", "dog"]]', '["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]'), ('["tuple", ["text", [2], "dog", "cat"], ["list", "cat", "dog", "fox"]]', '["array", "<f8", [2, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]')], 'described': [], 'mistakes': [('Your columns are in sorted order. They should follow the order of `levels`.', ['["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA"]', '["array", "<f8", [2, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]']), ('Your columns come from the labels that occur. Take them from `levels`: all of them, in that order.', ['["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA"]', '["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAA="]']), ('A level that never occurs has lost its column. It should get a column of zeros.', ['["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]', '["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAA="]']), ('The first level has no column. Here all K levels get one.', ['["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPw=="]', '["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]']), ('This is K by N. Each row should be an observation, and each column a level.', ['["list", ["array", "|b1", [4], "AAABAA=="], ["array", "|b1", [4], "AAEAAA=="], ["array", "|b1", [4], "AQAAAQ=="]]', '["list", ["array", "|b1", [2], "AAE="], ["array", "|b1", [2], "AQA="], ["array", "|b1", [2], "AAA="]]'])]}
EXERCISES['fit_with_categories'] = {'parameters': ['X', 'labels', 'levels', 'y'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (10, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [4, 1], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAEA="], ["text", [4], "clay", "clay", "sand", "sand"], ["list", "sand", "clay"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAABRAAAAAAAAAIkA="]]', '["array", "<f8", [3], "AAAAAAAAFEAAAAAAAADwPwAAAAAAAABA"]')], 'described': [], 'mistakes': [('The slopes come first here. Return the K intercepts, then the p slopes.', ['["array", "<f8", [3], "AAAAAAAAAEAAAAAAAAAUQAAAAAAAAPA/"]']), ('There is a column of ones as well. The K dummies already add up to it, so leave it out.', ['["array", "<f8", [4], "AAAAAAAAAEAAAAAAAAAIQAAAAAAAAPC/AAAAAAAAAEA="]']), ("These are differences from the first level. The fit is the same, but return each level's intercept.", ['["array", "<f8", [3], "AAAAAAAAFEAAAAAAAAAQwAAAAAAAAABA"]']), ('The intercepts and slopes were fitted apart. Each affects the other: fit them in one design matrix.', ['["array", "<f8", [3], "AAAAAAAAHEAAAAAAAAAAQM3MzMzMzBBA"]']), ('Your intercepts are in sorted order. They should follow the order of `levels`.', ['["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAUQAAAAAAAAABA"]'])]}
EXERCISES['least_squares'] = {'parameters': ['X', 'y'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (19, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="]]', '["array", "<f8", [3], "u5LBqqqq8j+1K0xVVVXVP5WoZ1VVVcW/"]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAD8qfHSTWJQP/yp8dJNYlA//Knx0k1iYD97FK5H4Xp0P/yp8dJNYnA/+n5qvHSTaD/6fmq8dJNoPw=="], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="]]', '["array", "<f8", [2], "NpGZC1zgZ8BEuX4LXOCHQA=="]')], 'described': [], 'mistakes': [('You added a column of ones. Use X as given: whoever wants an intercept has already put it in.', ['["array", "<f8", [4], "2xWmqqqq4j/bFaaqqqriP7UrTFVVVdU/lahnVVVVxb8="]', '["array", "<f8", [3], "u5LBqqqq8j+vYkxVVdV0QKI6Z1VV1WTA"]']), ('You added a column of ones. Use X as given: whoever wants an intercept has already put it in.', ['raises LinAlgError', '["array", "<f8", [3], "u5LBqqqq8j+vYkxVVdV0QKI6Z1VV1WTA"]']), ('This solves X beta = y, which needs a square X. Solve the normal equations instead.', ['raises LinAlgError', 'raises LinAlgError']), ('These are the fitted values, X beta. Return the coefficients beta.', ['["array", "<f8", [4], "AAAAAAAA8D+7ksGqqqryP13JYFVVVQFAu5LBqqqq+j8="]', '["array", "<f8", [4], "73HJYQ5z6D/1UKiVrGT1Py5kTeMZzwBAqYwhLnCB+z8="]']), ('This fits each column as if it were alone. Dividing entry by entry does not solve a linear system.', ['["array", "<f8", [3], "AAAAAAAA+D8bBBJf8RXfP/K2JiIiIuI/"]', '["array", "<f8", [2], "ApjXtm1bfkCozllVVbWBQA=="]']), ('This looks like gradient descent that stopped short of the minimum, as it does when features are correlated or small. Solve the normal equations directly.', ['["array", "<f8", [3], "pTHICKlV3T8UODIO94dyPyHfsyNNO9o/"]', '["array", "<f8", [2], "6BBm1RnCpT8M47y8IsKlPw=="]']), ('`lstsq` returns four things, and the coefficients are only the first. Return them alone.', ['["tuple", ["array", "<f8", [3], "u5LBqqqq8j+1K0xVVVXVP5WoZ1VVVcW/"], ["array", "<f8", [1], "r2SwqqqqEEA="], 3, ["array", "<f8", [3], "pZsnS2tOIECe9KwO+j75PzDFUYgrX8g/"]]', '["tuple", ["array", "<f8", [2], "NpGZC1zgZ8BEuX4LXOCHQA=="], ["array", "<f8", [1], "fn8dFKEIEUA="], 2, ["array", "<f8", [2], "1+ByiDJVgD//qZSioGFTPw=="]]']), ('Something is added to the diagonal of X^T X. That is ridge regression: it shrinks the coefficients, most of all for features in small units. With full column rank, nothing needs adding.', ['["array", "<f8", [3], "WyI4qqqq8j/Xx1RUVVXVPxsZilFVVcW/"]', '["array", "<f8", [2], "6svSTk3fZ8B0forjEOCHQA=="]']), ('Something is added to the diagonal of X^T X. That is ridge regression: it shrinks the coefficients, most of all for features in small units. With full column rank, nothing needs adding.', ['["array", "<f8", [3], "u+IKcaqq8j8orL/rVFXVPxoACOFTVcW/"]', '["array", "<f8", [2], "jS1f8lp3Z8CNIDqpNMOHQA=="]']), ('Something is added to the diagonal of X^T X. That is ridge regression: it shrinks the coefficients, most of all for features in small units. With full column rank, nothing needs adding.', ['["array", "<f8", [3], "xtJkH5Sq8j82tjEXLFXVP6scSe/DVMW/"]', '["array", "<f8", [2], "AAAAAAAAAAAXAzXGGCOBQA=="]']), ('Something is added to the diagonal of X^T X. That is ridge regression: it shrinks the coefficients, most of all for features in small units. With full column rank, nothing needs adding.', ['["array", "<f8", [3], "Qkhx6fNU8j+ta/wWmbjUP49zPf+tLMO/"]', '["array", "<f8", [2], "jiqaOerjL0A4bJU/YwYwQA=="]'])]}
EXERCISES['least_squares_any_rank'] = {'parameters': ['X', 'y'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (20, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="]]', '["array", "<f8", [3], "u5LBqqqq8j+1K0xVVVXVP5WoZ1VVVcW/"]')], 'described': [], 'mistakes': [('You added a column of ones. Use X as given, and return one coefficient for each of its columns.', ['["array", "<f8", [4], "2xWmqqqq4j/bFaaqqqriP7UrTFVVVdU/lahnVVVVxb8="]']), ('`lstsq` returns four things, and the coefficients are only the first. Return them alone.', ['["tuple", ["array", "<f8", [3], "u5LBqqqq8j+1K0xVVVXVP5WoZ1VVVcW/"], ["array", "<f8", [1], "r2SwqqqqEEA="], 3, ["array", "<f8", [3], "pZsnS2tOIECe9KwO+j75PzDFUYgrX8g/"]]']), ('Adding to the diagonal makes X^T X invertible, but solves another problem, ridge regression. Its RSS is above the least.', ['["array", "<f8", [3], "zMSJvKDu7z9yfd5fhGrQP8vnjcSrvp+/"]']), ('Adding to the diagonal makes X^T X invertible, but solves another problem, ridge regression. Its RSS is above the least.', ['["array", "<f8", [3], "OByX4oO+4j+RCraG/WC0Pza7ZXPLcdI/"]']), ('Adding to the diagonal makes X^T X invertible, but solves another problem, ridge regression. Its RSS is above the least.', ['["array", "<f8", [3], "wFS3o8371D+n3rpPccmwP5zQl+KSIdg/"]'])]}
EXERCISES['linear_classify'] = {'parameters': ['beta', 'X'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [2], "AAAAAAAA0D8AAAAAAADgPw=="], ["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAOA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAACEA="]]', '["array", "<i8", [5], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]')], 'described': [], 'mistakes': [('A score of exactly 0.5 gets class 1 here. The rule gives class 1 only above 0.5.', ['["array", "|b1", [5], "AAABAQE="]']), ('This cuts at 0, which suits labels -1 and +1. With labels 0 and 1 the midpoint is 0.5.', ['["array", "|b1", [5], "AAEBAQE="]']), ('Rounding works only near [0, 1]. A linear score can be 2 or -1, and those are not classes.', ['["array", "<f8", [5], "AAAAAAAA8L8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAQA=="]']), ('These are the scores. Turn each into a class, 0 or 1.', ['["array", "<f8", [5], "AAAAAAAA6L8AAAAAAADQPwAAAAAAAOA/AAAAAAAA6D8AAAAAAAD8Pw=="]']), ('The classes are the wrong way round. High scores mean class 1.', ['["array", "|b1", [5], "AQEBAAA="]'])]}
EXERCISES['rss_gradient'] = {'parameters': ['X', 'y', 'beta'], 'symbols': ['X', 'y', 'beta'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="], ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPC/"]]', '["array", "<f8", [3], "AAAAAAAAKEAAAAAAAABPQAAAAAAAAElA"]')], 'described': [], 'mistakes': [('The sign is reversed. By the chain rule, the minus in front of X beta comes out as a factor.', ['["array", "<f8", [3], "AAAAAAAAKMAAAAAAAABPwAAAAAAAAEnA"]']), ('This is half the gradient. Differentiating a square brings down a factor of 2.', ['["array", "<f8", [3], "AAAAAAAAGEAAAAAAAAA/QAAAAAAAADlA"]']), ('This points downhill and is half as long as the gradient. Check both the sign and the factor.', ['["array", "<f8", [3], "AAAAAAAAGMAAAAAAAAA/wAAAAAAAADnA"]']), ('The quadratic term holds beta twice, so the product rule gives two equal parts. You have one.', ['["array", "<f8", [3], "AAAAAAAAAAAAAAAAAAAsQAAAAAAAACBA"]']), ('This has an entry for each observation, not each coefficient. The inner derivative is missing.', ['["array", "<f8", [4], "AAAAAAAAAMAAAAAAAAAAwAAAAAAAACBAAAAAAAAAIEA="]'])]}
EXERCISES['beta_hat'] = {'parameters': ['X', 'y'], 'symbols': ['X', 'y'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="]]', '["array", "<f8", [3], "u5LBqqqq8j+1K0xVVVXVP5WoZ1VVVcW/"]')], 'described': [], 'mistakes': [('This multiplies by the matrix of the normal equations. To solve them, you need its inverse.', ['["array", "<f8", [3], "AAAAAACwdUAAAAAAAGCSQAAAAAAAJJFA"]']), ('These are the N fitted values. The question asks for the p coefficients that give them.', ['["array", "<f8", [4], "AAAAAAAA8D+7ksGqqqryP13JYFVVVQFAu5LBqqqq+j8="]']), ('The sign is reversed. Check the step that moves a term across the equals sign.', ['["array", "<f8", [3], "u5LBqqqq8r+1K0xVVVXVv5WoZ1VVVcU/"]']), ('This is twice the solution. Both terms of the gradient carry the same factor, so it cancels.', ['["array", "<f8", [3], "ozafqqqqAkAl6llVVVXlP7UrTFVVVdW/"]']), ('This is one side of the normal equations. On the other, a matrix still multiplies beta.', ['["array", "<f8", [3], "AAAAAAAAGEAAAAAAAAAxQAAAAAAAADFA"]'])]}
EXERCISES['polynomial_errors'] = {'parameters': ['x', 'y', 'x_test', 'y_test', 'degree'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAAAIQAAAAAAAAAAA"], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAIQA=="], ["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAQQA=="], 1]', '["tuple", 2.0, 5.0]')], 'described': [], 'mistakes': [('The test error comes from a second fit, to the test data. Fit once, to the training data alone.', ['["tuple", 2.0, 0.0]']), ('These are sums of squares. Divide each by its number of points, so that the two can be compared.', ['["array", "<f8", [2], "AAAAAAAAGEAAAAAAAAAkQA=="]']), ('The test RSS is divided by the number of training points. Each set has its own size.', ['["array", "<f8", [2], "AAAAAAAAAECjNp+qqqoKQA=="]']), ('The two errors are swapped. The training error comes first.', ['["tuple", 5.0, 2.0]']), ('These are root mean squared errors. Take no root.', ['["array", "<f8", [2], "PphlZp6g9j91yIabd+MBQA=="]'])]}
EXERCISES['polynomial_features'] = {'parameters': ['x', 'degree'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [3], "AAAAAAAAAEAAAAAAAADwvwAAAAAAAOA/"], 3]', '["array", "<f8", [3, 4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA4D8AAAAAAADQPwAAAAAAAMA/"]')], 'described': [], 'mistakes': [('The column of ones is missing. The powers start at 0.', ['["array", "<f8", [3, 3], "AAAAAAAAAEAAAAAAAAAQQAAAAAAAACBAAAAAAAAA8L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA4D8AAAAAAADQPwAAAAAAAMA/"]']), ('The highest power is missing. A range stops just before its end, and you need degree + 1 columns.', ['["array", "<f8", [3, 3], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAABBAAAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADgPwAAAAAAANA/"]']), ('The powers run from high to low. They should rise, starting with the column of ones.', ['["array", "<f8", [3, 4], "AAAAAAAAIEAAAAAAAAAQQAAAAAAAAABAAAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAMA/AAAAAAAA0D8AAAAAAADgPwAAAAAAAPA/"]']), ('This has a row for each power. Rows are observations, and the powers go in the columns.', ['["list", ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAAAEAAAAAAAADwvwAAAAAAAOA/"], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAADwPwAAAAAAANA/"], ["array", "<f8", [3], "AAAAAAAAIEAAAAAAAADwvwAAAAAAAMA/"]]'])]}
EXERCISES['polynomial_features_2d'] = {'parameters': ['X', 'degree'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (11, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAIQAAAAAAAAPC/AAAAAAAA4D8="], 2]', '["array", "<f8", [2, 6], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAYQAAAAAAAACJAAAAAAAAA8D8AAAAAAADwvwAAAAAAAOA/AAAAAAAA8D8AAAAAAADgvwAAAAAAANA/"]'), ('["tuple", ["array", "<f8", [1, 2], "AAAAAAAAAEAAAAAAAAAIQA=="], 3]', '["array", "<f8", [1, 10], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAoQAAAAAAAADJAAAAAAAAAO0A="]')], 'described': [], 'mistakes': [('The cross terms, such as u v, are missing. Without them the effect of u cannot depend on v.', ['["array", "<f8", [2, 5], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAiQAAAAAAAAPA/AAAAAAAA8L8AAAAAAADgPwAAAAAAAPA/AAAAAAAA0D8="]', '["array", "<f8", [1, 7], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAiQAAAAAAAACBAAAAAAAAAO0A="]']), ('Each power goes up to `degree` by itself here. It is their sum that may not exceed `degree`.', ['["array", "<f8", [2, 9], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAACJAAAAAAAAAAEAAAAAAAAAYQAAAAAAAADJAAAAAAAAAEEAAAAAAAAAoQAAAAAAAAEJAAAAAAAAA8D8AAAAAAADgPwAAAAAAANA/AAAAAAAA8L8AAAAAAADgvwAAAAAAANC/AAAAAAAA8D8AAAAAAADgPwAAAAAAANA/"]', '["array", "<f8", [1, 16], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAACJAAAAAAAAAO0AAAAAAAAAAQAAAAAAAABhAAAAAAAAAMkAAAAAAAABLQAAAAAAAABBAAAAAAAAAKEAAAAAAAABCQAAAAAAAAFtAAAAAAAAAIEAAAAAAAAA4QAAAAAAAAFJAAAAAAAAAa0A="]']), ('Within each total degree, start with the highest power of u, the first feature. Yours start with v.', ['["array", "<f8", [2, 6], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAAABAAAAAAAAAIkAAAAAAAAAYQAAAAAAAABBAAAAAAAAA8D8AAAAAAADgPwAAAAAAAPC/AAAAAAAA0D8AAAAAAADgvwAAAAAAAPA/"]', '["array", "<f8", [1, 10], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAAABAAAAAAAAAIkAAAAAAAAAYQAAAAAAAABBAAAAAAAAAO0AAAAAAAAAyQAAAAAAAAChAAAAAAAAAIEA="]']), ('The right columns, in the wrong order. Sort them by total degree first: 1, then u, v, then the rest.', ['["array", "<f8", [2, 6], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAACJAAAAAAAAAAEAAAAAAAAAYQAAAAAAAABBAAAAAAAAA8D8AAAAAAADgPwAAAAAAANA/AAAAAAAA8L8AAAAAAADgvwAAAAAAAPA/"]', '["array", "<f8", [1, 10], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAACJAAAAAAAAAO0AAAAAAAAAAQAAAAAAAABhAAAAAAAAAMkAAAAAAAAAQQAAAAAAAAChAAAAAAAAAIEA="]']), ('The column of ones, the monomial of degree 0, is missing.', ['["array", "<f8", [2, 5], "AAAAAAAAAEAAAAAAAAAIQAAAAAAAABBAAAAAAAAAGEAAAAAAAAAiQAAAAAAAAPC/AAAAAAAA4D8AAAAAAADwPwAAAAAAAOC/AAAAAAAA0D8="]', '["array", "<f8", [1, 9], "AAAAAAAAAEAAAAAAAAAIQAAAAAAAABBAAAAAAAAAGEAAAAAAAAAiQAAAAAAAACBAAAAAAAAAKEAAAAAAAAAyQAAAAAAAADtA"]'])]}
EXERCISES['rss'] = {'parameters': ['beta', 'X', 'y'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (16, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [1], "AAAAAAAAAEA="], ["array", "<f8", [3, 1], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAACEAAAAAAAAAAQAAAAAAAACJA"]]', '14.0'), ('["tuple", ["array", "<f8", [3], "q6qqqqqq8j9VVVVVVVXVP1VVVVVVVcW/"], ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="]]', '4.166666667')], 'described': [], 'mistakes': [('This is the mean of the squared residuals. The RSS is their sum.', ['4.666666667', '1.041666667']), ('This is half the RSS. Some books put a 1/2 in front to tidy the gradient; our definition has none.', ['7.0', '2.083333333']), ('This is the length of the residual vector. The RSS is its squared length: take no root.', ['3.741657387', '2.041241452']), ('This adds up the absolute residuals. The RSS adds up their squares.', ['6.0', '3.333333333']), ('This squares the sum, so residuals of opposite sign cancel. Square each one first, then add.', ['4.0', '0.0']), ("A column of shape (N, 1) and a vector of shape (N,) broadcast to N by N. Check the residuals' shape.", ['114.0', '23.33333333'])]}
