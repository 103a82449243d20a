"""Flag the points that an answer loses to what is around it: scratch work, an old output, or a file that we replaced.

The same answers run again with one of those changed. A gain is never awarded, since that would be a second try.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import PurePosixPath

import msgspec

from autograder.course.files import Files
from autograder.course.results import Flag
from autograder.course.wording import listed, number
from autograder.grading.examined import Examined, code_of
from autograder.notebooks import modules, names
from autograder.notebooks.choices import Edit
from autograder.notebooks.drafts import StudentCode
from autograder.notebooks.matching import Template, tested_names
from autograder.notebooks.repair import Repaired
from autograder.notebooks.scratch import without_added_cells, without_scratch

LOSING = ("wrong", "partly right", "raised", "timed out")
WRITES_FILE = re.compile(r"\s*%%(?:writefile|file) +(\S+) *\n")


@dataclass(frozen=True)
class Variant:
    difference: str  # as in "would earn 3 points without ..."
    notebook: Repaired
    files: Files  # the student's
    replacing: Files = field(default_factory=dict)  # those that go over the instructor's


def flag_surroundings(
    template: Template, examined: Examined, changed: Files, run: Callable[[Variant], Examined]
) -> None:
    """`changed` has the student's copies of the files that were handed out, where they differ from the instructor's."""
    for variant in _with_edited_files(examined):
        # The cell that would have written the file is often untouched.
        _flag_gains(examined, (*LOSING, "unanswered"), variant, run)
    lost = _lost(examined, LOSING)
    if not lost:
        return
    tested = {name for cell in template.cells if cell.name in lost for name in tested_names(cell)}
    variants = [
        *_without_scratch(template, examined, tested),
        *_without_outputs(template, examined),
        *_with_own_copies(examined, changed),
    ]
    for variant in variants:
        _flag_gains(examined, LOSING, variant, run)


def _flag_gains(
    examined: Examined, outcomes: tuple[str, ...], variant: Variant, run: Callable[[Variant], Examined]
) -> None:
    lost = _lost(examined, outcomes)
    scores = run(variant).scores if lost else {}
    for name in lost:
        score, other = examined.scores[name], scores[name].score or 0
        if other > (score.score or 0):
            flag = Flag("leftover", f"would earn {number(other)} of {number(score.points)} {variant.difference}")
            examined.scores[name] = msgspec.structs.replace(score, flags=[flag])


def _lost(examined: Examined, outcomes: tuple[str, ...]) -> list[str]:
    """The tests that lost points, and that nobody is yet to look at."""
    return [name for name, score in examined.scores.items() if score.outcome in outcomes and not score.flags]


def _without_scratch(template: Template, examined: Examined, tested: set[str]) -> Iterator[Variant]:
    """First only what is likeliest to do harm, since an answer may need the rest in ways that names do not show."""
    notebook = examined.notebook
    code = StudentCode(template, notebook)
    edits = [without_scratch(code, names.reached(tested, notebook.code))]
    lost = _lost(examined, LOSING)
    plain = [at for at, cell in enumerate(template.cells) if cell.name in lost and not cell.exercise]
    if plain and (wider := without_added_cells(code, code.index_of[plain[-1]])) not in edits:
        edits.append(wider)
    for edit in edits:
        if edit.dropped:
            cells = [str(notebook.cells[index].position) for index in edit.dropped if notebook.cells[index].position]
            where = f" in cell {listed(cells, 6)}" if cells else ""
            yield Variant(f"without the scratch work{where}", edit.made_to(notebook), examined.files)


def _with_edited_files(examined: Examined) -> Iterator[Variant]:
    """A student may go on in the file that `%%writefile` made, which the cell then overwrites."""
    notebook, edit, paths = examined.notebook, Edit(), []
    for index, cell in enumerate(notebook.cells):
        magic = WRITES_FILE.match(cell.source) if cell.is_answer else None
        if not magic or magic[1] not in examined.files:
            continue
        if examined.files[magic[1]].decode(errors="replace").split() != cell.source[magic.end() :].split():
            edit.replaced[index] = replace(cell, source="")
            paths.append(magic[1])
    if paths:
        difference = f"with the {listed(paths, 3)} that was handed in, which its cell overwrites"
        yield Variant(difference, edit.made_to(notebook), examined.files)


def _without_outputs(template: Template, examined: Examined) -> Iterator[Variant]:
    """A log or a database from the student's own run is often handed in, and the notebook then adds to it."""
    notebook = examined.notebook
    data = {path: b"" for path in notebook.files if not path.endswith((".py", ".ipynb"))}
    named = modules.named_in(data, "\n".join(notebook.code))
    expected = modules.named_in(named, "\n".join(cell.model for cell in template.cells))
    # Apart, since a file that only the student's code names may be an input, which it needs.
    for paths in filter(None, [expected.keys(), named.keys() - expected.keys()]):
        left_out = {PurePosixPath(path).name for path in paths}
        files = {path: data for path, data in examined.files.items() if PurePosixPath(path).name not in left_out}
        yield Variant(f"without the {listed(sorted(left_out), 3)} that was handed in", notebook, files)


def _with_own_copies(examined: Examined, changed: Files) -> Iterator[Variant]:
    """Not of a file that only the tests use: the instructor may have corrected that after the release."""
    if not changed:
        return
    cells = examined.notebook.cells
    own_words = set(re.findall(r"\w+", "\n".join(code_of([cell for cell in cells if cell.own]))))
    copies = modules.named_in(changed, "\n".join(code_of([cell for cell in cells if not cell.is_test])))
    for path, source in modules.scripts(changed).items():
        if own_words & (modules.module_names([path]) | names.written(source)):
            copies[path] = changed[path]
    if copies:
        difference = f"with the student's own copy of {listed(sorted(copies), 3)}"
        yield Variant(difference, examined.notebook, examined.files, copies)
