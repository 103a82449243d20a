"""Other readings of the same code: joined, moved or rid of duplicates. The grader keeps those that do no harm."""

import re
from collections.abc import Callable
from dataclasses import replace

from autograder.course.results import Repair
from autograder.notebooks import modules, names
from autograder.notebooks.choices import Edit, essence
from autograder.notebooks.drafts import StudentCode, own_code, text_of
from autograder.notebooks.hoisting import star_imports, with_helpers_moved_up
from autograder.notebooks.matching import Template, tested_names
from autograder.notebooks.pieces import nameless_answers
from autograder.notebooks.repair import PUT_IN_ORDER, Placed, Repaired
from autograder.notebooks.versions import named_answers

IMPORTING = re.compile(r"(import|from)\s|sys\.path\b")
WRITES_A_FILE = re.compile(r"\s*%%(write)?file")


def without_copies(template: Template, notebook: Repaired) -> Repaired:
    originals = {essence(cell.source) for cell in notebook.cells if cell.master and cell.kind == "code"}
    cells, repairs = [], []
    for cell in notebook.cells:
        if cell.kind == "code" and not cell.master and cell.position and essence(cell.source) in originals:
            repairs.append(Repair("left out", f"Your cell {cell.position} repeats another. We ran it only once."))
        else:
            cells.append(cell)
    return notebook.changed(cells, *repairs)


def joined(template: Template, notebook: Repaired) -> Repaired:
    """Join a cell that was split inside a block, where each half runs without the other."""
    cells, repairs = notebook.cells[:1], []
    for cell in notebook.cells[1:]:
        last = cells[-1]
        is_indented = cell.source.lstrip("\n")[:1].isspace()
        both_own = all(one.own and one.kind == "code" for one in (last, cell))
        goes_on = is_indented or WRITES_A_FILE.match(last.source)
        # Joining a cell that is skipped to one that runs would give an answer a second try.
        may_join = both_own and last.skipped == cell.skipped and not (last.master and cell.master)
        if goes_on and may_join:
            cells[-1] = replace(last, source=f"{last.source}\n{cell.source}", master=last.master or cell.master)
            repairs.append(Repair("joined", f"Your cell {cell.position} goes on from the one above. We joined them."))
        else:
            cells.append(cell)
    return notebook.changed(cells, *repairs)


def with_added_imports(template: Template, notebook: Repaired) -> Repaired:
    edit = Edit()
    for index, cell in enumerate(notebook.cells):
        taken = names.defines(cell.source) | template.answer_names
        imports = [one for one in cell.added if IMPORTING.match(one.code) and not one.defines & taken]
        if stars := text_of(one for one in imports if names.STAR in one.defines):
            paths = text_of(one for one in imports if "sys" in one.defines | one.uses)
            edit.insert(-1, star_imports(template, f"import sys\n{paths}\n{stars}" if paths else stars))
        if named := text_of(one for one in imports if names.STAR not in one.defines):
            edit.insert(index, own_code(named))
        if imports:
            text = f"You had added imports to the read-only cell {cell.position}. We ran them too."
            edit.repairs.append(Repair("edited", text))
    return edit.made_to(notebook)


def without_stubs(template: Template, notebook: Repaired) -> Repaired:
    """A stub overwrites an answer that the student loads from a script of their own."""
    own = [cell.source for cell in notebook.cells if cell.own and cell.kind == "code"]
    written = modules.written_in(modules.loaded_by(notebook.files, own))
    edit = Edit()
    for at, index in StudentCode(template, notebook).index_of.items():
        cell = notebook.cells[index]
        answered = written & template.asked.get(at, set()) & names.defines(cell.source)
        if answered and not cell.own:
            rest = text_of(one for one in names.statements(cell.source) if not one.defines & answered)
            edit.replaced[index] = replace(cell, source=rest)
            title = template.titles[template.cells[at].name]
            text = f"The blank cell of {title} would have overwritten the answer in your script. We left it out."
            edit.repairs.append(Repair("left out", text))
    return edit.made_to(notebook)


def with_halves_in_order(template: Template, notebook: Repaired) -> Repaired:
    edit = Edit()
    for named in named_answers(StudentCode(template, notebook)):
        named.lift_first_half(edit)
    return edit.made_to(notebook)


def with_answers_from_elsewhere(template: Template, notebook: Repaired) -> Repaired:
    code, edit = StudentCode(template, notebook), Edit()
    for named in named_answers(code):
        named.adopt(edit)
    for nameless in nameless_answers(code):
        nameless.adopt(edit)
    return edit.made_to(notebook)


def in_own_order(template: Template, notebook: Repaired) -> Repaired:
    """Undo our putting cells back in order. The locked cells keep theirs, so that moving one gains nothing."""
    turns, turn, last_locked = [], -1, -1
    for cell in notebook.cells:
        if cell.master and cell.master.is_locked:
            turn = last_locked = max(turn, last_locked)
        elif cell.position is not None:
            turn = cell.position
        turns.append(turn)
    order = sorted(range(len(turns)), key=lambda index: turns[index])
    reordered = replace(notebook, cells=[notebook.cells[index] for index in order])
    if reordered.code == notebook.code or _tested(template, reordered.cells) != _tested(template, notebook.cells):
        return notebook
    repairs = [repair for repair in notebook.repairs if not repair.text.endswith(PUT_IN_ORDER)]
    note = Repair("moved", "Your cells work only in the order in which you had them, so we kept it.")
    return replace(reordered, repairs=[*repairs, note])


def _tested(template: Template, cells: list[Placed]) -> dict[tuple[str, str], str]:
    """The version of each answer and function that each test finds. Another order must not swap in another."""
    found: dict[tuple[str, str], str] = {}
    latest: dict[str, str] = {}
    above: list[str] = []
    for cell in cells:
        if cell.master and cell.is_test:
            reached = names.reached(tested_names(cell.master), above)
            found |= {(cell.master.name, name): latest[name] for name in reached & latest.keys()}
        if cell.kind != "code" or cell.skipped:
            continue
        above.append(cell.source)
        for statement in names.statements(cell.source):
            if names.STAR in statement.defines:
                latest |= dict.fromkeys(template.answer_names, statement.code)
            for name in statement.defines:
                if statement.is_definition or name in template.answer_names:
                    latest[name] = statement.code
    return found


# Each returns a notebook with the same cells where it has nothing to do.
MENDS: list[Callable[[Template, Repaired], Repaired]] = [
    without_copies,
    joined,
    with_added_imports,
    without_stubs,
    with_halves_in_order,
    with_answers_from_elsewhere,
    with_helpers_moved_up,
    in_own_order,
]
