"""An exercise's cases for one draw, with the reference's answers: worked out once for the class."""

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
from autograder.course.results import Verdict
from autograder.exercises.declaring.declaration import Exercise, Function, Group, Mistake
from autograder.exercises.judging.shipping import pack
from autograder.sandbox import answers, values, wire

INSTRUCTOR = "instructor"
DRAWS = 8
NO_EXPECTED_VALUE = "null"


@dataclass(frozen=True)
class Case:
    group: str
    arguments: str
    expected: str

    def args(self) -> tuple[Any, ...]:
        return tuple(values.loads(self.arguments, trusted=True))


class Suite:
    """The final draw for `seed` or, with `practice`, the practice draw, which is the same whatever the seed."""

    def __init__(self, exercise: Exercise, seed: int = 0, student: str = INSTRUCTOR, *, practice: bool = False) -> None:
        self.exercise = exercise
        self.practice = practice
        self.verdicts: dict[bytes, Verdict] = {}  # by a digest of the replies
        self.seed = 0 if practice else seed
        self.identity: tuple[str, ...] = (student.strip().casefold(),) if exercise.personal else ()
        with blamed_on(exercise, "the probe"):
            self.probe = pack(exercise.probe, exercise) if exercise.probe else exercise.reader
        if exercise.parameters and not exercise.groups:
            raise Refusal(f"{exercise.file}: {exercise.name} has no cases. Add a group with @exercise.cases(...).")
        self.groups = exercise.groups or [Group("the answer", 1, self._only_case)]
        self.cases = [self.case(args, group.title) for group in self.groups for args in self.drawn(group)]
        if exercise.has_reference and all(case.expected == NO_EXPECTED_VALUE for case in self.cases):
            raise Refusal(
                f"{exercise.file}: the reference of {exercise.name} always gives None. Is a `return` missing?"
            )
        exercise.allow_for_precision([text for case in self.cases for text in (case.arguments, case.expected)])

    def _only_case(self, rng: np.random.Generator) -> Iterator[tuple[Any, ...]]:
        yield self.exercise.only_case(self.practice)

    def drawn(self, group: Group) -> list[tuple[Any, ...]]:
        """The arguments of each case of a group."""
        entropy = [self.seed, zlib.crc32(f"{self.exercise.name}/{group.title}".encode())]
        # A spawn key gives a stream that no seed gives.
        rng = np.random.default_rng(np.random.SeedSequence(entropy, spawn_key=[2**31] if self.practice else []))
        step = f"drawing the cases {group.title!r}" if self.exercise.groups else "working out the key"
        with blamed_on(self.exercise, step):
            if inspect.isgeneratorfunction(group.draw):
                drawn = list(group.draw(rng))
            else:
                drawn = [group.draw(rng) for _ in range(DRAWS)]
            if not drawn:
                raise ValueError("the group yields no case")
            takes_several = len(self.exercise.parameters) > 1
            return [tuple(args) if takes_several or isinstance(args, tuple) else (args,) for args in drawn]

    def case(self, args: tuple[Any, ...], group: str = "") -> Case:
        exercise, source = self.exercise, f"a case of {group or 'the examples'!r}"
        with blamed_on(exercise, f"encoding {source}"):
            arguments = pack(args, exercise)
        if not exercise.has_reference:
            return Case(group, arguments, NO_EXPECTED_VALUE)
        with blamed_on(exercise, f"the reference, on {source}," if exercise.parameters else "the key"):
            expected = self._prepared(exercise.reference)(arguments)
            if len(expected) > wire.LONGEST_ANSWER:
                raise ValueError("its result must be under 2 MB")
            if opaque := re.search(r'\["opaque", "(\w*)', expected):
                advice = "turn that into plain data" + " with `probe=`" * (exercise.kind == "function")
                raise TypeError(f"its result holds a {opaque[1]}; {advice}")
            exercise.check_expected(values.loads(expected))
        return Case(group, arguments, expected)

    def _prepared(self, function: Function) -> Function:
        if self.identity:
            function = functools.partial(function, *self.identity)
        prepare = functools.cache(lambda: answers.prepare(self.exercise.answer_from(function), self.probe, None))
        return lambda arguments: prepare()(arguments)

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
        if not self.exercise.picture:
            return None
        return self.case(self.exercise.picture.args, "the figure")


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
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if "course_lib" in frame.filename]
    where = f" ({frames[-1].filename}, line {frames[-1].lineno})" if frames else ""
    return f"{type(error).__name__}: {str(error).rstrip('.')}{where}"
