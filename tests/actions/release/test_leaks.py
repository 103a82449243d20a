"""A release holds nothing that gives an answer away."""

import io
import json
import shutil
import zipfile

import pytest
from matplotlib.figure import Figure
from plain_course import answer_cell, cell, default_cells, hidden, notebook_of

from autograder.actions.grade.preparation import checked_exercises
from autograder.actions.release.audit import check_for_release
from autograder.actions.release.release import student_files
from autograder.course.errors import Refusal
from autograder.grading.practice import hidden_in_practice
from autograder.platforms.nbgrader.masters import load_master

NOTEBOOK = "source/hw1/hw1.ipynb"


def solution(text):
    return f"### BEGIN SOLUTION\n{text}\n### END SOLUTION"


def essay(source):
    return cell(source, "essay", "markdown", solution=True, points=2)


def task(source):
    return cell(source, "task", "markdown", task=True, points=2)


def released_with(course, *cells, **metadata):
    notebook = notebook_of([*default_cells(), *cells])
    notebook["metadata"] |= metadata
    course.write(NOTEBOOK, json.dumps(notebook))
    return student_files(course.assignment())


def test_pasted_pictures_and_saved_widgets_of_the_model_answers_stay_behind(course):
    answer = essay("![](attachment:the%20question.png)\n" + solution("![](attachment:answer.png)"))
    answer["attachments"] = {"the question.png": {"image/png": "ASKED"}, "answer.png": {"image/png": "SECRET"}}
    notebook = released_with(course, answer, widgets={"state": "SECRET"})["hw1.ipynb"]
    assert b"ASKED" in notebook and b"SECRET" not in notebook
    assert "answer.png" in load_master(course.assignment()).notebooks[0].cells[-1].attachments


@pytest.mark.parametrize("region", ["### {} HIDDEN TEST", "# {} hidden tests", "#{}_SOLUTION", "### {} SOLUTON"])
def test_a_misspelt_marker_stops_the_release(course, region):
    test = cell(f"{region.format('BEGIN')}\nassert double([4]) == [8]\n{region.format('END')}", "more", points=1)
    with pytest.raises(Refusal, match="does not know the marker"):
        released_with(course, test)


@pytest.mark.parametrize(
    "slip", [essay(solution("So.") + "\n\n## Rubric\n- (2 points) Says so."), task("**Marking guide**\n- (2) So.")]
)
def test_a_marking_guide_outside_its_markers_stops_the_release(course, slip):
    with pytest.raises(Refusal, match="would get the marking guide"):
        released_with(course, slip)


def test_what_is_meant_for_students_is_released(course):
    course.write("source/hw1/map.png", "picture")
    course.write("source/hw1/damaged.zip", "no archive")
    files = released_with(
        course,
        cell("# Begin solution\nx = None\n# your code\n# End solution"),
        cell(f"# Begin solution\n{solution('y = 2')}\n# End solution", "y", solution=True),
        task("Look at ![](map.png)\n\nRubric:\n- (2 points) Labels the axes."),
        essay(solution("See ![](map.png)\n\nRubric:\n- (2 points) Says so.")),
    )
    assert {"map.png", "damaged.zip"} < set(files)


def test_a_picture_that_only_a_model_answer_shows_stops_the_release(course):
    course.write("source/hw1/images/my proof.png", "picture")
    with pytest.raises(Refusal, match=r"my proof\.png holds solutions"):
        released_with(course, essay(solution("![](./images/my%20proof.png)")))


@pytest.mark.parametrize("kind", ["zip", "gztar"])
def test_an_archive_of_the_solutions_stops_the_release(course, tmp_path, kind):
    shutil.move(shutil.make_archive(tmp_path / "old", kind, course.root / "source"), course.root / "source/hw1")
    with pytest.raises(Refusal, match=r"old\.\S+ holds solutions"):
        student_files(course.assignment())


def test_an_archive_of_data_is_released_and_the_folders_history_is_not(course):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        archive.writestr("about.md", "Prices")
    course.write("source/hw1/data.zip", data.getvalue())
    course.write("source/hw1/.git/objects/ab/cd", "compressed")
    assert set(student_files(course.assignment())) == {"hw1.ipynb", "words.txt", "data.zip"}


DECLARATIONS = """from autograder.exercises import Exercise, Value
key = Value("k", 481)
def shift(v): return v + 481
def twice(v): return 2 * v
first, second = Exercise(shift), Exercise(twice)
for exercise in (first, second):
    exercise.example(7000)
    exercise.cases("any")(lambda rng: (int(rng.integers(1, 99)),))
del exercise
"""


@pytest.mark.parametrize("given, used", [("", "k"), ("step = k", "step"), ("box = {}\nbox['k'] = k", "box['k']")])
def test_a_function_that_is_built_on_a_fixed_answer_tells_nothing_of_it(course, given, used):
    def test_of(name):
        return cell(f'selfcheck.check("{name}")\n' + hidden("raise RuntimeError()"), f"{name}_test", points=1)

    course.write("course_lib/exercises/hw1/keys.py", DECLARATIONS)
    selfcheck = released_with(
        course,
        cell("import selfcheck", "more"),
        cell(solution("k = 481"), "k", solution=True),
        test_of("k"),
        cell(f"np.random.seed(k)\n{given}", "given"),
        answer_cell("shift", f"def shift(v):\n    return v + {used}"),
        test_of("shift"),
        answer_cell("twice", "def twice(v):\n    return np.multiply(2, v)"),
        test_of("twice"),
    )["selfcheck.py"]
    assert b"14000" in selfcheck and b"7481" not in selfcheck
    master = load_master(course.assignment())
    exercises = checked_exercises(course.assignment(), master)
    assert hidden_in_practice(master.notebooks[0], exercises).wholly == {"k_test", "shift_test"}
    if not given:
        assert check_for_release(course.loaded(), "hw1").selfcheck.encode() == selfcheck


def printed(text):
    figure, pdf = Figure(), io.BytesIO()
    figure.text(0, 0.5, text)
    figure.savefig(pdf, format="pdf")
    return pdf.getvalue()


@pytest.mark.parametrize("name", ["hw1.pdf", "old/Solutions.PDF"])
def test_a_printed_copy_of_the_solutions_stops_the_release(course, name):
    course.write(f"source/hw1/{name}", printed("Question 1"))
    course.write("source/hw1/hw1-damaged.pdf", "no PDF")
    assert name in released_with(course)
    course.write(f"source/hw1/{name}", printed(solution("x = 1")))
    with pytest.raises(Refusal, match=f"{name} holds solutions"):
        released_with(course)


@pytest.mark.parametrize("path", [".env", "hw1_files/hw1_3_0.png"])
def test_a_private_file_stops_the_release_unless_a_notebook_mentions_it(course, path):
    course.write(f"source/hw1/{path}", "private")
    with pytest.raises(Refusal, match="looks like a private file"):
        released_with(course)
    assert path in released_with(course, cell(f"Look at {path}.", kind="markdown"))


def test_a_file_that_a_model_answer_wrote_stops_the_release(course):
    cells = [
        cell("open('data.txt', 'w').write('1 2');", "setup"),
        cell(solution("open('sum.txt', 'w').write('3');"), "saved", solution=True),
        cell("assert open('sum.txt').read() == '3'", "saved_test", points=1),
    ]
    course.write("source/hw1/hw1.ipynb", json.dumps(notebook_of(cells)))
    course.write("source/hw1/data.txt", "1 2")
    assert not check_for_release(course.loaded(), "hw1").warnings
    course.write("source/hw1/sum.txt", "3")
    with pytest.raises(Refusal, match=r"a model answer wrote sum\.txt"):
        check_for_release(course.loaded(), "hw1")
