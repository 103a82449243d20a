"""Run the same answers with one thing around them changed, and flag the scores that depend on it."""

from collections.abc import Callable, Iterable, Set
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from autograder.course.files import Files
from autograder.course.results import Flag
from autograder.course.wording import listed, number
from autograder.grading.examined import Examined
from autograder.notebooks.repair import Repaired


@dataclass(frozen=True)
class Variant:
    difference: str  # as in "would earn 3 points without ..."
    notebook: Repaired
    files: Files  # the student's
    replacing: Files = field(default_factory=dict)  # those that go over the instructor's
    left_out: Set[str] = frozenset()  # paths that are taken away, whoever's they are


Run = Callable[[Variant], Examined]


def flag_changes(
    examined: Examined, tests: Iterable[str], variant: Variant, run: Run, *, only_gains: bool = False
) -> None:
    """No score changes. A gain would be a second try, and only a person can tell whether a loss is deserved."""
    unflagged = [examined.scores[name] for name in tests if not examined.scores[name].flags]
    if not unflagged:
        return
    others = run(variant).scores
    for score in unflagged:
        earned, other = score.score or 0, others[score.cell].score or 0
        if other > earned or (other < earned and not only_gains):
            only = "only " if other < earned else ""
            cause = f"would earn {only}{number(other)} of {number(score.points)} {variant.difference}"
            examined.add_flag(score.cell, Flag("leftover", cause))


def possible_outputs(files: Files) -> Files:
    return {path: data for path, data in files.items() if not path.endswith((".py", ".ipynb"))}


def without_files(examined: Examined, paths: Iterable[str]) -> Variant:
    """By name, since the files of a notebook that came in a folder lie at two paths."""
    left_out = {PurePosixPath(path).name for path in paths}
    files = {path: data for path, data in examined.files.items() if PurePosixPath(path).name not in left_out}
    return Variant(f"without the {listed(sorted(left_out), 3)} that was handed in", examined.notebook, files)


def with_own_copies(examined: Examined, copies: Files) -> Variant:
    difference = f"with the student's own copy of {listed(sorted(copies), 3)}"
    return Variant(difference, examined.notebook, examined.files, copies)
