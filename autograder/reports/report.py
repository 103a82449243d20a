"""One page on a class, to project in the next lecture: names appear only in its last, folded part."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from autograder.course.facts import now
from autograder.course.results import AutoScore
from autograder.policy.grades import ClassGrades, Grade
from autograder.policy.marks import Question
from autograder.reports.projecting import Projector
from autograder.reports.rendering import render
from autograder.reports.sentences import staff_notes

BINS = 10


@dataclass(frozen=True)
class Answer:
    student: str
    question: Question


@dataclass(frozen=True)
class Difficulty:
    label: str
    points: float
    levels: Counter[str]
    share: float | None  # of the points, on average over the marked answers, once most are
    unanswered: int
    hardest_group: tuple[str, int] | None


@dataclass(frozen=True)
class Alike:
    """Wrong answers to one exercise that have something in common."""

    label: str
    example: AutoScore
    students: list[str]


def report_page(sheet: ClassGrades, with_staff_part: bool = True) -> str:
    scored = [grade for grade in sheet.grades if grade.is_scored]
    answers = defaultdict(list)
    for grade in scored:
        for question in grade.questions:
            answers[question.key].append(Answer(grade.student, question))
    has_several_notebooks = len({key.partition("/")[0] for key in sheet.points}) > 1
    exercises = []
    for given in filter(None, map(answers.get, sheet.points)):
        first = given[0].question
        exercises.append((f"{first.notebook}: {first.name}" if has_several_notebooks else first.name, given))
    difficulties = [_difficulty(*exercise) for exercise in exercises]
    scores = [grade.score_so_far or 0 for grade in scored]
    bins = _bins(scored, sheet.max_score)
    projector = Projector(sheet)
    return render(
        "report.html",
        sheet=sheet,
        made=now().astimezone(sheet.rules.zone),
        with_staff_part=with_staff_part,
        needs=_needs(sheet.grades),
        staff_notes=staff_notes,
        scores=scores,
        median=statistics.median(scores or [0]),
        bins=bins,
        tallest=max(counts.total() for counts in bins),
        difficulties=sorted(difficulties, key=lambda row: (row.share is None, row.share)),
        mistakes=_grouped(exercises, _mistake, projector),
        unknown=_grouped(exercises, _unknown_behaviour, projector),
        repairs=_repairs(sheet.grades),
    )


def _bins(grades: list[Grade], max_score: float) -> list[Counter[str]]:
    bins = [Counter[str]() for _ in range(BINS)]
    for grade in grades:
        position = int(round(BINS * (grade.score_so_far or 0) / (max_score or 1), 6))
        bins[min(position, BINS - 1)]["provisional" if grade.score is None else "final"] += 1
    return bins


def _difficulty(label: str, answers: list[Answer]) -> Difficulty:
    questions = [answer.question for answer in answers]
    shares = [_share(question) for question in questions if question.score is not None]
    scores = [question.auto for question in questions if question.fell_short]
    # An answer that fails every group says nothing on which of them is hard.
    groups = [auto.verdict.groups for auto in scores if auto.verdict and auto.verdict.fraction]
    failed = Counter(title for passed in groups for title in passed if not passed[title])
    return Difficulty(
        label,
        questions[0].points,
        Counter(question.level for question in questions),
        statistics.fmean(shares) if 2 * len(shares) > len(questions) else None,
        sum(auto.outcome == "unanswered" for auto in scores),
        failed.most_common(1)[0] if failed else None,
    )


def _share(question: Question) -> float:
    if not question.points:
        return float(question.level == "full")
    return (question.score or 0) / question.points


def _grouped(
    exercises: list[tuple[str, list[Answer]]], likeness: Callable[[AutoScore], Hashable], projector: Projector
) -> list[Alike]:
    """The wrong answers of equal, non-empty likeness, with the largest group first."""
    groups: dict[Hashable, Alike] = {}
    for label, answers in exercises:
        for answer in answers:
            auto = answer.question.auto
            if not answer.question.fell_short or auto.outcome == "unanswered" or not likeness(auto):
                continue
            # Errors that differ only in a path or a name are alike.
            key = label, likeness(auto if auto.verdict else projector.shown(auto, answer.student))
            if key not in groups:
                groups[key] = Alike(label, projector.shown(auto, answer.student), [])
            groups[key].students.append(answer.student)
    return sorted(groups.values(), key=lambda group: -len(group.students))


def _mistake(auto: AutoScore) -> str:
    return auto.verdict.mistake if auto.verdict else ""


def _unknown_behaviour(auto: AutoScore) -> str:
    if _mistake(auto) or auto.outcome in ("right", "manual"):
        return ""
    if auto.verdict:
        # Where model answers stood in, the groups that passed are all that is known.
        return auto.verdict.behaviour or repr(auto.verdict.groups)
    return auto.detail or auto.outcome


def _needs(students: list[Grade]) -> dict[str, list[Grade]]:
    """Who needs a person, by cause. Unmarked work may be flagged too, which its status does not tell."""
    needs = {
        "held": [one for one in students if one.status == "held"],
        "flagged": [one for one in students if any(question.flags for question in one.questions)],
        "with notes": [one for one in students if one.status == "graded" and one.set_aside],
    }
    for status in ("not graded", "missing", "unmarked"):
        needs[status] = [one for one in students if one.status == status]
    return {cause: group for cause, group in needs.items() if group}


def _repairs(students: list[Grade]) -> dict[str, list[str]]:
    repaired = defaultdict(list)
    for student in students:
        notebooks = student.run.result.notebooks if student.run else []
        for repair in dict.fromkeys(repair.text for notebook in notebooks for repair in notebook.repairs):
            repaired[repair].append(student.student)
    return repaired
