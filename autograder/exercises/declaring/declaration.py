"""What an instructor writes for a function or a formula. The other kinds of question build on these."""

import inspect
import math
import numbers
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from types import FrameType
from typing import Any, ClassVar, TypeVar

from autograder.exercises.comparing.compare import Tolerance
from autograder.exercises.comparing.forms import conform
from autograder.exercises.comparing.parts import Parts, expected_parts, part_faults, weights_of
from autograder.sandbox.answers import BY_PART

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)

# Under this name, a module collects the declarations that count without being assigned to a variable.
DECLARED = "__declarations__"
RTOL, ATOL = 1e-5, 1e-8
# The same two for values that are encoded with these types, the coarsest last.
LOW_PRECISION = {
    '["array", "<f4"': (1e-4, 1e-5),
    '["tensor", "float16"': (1e-2, 1e-3),
    '["tensor", "bfloat16"': (5e-2, 1e-2),
}


@dataclass(frozen=True)
class Group:
    title: str
    weight: float
    draw: Function


@dataclass(frozen=True)
class Mistake:
    function: Function
    hint: str

    @property
    def name(self) -> str:
        return self.function.__name__


@dataclass(frozen=True)
class Figure:
    draw: Function
    args: tuple[Any, ...]


class Exercise:
    """A function or class that students write, judged against `reference` on seeded inputs.

    Parameters
    ----------
    reference : the right function or class.
    name : what the notebook calls the answer. By default, the reference's name.
    rtol, atol : how close a number must be; by default 1e-5 and 1e-8.
    ordered : False lets the entries of a list, or the rows of a table, come in any order.
    parts : the names of the result's parts, or their weights by name. Each then earns its own credit.
    accept : `accept(answer, expected, *args)` replaces the comparison of values where several answers are valid.
        With `parts`, it returns a dict with a verdict for each.
    probe : `probe(answer, *args)` replaces the plain call, and returns plain data.
    forbid : modules and functions whose use flags the answer for a person.
    personal : the notebook's variable for the student's id, which the reference then takes first.
    seconds : CPU time for all cases together.

    Example
    -------
    >>> exercise = Exercise(rss)
    >>> @exercise.cases("several features")
    ... def several_features(rng):
    ...     return rng.normal(size=3), rng.normal(size=(9, 3)), rng.normal(size=9)
    """

    kind: ClassVar[str] = "function"
    has_reference: ClassVar[bool] = True
    stands_alone: ClassVar[bool] = False  # whether it is complete without a decorator
    training_seconds: float = 0  # the time limit of the student's cells that make the answer, if they have their own

    def __init__(
        self,
        reference: Function,
        *,
        name: str | None = None,
        rtol: float | None = None,
        atol: float | None = None,
        ordered: bool = True,
        parts: Parts = (),
        accept: Function | None = None,
        probe: Function | None = None,
        forbid: Sequence[str] = (),
        personal: str | None = None,
        seconds: float = 2,
    ) -> None:
        if not callable(reference):
            raise TypeError(
                f"{type(self).__name__}(...) takes the right function, not {_briefly(reference)}. "
                'For an answer that is a variable, write Value("name", key)'
            )
        self.reference = reference
        self.name = checked_name(name or getattr(reference, "__name__", None))
        self.has_own_tolerance = rtol is not None or atol is not None
        self.has_own_atol = atol is not None
        self.tolerance = Tolerance(_amount("rtol", rtol, RTOL), _amount("atol", atol, ATOL), ordered)
        self._size = 1.0  # of the results, where that is known to be less
        self.parts = weights_of(parts)
        self.accept = accept and checked_function(accept, "`accept`")
        self.probe = probe and checked_function(probe, "`probe`")
        self.forbid = [forbid] if isinstance(forbid, str) else list(forbid)
        self.personal = personal
        self.seconds = checked_seconds("seconds", seconds)
        caller = _declaring_frame()
        self.file = caller.f_code.co_filename
        if self.stands_alone:
            caller.f_globals.setdefault(DECLARED, []).append(self)
        self.groups: list[Group] = []
        self.examples: list[tuple[Any, ...]] = []
        self.mistakes: list[Mistake] = []
        self.alternatives: list[Function] = []
        self.equivalents: dict[str, str] = {}
        self.picture: Figure | None = None
        self.description: Function | None = None

    @property
    def parameters(self) -> list[str]:
        """The names of a case's arguments."""
        names = list(inspect.signature(self.probe or self.reference).parameters)
        if self.probe or self.personal:
            return names[1:]
        return names

    @property
    def symbols(self) -> list[str] | None:
        """The symbols that the answer may use, if it is a formula."""
        return None

    @property
    def reader(self) -> str | None:
        """The name of a built-in way to use the answer, which stands in for a probe."""
        return None

    @property
    def has_fixed_answer(self) -> bool:
        """Whether a key or a verdict would give the answer away, since no other draw of cases asks anything new."""
        return bool(self.personal) or not self.parameters

    def only_case(self, practice: bool) -> tuple[Any, ...]:
        """The arguments of the one case that a question without inputs has."""
        return ()

    def public_cases(self) -> list[tuple[Any, ...]]:
        """The arguments that the self-check uses."""
        if self.examples or self.parameters:
            return self.examples
        return [self.only_case(practice=True)]

    def answer_from(self, function: Function) -> Any:
        """What a student's notebook would hold, who answered as the reference, a mistake or an alternative does."""
        return function

    def check_expected(self, expected: Any) -> None:
        """Raise where a result of the reference cannot be judged against."""
        conform(expected, expected)
        if self.parts and not self.accept:
            expected_parts(expected, list(self.parts))

    def allow_for_precision(self, encoded: list[str]) -> None:
        """Two right computations in few bits differ by more than the default tolerance."""
        if self.has_own_tolerance:
            return
        for marker, (rtol, atol) in LOW_PRECISION.items():
            if any(marker in text for text in encoded):
                self.tolerance = self.tolerance._replace(rtol=rtol, atol=atol * self._size)

    def shown(self, value: Any) -> str:
        """A result, as feedback shows it."""
        return self.tolerance.show(value)

    def part_faults(self, answer: Any, expected: Any) -> dict[str, str]:
        """What is wrong with each of the declared parts that is."""
        return part_faults(answer, expected, list(self.parts), self.tolerance)

    def cases(self, title: str, *, weight: float = 1) -> Callable[[F], F]:
        """Declare a group of hidden cases: `draw(rng)` yields tuples of arguments, or returns one."""
        if not isinstance(title, str) or title in (group.title for group in self.groups):
            raise ValueError('each group of cases needs a title of its own, as in @exercise.cases("small inputs")')
        if not isinstance(weight, numbers.Real) or not 0 < weight < math.inf:
            raise ValueError("the weight of a group of cases must be a positive number")

        def register(draw: F) -> F:
            self.groups.append(Group(title, weight, checked_function(draw, "a group of cases")))
            return draw

        return register

    def example(self, *args: Any) -> None:
        """Declare a public case, for the self-check."""
        self.examples.append(args)

    def mistake(self, hint: str) -> Callable[[F], F]:
        """Declare a wrong implementation, and the hint for answers that behave like it."""
        if not isinstance(hint, str):
            raise ValueError('a mistake needs its hint, as in @exercise.mistake("This is the mean, not the sum.")')

        def register(function: F) -> F:
            self.mistakes.append(Mistake(_named_function(function, "a mistake"), hint))
            return function

        return register

    def alternative(self, function: F) -> F:
        """Declare another right solution."""
        self.alternatives.append(_named_function(function, "an alternative"))
        return function

    def figure(self, *args: Any) -> Callable[[F], F]:
        """Declare `draw(axes, answer, *args)`, with which feedback shows a wrong answer beside the right one."""

        def register(draw: F) -> F:
            self.picture = Figure(checked_function(draw, "a figure"), args)
            return draw

        return register

    def describe(self, function: F) -> F:
        """Declare `function(*args)`, whose text stands for a failing case's inputs where they are hard to read."""
        self.description = checked_function(function, "a description")
        return function

    def equivalent(self, mutant: str, *, because: str) -> None:
        """Record a mutant of the reference that is right too."""
        self.equivalents[mutant] = because


class Formula(Exercise):
    """A SymPy expression that students derive, judged by value.

    It takes the parameters of `Exercise`. The reference is a numeric function, whose parameters name the symbols.

    Example
    -------
    >>> def threshold(L01, L10):
    ...     return L01 / (L01 + L10)
    >>> exercise = Formula(threshold)
    """

    kind = "formula"

    @property
    def symbols(self) -> list[str]:
        return self.parameters

    @property
    def reader(self) -> str | None:
        return BY_PART if self.parts and not self.probe and not self.accept else None


def checked_name(name: object) -> str:
    if not isinstance(name, str) or not name.isidentifier():
        raise ValueError(f"a question needs the name that its answer has in the notebook, not {_briefly(name)}")
    return name


def checked_function(function: Any, role: str) -> Function:
    if not callable(function):
        raise TypeError(f"{role} must be a function, written with `def`, not {_briefly(function)}")
    return function  # type: ignore[no-any-return]


def checked_seconds(option: str, seconds: Any) -> float:
    if not isinstance(seconds, numbers.Real) or not 0 < float(seconds) < math.inf:
        raise ValueError(f"`{option}` must be a positive number, not {_briefly(seconds)}")
    return float(seconds)


def _named_function(function: Any, role: str) -> Function:
    """Reports call a mistake or an alternative by its name."""
    if not hasattr(checked_function(function, role), "__name__"):
        raise TypeError(f"{role} must be a function or a class, not an object of the type {type(function).__name__}")
    return function  # type: ignore[no-any-return]


def _amount(option: str, given: Any, default: float) -> float:
    if given is None:
        return default
    if not isinstance(given, numbers.Real) or not 0 <= float(given) < math.inf:
        raise ValueError(f"`{option}` must be a number, 0 or more, not {_briefly(given)}")
    return float(given)


def _briefly(thing: object) -> str:
    if isinstance(thing, (str, numbers.Number, type(None))):
        return repr(thing)[:60]
    return f"an object of the type {type(thing).__name__}"


def _declaring_frame() -> FrameType:
    """The instructor's code, from which the constructors of this package were called."""
    frame = inspect.currentframe()
    while frame and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    assert frame
    return frame
