"""Two grades as Gradescope's page: the practice one at once, the final one after publication, and notes for staff."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from autograder.course.files import Files
from autograder.course.folder import Detail
from autograder.course.master import Master
from autograder.course.results import AutoScore, Hold
from autograder.course.rubrics import guide_of, model_answer_of
from autograder.grading.document import explanation
from autograder.grading.job import Job
from autograder.platforms.gradescope.results import Status, Test, Visibility, results_of
from autograder.policy.grades import Grade
from autograder.policy.marks import Question
from autograder.policy.rules import Rules
from autograder.reports.feedback import total_of
from autograder.reports.rendering import counted, number
from autograder.reports.sentences import lateness_sentences

NOT_GRADED = "Not graded yet"
NO_ZERO = "Gradescope needs a score, so it has 0 for now. That is not your grade."
ASK_STAFF = "Please tell the course's staff, who can grade it by hand."
ACTIVE = "Only your active attempt counts. To use an earlier one, activate it in your submission history."
PRACTICE = (
    "This is a practice result. Your grade will come from other inputs of the same kinds, and from hidden checks."
)
LONGEST_TEXT = 20_000


@dataclass(frozen=True)
class Outcome:
    grade: Grade
    rules: Rules
    documents: Files  # the executed notebooks


def not_graded(cause: str) -> dict[str, Any]:
    """For a fault that is not the student's. Its cause may quote a hidden test, so only staff see that."""
    text = f"The grader could not finish. {NO_ZERO} Hand in again. If this comes back: {ASK_STAFF}"
    tests = [Test(NOT_GRADED, text, "visible", status="failed"), Test("For staff: the cause", cause, "hidden")]
    return results_of(0, NOT_GRADED, tests, needs_a_person=True)


def results_for(job: Job, practice: Outcome, final: Outcome) -> dict[str, Any]:
    """All that is visible comes from `practice`."""
    detail = job.settings.practice_detail(job.master.assignment)
    tests = [*_practice_tests(practice, detail), *_written_answers(job.master, practice), *_final_tests(final)]
    is_flagged = any(question.flags for question in final.grade.questions)
    return results_of(_score(final), _heading(practice, detail), tests, bool(final.grade.hold) or is_flagged)


def _score(outcome: Outcome) -> float:
    """A flagged answer sends 0 until a person has looked, and bears no share of the late penalty."""
    earned = sum(question.score or 0 for question in outcome.grade.questions)
    sure = sum(question.score or 0 for question in outcome.grade.questions if question.is_final)
    return round((outcome.grade.score_so_far or 0) * sure / earned, 6) if earned else 0


def _heading(practice: Outcome, detail: Detail) -> str:
    grade = practice.grade
    if grade.hold:
        return NOT_GRADED
    lines = ["We have your work. Your grade is shown once the staff publish it."]
    if detail != "nothing":
        total = total_of(grade.questions, 0)
        lines.append(f"Provisional score: {number(_score(practice))} of {counted(total.points, 'point')}. {PRACTICE}")
        if total.awaited:
            lines.append(f"Answers worth {counted(total.awaited, 'point')} are checked or marked later.")
    lines.append(lateness_sentences(grade, practice.rules))
    if grade.shown and grade.shown.lateness.most:
        lines.append(ACTIVE)
    for notebook in grade.run.result.notebooks if grade.run else []:
        repairs = [repair for repair in notebook.repairs if detail == "feedback" or repair.kind != "error"]
        lines += [f"Repaired: {repair}" for repair in repairs]
        if notebook.unanswered:
            lines.append(f"Answer cells that you have not changed: {', '.join(notebook.unanswered)}.")
    return "\n".join(filter(None, lines))


def _practice_tests(practice: Outcome, detail: Detail) -> Iterator[Test]:
    """They have no `score`, so that nothing can add them to the final ones."""
    if hold := practice.grade.hold:
        yield Test(NOT_GRADED, _advice(hold), "visible", status="failed")
    if detail not in ("feedback", "scores"):
        return
    for question in _automatic(practice):
        name = f"Practice: {_name(question, practice)}"
        if not question.is_final:
            yield Test(f"{name} ({counted(question.points, 'point')}, checked later)", "", "visible")
            continue
        name += f" ({number(question.score or 0)} of {counted(question.points, 'point')})"
        text = _explained(question.auto) if detail == "feedback" else ""
        yield Test(name, text, "visible", status="passed" if question.level == "full" else "failed")


def _final_tests(final: Outcome) -> Iterator[Test]:
    grade = final.grade
    if grade.hold:
        yield Test(NOT_GRADED, f"A person must look at your work. {NO_ZERO} {ASK_STAFF}", "after_published", score=0)
        yield Test("For staff: why it is not graded", f"{grade.hold.cause}\n{_versions(grade.hold)}".strip(), "hidden")
        return
    for question in _automatic(final):
        yield from _final_test(question, _name(question, final))
    earned = sum(question.score or 0 for question in grade.questions if question.is_final)
    if penalty := round(earned - _score(final), 6):
        yield Test("Late penalty", lateness_sentences(grade, final.rules), "after_published", -penalty, max_score=0)


def _final_test(question: Question, name: str) -> Iterator[Test]:
    later: Visibility = "after_published"
    if not question.flags:
        status: Status = "passed" if question.level == "full" else "failed"
        yield Test(name, _explained(question.auto), later, question.score, question.points, status)
        return
    yield Test(f"{NOT_GRADED}: {name}", f"A person must look at this answer. {NO_ZERO}", later, 0, question.points)
    lines = [f"Its automatic score is {number(question.score or 0)}.", *(f"It {flag}" for flag in question.flags)]
    yield Test(f"For staff: {name} is flagged", "\n".join([*lines, _explained(question.auto)]), "hidden")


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


def _advice(hold: Hold) -> str:
    """What a student can do about a hold of the practice run, whose cause holds no secret."""
    if hold.kind == "versions":
        advice = "It holds more than one version of your work. Delete those that you do not mean, and hand in again."
    elif hold.kind in ("unreadable", "limit"):
        advice = f"It cannot be graded, since {hold.cause}. Mend that, and hand in again."
    else:
        advice = "It could not be graded here. If it needs much memory, make it need less, and hand in again."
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
