"""The versions of one answer within a notebook. The one in the answer cell counts, and no other earns unchosen."""

import functools
import itertools
import re
from collections.abc import Iterator
from dataclasses import replace

from autograder.course.results import Repair
from autograder.notebooks import names
from autograder.notebooks.choices import Candidate, Choice, Edit, Needed, essence, options_for
from autograder.notebooks.drafts import Draft, Passage, StudentCode, distinct, own_code, text_of
from autograder.notebooks.repair import Placed


def named_answers(code: StudentCode) -> Iterator["NamedAnswer"]:
    """Each name that a test asks of an answer, and that the student also defined outside its cell."""
    for at, name in code.template.tests:
        if any(passage.index != code.index_of[at] for passage in code.defining.get(name, [])):
            yield NamedAnswer(code, at, name)


class NamedAnswer:
    """All the drafts of one name that the answer at position `at` of the instructor's notebook is asked for."""

    def __init__(self, code: StudentCode, at: int, name: str) -> None:
        template = code.template
        self.code, self.cells, self.at, self.name = code, code.notebook.cells, at, name
        self.master = template.cells[at]
        self.title = template.titles[self.master.name]
        self.index = code.index_of[at]
        self.tests = [code.index_of[test] for test in template.tests[at, name]]
        self.is_unique = name in template.unique[at]
        self.drafts = code.drafts(name, self._passages(), template.answer_names - template.asked[at])
        self.in_cell = self._in_cell()
        self.elsewhere = [draft for draft in self.drafts if self._is_version(draft)]

    def _passages(self) -> list[Passage]:
        """A name that several questions share is this one's only as far as the next that asks for it."""
        code = self.code
        if self.is_unique:
            return code.passages
        sharing = [at for at, name in code.template.tests if name == self.name]
        earlier = [max([at, *code.template.tests[at, self.name]]) for at in sharing if at < self.at]
        start = max((code.index_of[at] for at in earlier if at < self.at), default=-1)
        end = min((code.index_of[at] for at in sharing if at > self.at), default=len(self.cells))
        near = [passage for passage in code.passages if start <= passage.index < end]
        return [passage for passage in near if passage.place != "answer" or passage.index == self.index]

    def _in_cell(self) -> Draft | None:
        for draft in self.drafts:
            if draft.passage.index == self.index and not self._was_given(draft):
                return draft
        passage = next((one for one in self.code.passages if one.index == self.index), None)
        if passage is None:
            return None
        # An attempt that does not parse, or that defines the name out of our sight, is a version all the same.
        unread = text_of(one for one in passage.statements if "get_ipython" in one.code or names.STAR in one.defines)
        if re.search(rf"\b{self.name}\b|%run|import \*", unread if passage.statements else passage.source):
            return Draft(passage, list(passage.statements))
        return None

    def _was_given(self, draft: Draft) -> bool:
        """Whether the draft is only the stub, or the instructor's own line in a cell that the student edited."""
        given = list(names.statements(self.master.released))
        if draft.passage.place != "script" and (master := self.cells[draft.passage.index].master):
            given += names.statements(master.released)
        given += [one for one in names.statements(self.master.model) if names.is_empty_definition(one)]
        written = {statement.code for _, statement in draft.steps if not names.is_stub(statement)}
        return written <= {statement.code for statement in given}

    def _is_version(self, draft: Draft) -> bool:
        passage = draft.passage
        if passage.index == self.index or self._was_given(draft):
            return False
        is_rerun_safe = self.in_cell is None or self.in_cell.is_definition
        if passage.place == "answer" and self._is_in_the_way(draft) and not is_rerun_safe:
            # Another answer reuses the variable, and ours cannot be set again without running it twice.
            return False
        if draft.is_borrowed:
            # We never move a library's name. It is a version only where the tests would find it as it is.
            is_blank = not self.cells[self.index].own
            return self._is_in_the_way(draft) or (is_blank and self._stands(draft))
        return passage.place != "answer" or draft.is_definition or not self._is_stopgap(draft)

    def _is_stopgap(self, draft: Draft) -> bool:
        """A student who gives up on a question may set its variable by hand in the next, to get on."""
        is_computed = any(statement.uses for _, statement in draft.steps)
        is_needed = self.name in names.uses(draft.passage.source)
        is_later = self.cells[self.index].position is not None and draft.passage.index > self.index
        return is_later and is_needed and not is_computed

    def _is_in_the_way(self, draft: Draft) -> bool:
        """Whether the draft runs between the answer cell and one of its tests."""
        return draft.passage.runs and self.index < draft.passage.index < self.tests[-1]

    def _stands(self, draft: Draft) -> bool:
        """Whether the draft can stay where it is: above all that needs it, and with nothing below to reset it."""
        start = draft.passage.index
        if start == self.index:
            return True
        if not draft.passage.runs or start > self.tests[0]:
            return False
        passed = [cell for cell in self.cells[self.index + 1 : start] if cell.master and not cell.own]
        if any(self.name in names.needs(cell.source) for cell in passed if cell.kind == "code"):
            return False
        below = [cell for cell in self.cells[start + 1 : self.tests[0]] if cell.master and cell.kind == "code"]
        return not any(self.name in names.defines(cell.source) for cell in below)

    @functools.cached_property
    def stand_ins(self) -> list[Draft]:
        """The versions that are surely meant for this question, where its cell has none."""
        if self.in_cell:
            return []
        own = [draft for draft in self.elsewhere if not draft.is_borrowed and draft.passage.place != "script"]
        meant = [draft for draft in own if self.is_unique or self._is_in_the_way(draft)]
        return distinct([draft for draft in meant if draft.passage.place != "text"] or meant)

    def adopt(self, edit: Edit) -> None:
        """Where the cell is untouched and there is just one version, that is the answer."""
        if len(self.stand_ins) == 1 and not self._stands(self.stand_ins[0]):
            self._put_in_force(self.stand_ins[0], edit)

    def lift_first_half(self, edit: Edit) -> None:
        """Where the answer cell works with the name, and its only version stands below, run that first."""
        cell = self.cells[self.index]
        if not (cell.own and self.is_unique and self.name in names.needs(cell.source) and len(self.stand_ins) == 1):
            return
        draft = self.stand_ins[0]
        if draft.passage.place != "loose" or draft.passage.index < self.index:
            return
        if names.needs(text_of(draft.statements)) & names.defines(cell.source):
            return  # It is the second half.
        # Another name of this answer may have brought some of the statements along.
        lifted = set().union(*edit.dropped.values())
        edit.insert(self.index - 1, own_code(text_of(one for one in draft.statements if one not in lifted)))
        edit.drop(draft.passage.index, draft.statements)
        for index, statement in draft.steps:
            edit.drop(index, [statement])
        text = f"Your definition of `{self.name}` came after the code that needs it. We ran it first."
        edit.repairs.append(Repair("moved", text))

    def choice(self) -> Choice:
        standing = [draft for draft in self.stand_ins if self._stands(draft)]
        first = self.in_cell
        if standing:
            first = standing[-1]
        elif len(self.stand_ins) == 1:
            first = self.stand_ins[0]
        drafts = distinct([first, *self.elsewhere] if first else self.elsewhere)
        candidates = [
            Candidate(draft.passage.title, self._text(draft), functools.partial(self._put_in_force, draft))
            for draft in drafts
        ]
        as_it_stands = self._hide_libraries
        if first is None:
            blank = self.cells[self.index].source
            candidates.insert(0, Candidate(f"the answer cell of {self.title}", blank, as_it_stands))
        elif len(self.stand_ins) == 1 and not standing:
            # A mend brings it to the test, and is kept only if that harms no other answer.
            candidates[0] = replace(candidates[0], put_in_force=as_it_stands)
        options = options_for(self.code.template.notebook.name, self.master.name, candidates)
        return Choice(f"the answer to {self.title}", options, self._needed(drafts), self.name)

    def _text(self, draft: Draft) -> str:
        passage = draft.passage
        if passage.place == "script":
            return text_of(draft.statements)
        sequel = [statement.text for index, statement in draft.steps if index != passage.index]
        return "\n".join([passage.source, *sequel])

    def _needed(self, drafts: list[Draft]) -> Needed:
        """The answer cell's version has no better claim where we cannot tell which the answer cell is."""
        if not self.in_cell:
            is_one_of_several = len(self.stand_ins) > 1 and any(map(self._stands, self.stand_ins))
            return "if scores differ" if is_one_of_several else "if another gains"
        for passage in (draft.passage for draft in drafts if draft.passage.place == "loose"):
            is_neighbour = passage.under in (self.at - 1, self.at)
            if passage.label == self.master.name or (is_neighbour and not self.cells[self.index].label):
                return "if scores differ"
        return "if another gains"

    def _put_in_force(self, draft: Draft, edit: Edit) -> None:
        self._clear_the_way(draft, edit)
        if not self._stands(draft):
            # Below the student's cells that follow the answer cell, since it may need them.
            following = itertools.takewhile(lambda cell: not cell.master, self.cells[self.index + 1 :])
            edit.insert(self.index + len(list(following)), own_code(text_of(draft.statements)))
        is_other_half = not self.in_cell and self.cells[self.index].own and self._stands(draft)
        if draft is not self.in_cell and not is_other_half:
            text = f"We graded {draft.passage.title} as your answer to {self.title}."
            edit.repairs.append(Repair("version", text))

    def _clear_the_way(self, counting: Draft, edit: Edit) -> None:
        """Keep the other drafts from overwriting the one that counts."""
        start = min(self.index, counting.passage.index) if self._stands(counting) else self.index
        for draft in self.drafts:
            passage = draft.passage
            if not passage.runs or passage.index <= start or passage.index == self.index or draft.code == counting.code:
                continue
            # Below the tests, a variable is free for other uses. A function is still the one that later answers call.
            is_function = draft.is_definition and self.is_unique and not draft.is_borrowed
            if passage.place == "loose" and (passage.index < self.tests[-1] or is_function):
                self._leave_out(draft, counting, edit)
            elif passage.index < self.tests[-1] and counting.is_definition:
                # Another answer cell runs whole, so the version that counts follows it again.
                edit.insert(passage.index, own_code(text_of(step for _, step in counting.steps)))

    def _leave_out(self, draft: Draft, counting: Draft, edit: Edit) -> None:
        for index, statement in draft.steps:
            edit.drop(index, [statement])
        helpers = {name for one in counting.statements for name in one.defines - names.imported_by(one).keys()}
        edit.drop(draft.passage.index, [one for one in draft.statements if one.writes & helpers])
        if draft.is_borrowed:
            self._lend_to_later_answers(draft, edit)
        text = f"Your {draft.passage.title} defines `{self.name}` again. We left that out of the tests of {self.title}."
        edit.repairs.append(Repair("version", text))

    def _hide_libraries(self, edit: Edit) -> None:
        """Let the tests of a question that has no answer find none."""
        for draft in self.elsewhere:
            if draft.is_borrowed:
                hiding = f"# A library's {self.name} is no answer.\nglobals().pop({self.name!r}, None);"
                edit.insert(max(self.index, draft.passage.index), Placed("code", hiding))
                self._lend_to_later_answers(draft, edit)

    def _lend_to_later_answers(self, draft: Draft, edit: Edit) -> None:
        edit.insert(self.tests[-1], own_code(text_of(draft.statements)))


def written_choices(code: StudentCode) -> Iterator[Choice]:
    """Copies of a cell that a person marks. No run can tell whether one would gain."""
    cells = code.notebook.cells
    for at in code.template.answers:
        master, index = code.template.cells[at], code.index_of[at]
        answer = cells[index]
        if not master.is_graded:
            continue
        versions = {essence(answer.source): answer}
        for cell in cells:
            is_other_half = answer.kind == "code" and not names.defines(cell.source) & names.defines(answer.source)
            if not cell.master and cell.label == master.name and not is_other_half:
                versions.setdefault(essence(cell.source), cell)
        title = code.template.titles[master.name]
        candidates = [
            Candidate(f"cell {cell.position}", cell.source, functools.partial(_mark_instead, cells, index, cell, title))
            for cell in versions.values()
        ]
        options = options_for(code.template.notebook.name, master.name, candidates)
        yield Choice(f"the answer to {title}", options, "always")


def _mark_instead(cells: list[Placed], index: int, version: Placed, title: str, edit: Edit) -> None:
    answer = cells[index]
    if version is not answer:
        edit.replaced[index] = replace(answer, source=version.source, attachments=version.attachments, own=True)
        edit.repairs.append(Repair("version", f"We graded cell {version.position} as your answer to {title}."))
