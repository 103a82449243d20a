"""Courses with simulated classes, in which no two submissions are the same."""

import json
import random
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from autograder.actions.classroom.opening import open_course
from autograder.actions.grade.preparation import checked_exercises
from autograder.actions.release.release import write_release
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
DECLARATION = """import numpy as np
from autograder.exercises import Exercise

def total(xs):
    return np.sum(xs)

summing = Exercise(total)
summing.example(np.array([1.0, 2.0]))

@summing.cases("any")
def any_numbers(rng):
    return rng.normal(size=5)
"""
JUDGED = 'selfcheck.check("total")\n### BEGIN HIDDEN TESTS\nraise RuntimeError("judged")\n### END HIDDEN TESTS'
TOTALS = ["np.sum(xs)", "np.sum(xs)", "np.sum(xs[1:])", "np.mean(xs)"]
ESSAY = "### BEGIN SOLUTION\nIt is linear.\n\nMarking guide:\n- (1 point) Linear\n- (1 point) Why\n### END SOLUTION"
WORDS = "the time grows with each entry of list once twice so linear quadratic since loop reads sum takes steps"


def _metadata(name: str, **roles: object) -> dict[str, object]:
    flags = {"grade": False, "solution": False, "locked": False, "task": False}
    return {"nbgrader": {"grade_id": name, "schema_version": 3, **flags, **roles}}


def _graded(source: str, name: str, **roles: object) -> nbformat.NotebookNode:
    return new_code_cell(source, metadata=_metadata(name, **roles))


def write_plain_course(root: Path, figures: bool = False, rounds: int = ROUNDS) -> None:
    cells = [_graded(SETUP, "setup", locked=True)]
    for number, (signature, right, _, test) in enumerate(QUESTIONS):
        model = f"def {signature}:\n    ### BEGIN SOLUTION\n    return {right}\n    ### END SOLUTION"
        hidden = f"### BEGIN HIDDEN TESTS\nfor _ in range({rounds}):\n    {test}\n### END HIDDEN TESTS"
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


def write_mixed_course(root: Path) -> None:
    """The plain course, with the judged exercise `total` and the written answer `why`, generated."""
    write_plain_course(root, rounds=1)  # Its grading is only the way to what is timed.
    notebook = nbformat.read(root / "source/hw/hw.ipynb", 4)
    model = "def total(xs):\n    ### BEGIN SOLUTION\n    return sum(xs)\n    ### END SOLUTION"
    notebook.cells += [
        _graded("import selfcheck", "helper", locked=True),
        _graded(model, "total", solution=True),
        _graded(JUDGED, "total_test", grade=True, locked=True, points=2),
        new_markdown_cell(ESSAY, metadata=_metadata("why", grade=True, solution=True, points=2)),
    ]
    nbformat.write(notebook, root / "source/hw/hw.ipynb")
    write_files(root, {"course_lib/__init__.py": b"", "course_lib/exercises/hw/total.py": DECLARATION.encode()})
    write_release(Assignment(open_course(root), "hw"))


def hand_in_mixed(root: Path, students: int) -> dict[str, float]:
    """Returns the score that each student should get, without the written answer."""
    released, scores = read_trusted(root / "release/hw", []), {}
    for student in (f"s{number:05}" for number in range(students)):
        rng = random.Random(student)
        answers, scores[student] = {}, 0.0
        for number, (signature, right, wrong, _) in enumerate(QUESTIONS):
            body = rng.choice([right] * 4 + [wrong])
            answers[f"q{number}"] = f"def {signature}:\n    return {body}  # {student}"
            scores[student] += body == right
        body = rng.choice(TOTALS)
        answers["total"] = f"def total(xs):\n    return {body}  # {student}"
        scores[student] += 2 * (body == TOTALS[0])
        answers["why"] = " ".join(rng.choices(WORDS.split(), k=40))
        work = {"hw.ipynb": filled_in(released["hw.ipynb"], answers), "timestamp.txt": STAMP}
        write_files(root / "submitted" / student / "hw", released | work)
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
