"""No double penalty: judge a failed answer again, with the model answers of the failed ones that it calls."""

from collections.abc import Callable

from msgspec.structs import replace

from autograder.engine.examiner import Examined, code_of, mark_for, verdict_on
from autograder.engine.session import Session
from autograder.exercises.suite import Suite
from autograder.notebooks import names
from autograder.notebooks.repair import Repaired
from autograder.results import Verdict
from autograder.sandbox import wire

MODEL_SECONDS = 60


def second_chances(
    notebook: Repaired, examined: Examined, new_session: Callable[[], Session], suite_for: Callable[[str], Suite]
) -> None:
    """Improve the marks in `examined`. Only which groups passed comes out of a process that held a model answer."""
    masters = [cell.master for cell in notebook.cells if cell.master]
    models = {master.name: master.model for master in masters if master.is_answer}
    failed: list[str] = []
    for position, cell in enumerate(notebook.cells):
        if not (master := cell.master) or not (name := master.exercise):
            continue
        mark = examined.marks[master.name]
        if not mark.verdict or mark.verdict.fraction == 1:
            continue
        code = code_of(notebook.cells[:position]) + [models[earlier] for earlier in failed]
        used = names.reached([name], code) if failed and mark.outcome != "unanswered" else set()
        if stand_ins := {earlier: models[earlier] for earlier in failed if earlier in used}:
            with new_session() as session:
                _replay(session, notebook, examined, position, stand_ins)
                suite = suite_for(name)
                again = verdict_on(suite, session.ask(suite, suite.cases, suite.exercise.seconds))
            if again.fraction > mark.verdict.fraction:
                verdict = Verdict(name, again.outcome, again.fraction, again.groups, models_used=list(stand_ins))
                examined.marks[master.name] = replace(
                    mark_for(master, verdict, mark.flags), answer_digest=mark.answer_digest
                )
        # A model answer to a personal question is right only for the instructor.
        if not suite_for(name).exercise.personal:
            failed.append(name)


def _replay(session: Session, notebook: Repaired, examined: Examined, end: int, stand_ins: dict[str, str]) -> None:
    for position, cell in enumerate(notebook.cells[:end]):
        master = cell.master
        if master and master.exercise in stand_ins:
            session.run(wire.Run(stand_ins[master.exercise], "given", MODEL_SECONDS))
        elif position in examined.requests and not (master and master.is_figure):
            session.run(examined.requests[position])
