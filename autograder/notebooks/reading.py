"""Read a student's notebook as any editor may have saved it, keeping only what grading needs."""

import json
from dataclasses import dataclass, field
from typing import Any

from autograder.course.errors import Held
from autograder.course.master import Attachments

MOST_CELLS = 3000
MOST_CODE = 2_000_000
MOST_CONTAINERS = 3_000_000


@dataclass(frozen=True, eq=False)
class StudentCell:
    number: int  # as the student would count it, from 1
    kind: str
    source: str
    name: str = ""  # the grade id
    id: str = ""
    was_test: bool = False
    attachments: Attachments = field(default_factory=dict)
    was_split: bool = False
    tags: tuple[str, ...] = ()


def read_cells(name: str, data: bytes, most_bytes: int) -> list[StudentCell]:
    if len(data) > most_bytes:
        raise Held("limit", f"{name} is larger than the limit of {most_bytes / 1e6:g} MB (c.Autograder.notebook_mb)")
    # Parsed, each costs a hundred times its two bytes.
    if data.count(b"[") + data.count(b"{") > MOST_CONTAINERS:
        raise Held("limit", f"{name} holds more than {MOST_CONTAINERS:,} lists and objects; clear its outputs")
    try:
        document = json.loads(data, strict=False)
    except RecursionError:
        raise Held("limit", f"{name} is nested too deeply to be a notebook") from None
    except ValueError as error:
        raise Held(
            "unreadable", f"{name} is not a readable notebook; it may be cut short or in another format ({error})"
        ) from None
    raw = document.get("cells") if isinstance(document, dict) else None
    if not isinstance(raw, list) or not all(isinstance(cell, dict) for cell in raw):
        raise Held("unreadable", f"{name} has no list of cells, so it is not a notebook in format 4")
    if len(raw) > MOST_CELLS:
        raise Held("limit", f"{name} has more than {MOST_CELLS:,} cells")
    written = [cell for cell in raw if not _part(cell, "metadata").get("created_in_deepnote_cell")]
    cells = [_cell(name, number, cell) for number, cell in enumerate(written, 1)]
    if sum(len(cell.source) for cell in cells if cell.kind == "code") > MOST_CODE:
        raise Held("limit", f"{name} has more than {MOST_CODE:,} characters of code")
    return cells


def _cell(file: str, number: int, raw: dict[str, Any]) -> StudentCell:
    source = _text(raw.get("source"))
    if source is None:
        raise Held("unreadable", f"{file} has a cell whose source is not text")
    metadata = _part(raw, "metadata")
    labels = _part(metadata, "nbgrader")
    tags = metadata.get("tags")
    attachments = _part(raw, "attachments")
    return StudentCell(
        number=number,
        kind=raw["cell_type"] if raw.get("cell_type") in ("markdown", "raw") else "code",
        source=source.replace("\r\n", "\n"),
        name=_text(labels.get("grade_id")) or "",
        id=_text(raw.get("id")) or _text(metadata.get("id")) or _text(metadata.get("cell_id")) or "",
        was_test=bool(labels.get("grade") and not labels.get("solution")),
        attachments={name: _texts(_part(attachments, name)) for name in attachments},
        tags=tuple(map(str, tags)) if isinstance(tags, list) else (),
    )


def _texts(values: dict[str, Any]) -> dict[str, str]:
    return {key: _text(value) or "" for key, value in values.items()}


def _part(parent: dict[str, Any], key: str) -> dict[str, Any]:
    part = parent.get(key)
    return part if isinstance(part, dict) else {}


def _text(value: Any) -> str | None:
    if isinstance(value, list) and all(isinstance(line, str) for line in value):
        value = "".join(value)
    return value.encode(errors="replace").decode() if isinstance(value, str) else None
