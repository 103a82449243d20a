import json

import pytest
from judged_course import DECLARATIONS, RIGHT, SLOPE, answered, judged_cell
from plain_course import CONFIG, Course, answer_cell, cell, notebook_of

from autograder.grading.model_figures import LABEL

RANDOM_TOTAL = "def total(xs):\n    return np.sum(np.random.default_rng().permutation(xs))"
FIGURES = {
    "sum": "row = np.arange(size); print(total(row))",
    "shares": "row = np.ones(size); print(np.array(shares(row)))",
    "after": "print(np.array(shares(row * 3)))",
    "given": "print(scale * size)",
    "unjudged": "print(guess)",
    "personal": "print(slope)",
    "looked_up": "print(globals()['guess'])",
    "warned": "import warnings; warnings.warn('look'); print(total(np.ones(2)))",
}


def course_with_figures(root, total=RIGHT["total"], declarations=DECLARATIONS):
    course = Course(root)
    cells = [cell("import numpy as np\nimport sympy as sp\nimport selfcheck\nx = sp.Symbol('x')", "setup")]
    cells += [cell("import pandas as pd\nsize = 2\nscale = np.ones(2)", "data")]
    cells.append(cell("### BEGIN SOLUTION\nguess = 7\n### END SOLUTION", "guess", solution=True))
    for name, source in (RIGHT | {"total": total}).items():
        cells += [answer_cell(name, source), judged_cell(name)]
    cells += [cell(SLOPE.format("instructor"), "slope", solution=True), judged_cell("slope")]
    cells += [cell(f"with selfcheck.figure():\n    {body}", f"{name}_figure") for name, body in FIGURES.items()]
    course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of(cells)))
    course.write("course_lib/exercises/hw1/all.py", declarations)
    course.write("course_lib/__init__.py", "")
    course.write("nbgrader_config.py", CONFIG)
    course.generate()
    return course


@pytest.fixture(scope="module")
def bench(tmp_path_factory, bench_for):
    with bench_for(course_with_figures(tmp_path_factory.mktemp("figures"))) as bench:
        yield bench


def figures(bench, work):
    """What each figure printed, and which of them are the model's."""
    texts = {}
    for one in json.loads(bench.graded(work).notebooks["hw1.ipynb"])["cells"]:
        name = one["metadata"].get("nbgrader", {}).get("grade_id", "")
        if name.endswith("_figure"):
            texts[name.removesuffix("_figure")] = "".join(output.get("text", "") for output in one["outputs"])
    return texts, {name for name, text in texts.items() if LABEL.text in text}


def test_only_a_figure_of_right_answers_and_given_code_is_the_models(bench):
    work = answered(bench.course, guess="guess = 7").add("import numpy as np", after="total")
    texts, models = figures(bench, work)
    assert models == {"sum", "shares", "after", "given"}
    assert texts["shares"] == f"[0.5 0.5]\n{LABEL.text}"
    assert (texts["unjudged"], texts["personal"]) == ("7\n", "14*x\n")


def test_a_wrong_answer_is_drawn_as_it_is(bench):
    texts, models = figures(bench, answered(bench.course, shares="def shares(xs):\n    return xs"))
    assert models == {"sum", "given"}
    assert (texts["shares"], texts["after"]) == ("[1. 1.]\n", "[3. 3.]\n")


def test_an_answer_that_is_right_only_with_a_model_answer_in_place_is_drawn_as_it_is(bench):
    texts, models = figures(bench, answered(bench.course, total="def total(xs):\n    return 4.0"))
    assert models == {"given"}
    assert texts["shares"] == "[0.25 0.25]\n"


def test_a_missing_answer_is_not_given_away(bench):
    texts, _ = figures(bench, answered(bench.course))
    assert "7" not in texts["unjudged"] + texts["looked_up"]


@pytest.mark.parametrize("change", ["scale = scale * 5", "scale[:] = 5", "np.copyto(scale, 5)"])
def test_data_that_the_student_changed_is_drawn_as_it_is(bench, change):
    texts, _ = figures(bench, answered(bench.course).add(change, after="total"))
    assert texts["given"] == "[10. 10.]\n"


def test_a_right_answer_may_use_the_data_but_not_change_it(bench):
    assert "given" in figures(bench, answered(bench.course, total=RIGHT["total"] + "\nprint(total(scale))"))[1]
    assert figures(bench, answered(bench.course, total=RIGHT["total"] + "\nscale[:] = 5"))[0]["given"] == "[10. 10.]\n"


def test_work_that_comes_with_other_files_is_drawn_as_it_is(bench):
    assert figures(bench, {"hw1.ipynb": answered(bench.course), "data.csv": b"1"})[1] == set()


@pytest.mark.slow
def test_a_random_answer_is_drawn_as_it_is(tmp_path, bench_for):
    declarations = DECLARATIONS.replace("Exercise(total,", "Exercise(total, accept=lambda got, *_: True,")
    with bench_for(course_with_figures(tmp_path, RANDOM_TOTAL, declarations)) as bench:
        assert "sum" not in figures(bench, answered(bench.course))[1]
