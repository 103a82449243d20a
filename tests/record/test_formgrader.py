"""nbgrader's tables as a view: what two TAs do to them loses no mark, and settles nothing by accident."""

import pytest
from formgrader import Page
from msgspec.structs import replace
from nbgrader.api import Base, Gradebook
from plain_course import RIGHT, WRONG, notes
from sqlalchemy import create_engine, inspect

from autograder.actions.mark.marking import Draft, mark, new_mark
from autograder.course.facts import EVERYONE, RubricEdited
from autograder.course.rubrics import RubricItem
from autograder.record import tables

pytestmark = pytest.mark.slow

DENIED = "def double(xs):\n    open('/etc/shadow')"


def test_our_tables_are_nbgraders():
    def described(metadata):
        metadata.create_all(engine := create_engine("sqlite://"))
        found = inspect(engine)
        return {
            name: (
                sorted((column["name"], str(column["type"]), column["nullable"]) for column in found.get_columns(name)),
                sorted(one["column_names"] for one in found.get_unique_constraints(name)),
                sorted((one["constrained_columns"], one["referred_table"]) for one in found.get_foreign_keys(name)),
            )
            for name in set(found.get_table_names()) - {"alembic_version"}
        }

    assert described(tables.nbgrader) == described(Base.metadata)


def test_stale_pages_lose_nothing_and_settle_nothing(essay_course):
    course = essay_course
    course.hand_in("marked", course.work(**RIGHT, why="Since."))
    course.hand_in("flagged", course.work(**RIGHT).answer(double=DENIED))
    course.hand_in("changed", course.work(**RIGHT, why="First."))
    course.grade()

    first, second = Page(course, "marked"), Page(course, "marked")
    first.save("why", manual_score=3, extra_credit=0.5)
    first.save_comment("why", "Clear.")
    second.save("why")
    second.save_comment("why")
    Page(course, "flagged").save("double_visible")
    old = Page(course, "changed")
    old.save("why", manual_score=4)
    course.hand_in("changed", course.work(**RIGHT, why="Second."))
    course.grade()
    assert not old.save("why", manual_score=2)
    Page(course, "changed").save("why")

    grades = course.grades()
    assert [grades[one].status for one in ("marked", "flagged", "changed")] == ["graded", "flagged", "unmarked"]
    assert (grades["marked"].score, grades["marked"].comments) == (9.5, {"hw1/why": "Clear."})
    with Gradebook(course.loaded().db_url, "small") as book:
        assert book.find_submission("hw1", "marked").score == 9.5
        assert book.find_submission("hw1", "flagged").score == 3
        assert book.find_submission("hw1", "flagged").needs_manual_grade


@pytest.fixture
def essay(essay_course):
    essay_course.hand_in("a", essay_course.work(**RIGHT, why="Since."))
    essay_course.grade()
    return essay_course


@pytest.mark.parametrize("is_read_back_meanwhile", [False, True])
def test_a_page_that_puts_back_an_older_score_is_doubted_however_soon(essay, is_read_back_meanwhile):
    stale = Page(essay, "a")
    stale.save("why", manual_score=2)
    Page(essay, "a").save("why", manual_score=4)
    if is_read_back_meanwhile:
        assert essay.scores() == {"a": 10}
    stale.save("why")
    assert essay.scores() == {"a": None}
    assert "outdated page" in notes(essay.grades()["a"])


@pytest.mark.parametrize("points", [2, 4])
def test_only_a_page_that_was_opened_since_can_settle_a_doubt(essay, points):
    stale = Page(essay, "a")
    stale.save("why", manual_score=2)
    mark(essay.classroom(), "a", "why", Draft(points=4), "another TA")
    stale.save("why")
    assert essay.scores() == {"a": None}
    assert not stale.save("why")
    assert essay.scores() == {"a": None}

    fresh = Page(essay, "a")
    fresh.save("why", manual_score=points)
    assert essay.scores() == {"a": 6 + points}
    assert fresh.save("why", manual_score=3)
    assert essay.scores() == {"a": 9}


def test_a_score_that_is_new_to_the_box_was_typed(essay):
    page = Page(essay, "a")
    for points in (2, 1, 2, 3):
        page.save("why", manual_score=points)
    assert essay.scores() == {"a": 9}


@pytest.mark.parametrize("student", ["a", EVERYONE])
def test_an_older_score_may_have_come_from_a_rubric_or_a_mark_on_equal_answers(essay, student):
    def edit_rubric(points):
        items = (RubricItem("reason", "Gives a reason.", points),)
        classroom.add([RubricEdited(assignment="hw1", student=EVERYONE, by="tara", question="hw1/why", items=items)])

    classroom = essay.classroom()
    edit_rubric(2)
    by_rubric = new_mark(classroom.grades["a"], "hw1/why", Draft(items=("reason",)), "tara")
    classroom.add([replace(by_rubric, student=student)])
    stale = Page(essay, "a")
    edit_rubric(3)
    assert essay.scores() == {"a": 9}
    stale.save("why")
    assert essay.scores() == {"a": None}


@pytest.mark.parametrize(("question", "points", "score"), [("why", 2, 9), ("double_visible", None, 11)])
def test_keeping_a_doubted_mark_keeps_its_extra_credit_and_the_score_beside_it(essay, question, points, score):
    page = Page(essay, "a")
    page.save("why", manual_score=4)
    for extra_credit in (1, 0.5, 1):
        page.save(question, manual_score=points, extra_credit=extra_credit)
    assert essay.scores() == {"a": None}
    mark(essay.classroom(), "a", question, Draft(), "tara", keeps_earlier_score=True)
    assert essay.scores() == {"a": score}


def test_a_mark_that_was_typed_before_a_new_attempt_stays_with_its_answer(essay_course):
    course = essay_course
    course.submit("a", course.work(**RIGHT, why="First."))
    course.collect()
    course.grade()
    page = Page(course, "a")
    course.submit("a", course.work(**WRONG, why="First."), "2026-03-01 13:00:00 UTC")
    course.collect()
    assert page.save("why", manual_score=3)
    page.save_comment("double", "On the right answer.")
    grade = course.grade()["a"]
    assert (grade.score, grade.comments) == (3, {})


@pytest.mark.parametrize(("stamp", "score"), [("2026-03-01 12:00:00 UTC", 9), ("2026-03-01 13:00:00 UTC", None)])
def test_marks_from_stock_nbgrader_are_kept_unless_the_work_came_again(essay_course, stamp, score):
    course = essay_course
    course.hand_in("a", course.work(**RIGHT, why="Since."))
    course.nbgrader("autograde", "hw1")
    Page(course, "a").save("why", manual_score=3)
    course.hand_in("a", course.work(**RIGHT, why="Since."), stamp)
    course.autograder("grade", "hw1", "--dry-run")
    assert course.grade()["a"].score == score
    assert "3 of" in course.autograder("history", "hw1", "a").stdout


def test_an_outdated_page_brings_back_neither_a_comment_nor_extra_credit(essay_course):
    course = essay_course
    course.hand_in("a", course.work(**RIGHT, why="Since."))
    course.grade()
    page = Page(course, "a")
    page.save("why", manual_score=2, extra_credit=1)
    page.save_comment("why", "Old.")
    mark(course.classroom(), "a", "why", Draft(comment="New.", extra_credit=0), "another TA")
    page.save("why")
    page.save_comment("why")
    assert (course.grades()["a"].status, course.grades()["a"].comments) == ("unmarked", {"hw1/why": "New."})
    Page(course, "a").save("why", manual_score=2)
    assert course.scores() == {"a": 8}
