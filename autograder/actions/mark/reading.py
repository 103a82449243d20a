"""What a marker reads: the question from the instructor's notebook, and the answer from the student's."""

import functools
import json
from collections import Counter
from dataclasses import dataclass
from typing import Any

import msgspec
from markupsafe import Markup

from autograder.actions.classroom.live_classroom import Follower, LiveClassroom
from autograder.actions.mark.answers import Answer, find_answer
from autograder.course.errors import Refusal
from autograder.course.facts import Attempt, of_kind
from autograder.course.master import MasterCell, MasterNotebook
from autograder.platforms.nbgrader.masters import load_master
from autograder.policy.likeness import Wording, wording_of
from autograder.record.attempts import file_sizes, labelled_sources, read_documents
from autograder.reports.excerpts import Brief, Excerpt, brief_of, excerpt_of

HELPER = "selfcheck.py"  # ours, which comes back with the work
OPENING_LENGTH = 300


@dataclass(frozen=True)
class Gist:
    """As much of an answer as is kept in memory."""

    opening: str
    wording: Wording


@dataclass(frozen=True)
class Sheet:
    """A question as the instructor set it."""

    notebook: MasterNotebook
    cell: MasterCell

    @property
    def key(self) -> str:
        return f"{self.notebook.name}/{self.cell.name}"

    @functools.cached_property
    def brief(self) -> Brief:
        return brief_of(self.notebook, self.cell)


class Sheets(Follower):
    """An assignment's questions, for as long as its classroom lasts."""

    def __init__(self, classroom: LiveClassroom) -> None:
        super().__init__(classroom)
        self.notebooks = load_master(classroom.assignment).notebooks
        sheets = [Sheet(notebook, cell) for notebook in self.notebooks for cell in notebook.cells if cell.is_graded]
        self.by_key = {sheet.key: sheet for sheet in sheets}
        self.gists: dict[tuple[str, str], Gist] = {}  # by question and the answer's digest

    @functools.cached_property
    def titles(self) -> dict[str, Markup]:
        return _titles(list(self.by_key.values()))

    @functools.cached_property
    def answer_titles(self) -> dict[str, Markup]:
        """For the answer cells, whose ids a student does not see in the notebook."""
        return _titles([Sheet(one, cell) for one in self.notebooks for cell in one.cells if cell.is_answer])


def _titles(sheets: list[Sheet]) -> dict[str, Markup]:
    """A cell goes by the heading above it, with its id where that heading stands over several."""
    uses = Counter(sheet.brief.title for sheet in sheets)
    titles = {}
    for sheet in sheets:
        titles[sheet.key] = title = sheet.brief.title
        if not title or uses[title] > 1:
            titles[sheet.key] += Markup(" <code>{}</code>").format(sheet.cell.name)
    return titles


def sheet_of(classroom: LiveClassroom, key: str) -> Sheet:
    sheets = classroom.follower(Sheets).by_key
    if key not in sheets:
        raise Refusal(f"{classroom.name} has no question {key}.")
    return sheets[key]


def _document(classroom: LiveClassroom, answer: Answer) -> bytes | None:
    file = f"{answer.question.notebook}.ipynb"
    if document := read_documents(classroom.course, answer.run).get(file):
        return document
    # A regrade may have replaced the run this very moment.
    classroom.catch_up()
    run = find_answer(classroom, answer.question.key, answer.id).run
    return read_documents(classroom.course, run).get(file)


def cells_of(classroom: LiveClassroom, answer: Answer) -> list[dict[str, Any]]:
    """Those of the executed notebook, or none if it is gone."""
    document = _document(classroom, answer)
    return json.loads(document)["cells"] if document else []


def read_answer(classroom: LiveClassroom, answer: Answer) -> Excerpt | None:
    sheet, cells = sheet_of(classroom, answer.question.key), cells_of(classroom, answer)
    return excerpt_of(sheet.notebook, sheet.cell, cells) if cells else None


def gist_of(classroom: LiveClassroom, answer: Answer) -> Gist:
    question, known = answer.question, classroom.follower(Sheets).gists
    key = question.key, question.auto.answer_digest
    if key not in known:
        document = read_documents(classroom.course, answer.run).get(f"{question.notebook}.ipynb", b"{}")
        try:
            own = [source for labels, source in labelled_sources(document) if labels.get("grade_id") == question.name]
        except msgspec.DecodeError:  # The notebook is gone, or holds half of a surrogate pair.
            own = []
        text = "\n".join(own)
        if text.startswith("<div>"):  # Markdown that could hold a script is stored as clean HTML.
            text = Markup(text).striptags()
        known[key] = Gist(" ".join(text[:OPENING_LENGTH].split()), wording_of(text))
    return known[key]


def attempt_with(classroom: LiveClassroom, answer: Answer) -> Attempt:
    return next(one for one in of_kind(Attempt, classroom.facts[answer.run.student]) if one.id == answer.id)


def other_files(classroom: LiveClassroom, answer: Answer) -> list[str]:
    """The names of what came with the notebooks, such as an essay or a module."""
    assignment, course = classroom.assignment, classroom.course
    names = file_sizes(course, attempt_with(classroom, answer), course.ignored)
    return sorted(name for name in names if assignment.is_students(name) and name not in (HELPER, *assignment.sources))
