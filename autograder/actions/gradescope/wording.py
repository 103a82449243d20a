"""Two grades as Gradescope's page: the practice one at once, the final one after publication, and notes for staff."""

import json
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from autograder.actions.gradescope.lateness import Terms, left_to_staff
from autograder.course.files import Files
from autograder.course.folder import Detail
from autograder.course.master import Master
from autograder.course.results import AutoScore, Hold, Version
from autograder.course.rubrics import guide_of, model_answer_of
from autograder.course.wording import counted, listed, local_time, number
from autograder.grading import shortages
from autograder.grading.document import explanation
from autograder.grading.job import Job
from autograder.platforms.gradescope.results import Status, Test, Visibility, results_of
from autograder.policy.disclosure import without_keys
from autograder.policy.grades import Grade
from autograder.policy.marks import Question
from autograder.reports.feedback import total_of
from autograder.reports.sentences import lateness_sentences

NOT_GRADED = "Not graded yet"
NO_ZERO = "Gradescope needs a score, so it has 0 for now. That is not your grade."
ASK_STAFF = "Please tell the course's staff, who can grade it by hand."
ACTIVE = "Only your active attempt counts. To use an earlier one, activate it in your submission history."
# Gradescope has no text that goes away at publication, so these must be true both before it and after.
HEADING = "We have your work. Your grade is the total that Gradescope shows once the staff have published it."
PRACTICE = "Practice results do not count. The grade comes from other inputs of the same kinds, and from hidden checks."
MAY_HAVE_AN_EXTENSION = "It came after the class's deadline. The staff check whether you have an extension."
# The usual advice is for a machine of the course's own.
CAUSES = {
    shortages.MEMORY: "memory ran out. Raise it in Gradescope's settings and in c.Autograder.gradescope_memory_mb, "
    "upload the zip again, and regrade",
    shortages.DISK: "the container's disk was full",
    shortages.PROCESSES: "the container allowed no more processes, threads or open files",
    "c.Autograder.submission_seconds": "c.Autograder.submission_seconds, or a sixth of gradescope_minutes",
}
# A student can mend these. The other flags are about their conduct.
FLAGS_TOLD = ("missing package", "missing file", "denied", "other id")
LONGEST_TEXT = 20_000


@dataclass(frozen=True)
class Outcome:
    grade: Grade
    terms: Terms
    documents: Files  # the executed notebooks
    if_late: Grade | None = None  # where `grade` has no penalty, since an extension may be this student's
    if_chosen: dict[str, "Outcome"] = field(default_factory=dict)  # by the key of each version of held work
    cautions: list[str] = field(default_factory=list)

    @property
    def is_late(self) -> bool:
        return bool(self.grade.shown and self.grade.shown.lateness.most)

    @property
    def awaits_a_penalty(self) -> bool:
        return bool(self.if_late or left_to_staff(self.grade, self.terms))


def beyond_the_limit(limit: int) -> str:
    return f"The limit is {counted(limit, 'attempt')}, so this one was not graded. Below is the last one that was."


def not_graded(cause: str) -> dict[str, Any]:
    """For a fault that is not the student's. Its cause may quote a hidden test, so only staff see that."""
    text = f"The grader could not finish. {NO_ZERO} Hand in again. If this comes back: {ASK_STAFF}"
    tests = [Test(NOT_GRADED, text, "visible", status="failed"), Test("For staff: the cause", cause, "hidden")]
    return results_of(0, NOT_GRADED, tests, needs_a_person=True)


def results_for(job: Job, practice: Outcome, final: Outcome) -> dict[str, Any]:
    """All that is visible comes from `practice`."""
    detail = job.settings.practice_detail(job.master.assignment)
    tests = [*_final_tests(final), *_practice_tests(practice, detail), *_written_answers(job.master, practice)]
    is_flagged = any(question.flags for question in final.grade.questions)
    needs_a_person = bool(final.grade.hold) or is_flagged or final.awaits_a_penalty
    return results_of(_score(final.grade), _heading(practice, detail), tests, needs_a_person)


def _score(grade: Grade) -> float:
    """A flagged answer sends 0 until a person has looked, and bears no share of the late penalty."""
    earned = sum(question.score or 0 for question in grade.questions)
    if not earned:
        return 0
    return round((grade.score_so_far or 0) * total_of(grade.questions, 0).earned / earned, 6)


def _heading(practice: Outcome, detail: Detail) -> str:
    grade = practice.grade
    if grade.hold:
        return NOT_GRADED
    lines = [HEADING, *practice.cautions]
    if practice.if_late:
        lines += [MAY_HAVE_AN_EXTENSION, ACTIVE]
    elif practice.is_late:
        lines += [lateness_sentences(grade, practice.terms.rules), ACTIVE]
    for notebook in grade.notebooks:
        repairs = [repair for repair in notebook.repairs if detail == "feedback" or repair.kind != "error"]
        lines += [f"Repaired: {repair}" for repair in repairs]
        if notebook.unanswered:
            lines.append(f"Answer cells that you have not changed: {', '.join(notebook.unanswered)}.")
    return "\n".join(lines)


def _practice_tests(practice: Outcome, detail: Detail) -> Iterator[Test]:
    """They have no `score`, so that nothing can add them to the final ones."""
    if hold := practice.grade.hold:
        yield Test(NOT_GRADED, _advice(hold), "visible", status="failed")
        return
    if detail != "nothing":
        yield _practice_total(practice.grade)
    if detail not in ("feedback", "scores"):
        return
    for question in _automatic(practice):
        name, points = f"Practice: {_name(question, practice)}", counted(question.points, "point")
        if question.flags:
            told = [f"It {flag}." for flag in question.flags if flag.kind in FLAGS_TOLD and detail == "feedback"]
            text = "\n".join(["As it stands, a person must look at this answer before it has a score.", *told])
            yield Test(f"{name} ({points}, needs a person)", text, "visible", status="failed")
        elif not question.is_final:
            yield Test(f"{name} ({points}, not checked in practice)", "", "visible")
        else:
            text = _explained(question.auto) if detail == "feedback" else ""
            yield Test(f"{name} ({number(question.score or 0)} of {points})", text, "visible", status=_status(question))


def _practice_total(grade: Grade) -> Test:
    total = total_of(grade.questions, 0)
    text = PRACTICE
    if total.awaited:
        text += f" This score leaves out {counted(total.awaited, 'point')} that practice does not check."
    return Test(f"Practice score: {number(_score(grade))} of {counted(total.points, 'point')}", text, "visible")


def _final_tests(final: Outcome) -> Iterator[Test]:
    grade = final.grade
    if grade.hold:
        yield Test(NOT_GRADED, f"A person must look at your work. {NO_ZERO} {ASK_STAFF}", "after_published", score=0)
        yield Test("For staff: why it is not graded", _cause(grade.hold), "hidden")
        for version in grade.hold.versions:
            yield _version_test(version, final.if_chosen.get(version.key))
    if until := final.terms.open_until:
        final = replace(final, grade=without_keys(grade))
        time = local_time(until, final.terms.rules.zone)
        text = f"Work can come in until {time}, so students do not see the fixed answers. Regrade all after that."
        yield Test("For staff: the keys are left out", text, "hidden")
    for question in _automatic(final):
        yield from _final_test(question, _name(question, final))
    if penalty := _penalty(grade):
        text = lateness_sentences(grade, final.terms.rules)
        yield Test("Late penalty", text, "after_published", -penalty, max_score=0)
    if final.awaits_a_penalty:
        yield Test("Lateness", "The staff check by hand what it costs in all, if anything.", "after_published")
        yield Test("For staff: the late penalty is left to you", _open_penalty(final), "hidden")


def _penalty(grade: Grade) -> float:
    return round(total_of(grade.questions, 0).earned - _score(grade), 6)


def _open_penalty(final: Outcome) -> str:
    rules = final.terms.rules
    if not final.if_late:
        return "\n".join([lateness_sentences(final.grade, rules), *left_to_staff(final.grade, final.terms)])
    deadlines = {student.id: student.deadline for student in final.terms.possible if student.deadline}
    extensions = [f"{student} until {local_time(deadline, rules.zone)}" for student, deadline in deadlines.items()]
    lines = [f"No penalty was taken, since one of these extensions may be this student's: {listed(extensions)}."]
    lines.append(f"If none is: {lateness_sentences(final.if_late, rules)}")
    if penalty := _penalty(final.if_late):
        lines.append(f"Then take off {counted(penalty, 'point')}.")
    return "\n".join([*lines, *left_to_staff(final.if_late, final.terms)])


def _version_test(version: Version, if_chosen: Outcome | None) -> Test:
    if if_chosen is None:
        lines = ["There are too many versions to score them all."]
    elif if_chosen.grade.hold:
        lines = [f"It has no score either, since {_cause(if_chosen.grade.hold)}."]
    else:
        lines = [f"With this version, the automatic score is {number(if_chosen.grade.score_so_far or 0)}."]
        for question in _automatic(if_chosen):
            lines.append(f"  {_name(question, if_chosen)}: {number(question.score or 0)} of {number(question.points)}")
            lines += [f"    It {flag}" for flag in question.flags]
    text = "\n".join([*lines, "", *version.answers.values()])
    return Test(f"For staff: {version.title}", text[:LONGEST_TEXT], "hidden")


def _final_test(question: Question, name: str) -> Iterator[Test]:
    later: Visibility = "after_published"
    if not question.flags:
        yield Test(name, _explained(question.auto), later, question.score, question.points, _status(question))
        return
    yield Test(f"{NOT_GRADED}: {name}", f"A person must look at this answer. {NO_ZERO}", later, 0, question.points)
    lines = [f"Its automatic score is {number(question.score or 0)}.", *(f"It {flag}" for flag in question.flags)]
    yield Test(f"For staff: {name} is flagged", "\n".join([*lines, _explained(question.auto)]), "hidden")


def _status(question: Question) -> Status:
    return "passed" if question.level == "full" else "failed"


def _automatic(outcome: Outcome) -> list[Question]:
    return [question for question in outcome.grade.questions if question.auto.outcome != "manual"]


def _name(question: Question, outcome: Outcome) -> str:
    return f"{question.notebook}: {question.name}" if len(outcome.documents) > 1 else question.name


def _explained(auto: AutoScore) -> str:
    if auto.outcome == "unanswered":
        return "No answer was found."
    lines = explanation(auto)
    if auto.verdict and auto.verdict.failure and auto.verdict.failure.cell:
        lines += ["", "To try this input, paste this into a new cell below the answer:", auto.verdict.failure.cell]
    return "\n".join(lines)[:LONGEST_TEXT]


def _cause(hold: Hold) -> str:
    cause = hold.cause
    for usual, here in CAUSES.items():
        cause = cause.replace(usual, here)
    return cause


def _advice(hold: Hold) -> str:
    """What a student can do about a hold of the practice run, whose cause holds no secret."""
    if hold.kind == "versions":
        advice = "It holds more than one version of your work. Delete those that you do not mean, and hand in again."
    elif hold.kind in ("unreadable", "limit"):
        advice = f"It cannot be graded, since {_cause(hold)}. Mend that, and hand in again."
    elif hold.cause == shortages.machine_fault(shortages.MEMORY):
        advice = "It needs more memory than the grader has here. Make it need less if you can, and hand in again."
    else:
        advice = "It could not be graded here, which may be no fault of yours. Hand in again."
    return f"{advice} {NO_ZERO} If you cannot hand in again: {ASK_STAFF}\n{_versions(hold)}".strip()


def _versions(hold: Hold) -> str:
    texts = ["\n".join([f"\n{version.title}:", *version.answers.values()]) for version in hold.versions]
    return "\n".join(texts)[:LONGEST_TEXT]


def _written_answers(master: Master, practice: Outcome) -> Iterator[Test]:
    """Each answer that a person marks, as we found it, with its marking guide below it for staff."""
    manual = {question.key: question for question in practice.grade.questions if question.auto.outcome == "manual"}
    for notebook in master.notebooks:
        document = json.loads(practice.documents.get(f"{notebook.name}.ipynb", '{"cells": []}'))
        found = {cell["metadata"].get("nbgrader", {}).get("grade_id"): cell for cell in document["cells"]}
        for cell in notebook.cells:
            if not (question := manual.get(f"{notebook.name}/{cell.name}")):
                continue
            name = _name(question, practice)
            title = f"Marked by hand: {name} ({counted(question.points, 'point')})"
            # A student's Markdown is inert in an executed notebook.
            is_prose = found[cell.name]["cell_type"] == "markdown"
            answer = found[cell.name]["source"][:LONGEST_TEXT] if cell.is_answer else "See the notebook."
            yield Test(title, answer, "visible", output_format="md" if is_prose else "text")
            guide = f"{model_answer_of(cell)}\n\n{guide_of(cell)}".strip()
            yield Test(f"For staff: the guide to {name}", guide, "hidden", output_format="md" if is_prose else "text")
