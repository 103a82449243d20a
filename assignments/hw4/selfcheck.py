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


EXERCISES['average_epe'] = {'parameters': ['P', 'x_values', 'y_values', 'learner', 'N'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"], ["function", "sample_mean", "from __future__ import annotations\\ndef sample_mean(x, y, x_new):\\n    return np.full(np.shape(x_new), sum(y) / len(y))", ["dict", ["tuple", "np", ["import", "numpy"]]]], 2]', '4.635'), ('["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"], ["function", "nearest", "from __future__ import annotations\\ndef nearest(x, y, x_new):\\n    \\"\\"\\"1-NN, in which tied neighbours share equally.\\"\\"\\"\\n    distances = abs(np.subtract.outer(x_new, x))\\n    is_nearest = distances == distances.min(axis=-1, keepdims=True)\\n    return is_nearest @ np.asarray(y) / is_nearest.sum(axis=-1)", ["dict", ["tuple", "np", ["import", "numpy"]]]], 2]', '5.0005')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [1, 2], "mpmZmZmZyT+amZmZmZnpPw=="], ["array", "<f8", [1], "AAAAAAAAAEA="], ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAUwA=="], ["function", "sample_mean", "from __future__ import annotations\\ndef sample_mean(x, y, x_new):\\n    return np.full(np.shape(x_new), sum(y) / len(y))", ["dict", ["tuple", "np", ["import", "numpy"]]]], 1]', '["tuple", ["array", "<f8", [2, 3], "cT0K16NwzT+4HoXrUbiePwrXo3A9Ctc/H4XrUbge1T+4HoXrUbieP3sUrkfhepQ/"], ["array", "<f8", [2], "AAAAAAAACMAAAAAAAAAUQA=="], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAAAUwAAAAAAAABDA"], ["function", "sample_mean", "from __future__ import annotations\\ndef sample_mean(x, y, x_new):\\n    return np.full(np.shape(x_new), sum(y) / len(y))", ["dict", ["tuple", "np", ["import", "numpy"]]]], 2]', '["tuple", ["array", "<f8", [3, 2], "mpmZmZmZqT+4HoXrUbi+P3sUrkfhepQ/H4XrUbge1T/hehSuR+HKP0jhehSuR9E/"], ["array", "<f8", [3], "AAAAAAAAHEAAAAAAAAAUwAAAAAAAABBA"], ["array", "<f8", [2], "AAAAAAAACEAAAAAAAAAQQA=="], ["function", "nearest", "from __future__ import annotations\\ndef nearest(x, y, x_new):\\n    \\"\\"\\"1-NN, in which tied neighbours share equally.\\"\\"\\"\\n    distances = abs(np.subtract.outer(x_new, x))\\n    is_nearest = distances == distances.min(axis=-1, keepdims=True)\\n    return is_nearest @ np.asarray(y) / is_nearest.sum(axis=-1)", ["dict", ["tuple", "np", ["import", "numpy"]]]], 2]', '["tuple", ["array", "<f8", [2, 2], "mpmZmZmZuT+amZmZmZm5P5qZmZmZmck/MzMzMzMz4z8="], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAQA=="], ["array", "<f8", [2], "7e9sj95wTz/UK2UZ4lhnPw=="], ["function", "sample_mean", "from __future__ import annotations\\ndef sample_mean(x, y, x_new):\\n    return np.full(np.shape(x_new), sum(y) / len(y))", ["dict", ["tuple", "np", ["import", "numpy"]]]], 1]', '["tuple", ["array", "<f8", [2, 2], "mpmZmZmZuT+amZmZmZm5P5qZmZmZmck/MzMzMzMz4z8="], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAQA=="], ["array", "<f8", [2], "AAAAAHCTJUEAAAAAkAVAQQ=="], ["function", "sample_mean", "from __future__ import annotations\\ndef sample_mean(x, y, x_new):\\n    return np.full(np.shape(x_new), sum(y) / len(y))", ["dict", ["tuple", "np", ["import", "numpy"]]]], 1]'], 'mistakes': [('Every training set counts equally here. Weight each by its probability.', ['4.588888889', '5.551851852'], ['12.5', '28.82888889', '0.4583333333', '1.786995e-06', '970224500000.0']), ('Every test pair (x, y) counts equally here. Weight each by its entry in P.', ['4.488333333', '5.465833333'], ['12.5', '28.7582', '0.46535', '1.786995e-06', '970224500000.0']), ('This is the error of the mean prediction. Take the error of each fit, and then average.', ['3.09', '2.5796'], ['4.0', '16.3636', '0.183524202', '7.50538e-07', '407494290000.0']), ('This is the average training error. Score each fit on a new pair (x, y), drawn from P.', ['1.545', '0.4675'], ['0.0', '8.1818', '0.03465', '0.0', '0.0']), ('The predictions run along the columns of P. Each belongs to a value of x, and so to a row.', ['4.635', '4.2405'], ['8.0', 'raises ValueError', 'raises ValueError', '1.501076e-06', '814988580000.0'])]}
EXERCISES['bias_variance'] = {'parameters': ['predictions', 'truth'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (14, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAABhAAAAAAAAACEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAgQAAAAAAAAAhAAAAAAAAAGEAAAAAAAAAAAAAAAAAAABxA"], ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAAAQQAAAAAAAAABA"]]', '["tuple", 3.0, 6.666666667]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [1, 1], "AAAAAAAAFkA="], ["array", "<f8", [1], "mpmZmZmZDUA="]]', '["tuple", ["array", "<f8", [6, 1], "AAAAAAAAEEBmZmZmZmb2P2ZmZmZmZgJAzczMzMzMFkAzMzMzMzPjP2ZmZmZmZhhA"], ["array", "<f8", [1], "AAAAAAAAEsA="]]', '["tuple", ["array", "<f8", [1, 4], "MzMzMzMzA0AAAAAAAAAQQM3MzMzMzOw/ZmZmZmZmBkA="], ["array", "<f8", [4], "MzMzMzMzA8DNzMzMzMz0P2ZmZmZmZhhAZmZmZmZm/r8="]]', '["tuple", ["array", "<f8", [2, 3], "zczMzMzM9L+amZmZmZkBwDMzMzMzMwNAzczMzMzM/D/NzMzMzMz8PwAAAAAAAAAA"], ["array", "<f8", [3], "ZmZmZmZmCkCamZmZmZkBQJqZmZmZmdm/"]]', '["tuple", ["array", "<f8", [3, 3], "AAAAAAAAEEBmZmZmZmbmPwAAAAAAAOA/zczMzMzMCEAAAAAAAAAEQJqZmZmZmQlAZmZmZmZmFECamZmZmZn5vzMzMzMzMyFA"], ["array", "<f8", [3], "mpmZmZmZAUCamZmZmZnpv83MzMzMzBDA"]]', '["tuple", ["array", "<f8", [5, 2], "ZmZmZmZmCkAAAAAAAAAAQM3MzMzMzAxAzczMzMzMBECamZmZmZm5P83MzMzMzBBAZmZmZmZmAsDNzMzMzMwaQDMzMzMzMxFAAAAAAAAAFkA="], ["array", "<f8", [2], "zczMzMzMDMCamZmZmZnJPw=="]]', '["tuple", ["array", "<f8", [2, 2], "AAAAAAAAAACMQXERKReEP86UjFL4InA/WBzO/GoOkD8="], ["array", "<f8", [2], "WBzO/GoOUD8ldQKaCBuOPw=="]]', '["tuple", ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAA7S5hQQAAAABomktBAAAAAEB3a0E="], ["array", "<f8", [2], "AAAAAEB3K0EAAAAAzL9pQQ=="]]'], 'mistakes': [('This measures how each model varies across x. Hold x fixed, and let the model vary.', ['["tuple", 3.0, 5.666666667]'], ['["tuple", 3.24, 0.0]', '["tuple", 61.6225, 0.0]', '["tuple", 19.865, 1.226875]', '["tuple", 5.874166667, 2.341111111]', '["tuple", 24.71740741, 6.86]', '["tuple", 22.58, 5.097]', '["tuple", 2.40106e-06, 2.9258646e-05]', '["tuple", 2025050625000.0, 24676700620000.0]']), ('Your variance divides by B - 1. Divide by B, or the terms will not add up to the error.', ['["tuple", 3.0, 8.888888889]'], ['["tuple", 3.24, NaN]', '["tuple", 61.6225, 5.195]', '["tuple", 19.865, NaN]', '["tuple", 5.874166667, 5.228333333]', '["tuple", 24.71740741, 7.412222222]', '["tuple", 22.58, 5.8475]', '["tuple", 2.40106e-06, 1.2494924e-05]', '["tuple", 2025050625000.0, 10538201250000.0]']), ('This pools every entry into one variance. Take a variance at each point, and then average them.', ['["tuple", 3.0, 6.888888889]'], ['["tuple", 3.24, 0.0]', '["tuple", 61.6225, 4.329166667]', '["tuple", 19.865, 1.226875]', '["tuple", 5.874166667, 2.954722222]', '["tuple", 24.71740741, 7.742222222]', '["tuple", 22.58, 6.118]', '["tuple", 2.40106e-06, 3.5273157e-05]', '["tuple", 2025050625000.0, 29749330690000.0]']), ('The bias is averaged over the points before it is squared, so opposite signs cancel. Square first.', ['["tuple", 1.0, 6.666666667]'], ['["tuple", 3.24, 0.0]', '["tuple", 61.6225, 4.329166667]', '["tuple", 3.0625, 0.0]', '["tuple", 1.646944444, 2.614166667]', '["tuple", 14.69444444, 4.941481481]', '["tuple", 22.09, 4.678]', '["tuple", 2.32951e-07, 6.247462e-06]', '["tuple", 196470562500.0, 5269100625000.0]']), ('The second value is a standard deviation. The variance is in squared units, like the error.', ['["tuple", 3.0, 2.536480494]'], ['["tuple", 3.24, 0.0]', '["tuple", 61.6225, 2.080664958]', '["tuple", 19.865, 0.0]', '["tuple", 5.874166667, 1.583333333]', '["tuple", 24.71740741, 1.95443655]', '["tuple", 22.58, 2.129579603]', '["tuple", 2.40106e-06, 0.00245245]', '["tuple", 2025050625000.0, 2252250.0]']), ('The first value is the whole mean squared error. The bias is the error of the mean prediction.', ['["tuple", 9.666666667, 6.666666667]'], ['["tuple", 3.24, 0.0]', '["tuple", 65.95166667, 4.329166667]', '["tuple", 19.865, 0.0]', '["tuple", 8.488333333, 2.614166667]', '["tuple", 29.65888889, 4.941481481]', '["tuple", 27.258, 4.678]', '["tuple", 8.648522e-06, 6.247462e-06]', '["tuple", 7294151250000.0, 5269100625000.0]'])]}
EXERCISES['exact_decomposition'] = {'parameters': ['P', 'x_values', 'y_values', 'learner', 'N'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"], ["function", "sample_mean", "from __future__ import annotations\\ndef sample_mean(x, y, x_new):\\n    return np.full(np.shape(x_new), sum(y) / len(y))", ["dict", ["tuple", "np", ["import", "numpy"]]]], 2]', '["tuple", 2.396666667, 0.6933333333, 1.545]'), ('["tuple", ["array", "<f8", [3, 3], "mpmZmZmZyT+amZmZmZmpP5qZmZmZmak/mpmZmZmZqT+amZmZmZm5P5qZmZmZmak/mpmZmZmZqT8zMzMzMzPDPzMzMzMzM9M/"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhA"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAABBA"], ["function", "nearest", "from __future__ import annotations\\ndef nearest(x, y, x_new):\\n    \\"\\"\\"1-NN, in which tied neighbours share equally.\\"\\"\\"\\n    distances = abs(np.subtract.outer(x_new, x))\\n    is_nearest = distances == distances.min(axis=-1, keepdims=True)\\n    return is_nearest @ np.asarray(y) / is_nearest.sum(axis=-1)", ["dict", ["tuple", "np", ["import", "numpy"]]]], 2]', '["tuple", 2.396666667, 0.1829333333, 2.4209]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [1, 2], "uB6F61G45j+PwvUoXI/SPw=="], ["array", "<f8", [1], "AAAAAAAAIkA="], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAwA=="], ["function", "sample_mean", "from __future__ import annotations\\ndef sample_mean(x, y, x_new):\\n    return np.full(np.shape(x_new), sum(y) / len(y))", ["dict", ["tuple", "np", ["import", "numpy"]]]], 1]', '["tuple", ["array", "<f8", [2, 3], "MzMzMzMzwz+amZmZmZmpP7gehetRuJ4/AAAAAAAA0D/NzMzMzMzcP+xRuB6F67E/"], ["array", "<f8", [2], "AAAAAAAACMAAAAAAAADwvw=="], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAAAcQAAAAAAAAADA"], ["function", "sample_mean", "from __future__ import annotations\\ndef sample_mean(x, y, x_new):\\n    return np.full(np.shape(x_new), sum(y) / len(y))", ["dict", ["tuple", "np", ["import", "numpy"]]]], 2]', '["tuple", ["array", "<f8", [3, 2], "exSuR+F6hD+amZmZmZnJP5qZmZmZmck/KVyPwvUo3D97FK5H4XqkPylcj8L1KLw/"], ["array", "<f8", [3], "AAAAAAAAGEAAAAAAAADwvwAAAAAAAAAA"], ["array", "<f8", [2], "AAAAAAAAAMAAAAAAAAAUwA=="], ["function", "nearest", "from __future__ import annotations\\ndef nearest(x, y, x_new):\\n    \\"\\"\\"1-NN, in which tied neighbours share equally.\\"\\"\\"\\n    distances = abs(np.subtract.outer(x_new, x))\\n    is_nearest = distances == distances.min(axis=-1, keepdims=True)\\n    return is_nearest @ np.asarray(y) / is_nearest.sum(axis=-1)", ["dict", ["tuple", "np", ["import", "numpy"]]]], 2]', '["tuple", ["array", "<f8", [2, 2], "mpmZmZmZuT+amZmZmZm5P5qZmZmZmck/MzMzMzMz4z8="], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAQA=="], ["array", "<f8", [2], "UsVDzrFyPj8jLZW3I5xWPw=="], ["function", "sample_mean", "from __future__ import annotations\\ndef sample_mean(x, y, x_new):\\n    return np.full(np.shape(x_new), sum(y) / len(y))", ["dict", ["tuple", "np", ["import", "numpy"]]]], 1]', '["tuple", ["array", "<f8", [2, 2], "mpmZmZmZuT+amZmZmZm5P5qZmZmZmck/MzMzMzMz4z8="], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAQA=="], ["array", "<f8", [2], "AAAAAGj3KEEAAAAAGIpCQQ=="], ["function", "sample_mean", "from __future__ import annotations\\ndef sample_mean(x, y, x_new):\\n    return np.full(np.shape(x_new), sum(y) / len(y))", ["dict", ["tuple", "np", ["import", "numpy"]]]], 1]'], 'mistakes': [('Every training set counts equally here. The mean predictor and the variance need their weights.', ['["tuple", 2.396666667, 0.7477777778, 1.444444444]', '["tuple", 2.396666667, 0.7477777778, 2.407407407]'], ['["tuple", 1.8531, 0.3969, 2.25]', '["tuple", 6.972840203, 3.927159797, 7.0]', '["tuple", 1.587214286, 0.6627857143, 1.875]', '["tuple", 1.67591e-07, 4.1898e-08, 2.09489e-07]', '["tuple", 519644322000.0, 129911080500.0, 649555402500.0]']), ('Every x counts equally in the squared bias and the variance. Weight each by Pr(X = x).', ['["tuple", 2.396666667, 0.6459259259, 1.545]', '["tuple", 2.396666667, 0.174637037, 2.406233333]'], ['["tuple", 1.8531, 0.0, 1.8531]', '["tuple", 6.972840203, 0.5782659422, 3.645]', '["tuple", 1.587214286, 0.07463122299, 1.30229751]', '["tuple", 1.67591e-07, 1.7807e-08, 1.75971e-07]', '["tuple", 519644322000.0, 55212209210.0, 545626538100.0]']), ('Your regression function uses joint probabilities. A row of P must be divided by its sum.', ['["tuple", 3.698, 1.48, 1.545]', '["tuple", 3.698, 1.2368, 2.4209]'], ['["tuple", 1.8531, 0.0, 1.8531]', '["tuple", 10.11946, 4.30834, 3.645]', '["tuple", 7.959819, 5.68734111, 1.36038231]', '["tuple", 3.18878e-07, 1.96839e-07, 1.75971e-07]', '["tuple", 988731808700.0, 610331513800.0, 545626538100.0]']), ('Your noise is the whole variance of Y. Part of that is explained by x: measure from E[Y | x].', ['["tuple", ["array", "<f8", [], "uB6F61G4CEA="], 0.6933333333, 1.545]', '["tuple", ["array", "<f8", [], "uB6F61G4CEA="], 0.1829333333, 2.4209]'], ['["tuple", ["array", "<f8", [], "SnuDL0ym/T8="], 0.0, 1.8531]', '["tuple", ["array", "<f8", [], "KVyPwvUoHUA="], 0.3171597967, 3.645]', '["tuple", ["array", "<f8", [], "AAAAAAAA+z8="], 0.04771140429, 1.36038231]', '["tuple", ["array", "<f8", [], "85UDSVGehz4="], 8.38e-09, 1.75971e-07]', '["tuple", ["array", "<f8", [], "AAAdEHjCX0I="], 25982216100.0, 545626538100.0]']), ('Your squared bias holds the noise too. Compare the mean predictor with E[Y | x], not with Y.', ['["tuple", 2.396666667, 3.09, 1.545]', '["tuple", 2.396666667, 2.5796, 2.4209]'], ['["tuple", 1.8531, 1.8531, 1.8531]', '["tuple", 6.972840203, 7.29, 3.645]', '["tuple", 1.587214286, 1.63492569, 1.36038231]', '["tuple", 1.67591e-07, 1.75971e-07, 1.75971e-07]', '["tuple", 519644322000.0, 545626538100.0, 545626538100.0]']), ('Your variance holds the squared bias too. Measure the fits from their own mean.', ['["tuple", 2.396666667, 0.6933333333, 2.238333333]', '["tuple", 2.396666667, 0.1829333333, 2.603833333]'], ['["tuple", 1.8531, 0.0, 1.8531]', '["tuple", 6.972840203, 0.3171597967, 3.962159797]', '["tuple", 1.587214286, 0.04771140429, 1.408093714]', '["tuple", 1.67591e-07, 8.38e-09, 1.84351e-07]', '["tuple", 519644322000.0, 25982216100.0, 571608754200.0]']), ("Your mean predictor is a plain mean of the fits. Weight each by its training set's probability.", ['["tuple", 2.396666667, 0.7477777778, 1.599444444]', '["tuple", 2.396666667, 0.7477777778, 2.663611111]'], ['["tuple", 1.8531, 0.3969, 2.25]', '["tuple", 6.972840203, 3.927159797, 7.255]', '["tuple", 1.587214286, 0.6627857143, 1.8252]', '["tuple", 1.67591e-07, 4.1898e-08, 2.09489e-07]', '["tuple", 519644322000.0, 129911080500.0, 649555402500.0]'])]}
EXERCISES['knn_bias_variance'] = {'parameters': ['f_star', 'x', 'x_new', 'sigma', 'k'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["import", "numpy", "square"], ["array", "<f8", [4], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAHEA="], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAQQA=="], 3.0, 1]', '["tuple", 24.5, 9.0]'), ('["tuple", ["import", "numpy", "square"], ["array", "<f8", [4], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAAhAAAAAAAAAHEA="], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAEQA=="], 3.0, 2]', '["tuple", 0.90625, 4.5]')], 'described': [], 'checks': ['["tuple", ["import", "numpy", "sin"], ["array", "<f8", [1], "AAAAAAAA8L8="], ["array", "<f8", [2], "AAAAAAAA6D8AAAAAAADoPw=="], 2.7, 1]', '["tuple", ["import", "numpy", "sin"], ["array", "<f8", [5], "AAAAAAAACEAAAAAAAAAAAAAAAAAAAAjAAAAAAAAAFMAAAAAAAADwPw=="], ["array", "<f8", [3], "AAAAAAAAAsAAAAAAAAD8vwAAAAAAABFA"], 3.3, 1]', '["tuple", ["import", "numpy", "sin"], ["array", "<f8", [5], "AAAAAAAAAAAAAAAAAAAAwAAAAAAAAAhAAAAAAAAAEMAAAAAAAAAQQA=="], ["array", "<f8", [3], "AAAAAAAA9L8AAAAAAAARwAAAAAAAAPS/"], 3.6, 5]', '["tuple", ["import", "numpy", "square"], ["array", "<f8", [6], "AAAAAAAA8L8AAAAAAAAAwAAAAAAAABjAAAAAAAAACMAAAAAAAAAIQAAAAAAAAAAA"], ["array", "<f8", [6], "AAAAAAAA/D8AAAAAAAATwAAAAAAAAPw/AAAAAAAA/L8AAAAAAAAVwAAAAAAAABVA"], 3.1, 3]', '["tuple", ["import", "numpy", "cos"], ["array", "<f8", [12], "AAAAAAAAIMAAAAAAAAAkQAAAAAAAABjAAAAAAAAAAEAAAAAAAAAAwAAAAAAAACTAAAAAAAAAHEAAAAAAAAAUwAAAAAAAABzAAAAAAAAAEMAAAAAAAAAmwAAAAAAAABhA"], ["array", "<f8", [5], "AAAAAACAIUAAAAAAAAAOwAAAAAAAAA7AAAAAAAAABkAAAAAAAAAbwA=="], 2.9, 4]', '["tuple", ["import", "numpy", "absolute"], ["array", "<f8", [30], "AAAAAAAAIsAAAAAAAAAAwAAAAAAAACRAAAAAAAAAPMAAAAAAAAA+wAAAAAAAACZAAAAAAAAANkAAAAAAAAAxQAAAAAAAADbAAAAAAAAAMcAAAAAAAAAywAAAAAAAAAAAAAAAAAAAN0AAAAAAAAAswAAAAAAAAAjAAAAAAAAAAEAAAAAAAAA6wAAAAAAAABTAAAAAAAAAO8AAAAAAAAAoQAAAAAAAACjAAAAAAAAAGMAAAAAAAAA5wAAAAAAAAC5AAAAAAAAAEMAAAAAAAAAwQAAAAAAAAPA/AAAAAAAAHMAAAAAAAAAqQAAAAAAAADpA"], ["array", "<f8", [10], "AAAAAABANkAAAAAAAIAowAAAAAAAwDXAAAAAAADAMcAAAAAAAEA8wAAAAAAAABdAAAAAAADANUAAAAAAAAATQAAAAAAAAPS/AAAAAACAI0A="], 2.8, 9]', '["tuple", ["import", "numpy", "absolute"], ["array", "<f8", [3], "OsyXF2AffT+JtfgUAONZP3ZxGw3gLXA/"], ["array", "<f8", [2], "ibX4FADjST8niLoPQGpjPw=="], 0.00237, 2]', '["tuple", ["import", "numpy", "absolute"], ["array", "<f8", [3], "AAAAABiKUkEAAAAAwHowQQAAAABwmURB"], ["array", "<f8", [2], "AAAAAMB6IEEAAAAAILg4QQ=="], 1620000.0, 2]'], 'mistakes': [("This takes f_star at the neighbours' mean position. k-NN averages their values of f_star.", ['["tuple", 24.5, 9.0]', '["tuple", 2.8125, 4.5]'], ['["tuple", 2.319863295, 7.29]', '["tuple", 0.7298849915, 10.89]', '["tuple", 1.039693586, 2.592]', '["tuple", 172.0724505, 3.203333333]', '["tuple", 0.6923541381, 2.1025]', '["tuple", 8.413734568, 0.8711111111]', '["tuple", 2.028325e-06, 2.80845e-06]', '["tuple", 947700000000.0, 1312200000000.0]']), ("Each neighbour's gap is squared separately. Average the k neighbours first, and then square.", ['["tuple", 24.5, 9.0]', '["tuple", 9.03125, 4.5]'], ['["tuple", 2.319863295, 7.29]', '["tuple", 0.7298849915, 10.89]', '["tuple", 1.163101663, 2.592]', '["tuple", 201.5559896, 3.203333333]', '["tuple", 1.152205974, 2.1025]', '["tuple", 33.83472222, 0.8711111111]', '["tuple", 3.43255e-06, 2.80845e-06]', '["tuple", 1603800000000.0, 1312200000000.0]']), ('The bias is averaged over the queries before it is squared, so opposite signs cancel.', ['["tuple", 12.25, 9.0]', '["tuple", 0.765625, 4.5]'], ['["tuple", 2.319863295, 7.29]', '["tuple", 0.7033217985, 10.89]', '["tuple", 0.03264928919, 2.592]', '["tuple", 43.43176119, 3.203333333]', '["tuple", 0.4458228556, 2.1025]', '["tuple", 0.9669444444, 0.8711111111]', '["tuple", 1.404225e-06, 2.80845e-06]', '["tuple", 656100000000.0, 1312200000000.0]']), ('The variance divides by N, but each prediction averages only k responses.', ['["tuple", 24.5, 2.25]', '["tuple", 0.90625, 2.25]'], ['["tuple", 2.319863295, 7.29]', '["tuple", 0.7298849915, 2.178]', '["tuple", 0.7882581847, 2.592]', '["tuple", 125.7782118, 1.601666667]', '["tuple", 0.7581121385, 0.7008333333]', '["tuple", 8.733487654, 0.2613333333]', '["tuple", 2.028325e-06, 1.8723e-06]', '["tuple", 947700000000.0, 874800000000.0]']), ('The variance uses sigma, which is a standard deviation, where it needs the noise variance.', ['["tuple", 24.5, 3.0]', '["tuple", 0.90625, 1.5]'], ['["tuple", 2.319863295, 2.7]', '["tuple", 0.7298849915, 3.3]', '["tuple", 0.7882581847, 0.72]', '["tuple", 125.7782118, 1.033333333]', '["tuple", 0.7581121385, 0.725]', '["tuple", 8.733487654, 0.3111111111]', '["tuple", 2.028325e-06, 0.001185]', '["tuple", 947700000000.0, 810000.0]']), ('The neighbours are the k smallest design points, whatever the query. Sort by absolute differences.', ['["tuple", 128.5, 9.0]', '["tuple", 16.65625, 4.5]'], ['["tuple", 2.319863295, 7.29]', '["tuple", 3.409685368, 10.89]', '["tuple", 0.7882581847, 2.592]', '["tuple", 136.5559896, 3.203333333]', '["tuple", 0.6693257896, 2.1025]', '["tuple", 145.3625, 0.8711111111]', '["tuple", 2.028325e-06, 2.80845e-06]', '["tuple", 947700000000.0, 1312200000000.0]']), ('The neighbours are the k largest design points, whatever the query. Sort by absolute differences.', ['["tuple", 1696.5, 9.0]', '["tuple", 650.78125, 4.5]'], ['["tuple", 2.319863295, 7.29]', '["tuple", 1.061434059, 10.89]', '["tuple", 0.7882581847, 2.592]', '["tuple", 257.3476562, 3.203333333]', '["tuple", 0.84735818, 2.1025]', '["tuple", 81.1007716, 0.8711111111]', '["tuple", 1.62266e-05, 2.80845e-06]', '["tuple", 7581600000000.0, 1312200000000.0]'])]}
EXERCISES['knn_variance'] = {'parameters': ['sigma', 'k'], 'symbols': ['sigma', 'k'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 3.0, 4]', '2.25')], 'described': [], 'checks': ['["tuple", 1.6, 7]', '["tuple", 0.45, 20]', '["tuple", 0.94, 15]', '["tuple", 1.04, 19]', '["tuple", 1.77, 22]', '["tuple", 2.62, 9]', '["tuple", 3.32, 29]', '["tuple", 0.85, 23]', '["tuple", 1.91, 19]', '["tuple", 3.59, 17]', '["tuple", 0.3, 9]', '["tuple", 0.3, 28]', '["tuple", 0.98, 8]', '["tuple", 2.8, 24]', '["tuple", 0.49, 22]', '["tuple", 2.17, 10]', '["tuple", 2.54, 25]'], 'mistakes': [('Dividing by k does bring a factor 1/k^2, but the sum has k independent terms.', ['0.5625'], ['0.05224489796', '0.00050625', '0.003927111111', '0.002996121884', '0.006472933884', '0.08474567901', '0.01310630202', '0.001365784499', '0.01010554017', '0.04459550173', '0.001111111111', '0.000114795918', '0.01500625', '0.01361111111', '0.00049607438', '0.047089', '0.01032256']), ('This is the standard deviation of the prediction. Give its variance.', ['1.5'], ['0.6047431568', '0.100623059', '0.2427069564', '0.2385923632', '0.3773652679', '0.8733333333', '0.6165085227', '0.1772372519', '0.4381840517', '0.8707028939', '0.1', '0.05669467095', '0.3464823228', '0.5715476066', '0.104468351', '0.6862142523', '0.508']), ('Each response has standard deviation sigma, which is not its variance.', ['0.75'], ['0.2285714286', '0.0225', '0.06266666667', '0.05473684211', '0.08045454545', '0.2911111111', '0.1144827586', '0.03695652174', '0.1005263158', '0.2111764706', '0.03333333333', '0.01071428571', '0.1225', '0.1166666667', '0.02227272727', '0.217', '0.1016'])]}
EXERCISES['knn_training_error'] = {'parameters': ['sigma', 'k'], 'symbols': ['sigma', 'k'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 3.0, 4]', '6.75')], 'described': [], 'checks': ['["tuple", 0.26, 26]', '["tuple", 0.43, 20]', '["tuple", 2.63, 23]', '["tuple", 0.67, 23]', '["tuple", 1.83, 26]', '["tuple", 2.68, 27]', '["tuple", 0.28, 29]', '["tuple", 1.7, 27]', '["tuple", 1.84, 3]', '["tuple", 0.6, 3]', '["tuple", 1.79, 8]', '["tuple", 1.56, 21]', '["tuple", 3.06, 19]', '["tuple", 0.3, 24]', '["tuple", 3.81, 19]', '["tuple", 2.0, 24]', '["tuple", 0.45, 9]'], 'mistakes': [('This is the error on a fresh response. A training response is one of the k that are averaged.', ['11.25'], ['0.0702', '0.194145', '7.217634783', '0.4684173913', '3.477703846', '7.448414815', '0.08110344828', '2.997037037', '4.514133333', '0.48', '3.6046125', '2.549485714', '9.856421053', '0.09375', '15.28010526', '4.166666667', '0.225']), ("This is the share of the point's own noise. The other k - 1 neighbours bring noise too.", ['5.0625'], ['0.0625', '0.16687225', '6.32850586', '0.4107137996', '3.096246302', '6.660222771', '0.0730863258', '2.679890261', '1.504711111', '0.16', '2.453139063', '2.207346939', '8.403895845', '0.08265625', '13.02830028', '3.673611111', '0.16'])]}
EXERCISES['cross_factor'] = {'parameters': ['a', 'f'], 'symbols': ['a', 'f'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 4.0, 1.0]', '6.0')], 'described': [], 'checks': ['["tuple", -1.47, 2.15]', '["tuple", -8.54, 7.37]', '["tuple", 0.62, 8.43]', '["tuple", -7.13, -0.5]', '["tuple", -6.81, 3.9]', '["tuple", 8.51, 3.41]', '["tuple", 3.12, 3.16]', '["tuple", -8.85, 1.51]', '["tuple", 4.12, 2.27]', '["tuple", -4.95, -7.52]', '["tuple", 2.41, 0.72]', '["tuple", -6.61, -2.03]', '["tuple", -4.92, -7.52]', '["tuple", -7.79, 1.34]', '["tuple", 6.14, 1.83]', '["tuple", 1.57, -4.12]', '["tuple", -4.76, 3.0]', '["tuple", -2.17, -7.84]', '["tuple", 6.38, 1.85]'], 'mistakes': [('Expanding (u + v)^2 gives the product uv twice.', ['3.0'], ['-3.62', '-15.91', '-7.81', '-6.63', '-10.71', '5.1', '-0.04', '-10.36', '1.85', '2.57', '1.69', '-4.58', '2.6', '-9.13', '4.31', '5.69', '-7.76', '5.67', '4.53']), ('Check the sign: y - f is the sum of y - a and a - f.', ['-6.0'], ['7.24', '31.82', '15.62', '13.26', '21.42', '-10.2', '0.08', '20.72', '-3.7', '-5.14', '-3.38', '9.16', '-5.2', '18.26', '-8.62', '-11.38', '15.52', '-11.34', '-9.06'])]}
EXERCISES['first_cross_term'] = {'parameters': ['E', 'a', 'f', 'f_star'], 'symbols': ['E', 'a', 'f', 'f_star'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [2, 2], "mpmZmZmZqT8zMzMzMzPDP5qZmZmZmck/MzMzMzMz4z8="]]]], ["array", "<f8", [2, 1], "AAAAAAAAFEAAAAAAAAAiQA=="], ["array", "<f8", [2, 2], "AAAAAAAACMAAAAAAAAAAwAAAAAAAAAhAAAAAAAAAHEA="], ["array", "<f8", [2, 1], "AAAAAAAAEMAAAAAAAAAgQA=="]]', '-30.9')], 'described': ['\n  x   training set     a     f   f_star   probability\n  1              1     5    -3       -4          0.05\n  1              2     5    -2       -4          0.15\n  2              1     9     3        8           0.2\n  2              2     9     7        8           0.6'], 'checks': ['["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [1, 2], "AAAAAAAA4D8AAAAAAADgPw=="]]]], ["array", "<f8", [1, 1], "AAAAAAAAAAA="], ["array", "<f8", [1, 2], "AAAAAAAA8D8AAAAAAAAAwA=="], ["array", "<f8", [1, 1], "AAAAAAAAIEA="]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [2, 2], "mpmZmZmZqT8zMzMzMzPDP5qZmZmZmck/MzMzMzMz4z8="]]]], ["array", "<f8", [2, 1], "AAAAAAAAFEAAAAAAAAAQQA=="], ["array", "<f8", [2, 2], "AAAAAAAA8L8AAAAAAAAQQAAAAAAAACJAAAAAAAAACMA="], ["array", "<f8", [2, 1], "AAAAAAAACEAAAAAAAAAAAA=="]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 4], "eekmMQisjD8bL90kBoGFPwYSFD/G3KU/x7q4jQbwZj9MN4lBYOWwP/LSTWIQWKk/h6dXyjLEyT9GJXUCmgiLP7gehetRuL4/CtejcD0Ktz8GgZVDi2zXP/p+arx0k5g/"]]]], ["array", "<f8", [3, 1], "AAAAAAAAFMAAAAAAAAAIQAAAAAAAAADA"], ["array", "<f8", [3, 4], "AAAAAAAAHEAAAAAAAAAQQAAAAAAAAADAAAAAAAAACEAAAAAAAAAYQAAAAAAAABTAAAAAAAAACMAAAAAAAAAAQAAAAAAAACBAAAAAAAAAIkAAAAAAAAAAAAAAAAAAAPC/"], ["array", "<f8", [3, 1], "AAAAAAAAAAAAAAAAAAAUwAAAAAAAAABA"]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 3], "exSuR+F6dD956SYxCKycP5zEILByaJE/kxgEVg4tsj817zhFR3LZPy6QoPgx5s4/+n5qvHSTmD8VjErqBDTBP4iFWtO847Q/"]]]], ["array", "<f8", [3, 1], "AAAAAAAAIkAAAAAAAAAUwAAAAAAAAPA/"], ["array", "<f8", [3, 3], "AAAAAAAAAAAAAAAAAAAUQAAAAAAAABDAAAAAAAAAIEAAAAAAAAAUwAAAAAAAAPC/AAAAAAAAAEAAAAAAAAAYQAAAAAAAAPA/"], ["array", "<f8", [3, 1], "AAAAAAAA8D8AAAAAAAAUwAAAAAAAABRA"]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [4, 3], "fdCzWfW5qj+Sy39Iv329PyDSb18Hzok/K/aX3ZOHtT/gnBGlvcHHP0Rpb/CFyZQ/j8L1KFyPwj97FK5H4XrUP+xRuB6F66E/qDXNO07RgT9hMlUwKqmTPxWMSuoENGE/"]]]], ["array", "<f8", [4, 1], "AAAAAAAAIEAAAAAAAAAUwAAAAAAAAADAAAAAAAAAEMA="], ["array", "<f8", [4, 3], "AAAAAAAA8D8AAAAAAAAgQAAAAAAAACJAAAAAAAAACEAAAAAAAAAQwAAAAAAAAPC/AAAAAAAAAEAAAAAAAAAAwAAAAAAAAAAAAAAAAAAAHEAAAAAAAAAQQAAAAAAAABhA"], ["array", "<f8", [4, 1], "AAAAAAAAFMAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAIEA="]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 4], "INJvXwfOqT9EaW/whcnUPxWMSuoENJE/Gy/dJAaBxT+u2F92Tx52P6g1zTtO0aE/kst/SL99XT8730+Nl26SP9/gC5OpgqE/S+oENBE2zD/UK2UZ4liHP8l2vp8aL70/"]]]], ["array", "<f8", [3, 1], "AAAAAAAA8L8AAAAAAAAYQAAAAAAAABTA"], ["array", "<f8", [3, 4], "AAAAAAAAAEAAAAAAAAAYQAAAAAAAAAjAAAAAAAAAAMAAAAAAAAAgQAAAAAAAABTAAAAAAAAAIkAAAAAAAAAQwAAAAAAAAAhAAAAAAAAAHEAAAAAAAAAAAAAAAAAAABBA"], ["array", "<f8", [3, 1], "AAAAAAAAFMAAAAAAAAAiQAAAAAAAABxA"]]'], 'mistakes': [('The factor 2 from expanding the square has been lost.', ['-15.45'], ['4.0', '-13.7', '-25.201', '-5.808', '-15.7072', '-37.4842']), ('The sign is reversed. Averaging y - a over y keeps the order of the two terms.', ['30.9'], ['-8.0', '27.4', '50.402', '11.616', '31.4144', '74.9684']), ('Both factors depend on x, so the expectation of their product is not the product of expectations.', ['-20.02'], ['8.0', '-26.28', '-0.4268', '-2.471392', '-3.16491', '-28.39']), ('The term vanishes only once a is chosen well. This line must hold for every function a.', ['0.0'], ['0.0', '0.0', '0.0', '0.0', '0.0', '0.0']), ('This still depends on x and T. The blank is a number, so it needs an E of its own.', ['["array", "<f8", [2, 2], "AAAAAAAAYsAAAAAAAIBfwAAAAAAAACjAAAAAAAAAEMA="]'], ['["array", "<f8", [1, 2], "AAAAAAAAMMAAAAAAAABAQA=="]', '["array", "<f8", [2, 2], "AAAAAAAAOMAAAAAAAAAQwAAAAAAAAERAAAAAAAAATMA="]', '["array", "<f8", [3, 4], "AAAAAAAAXsAAAAAAAIBWwAAAAAAAAD7AAAAAAAAAVMAAAAAAAABIQAAAAAAAAGDAAAAAAAAAWMAAAAAAAAAwwAAAAAAAAFTAAAAAAAAAVsAAAAAAAAAwwAAAAAAAACDA"]', '["array", "<f8", [3, 3], "AAAAAAAAYsAAAAAAAABQwAAAAAAAAGrAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIMAAAAAAAABEwAAAAAAAAAAA"]', '', '["array", "<f8", [3, 4], "AAAAAAAAOEAAAAAAAABMQAAAAAAAADDAAAAAAAAAIMAAAAAAAAAowAAAAAAAgFBAAAAAAAAAMsAAAAAAAABOQAAAAAAAAGjAAAAAAAAAcsAAAAAAAABewAAAAAAAAGvA"]'])]}
EXERCISES['second_cross_term'] = {'parameters': ['E', 'a', 'b', 'f_bar'], 'symbols': ['E', 'a', 'b', 'f_bar'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [2, 1], "mpmZmZmZyT+amZmZmZnpPw=="]]]], ["array", "<f8", [2, 1], "AAAAAAAAFEAAAAAAAAAiQA=="], ["array", "<f8", [2, 1], "AAAAAAAAAEAAAAAAAAAiQA=="], ["array", "<f8", [2, 1], "AAAAAAAA8L8AAAAAAAAIQA=="]]', '3.6')], 'described': ['\n  x     a     b   f_bar   probability\n  1     5     2      -1           0.2\n  2     9     9       3           0.8'], 'checks': ['["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [1, 1], "AAAAAAAA8D8="]]]], ["array", "<f8", [1, 1], "AAAAAAAAGEA="], ["array", "<f8", [1, 1], "AAAAAAAACMA="], ["array", "<f8", [1, 1], "AAAAAAAAHEA="]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [2, 1], "mpmZmZmZyT+amZmZmZnpPw=="]]]], ["array", "<f8", [2, 1], "AAAAAAAAIEAAAAAAAAAAwA=="], ["array", "<f8", [2, 1], "AAAAAAAAHEAAAAAAAAAIwA=="], ["array", "<f8", [2, 1], "AAAAAAAAEEAAAAAAAAAAQA=="]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 1], "CtejcD0K1z/sUbgeheuxPz0K16NwPeI/"]]]], ["array", "<f8", [3, 1], "AAAAAAAACEAAAAAAAAAAwAAAAAAAAPC/"], ["array", "<f8", [3, 1], "AAAAAAAAAAAAAAAAAAAUwAAAAAAAACBA"], ["array", "<f8", [3, 1], "AAAAAAAA8D8AAAAAAAAQQAAAAAAAAAjA"]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 1], "exSuR+F6tD8fhetRuB7lP6RwPQrXo9A/"]]]], ["array", "<f8", [3, 1], "AAAAAAAAIEAAAAAAAAAIwAAAAAAAABhA"], ["array", "<f8", [3, 1], "AAAAAAAAAMAAAAAAAAAAQAAAAAAAABRA"], ["array", "<f8", [3, 1], "AAAAAAAAIEAAAAAAAAAUQAAAAAAAAAhA"]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [4, 1], "mpmZmZmZ4T97FK5H4XqUP3sUrkfhetQ/KVyPwvUovD8="]]]], ["array", "<f8", [4, 1], "AAAAAAAAFMAAAAAAAAAAwAAAAAAAACJAAAAAAAAAIEA="], ["array", "<f8", [4, 1], "AAAAAAAAIkAAAAAAAAAIQAAAAAAAABhAAAAAAAAAAAA="], ["array", "<f8", [4, 1], "AAAAAAAAHEAAAAAAAAAgQAAAAAAAABDAAAAAAAAAAAA="]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 1], "FK5H4XoU5j+kcD0K16PQP5qZmZmZmak/"]]]], ["array", "<f8", [3, 1], "AAAAAAAAAAAAAAAAAAAIwAAAAAAAABhA"], ["array", "<f8", [3, 1], "AAAAAAAAAAAAAAAAAAAIQAAAAAAAABTA"], ["array", "<f8", [3, 1], "AAAAAAAACMAAAAAAAAAYQAAAAAAAACJA"]]'], 'mistakes': [('This cross term carries a factor 2, just as the first did.', ['1.8'], ['-90.0', '-3.4', '-59.4', '2.42', '-5.3', '-3.02']), ('Check the sign: a - f is the sum of a - b and b - f.', ['-3.6'], ['180.0', '6.8', '118.8', '-4.84', '10.6', '6.04']), ('Both factors depend on x, so the expectation of their product is not the product of expectations.', ['6.48'], ['-180.0', '-6.8', '-40.5504', '10.1248', '-50.064', '-1.1918']), ('The term vanishes only once b is chosen well. This line must hold for all functions a and b.', ['0.0'], ['0.0', '0.0', '0.0', '0.0', '0.0', '0.0']), ('This still depends on x. The blank is a number, so it needs an E of its own.', ['["array", "<f8", [2, 1], "AAAAAAAAMkAAAAAAAAAAAA=="]'], ['["array", "<f8", [1, 1], "AAAAAACAZsA="]', '["array", "<f8", [2, 1], "AAAAAAAAGEAAAAAAAAAkwA=="]', '["array", "<f8", [3, 1], "AAAAAAAAGMAAAAAAAABLwAAAAAAAwGjA"]', '["array", "<f8", [3, 1], "AAAAAAAAacAAAAAAAAA+QAAAAAAAABBA"]', '["array", "<f8", [4, 1], "AAAAAAAATMAAAAAAAABJQAAAAAAAAE5AAAAAAAAAAAA="]', '["array", "<f8", [3, 1], "AAAAAAAAAAAAAAAAAABCQAAAAAAAQHPA"]'])]}
EXERCISES['noise_term'] = {'parameters': ['E', 'E_y', 'y'], 'symbols': ['E', 'E_y', 'y'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [2, 2], "mpmZmZmZqT8zMzMzMzPDPzMzMzMzM+M/mpmZmZmZyT8="]]]], ["partial", ["function", "average_given_x", "from __future__ import annotations\\ndef average_given_x(z, probability):\\n    means = np.sum(z * probability, axis=1, keepdims=True) / probability.sum(axis=1, keepdims=True)\\n    return means.mean() if np.allclose(means, means.mean(), rtol=1e-12, atol=1e-12) else means", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [2, 2], "mpmZmZmZqT8zMzMzMzPDPzMzMzMzM+M/mpmZmZmZyT8="]]]], ["array", "<f8", [2], "AAAAAAAACEAAAAAAAAAcQA=="]]', '3.0')], 'described': ['\n  x     y   probability\n  1     3          0.05\n  1     7          0.15\n  2     3           0.6\n  2     7           0.2'], 'checks': ['["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [1, 2], "AAAAAAAA4D8AAAAAAADgPw=="]]]], ["partial", ["function", "average_given_x", "from __future__ import annotations\\ndef average_given_x(z, probability):\\n    means = np.sum(z * probability, axis=1, keepdims=True) / probability.sum(axis=1, keepdims=True)\\n    return means.mean() if np.allclose(means, means.mean(), rtol=1e-12, atol=1e-12) else means", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [1, 2], "AAAAAAAA4D8AAAAAAADgPw=="]]]], ["array", "<f8", [2], "AAAAAAAAIEAAAAAAAAAAAA=="]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 3], "TDeJQWDlsD8ijnVxGw3APwyTqYJRSZ0/whcmUwWjgj8bL90kBoGVP1mGONbFbaQ/nzws1Jrm2T+MuWsJ+aC3P90kBoGVQ8s/"]]]], ["partial", ["function", "average_given_x", "from __future__ import annotations\\ndef average_given_x(z, probability):\\n    means = np.sum(z * probability, axis=1, keepdims=True) / probability.sum(axis=1, keepdims=True)\\n    return means.mean() if np.allclose(means, means.mean(), rtol=1e-12, atol=1e-12) else means", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 3], "TDeJQWDlsD8ijnVxGw3APwyTqYJRSZ0/whcmUwWjgj8bL90kBoGVP1mGONbFbaQ/nzws1Jrm2T+MuWsJ+aC3P90kBoGVQ8s/"]]]], ["array", "<f8", [3], "AAAAAAAAGEAAAAAAAAAUwAAAAAAAABxA"]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 3], "Ns07TtGRrD/o2az6XG3FPxNhw9MrZdk/YTJVMCqpsz+u2F92Tx6GP4Lix5i7lqA/DeAtkKD4sT+U9gZfmEzFP2fV52or9pc/"]]]], ["partial", ["function", "average_given_x", "from __future__ import annotations\\ndef average_given_x(z, probability):\\n    means = np.sum(z * probability, axis=1, keepdims=True) / probability.sum(axis=1, keepdims=True)\\n    return means.mean() if np.allclose(means, means.mean(), rtol=1e-12, atol=1e-12) else means", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 3], "Ns07TtGRrD/o2az6XG3FPxNhw9MrZdk/YTJVMCqpsz+u2F92Tx6GP4Lix5i7lqA/DeAtkKD4sT+U9gZfmEzFP2fV52or9pc/"]]]], ["array", "<f8", [3], "AAAAAAAAIkAAAAAAAAAQQAAAAAAAAABA"]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 3], "lPYGX5hMtT+Sy39Iv32dPzm0yHa+n8o/wcqhRbbzrT9n1edqK/aXP4Lix5i7loA/q8/VVuwvqz8lBoGVQ4vYP1FrmnecosM/"]]]], ["partial", ["function", "average_given_x", "from __future__ import annotations\\ndef average_given_x(z, probability):\\n    means = np.sum(z * probability, axis=1, keepdims=True) / probability.sum(axis=1, keepdims=True)\\n    return means.mean() if np.allclose(means, means.mean(), rtol=1e-12, atol=1e-12) else means", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 3], "lPYGX5hMtT+Sy39Iv32dPzm0yHa+n8o/wcqhRbbzrT9n1edqK/aXP4Lix5i7loA/q8/VVuwvqz8lBoGVQ4vYP1FrmnecosM/"]]]], ["array", "<f8", [3], "AAAAAAAAFMAAAAAAAAAgQAAAAAAAABhA"]]'], 'mistakes': [('This is the whole variance of y. The regression function averages y with x held fixed.', ['3.64'], ['16.0', '23.66892636', '6.86856256', '23.69714204']), ('This is zero, because the deviations cancel. The square belongs inside the expectation.', ['0.0'], ['0.0', '0.0', '0.0', '0.0'])]}
EXERCISES['squared_bias_term'] = {'parameters': ['E', 'f_star', 'f_bar'], 'symbols': ['E', 'f_star', 'f_bar'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [2, 1], "mpmZmZmZyT+amZmZmZnpPw=="]]]], ["array", "<f8", [2, 1], "AAAAAAAAEMAAAAAAAAAgQA=="], ["array", "<f8", [2, 1], "AAAAAAAA8L8AAAAAAAAIQA=="]]', '21.8')], 'described': ['\n  x   f_star   f_bar   probability\n  1       -4      -1           0.2\n  2        8       3           0.8'], 'checks': ['["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [1, 1], "AAAAAAAA8D8="]]]], ["array", "<f8", [1, 1], "AAAAAAAAHEA="], ["array", "<f8", [1, 1], "AAAAAAAAIEA="]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [2, 1], "mpmZmZmZyT+amZmZmZnpPw=="]]]], ["array", "<f8", [2, 1], "AAAAAAAAGEAAAAAAAAAgQA=="], ["array", "<f8", [2, 1], "AAAAAAAAEMAAAAAAAAAUQA=="]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 1], "7FG4HoXr4T97FK5H4Xq0PwrXo3A9Ctc/"]]]], ["array", "<f8", [3, 1], "AAAAAAAA8L8AAAAAAAAYQAAAAAAAAAAA"], ["array", "<f8", [3, 1], "AAAAAAAAAAAAAAAAAAAQwAAAAAAAABRA"]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 1], "hetRuB6F4z+amZmZmZmpP8P1KFyPwtU/"]]]], ["array", "<f8", [3, 1], "AAAAAAAAAAAAAAAAAADwvwAAAAAAAAhA"], ["array", "<f8", [3, 1], "AAAAAAAACMAAAAAAAAAYQAAAAAAAAAAA"]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [4, 1], "exSuR+F6hD+kcD0K16PQP4XrUbgeheM/uB6F61G4vj8="]]]], ["array", "<f8", [4, 1], "AAAAAAAAEEAAAAAAAAAcQAAAAAAAABRAAAAAAAAAAEA="], ["array", "<f8", [4, 1], "AAAAAAAA8L8AAAAAAAAiQAAAAAAAABDAAAAAAAAAFMA="]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 1], "zczMzMzM5D/sUbgeheuxP+xRuB6F69E/"]]]], ["array", "<f8", [3, 1], "AAAAAAAAFMAAAAAAAAAQwAAAAAAAAABA"], ["array", "<f8", [3, 1], "AAAAAAAAEEAAAAAAAAAUwAAAAAAAAABA"]]'], 'mistakes': [('This averages over x before squaring, so biases of opposite sign cancel. Square first.', ['11.56'], ['1.0', '19.36', '2.4336', '6.25', '34.3396', '33.4084']), ('This is the mean bias. The term in the theorem is squared.', ['3.4'], ['-1.0', '4.4', '-1.56', '2.5', '5.86', '-5.78']), ('This is the squared bias at each x. One more average makes it a number.', ['["array", "<f8", [2, 1], "AAAAAAAAIkAAAAAAAAA5QA=="]'], ['["array", "<f8", [1, 1], "AAAAAAAA8D8="]', '["array", "<f8", [2, 1], "AAAAAAAAWUAAAAAAAAAiQA=="]', '["array", "<f8", [3, 1], "AAAAAAAA8D8AAAAAAABZQAAAAAAAADlA"]', '["array", "<f8", [3, 1], "AAAAAAAAIkAAAAAAAIBIQAAAAAAAACJA"]', '["array", "<f8", [4, 1], "AAAAAAAAOUAAAAAAAAAQQAAAAAAAQFRAAAAAAACASEA="]', '["array", "<f8", [3, 1], "AAAAAABAVEAAAAAAAADwPwAAAAAAAAAA"]'])]}
EXERCISES['variance_term'] = {'parameters': ['E', 'E_T', 'f'], 'symbols': ['E', 'E_T', 'f'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [2, 2], "mpmZmZmZqT8zMzMzMzPDP5qZmZmZmck/MzMzMzMz4z8="]]]], ["partial", ["function", "average_given_x", "from __future__ import annotations\\ndef average_given_x(z, probability):\\n    means = np.sum(z * probability, axis=1, keepdims=True) / probability.sum(axis=1, keepdims=True)\\n    return means.mean() if np.allclose(means, means.mean(), rtol=1e-12, atol=1e-12) else means", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [2, 2], "mpmZmZmZqT8zMzMzMzPDP5qZmZmZmck/MzMzMzMz4z8="]]]], ["array", "<f8", [2, 2], "AAAAAAAACMAAAAAAAAAAwAAAAAAAAAhAAAAAAAAAHEA="]]', '2.4375')], 'described': ['\n  x   training set     f   probability\n  1              1    -3          0.05\n  1              2    -2          0.15\n  2              1     3           0.2\n  2              2     7           0.6'], 'checks': ['["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [1, 2], "AAAAAAAA4D8AAAAAAADgPw=="]]]], ["partial", ["function", "average_given_x", "from __future__ import annotations\\ndef average_given_x(z, probability):\\n    means = np.sum(z * probability, axis=1, keepdims=True) / probability.sum(axis=1, keepdims=True)\\n    return means.mean() if np.allclose(means, means.mean(), rtol=1e-12, atol=1e-12) else means", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [1, 2], "AAAAAAAA4D8AAAAAAADgPw=="]]]], ["array", "<f8", [1, 2], "AAAAAAAAEMAAAAAAAADwvw=="]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 4], "YTJVMCqpgz+IhVrTvOPEP3npJjEIrLw/L26jAbwFoj+u2F92Tx5mPznWxW00gKc/VOOlm8QgoD/129eBc0aEP3KKjuTyH5I/GXPXEvJB0z8730+Nl27KP5OpglFJnbA/"]]]], ["partial", ["function", "average_given_x", "from __future__ import annotations\\ndef average_given_x(z, probability):\\n    means = np.sum(z * probability, axis=1, keepdims=True) / probability.sum(axis=1, keepdims=True)\\n    return means.mean() if np.allclose(means, means.mean(), rtol=1e-12, atol=1e-12) else means", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [3, 4], "YTJVMCqpgz+IhVrTvOPEP3npJjEIrLw/L26jAbwFoj+u2F92Tx5mPznWxW00gKc/VOOlm8QgoD/129eBc0aEP3KKjuTyH5I/GXPXEvJB0z8730+Nl27KP5OpglFJnbA/"]]]], ["array", "<f8", [3, 4], "AAAAAAAACMAAAAAAAAAQwAAAAAAAACBAAAAAAAAAHEAAAAAAAAAAAAAAAAAAAADAAAAAAAAAAEAAAAAAAAAUQAAAAAAAAPC/AAAAAAAAFMAAAAAAAAAYQAAAAAAAAAhA"]]', '["tuple", ["partial", ["function", "expectation", "from __future__ import annotations\\ndef expectation(z, probability):\\n    return np.sum(z * probability)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [4, 3], "8fRKWYY4xj8g0m9fB86ZP0Rpb/CFybQ/bef7qfHS1T/y0k1iEFipP9Ei2/l+asQ/zojS3uALkz+u2F92Tx5mP6g1zTtO0YE/8fRKWYY4tj8g0m9fB86JP0Rpb/CFyaQ/"]]]], ["partial", ["function", "average_given_x", "from __future__ import annotations\\ndef average_given_x(z, probability):\\n    means = np.sum(z * probability, axis=1, keepdims=True) / probability.sum(axis=1, keepdims=True)\\n    return means.mean() if np.allclose(means, means.mean(), rtol=1e-12, atol=1e-12) else means", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["tuple"], ["dict", ["tuple", "probability", ["array", "<f8", [4, 3], "8fRKWYY4xj8g0m9fB86ZP0Rpb/CFybQ/bef7qfHS1T/y0k1iEFipP9Ei2/l+asQ/zojS3uALkz+u2F92Tx5mP6g1zTtO0YE/8fRKWYY4tj8g0m9fB86JP0Rpb/CFyaQ/"]]]], ["array", "<f8", [4, 3], "AAAAAAAAAMAAAAAAAAAUQAAAAAAAAPA/AAAAAAAACEAAAAAAAAAcQAAAAAAAACJAAAAAAAAAEEAAAAAAAAAYQAAAAAAAAPC/AAAAAAAAIEAAAAAAAAAIwAAAAAAAABDA"]]'], 'mistakes': [('This pools the variation across x as well. The mean predictor averages over training sets only.', ['13.3275'], ['2.25', '27.551351', '16.03657079']), ('This is how the mean predictor varies across x. You want how the fits vary about it.', ['10.89'], ['0.0', '0.527139', '5.83888379']), ('This is the variance at each x. One more average makes it a number.', ['["array", "<f8", [2, 1], "AAAAAAAAyD8AAAAAAAAIQA=="]'], ['2.25', '["array", "<f8", [3, 1], "NBE2PL0SQUBcIEHxY4wYQClcj8L1WDpA"]', '["array", "<f8", [4, 1], "FK5H4XoUE0DhehSuR+EdQMxdS8gH/RdAduCcEaVVQEA="]'])]}
EXERCISES['simulate_bias_variance'] = {'parameters': ['learner', 'f_star', 'x', 'x_new', 'sigma', 'B', 'rng'], 'symbols': None, 'probe': None, 'tolerance': (0.2, 1e-08, True), 'secret': False, 'pace': (8, 5.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["function", "always_zero", "from __future__ import annotations\\ndef always_zero(x, y, x_new):\\n    return np.zeros(np.shape(x_new))", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["import", "numpy", "absolute"], ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABA"], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAQA=="], 3.0, 100, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 35399562948360463058890781895381311971, \\"inc\\": 87136372517582989555478159403783844777}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 9.0, 2.5, 0.0]'), ('["tuple", ["function", "nearest", "from __future__ import annotations\\ndef nearest(x, y, x_new):\\n    \\"\\"\\"1-NN, in which tied neighbours share equally.\\"\\"\\"\\n    distances = abs(np.subtract.outer(x_new, x))\\n    is_nearest = distances == distances.min(axis=-1, keepdims=True)\\n    return is_nearest @ np.asarray(y) / is_nearest.sum(axis=-1)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["import", "numpy", "square"], ["array", "<f8", [16], "AAAAAAAAAAAAAAAAAAAQQAAAAAAAACBAAAAAAAAAKEAAAAAAAAAwQAAAAAAAADRAAAAAAAAAOEAAAAAAAAA8QAAAAAAAAEBAAAAAAAAAQkAAAAAAAABEQAAAAAAAAEZAAAAAAAAASEAAAAAAAABKQAAAAAAAAExAAAAAAAAATkA="], ["array", "<f8", [15], "AAAAAAAAAEAAAAAAAAAYQAAAAAAAACRAAAAAAAAALEAAAAAAAAAyQAAAAAAAADZAAAAAAAAAOkAAAAAAAAA+QAAAAAAAAEFAAAAAAAAAQ0AAAAAAAABFQAAAAAAAAEdAAAAAAAAASUAAAAAAAABLQAAAAAAAAE1A"], 0.5, 1200, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 35399562948360463058890781895381311971, \\"inc\\": 87136372517582989555478159403783844777}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 0.25, 15.97931486, 0.1254540323]')], 'described': [], 'checks': ['["tuple", ["function", "nearest", "from __future__ import annotations\\ndef nearest(x, y, x_new):\\n    \\"\\"\\"1-NN, in which tied neighbours share equally.\\"\\"\\"\\n    distances = abs(np.subtract.outer(x_new, x))\\n    is_nearest = distances == distances.min(axis=-1, keepdims=True)\\n    return is_nearest @ np.asarray(y) / is_nearest.sum(axis=-1)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["import", "numpy", "sin"], ["array", "<f8", [12], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAACEAAAAAAAAAQQAAAAAAAABRAAAAAAAAAGEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAIkAAAAAAAAAkQAAAAAAAACZA"], ["array", "<f8", [24], "AAAAAAAA0D8AAAAAAADoPwAAAAAAAPQ/AAAAAAAA/D8AAAAAAAACQAAAAAAAAAZAAAAAAAAACkAAAAAAAAAOQAAAAAAAABFAAAAAAAAAE0AAAAAAAAAVQAAAAAAAABdAAAAAAAAAGUAAAAAAAAAbQAAAAAAAAB1AAAAAAAAAH0AAAAAAAIAgQAAAAAAAgCFAAAAAAACAIkAAAAAAAIAjQAAAAAAAgCRAAAAAAACAJUAAAAAAAIAmQAAAAAAAgCdA"], 1.0, 100, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 209304318035461404375979794731987422556, \\"inc\\": 13472937046407952016269407757922292949}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", ["function", "nearest", "from __future__ import annotations\\ndef nearest(x, y, x_new):\\n    \\"\\"\\"1-NN, in which tied neighbours share equally.\\"\\"\\"\\n    distances = abs(np.subtract.outer(x_new, x))\\n    is_nearest = distances == distances.min(axis=-1, keepdims=True)\\n    return is_nearest @ np.asarray(y) / is_nearest.sum(axis=-1)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["import", "numpy", "cos"], ["array", "<f8", [10], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAACEAAAAAAAAAQQAAAAAAAABRAAAAAAAAAGEAAAAAAAAAcQAAAAAAAACBAAAAAAAAAIkA="], ["array", "<f8", [20], "AAAAAAAA0D8AAAAAAADoPwAAAAAAAPQ/AAAAAAAA/D8AAAAAAAACQAAAAAAAAAZAAAAAAAAACkAAAAAAAAAOQAAAAAAAABFAAAAAAAAAE0AAAAAAAAAVQAAAAAAAABdAAAAAAAAAGUAAAAAAAAAbQAAAAAAAAB1AAAAAAAAAH0AAAAAAAIAgQAAAAAAAgCFAAAAAAACAIkAAAAAAAIAjQA=="], 2.0, 100, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 297256258195819878555614360842012652955, \\"inc\\": 307773462711076622499752494890346425603}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", ["function", "nearest", "from __future__ import annotations\\ndef nearest(x, y, x_new):\\n    \\"\\"\\"1-NN, in which tied neighbours share equally.\\"\\"\\"\\n    distances = abs(np.subtract.outer(x_new, x))\\n    is_nearest = distances == distances.min(axis=-1, keepdims=True)\\n    return is_nearest @ np.asarray(y) / is_nearest.sum(axis=-1)", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["import", "numpy", "square"], ["array", "<f8", [8], "AAAAAAAAAAAAAAAAAADQPwAAAAAAAOA/AAAAAAAA6D8AAAAAAADwPwAAAAAAAPQ/AAAAAAAA+D8AAAAAAAD8Pw=="], ["array", "<f8", [8], "mpmZmZmZuT9mZmZmZmbWPzMzMzMzM+M/MzMzMzMz6z+amZmZmZnxP5qZmZmZmfU/mpmZmZmZ+T+amZmZmZn9Pw=="], 0.5, 100, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 109348336146214684518924439031083791168, \\"inc\\": 124794079346599127635501088852828841527}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]'], 'mistakes': [('Every round sees the same noise. Keep drawing from the one `rng`, and do not seed it again.', ['["tuple", 9.0, 2.5, 0.0]', '["tuple", 0.25, 15.08921001, 0.0]'], ['["tuple", 1.0, 0.5232237336, 0.0]', '["tuple", 4.0, 2.6045843, 0.0]', '["tuple", 0.25, 0.05486177529, 0.0]']), ('Your squared bias holds noise too. Compare the mean fit with f_star, not with noisy responses.', ['["tuple", 9.0, 7.387038455, 0.0]', '["tuple", 0.25, 16.55058664, 0.1254540323]'], ['["tuple", 1.0, 1.401020871, 1.026174776]', '["tuple", 4.0, 1.652717562, 3.90548413]', '["tuple", 0.25, 0.2603934813, 0.2497850004]']), ('The first value is sigma, a standard deviation. The noise term is a variance.', ['["tuple", 3.0, 2.5, 0.0]', '["tuple", 0.5, 15.97931486, 0.1254540323]'], ['["tuple", 1.0, 0.04142674906, 1.026174776]', '["tuple", 2.0, 0.03935452801, 3.90548413]', '["tuple", 0.5, 0.04354106641, 0.2497850004]']), ("Your noise has standard deviation sigma^2. NumPy's `scale` is the standard deviation.", ['["tuple", 9.0, 2.5, 0.0]', '["tuple", 0.25, 15.98962969, 0.03136350809]'], ['["tuple", 1.0, 0.04142674906, 1.026174776]', '["tuple", 4.0, 0.06639985907, 15.62193652]', '["tuple", 0.25, 0.04510430637, 0.0624462501]']), ('Your noise always has standard deviation 1. Scale it by sigma.', ['["tuple", 9.0, 2.5, 0.0]', '["tuple", 0.25, 15.95885166, 0.5018161294]'], ['["tuple", 1.0, 0.04142674906, 1.026174776]', '["tuple", 4.0, 0.03221518074, 0.9763710324]', '["tuple", 0.25, 0.04246194747, 0.9991400017]']), ('All the responses in a round share one draw of the noise. Each needs a draw of its own.', ['["tuple", 9.0, 2.5, 0.0]', '["tuple", 0.25, 15.9302331, 0.2486177488]'], ['["tuple", 1.0, 0.03262842029, 0.8993089362]', '["tuple", 4.0, 0.04998109854, 3.361922857]', '["tuple", 0.25, 0.02360789732, 0.2206325717]']), ('The noise piles up from round to round. Start each round from the true values: `+=` changes them.', ['["tuple", 9.0, 2.5, 0.0]', '["tuple", 0.25, 66.08292538, 25.83820311]'], ['["tuple", 1.0, 33.76649071, 18.46730395]', '["tuple", 4.0, 87.87598421, 49.63455461]', '["tuple", 0.25, 4.185838168, 2.592317268]'])]}
EXERCISES['training_sets'] = {'parameters': ['P', 'x_values', 'y_values', 'N'], 'symbols': None, 'probe': '["function", "in_order", "from __future__ import annotations\\ndef in_order(training_sets, P, x_values, y_values, N):\\n    sets = training_sets(P, x_values, y_values, N)\\n    if sets is None:\\n        return None\\n    return sorted(((np.ravel(x).tolist(), np.ravel(y).tolist(), probability) for x, y, probability in sets))", ["dict", ["tuple", "np", ["import", "numpy"]]]]', 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (10, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [2, 2], "mpmZmZmZuT+amZmZmZm5P5qZmZmZmck/MzMzMzMz4z8="], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAQA=="], ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAkQA=="], 1]', '["list", ["tuple", ["list", 1.0], ["list", 0.0], 0.1], ["tuple", ["list", 1.0], ["list", 10.0], 0.1], ["tuple", ["list", 2.0], ["list", 0.0], 0.2], ["tuple", ["list", 2.0], ["list", 10.0], 0.6]]'), ('["tuple", ["array", "<f8", [1, 2], "AAAAAAAA0D8AAAAAAADoPw=="], ["array", "<f8", [1], "AAAAAAAAFEA="], ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAkQA=="], 2]', '["list", ["tuple", ["list", 5.0, 5.0], ["list", 0.0, 0.0], 0.0625], ["tuple", ["list", 5.0, 5.0], ["list", 0.0, 10.0], 0.1875], ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 0.0], 0.1875], ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 10.0], 0.5625]]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2, 3], "exSuR+F6lD9SuB6F61HIP5qZmZmZmbk/rkfhehSu1z+amZmZmZmpP0jhehSuR9E/"], ["array", "<f8", [2], "AAAAAAAAFEAAAAAAAAAAwA=="], ["array", "<f8", [3], "AAAAAAAAIkAAAAAAAAAAAAAAAAAAABTA"], 1]', '["tuple", ["array", "<f8", [2, 1], "j8L1KFyP6j/D9Shcj8LFPw=="], ["array", "<f8", [2], "AAAAAAAAIkAAAAAAAAAYQA=="], ["array", "<f8", [1], "AAAAAAAAEEA="], 3]', '["tuple", ["array", "<f8", [2, 2], "7FG4HoXrwT97FK5H4XqEP7gehetRuM4/hetRuB6F4z8="], ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAUQA=="], ["array", "<f8", [2], "AAAAAAAAFMAAAAAAAAAYQA=="], 2]', '["tuple", ["array", "<f8", [1, 2], "HXdKB+v/7z/xaOOItfjkPg=="], ["array", "<f8", [1], "AAAAuHs0AEI="], ["array", "<f8", [2], "AAAAoE+b9UEAAACIIwILQg=="], 2]'], 'mistakes': [('Reorderings are missing, so the probabilities sum to less than 1. List every ordered sequence.', ['["list", ["tuple", ["list", 1.0], ["list", 0.0], 0.1], ["tuple", ["list", 1.0], ["list", 10.0], 0.1], ["tuple", ["list", 2.0], ["list", 0.0], 0.2], ["tuple", ["list", 2.0], ["list", 10.0], 0.6]]', '["list", ["tuple", ["list", 5.0, 5.0], ["list", 0.0, 0.0], 0.0625], ["tuple", ["list", 5.0, 5.0], ["list", 0.0, 10.0], 0.1875], ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 10.0], 0.5625]]'], ['["list", ["tuple", ["list", -2.0], ["list", -5.0], 0.27], ["tuple", ["list", -2.0], ["list", 0.0], 0.05], ["tuple", ["list", -2.0], ["list", 9.0], 0.37], ["tuple", ["list", 5.0], ["list", -5.0], 0.1], ["tuple", ["list", 5.0], ["list", 0.0], 0.19], ["tuple", ["list", 5.0], ["list", 9.0], 0.02]]', '["list", ["tuple", ["list", 6.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.004913], ["tuple", ["list", 9.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.023987], ["tuple", ["list", 9.0, 9.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.117113], ["tuple", ["list", 9.0, 9.0, 9.0], ["list", 4.0, 4.0, 4.0], 0.571787]]', '["list", ["tuple", ["list", 0.0, 0.0], ["list", -5.0, -5.0], 0.0196], ["tuple", ["list", 0.0, 0.0], ["list", -5.0, 6.0], 0.0014], ["tuple", ["list", 0.0, 0.0], ["list", 6.0, 6.0], 0.0001], ["tuple", ["list", 0.0, 5.0], ["list", -5.0, -5.0], 0.0336], ["tuple", ["list", 0.0, 5.0], ["list", -5.0, 6.0], 0.0854], ["tuple", ["list", 0.0, 5.0], ["list", 6.0, -5.0], 0.0024], ["tuple", ["list", 0.0, 5.0], ["list", 6.0, 6.0], 0.0061], ["tuple", ["list", 5.0, 5.0], ["list", -5.0, -5.0], 0.0576], ["tuple", ["list", 5.0, 5.0], ["list", -5.0, 6.0], 0.1464], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.3721]]', '["list", ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 5800000000.0, 5800000000.0], 0.9999800001], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 5800000000.0, 14500000000.0], 9.9999e-06], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 14500000000.0, 14500000000.0], 1e-10]]']), ('No cell is ever drawn twice. The draws are independent, so a training set may repeat a cell.', ['["list", ["tuple", ["list", 1.0], ["list", 0.0], 0.1], ["tuple", ["list", 1.0], ["list", 10.0], 0.1], ["tuple", ["list", 2.0], ["list", 0.0], 0.2], ["tuple", ["list", 2.0], ["list", 10.0], 0.6]]', '["list", ["tuple", ["list", 5.0, 5.0], ["list", 0.0, 10.0], 0.1875], ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 0.0], 0.1875]]'], ['["list", ["tuple", ["list", -2.0], ["list", -5.0], 0.27], ["tuple", ["list", -2.0], ["list", 0.0], 0.05], ["tuple", ["list", -2.0], ["list", 9.0], 0.37], ["tuple", ["list", 5.0], ["list", -5.0], 0.1], ["tuple", ["list", 5.0], ["list", 0.0], 0.19], ["tuple", ["list", 5.0], ["list", 9.0], 0.02]]', '["list"]', '["list", ["tuple", ["list", 0.0, 0.0], ["list", -5.0, 6.0], 0.0014], ["tuple", ["list", 0.0, 0.0], ["list", 6.0, -5.0], 0.0014], ["tuple", ["list", 0.0, 5.0], ["list", -5.0, -5.0], 0.0336], ["tuple", ["list", 0.0, 5.0], ["list", -5.0, 6.0], 0.0854], ["tuple", ["list", 0.0, 5.0], ["list", 6.0, -5.0], 0.0024], ["tuple", ["list", 0.0, 5.0], ["list", 6.0, 6.0], 0.0061], ["tuple", ["list", 5.0, 0.0], ["list", -5.0, -5.0], 0.0336], ["tuple", ["list", 5.0, 0.0], ["list", -5.0, 6.0], 0.0024], ["tuple", ["list", 5.0, 0.0], ["list", 6.0, -5.0], 0.0854], ["tuple", ["list", 5.0, 0.0], ["list", 6.0, 6.0], 0.0061], ["tuple", ["list", 5.0, 5.0], ["list", -5.0, 6.0], 0.1464], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, -5.0], 0.1464]]', '["list", ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 5800000000.0, 14500000000.0], 9.9999e-06], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 14500000000.0, 5800000000.0], 9.9999e-06]]']), ("The cells' probabilities are added. Those of independent draws multiply.", ['["list", ["tuple", ["list", 1.0], ["list", 0.0], 0.1], ["tuple", ["list", 1.0], ["list", 10.0], 0.1], ["tuple", ["list", 2.0], ["list", 0.0], 0.2], ["tuple", ["list", 2.0], ["list", 10.0], 0.6]]', '["list", ["tuple", ["list", 5.0, 5.0], ["list", 0.0, 0.0], 0.5], ["tuple", ["list", 5.0, 5.0], ["list", 0.0, 10.0], 1.0], ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 0.0], 1.0], ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 10.0], 1.5]]'], ['["list", ["tuple", ["list", -2.0], ["list", -5.0], 0.27], ["tuple", ["list", -2.0], ["list", 0.0], 0.05], ["tuple", ["list", -2.0], ["list", 9.0], 0.37], ["tuple", ["list", 5.0], ["list", -5.0], 0.1], ["tuple", ["list", 5.0], ["list", 0.0], 0.19], ["tuple", ["list", 5.0], ["list", 9.0], 0.02]]', '["list", ["tuple", ["list", 6.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.51], ["tuple", ["list", 6.0, 6.0, 9.0], ["list", 4.0, 4.0, 4.0], 1.17], ["tuple", ["list", 6.0, 9.0, 6.0], ["list", 4.0, 4.0, 4.0], 1.17], ["tuple", ["list", 6.0, 9.0, 9.0], ["list", 4.0, 4.0, 4.0], 1.83], ["tuple", ["list", 9.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 1.17], ["tuple", ["list", 9.0, 6.0, 9.0], ["list", 4.0, 4.0, 4.0], 1.83], ["tuple", ["list", 9.0, 9.0, 6.0], ["list", 4.0, 4.0, 4.0], 1.83], ["tuple", ["list", 9.0, 9.0, 9.0], ["list", 4.0, 4.0, 4.0], 2.49]]', '["list", ["tuple", ["list", 0.0, 0.0], ["list", -5.0, -5.0], 0.28], ["tuple", ["list", 0.0, 0.0], ["list", -5.0, 6.0], 0.15], ["tuple", ["list", 0.0, 0.0], ["list", 6.0, -5.0], 0.15], ["tuple", ["list", 0.0, 0.0], ["list", 6.0, 6.0], 0.02], ["tuple", ["list", 0.0, 5.0], ["list", -5.0, -5.0], 0.38], ["tuple", ["list", 0.0, 5.0], ["list", -5.0, 6.0], 0.75], ["tuple", ["list", 0.0, 5.0], ["list", 6.0, -5.0], 0.25], ["tuple", ["list", 0.0, 5.0], ["list", 6.0, 6.0], 0.62], ["tuple", ["list", 5.0, 0.0], ["list", -5.0, -5.0], 0.38], ["tuple", ["list", 5.0, 0.0], ["list", -5.0, 6.0], 0.25], ["tuple", ["list", 5.0, 0.0], ["list", 6.0, -5.0], 0.75], ["tuple", ["list", 5.0, 0.0], ["list", 6.0, 6.0], 0.62], ["tuple", ["list", 5.0, 5.0], ["list", -5.0, -5.0], 0.48], ["tuple", ["list", 5.0, 5.0], ["list", -5.0, 6.0], 0.85], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, -5.0], 0.85], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 1.22]]', '["list", ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 5800000000.0, 5800000000.0], 1.99998], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 5800000000.0, 14500000000.0], 1.0], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 14500000000.0, 5800000000.0], 1.0], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 14500000000.0, 14500000000.0], 2e-05]]']), ('Your x and y hold row and column numbers. Look up their values in x_values and y_values.', ['["list", ["tuple", ["list", 0], ["list", 0], 0.1], ["tuple", ["list", 0], ["list", 1], 0.1], ["tuple", ["list", 1], ["list", 0], 0.2], ["tuple", ["list", 1], ["list", 1], 0.6]]', '["list", ["tuple", ["list", 0, 0], ["list", 0, 0], 0.0625], ["tuple", ["list", 0, 0], ["list", 0, 1], 0.1875], ["tuple", ["list", 0, 0], ["list", 1, 0], 0.1875], ["tuple", ["list", 0, 0], ["list", 1, 1], 0.5625]]'], ['["list", ["tuple", ["list", 0], ["list", 0], 0.02], ["tuple", ["list", 0], ["list", 1], 0.19], ["tuple", ["list", 0], ["list", 2], 0.1], ["tuple", ["list", 1], ["list", 0], 0.37], ["tuple", ["list", 1], ["list", 1], 0.05], ["tuple", ["list", 1], ["list", 2], 0.27]]', '["list", ["tuple", ["list", 0, 0, 0], ["list", 0, 0, 0], 0.571787], ["tuple", ["list", 0, 0, 1], ["list", 0, 0, 0], 0.117113], ["tuple", ["list", 0, 1, 0], ["list", 0, 0, 0], 0.117113], ["tuple", ["list", 0, 1, 1], ["list", 0, 0, 0], 0.023987], ["tuple", ["list", 1, 0, 0], ["list", 0, 0, 0], 0.117113], ["tuple", ["list", 1, 0, 1], ["list", 0, 0, 0], 0.023987], ["tuple", ["list", 1, 1, 0], ["list", 0, 0, 0], 0.023987], ["tuple", ["list", 1, 1, 1], ["list", 0, 0, 0], 0.004913]]', '["list", ["tuple", ["list", 0, 0], ["list", 0, 0], 0.0196], ["tuple", ["list", 0, 0], ["list", 0, 1], 0.0014], ["tuple", ["list", 0, 0], ["list", 1, 0], 0.0014], ["tuple", ["list", 0, 0], ["list", 1, 1], 0.0001], ["tuple", ["list", 0, 1], ["list", 0, 0], 0.0336], ["tuple", ["list", 0, 1], ["list", 0, 1], 0.0854], ["tuple", ["list", 0, 1], ["list", 1, 0], 0.0024], ["tuple", ["list", 0, 1], ["list", 1, 1], 0.0061], ["tuple", ["list", 1, 0], ["list", 0, 0], 0.0336], ["tuple", ["list", 1, 0], ["list", 0, 1], 0.0024], ["tuple", ["list", 1, 0], ["list", 1, 0], 0.0854], ["tuple", ["list", 1, 0], ["list", 1, 1], 0.0061], ["tuple", ["list", 1, 1], ["list", 0, 0], 0.0576], ["tuple", ["list", 1, 1], ["list", 0, 1], 0.1464], ["tuple", ["list", 1, 1], ["list", 1, 0], 0.1464], ["tuple", ["list", 1, 1], ["list", 1, 1], 0.3721]]', '["list", ["tuple", ["list", 0, 0], ["list", 0, 0], 0.9999800001], ["tuple", ["list", 0, 0], ["list", 0, 1], 9.9999e-06], ["tuple", ["list", 0, 0], ["list", 1, 0], 9.9999e-06], ["tuple", ["list", 0, 0], ["list", 1, 1], 1e-10]]']), ('Every set is given the same probability. A set is as likely as the cells that it is made of.', ['["list", ["tuple", ["list", 1.0], ["list", 0.0], 0.25], ["tuple", ["list", 1.0], ["list", 10.0], 0.25], ["tuple", ["list", 2.0], ["list", 0.0], 0.25], ["tuple", ["list", 2.0], ["list", 10.0], 0.25]]', '["list", ["tuple", ["list", 5.0, 5.0], ["list", 0.0, 0.0], 0.25], ["tuple", ["list", 5.0, 5.0], ["list", 0.0, 10.0], 0.25], ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 0.0], 0.25], ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 10.0], 0.25]]'], ['["list", ["tuple", ["list", -2.0], ["list", -5.0], 0.1666666667], ["tuple", ["list", -2.0], ["list", 0.0], 0.1666666667], ["tuple", ["list", -2.0], ["list", 9.0], 0.1666666667], ["tuple", ["list", 5.0], ["list", -5.0], 0.1666666667], ["tuple", ["list", 5.0], ["list", 0.0], 0.1666666667], ["tuple", ["list", 5.0], ["list", 9.0], 0.1666666667]]', '["list", ["tuple", ["list", 6.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.125], ["tuple", ["list", 6.0, 6.0, 9.0], ["list", 4.0, 4.0, 4.0], 0.125], ["tuple", ["list", 6.0, 9.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.125], ["tuple", ["list", 6.0, 9.0, 9.0], ["list", 4.0, 4.0, 4.0], 0.125], ["tuple", ["list", 9.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.125], ["tuple", ["list", 9.0, 6.0, 9.0], ["list", 4.0, 4.0, 4.0], 0.125], ["tuple", ["list", 9.0, 9.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.125], ["tuple", ["list", 9.0, 9.0, 9.0], ["list", 4.0, 4.0, 4.0], 0.125]]', '["list", ["tuple", ["list", 0.0, 0.0], ["list", -5.0, -5.0], 0.0625], ["tuple", ["list", 0.0, 0.0], ["list", -5.0, 6.0], 0.0625], ["tuple", ["list", 0.0, 0.0], ["list", 6.0, -5.0], 0.0625], ["tuple", ["list", 0.0, 0.0], ["list", 6.0, 6.0], 0.0625], ["tuple", ["list", 0.0, 5.0], ["list", -5.0, -5.0], 0.0625], ["tuple", ["list", 0.0, 5.0], ["list", -5.0, 6.0], 0.0625], ["tuple", ["list", 0.0, 5.0], ["list", 6.0, -5.0], 0.0625], ["tuple", ["list", 0.0, 5.0], ["list", 6.0, 6.0], 0.0625], ["tuple", ["list", 5.0, 0.0], ["list", -5.0, -5.0], 0.0625], ["tuple", ["list", 5.0, 0.0], ["list", -5.0, 6.0], 0.0625], ["tuple", ["list", 5.0, 0.0], ["list", 6.0, -5.0], 0.0625], ["tuple", ["list", 5.0, 0.0], ["list", 6.0, 6.0], 0.0625], ["tuple", ["list", 5.0, 5.0], ["list", -5.0, -5.0], 0.0625], ["tuple", ["list", 5.0, 5.0], ["list", -5.0, 6.0], 0.0625], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, -5.0], 0.0625], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0625]]', '["list", ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 5800000000.0, 5800000000.0], 0.25], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 5800000000.0, 14500000000.0], 0.25], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 14500000000.0, 5800000000.0], 0.25], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 14500000000.0, 14500000000.0], 0.25]]']), ('Every triple holds the same x and y, which are overwritten each time. Make new ones for each set.', ['["list", ["tuple", ["list", 2.0], ["list", 10.0], 0.1], ["tuple", ["list", 2.0], ["list", 10.0], 0.1], ["tuple", ["list", 2.0], ["list", 10.0], 0.2], ["tuple", ["list", 2.0], ["list", 10.0], 0.6]]', '["list", ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 10.0], 0.0625], ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 10.0], 0.1875], ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 10.0], 0.1875], ["tuple", ["list", 5.0, 5.0], ["list", 10.0, 10.0], 0.5625]]'], ['["list", ["tuple", ["list", -2.0], ["list", -5.0], 0.02], ["tuple", ["list", -2.0], ["list", -5.0], 0.05], ["tuple", ["list", -2.0], ["list", -5.0], 0.1], ["tuple", ["list", -2.0], ["list", -5.0], 0.19], ["tuple", ["list", -2.0], ["list", -5.0], 0.27], ["tuple", ["list", -2.0], ["list", -5.0], 0.37]]', '["list", ["tuple", ["list", 6.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.004913], ["tuple", ["list", 6.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.023987], ["tuple", ["list", 6.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.023987], ["tuple", ["list", 6.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.023987], ["tuple", ["list", 6.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.117113], ["tuple", ["list", 6.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.117113], ["tuple", ["list", 6.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.117113], ["tuple", ["list", 6.0, 6.0, 6.0], ["list", 4.0, 4.0, 4.0], 0.571787]]', '["list", ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0001], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0014], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0014], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0024], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0024], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0061], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0061], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0196], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0336], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0336], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0576], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0854], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.0854], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.1464], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.1464], ["tuple", ["list", 5.0, 5.0], ["list", 6.0, 6.0], 0.3721]]', '["list", ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 14500000000.0, 14500000000.0], 1e-10], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 14500000000.0, 14500000000.0], 9.9999e-06], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 14500000000.0, 14500000000.0], 9.9999e-06], ["tuple", ["list", 8700000000.0, 8700000000.0], ["list", 14500000000.0, 14500000000.0], 0.9999800001]]'])]}
