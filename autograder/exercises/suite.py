"""An exercise's cases for one seed, with the reference's answers: worked out once for the class."""

import contextlib
import functools
import inspect
import re
import traceback
import warnings
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from autograder.course.errors import Refusal
from autograder.exercises.declaration import Exercise, Function, Group, Mistake
from autograder.exercises.forms import conform
from autograder.exercises.parts import expected_parts
from autograder.exercises.shipping import pack
from autograder.sandbox import answers, values, wire

INSTRUCTOR = "instructor"
DRAWS = 8


@dataclass(frozen=True)
class Case:
    group: str
    arguments: str
    expected: str

    def args(self) -> tuple[Any, ...]:
        return tuple(values.loads(self.arguments, trusted=True))


class Suite:
    def __init__(self, exercise: Exercise, seed: int = 0, student: str = INSTRUCTOR) -> None:
        self.exercise = exercise
        self.seed = seed
        self.identity: tuple[str, ...] = (student.strip().casefold(),) if exercise.personal else ()
        with blamed_on(exercise, "the probe"):
            self.probe = pack(exercise.probe, exercise) if exercise.probe else exercise.reader
        self.groups = exercise.groups or ([] if exercise.parameters else [Group("the answer", 1, lambda rng: [()])])
        if not self.groups:
            raise Refusal(f"{exercise.file}: {exercise.name} has no cases. Add a group with @exercise.cases(...).")
        self.cases = [self.case(args, group.title) for group in self.groups for args in self.drawn(group)]
        if all(case.expected == "null" for case in self.cases):
            raise Refusal(
                f"{exercise.file}: the reference of {exercise.name} always gives None. Is a `return` missing?"
            )

    def drawn(self, group: Group) -> list[tuple[Any, ...]]:
        rng = np.random.default_rng([self.seed, zlib.crc32(f"{self.exercise.name}/{group.title}".encode())])
        with blamed_on(self.exercise, f"drawing the cases {group.title!r}"):
            if not self.exercise.groups:
                return [()]
            many = inspect.isgeneratorfunction(group.draw)
            drawn = list(group.draw(rng)) if many else [group.draw(rng) for _ in range(DRAWS)]
            if not drawn:
                raise ValueError("the group yields no case")
        several = len(self.exercise.parameters) > 1
        return [tuple(args) if several or isinstance(args, tuple) else (args,) for args in drawn]

    def case(self, args: tuple[Any, ...], group: str = "") -> Case:
        with blamed_on(self.exercise, f"encoding a case of {group or 'the examples'!r}"):
            arguments = pack(args, self.exercise)
        with blamed_on(self.exercise, f"the reference, on a case of {group or 'the examples'!r},"):
            expected = self._prepared(self.exercise.reference)(arguments)
            if len(expected) > wire.LONGEST_ANSWER:
                raise ValueError("its result must be under 2 MB")
            if opaque := re.search(r'\["opaque", "(\w*)', expected):
                raise TypeError(f"its result holds a {opaque[1]}; turn that into plain data with `probe=`")
            value = values.loads(expected)
            conform(value, value)
            if self.exercise.parts:
                expected_parts(value, list(self.exercise.parts))
        return Case(group, arguments, expected)

    def _prepared(self, function: Function) -> Function:
        if self.identity:
            function = functools.partial(function, *self.identity)
        return answers.prepare(function, self.probe, None)

    def question(self, cases: list[Case], seconds: float) -> wire.Ask:
        """The message that puts these cases to a student's process."""
        arguments = [case.arguments for case in cases]
        return wire.Ask(self.exercise.name, arguments, seconds, self.probe, self.exercise.symbols)

    def replies(self, function: Function, cases: list[Case] | None = None) -> list[wire.Reply]:
        """What a student's process would reply, for a function that is trusted to run here."""
        use = self._prepared(function)

        def reply(case: Case) -> wire.Reply:
            try:
                return wire.Returned(use(case.arguments))
            except Exception as error:
                return wire.Raised(type(error).__name__, str(error))

        with warnings.catch_warnings(action="ignore"):
            return [reply(case) for case in (self.cases if cases is None else cases)]

    @functools.cached_property
    def mistaken_replies(self) -> list[tuple[Mistake, list[wire.Reply]]]:
        return [(mistake, self.replies(mistake.function)) for mistake in self.exercise.mistakes]

    @functools.cached_property
    def picture_case(self) -> Case | None:
        return self.case(self.exercise.picture.args, "the figure") if self.exercise.picture else None


@contextlib.contextmanager
def blamed_on(exercise: Exercise, part: str) -> Iterator[None]:
    """Turn an exception in the instructor's code into a message that names the file."""
    try:
        yield
    except Exception as error:
        raise Refusal(
            f"{exercise.file}: in {exercise.name}, {part} failed: {described(error)}. Fix it there."
        ) from error


def described(error: BaseException) -> str:
    """An exception and the last line of the course's own code that it came through."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if "course_lib" in f.filename]
    where = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {error}{where}"
