"""Grades submissions to one assignment, from as many threads as you like."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import PurePosixPath

import msgspec

from autograder.course import results
from autograder.course.errors import Held
from autograder.course.files import Files, overlay
from autograder.course.results import AutoScore, Hold, NotebookResult, Result
from autograder.exercises.declaration import Exercise
from autograder.exercises.helper import helper_files
from autograder.exercises.suite import Suite
from autograder.grading.baseline import Baseline
from autograder.grading.choosing import mended, settled
from autograder.grading.document import document
from autograder.grading.examined import Examined
from autograder.grading.examiner import Examiner
from autograder.grading.explaining import Explainer
from autograder.grading.job import Graded, Job
from autograder.grading.judging import JUDGING
from autograder.grading.process import Sandbox
from autograder.grading.second_chance import second_chances
from autograder.grading.session import Session
from autograder.notebooks.digests import digests
from autograder.notebooks.locating import find_copies
from autograder.notebooks.matching import Template
from autograder.notebooks.readings import Reading, read
from autograder.notebooks.repair import Repaired


class Grader:
    def __init__(self, job: Job, exercises: dict[str, Exercise], sandbox: Sandbox) -> None:
        self.job, self.exercises, self.sandbox = job, exercises, sandbox
        self.templates = [Template(notebook) for notebook in job.master.notebooks]
        self.suites = {name: Suite(exercise, job.settings.seed) for name, exercise in exercises.items()}
        self.given = job.master.files | (helper_files(exercises.values()) if exercises else {})
        self.baselines = {template: Baseline(template.notebook, self.given) for template in self.templates}
        self.explainer = Explainer(job.access.confined)

    def grade(self, student: str, files: Files, chosen: Sequence[str] = ()) -> Graded:
        """Never raises: what cannot be graded is held. `chosen` has the keys of the versions that a person chose."""
        return self.sandbox.shortages.fairly(lambda: self._graded_or_held(student, files, chosen))

    def _graded_or_held(self, student: str, files: Files, chosen: Sequence[str]) -> Graded:
        try:
            return self._grade(student, files, chosen)
        except Held as cause:
            return Graded(results.held(student, cause.hold))
        except Exception as error:
            cause_text = f"the grader failed, through no fault of the student's ({type(error).__name__}: {error})"
            return Graded(results.held(student, Hold("machine", cause_text)))

    def _grade(self, student: str, files: Files, chosen: Sequence[str]) -> Graded:
        notebooks, documents = [], {}
        for template, examined in self.examine_all(student, files, chosen):
            name = template.notebook.name
            scores = list(_with_digests(examined, self._filled_in(files)))
            notebooks.append(NotebookResult(name, scores, examined.repairs, examined.notebook.unanswered))
            documents[f"{name}.ipynb"] = document(template.notebook, examined, self.job.with_guides)
        return Graded(Result(results.FORMAT_VERSION, student, notebooks), documents)

    def _filled_in(self, files: Files) -> Files:
        """The student's changed copies of files that were handed out, such as a form for an essay."""
        given = {PurePosixPath(path).name: data for path, data in self.given.items()}
        return {path: data for path, data in files.items() if given.get(PurePosixPath(path).name, data) != data}

    def examine_all(
        self, student: str, files: Files, chosen: Sequence[str] = ()
    ) -> Iterator[tuple[Template, Examined]]:
        most_bytes = int(self.job.settings.notebook_mb * 1e6)
        found = find_copies(self.templates, files, self.given, self.job.master.editable, most_bytes)
        copies = dict(zip(self.templates, found, strict=True))
        # A notebook may load its sibling by name, whatever the student called it.
        siblings: Files = {}
        if len(copies) > 1:
            for template in self.templates:
                siblings |= _renamed(template, read(template, copies[template], chosen).path, files)
        suite_for = functools.cache(functools.partial(self.suite, student))
        left: Files = {}
        for template in self.templates:
            runner = _Runner(self, template, suite_for, files, overlay(siblings, left))
            examined = settled(template, copies[template], chosen, runner)
            if self.job.explains:
                self.explainer.explain(examined, functools.partial(self.session, examined.files), suite_for)
            left = examined.left
            yield template, examined

    def suite(self, student: str, name: str) -> Suite:
        exercise = self.exercises[name]
        if not exercise.personal:
            return self.suites[name]
        with JUDGING:
            return Suite(exercise, self.job.settings.seed, student)

    def session(self, files: Files) -> Session:
        return Session(self.sandbox, overlay(self.job.master.editable, files, self.given), self.job.master.assignment)

    def examine(self, template: Template, notebook: Repaired, examiner: Examiner) -> Examined:
        examined = examiner.examine(notebook)
        # As in nbgrader, a notebook finds the files that those before it wrote.
        if template is not self.templates[-1]:
            examined.left = examiner.session.files_now()
        return examined


@dataclass
class _Runner:
    """Examines readings of one student's notebook. One time limit covers all its runs."""

    grader: Grader
    template: Template
    suite_for: Callable[[str], Suite]
    handed_in: Files
    from_siblings: Files  # the other notebooks, and the files that they wrote
    runs: int = 0
    last_session: Session | None = None

    def examine(self, reading: Reading) -> Examined:
        """Examine one reading, with the mends and second chances that do it good."""
        itself = _renamed(self.template, reading.path, self.handed_in)
        folder = overlay(_around(reading.path, self.handed_in), self.from_siblings, itself)
        best = mended(self.template, reading.notebook, functools.partial(self._run, folder))
        second_chances(best, functools.partial(self._session, folder), self.suite_for)
        best.files = folder
        return best

    def _run(self, folder: Files, notebook: Repaired) -> Examined:
        self.runs += 1
        grader = self.grader
        with self._session(folder) as session:
            examiner = Examiner(session, self.suite_for, grader.job.cell_seconds, grader.baselines[self.template])
            return grader.examine(self.template, notebook, examiner)

    def _session(self, folder: Files) -> Session:
        session = self.grader.session(folder)
        if self.last_session:
            session.spent = self.last_session.spent
        self.last_session = session
        return session


def _around(path: str, files: Files) -> Files:
    """The student's files as they lay around the notebook at `path`."""
    folder = path.rpartition("/")[0] + "/"
    nearby = {name.removeprefix(folder): data for name, data in files.items() if name.startswith(folder)}
    return overlay(files, nearby)


def _renamed(template: Template, path: str, files: Files) -> Files:
    """The notebook that was handed in at `path`, if any, under its proper name."""
    return {f"{template.notebook.name}.ipynb": files[path]} if path else {}


def _with_digests(examined: Examined, filled_in: Files) -> Iterator[AutoScore]:
    for index, cell in enumerate(examined.notebook.cells):
        if cell.master and cell.master.is_graded:
            answer, context = digests(examined.notebook, index, filled_in)
            score = examined.scores[cell.master.name]
            yield msgspec.structs.replace(score, answer_digest=answer, context_digest=context)
