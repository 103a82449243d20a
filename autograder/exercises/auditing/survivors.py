"""Find the mutants of a reference, or of a model answer, that keep full marks.

A changed operator in a reference is a hole until the instructor says why it is not. The other mutants are many, and
often right, so one of them is a hole only if a variation of the cases shows it to be wrong.
"""

import ast
import copy
import functools
import inspect
from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from autograder.exercises.auditing import mutants
from autograder.exercises.auditing.mutants import PRELUDE, Mutant, bounded_source
from autograder.exercises.auditing.variations import Variation, variations
from autograder.exercises.declaring.declaration import Exercise, Function
from autograder.exercises.judging.judge import Undecided, fault
from autograder.exercises.judging.shipping import definition, free_names
from autograder.exercises.judging.suite import Case, Suite
from autograder.sandbox import wire

Ask = Callable[[list[Case]], list[wire.Reply]]
# Runs the source of a function, and returns a way to put cases to it.
Define = Callable[[str], Ask]

# Loops are bounded by rounds and not by time, so that an audit finds the same holes on any machine.
ROUNDS: list[int] = [4000 * 2**doublings for doublings in range(10)]
VARIATIONS_SHARE = 8  # the rounds for all variations, as a multiple of those for the cases


class Survivors(NamedTuple):
    tried: set[str]  # the changes
    holes: dict[str, str]  # by change


def reference_survivors(exercise: Exercise, seed: int = 0) -> Survivors:
    if exercise.kind in ("function", "formula") and _has_source(exercise.reference):
        return _reference_holes(Suite(exercise, seed))
    return Survivors(set(), {})


def unsettled_holes(survivors: dict[Exercise, Survivors]) -> dict[str, list[str]]:
    """Surviving mutants, by exercise. One in a shared helper is settled by any exercise that uses the helper."""
    settled = {change for found in survivors.values() for change in found.tried if change not in found.holes}
    return {
        exercise.name: [
            hole
            for change, hole in sorted(found.holes.items())
            if change.startswith(f"{exercise.reference.__name__}:") or change not in settled
        ]
        for exercise, found in survivors.items()
    }


def model_mutant_holes(suite: Suite, cell_source: str, define: Define) -> list[str]:
    """Surviving mutants of the function that a model answer's cell defines. It is defined as it was at the end."""
    function = _defined_in(cell_source, suite.exercise.name)
    if suite.exercise.kind != "function" or function is None:
        return []
    define(PRELUDE)
    trial = _Trial(suite, define, bounded_source(function))
    candidates = [*mutants.operator_mutants(function), *_subtle_mutants(function, suite.exercise)]
    holes = dict(trial.shown_wrong(candidates))
    define(ast.unparse(function))
    return list(holes.values())


class _Trial:
    """Puts mutants of the function `original` to an exercise's cases."""

    def __init__(self, suite: Suite, define: Define, original: str) -> None:
        self.suite = suite
        self.define = define
        self.original = original

    def survives(self, mutant: Mutant) -> bool:
        if mutant.change in self.suite.exercise.equivalents:
            return False
        ask = self._defined(mutant.source, 2 * self._rounds)
        # Most mutants fail at once, so the cases go a few at a time.
        cases = self.suite.cases
        return all(all(self._passed(ask, batch)) for batch in (cases[:1], cases[1:4], cases[4:]))

    def shown_wrong(self, candidates: Iterable[Mutant]) -> Iterator[tuple[str, str]]:
        """The change and the hole, for each mutant that passes the cases and fails a variation of them."""
        for mutant in filter(self.survives, candidates):
            fair = self._fair_variations
            ask = self._defined(mutant.source, 2 * VARIATIONS_SHARE * self._rounds)
            for variation, reply in zip(fair, ask([variation.case for variation in fair]), strict=True):
                is_slow = isinstance(reply, wire.Raised) and reply.error == TimeoutError.__name__
                if not is_slow and not self._is_right(variation.case, reply):
                    yield mutant.change, _hole(mutant, f", but is wrong when {variation.words}")
                    break

    @functools.cached_property
    def _rounds(self) -> int:
        """Enough for the unchanged function to pass the cases."""
        enough = (n for n in ROUNDS if all(self._passed(self._defined(self.original, n), self.suite.cases)))
        return next(enough, ROUNDS[0])

    @functools.cached_property
    def _fair_variations(self) -> list[Variation]:
        """Those that the unchanged function passes, so that a failure is the mutant's own. Small ones come first."""
        found = variations(_with_bounded_loops(self.suite, self._rounds))
        found.sort(key=lambda variation: len(variation.case.arguments))
        ask = self._defined(self.original, VARIATIONS_SHARE * self._rounds)
        passed = self._passed(ask, [variation.case for variation in found])
        return [variation for variation, is_fair in zip(found, passed, strict=True) if is_fair]

    def _defined(self, source: str, rounds: int) -> Ask:
        return self.define(f"slip_allow({rounds})\n{source}")

    def _passed(self, ask: Ask, cases: list[Case]) -> list[bool]:
        return list(map(self._is_right, cases, ask(cases)))

    def _is_right(self, case: Case, reply: wire.Reply) -> bool:
        try:
            return not fault(self.suite, case, reply)
        except Undecided:
            return False


class _Reference:
    """A reference with the helpers in its module, defined anew so that they can be changed."""

    def __init__(self, reference: Function) -> None:
        self.name = reference.__name__
        self.names = dict(vars(inspect.getmodule(reference)))
        if inspect.isfunction(reference):
            self.names |= inspect.getclosurevars(reference).nonlocals
        self.functions = list(_with_helpers(reference, self.names, {}).values())
        self.unchanged = compile("\n".join(map(bounded_source, self.functions)), "<reference>", "exec")
        exec(PRELUDE, self.names)

    def changed_by(self, source: str) -> Function:
        names = dict(self.names)
        exec(self.unchanged, names)
        exec(compile(source, "<mutant>", "exec"), names)
        return names[self.name]  # type: ignore[no-any-return]


def _with_bounded_loops(suite: Suite, rounds: int) -> Suite:
    """In other units, a reference's loop may never meet its tolerance."""
    if not _has_source(suite.exercise.reference) or inspect.isclass(suite.exercise.reference):
        return suite
    reference = _Reference(suite.exercise.reference)
    function = reference.changed_by("")

    @functools.wraps(function)
    def within_rounds(*args: Any) -> Any:
        reference.names["slip_allow"](rounds)
        return function(*args)

    bounded = copy.copy(suite)
    bounded.exercise = copy.copy(suite.exercise)
    bounded.exercise.reference = within_rounds
    return bounded


def _reference_holes(suite: Suite) -> Survivors:
    reference = _Reference(suite.exercise.reference)
    functions = reference.functions

    def define(source: str) -> Ask:
        try:
            return functools.partial(suite.replies, reference.changed_by(source))
        except Exception as error:  # A class's body and a default value run as they are defined.
            raised = wire.Raised(type(error).__name__)
            return lambda cases: [raised] * len(cases)

    trial = _Trial(suite, define, original="")
    plain = [mutant for function in functions for mutant in mutants.operator_mutants(function)]
    subtle = _subtle_mutants(functions[0], suite.exercise)
    subtle += [mutant for helper in functions[1:] for mutant in mutants.slip_mutants(helper)]
    holes = {mutant.change: _hole(mutant) for mutant in plain if trial.survives(mutant)}
    holes.update(trial.shown_wrong(subtle))
    return Survivors({mutant.change for mutant in plain + subtle}, holes)


def _subtle_mutants(function: Any, exercise: Exercise) -> list[Mutant]:
    found = [*mutants.slip_mutants(function), *mutants.name_mutants(function)]
    if exercise.kind == "function":
        found += mutants.whole_function_mutants(function)
    return found


def _hole(mutant: Mutant, evidence: str = "") -> str:
    remedy = f'Add a case, or record exercise.equivalent({mutant.change!r}, because="...")'
    return f"a mutant keeps full marks{evidence}. {remedy}"


def _has_source(thing: Any) -> bool:
    is_definition = inspect.isfunction(thing) or inspect.isclass(thing)
    file = getattr(inspect.getmodule(thing), "__file__", None)
    return is_definition and thing.__name__ != "<lambda>" and bool(file) and "-packages" not in str(file)


def _with_helpers(function: Any, names: dict[str, Any], found: dict[str, Any]) -> dict[str, Any]:
    """The syntax trees of `function` and of the functions in its module that it reaches, by name."""
    found[function.__name__] = tree = definition(function)
    for name in free_names(ast.unparse(tree)):
        helper: Any = names.get(name)
        is_own = inspect.isfunction(helper) and _has_source(helper) and helper.__module__ == function.__module__
        if is_own and helper.__name__ not in found:
            _with_helpers(helper, names, found)
    return found


def _defined_in(source: str, name: str) -> ast.stmt | None:
    try:
        statements = ast.parse(source).body
    except SyntaxError:
        return None  # The cell holds IPython's own syntax.
    for statement in reversed(statements):
        if isinstance(statement, (ast.FunctionDef, ast.ClassDef)) and statement.name == name:
            return statement
    return None
