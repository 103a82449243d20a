"""`new` writes an exercise that is clean, and the audit names each way in which an instructor can spoil it."""

import shutil

import pytest
from plain_course import CONFIG, PROJECT, Course, run

from autograder.actions.release.audit import check_for_release, find_holes
from autograder.actions.release.release import student_files
from autograder.actions.setup.new import add_question
from autograder.course.assignment import Assignment
from autograder.course.errors import Refusal
from autograder.exercises.auditing.audit import declaration_holes

NOTEBOOK, DECLARATION = "source/hw1/hw1.ipynb", "course_lib/exercises/hw1/spread.py"


@pytest.fixture(scope="module")
def skeleton(tmp_path_factory):
    course = Course(tmp_path_factory.mktemp("skeleton"))
    course.write("nbgrader_config.py", CONFIG)
    add_question(course.loaded(), "hw1", "spread")
    return course


@pytest.fixture
def course(skeleton, tmp_path):
    return Course(shutil.copytree(skeleton.root, tmp_path / "course"))


@pytest.mark.slow
def test_the_skeleton_is_clean_also_with_a_second_exercise(course):
    add_question(course.loaded(), "hw1", "second")
    assert "no holes in 2 judged" in course.autograder("audit").stdout
    with pytest.raises(Refusal, match="already"):
        add_question(course.loaded(), "hw1", "second")


SLIPS = {
    "wrong model answer": (
        NOTEBOOK,
        "max(values) - min(values)",
        "max(values) - abs(min(values))",
        "model answer loses",
    ),
    "misnamed answer cell": (
        NOTEBOOK,
        '"grade_id": "spread"',
        '"grade_id": "sprad"',
        "no answer cell has the id spread",
    ),
    "misnamed test cell": (NOTEBOOK, '"grade_id": "spread_test"', '"grade_id": "t"', "Change that to spread_test"),
    "points": (NOTEBOOK, "(3 points)", "(5 points)", "add up to 3 points"),
    "no guard": (NOTEBOOK, "raise RuntimeError", "print", "must be one line"),
    "missing declaration": (DECLARATION, "Exercise(spread)", "Exercise(spread, name='other')", "has no declaration"),
    "syntax": (DECLARATION, "def ends(values):", "def ends(values)", "cannot be loaded: SyntaxError"),
    "reference raises": (DECLARATION, "np.max(values) - np.min", "values[1] - np.min", "the reference, on a case of"),
    "random reference": (DECLARATION, "np.max(values) - np.min", "np.random.rand() - np.min", "from run to run"),
    "no markers": (NOTEBOOK, " SOLUTION", "", "no signature for spread"),
    "one marker": (NOTEBOOK, "END SOLUTION", "", "at the cell that starts `def spread"),
    "mistake survives": (DECLARATION, "np.ptp(np.abs(values))", "np.ptp(values)", "without_signs keeps full marks"),
    "two mistakes alike": (DECLARATION, "values[-1] - values[0]", "max(values)", "ends is taken for largest"),
    "constant scores": (DECLARATION, "(1, 2, 3, 10, 50)", "(1, 1)", "a constant passes 'positive values'"),
    "alternative fails": (DECLARATION, "ordered[-1] - ordered[0]", "ordered[-1]", "by_sorting loses points"),
    "mutant survives": (
        DECLARATION,
        "- np.min(values)\n",
        "- np.min(values) if len(values) < 99 else 0\n",
        "a mutant keeps",
    ),
    "accept says nothing": (
        DECLARATION,
        "Exercise(spread)",
        "Exercise(spread, accept=lambda *a: None)",
        "must return True",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("slip", SLIPS)
def test_a_slip_is_a_hole_that_names_its_file(course, slip):
    file, old, changed, message = SLIPS[slip]
    course.edit(file, old, changed)
    holes = [hole for found in find_holes(course.loaded(), "hw1").values() for hole in found]
    assert [hole for hole in holes if message in hole and file in hole], holes


FAULTS = {
    "wrong model answer": SLIPS["wrong model answer"],
    "alternative fails": SLIPS["alternative fails"],
    "mistake survives": SLIPS["mistake survives"],
    "the stub is the answer": (
        NOTEBOOK,
        "    ### BEGIN SOLUTION",
        "    return np.ptp(values)\\n    ### BEGIN SOLUTION",
        "stub",
    ),
    "a constant is right": (DECLARATION, "np.max(values) - np.min(values)", "1", "a constant gets full marks"),
    "a number as the reference": (DECLARATION, "Exercise(spread)", "Exercise(4.5)", "takes the right function"),
    "an object as a mistake": (
        DECLARATION,
        "exercise.example(",
        "exercise.mistake('No.')(object()), (",
        "must be a function",
    ),
}


@pytest.mark.slow
@pytest.mark.parametrize("slip", FAULTS)
def test_a_real_fault_stops_the_release(course, slip):
    file, old, changed, message = FAULTS[slip]
    course.edit(file, old, changed)
    with pytest.raises(Refusal, match=message):
        check_for_release(course.loaded(), "hw1")


BARE = """
from autograder.exercises import Exercise

def spread(values):
    return max(values) - min(values)

exercise = Exercise(spread)
exercise.cases("any")(lambda rng: rng.normal(size=5))
"""
COPIES = """
@exercise.alternative
def again(values):
    return spread(values)

@exercise.alternative
def once_more(values):
    return again(list(values))
"""


def test_quotas_are_for_the_audit_alone_and_copies_do_not_count(course):
    course.write(DECLARATION, BARE + COPIES)
    course.edit(*SLIPS["points"][:3])
    [warning] = check_for_release(course.loaded(), "hw1").warnings
    assert "add up to 3 points" in warning
    holes = "\n".join(find_holes(course.loaded(), "hw1", mutants=False)["spread"])
    assert "does not count: again, once_more" in holes and "3 known mistakes" in holes and "a public case" in holes


@pytest.mark.slow
def test_a_release_checks_again_only_the_declarations_that_a_change_can_reach(course, monkeypatch):
    checked = []

    def watched(exercise, *options):
        checked.append(exercise.name)
        return declaration_holes(exercise, *options)

    def release():
        checked.clear()
        check_for_release(course.loaded(), "hw1")
        return sorted(checked)

    monkeypatch.setattr("autograder.actions.release.audit.declaration_holes", watched)
    add_question(course.loaded(), "hw1", "why", "choice")
    assert (release(), release()) == (["spread", "why"], [])
    course.edit(DECLARATION, "The reference", "Our reference")
    assert release() == ["spread"]
    course.edit("course_lib/exercises/hw1/why.py", "import Choice", "import Choice\nfrom . import spread")
    release()
    course.edit(*SLIPS["mistake survives"][:3])
    for _ in range(2):
        with pytest.raises(Refusal, match="keeps full marks"):
            release()
        assert "spread" in checked
    course.edit(DECLARATION, "np.ptp(values)", "0")
    assert release() == ["spread", "why"]


@pytest.mark.slow
def test_a_release_does_not_repeat_a_clean_audit_and_its_progress_reaches_the_end(course, monkeypatch):
    assert not any(find_holes(course.loaded(), "hw1", mutants=False).values())
    monkeypatch.setattr("autograder.actions.release.audit.declaration_holes", lambda *_: pytest.fail("checked again"))
    steps = []
    checked = check_for_release(course.loaded(), "hw1", lambda done, total: steps.append((done, total)))
    assert steps == [(1, 1)]
    assert checked.selfcheck.encode() == student_files(Assignment(course.loaded(), "hw1"))["selfcheck.py"]


@pytest.mark.slow
def test_a_hole_fails_the_audit_the_release_and_pytest(course):
    course.edit(*SLIPS["mistake survives"][:3])
    assert course.autograder("audit", "hw1", check=False).returncode == 1
    assert "was not released" in course.autograder("release", "hw1", check=False).stdout
    assert not (course.root / "release").exists()
    shutil.copy(PROJECT / "test_course.py", course.root)
    assert "1 failed, 1 passed" in run(course.root, "pytest", check=False).stdout


def test_copies_of_the_solutions_are_not_released(course):
    shutil.copy(course.root / NOTEBOOK, course.root / f"{NOTEBOOK}.bak")
    assert set(student_files(course.assignment())) == {"hw1.ipynb", "selfcheck.py"}
    shutil.copy(course.root / NOTEBOOK, course.root / "source/hw1/hw1.html")
    with pytest.raises(Refusal, match=r"hw1\.html holds solutions"):
        student_files(course.assignment())
