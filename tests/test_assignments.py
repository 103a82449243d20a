"""The bundled course, as students get it and as the engine grades it."""

import json
import shutil
import sys

import nbformat
import pytest
from nbgrader.validator import Validator
from plain_course import PROJECT, Course

from autograder.actions.release.release import student_files
from autograder.course.files import read_trusted
from autograder.course.rubrics import model_answer_of, rubric_of
from autograder.grading.judging import verdict_on
from autograder.grading.simulation import SimulatedClass, as_answers, filled_in
from autograder.sandbox.wire import Run

pytestmark = pytest.mark.slow

COURSE = Course(PROJECT, "assignments")
HOMEWORKS = [pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in COURSE.loaded().assignments()]
WITHOUT_US = "import sys\nsys.modules['autograder'] = sys.modules['course_lib'] = None"


@pytest.fixture(scope="module", params=HOMEWORKS)
def homework(request, bench_for):
    with bench_for(COURSE, request.param) as bench:
        bench.name, bench.master = request.param, bench.grader.job.master.notebooks[0]
        bench.released = read_trusted(COURSE.release_folder / bench.name, ["__pycache__", ".*"])
        bench.blank = bench.released[f"{bench.name}.ipynb"]
        bench.models = SimulatedClass(bench.master, {}).answers("student", skill=1)
        yield bench


def marks(homework, answers):
    result = homework.result({f"{homework.name}.ipynb": filled_in(homework.blank, answers)})
    assert not result.held
    assert not result.notebooks[0].repairs or answers != homework.models
    return {mark.verdict.exercise: mark for mark in result.scores if mark.verdict}


def test_the_released_folder_is_current(homework):
    assert homework.released == student_files(COURSE.assignment(homework.name)), "run `make assignments`"
    source = json.loads((PROJECT / "solutions" / homework.name / f"{homework.name}.ipynb").read_bytes())
    assert not any(cell.get("outputs") for cell in source["cells"])


def test_the_released_folder_gives_nothing_away(homework):
    helper = homework.released["selfcheck.py"].decode()
    notebook = "\n".join(cell.released for cell in homework.master.cells)
    everything = "\n".join(data.decode() for data in homework.released.values()) + notebook
    assert not [
        word
        for word in ("course_lib", "SOLUTION", "HIDDEN", "import autograder", "from autograder")
        if word in everything
    ]
    for cell in homework.master.cells:
        written = [
            line.strip() for line in cell.model.splitlines() if line not in cell.released and "SOLUTION" not in line
        ]
        assert not [line for line in written if len(line) > 30 and line in everything]
    for suite in homework.grader.suites.values():
        assert not [case for case in suite.cases if len(case.arguments) > 200 and repr(case.arguments) in helper]


def test_each_written_answer_has_a_rubric_that_adds_up(homework):
    written = [cell for cell in homework.master.cells if cell.is_answer and cell.is_graded]
    assert written
    for cell in written:
        rubric = rubric_of(cell)
        assert 3 <= len(rubric) <= 6
        assert sum(item.points for item in rubric) == cell.points
        assert not any(item.text in model_answer_of(cell) for item in rubric)


def test_model_answers_get_full_marks_and_a_blank_gets_none(homework):
    assert all(mark.score == mark.points and not mark.flags for mark in marks(homework, homework.models).values())
    blank = homework.graded({f"{homework.name}.ipynb": homework.blank})
    assert {(mark.score, mark.outcome) for mark in blank.result.scores} == {(0, "unanswered")}
    cells = json.loads(blank.notebooks[f"{homework.name}.ipynb"])["cells"]
    figures = [cell for cell in cells if "with selfcheck.figure()" in cell["source"]]
    assert figures
    assert all("This needs" in cell["outputs"][-1].get("text", "") for cell in figures)


def test_mistakes_lose_points_and_get_their_hints_through_the_engine(homework):
    """The audit tries each mistake in its own process. Here each is typed into a student's."""
    tried = 0
    with homework.grader.session({}) as session:
        session.run(Run("import numpy as np", "given", 10))
        for suite in homework.grader.suites.values():
            for mistake in suite.exercise.mistakes:
                for answer in as_answers(suite.exercise, [mistake.function]):
                    session.run(Run(answer, "given", 10))
                    verdict = verdict_on(suite, session.ask(suite, suite.cases, 10))
                    assert (verdict.fraction < 1, verdict.hint) == (True, mistake.hint)
                    tried += 1
    assert tried >= 5


def test_it_runs_and_validates_in_a_kernel_that_cannot_import_us(homework, tmp_path):
    folder = shutil.copytree(COURSE.release_folder / homework.name, tmp_path / homework.name)
    validator = Validator(validate_all=True)
    for name, answers in [("blank", {}), ("model", homework.models)]:
        notebook = nbformat.reads(filled_in(homework.blank, answers).decode(), 4)
        notebook.cells.insert(0, nbformat.v4.new_code_cell(WITHOUT_US))
        nbformat.write(notebook, folder / f"{name}.ipynb")
    assert validator.validate(str(folder / "model.ipynb")) == {}
    failed = validator.validate(str(folder / "blank.ipynb"))["failed"]
    assert sum("selfcheck.check" in cell["source"] for cell in failed) == len(homework.grader.exercises)


def test_the_self_check_gives_a_hint(tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(shutil.copytree(COURSE.release_folder / "hw1", tmp_path / "hw1"))
    monkeypatch.delitem(sys.modules, "selfcheck", raising=False)
    with pytest.raises(AssertionError, match=r"(?s)yours:.*expected:.*Hint: .*mean"):
        exec("import selfcheck\ndef rss(beta, X, y): return ((y - X @ beta) ** 2).mean()\nselfcheck.check('rss')", {})


OWN_PLOT = """
path_plot = plt.figure()
for name, column in zip(NAMES, np.transpose(lasso_path(Z, centred, PENALTIES))):
    plt.semilogx(PENALTIES, column, "o-", label=name)
plt.axhline(0, color="gray")
plt.xlabel("lambda"), plt.ylabel("beta"), plt.legend()
"""
FROM_THE_FIGURE = "kept_features = [n for n, b in zip(NAMES, all_fits[held_out_errors.argmin()]) if b]"
LINEAR_MODEL = """
def my_model(X):
    return responses.mean() + (X - features.mean(axis=0)) / features.std(axis=0) @ ridge(Z, centred, 30)
"""


def test_each_kind_of_question_in_hw6_as_a_student_answers_it(bench_for):
    with bench_for(COURSE, "hw6") as bench:
        bench.name, bench.blank = "hw6", (COURSE.release_folder / "hw6/hw6.ipynb").read_bytes()
        bench.models = SimulatedClass(bench.grader.job.master.notebooks[0], {}).answers("student", skill=1)

        def lost(**answers):
            found = marks(bench, bench.models | answers)
            return {name: mark.points - mark.score for name, mark in found.items() if mark.score < mark.points}

        assert lost(
            path_plot=OWN_PLOT,
            kept_features=FROM_THE_FIGURE,
            largest_penalty="largest_penalty = 4867",
            larger_penalty='larger_penalty = ["D", "b", "a"]',
            my_model=LINEAR_MODEL,
        ) == {"my_model": 9}
        # The plot, the value and the model all rest on it, and are not penalised again.
        assert lost(soft_threshold="def soft_threshold(z, t):\n    return max(z - t, 0)") == {"soft_threshold": 3}
        # The value is worked out from a skipped answer, and then from a right one that comes as a list.
        as_list = "def lasso_path(X, y, lams):\n    return [lasso(X, y, penalty).tolist() for penalty in lams]"
        skipped = "def lasso_cv_errors(X, y, folds, lams):\n    raise NotImplementedError()"
        assert "kept_features" not in lost(lasso_path=as_list, lasso_cv_errors=skipped)
