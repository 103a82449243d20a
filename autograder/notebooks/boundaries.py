"""Undo merges and splits that left a cell's code unable to run."""

import re
import textwrap
from dataclasses import replace

from autograder.notebooks import names
from autograder.notebooks.matching import Template, does_something
from autograder.notebooks.reading import StudentCell

LONGEST_JOINED = 10_000
RETURN = re.compile(r"^[ \t]+(return|yield)\b", re.MULTILINE)
MISSING_BODY = re.compile(r"^([ \t]+)(raise NotImplementedError\b.*|pass|\.\.\.|return None)[ \t]*$", re.MULTILINE)


def whole_cells(template: Template, cells: list[StudentCell]) -> list[StudentCell]:
    return _rejoined(template, [part for cell in cells for part in _unmerged(template, cell)])


def _unmerged(template: Template, cell: StudentCell) -> list[StudentCell]:
    """Part an answer from the instructor's prose, where the two were merged into one cell."""
    if cell.kind == "code" and names.statements(cell.source):
        return [cell]
    for text in template.prose:
        before, found, after = cell.source.partition(text)
        if found and (does_something(before) or does_something(after)):
            parts = [("code", before), ("markdown", text), ("code", after)]
            return [StudentCell(cell.number, kind, part.strip("\r\n")) for kind, part in parts if part.strip()]
    return [cell]


def _rejoined(template: Template, cells: list[StudentCell]) -> list[StudentCell]:
    """Join the halves of a cell that was split inside a statement. A note may stand between them."""
    joined, last = cells[:1], 0
    for cell in cells[1:]:
        first = joined[last]
        may_continue = first.kind == cell.kind == "code" and cell.name in ("", first.name)
        if may_continue and _completes(first.source, cell.source):
            joined[last] = replace(first, source=_whole(template, first, cell.source), was_split=True)
            continue
        if cell.kind == "code" or cell.name:
            last = len(joined)
        joined.append(cell)
    return joined


def _completes(first: str, second: str) -> bool:
    if names.statements(second) and (names.statements(first) or names.parsed(first)):
        return False
    if len(first) > LONGEST_JOINED or not names.statements(f"{first}\n{second}"):
        return False
    if not names.parsed(first):
        return True
    # IPython runs a cell that is indented throughout; only a `return` ties it to the function above.
    return not names.parsed(textwrap.dedent(second)) or bool(RETURN.search(second))


def _whole(template: Template, first: StudentCell, rest: str) -> str:
    """The two halves as one. A body under an untouched stub takes the place of the stub's own."""
    is_stub = any(template.is_blank(at, first) for at in template.answers)
    gaps = list(MISSING_BODY.finditer(first.source))
    if is_stub and gaps and names.statements(first.source):
        gap = gaps[-1]
        body = textwrap.indent(textwrap.dedent(rest), gap[1])
        return first.source[: gap.start()] + body + first.source[gap.end() :]
    return f"{first.source}\n{rest}"
