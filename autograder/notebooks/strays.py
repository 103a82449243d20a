"""Find code that may be part of an answer, but that its test never sees. No name ties it to the question."""

import re
from collections.abc import Iterator, Set
from dataclasses import replace

from autograder.notebooks import names
from autograder.notebooks.choices import Edit
from autograder.notebooks.drafts import Passage, StudentCode, own_code, text_of
from autograder.notebooks.matching import tested_names
from autograder.notebooks.names import Statement

WRITES_FILE = re.compile(r"\s*%%(?:writefile|file) +(\S+) *\n")
METHOD = re.compile(r"\.(\w+)\(")
# Any other method may only show something, as `df.head()` does, unless the model answer calls it too.
CHANGING_METHODS = {
    "add",
    "append",
    "clear",
    "discard",
    "extend",
    "insert",
    "pop",
    "remove",
    "reverse",
    "sort",
    "update",
}


def late_work(code: StudentCode, test: int) -> Iterator[tuple[str, Edit]]:
    """Edits that run such code just above the test at position `test`, each with the title of its cells."""
    question = _Question(code, test)
    found = [(passage, steps) for passage in code.passages if (steps := question.steps_in(passage))]
    # The cells may be steps of one answer, or versions of it, of which the last is the likeliest.
    groups = [found] if len(found) > 1 else []
    groups += [[one] for one in reversed(found)]
    for group in groups:
        edit = Edit()
        for _, steps in group:
            edit.insert(question.test_index - 1, own_code(text_of(steps)))
        yield " and ".join(passage.title for passage, _ in group), edit


class _Question:
    """A test, with the answers that it stands under."""

    def __init__(self, code: StudentCode, test: int) -> None:
        template = self.template = code.template
        self.test_index = code.index_of[test]
        answers = [at for at in template.answers if test in template.tests_under(at)]
        models = [template.cells[at].model for at in answers if template.cells[at].kind == "code"]
        changed = {name for one in names.statements_in(models) for name in one.changes}
        self.at_stake = changed | tested_names(template.cells[test])
        self.methods = CHANGING_METHODS.union(*map(METHOD.findall, models))
        # Where several questions ask for `answer`, a cell at the end may be meant for any that has none.
        unanswered = [at for at in answers if template.cells[at].name in code.notebook.unanswered]
        self.unclaimed = {name for at in unanswered for name in template.asked[at] - template.unique[at]}

    def steps_in(self, passage: Passage) -> list[Statement]:
        """The statements that change what the test looks at, with what they need from the same cell."""
        if passage.place == "script" or (passage.runs and passage.index < self.test_index):
            return []
        at_stake, unclaimed = self.at_stake, self.unclaimed
        if passage.place == "answer":
            # What another answer is asked to change is its own work.
            model = names.statements(self.template.cells[passage.under].model)
            at_stake = at_stake - {name for one in model for name in one.writes}
            unclaimed = set()
        steps = [one for one in passage.statements if self._changes(one, at_stake) or one.defines & unclaimed]
        if not steps:
            return []
        helpers = [one for one in passage.statements if not one.defines & self.template.answer_names]
        used = {name for step in steps for name in step.uses}
        needed = names.closure(used, names.graph((one.defines, one.uses) for one in helpers))
        wanted = {*steps, *(one for one in helpers if one.defines & needed)}
        return [one for one in passage.statements if one in wanted]

    def _changes(self, statement: Statement, at_stake: Set[str]) -> bool:
        if statement.is_definition:
            return False
        if statement.defines & statement.uses & at_stake:
            return True
        if not statement.changes & at_stake:
            return False
        is_assignment = "= " in statement.code or statement.code.startswith("del ")
        is_in_place = "inplace=True" in statement.code or self.methods.intersection(METHOD.findall(statement.code))
        return bool(is_assignment or is_in_place)


def file_versions(code: StudentCode) -> Iterator[tuple[str, Edit]]:
    """Where several cells write an answer's file, edits that leave just one version, each with its title."""
    cells = code.notebook.cells
    for at in code.template.answers:
        path = _file_written(code.template.cells[at].model)
        if not path:
            continue
        index = code.index_of[at]
        added = [other for other, cell in enumerate(cells) if cell.own and not cell.master and cell.kind == "code"]
        rivals = [other for other in added if _file_written(cells[other].source) == path]
        if not rivals:
            continue
        versions = [index, *reversed(rivals)] if cells[index].own else reversed(rivals)
        for version in versions:
            edit = Edit({other: replace(cells[other], source="") for other in rivals})
            edit.replaced[index] = replace(cells[index], source=cells[version].source, own=True)
            yield f"the version of {path} in cell {cells[version].position}", edit


def _file_written(source: str) -> str:
    magic = WRITES_FILE.match(source)
    return magic[1] if magic else ""
