"""Grades submissions to one assignment, from as many threads as you like."""

import functools

from autograder import results
from autograder.engine.document import document
from autograder.engine.examiner import JUDGING, Examined, Examiner
from autograder.engine.job import Graded, Job
from autograder.engine.process import Sandbox
from autograder.engine.scoring import Habits
from autograder.engine.second_chance import second_chances
from autograder.engine.session import Session
from autograder.errors import Held
from autograder.exercises import helper
from autograder.exercises.declaration import Exercise
from autograder.exercises.suite import Suite
from autograder.files import Files, overlay
from autograder.notebooks.locating import Work, find_work
from autograder.notebooks.matching import Template
from autograder.results import NotebookResult, Result


class Grader:
    def __init__(self, job: Job, exercises: dict[str, Exercise], sandbox: Sandbox) -> None:
        self.job, self.exercises, self.sandbox = job, exercises, sandbox
        self.templates = [Template(notebook) for notebook in job.master.notebooks]
        self.habits = {template: Habits() for template in self.templates}
        self.suites = {name: Suite(exercise, job.settings.seed) for name, exercise in exercises.items()}
        self.given = job.master.files
        if exercises:
            self.given = self.given | {helper.FILE_NAME: helper.helper_source(exercises.values()).encode()}

    def grade(self, student: str, files: Files) -> Graded:
        """Never raises: what cannot be graded is held."""
        try:
            return self._grade(student, files)
        except Held as cause:
            return Graded(results.held(student, str(cause)))
        except Exception as error:
            cause_text = f"the grader failed, through no fault of the student's ({type(error).__name__}: {error})"
            return Graded(results.held(student, cause_text), lasting=False)

    def works(self, files: Files) -> list[Work]:
        return find_work(self.templates, files, int(self.job.settings.notebook_mb * 1e6))

    def _grade(self, student: str, files: Files) -> Graded:
        notebooks, documents = [], {}
        for template, work in zip(self.templates, self.works(files), strict=True):
            examined = self.examine(template, work, student, files)
            self._check_rivals(template, work, examined, student, files)
            repaired, name = work.notebook, template.notebook.name
            repairs = list(dict.fromkeys(repaired.repairs + examined.repairs))
            blank = [cell.name for cell in template.cells if cell.is_answer and cell.name not in repaired.answers]
            notebooks.append(NotebookResult(name, list(examined.marks.values()), repairs, blank))
            documents[f"{name}.ipynb"] = document(template.notebook, repaired, examined, repairs, self.job.with_guides)
        return Graded(Result(results.FORMAT_VERSION, student, notebooks), documents)

    def suite(self, student: str, name: str) -> Suite:
        exercise = self.exercises[name]
        if not exercise.personal:
            return self.suites[name]
        with JUDGING:
            return Suite(exercise, self.job.settings.seed, student)

    def session(self, files: Files, folder: str = "") -> Session:
        """The student's files as they lay around the notebook, under the instructor's."""
        nearby = {
            name.removeprefix(f"{folder}/"): data for name, data in files.items() if name.startswith(f"{folder}/")
        }
        return Session(
            self.sandbox, overlay(self.job.master.editable, files, nearby, self.given), self.job.master.assignment
        )

    def examine(self, template: Template, work: Work, student: str, files: Files) -> Examined:
        suite_for = functools.cache(functools.partial(self.suite, student))
        new_session = functools.partial(self.session, files, work.folder)
        with new_session() as session:
            examined = Examiner(session, suite_for, self.job.cell_seconds, self.habits[template]).examine(work.notebook)
        second_chances(work.notebook, examined, new_session, suite_for)
        return examined

    def _check_rivals(self, template: Template, work: Work, examined: Examined, student: str, files: Files) -> None:
        """Hold the work if another reading of it would earn more on any cell."""
        for title, rival in work.rivals.items():
            for name, theirs in self.examine(template, rival, student, files).marks.items():
                ours = examined.marks[name]
                if ours.score is not None and (theirs.points if theirs.score is None else theirs.score) > ours.score:
                    raise Held(
                        f"it holds differing versions of the work, and {title} may do better on {name}; "
                        f"remove those that do not count"
                    )
