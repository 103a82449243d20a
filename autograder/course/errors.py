"""The two ways in which we decline to go on."""

from collections.abc import Sequence

from autograder.course.results import Hold, HoldKind, Version


class Refusal(Exception):
    """A command cannot do what was asked. The message says what is wrong, where, and what to do next."""


class Held(Exception):
    """One submission cannot be scored fairly, so it gets no score until a person has looked."""

    def __init__(self, kind: HoldKind, cause: str, versions: Sequence[Version] = ()) -> None:
        super().__init__(cause)
        self.hold = Hold(kind, cause, list(versions))
