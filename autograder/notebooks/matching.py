"""Tell which of the student's cells is which of the instructor's: by grade id, cell id, content, then position."""

import bisect
import functools
import itertools
import re
from collections import Counter
from collections.abc import Callable

from autograder.course.master import MasterNotebook
from autograder.notebooks import names
from autograder.notebooks.reading import StudentCell

FENCED = re.compile(r"^```\w*\n(.*?)^```", re.MULTILINE | re.DOTALL)
CODE_START = re.compile(r"^((def|class|import) \w|from [\w.]+ import|\w[\w, ]{0,80}=)", re.MULTILINE)
SURE = 1.0


def squeezed(source: str) -> str:
    return "".join(source.split())


def as_code(cell: StudentCell) -> str:
    """The code in a cell, also where it has been turned into Markdown."""
    if cell.kind == "code" or names.statements(cell.source):
        return cell.source
    start = CODE_START.search(cell.source)
    return "\n".join(FENCED.findall(cell.source)) or cell.source[start.start() if start else 0 :]


class Template:
    """What is known about the instructor's notebook, worked out once for the class."""

    def __init__(self, notebook: MasterNotebook) -> None:
        self.notebook, self.cells = notebook, notebook.cells
        self.texts = [squeezed(cell.released) for cell in self.cells]
        self.answers = [at for at, cell in enumerate(self.cells) if cell.is_answer]
        tested = {name for cell in self.cells if cell.is_test for name in names.uses(cell.source) | {cell.exercise}}
        prompts = (cell.released.strip() for cell in self.cells if cell.kind == "markdown" and not cell.is_answer)
        self.prose = [text for text in prompts if text]
        self.is_judged = all(cell.exercise for cell in self.cells if cell.is_test)
        # The names that each answer is asked to define.
        self.asked: dict[int, set[str]] = {}
        for at in self.answers:
            cell = self.cells[at]
            written = set(names.statements(cell.model)) - set(names.statements(cell.released))
            defined = {name for statement in written for name in statement.defines} if cell.kind == "code" else set()
            self.asked[at] = defined & tested or defined
        definers = Counter(name for cell in self.cells if cell.kind == "code" for name in names.defines(cell.model))
        self.telling = {at: {name for name in asked if definers[name] == 1} for at, asked in self.asked.items()}
        self.all_telling: set[str] = set().union(*self.telling.values())

    def is_blank(self, at: int, cell: StudentCell) -> bool:
        return squeezed(cell.source) == self.texts[at]

    def answers_to(self, at: int, cell: StudentCell) -> bool:
        """Whether `cell` defines a name that only this answer is asked for."""
        return bool(self.telling.get(at)) and bool(self.telling[at] & names.defines(as_code(cell)))

    def likeness(self, at: int, cell: StudentCell) -> float:
        """SURE or more where the content shows it, less where only the position could, and 0 where it is not."""
        master = self.cells[at]
        if self.is_blank(at, cell):
            return 2.0 if self.texts[at] else 0.1
        shared = shared_words(cell.source, master.released)
        defined = names.defines(as_code(cell)) if master.kind == "code" else set()
        if master.is_answer and self.asked[at] & defined:
            return 3.0 + shared
        if defined & self.all_telling or not _words(cell.source):
            return 0.0
        if master.is_answer:
            if (master.kind == "code") == (cell.kind == "code"):
                return 0.2 + shared / 2
            return 0.1 * (master.kind == "code" and does_something(as_code(cell)))
        return shared if shared >= 0.5 and master.kind == cell.kind else 0.0


def does_something(source: str) -> bool:
    """A word or two of prose is valid Python too."""
    return any(s.defines or re.search(r"\w\(|\] *=", s.text) for s in names.statements(source))


def shared_words(one: str, other: str) -> float:
    return len(_words(one) & _words(other)) / max(1, len(_words(one) | _words(other)))


@functools.lru_cache(maxsize=2000)
def _words(source: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", source[:20_000]))


def match(template: Template, cells: list[StudentCell]) -> dict[int, int]:
    """Map positions in the instructor's notebook to positions in the student's."""
    pairs: dict[int, int] = {}

    def pair_by(key: Callable[[StudentCell], str], keys: list[str]) -> None:
        taken, counts = set(pairs.values()), Counter(keys)
        found: dict[str, list[int]] = {}
        for position, cell in enumerate(cells):
            if position not in taken:
                found.setdefault(key(cell), []).append(position)
        for at, wanted in enumerate(keys):
            if wanted and counts[wanted] == 1 and at not in pairs and (choices := found.get(wanted)):
                pairs[at] = (
                    choices[0] if len(choices) == 1 else max(choices, key=lambda p: _fit(template, at, cells[p]))
                )

    pair_by(lambda cell: cell.name, [cell.name for cell in template.cells])
    # Some editors number the cells afresh, and such ids identify nothing.
    pair_by(lambda cell: "" if re.fullmatch(r"(cell-)?\d{1,4}", cell.id) else cell.id, [c.id for c in template.cells])
    pair_by(lambda cell: squeezed(cell.source), template.texts)
    _pair_by_names(template, cells, pairs, only_if_alone=True)
    _pair_by_position(template, cells, pairs)
    _pair_by_names(template, cells, pairs, only_if_alone=False)
    return pairs


def _fit(template: Template, at: int, cell: StudentCell) -> tuple[bool, ...]:
    """Ranks the copies of one cell."""
    master, blank = template.cells[at], template.is_blank(at, cell)
    written = not blank and bool(cell.source.strip())
    return (written if master.is_answer else blank), template.answers_to(at, cell), cell.id == master.id


def _pair_by_names(template: Template, cells: list[StudentCell], pairs: dict[int, int], only_if_alone: bool) -> None:
    """Find answers wherever they are, also where the stub or a switched-off attempt is still in its place."""
    for at in template.answers:
        in_place = cells[pairs[at]] if at in pairs else None
        is_written = in_place and not template.is_blank(at, in_place)
        if in_place and (only_if_alone or (is_written and in_place.kind == "code")):
            continue
        taken = set(pairs.values())
        found = [
            position
            for position, cell in enumerate(cells)
            if position not in taken and (cell.kind == "code" or not is_written)
            if template.answers_to(at, cell) and not template.is_blank(at, cell)
        ]
        if len(found) == 1 or (found and not only_if_alone):
            pairs[at] = min(found, key=lambda position: cells[position].kind != "code")


def in_order(pairs: dict[int, int]) -> list[tuple[int, int]]:
    """The most pairs that have the same order in both notebooks."""
    ends: list[int] = []
    runs: list[list[tuple[int, int]]] = [[]]
    for at, position in sorted(pairs.items()):
        length = bisect.bisect(ends, position)
        ends[length : length + 1] = [position]
        runs[length + 1 : length + 2] = [[*runs[length], (at, position)]]
    return runs[-1]


def _pair_by_position(template: Template, cells: list[StudentCell], pairs: dict[int, int]) -> None:
    """Between each two cells that are known, align the rest for the greatest likeness."""
    taken = set(pairs.values())
    fences = [(-1, -1), *in_order(pairs), (len(template.cells), len(cells))]
    for (low, first), (high, last) in itertools.pairwise(fences):
        free = [position for position in range(first + 1, last) if position not in taken]
        best: list[tuple[float, tuple[tuple[int, int], ...]]] = [(0.0, ())] * (len(free) + 1)
        for at in (at for at in range(low + 1, high) if at not in pairs):
            above, best = best, best[:1]
            for column, position in enumerate(free):
                options = [best[-1], above[column + 1]]
                if likeness := template.likeness(at, cells[position]):
                    options.append((above[column][0] + likeness, (*above[column][1], (at, position))))
                best.append(max(options, key=lambda option: option[0]))
        pairs.update(best[-1][1])
