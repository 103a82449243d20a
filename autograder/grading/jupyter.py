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


def cells_that_run(notebook: MasterNotebook, files: Files, granted: dict[str, str], seconds: float) -> set[str]:
    """The names of the cells that raise nothing, with the model answers."""
    code = [cell for cell in notebook.cells if cell.kind == "code"]
    document = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell.model) for cell in code])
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
            return set()
    ran = zip(code, document.cells, strict=True)
    return {cell.name for cell, done in ran if all(output.output_type != "error" for output in done.outputs)}
