"""Try a grader on the instructor's own notebook, so that our environment never zeroes a class."""

import contextlib
import functools
import re
from collections.abc import Iterator

from msgspec.structs import replace

from autograder.course.errors import Held, Refusal
from autograder.course.files import Files
from autograder.exercises.suite import INSTRUCTOR
from autograder.grading.document import document, summary
from autograder.grading.examined import Examined
from autograder.grading.examiner import Examiner
from autograder.grading.grader import Grader
from autograder.grading.job import Access
from autograder.grading.process import Sandbox
from autograder.grading.proof import prove
from autograder.grading.session import Session
from autograder.notebooks import names
from autograder.notebooks.matching import Template
from autograder.notebooks.repair import model_notebook
from autograder.sandbox import wire

GRANT = 'Notebooks get no network. To let them read a folder, set c.Autograder.readable = ["data"] in the course.'
OUTSIDE = re.compile(r"""(^|['"])(\.\./|/)""")


def get_ready(grader: Grader, open_access: Access | None = None) -> list[str]:
    """Return the tests that the model answers fail. Raise where the cause is ours.

    With `open_access`, a notebook that fails is tried again without confinement, and in Jupyter, to tell the two apart.
    """
    if grader.job.access.confined:
        prove(grader.sandbox)
    reports = []
    may_preload = not any(names.asks_what_is_loaded(cell.model) for one in grader.templates for cell in one.cells)
    for template, examined, session in model_runs(grader):
        if may_preload:
            grader.sandbox.launcher.preload(session.live().modules())
        if failed := _failed(examined):
            cause = _our_fault(examined) or (
                open_access and _passes_elsewhere(grader, template, examined, session, open_access)
            )
            if cause:
                raise Refusal(f"{_held(grader, template)} fails {', '.join(failed)}{cause}")
        reports += [f"{template.notebook.name}.ipynb: {explained(examined, name)}" for name in failed]
    return reports


def model_runs(grader: Grader) -> Iterator[tuple[Template, Examined, Session]]:
    """Each notebook with its model answers, and the session that it ran in, which lasts until the next."""
    left: Files = {}
    for template in grader.templates:
        # A test may read the notebook's own file.
        itself = document(template.notebook, Examined(model_notebook(template)), guides=False)
        with grader.session(left | {f"{template.notebook.name}.ipynb": itself}) as session:
            suite_for = functools.partial(grader.suite, INSTRUCTOR)
            examiner = Examiner(session, suite_for, grader.job.cell_seconds, grader.baselines[template], learning=True)
            try:
                examined = grader.examine(template, model_notebook(template), examiner)
            except Held as cause:
                raise Refusal(f"{_held(grader, template)} cannot be graded, since {cause}.") from None
            yield template, examined, session
        left = examined.left


def explained(examined: Examined, name: str) -> str:
    """A mark for the instructor, who may see the hidden line that failed."""
    cells = enumerate(examined.notebook.cells)
    runs = [examined.runs[at] for at, cell in cells if cell.master and cell.master.name == name and at in examined.runs]
    traceback = [f"  {line}" for ran in runs for error in ran.errors[:1] for line in error.traceback]
    mark = examined.scores[name]
    return "\n".join([summary(replace(mark, detail="") if traceback else mark), *traceback])


def _failed(examined: Examined) -> list[str]:
    return [name for name, mark in examined.scores.items() if mark.outcome != "right" and (mark.verdict or mark.detail)]


def _held(grader: Grader, template: Template) -> str:
    return f"{grader.job.master.assignment} is held, and nobody was graded: your own {template.notebook.name}.ipynb"


def _our_fault(examined: Examined) -> str:
    """The end of a sentence, where the errors themselves show that the cause is ours."""
    marks = [examined.scores[name] for name in _failed(examined)]
    flags = [str(flag) for mark in marks for flag in mark.flags]
    for error in (error for ran in examined.runs.values() for error in ran.errors):
        if error.denied or (error.error == "FileNotFoundError" and OUTSIDE.search(error.message)):
            flags.append(f"{error.error}: {error.message}")
        elif error.error in ("ModuleNotFoundError", "ImportError"):
            return f": {error.message}. Install it where autograder is installed. {GRANT}"
        elif error.error in (wire.TIMED_OUT, wire.STOPPED, "MemoryError"):
            return f" at a limit. {error.message} Raise c.Execute.timeout, or the limit in c.Autograder."
    if any(mark.outcome == "timed out" for mark in marks):
        return " for lack of time. Raise `seconds=` in the exercise's declaration."
    return f", after confinement denied it something ({flags[0]}). {GRANT}" if flags else ""


def _passes_elsewhere(grader: Grader, template: Template, examined: Examined, session: Session, access: Access) -> str:
    failed = set(_failed(examined))
    with contextlib.closing(Sandbox([], access, grader.job.settings)) as sandbox:
        unconfined = Grader(replace(grader.job, access=access), grader.exercises, sandbox)
        again = [one for _, one, _ in model_runs(unconfined)][grader.templates.index(template)]
    if failed - set(_failed(again)):
        return f" when confined, but not otherwise. {GRANT} They cannot change a file's mode."
    cells = examined.notebook.cells
    raised = {master.name for at, ran in examined.runs.items() if ran.errors and (master := cells[at].master)} & failed
    if raised:
        from autograder.grading.jupyter import cells_that_run

        if differing := raised & cells_that_run(
            template.notebook, session.files, access.granted, grader.job.cell_seconds
        ):
            details = explained(examined, min(differing))
            return f" here, but not in Jupyter. Change the test, or grade with stock nbgrader.\n{details}"
    return ""
