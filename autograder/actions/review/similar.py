"""Finding the pairs of a class whose answers are alike. Nothing is recorded, and no score changes."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.export.export import Export
from autograder.course.assignment import Assignment
from autograder.course.errors import Held, Refusal
from autograder.course.files import read_untrusted
from autograder.course.folder import load_course
from autograder.course.results import Result
from autograder.course.tables import write_table
from autograder.course.wording import listed
from autograder.notebooks.locating import find_copies
from autograder.notebooks.matching import Template
from autograder.notebooks.readings import read
from autograder.notebooks.repair import Repaired
from autograder.platforms.nbgrader.masters import load_master
from autograder.record.attempts import folder_of
from autograder.reports.similarity import Answer, Pair, Work, similar_pairs

HEADINGS = ["first", "second", "strength", "stands_out", "questions", "evidence"]


@dataclass(frozen=True)
class Similarity:
    """`compared` counts the submissions, those of earlier terms too. A group's counts once."""

    pairs: list[Pair]
    compared: int
    notes: list[str]

    def table(self, separator: str = ",") -> Export:
        rows = [HEADINGS]
        for pair in self.pairs:
            stands_out = "yes" if pair.stands_out else "no"
            rows.append(
                [pair.first, pair.second, f"{pair.strength:.1f}", stands_out, str(len(pair.matches)), pair.evidence]
            )
        return Export(write_table(rows, separator), len(self.pairs))


def find_similar(classroom: Classroom, earlier_courses: Sequence[Path] = ()) -> Similarity:
    """Compare the attempts that count with one another, and with the work in `earlier_courses`, which are only read."""
    reader = _Reader(classroom.assignment)
    works = _works_of_class(classroom, reader)
    if not works and not reader.unreadable:
        raise Refusal(f"Nobody has handed in {classroom.name}. Run `autograder collect {classroom.name}` first.")
    for folder in dict.fromkeys(folder.resolve() for folder in earlier_courses):
        works += _works_of_earlier_course(folder, reader)
    notes = []
    if ungraded := [student for student, grade in classroom.grades.items() if grade.status == "not graded"]:
        notes.append(
            f"How the answers of {listed(ungraded)} fail is unknown. Run `autograder grade {classroom.name}` first."
        )
    if reader.unreadable:
        notes.append(f"Not compared, since their notebooks cannot be read: {listed(reader.unreadable)}.")
    return Similarity(similar_pairs(works, reader.handed_out()), len(works), notes)


def _works_of_class(classroom: Classroom, reader: "_Reader") -> list[Work]:
    counting = {grade.shown.attempt.id: grade.shown for grade in classroom.grades.values() if grade.shown}
    # An LMS's group upload gives each member an attempt, and they are partners whether or not our file lists them.
    by_upload = defaultdict(list)
    for shown in counting.values():
        origin = shown.attempt.origin
        by_upload[origin.name if origin.lms and origin.name else shown.attempt.id].append(shown)
    works = []
    for shown, *_ in by_upload.values():
        student = shown.attempt.student
        result = shown.run.result if shown.run else None
        answers = reader.answers(student, folder_of(classroom.course, shown.attempt), shown.chosen, result)
        if answers is not None:
            works.append(Work(student, answers, frozenset(classroom.rules.members(student))))
    return works


def _works_of_earlier_course(folder: Path, reader: "_Reader") -> list[Work]:
    """From `submitted/`, which every version has, so that the gradebook need not be opened or upgraded."""
    name = reader.assignment.name
    if not folder.is_dir():
        raise Refusal(f"There is no folder {folder}. Give --also the folder of an earlier course.")
    course = load_course(folder, machine_settings=False)
    if course.root == reader.assignment.course.root:
        raise Refusal(f"{folder} is this course, or its settings point here. Give --also an earlier one.")
    students = course.students("submitted", name)
    if not students:
        raise Refusal(
            f"{folder} has no work on {name}: there is no {course.shown(course.folder('submitted', name, '*'))}."
        )
    works: dict[object, Work] = {}
    for student in students:
        label = f"{folder.name}/{student}"
        if answers := reader.answers(label, course.folder("submitted", name, student)):
            # Partners have the same work, which would look less rare if it were counted for each.
            works.setdefault(tuple(answers.items()), Work(label, answers, earlier=True))
    return list(works.values())


class _Reader:
    """Finds a student's answers as grading does, wherever in their notebooks they are."""

    def __init__(self, assignment: Assignment) -> None:
        self.assignment = assignment
        self.templates = [Template(notebook) for notebook in load_master(assignment).notebooks]
        self.unreadable: list[str] = []

    def handed_out(self) -> list[Answer]:
        return [Answer(cell.released, cell.kind == "code") for template in self.templates for cell in template.cells]

    def answers(
        self, student: str, folder: Path, chosen: Sequence[str] = (), result: Result | None = None
    ) -> dict[str, Answer] | None:
        course = self.assignment.course
        most_bytes = int(course.settings.submission_mb * 1e6)
        try:
            files = read_untrusted(folder, course.ignored, most_bytes, lambda name, _: ".ipynb" in name.lower())
            copies = find_copies(self.templates, files, {}, {}, int(course.settings.notebook_mb * 1e6))
            notebooks = [read(*found, chosen).notebook for found in zip(self.templates, copies, strict=True)]
        except Held:
            self.unreadable.append(student)
            return None
        verdicts = [score.verdict for score in result.scores if score.verdict] if result else []
        behaviours = {verdict.exercise: verdict.behaviour for verdict in verdicts if verdict.behaviour}
        answers: dict[str, Answer] = {}
        for template, notebook in zip(self.templates, notebooks, strict=True):
            prefix = f"{template.notebook.name}/" if len(self.templates) > 1 else ""
            answers |= {prefix + name: answer for name, answer in _answers_in(notebook, template, behaviours).items()}
        return answers


def _answers_in(notebook: Repaired, template: Template, behaviours: dict[str, str]) -> dict[str, Answer]:
    """`behaviours` are by exercise, which is the name that an answer is asked to define."""
    asked = {template.cells[position].name: names for position, names in template.asked.items()}
    answers = {}
    for cell in notebook.cells:
        if cell.own and cell.master and cell.is_answer:
            exercises = sorted(behaviours.keys() & {cell.master.name, *asked[cell.master.name]})
            behaviour = " ".join(behaviours[exercise] for exercise in exercises)
            answers[cell.master.name] = Answer(cell.source, cell.kind == "code", behaviour)
    added = [cell for cell in notebook.cells if cell.own and not cell.is_answer]
    if code := [cell.source for cell in added if cell.kind == "code"]:
        answers["other code"] = Answer("\n".join(code))
    if prose := [cell.source for cell in added if cell.kind != "code"]:
        answers["other text"] = Answer("\n\n".join(prose), is_code=False)
    return answers
