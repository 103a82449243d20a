from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from lms_files import saved

from autograder.course.errors import Refusal
from autograder.course.extensions import read_extensions

ZONE = ZoneInfo("America/Chicago")


def read(folder, text):
    return [(e.student, e.assignment, e.until or e.extra) for e in read_extensions(saved(folder, text), ZONE)]


@pytest.mark.parametrize(
    "text",
    [
        "student,assignment,due,days\ns1,hw1,2027-03-15,\ns2,hw1,,1.5\n",
        "Extensions\n\nHomework;Name;Student ID;New deadline;Extra days\nhw1;A;s1;15.03.2027;0\nhw1;B;s2;;1,5\n",
        "username,hw,due date,time,days,hours\ns1,hw1,3/15/2027,11:59:59 PM,,\ns2,hw1,,,1,12\n",
        "student,assignment,extension\ns1,hw1,15 March 2027\ns2,hw1,36h\nS2,HW1,1.5 days\n",
    ],
)
def test_ways_of_typing_the_same_extensions(tmp_path, text):
    until = datetime(2027, 3, 15, 23, 59, 59, tzinfo=ZONE)
    assert read(tmp_path, text) == [("s1", "hw1", until), ("s2", "hw1", timedelta(hours=36))]


def test_a_header_alone_grants_nothing(tmp_path):
    assert read(tmp_path, "student,assignment,days\n") == []


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ("s1,hw1,,1\nS1,hw1,,2", "line 3: S1 has a different extension for hw1 on line 2"),
        ("s1,hw1,03/04/2027,", "line 2: '03/04/2027' is ambiguous"),
        ("s1,hw1,2027-03-04,2", "both"),
        ("s1,hw1,,", "neither"),
        (",hw1,,2", "student is missing"),
        ("s1,hw1,,1,5", "more cells"),
        ("s1,hw1,,1e90", "more than a year"),
        *((f"s1,hw1,,{days}", "not a length of time") for days in ("-1", "nan", "two", "2 months")),
    ],
)
def test_unclear_rows_are_refused(tmp_path, rows, cause):
    with pytest.raises(Refusal, match=cause):
        read(tmp_path, f"student,assignment,due,days\n{rows}\n")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("student,days\ns1,2", "needs the columns"),
        ("student,assignment,weeks\ns1,hw1,2", "needs the columns"),
        ("student,assignment,extension\ns1,hw1,2", "like '2 days'"),
    ],
)
def test_a_missing_column_or_unit_is_named(tmp_path, text, cause):
    with pytest.raises(Refusal, match=cause):
        read(tmp_path, text)


@pytest.mark.parametrize("heading", ["Extended Due", "New deadline", "Until"])
def test_the_new_deadline_is_read_beside_the_old(tmp_path, heading):
    text = f"Student,Assignment,Due Date,{heading},Asked on\ns1,hw1,2027-03-01,2027-03-08,2027-02-27\n"
    assert read(tmp_path, text) == [("s1", "hw1", datetime(2027, 3, 8, 23, 59, 59, tzinfo=ZONE))]


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Granted", "2027-03-08"),
        ("Agreed", "03/08/2027"),
        ("Moved to", "March 8"),
        ("Days granted", "2"),
        ("Weeks", "1"),
    ],
)
def test_an_extension_under_an_unknown_heading_is_not_passed_over(tmp_path, heading, cell):
    with pytest.raises(Refusal, match=f"under 'Due Date' or under '{heading}'"):
        read(tmp_path, f"Student,Assignment,Due Date,{heading}\ns1,hw1,2027-03-01,{cell}\n")


def test_other_columns_beside_a_deadline_are_passed_over(tmp_path):
    text = "student,assignment,due,Section,Reason for extension,Year,Asked\n"
    text += "s1,hw1,2027-03-08,Lab 2,2 exams,3,2027-03-01"
    assert read(tmp_path, text) == [("s1", "hw1", datetime(2027, 3, 8, 23, 59, 59, tzinfo=ZONE))]


def test_an_accommodation_for_every_assignment_is_extra_time(tmp_path):
    assert read(tmp_path, "student,assignment,days\ns1,*,2") == [("s1", "*", timedelta(days=2))]
    with pytest.raises(Refusal, match="Give extra days or hours"):
        read(tmp_path, "student,assignment,due\ns1,*,2027-03-08")
