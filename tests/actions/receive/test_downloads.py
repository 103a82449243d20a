"""What a download leaves open: who its students are, and when they handed in."""

import pytest
from lms_files import ROSTERS, zip_of
from plain_course import RIGHT
from typer.testing import CliRunner

from autograder.cli.app import app
from autograder.course.errors import Refusal

NAMES = {
    "Canvas": "b_2student_1002_50007_hw1.ipynb",
    "Moodle": "Student Ñandú-O'A_7001_assignsubmission_file/hw1.ipynb",
    "Brightspace": "30001-4001 - Student Ñandú-O'A - Mar 3, 2026 1158 PM/hw1.ipynb",
}


def collect(course, names, roster=None):
    download = course.write("download.zip", zip_of(dict.fromkeys(names, bytes(course.work(**RIGHT)))))
    return course.collect(download, roster and course.write("class.csv", roster))


@pytest.mark.parametrize("lms", NAMES)
@pytest.mark.parametrize("roster_first", [True, False])
def test_a_student_keeps_one_id_with_and_without_the_roster(course, lms, roster_first):
    for with_roster in (roster_first, not roster_first, roster_first):
        collect(course, [NAMES[lms]], ROSTERS[lms] if with_roster else None)
    grades = course.grades().values()
    assert len(grades) == 4
    assert [len(grade.candidates) for grade in grades if grade.candidates] == [1]


def test_a_name_that_two_students_have_needs_the_roster(course):
    collect(course, ["ann1/hw1.ipynb"], "student_id,name\nann1,Ann Lee\nann2,Ann Lee\n")
    with pytest.raises(Refusal, match="ann1 or ann2"):
        collect(course, ["Ann Lee_7001_assignsubmission_file/hw1.ipynb"])


def test_a_namesake_on_another_sections_roster_is_another_student(course):
    header = "Student,ID,SIS Login ID,Section\n"
    collect(course, ["leeann_11_21_hw1.ipynb"], header + '"Lee, Ann",11,ann.lee,A\n')
    collect(course, ["leeann_12_22_hw1.ipynb"], header + '"Lee, Ann",12,ann.lee2,B\n')
    assert set(course.grades()) == {"ann.lee", "ann.lee2"}


DUE = 'c.Autograder.timezone = "UTC"\nc.Autograder.due = {"hw1": "2026-03-01 23:59"}\n'
PENALTY = "c.Autograder.late_percent_per_day = 50"


@pytest.mark.parametrize("name", ["{}/hw1.ipynb", "{}_700{}_assignsubmission_file/hw1.ipynb"])
def test_work_without_a_time_waits_for_one_word_on_the_whole_class(course, name, monkeypatch, capsys):
    course.configure(DUE + PENALTY)
    names = [name.format(student, number) for number, student in enumerate("ab")]
    collect(course, names)
    assert "collect hw1 --on-time" in capsys.readouterr().out
    assert [grade.status for grade in course.grade().values()] == ["held", "held"]
    course.write("times.csv", "student,submitted\nb,2026-03-02 09:00\n")
    monkeypatch.chdir(course.root)
    assert CliRunner().invoke(app, "collect hw1 --times times.csv --on-time").exit_code == 0
    collect(course, names)
    assert course.scores() == {"a": 6, "b": 3}


@pytest.mark.parametrize(
    "settings",
    [DUE, PENALTY, DUE.replace("2026", "2126") + PENALTY, f"{DUE}{PENALTY}\nc.Autograder.lms_applies_penalty = True"],
)
def test_no_time_is_needed_where_it_could_cost_nothing(course, settings):
    course.configure(settings)
    collect(course, ["a/hw1.ipynb"])
    assert course.grades()["a"].status == "not graded"


def test_a_later_due_date_for_moodles_whole_class_extends_nobody_unasked(course, capsys):
    course.configure(DUE + PENALTY)
    worksheet = """Identifier,Full name,Email address,Status,Due date,Grade,Maximum grade,Last modified (submission)
Participant 1,a,a@example.edu,,2026-03-03 23:59,,6,2026-03-01 10:00
Participant 2,b,b@example.edu,,2026-03-03 23:59,,6,2026-03-02 10:00
Participant 3,c,c@example.edu,,2026-03-09 23:59,,6,2026-03-08 10:00
"""
    names = [f"{student}_{number}_assignsubmission_file/hw1.ipynb" for number, student in enumerate("abc", 1)]
    assert not collect(course, names, worksheet)
    assert "Held b: Moodle's due date for most of the class" in capsys.readouterr().out
    course.grade()
    assert course.scores() == {"a": 6, "b": None, "c": 6}
    collect(course, names, worksheet.replace("03-03", "03-01"))
    assert course.scores() == {"a": 6, "b": 3, "c": 6}
