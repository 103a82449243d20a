"""`new` writes each kind of question ready to release, and students' answers to them are graded rightly."""

import json
import re
import shutil

import nbformat
import numpy as np
import pandas as pd
import pytest
from plain_course import CONFIG, Course

from autograder.actions.release.audit import check_for_release, find_holes
from autograder.actions.setup.init import init
from autograder.actions.setup.new import add_question
from autograder.actions.setup.skeletons import SKELETONS
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.course.folder import load_course
from autograder.exercises.selfcheck.assembly import selfcheck_source
from autograder.grading.simulation import filled_in
from autograder.platforms.nbgrader.masters import load_generated

NOTEBOOK = "source/hw1/hw1.ipynb"
DECLARATIONS = "course_lib/exercises/hw1"
RIGHT = {
    "balance": "balance = round(1000 * 1.05 ** 10, 2)",
    "quickest": "quickest = ' B'",
    "model": "fit = np.polyfit(X_train[:, 0], y_train, 5)\nmodel = lambda X: np.polyval(fit, X[:, 0])",
    "growth_plot": "plt.plot(2 ** np.arange(11), 'o-')\nplt.yscale('log'); plt.xlabel('t'); plt.ylabel('n')\n"
    "growth_plot = plt.gcf()\nplt.show()",
}
WRONG = {
    "balance": "balance = 1500",
    "quickest": "quickest = 'a'",
    "model": "fit = np.polyfit(X_train[:, 0], y_train, 1)\nmodel = lambda X: np.polyval(fit, X[:, 0])",
    "growth_plot": "growth_plot, ax = plt.subplots()\nax.plot(2 ** np.arange(11))",
}


def empty_course(root):
    course = Course(root)
    course.write("nbgrader_config.py", CONFIG)
    return course


@pytest.fixture(scope="module")
def every_kind(tmp_path_factory):
    course = empty_course(tmp_path_factory.mktemp("every_kind"))
    for kind in SKELETONS:
        add_question(course.loaded(), "hw1", kind=kind)
    return course


@pytest.fixture(scope="module")
def bench(every_kind, bench_for):
    with bench_for(every_kind) as bench:
        yield bench


@pytest.fixture
def course(every_kind, tmp_path):
    return Course(shutil.copytree(every_kind.root, tmp_path / "course"))


def released(course):
    return load_generated(Assignment(course.loaded(), "hw1")).released["hw1.ipynb"].encode()


def verdicts(bench, answers):
    result = bench.result(filled_in(released(bench.course), answers))
    return {score.verdict.exercise: score.verdict for score in result.scores if score.verdict}


def test_the_notebook_is_valid_and_its_release_holds_no_answer(every_kind):
    nbformat.validate(nbformat.read(every_kind.root / NOTEBOOK, as_version=4))
    text = released(every_kind).decode()
    assert not [secret for secret in ("1.05**10", '\\"b\\"', "KNeighbors", "semilogy", "Marking") if secret in text]


def test_right_answers_of_each_kind_get_full_marks(bench):
    found = verdicts(bench, RIGHT)
    assert {name: found[name].fraction for name in RIGHT} == dict.fromkeys(RIGHT, 1)


def test_wrong_answers_of_each_kind_are_explained(bench):
    found = verdicts(bench, WRONG)
    assert [found[name].fraction for name in WRONG] == [0, 0, 0.5, pytest.approx(4 / 6)]
    assert "earns interest" in found["balance"].hint and "Sorting" in found["quickest"].hint
    assert "The next tier is RMSE of at most 0.3" in found["model"].failure.reason
    assert "should have a log" in found["growth_plot"].failure.reason


def test_a_figure_with_more_than_was_asked_for_is_flagged(bench):
    answer = RIGHT["growth_plot"].replace("plt.yscale", "plt.plot(np.arange(11) ** 2); plt.yscale")
    score = bench.mark(filled_in(released(bench.course), {"growth_plot": answer}), "growth_plot_test")
    assert [flag.kind for flag in score.flags] == ["figure"]


@pytest.mark.parametrize(
    ("answers", "is_flagged"),
    [
        (
            {
                "balance": "balance = '$1,628.89'",
                "quickest": "quickest = 'option b'",
                "growth_plot": "growth_plot, ax = plt.subplots()\nplt.figure()\nplt.semilogy(2 ** np.arange(11))",
            },
            True,
        ),
        (
            {
                "balance": "balance = 'no idea'",
                "quickest": "quickest = 'a, b'",
                "growth_plot": "growth_plot, ax = plt.subplots()\nax.semilogy(days)",
            },
            False,
        ),
    ],
)
def test_an_answer_that_only_a_person_can_read_is_flagged(bench, answers, is_flagged):
    result = bench.result(filled_in(released(bench.course), answers))
    flagged = {score.verdict.exercise for score in result.scores if score.flags}
    assert (result.auto_score, flagged) == (0, set(answers) if is_flagged else set())


def test_stubs_are_unanswered(bench):
    assert {verdict.outcome for verdict in verdicts(bench, {}).values()} == {"unanswered"}


def test_no_two_parts_of_the_self_check_define_one_name(bench):
    source = selfcheck_source(bench.grader.exercises.values())
    defined = [line.split()[1].partition("(")[0] for line in source.splitlines() if line.startswith(("def ", "class "))]
    defined += [line.split()[0] for line in source.splitlines() if line[:1].isupper() and " = " in line[:30]]
    assert len(defined) == len(set(defined))


@pytest.mark.parametrize(
    ("name", "kind", "message"),
    [
        ("x", "essay", "The kinds are"),
        ("2x", "value", "cannot name"),
        ("max", "function", "something else"),
        ("ax", "plot", "something else"),
        ("balance", "written", "already"),
    ],
)
def test_what_cannot_work_is_refused_and_nothing_is_written(course, name, kind, message):
    before = (course.root / NOTEBOOK).read_bytes()
    with pytest.raises(Refusal, match=message):
        add_question(course.loaded(), "hw1", name, kind)
    assert (course.root / NOTEBOOK).read_bytes() == before


def test_a_damaged_notebook_is_left_as_it_is(course):
    course.write(NOTEBOOK, "{")
    with pytest.raises(Refusal, match="not a readable notebook"):
        add_question(course.loaded(), "hw1", "other")


def test_a_written_question_needs_no_declaration(tmp_path):
    course = empty_course(tmp_path)
    assert add_question(course.loaded(), "hw1", "why", "written") == [tmp_path / NOTEBOOK]
    assert "selfcheck" not in json.dumps(json.loads((tmp_path / NOTEBOOK).read_text()))


def test_a_blank_course_holds_nothing_of_the_bundled_one(tmp_path):
    init(root := tmp_path / "Geology 101", blank=True)
    course = load_course(root)
    assert (course.id, course.assignments()) == ("Geology-101", [])
    texts = [file.read_text() for file in root.rglob("*") if file.suffix in (".py", ".ini", ".json", ".ipynb")]
    assert not re.search("statlearn|bundled notebooks|least_squares", "".join(texts))
    assert add_question(course, "hw1", "depth", "value")[0] == root / "solutions/hw1/hw1.ipynb"


@pytest.mark.slow
def test_every_kind_is_free_of_holes(every_kind):
    assert not any(find_holes(every_kind.loaded(), "hw1").values())


@pytest.mark.slow
@pytest.mark.parametrize(
    ("file", "old", "changed", "message"),
    [
        (NOTEBOOK, "# quickest = one letter, in quotes", "quickest = 'b'", "the stub that students get has full marks"),
        (NOTEBOOK, "1.05**10", "1.05**9", "the model answer loses points: it gives 1551"),
        (f"{DECLARATIONS}/balance.py", "{1500:", "{1628.9:", "the mistake 1628.9 keeps full marks"),
        (f"{DECLARATIONS}/model.py", "{0.55: 0.5, 0.3: 1}", "{0.9: 1}", "a constant prediction gets full marks"),
        (f"{DECLARATIONS}/model.py", "0.3: 1", "0.1: 1", "The next tier is RMSE of at most 0.1"),
        (f"{DECLARATIONS}/model.py", "default_rng(2)", "default_rng()", "differ from run to run"),
    ],
)
def test_a_real_fault_of_each_kind_stops_the_release(course, file, old, changed, message):
    course.edit(file, old, changed)
    with pytest.raises(Refusal, match=message):
        check_for_release(course.loaded(), "hw1")


@pytest.mark.slow
def test_held_out_rows_in_a_released_file_stop_the_release(course):
    rng = np.random.default_rng(2)
    x = rng.uniform(-3, 3, 400)
    rows = pd.DataFrame({"y": np.sin(x) + rng.normal(scale=0.2, size=400), "x": x})
    rows[["x"]].to_csv(course.root / "source/hw1/features.csv")
    assert check_for_release(course.loaded(), "hw1").warnings == []
    rows.to_csv(course.root / "source/hw1/all.csv", sep=";")
    with pytest.raises(Refusal, match=r"with their labels, in source/hw1/all\.csv"):
        check_for_release(course.loaded(), "hw1")


@pytest.mark.slow
def test_held_out_rows_stop_nbgraders_own_generate_too(course):
    rng = np.random.default_rng(2)
    x = rng.uniform(-3, 3, 400)
    rows = pd.DataFrame({"y": np.sin(x) + rng.normal(scale=0.2, size=400), "x": x})
    rows.to_csv(course.root / "source/hw1/all.csv")
    course.configure("c.GenerateAssignment.exporter_class = 'autograder.bridge.routes.Generate'")
    refused = course.nbgrader("generate_assignment", "hw1", "--force", check=False)
    assert refused.returncode
    assert "with their labels" in refused.stdout
    assert not (course.loaded().folder("release", "hw1") / "all.csv").exists()


@pytest.mark.slow
@pytest.mark.parametrize(("cell_seconds", "training_seconds", "outcome"), [(1, 30, "right"), (30, 1, "timed out")])
def test_training_has_a_time_limit_of_its_own(tmp_path, bench_for, cell_seconds, training_seconds, outcome):
    course = empty_course(tmp_path)
    course.write("nbgrader_config.py", f"{CONFIG}\nc.Execute.timeout = {cell_seconds}\n")
    add_question(course.loaded(), "hw1", kind="score")
    course.edit(f"{DECLARATIONS}/model.py", "training_seconds=60", f"training_seconds={training_seconds}")
    slow = """import time
def train():
    end = time.process_time() + 2
    while time.process_time() < end: pass
    return lambda X: np.sin(X[:, 0])
model = train()"""
    with bench_for(course) as bench:
        assert verdicts(bench, {"model": slow})["model"].outcome == outcome
