"""Try edited programs in a confined process, within a budget. All that is learnt is which cases and parts pass."""

import contextlib
import re
from collections.abc import Callable, Sequence

from msgspec.structs import replace

from autograder.exercises.comparing.compare import difference
from autograder.exercises.judging.judge import Undecided, decoded, fault
from autograder.exercises.judging.suite import Case, Suite
from autograder.grading.judging import JUDGING
from autograder.grading.process import CRASHED, Died, Process
from autograder.sandbox import wire

MOST_TRIALS = 1800
SECONDS = 0.7
MOST_CRASHES = 2
MOST_PARTS = 5
EVERY_PART = frozenset(range(MOST_PARTS))
WHILE = re.compile(r"^( *while )(.*):$", re.MULTILINE)

# The wrong parts of each failed case, by its position, the smallest case first. A result that is no tuple fails whole.
Faults = dict[int, frozenset[int]]


class OutOfBudget(Exception):
    pass


class Trials:
    """`new_process` gives a process in which all that the answer needs is defined."""

    def __init__(self, new_process: Callable[[], Process], suite: Suite) -> None:
        self.new_process, self.suite = new_process, suite
        self.process = new_process()
        self.crashes_left = MOST_CRASHES
        self.trials_left = MOST_TRIALS
        self.judged: dict[tuple[int, str], frozenset[int]] = {}

    def wrong_parts(self, sources: Sequence[str], position: int) -> list[frozenset[int]]:
        """For each program, the parts that it gets wrong on the case at `position`."""
        return self._run([(source, position) for source in sources]) if sources else []

    def faults(self, source: str) -> Faults:
        cases = self.suite.cases
        positions = sorted(range(len(cases)), key=lambda position: len(cases[position].arguments))
        wrong_parts = self._run([(source, position) for position in positions])
        return {position: parts for position, parts in zip(positions, wrong_parts, strict=True) if parts}

    def _run(self, trials: list[tuple[str, int]]) -> list[frozenset[int]]:
        self.trials_left -= len(trials)
        if self.trials_left < 0:
            raise OutOfBudget
        replies: list[wire.Reply] = []
        while len(replies) < len(trials):
            self._ask(trials[len(replies) :], replies)
        return [self._judge(position, reply) for (_, position), reply in zip(trials, replies, strict=True)]

    def _ask(self, trials: list[tuple[str, int]], replies: list[wire.Reply]) -> None:
        """Add to `replies`, up to a trial that crashes Python, as a library in C may do on an odd argument."""
        question = self.suite.question([self.suite.cases[position] for _, position in trials], SECONDS)
        # An edit can make a loop endless.
        programs = [WHILE.sub(r"\1_may_go_on() and (\2):", source) for source, _ in trials]
        try:
            for reply in self.process.ask(replace(question, programs=programs), may_import=True):
                replies.append(reply)
        except Died as death:
            if death.cause is not CRASHED or not self.crashes_left:
                raise OutOfBudget from None
            self.crashes_left -= 1
            self.process = self.new_process()
            replies.append(death.cause)
        if getattr(replies[-1], "error", "") == wire.TIMED_OUT:
            raise OutOfBudget

    def _judge(self, position: int, reply: wire.Reply) -> frozenset[int]:
        # Many edits give the same result, and all errors count alike.
        key = position, getattr(reply, "value", "")
        if key not in self.judged:
            with JUDGING:
                self.judged[key] = _wrong_parts(self.suite, self.suite.cases[position], reply)
        return self.judged[key]


def _wrong_parts(suite: Suite, case: Case, reply: wire.Reply) -> frozenset[int]:
    with contextlib.suppress(Undecided):
        if fault(suite, case, reply) is None:
            return frozenset()
    expected = decoded(case.expected) if case.expected.startswith('["tuple"') else None
    if not expected or len(expected) > MOST_PARTS or suite.exercise.accept:
        return EVERY_PART
    every_part = frozenset(range(len(expected)))
    answer = decoded(reply.value) if isinstance(reply, wire.Returned) else None
    if not isinstance(answer, (tuple, list)) or len(answer) != len(expected):
        return every_part
    tolerance = suite.exercise.tolerance
    return frozenset(part for part in every_part if difference(answer[part], expected[part], tolerance)) or every_part
