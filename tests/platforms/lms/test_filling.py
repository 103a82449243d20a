import pytest
from lms_files import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, MOODLE_GRADEBOOK, saved

from autograder.course.errors import Refusal
from autograder.platforms.lms import fill_gradebook


@pytest.fixture
def fill(tmp_path):
    def fill(data, scores, column=None, lms_ids=None, assignment="hw1"):
        absent = [student for student, score in scores.items() if score == "missing"]
        handed_in = {student: score for student, score in scores.items() if student not in absent}
        return fill_gradebook(saved(tmp_path, data), assignment, 10, handed_in, absent, column, lms_ids or {})

    return fill


UPLOADS = {
    "Canvas": (
        CANVAS,
        "\ufeffStudent;ID;SIS User ID;SIS Login ID;Section;Homework 1 (501)\r\n"
        "Points Possible;;;;;20,00\r\n"
        "Ñandú-O'A, Student;1001;S0001;student01;Section 1;16,50\r\n".encode(),
    ),
    "Blackboard": (
        BLACKBOARD,
        '"Last Name"\t"First Name"\t"Username"\t"Student ID"\t"Homework_1 [Total Pts: 20 Score] |90001"\r\n'
        '"Ñandú-O\'A"\t"Student"\t"student01"\t"S0001"\t"16.50"\r\n'.encode("utf-16"),
    ),
    "worksheet": (
        MOODLE,
        "\ufeffIdentifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,"
        "Last modified (submission),Last modified (grade)\r\n"
        'Participant 7001,Student Ñandú-O\'A,student01@example.edu,Submitted for grading,"16,50","20,00",Yes,'
        '"Wednesday, 3 March 2027, 11:58 PM",-\r\n'.encode(),
    ),
    "Moodle": (
        MOODLE_GRADEBOOK,
        "First name,Last name,ID number,Email address,Assignment: Homework 1 (Real)\r\n"
        "Student,Ñandú-O'A,S0001,student01@example.edu,8.25\r\n".encode(),
    ),
    "Brightspace": (
        BRIGHTSPACE,
        b"OrgDefinedId,Username,Homework 1 Points Grade <Numeric MaxPoints:20 Weight:5>,End-of-Line Indicator\r\n"
        b"#S0001,#student01,16.50,#\r\n",
    ),
}


@pytest.mark.parametrize("kind", UPLOADS)
def test_the_upload_has_only_our_column_and_the_rows_with_a_final_grade(fill, kind):
    export, upload = UPLOADS[kind]
    filled = fill(export, {"student01": 8.25, "student02_b.c": None, "student03": "missing"})
    assert filled.data == upload
    assert any(note.endswith("left as they were: student04.") for note in filled.notes)
    assert ("Allow updating records" in filled.notes[-1]) == (kind == "worksheet")


def canvas(*headings, cells=""):
    return f"Student,ID,Section,{','.join(headings)}\nPoints Possible,,,10.00\nA,1,,{cells}\n"


@pytest.mark.parametrize("title", ["Homework 1", "HW #01: Trees", "hw_1", "Stats homework1", "Problem Set 1"])
def test_the_column_is_found_by_name(fill, title):
    others = ["Homework 10 (1)", "Homework 1b (2)", "Homework 1.2 (3)", "Quiz 1 (4)", "Homework 2 (part 1) (6)"]
    assert fill(canvas(f"{title} (5)", *others), {"1": 3}).heading == f"{title} (5)"


@pytest.mark.parametrize("headings", [["Homework 10 (1)"], ["Homework 1 (1)", "Homework 1 written (2)"]])
def test_none_or_several_columns_ask_for_one(fill, headings):
    with pytest.raises(Refusal, match="--column: 'Homework 1"):
        fill(canvas(*headings), {"1": 3})


@pytest.mark.parametrize("column", ["homework 1", "Homework 1 (7)", "7"])
def test_a_named_column(fill, column):
    assert fill(canvas("Homework 1 (7)", "Homework 1 written (2)"), {"1": 3}, column).heading == "Homework 1 (7)"


@pytest.mark.parametrize(
    ("old", "score", "new", "note"),
    [
        ("EX", 3, None, "Excused"),
        ("7.00", None, None, "already has stays: 1 (7.00)"),
        ("7.00", 0, "0.00", "replaced: 1 (7.00)"),
    ],
)
def test_what_the_cell_held_before(fill, old, score, new, note):
    filled = fill(canvas("hw1 (1)", cells=old), {"1": score})
    assert filled.data.decode().splitlines()[2:] == ([f"A,1,,{new}"] if new else [])
    assert note in filled.notes[0]


def test_students_are_found_by_lms_id_or_name_and_strangers_are_reported(fill):
    filled = fill(
        CANVAS, {"renamed": 1, "student01": "missing", "student.b_2": 2, "gone": 3}, lms_ids={"renamed": "1001"}
    )
    assert b"student01;Section 1;2,00" in filled.data
    assert b'evening";4,00' in filled.data
    assert "NOT EXPORTED, since no one row of the file is theirs: gone." in filled.notes


def test_a_row_that_two_claim_goes_to_neither(fill):
    filled = fill(CANVAS, {"1001": 1, "student01": 2, "student03": 3})
    assert (filled.count, filled.unplaced) == (1, ["1001", "student01"])


def test_extra_credit_is_cut_for_moodle_which_would_skip_it(fill):
    filled = fill(MOODLE, {"student01": 11})
    assert b'"20,00","20,00"' in filled.data
    assert "Cut to the maximum" in filled.notes[1]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        ("username,hw1\nother,", "None of the students"),
        ('Username,"hw1 [Total Pts: 10 Letter] |1"\na,', "does not hold points"),
        ('Username,"hw1 [Total Pts: 1,000 Score] |1"\na,', "not a clear number"),
        ("Identifier,Email address,Grade,Scale\nParticipant 1,a@x.edu,,Pass", "on a scale"),
    ],
)
def test_files_that_cannot_be_filled(fill, data, cause):
    with pytest.raises(Refusal, match=cause):
        fill(data, {"a": 1})


def test_the_worksheet_of_another_assignment_is_pointed_out(fill):
    assert "right assignment" in fill(MOODLE, {"student01": 1}, lms_ids={"student01": "8001"}).notes[1]
