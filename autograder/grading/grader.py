"""Grades submissions to one assignment, from as many threads as you like."""

import functools
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import dataclass
from pathlib import PurePosixPath

import msgspec

from autograder.course import results
from autograder.course.errors import Held
from autograder.course.files import Files, overlay
from autograder.course.results import AutoScore, Hold, NotebookResult, Result
from autograder.exercises.declaring.declaration import Exercise
from autograder.exercises.judging.suite import INSTRUCTOR, Suite
from autograder.exercises.selfcheck.assembly import selfcheck_files
from autograder.grading.baseline import MODEL_FAILS, Baseline
from autograder.grading.choosing import mended, settled
from autograder.grading.document import document
from autograder.grading.examined import Examined
from autograder.grading.examiner import Examiner
from autograder.grading.explaining import Explainer
from autograder.grading.figure_cells import draw_figures
from autograder.grading.job import Graded, Job
from autograder.grading.judging import JUDGING
from autograder.grading.kept_figures import figure_keys, kept_figures
from autograder.grading.leftovers import flag_leftovers, without_old_outputs
from autograder.grading.missing_files import flag_missing_files
from autograder.grading.model_figures import ModelFigures
from autograder.grading.practice import (
    Hidden,
    fixed_exercises,
    fixed_questions,
    hidden_in_practice,
    without_hidden_tests,
)
from autograder.grading.process import Sandbox
from autograder.grading.second_chance import second_chances
from autograder.grading.session import Session
from autograder.grading.surroundings import flag_surroundings
from autograder.grading.variants import Run, Variant
from autograder.grading.windfalls import flag_model_files, flag_windfalls
from autograder.notebooks import modules
from autograder.notebooks.digests import digests
from autograder.notebooks.locating import find_copies
from autograder.notebooks.matching import Template
from autograder.notebooks.readings import Reading, read
from autograder.notebooks.repair import Repaired


class Grader:
    """Grades on the job's draw. A grader for the practice draw needs a `sandbox` that serves no other."""

    def __init__(self, job: Job, exercises: dict[str, Exercise], sandbox: Sandbox) -> None:
        self.job, self.exercises, self.sandbox = job, exercises, sandbox
        self.is_practice = job.draw == "practice"
        self.templates: list[Template] = []
        self.hidden: dict[Template, Hidden] = {}
        self.fixed: dict[Template, set[str]] = {}
        for notebook in job.master.notebooks:
            template = Template(without_hidden_tests(notebook) if self.is_practice else notebook)
            self.templates.append(template)
            self.hidden[template] = hidden_in_practice(notebook, exercises) if self.is_practice else Hidden()
            self.fixed[template] = set(fixed_questions(notebook, exercises))
        self.suites = {name: self._drawn(exercise, INSTRUCTOR) for name, exercise in exercises.items()}
        selfcheck = selfcheck_files(exercises.values(), fixed_exercises(job.master, exercises)) if exercises else {}
        self.given = job.master.files | selfcheck
        self.baselines = {template: Baseline(template.notebook, self.given) for template in self.templates}
        self.explainer = Explainer(job.access.confined, lends_models=not self.is_practice)
        self.model_figures: ModelFigures | None = None  # once the model notebook has run

    def grade(
        self, student: str, files: Files, chosen: Sequence[str] = (), quick: bool = False, earlier: Files | None = None
    ) -> Graded:
        """Never raises: what cannot be graded is held. `chosen` has the keys of the versions that a person chose.

        A `quick` run has the same scores, without the figures and the search for a wrong line. `earlier` has the
        executed notebooks of a run of the same work, whose figures are kept where their code has not changed.
        """
        return self.sandbox.shortages.fairly(lambda: self._graded_or_held(student, files, chosen, quick, earlier or {}))

    def _graded_or_held(self, student: str, files: Files, chosen: Sequence[str], quick: bool, earlier: Files) -> Graded:
        try:
            return self._grade(student, files, chosen, quick, earlier)
        except Held as cause:
            return Graded(results.held(student, cause.hold))
        except Exception as error:
            cause_text = f"the grader failed, through no fault of the student's ({type(error).__name__}: {error})"
            return Graded(results.held(student, Hold("machine", cause_text)))

    def _grade(self, student: str, files: Files, chosen: Sequence[str], quick: bool, earlier: Files) -> Graded:
        notebooks, documents = [], {}
        for template, examined in self.examine_all(student, files, chosen, quick, earlier):
            name = template.notebook.name
            scores = list(_as_recorded(examined, self._filled_in(files), self.fixed[template]))
            notebooks.append(NotebookResult(name, scores, examined.repairs, examined.notebook.unanswered))
            documents[f"{name}.ipynb"] = document(template.notebook, examined, self.job.with_guides)
        return Graded(Result(results.FORMAT_VERSION, student, notebooks), documents)

    def _filled_in(self, files: Files) -> Files:
        """The student's changed copies of files that were handed out, such as a form for an essay."""
        given = {PurePosixPath(path).name: data for path, data in self.given.items()}
        return {path: data for path, data in files.items() if given.get(PurePosixPath(path).name, data) != data}

    def _changed_copies(self, folder: Files) -> Files:
        return {path: folder[path] for path, data in self.job.master.files.items() if folder.get(path, data) != data}

    def _inputs(self, template: Template, folder: Files) -> set[str]:
        """The files that were handed out, and those that an earlier notebook may have written."""
        earlier = self.templates[: self.templates.index(template)]
        inherited = modules.named_in(folder, "\n".join(self.baselines[one].text for one in earlier))
        return {*self.given, *self.job.master.editable, *inherited}

    def examine_all(
        self, student: str, files: Files, chosen: Sequence[str] = (), quick: bool = False, earlier: Files | None = None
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
            self._flag_by_variants(template, examined, functools.partial(runner.examine_variant, examined))
            if not self.is_practice:
                _flag_doubtful_tests(examined, self.baselines[template])
            if not quick:
                self._add_figures(examined, (earlier or {}).get(f"{template.notebook.name}.ipynb"))
                self.explainer.explain(examined, functools.partial(self.session, examined.files), suite_for)
            left = examined.left
            yield template, examined

    def _flag_by_variants(self, template: Template, examined: Examined, run: Run) -> None:
        try:
            changed = self._changed_copies(examined.files)
            flag_surroundings(template, examined, changed, run)
            flag_model_files(examined, changed, self.job.master.released, run)
            flag_windfalls(template, examined, self.baselines[template], self._inputs(template, examined.files), run)
        except Held as cause:
            # The work itself could be scored, so runs that we added must not hold it.
            if cause.hold.kind == "machine":
                raise

    def _add_figures(self, examined: Examined, earlier: bytes | None) -> None:
        models = self.model_figures.standing_in(examined) if self.model_figures else {}
        # What a readable folder holds may change, unseen by the keys.
        if examined.undrawn.keys() - models.keys() and not self.job.access.granted:
            master = self.job.master
            keys = figure_keys(examined, overlay(master.editable, examined.files, master.files), self.job.settings)
            examined.figure_keys = {position: key for position, key in keys.items() if position not in models}
        examined.runs |= models
        examined.kept = kept_figures(earlier, examined.figure_keys)
        with self.session(examined.files) as session:
            draw_figures(examined, session)

    def suite(self, student: str, name: str) -> Suite:
        exercise = self.exercises[name]
        if not exercise.personal:
            return self.suites[name]
        with JUDGING:
            return self._drawn(exercise, student)

    def _drawn(self, exercise: Exercise, student: str) -> Suite:
        return Suite(exercise, self.job.settings.seed, student, practice=self.is_practice)

    def session(self, files: Files, replacing: Files | None = None, left_out: Set[str] = frozenset()) -> Session:
        """The instructor's files go over the student's `files`, and `replacing` over both."""
        folder = overlay(self.job.master.editable, files, self.given, replacing or {})
        for path in left_out & folder.keys():
            del folder[path]
            if "/" in path:  # Its folder was handed out, so an answer need not make it.
                folder[str(PurePosixPath(path).with_name(".keep"))] = b""
        return Session(self.sandbox, folder, self.job.master.assignment)

    def examine(
        self,
        template: Template,
        notebook: Repaired,
        session: Session,
        suite_for: Callable[[str], Suite],
        learning: bool = False,
        earlier: Examined | None = None,
    ) -> Examined:
        baseline, hidden = self.baselines[template], self.hidden[template]
        examiner = Examiner(session, suite_for, self.job.cell_seconds, baseline, hidden, learning, earlier)
        examined = examiner.examine(notebook)
        # As in nbgrader, a notebook finds the files that those before it wrote.
        if template is not self.templates[-1]:
            examined.left = session.files_now()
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
        best.files = folder
        baseline = self.grader.baselines[self.template]
        best = without_old_outputs(best, baseline, functools.partial(self.examine_variant, best))
        # Which cases pass could spell out a model answer, a few bits with each attempt.
        if not self.grader.is_practice:
            second_chances(best, functools.partial(self._session, best.files), self.suite_for)
        flag_missing_files(best, baseline)
        flag_leftovers(best, baseline, is_handed_in=bool(reading.path))
        return best

    def examine_variant(self, original: Examined, variant: Variant) -> Examined:
        with self._session(variant.files, variant.replacing, variant.left_out) as session:
            return self.grader.examine(self.template, variant.notebook, session, self.suite_for, earlier=original)

    def _run(self, folder: Files, notebook: Repaired) -> Examined:
        self.runs += 1
        with self._session(folder) as session:
            return self.grader.examine(self.template, notebook, session, self.suite_for)

    def _session(self, folder: Files, replacing: Files | None = None, left_out: Set[str] = frozenset()) -> Session:
        session = self.grader.session(folder, replacing, left_out)
        if self.last_session:
            session.spent = self.last_session.spent
        self.last_session = session
        return session


def _flag_doubtful_tests(examined: Examined, baseline: Baseline) -> None:
    for name, score in examined.scores.items():
        if baseline.is_in_doubt(score):
            examined.add_flag(name, MODEL_FAILS)


def _around(path: str, files: Files) -> Files:
    """The student's files as they lay around the notebook at `path`."""
    folder = path.rpartition("/")[0] + "/"
    nearby = {name.removeprefix(folder): data for name, data in files.items() if name.startswith(folder)}
    return overlay(files, nearby)


def _renamed(template: Template, path: str, files: Files) -> Files:
    """The notebook that was handed in at `path`, if any, under its proper name."""
    return {f"{template.notebook.name}.ipynb": files[path]} if path else {}


def _as_recorded(examined: Examined, filled_in: Files, fixed: set[str]) -> Iterator[AutoScore]:
    for index, cell in enumerate(examined.notebook.cells):
        if cell.master and cell.master.is_graded:
            answer, context = digests(examined.notebook, index, filled_in)
            score = examined.scores[cell.master.name]
            yield msgspec.structs.replace(
                score, answer_digest=answer, context_digest=context, is_fixed=score.cell in fixed
            )
