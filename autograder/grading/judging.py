"""Score the judged exercises of a running notebook."""

import hashlib
import threading
from collections.abc import Collection
from dataclasses import dataclass, field

import msgspec
from msgspec.structs import replace

from autograder.course.errors import Held
from autograder.course.master import MasterCell
from autograder.course.results import AutoScore, Flag, Verdict
from autograder.exercises.judging.judge import (
    WRONG_FORMS,
    Undecided,
    doubt,
    doubt_about_value,
    has_coded_classes,
    has_other_layout,
    is_stub,
    judge,
)
from autograder.exercises.judging.suite import Suite
from autograder.grading.examined import Examined, code_of, denials
from autograder.grading.session import SHORT_SHARE, Session
from autograder.notebooks import modules, names
from autograder.notebooks.repair import Placed
from autograder.notebooks.shortcuts import forbidden_uses
from autograder.sandbox import wire
from autograder.sandbox.values import Unclear

# An instructor's code need not be safe for threads.
JUDGING = threading.Lock()
MOST_REMEMBERED = 200  # verdicts, for each exercise
OTHER_ID = "`{}` is not the id under which your work was collected, so this answers another question than yours."


@dataclass
class Judging:
    """Puts each exercise's cases to the answers in one session."""

    session: Session
    cell_seconds: float
    hung: dict[str, float] = field(default_factory=dict)  # the shorter time limits of answers that ran out of time

    def time_limit(self, used: Collection[str], above: list[Placed], seconds: float) -> float:
        """Code that calls an answer which has hung does not get a whole time-out again."""
        reached = names.reached(used, code_of(above)) if self.hung else set()
        return min([seconds, *(short for name, short in self.hung.items() if name in reached)])

    def score(self, master: MasterCell, suite: Suite, above: list[Placed], examined: Examined) -> AutoScore:
        exercise = suite.exercise
        replies = self.session.ask(suite, suite.cases, self.time_limit({exercise.name}, above, exercise.seconds))
        is_undefined = is_stub(replies[0]) and not getattr(replies[0], "frames", None)
        if is_undefined and (cause := _error_in_answer(exercise.name, above, examined)):
            replies = [cause] * len(replies)
        elif _is_placeholder(exercise.name, replies[0], above):
            replies = [wire.Raised(NotImplementedError.__name__)] * len(replies)
        examined.replies[exercise.name] = replies
        errors = [reply for reply in replies if isinstance(reply, wire.Raised)]
        verdict = verdict_on(suite, replies)
        if any(error.error == wire.TIMED_OUT for error in errors):
            self.hung[exercise.name] = exercise.seconds * SHORT_SHARE
        flags = denials(errors)
        if verdict.failure and not verdict.hint and (cause_of_doubt := doubt(suite, replies)):
            flags.append(Flag("figure", cause_of_doubt))
        if errors and errors[0].error == Unclear.__name__ and not _error_in_answer(exercise.name, above, examined):
            flags.append(Flag("layout", "may be right, but could not be read", errors[0].message))
        flags += flags_on_form(suite, replies, verdict)
        if exercise.forbid:
            loaded = modules.loaded_by(examined.notebook.files, code_of(above))
            scripts = list(modules.scripts(loaded).values())
            code = scripts + code_of(above)
            own = scripts + code_of([cell for cell in above if cell.own])
            known = {flag for mark in examined.scores.values() for flag in mark.flags}
            uses = forbidden_uses(exercise.name, exercise.forbid, code, own, modules.module_names(loaded))
            flags += [flag for flag in uses if flag not in known]
        if exercise.personal and verdict.outcome != "unanswered":
            variable, collected = exercise.personal, suite.identity[0]
            typed = self._typed_id(variable)
            if other_id := _flags_on_id(variable, typed, collected):
                flags += other_id
                if verdict.failure:
                    verdict = replace(verdict, mistake="another id", hint=OTHER_ID.format(variable))
            elif typed != collected and verdict.failure:
                # The notebook may have drawn the question from the id just as it was typed.
                why = f"may answer the question for {typed!r}, as {variable} has it, and not that for {collected!r}"
                flags.append(Flag("other id", why))
        return mark_for(master, verdict, flags)

    def flags_on_id(self, suite: Suite) -> list[Flag]:
        """All that a practice run may say of a personal question. An empty id is named among the unanswered cells."""
        variable = suite.exercise.personal
        typed = self._typed_id(variable) if variable else ""
        return _flags_on_id(variable, typed, suite.identity[0]) if variable and typed else []

    def _typed_id(self, variable: str) -> str:
        shown = self.session.run(wire.Run(f"print(globals().get({variable!r}, ''))", "given", self.cell_seconds))
        printed = "".join(output.text for output in shown.outputs if isinstance(output, wire.Stream))
        return printed.removesuffix("\n")[:100]


def verdict_on(suite: Suite, replies: list[wire.Reply]) -> Verdict:
    """Many students give the very same replies, which are judged once."""
    key = hashlib.sha256(msgspec.msgpack.encode(replies)).digest()
    if known := suite.verdicts.get(key):
        return known
    try:
        with JUDGING:
            verdict = judge(suite, replies)
    except Undecided as error:
        raise Held("test", f"the judge gave no verdict. {error}; fix it there") from error
    if len(suite.verdicts) < MOST_REMEMBERED:
        suite.verdicts[key] = verdict
    return verdict


def flags_on_form(suite: Suite, replies: list[wire.Reply], verdict: Verdict) -> list[Flag]:
    """For an answer that lost points, and may be right in all but its form."""
    is_foreseen = any(mistake.name == verdict.mistake for mistake in suite.exercise.mistakes)
    if not verdict.failure or is_foreseen:
        return []
    if has_other_layout(suite, replies):
        return [Flag("layout", "holds the right data, but in another order or layout, or with other labels")]
    if cause_of_doubt := doubt_about_value(suite, replies):
        return [Flag("layout", cause_of_doubt)]
    with JUDGING:
        if has_coded_classes(suite, replies):
            return [Flag("layout", "has labels of its own for the classes, and would earn more if they were read so")]
    return []


def mark_for(master: MasterCell, verdict: Verdict, flags: list[Flag]) -> AutoScore:
    return AutoScore(
        master.name, master.points, round(master.points * verdict.fraction, 6), verdict.outcome, verdict, flags=flags
    )


def _flags_on_id(variable: str, typed: str, collected: str) -> list[Flag]:
    if typed.strip().casefold() == collected:
        return []
    return [Flag("other id", f"is for the {variable} {typed!r}, but the work was collected as {collected!r}")]


def _is_placeholder(name: str, reply: wire.Reply, above: list[Placed]) -> bool:
    """A stub may give the variable a first value, such as None or an empty figure."""
    has_wrong_form = isinstance(reply, wire.Raised) and reply.error in WRONG_FORMS
    return has_wrong_form and not any(cell.own and name in names.defines(cell.source) for cell in above)


def _error_in_answer(name: str, above: list[Placed], examined: Examined) -> wire.Raised | None:
    """What kept a written answer from being defined, such as a syntax error."""
    written = (at for at, cell in enumerate(above) if cell.own and cell.master and cell.master.name == name)
    return next((error for at in written if at in examined.runs for error in examined.runs[at].errors), None)
