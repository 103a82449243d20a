"""Test the tests of an assignment: all that could be stronger, or only what must stop a release."""

import functools
import multiprocessing
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass, field
from pathlib import Path

from autograder.actions.grade.preparation import local_grader, open_access
from autograder.actions.release.audited import declaration_keys, remember_sound, sound_keys
from autograder.course.assignment import Assignment
from autograder.course.errors import Held, Refusal
from autograder.course.folder import Course
from autograder.exercises import Exercise, Score
from autograder.exercises.auditing.audit import RANDOM, declaration_holes, differs_between_loads
from autograder.exercises.auditing.holes import Hole, Severity
from autograder.exercises.auditing.leaks import leaking_files
from autograder.exercises.auditing.survivors import Survivors, reference_survivors, unsettled_holes
from autograder.exercises.declaring.loading import load_exercises
from autograder.exercises.judging.judge import Undecided
from autograder.exercises.selfcheck.assembly import selfcheck_source
from autograder.grading.grader import Grader
from autograder.grading.launcher import Unconfinable
from autograder.grading.model_audit import WHOLE, ModelRun, stub_holes
from autograder.grading.practice import fixed_exercises
from autograder.grading.readiness import ready_runs
from autograder.grading.wiring import point_faults, stub_faults
from autograder.platforms.nbgrader.masters import load_generated

__all__ = ["WHOLE", "Audit", "Depth", "audit", "check_for_release", "find_holes"]

Progress = Callable[[int, int], None]  # gets the steps that are done, and their number in all
Declared = tuple[str, list[Hole], Survivors | None]


@dataclass(frozen=True)
class Depth:
    thorough: bool  # other seeds, quotas and hints
    mutants: bool


@dataclass
class Audit:
    """The holes of each exercise, and under WHOLE those of none in particular.

    An audit for a release also has the text of `selfcheck.py`, which it made while it waited for the fork server.
    """

    assignment: str
    holes: dict[str, list[Hole]] = field(default_factory=lambda: {WHOLE: []})
    selfcheck: str = ""

    @property
    def warnings(self) -> list[str]:
        return self.lines("warning")

    def lines(self, *severities: Severity) -> list[str]:
        return [
            f"{self.assignment}, {part}: {hole.text}"
            for part, found in self.holes.items()
            for hole in found
            if hole.severity in severities
        ]


def find_holes(course: Course, name: str, mutants: bool = True) -> dict[str, list[str]]:
    """The text of every hole, by exercise."""
    holes = audit(course, name, Depth(thorough=True, mutants=mutants)).holes
    return {part: [hole.text for hole in found] for part, found in holes.items()}


def check_for_release(course: Course, name: str, progress: Progress = lambda done, total: None) -> Audit:
    """Raise Refusal for a fault that would grade wrongly or give an answer away."""
    found = audit(course, name, Depth(thorough=False, mutants=False), progress=progress)
    if faults := found.lines("fault"):
        raise Refusal("\n".join([*faults, *found.warnings, f"{name} was not released. Mend the above first."]))
    return found


def audit(
    course: Course, name: str, depth: Depth, jobs: int = 1, progress: Progress = lambda done, total: None
) -> Audit:
    """With several `jobs`, worker processes audit the declarations while this one audits the notebooks."""
    assignment = Assignment(course, name)
    try:
        try:
            return _Auditor(assignment, depth, jobs, progress).run(confined=True)
        except Unconfinable:
            # It is all the instructor's own code.
            return _Auditor(assignment, depth, jobs, progress).run(confined=False)
    except (Refusal, Held, Undecided) as error:
        return Audit(name, {WHOLE: [Hole("fault", str(error))]})
    except BrokenProcessPool:
        return Audit(
            name, {WHOLE: [Hole("fault", "a declaration stopped Python. Does one of them run out of memory?")]}
        )


class _Auditor:
    def __init__(self, assignment: Assignment, depth: Depth, jobs: int, progress: Progress) -> None:
        self.assignment, self.depth, self.jobs, self.progress = assignment, depth, jobs, progress
        self.course = assignment.course
        self.found = Audit(assignment.name)
        self.steps_done = self.steps = 0

    def run(self, confined: bool) -> Audit:
        with local_grader(self.assignment, confined) as grader:
            self.exercises = grader.exercises
            self.found.holes |= {name: [] for name in self.exercises}
            keys = declaration_keys(self.assignment, grader.suites)
            known = set() if self.depth.thorough else sound_keys(self.assignment)
            unchecked = [name for name in keys if keys[name] not in known]
            self.steps = len(unchecked) + len(self.exercises)
            if self.jobs > 1 and len(unchecked) > 1:
                self._audit_side_by_side(unchecked, grader)
            else:
                self._audit_in_turn(unchecked, grader)
            if keys:
                remember_sound(self.assignment, [key for name, key in keys.items() if not self.found.holes[name]])
            if self.exercises:
                self._audit_release(grader)
        return self.found

    def _step(self) -> None:
        self.steps_done += 1
        self.progress(self.steps_done, self.steps)

    def _add(self, part: str, hole: Hole, notebook: str = "") -> None:
        """Every hole names the file in which to mend it."""
        if notebook:
            text = f"in {self.course.shown(self.assignment.folder)}/{notebook}.ipynb, {hole.text}"
        else:
            file = self.course.shown(Path(self.exercises[part].file))
            text = hole.text if file in hole.text else f"{hole.text} [{file}]"
        self.found.holes[part].append(Hole(hole.severity, text))

    def _audit_in_turn(self, names: list[str], grader: Grader) -> None:
        """The fork server takes a second to warm, so all that needs no notebook comes first."""
        seed = self.course.settings.seed
        self._add_declared(_audit_declaration(self.exercises[name], seed, self.depth) for name in names)
        if self.exercises and not self.depth.thorough and not self.found.lines("fault"):
            fixed = fixed_exercises(grader.job.master, self.exercises)
            self.found.selfcheck = selfcheck_source(self.exercises.values(), self.assignment.cell_seconds, fixed=fixed)
        self._audit_notebooks(grader)

    def _audit_side_by_side(self, names: list[str], grader: Grader) -> None:
        seed = self.course.settings.seed
        task = functools.partial(_audit_in_worker, self.course.root, self.assignment.name, seed, self.depth)
        # A fork would copy the locks of our threads, and of any library that a declaration has used.
        pool = ProcessPoolExecutor(min(self.jobs, len(names)), multiprocessing.get_context("spawn"))
        try:
            futures = [pool.submit(task, name) for name in names]
            self._audit_notebooks(grader)
            self._add_declared(future.result() for future in as_completed(futures))
        finally:
            pool.shutdown(cancel_futures=True)

    def _add_declared(self, declared: Iterator[Declared]) -> None:
        survivors = {}
        for name, holes, survived in declared:
            for hole in holes:
                self._add(name, hole)
            if survived:
                survivors[self.exercises[name]] = survived
            self._step()
        for name, texts in unsettled_holes(survivors).items():
            for text in texts:
                self._add(name, Hole("gap", text))

    def _audit_notebooks(self, grader: Grader) -> None:
        folder = self.course.shown(self.assignment.folder)
        for template, examined, session in ready_runs(grader, open_access(self.assignment)):
            notebook, run = template.notebook, ModelRun(grader, template, examined, session)
            for text in [*point_faults(notebook, folder), *stub_faults(notebook, self.exercises, folder)]:
                self.found.holes[WHOLE].append(Hole("warning", text))
            found = list(run.holes())
            tests = {cell.exercise: cell for cell in template.cells if cell.exercise}
            for name, test in tests.items():
                found += [(name, hole) for hole in run.exercise_holes(test, self.depth.thorough)]
            # Mutants replace the model answers in the session, and so come last.
            has_mutants = self.depth.mutants and not any(hole.severity == "fault" for _, hole in found)
            for name in tests:
                if has_mutants:
                    found += [(name, hole) for hole in run.mutant_holes(name)]
                self._step()
            for part, hole in found:
                self._add(part, hole, notebook.name)

    def _audit_release(self, grader: Grader) -> None:
        """What students get must hold no answer, and what grades them must be the same tomorrow."""
        released = {path: text.encode() for path, text in load_generated(self.assignment).released.items()}
        notebook_of = {cell.exercise: one.notebook.name for one in grader.templates for cell in one.cells}
        for name, hole in stub_holes(grader, released):
            self._add(name, hole, notebook_of[name])
        with_data = [exercise for exercise in self.exercises.values() if not exercise.parameters]
        again = load_exercises(self.course.root, self.assignment.name) if with_data else {}
        for exercise in with_data:
            if differs_between_loads(exercise, again[exercise.name], self.course.settings.seed):
                self._add(exercise.name, Hole("fault", RANDOM))
            if isinstance(exercise, Score):
                for hole in self._score_holes(exercise):
                    self._add(exercise.name, hole)

    def _score_holes(self, score: Score) -> Iterator[Hole]:
        for path in leaking_files(score, self.assignment.files):
            file = self.course.shown(self.assignment.folder / path)
            advice = "Keep them beside the declaration, and release only the training rows"
            yield Hole("fault", f"students would get its held-out rows, with their labels, in {file}. {advice}")
        if score.training_seconds >= self.course.settings.submission_seconds:
            yield Hole(
                "warning", "work that uses all of `training_seconds` is held: raise c.Autograder.submission_seconds"
            )


def _audit_declaration(exercise: Exercise, seed: int, depth: Depth) -> Declared:
    holes = declaration_holes(exercise, seed, depth.thorough)
    has_mutants = depth.mutants and not any(hole.severity == "fault" for hole in holes)
    return exercise.name, holes, reference_survivors(exercise, seed) if has_mutants else None


_loaded_once = functools.cache(load_exercises)


def _audit_in_worker(root: Path, assignment: str, seed: int, depth: Depth, name: str) -> Declared:
    return _audit_declaration(_loaded_once(root, assignment)[name], seed, depth)
