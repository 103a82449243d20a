"""What a practice run leaves out: hidden tests, and each question whose verdict would give its answer away."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from autograder.course.master import Master, MasterCell, MasterNotebook
from autograder.exercises.declaring.declaration import Exercise
from autograder.notebooks import names


@dataclass(frozen=True)
class Hidden:
    """The test cells of one notebook that get no score in this draw. In the final draw there are none."""

    wholly: set[str] = field(default_factory=set)
    partly: set[str] = field(default_factory=set)  # their visible part can show that an answer is wrong, and no more


def hidden_in_practice(notebook: MasterNotebook, exercises: Mapping[str, Exercise]) -> Hidden:
    partly = {cell.name for cell in notebook.cells if cell.is_test and not cell.exercise and cell.hidden_lines}
    return Hidden({*fixed_questions(notebook, exercises), *_unrunnable_tests(notebook)}, partly)


def without_hidden_tests(notebook: MasterNotebook) -> MasterNotebook:
    """The notebook as students have it. The model answers stay, for the instructor's own run and second chances."""

    def public(cell: MasterCell) -> MasterCell:
        if cell.is_answer:
            return replace(cell, source=cell.released)
        return replace(cell, source=cell.released, model=cell.released)

    return replace(notebook, cells=list(map(public, notebook.cells)))


def fixed_questions(notebook: MasterNotebook, exercises: Mapping[str, Exercise]) -> Iterator[str]:
    """The test cells of the exercises that have one fixed answer, or whose right answer is built on one."""
    fixed = {name for name, exercise in exercises.items() if exercise.has_fixed_answer}
    for position, cell in enumerate(notebook.cells):
        if not cell.exercise:
            continue
        # A fitted model is not compared with the instructor's, so it need not share their choices.
        is_compared = exercises[cell.exercise].has_reference
        if cell.exercise in fixed or (is_compared and _built_on(cell.exercise, notebook.cells[:position]) & fixed):
            yield cell.name


def fixed_exercises(master: Master, exercises: Mapping[str, Exercise]) -> set[str]:
    """The same questions, by the names of their exercises."""
    found: set[str] = set()
    for notebook in master.notebooks:
        tests = set(fixed_questions(notebook, exercises))
        found |= {cell.exercise for cell in notebook.cells if cell.exercise and cell.name in tests}
    return found


def _built_on(answer: str, cells: list[MasterCell]) -> set[str]:
    """The names that a model answer rests on, be it through a given cell or through an entry of a dict."""
    sources = [cell.model for cell in cells if cell.kind == "code" and not cell.is_test]
    statements = names.statements_in(sources)
    modules = {name for statement in statements for name in names.imported_by(statement)}  # plt.plot(k) keeps no k.
    links = [(statement.writes - modules, statement.uses) for statement in statements]
    return names.closure([answer], names.graph(links))


def _unrunnable_tests(notebook: MasterNotebook) -> Iterator[str]:
    """The plain tests whose visible part is incomplete without a hidden part, be it their own or another's."""
    code = [cell for cell in notebook.cells if cell.kind == "code"]
    public = {name for cell in code for name in names.defines(cell.model if cell.is_answer else cell.released)}
    secret = {name for cell in code if cell.hidden_lines for name in names.defines(cell.source)} - public
    for cell in code:
        if not cell.is_test or cell.exercise:
            continue
        is_cut_off = bool(cell.hidden_lines) and names.parsed(cell.released) is None
        if is_cut_off or names.uses(cell.released) & secret:
            yield cell.name
