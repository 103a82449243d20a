"""Whose turn it is. Scores come first, and a student who hangs or uploads without end waits only for themselves."""

import math
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from autograder.actions.serve.graders.stages import Stage, Task

RANKS: dict[Stage, int] = {"score": 0, "page": 0, "explain": 1, "final": 2}
# A task that has taken this long may be hanging. It goes on, but gives up its slot.
PATIENCE: dict[Stage, float] = {"score": 0.7, "page": math.inf, "explain": 5, "final": 5}
# How many tasks of a stage may be under way for each slot, with those that have given theirs up.
CROWD: dict[Stage, int] = {"score": 10, "page": 1, "explain": 2, "final": 2}
# For this long after a score was started, the later stages leave a slot free for the next.
# With more such students than slots it is a rush, and they do not start at all.
RECENT_SECONDS = 3
FIRST_REST_SECONDS = 30
LONGEST_REST_SECONDS = 3600

Key = tuple[str, ...]


@dataclass(frozen=True)
class Running:
    task: Task
    since: float


class Turns:
    """The choice of the next task. It has no threads and no clock: `now` is in seconds."""

    def __init__(self) -> None:
        self.running: dict[Key, Running] = {}
        self._waiting_since: dict[Key, float] = {}
        self._next_turn: dict[tuple[Stage, str], float] = {}  # by student
        self._failures: Counter[Key] = Counter()
        self._rests_until: dict[Key, float] = {}
        self._scored_at: dict[str, float] = {}  # by student, of those who are recent

    def in_order(self, tasks: Iterable[Task], now: float) -> list[Task]:
        """Each student's next task in each stage, unless one is under way. Of theirs, the first given goes first."""
        taken = {_line(one.task) for one in self.running.values()}
        heads: dict[tuple[Stage, str], Task] = {}
        for task in tasks:
            line = _line(task)
            if line in taken or self._rests_until.get(task.key, now) > now:
                continue
            if line not in heads or heads[line].is_repeat > task.is_repeat:
                heads[line] = task
        self._waiting_since = {task.key: self._waiting_since.get(task.key, now) for task in heads.values()}
        return sorted(heads.values(), key=self._place)

    def _place(self, task: Task) -> tuple[int, bool, float]:
        since = max(self._waiting_since[task.key], self._next_turn.get(_line(task), -math.inf))
        return RANKS[task.stage], task.is_repeat, since

    def has_room(self, stage: Stage, slots: int, now: float) -> bool:
        """A task never waits for one of a later stage, so how long a final run takes shows in nothing else."""
        own = [one for one in self.running.values() if one.task.stage == stage]
        rivals = own
        if RANKS[stage]:
            rivals = [one for one in self.running.values() if RANKS[one.task.stage] <= RANKS[stage]]
            self._scored_at = {one: time for one, time in self._scored_at.items() if now - time < RECENT_SECONDS}
            if len(self._scored_at) > slots:
                return False
            if self._scored_at:
                slots = max(1, slots - 1)
        if len(own) >= CROWD[stage] * slots:
            return False
        return sum(now - one.since < PATIENCE[one.task.stage] for one in rivals) < slots

    def has_failed(self, task: Task) -> bool:
        return task.key in self._failures

    def start(self, task: Task, now: float) -> None:
        self.running[task.key] = Running(task, now)
        if task.stage == "score":
            self._scored_at[task.attempt.student] = now

    def finish(self, task: Task, now: float, has_failed: bool = False) -> None:
        """The student goes to the back, and further by the time that this took. A failure rests ever longer."""
        took = now - self.running.pop(task.key).since
        self._next_turn[_line(task)] = now + took
        if has_failed:
            rest = min(FIRST_REST_SECONDS * 4 ** self._failures[task.key], LONGEST_REST_SECONDS)
            self._rests_until[task.key] = now + rest
            self._failures[task.key] += 1
        else:
            self._rests_until.pop(task.key, None)
            self._failures.pop(task.key, None)


def _line(task: Task) -> tuple[Stage, str]:
    return task.stage, task.attempt.student
