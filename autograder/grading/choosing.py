"""The rule for reading a notebook: the same code may earn points, and another version only by a person's choice."""

from collections.abc import Callable, Iterator, Sequence
from typing import Protocol

from autograder.grading.examined import Examined
from autograder.notebooks import names
from autograder.notebooks.choices import Choice
from autograder.notebooks.locating import Copy
from autograder.notebooks.matching import Template, tested_names
from autograder.notebooks.mending import MENDS
from autograder.notebooks.readings import Reading, read
from autograder.notebooks.repair import Repaired

# After this many runs of a notebook, no further version is tried: a person chooses without.
MOST_RUNS = 12


class Runner(Protocol):
    runs: int

    def examine(self, reading: Reading) -> Examined: ...


def mended(template: Template, notebook: Repaired, run: Callable[[Repaired], Examined]) -> Examined:
    """While points are lost, try each mend on top of those that did no harm."""
    best = latest = run(notebook)
    for mend in MENDS:
        if not any(best.shortfall):
            break
        notebook = mend(template, latest.notebook)
        if notebook.cells == latest.notebook.cells:
            continue
        tried = run(notebook)
        if tried.shortfall <= latest.shortfall:
            latest = tried
        if tried.shortfall < best.shortfall:
            best = tried
    return best


def settled(template: Template, copies: list[Copy], chosen: Sequence[str], runner: Runner) -> Examined:
    """Examine the reading that counts. Raise Held where a person must choose among versions."""
    reading = read(template, copies, chosen)
    for choice in reading.choices:
        if choice.needed == "always":
            raise choice.held()
    examined = runner.examine(reading)
    for choice, rival in _rivals(template, copies, chosen, reading, examined):
        if runner.runs >= MOST_RUNS:
            raise choice.held()
        other = runner.examine(rival)
        if _gains(other, examined) or (choice.needed == "if scores differ" and _gains(examined, other)):
            raise choice.held()
    return examined


def _rivals(
    template: Template, copies: list[Copy], chosen: Sequence[str], reading: Reading, examined: Examined
) -> Iterator[tuple[Choice, Reading]]:
    """Each other reading that could score otherwise, with the choice that leads to it."""
    at_stake = [choice for choice in reading.choices if _is_at_stake(choice, examined)]
    # The names of one answer often have the same versions, and so the same keys.
    by_key = {key: choice for choice in reversed(at_stake) for key in choice.keys[1:]}
    known = {key for choice in reading.choices for key in choice.keys}
    for key, choice in by_key.items():
        rival = read(template, copies, [*chosen, key])
        yield choice, rival
        # Another file has choices of its own.
        for inner in (inner for one in rival.choices for inner in one.keys[1:] if inner not in known):
            yield choice, read(template, copies, [*chosen, key, inner])
    # A correction may work only together with another, as the student's own kernel had them.
    latest = {choice.keys[-1]: choice for choice in at_stake if choice.name}
    if len(latest) > 1:
        yield next(iter(latest.values())), read(template, copies, [*chosen, *latest])


def _is_at_stake(choice: Choice, examined: Examined) -> bool:
    if choice.needed == "if scores differ":
        return True
    tests = [cell.master for cell in examined.notebook.cells if cell.master and cell.is_test]
    failed = [test for test in tests if examined.scores[test.name].outcome != "right"]
    if not choice.name:
        return bool(failed)
    tested = {name for test in failed for name in tested_names(test)}
    return choice.name in names.reached(tested, examined.notebook.code)


def _gains(one: Examined, other: Examined) -> bool:
    pairs = [(score.score, other.scores[name].score) for name, score in one.scores.items()]
    return any(ours > theirs for ours, theirs in pairs if ours is not None and theirs is not None)
