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


EXERCISES['assign_folds'] = {'parameters': ['N', 'K', 'rng'], 'symbols': None, 'probe': '["function", "properties", "from __future__ import annotations\\ndef properties(assign_folds, N, K, rng):\\n    \\"\\"\\"What every right answer has in common, however it uses the generator.\\"\\"\\"\\n    seeds = rng.integers(2 ** 32, size=50 if K == 2 else 10).tolist()\\n    results = [assign_folds(N, K, np.random.default_rng(seed)) for seed in seeds + seeds[:10]]\\n    if results[0] is None:\\n        return None\\n    deals = [np.ravel(result).tolist() for result in results]\\n    sizes = [[deal.count(fold) for fold in set(deal)] for deal in deals]\\n    groupings = {tuple(map(deal.index, deal)) for deal in deals}\\n    fewest_groupings = 7 if N >= 12 else 2\\n    pairs = itertools.combinations(range(len(deals[0])), 2)\\n    is_any_pair_apart = K == 2 < N and any((all((deal[i] != deal[j] for deal in deals)) for i, j in pairs))\\n    return {\'rows\': len(deals[0]), \'folds used\': sorted(set().union(*deals)), \'sizes within one\': all((len(counts) == K and max(counts) - min(counts) <= 1 for counts in sizes)), \'rows grouped at random\': K == N or (len(groupings) >= fewest_groupings and (not is_any_pair_apart)), \'same seed, same folds\': deals[:10] == deals[-10:]}", ["dict", ["tuple", "itertools", ["import", "itertools"]], ["tuple", "np", ["import", "numpy"]]]]', 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (8, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 11, 3, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 35399562948360463058890781895381311971, \\"inc\\": 87136372517582989555478159403783844777}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]')], 'described': [], 'checks': ['["tuple", 6, 2, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 134395941621014776191466569190327975232, \\"inc\\": 89918043622883380278293765751622486819}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 4, 4, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 134395941621014776191466569190327975232, \\"inc\\": 89918043622883380278293765751622486819}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 12, 3, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 134395941621014776191466569190327975232, \\"inc\\": 89918043622883380278293765751622486819}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 50, 10, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 134395941621014776191466569190327975232, \\"inc\\": 89918043622883380278293765751622486819}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 5, 2, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 215178423388243781684092886574903134851, \\"inc\\": 329920079249819164097213021621698663639}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 8, 3, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 215178423388243781684092886574903134851, \\"inc\\": 329920079249819164097213021621698663639}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 9, 5, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 215178423388243781684092886574903134851, \\"inc\\": 329920079249819164097213021621698663639}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]', '["tuple", 47, 10, ["generator", "{\\"bit_generator\\": \\"PCG64\\", \\"state\\": {\\"state\\": 215178423388243781684092886574903134851, \\"inc\\": 329920079249819164097213021621698663639}, \\"has_uint32\\": 0, \\"uinteger\\": 0}"]]'], 'mistakes': [("Drawing each row's fold separately leaves the sizes to chance. Fix the sizes first, then shuffle.", ['["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]'], ['["dict", ["tuple", "rows", 6], ["tuple", "folds used", ["list", 0, 1]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 4], ["tuple", "folds used", ["list", 0, 1, 2, 3]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 12], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 50], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 5], ["tuple", "folds used", ["list", 0, 1]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 8], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 9], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 47], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]']), ('The rows are grouped in the same way for every generator. Shuffle them, with the `rng` that is given.', ['["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", false], ["tuple", "same seed, same folds", true]]'], ['["dict", ["tuple", "rows", 6], ["tuple", "folds used", ["list", 0, 1]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", false], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 4], ["tuple", "folds used", ["list", 0, 1, 2, 3]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 12], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", false], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 50], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", false], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 5], ["tuple", "folds used", ["list", 0, 1]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", false], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 8], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", false], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 9], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", false], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 47], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", false], ["tuple", "same seed, same folds", true]]']), ('The same seed gives different folds. Take all randomness from `rng`, not from `np.random`.', ['["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", false]]'], ['["dict", ["tuple", "rows", 6], ["tuple", "folds used", ["list", 0, 1]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", false]]', '["dict", ["tuple", "rows", 4], ["tuple", "folds used", ["list", 0, 1, 2, 3]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", false]]', '["dict", ["tuple", "rows", 12], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", false]]', '["dict", ["tuple", "rows", 50], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", false]]', '["dict", ["tuple", "rows", 5], ["tuple", "folds used", ["list", 0, 1]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", false]]', '["dict", ["tuple", "rows", 8], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", false]]', '["dict", ["tuple", "rows", 9], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", false]]', '["dict", ["tuple", "rows", 47], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", false]]']), ('All the rows left over land in one fold. Spread them, so that no fold gets more than one extra.', ['["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]'], ['["dict", ["tuple", "rows", 6], ["tuple", "folds used", ["list", 0, 1]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 4], ["tuple", "folds used", ["list", 0, 1, 2, 3]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 12], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 50], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 5], ["tuple", "folds used", ["list", 0, 1]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 8], ["tuple", "folds used", ["list", 0, 1, 2]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 9], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 47], ["tuple", "folds used", ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8, 9]], ["tuple", "sizes within one", false], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]']), ('Your folds are numbered from 1. Number them 0 to K - 1.', ['["dict", ["tuple", "rows", 11], ["tuple", "folds used", ["list", 1, 2, 3]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]'], ['["dict", ["tuple", "rows", 6], ["tuple", "folds used", ["list", 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 4], ["tuple", "folds used", ["list", 1, 2, 3, 4]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 12], ["tuple", "folds used", ["list", 1, 2, 3]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 50], ["tuple", "folds used", ["list", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 5], ["tuple", "folds used", ["list", 1, 2]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 8], ["tuple", "folds used", ["list", 1, 2, 3]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 9], ["tuple", "folds used", ["list", 1, 2, 3, 4, 5]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]', '["dict", ["tuple", "rows", 47], ["tuple", "folds used", ["list", 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]], ["tuple", "sizes within one", true], ["tuple", "rows grouped at random", true], ["tuple", "same seed, same folds", true]]']), ('If you return the result of `rng.shuffle`: it shuffles its argument in place, and returns None.', ['null'], ['null', 'null', 'null', 'null', 'null', 'null', 'null', 'null'])]}
EXERCISES['choose_k'] = {'parameters': ['ks', 'errors', 'N'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (15, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["list", 1, 5, 15, 45], ["array", "<f8", [4], "MzMzMzMzwz+amZmZmZm5P7gehetRuL4/7FG4HoXrwT8="], 100]', '15'), ('["tuple", ["list", 3, 7, 9, 21, 51], ["array", "<f8", [5], "KVyPwvUozD+amZmZmZnJP6RwPQrXo9A/cT0K16NwzT8zMzMzMzPTPw=="], 100]', '21')], 'described': [], 'checks': ['["tuple", ["list", 7, 9, 49], ["array", "<f8", [3], "MzMzMzMz0z+amZmZmZm5P5qZmZmZmck/"], 100]', '["tuple", ["list", 23, 27, 31, 47], ["array", "<f8", [4], "4XoUrkfhyj+amZmZmZnJP9ejcD0K18s/exSuR+F6zD8="], 400]', '["tuple", ["list", 15, 23, 41, 45, 49], ["array", "<f8", [5], "CtejcD0Ktz+amZmZmZmpP7gehetRuK4/7FG4HoXrsT97FK5H4Xq0Pw=="], 100]', '["tuple", ["list", 15, 17, 19, 29], ["array", "<f8", [4], "mpmZmZmZuT+amZmZmZnJP7gehetRuL4/mpmZmZmZyT8="], 100]', '["tuple", ["list", 11, 13, 17, 27, 41], ["array", "<f8", [5], "MzMzMzMz0z8AAAAAAADQPwAAAAAAANA/mpmZmZmZ2T8AAAAAAADQPw=="], 20]', '["tuple", ["list", 19, 21, 27, 33, 45, 49], ["array", "<f8", [6], "dKESUIp6uT++7tdw8UO4PyUl4vONabM/dKESUIp6uT896L7FD2HAP6EKZw6857s/"], 211]', '["tuple", ["list", 5, 15, 23, 27, 31, 39, 43, 45], ["array", "<f8", [8], "CDydkVgNtz+Rileyv9a1P7OZBKWol8E/oQpnDrznuz+uc5wU9TKyPwg8nZFYDbc/s5kEpaiXwT8EHzishou/Pw=="], 211]', '["tuple", ["list", 21, 31, 45], ["array", "<f8", [3], "idLe4AuTuT9wXwfOGVG6P4EmwoanV7o/"], 10000]', '["tuple", ["list", 5, 31, 35], ["array", "<f8", [3], "qmBUUieguT+itDf4wmS6P7N78rBQa7o/"], 10000]', '["tuple", ["list", 11, 13, 19], ["array", "<f8", [3], "Y1uD0UUXzT9PUj4XXXTRP8xz1kUXXdQ/"], 22]', '["tuple", ["list", 11, 25, 43], ["array", "<f8", [3], "8WjjiLX45D4FoidlUkPrPrdfPlkxXO0+"], 1000000]'], 'mistakes': [('This is the k of least error. The rule goes on to the largest k within one standard error of it.', ['5', '7'], ['9', '27', '23', '15', '', '27', '31', '21', '5', '11', '11']), ('This is the smallest k within the limit. For k-NN, the simpler model is the one with the larger k.', ['5', '3'], ['9', '23', '23', '15', '11', '27', '15', '21', '5', '11', '11']), ('This is a position in `ks`. Return the k that stands there.', ['2', '3'], ['1', '2', '3', '2', '4', '2', '4', '1', '1', '1', '1']), ('The margin is far too wide: the division by N, under the root, is missing.', ['45', '51'], ['49', '47', '49', '29', '41', '49', '45', '45', '35', '19', '43']), ('The search stops at the first k over the limit. A larger k can come back under it.', ['15', '7'], ['9', '31', '45', '15', '', '27', '31', '31', '31', '13', '25'])]}
EXERCISES['cost_report'] = {'parameters': ['g', 'diagnoses', 'miss_cost'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<i8", [5], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="], ["frame", ["list", 0, 1, 2, 3, 4], ["list", null], ["tuple", "relaxed", ["series", ["array", "<i8", [5], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1, 2, 3, 4], ["list", null], "relaxed", null]], ["tuple", "anxious", ["series", ["array", "<i8", [5], "AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1, 2, 3, 4], ["list", null], "anxious", null]]], 10.0]', '["frame", ["list", 0, 1], ["list", null], ["tuple", "method", ["series", ["objects", [2], "relaxed", "anxious"], ["list", 0, 1], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [2], "AAAAAAAAAECamZmZmZnZPw=="], ["list", 0, 1], ["list", null], "cost", null]]]')], 'described': [], 'checks': ['["tuple", ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="], ["frame", ["list", 0, 1, 2, 3, 4], ["list", null], ["tuple", "rule", ["series", ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1, 2, 3, 4], ["list", null], "rule", null]]], 1.0]', '["tuple", ["array", "<i8", [9], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"], ["frame", ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8], ["list", null], ["tuple", "raw", ["series", ["array", "<i8", [9], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"], ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8], ["list", null], "raw", null]], ["tuple", "scaled", ["series", ["array", "<i8", [9], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"], ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8], ["list", null], "scaled", null]], ["tuple", "logistic", ["series", ["array", "<i8", [9], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"], ["list", 0, 1, 2, 3, 4, 5, 6, 7, 8], ["list", null], "logistic", null]]], 10.0]', '["tuple", ["array", "<i8", [3], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["frame", ["list", 0, 1, 2], ["list", null], ["tuple", "rule", ["series", ["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["list", 0, 1, 2], ["list", null], "rule", null]]], 7600000000.0]'], 'mistakes': [('Misses and false alarms are swapped. A miss is a malignant tumour, class 1, that was called benign.', ['["frame", ["list", 0, 1], ["list", null], ["tuple", "method", ["series", ["objects", [2], "relaxed", "anxious"], ["list", 0, 1], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [2], "mpmZmZmZyT8AAAAAAAAQQA=="], ["list", 0, 1], ["list", null], "cost", null]]]'], ['["frame", ["list", 0], ["list", null], ["tuple", "method", ["series", ["objects", [1], "rule"], ["list", 0], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [1], "AAAAAAAAAAA="], ["list", 0], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [1], "AQAAAAAAAAA="], ["list", 0], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [1], "mpmZmZmZyT8="], ["list", 0], ["list", null], "cost", null]]]', '["frame", ["list", 0, 1, 2], ["list", null], ["tuple", "method", ["series", ["objects", [3], "raw", "scaled", "logistic"], ["list", 0, 1, 2], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [3], "AwAAAAAAAAACAAAAAAAAAAQAAAAAAAAA"], ["list", 0, 1, 2], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [3], "AQAAAAAAAAADAAAAAAAAAAQAAAAAAAAA"], ["list", 0, 1, 2], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [3], "hPN+4ziOC0B8DIEcx3EEQJAhkOM4jhNA"], ["list", 0, 1, 2], ["list", null], "cost", null]]]', '["frame", ["list", 0], ["list", null], ["tuple", "method", ["series", ["objects", [1], "rule"], ["list", 0], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [1], "AAAAAAAAAAA="], ["list", 0], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [1], "AQAAAAAAAAA="], ["list", 0], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [1], "tStMVVVV1T8="], ["list", 0], ["list", null], "cost", null]]]']), ('This is the total cost. Divide by the number of patients.', ['["frame", ["list", 0, 1], ["list", null], ["tuple", "method", ["series", ["objects", [2], "relaxed", "anxious"], ["list", 0, 1], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [2], "AAAAAAAAJEAAAAAAAAAAQA=="], ["list", 0, 1], ["list", null], "cost", null]]]'], ['["frame", ["list", 0], ["list", null], ["tuple", "method", ["series", ["objects", [1], "rule"], ["list", 0], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [1], "AQAAAAAAAAA="], ["list", 0], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [1], "AAAAAAAAAAA="], ["list", 0], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [1], "AAAAAAAA8D8="], ["list", 0], ["list", null], "cost", null]]]', '["frame", ["list", 0, 1, 2], ["list", null], ["tuple", "method", ["series", ["objects", [3], "raw", "scaled", "logistic"], ["list", 0, 1, 2], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [3], "AQAAAAAAAAADAAAAAAAAAAQAAAAAAAAA"], ["list", 0, 1, 2], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [3], "AwAAAAAAAAACAAAAAAAAAAQAAAAAAAAA"], ["list", 0, 1, 2], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [3], "AAAAAAAAKkAAAAAAAABAQAAAAAAAAEZA"], ["list", 0, 1, 2], ["list", null], "cost", null]]]', '["frame", ["list", 0], ["list", null], ["tuple", "method", ["series", ["objects", [1], "rule"], ["list", 0], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [1], "AQAAAAAAAAA="], ["list", 0], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [1], "AAAAAAAAAAA="], ["list", 0], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [1], "AAAAwOxP/EE="], ["list", 0], ["list", null], "cost", null]]]']), ('Your cost is the plain error rate. Each miss should count `miss_cost` times.', ['["frame", ["list", 0, 1], ["list", null], ["tuple", "method", ["series", ["objects", [2], "relaxed", "anxious"], ["list", 0, 1], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [2], "mpmZmZmZyT+amZmZmZnZPw=="], ["list", 0, 1], ["list", null], "cost", null]]]'], ['["frame", ["list", 0], ["list", null], ["tuple", "method", ["series", ["objects", [1], "rule"], ["list", 0], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [1], "AQAAAAAAAAA="], ["list", 0], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [1], "AAAAAAAAAAA="], ["list", 0], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [1], "mpmZmZmZyT8="], ["list", 0], ["list", null], "cost", null]]]', '["frame", ["list", 0, 1, 2], ["list", null], ["tuple", "method", ["series", ["objects", [3], "raw", "scaled", "logistic"], ["list", 0, 1, 2], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [3], "AQAAAAAAAAADAAAAAAAAAAQAAAAAAAAA"], ["list", 0, 1, 2], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [3], "AwAAAAAAAAACAAAAAAAAAAQAAAAAAAAA"], ["list", 0, 1, 2], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [3], "nY9lHMdx3D8yOM1xHMfhPwxOcxzHcew/"], ["list", 0, 1, 2], ["list", null], "cost", null]]]', '["frame", ["list", 0], ["list", null], ["tuple", "method", ["series", ["objects", [1], "rule"], ["list", 0], ["list", null], "method", null]], ["tuple", "misses", ["series", ["array", "<i8", [1], "AQAAAAAAAAA="], ["list", 0], ["list", null], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [1], "AAAAAAAAAAA="], ["list", 0], ["list", null], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [1], "tStMVVVV1T8="], ["list", 0], ["list", null], "cost", null]]]']), ('The methods are in the index. They should be an ordinary column, named "method".', ['["frame", ["list", "relaxed", "anxious"], ["list", "method"], ["tuple", "misses", ["series", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", "relaxed", "anxious"], ["list", "method"], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [2], "AAAAAAAAAAACAAAAAAAAAA=="], ["list", "relaxed", "anxious"], ["list", "method"], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [2], "AAAAAAAAAECamZmZmZnZPw=="], ["list", "relaxed", "anxious"], ["list", "method"], "cost", null]]]'], ['["frame", ["list", "rule"], ["list", "method"], ["tuple", "misses", ["series", ["array", "<i8", [1], "AQAAAAAAAAA="], ["list", "rule"], ["list", "method"], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [1], "AAAAAAAAAAA="], ["list", "rule"], ["list", "method"], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [1], "mpmZmZmZyT8="], ["list", "rule"], ["list", "method"], "cost", null]]]', '["frame", ["list", "raw", "scaled", "logistic"], ["list", "method"], ["tuple", "misses", ["series", ["array", "<i8", [3], "AQAAAAAAAAADAAAAAAAAAAQAAAAAAAAA"], ["list", "raw", "scaled", "logistic"], ["list", "method"], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [3], "AwAAAAAAAAACAAAAAAAAAAQAAAAAAAAA"], ["list", "raw", "scaled", "logistic"], ["list", "method"], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [3], "B+f9xnEc9z98DIEcx3EMQJAhkOM4jhNA"], ["list", "raw", "scaled", "logistic"], ["list", "method"], "cost", null]]]', '["frame", ["list", "rule"], ["list", "method"], ["tuple", "misses", ["series", ["array", "<i8", [1], "AQAAAAAAAAA="], ["list", "rule"], ["list", "method"], "misses", null]], ["tuple", "false_alarms", ["series", ["array", "<i8", [1], "AAAAAAAAAAA="], ["list", "rule"], ["list", "method"], "false_alarms", null]], ["tuple", "cost", ["series", ["array", "<f8", [1], "AACgKvPf4kE="], ["list", "rule"], ["list", "method"], "cost", null]]]'])]}
EXERCISES['degree_cv_errors'] = {'parameters': ['x', 'y', 'folds', 'degrees'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [5], "AAAAAAAAAMAAAAAAAADwvwAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAQA=="], ["array", "<f8", [5], "AAAAAAAAAAAAAAAAAAAAQAAAAAAAAPA/AAAAAAAAEEAAAAAAAAAUQA=="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1]]', '["array", "<f8", [2], "zczMzMzMEEDNzMzMzMz2Pw=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2], "AAAAAAAA8L8AAAAAAADwPw=="], ["array", "<f8", [2], "AAAAAAAAAMAAAAAAAADwvw=="], ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0]]', '["tuple", ["array", "<f8", [3], "AAAAAAAA8L8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAAAMAAAAAAAADwvwAAAAAAAAAA"], ["array", "<i8", [3], "AgAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["list", 0, 1]]', '["tuple", ["array", "<f8", [6], "AAAAAAAA8L8zMzMzMzPjv5qZmZmZmcm/mpmZmZmZyT8zMzMzMzPjPwAAAAAAAPA/"], ["array", "<f8", [6], "AAAAAAAA8D8AAAAAAADwvwAAAAAAAABAAAAAAAAAAAAAAAAAAAAIQAAAAAAAAADA"], ["array", "<i8", [6], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"], ["list", 2]]', '["tuple", ["array", "<f8", [12], "AAAAAAAA8L89CtejcD3qv3sUrkfheuS/zczMzMzM3L9I4XoUrkfRvwrXo3A9Cre/CtejcD0Ktz9I4XoUrkfRP83MzMzMzNw/exSuR+F65D89CtejcD3qPwAAAAAAAPA/"], ["array", "<f8", [12], "AAAAAAAA8D8AAAAAAAAIQAAAAAAAAPC/AAAAAAAAAMAAAAAAAAAUQAAAAAAAABBAAAAAAAAAAAAAAAAAAAAAQAAAAAAAACJAAAAAAAAAIEAAAAAAAAAYQAAAAAAAABxA"], ["array", "<i8", [12], "AAAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAEAAAAAAAAA"], ["list", 3, 1]]', '["tuple", ["array", "<f8", [5], "AAAAAAAA8L8AAAAAAADgvwAAAAAAAAAAAAAAAAAA4D8AAAAAAADwPw=="], ["array", "<f8", [5], "AAAAAAAAAAAAAAAAAAAAQAAAAAAAAADAAAAAAAAA8D8AAAAAAADwvw=="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAA=="], ["list", 1]]', '["tuple", ["array", "<f8", [10], "AAAAAAAA8L/2KFyPwvXov+xRuB6F6+G/H4XrUbge1b8pXI/C9Si8vylcj8L1KLw/H4XrUbge1T/sUbgehevhP/YoXI/C9eg/AAAAAAAA8D8="], ["array", "<f8", [10], "AAAAAAAA8L8AAAAAAAAAAAAAAAAAAADAAAAAAAAACEAAAAAAAAAYQAAAAAAAABBAAAAAAAAAFEAAAAAAAAAcQAAAAAAAAABAAAAAAAAA8D8="], ["array", "<i8", [10], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAA="], ["list", 0, 2]]', '["tuple", ["array", "<f8", [23], "AAAAAAAA8L8fhetRuB7tvz0K16NwPeq/XI/C9Shc5797FK5H4Xrkv5qZmZmZmeG/zczMzMzM3L8K16NwPQrXv0jhehSuR9G/CtejcD0Kx78K16NwPQq3vwAAAAAAAAAACtejcD0Ktz8K16NwPQrHP0jhehSuR9E/CtejcD0K1z/NzMzMzMzcP5qZmZmZmeE/exSuR+F65D9cj8L1KFznPz0K16NwPeo/H4XrUbge7T8AAAAAAADwPw=="], ["array", "<f8", [23], "AAAAAAAAAMAAAAAAAAAiQAAAAAAAAPC/AAAAAAAAIEAAAAAAAAAoQAAAAAAAAAhAAAAAAAAAJkAAAAAAAAAxQAAAAAAAADRAAAAAAAAA8D8AAAAAAAAAAAAAAAAAADJAAAAAAAAAM0AAAAAAAAAQQAAAAAAAABhAAAAAAAAAJEAAAAAAAAAsQAAAAAAAAABAAAAAAAAALkAAAAAAAAAcQAAAAAAAADBAAAAAAAAAFEAAAAAAAAAqQA=="], ["array", "<i8", [23], "AwAAAAAAAAADAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAMAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAwAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="], ["list", 1, 5]]', '["tuple", ["array", "<f8", [4], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAEEA="], ["array", "<f8", [4], "0vvG155ZMj/S+8bXnllSP9L7xteeWUI/Tdu/stKkZD8="], ["array", "<i8", [4], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="], ["list", 0, 1]]', '["tuple", ["array", "<f8", [4], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAEEA="], ["array", "<f8", [4], "AAAAACC4KEEAAAAAILhIQQAAAAAguDhBAAAAACTPW0E="], ["array", "<i8", [4], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="], ["list", 0, 1]]'], 'mistakes': [('These are training errors. Each row must be predicted by a fit that left its fold out.', ['["list", 3.44, 0.56]'], ['["list", 0.25]', '["list", 0.6666666667, 0.0]', '["list", 2.410714286]', '["list", 5.306424773, 6.209627986]', '["list", 1.82]', '["list", 8.25, 3.040588659]', '["list", 41.19846047, 36.3351334]', '["list", 7.448e-07, 1.7136e-07]', '["list", 6232950000000.0, 1434047143000.0]']), ("This averages the folds' means, which overweights rows in small folds. Average over all N rows.", ['["list", 3.833333333, 1.364583333]'], ['["list", 1.0]', '["list", 1.5, 0.0]', '["list", 37.26851852]', '["list", 10.58122025, 8.005428024]', '["list", 4.891156463]', '["list", 10.5175737, 6.56116406]', '["list", 47.2450802, 146.7263735]', '["list", 2.2148e-06, 1.126456e-06]', '["list", 18534825000000.0, 9426881250000.0]']), ('These are sums of squared errors. Divide by the number of rows.', ['["array", "<f8", [2], "AAAAAAAANUAAAAAAAIAcQA=="]'], ['["array", "<f8", [1], "AAAAAAAAAEA="]', '["array", "<f8", [2], "AAAAAAAAEkAAAAAAAAAAAA=="]', '["array", "<f8", [1], "H5fdOI7za0A="]', '["array", "<f8", [2], "n5EIjWC+X0CFGFwxKwRYQA=="]', '["array", "<f8", [1], "ND4fp+DlOUA="]', '["array", "<f8", [2], "Wzv2WB9aWkD4VTUYlYdQQA=="]', '["array", "<f8", [2], "W7BUFxCBkEBeg770Ho+oQA=="]', '["array", "<f8", [2], "9Zk1LT+U4j6IyqDrFubSPg=="]', '["array", "<f8", [2], "AED8qHnb0EIAoAXRuyXBQg=="]']), ('These are root mean squared errors. Take no root.', ['["array", "<f8", [2], "FgkfqiZlAEC6PbpxiBnzPw=="]'], ['["array", "<f8", [1], "AAAAAAAA8D8="]', '["array", "<f8", [2], "RjjuE46Y8z8AAAAAAAAAAA=="]', '["array", "<f8", [1], "7w1YTk9rGEA="]', '["array", "<f8", [2], "5IAHTeUFCkByjAFllaIGQA=="]', '["array", "<f8", [1], "Z4sYNPw0AkA="]', '["array", "<f8", [2], "IDNSGir5CUBg2z2hIJIEQA=="]', '["array", "<f8", [2], "gxUwTGkbG0A2S7hGumEnQA=="]', '["array", "<f8", [2], "Q754gAxiWD+CtOKzm2NRPw=="]', '["array", "<f8", [2], "arx0Q05sUEF/arxUuWxHQQ=="]']), ("Every error is that of the last degree. A function made in a loop reads the loop's variable when it is called, so use each learner before the loop moves on.", ['["array", "<f8", [2], "zczMzMzM9j/NzMzMzMz2Pw=="]'], ['["array", "<f8", [1], "AAAAAAAA8D8="]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<f8", [1], "muKa0F6iQkA="]', '["array", "<f8", [2], "sh9DdscCIECyH0N2xwIgQA=="]', '["array", "<f8", [1], "nCwq7Oa3FEA="]', '["array", "<f8", [2], "wLy7JohyGkDAvLsmiHIaQA=="]', '["array", "<f8", [2], "ECz9OqYVYUAQLP06phVhQA=="]', '["array", "<f8", [2], "kZZdeBfmsj6Rll14F+ayPg=="]', '["array", "<f8", [2], "AKAF0bsloUIAoAXRuyWhQg=="]'])]}
EXERCISES['diagnose'] = {'parameters': ['probability', 'miss_cost'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [5], "mpmZmZmZqT9SuB6F61G4PzMzMzMzM9M/MzMzMzMz4z9mZmZmZmbuPw=="], 10.0]', '["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]'), ('["tuple", ["array", "<f8", [4], "mpmZmZmZqT8zMzMzMzPTPzMzMzMzM+M/ZmZmZmZm7j8="], 0.25]', '["array", "<i8", [4], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAA="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [8], "CtejcD0Ktz+1K0xVVVXVP3E9CtejcNU/AAAAAAAAAAAAAAAAAADwP1YOLbKd7+c/yXa+nxov1T9KDAIrhxbtPw=="], 2.0]', '["tuple", ["array", "<f8", [8], "XI/C9Shc5z8AAAAAAADwPwAAAAAAAAAAmpmZmZmZyT/y0k1iEFjJPy2yne+nxts/QmDl0CLbyT+Nl24Sg8DqPw=="], 4.0]', '["tuple", ["array", "<f8", [8], "AiuHFtnOtz9cj8L1KFzjP7ByaJHtfNc/WmQ730+Nlz8AAAAAAAAAAGIQWDm0yLY/KRdedNFFtz8AAAAAAADwPw=="], 10.0]', '["tuple", ["array", "<f8", [8], "i2zn+6nx4j8AAAAAAAAAAAAAAAAAAPA/sHJoke18vz+4HoXrUbieP3sUrkfheoQ/+n5qvHSTiD/8qfHSTWKAPw=="], 99.0]', '["tuple", ["array", "<f8", [8], "AAAAAAAAAACcxCCwcmixPwAAAAAAAPA/qvHSTWIQ4D/hehSuR+HSPxBYObTIduo/AAAAAAAA4D+sHFpkO9/fPw=="], 1.0]', '["tuple", ["array", "<f8", [8], "7FG4HoXr6T8l6llVVVXlP4PAyqFFtuM/+FPjpZvE5D9I4XoUrkflPwAAAAAAAAAAAAAAAAAA8D+cxCCwcmjlPw=="], 0.5]', '["tuple", ["array", "<f8", [8], "8KfGSzeJ6T8AAAAAAADwPwAAAAAAAAAAexSuR+F6pD/6fmq8dJPIP0SLbOf7qek/CtejcD0K6z+amZmZmZnpPw=="], 0.25]'], 'mistakes': [('This picks the likelier class, which is best only when both errors cost the same.', ['["array", "|b1", [5], "AAAAAQE="]', '["array", "|b1", [4], "AAABAQ=="]'], ['["array", "|b1", [8], "AAAAAAEBAAE="]', '["array", "|b1", [8], "AQEAAAAAAAE="]', '["array", "|b1", [8], "AAEAAAAAAAE="]', '["array", "|b1", [8], "AQABAAAAAAA="]', '["array", "|b1", [8], "AAABAQABAAA="]', '["array", "|b1", [8], "AQEBAQEAAQE="]', '["array", "|b1", [8], "AQEAAAABAQE="]']), ('The two costs are swapped. The dearer a miss, the readier you should be to say malignant.', ['["array", "|b1", [5], "AAAAAAE="]', '["array", "|b1", [4], "AAEBAQ=="]'], ['["array", "|b1", [8], "AAAAAAEBAAE="]', '["array", "|b1", [8], "AAEAAAAAAAE="]', '["array", "|b1", [8], "AAAAAAAAAAE="]', '["array", "|b1", [8], "AAABAAAAAAA="]', '["array", "|b1", [8], "AAABAQABAAA="]', '["array", "|b1", [8], "AQEBAQEAAQE="]', '["array", "|b1", [8], "AQEAAAABAQE="]']), ('This takes the risk of saying malignant to be 1. That cost is paid only if the tumour is benign.', ['["array", "|b1", [5], "AAABAQE="]', '["array", "|b1", [4], "AAAAAA=="]'], ['["array", "|b1", [8], "AAAAAAEBAAE="]', '["array", "|b1", [8], "AQEAAAABAAE="]', '["array", "|b1", [8], "AAEBAAAAAAE="]', '["array", "|b1", [8], "AQABAQEAAQA="]', '', '["array", "|b1", [8], "AAAAAAAAAAA="]', '["array", "|b1", [8], "AAAAAAAAAAA="]']), ('This picks the diagnosis with the greater risk. Pick the one with the smaller.', ['["array", "|b1", [5], "AQAAAAA="]', '["array", "|b1", [4], "AQEBAA=="]'], ['["array", "|b1", [8], "AQEAAQAAAQA="]', '["array", "|b1", [8], "AAABAAEAAAA="]', '["array", "|b1", [8], "AAAAAQEBAAA="]', '', '', '["array", "|b1", [8], "AAABAQEBAAA="]', '["array", "|b1", [8], "AQABAQEAAAA="]'])]}
EXERCISES['features_and_labels'] = {'parameters': ['table'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (6, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["frame", ["list", 0, 1, 2], ["list", null], ["tuple", "radius", ["series", ["array", "<f8", [3], "AAAAAAAAMkAAAAAAAAAnQAAAAAAAAChA"], ["list", 0, 1, 2], ["list", null], "radius", null]], ["tuple", "target", ["series", ["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"], ["list", 0, 1, 2], ["list", null], "target", null]], ["tuple", "area", ["series", ["array", "<f8", [3], "AAAAAABIj0AAAAAAAKB5QAAAAAAAIHxA"], ["list", 0, 1, 2], ["list", null], "area", null]]]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAAMkAAAAAAAEiPQAAAAAAAACdAAAAAAACgeUAAAAAAAAAoQAAAAAAAIHxA"], ["array", "<i8", [3], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]]')], 'described': [], 'checks': ['["tuple", ["frame", ["list", 0, 1], ["list", null], ["tuple", "radius", ["series", ["array", "<f8", [2], "AAAAAAAAJUAAAAAAAIA8QA=="], ["list", 0, 1], ["list", null], "radius", null]], ["tuple", "target", ["series", ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "target", null]]]]', '["tuple", ["frame", ["list", 0], ["list", null], ["tuple", "radius", ["series", ["array", "<f8", [1], "AAAAAAAAMkA="], ["list", 0], ["list", null], "radius", null]], ["tuple", "area", ["series", ["array", "<f8", [1], "AAAAAACAPEA="], ["list", 0], ["list", null], "area", null]], ["tuple", "target", ["series", ["array", "<i8", [1], "AAAAAAAAAAA="], ["list", 0], ["list", null], "target", null]]]]', '["tuple", ["frame", ["list", 0, 1, 2, 3, 4, 5, 6], ["list", null], ["tuple", "texture", ["series", ["array", "<f8", [7], "AAAAAAAAJEAAAAAAAAAIQAAAAAAAACFAAAAAAAAALUAAAAAAAAApQAAAAAAAADBAAAAAAACAMUA="], ["list", 0, 1, 2, 3, 4, 5, 6], ["list", null], "texture", null]], ["tuple", "area", ["series", ["array", "<f8", [7], "AAAAAAAAEEAAAAAAAIA7QAAAAAAAAC5AAAAAAAAALEAAAAAAAAA8QAAAAAAAABBAAAAAAACAMkA="], ["list", 0, 1, 2, 3, 4, 5, 6], ["list", null], "area", null]], ["tuple", "symmetry", ["series", ["array", "<f8", [7], "AAAAAAAAJUAAAAAAAIA1QAAAAAAAABRAAAAAAAAAAEAAAAAAAIAxQAAAAAAAgDlAAAAAAAAAKUA="], ["list", 0, 1, 2, 3, 4, 5, 6], ["list", null], "symmetry", null]], ["tuple", "target", ["series", ["array", "<i8", [7], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="], ["list", 0, 1, 2, 3, 4, 5, 6], ["list", null], "target", null]]]]', '["tuple", ["frame", ["list", 0, 1], ["list", null], ["tuple", "target", ["series", ["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="], ["list", 0, 1], ["list", null], "target", null]], ["tuple", "radius", ["series", ["array", "<f8", [2], "AAAAAAAAK0AAAAAAAADwPw=="], ["list", 0, 1], ["list", null], "radius", null]]]]', '["tuple", ["frame", ["list", 4, 0, 2, 1], ["list", null], ["tuple", "texture", ["series", ["array", "<f8", [4], "AAAAAAAADEAAAAAAAAA9QAAAAAAAADdAAAAAAAAAKkA="], ["list", 4, 0, 2, 1], ["list", null], "texture", null]], ["tuple", "target", ["series", ["array", "<i8", [4], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="], ["list", 4, 0, 2, 1], ["list", null], "target", null]], ["tuple", "area", ["series", ["array", "<f8", [4], "AAAAAAAAOUAAAAAAAAAMQAAAAAAAACFAAAAAAAAANkA="], ["list", 4, 0, 2, 1], ["list", null], "area", null]]]]'], 'mistakes': [("These labels are the table's own, where 0 is malignant. We want malignant to be class 1.", ['["tuple", ["array", "<f8", [3, 2], "AAAAAAAAMkAAAAAAAEiPQAAAAAAAACdAAAAAAACgeUAAAAAAAAAoQAAAAAAAIHxA"], ["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"]]'], ['["tuple", ["array", "<f8", [2, 1], "AAAAAAAAJUAAAAAAAIA8QA=="], ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [1, 2], "AAAAAAAAMkAAAAAAAIA8QA=="], ["array", "<i8", [1], "AAAAAAAAAAA="]]', '["tuple", ["array", "<f8", [7, 3], "AAAAAAAAJEAAAAAAAAAQQAAAAAAAACVAAAAAAAAACEAAAAAAAIA7QAAAAAAAgDVAAAAAAAAAIUAAAAAAAAAuQAAAAAAAABRAAAAAAAAALUAAAAAAAAAsQAAAAAAAAABAAAAAAAAAKUAAAAAAAAA8QAAAAAAAgDFAAAAAAAAAMEAAAAAAAAAQQAAAAAAAgDlAAAAAAACAMUAAAAAAAIAyQAAAAAAAAClA"], ["array", "<i8", [7], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAAK0AAAAAAAADwPw=="], ["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [4, 2], "AAAAAAAADEAAAAAAAAA5QAAAAAAAAD1AAAAAAAAADEAAAAAAAAA3QAAAAAAAACFAAAAAAAAAKkAAAAAAAAA2QA=="], ["array", "<i8", [4], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]]']), ('The target is still among the features, so a model could read off the answer. Leave it out of X.', ['["tuple", ["array", "<f8", [3, 3], "AAAAAAAAMkAAAAAAAAAAAAAAAAAASI9AAAAAAAAAJ0AAAAAAAADwPwAAAAAAoHlAAAAAAAAAKEAAAAAAAADwPwAAAAAAIHxA"], ["array", "<i8", [3], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]]'], ['["tuple", ["array", "<f8", [2, 2], "AAAAAAAAJUAAAAAAAADwPwAAAAAAgDxAAAAAAAAAAAA="], ["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [1, 3], "AAAAAAAAMkAAAAAAAIA8QAAAAAAAAAAA"], ["array", "<i8", [1], "AQAAAAAAAAA="]]', '["tuple", ["array", "<f8", [7, 4], "AAAAAAAAJEAAAAAAAAAQQAAAAAAAACVAAAAAAAAAAAAAAAAAAAAIQAAAAAAAgDtAAAAAAACANUAAAAAAAADwPwAAAAAAACFAAAAAAAAALkAAAAAAAAAUQAAAAAAAAPA/AAAAAAAALUAAAAAAAAAsQAAAAAAAAABAAAAAAAAA8D8AAAAAAAApQAAAAAAAADxAAAAAAACAMUAAAAAAAAAAAAAAAAAAADBAAAAAAAAAEEAAAAAAAIA5QAAAAAAAAAAAAAAAAACAMUAAAAAAAIAyQAAAAAAAAClAAAAAAAAAAAA="], ["array", "<i8", [7], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA="]]', '["tuple", ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAArQAAAAAAAAPA/AAAAAAAA8D8="], ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [4, 3], "AAAAAAAADEAAAAAAAAAAAAAAAAAAADlAAAAAAAAAPUAAAAAAAADwPwAAAAAAAAxAAAAAAAAAN0AAAAAAAAAAAAAAAAAAACFAAAAAAAAAKkAAAAAAAAAAAAAAAAAAADZA"], ["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA="]]']), ('This takes the last column to be the target. Find it by its name.', ['["tuple", ["array", "<f8", [3, 2], "AAAAAAAAMkAAAAAAAAAAAAAAAAAAACdAAAAAAAAA8D8AAAAAAAAoQAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAABAj8AAAAAAAJB5wAAAAAAAEHzA"]]'], ['["tuple", ["array", "<f8", [2, 1], "AAAAAAAAJUAAAAAAAIA8QA=="], ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAADwPw=="]]', '["tuple", ["array", "<f8", [1, 2], "AAAAAAAAMkAAAAAAAIA8QA=="], ["array", "<f8", [1], "AAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [7, 3], "AAAAAAAAJEAAAAAAAAAQQAAAAAAAACVAAAAAAAAACEAAAAAAAIA7QAAAAAAAgDVAAAAAAAAAIUAAAAAAAAAuQAAAAAAAABRAAAAAAAAALUAAAAAAAAAsQAAAAAAAAABAAAAAAAAAKUAAAAAAAAA8QAAAAAAAgDFAAAAAAAAAMEAAAAAAAAAQQAAAAAAAgDlAAAAAAACAMUAAAAAAAIAyQAAAAAAAAClA"], ["array", "<f8", [7], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAAAAAAAAAAAADwPw=="], ["array", "<f8", [2], "AAAAAAAAKcAAAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [4, 2], "AAAAAAAADEAAAAAAAAAAAAAAAAAAAD1AAAAAAAAA8D8AAAAAAAA3QAAAAAAAAAAAAAAAAAAAKkAAAAAAAAAAAA=="], ["array", "<f8", [4], "AAAAAAAAOMAAAAAAAAAEwAAAAAAAAB7AAAAAAAAANcA="]]']), ('The features have been sorted by name. Keep the order of the table.', ['["tuple", ["array", "<f8", [3, 2], "AAAAAABIj0AAAAAAAAAyQAAAAAAAoHlAAAAAAAAAJ0AAAAAAACB8QAAAAAAAAChA"], ["array", "<i8", [3], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]]'], ['["tuple", ["array", "<f8", [2, 1], "AAAAAAAAJUAAAAAAAIA8QA=="], ["array", "<i8", [2], "AAAAAAAAAAABAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [1, 2], "AAAAAACAPEAAAAAAAAAyQA=="], ["array", "<i8", [1], "AQAAAAAAAAA="]]', '["tuple", ["array", "<f8", [7, 3], "AAAAAAAAEEAAAAAAAAAlQAAAAAAAACRAAAAAAACAO0AAAAAAAIA1QAAAAAAAAAhAAAAAAAAALkAAAAAAAAAUQAAAAAAAACFAAAAAAAAALEAAAAAAAAAAQAAAAAAAAC1AAAAAAAAAPEAAAAAAAIAxQAAAAAAAAClAAAAAAAAAEEAAAAAAAIA5QAAAAAAAADBAAAAAAACAMkAAAAAAAAApQAAAAAAAgDFA"], ["array", "<i8", [7], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA="]]', '["tuple", ["array", "<f8", [2, 1], "AAAAAAAAK0AAAAAAAADwPw=="], ["array", "<i8", [2], "AQAAAAAAAAAAAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [4, 2], "AAAAAAAAOUAAAAAAAAAMQAAAAAAAAAxAAAAAAAAAPUAAAAAAAAAhQAAAAAAAADdAAAAAAAAANkAAAAAAAAAqQA=="], ["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA="]]'])]}
EXERCISES['fit_logistic'] = {'parameters': ['X', 'g'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-06, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAEA="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]]', '["array", "<f8", [2], "vPxNtxPt4z+Awm4SYnLxPw=="]'), ('["tuple", ["array", "<f8", [6, 2], "AAAAAAAA8D8AAAAAAAAIwAAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAQQAAAAAAAAPA/mpmZmZmZub8AAAAAAADwP5qZmZmZmbk/"], ["array", "<i8", [6], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"]]', '["array", "<f8", [2], "UYptQVyBwr9KyAr1KRQCQA=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [7, 2], "AAAAAAAA8D8AAAAAAAD4PwAAAAAAAPA/AAAAAAAA+D8AAAAAAADwPwAAAAAAAPi/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAA8D8AAAAAAAAAAA=="], ["array", "<i8", [7], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]]', '["tuple", ["array", "<f8", [12, 2], "AAAAAAAAAEAAAAAAAADgvwAAAAAAAOC/AAAAAAAA8L8AAAAAAAD4vwAAAAAAAOC/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAA4L8AAAAAAAD4PwAAAAAAAPi/AAAAAAAAAMAAAAAAAAD4vwAAAAAAAADAAAAAAAAA+L8AAAAAAADgvwAAAAAAAPi/AAAAAAAA4L8AAAAAAAAAQAAAAAAAAPg/AAAAAAAA8D8AAAAAAADgPwAAAAAAAOA/"], ["array", "<i8", [12], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"]]', '["tuple", ["array", "<f8", [30, 4], "AAAAAAAA8D8AAAAAAAD4PwAAAAAAAAAAAAAAAAAA+L8AAAAAAADwPwAAAAAAAABAAAAAAAAA4D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA4D8AAAAAAAAAwAAAAAAAAPC/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPg/AAAAAAAA8D8AAAAAAADwPwAAAAAAAADAAAAAAAAAAEAAAAAAAAD4PwAAAAAAAPA/AAAAAAAAAEAAAAAAAAD4PwAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAwAAAAAAAAOA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA+L8AAAAAAAAAwAAAAAAAAPA/AAAAAAAAAMAAAAAAAAAAQAAAAAAAAPg/AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAOA/AAAAAAAAAEAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA4L8AAAAAAAAAQAAAAAAAAAAAAAAAAAAA8D8AAAAAAAAAQAAAAAAAAPi/AAAAAAAAAEAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAEAAAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAADwvwAAAAAAAPC/AAAAAAAA8D8AAAAAAADgPwAAAAAAAPC/AAAAAAAA4L8AAAAAAADwPwAAAAAAAPi/AAAAAAAA+L8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAEAAAAAAAAD4vwAAAAAAAABAAAAAAAAA8D8AAAAAAADgPwAAAAAAAABAAAAAAAAAAMAAAAAAAADwPwAAAAAAAADAAAAAAAAAAAAAAAAAAADgvwAAAAAAAPA/AAAAAAAA4L8AAAAAAAD4vwAAAAAAAOC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPi/AAAAAAAA+L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA+D8AAAAAAADgPwAAAAAAAPA/AAAAAAAAAMAAAAAAAADwPwAAAAAAAOA/AAAAAAAA8D8AAAAAAADgPwAAAAAAAABAAAAAAAAAAMAAAAAAAADwPwAAAAAAAADAAAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAA4D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAADAAAAAAAAAAMAAAAAAAADwPwAAAAAAAPg/AAAAAAAA4L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8L8AAAAAAAD4PwAAAAAAAPC/"], ["array", "<i8", [30], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]]', '["tuple", ["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAAAEAAAAAAAADwPwAAAAAAADLAAAAAAAAA8D+amZmZmZm5vwAAAAAAAPA/mpmZmZmZuT8="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [11, 2], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAAIEAAAAAAAADwPwAAAAAAACJAAAAAAAAA8D8AAAAAAAAzQAAAAAAAAPA/AAAAAAAALkAAAAAAAADwPwAAAAAAACzAAAAAAAAA8D8AAAAAAAAiwAAAAAAAAPA/AAAAAAAALsAAAAAAAADwPwAAAAAAAC7AAAAAAAAA8D+amZmZmZm5vwAAAAAAAPA/mpmZmZmZuT8="], ["array", "<i8", [11], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="]]'], 'mistakes': [('This stops after one step. If you do loop, check that the new beta is used, and that `newton_step` does not change its argument in place, which would make old and new look equal.', ['["array", "<f8", [2], "mpmZmZmZ2T+amZmZmZnpPw=="]', '["array", "<f8", [2], "XfOOwlp9zL+GNusRBF7lPw=="]'], ['["array", "<f8", [2], "Z+VYy5Yt2z/5KJg7d+7svw=="]', '["array", "<f8", [2], "cQAkq0eH0T+EOTdyyHLsvw=="]', '["array", "<f8", [4], "5YAhD6ut27+EJ5762u/KP49s7dIQpaQ/hVsuQkDc0r8="]', '["array", "<f8", [2], "4sFe/k0jtz8mKY3xkW/BPw=="]', '["array", "<f8", [2], "WTSZCXiNwL9c68Pl9XrCPw=="]']), ('This stops after five steps, and classes that barely overlap need more. Go on until beta settles.', ['["array", "<f8", [2], "vPxNtxPt4z+Awm4SYnLxPw=="]', '["array", "<f8", [2], "/HlomhZOw79IvP046J4BQA=="]'], ['["array", "<f8", [2], "H/fTnSzf4j9LL6Hqpjjyvw=="]', '["array", "<f8", [2], "TxQ2NSjA2D9jANYashjyvw=="]', '["array", "<f8", [4], "B7glFFAI3r8uKev19oDOPxYB3XUAzaY/+/8kfdvV1L8="]', '["array", "<f8", [2], "tZ66Ho23Yz+jC3VOb2v4Pw=="]', '["array", "<f8", [2], "zOPH2ERf1r8tcTvwxVHkPw=="]']), ('This is least squares on the 0/1 labels. Logistic regression maximises the likelihood.', ['["array", "<f8", [2], "MzMzMzMz4z+amZmZmZnJPw=="]', '["array", "<f8", [2], "XEKnp1Rw3D8WeN0RBF7FPw=="]'], ['["array", "<f8", [2], "5ftx2bJl4z/YpbM7d+7Mvw=="]', '["array", "<f8", [2], "yf5pyt2Fvz/DQATSRinUvw=="]', '["array", "<f8", [4], "/34+PJUU2T/EKJP62u+qPw9v19IQpYQ/hVsuQkDcsr8="]', '["array", "<f8", [2], "D/bybxq54D8mKY3xkW+hPw=="]', '["array", "<f8", [2], "rbjT/lDu3T9c68Pl9XqiPw=="]'])]}
EXERCISES['held_out_predictions'] = {'parameters': ['learner', 'X', 'y', 'folds'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (16, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["function", "mean_of_y", "from __future__ import annotations\\ndef mean_of_y(X_train, y_train, X_new):\\n    return np.full(len(X_new), np.mean(y_train))", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["array", "<f8", [5, 1], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAACEAAAAAAAAAQQA=="], ["array", "<i8", [5], "AQAAAAAAAAACAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAQAAAAAAAAAA=="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="]]', '["array", "<f8", [5], "r2SwqqqqEkAAAAAAAAAcQAAAAAAAABtAAAAAAAAAHECvZLCqqqoSQA=="]')], 'described': [], 'checks': ['["tuple", ["function", "mean_of_y", "from __future__ import annotations\\ndef mean_of_y(X_train, y_train, X_new):\\n    return np.full(len(X_new), np.mean(y_train))", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["array", "<f8", [6, 1], "AAAAAAAAIEAAAAAAAABAQAAAAAAAAPA/AAAAAAAAMEAAAAAAAAAAQAAAAAAAABBA"], ["array", "<f8", [6], "AAAAAAAAJkAAAAAAAAAUQAAAAAAAABxAAAAAAAAA8D8AAAAAAAAIQAAAAAAAACJA"], ["array", "<i8", [6], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAIAAAAAAAAA"]]', '["tuple", ["function", "mean_of_y", "from __future__ import annotations\\ndef mean_of_y(X_train, y_train, X_new):\\n    return np.full(len(X_new), np.mean(y_train))", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["array", "<f8", [11, 3], "AAAAAAAAcEAK16NwPQq3P3sUrkfheoQ/AAAAAAAAYEBSuB6F61HIP1K4HoXrUcg/AAAAAAAAgEApXI/C9Si8P3sUrkfherQ/AAAAAAAAQEDD9Shcj8LFP+xRuB6F68E/AAAAAAAAEEB7FK5H4XqEP7gehetRuK4/AAAAAAAAIEC4HoXrUbi+P5qZmZmZmck/AAAAAAAAkEB7FK5H4XqUP1K4HoXrUcg/AAAAAAAAAEC4HoXrUbiePwrXo3A9Crc/AAAAAAAA8D8K16NwPQrHP+xRuB6F67E/AAAAAAAAUEB7FK5H4XqkP7gehetRuK4/AAAAAAAAMEB7FK5H4XrEPwAAAAAAAAAA"], ["array", "<f8", [11], "AAAAAAAAFEAAAAAAAAA1QAAAAAAAACZAAAAAAAAAKkAAAAAAAAAcQAAAAAAAADFAAAAAAAAA8D8AAAAAAAAzQAAAAAAAACJAAAAAAAAALkAAAAAAAAAIQA=="], ["array", "<i8", [11], "AQAAAAAAAAACAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAwAAAAAAAAADAAAAAAAAAA=="]]', '["tuple", ["function", "mean_of_y", "from __future__ import annotations\\ndef mean_of_y(X_train, y_train, X_new):\\n    return np.full(len(X_new), np.mean(y_train))", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["array", "<f8", [10, 1], "AAAAAAAAAEAAAAAAAABAQAAAAAAAAPA/AAAAAAAAIEAAAAAAAABQQAAAAAAAABBAAAAAAAAAYEAAAAAAAAAwQAAAAAAAAIBAAAAAAAAAcEA="], ["array", "<i8", [10], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<i8", [10], "AQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAA="]]', '["tuple", ["function", "mean_of_y", "from __future__ import annotations\\ndef mean_of_y(X_train, y_train, X_new):\\n    return np.full(len(X_new), np.mean(y_train))", ["dict", ["tuple", "np", ["import", "numpy"]]]], ["array", "<f8", [3, 1], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAAhA"], ["array", "<f8", [3], "AAAAwCpk0EEAAADAKmTgQQAAACBAlvhB"], ["array", "<i8", [3], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"]]'], 'mistakes': [('The learner is trained on every row, the held-out ones too. It must never see the fold it predicts.', ['["array", "<f8", [5], "zczMzMzMGEDNzMzMzMwYQM3MzMzMzBhAzczMzMzMGEDNzMzMzMwYQA=="]'], ['["array", "<f8", [6], "AAAAAAAAGEAAAAAAAAAYQAAAAAAAABhAAAAAAAAAGEAAAAAAAAAYQAAAAAAAABhA"]', '["array", "<f8", [11], "AAAAAAAAJkAAAAAAAAAmQAAAAAAAACZAAAAAAAAAJkAAAAAAAAAmQAAAAAAAACZAAAAAAAAAJkAAAAAAAAAmQAAAAAAAACZAAAAAAAAAJkAAAAAAAAAmQA=="]', '["array", "<f8", [10], "AAAAAAAA4D8AAAAAAADgPwAAAAAAAOA/AAAAAAAA4D8AAAAAAADgPwAAAAAAAOA/AAAAAAAA4D8AAAAAAADgPwAAAAAAAOA/AAAAAAAA4D8="]', '["array", "<f8", [3], "AAAAIECW6EEAAAAgQJboQQAAACBAluhB"]']), ('The learner is trained on the very fold that it predicts. Train it on all the other folds.', ['["list", 8.5, 5.0, 4.0, 5.0, 8.5]'], ['["list", 8.0, 8.0, 4.0, 4.0, 6.0, 6.0]', '["list", 6.333333333, 17.0, 17.0, 6.333333333, 11.0, 11.0, 6.333333333, 17.0, 11.0, 9.0, 9.0]', '["list", 0.6666666667, 0.6666666667, 0.3333333333, 0.5, 0.3333333333, 0.5, 0.6666666667, 0.5, 0.5, 0.3333333333]', '["list", 3850000000.0, 2200000000.0, 3850000000.0]']), ('The predictions come fold by fold. Put each back in the position of its own row.', ['["array", "<f8", [5], "r2SwqqqqEkCvZLCqqqoSQAAAAAAAABxAAAAAAAAAHEAAAAAAAAAbQA=="]'], ['["array", "<f8", [6], "AAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAHEAAAAAAAAAYQAAAAAAAABhA"]', '["array", "<f8", [11], "AAAAAAAAJkAAAAAAAAAmQAAAAAAAACZAAAAAAACAKUAAAAAAAIApQAAAAAAAgClAAAAAAACAIUAAAAAAAIAhQAAAAAAAgCFAyWC9OI7jJkDJYL04juMmQA=="]', '["array", "<f8", [10], "AAAAAAAA4D8AAAAAAADgPwAAAAAAAOA/AAAAAAAA4D9lkXXbtm3bP2WRddu2bds/ZZF127Zt2z9ON0WSJEniP043RZIkSeI/TjdFkiRJ4j8="]', '["array", "<f8", [3], "AAAA0Eqv7EEAAADAKmTgQQAAAMAqZOBB"]']), ('The last fold is never predicted. The largest fold number is K - 1, not K.', ['["array", "<f8", [5], "r2SwqqqqEkAAAAAAAAAcQAAAAAAAAAAAAAAAAAAAHECvZLCqqqoSQA=="]'], ['["array", "<f8", [6], "AAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAHEAAAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [11], "AAAAAACAKUAAAAAAAIAhQAAAAAAAgCFAAAAAAACAKUAAAAAAAAAmQAAAAAAAACZAAAAAAACAKUAAAAAAAIAhQAAAAAAAACZAAAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<f8", [10], "ZZF127Zt2z9lkXXbtm3bPwAAAAAAAAAAAAAAAAAA4D8AAAAAAAAAAAAAAAAAAOA/ZZF127Zt2z8AAAAAAADgPwAAAAAAAOA/AAAAAAAAAAA="]', '["array", "<f8", [3], "AAAAAAAAAAAAAADQSq/sQQAAAAAAAAAA"]']), ('The predictions lose their fractions: an array made like an integer `y` holds only integers.', ['["array", "<i8", [5], "BAAAAAAAAAAHAAAAAAAAAAYAAAAAAAAABwAAAAAAAAAEAAAAAAAAAA=="]'], ['["array", "<f8", [6], "AAAAAAAAFEAAAAAAAAAUQAAAAAAAABxAAAAAAAAAHEAAAAAAAAAYQAAAAAAAABhA"]', '["array", "<f8", [11], "AAAAAACAKUAAAAAAAIAhQAAAAAAAgCFAAAAAAACAKUAAAAAAAAAmQAAAAAAAACZAAAAAAACAKUAAAAAAAIAhQAAAAAAAACZAyWC9OI7jJkDJYL04juMmQA=="]', '["array", "<i8", [10], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]', '["array", "<f8", [3], "AAAAwCpk4EEAAADQSq/sQQAAAMAqZOBB"]'])]}
EXERCISES['knn_cv_errors'] = {'parameters': ['X', 'g', 'folds', 'ks'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (12, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [7, 2], "AAAAAAAAGEAAAAAAAABZQAAAAAAAAAhAAAAAAADAgkAAAAAAAAAiQAAAAAAAQI9AAAAAAAAAJEAAAAAAAAB5QAAAAAAAABBAAAAAAABAf0AAAAAAAAAAQAAAAAAAwHJAAAAAAAAAJkAAAAAAACCMQA=="], ["array", "<i8", [7], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="], ["array", "<i8", [7], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["list", 1, 3]]', '["array", "<f8", [2], "TjdFkiRJ0j9ZZN22bdvmPw=="]'), ('["tuple", ["array", "<f8", [5, 1], "AAAAAAAAJEAAAAAAAAAmQAAAAAAAACpAAAAAAAAANEAAAAAAAAA4QA=="], ["array", "<i8", [5], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="], ["list", 1]]', '["array", "<f8", [1], "AAAAAAAAAAA="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [4, 1], "MzMzMzMzB0AAAAAAAAAmwGZmZmZmZv4/mpmZmZmZub8="], ["array", "<i8", [4], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAA="], ["array", "<i8", [4], "AAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAA="], ["list", 1]]', '["tuple", ["array", "<f8", [9, 1], "mpmZmZmZuT8AAAAAAAD4P5qZmZmZmS3AZmZmZmZmGkAzMzMzMzMbQDMzMzMzMxVAAAAAAAAAGkCamZmZmZkwQGZmZmZmZgrA"], ["array", "<i8", [9], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"], ["array", "<i8", [9], "AQAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAIAAAAAAAAA"], ["list", 3, 1]]', '["tuple", ["array", "<f8", [11, 2], "MzMzMzMzD0BmZmZmZrZhwJqZmZmZmRnAZmZmZmZ6kcCamZmZmZn5v83MzMzMUJ7AmpmZmZmZCUAAAAAAAIalwDMzMzMzMwdAmpmZmZlZbECamZmZmZkdwJqZmZmZGVdAmpmZmZmZEcDNzMzMzHR3wM3MzMzMzB7AZmZmZmYgkMAzMzMzM3NAwAAAAAAAxILAAAAAAAAAGMDNzMzMzER+wAAAAAAAABDAzczMzMzMLMA="], ["array", "<i8", [11], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAA=="], ["array", "<i8", [11], "AQAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAA=="], ["list", 1, 3]]', '["tuple", ["array", "<f8", [6, 2], "zczMzMzMEsBmZmZmZqZBwM3MzMzMzClAZmZmZmYGV0BmZmZmZmb+v5qZmZmZmSJAAAAAAAAA4L9mZmZmZs6BQGZmZmZmZiTAMzMzMzMzO0AAAAAAAADwPwAAAAAAcGHA"], ["array", "<i8", [6], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"], ["array", "<i8", [6], "AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"], ["list", 1]]', '["tuple", ["array", "<f8", [21, 3], "AAAAAAAAIkAzMzMzM9NfQM3MzMzMzAjAmpmZmZmZ6b+amZmZmZlCQAAAAAAAAAxAZmZmZmZm9r8zMzMzMzPjvzMzMzMzM/O/ZmZmZmZmMcDNzMzMzMwUwJqZmZmZmfG/zczMzMzMEkCamZmZmZkBQGZmZmZmZvY/zczMzMzMHsAzMzMzMzMlQM3MzMzMzPw/AAAAAAAAJMBmZmZmZmYtQDMzMzMzMzDAAAAAAAAAL8CamZmZmVlFQGZmZmZmZg5AMzMzMzMz+78zMzMzMzM5wJqZmZmZmSbAmpmZmZmZCcDNzMzMzEw+QM3MzMzMzPS/zczMzMzMJUCamZmZmflnQM3MzMzMzAjAMzMzMzMzLECamZmZmZkdQM3MzMzMzBBAMzMzMzMzHUAAAAAAAEBIwJqZmZmZmQHAAAAAAAAAFMCamZmZmYlhQAAAAAAAADVAmpmZmZkZOsAAAAAAAABCwM3MzMzMzBbAmpmZmZkZMsDNzMzMzKxjQJqZmZmZmQ1AZmZmZmZmDkDNzMzMzGxRwAAAAAAAACjAMzMzMzMzKcBmZmZmZmZbQGZmZmZmZhJAmpmZmZmZIcAAAAAAAIA5QJqZmZmZmSDAAAAAAAAAHsAAAAAAAAAeQDMzMzMzMxdAzczMzMzM9D8AAAAAAIBfQDMzMzMzMwdA"], ["array", "<i8", [21], "AQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAEAAAAAAAAA"], ["array", "<i8", [21], "AgAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAIAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAACAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAIAAAAAAAAA"], ["list", 1, 5]]', '["tuple", ["array", "<f8", [6, 2], "ZmZmZmZmDkAAAKCc/oVRwmZmZmZmZhbAAAAAFZoiUEIAAAAAAAASQAAAAGDXHQTCmpmZmZmZKUAAAPAMXKVgwgAAAAAAADnAAAAAuS35MMKamZmZmZkswAAAOHEtwnvC"], ["array", "<i8", [6], "AQAAAAAAAAAAAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"], ["array", "<i8", [6], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"], ["list", 1]]'], 'mistakes': [('The features are not standardised, so the one with the largest units picks the neighbours.', ['["array", "<f8", [2], "TjdFkiRJ0j9ON0WSJEnSPw=="]', '["array", "<f8", [1], "AAAAAAAAAAA="]'], ['["array", "<f8", [1], "AAAAAAAA0D8="]', '["array", "<f8", [2], "nY9lHMdx3D+dj2Ucx3HcPw=="]', '["array", "<f8", [2], "g95n0UUX3T+/EEwXXXThPw=="]', '["array", "<f8", [1], "JepZVVVV5T8="]', '["array", "<f8", [2], "/ZxuGIZh2D9lkXXbtm3bPw=="]', '["array", "<f8", [1], "AAAAAAAA8D8="]']), ("X was standardised once, before the split, so held-out rows helped to set the scale. Standardising is part of fitting: redo it in each round, from that round's training rows.", ['["array", "<f8", [2], "ZZF127Zt2z9ON0WSJEniPw=="]', '["array", "<f8", [1], "AAAAAAAAAAA="]'], ['["array", "<f8", [1], "AAAAAAAA0D8="]', '["array", "<f8", [2], "nY9lHMdx3D+dj2Ucx3HcPw=="]', '["array", "<f8", [2], "g95n0UUX3T/Mc9ZFF13kPw=="]', '["array", "<f8", [1], "AAAAAAAAAAA="]', '["array", "<f8", [2], "zIV8nud5zj/9nG4YhmHIPw=="]', '["array", "<f8", [1], "tStMVVVV1T8="]']), ("The held-out rows are scaled by their own statistics. Use those of the round's training rows.", ['["array", "<f8", [2], "TjdFkiRJ4j9ON0WSJEniPw=="]', '["array", "<f8", [1], "AAAAAAAAAAA="]'], ['["array", "<f8", [1], "AAAAAAAAAAA="]', '["array", "<f8", [2], "nY9lHMdx3D+dj2Ucx3HcPw=="]', '["array", "<f8", [2], "vxBMF1104T+/EEwXXXThPw=="]', '["array", "<f8", [1], "lahnVVVVxT8="]', '["array", "<f8", [2], "TjdFkiRJ0j+1K0xVVVXVPw=="]', '["array", "<f8", [1], "AAAAAAAA4D8="]']), ("This averages the folds' rates, which overweights rows in small folds. Average over all N rows.", ['["array", "<f8", [2], "AAAAAAAA0D8AAAAAAADoPw=="]', '["array", "<f8", [1], "AAAAAAAAAAA="]'], ['["array", "<f8", [1], "AAAAAAAA0D8="]', '["array", "<f8", [2], "nY9lHMdx3D+dj2Ucx3HcPw=="]', '["array", "<f8", [2], "nY9lHMdx3D8ZnOY4juPgPw=="]', '["array", "<f8", [1], "tStMVVVV1T8="]', '["array", "<f8", [2], "tStMVVVV1T/9nG4YhmHIPw=="]', '["array", "<f8", [1], "tStMVVVV1T8="]']), ('These are the fractions classified correctly. Return the fractions that are wrong.', ['["array", "<f8", [2], "WWTdtm3b5j9ON0WSJEnSPw=="]', '["array", "<f8", [1], "AAAAAAAA8D8="]'], ['["array", "<f8", [1], "AAAAAAAA6D8="]', '["array", "<f8", [2], "MjjNcRzH4T8yOM1xHMfhPw=="]', '["array", "<f8", [2], "vxBMF1104T+D3mfRRRfdPw=="]', '["array", "<f8", [1], "JepZVVVV5T8="]', '["array", "<f8", [2], "JepZVVVV5T/BWOR5nufpPw=="]', '["array", "<f8", [1], "JepZVVVV5T8="]']), ('The held-out rows stay in raw units. If you do standardise them, the training rows were overwritten first, by you or by `standardize`, so that their means were already 0 and their deviations 1.', ['["array", "<f8", [2], "WWTdtm3b5j9ON0WSJEnSPw=="]', '["array", "<f8", [1], "MzMzMzMz4z8="]'], ['["array", "<f8", [1], "AAAAAAAAAAA="]', '["array", "<f8", [2], "nY9lHMdx3D+dj2Ucx3HcPw=="]', '["array", "<f8", [2], "g95n0UUX3T9pGFN00UXXPw=="]', '["array", "<f8", [1], "AAAAAAAA4D8="]', '["array", "<f8", [2], "zIV8nud5zj/9nG4YhmHYPw=="]', '["array", "<f8", [1], "2xWmqqqq6j8="]'])]}
EXERCISES['likelihood_derivatives'] = {'parameters': ['g', 'z', 'p'], 'symbols': ['g', 'z', 'p'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 1, 1.3862943611198906, 0.8]', '["list", 0.2, -0.16]'), ('["tuple", 0, -0.8472978603872037, 0.3]', '["list", -0.3, -0.21]')], 'described': [], 'checks': ['["tuple", 0, -1.2, 0.2314752165]', '["tuple", 1, -2.0, 0.119202922]', '["tuple", 0, -1.5, 0.1824255238]', '["tuple", 1, -0.9, 0.2890504974]', '["tuple", 0, 2.7, 0.9370266439]', '["tuple", 1, 2.3, 0.908877039]', '["tuple", 0, -1.7, 0.1544652651]', '["tuple", 1, 0.9, 0.7109495026]', '["tuple", 0, 2.6, 0.9308615797]', '["tuple", 0, 0.4, 0.5986876601]', '["tuple", 1, -2.9, 0.05215356308]', '["tuple", 0, 1.1, 0.7502601056]', '["tuple", 1, -1.0, 0.2689414214]', '["tuple", 0, -3.0, 0.04742587318]', '["tuple", 1, -2.8, 0.0573241759]', '["tuple", 0, -2.3, 0.09112296102]', '["tuple", 1, -0.3, 0.4255574832]', '["tuple", 0, -2.6, 0.06913842034]'], 'mistakes': [('These belong to the negative log-likelihood, a loss. We differentiate the log-likelihood itself.', ['["list", -0.2, 0.16]', '["list", 0.3, 0.21]'], ['["list", 0.2314752165, 0.1778944406]', '["list", -0.880797078, 0.1049935854]', '["list", 0.1824255238, 0.1491464521]', '["list", -0.7109495026, 0.2055003074]', '["list", 0.9370266439, 0.05900771252]', '["list", -0.091122961, 0.08281956698]', '["list", 0.1544652651, 0.130605747]', '["list", -0.2890504974, 0.2055003074]', '["list", 0.9308615797, 0.06435829914]', '["list", 0.5986876601, 0.2402607457]', '["list", -0.9478464369, 0.04943356894]', '["list", 0.7502601056, 0.1873698795]', '["list", -0.7310585786, 0.1966119333]', '["list", 0.04742587318, 0.04517665973]', '["list", -0.9426758241, 0.05403811476]', '["list", 0.09112296102, 0.08281956699]', '["list", -0.5744425168, 0.2444583117]', '["list", 0.06913842034, 0.06435829917]']), ('Check the sign of the second derivative. The log-likelihood is concave in z.', ['["list", 0.2, 0.16]', '["list", -0.3, 0.21]'], ['["list", -0.2314752165, 0.1778944406]', '["list", 0.880797078, 0.1049935854]', '["list", -0.1824255238, 0.1491464521]', '["list", 0.7109495026, 0.2055003074]', '["list", -0.9370266439, 0.05900771252]', '["list", 0.091122961, 0.08281956698]', '["list", -0.1544652651, 0.130605747]', '["list", 0.2890504974, 0.2055003074]', '["list", -0.9308615797, 0.06435829914]', '["list", -0.5986876601, 0.2402607457]', '["list", 0.9478464369, 0.04943356894]', '["list", -0.7502601056, 0.1873698795]', '["list", 0.7310585786, 0.1966119333]', '["list", -0.04742587318, 0.04517665973]', '["list", 0.9426758241, 0.05403811476]', '["list", -0.09112296102, 0.08281956699]', '["list", 0.5744425168, 0.2444583117]', '["list", -0.06913842034, 0.06435829917]']), ('These are derivatives with respect to p. We need them with respect to z, on which p depends.', ['["list", 1.25, -1.5625]', '["list", -1.428571429, -2.040816327]'], ['["list", -1.301194212, -1.693106377]', '["list", 8.3890561, -70.37626226]', '["list", -1.22313016, -1.496047389]', '["list", 3.459603111, -11.96885368]', '["list", -15.87973171, -252.1658793]', '["list", 1.100258844, -1.210569523]', '["list", -1.182683524, -1.398740318]', '["list", 1.40656966, -1.978438208]', '["list", -14.46373804, -209.1997182]', '["list", -2.491824698, -6.209190323]', '["list", 19.17414537, -367.6478506]', '["list", -4.004166024, -16.03334555]', '["list", 3.718281828, -13.82561975]', '["list", -1.049787068, -1.102052889]', '["list", 17.44464677, -304.315701]', '["list", -1.100258844, -1.210569523]', '["list", 2.349858808, -5.521836415]', '["list", -1.074273578, -1.154063721]']), ('The first is right. In the second, p is itself a function of z, so the chain rule applies again.', ['["list", 0.2, -1]', '["list", -0.3, -1]'], ['["list", -0.2314752165, -1]', '["list", 0.880797078, -1]', '["list", -0.1824255238, -1]', '["list", 0.7109495026, -1]', '["list", -0.9370266439, -1]', '["list", 0.091122961, -1]', '["list", -0.1544652651, -1]', '["list", 0.2890504974, -1]', '["list", -0.9308615797, -1]', '["list", -0.5986876601, -1]', '["list", 0.9478464369, -1]', '["list", -0.7502601056, -1]', '["list", 0.7310585786, -1]', '["list", -0.04742587318, -1]', '["list", 0.9426758241, -1]', '["list", -0.09112296102, -1]', '["list", 0.5744425168, -1]', '["list", -0.06913842034, -1]'])]}
EXERCISES['newton_step'] = {'parameters': ['beta', 'X', 'g'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAEA="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]]', '["array", "<f8", [2], "mpmZmZmZ2T+amZmZmZnpPw=="]'), ('["tuple", ["array", "<f8", [2], "AAAAAAAA4D8AAAAAAADwPw=="], ["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAA8L8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAEA="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAA=="]]', '["array", "<f8", [2], "ZpWdr66q4z/koFkZWlPxPw=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [5, 2], "AAAAAAAA8D8AAAAAAAAAQAAAAAAAAPA/AAAAAAAAAEAAAAAAAADwPwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPA/AAAAAAAA4L8="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [1], "AAAAAAAA4L8="], ["array", "<f8", [3, 1], "AAAAAAAA8L8AAAAAAADgvwAAAAAAAOC/"], ["array", "<i8", [3], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAA"]]', '["tuple", ["array", "<f8", [2], "AAAAAAAA4L8AAAAAAADgvw=="], ["array", "<f8", [8, 2], "AAAAAAAA8L8AAAAAAADgvwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAADAAAAAAAAAAEAAAAAAAADgPwAAAAAAAPi/AAAAAAAA+D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA+D8AAAAAAAAAQAAAAAAAAPg/AAAAAAAAAEA="], ["array", "<i8", [8], "AQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="]]', '["tuple", ["array", "<f8", [4], "AAAAAAAA0D8AAAAAAADQPwAAAAAAAOC/AAAAAAAA0D8="], ["array", "<f8", [30, 4], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA+D8AAAAAAADwPwAAAAAAAPi/AAAAAAAA+D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA+D8AAAAAAAAAwAAAAAAAAADAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPC/AAAAAAAA4D8AAAAAAADwPwAAAAAAAAAAAAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA+L8AAAAAAADgPwAAAAAAAOC/AAAAAAAA8D8AAAAAAAAAwAAAAAAAAPi/AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA+D8AAAAAAAAAwAAAAAAAAPA/AAAAAAAA4L8AAAAAAAAAQAAAAAAAAABAAAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPC/AAAAAAAA4D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAAAEAAAAAAAADgPwAAAAAAAPi/AAAAAAAA8D8AAAAAAAAAwAAAAAAAAABAAAAAAAAAAEAAAAAAAADwPwAAAAAAAABAAAAAAAAAAEAAAAAAAADgvwAAAAAAAPA/AAAAAAAAAMAAAAAAAAD4vwAAAAAAAPC/AAAAAAAA8D8AAAAAAADwPwAAAAAAAOC/AAAAAAAA+D8AAAAAAADwPwAAAAAAAOC/AAAAAAAA4L8AAAAAAAAAwAAAAAAAAPA/AAAAAAAA+D8AAAAAAADgvwAAAAAAAOC/AAAAAAAA8D8AAAAAAAAAwAAAAAAAAOA/AAAAAAAAAMAAAAAAAADwPwAAAAAAAADAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAADgPwAAAAAAAOA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPg/AAAAAAAAAEAAAAAAAADwPwAAAAAAAAAAAAAAAAAA+D8AAAAAAADwPwAAAAAAAPA/AAAAAAAAAAAAAAAAAADwPwAAAAAAAOA/AAAAAAAA8D8AAAAAAADgPwAAAAAAAPA/AAAAAAAA+L8AAAAAAADwPwAAAAAAAPC/AAAAAAAA8L8AAAAAAAAAwAAAAAAAAPA/AAAAAAAA4L8AAAAAAAD4vwAAAAAAAABAAAAAAAAA8D8AAAAAAAD4PwAAAAAAAADAAAAAAAAAAMAAAAAAAADwPwAAAAAAAPi/AAAAAAAA+L8AAAAAAADwvwAAAAAAAPA/AAAAAAAAAMAAAAAAAAAAQAAAAAAAAAAA"], ["array", "<i8", [30], "AAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"]]'], 'mistakes': [('The step goes downhill on the likelihood. Check its sign, and that the weights are positive.', ['["array", "<f8", [2], "mpmZmZmZ2b+amZmZmZnpvw=="]', '["array", "<f8", [2], "M9XEoKKq2D/pgiPNS1ntPw=="]'], ['["array", "<f8", [2], "No7W5RS83D/QrSKn4OXEvw=="]', '["array", "<f8", [1], "GkD6Uc1LA8A="]', '["array", "<f8", [2], "ua2zdf4CAMAHfD9rvs7jvw=="]', '["array", "<f8", [4], "LCa2w+bRyT88uJ6Vci7wP8jcmzB4cPy/Yg7luBHW7z8="]']), ('This is the change in beta. Return the new beta: the old one plus this.', ['["array", "<f8", [2], "mpmZmZmZ2T+amZmZmZnpPw=="]', '["array", "<f8", [2], "M6vsfHVVvT977MKWoTW1Pw=="]'], ['["array", "<f8", [2], "No7W5RS83L/QrSKn4OXEPw=="]', '["array", "<f8", [1], "NID0o5qX/j8="]', '["array", "<f8", [2], "c1tn6/wF+D874PtZ83W+Pw=="]', '["array", "<f8", [4], "0F9p8WS4qD/pLksr5Vzov8jcmzB4cPQ/Yg7luBHW578="]']), ('The weights are missing: this uses X^T X where the curvature is X^T W X.', ['["array", "<f8", [2], "mpmZmZmZuT+amZmZmZnJPw=="]', '["array", "<f8", [2], "UkwOOkl84D/keC4hWR/wPw=="]'], ['["array", "<f8", [2], "9YcN5hS8vL+QrC2n4OWkPw=="]', '["array", "<f8", [1], "4ZhWr5tPpr8="]', '["array", "<f8", [2], "pbp/cvStzL/qVUz8xP7gvw=="]', '["array", "<f8", [4], "j09s8ENv0j/oAEmgVtS6P/kNBixvFtC/WOSQOiUTuz8="]']), ('Each weight here is the probability itself. It should be minus the second derivative.', ['["array", "<f8", [2], "mpmZmZmZyT+amZmZmZnZPw=="]', '["array", "<f8", [2], "Tvrjw5Gz4D9COtdYCxnwPw=="]'], ['["array", "<f8", [2], "No7W5RS8zL+QrC2n4OW0Pw=="]', '["array", "<f8", [1], "P77e53p+0D8="]', '["array", "<f8", [2], "JSrblQv92T+F2IdfK53Svw=="]', '["array", "<f8", [4], "qu0+uUEL4j8O+Oa58U7Av5UsTycbM7g/iuDXvvuAtL8="]']), ("This adds the gradient as it is. Newton's method first rescales it by the inverse of the curvature.", ['["array", "<f8", [2], "AAAAAAAA4D8AAAAAAAAAQA=="]', '["array", "<f8", [2], "mH1HIm5t4j/ruNBLeznxPw=="]'], ['["array", "<f8", [2], "AAAAAAAA4L8AAAAAAADQPw=="]', '["array", "<f8", [1], "DAZFniWixz8="]', '["array", "<f8", [2], "zpOvJ2FWB0AUKaH40MW/vw=="]', '["array", "<f8", [4], "ZvjsDJXjFECvQfxPQPchwHQE090zBCdALuHBMA/uBsA="]'])]}
EXERCISES['sigmoid'] = {'parameters': ['z'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (8, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3], "AAAAAAAAAAALA6166pPxPwAAAAAAAADA"]]', '["array", "<f8", [3], "AAAAAAAA4D8AAAAAAADoPyXgkysVhL4/"]'), ('["tuple", ["array", "<f8", [2], "AAAAAABAj8AAAAAAAECPQA=="]]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAADwPw=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2], "AAAAAAAAEsAzMzMzMzPzvw=="]]', '["tuple", ["array", "<f8", [5], "AAAAAAAAFsCamZmZmZkfwGZmZmZmZua/AAAAAAAAGsCamZmZmZnxvw=="]]', '["tuple", ["array", "<f8", [20], "mpmZmZmZyT/NzMzMzMwUQGZmZmZmZvY/zczMzMzMIEDNzMzMzMwSQJqZmZmZmRFAAAAAAAAABMBmZmZmZmYSwJqZmZmZmfG/mpmZmZmZIEAAAAAAAAAWwGZmZmZmZgLAmpmZmZmZHUAzMzMzMzMZwJqZmZmZmfG/mpmZmZmZ2b8AAAAAAAAAwAAAAAAAABjAzczMzMzMAMDNzMzMzMwEwA=="]]', '["tuple", ["array", "<f8", [6], "AAAAAAAARMAAAAAAAECPwAAAAAAAQI9AAAAAAAAAAMAAAAAAAABEQAAAAAAAAAAA"]]'], 'mistakes': [('This curve falls as z grows. Check the sign in the exponent.', ['["array", "<f8", [3], "AAAAAAAA4D8AAAAAAADQP/uDjVp9L+w/"]', '["array", "<f8", [2], "AAAAAAAA8D8AAAAAAAAAAA=="]'], ['["array", "<f8", [2], "9jIbtv6l7z8OiWlJwZfoPw=="]', '["array", "<f8", [5], "awZ2Taje7z82d13I9vzvP4T0pVLLYeU/orfjyrPz7z/KdCF7IQLoPw=="]', '["array", "<f8", [20], "54XXEIXP3D+Qe44lzXh2P8TditAJUsk/b9R3WZl3LT/muox3kHWCP6XhufzK1og/aIK43ZGS7T8OtAmPea7vP8p0IXshAug/GZijc2JIMD9rBnZNqN7vP+Dj0kyFFe0/0sUxb20ERD9OzmsM/PDvP8p0IXshAug/lL4UBnMo4z/7g41afS/sP7kPh4i+6+8/bSYbYkeC7D+/Qj05nsntPw=="]', '["array", "<f8", [6], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAAAA+4ONWn0v7D8AAAAAAAAAAAAAAAAAAOA/"]']), ('For a large z this divides infinity by infinity, which is NaN. Use a form that avoids that.', ['["array", "<f8", [3], "AAAAAAAA4D8AAAAAAADoPyXgkysVhL4/"]', '["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAD4fw=="]'], ['["array", "<f8", [2], "giQ7elKAhj/H21na+qDNPw=="]', '["array", "<f8", [5], "NEQWRtmrcD8UzVpBvUk4P/kWtFppPNU/muG+LGqYWD/YLHoTevfPPw=="]', '["array", "<f8", [20], "DT2Udz2Y4T/av7RlDtPvP49I3Yt9q+k/+0hmhij+7z9qVxu+KbbvP8lYCtSknO8/QOpREnFrsz8at3A8nGGEP9gsehN6988/OxKv8/b97z80RBZG2atwP4TefpnVU7c//5Ce5P767z9J4O4z5wdeP9gsehN6988/14LW8xmv2T8l4JMrFYS+P7hZB3N3QWQ/mswm78Ttuz8M5UE2DrOxPw=="]', '["array", "<f8", [6], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAPh/JeCTKxWEvj8AAAAAAADwPwAAAAAAAOA/"]']), ('The denominator has lost its brackets: only the 1 is being divided by.', ['["array", "<f8", [3], "AAAAAAAAAEBFbT5VVVX1P1cHa1wyxyBA"]', '["array", "<f8", [2], "AAAAAAAA8H8AAAAAAADwPw=="]'], ['["array", "<f8", [2], "O0/hrRjBVkB/uQy7zEcRQA=="]', '["array", "<f8", [5], "efE0TyS2bkB9rUuNkBSlQCxfFmEqHAhARnh7ECLRhEBgViMZRAQQQA=="]', '["array", "<f8", [20], "ztQFa4UZ/T/tdV+JmBbwPyjEeqgP8vM/QJNGyusA8D9/NdQWQSXwP42CXLlJMvA/x9Ur2W9dKkBUvNsG/x5ZQGBWIxlEBBBAMzPGlgQB8D958TRPJLZuQKAsxgrI8iVANVD68YAC8D8EPppFkwyBQGBWIxlEBBBAWzOKyUHvA0BXB2tcMscgQMyzklbcRnlADdQLORRVIkAbbIcSb+0sQA=="]', '["array", "<f8", [6], "4MtnOQ0iikMAAAAAAADwfwAAAAAAAPA/VwdrXDLHIEAAAAAAAADwPwAAAAAAAABA"]']), ('`math.exp` raises an error on overflow, where `np.exp` only warns. Scores go down to -1000.', ['["list", 0.5, 0.75, 0.119202922]', 'raises OverflowError'], ['["list", 0.01098694263, 0.2314752165]', '["list", 0.004070137716, 0.000370606141, 0.3318122278, 0.001501182257, 0.2497398944]', '["list", 0.5498339973, 0.9945137011, 0.8021838886, 0.9997751832, 0.9909867013, 0.987871565, 0.07585818002, 0.009951801867, 0.2497398944, 0.9997515449, 0.004070137716, 0.09112296102, 0.9993891206, 0.001832938942, 0.2497398944, 0.4013123399, 0.119202922, 0.002472623157, 0.1090968212, 0.06913842034]', 'raises OverflowError'])]}
EXERCISES['standardize'] = {'parameters': ['X_train', 'X_new'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (15, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAABZQAAAAAAAAAhAAAAAAADAckA="], ["array", "<f8", [3, 2], "AAAAAAAAAEAAAAAAAEB/QAAAAAAAAAAAAAAAAABAb0AAAAAAAAAQQAAAAAAAAFlA"]]', '["array", "<f8", [3, 2], "AAAAAAAAAAAAAAAAAAAIQAAAAAAAAADAAAAAAAAA4D8AAAAAAAAAQAAAAAAAAPC/"]'), ('["tuple", ["array", "<f8", [2, 2], "AAAAAAAAAAAAAAAAAAAcQAAAAAAAABBAAAAAAAAAHEA="], ["array", "<f8", [1, 2], "AAAAAAAACEAAAAAAAAAiQA=="]]', '["array", "<f8", [1, 2], "AAAAAAAA4D8AAAAAAAAAQA=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAABOQAAAAAAAAAhAAAAAAAAAAAA="], ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAABOQAAAAAAAAAhAAAAAAAAAAAA="]]', '["tuple", ["array", "<f8", [3, 1], "AAAAAAAAJEAAAAAAAAAQQAAAAAAAACJA"], ["array", "<f8", [3, 1], "AAAAAAAAJEAAAAAAAAAQQAAAAAAAACJA"]]', '["tuple", ["array", "<f8", [3, 3], "AAAAAAAAGEAAAAAAAIBbQAAAAAAAwJJAAAAAAAAAIEAAAAAAAABEQAAAAAAAQI9AAAAAAAAAHEAAAAAAAAA0QAAAAAAAMJFA"], ["array", "<f8", [3, 3], "AAAAAAAAGEAAAAAAAIBbQAAAAAAAwJJAAAAAAAAAIEAAAAAAAABEQAAAAAAAQI9AAAAAAAAAHEAAAAAAAAA0QAAAAAAAMJFA"]]', '["tuple", ["array", "<f8", [2, 2], "AAAAAAAAFEAAAAAAAABJQAAAAAAAAABAAAAAAAAAJEA="], ["array", "<f8", [1, 2], "AAAAAAAAAEAAAAAAAIBNQA=="]]', '["tuple", ["array", "<f8", [4, 2], "AAAAAAAAEEAAAAAAAMBiQAAAAAAAACRAAAAAAAAANEAAAAAAAAAiQAAAAAAAAElAAAAAAAAAGEAAAAAAAEBgQA=="], ["array", "<f8", [4, 2], "AAAAAAAAAEAAAAAAAAA9QAAAAAAAACZAAAAAAACAQ0AAAAAAAADwPwAAAAAAQFFAAAAAAAAAEEAAAAAAAADwvw=="]]', '["tuple", ["array", "<f8", [5, 3], "AAAAAAAAIEAAAAAAAABEQAAAAAAAAIlAAAAAAAAAJkAAAAAAAABZQAAAAAAAAAAAAAAAAAAAMkAAAAAAAABkQAAAAAAA4IVAAAAAAAAAAEAAAAAAAABeQAAAAAAA4JVAAAAAAAAAJEAAAAAAAAAkQAAAAAAAQH9A"], ["array", "<f8", [2, 3], "AAAAAAAACEAAAAAAAAAzQAAAAAAA+IhAAAAAAAAAGEAAAAAAAADwvwAAAAAAsHJA"]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAAJkAAAAAAAAAAwAAAAAAAAChAAAAAAAAAAMAAAAAAAAAAAAAAAAAAAADA"], ["array", "<f8", [2, 2], "AAAAAAAACEAAAAAAAABUQAAAAAAAABBAAAAAAAAAJEA="]]', '["tuple", ["array", "<f8", [8, 3], "AAAAAAAAIEAAAAAAAAA0QAAAAAAAAADAAAAAAAAACEAAAAAAAABEQAAAAAAAAADAAAAAAAAAOkAAAAAAAABOQAAAAAAAAADAAAAAAAAAMkAAAAAAAABpQAAAAAAAAADAAAAAAAAANEAAAAAAAEBqQAAAAAAAAADAAAAAAAAAO0AAAAAAAIBWQAAAAAAAAADAAAAAAAAANUAAAAAAAEBvQAAAAAAAAADAAAAAAAAAMUAAAAAAAABuQAAAAAAAAADA"], ["array", "<f8", [4, 3], "AAAAAAAAHEAAAAAAAAA+QAAAAAAAMJFAAAAAAAAAKkAAAAAAAABOQAAAAAAA4IVAAAAAAAAAKEAAAAAAAABUQAAAAAAAcJdAAAAAAAAAJkAAAAAAAIBRQAAAAAAAwIJA"]]', '["tuple", ["array", "<f8", [2, 1], "VOQQcXMquT4xRRTu8DK+Pg=="], ["array", "<f8", [2, 1], "VOQQcXMqyT7eADPfwU/sPg=="]]', '["tuple", ["array", "<f8", [2, 1], "AAAA4OYi4UEAAABASJDkQQ=="], ["array", "<f8", [2, 1], "AAAA4OYi8UEAAAC8Q0cTQg=="]]'], 'mistakes': [('X_new is scaled by its own statistics. Both the mean and the deviation must come from X_train.', ['["array", "<f8", [3, 2], "AAAAAAAAAABOXKA63AL1P0Y47hOOmPO/vYZCviLcyb9GOO4TjpjzPz4s0eJXx/G/"]', '["array", "<f8", [1, 2], "AAAAAAAAAAAAAAAAAAAAAA=="]'], ['["array", "<f8", [2, 2], "AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8L8="]', '["array", "<f8", [3, 1], "b9YL/rFy7D8OTQkjHlr2v63DBkiKQeA/"]', '["array", "<f8", [3, 3], "RjjuE46Y87/LUpy3ch32P0Y47hOOmPM/RjjuE46Y8z/i939lz6Tbv0Y47hOOmPO/AAAAAAAAAAA262q8fWjuvwAAAAAAAAAA"]', '["array", "<f8", [1, 2], "AAAAAAAAAAAAAAAAAAAAAA=="]', '["array", "<f8", [4, 2], "Wd6D/mN85L+amZmZmZnJvyzpNTG1ofo/mpmZmZmZyT+9a3qXJa7sv2ZmZmZmZvY/yBrtMYNjwL9mZmZmZmb2vw=="]', '["array", "<f8", [2, 3], "AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8D8AAAAAAADwvwAAAAAAAPC/"]', '["array", "<f8", [2, 2], "AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8L8="]', '["array", "<f8", [4, 3], "vrbIh+pX+r/wme9XNqj5v5/0OCaoddY/QINJCbOc7z8AAAAAAAAAAE8nOV2ftOi/DmbNr/GP4T/ANnjlzhrxPxeRncEjlfc/ZDr4soIZvD/guVzlzhrhP1c0xhw+2PC/"]', '["array", "<f8", [2, 1], "AAAAAAAA8L8AAAAAAADwPw=="]', '["array", "<f8", [2, 1], "AAAAAAAA8L8AAAAAAADwPw=="]']), ('The statistics come from both sets together, so new data leak into the model. Use X_train alone.', ['["array", "<f8", [3, 2], "AAAAAAAAAAArB798zvf6Pz6YZWaeoPa/AAAAAAAAAAA+mGVmnqD2P5PnWrFILvC/"]', '["array", "<f8", [1, 2], "D/VXYVUa2T8+mGVmnqD2Pw=="]'], ['["array", "<f8", [2, 2], "AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8L8="]', '["array", "<f8", [3, 1], "b9YL/rFy7D8OTQkjHlr2v63DBkiKQeA/"]', '["array", "<f8", [3, 3], "RjjuE46Y87/LUpy3ch32P0Y47hOOmPM/RjjuE46Y8z/i939lz6Tbv0Y47hOOmPO/AAAAAAAAAAA262q8fWjuvwAAAAAAAAAA"]', '["array", "<f8", [1, 2], "HhWBZp6g5r9AVZxZuAztPw=="]', '["array", "<f8", [4, 2], "D5M7L7+i8b/oMckOCl/kvwmOhOMdU/c/D4x2swPp278huky/1y/2v6j8ghVbLMU/q+oRHRwR4b/FevlWUc/zvw=="]', '["array", "<f8", [2, 3], "1pedLFLM8L+40fX9Sunov+hbLG7faNg/TdALoGQO3b/Ql/Wa0v3xvxIx17lYzuq/"]', '["array", "<f8", [2, 2], "Ab8a7Z535L8f+0KQz6j/P7d/GjwpStu/cM4z90pAy78="]', '["array", "<f8", [4, 3], "zKSINytN8r/CEaHjfPjvv0E3LPReoPg/6smH3xf3079NC5V5T1jkv98HQFUu4Oc/gWyYtLDW3L+puMRlYjDZvx2E5l5TqAJA+0XixCTb4r/RsztWQHjgv9JdfXAKiOE/"]', '["array", "<f8", [2, 1], "wl8swLke2b+eesqIEIn7Pw=="]', '["array", "<f8", [2, 1], "wl8swLke2b+eesqIEIn7Pw=="]']), ('Your standard deviation divides by N - 1, as pandas does by default. We divide by N.', ['["array", "<f8", [3, 2], "AAAAAAAAAABGju7MdvgAQD6YZWaeoPa/HhWBZp6g1j8+mGVmnqD2Px4VgWaeoOa/"]', '["array", "<f8", [1, 2], "HhWBZp6g1j8AAAAAAAAAQA=="]'], ['["array", "<f8", [2, 2], "HhWBZp6g5r8eFYFmnqDmPx4VgWaeoOY/HhWBZp6g5r8="]', '["array", "<f8", [3, 1], "pshtuUs65z+toxLtFkDyvyf3pUHEi9o/"]', '["array", "<f8", [3, 3], "AAAAAAAA8L8FDSaTjQ7yPwAAAAAAAPA/AAAAAAAA8D+KnQf4MJLWvwAAAAAAAPC/AAAAAAAAAACVhnGqAtTovwAAAAAAAAAA"]', '["array", "<f8", [1, 2], "HhWBZp6g5r/hpmIKpmfwPw=="]', '["array", "<f8", [4, 2], "CcF6QeOA/r/zNyG1EALuv4hGvuXGyfU/LThrR+Tg6L9qcWi/JSgCwNn0dvy9+tK/ozUTxxLi8r/aeij/yrL2vw=="]', '["array", "<f8", [2, 3], "dRbri+zh8r9MmkGn4Kvxvx5w/XXXC84/agGk9p4a5b/mNV3sSfL2v39g14a0DOi/"]', '', '', '["array", "<f8", [2, 1], "XadUM7J0GUA9B32GQ+5LQA=="]', '["array", "<f8", [2, 1], "XadUM7J0GUA9B32GQ+5LQA=="]']), ('This divides by the variance. Divide by its square root, the standard deviation.', ['["array", "<f8", [3, 2], "AAAAAAAAAAC4HoXrUbiePwAAAAAAAADAexSuR+F6dD8AAAAAAAAAQHsUrkfheoS/"]', '["array", "<f8", [1, 2], "AAAAAAAA0D8AAAAAAAAAQA=="]'], ['["array", "<f8", [2, 2], "AAAAAAAA8L+RvAkRERGhPwAAAAAAAPA/kbwJERERob8="]', '["array", "<f8", [3, 1], "tGPRWmut1T+L6YEQQgjhv8TeZIwxxsg/"]', '["array", "<f8", [3, 3], "AAAAAAAA+L+vLYvNHVeiP7gehetRuI4/AAAAAAAA+D8b+e1A5eyGv7gehetRuI6/AAAAAAAAAADRXp/6yDeZvwAAAAAAAAAA"]', '["array", "<f8", [1, 2], "JepZVVVV5b+PwvUoXI+yPw=="]', '["array", "<f8", [4, 2], "kASNndiJ7b/f4zRSG4aUvwK7E5VRGeU/nHikBPgDkb815ZtRGZXxv7klw3A49nm/TjdFkiRJ4r+nKro6hQyfvw=="]', '["array", "<f8", [2, 3], "MKlB5LJi0L9DcSa96U2Xvxt2TCpG90I/H/eJWTFQwr+nEyJZyEKev+1NysKEXF6/"]', '', '', '["array", "<f8", [2, 1], "AAAAADicjEEzM7OqS2S/QQ=="]', '["array", "<f8", [2, 1], "J4jWevwBZT5w1jM46AyXPg=="]']), ('One mean and one deviation serve the whole matrix here. Each column needs its own.', ['["array", "<f8", [3, 2], "B35mXRsK6r97Km2SmzwKQJZbmJXGkOq/BdIU7WmY8z95oDQlcIPpv8e2DwZn1YC/"]', '["array", "<f8", [1, 2], "qMDA6SG24L+kvrXeMhH5Pw=="]'], ['["array", "<f8", [2, 2], "CTVibsfg4r/GV6VuE7D7P65P4ZJoXOC/tqci3PYi5L8="]', '["array", "<f8", [3, 1], "b9YL/rFy7D8OTQkjHlr2v63DBkiKQeA/"]', '["array", "<f8", [3, 3], "RqJeFOce6L+vQWjHSY3hvwPJsJSppfk/ZujBXJD+579eFZbiJPnlv5uaAbe5VPM/VkWQuLsO6L/ZUewOiDznv88x2aUxffY/"]', '["array", "<f8", [1, 2], "Sj6H1b5R6L9O405RRGoBQA=="]', '["array", "<f8", [4, 2], "zEJVsj4y6r/GYF0PgTfVv0nmJqQUAOW/Mu47wypXw78gmwZ7Csbqv68/16ct+Ng/JJLyIKcK6b/HS2kMou3rvw=="]', '["array", "<f8", [2, 3], "95PRgoB+5L+uZ3ocFTbjv6YMR1AvqvU/kReiX+xA5L82EF1cm9Dkv5kNNBMT6rk/"]', '["array", "<f8", [2, 2], "TGb6H6Wimz8Z71xSlP0oQKKXC3xQLsg/F7Be8UaR8j8="]', '["array", "<f8", [4, 3], "APAWbM2M4b/wkWBwpezQv6BzEqUY5SlAgPxQIcpb3r+5cS2IuCG7P/tXaH1QBCBAULkSlRcm378t93cue5bWPyD8WWbw4jFAAPPvCGXw37+cU4NQ6V7NP5m/7uY8GBtA"]', '["array", "<f8", [2, 1], "AAAAAAAAIkAAAAAAAMBTQA=="]', '["array", "<f8", [2, 1], "AAAAAAAAIkAAAAAAAMBTQA=="]']), ('A constant column has standard deviation 0, and this divides by it. Only centre such a column.', ['["array", "<f8", [3, 2], "AAAAAAAAAAAAAAAAAAAIQAAAAAAAAADAAAAAAAAA4D8AAAAAAAAAQAAAAAAAAPC/"]', '["array", "<f8", [1, 2], "AAAAAAAA4D8AAAAAAADwfw=="]'], ['["array", "<f8", [2, 2], "AAAAAAAA8L8AAAAAAADwPwAAAAAAAPA/AAAAAAAA8L8="]', '["array", "<f8", [3, 1], "b9YL/rFy7D8OTQkjHlr2v63DBkiKQeA/"]', '["array", "<f8", [3, 3], "RjjuE46Y87/LUpy3ch32P0Y47hOOmPM/RjjuE46Y8z/i939lz6Tbv0Y47hOOmPO/AAAAAAAAAAA262q8fWjuvwAAAAAAAAAA"]', '["array", "<f8", [1, 2], "AAAAAAAA8L8zMzMzMzP3Pw=="]', '["array", "<f8", [4, 2], "QFEOo3acAcAuI/8QPlPxv1wGOXupKPk/o28wpim67L9V+brmN/cEwFh5X2Rk6tW/YLquN+jN9b9xnfjKuTX6vw=="]', '["array", "<f8", [2, 3], "PemTyH0c9b9JkTNP2cHzv3mnTsXey9A/CHGLWFCY57/Isu6Mp6f5v45u3Nhn4+q/"]', '', '', '["array", "<f8", [2, 1], "AAAAAAAAIkAAAAAAAMBTQA=="]', '["array", "<f8", [2, 1], "AAAAAAAAIkAAAAAAAMBTQA=="]']), ('Dividing a constant column by a tiny number makes its new values enormous. Only centre it.', ['["array", "<f8", [3, 2], "AAAAAAAAAAAAAAAAAAAIQEecofr///+/IIPk////3z9HnKH6////P5BB8v///++/"]', '["array", "<f8", [1, 2], "JM5Q/f//3z8AAAAAhNenQQ=="]'], ['["array", "<f8", [2, 2], "R5yh+v//77+wxNb////vP0ecofr//+8/sMTW////778="]', '["array", "<f8", [3, 1], "kos4/LFy7D8gtLEhHlr2v1+hAUeKQeA/"]', '["array", "<f8", [3, 3], "fG3nD46Y87/LUpy3ch32P0Y47hOOmPM/fG3nD46Y8z8Ce2Rlz6Tbv0Y47hOOmPO/AAAAAAAAAABWbk+8fWjuvwAAAAAAAAAA"]', '["array", "<f8", [1, 2], "tShn/P//778Ee+4yMzP3Pw=="]', '["array", "<f8", [4, 2], "ahTZoXacAcAuI/8QPlPxvw/9V3mpKPk/w/IUpim67L9PBEHlN/cEwHj8Q2Rk6tW/QmkSNujN9b9xnfjKuTX6vw=="]', '["array", "<f8", [2, 3], "rsDFx30c9b9JkTNP2cHzv3mnTsXey9A/6QbLV1CY57/Isu6Mp6f5v45u3Nhn4+q/"]', '', '', '["array", "<f8", [2, 1], "AAAAAADgIEAAAAAAAIRSQA=="]', '["array", "<f8", [2, 1], "AAAAAAAAIkAAAAAAAMBTQA=="]'])]}
