"""A group's work and a student's own due date, from each LMS's download to what goes back."""

import pytest
from lms_files import IDS, MOODLE, ROSTERS, unzip, uploaded_grades, zip_of
from plain_course import RIGHT
from typer.testing import CliRunner

from autograder.cli.app import app

pytestmark = pytest.mark.slow

SETTINGS = """
c.Autograder.timezone = "America/New_York"
c.Autograder.due = {"hw1": "2027-03-03 23:59"}
c.Autograder.late_percent_per_day = 10
"""
GROUP_WORK = {
    "Canvas": "team1_1001_50009_hw1.ipynb",
    "Blackboard": "Homework_1_Team 1_attempt_2027-03-03-23-58-00_hw1.ipynb",
    "Moodle": "Student Ñandú-O'A_7001_assignsubmission_file/hw1.ipynb",
    "Brightspace": "30009-4001 - Team 1 - Mar 3, 2027 1158 PM/hw1.ipynb",
}
PAGES = {
    "Canvas": ["team1_1001_50009_hw1.ipynb"],
    "Moodle": [
        "Student Ñandú-O'A_7001_assignsubmission_file/hw1.html",
        "Participant_7004_assignsubmission_file/hw1.html",
    ],
    "Brightspace": [f"30009-4001 - Team 1 - Mar 3, 2027 1158 PM/{member}-hw1.html" for member in (IDS[0], IDS[3])],
}


@pytest.fixture
def run(course, monkeypatch):
    course.configure(SETTINGS)
    monkeypatch.chdir(course.root)
    return lambda command: CliRunner().invoke(app, command.split(), catch_exceptions=False).output


def collect_and_grade(course, run, names, roster):
    course.write("download.zip", zip_of(dict.fromkeys(names, bytes(course.work(**RIGHT)))))
    course.write("class.csv", roster)
    run("collect hw1 --from download.zip --roster class.csv")
    run("grade hw1")


def upload(course, run):
    said = run("export hw1 --into class.csv --output upload.csv")
    return uploaded_grades(course.root / "upload.csv"), said


@pytest.mark.parametrize("lms", ROSTERS)
def test_each_partner_gets_the_score_and_a_page(course, run, lms):
    course.write("groups.csv", f"assignment,group,student\nhw1,Team 1,{IDS[0]}\nhw1,Team 1,{IDS[3]}\n")
    collect_and_grade(course, run, [GROUP_WORK[lms]], ROSTERS[lms])
    assert upload(course, run)[0] == {IDS[0]: 20, IDS[3]: 20}
    run("feedback hw1 --release")
    assert (course.root / f"feedback/{IDS[3]}/hw1/hw1.html").exists()
    if lms in PAGES:
        pages = unzip((course.root / "feedback/hw1-feedback.zip").read_bytes())
        # Moodle's worksheet lists uploads of the other two, who are told that their work is held.
        assert [name for name in pages if not name.startswith(("Participant_7002", "Participant_7003"))] == PAGES[lms]


def test_canvas_late_work_waits_for_its_time_and_pays_once(course, run):
    course.edit("nbgrader_config.py", "2027-03-03", "2026-03-03")
    collect_and_grade(course, run, ["a_1001_50001_hw1.ipynb", "b_LATE_1002_50002_hw1.ipynb"], ROSTERS["Canvas"])
    assert upload(course, run)[0] == {IDS[0]: 20}
    course.write("times.csv", f'student,submitted\n{IDS[1]},"Mar 5, 2026 at 9:15am"\n')
    run("collect hw1 --times times.csv")
    grades, said = upload(course, run)
    assert grades == {IDS[0]: 20, IDS[1]: 16}
    assert "it deducts again" in said
    course.configure("c.Autograder.lms_applies_penalty = True")
    grades, said = upload(course, run)
    assert grades == {IDS[0]: 20, IDS[1]: 20}
    assert "no late penalty" in said


def test_moodles_extension_counts_and_an_unreadable_time_is_held(course, run):
    worksheet = MOODLE.replace(b"5 mins late", b"Extension granted until: Friday, 5 March 2027, 9:00 AM")
    worksheet = worksheet.replace(b"Tuesday, 2 March 2027", "utorak, 2. ožujka 2027.".encode())
    names = ["Student B 2_7002_assignsubmission_file/hw1.ipynb", "丙 学生_7003_assignsubmission_file/hw1.ipynb"]
    collect_and_grade(course, run, names, worksheet)
    grades, said = upload(course, run)
    assert grades == {IDS[1]: 20}
    assert "Allow updating records" in said
    assert course.grades()[IDS[2]].status == "held"
