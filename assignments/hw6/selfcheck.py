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


"""Read what a Matplotlib figure shows as plain data, whichever calls or library drew it."""

import contextlib
import inspect
import itertools
import zlib
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

AXES_PARAMETER = "ax"
MOST_GROUPS = 12
PLAIN_BOX, NOTCHED_BOX = 5, 11  # the corners of a box's outline, which ends where it starts
LINE, GUIDE, POINTS, BARS, BOXES, HEAT_MAP = "line", "guide", "points", "bars", "boxes", "heat map"
ERROR_BAR = "error bar"  # the shape of a line that is one


def read_figure(answer: Any, *args: Any) -> list[dict[str, Any]]:
    """One entry for each panel that has something drawn in it. A function is called on `args` to draw it."""
    panels = _panels_of(answer)
    if panels is None and callable(answer):
        panels = _panels_drawn_by(answer, args)
    if panels is None:
        given = "None" if answer is None else f"of the type {type(answer).__name__}"
        raise WrongForm(
            f"It is {given}, and should be a Matplotlib figure or its axes, as `fig, ax = plt.subplots()` gives them."
        )
    readings = [_read_panel(axes) for axes in sorted(panels, key=_reading_order) if _is_panel(axes)]
    drawn = [reading for reading in readings if reading["marks"] or reading["unread"]]
    if not drawn:
        # The student's drawing has often gone into another figure than the variable holds.
        refusal = WrongForm if callable(answer) else Unclear
        raise refusal("The figure is empty. If you use `plt.gcf()`, call it before `plt.show()`, in the same cell.")
    return drawn


def _panels_of(thing: Any) -> list[Any] | None:
    """The axes of the figure that `thing` is, belongs to or wraps, as what `plt.plot` or seaborn returns does."""
    from matplotlib.figure import FigureBase

    if isinstance(thing, dict) or is_pandas(thing, "Series"):
        thing = [part for _, part in thing.items()]
    if isinstance(thing, (list, tuple)) or (isinstance(thing, np.ndarray) and thing.dtype == object and thing.ndim):
        return next((panels for part in thing if (panels := _panels_of(part)) is not None), None)
    for figure in (thing, getattr(thing, "figure", None), getattr(thing, "figure_", None)):
        if isinstance(figure, FigureBase):
            return list(figure.get_axes())  # type: ignore[attr-defined]
    return None


def _panels_drawn_by(draw: Callable[..., Any], args: tuple[Any, ...]) -> list[Any]:
    import matplotlib.pyplot as plt

    parameters = inspect.signature(draw).parameters
    names = list(parameters)
    with _new_figures() as figures:
        if AXES_PARAMETER in names[len(args) :]:
            returned = draw(*args, **{AXES_PARAMETER: plt.subplots()[1]})
        elif AXES_PARAMETER in names:
            at = names.index(AXES_PARAMETER)
            returned = draw(*args[:at], plt.subplots()[1], *args[at:])
        else:
            plt.figure()  # Otherwise it would draw on whichever figure is still open.
            returned = draw(*args)
    return _panels_of(returned) or [axes for figure in figures for axes in figure.axes]


@contextlib.contextmanager
def _new_figures() -> Iterator[list[Any]]:
    """Collect the figures that are made meanwhile, even if they are closed, and show none of them."""
    from unittest.mock import patch

    import matplotlib.pyplot as plt
    from matplotlib.figure import Figure

    figures: list[Any] = []
    make = Figure.__init__

    def make_and_keep(figure: Any, *args: Any, **options: Any) -> None:
        make(figure, *args, **options)
        figures.append(figure)

    try:
        with patch.object(Figure, "__init__", make_and_keep), patch.object(plt, "show"):
            yield figures
    finally:
        for figure in figures:
            plt.close(figure)


def _is_panel(axes: Any) -> bool:
    return bool(axes.get_visible()) and not hasattr(axes, "_colorbar")


def _reading_order(axes: Any) -> tuple[float, float]:
    box = axes.get_position(original=True)
    return -round(box.y1, 2), box.x0


def _read_panel(axes: Any) -> dict[str, Any]:
    axes.get_xlim(), axes.get_ylim()  # Settles the limits, on which the ends of a line across the panel depend.
    unread: list[str] = []
    marks = []
    if axes.name == "3d":
        unread.append("three dimensions")
    else:
        boxes, parts_of_boxes = _read_boxes(axes)
        artists = [*axes.lines, *axes.collections, *axes.patches, *axes.images]
        marks = [*boxes, *_read_bars(axes)]
        known = {*parts_of_boxes, *(bar for bars in _bar_containers(axes) for bar in bars)}
        for artist in artists:
            if artist.get_visible() and np.any(artist.get_alpha() != 0) and artist not in known:
                marks += _read_artist(artist, axes, unread)
    marks = [mark for mark in marks if np.size(mark["data"])]
    drawn = [np.empty((0, 2))]
    for mark in marks:
        if mark["kind"] != HEAT_MAP:
            points, shows = mark.pop("drawn", mark["data"]), mark.pop("shows", True)
            mark["in_view"] = share_in_view(axes, points, shows, is_joined=mark["kind"] in (LINE, GUIDE))
            drawn += [points] if mark["kind"] != GUIDE else []
    figure = axes.figure
    titles = [axes.get_title(place) for place in ("left", "center", "right")]
    return {
        "marks": marks,
        "filled": filled_shares(axes, np.concatenate(drawn)),
        "notes": [text.get_text() for text in axes.texts],
        "has_colour_bar": any(hasattr(other, "_colorbar") for other in figure.axes),
        "unread": unread,
        "title": " ".join([*titles, figure.get_suptitle()]).strip(),
        "legend": _read_legend(axes),
        "x": _read_axis("xaxis", axes, axes.get_shared_x_axes().get_siblings(axes), figure.get_supxlabel()),
        "y": _read_axis("yaxis", axes, axes.get_shared_y_axes().get_siblings(axes), figure.get_supylabel()),
    }


def _read_axis(name: str, axes: Any, sharing: list[Any], figure_label: str) -> dict[str, Any]:
    from matplotlib.category import StrCategoryLocator
    from matplotlib.dates import DateLocator
    from matplotlib.ticker import FixedLocator, ScalarFormatter

    axis = getattr(axes, name)
    shared = [axis, *(getattr(other, name) for other in sharing)]
    own_label, *shared_labels = [
        one.get_label_text() if one.axes.axison and one.get_visible() else "" for one in shared
    ]
    labels = [own_label, figure_label, *shared_labels]
    formatter, names = axis.get_major_formatter(), {}
    has_own_ticks = isinstance(axis.get_major_locator(), (FixedLocator, StrCategoryLocator))
    if has_own_ticks and not isinstance(formatter, ScalarFormatter):
        ticks = axis.get_majorticklocs()
        names = dict(zip(map(float, ticks), formatter.format_ticks(ticks), strict=True))
    label = next(filter(str.strip, labels), "")
    has_periods = name == "xaxis" and bool(getattr(axes, "freq", None))
    has_dates = has_periods or isinstance(axis.get_major_locator(), DateLocator)
    return {"label": label, "scale": axis.get_scale(), "names": names, "has_dates": has_dates}


def _read_legend(axes: Any) -> list[tuple[str, str]]:
    """The text and the look of each entry. One legend may serve all panels of a figure."""
    from matplotlib.legend import Legend

    legends = [axes.get_legend(), *axes.figure.legends, *(other.get_legend() for other in axes.figure.axes)]
    legend = next((legend for legend in legends if legend and legend.get_visible()), None)
    # A second legend needs the first to be added as an artist.
    shown = [one for one in [legend, *axes.artists] if isinstance(one, Legend) and one.get_visible()]
    entries = [pair for one in dict.fromkeys(shown) for pair in zip(one.get_texts(), one.legend_handles, strict=False)]
    return [(text.get_text(), _look_of(handle)) for text, handle in entries]


def _look_of(artist: Any) -> str:
    from matplotlib.colors import to_hex
    from matplotlib.lines import Line2D

    if isinstance(artist, Line2D):
        return f"{to_hex(artist.get_color())} {artist.get_linestyle()}".removesuffix(" None")
    colours: Any = np.reshape(artist.get_facecolor(), (-1, 4)) if hasattr(artist, "get_facecolor") else []
    return to_hex(colours[0]) if len(colours) else ""


def _mark(kind: str, data: Any, look: str = "", **details: Any) -> dict[str, Any]:
    """Two details serve only to tell what is in view: where the data are `drawn`, and whether each point `shows`."""
    return {"kind": kind, "data": np.ma.filled(np.ma.asarray(data, dtype=float), np.nan), "look": look, **details}


def _read_artist(artist: Any, axes: Any, unread: list[str]) -> list[dict[str, Any]]:
    from matplotlib import collections, image, lines, patches

    if isinstance(artist, lines.Line2D):
        return _read_line(artist, axes)
    if isinstance(artist, collections.PathCollection):
        return _read_scatter(artist, axes)
    if isinstance(artist, collections.LineCollection):
        is_error_bar = any(artist in container.get_children() for container in axes.containers)
        segments = [_in_data(artist, axes, segment) for segment in artist.get_segments() if len(segment)]
        if is_error_bar:
            return [_mark(LINE, ends, shape=ERROR_BAR) for ends in segments]
        return [_mark(GUIDE if len(ends) == 2 else LINE, ends) for ends in segments]
    if isinstance(artist, (image.AxesImage, collections.QuadMesh)):
        return [_mark(HEAT_MAP, artist.get_array(), in_view=share_of_heat_map(axes, artist))]
    if isinstance(artist, patches.StepPatch):
        heights, edges, _ = artist.get_data()
        return [_outlined_bars(np.column_stack([(edges[:-1] + edges[1:]) / 2, heights]), artist, axes)]
    if isinstance(artist, patches.Polygon) and (bars := _bars_under(artist.get_xy())) is not None:
        return [_outlined_bars(bars, artist, axes)]
    # seaborn adds empty artists, for its legends.
    is_empty = isinstance(artist, patches.Rectangle) and not artist.get_width()
    if not is_empty and not (isinstance(artist, collections.Collection) and not _has_vertices(artist)):
        unread.append(type(artist).__name__)
    return []


def _outlined_bars(bars: Any, outline: Any, axes: Any) -> dict[str, Any]:
    return _mark(BARS, bars, _look_of(outline), drawn=bars[bars[:, 1] != 0], shows=has_ink(outline, axes))


def _has_vertices(collection: Any) -> bool:
    return any(len(path.vertices) for path in collection.get_paths())


def _in_data(artist: Any, axes: Any, points: Any) -> Any:
    if artist.get_transform() == axes.transData:
        return points
    return (artist.get_transform() - axes.transData).transform(points)


def _read_line(line: Any, axes: Any) -> list[dict[str, Any]]:
    points, period = _in_data(line, axes, line.get_xydata()), 0.0
    if len(points) == 8 and np.isnan(points[[2, 5]]).all():
        points = points[3:5]  # seaborn draws an error bar between its two caps, as one line with two gaps.
    seen = {"drawn": points, "shows": has_ink(line, axes)}
    if getattr(axes, "freq", None) and len(points):
        days, period = _days_of_periods(points[:, 0], axes.freq)
        points = np.column_stack([days, points[:, 1]])
    if line.get_linestyle() != "None" and line.get_linewidth() > 0 and len(points) > 1:
        kind = GUIDE if len(points) == 2 and not has_markers(line) else LINE
        shape = _style_of(line)
        return [_mark(kind, points, _look_of(line), period=period, shape=shape, steps=line.get_drawstyle(), **seen)]
    is_cap = any(line in container.get_children()[1:] for container in axes.containers if len(container) == 3)
    if has_markers(line) and not (is_cap and line.get_marker() in ("_", "|")):
        return [_mark(POINTS, points, _look_of(line), period=period, shape=_style_of(line), **seen)]
    return []


def _style_of(line: Any) -> str:
    """All but its look that may tell a line from another."""
    dashes = getattr(line, "_unscaled_dash_pattern", None)  # Matplotlib has no public way to these.
    markers = line.get_marker(), line.get_markersize(), line.get_fillstyle()
    colours = line.get_color(), line.get_markerfacecolor(), line.get_markeredgecolor(), line.get_alpha()
    return str((line.get_linewidth(), dashes, *markers, *colours))


def _days_of_periods(ordinals: Any, frequency: Any) -> tuple[Any, float]:
    """pandas draws regular dates as the numbers of their periods. Give the middle day of each, and their length."""
    import pandas as pd

    periods = pd.PeriodIndex.from_ordinals(np.round(ordinals).astype(int), freq=frequency)
    starts, ends = (
        np.asarray((times - pd.Timestamp(0)) / pd.Timedelta(days=1)) for times in (periods.start_time, periods.end_time)
    )
    return (starts + ends) / 2, float(max(ends - starts))


def _read_scatter(scatter: Any, axes: Any) -> list[dict[str, Any]]:
    """One mark for each colour and marker, unless there are so many that they are a scale."""
    from matplotlib.colors import to_hex

    scatter.update_scalarmappable()
    points, shows = scatter.get_offsets(), has_ink(scatter, axes)
    colours = scatter.get_facecolors() if len(scatter.get_facecolors()) else scatter.get_edgecolors()
    # Matplotlib goes round and round these two lists.
    looks = itertools.cycle([to_hex(colour) for colour in colours] or [""])
    shapes = itertools.cycle([str(zlib.crc32(path.vertices.tobytes())) for path in scatter.get_paths()] or [""])
    edges = itertools.cycle([to_hex(colour) for colour in scatter.get_edgecolors()] or [""])
    groups: dict[tuple[str, str], list[int]] = {}
    for position, look, shape, edge in zip(range(len(points)), looks, shapes, edges, strict=False):
        own_edge = "" if edge == look else edge
        groups.setdefault((look, shape + own_edge), []).append(position)
    if len(groups) > MOST_GROUPS:
        return [_mark(POINTS, points, shows=shows)]
    return [_mark(POINTS, points[at], look, shape=shape, shows=shows[at]) for (look, shape), at in groups.items()]


def _bar_containers(axes: Any) -> list[Any]:
    from matplotlib.container import BarContainer

    return [bars for bars in axes.containers if isinstance(bars, BarContainer) and len(bars)]


def _read_bars(axes: Any) -> list[dict[str, Any]]:
    """Each bar as its centre and its length, and the value at which it starts."""
    marks = []
    for bars in _bar_containers(axes):
        sideways = bars.orientation == "horizontal"
        visible = [bar for bar in bars if bar.get_visible()]
        if sideways:
            data = [(bar.get_width(), bar.get_y() + bar.get_height() / 2) for bar in visible]
            bases = [float(bar.get_x()) for bar in visible]
        else:
            data = [(bar.get_x() + bar.get_width() / 2, bar.get_height()) for bar in visible]
            bases = [float(bar.get_y()) for bar in visible]
        # A bar is read at its end, and an empty one need not be in view.
        ends, along = np.array(data, dtype=float).reshape(-1, 2), int(not sideways)
        ends[:, along] = np.where(ends[:, along] != 0, ends[:, along] + bases, np.nan)
        seen = {"drawn": ends, "shows": any(has_ink(bar, axes).any() for bar in visible)}
        marks.append(_mark(BARS, data, _look_of(bars[0]), sideways=sideways, bases=bases, **seen))
    return marks


def _bars_under(outline: Any) -> Any:
    """The bars of a histogram that is drawn as an outline, or None for another shape."""
    steps = np.diff(outline, axis=0)
    if len(outline) < 6 or np.any(np.all(steps != 0, axis=1)):
        return None
    tops = steps[:, 0] > 0
    return np.column_stack([outline[:-1, 0] + steps[:, 0] / 2, outline[:-1, 1]])[tops]


def _read_boxes(axes: Any) -> tuple[list[dict[str, Any]], list[Any]]:
    """Each box of a box plot as its quartiles, and all the artists that the box plot consists of."""
    from matplotlib.patches import PathPatch

    outlines = [(line, line.get_xydata()) for line in axes.lines]
    strokes = [ends for _, ends in outlines if len(ends) == 2]
    filled: list[Any] = [patch for patch in axes.patches if isinstance(patch, PathPatch)]
    outlines += [(patch, _filled_outline(patch)) for patch in filled]
    marks, parts = [], []
    for artist, outline in outlines:
        if len(outline) not in (PLAIN_BOX, NOTCHED_BOX) or np.any(outline[0] != outline[-1]):
            continue
        # Matplotlib starts each box with the side at the first quartile.
        across = int(outline[0, 0] == outline[1, 0])
        along, sides = 1 - across, np.sort(outline[:2, across])
        low, high = np.sort(outline[[0, len(outline) // 2], along])
        medians = [ends[0, along] for ends in strokes if np.allclose(np.sort(ends[:, across]), sides)]
        if len(outline) == NOTCHED_BOX:
            # Its median joins the tips of its notches.
            medians = [ends[0, along] for ends in strokes if np.allclose(ends, outline[[8, 3]])]
        if medians:
            data = np.empty((3, 2))
            data[:, across], data[:, along] = sides.mean(), [low, medians[0], high]
            marks.append(_mark(BOXES, data, sideways=bool(across)))
            parts += [artist, *(line for line in axes.lines if _lies_within(line, across, sides))]
    return marks, parts


def _filled_outline(patch: Any) -> Any:
    """Without the further corner that may close its path."""
    corners = patch.get_path().vertices
    return corners[: NOTCHED_BOX if len(corners) >= NOTCHED_BOX else PLAIN_BOX]


def _lies_within(line: Any, coordinate: int, sides: Any) -> bool:
    positions = line.get_xydata()[:, coordinate]
    return bool(np.all((positions >= sides[0] - 1e-9) & (positions <= sides[1] + 1e-9)))


"""Read the answers that are variables: a value, a choice or a fitted model. None of this knows a key."""

import importlib
import numbers
import re
import types
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from typing import Any

import numpy as np

# What `form_of` tells apart. A student's self-check holds only this of a key.
NUMBER, TRUTH, TEXT, SINGLE = "a number", "True or False", "a string", "a single value, such as a date"
TABLE, DICT, SEVERAL = "a DataFrame", "a dict", "a collection, such as a list, an array or a set"
LABELS, PROBABILITIES, RANKS, NUMBERS = "labels", "probabilities", "ranks", "numbers"


def form_of(value: Any) -> str:
    if is_pandas(value, "DataFrame"):
        return TABLE
    if isinstance(value, Mapping):
        return DICT
    if getattr(value, "ndim", None) == 0 and hasattr(value, "item"):
        value = value.item()
    if is_truth(value):
        return TRUTH
    if isinstance(value, str):
        return TEXT
    if isinstance(value, numbers.Number) or getattr(value, "is_number", None) is True:
        return NUMBER
    if hasattr(value, "shape") or (isinstance(value, (Collection, Iterator)) and not isinstance(value, bytes)):
        return SEVERAL
    return SINGLE


def read_value(answer: Any, form: str) -> Any:
    """Refuse what cannot be right for a key of this form, whatever the key is."""
    if answer is None:
        raise WrongForm(f"It is None, and should be {form}.")
    if isinstance(answer, (types.FunctionType, types.MethodType, types.BuiltinFunctionType, type)):
        raise WrongForm(f"It is a function, and should be {form}. Are the parentheses of a call missing?")
    if is_pandas(answer, "Styler"):
        answer = answer.data
    given = form_of(answer)
    if form in (NUMBER, TRUTH, TEXT, SINGLE) and given in (SEVERAL, TABLE):
        entries = _entries_of(answer)
        if len(entries) == 1:
            answer, given = entries[0], form_of(entries[0])
    fitting = {NUMBER: [TRUTH], TRUTH: [NUMBER], DICT: [SEVERAL], SEVERAL: [DICT, TABLE]}.get(form, [])
    # A key with one entry is matched by that entry, and the form must not tell how many it has.
    if form == SEVERAL and given not in fitting and given != SEVERAL:
        return [answer]
    if given != form and given not in fitting:
        refusal = Unclear if _may_mean(answer, form) else WrongForm
        given = f"of the type {type(answer).__name__}" if given == SINGLE else given
        raise refusal(f"It is {given}, and should be {form}.")
    return answer


def _may_mean(answer: Any, form: str) -> bool:
    """Whether it may be such a value in another guise: as text, or a table as an array or in long form."""
    if isinstance(answer, str) and form in (NUMBER, SINGLE):
        return any(character.isdigit() for character in answer)
    if isinstance(answer, str) and form == TRUTH:
        return spelling_of(answer) in ("true", "false", "yes", "no")
    is_long = is_pandas(answer, "Series") and answer.index.nlevels > 1
    return form == TABLE and (is_long or getattr(answer, "ndim", 0) == 2)


def _entries_of(collection: Any) -> list[Any]:
    if hasattr(collection, "shape"):
        return list(array_of(collection).ravel()[:2])
    return [entry for entry, _ in zip(collection, range(2), strict=False)]


def read_choice(answer: Any, options: list[str], several: bool) -> str:
    """The chosen options, in the question's spelling and order."""
    chosen = chosen_options(answer, options)
    if not several and len(chosen) != 1:
        raise WrongForm(f"Choose exactly one of {_quoted(options)}.")
    return ", ".join(chosen) or "none of them"


def chosen_options(answer: Any, options: list[str]) -> list[str]:
    by_spelling = {spelling_of(option): option for option in options}
    picks = list(answer) if form_of(answer) == SEVERAL else [answer]
    if any(pick is Ellipsis for pick in picks) or (isinstance(answer, str) and not answer.strip()):
        raise NotImplementedError
    if isinstance(answer, Mapping) and not answer:
        picks = []  # Python's `{}` is what many take for the empty set.
    spellings = set()
    for pick in picks:
        found = _spellings_in(pick, by_spelling)
        if not found or not found <= set(by_spelling):
            refusal = WrongForm if pick is None else Unclear
            raise refusal(f"{repr(pick)[:60]} is not among the options, which are {_quoted(options)}.")
        spellings |= found
    return [option for spelling, option in by_spelling.items() if spelling in spellings]


def spelling_of(option: Any) -> str:
    """One spelling for "b", " B ", "(b)" and "b.", and for 2, 2.0 and "2"."""
    text = "".join(unicodedata.normalize("NFKC", str(option)).split()).casefold()
    if decorated := re.fullmatch(r"""[(\["']?(\w+)[)\]"']?[.:]?""", text):
        text = decorated[1]
    if re.fullmatch(r"-?\d*\.\d+", text):
        return repr(float(text)).removesuffix(".0")
    return text


def _spellings_in(pick: Any, known: Collection[str]) -> set[str]:
    """One string may list several options, as "a, c", "a and c" and "ac" do."""
    whole = spelling_of(pick)
    if not isinstance(pick, str):
        return {whole}
    words = pick.split()
    if len(words) > 1 and all(word.isdigit() and word in known for word in words):
        return set(words)  # "1 2" is not 12.
    if whole in known:
        return {whole}
    found = set()
    for piece in re.split(r"[,;&]|\band\b", pick, flags=re.IGNORECASE):
        if spelling_of(piece) in known:
            found.add(spelling_of(piece))
        else:
            found.update(map(spelling_of, piece.split()))
    if all(len(spelling) == 1 for spelling in known):
        return set("".join(found))
    return found


def _quoted(options: list[str]) -> str:
    return ", ".join(f'"{option}"' for option in options)


def read_model(model: Any, X: Any, wanted: str) -> tuple[Any, Any]:
    """What a model predicts for each row of `X`, and the classes that its columns stand for, if it names them."""
    if isinstance(model, type):
        raise WrongForm("It is a class. Make a model from it, and fit that.")
    methods = {PROBABILITIES: ["predict_proba"], RANKS: ["predict_proba", "decision_function"]}.get(wanted, [])
    method = next((name for name in [*methods, "predict"] if hasattr(model, name)), None)
    if method:
        predictions = array_of(_predictions(model, method, X))
    elif any(base.__module__ == "torch.nn.modules.module" for base in type(model).__mro__):
        predictions = _network_outputs(model, X, wanted)
    elif callable(model):
        predictions = array_of(model(X))
    else:
        raise WrongForm("It should be a fitted model with a `predict` method, or a function from X to predictions.")
    if not predictions.ndim or len(predictions) != len(X):
        count = len(predictions) if predictions.ndim else 1
        raise WrongForm(f"It should give one prediction for each row of X, but gave {count} for {len(X)} rows.")
    classes = getattr(model, "classes_", None) if method in methods else None
    return predictions, classes


def _predictions(model: Any, method: str, X: Any) -> Any:
    try:
        return getattr(model, method)(X)
    except ValueError:
        # scikit-learn refuses columns that are more than a model was fitted to, or in another order.
        names = getattr(model, "feature_names_in_", None)
        if names is None or not is_pandas(X, "DataFrame") or not set(names) <= set(X.columns):
            raise
    return getattr(model, method)(X[list(names)])


def _network_outputs(network: Any, X: Any, wanted: str) -> Any:
    """A network with several outputs gives a score for each class, numbered from 0."""
    torch = importlib.import_module("torch")
    weights = next(network.parameters(), torch.zeros(0))
    if not is_tensor(X):
        X = torch.tensor(np.asarray(X, dtype=float), dtype=weights.dtype)
    was_training = network.training
    network.eval()
    try:
        with torch.no_grad():
            outputs = network(X.to(weights.device))
    finally:
        network.train(was_training)
    has_class_scores = wanted != NUMBERS and outputs.ndim == 2 and outputs.shape[1] > 1
    if not has_class_scores:
        return array_of(outputs)
    if wanted == LABELS:
        return array_of(outputs.argmax(dim=1))
    are_probabilities = (outputs >= 0).all() and ((outputs.sum(dim=1) - 1).abs() < 1e-4).all()
    return array_of(outputs if are_probabilities else outputs.softmax(dim=1))


"""How much of what is drawn in a Matplotlib panel a reader can see."""

from typing import Any

import numpy as np

MARGIN = 0.01  # of the panel. A marker just beyond the frame still shows.
SAMPLES = 200


def in_panel(axes: Any, points: Any) -> Any:
    """The points as shares of the panel's width and height, with NaN for those that its scales cannot place."""
    points = np.ma.filled(np.ma.asarray(points, dtype=float), np.nan).reshape(-1, 2)
    columns = []
    for axis, values in zip((axes.xaxis, axes.yaxis), points.T, strict=True):
        if axis.get_scale() == "log":
            values = np.where(values > 0, values, np.nan)
        with np.errstate(all="ignore"):
            low, high = axis.get_transform().transform(axis.get_view_interval())
            columns.append((axis.get_transform().transform(values) - low) / (high - low))
    return np.column_stack(columns)


def share_in_view(axes: Any, points: Any, shows: Any = True, is_joined: bool = False) -> float:
    """The share of the points, or of the line through them, within the limits. `shows` may rule out single points."""
    places = in_panel(axes, points)
    is_placed = np.all(np.isfinite(places), axis=1)
    if axes.name != "rectilinear" or not is_placed.any():
        return 1.0
    places = places[is_placed]
    if is_joined:
        steps = np.linspace(0, len(places) - 1, SAMPLES)
        places = np.column_stack([np.interp(steps, np.arange(len(places)), column) for column in places.T])
    else:
        shows = np.resize(shows, len(is_placed))[is_placed]
    is_inside = np.all(np.abs(places - 0.5) <= 0.5 + MARGIN, axis=1)
    return float(np.mean(is_inside & shows))


def share_of_heat_map(axes: Any, artist: Any) -> float:
    """A cell is lost beyond the limits of the axes, and beyond those of the colours."""
    if hasattr(artist, "get_extent"):
        corners = np.reshape(artist.get_extent(), (2, 2)).T
    else:
        corners = artist.get_coordinates()[[0, -1], [0, -1]]
    grid = np.meshgrid(*np.linspace(corners[0], corners[1], 20).T)
    share = share_in_view(axes, np.stack(grid, axis=-1))
    cells: Any = np.ma.masked_invalid(np.ma.asarray(artist.get_array(), dtype=float)).compressed()
    low, high = artist.get_clim()
    if low is None or high is None or not len(cells):
        return share
    margin = MARGIN * (high - low)
    return share * float(np.mean((low - margin <= cells) & (cells <= high + margin)))


def filled_shares(axes: Any, points: Any) -> list[float]:
    """How much of the panel's width and height the points take up."""
    places = in_panel(axes, points)
    places = places[np.all(np.isfinite(places), axis=1)]
    if not len(places):
        return [1.0, 1.0]
    return [float(share) for share in np.minimum(np.ptp(places, axis=0), 1)]


def has_ink(artist: Any, axes: Any) -> Any:
    """Whether a line or a patch leaves a trace, or each point of a scatter does."""
    from matplotlib.collections import Collection
    from matplotlib.lines import Line2D

    if isinstance(artist, Line2D):
        colours = [artist.get_color()] if artist.get_linestyle() != "None" and artist.get_linewidth() else []
        if has_markers(artist) and artist.get_markersize():
            colours += [artist.get_markerfacecolor(), artist.get_markeredgecolor()]
        return any(_stand_out(colour, axes).any() for colour in colours)
    count = np.shape(artist.get_offsets())[0] if isinstance(artist, Collection) else 1
    has_face = np.resize(_stand_out(artist.get_facecolor(), axes), count)
    has_edge = np.resize(_stand_out(artist.get_edgecolor(), axes), count)
    shows = has_face | (has_edge & np.any(artist.get_linewidth()))
    if hasattr(artist, "get_sizes") and len(artist.get_sizes()):
        shows &= np.resize(artist.get_sizes() > 0, count)
    return shows


def has_markers(line: Any) -> bool:
    return str(line.get_marker()).strip().lower() not in ("none", "")


def _stand_out(colours: Any, axes: Any) -> Any:
    from matplotlib.collections import LineCollection, PathCollection
    from matplotlib.colors import to_rgba_array

    colours = to_rgba_array(colours)
    shapes = [one for one in axes.collections if not isinstance(one, (LineCollection, PathCollection))]
    has_backdrop = bool(axes.images or axes.patches or shapes)  # White shows on a heat map, a band or a bar.
    background = to_rgba_array(axes.get_facecolor())[0]
    blends_in = np.all(colours[:, :3] == background[:3], axis=1) & (background[3] > 0) & (not has_backdrop)
    return (colours[:, 3] > 0) & ~blends_in


time_the_cells()


EXERCISES['coordinate_step'] = {'parameters': ['beta', 'X', 'y', 'j', 'lam'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (15, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [2], "AAAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAAAIQAAAAAAAAPC/"], 0, 0.5]', '3.25'), ('["tuple", ["array", "<f8", [2], "AAAAAAAACkAAAAAAAADwPw=="], ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAAAIQAAAAAAAAPC/"], 1, 0.5]', '-0.375'), ('["tuple", ["array", "<f8", [2], "AAAAAAAACEAAAAAAAADwPw=="], ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAAAIQAAAAAAAAPC/"], 1, 2.0]', '0.0')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [3], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"], ["array", "<f8", [5, 3], "AAAAAAAA8L8AAAAAAADwvwAAAAAAAADAAAAAAAAABMAAAAAAAADgvwAAAAAAAPg/AAAAAAAABMAAAAAAAADwPwAAAAAAAPA/AAAAAAAA+L8AAAAAAAAAQAAAAAAAAADAAAAAAAAABMAAAAAAAADgPwAAAAAAAADA"], ["array", "<f8", [5], "AAAAAAAAAEAAAAAAAAD4vwAAAAAAAOA/AAAAAAAA+L8AAAAAAAAIwA=="], 2, 0.1]', '["tuple", ["array", "<f8", [3], "AAAAAAAA+L8AAAAAAAAIQAAAAAAAAAjA"], ["array", "<f8", [2, 3], "AAAAAAAABEAAAAAAAAAIwAAAAAAAAOA/AAAAAAAABMAAAAAAAAAIQAAAAAAAAATA"], ["array", "<f8", [2], "AAAAAAAA+D8AAAAAAADwPw=="], 0, 0.3]', '["tuple", ["array", "<f8", [4], "AAAAAAAAAMAAAAAAAAAIQAAAAAAAAOA/AAAAAAAABEA="], ["array", "<f8", [4, 4], "AAAAAAAAAMAAAAAAAADgvwAAAAAAAABAAAAAAAAACMAAAAAAAAAIQAAAAAAAAOC/AAAAAAAAAMAAAAAAAAAIwAAAAAAAAADAAAAAAAAA8L8AAAAAAAAIQAAAAAAAAPA/AAAAAAAA+D8AAAAAAADwPwAAAAAAAATAAAAAAAAA+L8="], ["array", "<f8", [4], "AAAAAAAABMAAAAAAAADwPwAAAAAAAAhAAAAAAAAA+L8="], 1, 1.5]', '["tuple", ["array", "<f8", [2], "PXpoxHGFvD49emjEcYWsPg=="], ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "PXpoxHGFzD6uW05TFWTFPj16aMRxhay+"], 0, 8.5e-07]', '["tuple", ["array", "<f8", [2], "AAAAwAta5kEAAADAC1rWQQ=="], ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAwAta9kEAAADQiMPwQQAAAMALWtbB"], 0, 1500000000.0]'], 'mistakes': [("The residual still has feature j's own term taken out. The partial residual leaves only the others out.", ['3.25', '-1.375', '-0.5'], ['0.206557377', '6.976', '-0.9', '4.25e-07', '750000000.0']), ('This fits feature j to y itself. First take away what the other features explain.', ['3.25', '0.75', '0.0'], ['0.206557377', '0.076', '-0.9', '2.55e-06', '4500000000.0']), ("The division by s is missing. A column's sum of squares need not be 1.", ['6.5', '-0.75', '0.0'], ['3.15', '68.45', '2.25', '4.25e-06', '7500000000.0']), ("This divides by N, which equals s only for a standardised column. Use the column's sum of squares.", ['2.166666667', '-0.25', '0.0'], ['0.63', '34.225', '0.5625', '1.416667e-06', '2500000000.0']), ('This divides by s before the threshold, so the penalty is s times too strong. Threshold z first.', ['3.0', '-0.125', '0.0'], ['0.1131147541', '5.2', '0.0', '1.7e-06', '3000000000.0']), ('This is the whole vector. Return the new value of coefficient j alone.', ['["array", "<f8", [2], "AAAAAAAACkAAAAAAAAAAAA=="]', '["array", "<f8", [2], "AAAAAAAACkAAAAAAAADYvw=="]', '["array", "<f8", [2], "AAAAAAAACEAAAAAAAAAAAA=="]'], ['["array", "<f8", [3], "AAAAAAAAAAAAAAAAAAAAAJg0e914cMo/"]', '["array", "<f8", [3], "gZVDi2znFUAAAAAAAAAIQAAAAAAAAAjA"]', '["array", "<f8", [4], "AAAAAAAAAMDNzMzMzMzsPwAAAAAAAOA/AAAAAAAABEA="]', '["array", "<f8", [2], "ZkzBGmfTwT49emjEcYWsPg=="]', '["array", "<f8", [2], "AAAAsI7w60EAAADAC1rWQQ=="]'])]}
EXERCISES['lasso'] = {'parameters': ['X', 'y', 'lam'], 'symbols': None, 'probe': None, 'tolerance': (0.001, 1e-07, True), 'secret': False, 'pace': (17, 10.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAAAIQAAAAAAAAPC/"], 0.5]', '["array", "<f8", [2], "6KPd////C0Chj3b////fvw=="]'), ('["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAAAIQAAAAAAAAPC/"], 2.0]', '["array", "<f8", [2], "AAAAAAAABEAAAAAAAAAAAA=="]'), ('["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAABAAAAAAAAABEAAAAAAAAAIQAAAAAAAAARA"], ["array", "<f8", [3], "AAAAAAAA8D8AAAAAAADwPwAAAAAAABBA"], 0.1]', '["array", "<f8", [2], "YvqJw8zMBEDeOSJMQnv5vw=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [5, 2], "AAAAAAAA4D8AAAAAAAD4PwAAAAAAAATAAAAAAAAA8D8AAAAAAADgPwAAAAAAAOA/AAAAAAAA8D8AAAAAAADwPwAAAAAAAPA/AAAAAAAA4D8="], ["array", "<f8", [5], "AAAAAAAAGEAAAAAAAAAQwAAAAAAAABTAAAAAAAAAEMAAAAAAAAAYQA=="], 1.2]', '["tuple", ["array", "<f8", [12, 4], "AAAAAAAAAMAAAAAAAADgPwAAAAAAAOA/AAAAAAAAAEAAAAAAAAAIwAAAAAAAAPg/AAAAAAAA4L8AAAAAAAD4PwAAAAAAAOA/AAAAAAAA4L8AAAAAAAAEwAAAAAAAAPA/AAAAAAAA+L8AAAAAAAD4vwAAAAAAAADAAAAAAAAA+L8AAAAAAAAAQAAAAAAAAPi/AAAAAAAA4D8AAAAAAADwPwAAAAAAAARAAAAAAAAABMAAAAAAAAAIwAAAAAAAAPA/AAAAAAAA8L8AAAAAAAAEQAAAAAAAAAjAAAAAAAAABEAAAAAAAADwvwAAAAAAAARAAAAAAAAACMAAAAAAAAD4PwAAAAAAAOA/AAAAAAAACEAAAAAAAAAIQAAAAAAAAPC/AAAAAAAA+L8AAAAAAAAIwAAAAAAAAARAAAAAAAAA+D8AAAAAAAD4PwAAAAAAAADAAAAAAAAA8L8AAAAAAADgPwAAAAAAAATAAAAAAAAAAMAAAAAAAAAIQAAAAAAAAPA/"], ["array", "<f8", [12], "AAAAAAAA8L8AAAAAAAAQQAAAAAAAAADAAAAAAAAAAMAAAAAAAAAUwAAAAAAAABhAAAAAAAAACEAAAAAAAAAAQAAAAAAAABjAAAAAAAAAGEAAAAAAAAAUQAAAAAAAABhA"], 17.4]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "WP58W7BUNz/Cvp1EhH8xP1j+fFuwVBe/"], 4.45e-05]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAsMwEEEIAAAAIMwcIQgAAALDMBPDB"], 2150000000.0]'], 'mistakes': [('This stops after one sweep. If you do loop, see that the old coefficients are a copy: `old = beta` gives the same array a second name, so nothing ever seems to change.', ['["array", "<f8", [2], "AAAAAAAACkAAAAAAAADYvw=="]', '["array", "<f8", [2], "AAAAAAAABEAAAAAAAAAAAA=="]', '["array", "<f8", [2], "Hq7zdFAH8T8Xi81HJx+tvw=="]'], ['["array", "<f8", [2], "TApZAbGp9D+Qe2SkHSuwPw=="]', '["array", "<f8", [4], "qznpCmmu0L+RLRrVGqDhvxhOuKgtDcC/hryhzcrW6D8="]', '["array", "<f8", [2], "qI5VSs/0Mj/Cvp1EhH8Bvw=="]', '["array", "<f8", [2], "AAAAnswHCkIAAAAIMwfYwQ=="]']), ('This stops after 100 sweeps, and correlated features need more. Go on until beta settles.', ['["array", "<f8", [2], "6KPd////C0Chj3b////fvw=="]', '["array", "<f8", [2], "AAAAAAAABEAAAAAAAAAAAA=="]', '["array", "<f8", [2], "SUwOp+V2BEDclW8TdM/4vw=="]'], ['["array", "<f8", [2], "TApZAbGp9D+Qe2SkHSuwPw=="]', '["array", "<f8", [4], "j9+vT+Yix79J2LxMQmnhvwAAAAAAAAAAzXSr/2WS6z8="]', '["array", "<f8", [2], "jV4NUBpqND9Y/nxbsFQHvw=="]', '["array", "<f8", [2], "AAAANGYIDEIAAMCvzATgwQ=="]']), ('This soft-thresholds the least squares fit, which is the lasso only if the columns are orthogonal.', ['["list", 3.75, -0.75]', '["list", 3.0, 0.0]', '["list", 2.992857143, -1.992592593]'], ['["list", 1.291428571, 0.06315789474]', '["list", -0.2922453868, -0.6961601494, -0.04815753193, 0.5099485345]', '["list", 0.00033375, -6.675e-05]', '["list", 16125000000.0, -3225000000.0]']), ('The penalty is multiplied by N. That suits a mean squared error, but our objective has the sum.', ['["array", "<f8", [2], "AAAAAAAABkAAAAAAAAAAAA=="]', '["array", "<f8", [2], "AAAAAAAA4D8AAAAAAAAAAA=="]', '["array", "<f8", [2], "DvwuwMzM/D8sPJ0fjuPovw=="]'], ['["array", "<f8", [2], "P2DLV3zF5z8AAAAAAAAAAA=="]', '["array", "<f8", [4], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA="]', '["array", "<f8", [2], "3e7lPjkKMD8AAAAAAAAAAA=="]', '["array", "<f8", [2], "AAAAcpkGBkIAAAAAAAAAAA=="]'])]}
EXERCISES['lasso_cv_errors'] = {'parameters': ['X', 'y', 'folds', 'lams'], 'symbols': None, 'probe': None, 'tolerance': (0.0001, 1e-08, True), 'secret': False, 'pace': (10, 10.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [5, 1], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAEEAAAAAAAAAcQA=="], ["array", "<f8", [5], "AAAAAAAAAEAAAAAAAADwPwAAAAAAABRAAAAAAAAAGEAAAAAAAAAoQA=="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [2], "AAAAAAAAWUAAAAAAAAAAQA=="]]', '["array", "<f8", [2], "TN9K+qQPNUBsAwCSrIkUQA=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [6, 1], "AAAAAAAA4D8AAAAAAAAEQAAAAAAAAAhAAAAAAAAA4L8AAAAAAADwvwAAAAAAAAAA"], ["array", "<f8", [6], "AAAAAACAJEAAAAAAAIAtQAAAAAAAAChAAAAAAAAAG0AAAAAAAAAaQAAAAAAAACVA"], ["array", "<i8", [6], "AwAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAUAAAAAAAAA"], ["array", "<f8", [2], "AAAAAAAA8D8AAAAAAEB/QA=="]]', '["tuple", ["array", "<f8", [12, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA4D8AAAAAAAAEQAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAhAAAAAAAAA4L8AAAAAAADgPwAAAAAAAPg/AAAAAAAA8D8AAAAAAADwPwAAAAAAAOA/AAAAAAAABEAAAAAAAAASQAAAAAAAABBAAAAAAAAAEkAAAAAAAAAMQAAAAAAAAPC/AAAAAAAAEEAAAAAAAAASQAAAAAAAAPC/"], ["array", "<f8", [12], "AAAAAAAAHkAAAAAAAAAsQAAAAAAAACFAAAAAAAAAIEAAAAAAAAAWQAAAAAAAAC5AAAAAAAAAIkAAAAAAAAAtQAAAAAAAACBAAAAAAAAAJUAAAAAAAIAyQAAAAAAAAPg/"], ["array", "<i8", [12], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAABAAAAAAAAAAEAAAAAAAAA"], ["array", "<f8", [2], "AAAAAAAAGEAAAAAAAADgPw=="]]', '["tuple", ["array", "<f8", [14, 3], "AAAAAAAAEkAAAAAAAAASQAAAAAAAAARAAAAAAAAABEAAAAAAAADwPwAAAAAAAAxAAAAAAAAAEkAAAAAAAAAMQAAAAAAAAAxAAAAAAAAA4L8AAAAAAAAQQAAAAAAAABRAAAAAAAAA8L8AAAAAAAASQAAAAAAAAARAAAAAAAAADEAAAAAAAAAAAAAAAAAAABJAAAAAAAAA8D8AAAAAAADgvwAAAAAAAOA/AAAAAAAA8L8AAAAAAAD4PwAAAAAAABBAAAAAAAAA8L8AAAAAAAASQAAAAAAAAOA/AAAAAAAAFEAAAAAAAADgvwAAAAAAAAhAAAAAAAAA4L8AAAAAAAAIQAAAAAAAABRAAAAAAAAAEEAAAAAAAAAQQAAAAAAAAAxAAAAAAAAAAAAAAAAAAAAIQAAAAAAAABRAAAAAAAAACEAAAAAAAAAIQAAAAAAAAPA/"], ["array", "<f8", [14], "AAAAAAAA/D8AAAAAAAAbQAAAAAAAABFAAAAAAACANEAAAAAAAIAvQAAAAAAAAAJAAAAAAAAAEUAAAAAAAAAtQAAAAAAAgC5AAAAAAAAADMAAAAAAAAAtQAAAAAAAAAJAAAAAAAAAMUAAAAAAAAAYQA=="], ["array", "<i8", [14], "AQAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAAIAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAgAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [1], "AAAAAAAAAEA="]]', '["tuple", ["array", "<f8", [5, 1], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAEEAAAAAAAAAcQA=="], ["array", "<f8", [5], "IQIOoUrNTj8hAg6hSs1uPyECDqFKzV4/M+GX+nlTgT8hAg6hSs1+Pw=="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [1], "IQIOoUrNXj8="]]', '["tuple", ["array", "<f8", [5, 1], "AAAAAAAAAAAAAAAAAADwPwAAAAAAAABAAAAAAAAAEEAAAAAAAAAcQA=="], ["array", "<f8", [5], "AAAAACCaLUEAAAAAIJpNQQAAAAAgmj1BAAAAALKmYEEAAAAAIJpdQQ=="], ["array", "<i8", [5], "AAAAAAAAAAABAAAAAAAAAAAAAAAAAAAAAQAAAAAAAAAAAAAAAAAAAA=="], ["array", "<f8", [1], "AAAAACCaPUE="]]'], 'mistakes': [('Nothing is centred, so the model has no intercept. Centre X and y in each round.', ['["list", 42.0, 3.418473986]'], ['["list", 73.52255029, 110.78125]', '["list", 111.3272071, 121.7284528]', '["list", 13.05673445]', '["list", 1.6857849e-05]', '["list", 17951053170000.0]']), ('X and y were centred once, before the split, so the held-out rows helped to fit the intercept.', ['["list", 14.96, 1.192729815]'], ['["list", 3.315987452, 8.265625]', '["list", 5.946549635, 3.000992307]', '["list", 5.686359916]', '["list", 2.88674e-06]', '["list", 3073940520000.0]']), ("The held-out rows are not centred. Subtract the training rows' means from them too.", ['["list", 21.06111111, 16.09110965]'], ['["list", 7.830618947, 11.9025]', '["list", 7.927028438, 4.060910418]', '["list", 12.97299413]', '["list", 2.3126024e-05]', '["list", 24625708510000.0]']), ('The mean response is taken away and never added back to the predictions.', ['["list", 42.0, 26.916926]'], ['["list", 102.2765763, 110.78125]', '["list", 113.4703033, 98.08176652]', '["list", 85.70465555]', '["list", 2.2834899e-05]', '["list", 24315704340000.0]']), ("This averages the folds' means, which overweights rows in small folds. Average over all N rows.", ['["list", 19.93055556, 5.095013941]'], ['["list", 5.589225565, 11.9025]', '["list", 6.588484401, 3.637618259]', '["list", 6.900148219]', '["list", 1.081007e-05]', '["list", 11511085370000.0]']), ('These are training errors. Each row must be predicted by a fit that left its fold out.', ['["list", 14.96, 1.125974026]'], ['["list", 1.934579439, 8.265625]', '["list", 2.840189968, 2.680164156]', '["list", 2.472018081]', '["list", 2.82752e-06]', '["list", 3010880000000.0]'])]}
EXERCISES['lasso_path'] = {'parameters': ['X', 'y', 'lams'], 'symbols': None, 'probe': None, 'tolerance': (0.001, 1e-07, True), 'secret': False, 'pace': (6, 10.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAAAIQAAAAAAAAPC/"], ["array", "<f8", [3], "AAAAAAAAIEAAAAAAAADgPwAAAAAAAABA"]]', '["array", "<f8", [3, 2], "AAAAAAAAAAAAAAAAAAAAAOij3f///wtAoY92////378AAAAAAAAEQAAAAAAAAAAA"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [8, 3], "AAAAAAAA4L8AAAAAAAAEQAAAAAAAAPg/AAAAAAAA+D8AAAAAAAD4vwAAAAAAAPg/AAAAAAAAAEAAAAAAAAAIwAAAAAAAAOA/AAAAAAAABMAAAAAAAAAEQAAAAAAAAPi/AAAAAAAAAMAAAAAAAAAIwAAAAAAAAARAAAAAAAAAAMAAAAAAAAD4vwAAAAAAAPA/AAAAAAAABEAAAAAAAAD4PwAAAAAAAPi/AAAAAAAA4L8AAAAAAADwvwAAAAAAAABA"], ["array", "<f8", [8], "AAAAAAAA8L8AAAAAAAAQQAAAAAAAABhAAAAAAAAAAMAAAAAAAAAUwAAAAAAAAADAAAAAAAAAFEAAAAAAAADwvw=="], ["array", "<f8", [3], "MzMzMzMzREAzMzMzMzM0QDMzMzMzMyRA"]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "YTJVMCqpMz+Sy39Iv30tP2EyVTAqqRO/"], ["array", "<f8", [2], "YTJVMCqpIz9hMlUwKqkDPw=="]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAA8CV4F0IAAAB0HJoRQgAAAPAlePfB"], ["array", "<f8", [2], "AAAA8CV4B0IAAADwJXjnQQ=="]]'], 'mistakes': [('This has a row for each feature. Each row should be the coefficients at one penalty.', ['["array", "<f8", [2, 3], "AAAAAAAAAADoo93///8LQAAAAAAAAARAAAAAAAAAAAChj3b////fvwAAAAAAAAAA"]'], ['["array", "<f8", [3, 3], "UebPEZq41z8MKIWNc8rxP+EnwhGauPc/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [2, 2], "+n5qvHSTKD8VjErqBDQxPwAAAAAAAAAAYTJVMCqpA78="]', '["array", "<f8", [2, 2], "AAAAbC9WDUIAANgxIYkUQgAAAAAAAAAAAACg7yV458E="]']), ('The rows run from the largest penalty down. They should follow the order of `lams`.', ['["array", "<f8", [3, 2], "AAAAAAAAAAAAAAAAAAAAAAAAAAAAAARAAAAAAAAAAADoo93///8LQKGPdv///9+/"]'], ['["array", "<f8", [3, 3], "UebPEZq41z8AAAAAAAAAAAAAAAAAAAAADCiFjXPK8T8AAAAAAAAAAAAAAAAAAAAA4SfCEZq49z8AAAAAAAAAAAAAAAAAAAAA"]', '["array", "<f8", [2, 2], "+n5qvHSTKD8AAAAAAAAAABWMSuoENDE/YTJVMCqpA78="]', '["array", "<f8", [2, 2], "AAAAbC9WDUIAAAAAAAAAAAAA2DEhiRRCAACg7yV458E="]']), ('Every row is the last fit. If the fits share one array, store a copy of it each time.', ['["list", ["array", "<f8", [2], "AAAAAAAABEAAAAAAAAAAAA=="], ["array", "<f8", [2], "AAAAAAAABEAAAAAAAAAAAA=="], ["array", "<f8", [2], "AAAAAAAABEAAAAAAAAAAAA=="]]'], ['["list", ["array", "<f8", [3], "4SfCEZq49z8AAAAAAAAAAAAAAAAAAAAA"], ["array", "<f8", [3], "4SfCEZq49z8AAAAAAAAAAAAAAAAAAAAA"], ["array", "<f8", [3], "4SfCEZq49z8AAAAAAAAAAAAAAAAAAAAA"]]', '["list", ["array", "<f8", [2], "FYxK6gQ0MT9hMlUwKqkDvw=="], ["array", "<f8", [2], "FYxK6gQ0MT9hMlUwKqkDvw=="]]', '["list", ["array", "<f8", [2], "AADYMSGJFEIAAKDvJXjnwQ=="], ["array", "<f8", [2], "AADYMSGJFEIAAKDvJXjnwQ=="]]'])]}
EXERCISES['largest_penalty'] = {'parameters': [], 'symbols': None, 'probe': 'value', 'tolerance': (), 'secret': True, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", "a number"]', 'null')], 'described': [], 'mistakes': []}
EXERCISES['path_plot'] = {'parameters': [], 'symbols': None, 'probe': 'figure', 'tolerance': (), 'secret': True, 'pace': (0, 20.0), 'cell_seconds': 10.0, 'examples': [('["tuple"]', 'null')], 'described': [], 'mistakes': []}
EXERCISES['change_of_units'] = {'parameters': [], 'symbols': None, 'probe': 'choice', 'tolerance': (), 'secret': True, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["list", "a", "b", "c", "d"], false]', 'null')], 'described': [], 'mistakes': []}
EXERCISES['kept_features'] = {'parameters': [], 'symbols': None, 'probe': 'value', 'tolerance': (), 'secret': True, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", "a collection, such as a list, an array or a set"]', 'null')], 'described': [], 'mistakes': []}
EXERCISES['my_model'] = {'parameters': [], 'symbols': None, 'probe': 'model', 'tolerance': (), 'secret': True, 'pace': (0, 10.0), 'cell_seconds': 60.0, 'examples': [('["tuple", ["array", "<f8", [3, 10], "AAAAAACAREAAAAAAAAAAQJqZmZmZGThAAAAAAABAV0AAAAAAAEBkQGZmZmZmplpAAAAAAAAASEAAAAAAAAAQQNejcD0KVxJAAAAAAAAAWEAAAAAAAIBEQAAAAAAAAABAmpmZmZkZOEAAAAAAAEBXQAAAAAAAQGRAZmZmZmamWkAAAAAAAABIQAAAAAAAABBA16NwPQpXEkAAAAAAAABYQAAAAAAAgERAAAAAAAAAAECamZmZmRk4QAAAAAAAQFdAAAAAAABAZEBmZmZmZqZaQAAAAAAAAEhAAAAAAAAAEEDXo3A9ClcSQAAAAAAAAFhA"], "numbers"]', 'null')], 'described': [], 'mistakes': []}
EXERCISES['ridge_terms'] = {'parameters': ['b', 's', 'sigma', 'lam'], 'symbols': ['b', 's', 'sigma', 'lam'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 3.0, 4.0, 5.0, 2.0]', '["list", 1.0, 2.777777778]')], 'described': [], 'checks': ['["tuple", -3.0, 6.9, 7.2, 17.2]', '["tuple", 0.7, 4.5, 5.1, 3.9]', '["tuple", -0.5, 5.1, 7.7, 0.6]', '["tuple", -2.4, 8.8, 8.6, 12.3]', '["tuple", 1.1, 8.5, 5.8, 18.8]', '["tuple", -3.5, 4.1, 5.7, 6.1]', '["tuple", -1.5, 4.0, 7.4, 11.4]', '["tuple", 3.9, 1.7, 8.5, 15.0]', '["tuple", 1.1, 1.4, 8.4, 7.9]', '["tuple", 1.4, 7.2, 2.1, 13.5]', '["tuple", -2.5, 5.9, 8.1, 5.8]', '["tuple", -1.6, 3.5, 6.6, 16.6]', '["tuple", 0.7, 5.2, 4.2, 12.3]', '["tuple", -2.2, 7.2, 7.7, 16.2]', '["tuple", -3.1, 8.1, 4.0, 11.9]', '["tuple", -1.0, 5.5, 8.6, 5.6]', '["tuple", 1.7, 8.2, 8.9, 17.4]', '["tuple", -1.2, 8.2, 6.3, 1.9]', '["tuple", -2.0, 4.9, 5.6, 17.4]'], 'mistakes': [('The first entry is the bias itself. The question asks for its square.', ['["list", -1.0, 2.777777778]'], ['["list", 2.141078838, 0.615857165]', '["list", -0.325, 1.65880102]', '["list", 0.05263157895, 9.306832872]', '["list", 1.399052133, 1.461889895]', '["list", -0.7575091575, 0.3836627353]', '["list", 2.093137255, 1.280363322]', '["list", 1.11038961, 0.9235958846]', '["list", -3.502994012, 0.4404066119]', '["list", -0.9344086022, 1.1421436]', '["list", -0.9130434783, 0.0741020794]', '["list", 1.239316239, 2.827810651]', '["list", 1.321393035, 0.3773668969]', '["list", -0.492, 0.29952]', '["list", 1.523076923, 0.7796186719]', '["list", 1.8445, 0.324]', '["list", 0.5045045045, 3.301517734]', '["list", -1.15546875, 0.9910919189]', '["list", 0.2257425743, 3.190451916]', '["list", 1.560538117, 0.3090027952]']), ("The first entry is the square of the estimate's mean. The bias is that mean less the true b.", ['["list", 4.0, 2.777777778]'], ['["list", 0.7377455622, 0.615857165]', '["list", 0.140625, 1.65880102]', '["list", 0.2001385042, 9.306832872]', '["list", 1.001896633, 1.461889895]', '["list", 0.1172999772, 0.3836627353]', '["list", 1.979262784, 1.280363322]', '["list", 0.1517962557, 0.9235958846]', '["list", 0.1576137545, 0.4404066119]', '["list", 0.02742051104, 1.1421436]', '["list", 0.2371266541, 0.0741020794]', '["list", 1.589323544, 2.827810651]', '["list", 0.07762184104, 0.3773668969]', '["list", 0.043264, 0.29952]', '["list", 0.4582248521, 0.7796186719]', '["list", 1.57628025, 0.324]', '["list", 0.2455157861, 3.301517734]', '["list", 0.2965142822, 0.9910919189]', '["list", 0.9491775316, 3.190451916]', '["list", 0.193126747, 0.3090027952]']), ('The sum of x_i times the noise has variance sigma^2 s. Dividing it by s + lam divides that by the square.', ['["list", 1.0, 4.166666667]'], ['["list", 4.584218591, 2.151037344]', '["list", 0.105625, 3.096428571]', '["list", 0.002770083102, 10.40175439]', '["list", 1.95734687, 3.50521327]', '["list", 0.5738201237, 1.232234432]', '["list", 4.381223568, 3.185294118]', '["list", 1.232965087, 3.555844156]', '["list", 12.27096705, 4.326347305]', '["list", 0.8731194358, 7.587096774]', '["list", 0.8336483932, 0.2130434783]', '["list", 1.535904741, 5.607692308]', '["list", 1.746079552, 2.167164179]', '["list", 0.242064, 1.008]', '["list", 2.319763314, 2.533760684]', '["list", 3.40218025, 0.8]', '["list", 0.2545247951, 6.663063063]', '["list", 1.335108032, 3.094140625]', '["list", 0.05095970983, 3.92970297]', '["list", 2.435279213, 1.406278027]']), ('The noise has standard deviation sigma. A variance needs its square.', ['["list", 1.0, 0.5555555556]'], ['["list", 4.584218591, 0.08553571736]', '["list", 0.105625, 0.325255102]', '["list", 0.002770083102, 1.208679594]', '["list", 1.95734687, 0.1699871971]', '["list", 0.5738201237, 0.06614874747]', '["list", 4.381223568, 0.2246251442]', '["list", 1.232965087, 0.1248102547]', '["list", 12.27096705, 0.05181254258]', '["list", 0.8731194358, 0.1359694762]', '["list", 0.8336483932, 0.03528670447]', '["list", 1.535904741, 0.349112426]', '["list", 1.746079552, 0.05717680255]', '["list", 0.242064, 0.07131428571]', '["list", 2.319763314, 0.1012491782]', '["list", 3.40218025, 0.081]', '["list", 0.2545247951, 0.3838974109]', '["list", 1.335108032, 0.1113586426]', '["list", 0.05095970983, 0.5064209391]', '["list", 2.435279213, 0.05517907056]'])]}
EXERCISES['best_penalty'] = {'parameters': ['b', 's', 'sigma'], 'symbols': ['b', 's', 'sigma'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 4.0, 5.0, 3.0]', '0.5625')], 'described': [], 'checks': ['["tuple", -2.2, 5.3, 7.4]', '["tuple", 2.0, 3.9, 1.4]', '["tuple", -3.6, 2.5, 7.6]', '["tuple", 3.1, 8.3, 6.4]', '["tuple", -4.0, 4.7, 4.4]', '["tuple", -3.6, 2.1, 5.7]', '["tuple", -3.7, 1.6, 4.9]', '["tuple", -3.7, 5.4, 7.6]', '["tuple", 1.7, 4.9, 6.4]', '["tuple", -2.5, 4.8, 3.9]', '["tuple", -1.9, 2.5, 2.2]', '["tuple", 1.7, 8.6, 7.8]', '["tuple", -0.3, 3.7, 6.2]', '["tuple", 3.2, 5.2, 6.3]', '["tuple", -2.1, 5.1, 2.9]', '["tuple", -2.1, 4.9, 4.4]', '["tuple", 3.2, 7.9, 6.0]', '["tuple", -1.1, 4.1, 1.8]'], 'mistakes': [('This is upside down. More noise should call for more shrinkage, and a stronger signal for less.', ['1.777777778'], ['0.08838568298', '2.040816327', '0.2243767313', '0.2346191406', '0.826446281', '0.3988919668', '0.570179092', '0.2370152355', '0.07055664062', '0.4109138725', '0.7458677686', '0.04750164366', '0.002341311134', '0.2579994961', '0.5243757432', '0.2277892562', '0.2844444444', '0.3734567901']), ('This is the root of the answer. Both terms of the error are in squared units.', ['0.75'], ['-3.363636364', '0.7', '-2.111111111', '2.064516129', '-1.1', '-1.583333333', '-1.324324324', '-2.054054054', '3.764705882', '-1.56', '-1.157894737', '4.588235294', '-20.66666667', '1.96875', '-1.380952381', '-2.095238095', '1.875', '-1.636363636']), ("A factor s is left over. It is in both terms of the derivative's numerator, so it cancels.", ['2.8125'], ['59.96446281', '1.911', '11.14197531', '35.37648283', '5.687', '5.264583333', '2.806135866', '22.78334551', '69.44775087', '11.68128', '3.351800554', '181.0463668', '1580.311111', '20.15507812', '9.72585034', '21.51111111', '27.7734375', '10.9785124'])]}
EXERCISES['larger_penalty'] = {'parameters': [], 'symbols': None, 'probe': 'choice', 'tolerance': (), 'secret': True, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["list", "a", "b", "c", "d", "e"], true]', 'null')], 'described': [], 'mistakes': []}
EXERCISES['ridge'] = {'parameters': ['X', 'y', 'lam'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (13, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAAAIQAAAAAAAAPC/"], 2.0]', '["array", "<f8", [2], "rNOku7u7+z9RuxQRERGxPw=="]'), ('["tuple", ["array", "<f8", [1, 3], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAABA"], ["array", "<f8", [1], "AAAAAAAACEA="], 0.5]', '["array", "<f8", [3], "IEZ/ndiJ3T8gRn+d2IndP5AEjZ3Yie0/"]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [3, 2], "AAAAAAAABEAAAAAAAADwPwAAAAAAAPi/AAAAAAAACMAAAAAAAAAAwAAAAAAAAADA"], ["array", "<f8", [3], "AAAAAAAAAMAAAAAAAADgPwAAAAAAAATA"], 0.5]', '["tuple", ["array", "<f8", [6, 3], "AAAAAAAABEAAAAAAAAAAwAAAAAAAAATAAAAAAAAAAMAAAAAAAADgPwAAAAAAAPi/AAAAAAAACEAAAAAAAAAEQAAAAAAAAARAAAAAAAAA+L8AAAAAAAAEwAAAAAAAAPi/AAAAAAAA+D8AAAAAAADgvwAAAAAAAOA/AAAAAAAA+L8AAAAAAADwvwAAAAAAAPi/"], ["array", "<f8", [6], "AAAAAAAAAEAAAAAAAAD4vwAAAAAAAADAAAAAAAAA+L8AAAAAAAAEwAAAAAAAAATA"], 4.0]', '["tuple", ["array", "<f8", [2, 3], "AAAAAAAA8D8AAAAAAADwPwAAAAAAAPi/AAAAAAAA+D8AAAAAAAD4vwAAAAAAAOC/"], ["array", "<f8", [2], "AAAAAAAA+L8AAAAAAADwPw=="], 1.5]', '["tuple", ["array", "<f8", [4, 9], "AAAAAAAABEAAAAAAAAAAwAAAAAAAAABAAAAAAAAABMAAAAAAAAAEQAAAAAAAAOC/AAAAAAAA8L8AAAAAAADgvwAAAAAAAOC/AAAAAAAACEAAAAAAAAD4vwAAAAAAAPC/AAAAAAAACEAAAAAAAAAIQAAAAAAAAARAAAAAAAAA8D8AAAAAAAAEwAAAAAAAAAjAAAAAAAAA8L8AAAAAAAAAwAAAAAAAAOA/AAAAAAAA8D8AAAAAAAD4PwAAAAAAAOA/AAAAAAAACMAAAAAAAAAAwAAAAAAAAAhAAAAAAAAACEAAAAAAAAAAQAAAAAAAAOA/AAAAAAAA+D8AAAAAAAAEQAAAAAAAAPg/AAAAAAAABMAAAAAAAAAAwAAAAAAAAABA"], ["array", "<f8", [4], "AAAAAAAAAEAAAAAAAADgPwAAAAAAAPC/AAAAAAAAAEA="], 0.2]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "RcGEuA/Mwz7oIceUF7K9PkXBhLgPzKO+"], 2.0]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAYNcdBEIAAAAQwyz+QQAAAGDXHeTB"], 2.0]'], 'mistakes': [('The penalty is added to every entry of X^T X. It belongs on the diagonal alone.', ['["array", "<f8", [2], "33opSZIkCUBCCq1t27b9vw=="]', '["array", "<f8", [3], "AAAAAAAA+L8AAAAAAAD4vwAAAAAAAAhA"]'], ['["array", "<f8", [2], "AAAAAAAA4L8AAAAAAADgPw=="]', '["array", "<f8", [3], "Dl5XriCG0T/xRgQxuQK5P2kP4qjvbNe/"]', '["array", "<f8", [3], "0b3+EBERwT+n4nJ3d3fnvzMzMzMzM+M/"]', '["array", "<f8", [9], "sVofKhvT3T/31yh0KQHUPwIIRy+HBaI/kj9ivOk01L9dRYDPsmq1P2BzIssPRru/esNzcmOzyb/1Z7U7wYm7vxaeVwElWsW/"]', '["array", "<f8", [2], "lzaqBBkcvz6WrKFIDmKyvg=="]', '["array", "<f8", [2], "AADglpuc/0EAACDZ/q3ywQ=="]']), ('The first coefficient is not penalised. X is used as given, and all its columns are treated alike.', ['["array", "<f8", [2], "Qgqtbdu2DUBlkXXbtm3bvw=="]', '["array", "<f8", [3], "AAAAAAAACEAAAAAAAAAAAAAAAAAAAAAA"]'], ['["array", "<f8", [2], "p5gbvS4U3b9C4rIcNa7cPw=="]', '["array", "<f8", [3], "ZuBo1ROHzz///JmxW+SRv8ITev1JnMu/"]', '["array", "<f8", [3], "EldbG+2rhj8v9UemsGviv94/mWyjfdU/"]', '["array", "<f8", [9], "oLGbB2NM5z+0lsMknBq7P4swlKBcMLM/KfXRl5FCxL9pxJDqDp+vv4Va4HGso7e/JbnyzGE0pr9imZTqO7e4P2k2dPICwLY/"]', '["array", "<f8", [2], "oHhe1Q5iwj7ol77YDPiQvg=="]', '["array", "<f8", [2], "AAAw2f6tAkIAAEBSJj7RwQ=="]']), ('The penalty is multiplied by N. That suits a mean squared error, but our objective has the sum.', ['["array", "<f8", [2], "9dJn27Zt6z8utGCSJEnCPw=="]', '["array", "<f8", [3], "IEZ/ndiJ3T8gRn+d2IndP5AEjZ3Yie0/"]'], ['["array", "<f8", [2], "AAAAAADA0r8AAAAAAIDTPw=="]', '["array", "<f8", [3], "vkJO9zTCuj8WPztY7mmkv6OVQY2w3LO/"]', '["array", "<f8", [3], "YiVGOw2daz9aHoa/L7Hcv39uKkIRitA/"]', '["array", "<f8", [9], "n6aq2vse3D+5A/+XB7LQPzeCYI/6ZMU/5ve0xWA+zL8/ip7C77nFP8LSWY9zNpa/GlnX2u0kqL/bgjWZVWemPyOQioC8t6W/"]', '["array", "<f8", [2], "6Je+2Az4oD7vSjH+FqB2Pg=="]', '["array", "<f8", [2], "AABAUiY+4UEzM7NtiP22QQ=="]']), ('The penalty is squared. Rows that you append to X need its square root, as X^T X squares them.', ['["array", "<f8", [2], "vvVSkiRJ8j8utGCSJEnCPw=="]', '["array", "<f8", [3], "uB6F61G43j+4HoXrUbjeP7gehetRuO4/"]'], ['["array", "<f8", [2], "EVOzouWr3L+DU51ZhN7cPw=="]', '["array", "<f8", [3], "wLRGStymwD/BszEArTSmvz1LmoPDsrm/"]', '["array", "<f8", [3], "2WRMrCQXcT/PUOGq4CfgvwCWRJaGmtI/"]', '["array", "<f8", [9], "Pa1XHzM63T/ccO1+9NHRP5yAFCjqNMY/7LIsGFSUzb9oh1LTWxDGPyYcjA+XrJi/W1FXp5FmqL8XNuVdai+pP02K/IxKFaa/"]', '["array", "<f8", [2], "o+pKmBKgpj7vSjH+FqB2Pg=="]', '["array", "<f8", [2], "AADAbYj95kEzM7NtiP22QQ=="]']), ('The identity matrix is N by N here. It is added to X^T X, which is p by p.', ['raises ValueError', '["array", "<f8", [3], "AAAAAAAA+L8AAAAAAAD4vwAAAAAAAAhA"]'], ['raises ValueError', 'raises ValueError', 'raises ValueError', 'raises ValueError', 'raises ValueError', 'raises ValueError'])]}
EXERCISES['ridge_bias_variance'] = {'parameters': ['X', 'beta', 'sigma', 'lam'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (10, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [2], "AAAAAAAACEAAAAAAAADwvw=="], 2.0, 2.0]', '["tuple", 1.505185185, 0.6281481481]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [3, 2], "AAAAAAAABMAAAAAAAAAAwAAAAAAAAOC/AAAAAAAACMAAAAAAAAAIwAAAAAAAAARA"], ["array", "<f8", [2], "AAAAAAAA8L8AAAAAAADwPw=="], 1.0, 0.5]', '["tuple", ["array", "<f8", [3, 3], "AAAAAAAA+D8AAAAAAAAAwAAAAAAAAPC/AAAAAAAACMAAAAAAAADgPwAAAAAAAARAAAAAAAAACEAAAAAAAADwvwAAAAAAAOA/"], ["array", "<f8", [3], "AAAAAAAACEAAAAAAAADwvwAAAAAAAADA"], 0.5, 6.0]', '["tuple", ["array", "<f8", [20, 7], "AAAAAAAACEAAAAAAAADwvwAAAAAAAOC/AAAAAAAAAMAAAAAAAAAEwAAAAAAAAATAAAAAAAAACMAAAAAAAADgvwAAAAAAAATAAAAAAAAAAEAAAAAAAAAEQAAAAAAAAPC/AAAAAAAA+D8AAAAAAAAEQAAAAAAAAAjAAAAAAAAA4L8AAAAAAAAEwAAAAAAAAOC/AAAAAAAABEAAAAAAAADgPwAAAAAAAPC/AAAAAAAAAEAAAAAAAAAEQAAAAAAAAPg/AAAAAAAAAEAAAAAAAAAEwAAAAAAAAPC/AAAAAAAABEAAAAAAAAAAQAAAAAAAAADAAAAAAAAA8D8AAAAAAADwvwAAAAAAAPg/AAAAAAAA8L8AAAAAAAAEQAAAAAAAAPA/AAAAAAAA4D8AAAAAAADgvwAAAAAAAAjAAAAAAAAACMAAAAAAAAAEwAAAAAAAAAhAAAAAAAAA4D8AAAAAAAAIQAAAAAAAAOC/AAAAAAAABEAAAAAAAAD4vwAAAAAAAPi/AAAAAAAAAMAAAAAAAAD4vwAAAAAAAOA/AAAAAAAABEAAAAAAAAAIwAAAAAAAAPg/AAAAAAAACMAAAAAAAAAAQAAAAAAAAAhAAAAAAAAA4L8AAAAAAAAAwAAAAAAAAOC/AAAAAAAACEAAAAAAAAAEwAAAAAAAAABAAAAAAAAAAMAAAAAAAADgvwAAAAAAAPg/AAAAAAAABMAAAAAAAADwvwAAAAAAAPg/AAAAAAAA8D8AAAAAAADgvwAAAAAAAABAAAAAAAAAAEAAAAAAAAAAQAAAAAAAAPg/AAAAAAAA+L8AAAAAAADwvwAAAAAAAOA/AAAAAAAA8L8AAAAAAAAIQAAAAAAAAARAAAAAAAAA4D8AAAAAAAAIwAAAAAAAAADAAAAAAAAA+L8AAAAAAAD4vwAAAAAAAPg/AAAAAAAABEAAAAAAAAAAQAAAAAAAAAhAAAAAAAAACEAAAAAAAADwvwAAAAAAAPg/AAAAAAAAAEAAAAAAAAAEwAAAAAAAAATAAAAAAAAABEAAAAAAAAAEQAAAAAAAAADAAAAAAAAACMAAAAAAAAAEQAAAAAAAAOC/AAAAAAAABMAAAAAAAADgPwAAAAAAAABAAAAAAAAAAEAAAAAAAADgPwAAAAAAAABAAAAAAAAAAEAAAAAAAAD4vwAAAAAAAPi/AAAAAAAA4D8AAAAAAADwPwAAAAAAAOC/AAAAAAAA+D8AAAAAAADgvwAAAAAAAABAAAAAAAAA4L8AAAAAAAAAwAAAAAAAAPi/AAAAAAAACMAAAAAAAAAIwAAAAAAAAOC/AAAAAAAABEAAAAAAAADwPwAAAAAAAADAAAAAAAAA+D8AAAAAAAAEwAAAAAAAAOC/AAAAAAAA8D8AAAAAAAAEQAAAAAAAAOA/AAAAAAAAAEAAAAAAAADgPwAAAAAAAPg/AAAAAAAA8D8AAAAAAAAAQAAAAAAAAABAAAAAAAAACEAAAAAAAAD4Pw=="], ["array", "<f8", [7], "AAAAAAAACMAAAAAAAAAAQAAAAAAAAPC/AAAAAAAACEAAAAAAAAAIwAAAAAAAAPg/AAAAAAAABMA="], 3.0, 30.0]', '["tuple", ["array", "<f8", [3, 5], "AAAAAAAA8L8AAAAAAAAIwAAAAAAAAADAAAAAAAAA+D8AAAAAAADwvwAAAAAAAOA/AAAAAAAAAEAAAAAAAADwvwAAAAAAAPi/AAAAAAAABMAAAAAAAADwPwAAAAAAAATAAAAAAAAA4L8AAAAAAAD4vwAAAAAAAPC/"], ["array", "<f8", [5], "AAAAAAAA8D8AAAAAAAAEwAAAAAAAAARAAAAAAAAA4D8AAAAAAADwPw=="], 1.5, 2.5]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [2], "rthfdk8eZj+Sy39Iv31Nvw=="], 0.0018, 2.0]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [2], "AAAAAMAgL0EAAAAAgMAUwQ=="], 680000.0, 2.0]'], 'mistakes': [('These are sums over the rows. Divide each by N.', ['["array", "<f8", [2], "FSqxy+0PEkASvqE3ryb+Pw=="]'], ['["array", "<f8", [2], "WHNSh0+vmj+awmkS0zX+Pw=="]', '["array", "<f8", [2], "22zu4A6rKUDJPqnuwe/MPw=="]', '["array", "<f8", [2], "t04SAb0zb0BnaJfKNkw9QA=="]', '["array", "<f8", [2], "fOvaFhnmE0AMhOY4jBsSQA=="]', '["array", "<f8", [2], "B5Bo3aKuzj5CfnOM1pu5Pg=="]', '["array", "<f8", [2], "AADeMGFiXkIAAETeMFxJQg=="]']), ("The variance adds up the diagonal of S. A fitted value's variance has the squares of its whole row.", ['["tuple", 1.505185185, 1.244444444]'], ['["tuple", 0.008686460695, 0.6477513228]', '["tuple", 4.278032629, 0.1240477634]', '["tuple", 12.48084109, 2.102344655]', '["tuple", 1.658235028, 1.832863744]', '["tuple", 1.2192e-06, 1.008e-06]', '["tuple", 173999407400.0, 143857777800.0]']), ('The variance averages over all N^2 entries of S. Sum along each row, and average over the rows.', ['["tuple", 1.505185185, 0.209382716]'], ['["tuple", 0.008686460695, 0.2097934163]', '["tuple", 4.278032629, 0.02511853552]', '["tuple", 12.48084109, 0.07324427762]', '["tuple", 1.658235028, 0.5029891214]', '["tuple", 1.2192e-06, 1.696e-07]', '["tuple", 173999407400.0, 24204641980.0]']), ('The variance uses sigma, which is a standard deviation, where it needs the noise variance.', ['["tuple", 1.505185185, 0.3140740741]'], ['["tuple", 0.008686460695, 0.629380249]', '["tuple", 4.278032629, 0.1507112131]', '["tuple", 12.48084109, 0.4882951842]', '["tuple", 1.658235028, 1.005978243]', '["tuple", 1.2192e-06, 0.000282666667]', '["tuple", 173999407400.0, 106785.1852]']), ('This is the squared bias of the coefficients. The question asks for that of the fitted values.', ['["tuple", 1.937777778, 0.6281481481]'], ['["tuple", 0.0007263322, 0.629380249]', '["tuple", 0.2041911312, 0.07535560657]', '["tuple", 0.6424621808, 1.464885552]', '["tuple", 0.7413188336, 1.508967364]', '["tuple", 1.5696e-06, 5.088e-07]', '["tuple", 224007111100.0, 72613925930.0]'])]}
EXERCISES['ridge_solution'] = {'parameters': ['X', 'y', 'lam', 'identity'], 'symbols': ['X', 'y', 'lam', 'identity'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/AAAAAAAA8D8AAAAAAAAAAAAAAAAAAPA/"], ["array", "<f8", [3], "AAAAAAAAEEAAAAAAAAAIQAAAAAAAAPC/"], 2.0, ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8="]]', '["array", "<f8", [2], "rNOku7u7+z9RuxQRERGxPw=="]')], 'described': [], 'checks': ['["tuple", ["array", "<f8", [3, 1], "AAAAAAAA+L8AAAAAAAAIwAAAAAAAAABA"], ["array", "<f8", [3], "AAAAAAAA+D8AAAAAAADwvwAAAAAAAPC/"], 2.2, ["array", "<f8", [1, 1], "AAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [4, 2], "AAAAAAAA4D8AAAAAAADgvwAAAAAAAPC/AAAAAAAA+D8AAAAAAAD4PwAAAAAAAAhAAAAAAAAA8D8AAAAAAADgvw=="], ["array", "<f8", [4], "AAAAAAAA4D8AAAAAAAAEQAAAAAAAAPg/AAAAAAAA+D8="], 2.4, ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [8, 4], "AAAAAAAACEAAAAAAAAAEQAAAAAAAAPg/AAAAAAAABMAAAAAAAAD4PwAAAAAAAPi/AAAAAAAA8D8AAAAAAADgPwAAAAAAAATAAAAAAAAABMAAAAAAAADgPwAAAAAAAARAAAAAAAAA4L8AAAAAAADwPwAAAAAAAPC/AAAAAAAAAMAAAAAAAAAIwAAAAAAAAARAAAAAAAAA+L8AAAAAAADgvwAAAAAAAABAAAAAAAAA4L8AAAAAAAAIQAAAAAAAAPA/AAAAAAAACEAAAAAAAADwPwAAAAAAAPC/AAAAAAAA4D8AAAAAAAAEwAAAAAAAAABAAAAAAAAABMAAAAAAAAAAwA=="], ["array", "<f8", [8], "AAAAAAAA8D8AAAAAAADgvwAAAAAAAPg/AAAAAAAACMAAAAAAAADgvwAAAAAAAARAAAAAAAAA+D8AAAAAAAD4Pw=="], 6.9, ["array", "<f8", [4, 4], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [3, 2], "AAAAAAAA8L8AAAAAAADwvwAAAAAAAATAAAAAAAAABMAAAAAAAAAEQAAAAAAAAOA/"], ["array", "<f8", [3], "AAAAAAAABEAAAAAAAAAIwAAAAAAAAAjA"], 6.8, ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [5, 3], "AAAAAAAA8D8AAAAAAADgPwAAAAAAAATAAAAAAAAA4L8AAAAAAADwPwAAAAAAAARAAAAAAAAAAEAAAAAAAAAEQAAAAAAAAABAAAAAAAAA4D8AAAAAAAAEwAAAAAAAAPg/AAAAAAAAAEAAAAAAAAAAQAAAAAAAAARA"], ["array", "<f8", [5], "AAAAAAAA4D8AAAAAAADwPwAAAAAAAPg/AAAAAAAABMAAAAAAAAD4vw=="], 8.9, ["array", "<f8", [3, 3], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/"]]', '["tuple", ["array", "<f8", [3, 1], "AAAAAAAAAMAAAAAAAADgvwAAAAAAAAjA"], ["array", "<f8", [3], "AAAAAAAA+D8AAAAAAADgPwAAAAAAAPi/"], 1.9, ["array", "<f8", [1, 1], "AAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [4, 2], "AAAAAAAABMAAAAAAAADgPwAAAAAAAPg/AAAAAAAA8L8AAAAAAADgPwAAAAAAAATAAAAAAAAACEAAAAAAAAD4vw=="], ["array", "<f8", [4], "AAAAAAAACEAAAAAAAAD4PwAAAAAAAATAAAAAAAAA4L8="], 5.9, ["array", "<f8", [2, 2], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8="]]', '["tuple", ["array", "<f8", [8, 4], "AAAAAAAA+L8AAAAAAAAAwAAAAAAAAATAAAAAAAAACMAAAAAAAAAAwAAAAAAAAPi/AAAAAAAABMAAAAAAAAAIwAAAAAAAAPi/AAAAAAAAAMAAAAAAAADwvwAAAAAAAPg/AAAAAAAA+L8AAAAAAAAIQAAAAAAAAABAAAAAAAAAAMAAAAAAAAD4PwAAAAAAAADAAAAAAAAA+D8AAAAAAAAIwAAAAAAAAAhAAAAAAAAAAMAAAAAAAADwPwAAAAAAAABAAAAAAAAAAMAAAAAAAAD4vwAAAAAAAADAAAAAAAAAAEAAAAAAAADwPwAAAAAAAAjAAAAAAAAACEAAAAAAAAAIQA=="], ["array", "<f8", [8], "AAAAAAAAAMAAAAAAAAAIwAAAAAAAAAhAAAAAAAAA+D8AAAAAAAAIwAAAAAAAAPg/AAAAAAAAAEAAAAAAAADwvw=="], 4.5, ["array", "<f8", [4, 4], "AAAAAAAA8D8AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAPA/AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAADwPwAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA8D8="]]'], 'mistakes': [('The penalty has the wrong sign. It adds to the curvature of the RSS.', ['["array", "<f8", [2], "AAAAAAAAAEAAAAAAAAAcQA=="]'], ['["array", "<f8", [1], "rFfaBmWFuL8="]', '["array", "<f8", [2], "ZtZeRbcXxL/gdUShiAXqPw=="]', '["array", "<f8", [4], "M8kiY18usr/66+AjDELzv+gS7/gmsdo/M1vVOdai9b8="]', '["array", "<f8", [2], "qpFcjRPX3T+ZtElIGyzlvw=="]', '["array", "<f8", [3], "3H6HD91V9z8sgAo/aFHePzxQ+s0D6u6/"]', '["array", "<f8", [1], "RsVsA58xvD8="]', '["array", "<f8", [2], "f//U4s0+8b8ev2o2Zffhvw=="]', '["array", "<f8", [4], "XVhT6i3N2L9vllbwUGXeP4L0yRhDI7q/t7GwW9h/6z8="]']), ('The penalty is doubled. Both terms of the gradient carry a factor 2, so it cancels.', ['["array", "<f8", [2], "vvVSkiRJ8j8utGCSJEnCPw=="]'], ['["array", "<f8", [1], "0aEZ7fRIsL8="]', '["array", "<f8", [2], "g0Mwja1HrT9WAdlU5onbPw=="]', '["array", "<f8", [4], "UvZvshCAtD+zmlIAA5/APw8D/q37h8M/o3RzdhUX0D8="]', '["array", "<f8", [2], "E3c1a3sjxb+k09Rhbr/NPw=="]', '["array", "<f8", [3], "SBAm/Sinub9qBiBN773RP3SpCPZqR7y/"]', '["array", "<f8", [1], "V8BJLLHEsj8="]', '["array", "<f8", [2], "LSv7lP2Yyb/6mZwQMXvPPw=="]', '["array", "<f8", [4], "+cYK2R20yb9y0gIT+33TP5BNVdn/XK2/pWoOmwf64j8="]']), ("The penalty is halved. The gradient of the sum of squared coefficients has a factor 2, like the RSS's.", ['["array", "<f8", [2], "AAAAAAAAA0AAAAAAAADAvw=="]'], ['["array", "<f8", [1], "XQETxmWSs78="]', '["array", "<f8", [2], "8e0gacUtpz+y3lnP0anhPw=="]', '["array", "<f8", [4], "wxU2ncIFsj/5gOSIOm3ZP2439ikdRc8/k9gwqTMl4T8="]', '["array", "<f8", [2], "O2vu4qFK4L8iR8tlyfrmPw=="]', '["array", "<f8", [3], "YhEOeIPx07+mZ5C34l/hPygi6l/Fsse/"]', '["array", "<f8", [1], "cVMGmwOJtj8="]', '["array", "<f8", [2], "aPsR71JEzL+yrkVb8tDZPw=="]', '["array", "<f8", [4], "BFAFzqTl0L9ZWV7f7ujXP04ldX9wnLS/Enb9hnFl5j8="]']), ('This is plain least squares. The penalty adds a term to the gradient.', ['["array", "<f8", [2], "AAAAAAAAEEAAAAAAAADwvw=="]'], ['["array", "<f8", [1], "YNWxo837tL8="]', '["array", "<f8", [2], "s58SHBwcnD96AJaTk5PjPw=="]', '["array", "<f8", [4], "iaWsVhLPpj90jKFgKtzpP/0sy13oltY/xq2UsoSN7j8="]', '["array", "<f8", [2], "bgcl9zTC+r+q7v5phOUCQA=="]', '["array", "<f8", [3], "xgMMeg855r88070qbZPrPx7vvVenZcy/"]', '["array", "<f8", [1], "E670OaQmuD8="]', '["array", "<f8", [2], "QlY2+jh9x793F4ib3NrhPw=="]', '["array", "<f8", [4], "oU2EiPHV0r9tE9dCI9DZPwQsaBes9La/P+lxTFDb5z8="]']), ('The penalty is outside the inverse. Collect both terms that multiply beta, and then invert.', ['["array", "<f8", [2], "AAAAAAAAMkAAAAAAAAAIQA=="]'], ['["array", "<f8", [1], "I28Zbd6nBsA="]', '["array", "<f8", [2], "kov3BAUFDUBqshQDAwMyQA=="]', '["array", "<f8", [4], "qErG9+YISUCFPiiNcBUjwBsDgJ366UpAhQrMEjZaSkA="]', '["array", "<f8", [2], "7m1lTyOsMsCu2B1afSk6QA=="]', '["array", "<f8", [3], "/YG095CjJ8Dz0ocNWpJSQLg+ahuYJT3A"]', '["array", "<f8", [1], "CQTcITXBA0A="]', '["array", "<f8", [2], "0eKU0haxR8BBO9DY0e1EQA=="]', '["array", "<f8", [4], "oDIfjK9WKcAB+IZGoLNGQLkx4qcWUiZAq/5SUNuvYEA="]'])]}
EXERCISES['stationary_points'] = {'parameters': ['z', 's', 'lam'], 'symbols': ['z', 's', 'lam'], 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (0, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 7.0, 2.0, 3.0]', '["list", 2.0, 5.0]')], 'described': [], 'checks': ['["tuple", 8.2, 2.9, 8.7]', '["tuple", 8.4, 2.2, 2.1]', '["tuple", 6.5, 3.7, 8.0]', '["tuple", -6.0, 5.3, 4.8]', '["tuple", 1.9, 7.4, 2.6]', '["tuple", -8.3, 4.5, 7.9]', '["tuple", -5.4, 5.1, 2.1]', '["tuple", 5.6, 1.4, 1.6]', '["tuple", 3.8, 6.1, 8.9]', '["tuple", 3.4, 5.6, 4.2]', '["tuple", -1.9, 2.9, 6.6]', '["tuple", -4.5, 7.3, 6.8]', '["tuple", -2.5, 1.4, 8.0]', '["tuple", -1.1, 7.5, 4.1]', '["tuple", -3.4, 8.3, 7.6]', '["tuple", 7.7, 2.5, 7.6]', '["tuple", -5.4, 3.1, 1.7]', '["tuple", 1.9, 8.9, 2.6]'], 'mistakes': [('The two have changed places. Where b is positive, |b| is b, and the penalty pulls it down.', ['["list", 5.0, 2.0]'], ['["list", 5.827586207, -0.1724137931]', '["list", 4.772727273, 2.863636364]', '["list", 3.918918919, -0.4054054054]', '["list", -0.2264150943, -2.037735849]', '["list", 0.6081081081, -0.09459459459]', '["list", -0.08888888889, -3.6]', '["list", -0.6470588235, -1.470588235]', '["list", 5.142857143, 2.857142857]', '["list", 2.081967213, -0.8360655738]', '["list", 1.357142857, -0.1428571429]', '["list", 1.620689655, -2.931034483]', '["list", 0.3150684932, -1.547945205]', '["list", 3.928571429, -7.5]', '["list", 0.4, -0.6933333333]', '["list", 0.5060240964, -1.325301205]', '["list", 6.12, 0.04]', '["list", -1.193548387, -2.290322581]', '["list", 0.5056179775, -0.07865168539]']), ('The penalty is halved. The 1/2 in front of s b^2 cancels the 2 that its derivative brings down.', ['["list", 2.75, 4.25]'], ['["list", 1.327586207, 4.327586207]', '["list", 3.340909091, 4.295454545]', '["list", 0.6756756757, 2.837837838]', '["list", -1.58490566, -0.679245283]', '["list", 0.08108108108, 0.4324324324]', '["list", -2.722222222, -0.9666666667]', '["list", -1.264705882, -0.8529411765]', '["list", 3.428571429, 4.571428571]', '["list", -0.106557377, 1.352459016]', '["list", 0.2321428571, 0.9821428571]', '["list", -1.793103448, 0.4827586207]', '["list", -1.082191781, -0.1506849315]', '["list", -4.642857143, 1.071428571]', '["list", -0.42, 0.1266666667]', '["list", -0.8674698795, 0.04819277108]', '["list", 1.56, 4.6]', '["list", -2.016129032, -1.467741935]', '["list", 0.06741573034, 0.3595505618]']), ('The penalty is not divided by s. Both z and lam stand on the other side of the equation.', ['["list", 0.5, 6.5]'], ['["list", -5.872413793, 11.52758621]', '["list", 1.718181818, 5.918181818]', '["list", -6.243243243, 9.756756757]', '["list", -5.932075472, 3.667924528]', '["list", -2.343243243, 2.856756757]', '["list", -9.744444444, 6.055555556]', '["list", -3.158823529, 1.041176471]', '["list", 2.4, 5.6]', '["list", -8.27704918, 9.52295082]', '["list", -3.592857143, 4.807142857]', '["list", -7.255172414, 5.944827586]', '["list", -7.416438356, 6.183561644]', '["list", -9.785714286, 6.214285714]', '["list", -4.246666667, 3.953333333]', '["list", -8.009638554, 7.190361446]', '["list", -4.52, 10.68]', '["list", -3.441935484, -0.04193548387]', '["list", -2.386516854, 2.813483146]'])]}
EXERCISES['soft_threshold'] = {'parameters': ['z', 't'], 'symbols': None, 'probe': None, 'tolerance': (1e-05, 1e-08, True), 'secret': False, 'pace': (22, 2.0), 'cell_seconds': 10.0, 'examples': [('["tuple", 5.0, 2.0]', '3.0'), ('["tuple", -5.0, 2.0]', '-3.0'), ('["tuple", 1.5, 2.0]', '0.0')], 'described': [], 'checks': ['["tuple", 8.26, 0.95]', '["tuple", 1.42, 4.89]', '["tuple", 5.99, 4.2]', '["tuple", -7.9, 2.04]', '["tuple", -0.68, 0.35]', '["tuple", 8.42, 2.38]', '["tuple", 2.15e-06, 8.6e-07]', '["tuple", -2.15e-06, 8.6e-07]', '["tuple", 31500000000.0, 12600000000.0]', '["tuple", -31500000000.0, 12600000000.0]'], 'mistakes': [('A z beyond the threshold is kept as it is, which is hard thresholding. Move it towards 0 by t.', ['5.0', '-5.0', '0.0'], ['8.26', '0.0', '5.99', '-7.9', '-0.68', '8.42', '2.15e-06', '-2.15e-06', '31500000000.0', '-31500000000.0']), ('Every negative z becomes 0. One below -t should move up by t.', ['3.0', '0', '0'], ['7.31', '0', '1.79', '0', '0', '6.04', '1.29e-06', '0', '18900000000.0', '0']), ('The sign of z is lost. A negative z stays negative, or becomes 0.', ['3.0', '3.0', '0'], ['7.31', '0', '1.79', '5.86', '0.33', '6.04', '1.29e-06', '1.29e-06', '18900000000.0', '18900000000.0']), ('A small z is carried past 0 to the other side. It should stop at 0.', ['3.0', '-3.0', '-0.5'], ['7.31', '-3.47', '1.79', '-5.86', '-0.33', '6.04', '1.29e-06', '-1.29e-06', '18900000000.0', '-18900000000.0'])]}
