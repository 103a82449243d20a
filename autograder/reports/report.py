"""One page on a class, to project in the next lecture: names appear only in its last, folded part."""

import statistics
from collections import defaultdict

from autograder.course.facts import now
from autograder.policy.grades import ClassGrades, Grade
from autograder.reports.rendering import render
from autograder.reports.sentences import staff_notes
from autograder.reports.tally import Tally


def report_page(sheet: ClassGrades, with_keys: bool = True) -> str:
    """Unless `with_keys`, it leaves out the wrong answers to fixed questions, which would tell the right ones."""
    tally = Tally(sheet.rules, sheet.points, sheet.names)
    for position, grade in enumerate(sheet.grades):
        tally.put(position, grade)
    return _page(
        tally,
        with_keys,
        sheet=sheet,
        needs=_needs(sheet.grades),
        repairs=_repairs(sheet.grades),
        staff_notes=staff_notes,
    )


def projected_page(tally: Tally, with_keys: bool = True) -> str:
    """The report without its part for staff."""
    return _page(tally, with_keys, sheet=None)


def _page(tally: Tally, with_keys: bool, **for_staff: object) -> str:
    scores = list(tally.scores.values())
    named, unknown = tally.largest_first(is_named=True), tally.largest_first(is_named=False)
    held_back = {group.question for group in named + unknown if group.is_fixed and not with_keys}
    return render(
        "report.html",
        tally=tally,
        made=now().astimezone(tally.rules.zone),
        scores=scores,
        median=statistics.median(scores or [0]),
        tallest=max(counts.total() for counts in tally.bins),
        mistakes=[group for group in named if group.question not in held_back],
        unknown=[group for group in unknown if group.question not in held_back],
        held_back=held_back,
        **for_staff,
    )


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
        for repair in dict.fromkeys(repair.text for notebook in student.notebooks for repair in notebook.repairs):
            repaired[repair].append(student.student)
    return repaired
