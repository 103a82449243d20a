"""Audit the instructor's notebook: its model answers must pass, and its stubs must not."""

import functools
from collections.abc import Iterator
from dataclasses import dataclass

from autograder.course.files import Files
from autograder.course.master import MasterCell
from autograder.exercises.auditing.audit import on_draw, other_draws, severity_of_loss
from autograder.exercises.auditing.holes import Hole, lost_points
from autograder.exercises.auditing.survivors import Ask, model_mutant_holes
from autograder.exercises.judging.judge import judge
from autograder.exercises.judging.suite import INSTRUCTOR, Suite
from autograder.grading.examined import Examined
from autograder.grading.grader import Grader
from autograder.grading.readiness import explained
from autograder.grading.session import Session
from autograder.notebooks import names
from autograder.notebooks.matching import Template
from autograder.sandbox import wire

WHOLE = "the notebook"
Found = tuple[str, Hole]  # with the name of its exercise, or WHOLE


@dataclass(frozen=True)
class ModelRun:
    """One notebook that has run with its model answers, in a session that is still open."""

    grader: Grader
    template: Template
    examined: Examined
    session: Session

    def holes(self) -> Iterator[Found]:
        """What the run itself showed."""
        for score in self.examined.scores.values():
            if score.detail:
                yield WHOLE, Hole("fault", f"the model answers fail {explained(self.examined, score.cell)}")
            for flag in score.flags:
                part = score.verdict.exercise if score.verdict else WHOLE
                yield part, Hole("warning", f"the model answer is flagged: it {flag}")
        for position, ran in self.examined.runs.items():
            cell = self.template.cells[position]
            if ran.errors and cell.is_figure:
                error = ran.errors[0]
                yield WHOLE, Hole("fault", f"the figure {cell.name} raises {error.error}: {error.message}")
        for path in self._saved_answers():
            advice = "Delete it from the folder, or list it in c.CourseDirectory.ignore"
            yield WHOLE, Hole("fault", f"a model answer wrote {path}, and students would get it. {advice}")

    def _saved_answers(self) -> list[str]:
        """What a run in Jupyter left in the folder, but for the files that students' own copy makes anyway."""
        stale = self.grader.baselines[self.template].stale
        if not stale:
            return []
        with self.grader.session(self.session.files, left_out=stale) as session:
            for cell in self.template.cells:
                if cell.kind == "code" and not cell.is_test:
                    session.run(wire.Run(cell.released, "given", self.grader.job.cell_seconds))
            made = session.files_now()
        return sorted(path for path in stale if made.get(path) != self.session.files[path])

    def exercise_holes(self, test: MasterCell, thorough: bool) -> list[Hole]:
        """The model answer on each draw, and in the self-check."""
        assert test.exercise
        exercise, verdict = self.grader.exercises[test.exercise], self.examined.scores[test.name].verdict
        assert verdict
        if verdict.fraction < 1:
            return [Hole("fault", f"the model answer loses points: {lost_points(verdict)}")]
        if not exercise.parameters and self._is_assigned_again(test):
            return []  # The variable no longer holds the answer that was graded.
        errors = self.session.run(wire.Run(test.released, "given", self.grader.job.cell_seconds)).errors
        holes = [Hole("fault", f"the model answer fails the self-check: {error.message}") for error in errors]
        for suite in other_draws(exercise, self.grader.job.settings.seed, thorough, INSTRUCTOR):
            verdict = judge(suite, self.session.ask(suite, suite.cases, exercise.seconds))
            if verdict.fraction < 1:
                text = f"the model answer loses points: {lost_points(verdict)}{on_draw(suite)}"
                return [*holes, Hole(severity_of_loss(suite), text)]
        return holes

    def _is_assigned_again(self, test: MasterCell) -> bool:
        position = next(at for at, cell in enumerate(self.template.cells) if cell is test)
        below = [cell for cell in self.template.cells[position:] if cell.kind == "code"]
        return any(test.exercise in names.defines(cell.model) for cell in below)

    def mutant_holes(self, name: str) -> list[Hole]:
        """Students' slips are nearer to the model answer than to a reference, which may be written differently."""
        answer = next((cell.model for cell in self.template.cells if cell.is_answer and cell.name == name), "")
        suite = self.grader.suite(INSTRUCTOR, name)
        define = functools.partial(self._defined, suite)
        return [Hole("gap", text) for text in model_mutant_holes(suite, answer, define)]

    def _defined(self, suite: Suite, source: str) -> Ask:
        errors = self.session.run(wire.Run(source, "given", suite.exercise.seconds)).errors
        if errors:
            return lambda cases: [errors[0]] * len(cases)
        return lambda cases: self.session.ask(suite, cases, suite.exercise.seconds)


def stub_holes(grader: Grader, released: Files) -> Iterator[Found]:
    """Grade the notebooks as students get them. A key outside the solution markers shows here."""
    for score in grader.grade(INSTRUCTOR, released, quick=True).result.scores:
        if not score.verdict or not score.verdict.fraction:
            continue
        advice = "Put the model answer between `### BEGIN SOLUTION` and `### END SOLUTION`, and nowhere else"
        if score.verdict.fraction == 1:
            yield score.verdict.exercise, Hole("fault", f"the stub that students get has full marks. {advice}")
        else:
            yield score.verdict.exercise, Hole("warning", f"the stub that students get earns points. {advice}")
