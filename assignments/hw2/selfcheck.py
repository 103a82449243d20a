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


EXERCISES['bayes_error'] = {'parameters': ['posterior', 'weights'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (10, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3], "mpmZmZmZuT8AAAAAAADgP5qZmZmZmek/"], ["array", "<f8", [3], "AAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/"]]', '0.225')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [6], "exSuR+F6xD+F61G4HoXbPxSuR+F6FOY/ZmZmZmZm7j/hehSuR+HKP6RwPQrXo+A/"], ["array", "<f8", [6], "mpmZmZmZuT8zMzMzMzPTP5qZmZmZmck/AAAAAAAAAAAAAAAAAADQPzMzMzMzM8M/"]]', '["tuple", ["array", "<f8", [30], "16NwPQrX0z8K16NwPQrnP8P1KFyPwu0/ZmZmZmZm5j+kcD0K16PQP9ejcD0K1+s/ZmZmZmZm5j+kcD0K16PAP83MzMzMzNw/rkfhehSu7z9xPQrXo3DlP7gehetRuO4/9ihcj8L12D9cj8L1KFznPylcj8L1KOQ/16NwPQrX4z/2KFyPwvXoP/YoXI/C9eA/exSuR+F6xD9SuB6F61HIP+xRuB6F67E/mpmZmZmZ4T8pXI/C9SjsP7gehetRuO4/KVyPwvUo7D/NzMzMzMzcP7gehetRuN4/PQrXo3A92j/Xo3A9CtfjP5qZmZmZmak/"], ["array", "<f8", [30], "MzMzMzMz4z9mZmZmZmb+P2ZmZmZmZuY/MzMzMzMzA0BmZmZmZmYGQJqZmZmZmfE/AAAAAAAABEDNzMzMzMwAQAAAAAAAAARAmpmZmZmZ6T8AAAAAAAAEQGZmZmZmZvY/MzMzMzMz+z9mZmZmZmYCQM3MzMzMzPw/AAAAAAAA8D+amZmZmZkFQGZmZmZmZv4/mpmZmZmZ+T+amZmZmZkBQJqZmZmZmfk/AAAAAAAAAEBmZmZmZmYCQM3MzMzMzPQ/zczMzMzMBEDNzMzMzMwAQJqZmZmZmbk/zczMzMzMAEAAAAAAAAD4PzMzMzMzM9M/"]]', '["tuple", ["array", "<f8", [2], "mpmZmZmZyT/NzMzMzMzsPw=="], ["array", "<f8", [2], "CKOjZllB/T5bF21E5oDjPg=="]]', '["tuple", ["array", "<f8", [2], "mpmZmZmZyT/NzMzMzMzsPw=="], ["array", "<f8", [2], "AAAAYNcdBEIAAACAdNLqQQ=="]]'], 'mistakes': [('Every point counts equally here. Errors matter more where x is more likely, so use the weights.', ['0.2666666667'], ['0.2733333333', '0.2543333333', '0.15', '0.15']), ('The weights need not sum to 1. Divide by their total.', ['0.9'], ['0.3315', '13.977', '6.51e-06', '2520000000.0']), ('This is the chance that the Bayes classifier is right. It errs when the less likely class occurs.', ['0.775'], ['0.6685', '0.7332633588', '0.825', '0.825']), ('This picks one class for all points. Choose the likelier class at each point, and then average.', ['0.375'], ['0.4135', '0.4278053435', '0.375', '0.375']), ('The weighted errors are divided by the number of points. Divide by the total weight.', ['0.3'], ['0.05525', '0.4659', '3.255e-06', '1260000000.0'])]}
EXERCISES['one_neighbor_error'] = {'parameters': ['q'], 'symbols': ['q'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 0.1]', '0.18')], 'described': [], 'checks': ['["tuple", 0.41]', '["tuple", 0.701]', '["tuple", 0.647]', '["tuple", 0.945]', '["tuple", 0.256]', '["tuple", 0.989]', '["tuple", 0.114]', '["tuple", 0.68]', '["tuple", 0.156]', '["tuple", 0.532]', '["tuple", 0.207]', '["tuple", 0.602]', '["tuple", 0.23]', '["tuple", 0.455]', '["tuple", 0.38]', '["tuple", 0.208]'], 'mistakes': [('The two labels can disagree in two ways. This counts one of them.', ['0.09'], ['0.2419', '0.209599', '0.228391', '0.051975', '0.190464', '0.010879', '0.101004', '0.2176', '0.131664', '0.248976', '0.164151', '0.239596', '0.1771', '0.247975', '0.2356', '0.164736']), ('This is the chance that the two labels agree. An error is a disagreement.', ['0.82'], ['0.5162', '0.580802', '0.543218', '0.89605', '0.619072', '0.978242', '0.797992', '0.5648', '0.736672', '0.502048', '0.671698', '0.520808', '0.6458', '0.50405', '0.5288', '0.670528']), ('This is the Bayes error. 1-NN copies a random label, which is not always the likelier one.', ['0.1'], ['0.41', '0.299', '0.353', '0.055', '0.256', '0.011', '0.114', '0.32', '0.156', '0.468', '0.207', '0.398', '0.23', '0.455', '0.38', '0.208'])]}
EXERCISES['edge_length'] = {'parameters': ['r', 'p'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 0.25, 1]', '0.25'), ('["tuple", 0.25, 2]', '0.5'), ('["tuple", 0.25, 3]', '0.6299605249')], 'described': [], 'checks': ['["tuple", 0.54, 2]', '["tuple", 0.89, 5]', '["tuple", 0.53, 7]', '["tuple", 0.12, 20]', '["tuple", 0.38, 100]'], 'mistakes': [('This is the volume of a cube of side r. You know the volume, and want the side.', ['0.25', '0.0625', '0.015625'], ['0.2916', '0.5584059449', '0.0117471114', '0.0', '0.0']), ('This divides r by p. Powers bind more tightly than division, so an exponent 1/p needs brackets.', ['0.25', '0.125', '0.08333333333'], ['0.27', '0.178', '0.07571428571', '0.006', '0.0038']), ('A square root is right in two dimensions only. The volume multiplies p sides.', ['0.5', '0.5', '0.5'], ['0.7348469228', '0.9433981132', '0.7280109889', '0.3464101615', '0.6164414003'])]}
EXERCISES['kernel_smooth'] = {'parameters': ['X', 'y', 'X_new', 'bandwidth'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (17, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], 1.0]', '["array", "<f8", [2], "er+X45Gn8z9VhE/+5EsHQA=="]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], 2.0]', '["array", "<f8", [2], "Qb6vimpT8z+R0x7Jwd0AQA=="]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="], ["array", "<f8", [1, 2], "AAAAAAAAKEAAAAAAAAAkQA=="], 1.0]', '["array", "<f8", [1], "6KPd////B0A="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [1, 1], "ZmZmZmZm9j8="], ["array", "<f8", [1], "zczMzMzMJcA="], ["array", "<f8", [2, 1], "mpmZmZmZ2b8zMzMzMzPTPw=="], 1.0]', '["tuple", ["array", "<f8", [4, 2], "AAAAAAAA+D+amZmZmZnxP83MzMzMzATAAAAAAAAA8D8AAAAAAAAAQJqZmZmZmem/ZmZmZmZm9j9mZmZmZmb2vw=="], ["array", "<f8", [4], "mpmZmZmZF8AAAAAAAAASwDMzMzMzMwNAZmZmZmZmAkA="], ["array", "<f8", [4, 2], "mpmZmZmZ8T+amZmZmZnpP2ZmZmZmZua/mpmZmZmZ8T8zMzMzMzMHwAAAAAAAAPg/mpmZmZmZ2b+amZmZmZn5Pw=="], 1.0]', '["tuple", ["array", "<f8", [20, 3], "H4XrUbge8b/2KFyPwvXwvxSuR+F6FPY/w/UoXI/C+T9xPQrXo3D9v5qZmZmZmQHAj8L1KFyP0r97FK5H4XqEv2ZmZmZmZgTAAAAAAAAA9L9mZmZmZmbyPylcj8L1KOw/mpmZmZmZ4b9mZmZmZmb2v5qZmZmZmam/SOF6FK5HA8DsUbgehevBvwAAAAAAAOi/zczMzMzM+L8AAAAAAADgPylcj8L1KPi/SOF6FK5HAUCkcD0K16PQvzMzMzMzMwHAKVyPwvUoAECkcD0K16PgP0jhehSuR/k/rkfhehSu1z+F61G4HoUBwIXrUbgehfu/AAAAAAAABEDsUbgehevBvz0K16NwPeK/pHA9Ctej0L/sUbgehev1v6RwPQrXo+g/CtejcD0K5z/D9Shcj8LlP/YoXI/C9eg/CtejcD0K8z/hehSuR+H6P3sUrkfhetQ/UrgehetRyL/Xo3A9Ctf3P5qZmZmZmek/rkfhehSu1z/sUbgehesDwK5H4XoUrvM/uB6F61G43j/2KFyPwvXoPwAAAAAAAAAAmpmZmZmZ2T8AAAAAAADov3sUrkfhegTA9ihcj8L1AkAUrkfhehTuv4XrUbgehfe/H4XrUbgeA0B7FK5H4Xr8v2ZmZmZmZvY/"], ["array", "<f8", [20], "mpmZmZmZIEAzMzMzMzMLwGZmZmZmZhLAZmZmZmZmEkAzMzMzMzMDwJqZmZmZmfG/MzMzMzMz+z9mZmZmZmYGwAAAAAAAAOA/MzMzMzMz+z+amZmZmZn5P2ZmZmZmZhbAAAAAAAAAEEDNzMzMzMwUQJqZmZmZmck/ZmZmZmZmCsAzMzMzMzP7v5qZmZmZmSJAmpmZmZmZ8b/NzMzMzMwUQA=="], ["array", "<f8", [5, 3], "4XoUrkfhAkDXo3A9Ctfjv83MzMzMzOQ/7FG4HoXrAUA9CtejcD0CQFyPwvUoXPe/uB6F61G4BMCkcD0K16Pov8P1KFyPwuU/9ihcj8L1AkDXo3A9Ctfzv83MzMzMzOy/mpmZmZmZ/T8fhetRuB71P+xRuB6F6/k/"], 1.0]', '["tuple", ["array", "<f8", [3, 1], "zczMzMzMAEAAAAAAAAAAwAAAAAAAAABA"], ["array", "<f8", [3], "AAAAAAAAFECamZmZmZkRwJqZmZmZmbk/"], ["array", "<f8", [2, 1], "MzMzMzMz+z9mZmZmZmbmPw=="], 0.5]', '["tuple", ["array", "<f8", [5, 2], "MzMzMzMzA8DNzMzMzMwMQJqZmZmZmSLAZmZmZmZmFsCamZmZmZnZvzMzMzMzM/s/mpmZmZmZFUBmZmZmZmb2P2ZmZmZmZgrAAAAAAAAAFsA="], ["array", "<f8", [5], "mpmZmZmZI8AzMzMzMzMLQM3MzMzMzPy/ZmZmZmZm/j9mZmZmZmYUwA=="], ["array", "<f8", [3, 2], "zczMzMzMCEAAAAAAAAAWwGZmZmZmZgZAMzMzMzMzC8AzMzMzMzMPQJqZmZmZmRVA"], 3.0]', '["tuple", ["array", "<f8", [8, 2], "MzMzMzPzVsBmZmZmZqZawM3MzMzMrFXAzczMzMysW8AzMzMzMxNiwJqZmZmZmU7AmpmZmZlZSUDNzMzMzGxSQAAAAAAAwFnAMzMzMzNTY0AzMzMzMyNhwGZmZmZmFmHAmpmZmZlZRkAzMzMzM/NZQM3MzMzMbFfAZmZmZmbmQUA="], ["array", "<f8", [8], "mpmZmZmZAcBmZmZmZmb2v83MzMzMzADAmpmZmZmZub/NzMzMzMwUQGZmZmZmZhJAMzMzMzMzA8BmZmZmZmYCQA=="], ["array", "<f8", [1, 2], "zczMzMzMYcDNzMzMzIxWQA=="], 50.0]', '["tuple", ["array", "<f8", [3, 1], "AAAAAAAAAACamZmZmZm5P5qZmZmZmck/"], ["array", "<f8", [3], "ZmZmZmZmEECamZmZmZkJQGZmZmZmZiFA"], ["array", "<f8", [3, 1], "AAAAAAAANMAAAAAAAAAAAAAAAAAAADJA"], 2.0]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAAAABLsDic+dU8Pw=="], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAkQA=="], ["array", "<f8", [2, 1], "S7A4nPnVHD84hCo1e6BVvw=="], 0.00033]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAAAAAAAAAAgIQuQQ=="], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAkQA=="], ["array", "<f8", [2, 1], "AAAAAICEDkEAAAAAYONGwQ=="], 750000.0]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAAAAAAAAAAAAAAQA=="], ["array", "<f8", [2], "MUUU7vAynj4/q8yU1t/SPg=="], ["array", "<f8", [1, 1], "AAAAAAAA4D8="], 1.0]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAAAAAAAAAAAAAAQA=="], ["array", "<f8", [2], "AAAAYLgT6kEAAAA8U0wgQg=="], ["array", "<f8", [1, 1], "AAAAAAAA4D8="], 1.0]'], 'mistakes': [('This is a weighted sum. To make it an average, divide by the total weight at each query.', ['["array", "<f8", [2], "2GO6wWTL9D8Nms1LFB39Pw=="]', '["array", "<f8", [2], "M607gL8gB0Cwfj5aNO4FQA=="]', '["array", "<f8", [1], "AAAAAAAAAAA="]'], ['["array", "<f8", [2], "C+gJdLtBAcB7iEZ3EM8XwA=="]', '["array", "<f8", [4], "GMikoIpIEsA5dzrehNXzv4SUfEXnXw7AqHeiOAjZ8r8="]', '["array", "<f8", [5], "NlZ5OgvqB0Atbzmg5undP3Hs6J7GjPc/+4VZk2ex8b/I2JQhSrAJQA=="]', '["array", "<f8", [2], "zw3MWNS2DUCEeXVxh0S6Pw=="]', '["array", "<f8", [3], "BXx2OReB37+Oj5TB0c3gv1W3PlmmeOC/"]', '["array", "<f8", [1], "ruVy3FlyA0A="]', '["array", "<f8", [3], "AAAAAAAAAABG6l6jvOcvQAAAAAAAAAAA"]', '["array", "<f8", [2], "KxnkVIkLHEBpAIN11ms2Pw=="]', '["array", "<f8", [2], "KxnkVIkLHEBpAIN11ms2Pw=="]', '["array", "<f8", [1], "xRw6k04svz4="]', '["array", "<f8", [1], "AAAAVwzrCkI="]']), ('The exponent divides by 2h. A squared distance needs a squared bandwidth.', ['["array", "<f8", [2], "er+X45Gn8z9VhE/+5EsHQA=="]', '["array", "<f8", [2], "DGImpS5W8j970i5L4G8EQA=="]', '["array", "<f8", [1], "6KPd////B0A="]'], ['["array", "<f8", [2], "zczMzMzMJcDNzMzMzMwlwA=="]', '["array", "<f8", [4], "Twf5c+avD8Ci/FZLN/ISwNeiCiEVABLAdvlawJn2FMA="]', '["array", "<f8", [5], "I5G9qwy1/z/xcDPD494BQIQzdMMhEf8/kBK829zr4L+s5h3Nr28AQA=="]', '["array", "<f8", [2], "tRkUvti2A0B8UVV9u6gBQA=="]', '["array", "<f8", [3], "f7JkuWXaEMByPVKINaHYP5HTGRAIcfY/"]', '["array", "<f8", [1], "vO5KHpH3AkA="]', '["array", "<f8", [3], "W05vapMpEUDje8hZrUsVQIAsZZWpIhtA"]', '["array", "<f8", [2], "VisTfqn/FUDLui7lRPsVQA=="]', '["array", "<f8", [2], "AAAAAAAA+H8AAAAAAAD4fw=="]', '["array", "<f8", [1], "s+ZTl97SuT4="]', '["array", "<f8", [1], "AACQo4dMBkI="]']), ("The 2 is missing from the exponent's denominator, so your kernel is too narrow.", ['["array", "<f8", [2], "6mxZotlL9z/7o0cKZ/oHQA=="]', '["array", "<f8", [2], "DGImpS5W8j970i5L4G8EQA=="]', '["array", "<f8", [1], "AAAAAAAACEA="]'], ['["array", "<f8", [2], "zczMzMzMJcDNzMzMzMwlwA=="]', '["array", "<f8", [4], "TI+1pV/rFcD5eOtz6j0TwFNCeAAAABLArkSWiJRrFsA="]', '["array", "<f8", [5], "STRJeLcIBEA8hSxwUTAPQOLejekvpgJA0OBm3TWj5b/3FnYbS4X5Pw=="]', '["array", "<f8", [2], "N4Q3X32sAUC2HQQxkXn1Pw=="]', '["array", "<f8", [3], "RY3zS4U7DMCvZorpnKDNv8WAbQhDMeY/"]', '["array", "<f8", [1], "zsMlodYfDUA="]', '["array", "<f8", [3], "W05vapMpEUDje8hZrUsVQIAsZZWpIhtA"]', '["array", "<f8", [2], "BSRQs/b5DEBkxKUtJQDwPw=="]', '["array", "<f8", [2], "BSRQs/b5DEBkxKUtJQDwPw=="]', '["array", "<f8", [1], "aeTzUXNMrz4="]', '["array", "<f8", [1], "AADA4M0G+0E="]']), ('The exponent is multiplied by h^2, not divided by it. Check the brackets around 2 h^2.', ['["array", "<f8", [2], "er+X45Gn8z9VhE/+5EsHQA=="]', '["array", "<f8", [2], "gG74dZEu/D/pcyCx/v8HQA=="]', '["array", "<f8", [1], "6KPd////B0A="]'], ['["array", "<f8", [2], "zczMzMzMJcDNzMzMzMwlwA=="]', '["array", "<f8", [4], "Twf5c+avD8Ci/FZLN/ISwNeiCiEVABLAdvlawJn2FMA="]', '["array", "<f8", [5], "I5G9qwy1/z/xcDPD494BQIQzdMMhEf8/kBK829zr4L+s5h3Nr28AQA=="]', '["array", "<f8", [2], "RUmZ62xM/z8rQgBcCNvxPw=="]', '["array", "<f8", [3], "ZmZmZmZmFMBmZmZmZmb+P2ZmZmZmZv4/"]', '["array", "<f8", [1], "AAAAAAAA+H8="]', '["array", "<f8", [3], "AAAAAAAA+H+v1ita8AgVQN4XXf8qZCFA"]', '["array", "<f8", [2], "AAAAAAAAFkAAAAAAAAAWQA=="]', '["array", "<f8", [2], "AAAAAAAA+H8AAAAAAAD4fw=="]', '["array", "<f8", [1], "s+ZTl97SuT4="]', '["array", "<f8", [1], "AACQo4dMBkI="]']), ('The exponent holds the distance. The Gaussian kernel takes its square.', ['["array", "<f8", [2], "HDL63pp09D8p6xu+o6cAQA=="]', '["array", "<f8", [2], "8v0/FO3G9j8aVf1/2fP5Pw=="]', '["array", "<f8", [1], "TRwvk5dzAUA="]'], ['["array", "<f8", [2], "zczMzMzMJcDNzMzMzMwlwA=="]', '["array", "<f8", [4], "c6L1oR86AcAXWVHUsC8EwBLkR8xRdw3AP531oNVeBcA="]', '["array", "<f8", [5], "+fiJpXZW7j+uJz1CezTuP6XMO0IVVO4/TDuwOVLo1j811+CyR/b1Pw=="]', '["array", "<f8", [2], "WgWrluZpAkCetiX2+bUAQA=="]', '["array", "<f8", [3], "B/P5Vlu9AsAQNosDJ/wCwIKFJJclNATA"]', '["array", "<f8", [1], "szWKRJsO4D8="]', '["array", "<f8", [3], "kA+3mcNBFUCQD7eZw0EVQMjgKzEEaRVA"]', '["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAD4fw=="]', '["array", "<f8", [2], "fSHkvP//FUD6Qsh5//8VQA=="]', '["array", "<f8", [1], "E2n0vvSZwD4="]', '["array", "<f8", [1], "AADwE7urDEI="]']), ('Far from the data your fit collapses to 0. There every weight is tiny, and a small constant added to the denominator swamps them all. You do not need one.', ['["array", "<f8", [2], "er+X45Gn8z9VhE/+5EsHQA=="]', '["array", "<f8", [2], "Qb6vimpT8z+R0x7Jwd0AQA=="]', '["array", "<f8", [1], "UGkv4EyNsT4="]'], ['["array", "<f8", [2], "zczMzMzMJcDNzMzMzMwlwA=="]', '["array", "<f8", [4], "Twf5c+avD8Ci/FZLN/ISwNeiCiEVABLAdvlawJn2FMA="]', '["array", "<f8", [5], "I5G9qwy1/z/xcDPD494BQIQzdMMhEf8/kBK829zr4L+s5h3Nr28AQA=="]', '["array", "<f8", [2], "2/splb0HA0AXkwuJDHf+Pw=="]', '["array", "<f8", [3], "r1FLfZ0nBcB62u7ZyyrzvwNWiPPid+q/"]', '["array", "<f8", [1], "3zvmE+TBDEA="]', '["array", "<f8", [3], "ZYQs7x+QHj7cHKJigFAVQCvDnzWEiRQ/"]', '["array", "<f8", [2], "9n2Jj4cQEkAtpvoXBknwPw=="]', '["array", "<f8", [2], "9n2Jj4cQEkAtpvoXBknwPw=="]', '["array", "<f8", [1], "s+ZTl97SuT4="]', '["array", "<f8", [1], "AACQo4dMBkI="]'])]}
EXERCISES['knn_classify'] = {'parameters': ['X', 'g', 'X_new', 'k'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (16, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<i8", [4], "AAAAAAAAAAAFAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [1, 2], "AAAAAAAAAEAAAAAAAAAAQA=="], 3]', '["array", "<i8", [1], "AAAAAAAAAAA="]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<i8", [4], "AQAAAAAAAAD//////////wEAAAAAAAAAAQAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], 1]', '["array", "<i8", [2], "//////////8BAAAAAAAAAA=="]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["text", [4], "cat", "dog", "dog", "cat"], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], 3]', '["text", [2], "cat", "dog"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [20, 2], "7FG4HoXr6b8fhetRuB4TQBSuR+F6FBPA9ihcj8L1EcDD9Shcj8IPwFK4HoXrUcg/H4XrUbgeEsCuR+F6FK4JwEjhehSuRwdACtejcD0K17+F61G4HoULwAAAAAAAAOC/AAAAAAAADsDD9Shcj8L1Px+F61G4HuU/exSuR+F65D+4HoXrUbj6P7gehetRuK6/SOF6FK5HB0ApXI/C9SgSQClcj8L1KBNAmpmZmZmZAcCPwvUoXI8SwClcj8L1KPA/FK5H4XoUE0CkcD0K16P8P3sUrkfheoQ/SOF6FK5HBcCuR+F6FK4FwIXrUbgehfe/mpmZmZmZ+b/2KFyPwvUEwKRwPQrXowxAUrgehetRAEDNzMzMzMwGQDMzMzMzM8M/pHA9CtejBMBI4XoUrkfRPylcj8L1KPQ/pHA9CtejEsA="], ["array", "<i8", [20], "AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAP////////////////////8BAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAD/////////////////////AQAAAAAAAAABAAAAAAAAAA=="], ["array", "<f8", [8, 2], "cT0K16NwC0CkcD0K16MCQPYoXI/C9RNApHA9CtejBsCkcD0K16PwvwrXo3A9CgVAAAAAAAAADkDNzMzMzMwSQIXrUbgehRNAw/UoXI/C1b9I4XoUrkcQwArXo3A9CgXACtejcD0Kt79SuB6F61H8P3E9CtejcN2/uB6F61G43j8="], 5]', '["tuple", ["array", "<f8", [12, 2], "XI/C9Shc7z89CtejcD3yvwAAAAAAAOi/9ihcj8L1E0DD9Shcj8IBwHsUrkfhegTApHA9CtejCkCamZmZmZmpv4XrUbgehQvA9ihcj8L1EMB7FK5H4XoMQGZmZmZmZu6/MzMzMzMzE0A9CtejcD0EwHE9CtejcP0/mpmZmZmZ6b9cj8L1KFz3P5qZmZmZmQVACtejcD0KCcD2KFyPwvXgPwAAAAAAAAzAzczMzMzM9L89CtejcD0OQLgehetRuOa/"], ["text", [12], "hen", "goat", "goat", "goat", "ox", "goat", "hen", "hen", "hen", "goat", "ox", "hen"], ["array", "<f8", [5, 2], "FK5H4XoUBsC4HoXrUbgAwK5H4XoUrgtAPQrXo3A9EsBmZmZmZmYAwBSuR+F6FADAMzMzMzMzEsBSuB6F61EKQD0K16NwPRLAFK5H4XoUAkA="], 4]', '["tuple", ["array", "<f8", [7, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAADwPw=="], ["array", "<i8", [7], "AwAAAAAAAAADAAAAAAAAAAMAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAUAAAAAAAAAAwAAAAAAAAA="], ["array", "<f8", [4, 2], "AAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPw=="], 2]', '["tuple", ["array", "<f8", [4, 1], "YTJVMCqpQz9hMlUwKqkzv2EyVTAqqSM/kst/SL99PT8="], ["array", "<i8", [4], "AwAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAA="], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], 1]', '["tuple", ["array", "<f8", [4, 1], "9Gvrp/+sqT/0a+un/6yZv/Rr66f/rIk/95Dwvb9Boz8="], ["array", "<i8", [4], "AQAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], 1]'], 'mistakes': [("This rounds the neighbours' mean label. Beyond two classes that is not a vote, so count them.", ['["list", 2]', '["list", -1, 1]', 'raises TypeError'], ['["list", 0, 1, 1, 0, 0, 1, 1, 1]', 'raises TypeError', '', '["list", 1]', '["list", 3]']), ('Only the nearest neighbour is being heard. All k of them vote.', ['["list", 5]', '["list", -1, 1]', '["list", "dog", "dog"]'], ['["list", -1, 1, 1, 1, 1, 1, 1, 1]', '["list", "goat", "hen", "goat", "goat", "goat"]', '["list", 3, 3, 3, 3]', '["list", 1]', '["list", 3]']), ('These are positions among the sorted classes. Return the labels themselves.', ['["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]', '["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]'], ['["array", "<i8", [8], "AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]', '["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<i8", [4], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "AwAAAAAAAAA="]']), ('The predictions go into an array of floats, which cannot hold strings. Try collecting a list.', ['["array", "<f8", [1], "AAAAAAAAAAA="]', '["array", "<f8", [2], "AAAAAAAA8L8AAAAAAADwPw=="]', 'raises ValueError'], ['["array", "<f8", [8], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPw=="]', 'raises ValueError', '["array", "<f8", [4], "AAAAAAAACEAAAAAAAAAIQAAAAAAAAAhAAAAAAAAACEA="]', '["array", "<f8", [1], "AAAAAAAA8D8="]', '["array", "<f8", [1], "AAAAAAAACEA="]']), ('Strings are cut to their first letter: an array made with `dtype=str` holds one character an entry.', ['["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [2], "//////////8BAAAAAAAAAA=="]', '["text", [2], "c", "d"]'], ['["array", "<i8", [8], "AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]', '["text", [5], "g", "h", "g", "g", "g"]', '["array", "<i8", [4], "AwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "AwAAAAAAAAA="]'])]}
EXERCISES['knn_error_rates'] = {'parameters': ['X', 'g', 'X_test', 'g_test', 'ks'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (11, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 1], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAHEA="], ["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA="], ["array", "<f8", [3, 1], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABxA"], ["array", "<i8", [3], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"], ["list", 3, 1, 2, 4]]', '["array", "<f8", [4], "tStMVVVV1T8AAAAAAAAAALUrTFVVVdU/tStMVVVV1T8="]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<i8", [4], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], ["array", "<i8", [2], "AQAAAAAAAAABAAAAAAAAAA=="], ["list", 1, 2, 3]]', '["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAOA/"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [6, 2], "AAAAAAAABMBmZmZmZmYSQGZmZmZmZhJAZmZmZmZm5j8AAAAAAADwPzMzMzMzM+M/MzMzMzMz479mZmZmZmYGwDMzMzMzMwfAzczMzMzMCMAzMzMzMzPjPwAAAAAAABDA"], ["array", "<i8", [6], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["array", "<f8", [5, 2], "MzMzMzMzC0AAAAAAAADgP2ZmZmZmZgLAmpmZmZmZE0BmZmZmZmYQwGZmZmZmZua/zczMzMzMAMBmZmZmZmYGQM3MzMzMzAxAMzMzMzMz4z8="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="], ["list", 6]]', '["tuple", ["array", "<f8", [20, 3], "w/UoXI/C7T/2KFyPwvUOQJqZmZmZmeE/H4XrUbge+T8pXI/C9Sjcv+F6FK5H4QRApHA9CtejBECF61G4HoUTQK5H4XoUrv8/exSuR+F6EMBI4XoUrkcHQJqZmZmZmck/MzMzMzMzBcDXo3A9CtcPQKRwPQrXo+C/4XoUrkfhEMDhehSuR+H6P4/C9Shcj/a/FK5H4XoU5j9cj8L1KFzfP3E9CtejcAfASOF6FK5HDUC4HoXrUbj6v3E9CtejcA/ArkfhehSu1z9xPQrXo3APwDMzMzMzMwFAzczMzMzM+L9xPQrXo3ANwArXo3A9Cg/AUrgehetRAkA9CtejcD36v7gehetRuAZAAAAAAAAAE8AzMzMzMzMRQM3MzMzMzBNAexSuR+F6pD89CtejcD0OwArXo3A9Cvu/hetRuB6FAcBSuB6F61H4PwrXo3A9Cg9AZmZmZmZmEcCF61G4HoX/v/YoXI/C9QzAUrgehetR2L9xPQrXo3DlP1yPwvUoXAVApHA9CtejBsAfhetRuB7lv0jhehSuR+G/zczMzMzMBsBxPQrXo3AJQIXrUbgehRHAFK5H4XoU9j8AAAAAAAAEwI/C9ShcjxBArkfhehSuA8DhehSuR+ECQPYoXI/C9fS/"], ["array", "<i8", [20], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAA=="], ["array", "<f8", [9, 3], "4XoUrkfhEEBxPQrXo3DlP0jhehSuRxJAZmZmZmZm8j8fhetRuB4JwFK4HoXrUQxAzczMzMzM3D9cj8L1KFwFQEjhehSuR/G/hetRuB6F67+amZmZmZmpv5qZmZmZmf2/w/UoXI/C7b/sUbgehev9P+F6FK5H4f6/rkfhehSuEkBmZmZmZmYOwD0K16NwPdq/PQrXo3A9E8CPwvUoXI8MwJqZmZmZmRBASOF6FK5HDUD2KFyPwvUCwDMzMzMzMwdA16NwPQrX07+uR+F6FK4NwOxRuB6F67E/"], ["array", "<i8", [9], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["list", 9, 4, 1]]', '["tuple", ["array", "<f8", [7, 1], "AAAAAAAAEEAAAAAAAAAgQAAAAAAAAABAAAAAAAAAUEAAAAAAAAAwQAAAAAAAAEBAAAAAAAAA8D8="], ["array", "<i8", [7], "AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [7, 1], "AAAAAAAAEEAAAAAAAAAgQAAAAAAAAABAAAAAAAAAUEAAAAAAAAAwQAAAAAAAAEBAAAAAAAAA8D8="], ["array", "<i8", [7], "AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="], ["list", 2, 3, 1, 7]]', '["tuple", ["array", "<f8", [4, 1], "A5Xx7zMubD8DlfHvMy5cvwOV8e8zLkw/wi/186YiZT8="], ["array", "<i8", [4], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], ["array", "<i8", [1], "AQAAAAAAAAA="], ["list", 1, 3]]', '["tuple", ["array", "<f8", [4, 1], "AAAAAKDwSUEAAAAAoPA5wQAAAACg8ClBAAAAAHh0Q0E="], ["array", "<i8", [4], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], ["array", "<i8", [1], "AQAAAAAAAAA="], ["list", 1, 3]]'], 'mistakes': [('This is the accuracy. The error rate is the share of predictions that are wrong.', ['["array", "<f8", [4], "JepZVVVV5T8AAAAAAADwPyXqWVVVVeU/JepZVVVV5T8="]', '["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAOA/"]'], ['["array", "<f8", [1], "MzMzMzMz4z8="]', '["array", "<f8", [3], "nY9lHMdxvD+dj2Ucx3HMP7UrTFVVVdU/"]', '["array", "<f8", [4], "9dJn27Zt6z9ZZN22bdvmPwAAAAAAAPA/TjdFkiRJ4j8="]', '["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAAA=="]', '["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAAA=="]']), ('This counts the errors. A rate divides by the number of test points.', ['["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8="]', '["array", "<f8", [3], "AAAAAAAAAAAAAAAAAAAAQAAAAAAAAPA/"]'], ['["array", "<f8", [1], "AAAAAAAAAEA="]', '["array", "<f8", [3], "AAAAAAAAIEAAAAAAAAAcQAAAAAAAABhA"]', '["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAAAAAAAAAAACEA="]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAADwPw=="]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAADwPw=="]']), ('The errors are divided by the size of the training set. They were counted on the test set.', ['["array", "<f8", [4], "AAAAAAAA0D8AAAAAAAAAAAAAAAAAANA/AAAAAAAA0D8="]', '["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADgPwAAAAAAANA/"]'], ['["array", "<f8", [1], "tStMVVVV1T8="]', '["array", "<f8", [3], "mpmZmZmZ2T9mZmZmZmbWPzMzMzMzM9M/"]', '["array", "<f8", [4], "LrRgkiRJwj9ON0WSJEnSPwAAAAAAAAAAZZF127Zt2z8="]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAADQPw=="]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAADQPw=="]']), ('This is the training error. Neighbours come from X, but the predictions are for X_test.', ['["array", "<f8", [4], "AAAAAAAA0D8AAAAAAAAAAAAAAAAAAOA/AAAAAAAA0D8="]', '["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADgPwAAAAAAAOA/"]'], ['["array", "<f8", [1], "AAAAAAAA4D8="]', '["array", "<f8", [3], "AAAAAAAA0D8zMzMzMzPTPwAAAAAAAAAA"]', '["array", "<f8", [4], "LrRgkiRJwj9ON0WSJEnSPwAAAAAAAAAAZZF127Zt2z8="]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAADQPw=="]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAADQPw=="]']), ('At even k, a share of exactly 0.5 is predicting 1. Use the two-class rule, which predicts 0.', ['["list", 0.3333333333, 0.0, 0.3333333333, 0.3333333333]', '["list", 0.0, 0.0, 0.5]'], ['["list", 0.6]', '["list", 0.8888888889, 0.6666666667, 0.6666666667]', '["list", 0.2857142857, 0.2857142857, 0.0, 0.4285714286]', '["list", 0.0, 1.0]', '["list", 0.0, 1.0]'])]}
EXERCISES['knn_probability'] = {'parameters': ['X', 'g', 'X_new', 'k'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (16, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<i8", [4], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], 3]', '["array", "<f8", [2], "tStMVVVV1T8l6llVVVXlPw=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [5, 2], "zczMzMzMDEDNzMzMzMz8v2ZmZmZmZvY/mpmZmZmZAcCamZmZmZnJvwAAAAAAAADAMzMzMzMzB0AAAAAAAAAQQAAAAAAAABTAmpmZmZmZAcA="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAA=="], ["array", "<f8", [2, 2], "mpmZmZmZ+b8AAAAAAAAEwJqZmZmZmfk/MzMzMzMzD0A="], 5]', '["tuple", ["array", "<f8", [6, 1], "ZmZmZmZm5j9mZmZmZmYKwDMzMzMzM/u/zczMzMzMDMAzMzMzMzMHQDMzMzMzM/s/"], ["array", "<i8", [6], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"], ["array", "<f8", [4, 1], "AAAAAAAA+L8zMzMzMzMTQJqZmZmZmfG/ZmZmZmZmBsA="], 1]', '["tuple", ["array", "<f8", [7, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQA=="], ["array", "<i8", [7], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [3, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA"], 3]', '["tuple", ["array", "<f8", [30, 3], "ZmZmZmZm1j/sUbgehesHQJqZmZmZmck/cT0K16Nw9T/hehSuR+H+vzMzMzMzM/e/cT0K16NwEsBxPQrXo3ASQClcj8L1KOy/CtejcD0KEkCkcD0K16MRQFK4HoXrUQjA4XoUrkfh2j9SuB6F61EGQIXrUbgehfM/H4XrUbgeBcCamZmZmZn9P4XrUbgehQHA4XoUrkfhBMDNzMzMzMzkvz0K16NwPQzArkfhehSu5z8zMzMzMzPrv8P1KFyPwuW/FK5H4XoU5j9SuB6F61H4Pz0K16NwPRPA9ihcj8L14L/hehSuR+EGwMP1KFyPwhBAzczMzMzMCMAzMzMzMzP3v7gehetRuPI/MzMzMzMzC8B7FK5H4XqEv6RwPQrXo+A/rkfhehSuAcDNzMzMzMwCwJqZmZmZmRHAAAAAAAAABkDhehSuR+EEwPYoXI/C9QRAKVyPwvUoEsDhehSuR+EIwMP1KFyPwvm/KVyPwvUo8D89CtejcD0CwHE9CtejcAtA9ihcj8L1CsCuR+F6FK7zPx+F61G4HgVAmpmZmZmZAUDXo3A9CtcSQDMzMzMzMxHAFK5H4XoUBMBmZmZmZmYTwBSuR+F6FN4/4XoUrkfhAsAK16NwPQoDwK5H4XoUrvs/w/UoXI/CxT9cj8L1KFz3P65H4XoUrhHA9ihcj8L1DEDD9Shcj8IPwGZmZmZmZgzACtejcD0K+z9I4XoUrkcDQJqZmZmZmfE/FK5H4XoUDMDXo3A9CtfjPz0K16NwPfK/hetRuB6FB0CamZmZmZnJv3E9CtejcO0/j8L1KFyPE8AK16NwPQoJQK5H4XoUrhJAPQrXo3A9BsAK16NwPQrXP8P1KFyPwtU/cT0K16NwAcBxPQrXo3ADwEjhehSuRw3AexSuR+F6EUAK16NwPQrXv9ejcD0K1w1AexSuR+F6AEDhehSuR+H6v3sUrkfheoS/"], ["array", "<i8", [30], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"], ["array", "<f8", [8, 3], "XI/C9ShcAcAUrkfhehQAQHE9CtejcBFAhetRuB6FAcDhehSuR+ESQOxRuB6F6wdAXI/C9Shc7z9mZmZmZmYCQHsUrkfhegxApHA9Ctej/L8zMzMzMzPzP6RwPQrXoxFAhetRuB6F47+F61G4HoXrP4XrUbgehRBAmpmZmZmZCcAAAAAAAAAQwFK4HoXrUQ7ASOF6FK5HBcD2KFyPwvUEwKRwPQrXowLAexSuR+F6E8CF61G4HoUTwK5H4XoUrgvA"], 8]', '["tuple", ["array", "<f8", [4, 1], "oDcVqTC2YD+gNxWpMLZQv6A3FakwtkA/b9Of/UgRWT8="], ["array", "<i8", [4], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], 2]', '["tuple", ["array", "<f8", [4, 1], "oDcVqTC2YD+gNxWpMLZQv6A3FakwtkA/b9Of/UgRWT8="], ["array", "<i8", [4], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], 1]', '["tuple", ["array", "<f8", [4, 1], "AAAAAMBcRUEAAAAAwFw1wQAAAADAXCVBAAAAAJAFQEE="], ["array", "<i8", [4], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], 2]', '["tuple", ["array", "<f8", [4, 1], "AAAAAMBcRUEAAAAAwFw1wQAAAADAXCVBAAAAAJAFQEE="], ["array", "<i8", [4], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], 1]'], 'mistakes': [('This counts the neighbours in class 1. A probability is their share of the k.', ['["array", "<i8", [2], "AQAAAAAAAAACAAAAAAAAAA=="]'], ['["array", "<i8", [2], "AgAAAAAAAAACAAAAAAAAAA=="]', '["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="]', '', '["array", "<i8", [8], "BAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAEAAAAAAAAAA=="]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]']), ('This is the probability of class 0. The exercise asks for that of class 1.', ['["array", "<f8", [2], "JepZVVVV5T+1K0xVVVXVPw=="]'], ['["array", "<f8", [2], "MzMzMzMz4z8zMzMzMzPjPw=="]', '["array", "<f8", [4], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8="]', '', '["array", "<f8", [8], "AAAAAAAA4D8AAAAAAADgPwAAAAAAAOA/AAAAAAAA5D8AAAAAAADoPwAAAAAAANg/AAAAAAAA2D8AAAAAAADgPw=="]', '["array", "<f8", [1], "AAAAAAAAAAA="]', '["array", "<f8", [1], "AAAAAAAA8D8="]', '["array", "<f8", [1], "AAAAAAAAAAA="]', '["array", "<f8", [1], "AAAAAAAA8D8="]']), ("This is the winning class's share. Return the share of class 1, even where it loses.", ['["array", "<f8", [2], "JepZVVVV5T8l6llVVVXlPw=="]'], ['["array", "<f8", [2], "MzMzMzMz4z8zMzMzMzPjPw=="]', '["array", "<f8", [4], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8="]', '["array", "<f8", [3], "JepZVVVV5T8l6llVVVXlPyXqWVVVVeU/"]', '["array", "<f8", [8], "AAAAAAAA4D8AAAAAAADgPwAAAAAAAOA/AAAAAAAA5D8AAAAAAADoPwAAAAAAAOQ/AAAAAAAA5D8AAAAAAADgPw=="]', '["array", "<f8", [1], "AAAAAAAA8D8="]', '["array", "<f8", [1], "AAAAAAAA8D8="]', '["array", "<f8", [1], "AAAAAAAA8D8="]', '["array", "<f8", [1], "AAAAAAAA8D8="]']), ('These are predicted labels. Return the estimated probabilities, before any threshold.', ['["array", "|b1", [2], "AAE="]'], ['["array", "|b1", [2], "AAA="]', '["array", "|b1", [4], "AQABAA=="]', '', '["array", "|b1", [8], "AAAAAAABAQA="]', '["array", "|b1", [1], "AQ=="]', '["array", "|b1", [1], "AA=="]', '["array", "|b1", [1], "AQ=="]', '["array", "|b1", [1], "AA=="]']), ('The count of class 1 is divided by N. Only k rows were counted.', ['["array", "<f8", [2], "AAAAAAAA0D8AAAAAAADgPw=="]'], ['["array", "<f8", [2], "mpmZmZmZ2T+amZmZmZnZPw=="]', '["array", "<f8", [4], "lahnVVVVxT8AAAAAAAAAAJWoZ1VVVcU/AAAAAAAAAAA="]', '', '["array", "<f8", [8], "0b3+EBERwT/Rvf4QERHBP9G9/hAREcE/mpmZmZmZuT9RuxQRERGxP5WoZ1VVVcU/lahnVVVVxT/Rvf4QERHBPw=="]', '["array", "<f8", [1], "AAAAAAAA4D8="]', '["array", "<f8", [1], "AAAAAAAAAAA="]', '["array", "<f8", [1], "AAAAAAAA4D8="]', '["array", "<f8", [1], "AAAAAAAAAAA="]']), ('The shares are rounded down. Look for `//`, or for an array of integers that they are stored in.', ['["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]'], ['["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]', '["array", "<i8", [8], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]'])]}
EXERCISES['knn_regress'] = {'parameters': ['X', 'y', 'X_new', 'k'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (21, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], 1]', '["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAIQA=="]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], 2]', '["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAD4Pw=="]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], 3]', '["array", "<f8", [2], "AAAAAAAA8D+7ksGqqqr6Pw=="]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [4], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], 4]', '["array", "<f8", [2], "AAAAAAAA+D8AAAAAAAD4Pw=="]'), ('["tuple", ["array", "<f8", [2, 2], "AAAAAAAACEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEA="], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAUQA=="], ["array", "<f8", [1, 2], "AAAAAAAAAAAAAAAAAAAAAA=="], 1]', '["array", "<f8", [1], "AAAAAAAAFEA="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [5, 1], "AAAAAAAABEDNzMzMzMwMwDMzMzMzMwvAAAAAAAAAAAAzMzMzMzMDQA=="], ["array", "<f8", [5], "MzMzMzMzB8AzMzMzMzPzP5qZmZmZmbm/AAAAAAAAHMCamZmZmZkfwA=="], ["array", "<f8", [2, 1], "ZmZmZmZmBsCamZmZmZn5Pw=="], 2]', '["tuple", ["array", "<f8", [12, 3], "UrgehetR8D+4HoXrUbgSwI/C9ShcjwRAhetRuB6FB0AzMzMzMzP/P8P1KFyPwglA16NwPQrXA0BI4XoUrkcBwAAAAAAAABPAuB6F61G4vr/D9Shcj8LtP8P1KFyPwvE/MzMzMzMzEMCPwvUoXI/Sv7gehetRuAbAexSuR+F6xL9cj8L1KFznPylcj8L1KArAuB6F61G4E8DXo3A9CtfzP0jhehSuRwlA7FG4HoXr6T9cj8L1KFzfv1yPwvUoXAVAmpmZmZmZ2b9cj8L1KFwJQOF6FK5H4RHAH4XrUbgeD0AAAAAAAAAGwKRwPQrXo/C/j8L1KFyP/r/2KFyPwvURwM3MzMzMzPi/KVyPwvUoDMDhehSuR+H2PwrXo3A9CgXA"], ["array", "<f8", [12], "AAAAAAAAIkAzMzMzMzMHwGZmZmZmZhpAzczMzMzM7L/NzMzMzMwWQM3MzMzMzATAmpmZmZmZCUCamZmZmZkRwDMzMzMzMwNAZmZmZmZmCkAzMzMzMzMqQM3MzMzMzPQ/"], ["array", "<f8", [12, 3], "16NwPQrXA0DhehSuR+H+v65H4XoUru+/9ihcj8L1DsCPwvUoXI/iPylcj8L1KBHACtejcD0KD8AUrkfhehQQwFK4HoXrUdi/pHA9CtejDEBcj8L1KFz/P+F6FK5H4QzAexSuR+F6E0BI4XoUrkcSQKRwPQrXo+g/uB6F61G4CkC4HoXrUbiuvxSuR+F6FBDAhetRuB6FDcBcj8L1KFwQwPYoXI/C9fg/uB6F61G4AkAK16NwPQoJwClcj8L1KA7AZmZmZmZm1j+F61G4HoXbv4XrUbgeheO/hetRuB6FAUDXo3A9CtcJQBSuR+F6FATAUrgehetRCsCamZmZmZnxv+F6FK5H4Q5ArkfhehSu17/NzMzMzMzsP7gehetRuBLA"], 5]', '["tuple", ["array", "<f8", [4, 2], "mpmZmZmZCUAzMzMzMzMLwJqZmZmZmRNAMzMzMzMz+78AAAAAAAASQAAAAAAAAAjAzczMzMzMCMAAAAAAAAAAAA=="], ["array", "<f8", [4], "MzMzMzMzH0AzMzMzMzMLwM3MzMzMzPw/mpmZmZmZE0A="], ["array", "<f8", [3, 2], "ZmZmZmZmEsDNzMzMzMz8P2ZmZmZmZv6/ZmZmZmZm9r8AAAAAAAASwAAAAAAAAADA"], 4]', '["tuple", ["array", "<f8", [7, 2], "AAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [7], "AAAAAAAAAEDNzMzMzMwAQAAAAAAAAPA/mpmZmZmZCUAAAAAAAAApQDMzMzMzMwNAAAAAAAAAHMA="], ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABA"], 1]', '["tuple", ["array", "<f8", [7, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAA=="], ["array", "<f8", [7], "mpmZmZmZ6b8AAAAAAAAeQGZmZmZmZhLAZmZmZmZmBsAzMzMzMzMLwM3MzMzMzADAMzMzMzMzI8A="], ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAA"], 4]', '["tuple", ["array", "<f8", [4, 1], "AAAAAKAORUEAAAAAoA41wQAAAACgDiVBAAAAAPCVP0E="], ["array", "<f8", [4], "AAAAAAAAIkAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAFEA="], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], 2]', '["tuple", ["array", "<f8", [3, 1], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [3], "AAAAEAFBAkIAAAAQAUESQgAAADIhiTRC"], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], 2]'], 'mistakes': [("This is the median of the neighbours' responses. Squared loss calls for their mean.", ['["list", 2.0, 3.0]', '["list", 1.0, 1.5]', '["list", 1.0, 2.0]', '["list", 1.5, 1.5]', '["list", 5.0]'], ['["list", 0.55, -5.4]', '["list", -0.9, 2.4, 5.7, 2.4, -2.6, 2.4, 5.7, 6.6, -0.9, -0.9, 3.2, 2.4]', '["list", 3.35, 3.35, 3.35]', '', '["list", -2.45, -3.1, -2.7]', '["list", 1.5]', '["list", 14700000000.0]']), ('Nearer neighbours are getting more weight. In k-NN all k count equally.', ['["list", 2.0, 3.0]', '["list", 1.171572875, 2.216388375]', '["list", 1.135956203, 2.188531157]', '["list", 1.348564258, 2.079965658]', '["list", 5.0]'], ['["list", 0.4571428571, -5.547058824]', '["list", 1.242194087, 3.428460398, 7.403122794, 1.753667396, -1.873556804, 2.471801861, 6.272370034, 5.747682687, 0.6045882865, 0.3986714565, 3.09460467, 1.332348382]', '["list", 3.787114574, 3.766551397, 3.767179145]', '', '', '["list", 1.333333333]', '["list", 9800000000.0]']), ("The neighbours' total is divided by N. Only k responses went into it.", ['["list", 0.5, 0.75]', '["list", 0.5, 0.75]', '["list", 0.75, 1.25]', '["list", 1.5, 1.5]', '["list", 2.5]'], ['["list", 0.22, -2.16]', '["list", 0.1666666667, 1.658333333, 2.35, 0.7333333333, -0.7, 0.7333333333, 2.216666667, 2.45, 0.7083333333, 0.2166666667, 1.666666667, 1.116666667]', '["list", 2.775, 2.775, 2.775]', '', '', '["list", 0.75]', '["list", 9800000000.0]']), ('This averages k + 1 neighbours. Check where your slice or loop ends.', ['["list", 1.0, 1.5]', '["list", 1.0, 1.666666667]', '["list", 1.5, 1.5]', '["list", 1.5, 1.5]', '["list", 3.0]'], ['["list", -1.966666667, -5.933333333]', '["list", 1.833333333, 3.166666667, 5.233333333, 0.9833333333, -0.85, 1.683333333, 4.283333333, 4.75, 1.633333333, 0.65, 4.283333333, 2.083333333]', '["list", 2.775, 2.775, 2.775]', '', '', '["list", 2.666666667]', '["list", 39200000000.0]']), ('This averages k - 1 neighbours. A slice already stops short of its end.', ['["list", NaN, NaN]', '["list", 2.0, 3.0]', '["list", 1.0, 1.5]', '["list", 1.0, 1.666666667]', '["list", NaN]'], ['["list", -0.1, -7.9]', '["list", 0.725, 1.7, 7.275, 2.425, -2.7, 2.425, 7.75, 5.1, -1.15, 1.375, 1.725, 1.925]', '["list", 3.1, 4.833333333, 4.833333333]', '["list", NaN, NaN, NaN]', '', '["list", 1.0]', '["list", 9800000000.0]']), ('These neighbours are the nearest in Manhattan distance. Euclidean distance adds squared differences.', ['["list", 2.0, 3.0]', '["list", 1.0, 1.5]', '["list", 1.0, 1.666666667]', '["list", 1.5, 1.5]', '["list", 1.0]'], ['["list", 0.55, -5.4]', '["list", 3.54, 2.0, 6.48, 1.36, -0.5, 3.08, 6.02, 5.88, 0.22, 0.96, 2.52, 1.36]', '["list", 2.775, 2.775, 2.775]', '', '', '["list", 1.5]', '["list", 14700000000.0]']), ('The means have lost their fractions. Are they stored in an array of integers?', ['["array", "<i8", [2], "AgAAAAAAAAADAAAAAAAAAA=="]', '["array", "<i8", [2], "AQAAAAAAAAABAAAAAAAAAA=="]', '["array", "<i8", [2], "AQAAAAAAAAABAAAAAAAAAA=="]', '["array", "<i8", [2], "AQAAAAAAAAABAAAAAAAAAA=="]', '["array", "<i8", [1], "BQAAAAAAAAA="]'], ['["array", "<i8", [2], "AAAAAAAAAAD7/////////w=="]', '', '["array", "<i8", [3], "AgAAAAAAAAACAAAAAAAAAAIAAAAAAAAA"]', '', '', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "ADMwbAMAAAA="]'])]}
EXERCISES['knn_two_class'] = {'parameters': ['X', 'g', 'X_new', 'k'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<i8", [4], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], 3]', '["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<i8", [4], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAEAAAAAAAAAAQAAAAAAAABRAAAAAAAAAFEA="], 2]', '["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [7, 2], "AAAAAAAAAAAAAAAAAAAAQAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAA=="], ["array", "<i8", [7], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="], ["array", "<f8", [4, 2], "AAAAAAAAAEAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAA8D8AAAAAAADwPw=="], 3]', '["tuple", ["array", "<f8", [4, 2], "zczMzMzMAECamZmZmZkJwDMzMzMzMxFAZmZmZmZmBsCamZmZmZnZvzMzMzMzMwdAmpmZmZmZ+b8AAAAAAAAIwA=="], ["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "mpmZmZmZ2b8AAAAAAAASQJqZmZmZmfm/mpmZmZmZ2b8="], 4]', '["tuple", ["array", "<f8", [4, 1], "XwfOGVHaaz9fB84ZUdpbv18HzhlR2ks/iIVa07zjZD8="], ["array", "<i8", [4], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], 1]'], 'mistakes': [('A share of exactly 0.5 is predicting 1. The rule predicts 1 only above 0.5.', ['["array", "|b1", [2], "AAE="]', '["array", "|b1", [2], "AQE="]'], ['["array", "|b1", [4], "AAAAAA=="]', '["array", "|b1", [2], "AQE="]', '["array", "|b1", [1], "AQ=="]']), ("An even split is going to the nearest neighbour's class. Here it always predicts 0.", ['["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]', '["array", "<i8", [2], "AQAAAAAAAAABAAAAAAAAAA=="]'], ['["array", "<i8", [4], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<i8", [1], "AQAAAAAAAAA="]']), ('These are still probabilities. Turn each into a 0 or a 1.', ['["array", "<f8", [2], "tStMVVVV1T8l6llVVVXlPw=="]', '["array", "<f8", [2], "AAAAAAAA4D8AAAAAAADgPw=="]'], ['["array", "<f8", [4], "tStMVVVV1T+1K0xVVVXVP7UrTFVVVdU/AAAAAAAAAAA="]', '["array", "<f8", [2], "AAAAAAAA4D8AAAAAAADgPw=="]', '["array", "<f8", [1], "AAAAAAAA8D8="]']), ('This predicts 1 only when all k neighbours agree. Converting to `int` rounds down.', ['["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]'], ['["array", "<i8", [4], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<i8", [1], "AQAAAAAAAAA="]'])]}
EXERCISES['majority_vote'] = {'parameters': ['labels'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (16, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<i8", [7], "AQAAAAAAAAAHAAAAAAAAAAcAAAAAAAAAAgAAAAAAAAAHAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAA="]]', '7'), ('["tuple", ["array", "<i8", [3], "AQAAAAAAAAD/////////////////////"]]', '-1'), ('["tuple", ["text", [4], "fox", "dog", "cat", "dog"]]', '"dog"')], 'described': [], 'checks': ['["tuple", ["array", "<i8", [9], "//////////8BAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAP////////////////////8BAAAAAAAAAP//////////"]]', '["tuple", ["array", "<i8", [101], "AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="]]', '["tuple", ["array", "<i8", [11], "AgAAAAAAAAAKAAAAAAAAAAIAAAAAAAAABAAAAAAAAAAeAAAAAAAAAAoAAAAAAAAAHgAAAAAAAAACAAAAAAAAAAoAAAAAAAAAAgAAAAAAAAAeAAAAAAAAAA=="]]', '["tuple", ["text", [7], "fox", "cat", "dog", "cat", "fox", "dog", "fox"]]', '["tuple", ["array", "<i8", [5], "AwAAAAAAAAAFAAAAAAAAAAkAAAAAAAAACQAAAAAAAAAFAAAAAAAAAA=="]]'], 'mistakes': [('This rounds the mean label. Labels are names, so count them: the mean of 0 and 2 is no vote for 1.', ['4', '0', 'raises TypeError'], ['0', '0', '12', 'raises TypeError', '6']), ("This is the winner's number of votes. Return its label.", ['3', '2', '2'], ['5', '51', '4', '3', '2']), ("This is the winner's position among the distinct labels. Return the label at that position.", ['3', '0', '1'], ['1', '0', '0', '2', '1']), ('The winner needs more votes than any rival, but it need not have more than half of them.', ['null', '-1', 'null'], ['1', '0', 'null', 'null', 'null']), ('`np.bincount` counts only whole numbers from 0 up. Labels may also be negative, or strings.', ['7', 'raises ValueError', 'raises TypeError'], ['raises ValueError', '0', '2', 'raises TypeError', '5'])]}
EXERCISES['empty_ball_probability'] = {'parameters': ['d', 'N', 'p'], 'symbols': ['d', 'N', 'p'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 0.5, 2, 3]', '0.765625')], 'described': [], 'checks': ['["tuple", 0.66, 3, 2]', '["tuple", 0.6, 7, 3]', '["tuple", 0.36, 6, 3]', '["tuple", 0.33, 4, 4]', '["tuple", 0.36, 6, 2]', '["tuple", 0.37, 7, 3]', '["tuple", 0.79, 2, 6]', '["tuple", 0.71, 8, 4]', '["tuple", 0.74, 7, 2]', '["tuple", 0.3, 8, 3]', '["tuple", 0.4, 7, 2]', '["tuple", 0.32, 3, 5]', '["tuple", 0.64, 7, 5]', '["tuple", 0.58, 7, 5]', '["tuple", 0.43, 2, 6]', '["tuple", 0.77, 4, 4]', '["tuple", 0.77, 6, 5]', '["tuple", 0.79, 8, 6]'], 'mistakes': [('This is the chance that one point lies outside the small ball. All N of them must.', ['0.875'], ['0.5644', '0.784', '0.953344', '0.98814079', '0.8704', '0.949347', '0.7569125445', '0.74588319', '0.4524', '0.973', '0.84', '0.9966445568', '0.8926258176', '0.9343643232', '0.993678637', '0.64846959', '0.7293215843', '0.7569125445']), ('This is the chance that the small ball holds at least one point: the complement of what is asked.', ['0.234375'], ['0.82021187', '0.8179408802', '0.2492457045', '0.04659964661', '0.565176213', '0.305015888', '0.4270834', '0.904199769', '0.9961215502', '0.1966538399', '0.7049096534', '0.01003259038', '0.5484705233', '0.3782529519', '0.01260276647', '0.8231689773', '0.8495076582', '0.8922628151']), ('This is the chance that not all N points are inside. You want the chance that none is.', ['0.984375'], ['0.91734605', '0.999978063', '0.9999999897', '0.9999999802', '0.9999952616', '0.9999999991', '0.940908489', '0.9999826113', '0.9852346388', '1.0', '0.9999973156', '0.9999999622', '0.9999998355', '0.9999999948', '0.9999600404', '0.9847295582', '0.999606702', '0.9999878073']), ('The part outside radius d is a shell, not a ball of radius 1 - d. Subtract volumes, not radii.', ['0.015625'], ['0.001544804416', '4.398e-09', '0.000324518554', '0.001648909588', '0.004722366483', '6.1115524e-05', '7.356e-09', '0.0', '6.451e-09', '0.000191581231', '0.000783641641', '0.003073503348', '0.0', '0.0', '0.001176246294', '6.1e-11', '0.0', '0.0'])]}
EXERCISES['median_nearest_distance'] = {'parameters': ['N', 'p'], 'symbols': ['N', 'p'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 500, 10]', '0.5177921311'), ('["tuple", 1, 2]', '0.7071067812')], 'described': [], 'checks': ['["tuple", 64, 2]', '["tuple", 39, 8]', '["tuple", 16, 3]', '["tuple", 32, 15]', '["tuple", 123, 15]', '["tuple", 165, 2]', '["tuple", 131, 4]', '["tuple", 71, 16]', '["tuple", 123, 10]', '["tuple", 21, 18]', '["tuple", 33, 15]', '["tuple", 190, 18]', '["tuple", 29, 13]', '["tuple", 171, 19]', '["tuple", 160, 16]', '["tuple", 109, 6]', '["tuple", 99, 2]'], 'mistakes': [('This is the share of the volume that lies within the median distance. One step remains: the radius.', ['0.001385333899', '0.5'], ['0.01077198681', '0.01761599633', '0.0423967193', '0.02142793791', '0.005619494171', '0.004192080599', '0.00527722611', '0.009715136512', '0.005619494171', '0.03246822148', '0.02078540275', '0.003641496666', '0.02361824528', '0.004045287973', '0.004322799567', '0.006338971852', '0.006977033368']), ('N and p have changed places. N counts the points, and p is the power of the radius.', ['0.9946074817', '0.2928932188'], ['0.980996218', '0.9381742553', '0.906058278', '0.9077381296', '0.9751308912', '0.9925855198', '0.9860659308', '0.956459646', '0.9782596792', '0.8555560541', '0.9104047192', '0.9829052909', '0.9030294479', '0.9807196517', '0.9804395604', '0.9798796783', '0.9876730996']), ('This is the median distance to the farthest point. Set the chance of an empty ball to one half.', ['0.9998613802', '0.7071067812'], ['0.9945994235', '0.9977808404', '0.9856631986', '0.9985569855', '0.999624381', '0.9979017584', '0.9986780746', '0.9993900213', '0.9994366245', '0.9981679575', '0.9986006826', '0.9997973459', '0.9981631025', '0.9997866811', '0.999729276', '0.9989407034', '0.9965053771']), ('This divides by N. Powers bind more tightly than division, so an exponent 1/N needs brackets.', ['0.999899955', '0.7071067812'], ['0.9960860907', '0.9983883745', '0.9894729024', '0.9989506605', '0.9997284818', '0.9984836989', '0.9990444327', '0.9995583996', '0.9995927504', '0.9986621429', '0.9989826863', '0.9998536192', '0.9986630681', '0.9998458929', '0.9998044008', '0.9992340086', '0.9974715509']), ('This divides by p. Powers bind more tightly than division, so an exponent 1/p needs brackets.', ['0.00013853339', '0.25'], ['0.005385993403', '0.002201999541', '0.01413223977', '0.001428529194', '0.000374632945', '0.0020960403', '0.001319306528', '0.000607196032', '0.000561949417', '0.001803790082', '0.001385693517', '0.00020230537', '0.001816788099', '0.000212909893', '0.000270174973', '0.001056495309', '0.003488516684'])]}
EXERCISES['nearest_neighbors'] = {'parameters': ['X', 'x', 'k'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, False), 'secret': False, 'pace': (25, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAAQA=="], 2]', '["array", "<i8", [2], "AQAAAAAAAAADAAAAAAAAAA=="]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [2], "AAAAAAAAFEAAAAAAAAAQQA=="], 1]', '["array", "<i8", [1], "AgAAAAAAAAA="]'), ('["tuple", ["array", "<f8", [2, 2], "AAAAAAAACEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEA="], ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="], 1]', '["array", "<i8", [1], "AQAAAAAAAAA="]'), ('["tuple", ["array", "<f8", [3, 3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAACJAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA+QAAAAAAAAAAA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"], 1]', '["array", "<i8", [1], "AQAAAAAAAAA="]'), ('["tuple", ["array", "<f8", [3, 2], "AAAAAAAAJEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8AAAAAAIBWQAAAAAAAAAAA"], ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="], 1]', '["array", "<i8", [1], "AQAAAAAAAAA="]'), ('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAAQA=="], 4]', '["array", "<i8", [4], "AQAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAA="]'), ('["tuple", ["array", "<f8", [3, 1], "AAAAAAAAAEAAAAAAAAAiQAAAAAAAAABA"], ["array", "<f8", [1], "AAAAAAAAAAA="], 2]', '["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [5, 1], "MzMzMzMzD8DNzMzMzMwEwDMzMzMzMwPAzczMzMzMEkAzMzMzMzMPQA=="], ["array", "<f8", [1], "mpmZmZmZBUA="], 2]', '["tuple", ["array", "<f8", [30, 3], "CtejcD0K77/sUbgehesJQLgehetRuBNA7FG4HoVrIsDhehSuR+HqP3sUrkfhevC/PQrXo3AdSkAK16NwPQrXP/YoXI/C9Q5AcT0K16MwS0AfhetRuB4TwKRwPQrXowTAH4XrUbg+S8BI4XoUrkcFQB+F61G4Hu2/UrgehetxRsBmZmZmZmb+P9ejcD0K1xJAmpmZmZmZHUDsUbgehesTwGZmZmZmZhBAj8L1KFzPT8CuR+F6FK4SwOxRuB6F6wVAj8L1KFwPTcAUrkfhehQTQHsUrkfherS/MzMzMzOTWMDXo3A9CtcQQB+F61G4HhJAw/UoXI/iVUC4HoXrUbi+vxSuR+F6FAJA7FG4HoULQ8DsUbgehesFwIXrUbgehRDAKVyPwvVoSsCF61G4HoURQBSuR+F6FO6/CtejcD0KFsBxPQrXo3ANwHsUrkfherQ/KVyPwvWoT0DNzMzMzMzkv2ZmZmZmZhNASOF6FK5HSsBI4XoUrkfhP0jhehSuR/0/AAAAAACASUCF61G4HoXrPxSuR+F6FPo/PQrXo3A9QEDXo3A9Ctf3v8P1KFyPwvE/9ihcj8KlV0CuR+F6FK4PQIXrUbgehQNASOF6FK53VUCuR+F6FK73vz0K16NwPRPAmpmZmZlZPEBmZmZmZmbyv+F6FK5H4fq/j8L1KFyPIkBmZmZmZmYOQK5H4XoUrvs/H4XrUbhOVUDsUbgehesHwAAAAAAAABDAj8L1KFyvT8AAAAAAAAAGwNejcD0K1/u/FK5H4XoUP8DNzMzMzMzwv+F6FK5H4QRAXI/C9Sj8TEA9CtejcD3aP1K4HoXrUQrAFK5H4XqUIMAzMzMzMzPjv3sUrkfhehFAcT0K16Nw9b8pXI/C9SgKwI/C9ShcjxHAzczMzMzMNMBcj8L1KFwHwKRwPQrXowJAPQrXo3A9QEDNzMzMzMwOwB+F61G4HgPA"], ["array", "<f8", [3], "AAAAAAAgSkAfhetRuB4BQHsUrkfhehNA"], 7]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAAHMAAAAAAAADwvwAAAAAAACZAAAAAAAAAMUAAAAAAAAAxwAAAAAAAADFA"], ["array", "<f8", [2], "AAAAAAAAMcAAAAAAAAAxQA=="], 3]', '["tuple", ["array", "<f8", [6, 2], "AAAAAAAAEEAAAAAAAAAiQAAAAAAAADJAAAAAAAAAGEAAAAAAAAAwQAAAAAAAACBAAAAAAAAAEMAAAAAAAAA0QAAAAAAAACjAAAAAAAAAKkAAAAAAAAAwQAAAAAAAACRA"], ["array", "<f8", [2], "AAAAAAAAMEAAAAAAAAAkQA=="], 4]', '["tuple", ["array", "<f8", [8, 2], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D8="], ["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAAQA=="], 3]', '["tuple", ["array", "<f8", [4, 1], "gJ9x4UBIRj+An3HhQEg2v4CfceFASCY/oDcVqTC2QD8="], ["array", "<f8", [1], "AAAAAAAAAAA="], 1]', '["tuple", ["array", "<f8", [4, 1], "AAAAAIAxN0EAAAAAgDEnwQAAAACAMRdBAAAAACBlMUE="], ["array", "<f8", [1], "AAAAAAAAAAA="], 1]'], 'mistakes': [('These rows are the nearest in Manhattan distance. Euclidean distance adds squared differences.', ['["array", "<i8", [2], "AQAAAAAAAAADAAAAAAAAAA=="]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [4], "AQAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAA="]', '["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="]'], ['["array", "<i8", [2], "BAAAAAAAAAADAAAAAAAAAA=="]', '["array", "<i8", [7], "AgAAAAAAAAAQAAAAAAAAAA4AAAAAAAAAGQAAAAAAAAADAAAAAAAAABEAAAAAAAAAHQAAAAAAAAA="]', '["array", "<i8", [3], "AgAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"]', '["array", "<i8", [4], "BQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [3], "BgAAAAAAAAAHAAAAAAAAAAAAAAAAAAAA"]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [1], "AgAAAAAAAAA="]']), ('The last feature plays no part in your distance. Check the range of your loop or slice.', ['["array", "<i8", [2], "AQAAAAAAAAADAAAAAAAAAA=="]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [4], "AQAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAA="]', '["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]'], ['["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]', '["array", "<i8", [7], "AgAAAAAAAAAQAAAAAAAAABkAAAAAAAAAAwAAAAAAAAAOAAAAAAAAABEAAAAAAAAAHQAAAAAAAAA="]', '["array", "<i8", [3], "AgAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"]', '["array", "<i8", [4], "AgAAAAAAAAAFAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [3], "AQAAAAAAAAAEAAAAAAAAAAYAAAAAAAAA"]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]']), ('A row at distance 0 is being left out. A training point is its own nearest neighbour.', ['["list", 1, 3]', '["list", 3]', '["list", 1]', '["list", 1]', '["list", 1]', '["list", 1, 3, 0, 2]', '["list", 0, 2]'], ['["list", 4, 3]', '["list", 2, 16, 25, 3, 14, 17, 29]', '', '', '["list", 6, 7, 0]', '["list", 2]', '["list", 2]']), ('The very nearest row is always skipped. Positions count from 0.', ['["array", "<i8", [2], "AwAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<i8", [1], "AwAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [3], "AwAAAAAAAAAAAAAAAAAAAAIAAAAAAAAA"]', '["array", "<i8", [2], "AgAAAAAAAAABAAAAAAAAAA=="]'], ['["array", "<i8", [2], "AwAAAAAAAAACAAAAAAAAAA=="]', '["array", "<i8", [7], "EAAAAAAAAAAZAAAAAAAAAAMAAAAAAAAADgAAAAAAAAARAAAAAAAAAB0AAAAAAAAAFAAAAAAAAAA="]', '["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]', '["array", "<i8", [4], "AgAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAwAAAAAAAAA="]', '', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]']), ('These are the neighbours after standardising. Measure distance on the features as given.', ['["array", "<i8", [2], "AQAAAAAAAAADAAAAAAAAAA=="]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [4], "AQAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAA="]', '["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="]'], ['["array", "<i8", [2], "BAAAAAAAAAADAAAAAAAAAA=="]', '["array", "<i8", [7], "AgAAAAAAAAAOAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAASAAAAAAAAAAoAAAAAAAAAFQAAAAAAAAA="]', '["array", "<i8", [3], "AgAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"]', '["array", "<i8", [4], "BQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [3], "BgAAAAAAAAAHAAAAAAAAAAAAAAAAAAAA"]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [1], "AgAAAAAAAAA="]']), ('These are the k farthest rows. Check the direction of your sort.', ['["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [4], "AQAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAA="]', '["array", "<i8", [2], "AgAAAAAAAAABAAAAAAAAAA=="]'], ['["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<i8", [7], "DwAAAAAAAAAMAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAXAAAAAAAAAAcAAAAAAAAACQAAAAAAAAA="]', '["array", "<i8", [3], "AgAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"]', '["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAMAAAAAAAAABAAAAAAAAAA="]', '["array", "<i8", [3], "BAAAAAAAAAACAAAAAAAAAAMAAAAAAAAA"]', '["array", "<i8", [1], "AAAAAAAAAAA="]', '["array", "<i8", [1], "AAAAAAAAAAA="]']), ('Looking a distance up by its value finds the same row twice when two rows tie. Sort the indices.', ['["list", 1, 3]', '["list", 2]', '["list", 1]', '["list", 1]', '["list", 1]', '["list", 1, 3, 0, 2]', '["list", 0, 0]'], ['["list", 4, 3]', '["list", 2, 16, 25, 3, 14, 17, 29]', '["list", 2, 0, 1]', '["list", 5, 2, 1, 0]', '', '["list", 2]', '["list", 2]']), ('This fails when k = N. Positions count from 0, so the k-th smallest is not at position k.', ['["array", "<i8", [2], "AQAAAAAAAAADAAAAAAAAAA=="]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', '["array", "<i8", [1], "AQAAAAAAAAA="]', 'raises ValueError', '["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="]'], ['["array", "<i8", [2], "BAAAAAAAAAADAAAAAAAAAA=="]', '["array", "<i8", [7], "AgAAAAAAAAAQAAAAAAAAABkAAAAAAAAAAwAAAAAAAAAOAAAAAAAAABEAAAAAAAAAHQAAAAAAAAA="]', 'raises ValueError', '["array", "<i8", [4], "BQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [3], "BgAAAAAAAAAHAAAAAAAAAAAAAAAAAAAA"]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [1], "AgAAAAAAAAA="]'])]}
EXERCISES['simulate_nearest_distances'] = {'parameters': ['N', 'p', 'B', 'rng'], 'symbols': None, 'probe': '["function", "summary", "from __future__ import annotations\\ndef summary(simulate, N, p, B, rng):\\n    distances = simulate(N, p, B, rng)\\n    if distances is None:\\n        return None\\n    return {\'count\': np.size(distances), \'quartiles\': np.quantile(distances, LEVELS, method=\'inverted_cdf\')}", ["dict", ["tuple", "LEVELS", ["array", "<f8", [3], "AAAAAAAA0D8AAAAAAADgPwAAAAAAAOg/"]], ["tuple", "np", ["import", "numpy"]]]]', 'tolerance': (1e-05, 0.05, True), 'secret': False, 'pace': (5, 10.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 4, 3, 2000, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 35399562948360463058890781895381311971, \\"inc\\": 87136372517582989555478159403783844777}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["dict", ["tuple", "count", 2000], ["tuple", "quartiles", ["array", "<f8", [3], "Ccs+IdnJ2j89GNthGJPhP64ttGLchuU/"]]]')], 'described': [], 'checks': ['["tuple", 1, 1, 600, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 24656211339874666812075174526078882196, \\"inc\\": 149275753766808201458316133501185469755}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 1, 3, 600, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 85454956916252085821355982123645594648, \\"inc\\": 198959234851638517731893210996157655513}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 3, 2, 600, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 114178080906071088189995283712488144759, \\"inc\\": 13357184596072336181239788403659590085}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 10, 4, 400, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 99710442105176530169395123939759367613, \\"inc\\": 248265867810907405144077766038036119181}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 2, 8, 400, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 5671626405774501146798198733473114362, \\"inc\\": 250308049235702612349728441746398826077}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]'], 'mistakes': [("Your radii are uniform, which crowds the centre. Most of a ball's volume is near its surface.", ['["dict", ["tuple", "count", 2000], ["tuple", "quartiles", ["array", "<f8", [3], "Ru1R1v/Fsj8dll2jMjTFP0hemRjLe9M/"]]]'], ['["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "ZcaYCbhv0T/DFWEdHxrgPyKgGqXGEeg/"]]]', '["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "xPC5nQIT0D+i6y1iskngP5d6LLIjiug/"]]]', '["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "po2irQFttz+RQcc2hL3JP2b+XnQ8edY/"]]]', '["dict", ["tuple", "count", 400], ["tuple", "quartiles", ["array", "<f8", [3], "BOBeRetunT/5v2aB2EKyPz1JTxQORMI/"]]]', '["dict", ["tuple", "count", 400], ["tuple", "quartiles", ["array", "<f8", [3], "X0rbQzQWvz/1dndgYQHSP1MwcKKZnN0/"]]]']), ('The radius is U^p here. Solve R^p = U for R.', ['["dict", ["tuple", "count", 2000], ["tuple", "quartiles", ["array", "<f8", [3], "B8YiXYvYOT84TVowsZ5yP4FeoUwl5Jw/"]]]'], ['["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "ZcaYCbhv0T/DFWEdHxrgPyKgGqXGEeg/"]]]', '["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "+M3Ftks5kD/bsMicF+HAP2C35g/I3Nw/"]]]', '["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "dnMHvSUmgT9fQpn5gLSkP5QhOeP8kL8/"]]]', '["dict", ["tuple", "count", 400], ["tuple", "quartiles", ["array", "<f8", [3], "oDEbsVXnpj6JPJpgEib7PmjGFg5ELTs/"]]]', '["dict", ["tuple", "count", 400], ["tuple", "quartiles", ["array", "<f8", [3], "mp/DHB1iaT4jiUY2VZMEPwwxjHeGNGE/"]]]']), ('These points fill the cube from -1 to 1, whose corners stick out of the ball.', ['["dict", ["tuple", "count", 2000], ["tuple", "quartiles", ["array", "<f8", [3], "XL85lMNF4D9pwMUvYcnlP2gW72d7k+o/"]]]'], ['["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "u3eYozw0zj/uOAgteWLeP6y5myDcf+c/"]]]', '["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "KRVDKKW+6T9d5wI+DwvwPxYYAwLV6/I/"]]]', '["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "U8NcZb0u1T+F2WbUDBrgP4B/UZgsnOU/"]]]', '["dict", ["tuple", "count", 400], ["tuple", "quartiles", ["array", "<f8", [3], "MiTwjX0W4T/pF9V8Nn7lPz9GnPX5tek/"]]]', '["dict", ["tuple", "count", 400], ["tuple", "quartiles", ["array", "<f8", [3], "SRRI80Fj9T+kex8MEb/3P5cQ6FZM8Pk/"]]]']), ('These are squared distances. Return the distances themselves.', ['["dict", ["tuple", "count", 2000], ["tuple", "quartiles", ["array", "<f8", [3], "/sF3C/psxj/JNTEg3E3TP3h6cDpz9tw/"]]]'], ['["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "KBZAJnMAsz/TxiLgaDTQP57+kNezGuI/"]]]', '["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "NWva2Rh62T/4o5aZWmbkP8RjKRRVz+o/"]]]', '["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "po2irQFttz+RQcc2hL3JP2b+XnQ8edY/"]]]', '["dict", ["tuple", "count", 400], ["tuple", "quartiles", ["array", "<f8", [3], "vsOvSHOzxT98Qdqq3BfRP9ZgOiY0Ldg/"]]]', '["dict", ["tuple", "count", 400], ["tuple", "quartiles", ["array", "<f8", [3], "DsS9MNzj4j+19+xrK07nPy90RH1UZOo/"]]]']), ('This takes the farthest point of each sample, not the nearest.', ['["dict", ["tuple", "count", 2000], ["tuple", "quartiles", ["array", "<f8", [3], "cPPVdI6g7D8K/DpX6DjuPzCrSjeWQ+8/"]]]'], ['["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "ZcaYCbhv0T/DFWEdHxrgPyKgGqXGEeg/"]]]', '["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "l0L7q5sw5D/SfEI0wozpP8jkHlxLSu0/"]]]', '["dict", ["tuple", "count", 600], ["tuple", "quartiles", ["array", "<f8", [3], "QdK37mXQ6T9cKVRLRJ3sP/LUxZtsc+4/"]]]', '["dict", ["tuple", "count", 400], ["tuple", "quartiles", ["array", "<f8", [3], "l6RwTVrZ7j8b+UWL6G3vPygQMiQ5xe8/"]]]', '["dict", ["tuple", "count", 400], ["tuple", "quartiles", ["array", "<f8", [3], "DB67z54g7T9aGtppdJLuP6Tsxt0NYu8/"]]]']), ('This gives N distances, not B. Take the minimum over the points of a sample: check the axis.', ['["dict", ["tuple", "count", 4], ["tuple", "quartiles", ["array", "<f8", [3], "SuimGyfqpz9KTfJ11PyyPz6ITx5SnrM/"]]]'], ['["dict", ["tuple", "count", 1], ["tuple", "quartiles", ["array", "<f8", [3], "8BfI3CRxVz/wF8jcJHFXP/AXyNwkcVc/"]]]', '["dict", ["tuple", "count", 1], ["tuple", "quartiles", ["array", "<f8", [3], "Oxy7txB4sD87HLu3EHiwPzscu7cQeLA/"]]]', '["dict", ["tuple", "count", 3], ["tuple", "quartiles", ["array", "<f8", [3], "h7NeGv6Igz+Sw/MuSmacPzGePCuZ6J8/"]]]', '["dict", ["tuple", "count", 10], ["tuple", "quartiles", ["array", "<f8", [3], "tgeWLdbTxj+1jAlu+izIP46ZKrL7Scw/"]]]', '["dict", ["tuple", "count", 2], ["tuple", "quartiles", ["array", "<f8", [3], "I6OlIK9v3j8jo6Ugr2/eP4WYtLJQleA/"]]]'])]}
EXERCISES['squared_distances'] = {'parameters': ['X', 'x'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAEAAAAAAAAAUQAAAAAAAABBAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAAQA=="]]', '["array", "<f8", [4], "AAAAAAAAFEAAAAAAAADwPwAAAAAAACpAAAAAAAAAAEA="]'), ('["tuple", ["array", "<f8", [1, 3], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAABxA"]]', '["array", "<f8", [1], "AAAAAAAANUA="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [1, 1], "mpmZmZmZuT8="], ["array", "<f8", [1], "MzMzMzMz8z8="]]', '["tuple", ["array", "<f8", [3, 1], "mpmZmZmZCUDNzMzMzMwMQDMzMzMzM/M/"], ["array", "<f8", [1], "mpmZmZmZDUA="]]', '["tuple", ["array", "<f8", [2, 2], "ZmZmZmZmEsBmZmZmZmb+v5qZmZmZmbm/ZmZmZmZmEsA="], ["array", "<f8", [2], "MzMzMzMz8z8AAAAAAAD4vw=="]]', '["tuple", ["array", "<f8", [20, 2], "MzMzMzMz87/2KFyPwvX4vz0K16NwPeK/exSuR+F6CMCPwvUoXI/2P9ejcD0K1wnAUrgehetRDMDXo3A9CtcJwLgehetRuPq/exSuR+F6xD8zMzMzMzP/P0jhehSuR+m/4XoUrkfh8r+amZmZmZmpv2ZmZmZmZu6/AAAAAAAADEDD9Shcj8IDQArXo3A9ChLAexSuR+F65L9mZmZmZmYTQMP1KFyPwgPAH4XrUbge5T+4HoXrUbj+P3sUrkfhehPA9ihcj8L14D9SuB6F61ETwB+F61G4Hv2/SOF6FK5HC0CF61G4HoUNQOxRuB6F6/W/16NwPQrXCcApXI/C9SgGQB+F61G4HgNAXI/C9Shc8z9I4XoUrkfpPzMzMzMzMw9ApHA9CtejAsCamZmZmZkJwB+F61G4HhNAPQrXo3A9E0A="], ["array", "<f8", [2], "4XoUrkfh2r/NzMzMzMwTQA=="]]', '["tuple", ["array", "<f8", [1, 3], "mpmZmZmZEUAzMzMzMzMHQM3MzMzMzBLA"], ["array", "<f8", [3], "zczMzMzM/L/NzMzMzMz8vzMzMzMzM+O/"]]', '["tuple", ["array", "<f8", [3, 3], "AAAAAAAACEBmZmZmZmYQQJqZmZmZmQXAZmZmZmZmCsCamZmZmZnxvwAAAAAAAOA/AAAAAAAACEDNzMzMzMwMQAAAAAAAAAjA"], ["array", "<f8", [3], "ZmZmZmZm9j8zMzMzMzPTPwAAAAAAAATA"]]', '["tuple", ["array", "<f8", [2, 5], "ZmZmZmZmBsBmZmZmZmb+P2ZmZmZmZhJAAAAAAAAA8D8AAAAAAADwv5qZmZmZmfG/AAAAAAAADEAzMzMzMzPzP83MzMzMzAhAmpmZmZmZ2b8="], ["array", "<f8", [5], "AAAAAAAAEEDNzMzMzMz0PzMzMzMzMwdAzczMzMzMEEBmZmZmZmb2vw=="]]', '["tuple", ["array", "<f8", [2, 2], "x7q4jQbwRj/HuriNBvBWPxWMSuoENGG/eekmMQisbD8="], ["array", "<f8", [2], "x7q4jQbwVj8AAAAAAAAAAA=="]]'], 'mistakes': [('These are the distances themselves. The exercise asks for their squares.', ['["array", "<f8", [4], "dciGm3fjAUAAAAAAAADwP6hoUUQr2AxAPphlZp6g9j8="]', '["array", "<f8", [1], "veAVuY5UEkA="]'], ['["array", "<f8", [1], "mpmZmZmZ8T8="]', '["array", "<f8", [3], "AAAAAAAA4D+amZmZmZm5PwAAAAAAAARA"]', '["array", "<f8", [2], "olyjsE5BF0CzWDTkcuQKQA=="]', '["array", "<f8", [20], "aqinSOs5GkDx8zDL1gUgQBfDP+avwyBAgqAJOHeCIUAq8jBcOc0TQMeBv64S1xhA7xLw+c46FEDJA7JTg7P4P7laznV/yCNAG6X8uL7uzj8JDlNOwAQTQMFCey+dMCRAXZhAou2mI0CEfxE0ZqYAQM3ejnrMJx5AjMj+GahzDEAMVIwURrYSQCTnPuUKovk/oVJp59u9IEB3oEnAus4UQA=="]', '["array", "<f8", [1], "F3/RobCWIUA="]', '["array", "<f8", [3], "/Xk5PQaDEECwlbQI4/4WQF/o1/ddnA1A"]', '["array", "<f8", [2], "QchMfpj0HkBrvJpau/sXQA=="]', '["array", "<f8", [2], "4DO9yx+lWT/b7vm3L0Z0Pw=="]']), ('This adds absolute differences, which is the Manhattan distance. Euclidean distance adds squares.', ['["array", "<f8", [4], "AAAAAAAACEAAAAAAAADwPwAAAAAAABRAAAAAAAAAAEA="]', '["array", "<f8", [1], "AAAAAAAAHEA="]'], ['["array", "<f8", [1], "mpmZmZmZ8T8="]', '["array", "<f8", [3], "AAAAAAAA4D+amZmZmZm5PwAAAAAAAARA"]', '["array", "<f8", [2], "zczMzMzMGECamZmZmZkRQA=="]', '["array", "<f8", [20], "KVyPwvUoHUBSuB6F61EgQIXrUbgeBSRAmpmZmZmZJkApXI/C9SgYQLgehetROCBACtejcD0KF0CuR+F6FK7/PzMzMzMzsyhAexSuR+F61D9cj8L1KFwZQFK4HoXrUShA9ihcj8J1JUCF61G4HoUHQFyPwvUo3CRA9ihcj8L1E0AzMzMzMzMaQBSuR+F6FAJAH4XrUbgeJEBcj8L1KFwVQA=="]', '["array", "<f8", [1], "AAAAAAAALkA="]', '["array", "<f8", [3], "ZmZmZmZmFkAzMzMzMzMiQJqZmZmZmRVA"]', '["array", "<f8", [2], "ZmZmZmZmKUAzMzMzMzMmQA=="]', '["array", "<f8", [2], "FYxK6gQ0YT956SYxCKx8Pw=="]']), ('This adds the differences and then squares, so opposite signs cancel. Square each one first.', ['["array", "<f8", [4], "AAAAAAAAIkAAAAAAAADwPwAAAAAAADlAAAAAAAAAEEA="]', '["array", "<f8", [1], "AAAAAAAA8D8="]'], ['["array", "<f8", [1], "XI/C9Shc8z8="]', '["array", "<f8", [3], "AAAAAAAA0D97FK5H4XqEPwAAAAAAABlA"]', '["array", "<f8", [2], "uB6F61E4Q0Bcj8L1KFwzQA=="]', '["array", "<f8", [20], "Q61p3nGSSkBoImx4eqVQQOF6FK5HKURAXI/C9SjsX0B24JwRpT1CQILix5i7tiZAguLHmLuWQEA+6Nms+lwPQCKOdXEblUVALUMc6+I2uj9+jLlrCRlEQCgPC7Wm+UtAC0YldQJ+U0BEaW/whUkhQAyTqYJRiRNALSEf9GzmOEDM7snDQq3rPy1DHOviNpo/zF1LyAdNWUCY3ZOHhZo5QA=="]', '["array", "<f8", [1], "H4XrUbgeR0A="]', '["array", "<f8", [3], "CtejcD0KO0C4HoXrUTgjQFyPwvUoXDNA"]', '["array", "<f8", [2], "hetRuB6lSkDXo3A9Chc2QA=="]', '["array", "<f8", [2], "XCstZRFxoD4AAAAAAAAAAA=="]']), ('This sums down the rows, giving a number for each feature. You want a number for each row.', ['["array", "<f8", [2], "AAAAAAAALkAAAAAAAAAYQA=="]', '["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAQQAAAAAAAADBA"]'], ['["array", "<f8", [1], "XI/C9Shc8z8="]', '["array", "<f8", [1], "CtejcD0KGkA="]', '["array", "<f8", [2], "CtejcD2qQUAK16NwPYojQA=="]', '["array", "<f8", [2], "PSzUmubhWkDnjCjtjX+HQA=="]', '["array", "<f8", [3], "uB6F61E4Q0DXo3A9Chc2QI/C9ShczzBA"]', '["array", "<f8", [3], "9ihcj8I1O0AK16NwPUo7QBSuR+F6lCJA"]', '["array", "<f8", [5], "AAAAAAAQUkDNzMzMzMwUQB+F61G4HhdAZmZmZmbmJkCPwvUoXI/yPw=="]', '["array", "<f8", [2], "dmZpRLy36j6X3mGH78ztPg=="]']), ('Only the first two features are counted. X may have any number of columns.', ['["array", "<f8", [4], "AAAAAAAAFEAAAAAAAADwPwAAAAAAACpAAAAAAAAAAEA="]', '["array", "<f8", [1], "AAAAAAAAFEA="]'], ['["array", "<f8", [1], "XI/C9Shc8z8="]', '["array", "<f8", [3], "AAAAAAAA0D97FK5H4XqEPwAAAAAAABlA"]', '["array", "<f8", [2], "ZmZmZmbmQECamZmZmZkmQA=="]', '["array", "<f8", [20], "SgwCK4d+RUD5D+m3rwtQQHicoiO5kFFAYcPTK2UpU0BSJ6CJsIE4QMdLN4lBSENAayv2l92TOUCMSuoENBEDQKfoSC7/dVhAnzws1JrmrT/swDkjSps2QCcxCKwcellAc9cS8kEjWEAWak3zjlMRQIlBYOXQakxAeekmMQhMKUCneccpOuI1QA5Pr5RliARAP8bctYSEUUBz1xLyQQ87QA=="]', '["array", "<f8", [1], "pHA9CtdDTkA="]', '["array", "<f8", [3], "AAAAAAAAMUDNzMzMzAw4QGZmZmZm5ipA"]', '["array", "<f8", [2], "zczMzMxMR0CamZmZmdk+QA=="]', '["array", "<f8", [2], "M3Z4vlWNxD7AkxYuq7D5Pg=="]'])]}
