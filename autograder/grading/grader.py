"""Grades submissions to one assignment, from as many threads as you like."""

import functools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

import msgspec

from autograder.course import results
from autograder.course.errors import Held
from autograder.course.files import Files, overlay
from autograder.course.results import Hold, NotebookResult, Result
from autograder.exercises.declaration import Exercise
from autograder.exercises.helper import helper_files
from autograder.exercises.suite import Suite
from autograder.grading.baseline import Baseline
from autograder.grading.document import document
from autograder.grading.examined import Examined
from autograder.grading.examiner import Examiner
from autograder.grading.job import Graded, Job
from autograder.grading.judging import JUDGING
from autograder.grading.process import Sandbox
from autograder.grading.second_chance import second_chances
from autograder.grading.session import Session
from autograder.notebooks.digests import answer_digest
from autograder.notebooks.locating import Work, find_work
from autograder.notebooks.matching import Template
from autograder.notebooks.mending import MENDS, mended
from autograder.notebooks.own_order import in_own_order
from autograder.notebooks.repair import Repaired


class Grader:
    def __init__(self, job: Job, exercises: dict[str, Exercise], sandbox: Sandbox) -> None:
        self.job, self.exercises, self.sandbox = job, exercises, sandbox
        self.templates = [Template(notebook) for notebook in job.master.notebooks]
        self.suites = {name: Suite(exercise, job.settings.seed) for name, exercise in exercises.items()}
        self.given = job.master.files | (helper_files(exercises.values()) if exercises else {})
        self.baselines = {template: Baseline(template.notebook, self.given) for template in self.templates}

    def grade(self, student: str, files: Files, chosen: Sequence[str] = ()) -> Graded:
        """Never raises: what cannot be graded is held. `chosen` has the keys of the versions that a person chose."""
        return self.sandbox.shortages.fairly(lambda: self._graded_or_held(student, files))

    def _graded_or_held(self, student: str, files: Files) -> Graded:
        try:
            return self._grade(student, files)
        except Held as cause:
            return Graded(results.held(student, cause.hold))
        except Exception as error:
            cause_text = f"the grader failed, through no fault of the student's ({type(error).__name__}: {error})"
            return Graded(results.held(student, Hold("machine", cause_text)))

    def _grade(self, student: str, files: Files) -> Graded:
        notebooks, documents = [], {}
        for template, examined in self.examine_all(student, files):
            name, answers = template.notebook.name, examined.notebook.answers
            blank = [cell.name for cell in template.cells if cell.is_answer and cell.name not in answers]
            cells = examined.notebook.cells
            scores = [
                msgspec.structs.replace(examined.scores[cell.master.name], answer_digest=answer_digest(cells, at))
                for at, cell in enumerate(cells)
                if cell.master and cell.master.is_graded
            ]
            notebooks.append(NotebookResult(name, scores, examined.repairs, blank))
            documents[f"{name}.ipynb"] = document(template.notebook, examined, self.job.with_guides)
        return Graded(Result(results.FORMAT_VERSION, student, notebooks), documents)

    def examine_all(self, student: str, files: Files) -> Iterator[tuple[Template, Examined]]:
        given = self.given | self.job.master.editable
        works = find_work(self.templates, files, given, int(self.job.settings.notebook_mb * 1e6))
        left: Files = {}
        for template, work in zip(self.templates, works, strict=True):
            examined = self._at_its_best(template, work, student, files, left)
            failed = {name for name, mark in examined.scores.items() if mark.outcome not in ("right", "manual")}
            if failed and (reordered := in_own_order(template, work.notebook, failed)):
                own = self._at_its_best(template, replace(work, notebook=reordered), student, files, left)
                examined = _settled(template, own, examined)
            for title, rival in work.rivals.items():
                _hold_if_better(title, self._at_its_best(template, rival, student, files, left), examined)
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

    def _at_its_best(self, template: Template, work: Work, student: str, files: Files, left: Files) -> Examined:
        """While points are lost, try each mend on top of those that did no harm."""
        suite_for: Callable[[str], Suite] = functools.cache(functools.partial(self.suite, student))
        new_session = functools.partial(self.session, overlay(_around(work, template, files), left))

        def run(notebook: Repaired) -> Examined:
            with new_session() as session:
                examiner = Examiner(session, suite_for, self.job.cell_seconds, self.baselines[template])
                return self.examine(template, notebook, examiner)

        best = latest = run(work.notebook)
        for mend in MENDS:
            if any(best.shortfall) and (notebook := mended(mend, template, latest.notebook)):
                latest = min(run(notebook), latest, key=lambda examined: examined.shortfall)
                best = min(best, latest, key=lambda examined: examined.shortfall)
        second_chances(best, new_session, suite_for)
        return best


def _around(work: Work, template: Template, files: Files) -> Files:
    """The student's files as they lay around the notebook, which has its proper name too."""
    folder = work.path.rpartition("/")[0] + "/"
    nearby = {name.removeprefix(folder): data for name, data in files.items() if name.startswith(folder)}
    return overlay(files, nearby, {f"{template.notebook.name}.ipynb": files[work.path]} if work.path else {})


def _gains(rival: Examined, chosen: Examined) -> Iterator[str]:
    for name, theirs in rival.scores.items():
        ours = chosen.scores[name]
        if ours.score is not None and (theirs.points if theirs.score is None else theirs.score) > ours.score:
            yield name


def _settled(template: Template, own: Examined, repaired: Examined) -> Examined:
    """The judge's verdict stands in any order of the cells. A plain test's may not, so a person decides."""
    if not (gain := next(_gains(own, repaired), None)):
        return repaired
    if template.is_judged and not any(_gains(repaired, own)):
        return own
    raise Held(
        "versions",
        f"{gain} does better with the student's own order of cells and last version of the answer; "
        "keep the version that counts, above its test",
    )


def _hold_if_better(title: str, rival: Examined, chosen: Examined) -> None:
    if gain := next(_gains(rival, chosen), None):
        raise Held(
            "versions",
            f"it holds differing versions of the work, and {title} may do better on {gain}; "
            "remove those that do not count",
        )
