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


EXERCISES['bayes_decision'] = {'parameters': ['posterior', 'L'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (24, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 3], "MzMzMzMz0z+amZmZmZnZPzMzMzMzM9M/AAAAAAAA0D9mZmZmZmbWP5qZmZmZmdk/mpmZmZmZuT+amZmZmZm5P5qZmZmZmek/"], ["array", "<f8", [3, 3], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAABRAAAAAAAAAFEAAAAAAAAAAAAAAAAAAACRAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAAA"]]', '["array", "<i8", [3], "AQAAAAAAAAABAAAAAAAAAAIAAAAAAAAA"]'), ('["tuple", ["array", "<f8", [3, 2], "mpmZmZmZ6T+amZmZmZnJPzMzMzMzM+M/mpmZmZmZ2T+amZmZmZnZPzMzMzMzM+M/"], ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAACRAAAAAAAAAAAA="]]', '["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"]'), ('["tuple", ["array", "<f8", [2, 2], "zczMzMzM7D+amZmZmZm5PzMzMzMzM+M/mpmZmZmZ2T8="], ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAACRAAAAAAAAAIEA="]]', '["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]'), ('["tuple", ["array", "<f8", [3, 2], "ZmZmZmZm7j+amZmZmZmpPzMzMzMzM+M/mpmZmZmZ2T+amZmZmZm5P83MzMzMzOw/"], ["array", "<f8", [2, 3], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAAPA/AAAAAAAAJEAAAAAAAAAAAAAAAAAAAPA/"]]', '["array", "<i8", [3], "AAAAAAAAAAACAAAAAAAAAAEAAAAAAAAA"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [12, 4], "CtejcD0Ktz+4HoXrUbieP7gehetRuOY/w/UoXI/CxT97FK5H4Xq0PwrXo3A9Cuc/exSuR+F6hD9SuB6F61HIP3sUrkfhetQ/cT0K16NwzT/2KFyPwvXYP7gehetRuK4/7FG4HoXrwT8K16NwPQrXPwrXo3A9Ctc/7FG4HoXrwT8K16NwPQrXP3sUrkfheqQ/w/UoXI/CxT+F61G4HoXbP+F6FK5H4do/w/UoXI/CxT8fhetRuB7VP3sUrkfherQ/uB6F61G43j/D9Shcj8LFP1K4HoXrUcg/exSuR+F6xD89CtejcD3iP3sUrkfhetQ/uB6F61G4nj97FK5H4Xq0P7gehetRuN4/exSuR+F6pD+amZmZmZnZP3sUrkfherQ/exSuR+F6xD97FK5H4XqEP4/C9Shcj9I/SOF6FK5H4T8K16NwPQrXP1yPwvUoXN8/uB6F61G4vj+4HoXrUbiePwAAAAAAAOA/pHA9CtejwD8pXI/C9Si8P6RwPQrXo9A/"], ["array", "<f8", [4, 4], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAAA="]]', '["tuple", ["array", "<f8", [25, 5], "UrgehetRyD8pXI/C9SjMP+F6FK5H4co/exSuR+F6xD8pXI/C9SjMP3sUrkfhepQ/zczMzMzM3D+PwvUoXI/SPwrXo3A9Crc/MzMzMzMzwz8zMzMzMzPDP5qZmZmZmck/uB6F61G4zj/2KFyPwvXYP3sUrkfhepQ/KVyPwvUovD97FK5H4XqkP3sUrkfheoQ/uB6F61G4nj/sUbgehevpP6RwPQrXo9A/exSuR+F61D8pXI/C9Si8P+xRuB6F69E/uB6F61G4nj+4HoXrUbjOP8P1KFyPwtU/pHA9CtejwD/D9Shcj8LFP7gehetRuL4/MzMzMzMzwz97FK5H4XrEP+xRuB6F68E/AAAAAAAA0D8zMzMzMzPTPwrXo3A9Ctc/uB6F61G4vj8AAAAAAADQP6RwPQrXo8A/7FG4HoXrwT8zMzMzMzPDP5qZmZmZmak/MzMzMzMz4z9SuB6F61HIP3sUrkfheoQ/CtejcD0Kxz8UrkfhehTePylcj8L1KLw/cT0K16NwzT97FK5H4XqEP3sUrkfherQ/KVyPwvUovD97FK5H4XqUPylcj8L1KLw/w/UoXI/C5T+4HoXrUbieP7gehetRuK4/XI/C9Shc3z+amZmZmZmpP65H4XoUrtc/4XoUrkfhyj+kcD0K16PAPylcj8L1KLw/exSuR+F61D9xPQrXo3DNP+xRuB6F67E/mpmZmZmZyT9I4XoUrkfhPwrXo3A9Crc/mpmZmZmZuT8pXI/C9SjMP4XrUbgehds/KVyPwvUozD+amZmZmZmpP3sUrkfherQ/exSuR+F6hD+4HoXrUbiuPzMzMzMzM9M/rkfhehSu1z+kcD0K16PQP+F6FK5H4do/UrgehetR2D8K16NwPQq3P5qZmZmZmak/uB6F61G4rj+4HoXrUbiuP7gehetRuN4/mpmZmZmZuT8AAAAAAADQPylcj8L1KLw/exSuR+F6lD9mZmZmZmbWP7gehetRuM4/w/UoXI/CxT8pXI/C9SjMP3sUrkfhesQ/uB6F61G4nj8K16NwPQq3P7gehetRuK4/H4XrUbge5T+4HoXrUbi+P8P1KFyPwsU/AAAAAAAA0D+4HoXrUbi+P8P1KFyPwtU/mpmZmZmZqT9I4XoUrkfRP5qZmZmZmdk/uB6F61G4vj97FK5H4XrEP+F6FK5H4do/7FG4HoXrsT+4HoXrUbiuP7gehetRuM4/4XoUrkfhyj8K16NwPQq3P3sUrkfhetQ/KVyPwvUovD+amZmZmZnJP+xRuB6F69E/ZmZmZmZm1j+4HoXrUbiuPylcj8L1KLw/MzMzMzMzwz8fhetRuB7VPw=="], ["array", "<f8", [5, 5], "AAAAAAAAAAAAAAAAAAAIQAAAAAAAACBAAAAAAAAAIkAAAAAAAAAcQAAAAAAAACRAAAAAAAAAAAAAAAAAAAAQQAAAAAAAABxAAAAAAAAAKEAAAAAAAAAmQAAAAAAAACJAAAAAAAAAAAAAAAAAAAAiQAAAAAAAABxAAAAAAAAAIEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAAAAAAAAAAAAgQAAAAAAAABhAAAAAAAAAKEAAAAAAAAAkQAAAAAAAACJAAAAAAAAAAAA="]]', '["tuple", ["array", "<f8", [25, 4], "SOF6FK5H4T89CtejcD3aP3sUrkfheoQ/exSuR+F6pD97FK5H4XqEP3sUrkfheoQ/exSuR+F61D8fhetRuB7lP7gehetRuOY/w/UoXI/CxT+4HoXrUbiuP7gehetRuK4/16NwPQrX4z97FK5H4Xq0P6RwPQrXo8A/w/UoXI/CxT8pXI/C9Si8P1K4HoXrUcg/7FG4HoXr4T/sUbgehevBPzMzMzMzM9M/uB6F61G43j97FK5H4Xq0P+xRuB6F68E/CtejcD0Ktz/2KFyPwvXYP4XrUbgehds/CtejcD0Ktz/sUbgeheuxP83MzMzMzNw/exSuR+F6hD8UrkfhehTeP+F6FK5H4co/uB6F61G4vj97FK5H4Xq0P+F6FK5H4eI/zczMzMzM3D9xPQrXo3DdP7gehetRuJ4/uB6F61G4rj97FK5H4XqEPwrXo3A9Crc/UrgehetR6D/sUbgehevBPwrXo3A9Crc/7FG4HoXrwT8fhetRuB7VPylcj8L1KNw/pHA9CtejwD+amZmZmZm5P+xRuB6F6+E/4XoUrkfhyj/hehSuR+HaP5qZmZmZmck/KVyPwvUozD97FK5H4XrEP0jhehSuR9E/pHA9CtejwD8K16NwPQq3P1K4HoXrUeA/UrgehetR2D97FK5H4Xq0P6RwPQrXo8A/PQrXo3A92j97FK5H4XqkP+xRuB6F68E/mpmZmZmZ6T97FK5H4XqUP8P1KFyPwsU/XI/C9Shc3z97FK5H4XrEPwrXo3A9Csc/exSuR+F6lD+4HoXrUbiuPz0K16NwPdo/UrgehetR4D/sUbgehevBP+xRuB6F67E/PQrXo3A94j8pXI/C9SjMP+xRuB6F68E/4XoUrkfhyj8zMzMzMzPjP5qZmZmZmak/MzMzMzMz0z+4HoXrUbiuPylcj8L1KNw/mpmZmZmZyT+kcD0K16PAP7gehetRuOY/mpmZmZmZuT+4HoXrUbiuPxSuR+F6FOY/exSuR+F6hD9I4XoUrkfRP7gehetRuJ4/XI/C9Shc3z8K16NwPQrHP1K4HoXrUcg/7FG4HoXrwT8="], ["array", "<f8", [4, 4], "AAAAAAAA4D8AAAAAAAAIQAAAAAAAAOg/AAAAAAAABkAAAAAAAAAAQAAAAAAAAOg/AAAAAAAABkAAAAAAAAAGQAAAAAAAAARAAAAAAAAA+D8AAAAAAADQPwAAAAAAAAZAAAAAAAAA+D8AAAAAAAAGQAAAAAAAAABAAAAAAAAA6D8="]]', '["tuple", ["array", "<f8", [15, 5], "AAAAAAAA0D97FK5H4XrUP7gehetRuK4/uB6F61G4rj/Xo3A9CtfTPwAAAAAAANA/pHA9CtejwD97FK5H4XqkP6RwPQrXo+A/uB6F61G4rj8pXI/C9Si8P3sUrkfheoQ/CtejcD0Kxz+4HoXrUbieP3E9CtejcOU/exSuR+F6lD8K16NwPQrXP3sUrkfheoQ/KVyPwvUo3D/D9Shcj8LFP3sUrkfhepQ/KVyPwvUovD8K16NwPQq3Px+F61G4HtU/zczMzMzM3D89CtejcD3iPylcj8L1KLw/7FG4HoXrsT8K16NwPQq3P3sUrkfhesQ/uB6F61G4vj97FK5H4XrEP3E9CtejcM0/PQrXo3A92j97FK5H4Xq0P+xRuB6F68E/j8L1KFyP0j+4HoXrUbiePwrXo3A9Ctc/CtejcD0Kxz+4HoXrUbiuP8P1KFyPwtU/exSuR+F6xD/D9Shcj8LVP5qZmZmZmbk/uB6F61G4rj/Xo3A9CtfTP3sUrkfheqQ/zczMzMzM3D/sUbgehevBPwAAAAAAANA/uB6F61G4rj9cj8L1KFzfP1K4HoXrUcg/exSuR+F6hD9SuB6F61HgP3sUrkfhepQ/KVyPwvUovD8zMzMzMzPDP+F6FK5H4co/exSuR+F6pD+kcD0K16PgP7gehetRuL4/pHA9CtejwD9SuB6F61HIP1K4HoXrUcg/cT0K16NwzT/hehSuR+HaPzMzMzMzM8M/exSuR+F6hD+amZmZmZmpP7gehetRuK4/mpmZmZmZyT+amZmZmZm5P+F6FK5H4eI/"], ["array", "<f8", [5, 3], "AAAAAAAA8D8AAAAAAAAiQAAAAAAAACRAAAAAAAAAIEAAAAAAAAAIQAAAAAAAACZAAAAAAAAAEEAAAAAAAAAiQAAAAAAAAPA/AAAAAAAAKEAAAAAAAAAIQAAAAAAAACBAAAAAAAAACEAAAAAAAAAiQAAAAAAAABxA"]]'], 'mistakes': [('Rows of L are the true class and columns are the action; this reads them the other way.', ['["array", "<i8", [3], "AAAAAAAAAAACAAAAAAAAAAIAAAAAAAAA"]', '["array", "<i8", [3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]', '["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]', 'raises ValueError'], ['["array", "<i8", [12], "AgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAwAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"]', '["array", "<i8", [25], "AAAAAAAAAAABAAAAAAAAAAMAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAEAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAwAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [25], "AQAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]', 'raises ValueError']), ('Your answers match picking the likeliest class. That is best only when all errors cost the same.', ['["array", "<i8", [3], "AQAAAAAAAAACAAAAAAAAAAIAAAAAAAAA"]', '["array", "<i8", [3], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"]', '["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<i8", [3], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"]'], ['', '["array", "<i8", [25], "AQAAAAAAAAABAAAAAAAAAAMAAAAAAAAABAAAAAAAAAABAAAAAAAAAAEAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAEAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [25], "AAAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [15], "AQAAAAAAAAADAAAAAAAAAAQAAAAAAAAAAwAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAQAAAAAAAAA"]']), ('This leaves out the diagonal of L. The right action can cost something too, so sum over every class.', ['["array", "<i8", [3], "AQAAAAAAAAABAAAAAAAAAAIAAAAAAAAA"]', '["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"]', '["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]', '["array", "<i8", [3], "AAAAAAAAAAACAAAAAAAAAAEAAAAAAAAA"]'], ['', '["array", "<i8", [25], "AgAAAAAAAAACAAAAAAAAAAMAAAAAAAAABAAAAAAAAAABAAAAAAAAAAEAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAEAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [25], "AAAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAA="]', '']), ('You picked the action of greatest risk. L holds costs, so less is better.', ['["array", "<i8", [3], "AgAAAAAAAAACAAAAAAAAAAAAAAAAAAAA"]', '["array", "<i8", [3], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]', '["array", "<i8", [2], "AQAAAAAAAAABAAAAAAAAAA=="]', '["array", "<i8", [3], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]'], ['["array", "<i8", [12], "AQAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAIAAAAAAAAA"]', '["array", "<i8", [25], "AwAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAQAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAAAAAAAAAAABAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAQAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAA="]', '["array", "<i8", [25], "AwAAAAAAAAABAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAA="]', '["array", "<i8", [15], "AgAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"]']), ('These are the least risks themselves. Return the actions that reach them.', ['["array", "<f8", [3], "AAAAAAAACEAAAAAAAAAKQAAAAAAAAPg/"]', '["array", "<f8", [3], "AAAAAAAAAEAAAAAAAAAIQAAAAAAAAABA"]', '["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAQQA=="]', '["array", "<f8", [3], "AAAAAAAA4D8AAAAAAADwPwAAAAAAAOA/"]'], ['["array", "<f8", [12], "j8L1KFyP0j/sUbgehevRP4XrUbgeheM/exSuR+F65D89CtejcD3iP4/C9Shcj+I/pHA9Ctej4D+F61G4HoXbP6RwPQrXo+A/cT0K16Nw3T9SuB6F61HgPwAAAAAAAOA/"]', '["array", "<f8", [25], "KVyPwvUoGEAUrkfhehQRQFyPwvUoXBRA9ihcj8L1+D9cj8L1KFwQQBSuR+F6FBJAzczMzMzMF0BSuB6F61EXQK5H4XoUrglAFK5H4XoUCkAzMzMzMzMHQIXrUbgehRJAcT0K16NwF0Bcj8L1KFwJQJqZmZmZmQ9AMzMzMzMzFkAfhetRuB4JQJqZmZmZmRBAKVyPwvUoFUC4HoXrUbgEQFyPwvUoXBZApHA9CtejEEApXI/C9SgSQBSuR+F6FBhA9ihcj8L1E0A="]', '["array", "<f8", [25], "zczMzMzM8j/hehSuR+H2P+xRuB6F6+0/zczMzMzM8D9mZmZmZmbwP1K4HoXrUfg/16NwPQrX9j+kcD0K16P6P+F6FK5H4fY/9ihcj8L19D8zMzMzMzPnP6RwPQrXo/Y/16NwPQrX7T/Xo3A9CtfzPylcj8L1KPY/pHA9Ctej9D/2KFyPwvXkP83MzMzMzPk/16NwPQrX9D8pXI/C9SjsP9ejcD0K1+0/zczMzMzM7D/NzMzMzMzzP4XrUbgeheU/CtejcD0K8z8="]', '["array", "<f8", [15], "zczMzMzMEkBmZmZmZmYUQD0K16NwPQpAzczMzMzMEEBxPQrXo3AZQFK4HoXrUQpAUrgehetRFkBmZmZmZmYUQK5H4XoUrhNAw/UoXI/CEUAAAAAAAAAUQFK4HoXrUQxAZmZmZmZmFEApXI/C9SgWQDMzMzMzMxFA"]']), ('Only as many actions as there are classes were tried. Every column of L is an action.', ['["array", "<i8", [3], "AQAAAAAAAAABAAAAAAAAAAIAAAAAAAAA"]', '["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"]', '["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"]'], ['', '["array", "<i8", [25], "AgAAAAAAAAACAAAAAAAAAAMAAAAAAAAABAAAAAAAAAABAAAAAAAAAAEAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAEAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [25], "AAAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAA="]', '["array", "<i8", [15], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]'])]}
EXERCISES['bayes_risk'] = {'parameters': ['P', 'L'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (20, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"], ["array", "<f8", [3, 3], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAABRAAAAAAAAAFEAAAAAAAAAAAAAAAAAAACRAAAAAAAAAFEAAAAAAAAAUQAAAAAAAAAAA"]]', '2.75'), ('["tuple", ["array", "<f8", [2, 2], "MzMzMzMz4z+amZmZmZm5P5qZmZmZmbk/mpmZmZmZyT8="], ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAAAUQAAAAAAAACRAAAAAAAAAAEA="]]', '2.5'), ('["tuple", ["array", "<f8", [2, 3], "mpmZmZmZuT+amZmZmZmpP5qZmZmZmak/exSuR+F6tD+4HoXrUbjOP7gehetRuN4/"], ["array", "<f8", [3, 4], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAABRAAAAAAAAABEAAAAAAAAAUQAAAAAAAAAAAAAAAAAAAJEAAAAAAAAAEQAAAAAAAABRAAAAAAAAAFEAAAAAAAAAAAAAAAAAAAARA"]]', '2.5')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [1, 2], "UrgehetR4D9cj8L1KFzfPw=="], ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAA="]]', '["tuple", ["array", "<f8", [3, 4], "exSuR+F6tD8zMzMzMzPDP7gehetRuJ4/uB6F61G4nj97FK5H4XqEP6RwPQrXo8A/exSuR+F6hD+4HoXrUbi+PzMzMzMzM8M/mpmZmZmZqT8zMzMzMzPDPwrXo3A9Crc/"], ["array", "<f8", [4, 4], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAAA="]]', '["tuple", ["array", "<f8", [3, 2], "CtejcD0Ktz+amZmZmZnJP5qZmZmZmeE/CtejcD0Ktz97FK5H4XqEP7gehetRuK4/"], ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAAASQAAAAAAAAPg/AAAAAAAAAEA="]]', '["tuple", ["array", "<f8", [3, 3], "exSuR+F6hD/sUbgeheuxPylcj8L1KMw/KVyPwvUovD97FK5H4XrEPzMzMzMzM8M/pHA9CtejwD+kcD0K16PAP3sUrkfhepQ/"], ["array", "<f8", [3, 3], "AAAAAAAA4D8AAAAAAAAYQAAAAAAAABJAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPg/AAAAAAAACEAAAAAAAAAEQAAAAAAAAABA"]]', '["tuple", ["array", "<f8", [3, 3], "KVyPwvUozD+4HoXrUbiuP3sUrkfherQ/exSuR+F6hD9I4XoUrkfRP3sUrkfheoQ/CtejcD0Kxz+4HoXrUbieP+xRuB6F68E/"], ["array", "<f8", [3, 2], "AAAAAAAAEEAAAAAAAAAgQAAAAAAAABRAAAAAAAAAAEAAAAAAAAAQQAAAAAAAACZA"]]', '["tuple", ["array", "<f8", [6, 3], "mpmZmZmZqT97FK5H4Xq0P3sUrkfhepQ/exSuR+F6hD97FK5H4Xq0P7gehetRuJ4/mpmZmZmZqT+amZmZmZnJP3sUrkfherQ/mpmZmZmZqT97FK5H4XqkP+xRuB6F67E/uB6F61G4nj97FK5H4XqEPwrXo3A9Crc/mpmZmZmZqT97FK5H4XqUP3sUrkfheqQ/"], ["array", "<f8", [3, 5], "AAAAAAAAAEAAAAAAAAAgQAAAAAAAABBAAAAAAAAAHEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAACEAAAAAAAAAcQAAAAAAAACZAAAAAAAAAEEAAAAAAAAAYQAAAAAAAABhAAAAAAAAA8D8AAAAAAAAIQAAAAAAAABhA"]]', '["tuple", ["array", "<f8", [2, 2], "AAAAAAAA4D+amZmZmZm5P5qZmZmZmbk/MzMzMzMz0z8="], ["array", "<f8", [2, 2], "2Acfa8LNpD7Ei66gozS/PsSLrqCjNM8+2Acfa8LNtD4="]]'], 'mistakes': [('Each x counts the same in your average. Weight its least conditional risk by Pr(X = x).', ['2.555555556', '2.642857143', '2.5'], ['0.49', '0.5534560161', '1.281237172', '1.768650794', '3.589874111', '3.22583042', '1.265833e-06']), ('You added up the least conditional risks as if every x were certain. Each needs the weight Pr(X = x).', ['7.666666667', '5.285714286', '5.0'], ['0.49', '1.660368048', '3.843711515', '5.305952381', '10.76962233', '19.35498252', '2.531667e-06']), ('This is the risk of the best single action. A rule may choose anew at each x: minimise, then sum.', ['3.5', '3.7', '2.5'], ['0.49', '0.67', '1.175', '2.015', '4.36', '3.75', '1.612e-06']), ('This is the Bayes error rate, which is the Bayes risk only under 0/1 loss. Use the costs in L.', ['0.4', '0.2', '0.42'], ['0.49', '0.57', '0.19', '0.49', '0.33', '0.43', '0.2']), ('L has been read the wrong way round: its rows are the true class and its columns are the action.', ['2.25', '2.2', 'raises ValueError'], ['0.49', '0.57', '1.625', '1.445', 'raises ValueError', 'raises ValueError', '1.116e-06']), ('This is the risk of always picking the likeliest class. With unequal costs another action can be cheaper.', ['2.75', '2.5', '3.3'], ['0.49', '0.57', '1.655', '', '3.66', '3.97', '1.24e-06']), ('The diagonal of L is left out. The right action can cost something too.', ['2.75', '1.5', '2.5'], ['0.49', '0.57', '0.48', '1.205', '1.52', '2.47', '5.58e-07'])]}
EXERCISES['conditionals'] = {'parameters': ['P'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (14, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"]]', '["array", "<f8", [3, 3], "JepZVVVV5T+VqGdVVVXFP5WoZ1VVVcU/AAAAAAAA0D8AAAAAAADgPwAAAAAAANA/mpmZmZmZuT8zMzMzMzPTPzMzMzMzM+M/"]'), ('["tuple", ["array", "<f8", [2, 3], "mpmZmZmZuT+amZmZmZmpP5qZmZmZmak/exSuR+F6tD+4HoXrUbjOP7gehetRuN4/"]]', '["array", "<f8", [2, 3], "AAAAAAAA4D8AAAAAAADQPwAAAAAAANA/mpmZmZmZuT8zMzMzMzPTPzMzMzMzM+M/"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2, 2], "MzMzMzMzwz8pXI/C9Si8P7gehetRuM4/AAAAAAAA4D8="]]', '["tuple", ["array", "<f8", [3, 3], "7FG4HoXrsT8zMzMzMzPDP3sUrkfheoQ/exSuR+F6hD/sUbgehevBP3sUrkfheoQ/hetRuB6F2z97FK5H4XqkP+xRuB6F68E/"]]', '["tuple", ["array", "<f8", [3, 3], "exSuR+F6pD8pXI/C9Si8PwrXo3A9Crc/exSuR+F6lD/hehSuR+HKPylcj8L1KLw/w/UoXI/CxT97FK5H4XqUP3E9CtejcM0/"]]', '["tuple", ["array", "<f8", [5, 5], "exSuR+F6pD97FK5H4XqUP7gehetRuJ4/uB6F61G4nj97FK5H4XqkP7gehetRuJ4/exSuR+F6tD97FK5H4XqEP3sUrkfhepQ/exSuR+F6hD+4HoXrUbieP3sUrkfhepQ/uB6F61G4nj+amZmZmZnJP5qZmZmZmak/exSuR+F6lD8K16NwPQq3P3sUrkfherQ/uB6F61G4rj+4HoXrUbieP3sUrkfhepQ/exSuR+F6hD97FK5H4XqEP3sUrkfheoQ/uB6F61G4nj8="]]', '["tuple", ["array", "<f8", [2, 3], "uB6F61G4rj97FK5H4XqkPwrXo3A9Csc/exSuR+F6lD+kcD0K16PAPz0K16NwPeI/"]]', '["tuple", ["array", "<f8", [3, 2], "CtejcD0K1z8K16NwPQq3P3sUrkfhesQ/w/UoXI/CxT9SuB6F61HIP7gehetRuJ4/"]]', '["tuple", ["array", "<f8", [1, 3], "mpmZmZmZ6T8zMzMzMzPDP5qZmZmZmak/"]]', '["tuple", ["array", "<f8", [3, 1], "4XoUrkfh6j97FK5H4XqkP7gehetRuL4/"]]', '["tuple", ["array", "<f8", [4, 6], "uB6F61G4nj8K16NwPQq3P7gehetRuJ4/exSuR+F6lD97FK5H4XqUP7gehetRuK4/mpmZmZmZqT97FK5H4Xq0P3sUrkfheoQ/exSuR+F6tD97FK5H4XqUP7gehetRuJ4/exSuR+F6hD97FK5H4Xq0Pylcj8L1KLw/exSuR+F6hD+amZmZmZmpP3sUrkfheoQ/exSuR+F6lD97FK5H4XqkP3sUrkfheoQ/exSuR+F6pD97FK5H4Xq0P3sUrkfhepQ/"]]', '["tuple", ["array", "<f8", [9, 4], "exSuR+F6hD+4HoXrUbieP3sUrkfheqQ/exSuR+F6hD97FK5H4XqkP7gehetRuK4/uB6F61G4nj97FK5H4XqEP3sUrkfhepQ/exSuR+F6hD97FK5H4XqUP7gehetRuJ4/7FG4HoXrsT+4HoXrUbieP3sUrkfhepQ/uB6F61G4nj+amZmZmZmpP7gehetRuJ4/7FG4HoXrsT97FK5H4XqEP7gehetRuJ4/exSuR+F6hD+4HoXrUbieP3sUrkfhepQ/exSuR+F6hD97FK5H4XqEP3sUrkfheoQ/exSuR+F6pD97FK5H4XqEP3sUrkfheoQ/exSuR+F6lD97FK5H4XqUP7gehetRuJ4/7FG4HoXrsT+4HoXrUbieP7gehetRuJ4/"]]', '["tuple", ["array", "<f8", [3, 4], "mpmZmZmZqT+4HoXrUbiePwAAAAAAAAAAexSuR+F6pD8AAAAAAAAAAJqZmZmZmak/KVyPwvUozD+amZmZmZmpP7gehetRuJ4/j8L1KFyP0j8AAAAAAAAAALgehetRuM4/"]]'], 'mistakes': [('Your columns sum to 1, so this is X given Y. For Y given X, each row must sum to 1.', ['["array", "<f8", [3, 3], "JepZVVVV5T+VqGdVVVXFPwAAAAAAAMA/lahnVVVVxT+1K0xVVVXVPwAAAAAAAMA/lahnVVVVxT8AAAAAAADgPwAAAAAAAOg/"]', '["array", "<f8", [2, 3], "MjjNcRzH4T8uNV+5pxHGPxOu9DmkJrg/nY9lHMdx3D+0MqgRlnvqP57pxngr++w/"]'], ['["array", "<f8", [2, 2], "QE+Z2Imd2D/dzr3N+xTHP2BYsxM7seM/SYyQDME66j8="]', '["array", "<f8", [3, 3], "sCCnkZGRwT+D3mfRRRfdPwAAAAAAALA/ySYgFBQUlD/Q8WCyySbbPwAAAAAAALA//rX6+vr66j82y27wwQe/PwAAAAAAAOw/"]', '["array", "<f8", [3, 3], "5xQXWchCxj9PaL60tLTUPxLhtilryso/JxYMWchCtj/mh8DDw8PjP1YmCX1BX9A/YTee3vSm5z+tPBoeHh6uP5G0DXfEHeE/"]', '["array", "<f8", [5, 5], "TjdFkiRJ0j8pF1500UW3PwAAAAAAAMg/AAAAAAAAuD8AAAAAAADQP2WRddu2bcs/aRhTdNFF1z8AAAAAAACwPwAAAAAAALA/AAAAAAAAsD9lkXXbtm3LPykXXnTRRbc/AAAAAAAAyD8AAAAAAADkPwAAAAAAANQ/LrRgkiRJwj/mOeuiiy7aPwAAAAAAAOA/AAAAAAAAyD8AAAAAAADIPy60YJIkScI/6RVpdNFFpz8AAAAAAACwPwAAAAAAAKA/AAAAAAAAyD8="]', '["array", "<f8", [2, 3], "AAAAAAAA6D8tPwQeHh7OP7gehetRuM4/AAAAAAAA0D818H54eHjoP1K4HoXrUeg/"]', '["array", "<f8", [3, 2], "4R8PrbA54D+jlUGNsNzTP9DEEIlW2Mw/3sUy9zTC4j/WXVlhcyDRPwRu0RGWe7o/"]', '["array", "<f8", [1, 3], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"]', '["array", "<f8", [3, 1], "4XoUrkfh6j97FK5H4XqkP7gehetRuL4/"]', '["array", "<f8", [4, 6], "T1I+F1100T+jlUGNsNzTPwAAAAAAAMg/0b3+EBERwT8tPwQeHh6+PwAAAAAAAOA/g95n0UUX3T8Y9iNhuafRPwAAAAAAALA/QXwMERER4T8tPwQeHh6+PwAAAAAAANA/KRdedNFFtz8Y9iNhuafRPwAAAAAAAOY/UbsUERERsT9cJN7S0tLSPxWrUVVVVbU/aRhTdNFFxz8Y9iNhuafBPwAAAAAAALA/sToaERER0T8NvB8eHh7eP5WoZ1VVVcU/"]', '["array", "<f8", [9, 4], "aLOnvYT2oj8Aw5qd2Im9Pyi3hr2E9sI/mpmZmZmZqT8ot4a9hPbCPwDDmp3Yic0/nY9lHMdxvD+amZmZmZmpP6i0nL2E9rI/ANmtEzuxoz+otJy9hPayPzMzMzMzM8M/Wzz4JbSX0D8Aw5qd2Im9P6i0nL2E9rI/MzMzMzMzwz9CoBHtJbTHPwDDmp3Yib0/Wzz4JbSX0D+amZmZmZmpP52PZRzHcbw/ANmtEzuxoz+dj2Ucx3G8P5qZmZmZmbk/aLOnvYT2oj8A2a0TO7GjP2izp72E9qI/mpmZmZmZyT9os6e9hPaiPwDZrRM7saM/qLScvYT2sj+amZmZmZm5P52PZRzHcbw/gJ4ysRM70T+dj2Ucx3G8PzMzMzMzM8M/"]', '["array", "<f8", [3, 4], "AAAAAAAA5D/QG5DPusG0PwAAAAAAAAAANstu8MEHvz8AAAAAAAAAAO3D5awbTME/AAAAAAAA8D8CP0U22WTDPwAAAAAAANg/28vRusEU6T8AAAAAAAAAANnWYHTRRec/"]']), ('Column j has been divided by the sum of row j: NumPy lines a plain vector up with the last axis. Each row needs its own sum.', ['["array", "<f8", [3, 3], "JepZVVVV5T8AAAAAAADQP5qZmZmZmbk/lahnVVVVxT8AAAAAAADgP5qZmZmZmbk/lahnVVVVxT8AAAAAAADoPzMzMzMzM+M/"]', 'raises ValueError'], ['["array", "<f8", [2, 2], "cPtyYid24j++cSo+6wbDP5AEjZ3Yie0/yLE6mCKf5T8="]', '["array", "<f8", [3, 3], "ElPtTW960z8AAAAAAADuP+ffr09xyZA/JxYMWchCpj8AAAAAAADsP+ffr09xyZA/+BCMN73p/T8AAAAAAADQP5TGfkuGYM0/"]', '["array", "<f8", [3, 3], "lahnVVVVxT9PaL60tLTUP2WRddu2bcs/FatRVVVVtT/mh8DDw8PjPxq9wTAMw9A/2xWmqqqq5j+tPBoeHh6uPzR6g2EYhuE/"]', '["array", "<f8", [5, 5], "AAAAAAAA0D/Rvf4QERHBPykXXnTRRbc/pZc+27Ztuz8AAAAAAADgPwAAAAAAAMg/QXwMERER4T82y27wwQefP662SpIkSbI/AAAAAAAAwD8AAAAAAADIP9G9/hAREcE/KRdedNFFtz9ZZN22bdvmPwAAAAAAAOQ/AAAAAAAAwD8zMzMzMzPjPzbLbvDBB88/ZZF127Ztyz8AAAAAAADYPwAAAAAAAMA/UbsUERERsT82y27wwQefP+63P5IkSaI/AAAAAAAA2D8="]', 'raises ValueError', 'raises ValueError', '["array", "<f8", [1, 3], "mpmZmZmZ6T8zMzMzMzPDP5qZmZmZmak/"]', '["array", "<f8", [3, 3], "AAAAAAAA8D8AAAAAAAA1QAAAAAAAABxAPZ5jGIZhqD8AAAAAAADwP7UrTFVVVdU/LrRgkiRJwj8AAAAAAAAIQAAAAAAAAPA/"]', 'raises ValueError', 'raises ValueError', 'raises ValueError']), ('This is still the joint table, whose grand total is 1. Given x, each row must sum to 1 by itself.', ['["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"]', '["array", "<f8", [2, 3], "mpmZmZmZuT+amZmZmZmpP5qZmZmZmak/exSuR+F6tD+4HoXrUbjOP7gehetRuN4/"]'], ['["array", "<f8", [2, 2], "MzMzMzMzwz8pXI/C9Si8P7gehetRuM4/AAAAAAAA4D8="]', '["array", "<f8", [3, 3], "7FG4HoXrsT8zMzMzMzPDP3sUrkfheoQ/exSuR+F6hD/sUbgehevBP3sUrkfheoQ/hetRuB6F2z97FK5H4XqkP+xRuB6F68E/"]', '["array", "<f8", [3, 3], "exSuR+F6pD8pXI/C9Si8PwrXo3A9Crc/exSuR+F6lD/hehSuR+HKPylcj8L1KLw/w/UoXI/CxT97FK5H4XqUP3E9CtejcM0/"]', '["array", "<f8", [5, 5], "exSuR+F6pD97FK5H4XqUP7gehetRuJ4/uB6F61G4nj97FK5H4XqkP7gehetRuJ4/exSuR+F6tD97FK5H4XqEP3sUrkfhepQ/exSuR+F6hD+4HoXrUbieP3sUrkfhepQ/uB6F61G4nj+amZmZmZnJP5qZmZmZmak/exSuR+F6lD8K16NwPQq3P3sUrkfherQ/uB6F61G4rj+4HoXrUbieP3sUrkfhepQ/exSuR+F6hD97FK5H4XqEP3sUrkfheoQ/uB6F61G4nj8="]', '["array", "<f8", [2, 3], "uB6F61G4rj97FK5H4XqkPwrXo3A9Csc/exSuR+F6lD+kcD0K16PAPz0K16NwPeI/"]', '["array", "<f8", [3, 2], "CtejcD0K1z8K16NwPQq3P3sUrkfhesQ/w/UoXI/CxT9SuB6F61HIP7gehetRuJ4/"]', '["array", "<f8", [1, 3], "mpmZmZmZ6T8zMzMzMzPDP5qZmZmZmak/"]', '["array", "<f8", [3, 1], "4XoUrkfh6j97FK5H4XqkP7gehetRuL4/"]', '["array", "<f8", [4, 6], "uB6F61G4nj8K16NwPQq3P7gehetRuJ4/exSuR+F6lD97FK5H4XqUP7gehetRuK4/mpmZmZmZqT97FK5H4Xq0P3sUrkfheoQ/exSuR+F6tD97FK5H4XqUP7gehetRuJ4/exSuR+F6hD97FK5H4Xq0Pylcj8L1KLw/exSuR+F6hD+amZmZmZmpP3sUrkfheoQ/exSuR+F6lD97FK5H4XqkP3sUrkfheoQ/exSuR+F6pD97FK5H4Xq0P3sUrkfhepQ/"]', '["array", "<f8", [9, 4], "exSuR+F6hD+4HoXrUbieP3sUrkfheqQ/exSuR+F6hD97FK5H4XqkP7gehetRuK4/uB6F61G4nj97FK5H4XqEP3sUrkfhepQ/exSuR+F6hD97FK5H4XqUP7gehetRuJ4/7FG4HoXrsT+4HoXrUbieP3sUrkfhepQ/uB6F61G4nj+amZmZmZmpP7gehetRuJ4/7FG4HoXrsT97FK5H4XqEP7gehetRuJ4/exSuR+F6hD+4HoXrUbieP3sUrkfhepQ/exSuR+F6hD97FK5H4XqEP3sUrkfheoQ/exSuR+F6pD97FK5H4XqEP3sUrkfheoQ/exSuR+F6lD97FK5H4XqUP7gehetRuJ4/7FG4HoXrsT+4HoXrUbieP7gehetRuJ4/"]', '["array", "<f8", [3, 4], "mpmZmZmZqT+4HoXrUbiePwAAAAAAAAAAexSuR+F6pD8AAAAAAAAAAJqZmZmZmak/KVyPwvUozD+amZmZmZmpP7gehetRuJ4/j8L1KFyP0j8AAAAAAAAAALgehetRuM4/"]']), ('The numbers are right but the table is transposed. Keep a row for each x, as in P.', ['["array", "<f8", [3, 3], "JepZVVVV5T8AAAAAAADQP5qZmZmZmbk/lahnVVVVxT8AAAAAAADgPzMzMzMzM9M/lahnVVVVxT8AAAAAAADQPzMzMzMzM+M/"]', '["array", "<f8", [3, 2], "AAAAAAAA4D+amZmZmZm5PwAAAAAAANA/MzMzMzMz0z8AAAAAAADQPzMzMzMzM+M/"]'], ['["array", "<f8", [2, 2], "cPtyYid24j9wnIrPusHUPyAJGjuxE9s/yLE6mCKf5T8="]', '["array", "<f8", [3, 3], "ElPtTW960z8AAAAAAACwP66SJ0OwjuY/jXV005ve5D8AAAAAAADsP6feuk9xybA/JxYMWchCpj8AAAAAAACwP5TGfkuGYM0/"]', '["array", "<f8", [3, 3], "lahnVVVVxT+tPBoeHh6uPzEX8nme59k/tStMVVVV3T/mh8DDw8PjPz2eYxiGYag/AAAAAAAA2D9PaL60tLTUPzR6g2EYhuE/"]', '["array", "<f8", [5, 5], "AAAAAAAA0D+amZmZmZnJPykXXnTRRbc/rrZKkiRJsj8AAAAAAADQPwAAAAAAAMA/QXwMERER4T+2yITwwQevP5tuiiRJktQ/AAAAAAAAwD8AAAAAAADIP1G7FBEREbE/KRdedNFFtz9ON0WSJEnSPwAAAAAAAMA/AAAAAAAAyD/Rvf4QERHBP3L9UjbZZOM/ZZF127Ztyz8AAAAAAADAPwAAAAAAANA/UbsUERERsT8CP0U22WTDP6WXPtu2bbs/AAAAAAAA2D8="]', '["array", "<f8", [3, 2], "ZZF127Ztyz8cjXscx3GcPy60YJIkScI/x+A0x3Ecxz8LLZgkSZLkPyXqWVVVVek/"]', '["array", "<f8", [2, 3], "mpmZmZmZ6T82y27wwQffPzSMKbroous/mpmZmZmZyT9lmsgHH3zgPy7PWRdddME/"]', '["array", "<f8", [3, 1], "mpmZmZmZ6T8zMzMzMzPDP5qZmZmZmak/"]', '["array", "<f8", [1, 3], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/"]', '["array", "<f8", [6, 4], "uB6F61G4vj9CoBHtJbTHP2izp72E9qI/PZ5jGIZhuD8K16NwPQrXPwg0or2E9tI/CDSivYT20j/9nG4YhmHIP7gehetRuL4/aLOnvYT2oj/vl7uE9hLaPz2eYxiGYag/exSuR+F6tD8INKK9hPbSP2izp72E9qI//ZxuGIZhyD97FK5H4Xq0P6i0nL2E9rI/QqAR7SW0xz/9nG4YhmHYP7gehetRuM4/nY9lHMdxvD9os6e9hPaiPz2eYxiGYbg/"]', '["array", "<f8", [4, 9], "nY9lHMdxvD9ON0WSJEnSPwAAAAAAANA/fgfn3d3d3T8AAAAAAADUP7UrTFVVVdU/LrRgkiRJwj+VqGdVVVXFPwAAAAAAAMg/tStMVVVV1T9lkXXbtm3bPwAAAAAAAMA/mpmZmZmZyT8AAAAAAADIP52PZRzHcbw/LrRgkiRJwj+VqGdVVVXFPwAAAAAAANw/nY9lHMdx3D9lkXXbtm3LPwAAAAAAANA/0b3+EBERwT8AAAAAAADcP7UrTFVVVdU/LrRgkiRJwj+1K0xVVVXVPwAAAAAAAMg/nY9lHMdxvD+utkqSJEmyPwAAAAAAANg/mpmZmZmZyT8AAAAAAACwP52PZRzHccw/TjdFkiRJ4j+1K0xVVVXVPwAAAAAAAMg/"]', '["array", "<f8", [4, 3], "S9Szqqqq2j8AAAAAAAAAAKWSatu2bas/AAAAAAAA0D8AAAAAAADEPwstmCRJkuA/AAAAAAAAAAAAAAAAAADmPwAAAAAAAAAAtStMVVVV1T8AAAAAAADEP2WRddu2bds/"]'])]}
EXERCISES['empirical_risk'] = {'parameters': ['rule', 'x', 'g', 'L'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (14, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<i8", [3], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAA=="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAACRAAAAAAAAAAAA="]]', '5.0'), ('["tuple", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["array", "<i8", [4], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="], ["array", "<i8", [4], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAAAUQAAAAAAAACRAAAAAAAAAAEA="]]', '2.5')], 'described': [], 'checks': ['["tuple", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAAAhAAAAAAAAAAAA="]]', '["tuple", ["array", "<i8", [8], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="], ["array", "<i8", [5], "AgAAAAAAAAAGAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAADAAAAAAAAAA=="], ["array", "<i8", [5], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="], ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAoQAAAAAAAABxAAAAAAAAAAAA="]]', '["tuple", ["array", "<i8", [1], "AAAAAAAAAAA="], ["array", "<i8", [3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"], ["array", "<i8", [3], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"], ["array", "<f8", [2, 2], "AAAAAAAA4D8AAAAAAAAAQAAAAAAAAAxAAAAAAAAAAAA="]]', '["tuple", ["array", "<i8", [4], "AQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAA="], ["array", "<i8", [10], "AAAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="], ["array", "<i8", [10], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<f8", [2, 3], "AAAAAAAAAEAAAAAAAAAMQAAAAAAAABZAAAAAAAAADEAAAAAAAADwPwAAAAAAABJA"]]', '["tuple", ["array", "<i8", [8], "AwAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAADAAAAAAAAAAMAAAAAAAAAAQAAAAAAAAADAAAAAAAAAA=="], ["array", "<i8", [40], "AgAAAAAAAAACAAAAAAAAAAUAAAAAAAAABQAAAAAAAAAHAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAQAAAAAAAAABgAAAAAAAAAEAAAAAAAAAAEAAAAAAAAABwAAAAAAAAACAAAAAAAAAAIAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAHAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAQAAAAAAAAABwAAAAAAAAAAAAAAAAAAAAIAAAAAAAAABAAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAABwAAAAAAAAADAAAAAAAAAAQAAAAAAAAABgAAAAAAAAA="], ["array", "<i8", [40], "AAAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAADAAAAAAAAAAEAAAAAAAAAAwAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAA="], ["array", "<f8", [4, 4], "AAAAAAAA8D8AAAAAAAD4PwAAAAAAABZAAAAAAAAACEAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAGEAAAAAAAAAEQAAAAAAAABZAAAAAAAAAAEAAAAAAAAAAQAAAAAAAABZAAAAAAAAAFEAAAAAAAAAQQAAAAAAAABRAAAAAAAAA4D8="]]', '["tuple", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"], ["array", "<i8", [3], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["array", "<f8", [2, 2], "AAAAUFq0+UEAAAC8Q0cTQgAAALxDRyNCAAAAUFq0GUI="]]'], 'mistakes': [('This is the total loss. The empirical risk is the mean over the N observations.', ['25.0', '10.0'], ['8.0', '26.0', '4.5', '28.5', '122.0', '75900000000.0']), ('The two indices of L have changed places: the true class comes first, then the action.', ['4.0', '3.75'], ['2.0', '6.2', '1.0', 'raises IndexError', '3.325', '18400000000.0']), ('This is the fraction of errors, which ignores what each one costs. Look the costs up in L.', ['0.6', '0.25'], ['0.5', '0.6', '0.3333333333', '0.5', '0.75', '0.3333333333']), ('Only the errors were charged. The right action can cost something too.', ['5.0', '1.25'], ['2.0', '5.2', '1.166666667', '2.35', '2.825', '13800000000.0']), ('You divided by the length of the rule. Divide by the number of observations.', ['8.333333333', '5.0'], ['4.0', '3.25', '4.5', '7.125', '15.25', '37950000000.0']), ('The rule has an action for each feature value, not for each observation. Look it up by x.', ['raises IndexError', 'raises IndexError'], ['raises IndexError', '5.2', 'raises IndexError', 'raises IndexError', 'raises IndexError', 'raises IndexError'])]}
EXERCISES['empirical_risk_minimizer'] = {'parameters': ['rules', 'x', 'g', 'L'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (21, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<i8", [4, 2], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="], ["array", "<i8", [6], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"], ["array", "<i8", [6], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAACRAAAAAAAAAAAA="]]', '2'), ('["tuple", ["array", "<i8", [4, 2], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="], ["array", "<i8", [4], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA="], ["array", "<i8", [4], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAACRAAAAAAAAAAAA="]]', '1'), ('["tuple", ["array", "<i8", [4, 2], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="], ["array", "<i8", [3], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"], ["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"], ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAACRAAAAAAAAAIEA="]]', '1')], 'described': [], 'checks': ['["tuple", ["array", "<i8", [4, 3], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["array", "<i8", [6], "AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAIAAAAAAAAA"], ["array", "<i8", [6], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAgQAAAAAAAAChAAAAAAAAAAAA="]]', '["tuple", ["array", "<i8", [5, 3], "AgAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"], ["array", "<i8", [8], "AgAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAA=="], ["array", "<i8", [8], "AgAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [3, 3], "AAAAAAAAAEAAAAAAAAAUQAAAAAAAABZAAAAAAAAAEkAAAAAAAADgPwAAAAAAAABAAAAAAAAAFkAAAAAAAAAYQAAAAAAAAABA"]]', '["tuple", ["array", "<i8", [10, 4], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<i8", [15], "AwAAAAAAAAAAAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAwAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["array", "<i8", [15], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAIAAAAAAAAA"], ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAD4PwAAAAAAAAhA"]]', '["tuple", ["array", "<i8", [3, 1], "AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAA"], ["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="], ["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="], ["array", "<f8", [2, 3], "5yqrIyYsqj4tYMCaHKHDPucqqyMmLLo+Q5Ag6Kpx3T7Q+krWl1vQPucqqyMmLLo+"]]', '["tuple", ["array", "<i8", [3, 1], "AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAA"], ["array", "<i8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="], ["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="], ["array", "<f8", [2, 3], "AAAAwOxP/EEAAACQ8TsVQgAAAMDsTwxCAAAAWOrZL0IAAAD487EhQgAAAMDsTwxC"]]'], 'mistakes': [('This rule makes the fewest errors, but errors differ in cost. Compare the mean losses under L.', ['0', '1', '1'], ['0', '2', '3', '0', '0']), ('This is the best rule for L transposed. The true class picks the row of L, and the action the column.', ['0', '0', '0'], ['1', '2', 'raises IndexError', 'raises IndexError', 'raises IndexError']), ('This is the rule of greatest empirical risk. You want the least.', ['1', '2', '2'], ['3', '1', '1', '0', '0']), ('This is the least empirical risk itself. Return the row number of the rule that reaches it.', ['2.5', '1.25', '6.0'], ['4.666666667', '3.1875', '1.533333333', '1.56e-06', '']), ('This is the rule itself. Return its row number in rules.', ['["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]', '["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]'], ['["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"]', '["array", "<i8", [3], "AgAAAAAAAAABAAAAAAAAAAIAAAAAAAAA"]', '["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]', '["array", "<i8", [1], "AgAAAAAAAAA="]', '["array", "<i8", [1], "AgAAAAAAAAA="]']), ('This rule is best only if right actions are free. The diagonal of L counts too.', ['2', '1', '3'], ['0', '3', '8', '1', '1'])]}
EXERCISES['expected_prediction_error'] = {'parameters': ['P', 'y_values', 'predictions'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (16, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhA"]]', '2.7'), ('["tuple", ["array", "<f8", [2, 3], "mpmZmZmZuT+amZmZmZmpP5qZmZmZmak/exSuR+F6tD+4HoXrUbjOP7gehetRuN4/"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAQA=="]]', '3.03')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2, 2], "pHA9CtejwD8K16NwPQq3PwrXo3A9Ctc/4XoUrkfh2j8="], ["array", "<f8", [2], "AAAAAAAA4L8AAAAAAAAaQA=="], ["array", "<f8", [2], "AAAAAAAADMAAAAAAAAAEQA=="]]', '["tuple", ["array", "<f8", [3, 3], "16NwPQrX0z+4HoXrUbiePwrXo3A9Crc/exSuR+F6lD+4HoXrUbieP3sUrkfheoQ/mpmZmZmZqT/sUbgehevRPwrXo3A9Csc/"], ["array", "<f8", [3], "AAAAAAAA4D8AAAAAAADwvwAAAAAAAAAA"], ["array", "<f8", [3], "AAAAAAAADMAAAAAAAAD4PwAAAAAAACBA"]]', '["tuple", ["array", "<f8", [3, 3], "UrgehetRyD9xPQrXo3DNP+xRuB6F67E/exSuR+F6tD97FK5H4XqEP1K4HoXrUcg/pHA9CtejwD+amZmZmZmpP5qZmZmZmak/"], ["array", "<f8", [3], "AAAAAAAAIUAAAAAAAAAMQAAAAAAAAAjA"], ["array", "<f8", [3], "AAAAAAAAEkAAAAAAAAAgQAAAAAAAABRA"]]', '["tuple", ["array", "<f8", [5, 5], "uB6F61G4rj/D9Shcj8LFP3sUrkfhepQ/exSuR+F6hD+4HoXrUbieP+xRuB6F67E/mpmZmZmZqT+4HoXrUbiuP7gehetRuK4/uB6F61G4nj+4HoXrUbieP7gehetRuJ4/exSuR+F6pD+amZmZmZmpP3sUrkfhepQ/exSuR+F6hD97FK5H4XqEP5qZmZmZmak/exSuR+F6hD97FK5H4XqEP3sUrkfheoQ/uB6F61G4nj+amZmZmZmpP3sUrkfhepQ/7FG4HoXrsT8="], ["array", "<f8", [5], "AAAAAAAABEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAABMAAAAAAAAASQA=="], ["array", "<f8", [5], "AAAAAAAAGkAAAAAAAAAMQAAAAAAAAPC/AAAAAAAA4D8AAAAAAADgvw=="]]', '["tuple", ["array", "<f8", [2, 3], "exSuR+F6hD+PwvUoXI/iP3sUrkfherQ/mpmZmZmZuT/sUbgeheuxP3sUrkfhesQ/"], ["array", "<f8", [3], "AAAAAAAAIUAAAAAAAAAIQAAAAAAAAPA/"], ["array", "<f8", [2], "AAAAAAAACEAAAAAAAAAQQA=="]]', '["tuple", ["array", "<f8", [3, 2], "exSuR+F6tD97FK5H4XqUP+xRuB6F67E/rkfhehSu1z+amZmZmZnZP7gehetRuK4/"], ["array", "<f8", [2], "AAAAAAAA+L8AAAAAAAAEQA=="], ["array", "<f8", [3], "AAAAAAAAFkAAAAAAAADwvwAAAAAAABRA"]]', '["tuple", ["array", "<f8", [1, 3], "FK5H4XoU5j+kcD0K16PAPwrXo3A9Csc/"], ["array", "<f8", [3], "AAAAAAAAEkAAAAAAAAD4vwAAAAAAACFA"], ["array", "<f8", [1], "AAAAAAAA+D8="]]', '["tuple", ["array", "<f8", [3, 1], "exSuR+F6pD+F61G4HoXrP5qZmZmZmbk/"], ["array", "<f8", [1], "AAAAAAAAAEA="], ["array", "<f8", [3], "AAAAAAAAAEAAAAAAAAAYQAAAAAAAAAxA"]]', '["tuple", ["array", "<f8", [4, 6], "exSuR+F6lD97FK5H4XqUP3sUrkfheoQ/exSuR+F6hD97FK5H4XqkP7gehetRuK4/mpmZmZmZuT97FK5H4XqUP3sUrkfheoQ/uB6F61G4nj97FK5H4XqEP3sUrkfheoQ/uB6F61G4zj97FK5H4Xq0P5qZmZmZmak/exSuR+F6pD97FK5H4XqUP7gehetRuK4/uB6F61G4nj/sUbgeheuxP3sUrkfhepQ/exSuR+F6hD97FK5H4XqUP3sUrkfhepQ/"], ["array", "<f8", [6], "AAAAAAAAAEAAAAAAAAAEwAAAAAAAABxAAAAAAAAAEEAAAAAAAAAiQAAAAAAAAADA"], ["array", "<f8", [4], "AAAAAAAAGkAAAAAAAADgPwAAAAAAABRAAAAAAAAAIkA="]]', '["tuple", ["array", "<f8", [9, 4], "exSuR+F6hD97FK5H4XqUP7gehetRuJ4/exSuR+F6hD/sUbgeheuxP7gehetRuJ4/exSuR+F6hD97FK5H4XqEP3sUrkfhepQ/mpmZmZmZqT+4HoXrUbieP3sUrkfheoQ/exSuR+F6tD97FK5H4XqEP3sUrkfheqQ/exSuR+F6pD97FK5H4XqUP7gehetRuJ4/mpmZmZmZqT97FK5H4XqUP3sUrkfhepQ/exSuR+F6hD97FK5H4XqEP5qZmZmZmak/exSuR+F6pD+4HoXrUbieP3sUrkfheoQ/exSuR+F6hD97FK5H4XqUP5qZmZmZmak/uB6F61G4nj+4HoXrUbieP5qZmZmZmak/exSuR+F6lD97FK5H4XqEP3sUrkfhepQ/"], ["array", "<f8", [4], "AAAAAAAAHEAAAAAAAAAYQAAAAAAAAPi/AAAAAAAAAEA="], ["array", "<f8", [9], "AAAAAAAADMAAAAAAAAAYQAAAAAAAAOA/AAAAAAAA8D8AAAAAAAAIQAAAAAAAAARAAAAAAAAAAMAAAAAAAAASQAAAAAAAACBA"]]', '["tuple", ["array", "<f8", [3, 4], "exSuR+F6pD8AAAAAAAAAAJqZmZmZmbk/cT0K16NwzT8AAAAAAAAAAKRwPQrXo8A/CtejcD0Ktz+amZmZmZm5P5qZmZmZmbk/AAAAAAAAAAC4HoXrUbiuPzMzMzMzM8M/"], ["array", "<f8", [4], "AAAAAAAA+D8AAAAAAAAgQAAAAAAAABZAAAAAAAAAGkA="], ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAABxA"]]', '["tuple", ["array", "<f8", [2, 3], "mpmZmZmZuT+amZmZmZmpP5qZmZmZmak/exSuR+F6tD+4HoXrUbjOP7gehetRuN4/"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAANsKQQAAAAAA2ypB"], ["array", "<f8", [2], "AAAAAADbCkEAAAAAANsaQQ=="]]'], 'mistakes': [('Every cell counts the same here. Weight each squared error by the probability of its cell.', ['4.555555556', '3.166666667'], ['33.5', '27.25', '32.58333333', '21.19', '10.75', '19.83333333', '22.33333333', '6.083333333', '33.20833333', '24.8125', '31.1875', '153266666700.0']), ('You added up the risks given each x, as if every x were certain. Each needs the weight Pr(X = x).', ['8.033333333', '5.85'], ['58.9965035', '90.94174647', '118.9370563', '84.35369243', '11.64122569', '88.89525692', '16.2', '18.25', '152.7328556', '206.5599381', '113.6420077', '283140000000.0']), ('You averaged the risks given each x equally, but some x are more probable than others.', ['2.677777778', '2.925'], ['29.49825175', '30.31391549', '39.64568545', '16.87073849', '5.820612845', '29.63175231', '16.2', '6.083333333', '38.18321391', '22.95110423', '37.88066923', '141570000000.0']), ('The column number j stands where the value of Y should be. Column j holds the value y_values[j].', ['1.7', '0.71'], ['6.61', '30.5825', '24.0525', '13.8775', '5.36', '15.335', '1.63', '32.345', '19.705', '13.47', '14.97', '164558878000.0']), ('The errors are laid out the other way round from P. Predictions go with rows, values of Y with columns.', ['3.2', 'raises ValueError'], ['44.7', '23.9375', '21.2275', '19.895', 'raises ValueError', 'raises ValueError', '67.0', '18.25', 'raises ValueError', 'raises ValueError', 'raises ValueError', 'raises ValueError']), ('This is the expected absolute error. The loss here is the squared error.', ['1.2', '1.61'], ['4.05', '6.075', '4.62', '3.29', '1.215', '4.7', '3.72', '3.59', '4.685', '3.68', '5.275', '354200.0']), ('You took the mean of the weighted errors. The probabilities already sum to 1, so just add them up.', ['0.3', '0.505'], ['5.0325', '4.8325', '3.925', '0.633', '0.6929166667', '4.320833333', '5.4', '4.661666667', '1.345520833', '0.5818055556', '3.123125', '24442000000.0']), ('y_values - predictions pairs the two entry by entry. Each prediction must meet every value of Y.', ['0.4', 'raises ValueError'], ['12.57', '26.125', '32.1125', '17.6225', 'raises ValueError', 'raises ValueError', '16.2', '18.25', 'raises ValueError', 'raises ValueError', 'raises ValueError', 'raises ValueError'])]}
EXERCISES['marginals'] = {'parameters': ['P'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (15, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"]]', '["tuple", ["array", "<f8", [3], "MzMzMzMz0z+amZmZmZnJPwAAAAAAAOA/"], ["array", "<f8", [3], "MzMzMzMz0z8zMzMzMzPTP5qZmZmZmdk/"]]'), ('["tuple", ["array", "<f8", [2, 3], "mpmZmZmZuT+amZmZmZmpP5qZmZmZmak/exSuR+F6tD+4HoXrUbjOP7gehetRuN4/"]]', '["tuple", ["array", "<f8", [2], "mpmZmZmZyT+amZmZmZnpPw=="], ["array", "<f8", [3], "CtejcD0Kxz+PwvUoXI/SP/YoXI/C9eA/"]]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2, 2], "w/UoXI/C1T/D9Shcj8LVPwAAAAAAANA/7FG4HoXrsT8="]]', '["tuple", ["array", "<f8", [3, 3], "SOF6FK5H0T+4HoXrUbiuP7gehetRuM4/mpmZmZmZqT+4HoXrUbieP7gehetRuJ4/7FG4HoXrsT/sUbgeheuxPwrXo3A9Csc/"]]', '["tuple", ["array", "<f8", [3, 3], "UrgehetRyD8pXI/C9Si8P1K4HoXrUcg/exSuR+F6tD8pXI/C9Si8P3sUrkfherQ/uB6F61G4rj+4HoXrUbi+P7gehetRuK4/"]]', '["tuple", ["array", "<f8", [5, 5], "uB6F61G4nj97FK5H4Xq0P3sUrkfhepQ/exSuR+F6tD+4HoXrUbiuP7gehetRuJ4/uB6F61G4nj/sUbgeheuxP7gehetRuJ4/7FG4HoXrsT+4HoXrUbiuP5qZmZmZmak/uB6F61G4rj97FK5H4XqEP3sUrkfheoQ/exSuR+F6lD+4HoXrUbieP3sUrkfheoQ/exSuR+F6pD97FK5H4XqEP3sUrkfheqQ/uB6F61G4nj+4HoXrUbiuP7gehetRuK4/exSuR+F6hD8="]]', '["tuple", ["array", "<f8", [2, 3], "CtejcD0Kxz8K16NwPQq3P5qZmZmZmak/pHA9CtejwD8fhetRuB7VPylcj8L1KMw/"]]', '["tuple", ["array", "<f8", [3, 2], "UrgehetRyD97FK5H4XrEP3sUrkfhepQ/uB6F61G4zj+4HoXrUbiuPx+F61G4HtU/"]]', '["tuple", ["array", "<f8", [1, 3], "hetRuB6F2z/2KFyPwvXgP3sUrkfheqQ/"]]', '["tuple", ["array", "<f8", [3, 1], "7FG4HoXrsT+amZmZmZnpP6RwPQrXo8A/"]]', '["tuple", ["array", "<f8", [4, 6], "exSuR+F6hD97FK5H4XqkPylcj8L1KLw/mpmZmZmZqT97FK5H4XqEP5qZmZmZmbk/exSuR+F6hD+amZmZmZmpP5qZmZmZmak/exSuR+F6pD+4HoXrUbieP5qZmZmZmak/uB6F61G4rj97FK5H4XqUP7gehetRuK4/exSuR+F6hD+4HoXrUbiuP5qZmZmZmak/exSuR+F6hD+amZmZmZmpP3sUrkfhepQ/exSuR+F6lD+amZmZmZmpP3sUrkfheqQ/"]]', '["tuple", ["array", "<f8", [9, 4], "uB6F61G4nj97FK5H4Xq0P7gehetRuJ4/exSuR+F6hD97FK5H4XqEP7gehetRuJ4/mpmZmZmZqT97FK5H4XqUP3sUrkfheoQ/exSuR+F6hD97FK5H4XqEP3sUrkfheoQ/uB6F61G4nj+amZmZmZmpP3sUrkfhepQ/exSuR+F6lD97FK5H4XqEP7gehetRuK4/7FG4HoXrsT97FK5H4XqEP3sUrkfhepQ/exSuR+F6lD97FK5H4XqEP7gehetRuJ4/7FG4HoXrsT97FK5H4XqUP3sUrkfhepQ/exSuR+F6lD+4HoXrUbieP7gehetRuJ4/uB6F61G4nj97FK5H4XqEP3sUrkfheqQ/uB6F61G4rj97FK5H4XqEP3sUrkfheoQ/"]]', '["tuple", ["array", "<f8", [3, 4], "MzMzMzMzwz8AAAAAAAAAAOxRuB6F67E/exSuR+F6lD97FK5H4XqUPwrXo3A9Ctc/exSuR+F6lD8AAAAAAAAAAHsUrkfherQ/AAAAAAAAAADsUbgeheuxP+F6FK5H4co/"]]'], 'mistakes': [("The two marginals have changed places. Each row of P belongs to one x, and X's marginal comes first.", ['["tuple", ["array", "<f8", [3], "MzMzMzMz0z8zMzMzMzPTP5qZmZmZmdk/"], ["array", "<f8", [3], "MzMzMzMz0z+amZmZmZnJPwAAAAAAAOA/"]]', '["tuple", ["array", "<f8", [3], "CtejcD0Kxz+PwvUoXI/SP/YoXI/C9eA/"], ["array", "<f8", [2], "mpmZmZmZyT+amZmZmZnpPw=="]]'], ['["tuple", ["array", "<f8", [2], "4XoUrkfh4j89CtejcD3aPw=="], ["array", "<f8", [2], "w/UoXI/C5T97FK5H4XrUPw=="]]', '["tuple", ["array", "<f8", [3], "9ihcj8L12D97FK5H4XrEP83MzMzMzNw/"], ["array", "<f8", [3], "PQrXo3A94j8pXI/C9Si8P3sUrkfhetQ/"]]', '["tuple", ["array", "<f8", [3], "H4XrUbge1T/D9Shcj8LVPx+F61G4HtU/"], ["array", "<f8", [3], "XI/C9Shc3z9I4XoUrkfRP7gehetRuM4/"]]', '["tuple", ["array", "<f8", [5], "CtejcD0Kxz8pXI/C9SjMPylcj8L1KMw/KVyPwvUozD97FK5H4XrEPw=="], ["array", "<f8", [5], "SOF6FK5H0T9xPQrXo3DNP1K4HoXrUcg/KVyPwvUovD+amZmZmZnJPw=="]]', '["tuple", ["array", "<f8", [3], "16NwPQrX0z/hehSuR+HaP0jhehSuR9E/"], ["array", "<f8", [2], "exSuR+F61D/D9Shcj8LlPw=="]]', '["tuple", ["array", "<f8", [2], "SOF6FK5H0T9cj8L1KFznPw=="], ["array", "<f8", [3], "ZmZmZmZm1j+kcD0K16PQP/YoXI/C9dg/"]]', '["tuple", ["array", "<f8", [3], "hetRuB6F2z/2KFyPwvXgP3sUrkfheqQ/"], ["array", "<f8", [1], "AAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [1], "AAAAAAAA8D8="], ["array", "<f8", [3], "7FG4HoXrsT+amZmZmZnpP6RwPQrXo8A/"]]', '["tuple", ["array", "<f8", [6], "CtejcD0Ktz97FK5H4XrEP7gehetRuM4/uB6F61G4vj8zMzMzMzPDP7gehetRuM4/"], ["array", "<f8", [4], "exSuR+F61D9xPQrXo3DNP6RwPQrXo9A/UrgehetRyD8="]]', '["tuple", ["array", "<f8", [4], "AAAAAAAA0D8K16NwPQrXPwAAAAAAANA/7FG4HoXrwT8="], ["array", "<f8", [9], "MzMzMzMzwz8pXI/C9Si8P3sUrkfheqQ/uB6F61G4vj8zMzMzMzPDP3sUrkfherQ/pHA9CtejwD+amZmZmZm5P7gehetRuL4/"]]', '["tuple", ["array", "<f8", [4], "AAAAAAAA0D8K16NwPQrXP3sUrkfhesQ/cT0K16NwzT8="], ["array", "<f8", [3], "uB6F61G4zj+amZmZmZnZPwrXo3A9Ctc/"]]']), ('These are averages. The probability of an x is the sum over all the y that can go with it.', ['["tuple", ["array", "<f8", [3], "mpmZmZmZuT9RuxQRERGxP5WoZ1VVVcU/"], ["array", "<f8", [3], "mpmZmZmZuT+amZmZmZm5P9G9/hAREcE/"]]', '["tuple", ["array", "<f8", [2], "UbsUERERsT+xOhoRERHRPw=="], ["array", "<f8", [3], "CtejcD0Ktz+PwvUoXI/CP/YoXI/C9dA/"]]'], ['["tuple", ["array", "<f8", [2], "w/UoXI/C1T97FK5H4XrEPw=="], ["array", "<f8", [2], "4XoUrkfh0j89CtejcD3KPw=="]]', '["tuple", ["array", "<f8", [3], "UrgehetRyD9G52Ys+cWiP87BDLWBTrs/"], ["array", "<f8", [3], "pHA9CtejwD/PxuC0gU6rPzMzMzMzM8M/"]]', '["tuple", ["array", "<f8", [3], "qGFvThvoxD8K16NwPQq3P3sUrkfherQ/"], ["array", "<f8", [3], "KVyPwvUovD+E9hHQaQO9Pylcj8L1KLw/"]]', '["tuple", ["array", "<f8", [5], "2c73U+Olqz9aZDvfT42nP9v5fmq8dKM/ukkMAiuHlj97FK5H4XqkPw=="], ["array", "<f8", [5], "O99PjZduoj+6SQwCK4emP7pJDAIrh6Y/ukkMAiuHpj/8qfHSTWKgPw=="]]', '["tuple", ["array", "<f8", [2], "zsEMtYFOuz9D8EjQaQPNPw=="], ["array", "<f8", [3], "16NwPQrXwz/hehSuR+HKP0jhehSuR8E/"]]', '["tuple", ["array", "<f8", [3], "ZmZmZmZmxj+kcD0K16PAP/YoXI/C9cg/"], ["array", "<f8", [2], "CtejcD0Ktz/ma0byiyXPPw=="]]', '["tuple", ["array", "<f8", [1], "tStMVVVV1T8="], ["array", "<f8", [3], "hetRuB6F2z/2KFyPwvXgP3sUrkfheqQ/"]]', '["tuple", ["array", "<f8", [3], "7FG4HoXrsT+amZmZmZnpP6RwPQrXo8A/"], ["array", "<f8", [1], "tStMVVVV1T8="]]', '["tuple", ["array", "<f8", [4], "z8bgtIFOqz8gf/85baCjP7BB9WLJL6Y/tyRxA502oD8="], ["array", "<f8", [6], "CtejcD0Klz97FK5H4XqkP7gehetRuK4/uB6F61G4nj8zMzMzMzOjP7gehetRuK4/"]]', '["tuple", ["array", "<f8", [9], "MzMzMzMzoz8pXI/C9SicP3sUrkfheoQ/uB6F61G4nj8zMzMzMzOjP3sUrkfhepQ/pHA9CtejoD+amZmZmZmZP7gehetRuJ4/"], ["array", "<f8", [4], "HI17HMdxnD97FK5H4XqkPxyNexzHcZw/huI1U5fbjz8="]]', '["tuple", ["array", "<f8", [3], "uB6F61G4rj+amZmZmZm5PwrXo3A9Crc/"], ["array", "<f8", [4], "FatRVVVVtT+4HoXrUbi+P8/G4LSBTqs/4H0KOm2gsz8="]]']), ('Both results are the distribution of X. For Y, add up in the other direction.', ['["tuple", ["array", "<f8", [3], "MzMzMzMz0z+amZmZmZnJPwAAAAAAAOA/"], ["array", "<f8", [3], "MzMzMzMz0z+amZmZmZnJPwAAAAAAAOA/"]]', '["tuple", ["array", "<f8", [2], "mpmZmZmZyT+amZmZmZnpPw=="], ["array", "<f8", [2], "mpmZmZmZyT+amZmZmZnpPw=="]]'], ['["tuple", ["array", "<f8", [2], "w/UoXI/C5T97FK5H4XrUPw=="], ["array", "<f8", [2], "w/UoXI/C5T97FK5H4XrUPw=="]]', '["tuple", ["array", "<f8", [3], "PQrXo3A94j8pXI/C9Si8P3sUrkfhetQ/"], ["array", "<f8", [3], "PQrXo3A94j8pXI/C9Si8P3sUrkfhetQ/"]]', '["tuple", ["array", "<f8", [3], "XI/C9Shc3z9I4XoUrkfRP7gehetRuM4/"], ["array", "<f8", [3], "XI/C9Shc3z9I4XoUrkfRP7gehetRuM4/"]]', '["tuple", ["array", "<f8", [5], "SOF6FK5H0T9xPQrXo3DNP1K4HoXrUcg/KVyPwvUovD+amZmZmZnJPw=="], ["array", "<f8", [5], "SOF6FK5H0T9xPQrXo3DNP1K4HoXrUcg/KVyPwvUovD+amZmZmZnJPw=="]]', '["tuple", ["array", "<f8", [2], "exSuR+F61D/D9Shcj8LlPw=="], ["array", "<f8", [2], "exSuR+F61D/D9Shcj8LlPw=="]]', '["tuple", ["array", "<f8", [3], "ZmZmZmZm1j+kcD0K16PQP/YoXI/C9dg/"], ["array", "<f8", [3], "ZmZmZmZm1j+kcD0K16PQP/YoXI/C9dg/"]]', '["tuple", ["array", "<f8", [1], "AAAAAAAA8D8="], ["array", "<f8", [1], "AAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [3], "7FG4HoXrsT+amZmZmZnpP6RwPQrXo8A/"], ["array", "<f8", [3], "7FG4HoXrsT+amZmZmZnpP6RwPQrXo8A/"]]', '["tuple", ["array", "<f8", [4], "exSuR+F61D9xPQrXo3DNP6RwPQrXo9A/UrgehetRyD8="], ["array", "<f8", [4], "exSuR+F61D9xPQrXo3DNP6RwPQrXo9A/UrgehetRyD8="]]', '["tuple", ["array", "<f8", [9], "MzMzMzMzwz8pXI/C9Si8P3sUrkfheqQ/uB6F61G4vj8zMzMzMzPDP3sUrkfherQ/pHA9CtejwD+amZmZmZm5P7gehetRuL4/"], ["array", "<f8", [9], "MzMzMzMzwz8pXI/C9Si8P3sUrkfheqQ/uB6F61G4vj8zMzMzMzPDP3sUrkfherQ/pHA9CtejwD+amZmZmZm5P7gehetRuL4/"]]', '["tuple", ["array", "<f8", [3], "uB6F61G4zj+amZmZmZnZPwrXo3A9Ctc/"], ["array", "<f8", [3], "uB6F61G4zj+amZmZmZnZPwrXo3A9Ctc/"]]'])]}
EXERCISES['my_analysis'] = {'parameters': ['p0', 'p1', 'p2'], 'symbols': ['p0', 'p1', 'p2'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': True, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 0.2, 0.3, 0.5]', '["list", 0.0, 0.0, 0.0, 0, 0, 0, 0, 0]')], 'described': [], 'mistakes': []}
EXERCISES['population_beta'] = {'parameters': ['P', 'X', 'y_values'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (15, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"], ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"]]', '["array", "<f8", [2], "mDkB71sj6z/H1io3Fc3jPw=="]'), ('["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"], ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"]]', '["array", "<f8", [2], "UCwkmmii6T+gWEg00USzPw=="]'), ('["tuple", ["array", "<f8", [2, 3], "mpmZmZmZuT+amZmZmZmpP5qZmZmZmak/exSuR+F6tD+4HoXrUbjOP7gehetRuN4/"], ["array", "<f8", [2, 1], "AAAAAAAA8D8AAAAAAAAAQA=="], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"]]', '["array", "<f8", [1], "rHZ9gYGB9T8="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [4, 2], "7FG4HoXrwT+4HoXrUbiuP7gehetRuK4/KVyPwvUovD97FK5H4XrEP5qZmZmZmak/KVyPwvUozD+amZmZmZnJPw=="], ["array", "<f8", [4, 2], "AAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/AAAAAAAAAEAAAAAAAAAIQAAAAAAAABBAAAAAAAAACEAAAAAAAAAAQA=="], ["array", "<f8", [2], "AAAAAAAAEMAAAAAAAAAMwA=="]]', '["tuple", ["array", "<f8", [6, 4], "pHA9CtejwD97FK5H4XqEP7gehetRuK4/exSuR+F6xD97FK5H4XqEP3sUrkfheqQ/exSuR+F6pD+amZmZmZmpP3sUrkfheoQ/exSuR+F6lD97FK5H4XqEP7gehetRuJ4/exSuR+F6lD8K16NwPQq3P3sUrkfheoQ/exSuR+F6hD97FK5H4XqkPzMzMzMzM8M/uB6F61G4nj97FK5H4XqEP3sUrkfheoQ/exSuR+F6hD+4HoXrUbieP3sUrkfhepQ/"], ["array", "<f8", [6, 2], "AAAAAAAA8L8AAAAAAAAAAAAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAABBAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABBA"], ["array", "<f8", [4], "AAAAAAAAIUAAAAAAAAD4PwAAAAAAAAjAAAAAAAAAEEA="]]', '["tuple", ["array", "<f8", [3, 2], "7FG4HoXrwT+kcD0K16PQP1K4HoXrUcg/uB6F61G4vj8pXI/C9Si8PwrXo3A9Csc/"], ["array", "<f8", [3, 1], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAAOC/"], ["array", "<f8", [2], "AAAAAAAAFkAAAAAAAAAQQA=="]]', '["tuple", ["array", "<f8", [4, 3], "mpmZmZmZqT97FK5H4XqEP3sUrkfhepQ/exSuR+F6pD+4HoXrUbi+P5qZmZmZmak/7FG4HoXrsT+amZmZmZm5P3sUrkfheoQ/rkfhehSu1z+4HoXrUbiuP5qZmZmZmbk/"], ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAwAAAAAAAAAhAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAABEAAAAAAAAAhQAAAAAAAAOC/"]]', '["tuple", ["array", "<f8", [12, 4], "exSuR+F6hD97FK5H4XqEP3sUrkfheqQ/exSuR+F6hD97FK5H4XqUP3sUrkfheoQ/exSuR+F6lD97FK5H4XqEP7gehetRuJ4/exSuR+F6pD97FK5H4XqEP3sUrkfheoQ/exSuR+F6hD97FK5H4XqEP3sUrkfheoQ/exSuR+F6lD97FK5H4XqkP3sUrkfheoQ/exSuR+F6lD+4HoXrUbieP3sUrkfheoQ/mpmZmZmZqT97FK5H4XqUP3sUrkfheoQ/exSuR+F6hD97FK5H4XqEP3sUrkfheoQ/exSuR+F6lD97FK5H4XqEP3sUrkfheoQ/exSuR+F6pD97FK5H4XqEP3sUrkfhepQ/uB6F61G4nj97FK5H4XqUP3sUrkfhepQ/exSuR+F6lD97FK5H4XqEP3sUrkfheoQ/uB6F61G4nj97FK5H4XqEP3sUrkfheqQ/exSuR+F6hD+4HoXrUbiuP7gehetRuK4/exSuR+F6pD+4HoXrUbieP3sUrkfheoQ/"], ["array", "<f8", [12, 3], "AAAAAAAA8D8AAAAAAAAQQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAAhAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAQAAAAAAAABBAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAAAAAAAAAAAA8D8AAAAAAADwvwAAAAAAABBAAAAAAAAA8D8AAAAAAADwvwAAAAAAAAhAAAAAAAAA8D8AAAAAAADwvwAAAAAAAABAAAAAAAAA8D8AAAAAAADwvwAAAAAAAAAA"], ["array", "<f8", [4], "AAAAAAAAFkAAAAAAAADwPwAAAAAAABRAAAAAAAAAHEA="]]', '["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"], ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAIQAAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAAAAAAAADAKmQAQgAAAMAqZCBC"]]'], 'mistakes': [('These are covariances. The formula takes raw moments: no means are subtracted.', ['["array", "<f8", [2], "AAAAAAAAAADH1io3Fc3jPw=="]', '["array", "<f8", [2], "m5T/WrAF6z+Xo80WbMHGPw=="]', '["array", "<f8", [1], "MzMzMzMz9z8="]'], ['["array", "<f8", [2], "3Rvp4Fv0nr+gbNPXZQCyvw=="]', '["array", "<f8", [2], "URW+Owzm2b8ys7ei+Z3Yvw=="]', '["array", "<f8", [1], "O09CpJYssj8="]', '["array", "<f8", [3], "AAAAAAAAAACDCnQR0l/Wv/q5gUB3Ety/"]', '["array", "<f8", [3], "AAAAAAAAAACcqY6galCXv36KbyF58qg/"]', '["array", "<f8", [2], "AABwHNyu+0EAAADH4U/XQQ=="]']), ('This fits the conditional means with every x counting the same. Each x needs its probability as weight.', ['["array", "<f8", [2], "mVJJa7RG6z+CscjzPM/jPw=="]', '["array", "<f8", [2], "w53ETTFq6D/unFXD36a4Pw=="]', '["array", "<f8", [1], "SOF6FK5H9T8="]'], ['["array", "<f8", [2], "hrkA25H/4L8OA3BMA3Hqvw=="]', '["array", "<f8", [2], "VdD2jgoSdb+1oyatgILjPw=="]', '["array", "<f8", [1], "mA/QEudG7D8="]', '["array", "<f8", [3], "HXB0zZiFEECQbh0SvCG4P3fsBylb8ay/"]', '["array", "<f8", [3], "oBbFozt1EkB1ifDqDBKKv/Wyb7ZLDnM/"]', '["array", "<f8", [2], "AACgPQoD+UEzM7OXNEHJQQ=="]']), ('E[X Y] is right, but X.T @ X is a plain sum over the rows. E[X X^T] weights each by its probability.', ['["array", "<f8", [2], "L4lRHdRBvT/l++2gDurYPw=="]', '["array", "<f8", [2], "+hNo+qRPyj+UrQGUPunDPw=="]', '["array", "<f8", [1], "c2iR7Xw/7T8="]'], ['["array", "<f8", [2], "So1jfMVX2L8cH2TeGMGkvw=="]', '["array", "<f8", [2], "4YI6Ang8oL+HxnhW9UyvPw=="]', '["array", "<f8", [1], "Ne+uLsSl0T8="]', '["array", "<f8", [3], "exSuR+F65j+uR+F6FK7HP+F6FK5H4co/"]', '["array", "<f8", [3], "Ch+0mIQt3D+5RCSTfXWiv/8fFFQioFa/"]', '["array", "<f8", [2], "AABADl302kEAAECO5WXUQQ=="]']), ('E[X Y] is not E[X] E[Y], unless X and Y are uncorrelated. Sum over the cells of the joint table.', ['["array", "<f8", [2], "ZmZmZmZm/j8AAAAAAAAAAA=="]', '["array", "<f8", [2], "FzpCzP3DzD/VVvcPc//gPw=="]', '["array", "<f8", [1], "QNs6nQNq9D8="]'], ['["array", "<f8", [2], "cA5SDUYf5b8+a+YoOrXnvw=="]', '["array", "<f8", [2], "Gp4FuqKPuj8U2ZJLn1LwPw=="]', '["array", "<f8", [1], "otaps5DI6j8="]', '["array", "<f8", [3], "mpmZmZmZDUAAAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [3], "mpmZmZkZEkAAAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [2], "AABAmhN43UEAAKAJ3WnxQQ=="]']), ('You added a column of ones. X is used as given: it already has one where an intercept is wanted.', ['["array", "<f8", [3], "CPgO71sj2z8I+A7vWyPbP8fWKjcVzeM/"]', '["array", "<f8", [3], "F6GAd3d317+blP9asAXrP5ejzRZswcY/"]', '["array", "<f8", [2], "mpmZmZmZyb8zMzMzMzP3Pw=="]'], ['["array", "<f8", [3], "dEVw9uMvDMDdG+ngW/Sev6Bs09dlALK/"]', '["array", "<f8", [3], "qEOfdpU9C0BRFb47DObZvzKzt6L5ndi/"]', '["array", "<f8", [2], "sP81frM9EkA7T0KkliyyPw=="]', '["array", "<f8", [4], "UzDN7nXgAkBTMM3udeACQIMKdBHSX9a/+rmBQHcS3L8="]', '["array", "<f8", [4], "15dqO63IAUDXl2o7rcgBQJypjqBqUJe/fopvIXnyqD8="]', '["array", "<f8", [3], "AABg1WAK6MEAAHAc3K77QQAAAMfhT9dB"]']), ('Each x is weighted by the square of its probability. In E[X X^T] and E[X Y] the weight enters once.', ['["array", "<f8", [2], "/b7GyG4D6z9Cy6RR+9DjPw=="]', '["array", "<f8", [2], "snMbGC7n6j/HDkibXRyoPw=="]', '["array", "<f8", [1], "VvvZZ0yT9T8="]'], ['["array", "<f8", [2], "/hWbFoEw579X4iZQ8J/mvw=="]', '["array", "<f8", [2], "w+d6nqDt7r+X4MAjq1z3Pw=="]', '["array", "<f8", [1], "4C6wDIes7D8="]', '["array", "<f8", [3], "+/5MC/7ZFUBa71V56y3kv3RTiuK8pOa/"]', '["array", "<f8", [3], "fitJBs9AEUDzDb273I6lv7sR0jkbE7c/"]', '["array", "<f8", [2], "AADg2ZqP+0GamRlQT7O4QQ=="]'])]}
EXERCISES['regression_function'] = {'parameters': ['P', 'y_values'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (15, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"]]', '["array", "<f8", [3], "2xWmqqqq6j8AAAAAAAD4P5qZmZmZmQVA"]'), ('["tuple", ["array", "<f8", [2, 3], "mpmZmZmZuT+amZmZmZmpP5qZmZmZmak/exSuR+F6tD+4HoXrUbjOP7gehetRuN4/"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"]]', '["array", "<f8", [2], "AAAAAAAA9D+amZmZmZkFQA=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2, 2], "uB6F61G4vj+kcD0K16PAP8P1KFyPwsU/j8L1KFyP4j8="], ["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAEwA=="]]', '["tuple", ["array", "<f8", [3, 3], "exSuR+F6tD97FK5H4XqUP7gehetRuJ4/UrgehetR2D/D9Shcj8LVP7gehetRuJ4/uB6F61G4nj97FK5H4Xq0P3sUrkfheoQ/"], ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAMQAAAAAAAAATA"]]', '["tuple", ["array", "<f8", [3, 3], "SOF6FK5H0T9xPQrXo3DNP7gehetRuJ4/exSuR+F6pD+amZmZmZnJP3sUrkfheqQ/exSuR+F6pD97FK5H4XqEP+xRuB6F68E/"], ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAABxA"]]', '["tuple", ["array", "<f8", [5, 5], "exSuR+F6hD97FK5H4Xq0P+xRuB6F67E/exSuR+F6lD97FK5H4XqUP3sUrkfheqQ/exSuR+F6pD97FK5H4Xq0P+xRuB6F68E/pHA9CtejwD97FK5H4XqUP7gehetRuJ4/exSuR+F6pD97FK5H4XqUP5qZmZmZmak/uB6F61G4nj97FK5H4XqEP7gehetRuJ4/uB6F61G4nj97FK5H4XqUP7gehetRuJ4/exSuR+F6lD97FK5H4XqUP3sUrkfheoQ/exSuR+F6hD8="], ["array", "<f8", [5], "AAAAAAAA8L8AAAAAAAAAwAAAAAAAABZAAAAAAAAADEAAAAAAAAAIQA=="]]', '["tuple", ["array", "<f8", [2, 3], "uB6F61G4nj+amZmZmZm5P8P1KFyPwsU/rkfhehSu1z8AAAAAAADQP3sUrkfherQ/"], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAADgvwAAAAAAABDA"]]', '["tuple", ["array", "<f8", [3, 2], "mpmZmZmZuT+PwvUoXI/iP+xRuB6F67E/KVyPwvUovD8K16NwPQq3P5qZmZmZmak/"], ["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAiQA=="]]', '["tuple", ["array", "<f8", [1, 3], "UrgehetRyD8AAAAAAADQP+xRuB6F6+E/"], ["array", "<f8", [3], "AAAAAAAADMAAAAAAAAAhQAAAAAAAAARA"]]', '["tuple", ["array", "<f8", [3, 1], "CtejcD0Kxz9SuB6F61HIPylcj8L1KOQ/"], ["array", "<f8", [1], "AAAAAAAA4D8="]]', '["tuple", ["array", "<f8", [4, 6], "exSuR+F6tD97FK5H4XqkP+xRuB6F67E/7FG4HoXrsT97FK5H4XqkP3sUrkfheoQ/exSuR+F6hD97FK5H4XqEP5qZmZmZmak/exSuR+F6hD97FK5H4XqUP5qZmZmZmak/mpmZmZmZqT97FK5H4XqEP3sUrkfherQ/uB6F61G4vj97FK5H4XqUP3sUrkfheqQ/mpmZmZmZqT+4HoXrUbiuP3sUrkfhepQ/uB6F61G4rj97FK5H4XqUP3sUrkfheoQ/"], ["array", "<f8", [6], "AAAAAAAAIEAAAAAAAAAMwAAAAAAAAOC/AAAAAAAAGEAAAAAAAAAUQAAAAAAAAPi/"]]', '["tuple", ["array", "<f8", [9, 4], "mpmZmZmZqT97FK5H4XqkP3sUrkfheoQ/exSuR+F6lD8K16NwPQq3P+xRuB6F67E/exSuR+F6lD+4HoXrUbieP3sUrkfhepQ/uB6F61G4nj97FK5H4XqkP3sUrkfheqQ/exSuR+F6pD97FK5H4XqUP3sUrkfheoQ/exSuR+F6hD97FK5H4XqEP7gehetRuJ4/exSuR+F6hD97FK5H4Xq0P3sUrkfheoQ/exSuR+F6hD97FK5H4XqUP7gehetRuJ4/exSuR+F6hD97FK5H4XqUP5qZmZmZmak/exSuR+F6lD+4HoXrUbieP3sUrkfheoQ/exSuR+F6pD97FK5H4XqUP3sUrkfheoQ/exSuR+F6hD97FK5H4XqUP3sUrkfhepQ/"], ["array", "<f8", [4], "AAAAAAAAFkAAAAAAAAAYQAAAAAAAAARAAAAAAAAAAMA="]]', '["tuple", ["array", "<f8", [3, 4], "mpmZmZmZuT8AAAAAAAAAAHE9CtejcM0/pHA9CtejwD8K16NwPQq3PwAAAAAAAAAACtejcD0Ktz+kcD0K16PAPwAAAAAAAAAAexSuR+F6lD8zMzMzMzPDP7gehetRuK4/"], ["array", "<f8", [4], "AAAAAAAAHkAAAAAAAADwPwAAAAAAAOA/AAAAAAAAHEA="]]', '["tuple", ["array", "<f8", [2, 3], "mpmZmZmZuT+amZmZmZmpP5qZmZmZmak/exSuR+F6tD+4HoXrUbjOP7gehetRuN4/"], ["array", "<f8", [3], "AAAAAAAAAADBnXa+wCioPsGddr7AKMg+"]]', '["tuple", ["array", "<f8", [2, 3], "mpmZmZmZuT+amZmZmZmpP5qZmZmZmak/exSuR+F6tD+4HoXrUbjOP7gehetRuN4/"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAhNfXQQAAAACE1/dB"]]'], 'mistakes': [('The weights are joint probabilities, which do not sum to 1 along a row. Condition on x first.', ['["array", "<f8", [3], "AAAAAAAA0D8zMzMzMzPTP5qZmZmZmfU/"]', '["array", "<f8", [2], "AAAAAAAA0D9I4XoUrkcBQA=="]'], ['["array", "<f8", [2], "w/UoXI/Ctb/D9Shcj8Lxvw=="]', '["array", "<f8", [3], "MzMzMzMzsz/sUbgehev3Pz0K16NwPdI/"]', '["array", "<f8", [3], "exSuR+F6lD97FK5H4Xq0vwAAAAAAAPA/"]', '["array", "<f8", [5], "FK5H4XoU1j8zMzMzMzPzPwrXo3A9Ctc/7FG4HoXr0T/hehSuR+G6Pw=="]', '["array", "<f8", [2], "hetRuB6F47+PwvUoXI/wPw=="]', '["array", "<f8", [3], "rkfhehSuFUAUrkfhehTyPylcj8L1KOQ/"]', '["array", "<f8", [1], "4XoUrkfhBkA="]', '["array", "<f8", [3], "CtejcD0Ktz9SuB6F61G4Pylcj8L1KNQ/"]', '["array", "<f8", [4], "H4XrUbge8T/hehSuR+G6P1yPwvUoXPE/AAAAAAAA5D8="]', '["array", "<f8", [9], "AAAAAAAA4D/2KFyPwvXsP9ejcD0K19M/FK5H4XoU1j+amZmZmZm5P+F6FK5H4bo/pHA9Ctej0D89CtejcD3SPwAAAAAAAMA/"]', '["array", "<f8", [3], "ZmZmZmZm/D8UrkfhehT6P3sUrkfheuA/"]', '["array", "<f8", [2], "wZ12vsAoiD4Yycd7iBe6Pg=="]', '["array", "<f8", [2], "AAAAAITXt0EAAAAAzL/pQQ=="]']), ('This averages down the columns. One x is one row of P, so average along the rows.', ['["array", "<f8", [3], "2xWmqqqq6j+jNp+qqqoCQAAAAAAAAAlA"]', 'raises ValueError'], ['["array", "<f8", [2], "hv1IWO5p5L+Wal9zINH6vw=="]', '["array", "<f8", [3], "f9hgTsHLBUAk1sFFF10CQMceB0mSJPk/"]', '["array", "<f8", [3], "8SiGxVd89T9jW4PRRRfNv044vm3bthFA"]', '["array", "<f8", [5], "4LmAYid2+j8yOM1xHMfhP9sVpqqqquQ/AAAAAAAA0L82+cfpTW/aPw=="]', 'raises ValueError', 'raises ValueError', 'raises ValueError', 'raises ValueError', 'raises ValueError', 'raises ValueError', 'raises ValueError', 'raises ValueError', 'raises ValueError']), ('The weights are Pr(x given y): the columns were scaled to sum to 1. You need Pr(y given x).', ['["array", "<f8", [3], "JepZVVVV5T/bFaaqqqrqPwAAAAAAAAxA"]', '["array", "<f8", [2], "taNXC7yX4T8f5I9+CM0RQA=="]'], ['["array", "<f8", [2], "1mAhQHSr1z9rsBAgutXrvw=="]', '["array", "<f8", [3], "5+4Gl2b457/iZTdH3kQDQAG1G/TaydU/"]', '["array", "<f8", [3], "Zktt4S075z8OqtpcnzvhP0xqLlgm8RJA"]', '["array", "<f8", [5], "77NLzX568z+umvlrOAQUQN6EJK7BZfY/QhuDxRZX8T/sBJk8HN/SPw=="]', '["array", "<f8", [2], "OwrsPruABMA7Cuw+u4AAQA=="]', '["array", "<f8", [3], "BlA4LQtLH0CmzZZ+UgX+PxE6Q8yAzvQ/"]', '["array", "<f8", [1], "AAAAAAAAHkA="]', '["array", "<f8", [3], "CtejcD0Ktz9SuB6F61G4Pylcj8L1KNQ/"]', '["array", "<f8", [4], "/Wc1czQWFkAqchQZBxLiP923zHwWbBNA+oK9Weh2BEA="]', '["array", "<f8", [9], "Ky5Z2H2+/z/Do+2VArUMQHrNO+btDPU/XBmCU4er9T9QfGw7Q2LeP9ux7Jw6XN0/fPdpCtT68T/N1ZFOHa7yP5tQIObtDOE/"]', '["array", "<f8", [3], "qtd5kKgkHECpz0Dy7/cZQFuxivrOxgNA"]', '["array", "<f8", [2], "lGOGI2mQmj6/eKPJ4+DKPg=="]', '["array", "<f8", [2], "MzPzYhY3ykEAAKAzgob6QQ=="]']), ('This is the most probable y at each x. Squared loss asks for the mean, which need not be a value of Y.', ['["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAQQA=="]'], ['["array", "<f8", [2], "AAAAAAAABMAAAAAAAAAEwA=="]', '["array", "<f8", [3], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAAxA"]', '["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAABxA"]', '["array", "<f8", [5], "AAAAAAAAAMAAAAAAAAAMQAAAAAAAAAhAAAAAAAAA8L8AAAAAAADwvw=="]', '["array", "<f8", [2], "AAAAAAAAEMAAAAAAAAAQQA=="]', '["array", "<f8", [3], "AAAAAAAAIkAAAAAAAAAiQAAAAAAAAABA"]', '["array", "<f8", [1], "AAAAAAAABEA="]', '["array", "<f8", [3], "AAAAAAAA4D8AAAAAAADgPwAAAAAAAOA/"]', '', '["array", "<f8", [9], "AAAAAAAAFkAAAAAAAAAWQAAAAAAAAARAAAAAAAAAFkAAAAAAAAAAwAAAAAAAAADAAAAAAAAABEAAAAAAAAAEQAAAAAAAAARA"]', '["array", "<f8", [3], "AAAAAAAA4D8AAAAAAAAcQAAAAAAAAOA/"]', '["array", "<f8", [2], "AAAAAAAAAADBnXa+wCjIPg=="]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAhNf3QQ=="]']), ('This is the mean column number. Column j stands for the value y_values[j].', ['["array", "<f8", [3], "AAAAAAAA4D8AAAAAAADwPwAAAAAAAPg/"]', '["array", "<f8", [2], "AAAAAAAA6D8AAAAAAAD4Pw=="]'], ['["array", "<f8", [2], "pHA9Ctej4D/vw+2LJb/oPw=="]', '["array", "<f8", [3], "YFizEzux4z9BfAwRERHhP9sVpqqqquo/"]', '["array", "<f8", [3], "MYucQ2qC4T8AAAAAAADwP5n50RrKa/g/"]', '["array", "<f8", [5], "zczMzMzM/D+WvF3WlDUFQAAAAAAAgAJAAAAAAAAAAEAH5/3GcRz3Pw=="]', '["array", "<f8", [2], "h1+Od3d39z9ANbziK77iPw=="]', '["array", "<f8", [3], "IVZPS0tL6z/0sYzjOI7jP+mlz7Zt29Y/"]', '["array", "<f8", [1], "7FG4HoXr9T8="]', '["array", "<f8", [3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [4], "dRZ+7733/j8JnQUREREJQAAAAAAAQARA+kIwXXTR/T8="]', '["array", "<f8", [9], "AAAAAAAA8D/MhXye53nuPzDpPuzETvw/AAAAAAAA7D9oi+CJndgBQAAAAAAAAABAzczMzMzM/D8AAAAAAAD4P0VtPlVVVf0/"]', '["array", "<f8", [3], "OsVFFrKQ/T8N3JjWWmv9P0NDgIUsZAFA"]', '["array", "<f8", [2], "AAAAAAAA6D8AAAAAAAD4Pw=="]', '["array", "<f8", [2], "AAAAAAAA6D8AAAAAAAD4Pw=="]'])]}
EXERCISES['squared_risk'] = {'parameters': ['z', 'm1', 'm2'], 'symbols': ['z', 'm1', 'm2'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 2.0, 5.0, 31.0]', '15.0')], 'described': [], 'checks': ['["tuple", -1.8, -0.9, 2.8]', '["tuple", 0.0, 0.4, 4.8]', '["tuple", -3.3, -1.9, 5.2]', '["tuple", -1.4, -2.9, 10.7]', '["tuple", 1.3, 0.5, 3.5]', '["tuple", 0.3, 2.1, 5.0]', '["tuple", -1.3, -0.1, 4.3]', '["tuple", -2.1, 3.1, 12.0]', '["tuple", -3.8, -2.4, 6.4]', '["tuple", 2.6, -1.1, 3.3]', '["tuple", 1.4, -1.1, 2.2]', '["tuple", -1.5, 3.5, 14.2]', '["tuple", -3.6, 3.4, 15.5]', '["tuple", 1.7, -0.4, 1.6]', '["tuple", 1.6, -2.0, 7.8]', '["tuple", -3.9, -3.0, 12.6]', '["tuple", -0.2, 3.5, 17.2]', '["tuple", -0.2, 3.7, 18.4]', '["tuple", 2.3, 0.7, 4.3]'], 'mistakes': [('This treats the mean of Y squared as the square of the mean. They differ by the variance.', ['9.0'], ['0.81', '0.16', '1.96', '2.25', '0.64', '3.24', '1.44', '27.04', '1.96', '13.69', '6.25', '25.0', '49.0', '4.41', '12.96', '0.81', '13.69', '15.21', '2.56']), ('Expanding a square gives the cross term twice.', ['25.0'], ['4.42', '4.8', '9.82', '8.6', '4.54', '4.46', '5.86', '22.92', '11.72', '12.92', '5.7', '21.7', '40.7', '5.17', '13.56', '16.11', '17.94', '19.18', '7.98']), ('m2 is already the mean of a square, so it is not squared again.', ['945.0'], ['7.84', '23.04', '25.39', '108.33', '12.64', '23.83', '19.92', '161.43', '37.16', '23.37', '9.88', '214.39', '277.69', '6.81', '69.8', '150.57', '297.28', '340.08', '20.56'])]}
EXERCISES['excess_risk'] = {'parameters': ['z', 'm1', 'm2'], 'symbols': ['z', 'm1', 'm2'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 2.0, 5.0, 31.0]', '9.0')], 'described': [], 'checks': ['["tuple", 1.2, 1.5, 3.6]', '["tuple", 1.9, 2.3, 8.7]', '["tuple", 0.6, 3.8, 17.5]', '["tuple", 3.1, -3.0, 11.6]', '["tuple", -1.6, -3.3, 14.9]', '["tuple", -3.3, -2.4, 7.0]', '["tuple", -0.1, -2.1, 7.5]', '["tuple", 3.4, -3.9, 16.7]', '["tuple", 3.3, 1.3, 4.0]', '["tuple", 0.7, -3.9, 18.0]', '["tuple", -3.0, -1.7, 5.1]', '["tuple", 0.3, 3.3, 14.7]', '["tuple", -0.4, -2.0, 8.6]', '["tuple", 3.1, -3.6, 16.2]', '["tuple", 1.3, -0.8, 5.1]', '["tuple", -2.8, 0.1, 1.8]', '["tuple", 1.9, 3.8, 18.5]', '["tuple", 1.6, 0.6, 2.9]', '["tuple", -4.0, -4.0, 17.1]'], 'mistakes': [('This is the least risk itself, the variance of Y given x. The question is how far r(z) lies above it.', ['6.0'], ['1.35', '3.41', '3.06', '2.6', '4.01', '1.24', '3.09', '1.49', '2.31', '2.79', '2.21', '3.81', '4.6', '3.24', '4.46', '1.79', '4.06', '2.54', '1.1']), ('The subtraction is the wrong way round: no prediction beats the best one, so the excess is never negative.', ['-9.0'], ['-0.09', '-0.16', '-10.24', '-37.21', '-2.89', '-0.81', '-4.0', '-53.29', '-4.0', '-21.16', '-1.69', '-9.0', '-2.56', '-44.89', '-4.41', '-8.41', '-3.61', '-1.0', '0.0']), ('Check the sign of the last term. Subtracting r(z*) changes the sign of every term in it.', ['-41.0'], ['-4.41', '-10.42', '-18.64', '19.21', '-18.89', '-10.71', '-4.82', '22.87', '0.62', '-9.26', '-4.09', '-12.78', '-5.44', '18.97', '3.13', '8.39', '-25.27', '0.28', '-32.0'])]}
EXERCISES['risk_calculus'] = {'parameters': ['z', 'm1', 'm2'], 'symbols': ['z', 'm1', 'm2'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 2.0, 5.0, 31.0]', '["list", -6.0, 5.0, 2]')], 'described': [], 'checks': ['["tuple", -2.9, 2.9, 11.2]', '["tuple", 3.8, -2.7, 11.1]', '["tuple", -2.5, 1.7, 5.8]', '["tuple", -4.0, -0.5, 0.8]', '["tuple", 2.8, 3.7, 17.8]', '["tuple", -1.7, -1.6, 5.7]', '["tuple", -2.3, 1.9, 4.2]', '["tuple", 4.0, -2.8, 10.1]', '["tuple", -0.5, 1.0, 3.2]', '["tuple", -1.3, 1.4, 4.6]', '["tuple", 1.4, 2.2, 8.7]', '["tuple", -3.0, -0.1, 3.4]', '["tuple", 2.0, -0.7, 4.7]', '["tuple", 2.7, 0.7, 2.9]', '["tuple", -1.3, 0.3, 0.7]', '["tuple", 2.0, 2.9, 9.2]', '["tuple", 2.1, -1.2, 5.8]', '["tuple", 1.2, -0.7, 3.9]', '["tuple", 3.3, -1.7, 4.3]'], 'mistakes': [('The derivatives have the wrong sign. By the chain rule, differentiating Y - z in z brings a minus.', ['["list", 6.0, 5.0, -2]'], ['["list", 11.6, 2.9, -2]', '["list", -13.0, -2.7, -2]', '["list", 8.4, 1.7, -2]', '["list", 7.0, -0.5, -2]', '["list", 1.8, 3.7, -2]', '["list", 0.2, -1.6, -2]', '["list", 8.4, 1.9, -2]', '["list", -13.6, -2.8, -2]', '["list", 3.0, 1.0, -2]', '["list", 5.4, 1.4, -2]', '["list", 1.6, 2.2, -2]', '["list", 5.8, -0.1, -2]', '["list", -5.4, -0.7, -2]', '["list", -4.0, 0.7, -2]', '["list", 3.2, 0.3, -2]', '["list", 1.8, 2.9, -2]', '["list", -6.6, -1.2, -2]', '["list", -3.8, -0.7, -2]', '["list", -10.0, -1.7, -2]']), ('A factor of 2 is missing. It does not move the root, but it belongs to both derivatives.', ['["list", -3.0, 5.0, 1]'], ['["list", -5.8, 2.9, 1]', '["list", 6.5, -2.7, 1]', '["list", -4.2, 1.7, 1]', '["list", -3.5, -0.5, 1]', '["list", -0.9, 3.7, 1]', '["list", -0.1, -1.6, 1]', '["list", -4.2, 1.9, 1]', '["list", 6.8, -2.8, 1]', '["list", -1.5, 1.0, 1]', '["list", -2.7, 1.4, 1]', '["list", -0.8, 2.2, 1]', '["list", -2.9, -0.1, 1]', '["list", 2.7, -0.7, 1]', '["list", 2.0, 0.7, 1]', '["list", -1.6, 0.3, 1]', '["list", -0.9, 2.9, 1]', '["list", 3.3, -1.2, 1]', '["list", 1.9, -0.7, 1]', '["list", 5.0, -1.7, 1]']), ('The root is inside a list, as sp.solve returns it. Take it out.', ['["list", -6.0, ["list", 5.0], 2]'], ['["list", -11.6, ["list", 2.9], 2]', '["list", 13.0, ["list", -2.7], 2]', '["list", -8.4, ["list", 1.7], 2]', '["list", -7.0, ["list", -0.5], 2]', '["list", -1.8, ["list", 3.7], 2]', '["list", -0.2, ["list", -1.6], 2]', '["list", -8.4, ["list", 1.9], 2]', '["list", 13.6, ["list", -2.8], 2]', '["list", -3.0, ["list", 1.0], 2]', '["list", -5.4, ["list", 1.4], 2]', '["list", -1.6, ["list", 2.2], 2]', '["list", -5.8, ["list", -0.1], 2]', '["list", 5.4, ["list", -0.7], 2]', '["list", 4.0, ["list", 0.7], 2]', '["list", -3.2, ["list", 0.3], 2]', '["list", -1.8, ["list", 2.9], 2]', '["list", 6.6, ["list", -1.2], 2]', '["list", 3.8, ["list", -0.7], 2]', '["list", 10.0, ["list", -1.7], 2]'])]}
EXERCISES['additive_noise'] = {'parameters': ['z', 'f', 'sigma'], 'symbols': ['z', 'f', 'sigma'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 1.0, 4.0, 2.0]', '["list", 13.0, 4.0, 4.0]')], 'described': [], 'checks': ['["tuple", 1.4, 1.9, 1.2]', '["tuple", 0.4, 1.6, 2.0]', '["tuple", -2.9, 0.4, 2.6]', '["tuple", 1.3, -3.9, 2.0]', '["tuple", -3.7, -0.2, 1.7]', '["tuple", -2.3, 4.0, 0.8]', '["tuple", -2.0, -3.1, 0.3]', '["tuple", -2.8, 0.8, 1.2]', '["tuple", 2.6, -0.6, 3.0]', '["tuple", -0.3, 1.5, 1.7]', '["tuple", 2.9, 2.6, 1.9]', '["tuple", 2.1, 0.8, 0.7]', '["tuple", 2.7, 0.5, 2.6]', '["tuple", 2.4, 1.5, 1.3]', '["tuple", -1.1, -3.4, 0.7]', '["tuple", -0.5, 3.2, 1.7]', '["tuple", -3.0, 0.0, 2.8]', '["tuple", -2.5, -1.3, 2.7]', '["tuple", 1.7, 2.3, 2.9]'], 'mistakes': [('sigma is the standard deviation of the noise. A squared error is in the units of its variance.', ['["list", 11.0, 4.0, 2.0]'], ['["list", 1.45, 1.9, 1.2]', '["list", 3.44, 1.6, 2.0]', '["list", 13.49, 0.4, 2.6]', '["list", 29.04, -3.9, 2.0]', '["list", 13.95, -0.2, 1.7]', '["list", 40.49, 4.0, 0.8]', '["list", 1.51, -3.1, 0.3]', '["list", 14.16, 0.8, 1.2]', '["list", 13.24, -0.6, 3.0]', '["list", 4.94, 1.5, 1.7]', '["list", 1.99, 2.6, 1.9]', '["list", 2.39, 0.8, 0.7]', '["list", 7.44, 0.5, 2.6]', '["list", 2.11, 1.5, 1.3]', '["list", 5.99, -3.4, 0.7]', '["list", 15.39, 3.2, 1.7]', '["list", 11.8, 0.0, 2.8]', '["list", 4.14, -1.3, 2.7]', '["list", 3.26, 2.3, 2.9]']), ('The noise has mean 0, but its square does not. Even the best prediction pays for it.', ['["list", 9.0, 4.0, 0]'], ['["list", 0.25, 1.9, 0]', '["list", 1.44, 1.6, 0]', '["list", 10.89, 0.4, 0]', '["list", 27.04, -3.9, 0]', '["list", 12.25, -0.2, 0]', '["list", 39.69, 4.0, 0]', '["list", 1.21, -3.1, 0]', '["list", 12.96, 0.8, 0]', '["list", 10.24, -0.6, 0]', '["list", 3.24, 1.5, 0]', '["list", 0.09, 2.6, 0]', '["list", 1.69, 0.8, 0]', '["list", 4.84, 0.5, 0]', '["list", 0.81, 1.5, 0]', '["list", 5.29, -3.4, 0]', '["list", 13.69, 3.2, 0]', '["list", 9.0, 0.0, 0]', '["list", 1.44, -1.3, 0]', '["list", 0.36, 2.3, 0]']), ('Your r(z) and z* are right. Put z* into r(z): a risk is a squared error, so take no square root.', ['["list", 13.0, 4.0, 2.0]'], ['["list", 1.69, 1.9, 1.2]', '["list", 5.44, 1.6, 2.0]', '["list", 17.65, 0.4, 2.6]', '["list", 31.04, -3.9, 2.0]', '["list", 15.14, -0.2, 1.7]', '["list", 40.33, 4.0, 0.8]', '["list", 1.3, -3.1, 0.3]', '["list", 14.4, 0.8, 1.2]', '["list", 19.24, -0.6, 3.0]', '["list", 6.13, 1.5, 1.7]', '["list", 3.7, 2.6, 1.9]', '["list", 2.18, 0.8, 0.7]', '["list", 11.6, 0.5, 2.6]', '["list", 2.5, 1.5, 1.3]', '["list", 5.78, -3.4, 0.7]', '["list", 16.58, 3.2, 1.7]', '["list", 16.84, 0.0, 2.8]', '["list", 8.73, -1.3, 2.7]', '["list", 8.77, 2.3, 2.9]'])]}
EXERCISES['threshold'] = {'parameters': ['L00', 'L01', 'L10', 'L11'], 'symbols': ['L00', 'L01', 'L10', 'L11'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 0.0, 5.0, 10.0, 0.0]', '0.3333333333'), ('["tuple", 1.0, 4.0, 9.0, 2.0]', '0.3')], 'described': [], 'checks': ['["tuple", 0.0, 8.9, 7.1, 0.0]', '["tuple", 0.0, 5.9, 1.6, 0.0]', '["tuple", 0.0, 2.0, 8.2, 0.0]', '["tuple", 0.0, 1.7, 8.4, 0.0]', '["tuple", 0.0, 4.7, 7.0, 0.0]', '["tuple", 0.0, 2.3, 2.6, 0.0]', '["tuple", 2.1, 8.8, 5.1, 0.9]', '["tuple", 1.7, 5.5, 10.0, 1.3]', '["tuple", 1.4, 4.4, 7.9, 2.5]', '["tuple", 1.8, 4.4, 3.8, 0.6]', '["tuple", 2.9, 10.7, 9.9, 1.8]', '["tuple", 2.7, 9.2, 5.4, 2.7]', '["tuple", 0.6, 7.8, 6.4, 1.5]', '["tuple", 1.3, 2.5, 10.3, 2.4]', '["tuple", 2.1, 9.8, 5.4, 1.0]', '["tuple", 1.6, 3.2, 6.6, 0.2]', '["tuple", 2.1, 5.5, 5.9, 2.5]', '["tuple", 2.5, 3.9, 4.5, 1.4]'], 'mistakes': [('This is the threshold on the probability of class 0. A costlier miss (L10) should lower it.', ['0.6666666667', '0.7'], ['0.44375', '0.2133333333', '0.8039215686', '0.8316831683', '0.5982905983', '0.5306122449', '0.3853211009', '0.696', '0.6428571429', '0.5517241379', '0.5094339623', '0.2934782609', '0.4049586777', '0.8681318681', '0.3636363636', '0.8', '0.5', '0.6888888889']), ('This holds only when right actions are free. Keep L00 and L11 in the two risks.', ['0.3333333333', '0.3076923077'], ['0.55625', '0.7866666667', '0.1960784314', '0.1683168317', '0.4017094017', '0.4693877551', '0.6330935252', '0.3548387097', '0.3577235772', '0.5365853659', '0.5194174757', '0.6301369863', '0.5492957746', '0.1953125', '0.6447368421', '0.3265306122', '0.4824561404', '0.4642857143']), ('This is a threshold on the odds p / (1 - p). Solve for p itself.', ['0.5', '0.4285714286'], ['1.253521127', '3.6875', '0.243902439', '0.2023809524', '0.6714285714', '0.8846153846', '1.595238095', '0.4367816092', '0.5555555556', '0.8125', '0.962962963', '2.407407407', '1.469387755', '0.1518987342', '1.75', '0.25', '1.0', '0.4516129032']), ('L has been read the wrong way round. The risk of an action uses its column: R(0) needs L00 and L10.', ['0.6666666667', '0.8'], ['0.44375', '0.2133333333', '0.8039215686', '0.8316831683', '0.5982905983', '0.5306122449', '0.2752293578', '0.664', '0.7738095238', '0.3448275862', '0.4402515723', '0.2934782609', '0.479338843', '0.989010989', '0.2727272727', '0.625', '0.5588235294', '0.4444444444'])]}
EXERCISES['choose_one_when'] = {'parameters': ['p', 't'], 'symbols': ['p', 't'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 0.4, 0.3]', 'true'), ('["tuple", 0.9, 0.3]', 'true'), ('["tuple", 0.6, 0.8]', 'false')], 'described': [], 'checks': ['["tuple", 0.2301, 0.23]', '["tuple", 0.2299, 0.23]', '["tuple", 0.01, 0.23]', '["tuple", 0.99, 0.23]', '["tuple", 0.6401, 0.64]', '["tuple", 0.6399, 0.64]', '["tuple", 0.01, 0.64]', '["tuple", 0.99, 0.64]'], 'mistakes': [('The direction is reversed. Check the sign of what you divided by, or ask which action suits p = 1.', ['false', 'false', 'true'], ['false', 'true', 'true', 'false', 'false', 'true', 'true', 'false']), ('One half is the threshold only when the two errors cost the same.', ['false', 'true', 'true'], ['false', 'false', 'false', 'true', 'true', 'true', 'false', 'true'])]}
EXERCISES['zero_one_risk'] = {'parameters': ['p'], 'symbols': ['p'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 0.3]', '0.7'), ('["tuple", 0.8]', '0.2')], 'described': [], 'checks': ['["tuple", 0.53]', '["tuple", 0.24]', '["tuple", 0.29]', '["tuple", 0.79]', '["tuple", 0.95]', '["tuple", 0.41]', '["tuple", 0.12]', '["tuple", 0.74]', '["tuple", 0.46]', '["tuple", 0.5]', '["tuple", 0.07]', '["tuple", 0.44]', '["tuple", 0.38]'], 'mistakes': [('This is the chance of being right. The loss is 1 when you are wrong.', ['0.3', '0.8'], ['0.53', '0.24', '0.29', '0.79', '0.95', '0.41', '0.12', '0.74', '0.46', '0.5', '0.07', '0.44', '0.38']), ('The true class is not weighted twice: each wrong class adds its own probability, times a loss of 1.', ['0.21', '0.16'], ['0.2491', '0.1824', '0.2059', '0.1659', '0.0475', '0.2419', '0.1056', '0.1924', '0.2484', '0.25', '0.0651', '0.2464', '0.2356']), ('This is the risk of the better of two classes. Give the risk of saying this class, likeliest or not.', ['0.3', '0.2'], ['0.47', '0.24', '0.29', '0.21', '0.05', '0.41', '0.12', '0.26', '0.46', '0.5', '0.07', '0.44', '0.38'])]}
EXERCISES['zero_one_epe'] = {'parameters': ['P00', 'P01', 'P02', 'P10', 'P11', 'P12'], 'symbols': ['P00', 'P01', 'P02', 'P10', 'P11', 'P12'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 0.05, 0.1, 0.15, 0.4, 0.2, 0.1]', '0.45')], 'described': [], 'checks': ['["tuple", 0.03, 0.03, 0.46, 0.16, 0.11, 0.21]', '["tuple", 0.05, 0.02, 0.7, 0.09, 0.07, 0.07]', '["tuple", 0.32, 0.12, 0.21, 0.07, 0.19, 0.09]', '["tuple", 0.35, 0.04, 0.36, 0.06, 0.13, 0.06]', '["tuple", 0.18, 0.07, 0.16, 0.35, 0.13, 0.11]', '["tuple", 0.23, 0.41, 0.17, 0.03, 0.07, 0.09]', '["tuple", 0.34, 0.59, 0.01, 0.01, 0.03, 0.02]', '["tuple", 0.17, 0.16, 0.13, 0.03, 0.48, 0.03]', '["tuple", 0.29, 0.08, 0.18, 0.13, 0.2, 0.12]', '["tuple", 0.04, 0.4, 0.03, 0.07, 0.44, 0.02]', '["tuple", 0.2, 0.07, 0.23, 0.42, 0.07, 0.01]', '["tuple", 0.01, 0.08, 0.38, 0.12, 0.33, 0.08]', '["tuple", 0.09, 0.47, 0.04, 0.04, 0.19, 0.17]', '["tuple", 0.09, 0.04, 0.49, 0.14, 0.17, 0.07]', '["tuple", 0.37, 0.13, 0.08, 0.17, 0.01, 0.24]', '["tuple", 0.21, 0.16, 0.06, 0.06, 0.11, 0.4]', '["tuple", 0.1, 0.21, 0.19, 0.08, 0.28, 0.14]', '["tuple", 0.02, 0.06, 0.46, 0.07, 0.07, 0.32]', '["tuple", 0.03, 0.17, 0.12, 0.08, 0.28, 0.32]'], 'mistakes': [('These are the cells in which the rule is right. It pays in all the others.', ['0.55'], ['0.62', '0.79', '0.28', '0.42', '0.51', '0.2', '0.02', '0.16', '0.31', '0.1', '0.65', '0.5', '0.08', '0.63', '0.25', '0.12', '0.27', '0.53', '0.2']), ('You added two error rates given x. The joint probabilities already carry the weight of each x.', ['0.9285714286'], ['0.7820512821', '0.6996047431', '1.476923077', '1.28', '1.016535759', '1.63222872', '1.822695035', '1.661835749', '1.383838384', '1.804094741', '0.7', '0.9650742674', '1.833333333', '0.8412563667', '1.457307061', '1.755201958', '1.46', '0.9959742351', '1.507352941'])]}
