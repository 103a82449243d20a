"""Put the student's work into the instructor's notebook, and say what had to be mended."""

import re
from collections import Counter
from dataclasses import dataclass, field, replace

from autograder.course.master import Attachments, MasterCell
from autograder.course.results import Repair
from autograder.notebooks import names
from autograder.notebooks.boundaries import whole_cells
from autograder.notebooks.matching import Template, as_code, in_order, match, squeezed
from autograder.notebooks.reading import StudentCell

LONGEST_SEARCHED = 10_000
SENTENCE = re.compile(r"(\b[^\W\d_]{1,20}[,.;:]? ){7}")


@dataclass(frozen=True)
class Placed:
    """A cell of the notebook that is graded. `own` marks text that the student wrote.

    `added` holds the statements that the student had put into a locked cell, and `position` is where they had it.
    """

    kind: str
    source: str
    master: MasterCell | None = None
    own: bool = False
    attachments: Attachments = field(default_factory=dict)
    added: tuple[names.Statement, ...] = ()
    position: int | None = None


@dataclass
class Repaired:
    cells: list[Placed] = field(default_factory=list)
    repairs: list[Repair] = field(default_factory=list)
    stray_text: bool = False  # prose of the student's that belongs to no answer cell
    rivals: dict[str, list[StudentCell]] = field(default_factory=dict)  # other readings of the notebook, described

    @property
    def answers(self) -> dict[str, str]:
        return {c.master.name: c.source for c in self.cells if c.own and c.master and c.master.is_answer}

    def is_unanswered(self, cell: Placed) -> bool:
        """Whether a cell that a person marks is surely blank. What belongs nowhere may be its answer."""
        if cell.own or cell.position is None or not (cell.master and cell.master.is_answer):
            return False
        if cell.kind == "code":
            return not any(one.kind == "code" and not one.master for one in self.cells)
        return not self.stray_text


def model_notebook(template: Template) -> Repaired:
    return Repaired([Placed(cell.kind, cell.model, cell) for cell in template.cells])


def repair(template: Template, cells: list[StudentCell]) -> Repaired:
    cells = whole_cells(template, cells)
    pairs = match(template, cells)
    kept = dict(in_order(pairs))
    repaired = Repaired(rivals=_rivals(template, cells, pairs))
    extras = _extras(template, cells, pairs, kept, repaired)
    waiting = extras.get(-1, [])
    for at, master in enumerate(template.cells):
        # The student's own cells may need a deleted set-up cell, and a test may need them.
        if at in pairs or master.is_test:
            repaired.cells += waiting
            waiting = []
        waiting += extras.get(at, [])
        if at not in pairs:
            _restore(master, repaired)
            continue
        cell = cells[pairs[at]]
        placed = replace(_placed(master, cell, template.is_blank(at, cell), repaired), position=pairs[at])
        if master.is_answer and master.is_graded:
            placed = _with_continuation(placed, waiting, repaired)
        repaired.cells.append(placed)
        if at not in kept and master.kind == "code":
            repaired.repairs.append(Repair("other", f"{_title(master)} had moved, and was put back in order."))
    repaired.cells += waiting
    answers = {pairs.get(at) for at in template.answers}
    repaired.stray_text |= any(_has_prose(template, cell) for at, cell in enumerate(cells) if at not in answers)
    strays = (cell for cell in repaired.cells if not cell.master)
    repaired.stray_text |= any(cell.kind != "code" or not names.statements(cell.source) for cell in strays)
    _note_lost_labels(template, cells, pairs, repaired)
    return repaired


def _title(master: MasterCell) -> str:
    if master.name:
        return f"The {'answer' if master.is_answer else 'test' if master.is_test else 'read-only'} cell {master.name}"
    return f"The cell that starts `{master.released.strip().partition(chr(10))[0][:40]}`"


def _has_prose(template: Template, cell: StudentCell) -> bool:
    """In a code cell, prose is a comment or a string."""
    lines = [] if squeezed(cell.source) in template.texts else cell.source[:LONGEST_SEARCHED].splitlines()
    return any(SENTENCE.search(line) and not any(squeezed(line) in text for text in template.texts) for line in lines)


def _extras(
    template: Template, cells: list[StudentCell], pairs: dict[int, int], kept: dict[int, int], repaired: Repaired
) -> dict[int, list[Placed]]:
    """The student's own cells, by the instructor's cell that they follow. They travel with an answer."""
    matched = {position: at for at, position in pairs.items()}
    known = {cell.name for cell in template.cells} - {""}
    unwanted = {text for text, c in zip(template.texts, template.cells, strict=True) if c.is_answer or c.is_test}
    extras: dict[int, list[Placed]] = {}
    anchor = -1
    for position, cell in enumerate(cells):
        if position in matched:
            at = matched[position]
            anchor = at if at in kept or template.cells[at].is_answer else anchor
        elif cell.was_test and cell.name not in known:
            repaired.repairs.append(
                Repair("other", f"The test cell {cell.name[:60]} is not part of the assignment, and was left out.")
            )
        elif (text := squeezed(cell.source)) and text in unwanted:
            repaired.repairs.append(Repair("other", "A spare copy of a stub or a test cell was left out."))
            if given := _given_with_stub(template, cell, cells, pairs):
                extras.setdefault(anchor, []).append(Placed("code", given, position=position))
        elif text:
            if cell.name in known:
                repaired.repairs.append(
                    Repair("other", f"The cell {cell.name} had been copied or split. Each part was kept.")
                )
            extra = Placed(cell.kind, cell.source, None, True, cell.attachments, position=position)
            extras.setdefault(anchor, []).append(extra)
    return extras


def _given_with_stub(template: Template, stub: StudentCell, cells: list[StudentCell], pairs: dict[int, int]) -> str:
    """What a stub sets up, such as symbols, for an answer that was written in another cell."""
    for at in (at for at in template.answers if at in pairs and template.is_blank(at, stub)):
        given = set(names.statements(template.cells[at].model)) - set(names.statements(as_code(cells[pairs[at]])))
        return "\n".join(s.text for s in names.statements(stub.source) if s in given and s.defines)
    return ""


def _placed(master: MasterCell, cell: StudentCell, unchanged: bool, repaired: Repaired) -> Placed:
    if cell.was_split:
        repaired.repairs.append(Repair("other", f"{_title(master)} had been split inside a statement, and was joined."))
    if cell.kind != master.kind and (master.name or (unchanged and master.kind == "code")):
        repaired.repairs.append(
            Repair("other", f"{_title(master)} had become {cell.kind}, and was turned back into {master.kind}.")
        )
    if cell.source.strip() == master.released.strip() or (unchanged and master.is_locked):
        return Placed(master.kind, master.source, master, False, master.attachments)
    repaired.stray_text |= master.kind != "code" and not master.is_answer
    if master.is_locked:
        repaired.repairs.append(
            Repair("other", f"{_title(master)} differed from the instructor's, which was used in its place.")
        )
        if master.kind != "code":
            repaired.cells.append(Placed("markdown", f"*As handed in:*\n\n{cell.source}", None, True))
        written = names.statements(as_code(cell)) if master.kind == "code" else ()
        added = tuple(statement for statement in written if statement not in names.statements(master.released))
        return Placed(master.kind, master.source, master, False, master.attachments, added)
    kind = master.kind if master.is_answer else cell.kind
    return Placed(kind, as_code(cell) if kind == "code" else cell.source, master, True, cell.attachments)


def _restore(master: MasterCell, repaired: Repaired) -> None:
    source = master.source
    if master.kind == "code" and not master.name:
        # The student was free to delete it, so it must not undo their work.
        theirs = {name for cell in repaired.cells if cell.own for name in names.defines(cell.source)}
        clashes = theirs & {name for s in names.statements(source) if not s.is_definition for name in s.defines}
        harmless = [s for s in names.statements(source) if s.defines and not s.defines & clashes]
        source = "\n".join(statement.text for statement in harmless) if clashes else source
    repaired.cells.append(Placed(master.kind, source, master, False, master.attachments))
    if master.is_answer:
        repaired.repairs.append(Repair("other", f"{_title(master)} was not found."))
    elif master.kind == "code" and source.strip():
        repaired.repairs.append(Repair("other", f"{_title(master)} was missing, and was restored."))


def _with_continuation(answer: Placed, following: list[Placed], repaired: Repaired) -> Placed:
    """An answer that a person marks takes in the cells under it, if it is blank or is prose."""
    parts = [answer] if answer.own else []
    while following and following[0].kind == answer.kind and not (answer.own and answer.kind == "code"):
        parts.append(following.pop(0))
    if parts in ([], [answer]):
        return answer
    assert answer.master
    repaired.repairs.append(
        Repair("other", f"{_title(answer.master)} went on in the cells under it, which were joined to it.")
    )
    attachments = {name: data for part in parts for name, data in part.attachments.items()}
    return replace(answer, source="\n\n".join(part.source for part in parts), own=True, attachments=attachments)


def _note_lost_labels(template: Template, cells: list[StudentCell], pairs: dict[int, int], repaired: Repaired) -> None:
    masters = [(template.cells[at], cells[position]) for at, position in sorted(pairs.items())]
    if lost := [master.name for master, cell in masters if master.name and master.name != cell.name]:
        listed = ", ".join(lost[:6]) + (f" and {len(lost) - 6} more" if len(lost) > 6 else "")
        repaired.repairs.append(
            Repair("other", f"These cells lacked their labels, and were found by content and position: {listed}.")
        )


def _rivals(template: Template, cells: list[StudentCell], pairs: dict[int, int]) -> dict[str, list[StudentCell]]:
    """The notebook with each differing copy of an answer alone, and without an earlier copy of the assignment."""
    texts = [squeezed(cell.source) for cell in cells]
    counts, released = Counter(texts), Counter(template.texts)
    given = [text for text, cell in zip(template.texts, template.cells, strict=True) if text and not cell.is_answer]
    doubled = [text for text in given if counts[text] > released[text] == 1]
    rivals = {}
    if 2 * len(doubled) > len(given):
        start = len(texts) - 1 - texts[::-1].index(doubled[0])
        rivals["the last copy of the assignment in it"] = cells[start:]
    for at in template.answers:
        master = template.cells[at]
        copies = [cell for position, cell in enumerate(cells) if cell.name == master.name or position == pairs.get(at)]
        copies = [cell for cell in copies if not template.is_blank(at, cell)]
        if len(copies) > 1 and master.kind == "code":
            copies = [cell for cell in copies if template.asked[at] & names.defines(as_code(cell))]
            versions = {squeezed(cell.source): cell for cell in copies}
            for number, version in enumerate(versions.values() if len(versions) > 1 else [], 1):
                rivals[f"copy {number} of the cell {master.name}"] = [
                    c for c in cells if c is version or c not in copies
                ]
    return rivals
