"""One page on a class, to project in the next lecture: names appear only in its last, folded part."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from autograder.course.results import AutoScore
from autograder.policy.standing import CellScore, ClassStanding, Standing
from autograder.reports.rendering import render
from autograder.reports.scores import Scored, scored_cells

BINS = 10
SCORED = ("graded", "flagged", "unmarked")


@dataclass(frozen=True)
class Answer:
    student: str
    cell: Scored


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


def report_page(standing: ClassStanding) -> str:
    scored = [student for student in standing.students if student.status in SCORED]
    answers = defaultdict(list)
    for student in scored:
        for cell in scored_cells(student):
            answers[cell.notebook, cell.id].append(Answer(student.student, cell))
    several = len({cell.notebook for cell in standing.cells}) > 1
    exercises = [
        (f"{cell.notebook}: " * several + given[0].cell.name, cell, given)
        for cell in standing.cells
        if (given := answers[cell.notebook, cell.cell])
    ]
    difficulties = [_difficulty(*exercise) for exercise in exercises]
    scores = [_score_so_far(student) for student in scored]
    bins = _bins(scored, standing.max_score)
    return render(
        "report.html",
        standing=standing,
        needs=_needs(standing.students),
        scores=scores,
        median=statistics.median(scores or [0]),
        bins=bins,
        tallest=max(counts.total() for counts in bins),
        difficulties=sorted(difficulties, key=lambda row: (row.share is None, row.share)),
        mistakes=_grouped(exercises, _mistake),
        unknown=_grouped(exercises, _unknown_behaviour),
        repairs=_repairs(standing.students),
    )


def _score_so_far(student: Standing) -> float:
    return max(0.0, sum(cell.score or 0 for cell in student.cells) - sum(student.penalties.values()))


def _bins(students: list[Standing], max_score: float) -> list[Counter[str]]:
    bins = [Counter[str]() for _ in range(BINS)]
    for student in students:
        position = int(round(BINS * _score_so_far(student) / (max_score or 1), 6))
        bins[min(position, BINS - 1)]["provisional" if student.status == "unmarked" else "final"] += 1
    return bins


def _difficulty(label: str, cell: CellScore, answers: list[Answer]) -> Difficulty:
    cells = [answer.cell for answer in answers]
    shares = [c.score / c.points if c.points else c.level == "full" for c in cells if c.score is not None]
    marks = [c.mark for c in cells if c.mark and c.fell_short]
    # An answer that fails every group says nothing on which of them is hard.
    groups = [mark.verdict.groups for mark in marks if mark.verdict and mark.verdict.fraction]
    failed = Counter(title for passed in groups for title in passed if not passed[title])
    return Difficulty(
        label,
        cell.points,
        Counter(c.level for c in cells),
        statistics.fmean(shares) if 2 * len(shares) > len(cells) else None,
        sum(mark.outcome == "unanswered" for mark in marks),
        failed.most_common(1)[0] if failed else None,
    )


def _grouped(
    exercises: list[tuple[str, CellScore, list[Answer]]], likeness: Callable[[AutoScore], Hashable]
) -> list[Alike]:
    """The wrong answers of equal, non-empty likeness, with the largest group first."""
    groups: dict[Hashable, Alike] = {}
    for label, _, answers in exercises:
        for answer in answers:
            mark = answer.cell.mark
            if mark and answer.cell.fell_short and mark.outcome != "unanswered" and (key := likeness(mark)):
                groups.setdefault((label, key), Alike(label, mark, [])).students.append(answer.student)
    return sorted(groups.values(), key=lambda group: -len(group.students))


def _mistake(mark: AutoScore) -> str:
    return mark.verdict.mistake if mark.verdict else ""


def _unknown_behaviour(mark: AutoScore) -> str:
    if _mistake(mark) or mark.outcome in ("right", "manual"):
        return ""
    if mark.verdict:
        # Where model answers stood in, the groups that passed are all that is known.
        return mark.verdict.behaviour or repr(mark.verdict.groups)
    return mark.detail or mark.outcome


def _needs(students: list[Standing]) -> dict[str, list[Standing]]:
    """Who needs a person, by cause. Unmarked work may be flagged too, which its status does not tell."""
    needs = {
        "held": [one for one in students if one.status == "held"],
        "flagged": [one for one in students if any(cell.flags for cell in one.cells)],
        "with notes": [one for one in students if one.status == "graded" and one.notes],
    }
    for status in ("not graded", "missing", "unmarked"):
        needs[status] = [one for one in students if one.status == status]
    return {cause: group for cause, group in needs.items() if group}


def _repairs(students: list[Standing]) -> dict[str, list[str]]:
    repaired = defaultdict(list)
    for student in students:
        notebooks = student.result.notebooks if student.result else []
        for repair in dict.fromkeys(repair.text for notebook in notebooks for repair in notebook.repairs):
            repaired[repair].append(student.student)
    return repaired
