"""Put the student's work into the instructor's notebook, and say what had to be repaired. No score plays a part."""

import itertools
import re
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from autograder.course.files import Files
from autograder.course.master import Attachments, MasterCell
from autograder.course.results import Repair, RepairKind
from autograder.course.wording import listed
from autograder.notebooks import modules, names
from autograder.notebooks.boundaries import whole_cells
from autograder.notebooks.matching import Template, as_code, in_order, match, squeezed
from autograder.notebooks.reading import StudentCell

LONGEST_SEARCHED = 10_000
PUT_IN_ORDER = "We put it back in order."
QUESTION_NUMBER = re.compile(r"\b(q|question|part|problem|exercise|task)\.? ?\(?(\d|[a-h]\))", re.IGNORECASE)
WORDS = re.compile(r"""#|["']\w""")  # in code
SENTENCE = re.compile(r"(\b[^\W\d_]{1,20}[,.;:]? ){7}")


@dataclass(frozen=True)
class Placed:
    """A cell of the notebook that is graded."""

    kind: str
    source: str
    master: MasterCell | None = None
    own: bool = False  # whether the student wrote the text
    attachments: Attachments = field(default_factory=dict)
    added: tuple[names.Statement, ...] = ()  # what the student had put into a locked cell
    position: int | None = None  # its number in the student's notebook, if they had it
    label: str = ""  # the grade id that its own metadata gave
    skipped: bool = False  # tagged so that it is not run

    @property
    def is_answer(self) -> bool:
        return bool(self.master and self.master.is_answer)

    @property
    def is_test(self) -> bool:
        return bool(self.master and self.master.is_test)


@dataclass(frozen=True)
class Repaired:
    """The instructor's notebook with the student's work in it."""

    cells: list[Placed] = field(default_factory=list)
    repairs: list[Repair] = field(default_factory=list)
    stray_prose: list[str] = field(default_factory=list)  # the student's, outside the answer cells
    comments: list[str] = field(default_factory=list)  # sentences in their answers in code
    files: Files = field(default_factory=dict)  # their own, beside the notebook
    documents: Files = field(default_factory=dict)  # those of the files that are for people to read
    other_code: dict[str, str] = field(default_factory=dict)  # of their notebooks that are no copy of ours, by path
    answered_elsewhere: frozenset[str] = frozenset()  # the answer cells with a version outside them

    @property
    def answers(self) -> dict[str, str]:
        return {cell.master.name: cell.source for cell in self.cells if cell.own and cell.master and cell.is_answer}

    @property
    def unanswered(self) -> list[str]:
        """The answer cells for which the student wrote nothing, there or elsewhere."""
        answered = self.answers.keys() | self.answered_elsewhere
        asked = [cell.master.name for cell in self.cells if cell.master and cell.is_answer]
        return [name for name in asked if name not in answered]

    @property
    def code(self) -> list[str]:
        return [cell.source for cell in self.cells if cell.kind == "code"]

    def is_unanswered(self, cell: Placed) -> bool:
        """Whether a cell that a person marks is surely blank. What belongs nowhere may be its answer."""
        if cell.own or cell.position is None or not cell.is_answer:
            return False
        if self.documents or self.possible_answers(cell):
            return False
        if cell.kind == "code":
            return not any(one.added or (one.own and one.kind == "code" and not one.is_answer) for one in self.cells)
        return not (self.stray_prose or self.comments)

    def possible_answers(self, blank: Placed) -> list[str]:
        """What has a place of its own, and may yet be meant for this blank cell, which a person marks."""
        assert blank.master
        answers = [(cell.source, cell.master) for cell in self.cells if cell.own and cell.master and cell.is_answer]
        if blank.kind == "code":
            telling = _called(blank.master.model) - names.BUILTINS
            inside = [source for source, master in answers if telling & (_called(source) - _called(master.model))]
            return inside + [script for script in modules.scripts(self.files).values() if telling & _called(script)]
        below = itertools.takewhile(lambda cell: not cell.master, self.cells[self.cells.index(blank) + 1 :])
        numbered = [source for source, master in answers if master.kind != "code" and QUESTION_NUMBER.search(source)]
        return numbered + [cell.source for cell in below if cell.own and WORDS.search(cell.source)]

    def changed(self, cells: list[Placed], *repairs: Repair) -> "Repaired":
        return replace(self, cells=cells, repairs=[*self.repairs, *repairs])


def _called(source: str) -> set[str]:
    """The functions that code defines or calls, and what they belong to, such as `plt` and `bar`."""
    return set(re.findall(r"\b([^\W\d]\w*)[.(]", source))


def model_notebook(template: Template) -> Repaired:
    return Repaired([Placed(cell.kind, cell.model, cell, skipped=cell.is_skipped) for cell in template.cells])


def untouched_notebook(template: Template) -> Repaired:
    return Repaired([replace(_as_given(cell), position=at) for at, cell in enumerate(template.cells)])


def _as_given(master: MasterCell) -> Placed:
    return Placed(master.kind, master.source, master, attachments=master.attachments, skipped=master.is_skipped)


def repair(template: Template, cells: list[StudentCell], own_modules: Collection[str]) -> Repaired:
    return _Aligner(template, whole_cells(template, cells), own_modules).aligned()


class _Aligner:
    def __init__(self, template: Template, cells: list[StudentCell], own_modules: Collection[str]) -> None:
        self.template, self.cells, self.own_modules = template, cells, own_modules
        self.pairs = match(template, cells)
        self.unmoved = in_order(self.pairs)
        self.notebook = Repaired()

    def aligned(self) -> Repaired:
        placed = self.notebook.cells
        extras = self._extras()
        waiting = extras.get(-1, [])
        for at, master in enumerate(self.template.cells):
            # The student's own cells may need a deleted set-up cell, and a test may need them.
            if at in self.pairs or master.is_test:
                lending = [cell for cell in waiting if self._would_lend(at, cell)]
                placed += [cell for cell in waiting if cell not in lending]
                waiting = lending
            waiting += extras.get(at, [])
            if at not in self.pairs:
                placed.append(self._restored(at))
                continue
            cell = self._placed(at)
            if master.is_answer and master.is_graded:
                cell = self._with_continuation(at, cell, waiting)
            placed.append(cell)
            if at not in self.unmoved and master.kind == "code":
                self._note("moved", f"{self._title(at)} had moved. {PUT_IN_ORDER}")
        placed += waiting
        self._collect_prose()
        self._note_lost_labels()
        return self.notebook

    def _would_lend(self, at: int, cell: Placed) -> bool:
        """A test that we put back goes above a library's import, which would otherwise answer its question."""
        is_put_back = self.template.cells[at].is_test and at not in self.unmoved
        return is_put_back and self.template.lends_a_name(cell.source, self.own_modules)

    def _is_tagged(self, cell: StudentCell) -> bool:
        """Whether the student asks not to run it. That is heeded only where they wrote the cell."""
        return self.template.notebook.skip_tag in cell.tags

    def _note(self, kind: RepairKind, text: str) -> None:
        self.notebook.repairs.append(Repair(kind, text))

    def _title(self, at: int) -> str:
        master = self.template.cells[at]
        answer = max((other for other in self.template.answers if other <= at), default=None)
        if answer is not None and (master.is_answer or master.is_test):
            question = self.template.titles[self.template.cells[answer].name]
            return f"Your answer to {question}" if master.is_answer else f"A test of {question}"
        first_line = master.released.strip().partition("\n")[0].replace("`", "")
        return f"The cell that starts `{first_line[:40]}`" if first_line else "An empty cell"

    def _extras(self) -> dict[int, list[Placed]]:
        """The student's own cells, by the instructor's cell that they follow. They travel with an answer."""
        template = self.template
        matched = {position: at for at, position in self.pairs.items()}
        known = {cell.name for cell in template.cells}
        single = {template.texts[at]: at for at, cell in enumerate(template.cells) if cell.is_answer or cell.is_test}
        extras: dict[int, list[Placed]] = {}
        anchor = -1
        for position, cell in enumerate(self.cells):
            text = squeezed(cell.source)
            if position in matched:
                at = matched[position]
                if at in self.unmoved or template.cells[at].is_answer:
                    anchor = at
            elif cell.was_test and not (cell.name and cell.name in known):
                self._note("left out", f"Your cell {cell.number} is a test from another assignment. We left it out.")
            elif text and text in single:
                self._note_spare_copy(cell, single[text])
            elif text:
                extras.setdefault(anchor, []).append(self._extra(cell))
        return extras

    def _extra(self, cell: StudentCell) -> Placed:
        return Placed(
            cell.kind,
            cell.source,
            own=True,
            attachments=cell.attachments,
            position=cell.number,
            label=cell.name,
            skipped=self._is_tagged(cell),
        )

    def _note_spare_copy(self, cell: StudentCell, at: int) -> None:
        if self.template.cells[at].is_answer:
            self._note("left out", f"Your cell {cell.number} is a blank copy of an answer cell. We left it out.")
        else:
            self._note("left out", f"{self._title(at)} appeared twice. We ran it once.")

    def _placed(self, at: int) -> Placed:
        master, cell = self.template.cells[at], self.cells[self.pairs[at]]
        is_unchanged = self.template.is_blank(at, cell)
        if cell.was_split:
            self._note("joined", f"{self._title(at)} was split over two cells. We joined them.")
        if cell.kind != master.kind and (master.name or (is_unchanged and master.kind == "code")):
            self._note(
                "type", f"{self._title(at)} had become a {cell.kind} cell. We turned it back into {master.kind}."
            )
        label = master.name if self.template.is_labelled(at, cell) else ""
        given = replace(_as_given(master), position=cell.number, label=label)
        if cell.source.strip() == master.released.strip() or (is_unchanged and master.is_locked):
            return given
        if master.kind != "code" and not master.is_answer:
            self.notebook.stray_prose.append(cell.source)
        if master.is_locked:
            return replace(given, added=self._added_to_locked(at, cell))
        kind = master.kind if master.is_answer else cell.kind
        source = as_code(cell.kind, cell.source) if kind == "code" else cell.source
        # A cell that lost its metadata lost its tags too.
        skipped = self._is_tagged(cell) or (master.is_skipped and not cell.name)
        return replace(given, kind=kind, source=source, own=True, attachments=cell.attachments, skipped=skipped)

    def _added_to_locked(self, at: int, cell: StudentCell) -> tuple[names.Statement, ...]:
        master = self.template.cells[at]
        self._note("edited", f"{self._title(at)} is read-only, but had changed. We used the original.")
        if master.kind != "code":
            self.notebook.cells.append(Placed("markdown", f"*As handed in:*\n\n{cell.source}", own=True))
            return ()
        released = {statement.code for statement in names.with_single_imports(names.statements(master.released))}
        written = names.with_single_imports(names.statements(as_code(cell.kind, cell.source)))
        return tuple(statement for statement in written if statement.code not in released)

    def _restored(self, at: int) -> Placed:
        master = self.template.cells[at]
        source = master.source
        if master.kind == "code" and not master.name:
            source = self._without_clashes(source)
        if master.is_answer:
            self._note("missing", f"The answer cell of {self.template.titles[master.name]} was missing.")
        elif master.kind == "code" and source.strip():
            self._note("missing", f"{self._title(at)} was missing. We put it back.")
        return replace(_as_given(master), source=source)

    def _without_clashes(self, source: str) -> str:
        """The student was free to delete this cell, so it must not undo their work."""
        theirs = {name for cell in self.notebook.cells if cell.own for name in names.defines(cell.source)}
        statements = names.statements(source)
        clashes = theirs & {name for one in statements if not one.is_definition for name in one.defines}
        if not clashes:
            return source
        return "\n".join(one.text for one in statements if one.defines and not one.defines & clashes)

    def _with_continuation(self, at: int, answer: Placed, following: list[Placed]) -> Placed:
        """An answer that a person marks takes in the cells under it, if it is blank or is prose."""
        if answer.own and answer.kind == "code":
            return answer
        parts = [answer] if answer.own else []
        while following and following[0].kind == answer.kind:
            part = following.pop(0)
            if not any(squeezed(part.source) == squeezed(earlier.source) for earlier in parts):
                parts.append(part)
        if parts in ([], [answer]):
            return answer
        self._note("joined", f"{self._title(at)} went on in the cells under it. We joined them.")
        attachments = {name: data for part in parts for name, data in part.attachments.items()}
        return replace(answer, source="\n\n".join(part.source for part in parts), own=True, attachments=attachments)

    def _collect_prose(self) -> None:
        """Gather the text, outside the written answers, that may be meant as one."""
        for cell in self.notebook.cells:
            is_written = cell.own and squeezed(cell.source) not in self.template.texts
            if is_written and not cell.master and not (cell.kind == "code" and names.statements(cell.source)):
                self.notebook.stray_prose.append(cell.source)
        answers = {self.pairs.get(at): self.template.cells[at] for at in self.template.answers}
        for position, student_cell in enumerate(self.cells):
            answer = answers.get(position)
            if answer and answer.kind == "code":
                self.notebook.comments.extend(self._sentences(student_cell))
            elif not answer and student_cell.kind == "code":
                self.notebook.stray_prose.extend(self._sentences(student_cell))

    def _sentences(self, cell: StudentCell) -> list[str]:
        """In a code cell, prose is a comment or a string."""
        texts = self.template.texts
        if squeezed(cell.source) in texts:
            return []
        lines = [line.strip() for line in cell.source[:LONGEST_SEARCHED].splitlines() if SENTENCE.search(line)]
        return [line for line in lines if not any(squeezed(line) in text for text in texts)]

    def _note_lost_labels(self) -> None:
        lost = []
        for at, position in sorted(self.pairs.items()):
            name = self.template.cells[at].name
            if name and name != self.cells[position].name:
                lost.append(str(self.cells[position].number))
        if lost:
            text = "Some cells had lost the labels that tell us which question they belong to"
            self._note("labels", f"{text} (cell {listed(lost, 6)}). We found them by their content and position.")
