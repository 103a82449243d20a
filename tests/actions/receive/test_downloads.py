"""What a download leaves open: who its students are, and when they handed in."""

import pytest
from lms_files import ROSTERS, zip_of
from plain_course import RIGHT
from typer.testing import CliRunner

from autograder.actions.export.export import class_grades, export_upload
from autograder.cli.app import app
from autograder.course.errors import Refusal
from autograder.course.facts import Trusted

pytestmark = pytest.mark.slow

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


def test_a_student_keeps_their_id_when_their_login_changes(course):
    header = "Student,ID,SIS Login ID,Section\n"
    collect(course, ["leeann_11_21_hw1.ipynb"], header + '"Lee, Ann",11,alee,A\n')
    collect(course, ["kimann_11_22_hw1.ipynb"], header + '"Kim, Ann",11,akim,A\n')
    assert list(course.grades()) == ["alee"]
    assert len(course.classroom().attempts_of("alee").accepted) == 2


ON_TIME, LATE = "2026-03-01 10:00", "2026-03-02 10:00"


def worksheet_of(**rows):
    """Each of `rows` is a student's status and time of submission."""
    lines = ["Identifier,Full name,Email address,Status,Grade,Maximum grade,Last modified (submission)"]
    for student, (status, time) in rows.items():
        lines.append(f"Participant {ord(student)},{student},{student}@example.edu,{status},,6,{time}")
    return "\n".join(lines)


def from_moodle(students):
    return [f"{student}_{ord(student)}_assignsubmission_file/hw1.ipynb" for student in students]


def scores_with_zeros(course):
    course.grade()
    return {grade.student: grade.score for grade in class_grades(course.classroom(), True).grades}


@pytest.mark.parametrize("is_turned_down", [False, True])
def test_an_upload_that_the_download_lacks_is_held_until_it_comes(course, is_turned_down):
    course.configure(DUE + PENALTY)
    worksheet = worksheet_of(a=("", ON_TIME), b=("", ON_TIME), c=("", "-"))
    for _ in range(2):
        collect(course, from_moodle("a"), worksheet)
    assert scores_with_zeros(course) == {"a": 6, "b": None, "c": 0}
    classroom = course.classroom()
    [absent] = classroom.attempts_of("b").doubted
    if is_turned_down:
        classroom.add([Trusted(assignment="hw1", student="b", by="a TA", attempt=absent.id, counts=False)])
        assert scores_with_zeros(course)["b"] == 0
    collect(course, from_moodle("ab"), worksheet)
    collect(course, from_moodle("b"), worksheet_of(a=("", ON_TIME), b=("", LATE)))
    assert scores_with_zeros(course) == {"a": 6, "b": 6, "c": 0}
    assert not any(grade.set_aside for grade in course.grades().values())


def test_moodles_extension_holds_before_the_student_hands_in(course):
    course.configure(DUE + PENALTY)
    extended = ("No submission - Extension granted until: 2126-03-01 10:00", "-")
    collect(course, from_moodle("a"), worksheet_of(a=("", ON_TIME), b=extended))
    assert scores_with_zeros(course) == {"a": 6, "b": None}
    collect(course, from_moodle("a"), worksheet_of(a=("", ON_TIME), b=("No submission", "-")))
    assert scores_with_zeros(course) == {"a": 6, "b": 0}


def uploaded_into(course, gradebook):
    course.grade()
    classroom = course.classroom()
    return export_upload(classroom, class_grades(classroom, True), course.write("into.csv", gradebook))


def test_no_score_is_uploaded_where_the_worksheet_knows_more(course):
    course.configure(DUE + PENALTY)
    rows = {"a": ("", ON_TIME), "b": ("", ON_TIME), "c": ("", LATE), "d": ("", "-"), "e": ("", "-")}
    collect(course, from_moodle("abc"), worksheet_of(**rows))
    newer = rows | {"b": ("", LATE), "c": ("Extension granted until: 2026-03-05 10:00", LATE), "d": ("", LATE)}
    export = uploaded_into(course, worksheet_of(**newer))
    assert (export.count, export.unplaced) == (2, ["b", "c", "d"])
    collect(course, from_moodle("abcd"), worksheet_of(**newer))
    assert uploaded_into(course, worksheet_of(**newer)).count == 5


def test_work_that_blackboard_says_needs_grading_gets_no_zero(course):
    course.configure(DUE)
    gradebook = "Username,hw1 [Total Pts: 6 Score] |1\na,Needs Grading\nb,Needs Grading\nc,\n"
    collect(course, ["hw1_a_attempt_2026-03-01-10-00-00_hw1.ipynb"], gradebook)
    export = uploaded_into(course, gradebook)
    assert (export.count, export.unplaced) == (2, ["b"])
