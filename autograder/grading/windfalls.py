"""Flag the points that an answer owes to an old output, or to a function that took the place of the instructor's.

The same answers run again without that. No score changes, since only a person can tell what was meant.
"""

from collections.abc import Callable, Iterator, Set
from pathlib import PurePosixPath

import msgspec

from autograder.course.results import Flag
from autograder.course.wording import listed, number
from autograder.grading.baseline import Baseline
from autograder.grading.examined import Examined, code_of
from autograder.grading.protection import given_helpers
from autograder.grading.surroundings import Variant
from autograder.notebooks import names
from autograder.notebooks.drafts import StudentCode
from autograder.notebooks.matching import Template
from autograder.notebooks.namesakes import renamed_apart


def flag_windfalls(
    template: Template, examined: Examined, baseline: Baseline, inputs: Set[str], run: Callable[[Variant], Examined]
) -> None:
    """`inputs` has the files that the notebook may count on, such as those that an earlier notebook writes."""
    scores = {name: examined.scores[name] for name in baseline.tests}
    unflagged = [name for name, score in scores.items() if score.score is not None and not score.flags]
    # The model answers passed these without any file that a student hands in.
    self_contained = [name for name in unflagged if scores[name].score and name in baseline.runs]
    for variant in _without_outputs(examined, baseline, inputs) if self_contained else []:
        _flag_changes(examined, self_contained, variant, run)
    # Such a function can also break the test of a right answer.
    for variant in _with_given_helpers(template, examined, baseline, unflagged):
        _flag_changes(examined, unflagged, variant, run)


def _flag_changes(examined: Examined, tests: list[str], variant: Variant, run: Callable[[Variant], Examined]) -> None:
    scores = run(variant).scores
    for name in tests:
        score, other = examined.scores[name], scores[name].score or 0
        if other != score.score and not score.flags:
            only = "only " if other < (score.score or 0) else ""
            flag = Flag("leftover", f"would earn {only}{number(other)} of {number(score.points)} {variant.difference}")
            examined.scores[name] = msgspec.structs.replace(score, flags=[flag])


def _without_outputs(examined: Examined, baseline: Baseline, inputs: Set[str]) -> Iterator[Variant]:
    """A file from the student's last good run passes the test, though the code no longer writes it."""
    data = [path for path in examined.files if path not in inputs and not path.endswith((".py", ".ipynb"))]
    outputs = {path for path in data if f'"{path}"' in baseline.text or f"'{path}'" in baseline.text}
    if outputs:
        files = {path: content for path, content in examined.files.items() if path not in outputs}
        titles = sorted(PurePosixPath(path).name for path in outputs)
        yield Variant(f"without the {listed(titles, 3)} that was handed in", examined.notebook, files)


def _with_given_helpers(
    template: Template, examined: Examined, baseline: Baseline, tests: list[str]
) -> Iterator[Variant]:
    """A test that works out the right answer with the student's `rmse` agrees with any mistake in it."""
    notebook = examined.notebook
    helpers = {helper for name in tests for helper in given_helpers(baseline, baseline.tests[name])}
    # Where the student's code never calls their function, the guard has put the instructor's back.
    own = names.statements_in(code_of([cell for cell in notebook.cells if cell.own]))
    helpers &= {name for one in own for name in one.uses} & {name for one in own for name in one.defines}
    if not helpers:
        return
    edit, taken = renamed_apart(StudentCode(template, notebook), helpers)
    if taken:
        titles = listed([f"`{name}`" for name in sorted(taken)], 3)
        yield Variant(f"if the test used the given {titles}, not the student's", edit.made_to(notebook), examined.files)
