"""The share of an exercise's points that its replies earn."""

from collections.abc import Callable

from autograder.exercises.judging.suite import Case, Suite
from autograder.sandbox import wire

PartFaults = Callable[[Suite, Case, wire.Returned], dict[str, str]]


def credit(
    suite: Suite, replies: list[wire.Reply], failed: list[int], part_faults: PartFaults
) -> tuple[dict[str, bool], float]:
    """Whether each check passed, by its title, and the fraction earned. `failed` has the positions of wrong replies.

    A check is a group of cases or, where the exercise has parts, one part on one group.
    """
    exercise = suite.exercise
    parts = exercise.parts or {"": 1.0}
    lost: set[tuple[str, str]] = set()
    for position in failed:
        case, reply = suite.cases[position], replies[position]
        wrong_parts = list(parts)
        if exercise.parts and isinstance(reply, wire.Returned):
            wrong_parts = list(part_faults(suite, case, reply))
        lost.update((case.group, part) for part in wrong_parts)

    checks, earned, total = {}, 0.0, 0.0
    for part, part_weight in parts.items():
        for group in suite.groups:
            passed = (group.title, part) not in lost
            checks[_title(group.title, part, len(suite.groups))] = passed
            earned += passed * group.weight * part_weight
            total += group.weight * part_weight
    return checks, earned / total


def _title(group: str, part: str, group_count: int) -> str:
    if not part:
        return group
    return part if group_count == 1 else f"{part}: {group}"
