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
        # Where SymPy knows too little of the symbols, it leaves an integral in one branch of its result.
        refusal = Unclear if formula.has(sympy.Piecewise) else WrongForm
        raise refusal("Carry out the derivative or integral: the answer is its result.")
    applied = {call.func.__name__ for call in formula.atoms(sympy.core.function.AppliedUndef)}
    sizes = {size: place for size, place in _sizes(formula).items() if size.name not in symbols}
    strangers = sorted(({str(symbol) for symbol in formula.free_symbols - sizes.keys()} | applied) - set(symbols))
    if strangers:
        raise WrongForm(f"This answer may use {', '.join(symbols) or 'only numbers'}, but not {', '.join(strangers)}.")
    columns = {str(matrix) for matrix in formula.atoms(sympy.MatrixSymbol)}
    arguments = [sympy.Symbol(name) for name in symbols]

    @functools.cache
    def compiled(*lengths: int) -> Any:
        sized = formula.xreplace(dict(zip(sizes, map(sympy.Integer, lengths), strict=True)))
        return sympy.lambdify(arguments, sized, "numpy", docstring_limit=0)

    def evaluate(*values: Any) -> Any:
        named = dict(zip(symbols, values, strict=True))
        try:
            shaped = {name: np.reshape(v, (len(v), -1)) if name in columns else v for name, v in named.items()}
            return compiled(*(shaped[name].shape[axis] for name, axis in sizes.values()))(*shaped.values())
        except Exception:
            if not all(isinstance(value, numbers.Real) for value in values):
                raise
        # NumPy lacks some of SymPy's functions, and works out the branches of a Piecewise that are not taken.
        exact = formula.subs({symbol: sympy.Rational(str(named[symbol.name])) for symbol in formula.free_symbols})
        exact = exact.doit()
        return bool(exact) if isinstance(exact, sympy.logic.boolalg.BooleanAtom) else exact

    return evaluate


def _sizes(formula: Any) -> dict[Any, tuple[str, int]]:
    """The dimensions that a formula also uses by themselves, as in `Identity(N)`, each with its matrix and axis."""
    import sympy

    matrices = sorted(formula.atoms(sympy.MatrixSymbol), key=str)
    places = {size: (str(matrix), axis) for matrix in matrices for axis, size in enumerate(matrix.shape)}
    return {size: places[size] for size in formula.free_symbols if size in places}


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
            raise Mismatch("Your answer is None.")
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
        if not ordered and target.ndim == 1:
            _check_count(answer, len(target))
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


def _check_count(answer: Any, count: int) -> None:
    """A set has no shape, so its size is told in entries."""
    array = _as_array(answer)
    if array is not None and array.ndim <= 1 and array.size != count:
        raise Mismatch(f"The number of entries is {array.size}, and should be {count}.")


def _conform_dict(answer: Any, expected: dict[Any, Any], ordered: bool) -> dict[Any, Any]:
    if is_pandas(answer, "Series"):
        answer = answer.to_dict()
    if not isinstance(answer, dict) or set(answer) != set(expected):
        raise Mismatch(f"Expected a dict with the keys {show(list(expected))}.")
    return {key: under(key, conform, answer[key], part, ordered) for key, part in expected.items()}


def _conform_parts(answer: Any, expected: Any, ordered: bool) -> tuple[Any, ...]:
    if getattr(answer, "shape", None) == (1, len(expected)) and all(isinstance(one, SCALARS) for one in expected):
        answer = np.asarray(answer, dtype=object)[0]  # One row, as libraries give a confidence interval.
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
    if is_pandas(value, "Interval"):
        return 6, _rank(value.left), _rank(value.right), value.closed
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
    is_labelled = isinstance(answer, (pd.Series, pd.DataFrame)) and (by_key or _has_labels(expected, answer))
    if is_labelled:
        answer = _with_labels(answer, expected.index.tolist(), ordered and (not by_key or _is_ranking(expected)))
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
    # Sorting by its own values would part them from labels such as years.
    leading = expected if is_labelled and has_telling_numbers(expected) else table
    return table.iloc[_order(leading.to_numpy(object).tolist())]


def _is_ranking(series: Any) -> bool:
    """Whether it is sorted by its values, and not by its labels. Then even a dict's order is part of the answer."""
    is_sorted = series.dtype.kind in "iuf" and (series.is_monotonic_increasing or series.is_monotonic_decreasing)
    return bool(is_sorted and series.nunique() > 2 and not series.index.is_monotonic_increasing)


def has_telling_numbers(table: Any) -> bool:
    """Whether its row labels are distinct, and more than the numbers 0, 1 and so on in some order."""
    return table.index.is_unique and set(table.index) != set(range(len(table)))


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
import warnings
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
            raise _not_right(name, [*lines, *problem, *_hint(name, notebook, results)])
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


def _hint(name: str, notebook: dict[str, Any], results: list[Any]) -> list[str]:
    """The hint of a known mistake, where the answer does what it does on the examples and on further inputs too."""
    exercise = EXERCISES[name]
    # Any number of mistakes give an error, or None, on every example.
    if not exercise["mistakes"] or all(result is None or isinstance(result, Exception) for result in results):
        return []
    tolerance = Tolerance(*exercise["tolerance"])
    form = loads(exercise["examples"][0][1])

    def is_alike(result: Any, known: str) -> bool:
        if not known:
            return True  # What the mistake gives here differs between machines.
        if isinstance(result, Exception) or known.startswith("raises"):
            return known == f"raises {type(result).__name__}"
        return same_slip(result, loads(known), form, tolerance)

    suspects = [(hint, further) for hint, known, further in exercise["mistakes"] if all(map(is_alike, results, known))]
    if not suspects:
        return []
    with contextlib.redirect_stdout(None), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        more_results = [_result(name, notebook, loads(arguments, trusted=True)) for arguments in exercise["checks"]]
    hints = {hint for hint, further in suspects if all(map(is_alike, more_results, further))}
    if len(hints) != 1:
        return []
    return [f"Hint: a known mistake gives the same results as your answer. {hints.pop()}"]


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


EXERCISES['add_intercept'] = {'parameters': ['X'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (11, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="]]', '["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [1, 1], "AAAAAAAA+D8="]]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAABMAAAAAAAADgvw=="]]', '["tuple", ["array", "<f8", [3, 1], "AAAAAAAABMAAAAAAAAAEQAAAAAAAABJA"]]', '["tuple", ["array", "<f8", [10, 1], "AAAAAAAADMAAAAAAAAAEwAAAAAAAAPg/AAAAAAAAEkAAAAAAAAASQAAAAAAAAARAAAAAAAAAEkAAAAAAAAAEQAAAAAAAAAxAAAAAAAAAEkA="]]', '["tuple", ["array", "<f8", [1, 2], "AAAAAAAADMAAAAAAAAAEQA=="]]', '["tuple", ["array", "<f8", [2, 2], "AAAAAAAA+D8AAAAAAADgvwAAAAAAAARAAAAAAAAAFkA="]]', '["tuple", ["array", "<f8", [2, 3], "AAAAAAAAEkAAAAAAAAD4vwAAAAAAAOC/AAAAAAAADEAAAAAAAAAMQAAAAAAAAOC/"]]', '["tuple", ["array", "<f8", [2, 2], "F+0zXwyCqj4X7TNfDIK6vtLxZkeJ4cM+F+0zXwyCyj4="]]', '["tuple", ["array", "<f8", [2, 2], "AAAAAGXN7UEAAAAAZc39wQAAAMALWgZCAAAAAGXNDUI="]]'], 'mistakes': [('The ones are in the last column. In this course the intercept comes first.', ['["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAFEAAAAAAAAAQQAAAAAAAAPA/AAAAAAAACEAAAAAAAAAIQAAAAAAAAPA/"]'], ['["array", "<f8", [1, 2], "AAAAAAAA+D8AAAAAAADwPw=="]', '["array", "<f8", [2, 2], "AAAAAAAABMAAAAAAAADwPwAAAAAAAOC/AAAAAAAA8D8="]', '["array", "<f8", [3, 2], "AAAAAAAABMAAAAAAAADwPwAAAAAAAARAAAAAAAAA8D8AAAAAAAASQAAAAAAAAPA/"]', '["array", "<f8", [10, 2], "AAAAAAAADMAAAAAAAADwPwAAAAAAAATAAAAAAAAA8D8AAAAAAAD4PwAAAAAAAPA/AAAAAAAAEkAAAAAAAADwPwAAAAAAABJAAAAAAAAA8D8AAAAAAAAEQAAAAAAAAPA/AAAAAAAAEkAAAAAAAADwPwAAAAAAAARAAAAAAAAA8D8AAAAAAAAMQAAAAAAAAPA/AAAAAAAAEkAAAAAAAADwPw=="]', '["array", "<f8", [1, 3], "AAAAAAAADMAAAAAAAAAEQAAAAAAAAPA/"]', '["array", "<f8", [2, 3], "AAAAAAAA+D8AAAAAAADgvwAAAAAAAPA/AAAAAAAABEAAAAAAAAAWQAAAAAAAAPA/"]', '["array", "<f8", [2, 4], "AAAAAAAAEkAAAAAAAAD4vwAAAAAAAOC/AAAAAAAA8D8AAAAAAAAMQAAAAAAAAAxAAAAAAAAA4L8AAAAAAADwPw=="]', '["array", "<f8", [2, 3], "F+0zXwyCqj4X7TNfDIK6vgAAAAAAAPA/0vFmR4nhwz4X7TNfDILKPgAAAAAAAPA/"]', '["array", "<f8", [2, 3], "AAAAAGXN7UEAAAAAZc39wQAAAAAAAPA/AAAAwAtaBkIAAAAAZc0NQgAAAAAAAPA/"]']), ('The new column holds zeros, so its coefficient would have no effect. It should hold ones.', ['["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAAAAAAAAAAAAUQAAAAAAAABBAAAAAAAAAAAAAAAAAAAAIQAAAAAAAAAhA"]'], ['["array", "<f8", [1, 2], "AAAAAAAAAAAAAAAAAAD4Pw=="]', '["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAEwAAAAAAAAAAAAAAAAAAA4L8="]', '["array", "<f8", [3, 2], "AAAAAAAAAAAAAAAAAAAEwAAAAAAAAAAAAAAAAAAABEAAAAAAAAAAAAAAAAAAABJA"]', '["array", "<f8", [10, 2], "AAAAAAAAAAAAAAAAAAAMwAAAAAAAAAAAAAAAAAAABMAAAAAAAAAAAAAAAAAAAPg/AAAAAAAAAAAAAAAAAAASQAAAAAAAAAAAAAAAAAAAEkAAAAAAAAAAAAAAAAAAAARAAAAAAAAAAAAAAAAAAAASQAAAAAAAAAAAAAAAAAAABEAAAAAAAAAAAAAAAAAAAAxAAAAAAAAAAAAAAAAAAAASQA=="]', '["array", "<f8", [1, 3], "AAAAAAAAAAAAAAAAAAAMwAAAAAAAAARA"]', '["array", "<f8", [2, 3], "AAAAAAAAAAAAAAAAAAD4PwAAAAAAAOC/AAAAAAAAAAAAAAAAAAAEQAAAAAAAABZA"]', '["array", "<f8", [2, 4], "AAAAAAAAAAAAAAAAAAASQAAAAAAAAPi/AAAAAAAA4L8AAAAAAAAAAAAAAAAAAAxAAAAAAAAADEAAAAAAAADgvw=="]', '["array", "<f8", [2, 3], "AAAAAAAAAAAX7TNfDIKqPhftM18Mgrq+AAAAAAAAAADS8WZHieHDPhftM18Mgso+"]', '["array", "<f8", [2, 3], "AAAAAAAAAAAAAAAAZc3tQQAAAABlzf3BAAAAAAAAAAAAAADAC1oGQgAAAABlzQ1C"]']), ('This adds a row, which is a new observation. The intercept is a new column.', ['["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAAFEAAAAAAAAAQQAAAAAAAAAhAAAAAAAAACEA="]'], ['["array", "<f8", [2, 1], "AAAAAAAA8D8AAAAAAAD4Pw=="]', '["array", "<f8", [3, 1], "AAAAAAAA8D8AAAAAAAAEwAAAAAAAAOC/"]', '["array", "<f8", [4, 1], "AAAAAAAA8D8AAAAAAAAEwAAAAAAAAARAAAAAAAAAEkA="]', '["array", "<f8", [11, 1], "AAAAAAAA8D8AAAAAAAAMwAAAAAAAAATAAAAAAAAA+D8AAAAAAAASQAAAAAAAABJAAAAAAAAABEAAAAAAAAASQAAAAAAAAARAAAAAAAAADEAAAAAAAAASQA=="]', '["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAAzAAAAAAAAABEA="]', '["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPg/AAAAAAAA4L8AAAAAAAAEQAAAAAAAABZA"]', '["array", "<f8", [3, 3], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAEkAAAAAAAAD4vwAAAAAAAOC/AAAAAAAADEAAAAAAAAAMQAAAAAAAAOC/"]', '["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAADwPxftM18Mgqo+F+0zXwyCur7S8WZHieHDPhftM18Mgso+"]', '["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAADwPwAAAABlze1BAAAAAGXN/cEAAADAC1oGQgAAAABlzQ1C"]']), ('The ones have replaced the first feature. Keep all p features, to make p + 1 columns.', ['["array", "<f8", [4, 2], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAADwPwAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQA=="]'], ['["array", "<f8", [1, 1], "AAAAAAAA8D8="]', '["array", "<f8", [2, 1], "AAAAAAAA8D8AAAAAAADwPw=="]', '["array", "<f8", [3, 1], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"]', '["array", "<f8", [10, 1], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8="]', '["array", "<f8", [1, 2], "AAAAAAAA8D8AAAAAAAAEQA=="]', '["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAADgvwAAAAAAAPA/AAAAAAAAFkA="]', '["array", "<f8", [2, 3], "AAAAAAAA8D8AAAAAAAD4vwAAAAAAAOC/AAAAAAAA8D8AAAAAAAAMQAAAAAAAAOC/"]', '["array", "<f8", [2, 2], "AAAAAAAA8D8X7TNfDIK6vgAAAAAAAPA/F+0zXwyCyj4="]', '["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAZc39wQAAAAAAAPA/AAAAAGXNDUI="]']), ('The matrix has been flattened, as `np.insert` and `np.append` do when they are given no axis.', ['["array", "<f8", [9], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAIQAAAAAAAAAhA"]'], ['["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAD4Pw=="]', '["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAEwAAAAAAAAOC/"]', '["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAEwAAAAAAAAARAAAAAAAAAEkA="]', '["array", "<f8", [11], "AAAAAAAA8D8AAAAAAAAMwAAAAAAAAATAAAAAAAAA+D8AAAAAAAASQAAAAAAAABJAAAAAAAAABEAAAAAAAAASQAAAAAAAAARAAAAAAAAADEAAAAAAAAASQA=="]', '["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAMwAAAAAAAAARA"]', '["array", "<f8", [5], "AAAAAAAA8D8AAAAAAAD4PwAAAAAAAOC/AAAAAAAABEAAAAAAAAAWQA=="]', '["array", "<f8", [7], "AAAAAAAA8D8AAAAAAAASQAAAAAAAAPi/AAAAAAAA4L8AAAAAAAAMQAAAAAAAAAxAAAAAAAAA4L8="]', '["array", "<f8", [5], "AAAAAAAA8D8X7TNfDIKqPhftM18Mgrq+0vFmR4nhwz4X7TNfDILKPg=="]', '["array", "<f8", [5], "AAAAAAAA8D8AAAAAZc3tQQAAAABlzf3BAAAAwAtaBkIAAAAAZc0NQg=="]'])]}
EXERCISES['classifier_errors'] = {'parameters': ['X', 'g', 'X_test', 'g_test', 'degree'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [5, 2], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAAhAAAAAAAAAAEA="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAA=="], ["array", "<f8", [4, 2], "AAAAAAAAEEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAA4D8AAAAAAADQPw=="], ["array", "<i8", [4], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="], 1]', '["tuple", 0.0, 0.75]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [3, 2], "zczMzMzM9D8zMzMzMzPjvzMzMzMzM/u/zczMzMzM9L/NzMzMzMz8v83MzMzMzPy/"], ["array", "<i8", [3], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["array", "<f8", [1, 2], "zczMzMzM/D8AAAAAAAD4Pw=="], ["array", "<i8", [1], "AQAAAAAAAAA="], 0]', '["tuple", ["array", "<f8", [7, 2], "ZmZmZmZm9j+amZmZmZnJvzMzMzMzM/M/ZmZmZmZm/r8AAAAAAADwvwAAAAAAAADAMzMzMzMz479mZmZmZmb2vzMzMzMzM/u/ZmZmZmZm/r+amZmZmZn5P5qZmZmZmem/zczMzMzM/L8AAAAAAADwPw=="], ["array", "<i8", [7], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA="], ["array", "<f8", [4, 2], "mpmZmZmZ8b8AAAAAAADwvzMzMzMzM+O/AAAAAAAAAECamZmZmZn5vzMzMzMzM/O/AAAAAAAA+L+amZmZmZnJvw=="], ["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA="], 0]', '["tuple", ["array", "<f8", [25, 2], "mpmZmZmZ+b9mZmZmZmb+v2ZmZmZmZv6/MzMzMzMz8z+amZmZmZnxv5qZmZmZmdm/mpmZmZmZ+b8AAAAAAADwPzMzMzMzM9M/AAAAAAAA4L9mZmZmZmb2v2ZmZmZmZvY/MzMzMzMz+z8zMzMzMzPzv2ZmZmZmZv4/MzMzMzMz8z+amZmZmZm5PzMzMzMzM/s/AAAAAAAA+L/NzMzMzMzsP5qZmZmZmdm/zczMzMzM/D+amZmZmZnxv5qZmZmZmek/zczMzMzM9L8zMzMzMzPTPzMzMzMzM/M/mpmZmZmZub/NzMzMzMzsvzMzMzMzM9O/zczMzMzM/D8zMzMzMzP7P2ZmZmZmZvY/mpmZmZmZ+T8AAAAAAAD4v5qZmZmZmek/mpmZmZmZub8zMzMzMzPzPzMzMzMzM/u/mpmZmZmZ8b8zMzMzMzPTv5qZmZmZmck/MzMzMzMz8z8AAAAAAADgv2ZmZmZmZua/ZmZmZmZm9r9mZmZmZmb2vwAAAAAAAPg/ZmZmZmZm9r8zMzMzMzP7Pw=="], ["array", "<i8", [25], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA="], ["array", "<f8", [31, 2], "MzMzMzMz878AAAAAAADgv5qZmZmZmfk/AAAAAAAA4L8zMzMzMzP7v83MzMzMzPw/zczMzMzM/L+amZmZmZnpv5qZmZmZmfk/mpmZmZmZ8T8AAAAAAAAAAAAAAAAAAPC/ZmZmZmZm9j/NzMzMzMzsP5qZmZmZmfG/AAAAAAAAAABmZmZmZmb+P2ZmZmZmZv4/ZmZmZmZm/r/NzMzMzMz0P83MzMzMzPw/mpmZmZmZ2T+amZmZmZnpv83MzMzMzOw/zczMzMzM/L+amZmZmZn5P83MzMzMzPy/AAAAAAAA+L/NzMzMzMz8P2ZmZmZmZvY/mpmZmZmZ6b+amZmZmZm5P2ZmZmZmZv6/mpmZmZmZ8T+amZmZmZn5vwAAAAAAAPg/mpmZmZmZ2b+amZmZmZnZP5qZmZmZmdm/mpmZmZmZuT9mZmZmZmbmP2ZmZmZmZua/AAAAAAAAAECamZmZmZnZP83MzMzMzOw/mpmZmZmZ6T8AAAAAAAAAwM3MzMzMzOw/AAAAAAAAAECamZmZmZn5vzMzMzMzM/u/mpmZmZmZ2T8zMzMzMzPzv2ZmZmZmZva/zczMzMzM9D8zMzMzMzPTP83MzMzMzOy/AAAAAAAA+D9mZmZmZmb+vzMzMzMzM9O/AAAAAAAA8D8AAAAAAADwvw=="], ["array", "<i8", [31], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="], 1]', '["tuple", ["array", "<f8", [21, 2], "MzMzMzMz+7/NzMzMzMzsPzMzMzMzM+O/mpmZmZmZ+T+amZmZmZm5P5qZmZmZmdk/mpmZmZmZuT9mZmZmZmb2v2ZmZmZmZvY/ZmZmZmZm/j8AAAAAAAD4v5qZmZmZmfE/zczMzMzM/D/NzMzMzMzsv5qZmZmZmfm/AAAAAAAA+D+amZmZmZm5PwAAAAAAAPi/AAAAAAAA+D+amZmZmZm5PwAAAAAAAPi/ZmZmZmZm/j+amZmZmZnpPwAAAAAAAPi/mpmZmZmZ+T8AAAAAAADgv5qZmZmZmck/zczMzMzM9D/NzMzMzMz0PwAAAAAAAPg/zczMzMzM7L8AAAAAAAD4P83MzMzMzPQ/ZmZmZmZm/r8zMzMzMzPjv5qZmZmZmdk/ZmZmZmZm/j+amZmZmZnJPzMzMzMzM9M/AAAAAAAAAAAAAAAAAADwP5qZmZmZmck/"], ["array", "<i8", [21], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"], ["array", "<f8", [25, 2], "mpmZmZmZ6T8zMzMzMzPjvwAAAAAAAOC/zczMzMzM7D9mZmZmZmbmP5qZmZmZmbm/AAAAAAAAAAAAAAAAAAD4vwAAAAAAAPi/mpmZmZmZ+T+amZmZmZnpv2ZmZmZmZuY/MzMzMzMz0z8zMzMzMzPzPzMzMzMzM/O/mpmZmZmZyb8AAAAAAADgvwAAAAAAAPi/ZmZmZmZm/r+amZmZmZnxvzMzMzMzM+M/mpmZmZmZyT9mZmZmZmb2v5qZmZmZmfk/AAAAAAAAAMDNzMzMzMz0v83MzMzMzPQ/zczMzMzM9D+amZmZmZnxvzMzMzMzM+O/ZmZmZmZm9r+amZmZmZnxPwAAAAAAAPg/zczMzMzM/L8AAAAAAAD4v5qZmZmZmcm/mpmZmZmZuT8zMzMzMzP7P5qZmZmZmem/zczMzMzM7D8AAAAAAADgv5qZmZmZmfE/AAAAAAAA+D8AAAAAAADgP5qZmZmZmfk/mpmZmZmZ2T+amZmZmZnZP5qZmZmZmdk/zczMzMzM9L+amZmZmZnZvw=="], ["array", "<i8", [25], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], 2]'], 'mistakes': [('These are the fractions classified correctly. The error rate is the fraction that is wrong.', ['["array", "<f8", [2], "AAAAAAAA8D8AAAAAAADQPw=="]'], ['["array", "<f8", [2], "JepZVVVV5T8AAAAAAADwPw=="]', '["array", "<f8", [2], "TjdFkiRJ4j8AAAAAAADoPw=="]', '["array", "<f8", [2], "w/UoXI/C5T+0Y9Faa63lPw=="]', '["array", "<f8", [2], "mAv5PM/z7D97FK5H4XrkPw=="]']), ('These are counts of errors. Divide each by the size of its own set.', ['["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAIQA=="]'], ['["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAAA=="]', '["array", "<f8", [2], "AAAAAAAACEAAAAAAAADwPw=="]', '["array", "<f8", [2], "AAAAAAAAIEAAAAAAAAAkQA=="]', '["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAiQA=="]']), ('These are mean squared errors of the scores. Turn the scores into classes, and count the wrong ones.', ['["tuple", 0.05128205128, 2.264669625]'], ['["tuple", 0.2222222222, 0.1111111111]', '["tuple", 0.2448979592, 0.2193877551]', '["tuple", 0.2242149036, 0.2179043142]', '["tuple", 0.1281391555, 0.608055062]']), ('The test error comes from a second fit, to the test data. Fit once, to the training data alone.', ['["tuple", 0.0, 0.25]'], ['["tuple", 0.3333333333, 0.0]', '["tuple", 0.4285714286, 0.25]', '["tuple", 0.32, 0.2903225806]', '["tuple", 0.09523809524, 0.16]']), ('The two errors are swapped. The training error comes first.', ['["tuple", 0.75, 0.0]'], ['["tuple", 0.0, 0.3333333333]', '["tuple", 0.25, 0.4285714286]', '["tuple", 0.3225806452, 0.32]', '["tuple", 0.36, 0.09523809524]']), ('The scores themselves are compared with the labels, and hardly ever equal them. Classify them first.', ['["tuple", 1.0, 1.0]'], ['["tuple", 1.0, 1.0]', '["tuple", 1.0, 1.0]', '["tuple", 1.0, 1.0]', '["tuple", 1.0, 1.0]'])]}
EXERCISES['dummy_code'] = {'parameters': ['labels', 'levels'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (16, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["text", [4], "dog", "cat", "fox", "dog"], ["list", "fox", "cat", "dog"]]', '["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]'), ('["tuple", ["text", [2], "dog", "cat"], ["list", "cat", "dog", "fox"]]', '["array", "<f8", [2, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]')], 'described': [], 'checks': ['["tuple", ["text", [5], "elm", "elm", "oak", "ash", "ash"], ["list", "ash", "elm", "oak"]]', '["tuple", ["text", [4], "medium", "low", "high", "low"], ["list", "low", "medium", "high"]]', '["tuple", ["array", "<i8", [7], "ZAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAHgAAAAAAAABkAAAAAAAAAB4AAAAAAAAAHgAAAAAAAAA="], ["list", 30, 4, 100]]', '["tuple", ["array", "<i8", [2], "QEIPAAAAAABBQg8AAAAAAA=="], ["list", 1000001, 1000000]]', '["tuple", ["text", [3], "ash", "oak", "ash"], ["list", "ash", "elm", "oak"]]', '["tuple", ["text", [9], "west", "west", "south", "east", "east", "west", "south", "south", "east"], ["list", "north", "east", "south", "west"]]'], 'mistakes': [('Your columns are in sorted order. They should follow the order of `levels`.', ['["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA"]', '["array", "<f8", [2, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]'], ['["array", "<f8", [5, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA"]', '["array", "<f8", [7, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA"]', '["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8="]', '["array", "<f8", [3, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [9, 4], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]']), ('Your columns come from the labels that occur. Take them from `levels`: all of them, in that order.', ['["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA"]', '["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAA="]'], ['["array", "<f8", [5, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA"]', '["array", "<f8", [7, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAA"]', '["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8="]', '["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA"]', '["array", "<f8", [9, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]']), ('A level that never occurs has lost its column. It should get a column of zeros.', ['["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]', '["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAA="]'], ['["array", "<f8", [5, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [4, 3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [7, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAA="]', '["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA"]', '["array", "<f8", [9, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]']), ('The first level has no column. Here all K levels get one.', ['["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPw=="]', '["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]'], ['["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]', '["array", "<f8", [4, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<f8", [7, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<f8", [2, 1], "AAAAAAAA8D8AAAAAAAAAAA=="]', '["array", "<f8", [3, 2], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [9, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAA"]']), ('This is K by N. Each row should be an observation, and each column a level.', ['["list", ["array", "|b1", [4], "AAABAA=="], ["array", "|b1", [4], "AAEAAA=="], ["array", "|b1", [4], "AQAAAQ=="]]', '["list", ["array", "|b1", [2], "AAE="], ["array", "|b1", [2], "AQA="], ["array", "|b1", [2], "AAA="]]'], ['["list", ["array", "|b1", [5], "AAAAAQE="], ["array", "|b1", [5], "AQEAAAA="], ["array", "|b1", [5], "AAABAAA="]]', '["list", ["array", "|b1", [4], "AAEAAQ=="], ["array", "|b1", [4], "AQAAAA=="], ["array", "|b1", [4], "AAABAA=="]]', '["list", ["array", "|b1", [7], "AAAAAQABAQ=="], ["array", "|b1", [7], "AAEBAAAAAA=="], ["array", "|b1", [7], "AQAAAAEAAA=="]]', '["list", ["array", "|b1", [2], "AAE="], ["array", "|b1", [2], "AQA="]]', '["list", ["array", "|b1", [3], "AQAB"], ["array", "|b1", [3], "AAAA"], ["array", "|b1", [3], "AAEA"]]', '["list", ["array", "|b1", [9], "AAAAAAAAAAAA"], ["array", "|b1", [9], "AAAAAQEAAAAB"], ["array", "|b1", [9], "AAABAAAAAQEA"], ["array", "|b1", [9], "AQEAAAABAAAA"]]'])]}
EXERCISES['fit_with_categories'] = {'parameters': ['X', 'labels', 'levels', 'y'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (10, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 1], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAEA="], ["text", [4], "clay", "clay", "sand", "sand"], ["list", "sand", "clay"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAABRAAAAAAAAAIkA="]]', '["array", "<f8", [3], "AAAAAAAAFEAAAAAAAADwPwAAAAAAAABA"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [3, 1], "AAAAAAAACMAAAAAAAADwPwAAAAAAABDA"], ["text", [3], "b", "b", "a"], ["list", "b", "a"], ["array", "<f8", [3], "AAAAAAAAFEAAAAAAAAAAQAAAAAAAAPA/"]]', '["tuple", ["array", "<f8", [6, 1], "AAAAAAAAFEAAAAAAAAAQwAAAAAAAAPA/AAAAAAAAEEAAAAAAAADwvwAAAAAAABRA"], ["text", [6], "oak", "oak", "oak", "oak", "oak", "oak"], ["list", "oak"], ["array", "<f8", [6], "AAAAAAAA8L8AAAAAAAAUQAAAAAAAAADAAAAAAAAA8L8AAAAAAAAAwAAAAAAAABDA"]]', '["tuple", ["array", "<f8", [5, 2], "AAAAAAAA8L8AAAAAAAAAQAAAAAAAABBAAAAAAAAAFEAAAAAAAAAAQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAwAAAAAAAAAhAAAAAAAAA8L8="], ["text", [5], "a", "a", "a", "b", "b"], ["list", "a", "b"], ["array", "<f8", [5], "AAAAAAAACMAAAAAAAAAIwAAAAAAAAAjAAAAAAAAACEAAAAAAAAAQQA=="]]', '["tuple", ["array", "<f8", [30, 3], "AAAAAAAACEAAAAAAAAAAwAAAAAAAAAhAAAAAAAAA8L8AAAAAAAAQQAAAAAAAAPA/AAAAAAAACMAAAAAAAADwvwAAAAAAAADAAAAAAAAAFEAAAAAAAADwvwAAAAAAAPC/AAAAAAAA8L8AAAAAAAAAwAAAAAAAAPA/AAAAAAAAEMAAAAAAAAAAQAAAAAAAAADAAAAAAAAAFEAAAAAAAAAQQAAAAAAAAAhAAAAAAAAACMAAAAAAAAAQwAAAAAAAABDAAAAAAAAACEAAAAAAAAAQQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQAAAAAAAAAjAAAAAAAAACMAAAAAAAAAAQAAAAAAAAPA/AAAAAAAACEAAAAAAAAAIQAAAAAAAABDAAAAAAAAA8L8AAAAAAADwvwAAAAAAAADAAAAAAAAAFEAAAAAAAAAQwAAAAAAAAABAAAAAAAAA8L8AAAAAAAAQwAAAAAAAABBAAAAAAAAACMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAEAAAAAAAAAQwAAAAAAAABRAAAAAAAAACEAAAAAAAAAAwAAAAAAAAAhAAAAAAAAACEAAAAAAAAAAQAAAAAAAABDAAAAAAAAA8D8AAAAAAAAUQAAAAAAAAPC/AAAAAAAACMAAAAAAAAAIQAAAAAAAAPC/AAAAAAAACEAAAAAAAADwPwAAAAAAAAhAAAAAAAAAAMAAAAAAAAAUQAAAAAAAAPC/AAAAAAAAEMAAAAAAAAAUQAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAADAAAAAAAAAEEAAAAAAAAAIQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAIQAAAAAAAABDAAAAAAAAAAMAAAAAAAAAAQAAAAAAAABDAAAAAAAAAFEAAAAAAAAAQwAAAAAAAAPA/AAAAAAAAEMAAAAAAAAAIwAAAAAAAABRA"], ["text", [30], "south", "south", "east", "north", "east", "east", "north", "north", "east", "east", "west", "south", "west", "east", "north", "south", "east", "north", "north", "west", "west", "south", "north", "west", "east", "west", "north", "south", "west", "south"], ["list", "north", "east", "south", "west"], ["array", "<f8", [30], "AAAAAAAAFEAAAAAAAAAIwAAAAAAAAPC/AAAAAAAAAEAAAAAAAAAQQAAAAAAAAADAAAAAAAAAAMAAAAAAAADwvwAAAAAAAPC/AAAAAAAAEEAAAAAAAAAQwAAAAAAAAABAAAAAAAAAFEAAAAAAAAAAwAAAAAAAAADAAAAAAAAAFEAAAAAAAAAIQAAAAAAAAAhAAAAAAAAAEMAAAAAAAAAAwAAAAAAAAAhAAAAAAAAAAMAAAAAAAAAIQAAAAAAAAAjAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAABDA"]]', '["tuple", ["array", "<f8", [4, 1], "AAAAAAAA4D8AAAAAAADwPwAAAAAAAAAAAAAAAAAABEA="], ["text", [4], "a", "a", "b", "b"], ["list", "b", "a"], ["array", "<f8", [4], "AAAAML3/8kEAAADIm38MQgAAAHysvxdCAAAA1rRfJUI="]]'], 'mistakes': [('The slopes come first here. Return the K intercepts, then the p slopes.', ['["array", "<f8", [3], "AAAAAAAAAEAAAAAAAAAUQAAAAAAAAPA/"]'], ['["array", "<f8", [3], "AAAAAAAA6L8AAAAAAAAGQAAAAAAAAADA"]', '["array", "<f8", [2], "UsacwKRT478QKNKuny3GPw=="]', '["array", "<f8", [4], "ZmZmZmZm4r9mZmZmZmbuP5qZmZmZGRbAmpmZmZmZGkA="]', '["array", "<f8", [7], "a9Cnd3C11D9VUTGPMhLSv0GBDKAFaNq/v2Og/VTNxb+v6hmzBubwP0qFX9DcaOs/JV1o6zYh+T8="]', '["array", "<f8", [3], "AAB4sngTAEIAAHCkXzMXQgAAoKiKxOtB"]']), ('There is a column of ones as well. The K dummies already add up to it, so leave it out.', ['["array", "<f8", [4], "AAAAAAAAAEAAAAAAAAAIQAAAAAAAAPC/AAAAAAAAAEA="]'], ['["array", "<f8", [4], "AAAAAAAA0D8AAAAAAAAEQAAAAAAAAALAAAAAAAAA6L8="]', '["array", "<f8", [3], "kCXorp8ttj+QJeiuny22P1LGnMCkU+O/"]', '["array", "<f8", [5], "AAAAAAAA2D+amZmZmZkXwJqZmZmZGRlAZmZmZmZm4r9mZmZmZmbuPw=="]', '["array", "<f8", [8], "UQyWjwA05T9AJf7OVafqv9uLcq0ZMNk/5eMlA3HTyD+qchFHbQ7tP2vQp3dwtdQ/VVExjzIS0r9BgQygBWjavw=="]', '["array", "<f8", [4], "AACw+/XHAUIAAGBNyZ4MQgAAEKOmrfXBAAB4sngTAEI="]']), ("These are differences from the first level. The fit is the same, but return each level's intercept.", ['["array", "<f8", [3], "AAAAAAAAFEAAAAAAAAAQwAAAAAAAAABA"]'], ['["array", "<f8", [3], "AAAAAAAABkAAAAAAAAATwAAAAAAAAOi/"]', '["array", "<f8", [2], "ECjSrp8txj9SxpzApFPjvw=="]', '["array", "<f8", [4], "mpmZmZkZFsCamZmZmVkoQGZmZmZmZuK/ZmZmZmZm7j8="]', '["array", "<f8", [7], "v2Og/VTNxb+3OMBSsZ/zPx3P4wcZbvA/LasOi+Ha+z9r0Kd3cLXUP1VRMY8yEtK/QYEMoAVo2r8="]', '["array", "<f8", [3], "AABwpF8zF0IAAFBPzroTwgAAeLJ4EwBC"]']), ('The intercepts and slopes were fitted apart. Each affects the other: fit them in one design matrix.', ['["array", "<f8", [3], "AAAAAAAAHEAAAAAAAAAAQM3MzMzMzBBA"]'], ['["array", "<f8", [3], "AAAAAAAADEAAAAAAAADwP+D25cRO7OS/"]', '["array", "<f8", [2], "2xWmqqqq6r/bFaaqqqrivw=="]', '["array", "<f8", [4], "AAAAAAAACMAAAAAAAAAMQBS/zRbc3OM/Agp0dPwi8b8="]', '["array", "<f8", [7], "AAAAAAAA2D8AAAAAAAD0P043RZIkSeI/AAAAAAAA8D/8u4yUhcXUPy3dJXTFU8q/ZKME4TB/178="]', '["array", "<f8", [3], "AAAAisWfIEIAAAAwvf8CQgAAAJA9dxBC"]']), ('Your intercepts are in sorted order. They should follow the order of `levels`.', ['["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAUQAAAAAAAAABA"]'], ['["array", "<f8", [3], "AAAAAAAAAMAAAAAAAAAGQAAAAAAAAOi/"]', '["array", "<f8", [2], "ECjSrp8txj9SxpzApFPjvw=="]', '["array", "<f8", [4], "mpmZmZkZFsCamZmZmZkaQGZmZmZmZuK/ZmZmZmZm7j8="]', '["array", "<f8", [7], "r+oZswbm8D+/Y6D9VM3Fv0qFX9DcaOs/JV1o6zYh+T9r0Kd3cLXUP1VRMY8yEtK/QYEMoAVo2r8="]', '["array", "<f8", [3], "AACgqIrE60EAAHCkXzMXQgAAeLJ4EwBC"]'])]}
EXERCISES['least_squares'] = {'parameters': ['X', 'y'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (19, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="]]', '["array", "<f8", [3], "u5LBqqqq8j+1K0xVVVXVP5WoZ1VVVcW/"]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAD8qfHSTWJQP/yp8dJNYlA//Knx0k1iYD97FK5H4Xp0P/yp8dJNYnA/+n5qvHSTaD/6fmq8dJNoPw=="], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="]]', '["array", "<f8", [2], "NpGZC1zgZ8BEuX4LXOCHQA=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2, 1], "AAAAAAAA8D8AAAAAAADwPw=="], ["array", "<f8", [2], "AAAAAAAACMAAAAAAAAAAwA=="]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAACMAAAAAAAADwPwAAAAAAABBA"], ["array", "<f8", [3], "AAAAAAAACEAAAAAAAAAIQAAAAAAAABDA"]]', '["tuple", ["array", "<f8", [1, 1], "AAAAAAAA8D8="], ["array", "<f8", [1], "AAAAAAAAAMA="]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAAADAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAABA"], ["array", "<f8", [3], "AAAAAAAA4D8AAAAAAAD4vwAAAAAAAPg/"]]', '["tuple", ["array", "<f8", [30, 4], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABDAAAAAAAAACMAAAAAAAAAAQAAAAAAAABDAAAAAAAAAAMAAAAAAAADwPwAAAAAAAABAAAAAAAAAFEAAAAAAAAAQQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAQwAAAAAAAABDAAAAAAAAA8L8AAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAQwAAAAAAAAADAAAAAAAAACEAAAAAAAAAAwAAAAAAAAPA/AAAAAAAACMAAAAAAAAAQQAAAAAAAABRAAAAAAAAAEMAAAAAAAADwPwAAAAAAABBAAAAAAAAAFEAAAAAAAAAIwAAAAAAAAAhAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAAjAAAAAAAAACEAAAAAAAAAUQAAAAAAAAAjAAAAAAAAACEAAAAAAAAAQwAAAAAAAABRAAAAAAAAA8D8AAAAAAAAIwAAAAAAAAPA/AAAAAAAAAEAAAAAAAAAIQAAAAAAAAABAAAAAAAAAAMAAAAAAAAAIQAAAAAAAAAjAAAAAAAAACEAAAAAAAAAAwAAAAAAAABDAAAAAAAAAEMAAAAAAAAAUQAAAAAAAABRAAAAAAAAAAEAAAAAAAAAQQAAAAAAAAADAAAAAAAAA8L8AAAAAAAAIQAAAAAAAABRAAAAAAAAAEEAAAAAAAADwPwAAAAAAABDAAAAAAAAAEEAAAAAAAAAQQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAAhAAAAAAAAAEMAAAAAAAADwvwAAAAAAAPC/AAAAAAAA8L8AAAAAAAAIQAAAAAAAABDAAAAAAAAACEAAAAAAAAAQwAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAjAAAAAAAAAEMAAAAAAAAAIQAAAAAAAAPA/AAAAAAAAAEAAAAAAAAAIwAAAAAAAAADAAAAAAAAAEMAAAAAAAAAAQAAAAAAAABRAAAAAAAAACEAAAAAAAAAAwAAAAAAAAPC/AAAAAAAAAMAAAAAAAADwPwAAAAAAAPC/AAAAAAAAAEAAAAAAAAAIwAAAAAAAAAhAAAAAAAAAEMAAAAAAAAAQwAAAAAAAAPC/AAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhAAAAAAAAA8D8AAAAAAADwvwAAAAAAABBAAAAAAAAAEMAAAAAAAADwPwAAAAAAAAjAAAAAAAAAFEAAAAAAAAAQQAAAAAAAAADAAAAAAAAAFEAAAAAAAAAQQAAAAAAAAAjA"], ["array", "<f8", [30], "AAAAAAAA4L8AAAAAAADgPwAAAAAAAPC/AAAAAAAA+L8AAAAAAADgPwAAAAAAAABAAAAAAAAA8L8AAAAAAADgPwAAAAAAAOC/AAAAAAAAAEAAAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAADAAAAAAAAA4D8AAAAAAAAAwAAAAAAAAADAAAAAAAAAAEAAAAAAAAD4PwAAAAAAAOC/AAAAAAAA8D8AAAAAAAD4PwAAAAAAAPg/AAAAAAAAAMAAAAAAAAAAwAAAAAAAAOC/AAAAAAAA8L8AAAAAAAD4vwAAAAAAAPC/"]]', '["tuple", ["array", "<f8", [8, 2], "LUMc6+I2Gj8tQxzr4jYqPy1DHOviNjq/LUMc6+I2Kj8tQxzr4jYaPy1DHOviNho/LUMc6+I2Kj9hMlUwKqkzv2EyVTAqqTO//Knx0k1iQD9hMlUwKqkzPy1DHOviNjo/LUMc6+I2Or8tQxzr4jYaP/yp8dJNYkA//Knx0k1iQD8="], ["array", "<f8", [8], "AAAAAAAACEAAAAAAAADwvwAAAAAAAADAAAAAAAAACMAAAAAAAAAAQAAAAAAAAAhAAAAAAAAAEMAAAAAAAAAQwA=="]]', '["tuple", ["array", "<f8", [6, 2], "AAAAAAAA8L8AAAAAAADovwAAAAAAAABAMzMzMzMz/z8AAAAAAAAUQJqZmZmZmRRAAAAAAAAA8L8zMzMzMzPzvwAAAAAAAAjAAAAAAAAABsAAAAAAAAAAwJqZmZmZmQHA"], ["array", "<f8", [6], "AAAAAAAAEEAAAAAAAAAIwAAAAAAAABBAAAAAAAAAEMAAAAAAAAAIwAAAAAAAABDA"]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [3], "doMN9PUhpD52gw309SHEPlTkEHFzKsk+"]]'], 'mistakes': [('You added a column of ones. Use X as given: whoever wants an intercept has already put it in.', ['["array", "<f8", [4], "2xWmqqqq4j/bFaaqqqriP7UrTFVVVdU/lahnVVVVxb8="]', '["array", "<f8", [3], "u5LBqqqq8j+vYkxVVdV0QKI6Z1VV1WTA"]'], ['', '', '["array", "<f8", [2], "AAAAAAAA8L8AAAAAAADwvw=="]', '', '["array", "<f8", [5], "79aZpEv4kb+RMeYpJ0eZv+D5Y9SNEZk/JDSsnwP2ub8q/zy/P5SuPw=="]', '["array", "<f8", [3], "p2g4p4ow+7+VIp6RzZV6wJIf8SuOjLFA"]', '["array", "<f8", [3], "8LRnXFlO9r/H1hJ2el8mwEkALxrPpSdA"]', '']), ('You added a column of ones. Use X as given: whoever wants an intercept has already put it in.', ['raises LinAlgError', '["array", "<f8", [3], "u5LBqqqq8j+vYkxVVdV0QKI6Z1VV1WTA"]'], ['raises LinAlgError', '', 'raises LinAlgError', 'raises LinAlgError', '["array", "<f8", [5], "79aZpEv4kb+RMeYpJ0eZv+D5Y9SNEZk/JDSsnwP2ub8q/zy/P5SuPw=="]', '["array", "<f8", [3], "p2g4p4ow+7+VIp6RzZV6wJIf8SuOjLFA"]', '["array", "<f8", [3], "8LRnXFlO9r/H1hJ2el8mwEkALxrPpSdA"]', '']), ('This solves X beta = y, which needs a square X. Solve the normal equations instead.', ['raises LinAlgError', 'raises LinAlgError'], ['raises LinAlgError', 'raises LinAlgError', '["array", "<f8", [1], "AAAAAAAAAMA="]', 'raises LinAlgError', 'raises LinAlgError', 'raises LinAlgError', 'raises LinAlgError', 'raises LinAlgError']), ('These are the fitted values, X beta. Return the coefficients beta.', ['["array", "<f8", [4], "AAAAAAAA8D+7ksGqqqryP13JYFVVVQFAu5LBqqqq+j8="]', '["array", "<f8", [4], "73HJYQ5z6D/1UKiVrGT1Py5kTeMZzwBAqYwhLnCB+z8="]'], ['["array", "<f8", [2], "AAAAAAAABMAAAAAAAAAEwA=="]', '["array", "<f8", [3], "Kwj/0SANwr+t+B7f8i0PQFUQ/qNBGvy/"]', '["array", "<f8", [1], "AAAAAAAAAMA="]', '["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAD4vwAAAAAAAPA/"]', '["array", "<f8", [30], "0rTn2XwBzT8tXOGc24S/P/Iuz63NK82/R6oozCYBzj/129immNblv4g7ZLDFatg/cVpEWR6h4r9VkVaoMfLjv5s2cgSBcuS/pDJmz/yy4D8pkvSPkwCxv4A/gDWcjMW/92y9qb9D4z+Qzitkz0LlP2a3dinMb+O/hNujPbpGx7+xWXfxU2zSv014vQhXH9g/hug9Arnsvj9QTeg+kK7mv7OaQrCwXNq/WvNy/2mPxz+kdqwCD9XhP7kUNJz2d7Y/mwoy90nE0j+kc2k4uC/UP3u5cltv6LS/mum+4kAu5r8KZuKTW4XXv8sBuiz4Ftu/"]', '["array", "<f8", [8], "N5/9OzB2xz/Lm27aRqPWPz6DVL1QGbM/vqx/Sis72b/5DntzkankPxuTmHzAR9U/vtiU1wVdzz8NpKnspN/XPw=="]', '["array", "<f8", [6], "FVIRtr4NAEBjc5SOuUToP1CIUAqSPxNAwr3AGe0eBsBRpbh72PrmP1sxWWVxRgvA"]', '["array", "<f8", [3], "gi9Fxq1BsT45lgAp33q9Psrlfmqg9so+"]']), ('This fits each column as if it were alone. Dividing entry by entry does not solve a linear system.', ['["array", "<f8", [3], "AAAAAAAA+D8bBBJf8RXfP/K2JiIiIuI/"]', '["array", "<f8", [2], "ApjXtm1bfkCozllVVbWBQA=="]'], ['["array", "<f8", [1], "AAAAAAAABMA="]', '["array", "<f8", [2], "JepZVVVV5T9pZVAjLPfkvw=="]', '["array", "<f8", [1], "AAAAAAAAAMA="]', '["array", "<f8", [2], "2xWmqqqq4j8Vq1FVVVW1vw=="]', '["array", "<f8", [4], "zTYk52URr7+amZmZmZmRv+nibegYXry/j2mztLS0tD8="]', '["array", "<f8", [2], "viiLDDzdbsA7qS9LS4uQQA=="]', '["array", "<f8", [2], "Qe+z6KKL5j+T5SpynQnoPw=="]', '["array", "<f8", [2], "je21oPfGwD7kPHNBQyCzPg=="]']), ('This looks like gradient descent that stopped short of the minimum, as it does when features are correlated or small. Solve the normal equations directly.', ['["array", "<f8", [3], "pTHICKlV3T8UODIO94dyPyHfsyNNO9o/"]', '["array", "<f8", [2], "6BBm1RnCpT8M47y8IsKlPw=="]'], ['["array", "<f8", [1], "TSgmasf/A8A="]', '["array", "<f8", [2], "RVoobhyW9z8Bx9oya9jpvw=="]', '["array", "<f8", [1], "jvC+dqX//78="]', '["array", "<f8", [2], "2xWmqqqq4j8Vq1FVVVW1vw=="]', '["array", "<f8", [4], "HRZMbNKrmb8MjXZpYCGXP6fPNaR2LLq/dLHi529Grj8="]', '["array", "<f8", [2], "PhdIfk1iML+1yTvslm5SPw=="]', '["array", "<f8", [2], "H6Thc6uo9r/FcAhklQsBQA=="]', '["array", "<f8", [2], "SCAHLS0SsT4ukVR4fZ2oPg=="]']), ('`lstsq` returns four things, and the coefficients are only the first. Return them alone.', ['["tuple", ["array", "<f8", [3], "u5LBqqqq8j+1K0xVVVXVP5WoZ1VVVcW/"], ["array", "<f8", [1], "r2SwqqqqEEA="], 3, ["array", "<f8", [3], "pZsnS2tOIECe9KwO+j75PzDFUYgrX8g/"]]', '["tuple", ["array", "<f8", [2], "NpGZC1zgZ8BEuX4LXOCHQA=="], ["array", "<f8", [1], "fn8dFKEIEUA="], 2, ["array", "<f8", [2], "1+ByiDJVgD//qZSioGFTPw=="]]'], ['["tuple", ["array", "<f8", [1], "AAAAAAAABMA="], ["array", "<f8", [1], "AAAAAAAA4D8="], 1, ["array", "<f8", [1], "PphlZp6g9j8="]]', '["tuple", ["array", "<f8", [2], "S05+b/mW9z8wrNmJndjpvw=="], ["array", "<f8", [1], "wd+SkAZpL0A="], 2, ["array", "<f8", [2], "Yv4jNsyqFUBG3nmvSBb6Pw=="]]', '["tuple", ["array", "<f8", [1], "AAAAAAAAAMA="], ["array", "<f8", [0], ""], 1, ["array", "<f8", [1], "AAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [2], "2xWmqqqq4j8Vq1FVVVW1vw=="], ["array", "<f8", [1], "AAAAAAAA4D8="], 2, ["array", "<f8", [2], "XpQQFI6YE0D3kFPoerYLQA=="]]', '["tuple", ["array", "<f8", [4], "HRZMbNKrmb8MjXZpYCGXP6fPNaR2LLq/dLHi529Grj8="], ["array", "<f8", [1], "ip7nkbfISUA="], 4, ["array", "<f8", [4], "rvltX3IJNkDjHb87IrgwQHG/KrT/oy5ANX9Ma9PuKUA="]]', '["tuple", ["array", "<f8", [2], "zVoKSHtNdcDH155ZkvuQQA=="], ["array", "<f8", [1], "ghMbPQi9UEA="], 2, ["array", "<f8", [2], "Zfd/wYEiTz+d0uOih4NMPw=="]]', '["tuple", ["array", "<f8", [2], "1NbU7mHrI8DST90BQzUlQA=="], ["array", "<f8", [1], "Bb4Fhmo6QUA="], 2, ["array", "<f8", [2], "Ukll1sfTIkCSF3++mY/VPw=="]]', '["tuple", ["array", "<f8", [2], "gi9Fxq1BsT5JnYOSYHKoPg=="], ["array", "<f8", [1], "EeotgZmXcT0="], 2, ["array", "<f8", [2], "ty4CUZp/C0DXIz+orGrxPw=="]]']), ('Something is added to the diagonal of X^T X. That is ridge regression: it shrinks the coefficients, most of all for features in small units. With full column rank, nothing needs adding.', ['["array", "<f8", [3], "WyI4qqqq8j/Xx1RUVVXVPxsZilFVVcW/"]', '["array", "<f8", [2], "6svSTk3fZ8B0forjEOCHQA=="]'], ['["array", "<f8", [1], "AAAAAAAABMA="]', '["array", "<f8", [2], "S05+b/mW9z8wrNmJndjpvw=="]', '["array", "<f8", [1], "AAAAAAAAAMA="]', '["array", "<f8", [2], "2xWmqqqq4j8Vq1FVVVW1vw=="]', '["array", "<f8", [4], "HRZMbNKrmb8MjXZpYCGXP6fPNaR2LLq/dLHi529Grj8="]', '["array", "<f8", [2], "yYZ/IqBMdcCAfXTqCvuQQA=="]', '["array", "<f8", [2], "noeH7mHrI8CWaYcBQzUlQA=="]', '["array", "<f8", [2], "gi9Fxq1BsT5JnYOSYHKoPg=="]']), ('Something is added to the diagonal of X^T X. That is ridge regression: it shrinks the coefficients, most of all for features in small units. With full column rank, nothing needs adding.', ['["array", "<f8", [3], "u+IKcaqq8j8orL/rVFXVPxoACOFTVcW/"]', '["array", "<f8", [2], "jS1f8lp3Z8CNIDqpNMOHQA=="]'], ['["array", "<f8", [1], "ylJB/v//A8A="]', '["array", "<f8", [2], "XbUmbvmW9z9B+l2Jndjpvw=="]', '["array", "<f8", [1], "R5yh+v///78="]', '["array", "<f8", [2], "q11hqqqq4j/WrjBVVVW1vw=="]', '["array", "<f8", [4], "HRZMbNKrmb8MjXZpYCGXP6fPNaR2LLq/dLHi529Grj8="]', '["array", "<f8", [2], "seXwpCD5dMAAj6hQTceQQA=="]', '["array", "<f8", [2], "qv9L0GHrI8CoeFTjQjUlQA=="]', '["array", "<f8", [2], "gi9Fxq1BsT5JnYOSYHKoPg=="]']), ('Something is added to the diagonal of X^T X. That is ridge regression: it shrinks the coefficients, most of all for features in small units. With full column rank, nothing needs adding.', ['["array", "<f8", [3], "xtJkH5Sq8j82tjEXLFXVP6scSe/DVMW/"]', '["array", "<f8", [2], "AAAAAAAAAAAXAzXGGCOBQA=="]'], ['["array", "<f8", [1], "uVM6WP//A8A="]', '["array", "<f8", [2], "k7oR1PiW9z9RiLZandjpvw=="]', '["array", "<f8", [1], "6Qsh5/3//78="]', '["array", "<f8", [2], "X42OkKqq4j/qXGpGVVW1vw=="]', '["array", "<f8", [4], "HRZMbNKrmb8R7DJmYCGXPyn166J2LLq/9+BA5m9Grj8="]', '["array", "<f8", [2], "n8ppTwkwYMAHl445L7Z+QA=="]', '["array", "<f8", [2], "wuAWA1brI8DwT+suNzUlQA=="]', '["array", "<f8", [2], "gi9Fxq1BsT5uzXbFYnKoPg=="]']), ('Something is added to the diagonal of X^T X. That is ridge regression: it shrinks the coefficients, most of all for features in small units. With full column rank, nothing needs adding.', ['["array", "<f8", [3], "Qkhx6fNU8j+ta/wWmbjUP49zPf+tLMO/"]', '["array", "<f8", [2], "jiqaOerjL0A4bJU/YwYwQA=="]'], ['["array", "<f8", [1], "YeC593D9A8A="]', '["array", "<f8", [2], "pa0FTpqU9z+hPMqF5dfpvw=="]', '["array", "<f8", [1], "4gps8dD3/78="]', '["array", "<f8", [2], "u9/2ukSq4j+yVOQUG1W1vw=="]', '["array", "<f8", [4], "tHOM/9Grmb/1EfqCUyGXP9TT19RxLLq/lAkeVWlGrj8="]', '["array", "<f8", [2], "Gkn9W1uWyb9w+nQpp8bsPw=="]', '["array", "<f8", [2], "icJ4Fzm9I8DByZEpegclQA=="]', '["array", "<f8", [2], "vLhubms/sT6hkZsJkHOoPg=="]'])]}
EXERCISES['least_squares_any_rank'] = {'parameters': ['X', 'y'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (24, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="]]', '["array", "<f8", [3], "u5LBqqqq8j+1K0xVVVXVP5WoZ1VVVcW/"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2, 1], "AAAAAAAA8L8AAAAAAAAAwA=="], ["array", "<f8", [2], "AAAAAAAA8L8AAAAAAAAUQA=="]]', '["tuple", ["array", "<f8", [10, 3], "AAAAAAAA8L8AAAAAAAAAwAAAAAAAAAjAAAAAAAAA8L8AAAAAAAAAwAAAAAAAABRAAAAAAAAAEMAAAAAAAAAQwAAAAAAAAABAAAAAAAAACEAAAAAAAAAUQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAIwAAAAAAAAABAAAAAAAAACMAAAAAAAAAQwAAAAAAAAADAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAADAAAAAAAAAEMAAAAAAAAAQwAAAAAAAAAhAAAAAAAAA8D8AAAAAAAAIwAAAAAAAABDAAAAAAAAAAMAAAAAAAAAQwAAAAAAAAAhA"], ["array", "<f8", [10], "AAAAAAAACMAAAAAAAAAQwAAAAAAAABRAAAAAAAAAEEAAAAAAAAAIQAAAAAAAAAjAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAABAAAAAAAAAEMA="]]', '["tuple", ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8="], ["array", "<f8", [2], "AAAAAAAAHEAAAAAAAAAiQA=="]]', '["tuple", ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAQQAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAAIEAAAAAAAAAQQAAAAAAAABRAAAAAAAAACEA="]]', '["tuple", ["array", "<f8", [5, 4], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAIQAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAEEAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAAA=="], ["array", "<f8", [5], "AAAAAAAAGEAAAAAAAAAQQAAAAAAAAAhAAAAAAAAAAEAAAAAAAAAgQA=="]]', '["tuple", ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [2], "AAAAAAAAEEAAAAAAAADwPw=="]]', '["tuple", ["array", "<f8", [2, 3], "AAAAAAAAAEAAAAAAAAAIwAAAAAAAAPC/AAAAAAAAAEAAAAAAAAAQQAAAAAAAABDA"], ["array", "<f8", [2], "AAAAAAAACEAAAAAAAADwPw=="]]', '["tuple", ["array", "<f8", [4, 9], "AAAAAAAAAMAAAAAAAAAIQAAAAAAAABDAAAAAAAAAFEAAAAAAAAAAQAAAAAAAAAjAAAAAAAAACMAAAAAAAAAQQAAAAAAAAPC/AAAAAAAAEEAAAAAAAADwPwAAAAAAAAhAAAAAAAAAEEAAAAAAAAAAwAAAAAAAAAhAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAABAAAAAAAAAEMAAAAAAAADwvwAAAAAAABDAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAAhAAAAAAAAACMAAAAAAAAAQwAAAAAAAAPC/AAAAAAAACEAAAAAAAAAQQAAAAAAAAAhAAAAAAAAACEAAAAAAAAAQQAAAAAAAABRAAAAAAAAAAEAAAAAAAAAQQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAACMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAFEA="]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [3], "nBBCWVsllj6cEEJZWyW2PsOUki+yrrs+"]]'], 'mistakes': [('You added a column of ones. Use X as given, and return one coefficient for each of its columns.', ['["array", "<f8", [4], "2xWmqqqq4j/bFaaqqqriP7UrTFVVVdU/lahnVVVVxb8="]'], ['["array", "<f8", [2], "AAAAAAAAHMAAAAAAAAAYwA=="]', '["array", "<f8", [4], "HRFNjcmL5z/wurr/YS3DP90NGulpgcM/HsOlW11Lwj8="]', '', '', '', '["array", "<f8", [3], "AAAAAAAABEAAAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [4], "sgUg0AIt0D8ixC3QAi3gP5c1yFzN1dy/QE+Z2Imd2L8="]', '["array", "<f8", [10], "RLkkLo+Tmr9CzXBBxjy+v9kaQjPeRsY/s6UPSjJRtD/1sVnyk+rSv5pIE+22DOE/SaOcjbBP2T9fYxlOGUjgPw8k5IUxN6W/TNdio+vDvz8="]', '']), ('`lstsq` returns four things, and the coefficients are only the first. Return them alone.', ['["tuple", ["array", "<f8", [3], "u5LBqqqq8j+1K0xVVVXVP5WoZ1VVVcW/"], ["array", "<f8", [1], "r2SwqqqqEEA="], 3, ["array", "<f8", [3], "pZsnS2tOIECe9KwO+j75PzDFUYgrX8g/"]]'], ['["tuple", ["array", "<f8", [1], "zczMzMzM/L8="], ["array", "<f8", [1], "mpmZmZmZI0A="], 1, ["array", "<f8", [1], "dciGm3fjAUA="]]', '["tuple", ["array", "<f8", [3], "aZNBOUONzT8J4DwONjN2v9qwUGlQjco/"], ["array", "<f8", [1], "rxLigExBXEA="], 3, ["array", "<f8", [3], "42ng5Ap1KUAxQKIJFN8kQHZgA5nSWRdA"]]', '', '', '', '["tuple", ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [0], ""], 0, ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [3], "rbv4KS4Z4j8Swo9gHW3ev/ZHiTbvU9y/"], ["array", "<f8", [0], ""], 2, ["array", "<f8", [2], "34rqy9c7GEDys2GykCsNQA=="]]', '["tuple", ["array", "<f8", [9], "8ZRJXY8avr+dlGpkdRnGP5RXDOcnnLQ/7zTVL6on079TBcujJw3hPwev+x36Hdk/Elg4RoRY4D/n1+D0BGSlv3h+nRBEmr8/"], ["array", "<f8", [0], ""], 4, ["array", "<f8", [4], "LS36dW3SKUA0mkPv4M8jQMzFvOfwcR5AaTIbGAR+FEA="]]', '["tuple", ["array", "<f8", [2], "DSXzPXL7oj7MQUXPNuSaPg=="], ["array", "<f8", [1], "AAAAAAAAAAA="], 2, ["array", "<f8", [2], "ty4CUZp/C0DXIz+orGrxPw=="]]']), ('Adding to the diagonal makes X^T X invertible, but solves another problem, ridge regression. Its RSS is above the least.', ['["array", "<f8", [3], "zMSJvKDu7z9yfd5fhGrQP8vnjcSrvp+/"]'], ['["array", "<f8", [1], "0bUidhW+/L8="]', '["array", "<f8", [3], "jEFLSoaLzT+oqhGw4xZ2v7iLPEqWjMo/"]', '["array", "<f8", [2], "tXnXMZLrD0C1edcxkusPQA=="]', '["array", "<f8", [3], "dAAZgnCR4j/kviaCcJHyPz2cX5TpTtQ/"]', '["array", "<f8", [4], "pFZbW79pE0BIiBjNzzsKQABKPNNdL/k/5id3zRsn9L8="]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<f8", [3], "UMckWccV4j/blnlR0WbevxDQ1qjbTty/"]', '["array", "<f8", [9], "NRxKwVcTvr/fTceFghfGP8TdlcZOn7Q/ph6YzWsm07/K1ZotqgvhP+6q9lbMG9k/KO5T8WFX4D/XyvlPXF6lvygJ8rwnmb8/"]', '["array", "<f8", [2], "hM27csTioj5WnmaMEPGaPg=="]']), ('Adding to the diagonal makes X^T X invertible, but solves another problem, ridge regression. Its RSS is above the least.', ['["array", "<f8", [3], "OByX4oO+4j+RCraG/WC0Pza7ZXPLcdI/"]'], ['["array", "<f8", [1], "OvsjPDw8/L8="]', '["array", "<f8", [3], "tD/K6+x7zT8F6Kd/5hh1v3vZA2ANhso/"]', '["array", "<f8", [2], "mbZ18zE4D0CZtnXzMTgPQA=="]', '["array", "<f8", [3], "NmlgDVOA4j+mJ24NU4DyP8rmppzacdQ/"]', '["array", "<f8", [4], "9Wsb4RWMEkDPB4e706EIQDWgXw2w7Pg/XqDm3NRd8r8="]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<f8", [3], "WN+zA2T34T9+BZjaky7ev0agy6qAIdy/"]', '["array", "<f8", [9], "lbJj36nSvb/xq+36CQbGPzuM9VOHu7Q/UjyFGEMb07/+k9OoTf7gP65H/c9DCNk/9rzMxDVN4D8B8lXWpSulv/zKaekvj78/"]', '["array", "<f8", [2], "sx7ARMwUoj58D/OVwFabPg=="]']), ('Adding to the diagonal makes X^T X invertible, but solves another problem, ridge regression. Its RSS is above the least.', ['["array", "<f8", [3], "wFS3o8371D+n3rpPccmwP5zQl+KSIdg/"]'], ['["array", "<f8", [1], "AAAAAAAA+L8="]', '["array", "<f8", [3], "Q1EaFhXkzD//LTQYOAhnvxeUUwaIRco/"]', '["array", "<f8", [2], "mpmZmZmZCUCamZmZmZkJQA=="]', '["array", "<f8", [3], "GXFvKejg4T+JL30p6ODxP6c/9/2NgdU/"]', '["array", "<f8", [4], "HhnyoosuCkBB77Pooov+P/pCMF100fU/g95n0UUX3b8="]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<f8", [3], "GPb/42Dc4D//MZiyGCTcvwFoiryJetq/"]', '["array", "<f8", [9], "/RE0lSZmu78QWDKxxF3FP843Xzrfx7U/43rqCfGu0r97IY4FZn3gP/iMTJAtTNg/jbiWBovV3z/7bo0QGkWjv5A3ytApLr8/"]', '["array", "<f8", [2], "zEFFzzbkmj6559+PLXmcPg=="]'])]}
EXERCISES['linear_classify'] = {'parameters': ['beta', 'X'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [2], "AAAAAAAA0D8AAAAAAADgPw=="], ["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAOA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAACEA="]]', '["array", "<i8", [5], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [3], "AAAAAAAA0L8AAAAAAADgPwAAAAAAAPA/"], ["array", "<f8", [1, 3], "AAAAAAAACEAAAAAAAAAIQAAAAAAAAAAA"]]', '["tuple", ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAADwPw=="], ["array", "<f8", [6, 2], "AAAAAAAAEEAAAAAAAAANwAAAAAAAABDAt58DAAQAEkAAAAAAAAAUQLefAwAEABLAAAAAAAAAFEAAAAAAAIATwAAAAAAAABRAAAAAAACAEcAAAAAAAAAAQAAAAAAAAPK/"]]', '["tuple", ["array", "<f8", [3], "AAAAAAAA9D8AAAAAAADwPwAAAAAAAPA/"], ["array", "<f8", [6, 3], "AAAAAAAAEEAAAAAAAAAQQAAAAAAAwCHAAAAAAAAACEAAAAAAAAAUQNvPAQACgCDAAAAAAAAACEAAAAAAAADwP0lg/P/7/xDAAAAAAAAAEMAAAAAAAAAIwAAAAAAAQCFAAAAAAAAA8D8AAAAAAAAUQAAAAAAAgBfAAAAAAAAACEAAAAAAAADwPwAAAAAAAA/A"]]', '["tuple", ["array", "<f8", [4], "AAAAAAAA0L8AAAAAAAD0PwAAAAAAAPA/AAAAAAAA8D8="], ["array", "<f8", [6, 4], "AAAAAAAA8L8AAAAAAAAQQAAAAAAAAADAbT8HAAgABsAAAAAAAADwPwAAAAAAAADAAAAAAAAA8L8AAAAAAAAPQAAAAAAAABDAAAAAAAAACEAAAAAAAADwvwAAAAAAAAfAAAAAAAAA8D8AAAAAAADwvwAAAAAAAABAAAAAAAAAwD8AAAAAAAAIQAAAAAAAAABAAAAAAAAAFEAAAAAAAIAZwAAAAAAAAPC/AAAAAAAA8L8AAAAAAAAAwG0/BwAIAAxA"]]', '["tuple", ["array", "<f8", [2], "AAAAAAAA0L8AAAAAAADwPw=="], ["array", "<f8", [7, 2], "AAAAAAAACEAAAAAAAAAEQAAAAAAAABRAAAAAAAAAFUAAAAAAAAAAwAAAAAAAAPS/AAAAAAAAAMAAAAAAAAAMwAAAAAAAABBAAAAAAAAAAkAAAAAAAAAAQAAAAAAAANA/AAAAAAAA8L8AAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/"], ["array", "<f8", [7, 3], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAABjAAAAAAAAACEAAAAAAAAAQQAAAAAAAAOg/AAAAAAAACEAAAAAAAAAAQAAAAAAAANA/AAAAAAAACMAAAAAAAAAAwAAAAAAAANA/AAAAAAAACMAAAAAAAADwPwAAAAAAACBAAAAAAAAA8L8AAAAAAAAUQAAAAAAAAB9AAAAAAAAAAMAAAAAAAAAIwAAAAAAAAOi/"]]', '["tuple", ["array", "<f8", [2], "AAAAAAAA6D8AAAAAAADwPw=="], ["array", "<f8", [4, 2], "AAAAAAAA8L8AAAAAAADwPwAAAAAAABBAAAAAAAAAAsAAAAAAAAAQwAAAAAAAAAxAAAAAAAAAAEAAAAAAAADwvw=="]]', '["tuple", ["array", "<f8", [3], "AAAAAAAA4D8AAAAAAAD0PwAAAAAAAPA/"], ["array", "<f8", [4, 3], "AAAAAAAAAMAAAAAAAADwPwAAAAAAAOA/AAAAAAAAAMAAAAAAAAAIQAAAAAAAAALAAAAAAAAAAMAAAAAAAAAUQAAAAAAAABPAAAAAAAAAAEAAAAAAAAAIwAAAAAAAAAhA"]]'], 'mistakes': [('A score of exactly 0.5 gets class 1 here. The rule gives class 1 only above 0.5.', ['["array", "|b1", [5], "AAABAQE="]'], ['["array", "|b1", [1], "AQ=="]', '["array", "|b1", [6], "AAEAAAEB"]', '["array", "|b1", [6], "AAABAQAB"]', '["array", "|b1", [6], "AAABAQAB"]', '["array", "|b1", [7], "AQEAAAEAAA=="]', '["array", "|b1", [7], "AAABAAEBAA=="]', '', '["array", "|b1", [4], "AQEBAA=="]']), ('This cuts at 0, which suits labels -1 and +1. With labels 0 and 1 the midpoint is 0.5.', ['["array", "|b1", [5], "AAEBAQE="]'], ['["array", "|b1", [1], "AQ=="]', '["array", "|b1", [6], "AQEBAQEB"]', '["array", "|b1", [6], "AQEBAQEB"]', '["array", "|b1", [6], "AQEBAQEB"]', '["array", "|b1", [7], "AQEAAAEAAQ=="]', '["array", "|b1", [7], "AAABAAEBAQ=="]', '["array", "|b1", [4], "AQEBAQ=="]', '["array", "|b1", [4], "AQEBAQ=="]']), ('Rounding works only near [0, 1]. A linear score can be 2 or -1, and those are not classes.', ['["array", "<f8", [5], "AAAAAAAA8L8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAQA=="]'], ['["array", "<f8", [1], "AAAAAAAA8D8="]', '["array", "<f8", [6], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/"]', '["array", "<f8", [6], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"]', '["array", "<f8", [6], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"]', '["array", "<f8", [7], "AAAAAAAAAEAAAAAAAAAQQAAAAAAAAPC/AAAAAAAACMAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAA="]', '["array", "<f8", [7], "AAAAAAAACMAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8L8AAAAAAAAQQAAAAAAAAABAAAAAAAAAAAA="]', '', '']), ('These are the scores. Turn each into a class, 0 or 1.', ['["array", "<f8", [5], "AAAAAAAA6L8AAAAAAADQPwAAAAAAAOA/AAAAAAAA6D8AAAAAAAD8Pw=="]'], ['["array", "<f8", [1], "AAAAAAAA6D8="]', '["array", "<f8", [6], "AAAAAAAA2D+0/RwAIADgP5gExv+//98/AAAAAAAAwD8AAAAAAADkPwAAAAAAAOw/"]', '["array", "<f8", [6], "AAAAAAAAwD+YBMb/v//fP7T9HAAgAOA/AAAAAAAA5D8AAAAAAADYPwAAAAAAAOw/"]', '["array", "<f8", [6], "mATG/7//3z8AAAAAAADAPwAAAAAAAOw/AAAAAAAA5D8AAAAAAADYP7T9HAAgAOA/"]', '["array", "<f8", [7], "AAAAAAAA/D8AAAAAAAAQQAAAAAAAAOi/AAAAAAAACMAAAAAAAAD0PwAAAAAAANC/AAAAAAAA0D8="]', '["array", "<f8", [7], "AAAAAAAACMAAAAAAAADQvwAAAAAAAPQ/AAAAAAAA6L8AAAAAAAAQQAAAAAAAAPw/AAAAAAAA0D8="]', '["array", "<f8", [4], "AAAAAAAA0D8AAAAAAADoPwAAAAAAAOA/AAAAAAAA4D8="]', '["array", "<f8", [4], "AAAAAAAA6D8AAAAAAADgPwAAAAAAAOA/AAAAAAAA0D8="]']), ('The classes are the wrong way round. High scores mean class 1.', ['["array", "|b1", [5], "AQEBAAA="]'], ['["array", "|b1", [1], "AA=="]', '["array", "|b1", [6], "AQABAQAA"]', '["array", "|b1", [6], "AQEAAAEA"]', '["array", "|b1", [6], "AQEAAAEA"]', '["array", "|b1", [7], "AAABAQABAQ=="]', '["array", "|b1", [7], "AQEAAQAAAQ=="]', '', ''])]}
EXERCISES['rss_gradient'] = {'parameters': ['X', 'y', 'beta'], 'symbols': ['X', 'y', 'beta'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="], ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPC/"]]', '["array", "<f8", [3], "AAAAAAAAKEAAAAAAAABPQAAAAAAAAElA"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2, 1], "AAAAAAAACEAAAAAAAAAIwA=="], ["array", "<f8", [2], "AAAAAAAA8L8AAAAAAAAAQA=="], ["array", "<f8", [1], "AAAAAAAAAEA="]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAAEMAAAAAAAAAAwAAAAAAAAPA/AAAAAAAACMAAAAAAAAAAwAAAAAAAABBA"], ["array", "<f8", [3], "AAAAAAAAAEAAAAAAAAAAwAAAAAAAABDA"], ["array", "<f8", [2], "AAAAAAAAAMAAAAAAAAAIQA=="]]', '["tuple", ["array", "<f8", [5, 3], "AAAAAAAA8L8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAMAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAIwAAAAAAAABDAAAAAAAAA8L8AAAAAAAAQwAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAAwAAAAAAAAAjA"], ["array", "<f8", [5], "AAAAAAAAEMAAAAAAAADwPwAAAAAAAAjAAAAAAAAAEMAAAAAAAADwPw=="], ["array", "<f8", [3], "AAAAAAAAAEAAAAAAAADwvwAAAAAAAPA/"]]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAA8L8AAAAAAAAQwA=="], ["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAAQA=="], ["array", "<f8", [1], "AAAAAAAAEMA="]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAAEEAAAAAAAAAIwAAAAAAAABRAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAADA"], ["array", "<f8", [3], "AAAAAAAA8L8AAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [2], "AAAAAAAACEAAAAAAAAAQQA=="]]', '["tuple", ["array", "<f8", [5, 3], "AAAAAAAAAMAAAAAAAADwPwAAAAAAAADAAAAAAAAACMAAAAAAAAAUQAAAAAAAAADAAAAAAAAACMAAAAAAAAAQwAAAAAAAABDAAAAAAAAACEAAAAAAAADwPwAAAAAAAABAAAAAAAAAAMAAAAAAAAAAQAAAAAAAABBA"], ["array", "<f8", [5], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAAjAAAAAAAAAEEAAAAAAAAAAQA=="], ["array", "<f8", [3], "AAAAAAAACEAAAAAAAAAAQAAAAAAAAPA/"]]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAAEMAAAAAAAAAAQA=="], ["array", "<f8", [2], "AAAAAAAAEEAAAAAAAAAIQA=="], ["array", "<f8", [1], "AAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8L8AAAAAAAAAwAAAAAAAAAhAAAAAAAAAFEAAAAAAAAAUQAAAAAAAABDA"], ["array", "<f8", [3], "AAAAAAAAEMAAAAAAAAAQwAAAAAAAAPA/"], ["array", "<f8", [2], "AAAAAAAAEMAAAAAAAADwPw=="]]', '["tuple", ["array", "<f8", [5, 3], "AAAAAAAACMAAAAAAAAAQwAAAAAAAABBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAEEAAAAAAAADwPwAAAAAAAPA/AAAAAAAACEAAAAAAAAAIwAAAAAAAAAjAAAAAAAAAEEAAAAAAAAAIwAAAAAAAAABA"], ["array", "<f8", [5], "AAAAAAAAAMAAAAAAAAAIwAAAAAAAABBAAAAAAAAAFEAAAAAAAADwPw=="], ["array", "<f8", [3], "AAAAAAAAAEAAAAAAAAAIwAAAAAAAAAhA"]]'], 'mistakes': [('The sign is reversed. By the chain rule, the minus in front of X beta comes out as a factor.', ['["array", "<f8", [3], "AAAAAAAAKMAAAAAAAABPwAAAAAAAAEnA"]'], ['["array", "<f8", [1], "AAAAAACAVsA="]', '["array", "<f8", [2], "AAAAAACAWEAAAAAAAMBqwA=="]', '["array", "<f8", [3], "AAAAAAAATMAAAAAAAIBfQAAAAAAAADZA"]', '["array", "<f8", [1], "AAAAAAAAXUA="]', '["array", "<f8", [2], "AAAAAAAAasAAAAAAAIBZwA=="]', '["array", "<f8", [3], "AAAAAABAacAAAAAAAABgwAAAAAAAAGvA"]', '["array", "<f8", [1], "AAAAAAAATsA="]', '["array", "<f8", [2], "AAAAAACAcUAAAAAAAEBiwA=="]', '["array", "<f8", [3], "AAAAAACAW8AAAAAAACBwQAAAAAAAoHLA"]']), ('This is half the gradient. Differentiating a square brings down a factor of 2.', ['["array", "<f8", [3], "AAAAAAAAGEAAAAAAAAA/QAAAAAAAADlA"]'], ['["array", "<f8", [1], "AAAAAACARkA="]', '["array", "<f8", [2], "AAAAAACASMAAAAAAAMBaQA=="]', '["array", "<f8", [3], "AAAAAAAAPEAAAAAAAIBPwAAAAAAAACbA"]', '["array", "<f8", [1], "AAAAAAAATcA="]', '["array", "<f8", [2], "AAAAAAAAWkAAAAAAAIBJQA=="]', '["array", "<f8", [3], "AAAAAABAWUAAAAAAAABQQAAAAAAAAFtA"]', '["array", "<f8", [1], "AAAAAAAAPkA="]', '["array", "<f8", [2], "AAAAAACAYcAAAAAAAEBSQA=="]', '["array", "<f8", [3], "AAAAAACAS0AAAAAAACBgwAAAAAAAoGJA"]']), ('This points downhill and is half as long as the gradient. Check both the sign and the factor.', ['["array", "<f8", [3], "AAAAAAAAGMAAAAAAAAA/wAAAAAAAADnA"]'], ['["array", "<f8", [1], "AAAAAACARsA="]', '["array", "<f8", [2], "AAAAAACASEAAAAAAAMBawA=="]', '["array", "<f8", [3], "AAAAAAAAPMAAAAAAAIBPQAAAAAAAACZA"]', '["array", "<f8", [1], "AAAAAAAATUA="]', '["array", "<f8", [2], "AAAAAAAAWsAAAAAAAIBJwA=="]', '["array", "<f8", [3], "AAAAAABAWcAAAAAAAABQwAAAAAAAAFvA"]', '["array", "<f8", [1], "AAAAAAAAPsA="]', '["array", "<f8", [2], "AAAAAACAYUAAAAAAAEBSwA=="]', '["array", "<f8", [3], "AAAAAACAS8AAAAAAACBgQAAAAAAAoGLA"]']), ('The quadratic term holds beta twice, so the product rule gives two equal parts. You have one.', ['["array", "<f8", [3], "AAAAAAAAAAAAAAAAAAAsQAAAAAAAACBA"]'], ['["array", "<f8", [1], "AAAAAAAAS0A="]', '["array", "<f8", [2], "AAAAAACAR8AAAAAAAEBeQA=="]', '["array", "<f8", [3], "AAAAAAAANUAAAAAAAMBTwAAAAAAAABTA"]', '["array", "<f8", [1], "AAAAAAAASMA="]', '["array", "<f8", [2], "AAAAAABAWEAAAAAAAABKQA=="]', '["array", "<f8", [3], "AAAAAABAVkAAAAAAAABDQAAAAAAAAFVA"]', '["array", "<f8", [1], "AAAAAAAAREA="]', '["array", "<f8", [2], "AAAAAAAgYcAAAAAAAEBWQA=="]', '["array", "<f8", [3], "AAAAAAAAMUAAAAAAAEBdwAAAAAAA4GVA"]']), ('This has an entry for each observation, not each coefficient. The inner derivative is missing.', ['["array", "<f8", [4], "AAAAAAAAAMAAAAAAAAAAwAAAAAAAACBAAAAAAAAAIEA="]'], ['["array", "<f8", [2], "AAAAAAAALEAAAAAAAAAwwA=="]', '["array", "<f8", [3], "AAAAAAAAAAAAAAAAAAAywAAAAAAAAERA"]', '["array", "<f8", [5], "AAAAAAAAAEAAAAAAAAAkwAAAAAAAACBAAAAAAAAAMkAAAAAAAAAoQA=="]', '["array", "<f8", [2], "AAAAAAAAEEAAAAAAAAA8QA=="]', '["array", "<f8", [3], "AAAAAAAAAEAAAAAAAABGQAAAAAAAACTA"]', '["array", "<f8", [5], "AAAAAAAALMAAAAAAAAAQwAAAAAAAAELAAAAAAAAAMkAAAAAAAAAAAA=="]', '["array", "<f8", [2], "AAAAAAAAMMAAAAAAAAAAwA=="]', '["array", "<f8", [3], "AAAAAAAAKEAAAAAAAAAYwAAAAAAAAEnA"]', '["array", "<f8", [5], "AAAAAAAAREAAAAAAAAAwQAAAAAAAACBAAAAAAAAAAEAAAAAAAABGQA=="]'])]}
EXERCISES['beta_hat'] = {'parameters': ['X', 'y'], 'symbols': ['X', 'y'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="]]', '["array", "<f8", [3], "u5LBqqqq8j+1K0xVVVXVP5WoZ1VVVcW/"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2, 1], "AAAAAAAAFEAAAAAAAADwvw=="], ["array", "<f8", [2], "AAAAAAAAAMAAAAAAAADwvw=="]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAAAMAAAAAAAADwPwAAAAAAAABAAAAAAAAAAMAAAAAAAAAUQAAAAAAAAAjA"], ["array", "<f8", [3], "AAAAAAAA8L8AAAAAAAAQQAAAAAAAAPC/"]]', '["tuple", ["array", "<f8", [5, 3], "AAAAAAAAAMAAAAAAAADwvwAAAAAAAPA/AAAAAAAACMAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAUQAAAAAAAAPC/AAAAAAAA8D8AAAAAAAAAwAAAAAAAAABAAAAAAAAAEEAAAAAAAAAAQAAAAAAAABBA"], ["array", "<f8", [5], "AAAAAAAACEAAAAAAAAAUQAAAAAAAAPC/AAAAAAAACMAAAAAAAADwPw=="]]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAAEEAAAAAAAAAIQA=="], ["array", "<f8", [2], "AAAAAAAAEEAAAAAAAAAQwA=="]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8L8AAAAAAADwvwAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAAAMAAAAAAAAAQwAAAAAAAAAhA"]]', '["tuple", ["array", "<f8", [5, 3], "AAAAAAAA8L8AAAAAAAAAwAAAAAAAAPC/AAAAAAAAEMAAAAAAAAAAwAAAAAAAABRAAAAAAAAAFEAAAAAAAAAQwAAAAAAAAAhAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAADAAAAAAAAAFEAAAAAAAAAIwAAAAAAAABDA"], ["array", "<f8", [5], "AAAAAAAAEEAAAAAAAAAQQAAAAAAAABDAAAAAAAAAEEAAAAAAAADwPw=="]]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAAEEAAAAAAAAAAwA=="], ["array", "<f8", [2], "AAAAAAAAAMAAAAAAAAAIwA=="]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAAAMAAAAAAAADwPwAAAAAAAADAAAAAAAAAEEAAAAAAAAAAwAAAAAAAAABA"], ["array", "<f8", [3], "AAAAAAAAFEAAAAAAAAAAwAAAAAAAAAhA"]]', '["tuple", ["array", "<f8", [5, 3], "AAAAAAAAAEAAAAAAAAAIQAAAAAAAAPC/AAAAAAAAAEAAAAAAAAAAQAAAAAAAABDAAAAAAAAAEEAAAAAAAAAAQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAQwAAAAAAAAPC/AAAAAAAACEAAAAAAAADwvwAAAAAAAAjA"], ["array", "<f8", [5], "AAAAAAAAEMAAAAAAAADwvwAAAAAAAAjAAAAAAAAA8L8AAAAAAAAQwA=="]]'], 'mistakes': [('This multiplies by the matrix of the normal equations. To solve them, you need its inverse.', ['["array", "<f8", [3], "AAAAAACwdUAAAAAAAGCSQAAAAAAAJJFA"]'], ['["array", "<f8", [1], "AAAAAABAbcA="]', '["array", "<f8", [2], "AAAAAAAwckAAAAAAAKBnwA=="]', '["array", "<f8", [3], "AAAAAACggMAAAAAAAIBhQAAAAAAAgGNA"]', '["array", "<f8", [1], "AAAAAAAAWUA="]', '["array", "<f8", [2], "AAAAAAAAGEAAAAAAAAAyQA=="]', '["array", "<f8", [3], "AAAAAAB8n8AAAAAAABCPQAAAAAAAIHNA"]', '["array", "<f8", [1], "AAAAAAAARMA="]', '["array", "<f8", [2], "AAAAAABAZ8AAAAAAAOBsQA=="]', '["array", "<f8", [3], "AAAAAAD4nsAAAAAAAKB1wAAAAAAA0IlA"]']), ('These are the N fitted values. The question asks for the p coefficients that give them.', ['["array", "<f8", [4], "AAAAAAAA8D+7ksGqqqryP13JYFVVVQFAu5LBqqqq+j8="]'], ['["array", "<f8", [2], "0BbBEzux+79AEjR2YifWPw=="]', '["array", "<f8", [3], "mAv5PM/z7D9+TjcMwzAMQD2eYxiGYai/"]', '["array", "<f8", [5], "RseyuZqrAUC6OE1GZVQWQFuU5xAO4aC/6WhqVEZl5L9blOcQDuGgvw=="]', '["array", "<f8", [2], "exSuR+F65D+4HoXrUbjePw=="]', '["array", "<f8", [3], "MzMzMzMz8z8zMzMzMzMDwAAAAAAAAAhA"]', '["array", "<f8", [5], "Pk63PVhKCkD9+8H91p/5PwXNWzMBphHAG9qh1RnM7b9APyvnjY7VPw=="]', '["array", "<f8", [2], "mpmZmZmZ2b+amZmZmZnJPw=="]', '["array", "<f8", [3], "b72UJEmSFEA54fi2bdv+v771UpIkSQZA"]', '["array", "<f8", [5], "8ijhfspBBsDnolmNsCoGwNybXrC7UwvAHsGkMKPb+b8fdsqW8QoCwA=="]']), ('The sign is reversed. Check the step that moves a term across the equals sign.', ['["array", "<f8", [3], "u5LBqqqq8r+1K0xVVVXVv5WoZ1VVVcU/"]'], ['["array", "<f8", [1], "QBI0dmIn1j8="]', '["array", "<f8", [2], "XclgVVVVBUBOOL5t27YRQA=="]', '["array", "<f8", [3], "IsQt0AIt8D8SIW6BFmjhv8CwZid2Yue/"]', '["array", "<f8", [1], "exSuR+F6xL8="]', '["array", "<f8", [2], "ZmZmZmZmCkDNzMzMzMwAwA=="]', '["array", "<f8", [3], "736JNs8i8D/jdwpqVeLnP8QJw7UXH+k/"]', '["array", "<f8", [1], "mpmZmZmZuT8="]', '["array", "<f8", [2], "AAAAAAAADkAhhda2bdsCQA=="]', '["array", "<f8", [3], "TVKwtWQt6D9d8LZK6HnYP4raQv8grL+/"]']), ('This is twice the solution. Both terms of the gradient carry the same factor, so it cancels.', ['["array", "<f8", [3], "ozafqqqqAkAl6llVVVXlP7UrTFVVVdW/"]'], ['["array", "<f8", [1], "0FMmdmIn5r8="]', '["array", "<f8", [2], "UZtPVVVVFcBIobVt27YhwA=="]', '["array", "<f8", [3], "IsQt0AItAMASIW6BFmjxP6Atgid2Yvc/"]', '["array", "<f8", [1], "exSuR+F61D8="]', '["array", "<f8", [2], "ZmZmZmZmGsDNzMzMzMwQQA=="]', '["array", "<f8", [3], "736JNs8iAMDC9CVqVeL3v8QJw7UXH/m/"]', '["array", "<f8", [1], "mpmZmZmZyb8="]', '["array", "<f8", [2], "AAAAAAAAHsAhhda2bdsSwA=="]', '["array", "<f8", [3], "bdWUtWQt+L/tMalK6Hnov8rgC/8grM8/"]']), ('This is one side of the normal equations. On the other, a matrix still multiplies beta.', ['["array", "<f8", [3], "AAAAAAAAGEAAAAAAAAAxQAAAAAAAADFA"]'], ['["array", "<f8", [1], "AAAAAAAAIsA="]', '["array", "<f8", [2], "AAAAAAAAFEAAAAAAAAAYwA=="]', '["array", "<f8", [3], "AAAAAAAANsAAAAAAAAAkQAAAAAAAAChA"]', '["array", "<f8", [1], "AAAAAAAAEEA="]', '["array", "<f8", [2], "AAAAAAAACMAAAAAAAAAIQA=="]', '["array", "<f8", [3], "AAAAAAAAP8AAAAAAAAAUQAAAAAAAACDA"]', '["array", "<f8", [1], "AAAAAAAAAMA="]', '["array", "<f8", [2], "AAAAAAAAKMAAAAAAAAAIQA=="]', '["array", "<f8", [3], "AAAAAAAAQ8AAAAAAAAAowAAAAAAAAChA"]'])]}
EXERCISES['polynomial_errors'] = {'parameters': ['x', 'y', 'x_test', 'y_test', 'degree'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAAAIQAAAAAAAAAAA"], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAIQA=="], ["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAQQA=="], 1]', '["tuple", 2.0, 5.0]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/"], ["array", "<f8", [3], "AAAAAAAA8L8AAAAAAAAAAAAAAAAAAADA"], ["array", "<f8", [2], "AAAAAAAA8D+amZmZmZnZvw=="], ["array", "<f8", [2], "AAAAAAAA8L8AAAAAAAAQQA=="], 0]', '["tuple", ["array", "<f8", [5], "AAAAAAAAAAAAAAAAAADgvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADgPw=="], ["array", "<f8", [5], "AAAAAAAAAMAAAAAAAAAAAAAAAAAAAABAAAAAAAAA8D8AAAAAAADwvw=="], ["array", "<f8", [1], "mpmZmZmZub8="], ["array", "<f8", [1], "AAAAAAAAFEA="], 1]', '["tuple", ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/"], ["array", "<f8", [3], "AAAAAAAAAMAAAAAAAAAAAAAAAAAAAPC/"], ["array", "<f8", [4], "zczMzMzM7L/NzMzMzMzsP2ZmZmZmZuY/mpmZmZmZ6b8="], ["array", "<f8", [4], "AAAAAAAAAMAAAAAAAAAQQAAAAAAAAPC/AAAAAAAAFEA="], 2]', '["tuple", ["array", "<f8", [5], "AAAAAAAA4D8AAAAAAAAAAAAAAAAAAPC/AAAAAAAA4L8AAAAAAADwPw=="], ["array", "<f8", [5], "AAAAAAAAAAAAAAAAAADwvwAAAAAAAPA/AAAAAAAAAMAAAAAAAAAAQA=="], ["array", "<f8", [7], "mpmZmZmZ6T8zMzMzMzPTP5qZmZmZmdm/AAAAAAAA8D/NzMzMzMzsP5qZmZmZmdm/AAAAAAAA4L8="], ["array", "<f8", [7], "AAAAAAAAFEAAAAAAAAAIwAAAAAAAAABAAAAAAAAACEAAAAAAAAAQwAAAAAAAABRAAAAAAAAAEEA="], 4]', '["tuple", ["array", "<f8", [25], "AAAAAAAA6L8AAAAAAADgP4/C9Shcj+K/H4XrUbge1T8AAAAAAADQvwAAAAAAAOg/AAAAAAAAAAAfhetRuB7Vv3E9CtejcOU/exSuR+F6tL/D9Shcj8LFv4/C9Shcj+I/cT0K16Nw5b97FK5H4Xq0P4/C9Shcj+o/AAAAAAAA0D/hehSuR+HaPwAAAAAAAOC/AAAAAAAA8D+PwvUoXI/qv3E9CtejcO0/cT0K16Nw7b/D9Shcj8LFP+F6FK5H4dq/AAAAAAAA8L8="], ["array", "<f8", [25], "AAAAAAAAKkAAAAAAAAAyQAAAAAAAADBAAAAAAAAALkAAAAAAAAAYQAAAAAAAAABAAAAAAAAAFEAAAAAAAAAgQAAAAAAAACxAAAAAAAAAKEAAAAAAAAAIQAAAAAAAACJAAAAAAAAANEAAAAAAAAA1QAAAAAAAACRAAAAAAAAAAAAAAAAAAADwvwAAAAAAADFAAAAAAAAANkAAAAAAAAAzQAAAAAAAABBAAAAAAAAAJkAAAAAAAADwPwAAAAAAAADAAAAAAAAAHEA="], ["array", "<f8", [30], "MzMzMzMz47+amZmZmZnJv5qZmZmZmem/mpmZmZmZub/NzMzMzMzsP5qZmZmZmbm/mpmZmZmZ6b8AAAAAAAAAAM3MzMzMzOy/MzMzMzMz4z8zMzMzMzPTP5qZmZmZmbk/mpmZmZmZ2b8zMzMzMzPjPzMzMzMzM9M/AAAAAAAA4L+amZmZmZm5vzMzMzMzM9O/mpmZmZmZ6b8zMzMzMzPTvwAAAAAAAOA/zczMzMzM7L+amZmZmZnpP5qZmZmZmbk/mpmZmZmZ6b8AAAAAAAAAAJqZmZmZmdm/mpmZmZmZub9mZmZmZmbmP5qZmZmZmck/"], ["array", "<f8", [30], "AAAAAAAAEEAAAAAAAAAIwAAAAAAAABBAAAAAAAAACMAAAAAAAADwvwAAAAAAABRAAAAAAAAAEEAAAAAAAAAUQAAAAAAAAPC/AAAAAAAAEMAAAAAAAAAIwAAAAAAAABRAAAAAAAAAAMAAAAAAAADwPwAAAAAAAABAAAAAAAAA8L8AAAAAAADwPwAAAAAAAADAAAAAAAAACMAAAAAAAAAAwAAAAAAAABBAAAAAAAAAFEAAAAAAAAAQQAAAAAAAAABAAAAAAAAACEAAAAAAAAAUQAAAAAAAAADAAAAAAAAA8D8AAAAAAAAAwAAAAAAAABRA"], 6]', '["tuple", ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAIAxB0EAAAAAgDEnQQAAAADg/SxB"], ["array", "<f8", [3], "AAAAAAAAAMAAAAAAAAAAQAAAAAAAACJA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAgDEHQQAAAACAMRdB"], 1]'], 'mistakes': [('The test error comes from a second fit, to the test data. Fit once, to the training data alone.', ['["tuple", 2.0, 0.0]'], ['["tuple", 0.6666666667, 6.25]', '["tuple", 1.82, 0.0]', '["tuple", 0.0, 8.978308788]', '["tuple", 0.0, 7.602365561]', '["tuple", 37.53302813, 7.161768471]', '["tuple", 21488095240.0, 582258064.5]']), ('These are sums of squares. Divide each by its number of points, so that the two can be compared.', ['["array", "<f8", [2], "AAAAAAAAGEAAAAAAAAAkQA=="]'], ['["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAA5QA=="]', '["array", "<f8", [2], "MzMzMzMzIkBlqmBUUmc4QA=="]', '["array", "<f8", [2], "AAAAAAAAAABIUPwYcyJQQA=="]', '["array", "<f8", [2], "AAAAAAAAAACWtOIbCh9jQA=="]', '["array", "<f8", [2], "n4FHCptSjUCy8WCLVSemQA=="]', '["array", "<f8", [2], "AAAc4L0ELkIAwO7Eej2QQg=="]']), ('The test RSS is divided by the number of training points. Each set has its own size.', ['["array", "<f8", [2], "AAAAAAAAAECjNp+qqqoKQA=="]'], ['["array", "<f8", [2], "JepZVVVV5T+pzaeqqqogQA=="]', '["array", "<f8", [2], "H4XrUbge/T+Eu7N224UTQA=="]', '["array", "<f8", [2], "AAAAAAAAAAABGkIhRIM1QA=="]', '["array", "<f8", [2], "AAAAAAAAAAC87Z0sEJg+QA=="]', '["array", "<f8", [2], "WRkJRDrEQkArcA3HTltcQA=="]', '["array", "<f8", [2], "AAAgQCkDFEIAAOlbTqd1Qg=="]']), ('The two errors are swapped. The training error comes first.', ['["tuple", 5.0, 2.0]'], ['["tuple", 12.5, 0.6666666667]', '["tuple", 24.4036, 1.82]', '["tuple", 16.13456875, 0.0]', '["tuple", 21.85285486, 0.0]', '["tuple", 94.52223598, 37.53302813]', '["tuple", 1488019898000.0, 21488095240.0]']), ('These are root mean squared errors. Take no root.', ['["array", "<f8", [2], "PphlZp6g9j91yIabd+MBQA=="]'], ['["array", "<f8", [2], "uFwIcL0g6j9lWiEAxkgMQA=="]', '["array", "<f8", [2], "E5feXM6V9T/D9Shcj8ITQA=="]', '["array", "<f8", [2], "AAAAAAAAAAB8R95QMBEQQA=="]', '["array", "<f8", [2], "AAAAAAAAAADYYB6I5bISQA=="]', '["array", "<f8", [2], "+v4SYHSBGEAtm2ldy3EjQA=="]', '["array", "<f8", [2], "XI/CdeHkAUGTGAQ2BJ0yQQ=="]'])]}
EXERCISES['polynomial_features'] = {'parameters': ['x', 'degree'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3], "AAAAAAAAAEAAAAAAAADwvwAAAAAAAOA/"], 3]', '["array", "<f8", [3, 4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAABBAAAAAAAAAIEAAAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA4D8AAAAAAADQPwAAAAAAAMA/"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [1], "AAAAAAAA4D8="], 3]', '["tuple", ["array", "<f8", [4], "AAAAAAAA+L8AAAAAAAAAwAAAAAAAAOC/AAAAAAAA+D8="], 3]', '["tuple", ["array", "<f8", [5], "AAAAAAAA+D8AAAAAAAD4vwAAAAAAAARAAAAAAAAA+L8AAAAAAAD4Pw=="], 6]', '["tuple", ["array", "<f8", [3], "AAAAAAAA+D8AAAAAAAAAQAAAAAAAAPi/"], 0]', '["tuple", ["array", "<f8", [3], "AAAAAAAA+L8AAAAAAADgvwAAAAAAAPA/"], 1]', '["tuple", ["array", "<f8", [1], "AAAAAAAA8D8="], 0]', '["tuple", ["array", "<f8", [6], "AAAAAAAA4L8AAAAAAADwvwAAAAAAAOC/AAAAAAAA+D8AAAAAAAD4vwAAAAAAAPg/"], 1]', '["tuple", ["array", "<f8", [2], "8WjjiLX4JD/xaOOItfg0vw=="], 4]', '["tuple", ["array", "<f8", [2], "AAAAACBlIUEAAAAAIGUxwQ=="], 4]'], 'mistakes': [('The column of ones is missing. The powers start at 0.', ['["array", "<f8", [3, 3], "AAAAAAAAAEAAAAAAAAAQQAAAAAAAACBAAAAAAAAA8L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA4D8AAAAAAADQPwAAAAAAAMA/"]'], ['["array", "<f8", [1, 3], "AAAAAAAA4D8AAAAAAADQPwAAAAAAAMA/"]', '["array", "<f8", [4, 3], "AAAAAAAA+L8AAAAAAAACQAAAAAAAAAvAAAAAAAAAAMAAAAAAAAAQQAAAAAAAACDAAAAAAAAA4L8AAAAAAADQPwAAAAAAAMC/AAAAAAAA+D8AAAAAAAACQAAAAAAAAAtA"]', '["array", "<f8", [5, 6], "AAAAAAAA+D8AAAAAAAACQAAAAAAAAAtAAAAAAABAFEAAAAAAAGAeQAAAAAAAyCZAAAAAAAAA+L8AAAAAAAACQAAAAAAAAAvAAAAAAABAFEAAAAAAAGAewAAAAAAAyCZAAAAAAAAABEAAAAAAAAAZQAAAAAAAQC9AAAAAAACIQ0AAAAAAAGpYQAAAAACAhG5AAAAAAAAA+L8AAAAAAAACQAAAAAAAAAvAAAAAAABAFEAAAAAAAGAewAAAAAAAyCZAAAAAAAAA+D8AAAAAAAACQAAAAAAAAAtAAAAAAABAFEAAAAAAAGAeQAAAAAAAyCZA"]', '["array", "<f8", [3, 0], ""]', '["array", "<f8", [3, 1], "AAAAAAAA+L8AAAAAAADgvwAAAAAAAPA/"]', '["array", "<f8", [1, 0], ""]', '["array", "<f8", [6, 1], "AAAAAAAA4L8AAAAAAADwvwAAAAAAAOC/AAAAAAAA+D8AAAAAAAD4vwAAAAAAAPg/"]', '["array", "<f8", [2, 4], "8WjjiLX4JD+7vdfZ33xbPhHqLYGZl5E9AAAAAAAAAADxaOOItfg0v7u919nffHs+Ylk3TVYkwr0AAAAAAAAAAA=="]', '["array", "<f8", [2, 4], "AAAAACBlIUEAAEAkY+lSQoAcH2uAj4RD6hh2a2tatkQAAAAAIGUxwQAAQCRj6XJCgBwfa4CPtMPqGHZra1r2RA=="]']), ('The highest power is missing. A range stops just before its end, and you need degree + 1 columns.', ['["array", "<f8", [3, 3], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAABBAAAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8D8AAAAAAADgPwAAAAAAANA/"]'], ['["array", "<f8", [1, 3], "AAAAAAAA8D8AAAAAAADgPwAAAAAAANA/"]', '["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAD4vwAAAAAAAAJAAAAAAAAA8D8AAAAAAAAAwAAAAAAAABBAAAAAAAAA8D8AAAAAAADgvwAAAAAAANA/AAAAAAAA8D8AAAAAAAD4PwAAAAAAAAJA"]', '["array", "<f8", [5, 6], "AAAAAAAA8D8AAAAAAAD4PwAAAAAAAAJAAAAAAAAAC0AAAAAAAEAUQAAAAAAAYB5AAAAAAAAA8D8AAAAAAAD4vwAAAAAAAAJAAAAAAAAAC8AAAAAAAEAUQAAAAAAAYB7AAAAAAAAA8D8AAAAAAAAEQAAAAAAAABlAAAAAAABAL0AAAAAAAIhDQAAAAAAAalhAAAAAAAAA8D8AAAAAAAD4vwAAAAAAAAJAAAAAAAAAC8AAAAAAAEAUQAAAAAAAYB7AAAAAAAAA8D8AAAAAAAD4PwAAAAAAAAJAAAAAAAAAC0AAAAAAAEAUQAAAAAAAYB5A"]', '["array", "<f8", [3, 0], ""]', '["array", "<f8", [3, 1], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"]', '["array", "<f8", [1, 0], ""]', '["array", "<f8", [6, 1], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"]', '["array", "<f8", [2, 4], "AAAAAAAA8D/xaOOItfgkP7u919nffFs+EeotgZmXkT0AAAAAAADwP/Fo44i1+DS/u73X2d98ez5iWTdNViTCvQ=="]', '["array", "<f8", [2, 4], "AAAAAAAA8D8AAAAAIGUhQQAAQCRj6VJCgBwfa4CPhEMAAAAAAADwPwAAAAAgZTHBAABAJGPpckKAHB9rgI+0ww=="]']), ('The powers run from high to low. They should rise, starting with the column of ones.', ['["array", "<f8", [3, 4], "AAAAAAAAIEAAAAAAAAAQQAAAAAAAAABAAAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAMA/AAAAAAAA0D8AAAAAAADgPwAAAAAAAPA/"]'], ['["array", "<f8", [1, 4], "AAAAAAAAwD8AAAAAAADQPwAAAAAAAOA/AAAAAAAA8D8="]', '["array", "<f8", [4, 4], "AAAAAAAAC8AAAAAAAAACQAAAAAAAAPi/AAAAAAAA8D8AAAAAAAAgwAAAAAAAABBAAAAAAAAAAMAAAAAAAADwPwAAAAAAAMC/AAAAAAAA0D8AAAAAAADgvwAAAAAAAPA/AAAAAAAAC0AAAAAAAAACQAAAAAAAAPg/AAAAAAAA8D8="]', '["array", "<f8", [5, 7], "AAAAAADIJkAAAAAAAGAeQAAAAAAAQBRAAAAAAAAAC0AAAAAAAAACQAAAAAAAAPg/AAAAAAAA8D8AAAAAAMgmQAAAAAAAYB7AAAAAAABAFEAAAAAAAAALwAAAAAAAAAJAAAAAAAAA+L8AAAAAAADwPwAAAACAhG5AAAAAAABqWEAAAAAAAIhDQAAAAAAAQC9AAAAAAAAAGUAAAAAAAAAEQAAAAAAAAPA/AAAAAADIJkAAAAAAAGAewAAAAAAAQBRAAAAAAAAAC8AAAAAAAAACQAAAAAAAAPi/AAAAAAAA8D8AAAAAAMgmQAAAAAAAYB5AAAAAAABAFEAAAAAAAAALQAAAAAAAAAJAAAAAAAAA+D8AAAAAAADwPw=="]', '["array", "<f8", [3, 1], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"]', '["array", "<f8", [3, 2], "AAAAAAAA+L8AAAAAAADwPwAAAAAAAOC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"]', '["array", "<f8", [1, 1], "AAAAAAAA8D8="]', '["array", "<f8", [6, 2], "AAAAAAAA4L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADgvwAAAAAAAPA/AAAAAAAA+D8AAAAAAADwPwAAAAAAAPi/AAAAAAAA8D8AAAAAAAD4PwAAAAAAAPA/"]', '["array", "<f8", [2, 5], "AAAAAAAAAAAR6i2BmZeRPbu919nffFs+8WjjiLX4JD8AAAAAAADwPwAAAAAAAAAAYlk3TVYkwr27vdfZ33x7PvFo44i1+DS/AAAAAAAA8D8="]', '["array", "<f8", [2, 5], "6hh2a2tatkSAHB9rgI+EQwAAQCRj6VJCAAAAACBlIUEAAAAAAADwP+oYdmtrWvZEgBwfa4CPtMMAAEAkY+lyQgAAAAAgZTHBAAAAAAAA8D8="]']), ('This has a row for each power. Rows are observations, and the powers go in the columns.', ['["list", ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAAAEAAAAAAAADwvwAAAAAAAOA/"], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAADwPwAAAAAAANA/"], ["array", "<f8", [3], "AAAAAAAAIEAAAAAAAADwvwAAAAAAAMA/"]]'], ['["list", ["array", "<f8", [1], "AAAAAAAA8D8="], ["array", "<f8", [1], "AAAAAAAA4D8="], ["array", "<f8", [1], "AAAAAAAA0D8="], ["array", "<f8", [1], "AAAAAAAAwD8="]]', '["list", ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8="], ["array", "<f8", [4], "AAAAAAAA+L8AAAAAAAAAwAAAAAAAAOC/AAAAAAAA+D8="], ["array", "<f8", [4], "AAAAAAAAAkAAAAAAAAAQQAAAAAAAANA/AAAAAAAAAkA="], ["array", "<f8", [4], "AAAAAAAAC8AAAAAAAAAgwAAAAAAAAMC/AAAAAAAAC0A="]]', '["list", ["array", "<f8", [5], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPw=="], ["array", "<f8", [5], "AAAAAAAA+D8AAAAAAAD4vwAAAAAAAARAAAAAAAAA+L8AAAAAAAD4Pw=="], ["array", "<f8", [5], "AAAAAAAAAkAAAAAAAAACQAAAAAAAABlAAAAAAAAAAkAAAAAAAAACQA=="], ["array", "<f8", [5], "AAAAAAAAC0AAAAAAAAALwAAAAAAAQC9AAAAAAAAAC8AAAAAAAAALQA=="], ["array", "<f8", [5], "AAAAAABAFEAAAAAAAEAUQAAAAAAAiENAAAAAAABAFEAAAAAAAEAUQA=="], ["array", "<f8", [5], "AAAAAABgHkAAAAAAAGAewAAAAAAAalhAAAAAAABgHsAAAAAAAGAeQA=="], ["array", "<f8", [5], "AAAAAADIJkAAAAAAAMgmQAAAAACAhG5AAAAAAADIJkAAAAAAAMgmQA=="]]', '["list", ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"]]', '["list", ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAA+L8AAAAAAADgvwAAAAAAAPA/"]]', '["list", ["array", "<f8", [1], "AAAAAAAA8D8="]]', '["list", ["array", "<f8", [6], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"], ["array", "<f8", [6], "AAAAAAAA4L8AAAAAAADwvwAAAAAAAOC/AAAAAAAA+D8AAAAAAAD4vwAAAAAAAPg/"]]', '["list", ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAADwPw=="], ["array", "<f8", [2], "8WjjiLX4JD/xaOOItfg0vw=="], ["array", "<f8", [2], "u73X2d98Wz67vdfZ33x7Pg=="], ["array", "<f8", [2], "EeotgZmXkT1iWTdNViTCvQ=="], ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]]', '["list", ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAADwPw=="], ["array", "<f8", [2], "AAAAACBlIUEAAAAAIGUxwQ=="], ["array", "<f8", [2], "AABAJGPpUkIAAEAkY+lyQg=="], ["array", "<f8", [2], "gBwfa4CPhEOAHB9rgI+0ww=="], ["array", "<f8", [2], "6hh2a2tatkTqGHZra1r2RA=="]]'])]}
EXERCISES['polynomial_features_2d'] = {'parameters': ['X', 'degree'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAIQAAAAAAAAPC/AAAAAAAA4D8="], 2]', '["array", "<f8", [2, 6], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAYQAAAAAAAACJAAAAAAAAA8D8AAAAAAADwvwAAAAAAAOA/AAAAAAAA8D8AAAAAAADgvwAAAAAAANA/"]'), ('["tuple", ["array", "<f8", [1, 2], "AAAAAAAAAEAAAAAAAAAIQA=="], 3]', '["array", "<f8", [1, 10], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAYQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAoQAAAAAAAADJAAAAAAAAAO0A="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2, 2], "AAAAAAAA8L8AAAAAAAAGQAAAAAAAAARAAAAAAAAABkA="], 0]', '["tuple", ["array", "<f8", [2, 2], "AAAAAAAAAMAAAAAAAAAGQAAAAAAAAPg/AAAAAAAA9D8="], 1]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAABEAAAAAAAAD8vwAAAAAAAPg/AAAAAAAA/L8AAAAAAADwvwAAAAAAAOi/"], 2]', '["tuple", ["array", "<f8", [6, 2], "AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPi/AAAAAAAA0L8AAAAAAADwvwAAAAAAANC/AAAAAAAAAMAAAAAAAAD0vwAAAAAAAPA/AAAAAAAA/L8AAAAAAAD4PwAAAAAAAPS/"], 2]', '["tuple", ["array", "<f8", [2, 2], "AAAAAAAA4L8AAAAAAAD0vwAAAAAAAPA/AAAAAAAA6D8="], 3]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAACQAAAAAAAAABAAAAAAAAA6D8AAAAAAADgPwAAAAAAAPQ/"], 4]', '["tuple", ["array", "<f8", [1, 2], "vHmqQ26GOz+8eapDboZLvw=="], 4]', '["tuple", ["array", "<f8", [1, 2], "AAAAAEB3G0EAAAAAQHcrwQ=="], 4]'], 'mistakes': [('The cross terms, such as u v, are missing. Without them the effect of u cannot depend on v.', ['["array", "<f8", [2, 5], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAiQAAAAAAAAPA/AAAAAAAA8L8AAAAAAADgPwAAAAAAAPA/AAAAAAAA0D8="]', '["array", "<f8", [1, 7], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAEEAAAAAAAAAiQAAAAAAAACBAAAAAAAAAO0A="]'], ['["array", "<f8", [2, 1], "AAAAAAAA8D8AAAAAAADwPw=="]', '["array", "<f8", [2, 3], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAAZAAAAAAAAA8D8AAAAAAAD4PwAAAAAAAPQ/"]', '["array", "<f8", [3, 5], "AAAAAAAA8D8AAAAAAAAEQAAAAAAAAPy/AAAAAAAAGUAAAAAAAIAIQAAAAAAAAPA/AAAAAAAA+D8AAAAAAAD8vwAAAAAAAAJAAAAAAACACEAAAAAAAADwPwAAAAAAAPC/AAAAAAAA6L8AAAAAAADwPwAAAAAAAOI/"]', '["array", "<f8", [6, 5], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPS/AAAAAAAA8D8AAAAAAAD5PwAAAAAAAPA/AAAAAAAA+L8AAAAAAADQvwAAAAAAAAJAAAAAAAAAsD8AAAAAAADwPwAAAAAAAPC/AAAAAAAA0L8AAAAAAADwPwAAAAAAALA/AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPS/AAAAAAAAEEAAAAAAAAD5PwAAAAAAAPA/AAAAAAAA8D8AAAAAAAD8vwAAAAAAAPA/AAAAAACACEAAAAAAAADwPwAAAAAAAPg/AAAAAAAA9L8AAAAAAAACQAAAAAAAAPk/"]', '["array", "<f8", [2, 7], "AAAAAAAA8D8AAAAAAADgvwAAAAAAAPS/AAAAAAAA0D8AAAAAAAD5PwAAAAAAAMC/AAAAAABA/78AAAAAAADwPwAAAAAAAPA/AAAAAAAA6D8AAAAAAADwPwAAAAAAAOI/AAAAAAAA8D8AAAAAAADbPw=="]', '["array", "<f8", [3, 9], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAAJAAAAAAAAA8D8AAAAAAEAUQAAAAAAAAPA/AAAAAADIJkAAAAAAAADwPwAAAAAAoTlAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAOg/AAAAAAAAEEAAAAAAAADiPwAAAAAAACBAAAAAAAAA2z8AAAAAAAAwQAAAAAAAQNQ/AAAAAAAA8D8AAAAAAADgPwAAAAAAAPQ/AAAAAAAA0D8AAAAAAAD5PwAAAAAAAMA/AAAAAABA/z8AAAAAAACwPwAAAAAAiANA"]', '["array", "<f8", [1, 9], "AAAAAAAA8D+8eapDboY7P7x5qkNuhku/61Iizw6thz7rUiLPDq2nPqQWXX1JV9Q9ma0dShVgBL4AAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [1, 9], "AAAAAAAA8D8AAAAAQHcbQQAAAABAdyvBAACAZPiSR0IAAIBk+JJnQgCFckbbO3RDAIVyRts7pMP8JpUS6F2hRPwmlRLoXeFE"]']), ('Each power goes up to `degree` by itself here. It is their sum that may not exceed `degree`.', ['["array", "<f8", [2, 9], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAACJAAAAAAAAAAEAAAAAAAAAYQAAAAAAAADJAAAAAAAAAEEAAAAAAAAAoQAAAAAAAAEJAAAAAAAAA8D8AAAAAAADgPwAAAAAAANA/AAAAAAAA8L8AAAAAAADgvwAAAAAAANC/AAAAAAAA8D8AAAAAAADgPwAAAAAAANA/"]', '["array", "<f8", [1, 16], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAACJAAAAAAAAAO0AAAAAAAAAAQAAAAAAAABhAAAAAAAAAMkAAAAAAAABLQAAAAAAAABBAAAAAAAAAKEAAAAAAAABCQAAAAAAAAFtAAAAAAAAAIEAAAAAAAAA4QAAAAAAAAFJAAAAAAAAAa0A="]'], ['["array", "<f8", [2, 1], "AAAAAAAA8D8AAAAAAADwPw=="]', '["array", "<f8", [2, 4], "AAAAAAAA8D8AAAAAAAAGQAAAAAAAAADAAAAAAAAAFsAAAAAAAADwPwAAAAAAAPQ/AAAAAAAA+D8AAAAAAAD+Pw=="]', '["array", "<f8", [3, 9], "AAAAAAAA8D8AAAAAAAD8vwAAAAAAgAhAAAAAAAAABEAAAAAAAIARwAAAAAAAoB5AAAAAAAAAGUAAAAAAAOAlwAAAAAAAJDNAAAAAAAAA8D8AAAAAAAD8vwAAAAAAgAhAAAAAAAAA+D8AAAAAAAAFwAAAAAAAYBJAAAAAAAAAAkAAAAAAAIAPwAAAAAAAkBtAAAAAAAAA8D8AAAAAAADovwAAAAAAAOI/AAAAAAAA8L8AAAAAAADoPwAAAAAAAOK/AAAAAAAA8D8AAAAAAADovwAAAAAAAOI/"]', '["array", "<f8", [6, 9], "AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPk/AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPk/AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPk/AAAAAAAA8D8AAAAAAADQvwAAAAAAALA/AAAAAAAA+L8AAAAAAADYPwAAAAAAALi/AAAAAAAAAkAAAAAAAADivwAAAAAAAMI/AAAAAAAA8D8AAAAAAADQvwAAAAAAALA/AAAAAAAA8L8AAAAAAADQPwAAAAAAALC/AAAAAAAA8D8AAAAAAADQvwAAAAAAALA/AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPk/AAAAAAAAAMAAAAAAAAAEQAAAAAAAAAnAAAAAAAAAEEAAAAAAAAAUwAAAAAAAABlAAAAAAAAA8D8AAAAAAAD8vwAAAAAAgAhAAAAAAAAA8D8AAAAAAAD8vwAAAAAAgAhAAAAAAAAA8D8AAAAAAAD8vwAAAAAAgAhAAAAAAAAA8D8AAAAAAAD0vwAAAAAAAPk/AAAAAAAA+D8AAAAAAAD+vwAAAAAAwAJAAAAAAAAAAkAAAAAAAIAGwAAAAAAAIAxA"]', '["array", "<f8", [2, 16], "AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPk/AAAAAABA/78AAAAAAADgvwAAAAAAAOQ/AAAAAAAA6b8AAAAAAEDvPwAAAAAAANA/AAAAAAAA1L8AAAAAAADZPwAAAAAAQN+/AAAAAAAAwL8AAAAAAADEPwAAAAAAAMm/AAAAAABAzz8AAAAAAADwPwAAAAAAAOg/AAAAAAAA4j8AAAAAAADbPwAAAAAAAPA/AAAAAAAA6D8AAAAAAADiPwAAAAAAANs/AAAAAAAA8D8AAAAAAADoPwAAAAAAAOI/AAAAAAAA2z8AAAAAAADwPwAAAAAAAOg/AAAAAAAA4j8AAAAAAADbPw=="]', '["array", "<f8", [3, 25], "AAAAAAAA8D8AAAAAAAACQAAAAAAAQBRAAAAAAADIJkAAAAAAAKE5QAAAAAAAAPA/AAAAAAAAAkAAAAAAAEAUQAAAAAAAyCZAAAAAAAChOUAAAAAAAADwPwAAAAAAAAJAAAAAAABAFEAAAAAAAMgmQAAAAAAAoTlAAAAAAAAA8D8AAAAAAAACQAAAAAAAQBRAAAAAAADIJkAAAAAAAKE5QAAAAAAAAPA/AAAAAAAAAkAAAAAAAEAUQAAAAAAAyCZAAAAAAAChOUAAAAAAAADwPwAAAAAAAOg/AAAAAAAA4j8AAAAAAADbPwAAAAAAQNQ/AAAAAAAAAEAAAAAAAAD4PwAAAAAAAPI/AAAAAAAA6z8AAAAAAEDkPwAAAAAAABBAAAAAAAAACEAAAAAAAAACQAAAAAAAAPs/AAAAAABA9D8AAAAAAAAgQAAAAAAAABhAAAAAAAAAEkAAAAAAAAALQAAAAAAAQARAAAAAAAAAMEAAAAAAAAAoQAAAAAAAACJAAAAAAAAAG0AAAAAAAEAUQAAAAAAAAPA/AAAAAAAA9D8AAAAAAAD5PwAAAAAAQP8/AAAAAACIA0AAAAAAAADgPwAAAAAAAOQ/AAAAAAAA6T8AAAAAAEDvPwAAAAAAiPM/AAAAAAAA0D8AAAAAAADUPwAAAAAAANk/AAAAAABA3z8AAAAAAIjjPwAAAAAAAMA/AAAAAAAAxD8AAAAAAADJPwAAAAAAQM8/kEHy//+H0z8AAAAAAACwPwAAAAAAALQ/AAAAAAAAuT8AAAAAAEC/P5BB8v//h8M/"]', '["array", "<f8", [1, 25], "AAAAAAAA8D+8eapDboZLv+tSIs8Orac+ma0dShVgBL4AAAAAAAAAALx5qkNuhjs/61Iizw6tl76kFl19SVf0PQAAAAAAAAAAAAAAAAAAAADrUiLPDq2HPqQWXX1JV+S9AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAApBZdfUlX1D0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]', '["array", "<f8", [1, 25], "AAAAAAAA8D8AAAAAQHcrwQAAgGT4kmdCAIVyRts7pMP8JpUS6F3hRAAAAABAdxtBAACAZPiSV8IAhXJG2zuUQ/wmlRLoXdHEbzEGhefPDUYAAIBk+JJHQgCFckbbO4TD/CaVEuhdwURvMQaF58/9xcryAh2EljlHAIVyRts7dEP8JpUS6F2xxG8xBoXnz+1FyvICHYSWKcfXmc5gWvZlSPwmlRLoXaFEbzEGhefP3cXK8gIdhJYZR9eZzmBa9lXIkx+KTrTZkkk="]']), ('Within each total degree, start with the highest power of u, the first feature. Yours start with v.', ['["array", "<f8", [2, 6], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAAABAAAAAAAAAIkAAAAAAAAAYQAAAAAAAABBAAAAAAAAA8D8AAAAAAADgPwAAAAAAAPC/AAAAAAAA0D8AAAAAAADgvwAAAAAAAPA/"]', '["array", "<f8", [1, 10], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAAABAAAAAAAAAIkAAAAAAAAAYQAAAAAAAABBAAAAAAAAAO0AAAAAAAAAyQAAAAAAAAChAAAAAAAAAIEA="]'], ['["array", "<f8", [2, 1], "AAAAAAAA8D8AAAAAAADwPw=="]', '["array", "<f8", [2, 3], "AAAAAAAA8D8AAAAAAAAGQAAAAAAAAADAAAAAAAAA8D8AAAAAAAD0PwAAAAAAAPg/"]', '["array", "<f8", [3, 6], "AAAAAAAA8D8AAAAAAAD8vwAAAAAAAARAAAAAAACACEAAAAAAAIARwAAAAAAAABlAAAAAAAAA8D8AAAAAAAD8vwAAAAAAAPg/AAAAAACACEAAAAAAAAAFwAAAAAAAAAJAAAAAAAAA8D8AAAAAAADovwAAAAAAAPC/AAAAAAAA4j8AAAAAAADoPwAAAAAAAPA/"]', '["array", "<f8", [6, 6], "AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPA/AAAAAAAA+T8AAAAAAAD0vwAAAAAAAPA/AAAAAAAA8D8AAAAAAADQvwAAAAAAAPi/AAAAAAAAsD8AAAAAAADYPwAAAAAAAAJAAAAAAAAA8D8AAAAAAADQvwAAAAAAAPC/AAAAAAAAsD8AAAAAAADQPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAD0vwAAAAAAAADAAAAAAAAA+T8AAAAAAAAEQAAAAAAAABBAAAAAAAAA8D8AAAAAAAD8vwAAAAAAAPA/AAAAAACACEAAAAAAAAD8vwAAAAAAAPA/AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPg/AAAAAAAA+T8AAAAAAAD+vwAAAAAAAAJA"]', '["array", "<f8", [2, 10], "AAAAAAAA8D8AAAAAAAD0vwAAAAAAAOC/AAAAAAAA+T8AAAAAAADkPwAAAAAAANA/AAAAAABA/78AAAAAAADpvwAAAAAAANS/AAAAAAAAwL8AAAAAAADwPwAAAAAAAOg/AAAAAAAA8D8AAAAAAADiPwAAAAAAAOg/AAAAAAAA8D8AAAAAAADbPwAAAAAAAOI/AAAAAAAA6D8AAAAAAADwPw=="]', '["array", "<f8", [3, 15], "AAAAAAAA8D8AAAAAAAACQAAAAAAAAPA/AAAAAABAFEAAAAAAAAACQAAAAAAAAPA/AAAAAADIJkAAAAAAAEAUQAAAAAAAAAJAAAAAAAAA8D8AAAAAAKE5QAAAAAAAyCZAAAAAAABAFEAAAAAAAAACQAAAAAAAAPA/AAAAAAAA8D8AAAAAAADoPwAAAAAAAABAAAAAAAAA4j8AAAAAAAD4PwAAAAAAABBAAAAAAAAA2z8AAAAAAADyPwAAAAAAAAhAAAAAAAAAIEAAAAAAAEDUPwAAAAAAAOs/AAAAAAAAAkAAAAAAAAAYQAAAAAAAADBAAAAAAAAA8D8AAAAAAAD0PwAAAAAAAOA/AAAAAAAA+T8AAAAAAADkPwAAAAAAANA/AAAAAABA/z8AAAAAAADpPwAAAAAAANQ/AAAAAAAAwD8AAAAAAIgDQAAAAAAAQO8/AAAAAAAA2T8AAAAAAADEPwAAAAAAALA/"]', '["array", "<f8", [1, 15], "AAAAAAAA8D+8eapDboZLv7x5qkNuhjs/61Iizw6tpz7rUiLPDq2XvutSIs8OrYc+ma0dShVgBL6kFl19SVf0PaQWXX1JV+S9pBZdfUlX1D0AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [1, 15], "AAAAAAAA8D8AAAAAQHcrwQAAAABAdxtBAACAZPiSZ0IAAIBk+JJXwgAAgGT4kkdCAIVyRts7pMMAhXJG2zuUQwCFckbbO4TDAIVyRts7dEP8JpUS6F3hRPwmlRLoXdHE/CaVEuhdwUT8JpUS6F2xxPwmlRLoXaFE"]']), ('The right columns, in the wrong order. Sort them by total degree first: 1, then u, v, then the rest.', ['["array", "<f8", [2, 6], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAACJAAAAAAAAAAEAAAAAAAAAYQAAAAAAAABBAAAAAAAAA8D8AAAAAAADgPwAAAAAAANA/AAAAAAAA8L8AAAAAAADgvwAAAAAAAPA/"]', '["array", "<f8", [1, 10], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAACJAAAAAAAAAO0AAAAAAAAAAQAAAAAAAABhAAAAAAAAAMkAAAAAAAAAQQAAAAAAAAChAAAAAAAAAIEA="]'], ['["array", "<f8", [2, 1], "AAAAAAAA8D8AAAAAAADwPw=="]', '["array", "<f8", [2, 3], "AAAAAAAA8D8AAAAAAAAGQAAAAAAAAADAAAAAAAAA8D8AAAAAAAD0PwAAAAAAAPg/"]', '["array", "<f8", [3, 6], "AAAAAAAA8D8AAAAAAAD8vwAAAAAAgAhAAAAAAAAABEAAAAAAAIARwAAAAAAAABlAAAAAAAAA8D8AAAAAAAD8vwAAAAAAgAhAAAAAAAAA+D8AAAAAAAAFwAAAAAAAAAJAAAAAAAAA8D8AAAAAAADovwAAAAAAAOI/AAAAAAAA8L8AAAAAAADoPwAAAAAAAPA/"]', '["array", "<f8", [6, 6], "AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPk/AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPA/AAAAAAAA8D8AAAAAAADQvwAAAAAAALA/AAAAAAAA+L8AAAAAAADYPwAAAAAAAAJAAAAAAAAA8D8AAAAAAADQvwAAAAAAALA/AAAAAAAA8L8AAAAAAADQPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPk/AAAAAAAAAMAAAAAAAAAEQAAAAAAAABBAAAAAAAAA8D8AAAAAAAD8vwAAAAAAgAhAAAAAAAAA8D8AAAAAAAD8vwAAAAAAAPA/AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPk/AAAAAAAA+D8AAAAAAAD+vwAAAAAAAAJA"]', '["array", "<f8", [2, 10], "AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPk/AAAAAABA/78AAAAAAADgvwAAAAAAAOQ/AAAAAAAA6b8AAAAAAADQPwAAAAAAANS/AAAAAAAAwL8AAAAAAADwPwAAAAAAAOg/AAAAAAAA4j8AAAAAAADbPwAAAAAAAPA/AAAAAAAA6D8AAAAAAADiPwAAAAAAAPA/AAAAAAAA6D8AAAAAAADwPw=="]', '["array", "<f8", [3, 15], "AAAAAAAA8D8AAAAAAAACQAAAAAAAQBRAAAAAAADIJkAAAAAAAKE5QAAAAAAAAPA/AAAAAAAAAkAAAAAAAEAUQAAAAAAAyCZAAAAAAAAA8D8AAAAAAAACQAAAAAAAQBRAAAAAAAAA8D8AAAAAAAACQAAAAAAAAPA/AAAAAAAA8D8AAAAAAADoPwAAAAAAAOI/AAAAAAAA2z8AAAAAAEDUPwAAAAAAAABAAAAAAAAA+D8AAAAAAADyPwAAAAAAAOs/AAAAAAAAEEAAAAAAAAAIQAAAAAAAAAJAAAAAAAAAIEAAAAAAAAAYQAAAAAAAADBAAAAAAAAA8D8AAAAAAAD0PwAAAAAAAPk/AAAAAABA/z8AAAAAAIgDQAAAAAAAAOA/AAAAAAAA5D8AAAAAAADpPwAAAAAAQO8/AAAAAAAA0D8AAAAAAADUPwAAAAAAANk/AAAAAAAAwD8AAAAAAADEPwAAAAAAALA/"]', '["array", "<f8", [1, 15], "AAAAAAAA8D+8eapDboZLv+tSIs8Orac+ma0dShVgBL4AAAAAAAAAALx5qkNuhjs/61Iizw6tl76kFl19SVf0PQAAAAAAAAAA61Iizw6thz6kFl19SVfkvQAAAAAAAAAApBZdfUlX1D0AAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [1, 15], "AAAAAAAA8D8AAAAAQHcrwQAAgGT4kmdCAIVyRts7pMP8JpUS6F3hRAAAAABAdxtBAACAZPiSV8IAhXJG2zuUQ/wmlRLoXdHEAACAZPiSR0IAhXJG2zuEw/wmlRLoXcFEAIVyRts7dEP8JpUS6F2xxPwmlRLoXaFE"]']), ('The column of ones, the monomial of degree 0, is missing.', ['["array", "<f8", [2, 5], "AAAAAAAAAEAAAAAAAAAIQAAAAAAAABBAAAAAAAAAGEAAAAAAAAAiQAAAAAAAAPC/AAAAAAAA4D8AAAAAAADwPwAAAAAAAOC/AAAAAAAA0D8="]', '["array", "<f8", [1, 9], "AAAAAAAAAEAAAAAAAAAIQAAAAAAAABBAAAAAAAAAGEAAAAAAAAAiQAAAAAAAACBAAAAAAAAAKEAAAAAAAAAyQAAAAAAAADtA"]'], ['["array", "<f8", [2, 0], ""]', '["array", "<f8", [2, 2], "AAAAAAAAAMAAAAAAAAAGQAAAAAAAAPg/AAAAAAAA9D8="]', '["array", "<f8", [3, 5], "AAAAAAAABEAAAAAAAAD8vwAAAAAAABlAAAAAAACAEcAAAAAAAIAIQAAAAAAAAPg/AAAAAAAA/L8AAAAAAAACQAAAAAAAAAXAAAAAAACACEAAAAAAAADwvwAAAAAAAOi/AAAAAAAA8D8AAAAAAADoPwAAAAAAAOI/"]', '["array", "<f8", [6, 5], "AAAAAAAA8D8AAAAAAAD0vwAAAAAAAPA/AAAAAAAA9L8AAAAAAAD5PwAAAAAAAPi/AAAAAAAA0L8AAAAAAAACQAAAAAAAANg/AAAAAAAAsD8AAAAAAADwvwAAAAAAANC/AAAAAAAA8D8AAAAAAADQPwAAAAAAALA/AAAAAAAAAMAAAAAAAAD0vwAAAAAAABBAAAAAAAAABEAAAAAAAAD5PwAAAAAAAPA/AAAAAAAA/L8AAAAAAADwPwAAAAAAAPy/AAAAAACACEAAAAAAAAD4PwAAAAAAAPS/AAAAAAAAAkAAAAAAAAD+vwAAAAAAAPk/"]', '["array", "<f8", [2, 9], "AAAAAAAA4L8AAAAAAAD0vwAAAAAAANA/AAAAAAAA5D8AAAAAAAD5PwAAAAAAAMC/AAAAAAAA1L8AAAAAAADpvwAAAAAAQP+/AAAAAAAA8D8AAAAAAADoPwAAAAAAAPA/AAAAAAAA6D8AAAAAAADiPwAAAAAAAPA/AAAAAAAA6D8AAAAAAADiPwAAAAAAANs/"]', '["array", "<f8", [3, 14], "AAAAAAAA8D8AAAAAAAACQAAAAAAAAPA/AAAAAAAAAkAAAAAAAEAUQAAAAAAAAPA/AAAAAAAAAkAAAAAAAEAUQAAAAAAAyCZAAAAAAAAA8D8AAAAAAAACQAAAAAAAQBRAAAAAAADIJkAAAAAAAKE5QAAAAAAAAABAAAAAAAAA6D8AAAAAAAAQQAAAAAAAAPg/AAAAAAAA4j8AAAAAAAAgQAAAAAAAAAhAAAAAAAAA8j8AAAAAAADbPwAAAAAAADBAAAAAAAAAGEAAAAAAAAACQAAAAAAAAOs/AAAAAABA1D8AAAAAAADgPwAAAAAAAPQ/AAAAAAAA0D8AAAAAAADkPwAAAAAAAPk/AAAAAAAAwD8AAAAAAADUPwAAAAAAAOk/AAAAAABA/z8AAAAAAACwPwAAAAAAAMQ/AAAAAAAA2T8AAAAAAEDvPwAAAAAAiANA"]', '["array", "<f8", [1, 14], "vHmqQ26GOz+8eapDboZLv+tSIs8OrYc+61Iizw6tl77rUiLPDq2nPqQWXX1JV9Q9pBZdfUlX5L2kFl19SVf0PZmtHUoVYAS+AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<f8", [1, 14], "AAAAAEB3G0EAAAAAQHcrwQAAgGT4kkdCAACAZPiSV8IAAIBk+JJnQgCFckbbO3RDAIVyRts7hMMAhXJG2zuUQwCFckbbO6TD/CaVEuhdoUT8JpUS6F2xxPwmlRLoXcFE/CaVEuhd0cT8JpUS6F3hRA=="]'])]}
EXERCISES['rss'] = {'parameters': ['beta', 'X', 'y'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (18, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [1], "AAAAAAAAAEA="], ["array", "<f8", [3, 1], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAACEAAAAAAAAAAQAAAAAAAACJA"]]', '14.0'), ('["tuple", ["array", "<f8", [3], "q6qqqqqq8j9VVVVVVVXVP1VVVVVVVcW/"], ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAUQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="]]', '4.166666667')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [1], "AAAAAAAA8L8="], ["array", "<f8", [3, 1], "AAAAAAAAFEAAAAAAAAAQwAAAAAAAAAjA"], ["array", "<f8", [3], "AAAAAAAA8L8AAAAAAAAQQAAAAAAAABDA"]]', '["tuple", ["array", "<f8", [1], "AAAAAAAAAMA="], ["array", "<f8", [4, 1], "AAAAAAAA8L8AAAAAAAAIQAAAAAAAAAhAAAAAAAAAEEA="], ["array", "<f8", [4], "AAAAAAAAFEAAAAAAAAAAwAAAAAAAAADAAAAAAAAACEA="]]', '["tuple", ["array", "<f8", [1], "AAAAAAAAAMA="], ["array", "<f8", [5, 1], "AAAAAAAACEAAAAAAAADwvwAAAAAAAADAAAAAAAAAFEAAAAAAAAAAQA=="], ["array", "<f8", [5], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAAADAAAAAAAAA8L8AAAAAAADwvw=="]]', '["tuple", ["array", "<f8", [1], "AAAAAAAACMA="], ["array", "<f8", [10, 1], "AAAAAAAAEEAAAAAAAAAIQAAAAAAAABRAAAAAAAAA8L8AAAAAAAAUQAAAAAAAAABAAAAAAAAA8L8AAAAAAAAIQAAAAAAAABRAAAAAAAAAAEA="], ["array", "<f8", [10], "AAAAAAAAAEAAAAAAAAAAwAAAAAAAAADAAAAAAAAA8L8AAAAAAAAIwAAAAAAAAAhAAAAAAAAA8L8AAAAAAAAUQAAAAAAAAAhAAAAAAAAAFEA="]]', '["tuple", ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAD4vw=="], ["array", "<f8", [3, 2], "AAAAAAAACMAAAAAAAAAIQAAAAAAAAAjAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAA9D8AAAAAAAD0PwAAAAAAAOC/"]]', '["tuple", ["array", "<f8", [3], "AAAAAAAA8L8AAAAAAAAEQAAAAAAAAARA"], ["array", "<f8", [3, 3], "AAAAAAAA8L8AAAAAAAAAwAAAAAAAAADAAAAAAAAACEAAAAAAAAAIwAAAAAAAAPC/AAAAAAAAFEAAAAAAAAAUQAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAA9D8AAAAAAADgPwAAAAAAAOi/"]]', '["tuple", ["array", "<f8", [6], "AAAAAAAA4D8AAAAAAAD4PwAAAAAAAOC/AAAAAAAA+L8AAAAAAADgPwAAAAAAAOA/"], ["array", "<f8", [1, 6], "AAAAAAAAEEAAAAAAAAAAwAAAAAAAABBAAAAAAAAACMAAAAAAAAAQwAAAAAAAABBA"], ["array", "<f8", [1], "AAAAAAAA0D8="]]', '["tuple", ["array", "<f8", [5], "AAAAAAAA4D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAEAAAAAAAAD4vw=="], ["array", "<f8", [3, 5], "AAAAAAAAEEAAAAAAAADwPwAAAAAAAPC/AAAAAAAA8L8AAAAAAAAAQAAAAAAAABRAAAAAAAAA8L8AAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAwAAAAAAAABDAAAAAAAAACEAAAAAAAAAIQAAAAAAAAAjA"], ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/"]]', '["tuple", ["array", "<f8", [3], "AAAAAAAA8L8AAAAAAAD4vwAAAAAAAPg/"], ["array", "<f8", [10, 3], "AAAAAAAACMAAAAAAAAAQwAAAAAAAAADAAAAAAAAAEEAAAAAAAAAAwAAAAAAAABBAAAAAAAAA8D8AAAAAAAAUQAAAAAAAAAhAAAAAAAAA8D8AAAAAAADwPwAAAAAAABBAAAAAAAAACEAAAAAAAAAIQAAAAAAAABBAAAAAAAAA8L8AAAAAAAAAQAAAAAAAAPA/AAAAAAAACEAAAAAAAAAAwAAAAAAAABRAAAAAAAAA8L8AAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADwvwAAAAAAAAjAAAAAAAAAEMAAAAAAAADwPwAAAAAAAAjA"], ["array", "<f8", [10], "AAAAAAAA0D8AAAAAAADgPwAAAAAAAPA/AAAAAAAA6L8AAAAAAADQvwAAAAAAAPQ/AAAAAAAA8L8AAAAAAADgPwAAAAAAANC/AAAAAAAA8L8="]]', '["tuple", ["array", "<f8", [2], "AAAAAAAAEMAAAAAAAAAIwA=="], ["array", "<f8", [5, 2], "AAAAAAAAAMAAAAAAAAAUQAAAAAAAAAhAAAAAAAAACMAAAAAAAAAIwAAAAAAAAABAAAAAAAAACEAAAAAAAAAAQAAAAAAAABBAAAAAAAAAFEA="], ["array", "<f8", [5], "AAAAAAAAHMAAAAAAAAAIwAAAAAAAABhAAAAAAAAAMsAAAAAAAAA/wA=="]]', '["tuple", ["array", "<f8", [1], "vHmqQ26GSz8="], ["array", "<f8", [2, 1], "AAAAAAAA8D8AAAAAAAAAQA=="], ["array", "<f8", [2], "Tdu/stKkVD+8eapDboY7Pw=="]]', '["tuple", ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAwA=="], ["array", "<f8", [2, 2], "vHmqQ26GOz+8eapDboZLP03bv7LSpFQ/vHmqQ26GOz8="], ["array", "<f8", [2], "vHmqQ26GO7+8eapDboZLPw=="]]', '["tuple", ["array", "<f8", [1], "AAAAAICiGUE="], ["array", "<f8", [2, 1], "AAAAAAAA8D8AAAAAAAAAQA=="], ["array", "<f8", [2], "AAAAAOA5I0EAAAAAgKIJQQ=="]]', '["tuple", ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAwA=="], ["array", "<f8", [2, 2], "AAAAAICiCUEAAAAAgKIZQQAAAADgOSNBAAAAAICiCUE="], ["array", "<f8", [2], "AAAAAICiCcEAAAAAgKIZQQ=="]]'], 'mistakes': [('This is the mean of the squared residuals. The RSS is their sum.', ['4.666666667', '1.041666667'], ['21.66666667', '40.5', '35.2', '131.2', '46.04166667', '134.2916667', '1.5625', '25.08333333', '20.08125', '0.0', '8.82e-07', '4.41e-07', '220500000000.0', '110250000000.0']), ('This is half the RSS. Some books put a 1/2 in front to tidy the gradient; our definition has none.', ['7.0', '2.083333333'], ['32.5', '81.0', '88.0', '656.0', '69.0625', '201.4375', '0.78125', '37.625', '100.40625', '0.0', '8.82e-07', '4.41e-07', '220500000000.0', '110250000000.0']), ('This is the length of the residual vector. The RSS is its squared length: take no root.', ['3.741657387', '2.041241452'], ['8.062257748', '12.72792206', '13.26649916', '36.22154055', '11.75265927', '20.07174631', '1.25', '8.674675786', '14.17083272', '0.0', '0.001328156617', '0.000939148551', '664078.3086', '469574.2753']), ('This adds up the absolute residuals. The RSS adds up their squares.', ['6.0', '3.333333333'], ['11.0', '22.0', '26.0', '106.0', '19.0', '34.5', '1.25', '14.5', '38.75', '', '0.00168', '0.00126', '840000.0', '630000.0']), ('This squares the sum, so residuals of opposite sign cancel. Square each one first, then add.', ['4.0', '0.0'], ['9.0', '484.0', '196.0', '8100.0', '361.0', '169.0', '1.5625', '72.25', '126.5625', '0.0', '7.056e-07', '1.5876e-06', '176400000000.0', '396900000000.0']), ("A column of shape (N, 1) and a vector of shape (N,) broadcast to N by N. Check the residuals' shape.", ['114.0', '23.33333333'], ['253.0', '872.0', '940.0', '13078.0', '391.625', '1081.125', '1.5625', '171.75', '1884.875', '8172.0', '2.1168e-06', '5.9976e-06', '529200000000.0', '1499400000000.0'])]}
