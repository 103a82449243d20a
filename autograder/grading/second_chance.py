"""No double penalty: judge a failed answer again, with the model answers of the earlier ones that it calls.

A process that held a model answer could put it into any value or error. So what comes out of it is only which cases
passed, and which of our own hints fits.
"""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from autograder.course.results import Failure, Verdict
from autograder.exercises.judging.judge import are_alike, failed_cases, failure_on, shown_case, smallest_case
from autograder.exercises.judging.suite import Suite
from autograder.grading.examined import Examined, code_of
from autograder.grading.judging import JUDGING, mark_for, verdict_on
from autograder.grading.session import Session
from autograder.notebooks import names
from autograder.sandbox import wire

MODEL_SECONDS = 60
STILL_FAILS = "Your answer fails on this input even when the earlier answers that it calls are right. Mend those first."
STILL_SHORT = "Your model falls short even when the earlier answers that it uses are right."


def second_chances(examined: Examined, new_session: Callable[[], Session], suite_for: Callable[[str], Suite]) -> None:
    """Improve the scores in `examined`, and explain what is still lost by the answer's own fault."""
    cells = examined.notebook.cells
    models = model_answers(examined)
    passed: dict[str, bool] = {}
    for position, cell in enumerate(cells):
        if not (master := cell.master) or not (name := master.exercise):
            continue
        first = examined.scores[master.name]
        if not first.verdict:
            continue  # In a practice run a fixed answer is not judged, and its key stands in for nothing.
        suite, best = suite_for(name), first.verdict
        tries = _stand_ins(_starting_names(examined, suite), code_of(cells[:position]), models, passed)
        while best.outcome not in ("right", "unanswered") and (stand_ins := next(tries, None)):
            with new_session() as session:
                _replay(session, examined, position, stand_ins)
                replies = session.ask(suite, suite.cases, suite.exercise.seconds)
            again = _without_values(suite, replies, examined.replies[name], list(stand_ins))
            if again.outcome == "unanswered":
                continue  # Its cell raised an error before it set the name, which says nothing of the answer.
            if again.fraction > best.fraction:
                best = again
            elif not all(passed[one] for one in stand_ins) and not best.models_used:
                best = _without_helpers_faults(suite, best, again, replies, examined.replies[name])
        examined.scores[master.name] = mark_for(master, best, first.flags)
        # A model answer to a personal question is right only for the instructor, and a fitted one is not the only one.
        if not suite.exercise.personal and suite.exercise.has_reference:
            passed[name] = first.outcome == "right"


def model_answers(examined: Examined) -> dict[str, str]:
    masters = [cell.master for cell in examined.notebook.cells if cell.master]
    return {master.name: master.model for master in masters if master.is_answer}


def _without_values(suite: Suite, replies: list[wire.Reply], own: list[wire.Reply], models_used: list[str]) -> Verdict:
    """The verdict on `replies`, with nothing of theirs in it. `own` are the replies of the student's own notebook."""
    full = verdict_on(suite, replies)
    failure = None
    if full.failure and not suite.exercise.has_reference:
        failure = Failure({}, "", full.failure.expected, STILL_SHORT)
    elif full.failure:
        with JUDGING:
            failure = _failure(suite, replies, own)
    return Verdict(
        full.exercise,
        full.outcome,
        full.fraction,
        full.groups,
        failure,
        full.mistake,
        full.hint,
        models_used=models_used,
    )


def _failure(suite: Suite, replies: list[wire.Reply], own: list[wire.Reply]) -> Failure:
    """A case that fails in the notebook as it stands, and will go on failing once the earlier answers are right."""
    failed = failed_cases(suite, replies)
    tried = [position for position in failed if replies[position] != wire.NOT_TRIED] or failed
    unchanged = [position for position in tried if are_alike(suite, position, replies[position], own[position])]
    if unchanged:
        position = smallest_case(suite, unchanged)
        reply = own[position]
        if isinstance(reply, wire.Raised):
            reply = replace(reply, frames=reply.frames[:1])  # The lines of an earlier answer are not to blame.
        return failure_on(suite, suite.cases[position], reply)
    in_both = sorted(set(tried) & set(failed_cases(suite, own)))
    case = suite.cases[smallest_case(suite, in_both or tried)]
    return replace(shown_case(suite.exercise, case), reason=STILL_FAILS)


def _without_helpers_faults(
    suite: Suite, first: Verdict, again: Verdict, replies: list[wire.Reply], own: list[wire.Reply]
) -> Verdict:
    """The score stands, but a wrong earlier answer must not take the blame for it."""
    if all(are_alike(suite, position, *pair) for position, pair in enumerate(zip(replies, own, strict=True))):
        return first
    if again.groups == first.groups:
        return again
    return replace(first, mistake=again.mistake, hint=again.hint)


def _starting_names(examined: Examined, suite: Suite) -> set[str]:
    """A figure or a model is built by calls such as `plt.plot` and `fit`, so it rests on all that its cell uses."""
    name = suite.exercise.name
    found = {name}
    if suite.exercise.kind in ("value", "score", "plot"):
        own = [cell for cell in examined.notebook.cells if cell.master and cell.master.name == name]
        for source in code_of(own):
            for statement in names.statements(source):
                found.update(statement.uses)
    return found


def _stand_ins(
    starts: set[str], code: list[str], models: dict[str, str], passed: dict[str, bool]
) -> Iterator[dict[str, str]]:
    """First the answers that failed. Then all: one may have passed in a form, such as a list, that trips its caller."""
    failed = [one for one in passed if not passed[one]]
    tried: dict[str, str] = {}
    for earlier in (failed, list(passed)):
        used = names.reached(starts, code + [models[one] for one in earlier])
        chosen = {one: models[one] for one in earlier if one in used}
        if chosen != tried:
            tried = chosen
            yield chosen


def _replay(session: Session, examined: Examined, end: int, stand_ins: dict[str, str]) -> None:
    for position, cell in enumerate(examined.notebook.cells[:end]):
        master = cell.master
        if master and master.exercise in stand_ins:
            session.run(wire.Run(stand_ins[master.exercise], "given", MODEL_SECONDS))
        elif position in examined.requests:
            session.run(examined.requests[position])
