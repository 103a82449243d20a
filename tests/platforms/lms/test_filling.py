import pytest
from lms_files import BLACKBOARD, BRIGHTSPACE, CANVAS, MOODLE, MOODLE_GRADEBOOK, saved

from autograder.course.errors import Refusal
from autograder.platforms.lms import fill_gradebook
from autograder.policy.standing import CellScore, ClassStanding, Standing


@pytest.fixture
def fill(tmp_path):
    def fill(data, scores, column=None, lms_ids=None, assignment="hw1"):
        students = [
            Standing(id, score)
            if isinstance(score, str)
            else Standing(id, "graded", cells=[CellScore("n", "c", 10, score)])
            for id, score in scores.items()
        ]
        standing = ClassStanding(assignment, [CellScore("n", "c", 10, None)], students)
        return fill_gradebook(saved(tmp_path, data), standing, column, lms_ids or {})

    return fill


@pytest.mark.parametrize(
    ("data", "encoding", "old", "new"),
    [
        (CANVAS, "utf-8", "1;;7,50", "1;16,50;7,50"),
        (BLACKBOARD, "utf-16-le", '"Needs Grading"', '"16.50"'),
        (MOODLE, "utf-8", 'for grading",,', 'for grading","16,50",'),
        (MOODLE_GRADEBOOK, "utf-8", "01@example.edu,-", "01@example.edu,8.25"),
        (BRIGHTSPACE, "utf-8", "a@example.edu,", "a@example.edu,16.50"),
    ],
    ids=["Canvas", "Blackboard", "worksheet", "Moodle", "Brightspace"],
)
def test_one_cell_changes_and_no_other_byte(fill, data, encoding, old, new):
    filled = fill(data, {"student01": 8.25, "student02_b.c": "held", "student03": "unmarked"})
    assert filled.data == data.replace(old.encode(encoding), new.encode(encoding), 1)
    assert filled.notes[-1].endswith("left as they were: student04.")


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
        ("EX", 3, "EX", "Excused"),
        ("7.00", "held", "7.00", "already has stays: 1 (7.00)"),
        ("7.00", 0, "0.00", "replaced: 1 (7.00)"),
    ],
)
def test_what_the_cell_held_before(fill, old, score, new, note):
    filled = fill(canvas("hw1 (1)", cells=old), {"1": score})
    assert filled.data.decode() == canvas("hw1 (1)", cells=new)
    assert note in filled.notes[0]


def test_students_are_found_by_lms_id_or_name_and_strangers_are_reported(fill):
    filled = fill(
        CANVAS, {"renamed": 1, "student01": "missing", "student.b_2": 2, "gone": 3}, lms_ids={"renamed": "1001"}
    )
    assert b";2,00;7,50" in filled.data
    assert b";4,00;EX" in filled.data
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
