"""Put an answer to use on one case: call a function, or evaluate a formula."""

from __future__ import annotations

import functools
import numbers
from collections.abc import Callable, Mapping, Sequence
from typing import Any

import numpy as np

from autograder.sandbox.figures import read_figure
from autograder.sandbox.readers import read_choice, read_model, read_value
from autograder.sandbox.values import Unclear, Unusable, WrongForm, dumps, loads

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
