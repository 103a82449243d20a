"""Feedback as the zip that an LMS takes back."""

import base64
import html
import json
import re
from collections import defaultdict
from collections.abc import Iterable

from autograder.course.files import Files
from autograder.platforms.lms.archive import zipped
from autograder.platforms.lms.contents import is_zip
from autograder.platforms.lms.sheets import BRIGHTSPACE, CANVAS, MOODLE

INTRODUCTION = """\
**This is the feedback on your work.** Canvas gives it the name of the file that you handed in.
For the fully laid out page, run the cell below and open the file that it saves."""
SAVE = """\
import base64, pathlib
pathlib.Path({name!r}).write_bytes(base64.b64decode({page!r}))
print("Saved", {name!r})"""
FORMULA = re.compile(r'<math alttext="(?P<tex>[^"]*)" display="(?P<display>\w+)".*?</math>', re.DOTALL)


def feedback_zip(lms: str, pages: Iterable[tuple[str, str, Files]]) -> bytes | None:
    """The zip of each student's pages, given as (student, `Upload.origin`, pages). None if the LMS takes no such zip.

    Partners may have the same origin. Each then gets a page of their own there, with their id in its name.
    """
    if lms not in (CANVAS, MOODLE, BRIGHTSPACE):
        return None
    members: dict[str, dict[str, Files]] = defaultdict(dict)
    for student, origin, own in pages:
        if origin:
            members[origin][student] = own
    files: Files = {}
    for origin, by_student in members.items():
        together = _together(by_student)
        if lms != CANVAS:
            files |= {origin + name: page for name, page in together.items()}
        elif is_zip(origin):
            # Canvas shows the file under the name of the student's own, so it must be of the same type to open.
            files[origin] = zipped(together)
        else:
            files[origin] = _notebook(together)
    return zipped(files)


def _together(by_student: dict[str, Files]) -> Files:
    if len(by_student) == 1:
        return next(iter(by_student.values()))
    return {f"{student}-{name}": page for student, own in by_student.items() for name, page in own.items()}


def _notebook(pages: Files) -> bytes:
    cells = [{"cell_type": "markdown", "metadata": {}, "source": INTRODUCTION}]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {
        "nbformat": 4,
        "nbformat_minor": 4,
        "metadata": {"kernelspec": kernel},
        "cells": cells + [_cell(name, page) for name, page in pages.items()],
    }
    return json.dumps(notebook, indent=1).encode()


def _cell(name: str, page: bytes) -> dict[str, object]:
    """The page as a cell's output. Its style sheet is left out, since it would restyle Jupyter itself."""
    import nh3

    text = FORMULA.sub(_as_tex, page.decode())
    text = text.replace('<span class="points', ' <span class="points')  # The style sheet kept these apart.
    shown = nh3.clean(text, clean_content_tags={"script", "style", "title"}, url_schemes={"data", "http", "https"})
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"jupyter": {"source_hidden": True}, "cellView": "form"},
        "source": SAVE.format(name=f"feedback-{name}", page=base64.b64encode(page).decode()),
        "outputs": [{"output_type": "display_data", "metadata": {}, "data": {"text/html": shown}}],
    }


def _as_tex(formula: re.Match[str]) -> str:
    """Jupyter draws TeX, but strips MathML from a notebook that came from someone else."""
    tex = html.escape(html.unescape(formula["tex"]))
    return rf"\[{tex}\]" if formula["display"] == "block" else rf"\({tex}\)"
