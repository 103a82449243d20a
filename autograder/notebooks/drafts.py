"""Find each place where the student defined a name, wherever in their work that is."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from autograder.notebooks import modules, names
from autograder.notebooks.matching import Template, as_code
from autograder.notebooks.names import Statement
from autograder.notebooks.repair import Placed, Repaired

# The body of such a cell is a file, or another language.
FOREIGN_MAGIC = re.compile(r"\s*%%(?!time\b|capture\b)")

# "loose" is a code cell that is no answer cell, "text" a cell of another type, and "locked" what was added to one.
Place = Literal["answer", "loose", "text", "locked", "script"]


@dataclass(frozen=True, eq=False)
class Passage:
    """A stretch of the student's code."""

    place: Place
    index: int  # in the repaired notebook; a script comes after its last cell
    under: int  # the position, in the instructor's notebook, of the cell that it is in or follows
    title: str
    source: str
    statements: tuple[Statement, ...]
    label: str = ""

    @property
    def runs(self) -> bool:
        return self.place in ("answer", "loose")


@dataclass(eq=False)
class Draft:
    """One attempt at defining a name."""

    passage: Passage
    statements: list[Statement] = field(default_factory=list)  # with what they need from the same passage
    steps: list[tuple[int, Statement]] = field(default_factory=list)  # those that set or change the name, by cell
    is_borrowed: bool = False  # whether it only gives a library's object this name

    @property
    def code(self) -> tuple[str, ...]:
        return tuple(statement.code for statement in self.statements)

    @property
    def is_definition(self) -> bool:
        return bool(self.steps) and self.steps[0][1].is_definition


class StudentCode:
    """All the code that the student wrote, in the order of the repaired notebook."""

    def __init__(self, template: Template, notebook: Repaired) -> None:
        self.template, self.notebook = template, notebook
        masters = [index for index, cell in enumerate(notebook.cells) if cell.master]
        self.index_of = dict(enumerate(masters))  # for each position in the instructor's notebook
        self.passages = _passages(template, notebook)
        self.defining: dict[str, list[Passage]] = {}
        for passage in self.passages:
            for name in {name for statement in passage.statements for name in statement.defines}:
                self.defining.setdefault(name, []).append(passage)
        self.own_modules = modules.module_names(notebook.files)

    def is_borrowed(self, name: str, statement: Statement) -> bool:
        """Whether `statement` takes `name` from a library, by an import or as in `gcd = math.gcd`."""
        if module := names.imported_by(statement).get(name):
            # The student's module may itself only pass on a library's.
            paths = [full for alias, full in names.imports(statement.code) if alias == name]
            parts = {part for path in paths for part in path.split(".")[1:]}
            known = modules.written_in(self.notebook.files) | self.own_modules
            return module not in self.own_modules or not parts <= known
        origin = statement.alias_of
        if not origin:
            return False
        everything = names.statements_in(self.notebook.code)
        everything += [one for passage in self.defining.get(origin, []) for one in passage.statements]
        sources = [names.imported_by(one).get(origin) for one in everything if origin in one.defines]
        if not sources:
            return origin in names.BUILTINS
        return all(module and module not in self.own_modules for module in sources)

    def drafts(self, name: str, passages: Iterable[Passage], foreign: set[str]) -> list[Draft]:
        """The drafts of `name`. None takes along a definition of the `foreign` names, which are other answers.

        A statement that builds on the name's value, such as `x = x + 1`, goes on with a draft and starts none.
        """
        drafts: list[Draft] = []
        running: Draft | None = None
        derived: set[str] = set()  # the variables whose values come from the name's
        for passage in passages:
            draft = None
            for statement in passage.statements:
                builds_on = not statement.is_definition and bool(statement.uses & derived)
                if builds_on:
                    derived |= statement.defines
                elif passage.runs:
                    derived -= statement.defines
                if name not in statement.writes:
                    continue
                starts_afresh = name in statement.defines and not builds_on
                may_go_on = statement.is_conditional or not starts_afresh
                if running and _overwrites(statement, name, running, passage):
                    starts_afresh, may_go_on = True, False
                if draft:
                    draft.steps.append((passage.index, statement))
                elif running and _goes_on(running, passage) and may_go_on:
                    running.steps.append((passage.index, statement))
                elif starts_afresh:
                    draft = Draft(passage, steps=[(passage.index, statement)])
                    drafts.append(draft)
                if draft and passage.runs:
                    running = draft
                if running:
                    derived.add(name)
        for draft in drafts:
            self._complete(name, draft, foreign - {name})
        return drafts

    def _complete(self, name: str, draft: Draft, foreign: set[str]) -> None:
        passage = draft.passage
        steps = [statement for _, statement in draft.steps]
        usable = steps + [statement for statement in passage.statements if not statement.defines & foreign]
        needed = names.closure([name], names.graph((one.writes, one.uses) for one in usable))
        wanted = {one for one in usable if one.writes & needed}
        draft.statements = [statement for statement in passage.statements if statement in wanted]
        draft.statements += [statement for index, statement in draft.steps if index != passage.index]
        last_set = [statement for statement in steps if name in statement.defines][-1]
        draft.is_borrowed = self.is_borrowed(name, last_set)


def _goes_on(draft: Draft, passage: Passage) -> bool:
    return passage.place == "loose" and passage.under == draft.passage.under


def _overwrites(statement: Statement, name: str, draft: Draft, passage: Passage) -> bool:
    """`for alpha in ...` and `mean = mean(data)` read the name too, but leave nothing of the answer."""
    if name in statement.targets:
        return _goes_on(draft, passage)
    return draft.is_definition and passage.place == "loose" and statement.code.startswith(f"{name} = {name}(")


def distinct(drafts: Iterable[Draft]) -> list[Draft]:
    """The first of each set of drafts that differ only in comments and layout."""
    first: dict[tuple[str, ...], Draft] = {}
    for draft in drafts:
        first.setdefault(draft.code, draft)
    return list(first.values())


def text_of(statements: Iterable[Statement]) -> str:
    return "\n".join(statement.text for statement in statements)


def own_code(source: str) -> Placed:
    """A cell for code of the student's that we run where they did not have it."""
    return Placed("code", f"# Copied here for grading, from elsewhere in your work.\n{source}", own=True)


def _code_in_text(cell: Placed) -> str:
    """An example in the question's text is not the student's, even if they added a note to that cell."""
    code = as_code(cell.kind, cell.source)
    if not cell.master:
        return code
    examples = {one.code for one in names.statements(as_code(cell.kind, cell.master.released))}
    return text_of(one for one in names.statements(code) if one.code not in examples) if examples else code


def _passages(template: Template, notebook: Repaired) -> list[Passage]:
    passages, under = [], -1

    def add(place: Place, index: int, title: str, source: str, label: str = "") -> None:
        statements = () if FOREIGN_MAGIC.match(source) else names.statements(source)
        single = tuple(names.with_single_imports(statements))
        passages.append(Passage(place, index, under, title, source, single, label))

    for index, cell in enumerate(notebook.cells):
        under += bool(cell.master)
        title = f"cell {cell.position}"
        if cell.added:
            add("locked", index, f"what was added to the read-only {title}", text_of(cell.added))
        elif cell.own and cell.kind != "code":
            if not cell.is_answer and cell.position is not None:
                add("text", index, f"the {cell.kind} {title}", _code_in_text(cell), cell.label)
        elif cell.own and cell.master and cell.is_answer:
            add("answer", index, f"the answer cell of {template.titles[cell.master.name]}", cell.source, cell.label)
        elif cell.own:
            add("loose", index, title, cell.source, cell.label)
    for path, source in (modules.scripts(notebook.files) | notebook.other_code).items():
        add("script", len(notebook.cells), path, source)
    return passages
