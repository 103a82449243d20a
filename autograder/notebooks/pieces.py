"""Answers that no name leads to, such as `log.append(7)`. Only where their code stands can tell which is which."""

import functools
import re
from collections.abc import Iterator
from dataclasses import replace

from autograder.course.results import Repair
from autograder.notebooks import names
from autograder.notebooks.choices import Candidate, Choice, Edit, Needed, essence, options_for, unchanged
from autograder.notebooks.drafts import Passage, StudentCode, text_of
from autograder.notebooks.matching import does_something

ONLY_LOOKS = re.compile(r"assert\b|(print|display)\(")
ASSIGNS_AN_ENTRY = re.compile(r"(\w+(?:\.|\['?)(\w+)'?\]?) = (.*)")


def nameless_answers(code: StudentCode) -> Iterator["NamelessAnswer"]:
    template = code.template
    if all(passage.place == "answer" for passage in code.passages):
        return
    for at in template.answers:
        is_tested = template.cells[at].kind == "code" and not template.cells[at].is_graded
        if is_tested and not template.unique[at] & template.answer_names and template.tests_under(at):
            yield NamelessAnswer(code, at)


class NamelessAnswer:
    """The pieces of code that may be the answer at position `at` of the instructor's notebook."""

    def __init__(self, code: StudentCode, at: int) -> None:
        self.code, self.at, self.index = code, at, code.index_of[at]
        self.cell, self.master = code.notebook.cells[self.index], code.template.cells[at]
        self.title = code.template.titles[self.master.name]
        self.is_written = self.cell.own and _has_work(self.cell.source, self.master.released)
        pieces = {essence(self._text(one)): one for one in code.passages if self._may_be_it(one)}
        pieces.pop(essence(self.cell.source), None)
        self.pieces = list(pieces.values())

    def _may_be_it(self, passage: Passage) -> bool:
        if passage.place not in ("loose", "locked") or not does_something(self._text(passage)):
            return False
        # A piece that defines an answer's name is a version of that answer, and is dealt with as one.
        if any(statement.defines & self.code.template.answer_names for statement in passage.statements):
            return False
        if self.is_written:
            changes_the_same = bool(_changes(passage.source) & _changes(self.cell.source))
            is_correction = changes_the_same and self._is_by_its_tests(passage)
            return is_correction or self._is_part(passage)
        if self.cell.position is None:
            return not self.code.notebook.cells[passage.index].master or passage.place == "locked"
        return self._is_by_its_tests(passage)

    def _is_by_its_tests(self, passage: Passage) -> bool:
        """Whether the code stands in or under a test for which this is the nearest answer."""
        tests = self.code.template.tests_under(self.at)
        is_nearest = not any(self.at < other < tests[0] for other in self.code.template.answers)
        return is_nearest and passage.under in tests

    def _is_part(self, passage: Passage) -> bool:
        """Whether the code is a labelled copy or half of the answer cell, or follows it and overwrites its work."""
        return passage.label == self.master.name or self._overwrites(passage)

    def _overwrites(self, passage: Passage) -> bool:
        return passage.under == self.at and bool(_set_afresh(passage.source) & _set_afresh(self.cell.source))

    def _text(self, passage: Passage) -> str:
        """A library's `import *` could bring in the very name that is tested."""
        statements = [one for one in passage.statements if names.STAR not in one.defines]
        if all(ONLY_LOOKS.match(one.code) or names.imported_by(one) for one in statements):
            return ""
        return text_of(one for one in statements if not one.code.startswith("assert"))

    def adopt(self, edit: Edit) -> None:
        """Where the cell is untouched and there is just one piece, that is the answer."""
        if not self.is_written and len(self.pieces) == 1:
            self._put_in_force(self.pieces[0], edit)

    def choice(self) -> Choice:
        """The notebook as it stands, or one of the pieces alone."""
        candidates = [Candidate(f"the answer cell of {self.title}", self.cell.source, unchanged)]
        if parts := [piece for piece in self.pieces if self._is_part(piece)]:
            # The cell was split or copied, and we cannot tell which.
            whole = "\n".join([self.cell.source, *(piece.source for piece in parts)])
            alone = replace(candidates[0], put_in_force=functools.partial(self._put_in_force, None))
            candidates = [Candidate("all its parts in turn", whole, unchanged), alone]
        if self.is_written or len(self.pieces) > 1:
            for piece in self.pieces:
                candidates.append(Candidate(piece.title, piece.source, functools.partial(self._put_in_force, piece)))
        options = options_for(self.code.template.notebook.name, self.master.name, candidates)
        needed: Needed = "if scores differ" if any(map(self._overwrites, self.pieces)) else "if another gains"
        return Choice(f"the answer to {self.title}", options, needed)

    def _put_in_force(self, piece: Passage | None, edit: Edit) -> None:
        """Make `piece` the answer. With none, the answer cell counts alone."""
        for moved in self.pieces:
            if moved.place == "loose" and (moved is piece or self._is_part(moved)):
                edit.drop(moved.index, [one for one in moved.statements if names.STAR not in one.defines])
        if piece:
            given = [] if self.is_written else [one for one in names.statements(self.cell.source) if one.defines]
            source = "\n".join([text_of(given), self._text(piece)]).strip()
            edit.replaced[self.index] = replace(self.cell, source=source, own=True)
            edit.repairs.append(Repair("version", f"We graded {piece.title} as your answer to {self.title}."))


def _has_work(source: str, stub: str) -> bool:
    has_only_comments = names.parsed(source) and not names.statements(source)
    return not has_only_comments and essence(source) != essence(stub)


def _changes(source: str) -> set[str]:
    return {name for statement in names.statements(source) for name in statement.changes}


def _set_afresh(source: str) -> set[str]:
    """The entries, such as `table['b']`, that the code sets without a look at what they were."""
    found = [ASSIGNS_AN_ENTRY.fullmatch(statement.code[:500]) for statement in names.statements(source)]
    return {one[1] for one in found if one and one[2] not in re.findall(r"\w+", one[3])}
