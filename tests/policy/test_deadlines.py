import csv
from datetime import UTC, datetime, timedelta

import pytest
from autograder.record.deadlines import Arrival, Deadlines
from autograder.record.entries import Book, Person
from plain_course import RIGHT

from autograder.course.errors import Held, Refusal

POLICY = """c.Autograder.timezone = "America/New_York"
c.Autograder.due = {"hw1": "2026-03-07 23:00"}
c.Autograder.late_percent_per_day = 10"""
DUE = datetime(2026, 3, 8, 4, 0, 59, tzinfo=UTC)


def deadlines(course, *lines):
    course.configure("\n".join([POLICY, *lines]))
    return Deadlines(course.loaded(), "hw1", Book(people={"a": Person("Student A", "a@example.edu")}))


@pytest.mark.parametrize(
    ("minutes", "penalty"), [(0, 0), (15, 0), (16, 5), (24 * 60, 5), (24 * 60 + 1, 10), (10**5, 50)]
)
def test_a_share_of_the_score_for_each_day_after_the_grace(course, minutes, penalty):
    arrival = Arrival(DUE + timedelta(minutes=minutes))
    assert deadlines(course, "c.Autograder.grace_minutes = 15").penalty("a", arrival, 50) == penalty


@pytest.mark.parametrize("who", ["a", "A", "a@example.edu", "Student A"])
def test_an_extension_runs_by_the_course_clock_across_summer_time(course, who):
    course.write("extensions.csv", f"student,assignment,days\n{who},HW1,2\n")
    assert deadlines(course).deadline("a") == DUE + timedelta(hours=47)


def test_a_late_mark_without_a_time_is_used_only_where_it_settles_the_penalty(course):
    policy = deadlines(course)
    assert policy.penalty("a", Arrival(None, True, DUE + timedelta(hours=9)), 50) == 5
    with pytest.raises(Held, match="gives no time"):
        policy.penalty("a", Arrival(None, True, DUE + timedelta(days=3)), 50)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("c.Autograder.due = {'hw9': '2026-01-01'}", "not an assignment"),
        ("c.Autograder.due = {'hw1': '01/02/2026'}", "unclear"),
        ("c.Autograder.timezone = 'Mars'", "not a time zone"),
        ("c.Autograder.grace = 1", "unknown field"),
        ("c.Autograde.grace_minutes = 1", "should be c.Autograder"),
        ("c.AutoGrader.grace_minutes = 1", "should be c.Autograder"),
        ("c.Autograder.due = '2026-01-01'", "written like"),
        ("c.Autograder.extensions = 'nope.csv'", "does not exist"),
        ("1 / 0", "line 9: ZeroDivisionError"),
    ],
)
def test_a_bad_setting_is_named(course, line, cause):
    with pytest.raises(Refusal, match=cause):
        deadlines(course, line)


def test_the_penalty_follows_marks_extensions_and_deadlines_and_nbgrader_agrees(course):
    def stored_penalty():
        course.autograder("status")
        return course.sql("select late_submission_penalty from submitted_notebook")[0][0]

    course.configure(POLICY)
    course.hand_in("a", course.work(**RIGHT), "2026-03-09 12:00:00 UTC")
    assert course.grade()["a"].score == pytest.approx(4.8)
    course.mark("a", "longest_test", 2)
    assert stored_penalty() == 1
    course.write("extensions.csv", "student,assignment,days\na,hw1,1\nnobody,hw1,1\n")
    assert stored_penalty() == 0.5
    course.nbgrader("export")
    assert [row["score"] for row in csv.DictReader((course.root / "grades.csv").read_text().splitlines())] == ["4.5"]
    assert "no student is known as 'nobody'" in course.autograder("export", "hw1", "--output", "ours.csv").stdout
    assert "a,4.5,6,graded" in (course.root / "ours.csv").read_text()
    course.configure("c.Autograder.due = {'hw1': '2026-04-01'}")
    assert stored_penalty() is None


def test_a_courses_own_plugin_is_used(course):
    plugin = (
        "class Flat(BasePlugin):\n    def late_submission_penalty(self, student, score, seconds):\n        return 1.5"
    )
    course.write("flat_penalty.py", f"from nbgrader.plugins import BasePlugin\n{plugin}")
    course.configure(
        "c.AssignLatePenalties.plugin_class = 'flat_penalty.Flat'\nc.Autograder.due = {'hw1': '2026-01-01'}"
    )
    course.hand_in("a", course.work(**RIGHT))
    assert course.grade()["a"].score == 4.5


def test_an_extension_never_ends_before_the_classs_deadline(course):
    course.write("extensions.csv", "student,assignment,due\na,hw1,2026-03-05\n")
    assert deadlines(course).deadline("a") == DUE
