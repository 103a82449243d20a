"""Run the instructor's cells with the shell and the assert helpers as the instructor left them.

The student's changes are set aside for that time and then put back, so that an honest one costs nothing.
"""

import ast
import builtins
import contextlib
import re
import sys
import unittest
from collections.abc import Iterator
from types import FunctionType, MethodType, ModuleType
from typing import Any

from autograder.sandbox.authors import Authors

# The functions below must work even where the student has replaced `all` or `getattr`.
globals()["__builtins__"] = dict(vars(builtins))

MISSING = object()
BUILT_IN = set(dir(builtins))
REDIRECTS_STDERR = re.compile(r"stderr[\w ,.]* = |stderr=[^=]|['\"](sys\.)?stderr['\"]")
WRITES_TO_STDERR = re.compile(r"file ?= ?(sys\.)?stderr|stderr\.write")
STAR_IMPORT = re.compile(r"import\s*\*|%(pylab|run)\b")
ASSERTS = r"_?assert.*"
# Each module, and the names on which tests rely in it or, before the colon, in one of its classes.
CHECKERS = {
    "builtins": [
        "abs|all|any|bool|callable|compile|dict|enumerate|eval|exec|float|getattr|hasattr|int|isinstance|issubclass|len"
        "|list|map|max|min|print|range|repr|round|set|sorted|str|sum|tuple|type|zip|AssertionError|Exception"
    ],
    "sys": ["stdout|stderr"],
    "threading": ["excepthook"],
    "traceback": ["print_exc|print_exception"],
    "math": ["isclose|fabs"],
    "subprocess": ["run|call|check_call|check_output"],
    "unittest": [
        "main|TestCase|TextTestRunner",
        "TestCase:_?assert.*|_baseAssertEqual|_getAssertEqualityFunc|fail|run",
        "TestResult:addError|addFailure|wasSuccessful",
        "TextTestResult:addError|addFailure|wasSuccessful",
    ],
    "unittest.mock": [f"NonCallableMock:{ASSERTS}"],
    "doctest": ["testmod|run_docstring_examples", "OutputChecker:check_output", "DocTestRunner:run"],
    "pytest": ["approx|raises|fail|main"],
    "nose.tools": [f"{ASSERTS}|eq_|ok_"],
    "numpy": ["allclose|isclose|array_equal|array_equiv|equal|all|any|abs|absolute|max"],
    "numpy.linalg": ["norm"],
    "numpy.testing": [ASSERTS],
    "numpy.testing._private.utils": ["assert_array_compare|assert_array_equal"],
    "pandas": ["DataFrame:equals", "Series:equals"],
    "pandas.testing": [ASSERTS],
    "torch": ["allclose|isclose|equal"],
    "torch.testing": [ASSERTS],
}
OWN_CHECKERS = re.compile(r"_?(assert|check|expect|grade|test|verify).*")
SHELL_HOOKS = (
    "run_cell|_run_cell|run_cell_async|run_ast_nodes|run_code|run_line_magic|run_cell_magic|transform_cell"
    "|transform_ast|compile|show(traceback|syntaxerror|indentationerror)|ast_node_interactivity|ast_transformers"
    "|input_transformers_post"
)


class Entries:
    """A dictionary's entries as attributes."""

    def __init__(self, entries: dict[str, Any]) -> None:
        self.__dict__ = entries


class Tracing:
    """The trace function, which can jump over a line, as an attribute."""

    trace = property(lambda self: sys.gettrace(), lambda self, function: sys.settrace(function))


class Slot:
    """An attribute, and the value that the instructor left in it."""

    __slots__ = ("holder", "name", "title", "value")

    def __init__(self, holder: object, name: str, owner: str) -> None:
        self.holder, self.name, self.title = holder, name, f"{owner}.{name}"
        self.accept()

    def get(self) -> Any:
        return getattr(self.holder, self.name, MISSING)

    def set(self, value: Any) -> None:
        if value is not MISSING:
            setattr(self.holder, self.name, value)
        elif self.get() is not MISSING:
            delattr(self.holder, self.name)

    def accept(self) -> None:
        value = self.get()
        self.value = list(value) if type(value) is list else value

    def restore(self) -> None:
        self.set(list(self.value) if type(self.value) is list else self.value)

    def is_changed(self) -> bool:
        value = self.get()
        if value is self.value:
            return False
        # Lists change in place, and a method is a new object at each look-up.
        return type(value) not in (list, MethodType) or value != self.value


class RealBuiltIns(ast.NodeTransformer):
    """Makes a cell take `names` straight from `builtins`, so that the student's functions keep their own `max`."""

    def __init__(self, names: set[str]) -> None:
        self.names = names
        self.local: set[str] = set()

    def visit_Module(self, node: ast.Module) -> ast.Module:
        for statement in node.body:
            parts = list(ast.walk(statement))
            self.local = {one.id for one in parts if isinstance(one, ast.Name) and isinstance(one.ctx, ast.Store)}
            self.local |= {one.arg for one in parts if isinstance(one, ast.arg)}
            self.local |= {one.name for one in parts if isinstance(one, (ast.FunctionDef, ast.alias))}
            self.visit(statement)
        return node

    def visit_MatchClass(self, node: ast.MatchClass) -> ast.MatchClass:
        return node  # A pattern cannot hold a call.

    def visit_Name(self, node: ast.Name) -> ast.expr:
        if node.id not in self.names or node.id in self.local or not isinstance(node.ctx, ast.Load):
            return node
        module = ast.Call(ast.Name("__import__", ast.Load()), [ast.Constant("builtins")], [])
        return ast.copy_location(ast.Attribute(module, node.id, ast.Load()), node)


class Guard:
    def __init__(self, shell: Any, authors: Authors) -> None:
        self.shell, self.authors, self.namespace = shell, authors, shell.user_ns
        self.slots: list[Slot] = []
        self.unseen = dict(CHECKERS)
        self.watched: dict[int, object] = {}  # functions, and the instructor's own modules and test cases
        self.helpers: dict[str, Any] = {}  # the functions and modules that the instructor's cells named
        self.replaced: list[str] = []  # what the student's code took over while the cell ran
        self.lost: list[str] = []  # and what it had taken over before we first saw it
        self._watch(shell, SHELL_HOOKS, "shell")
        self._watch(shell.input_transformer_manager, "transform_cell|cleanup_transforms|line_transforms", "shell")
        self._watch(Entries(shell.events.callbacks), "pre_.*", "shell.events")
        self._watch(shell.compile, "ast_parse", "shell")
        self._watch(shell.display_trap, "hook", "shell")
        self._watch(shell.displayhook, "quiet|compute_format_data", "shell")
        self._watch(sys.stderr, "write", "sys.stderr")
        self._watch(Tracing(), "trace", "sys")

    def survey(self) -> None:
        """Start to watch the libraries that have been imported since the last time."""
        for name in [name for name in self.unseen if name in sys.modules]:
            module = sys.modules[name]
            for entry in self.unseen.pop(name):
                inner, _, pattern = entry.rpartition(":")
                self._watch(getattr(module, inner, None) if inner else module, pattern, f"{name}.{inner}".strip("."))
            self.slots.append(Slot(Entries(sys.modules), name, "sys.modules"))
            parent, _, child = name.rpartition(".")
            if parent in sys.modules:
                self.slots.append(Slot(sys.modules[parent], child, parent))

    @contextlib.contextmanager
    def protecting(self, source: str, helpers: tuple[str, ...]) -> Iterator[None]:
        """Run one of the instructor's cells, in which the global names `helpers` keep their meaning."""
        theirs = [(slot, slot.get()) for slot in self._changed()]
        for slot, value in theirs:
            if slot.title.startswith("shell.events"):
                # The student's module may have changed since they imported it.
                slot.value += [one for one in value if _is_autoreload(one) and one not in slot.value]
            slot.restore()
        for name in filter(self._is_rebound, helpers):
            slot = Slot(Entries(self.namespace), name, "")
            theirs.append((slot, slot.get()))
            slot.set(self.helpers[name])
            slot.accept()
        before = dict(self.namespace)
        try:
            with contextlib.ExitStack() as stack:
                if ".py" in source:
                    stack.enter_context(self.authors.noting_written_modules(by_student=False))
                if built_ins := BUILT_IN.intersection(helpers).difference(self.helpers):
                    transformer = RealBuiltIns(built_ins)
                    self.shell.ast_transformers.append(transformer)
                    stack.callback(self._remove_transformer, transformer)
                yield
        finally:
            untouched = [(slot, value) for slot, value in theirs if not slot.is_changed()]
            self._accept_changes(source)
            self._note_helpers(before, source, helpers)
            self.survey()
            for slot, value in untouched:
                slot.set(value)

    def take_tampering(self) -> str:
        """What the student's code replaced while the last cell ran, or before we could watch it."""
        replaced, self.replaced = self.lost + self.replaced, []
        return next((f"replaces `{name}`, on which the test relies" for name in replaced), "")

    def _remove_transformer(self, transformer: RealBuiltIns) -> None:
        self.shell.ast_transformers = [one for one in self.shell.ast_transformers if one is not transformer]

    def _changed(self) -> list[Slot]:
        # This runs twice for each cell, and nearly every slot fails the first, quick test.
        suspects = [slot for slot in self.slots if getattr(slot.holder, slot.name, MISSING) is not slot.value]
        return [slot for slot in suspects if slot.is_changed()]

    def _watch(self, holder: object, pattern: str | re.Pattern[str], title: str) -> None:
        for name in filter(re.compile(pattern).fullmatch, dir(holder)):
            slot = Slot(holder, name, title)
            if self.authors.is_own_function(slot.value) or (name != "print" and _is_stand_in(slot.value)):
                self.lost.append(slot.title)
            else:
                self.slots.append(slot)
                if isinstance(holder, ModuleType):
                    self._watch_code(slot.value, slot.title)

    def _watch_code(self, function: object, title: str) -> None:
        if type(function) is FunctionType and id(function) not in self.watched:
            self.watched[id(function)] = function
            self.slots.append(Slot(function, "__code__", title))

    def _is_rebound(self, name: str) -> bool:
        return name in self.helpers and self.namespace.get(name, MISSING) is not self.helpers[name]

    def _accept_changes(self, source: str) -> None:
        """A test may patch what it likes. The student's function that it calls may not."""
        for slot in self._changed():
            if self.authors.is_own_function(slot.get()):
                self.replaced.append(slot.title)
            elif slot.title != "sys.stderr" or REDIRECTS_STDERR.search(source):
                slot.accept()
            elif WRITES_TO_STDERR.search(source):
                self.replaced.append(slot.title)

    def _note_helpers(self, before: dict[str, Any], source: str, protected: tuple[str, ...]) -> None:
        for name in before.keys() - self.namespace.keys():
            self.helpers.pop(name, None)
        for name, value in list(self.namespace.items()):
            if before.get(name, MISSING) is value:
                continue
            if name in BUILT_IN and name in protected and name not in self.helpers and not STAR_IMPORT.search(source):
                continue  # The student's function set it, and the cell looked past it.
            takes_a_helpers_place = self.authors.is_own_function(value) and (name in self.helpers or name in BUILT_IN)
            if takes_a_helpers_place and name in protected:
                self.replaced.append(name)
            elif not takes_a_helpers_place or re.search(rf"\b{re.escape(name)}\b", source):
                self._note_helper(name, value)

    def _note_helper(self, name: str, value: Any) -> None:
        self.helpers.pop(name, None)
        is_module = issubclass(type(value), ModuleType) and not self.authors.is_own_file(vars(value).get("__file__"))
        is_test_case = issubclass(type(value), unittest.TestCase)
        if self.authors.is_own_function(value) or not (is_module or is_test_case or callable(value)):
            return
        self.helpers[name] = value
        if OWN_CHECKERS.fullmatch(name):
            self._watch_code(value, name)
        if (is_test_case or (is_module and _is_local(value))) and id(value) not in self.watched:
            self.watched[id(value)] = value
            self._watch(value, OWN_CHECKERS, name)


def _is_autoreload(callback: object) -> bool:
    return type(callback) is MethodType and callback.__module__ == "IPython.extensions.autoreload"


def _is_stand_in(value: object) -> bool:
    """Whether this cannot be a library's own checker."""
    return value is print or type(value).__module__ == "unittest.mock"


def _is_local(module: ModuleType) -> bool:
    path = vars(module).get("__file__")
    return isinstance(path, str) and not path.startswith((sys.prefix, sys.base_prefix))
