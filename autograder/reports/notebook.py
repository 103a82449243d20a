"""An autograded notebook's cells, as a student may see them. What classmates share is rendered once."""

import base64
import functools
import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup, escape

from autograder.notebooks.markup import LONGEST_MARKDOWN, TERMINAL_CODE, TYPED, clean_html, markdown_html
from autograder.notebooks.matching import POINTS

LONGEST_HIGHLIGHTED = 20_000

# The forms in which the engine stores, for the formgrader's sake, an SVG and Markdown that it has rendered already.
_STORED_SVG = re.compile(r'<img alt="figure" src="data:image/svg\+xml;base64,([^"]*)">')
_STORED_MARKDOWN = re.compile(r"<div><.*(&#10;|</pre>)</div>")


@dataclass(frozen=True)
class ShownCell:
    grade_id: str
    kind: str
    is_answer: bool
    heading: Markup  # the last one that the instructor's text has given so far
    source: Markup
    outputs: list[Markup]
    typed: str  # a student's text before it was rendered


def shown_cells(document: dict[str, Any], judged: set[str]) -> list[ShownCell]:
    """The outputs of cells with a hidden part are left out, and so are those of the `judged`, which are for staff."""
    shown, heading = [], Markup()
    for cell in document["cells"]:
        metadata = cell.get("metadata", {})
        grading, public = metadata.get("nbgrader", {}), metadata.get("autograder", {}).get("public_source")
        source = _source(cell, cell["source"] if public is None else public)
        grade_id, is_answer = grading.get("grade_id", ""), bool(grading.get("solution"))
        outputs = []
        if public is None and grade_id not in judged:
            outputs = list(filter(None, map(_output, cell.get("outputs", []))))
        if not is_answer and cell["cell_type"] == "markdown":
            heading = _last_heading(source) or heading
        typed = _typed(cell, is_answer) if public is None else ""
        shown.append(ShownCell(grade_id, cell["cell_type"], is_answer, heading, source, outputs, typed))
    return shown


def _typed(cell: dict[str, Any], is_answer: bool) -> str:
    text: str = cell.get("metadata", {}).get(TYPED, "")
    if not text and is_answer and cell["cell_type"] == "markdown":
        text = cell["source"]
    return text[:LONGEST_MARKDOWN].encode(errors="replace").decode()


def _source(cell: dict[str, Any], source: str) -> Markup:
    if cell["cell_type"] == "code":
        return _code(source)
    if cell["cell_type"] != "markdown":
        return _text(source)
    if cell.get("attachments"):
        return _illustrated(source, json.dumps(cell["attachments"]))
    return _prose(source)


@functools.lru_cache(maxsize=1024)
def _last_heading(prose: Markup) -> Markup:
    headings = re.findall(r"<h[2-6]>(.*?)</h[2-6]>", prose)
    if not headings:
        return Markup()
    return Markup(clean_html(POINTS.sub("", headings[-1]).strip()))


@functools.lru_cache(maxsize=1024)
def _prose(text: str) -> Markup:
    return Markup(clean_html(text) if _STORED_MARKDOWN.fullmatch(text) else markdown_html(text))


@functools.lru_cache(maxsize=64)
def _illustrated(text: str, attachments_json: str) -> Markup:
    return Markup(markdown_html(text, json.loads(attachments_json)))


@functools.lru_cache(maxsize=256)
def _html(html: str) -> Markup:
    svg = _STORED_SVG.fullmatch(html)
    return _image("svg+xml", svg[1]) if svg else Markup(clean_html(html).strip())


@functools.lru_cache(maxsize=4096)
def _code(source: str) -> Markup:
    if not source.strip() or len(source) > LONGEST_HIGHLIGHTED:
        return _text(source)
    return Markup(f"<pre>{_highlighter()(source).rstrip()}</pre>")


@functools.cache
def _highlighter() -> Callable[[str], str]:
    from pygments import highlight
    from pygments.formatters import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    return functools.partial(highlight, lexer=PythonLexer(), formatter=HtmlFormatter(nowrap=True))


def _text(text: str, kind: str = "") -> Markup:
    plain = TERMINAL_CODE.sub("", text).rstrip()
    return Markup(f'<pre class="{kind}">{escape(plain)}</pre>' if plain else "")


def _output(output: dict[str, Any]) -> Markup:
    if output["output_type"] == "stream":
        return _text(output["text"], "stderr" if output["name"] == "stderr" else "")
    if output["output_type"] == "error":
        return _text("\n".join(output["traceback"]) or f"{output['ename']}: {output['evalue']}", "stderr")
    data = output["data"]
    shown = (show(data[kind]) for kind, show in _RICHEST_FIRST.items() if isinstance(data.get(kind), str))
    return next(filter(None, shown), Markup())


def _image(kind: str, encoded: str) -> Markup:
    return Markup('<img src="data:image/{};base64,{}" alt="A figure that this cell drew">').format(kind, encoded)


_RICHEST_FIRST: dict[str, Callable[[str], Markup]] = {
    "image/png": functools.partial(_image, "png"),
    "image/jpeg": functools.partial(_image, "jpeg"),
    # Inside <img>, a browser runs no script of an SVG's and loads nothing for it.
    "image/svg+xml": lambda svg: _image("svg+xml", base64.b64encode(svg.encode(errors="replace")).decode()),
    "text/html": _html,
    "text/markdown": _prose,
    "text/latex": _prose,
    "text/plain": _text,
}
