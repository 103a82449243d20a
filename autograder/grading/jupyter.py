"""A second opinion on the instructor's notebook, from a real kernel with no confinement."""

import logging
import os
import subprocess
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from autograder.course.files import Files, write_files
from autograder.course.master import MasterNotebook
from autograder.grading.process import FOLDER, link_granted


def errors_in_jupyter(
    notebook: MasterNotebook, files: Files, granted: dict[str, str], seconds: float
) -> dict[int, str]:
    """The name of the error that each cell raises with the model answers, or an empty text, by its position."""
    code = {at: cell for at, cell in enumerate(notebook.cells) if cell.kind == "code" and not cell.is_skipped}
    document = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell.model) for cell in code.values()])
    client = NotebookClient(
        document,
        kernel_name="python3",
        timeout=int(seconds) + 1,
        interrupt_on_timeout=True,
        allow_errors=True,
        log=logging.Logger("quiet", logging.CRITICAL),
    )
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        folder = Path(home, FOLDER, notebook.name)
        write_files(folder, files)
        link_granted(folder, granted)
        environment = os.environ | {"NBGRADER_EXECUTION": "autograde"}
        try:
            client.execute(cwd=str(folder), env=environment, stderr=subprocess.DEVNULL)
        except RuntimeError:  # The kernel died, so the notebook is no better off there.
            return {}
    errors = {}
    for position, cell in zip(code, document.cells, strict=True):
        errors[position] = next((output.ename for output in cell.outputs if output.output_type == "error"), "")
    return errors
