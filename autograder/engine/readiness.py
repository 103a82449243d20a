"""Make a grader, and try it on the instructor's own notebook, so that our environment never zeroes a class."""

import contextlib
import functools
import re

from msgspec.structs import replace

from autograder.engine.document import summary
from autograder.engine.examiner import Examined, Examiner
from autograder.engine.grader import Grader
from autograder.engine.job import Access
from autograder.engine.process import Sandbox
from autograder.engine.proof import prove
from autograder.errors import Held, Refusal
from autograder.exercises.suite import INSTRUCTOR
from autograder.notebooks.matching import Template
from autograder.notebooks.repair import model_notebook
from autograder.sandbox import wire

GRANT = 'Notebooks get no network. To let them read a folder, set c.Autograder.readable = ["data"] in the course.'
OUTSIDE = re.compile(r"""(^|['"])(\.\./|/)""")


def get_ready(grader: Grader, open_access: Access | None = None) -> list[str]:
    """Return the tests that the model answers fail. Raise where the cause is ours.

    With `open_access`, a notebook that fails is tried once more without confinement, to tell the two apart.
    """
    if grader.job.access.confined:
        prove(grader.sandbox)
    reports = []
    for template in grader.templates:
        examined, modules = _run_model(grader, template)
        grader.sandbox.launcher.preload(modules)
        failed = _failed(examined)
        if failed:
            _check_environment(grader, template, examined, open_access)
        reports += [f"{template.notebook.name}.ipynb: {summary(examined.marks[name])}" for name in failed]
    return reports


def _run_model(grader: Grader, template: Template) -> tuple[Examined, list[str]]:
    try:
        with grader.session({}) as session:
            suite_for = functools.partial(grader.suite, INSTRUCTOR)
            examiner = Examiner(session, suite_for, grader.job.cell_seconds, grader.habits[template], learning=True)
            return examiner.examine(model_notebook(template)), session.live().modules()
    except Held as cause:
        raise Refusal(
            f"{_held(grader)}: your own {template.notebook.name}.ipynb cannot be graded, since {cause}."
        ) from None


def _failed(examined: Examined) -> list[str]:
    return [name for name, mark in examined.marks.items() if mark.outcome != "right" and (mark.verdict or mark.detail)]


def _held(grader: Grader) -> str:
    return f"{grader.job.master.assignment} is held, and nobody was graded"


def _check_environment(grader: Grader, template: Template, examined: Examined, open_access: Access | None) -> None:
    failed = _failed(examined)
    start = f"{_held(grader)}: your own {template.notebook.name}.ipynb fails {', '.join(failed)}"
    errors = [error for ran in examined.runs.values() for error in ran.errors]
    flags = [flag for name in failed for flag in examined.marks[name].flags]
    for error in errors:
        if error.denied or (error.error == "FileNotFoundError" and OUTSIDE.search(error.message)):
            flags.append(f"{error.error}: {error.message}")
        elif error.error in ("ModuleNotFoundError", "ImportError"):
            raise Refusal(f"{start}: {error.message}. Install it where autograder is installed. {GRANT}")
        elif error.error in (wire.TIMED_OUT, wire.STOPPED, "MemoryError"):
            raise Refusal(f"{start} at a limit. {error.message} Raise c.Execute.timeout, or the limit in c.Autograder.")
    if any(examined.marks[name].outcome == "timed out" for name in failed):
        raise Refusal(f"{start} for lack of time. Raise `seconds=` in the exercise's declaration.")
    if flags:
        raise Refusal(f"{start}, after confinement denied it something ({flags[0]}). {GRANT}")
    if open_access:
        with contextlib.closing(Sandbox([], open_access, grader.job.settings)) as sandbox:
            unconfined = Grader(replace(grader.job, access=open_access), grader.exercises, sandbox)
            again, _ = _run_model(unconfined, unconfined.templates[grader.templates.index(template)])
        if set(failed) - set(_failed(again)):
            raise Refusal(f"{start} when confined, but not otherwise. {GRANT}")
