import html
import re
import shutil

import pytest
from judged_course import answered
from plain_course import Course
from site_course import Visit

from autograder.actions.mark import marking
from autograder.actions.publish.feedback import Pages

pytestmark = pytest.mark.slow
ALL_BUT_LAST = {
    "ada": "def total(xs):\n    return np.sum(xs[:-1])",
    "bob": "def total(xs):\n    return sum(xs[i] for i in range(len(xs) - 1))",
    "flagged": "import math\ndef total(xs):\n    return math.fsum(xs[:-1])",
}
OTHERS = {"doubles": "def total(xs):\n    return 2 * np.sum(xs)", "silent": "def total(xs):\n    pass"}


def test_one_comment_and_score_reach_a_group_and_later_arrivals(judged, tmp_path):
    course = Course(shutil.copytree(judged.course.root, tmp_path / "course"))
    for student, total in (ALL_BUT_LAST | OTHERS).items():
        course.hand_in(student, answered(course, student, total=total))
    before = {student: grade.questions[0] for student, grade in course.grade().items()}
    client = Visit(course).client("ta")

    def totals():
        return {student: grade.questions[0] for student, grade in course.grades().items()}

    def send(**form):
        seen = re.search(r'name="seen" value="(\w*)"', client.get(largest).text)[1]
        return client.post(largest, data={"seen": seen} | form)

    listing = client.get("/marking/hw1/groups?question=hw1/total_test").text
    # An answer that returns nothing shows no behaviour, and so is in no group.
    largest, _ = map(html.unescape, re.findall(r'class="title" href="(.+?)"', listing))
    page = client.get(largest).text
    assert all(words in page for words in ("3 answers went wrong", "Smallest failing input", "leaves out the last"))

    assert {send(points=typed).status_code for typed in ("0_1", "nan", "1,2,3")} == {400}
    refused = send(points="7", comment="Kept as typed.")
    assert (refused.status_code, "Kept as typed." in refused.text) == (400, True)
    marking.mark(course.classroom(), "bob", "total", marking.Draft(points=1), "ines")
    assert send(points="2,5", comment="Where does the *range* end?").status_code == 302
    outdated = client.post(largest, data={"seen": "", "points": "0", "comment": "Mine."})
    assert (outdated.status_code, "Mine." in outdated.text, "<em>range</em>" in outdated.text) == (409, True, True)

    course.hand_in("late", answered(course, "late", total="def total(xs):\n    return np.sum(xs) - xs[-1]"))
    course.grade()
    scores = {student: question.score for student, question in totals().items()}
    assert scores == {"ada": 2.5, "bob": 1, "flagged": 2.5, "late": 2.5, "doubles": 0, "silent": 0}
    assert totals()["flagged"].flags == before["flagged"].flags
    assert b"<em>range</em>" in Pages(course.classroom()).of("late")["hw1.html"]

    send(points="", comment="")
    assert [(totals()[student].score, totals()[student].comment) for student in ("ada", "late")] == [(0, "")] * 2


def test_a_groups_score_outlasts_a_change_of_cases_and_a_merger_is_asked_about(judged, tmp_path):
    course = Course(shutil.copytree(judged.course.root, tmp_path / "course"))
    [declarations] = [file for file in (course.root / "course_lib").rglob("*.py") if "def short(" in file.read_text()]
    client = Visit(course).client("ta")

    def hand_in(student, value):
        course.hand_in(student, answered(course, student, total=f"def total(xs):\n    return {value}"))

    def graded():
        return {student: grade.questions[0].score for student, grade in course.grade().items()}

    def teach(student, points):
        page = f"/marking/hw1/groups/{course.grades()[student].questions[0].verdict.behaviour}/hw1/total_test"
        assert client.post(page, data={"seen": "", "points": points}).status_code == 302

    hand_in("ada", "np.sum(xs[:-1])")
    hand_in("other", "np.sum(xs[:-1]) + (len(xs) == 3)")
    graded()
    teach("ada", 2)
    teach("other", 1)
    hand_in("before", "np.sum(xs) - xs[-1]")
    graded()
    course.edit(declarations, "(1, 2, 3)", "(1, 2, 3, 4)")
    hand_in("after", "sum(xs[:-1])")
    assert graded() == {"ada": 2, "before": 2, "after": 2, "other": 1}
    course.edit(declarations, "(1, 2, 3, 4)", "(1, 2)")
    assert set(graded().values()) == {None}


def test_an_edit_that_only_leaves_a_marked_group_is_flagged(judged, tmp_path):
    course = Course(shutil.copytree(judged.course.root, tmp_path / "course"))

    def hand_in(student, value, stamp):
        course.hand_in(student, answered(course, student, total=f"def total(xs):\n    return {value}"), stamp)

    slip = "sum(xs) if len(xs) < 3 else {}"
    edits = {"renamed": slip.format("totl"), "commented": slip.format("tot  # to do"), "mended": "sum(xs)"}
    for student in edits:
        hand_in(student, slip.format("tot"), "2026-02-01 12:00:00 UTC")
    page = f"/marking/hw1/groups/{course.grade()['mended'].questions[0].verdict.behaviour}/hw1/total_test"
    assert Visit(course).client("ta").post(page, data={"seen": "", "points": 2.5}).status_code == 302
    for student, value in edits.items():
        hand_in(student, value, "2026-02-02 12:00:00 UTC")
    totals = {student: grade.questions[0] for student, grade in course.grade().items()}
    assert [flag.kind for flag in totals["renamed"].flags] == ["marked before"]
    assert (totals["commented"].score, totals["commented"].flags) == (2.5, ())
    assert totals["mended"].level == "full"
