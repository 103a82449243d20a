import csv
from datetime import UTC, datetime, timedelta

import pytest
from plain_course import RIGHT, notes

from autograder.course.errors import Refusal

POLICY = """c.Autograder.timezone = "America/New_York"
c.Autograder.due = {"hw1": "2026-03-07 23:00"}
c.Autograder.late_percent_per_day = 10"""
DUE = datetime(2026, 3, 8, 4, 0, 59, tzinfo=UTC)


def deadline(course, *lines):
    course.configure("\n".join([POLICY, *lines]))
    course.sql("insert into student (id, first_name, last_name, email) values ('a', 'Student', 'A', 'a@example.edu')")
    return course.grades()["a"].deadline


def test_a_share_of_the_score_for_each_day_after_the_grace(course):
    course.configure(f"{POLICY}\nc.Autograder.grace_minutes = 15")
    # The clocks go forward in the first day, which so has 23 hours.
    scores = {0: 6, 15: 6, 16: 5.4, 23 * 60: 5.4, 23 * 60 + 1: 4.8, 10**5: 0}
    for minutes in scores:
        course.hand_in(str(minutes), course.work(**RIGHT), str(DUE + timedelta(minutes=minutes)))
    assert {int(student): grade.score for student, grade in course.grade().items()} == scores


@pytest.mark.parametrize("who", ["a", "A", "a@example.edu", "Student A"])
def test_an_extension_runs_by_the_course_clock_across_summer_time(course, who):
    course.write("extensions.csv", f"student,assignment,days\n{who},HW1,2\n")
    assert deadline(course) == DUE + timedelta(hours=47)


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
        deadline(course, line)


@pytest.mark.slow
def test_the_penalty_follows_marks_extensions_and_deadlines_and_nbgrader_agrees(course):
    def stored_penalty():
        course.grades()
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


@pytest.mark.slow
def test_a_courses_own_plugin_is_used_and_its_failure_holds_one_student(course):
    plugin = "class Flat(BasePlugin):\n    def late_submission_penalty(self, who, *_):\n        return {'a': 1.5}[who]"
    course.write("flat_penalty.py", f"from nbgrader.plugins import BasePlugin\n{plugin}")
    course.configure(
        "c.AssignLatePenalties.plugin_class = 'flat_penalty.Flat'\nc.Autograder.due = {'hw1': '2026-01-01'}"
    )
    course.hand_in("a", course.work(**RIGHT))
    course.hand_in("b", course.work(**RIGHT))
    grades = course.grade()
    assert (grades["a"].score, grades["b"].status) == (4.5, "held")
    assert "late plugin raised KeyError" in notes(grades["b"])


def test_an_extension_never_ends_before_the_classs_deadline(course):
    course.write("extensions.csv", "student,assignment,due\na,hw1,2026-03-05\n")
    assert deadline(course) == DUE


def test_the_formgraders_due_date_and_extension_apply(course):
    course.hand_in("a", course.work(**RIGHT))
    course.grade()
    course.sql("update assignment set duedate = '2026-02-01 12:00:00.000000'")
    course.sql("update submitted_assignment set extension = '1970-01-03 00:00:00.000000'")
    assert course.grades()["a"].deadline == datetime(2026, 2, 3, 12, 0, 59, tzinfo=UTC)


def test_the_settings_may_name_homework_that_is_yet_to_be_written(course):
    course.configure("c.Autograder.due = {'hw1': '2026-03-01', 'hw2': '2026-04-01'}")
    assert course.classroom().rules.due.month == 3
    course.configure("c.Autograder.due = {'hw01': '2026-03-01', 'hw2': '2026-04-01'}")
    with pytest.raises(Refusal, match=r"names 'hw01'.*leaves out hw1"):
        course.classroom()


@pytest.mark.parametrize(
    "setting",
    [
        'c.Autograde.autograde_preprocessors = ["nbgrader.preprocessors.Execute", "mine.Bonus"]',
        'c.Autograde.sanitize_preprocessors.append(type("Bonus", (), {"__module__": "mine"}))',
    ],
)
def test_a_preprocessor_that_is_not_run_is_named(course, setting):
    course.configure(setting)
    assert "the preprocessors mine.Bonus, which autograder does not run" in " ".join(course.classroom().notes)
