"""Find the scratch work that no answer needs, and that may have changed what a test depends on."""

from collections.abc import Iterable, Iterator, Set

from autograder.notebooks import names
from autograder.notebooks.choices import Edit
from autograder.notebooks.drafts import Passage, StudentCode
from autograder.notebooks.matching import tested_names
from autograder.notebooks.names import Statement


def without_scratch(code: StudentCode, at_stake: Set[str]) -> Edit:
    """An edit that drops each such statement which touches one of the names `at_stake`."""
    template = code.template
    given_code = [cell.source for cell in template.cells if cell.kind == "code" and not cell.is_answer]
    given = {name for source in given_code for name in names.defines(source)} - template.answer_names
    given |= names.BUILTINS - template.answer_names
    data = {name for one in names.statements_in(given_code) if not one.is_definition for name in one.defines} & given

    everything = names.statements_in(code.notebook.code)
    needed = _needed(code, ((one.writes, one.uses) for one in everything)) - given
    depends_on_chance = any("random" in one.code for one in everything if one.defines & at_stake)

    edit = Edit()
    for passage in code.passages:
        for statement in _beside_the_answer(code, passage):
            is_spare = not statement.writes & needed and not names.imported_by(statement)
            touched = (statement.defines & given) | (statement.uses & data)
            draws = depends_on_chance and "random" in statement.code
            if (is_spare and (touched & at_stake or draws)) or _spent_functions(passage, statement) & at_stake:
                edit.drop(passage.index, [statement])
    return edit


def without_added_cells(code: StudentCode, end: int, finished: Set[int]) -> Edit:
    """An edit that drops all scratch work above the cell at index `end`, whatever it touches.

    Names do not show every harm: `df.sample(5)` draws from the seeded generator, and a cell may overwrite a file.
    The answers at the `finished` positions end with their own cells. Any other may go on until its first test.
    """
    template, cells = code.template, code.notebook.cells
    loose = [passage for passage in code.passages if passage.place == "loose" and passage.index < end]
    added = {passage.index for passage in loose if cells[passage.index].position is not None}
    settled = _settled_names(code, finished)
    # A loop that overwrites an answer does not make its own counter needed.
    links = [
        (one.writes - settled[index] if index in added and not one.is_definition else one.writes, one.uses)
        for index, cell in enumerate(cells)
        if cell.kind == "code"
        for one in names.statements(cell.source)
    ]
    needed = _needed(code, links)
    given_imports = {pair for cell in template.cells if cell.kind == "code" for pair in names.imports(cell.source)}
    imported = {name for name, _ in given_imports} - {names.STAR}

    edit = Edit()
    for passage in loose:
        # It may be an unlocked cell of the instructor's, to which the student added.
        master = cells[passage.index].master
        given_code = {one.code for one in names.statements(master.source if master else "")}
        wanted = needed - settled[passage.index]
        answers = [cell.source for cell in cells[: passage.index] if cell.is_answer and cell.own]
        answered = {name for source in answers for name in names.written(source)}
        for statement in passage.statements:
            if names.imported_by(statement):
                new_imports = set(names.imports(statement.code)) - given_imports
                is_spare = any(name in imported or name in answered for name, _ in new_imports)
            else:
                is_spare = passage.index in added and not statement.is_definition and not statement.writes & wanted
            if is_spare and statement.code not in given_code:
                edit.drop(passage.index, [statement])
    return edit


def without_late_star_imports(code: StudentCode) -> Edit:
    """Below an answer, `from scipy.optimize import *` may put its own `newton` in the way of the next answer."""
    answers = [passage.index for passage in code.passages if passage.place == "answer"]
    given = {one.code for one in names.statements_in(cell.source for cell in code.template.cells)}
    edit = Edit()
    for passage in code.defining.get(names.STAR, []):
        stars = [one for one in passage.statements if names.STAR in one.defines and one.code not in given]
        if stars and passage.place == "loose" and any(index < passage.index for index in answers):
            edit.drop(passage.index, stars)
    return edit


def _spent_functions(passage: Passage, statement: Statement) -> set[str]:
    """`total = total(rows)` tries out the function above it, and leaves a number in its place."""
    functions = {name for one in passage.statements if one.is_definition for name in one.defines}
    return {name for name in statement.defines & functions if statement.code.startswith(f"{name} = {name}(")}


def _needed(code: StudentCode, links: Iterable[tuple[Set[str], Set[str]]]) -> set[str]:
    """All that the tests depend on, given the names that each statement writes and those that it reads."""
    tested = {name for cell in code.template.cells if cell.is_test for name in tested_names(cell)}
    return names.closure(tested, names.graph(links))


def _settled_names(code: StudentCode, finished: Set[int]) -> list[frozenset[str]]:
    """For each cell, the names that have their meaning above it."""
    position_of = {index: at for at, index in code.index_of.items()}
    known = settled = names.BUILTINS
    unfinished: set[str] = set()
    above_each = []
    for index, cell in enumerate(code.notebook.cells):
        above_each.append(settled)
        if not cell.master or cell.kind != "code":
            continue
        defined = names.defines(cell.source)
        known |= defined
        if cell.is_test:
            unfinished = set()
        elif cell.is_answer:
            at = position_of[index]
            asked, own = code.template.asked[at], defined - names.defines(cell.master.released)
            unfinished |= asked - defined if at in finished else asked | own
        settled = known - unfinished
    return above_each


def _beside_the_answer(code: StudentCode, passage: Passage) -> Iterator[Statement]:
    """All of a cell that the student added, or what follows the answer in its own cell."""
    if passage.place == "loose":
        yield from passage.statements
    elif passage.place == "answer":
        model = names.statements(code.template.cells[passage.under].model)
        asked = {name for statement in model for name in statement.writes}
        written = [statement.writes - _spent_functions(passage, statement) for statement in passage.statements]
        answering = [at for at, writes in enumerate(written) if writes & asked]
        if answering:
            yield from passage.statements[answering[-1] + 1 :]
