"""Stock nbgrader and we grade the same generated courses. Each difference is a row of the manual's table, or a fault.

DIFFERENTIAL_COURSES sets how many courses there are. With `-s`, each prints how often each row applied.
"""

import os
import random
import re
from collections import Counter

import pytest
from generated_course import MODELS, NOISY, POINTS, STYLES, draw_class, draw_course, files_of
from msgspec.structs import replace
from plain_course import PROJECT

from autograder.actions.grade.preparation import local_grader, open_access
from autograder.course.assignment import Assignment
from autograder.course.master import SKIP_TAG
from autograder.grading.grader import Grader
from autograder.grading.readiness import get_ready

COURSES = int(os.environ.get("DIFFERENTIAL_COURSES", "5"))
HELD = "held"
# How each row of the table begins.
ROWS = {
    "warning": "A warning, a progress bar, or the student's code writing to stderr",
    "unittest": "`unittest` reports on stderr that all passed",
    "announcement": "A test always prints a fixed text to stderr",
    "usual": "A test writes the same to stderr as for your own answers",
    "value": "A test ends in a NumPy number, `False`, NaN or a negative number",
    HELD: "The same, where your own notebook does not show what the value means",
}


def test_the_manual_has_each_row():
    manual = (PROJECT / "docs/moving.md").read_text()
    assert [row for row in ROWS.values() if f"\n| {row}" not in manual] == []


def stocks_scores(course, submissions):
    for student, files in submissions.items():
        for name, data in files.items():
            course.hand_in(student, data, name=name)
    course.nbgrader("autograde", "hw1")
    return course.auto_scores()


def our_scores(grader, student, files):
    """A hold hides all other scores, so the test that caused it is skipped and the work is graded again."""
    scores = {}
    while (result := grader.grade(student, files).result).held:
        test = re.match(r"the test (t\d+) ", result.held)
        assert test, result.held
        scores[test[1]] = HELD
        grader = without(grader, test[1])
    # A doctest that nothing checks gets stock's score, and a flag.
    assert {flag.kind for score in result.scores for flag in score.flags} <= {"printed failure"}
    return {score.cell: score.score for score in result.scores} | scores


def without(grader, name):
    [notebook], [learned] = grader.job.master.notebooks, grader.baselines.values()
    tag = {"tags": [SKIP_TAG]}
    cells = [replace(cell, metadata=cell.metadata | tag) if cell.name == name else cell for cell in notebook.cells]
    master = replace(grader.job.master, notebooks=[replace(notebook, cells=cells)])
    again = Grader(replace(grader.job, master=master), {}, grader.sandbox)
    again.baselines[again.templates[0]].runs = learned.runs
    return again


def row_for(question, answer, model, stock, ours):
    """The row that explains a difference. Wherever we depart from stock, we must be right, or hold."""
    departs = STYLES[question.style].departs
    if ours == HELD:
        return HELD if departs == "value" and model not in ("marked", "unmarked") else None
    if ours != question.worth(answer):
        # Such a test lets any answer pass, but for the noise that it makes.
        is_unchecked = question.style == "doctest, unchecked" and ours == POINTS
        return "warning" if is_unchecked and answer in NOISY else None
    if answer in NOISY and stock == 0:
        return "warning"
    return departs if stock == (POINTS if departs == "value" else 0) else None


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(COURSES))
def test_each_difference_from_stock_is_in_the_manual(tmp_path, monkeypatch, seed):
    # Under pytest a kernel leaves out what programs print.
    monkeypatch.delenv("PYTEST_CURRENT_TEST")
    rng, model = random.Random(seed), list(MODELS)[seed % len(MODELS)]
    course, questions = draw_course(tmp_path, rng, model)
    course.nbgrader("generate_assignment", "hw1")
    students = draw_class(rng, questions, all_mixed=seed >= len(MODELS))
    submissions = {student: files_of(course, questions, answers) for student, answers in students.items()}

    assignment = Assignment(course.loaded(), "hw1")
    with local_grader(assignment, confined=True) as grader:
        get_ready(grader, open_access(assignment))
        ours = {student: our_scores(grader, student, files) for student, files in submissions.items()}
    stock = stocks_scores(course, submissions)

    counts, faults = Counter(), []
    for student, answers in students.items():
        for question, answer in zip(questions, answers, strict=True):
            scores = stock[student][f"t{question.number}"], ours[student][f"t{question.number}"]
            row = "the same" if scores[0] == scores[1] else row_for(question, answer, model, *scores)
            counts[row] += 1
            if not row:
                faults.append(f"{question.style}, on an answer that is '{answer}': stock {scores[0]}, ours {scores[1]}")
    print(model, dict(counts))
    assert faults == []
