"""A small course with a question of each kind that a practice run must treat in its own way."""

import json

from judged_course import judged_cell
from plain_course import CONFIG, Course, answer_cell, cell, hidden, notebook_of

DECLARATIONS = """
from autograder.exercises import Choice, Exercise, Value


def total(xs):
    return float(sum(xs))


summing = Exercise(total)
summing.example([1.0, 2.0])


@summing.cases("any")
def any_list(rng):
    return (rng.uniform(1, 9, 3).round(3).tolist(),)


def mean(xs):
    return sum(xs) / len(xs)


averaging = Exercise(mean)
averaging.example([1.0, 2.0])
averaging.cases("any")(any_list)


def stretched(x):
    return 7351 * x


stretching = Exercise(stretched)


@stretching.cases("any")
def any_number(rng):
    return rng.uniform(1, 9)


factor = Value("factor", 7351, mistakes={7350: "One is missing."})
why = Choice("why", "b", of="abcd", mistakes={"a": "More data does not change the bias."})
"""

RIGHT = {
    "total": "def total(xs):\n    return sum(xs)",
    "mean": "def mean(xs):\n    return total(xs) / len(xs)",
    "factor": "factor = 7351",
    "stretched": "def stretched(x):\n    return factor * x",
    "why": "why = 'b'",
    "half": "def half(x):\n    return x / 2",
    "essay": "Because the errors cancel.",
}
SECRETS = ["7351", "90210", "One is missing", "More data does not", "cancel out in the sum"]
SEED = 424242


def build(root):
    cells = [cell("import selfcheck", "setup")]
    for name in ("total", "mean", "factor", "stretched", "why"):
        is_function = RIGHT[name].startswith("def")
        cells.append(answer_cell(name, RIGHT[name]) if is_function else cell(RIGHT[name], name, solution=True))
        cells.append(judged_cell(name))
    cells += [
        cell("with selfcheck.figure():\n    sample = [1.0, 3.0]\n    print('drawn at', mean(sample))", "picture"),
        answer_cell("half", RIGHT["half"]),
        cell("assert half(4) == 2", "half_visible", points=1),
        cell(
            "assert half(0) == 0\n" + hidden("probe = 90210\nassert half(probe + 1) == 45105.5"), "half_both", points=2
        ),
        cell("assert half(probe) > 0", "half_after", points=1),
        cell("They cancel out in the sum.", "essay", "markdown", solution=True, points=3),
    ]
    course = Course(root)
    course.write("nbgrader_config.py", f"{CONFIG}c.Autograder.seed = {SEED}\nc.Autograder.timezone = 'UTC'\n")
    course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of(cells)))
    course.write("course_lib/__init__.py", "")
    course.write("course_lib/exercises/hw1/all.py", DECLARATIONS)
    course.generate()
    return course


def answered(course, **changes):
    return course.work(**RIGHT | changes)
