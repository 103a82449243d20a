"""Try edited versions of an answer, in a process that is kept for nothing else."""

import functools
import itertools
import random
import warnings
from collections.abc import Iterator
from types import CodeType

import numpy as np

from autograder.sandbox import answers, wire
from autograder.sandbox.clock import TimeLimitExceeded
from autograder.sandbox.shell import Shell

MOST_LOOP_ROUNDS = 500
SECONDS_EACH = 0.1
FAILED = wire.Raised("Failed")
# Programs are tried on one case after another.
_compiled = functools.lru_cache(maxsize=1000)(lambda source: compile(source, "<edited>", "exec"))


class Trials:
    """All the trials in one process share the time that the first request allows."""

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self.deadline: float | None = None

    def replies(self, ask: wire.Ask) -> Iterator[wire.Reply]:
        clock = self.shell.clock
        if self.deadline is None:
            self.deadline = clock.now() + ask.seconds
            self.shell.outputs.room = 0
            warnings.simplefilter("ignore")
        for program, case in zip(ask.programs, ask.cases, strict=True):
            if clock.now() > self.deadline:
                yield wire.Raised(wire.TIMED_OUT)
                return
            try:
                with clock.until(clock.now() + SECONDS_EACH, SECONDS_EACH):
                    value = self._result(_compiled(program), ask, case)
            except (Exception, TimeLimitExceeded):
                yield FAILED
            else:
                yield wire.Returned(value) if len(value) <= wire.LONGEST_ANSWER else FAILED

    def _result(self, program: CodeType, ask: wire.Ask, case: str) -> str:
        rounds = itertools.count()

        def may_go_on() -> bool:
            if next(rounds) > MOST_LOOP_ROUNDS:
                raise TimeLimitExceeded
            return True

        notebook = self.shell.user_ns
        notebook.update(_np=np, _may_go_on=may_go_on)
        if "random" in ask.programs[0]:
            # An edit that changes nothing must not pass by luck.
            random.seed(0)
            np.random.seed(0)
        exec(program, notebook)
        return answers.prepare(notebook[ask.name], ask.probe, ask.symbols)(case)
