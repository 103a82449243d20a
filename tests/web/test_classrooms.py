"""The classrooms that the site keeps in memory always agree with one that is made afresh."""

import pytest
from plain_course import RIGHT

from autograder.actions.classroom.classroom import Classroom
from autograder.actions.decide import decisions
from autograder.actions.mark.marking import Draft, mark
from autograder.record.database import writing
from autograder.record.students import Student, add_students

LATE = 'c.Autograder.due = {"hw1": "2026-03-01 08:00 UTC"}\nc.Autograder.late_percent_per_day = 10'


def cached(visit, student=None):
    with visit.site.classrooms.open("hw1", student) as classroom:
        return dict(classroom.grades)


def add_student(course):
    with writing(course.loaded()) as db:
        add_students(db, [Student("eve", "Eve", "Example")])


CHANGES = {
    "a mark from the terminal": lambda course: mark(course.classroom(), "cy", "cost", Draft(points=3), "ines"),
    "an excuse": lambda course: decisions.excuse(course.classroom(), "bob", "ines"),
    "a score in the formgrader": lambda course: course.mark("cy", "cost", 2),
    "the formgrader's due date": lambda course: course.sql("update assignment set duedate = '2026-02-01 00:00:00'"),
    "the settings": lambda course: course.configure(LATE),
    "the source": lambda course: course.edit("source/hw1/hw1.ipynb", "31337", "31338"),
    "the extensions": lambda course: course.write("extensions.csv", "student,assignment,until\nada,hw1,2026-05-01\n"),
    "the groups": lambda course: course.write("groups.csv", "assignment,group,student\nhw1,a,cy\nhw1,a,dee\n"),
    "a new student": add_student,
}


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_shows_at_the_next_request(visit, change):
    before = cached(visit)
    CHANGES[change](visit.course)
    after = cached(visit)
    assert after != before
    assert after == Classroom(visit.course.assignment()).grades


def test_an_edit_in_submitted_shows_for_that_student_at_once_and_for_all_after_a_sweep(visit):
    cached(visit)
    for student in ("bob", "dee", "new"):
        visit.course.hand_in(student, visit.course.work(**RIGHT, cost="Changed."))
    assert cached(visit, "bob")["bob"].status == "not graded"
    visit.site.classrooms.sweep("hw1")
    assert {student for student, grade in cached(visit).items() if grade.status == "not graded"} == {
        "bob",
        "dee",
        "new",
    }


def test_a_sweep_finds_the_formgraders_extensions(visit):
    visit.course.configure(LATE)
    before = cached(visit)["cy"].deadline
    visit.course.sql("update submitted_assignment set extension = '1970-01-03 00:00:00' where student_id = 'cy'")
    visit.site.classrooms.sweep("hw1")
    assert (cached(visit)["cy"].deadline - before).days == 2


def test_only_those_who_gained_a_fact_are_worked_out_again_and_no_folder_is_read(visit, monkeypatch):
    with visit.site.classrooms.open("hw1") as classroom:
        version = classroom.version
    mark(visit.course.classroom(), "cy", "cost", Draft(points=3), "ines")
    monkeypatch.delattr("autograder.record.views.edited_folders")
    with visit.site.classrooms.open("hw1") as again:
        assert again is classroom
        assert list(classroom.changed_after(version)) == ["cy"]


def test_an_error_in_the_settings_is_shown_until_it_is_mended(visit):
    client = visit.client("ta")
    visit.course.configure("c.Autograder.sed = 1")
    assert "sed" in client.get("/marking").text
    visit.course.edit("nbgrader_config.py", "c.Autograder.sed = 1", "")
    assert client.get("/marking").status_code == 200
