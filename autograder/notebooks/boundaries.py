"""Undo merges and splits that left a cell's code unable to run."""

import re
import textwrap
from dataclasses import replace

from autograder.notebooks import names
from autograder.notebooks.matching import Template, does_something
from autograder.notebooks.reading import StudentCell

LONGEST_JOINED = 10_000


def whole_cells(template: Template, cells: list[StudentCell]) -> list[StudentCell]:
    return _rejoined([part for cell in cells for part in _unmerged(template, cell)])


def _unmerged(template: Template, cell: StudentCell) -> list[StudentCell]:
    """Part an answer from the instructor's prose, where the two were merged into one cell."""
    for text in (text for text in template.prose if text in cell.source):
        before, _, after = cell.source.partition(text)
        runs = cell.kind == "code" and names.statements(cell.source)
        if not runs and (does_something(before) or does_something(after)):
            parts = [("code", before), ("markdown", text), ("code", after)]
            return [StudentCell(kind, part.strip("\r\n")) for kind, part in parts if part.strip()]
    return [cell]


def _rejoined(cells: list[StudentCell]) -> list[StudentCell]:
    """Join the halves of a cell that was split inside a statement."""
    joined, at = cells[:1], 0
    for cell in cells[1:]:
        last = joined[at]
        if last.kind == cell.kind == "code" and cell.name in ("", last.name) and _completes(last.source, cell.source):
            joined[at] = replace(last, source=f"{last.source}\n{cell.source}", was_split=True)
        else:
            at = len(joined) if cell.kind == "code" or cell.name else at
            joined.append(cell)
    return joined


def _completes(first: str, second: str) -> bool:
    if names.statements(second) and (names.statements(first) or names.parsed(first)):
        return False
    if len(first) > LONGEST_JOINED or not names.statements(f"{first}\n{second}"):
        return False
    # IPython runs a cell that is indented throughout; only a `return` ties it to the function above.
    alone = names.parsed(textwrap.dedent(second))
    returns = re.search(r"^[ \t]+(return|yield)\b", second, re.MULTILINE)
    return not names.parsed(first) or not alone or bool(returns)
