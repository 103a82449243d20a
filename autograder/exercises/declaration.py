"""What an instructor writes for each exercise."""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, TypeVar

from autograder.exercises.compare import Tolerance

Function = Callable[..., Any]
F = TypeVar("F", bound=Function)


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

    `accept(answer, expected, *args)` replaces the comparison of values where several answers are valid.
    `probe(answer, *args)` replaces the plain call. `personal` names the notebook's variable for the student's id.
    """

    fewest_mistakes: ClassVar[int] = 3

    def __init__(
        self,
        reference: Function,
        *,
        name: str | None = None,
        rtol: float = 1e-5,
        atol: float = 1e-8,
        ordered: bool = True,
        accept: Function | None = None,
        probe: Function | None = None,
        forbid: Sequence[str] = (),
        personal: str | None = None,
        seconds: float = 2,
    ) -> None:
        self.reference = reference
        self.name = name or reference.__name__
        self.tolerance = Tolerance(rtol, atol, ordered)
        self.accept = accept
        self.probe = probe
        self.forbid = [forbid] if isinstance(forbid, str) else list(forbid)
        self.personal = personal
        self.seconds = seconds
        self.file = inspect.currentframe().f_back.f_code.co_filename  # type: ignore[union-attr]
        self.groups: list[Group] = []
        self.examples: list[tuple[Any, ...]] = []
        self.mistakes: list[Mistake] = []
        self.alternatives: list[Function] = []
        self.equivalents: dict[str, str] = {}
        self.picture: Figure | None = None

    @property
    def parameters(self) -> list[str]:
        """The names of a case's arguments."""
        names = list(inspect.signature(self.probe or self.reference).parameters)
        return names[1:] if self.probe or self.personal else names

    @property
    def symbols(self) -> list[str] | None:
        """The symbols that the answer may use, if it is a formula."""
        return None

    def cases(self, title: str, *, weight: float = 1) -> Callable[[F], F]:
        """Declare a group of hidden cases: `draw(rng)` yields tuples of arguments, or returns one."""
        if not isinstance(title, str) or title in (group.title for group in self.groups):
            raise ValueError('each group of cases needs a title of its own, as in @exercise.cases("small inputs")')
        if not weight > 0:
            raise ValueError("the weight of a group of cases must be positive")
        return _registering(lambda draw: self.groups.append(Group(title, weight, draw)))

    def example(self, *args: Any) -> None:
        """Declare a public case, for the self-check."""
        self.examples.append(args)

    def mistake(self, hint: str) -> Callable[[F], F]:
        """Declare a wrong implementation, and the hint for answers that behave like it."""
        if not isinstance(hint, str):
            raise ValueError('a mistake needs its hint, as in @exercise.mistake("This is the mean, not the sum.")')
        return _registering(lambda function: self.mistakes.append(Mistake(function, hint)))

    def alternative(self, function: F) -> F:
        """Declare another right solution."""
        self.alternatives.append(function)
        return function

    def figure(self, *args: Any) -> Callable[[F], F]:
        """Declare `draw(axes, answer, *args)`, with which feedback shows a wrong answer beside the right one."""
        return _registering(lambda draw: setattr(self, "picture", Figure(draw, args)))

    def equivalent(self, mutant: str, *, because: str) -> None:
        """Record a mutant of the reference that is right too."""
        self.equivalents[mutant] = because


class Formula(Exercise):
    """A SymPy expression that students derive, judged by value. The parameters of `reference` name its symbols."""

    fewest_mistakes = 1

    @property
    def symbols(self) -> list[str]:
        return self.parameters


def _registering(register: Callable[[Function], None]) -> Callable[[F], F]:
    def decorate(function: F) -> F:
        register(function)
        return function

    return decorate
