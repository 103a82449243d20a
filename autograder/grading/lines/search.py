"""Search the edits of one program for those that pass every case."""

import contextlib
import itertools
from collections.abc import Iterable
from dataclasses import dataclass, field

from autograder.grading.lines.blame import Finding, likeliest, lines_to_show
from autograder.grading.lines.borrowing import BORROWED, Solutions, borrowed_edits
from autograder.grading.lines.edits import combining_edits, small_edits, wrapping_edits
from autograder.grading.lines.flow import adjustments, bypassed_lines, cleared_lines
from autograder.grading.lines.program import Edit, Program
from autograder.grading.lines.trials import Faults, OutOfBudget, Trials

MOST_EDITS_IN_A_ROUND = 1000
MOST_NEAR_MISSES = 12
MOST_SLIPS = 3
BATCH = 200


def search(program: Program, name: str, solutions: Solutions, trials: Trials) -> Finding:
    """Go from the likeliest kinds of slip to the least, and stop at the first kind that explains the fault."""
    first = Step(program, name, solutions, trials)
    with contextlib.suppress(OutOfBudget):
        first.faults = trials.faults(program.source)
        if not first.faults:
            return Finding()  # Its fault lies in what other cells did to it.
        if first.try_likely_edits():
            return first.finding()
        if finding := _several_slips(first):
            return finding
        if not first.tries(wrapping_edits(program, solutions)):
            first.tries(combining_edits(program, solutions))
    return first.finding()


@dataclass
class Step:
    """The search for one edit."""

    program: Program
    name: str
    solutions: Solutions
    trials: Trials
    faults: Faults = field(default_factory=dict)
    tried: set[str] = field(default_factory=set)
    fixes: list[Edit] = field(default_factory=list)
    near_misses: list[Edit] = field(default_factory=list)  # these mend something, but not all

    def finding(self) -> Finding:
        fixes = likeliest(self.program, self.name, self.solutions, self.fixes)
        lines = lines_to_show(self.program, fixes)
        with contextlib.suppress(OutOfBudget):
            if fixes and fixes[0].kind == BORROWED:
                lines |= self._made_needless(fixes[0])
        return Finding(tuple(sorted(lines)), frozenset(fix.kind for fix in fixes))

    def _made_needless(self, fix: Edit) -> set[int]:
        """A borrowed expression may do what a broken line above was meant to. Then it passes without that line."""
        lines = set()
        for statement, shown in adjustments(self.program, fix):
            without = Edit(fix.splices + self.program.replacing(statement, "pass").splices)
            if not self.trials.faults(self.program.edited(without)):
                lines.add(shown)
        return lines

    def try_likely_edits(self) -> bool:
        if self.tries(small_edits(self.program, self.solutions)):
            return True
        return self.tries(borrowed_edits(self.program, self.name, self.solutions))

    def tries(self, edits: Iterable[Edit]) -> bool:
        """Tell whether one of them passes, other than by going around a line that may hold the fault."""
        wrong_parts = {part for parts in self.faults.values() for part in parts}
        cleared = cleared_lines(self.program, self.name, wrong_parts)
        edits = itertools.islice((edit for edit in edits if not edit.lines <= cleared), MOST_EDITS_IN_A_ROUND)
        while batch := list(itertools.islice(edits, BATCH)):
            sources: dict[str, Edit] = {}
            for edit in batch:
                if (source := self.program.edited(edit)) not in self.tried:
                    self.tried.add(source)
                    sources[source] = edit
            self._sift(sources)
        return any(not bypassed_lines(self.program, fix) for fix in self.fixes)

    def _sift(self, edits: dict[str, Edit]) -> None:
        """Nearly every edit fails the first case, so each case is put only to those that passed the ones before."""
        smallest, *larger = self.faults
        passed = [position for position in range(len(self.trials.suite.cases)) if position not in self.faults]
        wrong_parts = dict(zip(edits, self.trials.wrong_parts(list(edits), smallest), strict=True))
        better = [source for source in edits if wrong_parts[source] < self.faults[smallest]]
        # A case that passed before rules out the edits that merely turn every result around.
        better = self._passing(better, passed[:1])
        alive = [source for source in better if not wrong_parts[source]]
        alive = self._passing(alive, [*reversed(larger), *passed[1:]])
        self.fixes += [edits[source] for source in alive]
        self.near_misses += [edits[source] for source in better if source not in alive]

    def _passing(self, sources: list[str], positions: list[int]) -> list[str]:
        for position in positions:
            wrong_parts = self.trials.wrong_parts(sources, position)
            sources = [source for source, wrong in zip(sources, wrong_parts, strict=True) if not wrong]
        return sources


def _several_slips(step: Step) -> Finding | None:
    """Keep the edit that mends most and spoils nothing, and search again. Only a full pass in the end counts."""
    lines: set[int] = set()
    for _ in range(MOST_SLIPS - 1):
        progress = _progress(step)
        if not progress:
            return None
        edit = min(progress, key=lambda edit: sum(map(len, progress[edit].values())))
        lines |= edit.lines
        step = Step(Program(step.program.edited(edit)), step.name, step.solutions, step.trials, progress[edit])
        if step.try_likely_edits():
            return Finding(tuple(sorted(lines.union(step.finding().lines))))
    return None


def _progress(step: Step) -> dict[Edit, Faults]:
    """The near misses that spoil nothing, with the faults that each leaves."""
    program = step.program
    candidates = (edit for edit in step.near_misses if edit.keeps_layout and not bypassed_lines(program, edit))
    progress = {}
    for edit in itertools.islice(candidates, MOST_NEAR_MISSES):
        left = step.trials.faults(program.edited(edit))
        if left and all(parts <= step.faults.get(position, frozenset()) for position, parts in left.items()):
            progress[edit] = left
    return progress
