"""Feedback as the zip that an LMS takes back."""

import base64
import json
from collections.abc import Iterable

from autograder.files import Files
from autograder.lms.archive import zipped
from autograder.lms.contents import is_zip
from autograder.lms.sheets import BRIGHTSPACE, CANVAS, MOODLE

INTRODUCTION = """\
**This is the feedback on your work.** Canvas gives it the name of the file that you handed in.
For the fully laid out page, run the cell below and open the file that it saves."""
SAVE = """\
import base64, pathlib
pathlib.Path({name!r}).write_bytes(base64.b64decode({page!r}))
print("Saved", {name!r})"""


def feedback_zip(lms: str, pages: Iterable[tuple[str, Files]]) -> bytes | None:
    """The zip of each student's pages, given with their `Upload.origin`. None where the LMS takes no such zip."""
    if lms == CANVAS:
        # Canvas shows the file under the name of the student's own, so it must be of the same type to open.
        return zipped({origin: zipped(own) if is_zip(origin) else _notebook(own) for origin, own in pages if origin})
    if lms in (MOODLE, BRIGHTSPACE):
        return zipped({origin + name: page for origin, own in pages if origin for name, page in own.items()})
    return None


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

    shown = nh3.clean(
        page.decode(),
        clean_content_tags={"script", "style", "title", "annotation"},
        url_schemes={"data", "http", "https"},
    )
    return {
        "cell_type": "code",
        "execution_count": None,
        "metadata": {"jupyter": {"source_hidden": True}, "cellView": "form"},
        "source": SAVE.format(name=f"feedback-{name}", page=base64.b64encode(page).decode()),
        "outputs": [{"output_type": "display_data", "metadata": {}, "data": {"text/html": shown}}],
    }
