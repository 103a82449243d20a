"""Find the scratch work that no answer needs, and that may have changed what a test depends on."""

from collections.abc import Iterator, Set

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
    data = {name for one in names.statements_in(given_code) if not one.is_definition for name in one.defines} & given

    everything = names.statements_in(code.notebook.code)
    tested = {name for cell in template.cells if cell.is_test for name in tested_names(cell)}
    needed = names.closure(tested, names.graph((one.writes, one.uses) for one in everything)) - given
    depends_on_chance = any("random" in one.code for one in everything if one.defines & at_stake)

    edit = Edit()
    for passage in code.passages:
        for statement in _beside_the_answer(code, passage):
            is_spare = not statement.writes & needed and not names.imported_by(statement)
            touched = (statement.defines & given) | (statement.uses & data)
            draws = depends_on_chance and "random" in statement.code
            if is_spare and (touched & at_stake or draws):
                edit.drop(passage.index, [statement])
    return edit


def without_added_cells(code: StudentCode, end: int) -> Edit:
    """An edit that drops all scratch work above the cell at index `end`, whatever it touches.

    Names do not show every harm: `df.sample(5)` draws from the seeded generator, and a cell may overwrite a file.
    """
    template, cells = code.template, code.notebook.cells
    everything = names.statements_in(code.notebook.code)
    tested = {name for cell in template.cells if cell.is_test for name in tested_names(cell)}
    needed = names.closure(tested, names.graph((one.writes, one.uses) for one in everything))
    given_imports = {pair for cell in template.cells if cell.kind == "code" for pair in names.imports(cell.source)}
    taken = {name for name, _ in given_imports} - {names.STAR}

    edit = Edit()
    for passage in code.passages:
        cell = cells[passage.index] if passage.place == "loose" and passage.index < end else None
        if not cell or cell.position is None:
            continue
        # It may be an unlocked cell of the instructor's, to which the student added.
        given_code = {one.code for one in names.statements(cell.master.source if cell.master else "")}
        wanted = needed - _settled_names(code, passage.index)
        for statement in passage.statements:
            if names.imported_by(statement):
                new_imports = set(names.imports(statement.code)) - given_imports
                is_spare = any(name in taken for name, _ in new_imports)
            else:
                is_spare = not statement.is_definition and not statement.writes & wanted
            if is_spare and statement.code not in given_code:
                edit.drop(passage.index, [statement])
    return edit


def _settled_names(code: StudentCode, index: int) -> set[str]:
    """The names that have their meaning above the cell at `index`. An answer may go on until its first test."""
    settled = set(names.BUILTINS)
    unfinished: set[str] = set()
    for at, master in enumerate(code.template.cells):
        cell = code.notebook.cells[code.index_of[at]]
        if code.index_of[at] >= index:
            break
        if cell.kind != "code":
            continue
        defined = names.defines(cell.source)
        settled |= defined
        if master.is_test:
            unfinished = set()
        elif master.is_answer:
            unfinished |= code.template.asked[at] | (defined - names.defines(master.released))
    return settled - unfinished


def _beside_the_answer(code: StudentCode, passage: Passage) -> Iterator[Statement]:
    """All of a cell that the student added, or what follows the answer in its own cell."""
    if passage.place == "loose":
        yield from passage.statements
    elif passage.place == "answer":
        model = names.statements(code.template.cells[passage.under].model)
        asked = {name for statement in model for name in statement.writes}
        answering = [at for at, statement in enumerate(passage.statements) if statement.writes & asked]
        if answering:
            yield from passage.statements[answering[-1] + 1 :]
