"""A choice among versions, and the edit that puts one of them in force."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from autograder.course.errors import Held
from autograder.course.files import digest
from autograder.course.results import Repair, Version
from autograder.course.wording import listed
from autograder.notebooks import names
from autograder.notebooks.matching import squeezed
from autograder.notebooks.names import Statement
from autograder.notebooks.repair import Placed, Repaired

MOST_VERSIONS = 50

# When a person must choose. The first version of a choice is the one that counts until then.
Needed = Literal["if another gains", "if scores differ", "always"]


@dataclass
class Edit:
    """Changes to a repaired notebook, each by the index that a cell had before any of them."""

    replaced: dict[int, Placed] = field(default_factory=dict)
    dropped: dict[int, set[Statement]] = field(default_factory=dict)
    inserted: dict[int, list[Placed]] = field(default_factory=dict)  # below the cell; -1 is the top
    spared: dict[tuple[int, Statement], set[str]] = field(default_factory=dict)  # the names that it must not set
    repairs: list[Repair] = field(default_factory=list)

    def drop(self, index: int, statements: Iterable[Statement]) -> None:
        self.dropped.setdefault(index, set()).update(statements)

    def insert(self, index: int, cell: Placed) -> None:
        self.inserted.setdefault(index, []).append(cell)

    def made_to(self, notebook: Repaired) -> Repaired:
        cells = list(self.inserted.get(-1, []))
        sparing = {index for index, _ in self.spared}
        for index, cell in enumerate(notebook.cells):
            if index in self.replaced:
                cells += [*_for_show(cell), self.replaced[index]]
            elif self.dropped.get(index) or index in sparing:
                statements = names.with_single_imports(names.statements(cell.source))
                kept = [one for one in statements if one not in self.dropped.get(index, ())]
                rest = "\n".join(_sparing(one, self.spared.get((index, one), set())) for one in kept)
                cells += _for_show(cell)
                if rest or cell.master:
                    cells.append(replace(cell, source=rest))
            else:
                cells.append(cell)
            cells += self.inserted.get(index, [])
        return notebook.changed(cells, *self.repairs)


def _sparing(statement: Statement, spared: set[str]) -> str:
    """Code that runs the statement, but leaves in `_borrowed` what it would have given the `spared` names."""
    if not spared:
        return statement.text
    wanted = sorted(spared)
    return (
        f"# For grading, this leaves {listed(wanted)} alone.\n"
        f"_kept = {{name: globals().pop(name) for name in {wanted} if name in globals()}}\n"
        f"{statement.text}\n"
        f"_borrowed = globals().get('_borrowed', {{}})\n"
        f"_borrowed.update({{name: globals().pop(name) for name in {wanted} if name in globals()}})\n"
        "globals().update(_kept)"
    )


def _for_show(cell: Placed) -> list[Placed]:
    """What the student wrote stays in the graded notebook, as text that is not run."""
    return [Placed("raw", f"# As handed in, and not graded as it stands:\n{cell.source}", own=True)] if cell.own else []


@dataclass(frozen=True)
class Option:
    version: Version
    put_in_force: Callable[[Edit], None]


@dataclass(frozen=True)
class Candidate:
    """One version of an answer, before it has a key."""

    title: str
    text: str
    put_in_force: Callable[[Edit], None]


def unchanged(edit: Edit) -> None:
    """What puts in force a version that already is."""


def options_for(notebook: str, answer: str, candidates: list[Candidate]) -> list[Option]:
    keys = keys_for(f"{notebook} {answer}", [essence(candidate.text) for candidate in candidates])
    return [
        Option(Version(key, candidate.title, {answer: candidate.text}), candidate.put_in_force)
        for key, candidate in zip(keys, candidates, strict=True)
    ]


@dataclass(frozen=True)
class Choice:
    subject: str  # what there are versions of
    options: list[Option]
    needed: Needed
    name: str = ""  # where it is set, only a test that reaches this name can tell the versions apart

    def __post_init__(self) -> None:
        if len(self.options) > MOST_VERSIONS:
            raise Held("limit", f"it holds more than {MOST_VERSIONS} versions of {self.subject}")

    @property
    def keys(self) -> list[str]:
        return [option.version.key for option in self.options]

    def picked(self, chosen: Sequence[str]) -> Option | None:
        """The option that a person chose last, if they chose one."""
        by_key = dict(zip(self.keys, self.options, strict=True))
        return next((by_key[key] for key in reversed(chosen) if key in by_key), None)

    def held(self) -> Held:
        versions = [option.version for option in self.options]
        titles = listed([version.title for version in versions])
        cause = (
            f"it holds differing versions of {self.subject} ({titles}), and a person must choose the one that counts"
        )
        return Held("versions", cause, versions)


def essence(source: str) -> str:
    """Code without its comments and layout. Other text loses only its spaces."""
    return "\n".join(statement.code for statement in names.statements(source)) or squeezed(source)


def keys_for(subject: str, contents: Sequence[object]) -> list[str]:
    """A key stands for one version among these rivals, so a choice never covers a version that nobody saw."""
    rivals = digest({}, subject, sorted(map(ascii, contents)))
    return [digest({}, rivals, content)[:16] for content in contents]
