"""The executed notebook, as it goes into `autograded/`: valid for nbgrader, and inert in the formgrader."""

import base64
import json
import re
from collections.abc import Iterator
from typing import Any

from autograder.course.master import Attachments, MasterCell, MasterNotebook
from autograder.course.results import AutoScore, Verdict
from autograder.grading import kept_figures
from autograder.grading.examined import Examined, Outputs
from autograder.notebooks.markup import TERMINAL_CODE, TYPED, answer_html, clean_html, markdown_html, would_be_misread
from autograder.notebooks.repair import Placed
from autograder.notebooks.secrets import prying_cells, secret_lines
from autograder.sandbox import wire

# Tags, links, TeX's links, and headings: one that takes a cell's id for its own captures the formgrader's score box.
MAY_BE_ACTIVE = re.compile(
    r"<[a-zA-Z/!?]|\][(:]|\\(href|url|style|class|cssId|require|label)|#|[=-][ \t]*$", re.MULTILINE
)
BASE64 = re.compile(r"[A-Za-z0-9+/=\n]*")


def document(master: MasterNotebook, examined: Examined, guides: bool) -> bytes:
    secrets, prying = secret_lines(master), prying_cells(examined.notebook)
    cells = []
    if examined.repairs:
        listed = "\n".join(f"- {repair.text}" for repair in examined.repairs)
        cells.append(_for_staff("raw", f"Repairs:\n{listed}"))
    for position, placed in enumerate(examined.notebook.cells):
        cell = _cell(placed)
        if position in prying:
            cell["metadata"].setdefault("autograder", {"public_source": placed.source})
        if position in examined.figure_keys:
            cell["metadata"][kept_figures.KEY] = examined.figure_keys[position]
        if placed.kind == "code":
            # Students never see the outputs of a cell that has a public source, so staff may see them whole.
            is_for_staff = "autograder" in cell["metadata"]
            cell["execution_count"] = position + 1
            cell["outputs"] = _outputs(examined, position, set() if is_for_staff else secrets)
        cells.append(cell)
        if guides and placed.master and placed.is_answer and placed.master.is_graded:
            cells.append(_for_staff("markdown", _guide(placed.master)))
    for number, cell in enumerate(cells):
        cell["id"] = f"cell-{number}"
    return json.dumps({"cells": cells, "metadata": master.metadata, "nbformat": 4, "nbformat_minor": 5}).encode()


def _outputs(examined: Examined, position: int, secrets: set[str]) -> Outputs:
    if position in examined.kept:
        return examined.kept[position]
    ran = examined.runs.get(position, wire.Ran([]))
    outputs = [_output(output, secrets, position) for output in ran.outputs]
    master = examined.notebook.cells[position].master
    score = examined.scores.get(master.name) if master else None
    if score and (score.verdict or score.flags):
        outputs.append(_findings(score))
    return outputs


def _for_staff(kind: str, text: str) -> dict[str, Any]:
    return _cell(Placed(kind, text, None, True)) | {"metadata": {"autograder": {"public_source": ""}}}


def _guide(cell: MasterCell) -> str:
    model = cell.model_text if cell.kind == "markdown" else f"```python\n{cell.model_text}\n```"
    return "> **Model answer, for staff only**\n>\n" + "\n".join(f"> {line}" for line in model.splitlines())


def _cell(placed: Placed) -> dict[str, Any]:
    master, kind, source = placed.master, placed.kind, placed.source
    metadata = dict(master.metadata) if master else {}
    if master and master.source != master.released:
        metadata["autograder"] = {"public_source": master.released}
    if placed.own and kind == "raw":
        kind, source = "markdown", "\n".join(f"    {line}" for line in source.splitlines())
    elif placed.own and kind == "markdown":
        source = _inert(source, placed.attachments)
    if source != placed.source:
        metadata[TYPED] = placed.source
    attachments = {"attachments": placed.attachments} if placed.attachments and not placed.own else {}
    return {"cell_type": kind, "metadata": metadata, "source": source, **attachments}


def _inert(markdown: str, attachments: Attachments) -> str:
    """Markdown that could carry a script, or lose words, becomes a block of clean HTML, which renderers pass on."""
    if not MAY_BE_ACTIVE.search(markdown) and not would_be_misread(markdown):
        return markdown
    html = answer_html(markdown, attachments).replace("\n", "&#10;").replace("\r", "")
    return f"<div>{html}</div>"


def _output(output: wire.Stream | wire.Display | wire.Raised, secrets: set[str], position: int) -> dict[str, Any]:
    def public(text: str) -> str:
        text = TERMINAL_CODE.sub("", text) if secrets else text
        for secret in secrets:
            text = text.replace(secret, "[hidden]")
        return text

    if isinstance(output, wire.Stream):
        return {"output_type": "stream", "name": output.name, "text": public(output.text)}
    if isinstance(output, wire.Raised):
        traceback = [public(line) for line in output.traceback]
        return {"output_type": "error", "ename": output.error, "evalue": public(output.message), "traceback": traceback}
    data = {}
    for kind, value in output.data.items():
        if kind == "text/plain" or (kind in ("image/png", "image/jpeg") and BASE64.fullmatch(value)):
            data[kind] = public(value) if kind == "text/plain" else value
        elif kind == "text/html":
            data[kind] = clean_html(public(value))
        elif kind in ("text/markdown", "text/latex"):
            data.setdefault("text/html", markdown_html(public(value)))
        elif kind == "image/svg+xml":
            # As an image, an SVG runs no script.
            source = f"data:image/svg+xml;base64,{base64.b64encode(value.encode()).decode()}"
            data.setdefault("text/html", f'<img alt="figure" src="{source}">')
    if output.is_result:
        return {"output_type": "execute_result", "execution_count": position + 1, "data": data, "metadata": {}}
    return {"output_type": "display_data", "data": data, "metadata": {}}


def _findings(score: AutoScore) -> dict[str, Any]:
    """What the judge found, for the TA who opens the formgrader."""
    text = "\n".join([summary(score), *(f"FLAGGED: {flag}" for flag in score.flags)])
    return {"output_type": "stream", "name": "stdout", "text": text}


def summary(score: AutoScore) -> str:
    """A score as a TA would write it."""
    verdict = score.verdict
    name = verdict.exercise if verdict else score.cell
    earned = "awaits a mark, of" if score.score is None else f"{score.score:g} of"
    return "\n".join([f"{name}: {earned} {score.points:g} points ({score.outcome})", *explanation(score)])


def explanation(score: AutoScore) -> list[str]:
    """What the checks found, as lines of plain text."""
    lines = [score.detail] if score.detail else []
    if score.verdict and score.verdict.outcome != "unanswered":
        lines += _verdict_lines(score.verdict)
    return lines


def _verdict_lines(verdict: Verdict) -> Iterator[str]:
    for title, passed in verdict.groups.items():
        yield f"  {'passed' if passed else 'failed'}  {title}"
    if failure := verdict.failure:
        for name, value in failure.inputs.items():
            yield f"    {name} = {value}"
        yield f"    got {failure.got or 'nothing'}, expected {failure.expected}"
        yield f"    {failure.reason}"
    if verdict.measured:
        yield f"    {verdict.measured}"
    if verdict.hint:
        yield f"    {verdict.hint}"
    for line in verdict.lines:
        yield f"    Look at: {line}"
    for name in verdict.models_used:
        yield f"  Judged with the model answer to {name} in place."
