"""Courses with simulated classes, in which no two submissions are the same."""

import json
import random
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from autograder.actions.grade.preparation import checked_exercises
from autograder.course.assignment import Assignment
from autograder.course.files import read_trusted, write_files
from autograder.course.folder import load_course
from autograder.grading.simulation import SimulatedClass, filled_in
from autograder.platforms.nbgrader.masters import load_master

STAMP = b"2027-01-01 12:00:00 UTC"
SETUP = "import numpy as np\nimport pandas as pd\nsales = pd.read_csv('sales.csv')"
# Each hidden test runs this often, to weigh as much as a real course's.
ROUNDS = 20
# A signature, a right body, a wrong one, and the hidden test.
QUESTIONS = [
    (
        "center(v)",
        "v - v.mean()",
        "v - v.max()",
        "np.testing.assert_allclose(center(np.arange(5.0)), [-2, -1, 0, 1, 2])",
    ),
    (
        "unit(v)",
        "v / np.linalg.norm(v)",
        "v / v.sum()",
        "np.testing.assert_allclose(unit(np.array([3, 4])), [0.6, 0.8])",
    ),
    ("gram(X)", "X.T @ X", "X @ X.T", "assert gram(np.ones((5, 2))).tolist() == [[5, 5], [5, 5]]"),
    (
        "solved(A, b)",
        "np.linalg.solve(A, b)",
        "A @ b",
        "np.testing.assert_allclose(solved(2 * np.eye(2), [2, 4]), [1, 2])",
    ),
    ("top(v, k)", "np.sort(v)[-k:]", "np.sort(v)[:k]", "assert top(np.array([5, 1, 9]), 2).tolist() == [5, 9]"),
    (
        "totals(t)",
        "t.groupby('shop').amount.sum()",
        "t.groupby('shop').amount.max()",
        "assert totals(sales)['a'] == 2450",
    ),
    ("large(t)", "t[t.amount > 90]", "t[t.amount >= 90]", "assert len(large(sales)) == 9"),
    ("ranked(t)", "t.sort_values('amount', ascending=False)", "t", "assert ranked(sales).amount.iloc[0] == 99"),
]
FIGURES = [
    "import matplotlib.pyplot as plt\nplt.plot(sales.amount, np.sqrt(sales.amount))\nplt.title('Roots');",
    "plt.hist(sales.amount)\nplt.xlabel('amount');",
]


def _graded(source: str, name: str, **roles: object) -> nbformat.NotebookNode:
    flags = {"grade": False, "solution": False, "locked": False, "task": False}
    return new_code_cell(source, metadata={"nbgrader": {"grade_id": name, "schema_version": 3, **flags, **roles}})


def write_plain_course(root: Path, figures: bool = False) -> None:
    cells = [_graded(SETUP, "setup", locked=True)]
    for number, (signature, right, _, test) in enumerate(QUESTIONS):
        model = f"def {signature}:\n    ### BEGIN SOLUTION\n    return {right}\n    ### END SOLUTION"
        hidden = f"### BEGIN HIDDEN TESTS\nfor _ in range({ROUNDS}):\n    {test}\n### END HIDDEN TESTS"
        cells += [
            new_markdown_cell(f"## Question {number}\nWrite `{signature}`."),
            _graded(model, f"q{number}", solution=True),
            _graded(hidden, f"t{number}", grade=True, locked=True, points=1),
        ]
    cells += [new_code_cell(source) for source in FIGURES if figures]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
    files = {
        "nbgrader_config.py": "c = get_config()\nc.CourseDirectory.course_id = 'bench'\n",
        "source/hw/hw.ipynb": json.dumps(new_notebook(cells=cells, metadata=kernel)),
        "source/hw/sales.csv": "shop,amount\n" + "".join(f"{'ab'[n % 2]},{n}\n" for n in range(100)),
    }
    write_files(root, {name: text.encode() for name, text in files.items()})


def hand_in_plain(root: Path, students: int) -> dict[str, float]:
    """Returns the score that each student should get."""
    released, scores = read_trusted(root / "release/hw", []), {}
    for student in (f"s{number:05}" for number in range(students)):
        rng = random.Random(student)
        rights = [rng.random() < 0.8 for _ in QUESTIONS]
        answers = {
            f"q{number}": f"def {signature}:\n    {student} = {right if is_right else wrong}\n    return {student}"
            for number, ((signature, right, wrong, _), is_right) in enumerate(zip(QUESTIONS, rights, strict=True))
        }
        work = {"hw.ipynb": filled_in(released["hw.ipynb"], answers), "timestamp.txt": STAMP}
        write_files(root / "submitted" / student / "hw", released | work)
        scores[student] = float(sum(rights))
    return scores


def hand_in_homework(root: Path, name: str, students: int, hanging: int = 0) -> dict[str, set[str]]:
    """Nine answers in ten are right. Returns the exercises on which each student should get full marks."""
    assignment = Assignment(load_course(root), name)
    master = load_master(assignment)
    exercises = checked_exercises(assignment, master)
    simulated, released = SimulatedClass(master.notebooks[0], exercises), read_trusted(root / "assignments" / name, [])
    right = {}
    for number in range(students):
        student = f"s{number:05}"
        answers = simulated.answers(student, 0.9, hangs=bool(hanging) and number % (students // hanging) == 0)
        wrong = {one for one, text in answers.items() if text in simulated.mistakes.get(one, []) or "(*args):" in text}
        right[student] = set(answers) & set(exercises) - wrong
        work = filled_in(released[f"{name}.ipynb"], {one: f"# {student}\n{text}" for one, text in answers.items()})
        write_files(root / "submitted" / student / name, released | {f"{name}.ipynb": work, "timestamp.txt": STAMP})
    return right
