"""A small course with judged exercises of every kind, on a subject other than statistical learning."""

import json

from plain_course import CONFIG, Course, answer_cell, cell, hidden, notebook_of

DECLARATIONS = """
import functools

import numpy as np
import pandas as pd

from autograder.exercises import Exercise, Formula


def total(xs):
    return np.sum(xs)


summing = Exercise(total, forbid=["math.fsum", "statistics"], seconds=0.5)
summing.example(np.array([1.0, 2.0, 4.0]))


@summing.cases("short")
def short(rng):
    for size in (1, 2, 3):
        yield (rng.uniform(1, 9, size).round(2),)


@summing.cases("long", weight=3)
def long(rng):
    return rng.normal(size=30)


@summing.mistake("This leaves out the last entry.")
def all_but_last(xs):
    return np.sum(xs[:-1])


def shares(xs):
    return xs / np.sum(xs)


sharing = Exercise(shares, seconds=0.5)
sharing.example(np.array([1.0, 3.0]))


@sharing.cases("any")
def any_shares(rng):
    return rng.uniform(1, 9, 4)


def by_town(sales):
    return sales.groupby("town")[["amount"]].sum()


grouping = Exercise(by_town)
grouping.example(pd.DataFrame({"town": ["a", "b", "a"], "amount": [1.0, 2.0, 3.0]}))


@grouping.cases("any")
def any_sales(rng):
    return pd.DataFrame({"town": rng.choice(["x", "y", "z"], 8), "amount": rng.normal(size=8)})


def scaled(factor, x):
    return factor * np.sin(x)


def twice(f, x):
    return f(f(x))


applying = Exercise(twice)
applying.example(np.sqrt, 16.0)


@applying.cases("any")
def any_function(rng):
    return functools.partial(scaled, rng.uniform(1, 2)), rng.normal()


class Middle:
    def fit(self, y):
        self.middle = np.median(y)

    def predict(self, count):
        return np.full(count, self.middle)


def fit_then_predict(Model, y, count):
    model = Model()
    model.fit(y)
    return model.predict(count)


fitting = Exercise(Middle, probe=fit_then_predict)
fitting.example([1.0, 2.0, 9.0], 2)


@fitting.cases("any")
def any_data(rng):
    return rng.normal(size=5), 3


def slope(student, x):
    return 2 * len(student) * x


deriving = Formula(slope, personal="STUDENT_ID")
deriving.example(1.0)


@deriving.cases("any")
def any_point(rng):
    return rng.normal()
"""

RIGHT = {
    "total": "def total(xs):\n    return float(np.add.reduce(xs))",
    "shares": "def shares(xs):\n    return [x / total(xs) for x in xs]",
    "by_town": "def by_town(sales):\n    return sales.pivot_table('amount', 'town', aggfunc='sum')",
    "twice": "def twice(f, x):\n    y = f(x)\n    return f(y)",
    "Middle": "class Middle:\n    def fit(self, y):\n        self.y = sorted(y)\n"
    "    def predict(self, count):\n        return [self.y[len(self.y) // 2]] * count",
}
SLOPE = 'STUDENT_ID = "{}"\nslope = sp.diff(len(STUDENT_ID) * x**2, x)'
POINTS = 4
FULL_MARKS = 6 * POINTS


def judged_cell(name, points=POINTS):
    return cell(f'selfcheck.check("{name}")\n' + hidden('raise RuntimeError("judged")'), f"{name}_test", points=points)


def build(root):
    cells = [
        cell(
            "import numpy as np\nimport pandas as pd\nimport sympy as sp\nimport selfcheck\nx = sp.Symbol('x')", "setup"
        )
    ]
    for name, source in RIGHT.items():
        cells += [cell(f"## Write {name}", kind="markdown"), answer_cell(name, source), judged_cell(name)]
    cells += [cell(SLOPE.format("instructor"), "slope", solution=True), judged_cell("slope")]
    cells.append(cell("with selfcheck.figure():\n    print(shares(np.ones(4)))", "picture"))
    course = Course(root)
    course.write("nbgrader_config.py", CONFIG)
    course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of(cells)))
    course.write("course_lib/__init__.py", "")
    course.write("course_lib/exercises/hw1/all.py", DECLARATIONS)
    course.generate()
    return course


def answered(course, student="student", **changes):
    return course.work(**{**RIGHT, "slope": SLOPE.format(student), **changes})
