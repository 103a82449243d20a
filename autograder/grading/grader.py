"""Grades submissions to one assignment, from as many threads as you like."""

import functools
from collections.abc import Callable, Iterator, Sequence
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
from autograder.grading.choosing import Budget, mended, settled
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
        self.explainer = Explainer()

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
        paths = {template: read(template, copies[template], chosen).path for template in copies if len(copies) > 1}
        left: Files = {}
        for template in self.templates:
            examine = functools.partial(self._at_its_best, template, student, files, paths, left)
            examined = settled(template, copies[template], chosen, examine)
            if self.job.explains:
                new_session = functools.partial(self.session, examined.files)
                self.explainer.explain(examined, new_session, functools.partial(self.suite, student))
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

    def _at_its_best(
        self,
        template: Template,
        student: str,
        files: Files,
        paths: dict[Template, str],
        left: Files,
        reading: Reading,
        budget: Budget,
    ) -> Examined:
        """Examine one reading, with the mends and second chances that do it good."""
        suite_for: Callable[[str], Suite] = functools.cache(functools.partial(self.suite, student))
        folder = overlay(_around(reading.path, files), _renamed(paths, files), left)
        folder = overlay(folder, _renamed({template: reading.path}, files))

        def new_session() -> Session:
            return budget.shared_with(self.session(folder))

        def run(notebook: Repaired) -> Examined:
            budget.runs += 1
            with new_session() as session:
                examiner = Examiner(session, suite_for, self.job.cell_seconds, self.baselines[template])
                return self.examine(template, notebook, examiner)

        best = mended(template, reading.notebook, run)
        second_chances(best, new_session, suite_for)
        best.files = folder
        return best


def _around(path: str, files: Files) -> Files:
    """The student's files as they lay around the notebook at `path`."""
    folder = path.rpartition("/")[0] + "/"
    nearby = {name.removeprefix(folder): data for name, data in files.items() if name.startswith(folder)}
    return overlay(files, nearby)


def _renamed(paths: dict[Template, str], files: Files) -> Files:
    """The notebooks that were handed in, under their proper names."""
    return {f"{template.notebook.name}.ipynb": files[path] for template, path in paths.items() if path}


def _with_digests(examined: Examined, filled_in: Files) -> Iterator[AutoScore]:
    for index, cell in enumerate(examined.notebook.cells):
        if cell.master and cell.master.is_graded:
            answer, context = digests(examined.notebook, index, filled_in)
            score = examined.scores[cell.master.name]
            yield msgspec.structs.replace(score, answer_digest=answer, context_digest=context)
