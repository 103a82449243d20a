"""What one student is told about one notebook. Staff notes never reach the template."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from markupsafe import Markup

from autograder.course.results import Verdict
from autograder.policy.grades import Grade
from autograder.policy.marks import Question
from autograder.policy.rules import Rules
from autograder.reports.notebook import ShownCell, shown_cells
from autograder.reports.rendering import render
from autograder.reports.sentences import lateness_sentences


@dataclass(frozen=True)
class Place:
    """Where a cell is in the notebook at the foot of the page."""

    title: Markup | str
    position: int | None


@dataclass(frozen=True)
class Entry:
    question: Question
    place: Place
    comment: str
    figure: bytes | None


@dataclass(frozen=True)
class Total:
    earned: float
    points: float
    awaited: float
    penalty: float
    provisional: bool

    @property
    def score(self) -> float:
        return max(0.0, self.earned - self.penalty)


def feedback_page(
    grade: Grade,
    name: str,
    rules: Rules,
    notebook: str,
    document: dict[str, Any],
    figures: Callable[[Verdict], bytes | None],
) -> str:
    """One self-contained page. `name` is the student's, and `document` the executed notebook, as nbformat-4 JSON."""
    questions = {question.cell: question for question in grade.questions if question.notebook == notebook}
    judged = {cell for cell, question in questions.items() if question.verdict or question.auto.flags}
    cells = shown_cells(document, judged)
    prefix = f"{notebook}/"
    comments = {key.removeprefix(prefix): text for key, text in grade.comments.items() if key.startswith(prefix)}
    places = _places(cells, {question.name for question in questions.values()}, set(comments))
    entries = []
    for question in questions.values():
        comment, figure = "", None
        if question.fell_short:
            # A comment stands beside the lost points that it explains. The rest have a section of their own.
            comment = "\n\n".join(comments.pop(cell) for cell in (question.name, question.cell) if cell in comments)
            figure = question.verdict and figures(question.verdict)
        entries.append(Entry(question, places[question.name], comment, figure or None))
    results = [result for result in grade.notebooks if result.name == notebook]
    has_other_notebooks = len(questions) < len(grade.questions)
    return render(
        "feedback.html",
        **_byline(grade, name, rules),
        notebook=notebook,
        lateness=lateness_sentences(grade, rules),
        total=total_of(list(questions.values()), grade.penalties.get(notebook, 0)),
        whole=total_of(grade.questions, sum(grade.penalties.values())) if has_other_notebooks else None,
        entries=entries,
        comments=[(places[cell], text) for cell, text in comments.items()],
        unanswered=[cell for result in results for cell in result.unanswered],
        repairs=[repair.text for result in results for repair in result.repairs],
        cells=cells,
        scores=questions,
        is_practice=grade.run is not None and grade.run.draw == "practice",
        is_quick=grade.run is not None and grade.run.is_quick,
    )


def summary_page(grade: Grade, name: str, rules: Rules, total: Total | None) -> str:
    """For a course that shows less than the feedback before publication: a receipt, with what `grade` has left."""
    return render(
        "summary.html",
        **_byline(grade, name, rules),
        total=total,
        questions=grade.questions,
        repairs=[repair.text for result in grade.notebooks for repair in result.repairs if repair.kind != "error"],
        unanswered=[cell for result in grade.notebooks for cell in result.unanswered],
    )


def held_page(grade: Grade, name: str, rules: Rules) -> str:
    """The page for work that has no score until a person has looked at it. Of a hold, it names only the versions."""
    return render("held.html", **_byline(grade, name, rules), versions=grade.hold.versions if grade.hold else [])


def _byline(grade: Grade, name: str, rules: Rules) -> dict[str, object]:
    time = grade.attempt.arrival.time if grade.attempt else None
    submitted = time and time.astimezone(rules.zone)
    return {"assignment": rules.assignment, "student": name or grade.student, "submitted": submitted}


def total_of(questions: list[Question], penalty: float) -> Total:
    """A flagged score does not go out: like an unmarked answer, it is awaited."""
    awaited = [question.points for question in questions if not question.is_final]
    earned = sum(question.score or 0 for question in questions if question.is_final)
    if any(question.flags for question in questions):
        penalty = 0
    points = sum(question.points for question in questions)
    return Total(earned, points, sum(awaited), penalty, provisional=bool(awaited))


def _places(cells: list[ShownCell], graded: set[str], commented: set[str]) -> dict[str, Place]:
    """A cell goes by the heading above it, with its id where that heading stands over several questions."""
    places = {grade_id: Place(grade_id, None) for grade_id in graded | commented}
    questions = Counter(cell.heading for cell in cells if cell.grade_id in graded)
    for position, cell in enumerate(cells):
        title = cell.heading
        if not title or questions[title] > 1:
            title += Markup(" <code>{}</code>").format(cell.grade_id)
        places[cell.grade_id] = Place(title, position)
    return places
