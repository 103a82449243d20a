"""Keep a library's object from taking an answer's name unseen. If it would gain there, a person chooses."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass

from autograder.course.wording import listed
from autograder.notebooks import names
from autograder.notebooks.choices import Candidate, Choice, Edit, options_for, unchanged
from autograder.notebooks.drafts import Passage, StudentCode, text_of
from autograder.notebooks.matching import tested_names
from autograder.notebooks.names import Statement
from autograder.notebooks.repair import Placed


@dataclass(frozen=True)
class Takeover:
    """A statement that may overwrite `name`, which is asked of the answer at position `at`, before it is tested."""

    passage: Passage
    statement: Statement
    at: int
    name: str


def borrowing_choices(code: StudentCode) -> Iterator[Choice]:
    """A named import outside the answer cell is not among these, since it is a version like any other."""
    # We cannot tell what `import *` supplies without running it, so all of them share one choice and one run.
    if stars := list(_by_star_imports(code)):
        yield _choice(code, stars, "")
    for takeover in _within_answer_cells(code):
        yield _choice(code, [takeover], takeover.name)


def _by_star_imports(code: StudentCode) -> Iterator[Takeover]:
    for passage in code.defining.get(names.STAR, []):
        for statement in passage.statements:
            if not passage.runs or not _is_librarys_star(code, passage, statement):
                continue
            for at, name in code.template.tests:
                if _reaches_a_test(code, Takeover(passage, statement, at, name)):
                    yield Takeover(passage, statement, at, name)


def _is_librarys_star(code: StudentCode, passage: Passage, statement: Statement) -> bool:
    """Whether the student added it, and it loads no module of their own."""
    if names.STAR not in statement.defines or not statement.code.startswith("from "):
        return False
    module = names.imported_by(statement)[names.STAR]
    if module in code.own_modules or any(f"{module}.py" in source for source in code.notebook.code):
        return False
    master = code.notebook.cells[passage.index].master
    return not master or statement.code not in {one.code for one in names.statements(master.model)}


def _reaches_a_test(code: StudentCode, takeover: Takeover) -> bool:
    passage, name = takeover.passage, takeover.name
    tests = [code.index_of[test] for test in code.template.tests[takeover.at, name]]
    next_test = min((index for index in tests if index > passage.index), default=None)
    if next_test is None:
        return False
    position = passage.statements.index(takeover.statement)
    above, below = passage.statements[:position], passage.statements[position + 1 :]
    if passage.index == code.index_of[takeover.at] and not any(name in one.defines for one in above):
        return False  # The import is itself the answer.
    between = [cell.source for cell in code.notebook.cells[passage.index + 1 : next_test] if cell.kind == "code"]
    return not any(name in names.defines(source) for source in [text_of(below), *between])


def _within_answer_cells(code: StudentCode) -> Iterator[Takeover]:
    """As by `from math import gcd` under the student's own `def gcd`, or under its stub."""
    for at, name in code.template.tests:
        for passage in code.defining.get(name, []):
            if passage.index != code.index_of[at] or not passage.runs:
                continue
            *earlier, last = [one for one in passage.statements if name in one.defines]
            has_own = any(one.code.startswith(("def ", "class ", "@")) for one in earlier)
            if has_own and code.is_borrowed(name, last):
                yield Takeover(passage, last, at, name)


def _choice(code: StudentCode, takeovers: list[Takeover], name: str) -> Choice:
    template = code.template
    answers = list(dict.fromkeys(template.cells[one.at].name for one in takeovers))
    imports = list(dict.fromkeys(one.statement.code for one in takeovers))
    written = "\n\n".join(code.notebook.cells[code.index_of[at]].source for at in sorted({one.at for one in takeovers}))
    shown = listed([f"`{text}`" for text in imports])
    candidates = [
        Candidate(f"the answer without what {shown} supplies", written, functools.partial(_keep, code, takeovers)),
        Candidate(f"what {shown} supplies", "\n".join(imports), unchanged),
    ]
    options = options_for(template.notebook.name, answers[0], candidates)
    titles = listed([template.titles[answer] for answer in answers])
    return Choice(f"the answer to {titles}", options, "if another gains", name)


def _keep(code: StudentCode, takeovers: list[Takeover], edit: Edit) -> None:
    """Let each statement run, but set the answer's name only once its tests are over, for later answers to use."""
    for takeover in takeovers:
        name = takeover.name
        edit.spared.setdefault((takeover.passage.index, takeover.statement), set()).add(name)
        cells = code.template.cells
        tests = [at for at, cell in enumerate(cells) if cell.is_test and name in tested_names(cell)]
        last_test = max(tests + code.template.tests[takeover.at, name])
        lending = f"if {name!r} in globals().get('_borrowed', ()):\n    globals()[{name!r}] = _borrowed.pop({name!r})"
        edit.insert(code.index_of[last_test], Placed("code", f"# Later answers may use a library's {name}.\n{lending}"))
