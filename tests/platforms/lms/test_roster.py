import pytest
from lms_files import IDS, MOODLE_GRADEBOOK, ROSTERS, saved

from autograder.course.errors import Refusal
from autograder.platforms.lms import read_roster


@pytest.mark.parametrize(
    ("lms", "data", "lms_id"),
    [
        *zip(ROSTERS, ROSTERS.values(), ["1001", "student01", "7001", "S0001"], strict=True),
        ("Moodle", MOODLE_GRADEBOOK, ""),
    ],
    ids=[*ROSTERS, "Moodle gradebook"],
)
def test_every_export_gives_the_same_students(tmp_path, lms, data, lms_id):
    roster = read_roster(saved(tmp_path, data))
    first = roster.people[0]
    assert [person.id for person in roster.people] == IDS
    assert (roster.sheet.lms, first.first_name, first.last_name, first.lms_id) == (lms, "Student", "Ñandú-O'A", lms_id)


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        ("student\ns1\n007", ["s1", "007"]),
        ("student,email\ns1,a@x.edu", ["s1"]),
        ("id,last_name,first_name,email,lms_user_id\ns1,A,Student,a@x.edu,1001.0", ["s1"]),
        ("Name;E-mail\nStudent A;A@x.edu\nStudent B;a@y.edu\nStudent C;c@x.edu", ["a@x.edu", "a@y.edu", "c"]),
        ("username,email\na,b@x.edu\n,a@x.edu", ["a", "a@x.edu"]),
        ("name\nStudent Ä", ["student.ä"]),
        ("username,section\ns1,1\ns1,2", ["s1"]),
        ("username\n../a+b*\nnul", ["_a_b_", "nul_"]),
        ('Student,ID,Section\n"A, Student",1001,1', ["1001"]),
        ("Identifier,Grade\nParticipant 7,\nParticipant 8,", ["participant.7", "participant.8"]),
        ("Identifier,Full name\nParticipant 7,Student A\nParticipant 8,Student A", ["student.a.7", "student.a.8"]),
    ],
)
def test_ids_are_safe_and_unique(tmp_path, text, ids):
    assert [person.id for person in read_roster(saved(tmp_path, text)).people] == ids


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("id,name\ns1,Student A\nS1,Student B", "line 3: S1 is also on line 2"),
        ("id,name\n1.23457E+11,Student A", "a spreadsheet has turned an id"),
        ("id,name\n", "no students"),
        ("group,grade\n1,2", "identifies students"),
        ("username\na+b\na*b", "no id or e-mail of their own"),
    ],
)
def test_unclear_rosters_are_refused(tmp_path, text, cause):
    with pytest.raises(Refusal, match=cause):
        read_roster(saved(tmp_path, text))
