"""`autograder audit`: test the tests."""

import functools
from collections.abc import Iterator
from pathlib import Path

from autograder.actions.preparation import local_grader, open_access
from autograder.cli.terminal import say
from autograder.course.assignment import Assignment
from autograder.course.errors import Held, Refusal
from autograder.course.folder import Course
from autograder.exercises.audit import SEEDS, declaration_holes, lost_points
from autograder.exercises.judge import Undecided, judge
from autograder.exercises.suite import Suite
from autograder.exercises.survivors import Ask, model_mutant_holes, mutant_holes
from autograder.grading.examined import Examined
from autograder.grading.grader import Grader
from autograder.grading.launcher import Unconfinable
from autograder.grading.readiness import explained, get_ready, model_runs
from autograder.grading.session import Session
from autograder.grading.wiring import point_faults, stub_faults
from autograder.notebooks.matching import Template
from autograder.sandbox import wire

WHOLE = "the notebook"


def audit(course: Course, assignments: list[str], mutants: bool = True) -> bool:
    """Return whether all are clean."""
    clean = True
    for name in assignments:
        holes = find_holes(course, name, mutants)
        for part, found in holes.items():
            for hole in found:
                say(f"{name}, {part}: {hole}")
        count = sum(map(len, holes.values()))
        tried = f"{SEEDS} seeds{' and mutants' * mutants}"
        say(
            f"{name}: {count} hole(s)."
            if count
            else f"{name}: no holes in {len(holes) - 1} judged exercise(s), over {tried}."
        )
        clean &= not count
    return clean


def find_holes(course: Course, name: str, mutants: bool = True) -> dict[str, list[str]]:
    """The holes of each exercise, and under WHOLE those of none in particular."""
    assignment = Assignment(course, name)
    try:
        try:
            return _holes(assignment, mutants, confined=True)
        except Unconfinable:
            # It is all the instructor's own code.
            return _holes(assignment, mutants, confined=False)
    except (Refusal, Held, Undecided) as error:
        return {WHOLE: [str(error)]}


def _holes(assignment: Assignment, mutants: bool, confined: bool) -> dict[str, list[str]]:
    seed, folder = assignment.course.settings.seed, assignment.course.shown(assignment.folder)
    with local_grader(assignment, confined) as grader:
        get_ready(grader, open_access(assignment))
        holes: dict[str, list[str]] = {WHOLE: []}
        for name, exercise in grader.exercises.items():
            holes[name] = declaration_holes(exercise, seed)
        for template, examined, session in model_runs(grader):
            holes[WHOLE] += [
                *point_faults(template.notebook, folder),
                *stub_faults(template.notebook, grader.exercises, folder),
            ]
            model_holes = list(_model_holes(grader, template, examined, session))
            if mutants and not model_holes:
                model_holes += _model_mutant_holes(grader, template, session)
            for part, hole in model_holes:
                holes[part].append(f"in {folder}/{template.notebook.name}.ipynb, {hole}")
    for name, found in mutant_holes(grader.exercises.values(), seed).items() if mutants else []:
        holes[name] += found
    for name, exercise in grader.exercises.items():
        file = assignment.course.shown(Path(exercise.file))
        holes[name] = [hole if ".ipynb" in hole or file in hole else f"{hole} [{file}]" for hole in holes[name]]
    return holes


def _model_holes(grader: Grader, template: Template, examined: Examined, session: Session) -> Iterator[tuple[str, str]]:
    """What the model notebook's run showed, then each self-check, and each exercise on every seed."""
    for mark in examined.scores.values():
        if mark.detail:
            yield WHOLE, f"the model answers fail {explained(examined, mark.cell)}"
        for flag in mark.flags:
            yield mark.verdict.exercise if mark.verdict else WHOLE, f"the model answer is flagged: it {flag}"
    for position, ran in examined.runs.items():
        if ran.errors and (cell := template.cells[position]).is_figure:
            yield WHOLE, f"the figure {cell.name} raises {ran.errors[0].error}: {ran.errors[0].message}"
    for cell in template.cells:
        if name := cell.exercise:
            for error in session.run(wire.Run(cell.released, "given", grader.job.cell_seconds)).errors:
                yield name, f"the model answer fails the self-check: {error.message}"
            for seed in range(grader.job.settings.seed, grader.job.settings.seed + SEEDS):
                suite = Suite(grader.exercises[name], seed)
                verdict = judge(suite, session.ask(suite, suite.cases, suite.exercise.seconds))
                if verdict.fraction < 1:
                    yield name, f"the model answer loses points: {lost_points(verdict)} (seed {seed})"
                    break


def _model_mutant_holes(grader: Grader, template: Template, session: Session) -> Iterator[tuple[str, str]]:
    """Students' slips are nearer to the model answer than to a reference, which may be written quite differently."""
    answers = {cell.name: cell.model for cell in template.cells if cell.is_answer}
    for cell in template.cells:
        if name := cell.exercise:
            suite = Suite(grader.exercises[name], grader.job.settings.seed)
            define = functools.partial(_defined, session, suite)
            for hole in model_mutant_holes(suite, answers.get(name, ""), define):
                yield name, hole


def _defined(session: Session, suite: Suite, source: str) -> Ask:
    errors = session.run(wire.Run(source, "given", suite.exercise.seconds)).errors
    if errors:
        return lambda cases: [errors[0]] * len(cases)
    return lambda cases: session.ask(suite, cases, suite.exercise.seconds)
