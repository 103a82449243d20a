"""Flag the points that an answer loses to scratch work, an old output, a file that we replaced, or where it stands.

The same answers run again with one of those changed. A gain is never awarded, since that would be a second try.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from autograder.course.files import Files
from autograder.course.wording import listed
from autograder.grading.examined import Examined, code_of
from autograder.grading.variants import Run, Variant, flag_changes, possible_outputs, with_own_copies, without_files
from autograder.notebooks import modules, names
from autograder.notebooks.choices import Edit
from autograder.notebooks.drafts import StudentCode, own_code, text_of
from autograder.notebooks.hoisting import with_helpers_moved_up
from autograder.notebooks.matching import Template, tested_names
from autograder.notebooks.scratch import without_added_cells, without_late_star_imports, without_scratch
from autograder.notebooks.strays import WRITES_FILE, file_versions, late_work

LOSING = ("wrong", "partly right", "raised", "timed out")
MOST_STRAYS = 8


def flag_surroundings(template: Template, examined: Examined, changed: Files, run: Run) -> None:
    """`changed` has the student's copies of the files that were handed out, where they differ from the instructor's."""
    for variant in _with_edited_files(examined):
        # The cell that would have written the file is often untouched.
        flag_changes(examined, _lost(examined, (*LOSING, "unanswered")), variant, run, only_gains=True)
    _flag_losses(template, examined, changed, run)
    for variant in itertools.islice(_with_strays(template, examined), MOST_STRAYS):
        flag_changes(examined, _lost(examined, (*LOSING, "unanswered")), variant, run, only_gains=True)


def _flag_losses(template: Template, examined: Examined, changed: Files, run: Run) -> None:
    lost = _lost(examined, LOSING)
    if not lost:
        return
    tested = {name for cell in template.cells if cell.name in lost for name in tested_names(cell)}
    variants = [
        *_without_scratch(template, examined, tested),
        *_without_outputs(template, examined),
        *_with_changed_files(examined, changed),
        *_with_additions(examined),
    ]
    for variant in variants:
        flag_changes(examined, lost, variant, run, only_gains=True)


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
    if plain:
        # An added cell under an answer may finish it or spoil it, and a notebook may have both kinds.
        losing = {at for at in template.answers if set(template.tests_under(at)) & set(plain)}
        end = code.index_of[plain[-1]]
        edits += [without_added_cells(code, end, finished) for finished in (set(), losing, set(template.answers))]
    edits.append(without_late_star_imports(code))
    for number, edit in enumerate(edits):
        if edit.dropped and edit not in edits[:number]:
            cells = [str(notebook.cells[index].position) for index in edit.dropped if notebook.cells[index].position]
            where = f" in cell {listed(cells, 6)}" if cells else ""
            yield Variant(f"without the scratch work{where}", edit.made_to(notebook), examined.files)


def _with_additions(examined: Examined) -> Iterator[Variant]:
    """Some editors let a student add `df = df.dropna()` to a read-only cell, and their answers then count on it."""
    edit, numbers = Edit(), []
    for index, cell in enumerate(examined.notebook.cells):
        if not cell.is_test and not all(statement.is_definition for statement in cell.added):
            edit.insert(index, own_code(text_of(cell.added)))
            numbers.append(str(cell.position))
    if numbers:
        difference = f"with what the student added to the read-only cell {listed(numbers, 6)}"
        yield Variant(difference, edit.made_to(examined.notebook), examined.files)


def _with_strays(template: Template, examined: Examined) -> Iterator[Variant]:
    """The student's kernel ran the cells in any order, so their test may have seen work that ours does not."""
    lost = _lost(examined, (*LOSING, "unanswered"))
    plain = [at for at, cell in enumerate(template.cells) if cell.name in lost and cell.is_test and not cell.exercise]
    if not plain:
        return
    notebook = examined.notebook
    code = StudentCode(template, notebook)
    for title, edit in file_versions(code):
        yield Variant(f"with {title}", edit.made_to(notebook), examined.files)
    for test in plain:
        for title, edit in late_work(code, test):
            if examined.scores[template.cells[test].name].flags:
                break
            moved = with_helpers_moved_up(template, edit.made_to(notebook))
            yield Variant(f"if the work in {title} ran before the test", moved, examined.files)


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
    named = modules.named_in(possible_outputs(notebook.files), "\n".join(notebook.code))
    expected = modules.named_in(named, "\n".join(cell.model for cell in template.cells))
    # Apart, since a file that only the student's code names may be an input, which it needs.
    for paths in filter(None, [expected.keys(), named.keys() - expected.keys()]):
        yield without_files(examined, paths)


def _with_changed_files(examined: Examined, changed: Files) -> Iterator[Variant]:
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
        yield with_own_copies(examined, copies)
