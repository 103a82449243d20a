"""Try a grader on the instructor's own notebook, so that our environment never zeroes a class."""

import contextlib
import functools
import os
import re
from collections.abc import Iterator

from msgspec.structs import replace

from autograder.course.errors import Held, Refusal
from autograder.course.files import Files
from autograder.exercises.judging.suite import INSTRUCTOR
from autograder.grading.causes import VARIABLE, causes_above
from autograder.grading.diagnosis import Diagnosis, may_come_from_a_stub
from autograder.grading.document import document, summary
from autograder.grading.examined import Examined
from autograder.grading.figure_cells import draw_figures
from autograder.grading.grader import Grader
from autograder.grading.job import Access
from autograder.grading.model_figures import ModelFigures
from autograder.grading.process import Sandbox
from autograder.grading.proof import prove
from autograder.grading.session import Session
from autograder.grading.variants import possible_outputs
from autograder.notebooks import modules, names
from autograder.notebooks.matching import Template
from autograder.notebooks.repair import model_notebook
from autograder.sandbox import wire

SETS_VARIABLE = re.compile(r"""environ\[["'](\w+)["']\]\s*=[^=]|%env\s+(\w+)[= ]""")


def get_ready(grader: Grader, open_access: Access | None = None) -> list[str]:
    """Return the tests that the model answers fail. Raise where the cause is ours.

    With `open_access`, a notebook that fails is tried again without confinement, and in Jupyter, to tell the two apart.
    """
    reports = []
    for template, examined, _ in ready_runs(grader, open_access):
        tests = grader.baselines[template].tests
        for position, name in _failed_tests(examined):
            causes = [one for one in causes_above(examined, position) if not may_come_from_a_stub(one, examined)]
            has_model_answers = name not in tests or tests[name].has_model_answers
            if has_model_answers:
                grader.baselines[template].failed[name] = examined.scores[name].outcome
            if causes or has_model_answers:
                lines = [explained(examined, name)]
                lines += [f"Above it: {' '.join(cause.error.traceback[-2:])}" for cause in causes[:1]]
                reports.append(f"{template.notebook.name}.ipynb: " + "\n  ".join(lines))
    return reports


def ready_runs(grader: Grader, open_access: Access | None) -> Iterator[tuple[Template, Examined, Session]]:
    """As `model_runs`, and gets the grader ready on the way. Raises where the cause of a failure is ours."""
    if grader.job.access.confined:
        prove(grader.sandbox)
    may_preload = not any(names.asks_what_is_loaded(cell.model) for one in grader.templates for cell in one.cells)
    for template, examined, session in model_runs(grader):
        if may_preload:
            grader.sandbox.launcher.preload(session.live().modules())
        with grader.session(session.files) as drawing:
            draw_figures(examined, drawing)
            if may_preload and drawing.process:
                grader.sandbox.launcher.preload(drawing.process.modules())
        # Among several notebooks, a figure may depend on answers in another.
        if len(grader.templates) == 1:
            grader.model_figures = ModelFigures(examined, grader.exercises)
        baseline = grader.baselines[template]
        unconfined = functools.partial(_unconfined_run, grader, template, open_access)
        in_jupyter = functools.partial(_errors_in_jupyter, grader, template, session.files, open_access)
        diagnosis = Diagnosis(examined, baseline, unconfined, in_jupyter)
        for position, name in _failed_tests(examined):
            if reason := diagnosis.of_test(position):
                raise Refusal(f"{_held(grader, template)} fails {name} {reason}")
        if baseline.tests:
            baseline.faults.update(diagnosis.of_given_cells())
        _learn_outputs(grader, template, examined, session)
        yield template, examined, session


def _learn_outputs(grader: Grader, template: Template, examined: Examined, session: Session) -> None:
    baseline, written = grader.baselines[template], session.live().written()
    baseline.outputs = written - session.files.keys()
    suite_for = functools.partial(grader.suite, INSTRUCTOR)
    given = modules.named_in(possible_outputs(grader.given), baseline.text)
    # A file that is written may be an input too, as a database is. Only a run without it can tell.
    for path in sorted(written & given.keys()):
        with contextlib.suppress(Held), grader.session(session.files, left_out={path}) as bare:
            if grader.examine(template, examined.notebook, bare, suite_for).shortfall <= examined.shortfall:
                baseline.stale.add(path)


def model_runs(grader: Grader) -> Iterator[tuple[Template, Examined, Session]]:
    """Each notebook with its model answers, and the session that it ran in, which lasts until the next."""
    # Like a student's, it finds its own file and its siblings beside it.
    notebooks = {
        f"{one.notebook.name}.ipynb": document(one.notebook, Examined(model_notebook(one)), guides=False)
        for one in grader.templates
    }
    left: Files = {}
    for template in grader.templates:
        baseline = grader.baselines[template]
        baseline.withheld = _withheld_variables(grader, baseline.text)
        with grader.session(left | notebooks) as session:
            suite_for = functools.partial(grader.suite, INSTRUCTOR)
            try:
                session.live().backdate(session.files)
                examined = grader.examine(template, model_notebook(template), session, suite_for, learning=True)
            except Held as cause:
                raise Refusal(f"{_held(grader, template)} cannot be graded, since {cause}.") from None
            yield template, examined, session
        left = examined.left


def explained(examined: Examined, name: str) -> str:
    """A score for the instructor, who may see the hidden line that failed."""
    score = examined.scores[name]
    for position, ran in examined.runs.items():
        master = examined.notebook.cells[position].master
        if master and master.name == name and ran.errors:
            return "\n  ".join([summary(replace(score, detail="")), *ran.errors[0].traceback])
    return summary(score)


def _failed_tests(examined: Examined) -> Iterator[tuple[int, str]]:
    for position, cell in enumerate(examined.notebook.cells):
        master = cell.master
        if master and master.is_test and examined.scores[master.name].outcome not in ("right", "manual", "hidden"):
            yield position, master.name


def _held(grader: Grader, template: Template) -> str:
    return f"{grader.job.master.assignment} is held, and nobody was graded: your own {template.notebook.name}.ipynb"


def _withheld_variables(grader: Grader, code: str) -> set[str]:
    """The environment variables that `code` reads, which are set for us and not for notebooks."""
    assigned = {name for found in SETS_VARIABLE.findall(code) for name in found}
    read = set(VARIABLE.findall(code)).intersection(os.environ) - assigned
    if not read:
        return set()
    with grader.session({}) as session:
        ran = session.run(wire.Run("import os\nprint(*os.environ)", "given", grader.job.cell_seconds))
    return read.difference(*(output.text.split() for output in ran.outputs if isinstance(output, wire.Stream)))


def _unconfined_run(grader: Grader, template: Template, access: Access | None) -> Examined | None:
    if access is None:
        return None
    with contextlib.closing(Sandbox([], access, grader.job.settings)) as sandbox:
        unconfined = Grader(replace(grader.job, access=access), grader.exercises, sandbox)
        runs = [examined for _, examined, _ in model_runs(unconfined)]
    return runs[grader.templates.index(template)]


def _errors_in_jupyter(grader: Grader, template: Template, files: Files, access: Access | None) -> dict[int, str]:
    if access is None:
        return {}
    from autograder.grading.jupyter import errors_in_jupyter

    return errors_in_jupyter(template.notebook, files, access.granted, grader.job.cell_seconds)
