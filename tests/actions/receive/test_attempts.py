import shutil

import pytest
from lms_files import zip_of
from plain_course import RIGHT, WRONG, Course, cell, default_cells, notes

from autograder.actions.classroom.live_classroom import LiveClassroom
from autograder.actions.mark import marking
from autograder.cli.collect import count_as_on_time, pin, reject, take_times, trust
from autograder.reports.sentences import lateness_sentences

pytestmark = pytest.mark.slow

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
        course.collect()
        course.submit(student, course.work(**second), "2026-03-08 12:00:00 UTC")
    course.collect()
    grades = course.grade()
    assert {student: one.score for student, one in grades.items()} == {"worse": 6, "better": 5.4, "same": 6}
    assert "on time counts" in lateness_sentences(grades["worse"], course.classroom().rules)
    assert len(list(course.root.glob("attempts/*/hw1/*/hw1.ipynb"))) == 6

    course.write("extensions.csv", "student,assignment,days\nworse,hw1,1\nbetter,hw1,1\n")
    assert {student: one.score for student, one in course.grades().items()} == {"worse": 0, "better": 6, "same": 6}


def test_a_late_attempt_awaits_its_mark_and_the_views_follow_the_winner(written):
    course = written
    for student in ("weak", "strong"):
        course.submit(student, course.work(**RIGHT))
        course.submit(student, course.work(**RIGHT, why="Because."), A_DAY_LATE)
    course.collect()
    assert course.grade()["weak"].status == "unmarked"
    course.mark("weak", "why", 0)
    course.mark("strong", "why", 2)
    assert (course.scores()["strong"], course.scores()["weak"]) == (7.2, 6)
    for step in ("submitted", "autograded"):
        assert "Because." not in (course.root / step / "weak/hw1/hw1.ipynb").read_text()


def test_a_pinned_attempt_brings_back_its_marks_until_the_student_hands_in_again(written):
    course = written
    for hour, why, points in [(12, "First.", 2), (13, "Second.", 1)]:
        course.submit("a", course.work(**RIGHT, why=why), f"2026-03-01 {hour}:00:00 UTC")
        course.collect()
        course.grade()
        course.mark("a", "why", points)
        course.comment("a", "why", why)
    pin(course.assignment(), next(course.root.glob("attempts/a/hw1/01-*")))
    assert (course.scores()["a"], course.grades()["a"].comments) == (8, {"hw1/why": "First."})
    course.submit("a", course.work(**WRONG, why="Second."), "2026-03-01 14:00:00 UTC")
    course.collect()
    assert course.grade()["a"].score == 1


def test_what_staff_did_to_the_first_attempt_counts_in_the_choice(course):
    course.configure(POLICY)
    for student in ("edited", "marked", "cut"):
        course.submit(student, course.work(**HALF))
    course.submit("late", course.work(**RIGHT), A_DAY_LATE)
    course.collect()
    course.grade()
    course.write("submitted/edited/hw1/note.txt", "Looked at.")
    course.mark("marked", "double_hidden", 2)
    for student in ("edited", "marked", "late"):
        course.submit(student, course.work(**RIGHT), THREE_DAYS_LATE)
    course.submit("cut", bytes(course.work(**RIGHT))[:300], A_DAY_LATE)
    assert "has 4 attempts to collect" in course.autograder("export", "hw1", "--output", "a.csv", check=False).stdout
    course.collect()
    grades = course.grade()
    assert {name: one.score for name, one in grades.items()} == {"edited": 4.2, "marked": 5, "late": 5.4, "cut": 3}
    assert "came late, and was not graded" in notes(grades["cut"])
    assert list(course.root.glob("attempts/edited/hw1/02-*/note.txt"))


def download(course, files):
    course.collect(course.write("download.zip", zip_of({n: bytes(w) for n, w in files.items()})))


def test_canvas_attempts_go_by_their_numbers_and_a_late_one_that_could_win_is_held(course):
    course.configure(POLICY)
    right, half = course.work(**RIGHT), course.work(**HALF)
    download(course, {"a_1_11_hw1.ipynb": half, "b_2_12_hw1.ipynb": right, "c_3_23_hw1.ipynb": right})
    download(course, {"a_LATE_1_21_hw1.ipynb": right, "b_LATE_2_22_hw1.ipynb": half, "c_3_13_hw1.ipynb": half})
    grades = course.grade()
    assert [grades[student].score for student in "123"] == [None, 6, 6]
    assert "gives no time" in notes(grades["1"])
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


@pytest.mark.parametrize("in_formgrader", [True, False])
def test_a_mark_under_a_partners_name_stays_with_the_work_when_they_part(course, in_formgrader):
    course.write("groups.csv", "assignment,group,student\nhw1,team,ada\nhw1,team,bob\n")
    course.hand_in("ada", course.work(**RIGHT))
    course.grade()
    if in_formgrader:
        course.mark("bob", "longest_test", 1)
    else:
        marking.mark(course.classroom(), "bob", "longest", marking.Draft(1), "a TA")
    together = course.scores()["ada"]
    course.write("groups.csv", "assignment,group,student\n")
    assert course.scores()["ada"] == together < 6


@pytest.mark.parametrize("is_marked", [True, False])
def test_a_partner_who_is_left_without_work_is_named_once(written, tmp_path, is_marked):
    course = Course(shutil.copytree(written.root, tmp_path / "course"))
    course.write("groups.csv", "assignment,group,student\nhw1,team,ada\nhw1,team,bob\n")
    course.hand_in("ada", course.work(**RIGHT, why="Because."))
    course.grade()
    if is_marked:
        marking.mark(course.classroom(), "ada", "why", marking.Draft(0), "a TA")
    (course.root / "groups.csv").unlink()
    assert "Final scores on hw1 have moved: bob from 6 to missing." in course.classroom().notes
    assert not any("have moved" in note for note in course.classroom().notes)


def test_the_choice_of_an_attempt_outlasts_older_work_and_work_that_does_not_count(course):
    course.configure("c.Autograder.max_attempts = 3")

    def hand_in(answers, hour):
        course.submit("a", course.work(**answers), f"2026-03-01 {hour}:00:00 UTC")
        course.collect()
        return course.grade()["a"]

    hand_in(RIGHT, 12)
    hand_in(WRONG, 13)
    pin(course.assignment(), next(course.root.glob("attempts/a/hw1/01-*")))
    assert hand_in(WRONG, 11).score == 6
    over_the_limit = hand_in(HALF, 14)
    assert over_the_limit.score == 6 and over_the_limit.set_aside
    trust(course.assignment(), ["a"])
    assert course.grade()["a"].score == 3
    reject(course.assignment(), next(course.root.glob("attempts/a/hw1/04-*")))
    assert course.grade()["a"].score == 6


TEAM = "assignment,group,student\nhw1,team,ada\nhw1,team,bob\n"


def test_partners_who_both_handed_in_late_get_their_own_times(course):
    course.configure(POLICY)
    course.write("groups.csv", TEAM)
    download(course, {"ada/hw1.ipynb": course.work(**RIGHT), "bob/hw1.ipynb": course.work(**HALF)})
    times = course.write("times.csv", f"student,submitted\nada,{A_DAY_LATE}\nbob,{THREE_DAYS_LATE}\n")
    take_times(course.assignment(), times)
    count_as_on_time(course.assignment())
    assert [grade.score for grade in course.grade().values()] == [5.4, 5.4]


def test_late_work_can_win_over_untimed_work_that_was_collected_after_it_came(course):
    course.configure(POLICY)
    download(course, {"a/hw1.ipynb": course.work(**HALF)})
    count_as_on_time(course.assignment())
    download(course, {"a/hw1.ipynb": course.work(**RIGHT)})
    take_times(course.assignment(), course.write("times.csv", f"student,submitted\na,{A_DAY_LATE}\n"))
    assert course.grade()["a"].score == 5.4


@pytest.mark.parametrize(("sender", "score"), [("ada", 6), ("bob", 3)])
def test_a_person_chooses_between_partners_differing_files_that_have_no_time(course, sender, score):
    files = {"ada/hw1.ipynb": course.work(**RIGHT), "bob/hw1.ipynb": course.work(**HALF)}
    download(course, files)
    course.write("groups.csv", TEAM)
    grade = course.grade()["ada"]
    assert grade.status == "held" and f"--trust {sender}" in notes(grade)
    trust(course.assignment(), [sender])
    download(course, files)
    assert [(one.score, one.set_aside) for one in course.grade().values()] == [(score, [])] * 2


def test_a_download_without_times_does_not_replace_better_work_from_the_exchange_unasked(course):
    course.configure(POLICY)
    right, half = course.work(**RIGHT), course.work(**HALF)
    for student, work in zip("123", (right, right, half), strict=True):
        course.submit(student, work)
    course.collect()
    download(course, {"a_1_11_hw1.ipynb": half, "b_2_12_hw1.ipynb": half, "c_3_13_hw1.ipynb": right})
    grades = course.grade()
    assert [(grade.status, grade.score) for grade in grades.values()] == [("held", None)] * 2 + [("graded", 6)]
    assert "handed in elsewhere" in notes(grades["1"]) and len(grades["3"].candidates) == 1
    trust(course.assignment(), ["1"])
    reject(course.assignment(), next(course.root.glob("attempts/2/hw1/02-*")))
    assert [grade.score for grade in course.grade().values()] == [3, 6, 6]


def test_an_untouched_notebook_does_not_replace_earlier_work_unasked(course):
    for student in "ab":
        course.submit(student, course.work(**RIGHT), "2026-03-01 11:00:00 UTC")
    for student in "abc":
        course.submit(student, course.work())
    course.collect()
    grades = course.grade()
    assert [(grade.status, grade.score) for grade in grades.values()] == [("held", None)] * 2 + [("graded", 0)]
    assert "has no answers" in notes(grades["a"])
    trust(course.assignment(), ["a"])
    reject(course.assignment(), next(course.root.glob("attempts/b/hw1/02-*")))
    assert [grade.score for grade in course.grade().values()] == [0, 6, 0]


def test_an_account_is_the_student_whose_id_differs_only_in_case(course):
    course.autograder("invite", "--roster", course.write("class.csv", "student_id\nJSmith\nkim\n"))
    for account in ("jsmith", "Kim"):
        course.submit(account, course.work(**RIGHT))
    course.collect()
    assert {student: grade.score for student, grade in course.grade().items()} == {"JSmith": 6, "kim": 6}


def test_partners_equal_files_and_later_ones_need_nobody(course):
    course.write("groups.csv", TEAM)
    half = bytes(course.work(**HALF))
    download(course, {"ada/hw1.ipynb": half, "bob/hw1.ipynb": half})
    assert course.grade()["bob"].score == 3
    download(course, {"ada/hw1.ipynb": course.work(**RIGHT), "bob/hw1.ipynb": half})
    assert course.grade()["bob"].score == 6


@pytest.mark.parametrize("command", ["status", "export hw1 --output a.csv", "export --term --output a.csv"])
def test_a_command_names_a_move_that_the_site_saw_first(course, command):
    course.write("groups.csv", TEAM)
    course.hand_in("ada", course.work(**RIGHT))
    course.grade()
    (course.root / "groups.csv").unlink()
    LiveClassroom(course.assignment())
    assert course.autograder(*command.split()).stdout.count("bob from 6 to missing") == 1
    assert "have moved" not in course.autograder(*command.split()).stdout


def test_an_excused_student_is_not_listed_as_moving_in_a_regrade(course):
    course.hand_in("a", course.work(**RIGHT))
    course.grade()
    course.autograder("excuse", "hw1", "a")
    assert "Scores that moved" not in course.autograder("grade", "hw1", "--force").stdout


def test_one_partners_time_goes_to_their_own_files_where_the_order_is_unknown(course):
    course.configure(POLICY)
    course.write("groups.csv", TEAM)
    download(course, {"ada/hw1.ipynb": course.work(**RIGHT), "bob/hw1.ipynb": course.work(**HALF)})
    take_times(course.assignment(), course.write("times.csv", f"student,submitted\nada,{A_DAY_LATE}\n"))
    count_as_on_time(course.assignment())
    assert course.grade()["bob"].score == 5.4
