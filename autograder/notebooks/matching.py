"""Tell which of the student's cells is which of the instructor's: by grade id, cell id, content, then position."""

import bisect
import functools
import itertools
import re
from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass

from autograder.course.master import MasterCell, MasterNotebook
from autograder.notebooks import names
from autograder.notebooks.reading import StudentCell

FENCED = re.compile(r"^```\w*\n(.*?)^```", re.MULTILINE | re.DOTALL)
CODE_START = re.compile(r"^((def|class|import) \w|from [\w.]+ import|\w[\w, ]{0,80}=)", re.MULTILINE)
HEADING = re.compile(r"^#{2,6} +(.+?)[ #]*$", re.MULTILINE)
POINTS = re.compile(r"\s*[(\[][\d.]+ *(points?|pts?|marks?)[)\]]")
# Some editors number the cells afresh, and such ids identify nothing.
SERIAL_ID = re.compile(r"(cell-)?\d{1,4}")
SURE = 1.0

Pairs = dict[int, int]  # from positions in the instructor's notebook to positions in the student's


def squeezed(source: str) -> str:
    return "".join(source.split())


def as_code(kind: str, source: str) -> str:
    """The code in a cell, also where it has been turned into Markdown."""
    if kind == "code" or names.statements(source):
        return source
    if fenced := FENCED.findall(source):
        return "\n".join(fenced)
    start = CODE_START.search(source)
    return source[start.start() :] if start else source


def does_something(source: str) -> bool:
    """A word or two of prose is valid Python too."""
    return any(one.defines or re.search(r"\w\(|\] *=", one.text) for one in names.statements(source))


def tested_names(test: MasterCell) -> frozenset[str]:
    return frozenset([test.exercise]) if test.exercise else names.needs(test.source)


class Template:
    """What is known about the instructor's notebook, worked out once for the class."""

    def __init__(self, notebook: MasterNotebook) -> None:
        self.notebook, self.cells = notebook, notebook.cells
        self.texts = [squeezed(cell.released) for cell in self.cells]
        self.answers = [at for at, cell in enumerate(self.cells) if cell.is_answer]
        prompts = (cell.released.strip() for cell in self.cells if cell.kind == "markdown" and not cell.is_answer)
        self.prose = [text for text in prompts if text]
        self.titles = _titles(self.cells)
        # The names that each answer is asked to define, and those of them that no other cell defines.
        self.asked = {at: self._asked_of(at) for at in self.answers}
        definers = Counter[str]()
        for at, cell in enumerate(self.cells):
            if cell.kind == "code":
                definers.update(names.defines(cell.model) | self.asked.get(at, set()))
        self.unique = {at: {name for name in asked if definers[name] == 1} for at, asked in self.asked.items()}
        self.unique_names: set[str] = set().union(*self.unique.values())
        # For each answer and name that some test reaches, the positions of its tests.
        tests = {(at, name): self._tests_of(at, name) for at, asked in self.asked.items() for name in asked}
        self.tests = {question: positions for question, positions in sorted(tests.items()) if positions}
        self.answer_names = {name for _, name in self.tests}

    def _asked_of(self, at: int) -> set[str]:
        cell = self.cells[at]
        if cell.kind != "code":
            return set()
        written = set(names.statements(cell.model)) - set(names.statements(cell.released))
        if not written:
            # The source has no model answer, so only the tests can tell.
            needed = {name for test in self.tests_under(at) for name in tested_names(self.cells[test])}
            given = (one for one in self.cells if one.kind == "code" and not one.is_answer)
            in_stub = needed & names.defines(cell.released)
            return in_stub or needed - names.BUILTINS - {name for one in given for name in names.defines(one.model)}
        defined = {name for statement in written for name in statement.defines}
        imported = {name for statement in written for name in names.imported_by(statement)}
        defined = defined - imported or defined
        tested = {name for one in self.cells if one.is_test for name in tested_names(one)}
        return defined & tested or defined

    def tests_under(self, at: int) -> list[int]:
        """The first test below a cell, and the tests that follow it before the next answer."""
        below = itertools.dropwhile(lambda other: not self.cells[other].is_test, range(at + 1, len(self.cells)))
        block = itertools.takewhile(lambda other: not self.cells[other].is_answer, below)
        return [other for other in block if self.cells[other].is_test]

    def _tests_of(self, at: int, name: str) -> list[int]:
        """The first run of tests that reach a name of an answer, if need be through the instructor's other cells."""
        given: list[str] = []
        for other in range(at + 1, len(self.cells)):
            cell = self.cells[other]
            if cell.is_test and name in names.reached(tested_names(cell), given):
                return self.tests_under(other - 1)
            if cell.kind == "code" and not cell.is_answer and not cell.is_test:
                given.append(cell.source)
        return []

    def is_blank(self, at: int, cell: StudentCell) -> bool:
        return squeezed(cell.source) == self.texts[at]

    def is_labelled(self, at: int, cell: StudentCell) -> bool:
        """Whether the cell's own metadata says that it is this one."""
        master = self.cells[at]
        return bool(cell.name and cell.name == master.name) or bool(_id_of(cell) and cell.id == master.id)

    def answers_to(self, at: int, cell: StudentCell) -> bool:
        """Whether `cell` has the student's own definition of a name that only this answer is asked for."""
        wanted = self.unique.get(at)
        return bool(wanted and wanted & names.written(as_code(cell.kind, cell.source)))

    def lends_a_name(self, source: str, own_modules: Collection[str] = ()) -> bool:
        """Whether the code may give an answer's name to something from a library."""
        lent = names.defines(source) - names.written(source)
        origins = {full.partition(".")[0] for _, full in names.imports(source)}
        is_from_own_module = bool(origins) and origins <= set(own_modules)
        return bool(lent & {names.STAR, *self.answer_names}) and not is_from_own_module

    def likeness(self, at: int, cell: StudentCell) -> float:
        """SURE or more where the content shows it, less where only the position could, and 0 where it is not.

        The comparison is with the cell as it was released, never with the model answer.
        """
        master = self.cells[at]
        if self.is_blank(at, cell):
            return 2.0 if self.texts[at] else 0.1
        shared = _shared_words(cell.source, master.released)
        code = as_code(cell.kind, cell.source) if master.kind == "code" else ""
        defined = names.defines(code)
        if master.is_answer and self.asked[at] & defined:
            return 3.0 + shared
        if defined & self.unique_names or not _words(cell.source):
            return 0.0
        if not master.is_answer:
            return shared if shared >= 0.5 and master.kind == cell.kind else 0.0
        if (master.kind == "code") == (cell.kind == "code"):
            return 0.2 + shared / 2
        return 0.1 if does_something(code) else 0.0


def _titles(cells: list[MasterCell]) -> dict[str, str]:
    """What a student calls each answer: the heading above it, with its grade id where that is not enough."""
    headings, heading = {}, ""
    for cell in cells:
        if cell.is_answer:
            headings[cell.name] = heading
        elif cell.kind == "markdown" and (found := HEADING.findall(cell.released)):
            heading = POINTS.sub("", found[-1]).strip("*: ")[:80]
    shared = Counter(headings.values())
    titles = {}
    for name, heading in headings.items():
        if not heading:
            titles[name] = f"question `{name}`"
        elif shared[heading] > 1:
            titles[name] = f"“{heading}” (`{name}`)"
        else:
            titles[name] = f"“{heading}”"
    return titles


def _id_of(cell: StudentCell) -> str:
    return "" if SERIAL_ID.fullmatch(cell.id) else cell.id


def _shared_words(one: str, other: str) -> float:
    return len(_words(one) & _words(other)) / max(1, len(_words(one) | _words(other)))


@functools.lru_cache(maxsize=2000)
def _words(source: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", source[:20_000]))


def match(template: Template, cells: list[StudentCell]) -> Pairs:
    pairs: Pairs = {}

    def pair_by(key: Callable[[StudentCell], str], keys: list[str]) -> None:
        taken, counts = set(pairs.values()), Counter(keys)
        found: dict[str, list[int]] = {}
        for position, cell in enumerate(cells):
            if position not in taken:
                found.setdefault(key(cell), []).append(position)
        for at, wanted in enumerate(keys):
            if wanted and counts[wanted] == 1 and at not in pairs and wanted in found:
                pairs[at] = _best_copy(template, at, cells, found[wanted])

    pair_by(lambda cell: cell.name, [cell.name for cell in template.cells])
    pair_by(_id_of, [cell.id for cell in template.cells])
    pair_by(lambda cell: squeezed(cell.source), template.texts)
    _pair_by_names(template, cells, pairs, only_if_alone=True)
    _pair_by_position(template, cells, pairs)
    _pair_by_names(template, cells, pairs, only_if_alone=False)
    return pairs


def _best_copy(template: Template, at: int, cells: list[StudentCell], positions: list[int]) -> int:
    master = template.cells[at]

    def rank(position: int) -> tuple[bool, ...]:
        cell = cells[position]
        is_blank = template.is_blank(at, cell)
        is_written = not is_blank and bool(cell.source.strip())
        is_as_expected = is_written if master.is_answer else is_blank
        return is_as_expected, template.answers_to(at, cell), cell.id == master.id

    return max(positions, key=rank) if len(positions) > 1 else positions[0]


def _pair_by_names(template: Template, cells: list[StudentCell], pairs: Pairs, only_if_alone: bool) -> None:
    """Find the answers whose cells are gone, by the names that they define."""
    for at in template.answers:
        # A marker reads the answer cell, so code that a person marks goes into it even where its stub is there.
        is_unread = at in pairs and template.cells[at].is_graded and template.is_blank(at, cells[pairs[at]])
        if at in pairs and (only_if_alone or not is_unread):
            continue
        taken = set(pairs.values())
        found = [
            position
            for position, cell in enumerate(cells)
            if position not in taken and template.answers_to(at, cell) and not template.is_blank(at, cell)
        ]
        in_code = [position for position in found if cells[position].kind == "code"]
        if len(found) == 1 or (found and not only_if_alone):
            pairs[at] = (in_code or found)[0]


def in_order(pairs: Pairs) -> Pairs:
    """The most pairs that have the same order in both notebooks."""
    ends: list[int] = []
    runs: list[Pairs] = [{}]
    for at, position in sorted(pairs.items()):
        length = bisect.bisect(ends, position)
        ends[length : length + 1] = [position]
        runs[length + 1 : length + 2] = [runs[length] | {at: position}]
    return runs[-1]


@dataclass(frozen=True)
class Alignment:
    likeness: float = 0.0
    pairs: tuple[tuple[int, int], ...] = ()


def _pair_by_position(template: Template, cells: list[StudentCell], pairs: Pairs) -> None:
    """Between each two cells that are known, align the rest for the greatest likeness."""
    taken = set(pairs.values())
    fences = [(-1, -1), *in_order(pairs).items(), (len(template.cells), len(cells))]
    for (low, first), (high, last) in itertools.pairwise(fences):
        unpaired = [at for at in range(low + 1, high) if at not in pairs]
        free = [position for position in range(first + 1, last) if position not in taken]
        # As for an edit distance: row[n] is the best alignment of the cells so far with the first n free ones.
        row = [Alignment()] * (len(free) + 1)
        for at in unpaired:
            above, row = row, row[:1]
            # With its test gone, nothing shows that an import which follows a question was meant to answer it.
            is_open_ended = not any(test in pairs for test in template.tests_under(at))
            for column, position in enumerate(free):
                options = [row[-1], above[column + 1]]
                likeness = template.likeness(at, cells[position])
                is_lent = is_open_ended and at in template.asked and template.lends_a_name(cells[position].source)
                if likeness and not is_lent:
                    before = above[column]
                    options.append(Alignment(before.likeness + likeness, (*before.pairs, (at, position))))
                row.append(max(options, key=lambda option: option.likeness))
        pairs.update(row[-1].pairs)
