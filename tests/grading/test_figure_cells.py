import pytest
from plain_course import PROJECT, Course

from autograder.course.master import MasterCell
from autograder.grading.figure_cells import figures_for_later
from autograder.notebooks.matching import Template
from autograder.notebooks.repair import Placed, model_notebook
from autograder.platforms.nbgrader.masters import load_master

SETUP = "import numpy as np\nimport matplotlib.pyplot as plt\nrng = np.random.default_rng(0)\nX = np.ones(3)"


def figure(body):
    source = f"with selfcheck.figure():\n    {body}"
    return Placed("code", source, MasterCell("code", "id", source, source, source))


def own(source):
    return Placed("code", source, own=True)


@pytest.mark.parametrize(
    ("body", "below"),
    [
        ("grid = [1]", "print(grid)"),
        ("grid = [1]", "for step in range(3):\n    grid += [step]"),
        ("grid = [1]", "print(eval('grid'))"),
        ("import pandas as pd", "pd.Series()"),
        ("X[0] = 2", "print(X)"),
        ("fitted = model.fit(X)", "model.predict(X)"),
        ("plt.plot(simulate(rng))", "noise = rng.normal()"),
        ("plt.plot(np.random.normal(size=3))", "pass"),
        ("np.save('points', X)", "pass"),
    ],
)
def test_a_figure_that_leaves_something_behind_runs_in_its_place(body, below):
    assert figures_for_later([own(SETUP), figure(body), own(below)]) == set()


@pytest.mark.parametrize(
    ("body", "below"),
    [
        ("grid = [1]", "def f(grid):\n    return grid"),
        ("plt.plot(X, X.cumsum())", "plt.plot(X)"),
        ("draws = np.random.default_rng(1)", "noise = rng.normal()"),
    ],
)
def test_any_other_waits(body, below):
    assert figures_for_later([own(SETUP), figure(body), own(below)]) == {1}


def test_a_function_above_may_read_what_a_figure_sets():
    assert figures_for_later([own("def f():\n    return grid"), figure("grid = [1]"), own("f()")]) == set()


def test_a_figure_that_is_needed_brings_those_that_it_needs():
    cells = [figure("a = 1"), figure("b = 2"), figure("c = a"), figure("d = b"), own("print(c)")]
    assert figures_for_later(cells) == {1, 3}


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(folder.name for folder in (PROJECT / "solutions").glob("hw*")))
def test_no_score_of_the_bundled_course_waits_for_a_figure(name):
    for notebook in load_master(Course(PROJECT).assignment(name)).notebooks:
        figures = {position for position, cell in enumerate(notebook.cells) if cell.is_figure}
        assert figures_for_later(model_notebook(Template(notebook)).cells) == figures
