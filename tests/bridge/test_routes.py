"""nbgrader's own commands beside ours, and the facts about nbgrader that we rely on."""

import csv
import json
import shutil

import judged_course
import nbformat
import pytest
from nbgrader.api import Gradebook
from nbgrader.nbgraderformat import MetadataValidator
from plain_course import PROJECT, RIGHT, Course, cell, default_cells, notebook_of

from autograder.actions.setup.upgrade import upgrade_own_files
from autograder.course.files import read_trusted
from autograder.course.routes import ROUTES, guard_routes

ROUTED = "\n".join(f"c.{key} = {route!r}" for key, route in ROUTES.items())


def test_the_bundled_course_sets_every_route():
    assert all(f'c.{key} = "{route}"' in (PROJECT / "nbgrader_config.py").read_text() for key, route in ROUTES.items())


@pytest.mark.parametrize("own", ["", "c.GenerateAssignment.create_assignment = True"])
def test_adding_the_route_of_generation_outdates_no_result(course, own):
    course.configure(own)
    course.hand_in("ada", course.work())
    course.grade()
    key = "GenerateAssignment.exporter_class"
    assert not course.loaded().option(key, "")
    course.configure(f'c.{key} = "{ROUTES[key]}"')
    assert course.grades()["ada"].status == "graded"


def test_upgrade_routes_a_stock_course_and_keeps_its_own_plugins(course):
    course.configure("c.ExchangeFactory.collect = 'ours.Collect'")
    upgrade_own_files(course.loaded(), course.root)
    settings = {key: course.loaded().option(key, "") for key in ROUTES}
    assert settings == ROUTES | {"ExchangeFactory.collect": "ours.Collect"}
    assert "routes.Grade" in (course.root / "nbgrader_config.json").read_text()
    assert upgrade_own_files(course.loaded(), course.root) == []


def test_nbgrader_reads_what_we_write(course):
    course.hand_in("a", course.work(double=RIGHT["double"]).add("<b>hi</b>", "setup", "raw").delete("longest_test"))
    course.grade()
    with Gradebook(course.loaded().db_url, "small") as book:
        submission = book.find_submission("hw1", "a")
        assert (submission.score, submission.max_score, str(submission.timestamp)) == (3, 6, "2026-03-01 12:00:00")
        assert book.find_comment("longest", "hw1", "hw1", "a").comment == "No response."
    assert course.sql("select * from alembic_version") == [("e43177bfe90b",)]
    notebook = nbformat.read(course.root / "autograded/a/hw1/hw1.ipynb", 4)
    nbformat.validate(notebook)
    MetadataValidator().validate_nb(notebook)


@pytest.mark.slow
def test_stock_commands_give_our_release_scores_and_feedback(judged, tmp_path):
    course = Course(shutil.copytree(judged.course.root, tmp_path / "copy", ignore=shutil.ignore_patterns("submitted")))
    ours = read_trusted(course.root / "release", [])
    course.submit("right", judged_course.answered(course, "right"))
    course.submit("blank", course.work())
    course.submit("wrong", b"\xef\xbb\xbf" + bytes(course.work(total="def total(xs): return sum(xs[:-1])")))
    course.configure(ROUTED)
    course.nbgrader("collect", "hw1")
    course.nbgrader("autograde", "hw1")
    scores = course.auto_scores()
    assert {student: sum(cells.values()) for student, cells in scores.items()} == {"right": 24, "blank": 0, "wrong": 0}
    course.nbgrader("generate_assignment", "hw1", "--force")
    assert read_trusted(course.root / "release", []) == ours
    course.nbgrader("generate_feedback", "hw1")
    page = (course.root / "feedback/wrong/hw1/hw1.html").read_text()
    assert "leaves out the last entry" in page
    assert "RuntimeError" not in page
    course.grade(force=True)
    assert course.auto_scores() == scores


@pytest.mark.slow
def test_a_judged_cell_earns_nothing_without_our_engine(judged, tmp_path):
    course = Course(shutil.copytree(judged.course.root, tmp_path / "copy", ignore=shutil.ignore_patterns("submitted")))
    shutil.copytree(course.root / "release/hw1", course.root / "submitted/a/hw1")
    course.hand_in("a", judged_course.answered(course, "a"))
    course.configure("c.Execute.timeout = c.Execute.iopub_timeout = 60")
    course.nbgrader("autograde", "hw1")
    assert set(course.auto_scores()["a"].values()) == {0}
    assert course.grade()["a"].score == judged_course.FULL_MARKS


@pytest.mark.slow
def test_the_quickstart_course_gets_stocks_score_on_every_cell(tmp_path):
    Course(tmp_path).nbgrader("quickstart", "course")
    course = Course(tmp_path / "course")
    course.nbgrader("generate_assignment", "ps1")
    stock_release = read_trusted(course.root / "release/ps1", [])
    # One student has the model answers to the first notebook, and has left the second blank.
    shutil.copytree(course.root / "release/ps1", course.root / "submitted/a/ps1")
    shutil.copy(course.root / "source/ps1/problem1.ipynb", course.root / "submitted/a/ps1")
    course.nbgrader("autograde", "ps1")
    query = "select cell_id, auto_score, needs_manual_grade from grade order by cell_id"
    stock = course.sql(query)
    course.sql("update grade set auto_score = -1")
    course.grade(assignment="ps1")
    assert course.sql(query) == stock
    assert {score for _, score, _ in stock} > {None, 0}
    course.generate("ps1")
    assert read_trusted(course.root / "release/ps1", []) == stock_release


def test_headers_editable_files_and_names_with_spaces(tmp_path):
    course = Course(tmp_path)
    options = "c.IncludeHeaderFooter.header = 'head.ipynb'\nc.Autograde.exclude_overwriting = {'week 1': ['mine.py']}"
    course.write("nbgrader_config.py", options)
    course.write("head.ipynb", json.dumps(notebook_of([cell("import mine", "head")])))
    course.write(
        "source/week 1/week 1.ipynb",
        json.dumps(notebook_of([*default_cells()[:4], cell("mine.credit", "t", points=2)])),
    )
    course.write("source/week 1/mine.py", "credit = 2")
    course.generate("week 1")
    course.hand_in("a", course.work("week 1"), name="week 1.ipynb", assignment="week 1")
    course.write("submitted/a/week 1/mine.py", "credit = 0.5")
    assert course.grade(assignment="week 1")["a"].score == 0.5


@pytest.mark.slow
def test_a_typo_in_the_settings_grades_nothing(course):
    course.configure(ROUTED)
    guard_routes(course.loaded())
    course.hand_in("a", course.work().add(f"open({str(course.root / 'ran')!r}, 'w')", "setup"))
    course.configure("c.Autograder.due = {hw1: 1}")
    done = course.nbgrader("autograde", "hw1", check=False)
    assert done.returncode and "Nothing runs until it is fixed" in done.stdout
    assert not (course.root / "ran").exists() and not (course.root / "autograded").exists()


@pytest.mark.slow
def test_stock_export_and_release_of_feedback_are_never_outdated(course):
    course.configure(f"{ROUTED}\nc.Autograder.due = {{'hw1': '2026-03-01 00:00 UTC'}}")
    course.configure("c.Autograder.late_percent_per_day = 50")
    course.submit("late", course.work(**RIGHT))
    course.submit("cut", b"{")
    course.collect()
    course.grade()
    course.autograder("feedback", "hw1")
    course.mark("late", "longest_test", 1)
    course.nbgrader("export")
    rows = csv.DictReader((course.root / "grades.csv").read_text().splitlines())
    assert {row["student_id"]: (row["raw_score"], row["score"]) for row in rows} == {
        "late": ("4.0", "2.0"),
        "cut": ("", ""),
    }
    course.mark("late", "longest_test", 2)
    course.nbgrader("release_feedback", "hw1")
    assert any("<b>2.5</b> of 6" in page.read_text() for page in course.root.glob("exchange/small/feedback/*"))
