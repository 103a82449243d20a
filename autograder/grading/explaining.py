"""After the score: get a picture of each wrong answer, and look for the line where no known mistake fits.

Each has a process of its own, so neither can change a score. The search has model answers in place of the earlier
answers that failed, so all that it lets out is which cases passed.
"""

import ast
import contextlib
import dataclasses
import functools
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from autograder.course.errors import Held
from autograder.course.results import Verdict
from autograder.exercises.judging.shipping import definition
from autograder.exercises.judging.suite import Suite
from autograder.grading.examined import Examined, code_of
from autograder.grading.judging import JUDGING
from autograder.grading.lines.blame import Finding
from autograder.grading.lines.borrowing import Solutions
from autograder.grading.lines.causes import cause
from autograder.grading.lines.program import Program, own_code
from autograder.grading.lines.search import search
from autograder.grading.lines.trials import Trials
from autograder.grading.process import Died, Process
from autograder.grading.second_chance import model_answers
from autograder.grading.session import Session
from autograder.notebooks import names
from autograder.notebooks.repair import Placed
from autograder.sandbox import wire

MOST_REMEMBERED = 20_000
CELL_SECONDS = 1.0
# What students write can end the process, or be too strange to take apart. The score stands all the same.
SETBACKS = (Died, Held, OSError, RecursionError, SyntaxError, ValueError)


@dataclass(frozen=True)
class WrongAnswer:
    examined: Examined
    above: list[Placed]  # the cells above its test
    suite: Suite
    stand_ins: set[str]  # the earlier answers that are not to be relied on
    new_session: Callable[[], Session]

    @contextlib.contextmanager
    def session(self, wanted: set[str], stand_ins: set[str]) -> Iterator[Session]:
        """A process that has run only the cells that the `wanted` names need."""
        models = {name: model for name, model in model_answers(self.examined).items() if name in stand_ins}
        needed = names.reached(wanted, [*code_of(self.above), *models.values()])
        with self.new_session() as session:
            for position, cell in enumerate(self.above):
                exercise = cell.master.exercise if cell.master else None
                is_needed = names.defines(cell.source) & needed or (cell.kind == "code" and names.imports(cell.source))
                if exercise and exercise in models and exercise in needed:
                    session.run(wire.Run(models[exercise], "given", CELL_SECONDS))
                elif is_needed and position in self.examined.requests:
                    session.run(replace(self.examined.requests[position], seconds=CELL_SECONDS))
            yield session


class Explainer:
    """One for each assignment. It remembers what it found, since many students write the same code.

    Unless it `lends_models`, no line of a model answer enters a student's process.
    """

    def __init__(self, confined: bool, lends_models: bool) -> None:
        self.confined, self.lends_models = confined, lends_models
        self.findings: dict[tuple[Any, ...], Finding] = {}

    def explain(
        self, examined: Examined, new_session: Callable[[], Session], suite_for: Callable[[str], Suite]
    ) -> None:
        """Add pictures, lines and hints to the verdicts in `examined`."""
        cells = examined.notebook.cells
        unreliable: set[str] = set()
        for position, cell in enumerate(cells):
            if not cell.master or not cell.master.exercise:
                continue
            score = examined.scores[cell.master.name]
            verdict = score.verdict
            if not verdict or (verdict.outcome == "right" and not verdict.models_used):
                continue
            suite = suite_for(cell.master.exercise)
            if verdict.failure:
                answer = WrongAnswer(
                    examined, cells[:position], suite, {*unreliable, *verdict.models_used}, new_session
                )
                for step in (_with_picture, self._with_lines):
                    with contextlib.suppress(*SETBACKS):
                        verdict = step(verdict, answer)
                examined.scores[cell.master.name] = replace(score, verdict=verdict)
            if suite.exercise.has_reference and not suite.exercise.personal:
                unreliable.add(suite.exercise.name)

    def _with_lines(self, verdict: Verdict, answer: WrongAnswer) -> Verdict:
        exercise = answer.suite.exercise
        is_known = bool(verdict.hint) and verdict.mistake in {mistake.name for mistake in exercise.mistakes}
        if exercise.kind != "function" or exercise.personal or is_known:
            return verdict
        if not self.confined:
            return verdict  # Whoever trusted the student's code has not thereby trusted every change to it.
        if not self.lends_models and answer.stand_ins & names.reached({exercise.name}, code_of(answer.above)):
            return verdict  # The fault may well be in the earlier answer.
        earlier = {cell.master.exercise for cell in answer.above if cell.master and cell.master.exercise}
        code = own_code(exercise.name, answer.above, earlier)
        if code is None:
            return verdict
        model = model_answers(answer.examined).get(exercise.name, "")
        solutions = _solutions(answer.suite, model if self.lends_models else None, *_given_names(answer.above))
        # Equal code that did the same has the same fault, whatever else the two notebooks hold.
        key = answer.suite, code.program.source, verdict.behaviour, tuple(verdict.groups.values())
        if (finding := self.findings.get(key)) is None:
            searched = answer if self.lends_models else dataclasses.replace(answer, stand_ins=set())
            finding = _search(searched, code.program, solutions)
            if len(self.findings) < MOST_REMEMBERED:
                self.findings[key] = finding
        verdict = replace(verdict, lines=[code.originals[line] for line in finding.lines])
        if diagnosis := cause(verdict, finding, code.program, solutions):
            return replace(verdict, mistake=diagnosis.name, hint=diagnosis.hint)
        return verdict


def _search(answer: WrongAnswer, program: Program, solutions: Solutions) -> Finding:
    name = answer.suite.exercise.name
    wanted = {name, *solutions.vocabulary.functions}
    with contextlib.ExitStack() as sessions:

        def new_process() -> Process:
            return sessions.enter_context(answer.session(wanted, answer.stand_ins)).live()

        return search(program, name, solutions, Trials(new_process, answer.suite))


def _with_picture(verdict: Verdict, answer: WrongAnswer) -> Verdict:
    """The student's own code on the inputs of the exercise's figure, unless that would draw an earlier fault."""
    suite = answer.suite
    with JUDGING:
        case = suite.picture_case
    if case is None or verdict.models_used or verdict.outcome == "timed out":
        return verdict
    with answer.session({suite.exercise.name}, stand_ins=set()) as session:
        [reply] = session.ask(suite, [case], suite.exercise.seconds)
    return replace(verdict, picture=reply.value) if isinstance(reply, wire.Returned) else verdict


def _given_names(above: list[Placed]) -> tuple[frozenset[str], frozenset[str]]:
    """What the instructor's notebook has defined by here, and which of those are functions."""
    models = [cell.master.model for cell in above if cell.master and cell.master.kind == "code"]
    statements = [statement for source in models for statement in names.statements(source)]
    functions = [statement for statement in statements if statement.text.startswith("def ")]
    return (
        frozenset(name for statement in statements if statement.is_definition for name in statement.defines),
        frozenset(name for statement in functions for name in statement.defines),
    )


@functools.lru_cache(maxsize=256)
def _solutions(suite: Suite, model: str | None, known: frozenset[str], functions: frozenset[str]) -> Solutions:
    exercise = suite.exercise
    tree = names.parsed(model or "")
    found = [node for node in (tree.body if tree else []) if getattr(node, "name", "") == exercise.name]
    for solution in [] if model is None else exercise.alternatives:
        with contextlib.suppress(OSError, TypeError, SyntaxError):  # It has no source of its own.
            found.append(definition(solution))
    definitions = [node for node in found if isinstance(node, ast.FunctionDef)]
    return Solutions(definitions, set(known - {exercise.name}), set(functions - {exercise.name}))
