import pytest
from lms_files import zip_of
from plain_course import RIGHT, WRONG, Course, cell, default_cells

from autograder.cli.collect import collect, pin

POLICY = """c.Autograder.timezone = "America/New_York"
c.Autograder.due = {"hw1": "2026-03-07 23:00"}
c.Autograder.late_percent_per_day = 10"""
A_DAY_LATE, THREE_DAYS_LATE = "2026-03-08 12:00:00 UTC", "2026-03-10 12:00:00 UTC"
HALF = RIGHT | {"double": WRONG["double"]}


@pytest.fixture(scope="module")
def written(tmp_path_factory):
    cells = [*default_cells(), cell("So.", "why", "markdown", solution=True, points=2)]
    return Course.plain(tmp_path_factory.mktemp("written"), cells, POLICY)


def test_the_better_attempt_counts_and_an_extension_changes_which(course):
    course.configure(POLICY)
    for student, first, second in [("worse", RIGHT, WRONG), ("better", WRONG, RIGHT), ("same", RIGHT, RIGHT)]:
        course.submit(student, course.work(**first))
        collect(course.loaded(), "hw1")
        course.submit(student, course.work(**second), "2026-03-08 12:00:00 UTC")
    collect(course.loaded(), "hw1")
    standing = course.grade()
    assert {student: one.score for student, one in standing.items()} == {"worse": 6, "better": 5.4, "same": 6}
    assert "on time counts" in standing["worse"].lateness
    assert len(list(course.root.glob("attempts/*/hw1/*/hw1.ipynb"))) == 6

    course.write("extensions.csv", "student,assignment,days\nworse,hw1,1\nbetter,hw1,1\n")
    assert course.grades()["worse"].status == "not graded"
    assert {student: one.score for student, one in course.grade().items()} == {"worse": 0, "better": 6, "same": 6}


def test_a_late_attempt_that_falls_behind_once_marked_is_held_until_a_ta_chooses(written):
    course = written
    for student in ("weak", "strong"):
        course.submit(student, course.work(**RIGHT))
        course.submit(student, course.work(**RIGHT, why="Because."), "2026-03-08 12:00:00 UTC")
    collect(course.loaded(), "hw1")
    course.grade()
    course.mark("weak", "why", 0)
    course.mark("strong", "why", 2)
    standing = course.grades()
    assert (standing["strong"].score, standing["weak"].status) == (7.2, "held")
    pin(course.loaded(), "hw1", course.root / standing["weak"].notes[0].split("--attempt ")[1].split("`")[0])
    course.grade()
    course.mark("weak", "why", 0)
    assert (course.grades()["weak"].score, course.grades()["weak"].lateness) == (6, "")


def test_a_late_written_answer_that_could_now_win_is_held(written):
    written.submit("proof", written.work(**RIGHT, why="No idea."))
    written.submit("proof", written.work(**RIGHT, why="Because."), A_DAY_LATE)
    collect(written.loaded(), "hw1")
    written.grade()
    written.mark("proof", "why", 2)
    assert written.grades()["proof"].score == 8
    written.mark("proof", "why", 0)
    assert "another attempt could earn 7.2" in written.grades()["proof"].notes[0]


def test_what_staff_did_to_the_first_attempt_counts_in_the_choice(course):
    course.configure(POLICY)
    for student in ("edited", "marked", "cut"):
        course.submit(student, course.work(**HALF))
    course.submit("late", course.work(**RIGHT), A_DAY_LATE)
    collect(course.loaded(), "hw1")
    course.grade()
    course.write("submitted/edited/hw1/note.txt", "Looked at.")
    course.mark("marked", "double_hidden", 2)
    for student in ("edited", "marked", "late"):
        course.submit(student, course.work(**RIGHT), THREE_DAYS_LATE)
    course.submit("cut", bytes(course.work(**RIGHT))[:300], A_DAY_LATE)
    assert "4 attempt(s) in the exchange" in course.autograder("export", "hw1", "--output", "a.csv", check=False).stdout
    collect(course.loaded(), "hw1")
    standing = course.grade()
    assert {name: one.score for name, one in standing.items()} == {"edited": 4.2, "marked": 5, "late": 5.4, "cut": 3}
    assert "came late, and was not graded" in standing["cut"].notes[0]
    assert list(course.root.glob("attempts/edited/hw1/edited-*/note.txt"))


def download(course, files):
    collect(course.loaded(), "hw1", course.write("download.zip", zip_of({n: bytes(w) for n, w in files.items()})))


def test_canvas_attempts_go_by_their_numbers_and_a_late_one_that_could_win_is_held(course):
    course.configure(POLICY)
    right, half = course.work(**RIGHT), course.work(**HALF)
    download(course, {"a_1_11_hw1.ipynb": half, "b_2_12_hw1.ipynb": right, "c_3_23_hw1.ipynb": right})
    download(course, {"a_LATE_1_21_hw1.ipynb": right, "b_LATE_2_22_hw1.ipynb": half, "c_3_13_hw1.ipynb": half})
    standing = course.grade()
    assert [standing[student].score for student in "123"] == [None, 6, 6]
    assert "gives no time" in standing["1"].notes[0]
    course.write("submitted/1/hw1/timestamp.txt", A_DAY_LATE)
    assert course.grade()["1"].score == 5.4


def test_collecting_again_corrects_the_time(course):
    course.configure(POLICY)
    timed = {"30001-4001 - Student A - Mar 7, 2026 1030 PM/hw1.ipynb": course.work(**RIGHT)}
    download(course, {"student.a/hw1.ipynb": course.work(**RIGHT)})
    download(course, timed)
    assert course.grade()["student.a"].score == 6
    course.configure("c.Autograder.timezone = 'America/Chicago'\nc.Autograder.due = {'hw1': '2026-03-07 23:00 -0500'}")
    download(course, timed)
    download(course, {"student.a/hw1.ipynb": course.work(**RIGHT)})
    assert course.grade()["student.a"].score == 5.4
    assert len(list(course.root.glob("attempts/*/hw1/*/hw1.ipynb"))) == 1


def test_going_back_to_earlier_files_is_a_new_attempt(course):
    for answers in (RIGHT, HALF, RIGHT):
        download(course, {"a/hw1.ipynb": course.work(**answers)})
    assert course.grade()["a"].score == 6
