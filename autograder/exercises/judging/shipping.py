"""Encode a case's arguments for the student's process, functions and generators among them."""

import ast
import functools
import inspect
import json
import symtable
import sys
import sysconfig
import textwrap
from types import FunctionType, ModuleType
from typing import Any

import numpy as np

from autograder.exercises.declaring.declaration import Exercise
from autograder.sandbox import values


def pack(value: Any, exercise: Exercise) -> str:
    solutions = [exercise.reference, *exercise.alternatives]

    def as_code(thing: Any) -> Any:
        if isinstance(thing, np.random.Generator):
            return ["generator", json.dumps(thing.bit_generator.state, default=np.ndarray.tolist)]
        if isinstance(thing, functools.partial):
            return ["partial", *(values.to_tree(part, as_code) for part in (thing.func, thing.args, thing.keywords))]
        module = thing if isinstance(thing, ModuleType) else inspect.getmodule(thing)
        if isinstance(thing, np.ufunc):
            return ["import", "numpy" if hasattr(np, thing.__name__) else "scipy.special", thing.__name__]
        if module and _is_installed(module) and hasattr(thing, "__name__"):
            return ["import", module.__name__, *_path_within(module, thing)]
        is_declared = isinstance(thing, FunctionType) and (
            thing.__code__.co_filename == exercise.file or "exercises" in thing.__module__.split(".")
        )
        if not is_declared or thing.__name__ == "<lambda>" or thing in solutions:
            raise TypeError(
                f"{getattr(thing, '__name__', type(thing).__name__)} cannot be sent to the student's process. Send "
                "data, a library's function, or a `def` in the declaration that uses no reference"
            )
        return ["function", thing.__name__, _source(thing), values.to_tree(referred_to(thing), as_code)]

    return values.dumps(value, as_code)


def _path_within(module: ModuleType, thing: Any) -> list[str]:
    if thing is module:
        return []
    # PyTorch's functions have the qualified names of a class that it hides.
    name = thing.__name__
    if getattr(module, name, None) is thing:
        return [name]
    return list(thing.__qualname__.split("."))


def _is_installed(module: ModuleType) -> bool:
    file = getattr(module, "__file__", None) or ""
    in_library = file.startswith(sysconfig.get_path("stdlib")) or "-packages" in file
    return in_library or module.__name__ in sys.builtin_module_names


def definition(function: Any) -> Any:
    """The syntax tree of a `def` or `class`, without its decorators."""
    node: Any = ast.parse(textwrap.dedent(inspect.getsource(function))).body[0]
    node.decorator_list = []
    return node


@functools.cache
def _source(function: FunctionType) -> str:
    return "from __future__ import annotations\n" + ast.unparse(definition(function))


def referred_to(function: FunctionType) -> dict[str, Any]:
    """The values from outside `function` that it uses, by name."""
    outside = {**function.__globals__, **inspect.getclosurevars(function).nonlocals}
    return {name: outside[name] for name in free_names(_source(function)) if name in outside}


@functools.cache
def free_names(source: str) -> list[str]:
    def free(table: symtable.SymbolTable) -> set[str]:
        own = {symbol.get_name() for symbol in table.get_symbols() if symbol.is_global() and symbol.is_referenced()}
        return own.union(*map(free, table.get_children()))

    module = symtable.symtable(source, "<function>", "exec")
    return sorted(free(module) - {symbol.get_name() for symbol in module.get_symbols() if symbol.is_assigned()})
