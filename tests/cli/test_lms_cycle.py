"""Each LMS from its download to the files that it takes back, through the real commands."""

import csv
import json

import pytest
from lms_files import IDS, ROSTERS, downloads, unzip, uploaded_grades, zip_of
from plain_course import RIGHT, WRONG, Course, Work
from typer.testing import CliRunner

from autograder.cli.app import app

pytestmark = pytest.mark.slow

SETTINGS = """
c.Autograder.timezone = "America/New_York"
c.Autograder.due = {"hw1": "2027-03-03 23:59"}
c.LateSubmissionPlugin.penalty_method = "zero"
"""
# Out of the LMS's 20 points: all right at the last attempt; all right but late; half right.
GRADES = [20, 0, 10]
FIRST_PAGE = {
    "Canvas": "ñandúoastudent_1001_50009_hw1-2.ipynb",
    "Moodle": "Student Ñandú-O'A_7001_assignsubmission_file/hw1.html",
    "Brightspace": "30001-4001 - Student Ñandú-O'A - Mar 3, 2027 1158 PM/hw1.html",
}


def autograder(*arguments):
    done = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert done.exit_code == 0, done.output
    return done.output


@pytest.mark.parametrize("lms", ROSTERS)
def test_from_download_to_upload(tmp_path, monkeypatch, lms):
    course = Course.plain(tmp_path, config=SETTINGS)
    if lms == "Canvas":
        # A late mark without a time counts only once the deadline has passed.
        course.edit("nbgrader_config.py", "2027-03-03", "2026-03-03")
    monkeypatch.chdir(tmp_path)
    autograder("release", "hw1", "--zip")
    posted = json.loads(unzip((tmp_path / "hw1.zip").read_bytes())["hw1/hw1.ipynb"])
    answers = [RIGHT, RIGHT, RIGHT | {"double": WRONG["double"]}, WRONG]
    work = [bytes(Work(posted).answer(**one)) for one in answers]
    course.write("download.zip", zip_of(downloads(*work)[lms] | {"stray.ipynb": b"whose?"}))
    course.write("class.csv", ROSTERS[lms])

    said = autograder("collect", "hw1", "--from", "download.zip", "--roster", "class.csv")
    assert lms in said
    assert (tmp_path / "unmatched/hw1/stray.ipynb").read_bytes() == b"whose?"
    autograder("grade", "hw1")

    assert "1 missing: student04" in autograder("export", "hw1", "--into", "class.csv", "--output", "upload.csv")
    assert uploaded_grades(tmp_path / "upload.csv") == dict(zip(IDS, GRADES, strict=False))
    autograder("export", "hw1", "--output", "scores.csv")
    rows = csv.DictReader((tmp_path / "scores.csv").read_text("utf-8-sig").splitlines())
    assert [(row["student_id"], row["score"], row["late_penalty"]) for row in rows] == [
        *[("student01", "6", "0"), ("student02_b.c", "0", "6"), ("student03", "3", "0"), ("student04", "", "")]
    ]

    autograder("feedback", "hw1", "--release")
    returned = tmp_path / "feedback/hw1-feedback.zip"
    assert returned.exists() == (lms in FIRST_PAGE)
    if lms in FIRST_PAGE:
        pages = unzip(returned.read_bytes())
        assert len(pages) == 3
        assert b"<b>6</b> of 6" in pages[FIRST_PAGE[lms]]
