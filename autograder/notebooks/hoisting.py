"""Bring forward a helper that the student's kernel had, but that comes too late in the notebook."""

import functools
from collections.abc import Iterable, Iterator

from autograder.course.results import Repair
from autograder.notebooks import names
from autograder.notebooks.choices import Candidate, Choice, Edit, options_for
from autograder.notebooks.drafts import Draft, StudentCode, distinct, own_code, text_of
from autograder.notebooks.matching import Template, tested_names
from autograder.notebooks.repair import Placed, Repaired

MOST_HOISTED = 50


def with_helpers_moved_up(template: Template, notebook: Repaired) -> Repaired:
    """Above each answer and test, copy in the student's only definition of each name that it would lack."""
    return _Hoist(StudentCode(template, notebook)).done()


class _Hoist:
    def __init__(self, code: StudentCode) -> None:
        self.code, self.template = code, code.template
        self.edit = Edit()
        self.above: list[str] = []
        self.defined = set(names.BUILTINS - self.template.answer_names)
        self.posed: set[str] = set()  # the names of the questions so far, which no helper may answer
        self.moved: list[str] = []

    def done(self) -> Repaired:
        for index, cell in enumerate(self.code.notebook.cells):
            if cell.is_answer:
                self.posed |= {name for at, name in self.template.tests if self.code.index_of[at] == index}
            if cell.master and cell.is_test:
                self._supply(tested_names(cell.master), index)
            elif _may_need_a_helper(cell):
                self._supply(_needed_at_once(cell.source), index)
            if cell.kind == "code":
                self._ran(cell.source)
        for name in self.moved:
            what = "`import *`" if name == names.STAR else f"definition of `{name}`"
            self.edit.repairs.append(
                Repair("moved", f"Your {what} came after the code that needs it. We ran it first.")
            )
        return self.edit.made_to(self.code.notebook)

    def _ran(self, source: str) -> None:
        self.above.append(source)
        self.defined |= names.defines(source)

    def _supply(self, wanted: Iterable[str], index: int) -> None:
        if self.code.defining.keys() <= self.defined:
            return
        lacking = names.reached(wanted, self.above) - self.defined - self.posed
        for name in sorted(lacking):
            if name in self.defined or len(self.moved) >= MOST_HOISTED:
                continue
            if name not in self.code.defining:
                self._supply_stars()
            elif source := self._only_definition(name):
                self.moved.append(name)
                self.defined |= names.defines(source)
                self._supply(names.needs(source), index)
                self.above.append(source)
                self.edit.insert(index - 1, own_code(source))

    def _supply_stars(self) -> None:
        """Only `import *` can still supply a name that nothing defines."""
        stars = [one for passage in self.code.defining.get(names.STAR, []) for one in passage.statements]
        stars = [one for one in stars if names.STAR in one.defines]
        if stars and names.STAR not in self.moved:
            self.moved.append(names.STAR)
            self.edit.insert(-1, star_imports(self.template, text_of(stars)))

    def _only_definition(self, name: str) -> str:
        code = self.code
        if name in self.template.answer_names:
            # A later answer may serve an earlier one, but only as it stands in its own cell.
            asking = [code.index_of[at] for at, unique in self.template.unique.items() if name in unique]
            drafts = code.drafts(name, [one for one in code.defining[name] if one.index in asking], set())
        else:
            drafts = distinct(_helper_drafts(code, name))
        if len(drafts) == 1 or (drafts and all(draft.is_borrowed for draft in drafts)):
            return text_of(step for _, step in drafts[0].steps)
        return ""


def _may_need_a_helper(cell: Placed) -> bool:
    """Not scratch work, but an answer, a locked cell, or code that we put where it is."""
    if cell.kind != "code":
        return False
    if cell.master:
        return cell.own or cell.master.is_locked
    return cell.position is None


def _needed_at_once(source: str) -> set[str]:
    """What a cell needs while it runs, as against when one of its functions is called later."""
    used = {name for one in names.statements(source) if not one.is_definition for name in one.uses}
    return names.reached(used, [source]) - names.defines(source)


def star_imports(template: Template, source: str) -> Placed:
    """A cell for the very top, where it overwrites nothing. What it brings in under an answer's name is removed."""
    return own_code(f"{source}\n[globals().pop(name, None) for name in {sorted(template.answer_names)}];")


def _helper_drafts(code: StudentCode, name: str) -> list[Draft]:
    """A variable of another answer is that answer's own business, and running it twice could change it."""
    passages = [passage for passage in code.passages if passage.place not in ("text", "script")]
    drafts = code.drafts(name, passages, code.template.answer_names)
    return [draft for draft in drafts if draft.is_definition or draft.passage.place != "answer"]


def helper_choices(code: StudentCode) -> Iterator[Choice]:
    """Helpers with a version that comes too late for a test, and that differs from another."""
    cells, template = code.notebook.cells, code.template
    definitions = [one for passage in code.passages for one in passage.statements if one.is_definition]
    functions = {name for definition in definitions for name in definition.defines}
    loose = {name for name, passages in code.defining.items() if any(one.place != "answer" for one in passages)}
    repeated = {name for name in functions | loose if len(code.defining[name]) > 1}
    repeated -= template.answer_names | {names.STAR}
    answer = ""
    for index, cell in enumerate(cells):
        if cell.master and cell.is_answer:
            answer = cell.master.name
        if not (repeated and answer and cell.master and cell.is_test):
            continue
        above = [one.source for one in cells[:index] if one.kind == "code"]
        for name in sorted(repeated & names.reached(tested_names(cell.master), above)):
            repeated.remove(name)
            is_defined = any(name in names.defines(source) for source in above)
            if choice := _helper_choice(code, name, index, answer, is_defined):
                yield choice


def _helper_choice(code: StudentCode, name: str, test: int, answer: str, is_defined: bool) -> Choice | None:
    drafts = [draft for draft in _helper_drafts(code, name) if not draft.is_borrowed]
    in_force = [draft for draft in drafts if draft.passage.runs and draft.passage.index < test][-1:]
    late = [draft for draft in drafts if draft.passage.index > test or not draft.passage.runs]
    if is_defined:
        # A variable that is set anew further down is seldom a correction, and another answer's helper is its own.
        late = [draft for draft in late if in_force and draft.is_definition and draft.passage.place != "answer"]
    drafts = distinct(in_force + late)
    if len(drafts) < 2:
        return None
    if in_force:
        below = in_force[0].passage.index
    else:
        users = [index for index, cell in enumerate(code.notebook.cells) if name in names.uses(cell.source)]
        below = min([*users, test]) - 1

    def put_in_force(draft: Draft, edit: Edit) -> None:
        if draft not in in_force:
            edit.insert(below, own_code(text_of(draft.statements)))
            edit.repairs.append(Repair("version", f"We used the version of `{name}` in {draft.passage.title}."))

    candidates = [
        Candidate(draft.passage.title, text_of(draft.statements), functools.partial(put_in_force, draft))
        for draft in drafts
    ]
    options = options_for(code.template.notebook.name, answer, candidates)
    return Choice(f"the helper `{name}`", options, "if another gains" if in_force else "if scores differ", name)
