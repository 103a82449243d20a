"""No double penalty: judge a failed answer again, with the model answers of the earlier ones that it calls."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from autograder.course.results import Verdict
from autograder.exercises.suite import Suite
from autograder.grading.examined import Examined, code_of
from autograder.grading.judging import mark_for, verdict_on
from autograder.grading.session import Session
from autograder.notebooks import names
from autograder.sandbox import wire

MODEL_SECONDS = 60


def second_chances(examined: Examined, new_session: Callable[[], Session], suite_for: Callable[[str], Suite]) -> None:
    """Improve the marks in `examined`. Only which groups passed comes out of a process that held a model answer."""
    notebook = examined.notebook
    models = {cell.master.name: cell.master.model for cell in notebook.cells if cell.master and cell.master.is_answer}
    passed: dict[str, bool] = {}
    for position, cell in enumerate(notebook.cells):
        if not (master := cell.master) or not (name := master.exercise):
            continue
        suite, first = suite_for(name), examined.scores[master.name]
        assert first.verdict
        best = first.verdict
        tries = _stand_ins(name, code_of(notebook.cells[:position]), models, passed)
        while best.outcome not in ("right", "unanswered") and (stand_ins := next(tries, None)):
            with new_session() as session:
                _replay(session, examined, position, stand_ins)
                again = verdict_on(suite, session.ask(suite, suite.cases, suite.exercise.seconds))
            if again.fraction > best.fraction:
                best = Verdict(name, again.outcome, again.fraction, again.groups, models_used=list(stand_ins))
        examined.scores[master.name] = replace(mark_for(master, best, first.flags), answer_digest=first.answer_digest)
        # A model answer to a personal question is right only for the instructor.
        if not suite.exercise.personal:
            passed[name] = first.outcome == "right"


def _stand_ins(name: str, code: list[str], models: dict[str, str], passed: dict[str, bool]) -> Iterator[dict[str, str]]:
    """First the answers that failed. Then all: one may have passed in a form, such as a list, that trips its caller."""
    tried: dict[str, str] = {}
    for earlier in ([one for one in passed if not passed[one]], list(passed)):
        used = names.reached([name], code + [models[one] for one in earlier])
        if (chosen := {one: models[one] for one in earlier if one in used}) != tried:
            yield (tried := chosen)


def _replay(session: Session, examined: Examined, end: int, stand_ins: dict[str, str]) -> None:
    for position, cell in enumerate(examined.notebook.cells[:end]):
        master = cell.master
        if master and master.exercise in stand_ins:
            session.run(wire.Run(stand_ins[master.exercise], "given", MODEL_SECONDS))
        elif position in examined.requests and not (master and master.is_figure):
            session.run(examined.requests[position])
