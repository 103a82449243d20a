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


EXERCISES['assign_folds'] = {'parameters': ['N', 'K', 'rng'], 'symbols': None, 'probe': '["function", "properties", "from __future__ import annotations\\ndef properties(assign_folds, N, K, rng):\\n    \\"\\"\\"What every right answer has in common, however it uses the generator.\\"\\"\\"\\n    seeds = rng.integers(2 ** 32, size=10).tolist()\\n    results = [assign_folds(N, K, np.random.default_rng(seed)) for seed in seeds * 2]\\n    if results[0] is None:\\n        return None\\n    deals = [np.ravel(result).tolist() for result in results]\\n    sizes = [[deal.count(fold) for fold in set(deal)] for deal in deals]\\n    groupings = {tuple(map(deal.index, deal)) for deal in deals}\\n    fewest_groupings = 7 if N >= 12 else 2\\n    return {\'rows\': len(deals[0]), \'folds used\': sorted(set().union(*deals)), \'sizes within one\': all((len(counts) == K and max(counts) - min(counts) <= 1 for counts in sizes)), \'rows grouped at random\': K == N or len(groupings) >= fewest_groupings, \'same seed, same folds\': deals[:10] == deals[10:]}", ["dict", ["tuple", "np", ["import", "numpy"]]]]', 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (8, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", 11, 3, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 35399562948360463058890781895381311971, \\"inc\\": 87136372517582989555478159403783844777}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]')], 'described': [], 'mistakes': [("Drawing each row's fold separately leaves the sizes to chance. Fix the sizes first, then shuffle.", ['["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]']), ('The rows are grouped in the same way for every generator. Shuffle them, with the `rng` that is given.', ['["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", false], ["tuple", "same seed, same folds", true]]']), ('The same seed gives different folds. Take all randomness from `rng`, not from `np.random`.', ['["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", false]]']), ('All the rows left over land in one fold. Spread them, so that no fold gets more than one extra.', ['["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]']), ('Your folds are numbered from 1. Number them 0 to K - 1.', ['["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 1, 2, 3]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]']), ('If you return the result of `rng.shuffle`: it shuffles its argument in place, and returns None.', ['null'])]}
EXERCISES['choose_k'] = {'parameters': ['ks', 'errors', 'N'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (15, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["list", 1, 5, 15, 45], ["array", "<f8", [4], "MzMzMzMzwz+amZmZmZm5P7gehetRuL4/7FG4HoXrwT8="], 100]', '15'), ('["tuple", ["list", 3, 7, 9, 21, 51], ["array", "<f8", [5], "KVyPwvUozD+amZmZmZnJP6RwPQrXo9A/cT0K16NwzT8zMzMzMzPTPw=="], 100]', '21')], 'described': [], 'mistakes': [('This is the k of least error. The rule goes on to the largest k within one standard error of it.', ['5', '7']), ('This is the smallest k within the limit. For k-NN, the simpler model is the one with the larger k.', ['5', '3']), ('This is a position in `ks`. Return the k that stands there.', ['2', '3']), ('The margin is far too wide: the division by N, under the root, is missing.', ['45', '51']), ('The search stops at the first k over the limit. A larger k can come back under it.', ['15', '7'])]}
EXERCISES['cost_report'] = {'parameters': ['g', 'diagnoses', 'miss_cost'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<i8", [5], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="], ["frame", ["list", 0, 1, 2, 3, 4], ["list", null], ["tuple", "relaxed", ["series", ["array", "<i8", [5], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1, 2, 3, 4], ["list", null], "relaxed", null]], ["tuple", "anxious", ["series", ["array", "<i8", [5], "AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1, 2, 3, 4], ["list", null], "anxious", null]]], 10.0]', '["frame", ["list", 0, 1], ["list", null], ["tuple", "method", ["series", ["objects", [2], "relaxed", "anxious"], ["list", 0, 1], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [2], "AAAAAAAAAECamZmZmZnZPw=="], ["list", 0, 1], ["list", null], "cost", null]]]')], 'described': [], 'mistakes': [('Misses and false alarms are swapped. A miss is a malignant tumour, class 1, that was called benign.', ['["frame", ["list", 0, 1], ["list", null], ["tuple", "method", ["series", ["objects", [2], "relaxed", "anxious"], ["list", 0, 1], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [2], "mpmZmZmZyT8AAAAAAAAQQA=="], ["list", 0, 1], ["list", null], "cost", null]]]']), ('This is the total cost. Divide by the number of patients.', ['["frame", ["list", 0, 1], ["list", null], ["tuple", "method", ["series", ["objects", [2], "relaxed", "anxious"], ["list", 0, 1], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [2], "AAAAAAAAJEAAAAAAAAAAQA=="], ["list", 0, 1], ["list", null], "cost", null]]]']), ('Your cost is the plain error rate. Each miss should count `miss_cost` times.', ['["frame", ["list", 0, 1], ["list", null], ["tuple", "method", ["series", ["objects", [2], "relaxed", "anxious"], ["list", 0, 1], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [2], "mpmZmZmZyT+amZmZmZnZPw=="], ["list", 0, 1], ["list", null], "cost", null]]]']), ('The methods are in the index. They should be an ordinary column, named "method".', ['["frame", ["list", "relaxed", "anxious"], ["list", "method"], ["tuple", "misses", ["series", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", "relaxed", "anxious"], ["list", "method"], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="], ["list", "relaxed", "anxious"], ["list", "method"], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [2], "AAAAAAAAAECamZmZmZnZPw=="], ["list", "relaxed", "anxious"], ["list", "method"], "cost", null]]]'])]}
EXERCISES['degree_cv_errors'] = {'parameters': ['x', 'y', 'folds', 'degrees'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (11, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [5], "AAAAAAAAAMAAAAAAAADwvwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAQA=="], ["array", "<f8", [5], "AAAAAAAAAAAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQA=="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1]]', '["array", "<f8", [2], "zczMzMzMEEDNzMzMzMz2Pw=="]')], 'described': [], 'mistakes': [('These are training errors. Each row must be predicted by a fit that left its fold out.', ['["list", 3.44, 0.56]']), ("This averages the folds' means, which overweights rows in small folds. Average over all N rows.", ['["list", 3.833333333, 1.364583333]']), ('These are sums of squared errors. Divide by the number of rows.', ['["array", "<f8", [2], "AAAAAAAANUAAAAAAAIAcQA=="]']), ('These are root mean squared errors. Take no root.', ['["array", "<f8", [2], "FgkfqiZlAEC6PbpxiBnzPw=="]']), ("Every error is that of the last degree. A function made in a loop reads the loop's variable when it is called, so use each learner before the loop moves on.", ['["array", "<f8", [2], "zczMzMzM9j/NzMzMzMz2Pw=="]'])]}
EXERCISES['diagnose'] = {'parameters': ['probability', 'miss_cost'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [5], "mpmZmZmZqT9SuB6F61G4PzMzMzMzM9M/MzMzMzMz4z9mZmZmZmbuPw=="], 10.0]', '["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]'), ('["tuple", ["array", "<f8", [4], "mpmZmZmZqT8zMzMzMzPTPzMzMzMzM+M/ZmZmZmZm7j8="], 0.25]', '["array", "<i8", [4], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="]')], 'described': [], 'mistakes': [('This picks the likelier class, which is best only when both errors cost the same.', ['["array", "|b1", [5], "AAAAAQE="]', '["array", "|b1", [4], "AAABAQ=="]']), ('The two costs are swapped. The dearer a miss, the readier you should be to say malignant.', ['["array", "|b1", [5], "AAAAAAE="]', '["array", "|b1", [4], "AAEBAQ=="]']), ('This takes the risk of saying malignant to be 1. That cost is paid only if the tumour is benign.', ['["array", "|b1", [5], "AAABAQE="]', '["array", "|b1", [4], "AAAAAA=="]']), ('This picks the diagnosis with the greater risk. Pick the one with the smaller.', ['["array", "|b1", [5], "AQAAAAA="]', '["array", "|b1", [4], "AQEBAA=="]'])]}
EXERCISES['features_and_labels'] = {'parameters': ['table'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (6, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["frame", ["list", 0, 1, 2], ["list", null], ["tuple", "radius", ["series", ["array", "<f8", [3], "AAAAAAAAMkAAAAAAAAAnQAAAAAAAAChA"], ["list", 0, 1, 2], ["list", null], "radius", null]], ["tuple", "target", ["series", ["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"], ["list", 0, 1, 2], ["list", null], "target", null]], ["tuple", "area", ["series", ["array", "<f8", [3], "AAAAAABIj0AAAAAAAKB5QAAAAAAAIHxA"], ["list", 0, 1, 2], ["list", null], "area", null]]]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAAMkAAAAAAAEiPQAAAAAAAACdAAAAAAACgeUAAAAAAAAAoQAAAAAAAIHxA"], ["array", "<i8", [3], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]]')], 'described': [], 'mistakes': [("These labels are the table's own, where 0 is malignant. We want malignant to be class 1.", ['["tuple", ["array", "<f8", [3, 2], "AAAAAAAAMkAAAAAAAEiPQAAAAAAAACdAAAAAAACgeUAAAAAAAAAoQAAAAAAAIHxA"], ["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"]]']), ('The target is still among the features, so a model could read off the answer. Leave it out of X.', ['["tuple", ["array", "<f8", [3, 3], "AAAAAAAAMkAAAAAAAAAAAAAAAAAASI9AAAAAAAAAJ0AAAAAAAADwPwAAAAAAoHlAAAAAAAAAKEAAAAAAAADwPwAAAAAAIHxA"], ["array", "<i8", [3], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]]']), ('This takes the last column to be the target. Find it by its name.', ['["tuple", ["array", "<f8", [3, 2], "AAAAAAAAMkAAAAAAAAAAAAAAAAAAACdAAAAAAAAA8D8AAAAAAAAoQAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAABAj8AAAAAAAJB5wAAAAAAAEHzA"]]']), ('The features have been sorted by name. Keep the order of the table.', ['["tuple", ["array", "<f8", [3, 2], "AAAAAABIj0AAAAAAAAAyQAAAAAAAoHlAAAAAAAAAJ0AAAAAAACB8QAAAAAAAAChA"], ["array", "<i8", [3], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]]'])]}
EXERCISES['fit_logistic'] = {'parameters': ['X', 'g'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-06, True), 'secret': False, 'pace': (11, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAEA="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]]', '["array", "<f8", [2], "vPxNtxPt4z+Awm4SYnLxPw=="]'), ('["tuple", ["array", "<f8", [6, 2], "AAAAAAAA8D8AAAAAAAAIwAAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/mpmZmZmZub8AAAAAAADwP5qZmZmZmbk/"], ["array", "<i8", [6], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"]]', '["array", "<f8", [2], "UYptQVyBwr9KyAr1KRQCQA=="]')], 'described': [], 'mistakes': [('This stops after one step. If you do loop, check that the new beta is used, and that `newton_step` does not change its argument in place, which would make old and new look equal.', ['["array", "<f8", [2], "mpmZmZmZ2T+amZmZmZnpPw=="]', '["array", "<f8", [2], "XfOOwlp9zL+GNusRBF7lPw=="]']), ('This stops after five steps, and classes that barely overlap need more. Go on until beta settles.', ['["array", "<f8", [2], "vPxNtxPt4z+Awm4SYnLxPw=="]', '["array", "<f8", [2], "/HlomhZOw79IvP046J4BQA=="]']), ('This is least squares on the 0/1 labels. Logistic regression maximises the likelihood.', ['["array", "<f8", [2], "MzMzMzMz4z+amZmZmZnJPw=="]', '["array", "<f8", [2], "XEKnp1Rw3D8WeN0RBF7FPw=="]'])]}
EXERCISES['held_out_predictions'] = {'parameters': ['learner', 'X', 'y', 'folds'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (16, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["function", "mean_of_y", "from __future__ import annotations\\ndef mean_of_y(X_train, y_train, X_new):\\n    return np.full(len(X_new), np.mean(y_train))", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["array", "<f8", [5, 1], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAACEAAAAAAAAAQQA=="], ["array", "<i8", [5], "AQAAAAAAAAACAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAQAAAAAAAAAA=="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="]]', '["array", "<f8", [5], "r2SwqqqqEkAAAAAAAAAcQAAAAAAAABtAAAAAAAAAHECvZLCqqqoSQA=="]')], 'described': [], 'mistakes': [('The learner is trained on every row, the held-out ones too. It must never see the fold it predicts.', ['["array", "<f8", [5], "zczMzMzMGEDNzMzMzMwYQM3MzMzMzBhAzczMzMzMGEDNzMzMzMwYQA=="]']), ('The learner is trained on the very fold that it predicts. Train it on all the other folds.', ['["list", 8.5, 5.0, 4.0, 5.0, 8.5]']), ('The predictions come fold by fold. Put each back in the position of its own row.', ['["array", "<f8", [5], "r2SwqqqqEkCvZLCqqqoSQAAAAAAAABxAAAAAAAAAHEAAAAAAAAAbQA=="]']), ('The last fold is never predicted. The largest fold number is K - 1, not K.', ['["array", "<f8", [5], "r2SwqqqqEkAAAAAAAAAcQAAAAAAAAAAAAAAAAAAAHECvZLCqqqoSQA=="]']), ('The predictions lose their fractions: an array made like an integer `y` holds only integers.', ['["array", "<i8", [5], "BAAAAAAAAAAHAAAAAAAAAAYAAAAAAAAABwAAAAAAAAAEAAAAAAAAAA=="]'])]}
EXERCISES['knn_cv_errors'] = {'parameters': ['X', 'g', 'folds', 'ks'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [7, 2], "AAAAAAAAGEAAAAAAAABZQAAAAAAAAAhAAAAAAADAgkAAAAAAAAAiQAAAAAAAQI9AAAAAAAAAJEAAAAAAAAB5QAAAAAAAABBAAAAAAABAf0AAAAAAAAAAQAAAAAAAwHJAAAAAAAAAJkAAAAAAACCMQA=="], ["array", "<i8", [7], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="], ["array", "<i8", [7], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["list", 1, 3]]', '["array", "<f8", [2], "TjdFkiRJ0j9ZZN22bdvmPw=="]'), ('["tuple", ["array", "<f8", [5, 1], "AAAAAAAAJEAAAAAAAAAmQAAAAAAAACpAAAAAAAAANEAAAAAAAAA4QA=="], ["array", "<i8", [5], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="], ["list", 1]]', '["array", "<f8", [1], "AAAAAAAAAAA="]')], 'described': [], 'mistakes': [('The features are not standardised, so the one with the largest units picks the neighbours.', ['["array", "<f8", [2], "TjdFkiRJ0j9ON0WSJEnSPw=="]', '["array", "<f8", [1], "AAAAAAAAAAA="]']), ("X was standardised once, before the split, so held-out rows helped to set the scale. Standardising is part of fitting: redo it in each round, from that round's training rows.", ['["array", "<f8", [2], "ZZF127Zt2z9ON0WSJEniPw=="]', '["array", "<f8", [1], "AAAAAAAAAAA="]']), ("The held-out rows are scaled by their own statistics. Use those of the round's training rows.", ['["array", "<f8", [2], "TjdFkiRJ4j9ON0WSJEniPw=="]', '["array", "<f8", [1], "AAAAAAAAAAA="]']), ("This averages the folds' rates, which overweights rows in small folds. Average over all N rows.", ['["array", "<f8", [2], "AAAAAAAA0D8AAAAAAADoPw=="]', '["array", "<f8", [1], "AAAAAAAAAAA="]']), ('These are the fractions classified correctly. Return the fractions that are wrong.', ['["array", "<f8", [2], "WWTdtm3b5j9ON0WSJEnSPw=="]', '["array", "<f8", [1], "AAAAAAAA8D8="]']), ('The held-out rows stay in raw units. If you do standardise them, the training rows were overwritten first, by you or by `standardize`, so that their means were already 0 and their deviations 1.', ['["array", "<f8", [2], "WWTdtm3b5j9ON0WSJEnSPw=="]', '["array", "<f8", [1], "MzMzMzMz4z8="]'])]}
EXERCISES['likelihood_derivatives'] = {'parameters': ['g', 'z', 'p'], 'symbols': ['g', 'z', 'p'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", 1, 1.3862943611198906, 0.8]', '["list", 0.2, -0.16]'), ('["tuple", 0, -0.8472978603872037, 0.3]', '["list", -0.3, -0.21]')], 'described': [], 'mistakes': [('These belong to the negative log-likelihood, a loss. We differentiate the log-likelihood itself.', ['["list", -0.2, 0.16]', '["list", 0.3, 0.21]']), ('Check the sign of the second derivative. The log-likelihood is concave in z.', ['["list", 0.2, 0.16]', '["list", -0.3, 0.21]']), ('These are derivatives with respect to p. We need them with respect to z, on which p depends.', ['["list", 1.25, -1.5625]', '["list", -1.428571429, -2.040816327]']), ('The first is right. In the second, p is itself a function of z, so the chain rule applies again.', ['["list", 0.2, -1]', '["list", -0.3, -1]'])]}
EXERCISES['newton_step'] = {'parameters': ['beta', 'X', 'g'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAEA="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]]', '["array", "<f8", [2], "mpmZmZmZ2T+amZmZmZnpPw=="]'), ('["tuple", ["array", "<f8", [2], "AAAAAAAA4D8AAAAAAADwPw=="], ["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAEA="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]]', '["array", "<f8", [2], "ZpWdr66q4z/koFkZWlPxPw=="]')], 'described': [], 'mistakes': [('The step goes downhill on the likelihood. Check its sign, and that the weights are positive.', ['["array", "<f8", [2], "mpmZmZmZ2b+amZmZmZnpvw=="]', '["array", "<f8", [2], "M9XEoKKq2D/pgiPNS1ntPw=="]']), ('This is the change in beta. Return the new beta: the old one plus this.', ['["array", "<f8", [2], "mpmZmZmZ2T+amZmZmZnpPw=="]', '["array", "<f8", [2], "M6vsfHVVvT977MKWoTW1Pw=="]']), ('The weights are missing: this uses X^T X where the curvature is X^T W X.', ['["array", "<f8", [2], "mpmZmZmZuT+amZmZmZnJPw=="]', '["array", "<f8", [2], "UkwOOkl84D/keC4hWR/wPw=="]']), ('Each weight here is the probability itself. It should be minus the second derivative.', ['["array", "<f8", [2], "mpmZmZmZyT+amZmZmZnZPw=="]', '["array", "<f8", [2], "Tvrjw5Gz4D9COtdYCxnwPw=="]']), ("This adds the gradient as it is. Newton's method first rescales it by the inverse of the curvature.", ['["array", "<f8", [2], "AAAAAAAA4D8AAAAAAAAAQA=="]', '["array", "<f8", [2], "mH1HIm5t4j/ruNBLeznxPw=="]'])]}
EXERCISES['sigmoid'] = {'parameters': ['z'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (8, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [3], "AAAAAAAAAAALA6166pPxPwAAAAAAAADA"]]', '["array", "<f8", [3], "AAAAAAAA4D8AAAAAAADoPyXgkysVhL4/"]'), ('["tuple", ["array", "<f8", [2], "AAAAAABAj8AAAAAAAECPQA=="]]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAADwPw=="]')], 'described': [], 'mistakes': [('This curve falls as z grows. Check the sign in the exponent.', ['["array", "<f8", [3], "AAAAAAAA4D8AAAAAAADQP/uDjVp9L+w/"]', '["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAAA=="]']), ('For a large z this divides infinity by infinity, which is NaN. Use a form that avoids that.', ['["array", "<f8", [3], "AAAAAAAA4D8AAAAAAADoPyXgkysVhL4/"]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAD4fw=="]']), ('The denominator has lost its brackets: only the 1 is being divided by.', ['["array", "<f8", [3], "AAAAAAAAAEBFbT5VVVX1P1cHa1wyxyBA"]', '["array", "<f8", [2], "AAAAAAAA8H8AAAAAAADwPw=="]']), ('`math.exp` raises an error on overflow, where `np.exp` only warns. Scores go down to -1000.', ['["list", 0.5, 0.75, 0.119202922]', 'raises OverflowError'])]}
EXERCISES['standardize'] = {'parameters': ['X_train', 'X_new'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (15, 2.0), 'cell_seconds': 0, 'examples': [('["tuple", ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAABZQAAAAAAAAAhAAAAAAADAckA="], ["array", "<f8", [3, 2], "AAAAAAAAAEAAAAAAAEB/QAAAAAAAAAAAAAAAAABAb0AAAAAAAAAQQAAAAAAAAFlA"]]', '["array", "<f8", [3, 2], "AAAAAAAAAAAAAAAAAAAIQAAAAAAAAADAAAAAAAAA4D8AAAAAAAAAQAAAAAAAAPC/"]'), ('["tuple", ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAcQAAAAAAAABBAAAAAAAAAHEA="], ["array", "<f8", [1, 2], "AAAAAAAACEAAAAAAAAAiQA=="]]', '["array", "<f8", [1, 2], "AAAAAAAA4D8AAAAAAAAAQA=="]')], 'described': [], 'mistakes': [('X_new is scaled by its own statistics. Both the mean and the deviation must come from X_train.', ['["array", "<f8", [3, 2], "AAAAAAAAAABOXKA63AL1P0Y47hOOmPO/vYZCviLcyb9GOO4TjpjzPz4s0eJXx/G/"]', '["array", "<f8", [1, 2], "AAAAAAAAAAAAAAAAAAAAAA=="]']), ('The statistics come from both sets together, so new data leak into the model. Use X_train alone.', ['["array", "<f8", [3, 2], "AAAAAAAAAAArB798zvf6Pz6YZWaeoPa/AAAAAAAAAAA+mGVmnqD2P5PnWrFILvC/"]', '["array", "<f8", [1, 2], "D/VXYVUa2T8+mGVmnqD2Pw=="]']), ('Your standard deviation divides by N - 1, as pandas does by default. We divide by N.', ['["array", "<f8", [3, 2], "AAAAAAAAAABGju7MdvgAQD6YZWaeoPa/HhWBZp6g1j8+mGVmnqD2Px4VgWaeoOa/"]', '["array", "<f8", [1, 2], "HhWBZp6g1j8AAAAAAAAAQA=="]']), ('This divides by the variance. Divide by its square root, the standard deviation.', ['["array", "<f8", [3, 2], "AAAAAAAAAAC4HoXrUbiePwAAAAAAAADAexSuR+F6dD8AAAAAAAAAQHsUrkfheoS/"]', '["array", "<f8", [1, 2], "AAAAAAAA0D8AAAAAAAAAQA=="]']), ('One mean and one deviation serve the whole matrix here. Each column needs its own.', ['["array", "<f8", [3, 2], "B35mXRsK6r97Km2SmzwKQJZbmJXGkOq/BdIU7WmY8z95oDQlcIPpv8e2DwZn1YC/"]', '["array", "<f8", [1, 2], "qMDA6SG24L+kvrXeMhH5Pw=="]']), ('A constant column has standard deviation 0, and this divides by it. Only centre such a column.', ['["array", "<f8", [3, 2], "AAAAAAAAAAAAAAAAAAAIQAAAAAAAAADAAAAAAAAA4D8AAAAAAAAAQAAAAAAAAPC/"]', '["array", "<f8", [1, 2], "AAAAAAAA4D8AAAAAAADwfw=="]']), ('Dividing a constant column by a tiny number makes its new values enormous. Only centre it.', ['["array", "<f8", [3, 2], "AAAAAAAAAAAAAAAAAAAIQEecofr///+/IIPk////3z9HnKH6////P5BB8v///++/"]', '["array", "<f8", [1, 2], "JM5Q/f//3z8AAAAAhNenQQ=="]'])]}
