"""Mends for what may be an accident, or may be meant. The grader keeps one only where it does the student good."""

import itertools
import re
from collections.abc import Callable
from dataclasses import replace

from autograder.course.results import Repair
from autograder.notebooks import names
from autograder.notebooks.hoisting import hoisted
from autograder.notebooks.matching import Template, shared_words, squeezed
from autograder.notebooks.repair import Placed, Repaired

Mend = Callable[[Template, Repaired], tuple[list[Placed], str]]
IMPORTING = re.compile(r"(import|from)\s|sys\.path\b")


def mended(mend: Mend, template: Template, notebook: Repaired) -> Repaired | None:
    """The notebook after `mend`, or None where that changes nothing."""
    cells, note = mend(template, notebook)
    return (
        None
        if cells == notebook.cells
        else replace(notebook, cells=cells, repairs=[*notebook.repairs, Repair("other", note)])
    )


def _is_extra(cell: Placed) -> bool:
    return cell.kind == "code" and not cell.master


def _own(lines: list[str]) -> list[Placed]:
    return [Placed("code", "\n".join(lines), None, True)] if lines else []


def without_copies(template: Template, notebook: Repaired) -> tuple[list[Placed], str]:
    originals = {squeezed(cell.source) for cell in notebook.cells if cell.master and cell.kind == "code"}
    cells = [cell for cell in notebook.cells if not (_is_extra(cell) and squeezed(cell.source) in originals)]
    return cells, "A cell stood twice, and was run only once."


def joined(template: Template, notebook: Repaired) -> tuple[list[Placed], str]:
    cells = notebook.cells[:1]
    for cell in notebook.cells[1:]:
        last = cells[-1]
        goes_on = cell.source.lstrip("\n")[:1].isspace() or re.match(r"\s*%%(write)?file", last.source)
        if (
            goes_on
            and all(one.own and one.kind == "code" for one in (last, cell))
            and not (last.master and cell.master)
        ):
            cells[-1] = replace(last, source=f"{last.source}\n{cell.source}", master=last.master or cell.master)
        else:
            cells.append(cell)
    return cells, "A cell had been split inside a block, and was joined."


def with_added_imports(template: Template, notebook: Repaired) -> tuple[list[Placed], str]:
    cells = []
    for cell in notebook.cells:
        imports = [s.text for s in cell.added if IMPORTING.match(s.text) and not s.defines & names.defines(cell.source)]
        cells += [cell, *_own(imports)]
    return cells, "The imports that you had added to a read-only cell were run after it."


def with_answers_from_tests(template: Template, notebook: Repaired) -> tuple[list[Placed], str]:
    """Where nothing is written for an answer, take the student's code from in or under its tests."""
    cells, waiting, is_blank = [], list(notebook.cells), False
    while waiting:
        cell = waiting.pop(0)
        if is_blank and cell.master and cell.master.is_test:
            following = itertools.takewhile(lambda one: not one.master or one.master.is_test, waiting)
            block = [cell, *following]
            del waiting[: len(block) - 1]
            # A star import is no answer, though its library may have a function of that name.
            added = [s for test in block for s in test.added if "*" not in s.defines]
            cells += _own([s.text for s in added if not s.text.startswith("assert")])
            cells += sorted(block, key=lambda one: not _is_extra(one) or "*" in names.defines(one.source))
            is_blank = False
            continue
        if cell.kind == "code" and (cell.own or (cell.master and cell.master.is_answer)):
            is_blank = not cell.own
        cells.append(cell)
    return cells, "Your code in or under a test cell was taken as the answer, and run before the test."


def with_strays_as_answers(template: Template, notebook: Repaired) -> tuple[list[Placed], str]:
    """For an answer whose cell is gone, take the student's loose code that is most like the model answer."""
    cells = list(notebook.cells)
    for gone in notebook.cells:
        if (master := gone.master) and master.is_answer and master.kind == "code" and gone.position is None:
            loose = {at: cell.source for at, cell in enumerate(cells) if cell.own and _is_extra(cell)}
            loose |= {at: "\n".join(s.text for s in cell.added) for at, cell in enumerate(cells) if cell.added}
            likeness = {at: shared_words(source, master.model_text) for at, source in loose.items()}
            if any(likeness.values()):
                at = max(likeness, key=lambda at: likeness[at])
                cells[cells.index(gone)] = replace(gone, source=loose[at], own=True)
                cells[at] = replace(cells[at], added=()) if cells[at].master else Placed("code", "")
    cells = [cell for cell in cells if cell.master or cell.source]
    return cells, "Code of yours from another cell was taken as the answer whose cell was not found."


def without_stubs(template: Template, notebook: Repaired) -> tuple[list[Placed], str]:
    """A stub that we restored may overwrite its answer, such as one that comes from a file."""
    cells = []
    for cell in notebook.cells:
        is_stub = cell.kind == "code" and not cell.own and cell.master and cell.master.is_answer
        cells.append(replace(cell, source="") if is_stub and cell.position is None else cell)
    return cells, "A stub would have overwritten your answer, and was left out."


MENDS: list[Mend] = [
    without_copies,
    joined,
    with_added_imports,
    with_answers_from_tests,
    without_stubs,
    hoisted,
    with_strays_as_answers,
]
