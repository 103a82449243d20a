import csv
import io
import re

from desk_course import upload
from lms_files import unzip, zip_of
from msgspec.structs import replace
from plain_course import RIGHT

from autograder.actions.publish.publish import publish
from autograder.actions.sign_in.roster import enrol
from autograder.course.facts import EVERYONE, RubricEdited, new_id
from autograder.course.rubrics import RubricItem
from autograder.platforms.lms import Person
from autograder.policy.marks import mark_on

CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section,hw1 (7),Quiz (8)\n    Points Possible,,,,,10,5\n"


def rows_of(data):
    return {row["student_id"]: row for row in csv.DictReader(io.StringIO(data.decode("utf-8-sig")))}


def add_students(desk, count):
    enrol(desk.course.loaded(), [Person(id=f"s{number:03}", last_name=f"Number{number}") for number in range(count)])


def test_the_tables_show_final_scores_and_penalties_and_follow_a_mark(desk):
    assert "late 4.8 / 10 48.0% 4.8 after −1.2 late" in desk.text("/class")
    assert re.search(r"ada unmarked .* 6 so far .* late graded .* late −1.2 4.8", desk.text("/course/hw1"))
    desk.course.mark("ada", "cost", 3)
    assert "ada 9 / 10 90.0% 9" in desk.text("/class")
    assert re.search(r"Score ↓ ada graded", desk.text("/course/hw1?order=highest"))
    assert "ada" not in desk.text("/course/hw1?status=held")


def test_long_lists_come_in_pages_and_are_searched(desk):
    add_students(desk, 120)
    for path in ("/class", "/course/hw1"):
        assert "Page 1 of 3" in desk.text(path) and "s119" not in desk.text(path)
        assert "s119" in desk.text(f"{path}?page=99") and "Page 1 of 3" in desk.text(f"{path}?page=x")
        assert re.findall(r"s\d{3}", desk.text(f"{path}?q=number119")) == ["s119"]


def test_an_extension_is_given_and_ended_with_its_reason_in_the_history(desk):
    address = "/class/late/hw1/extension"
    for unclear in ("2", "soon", "900 days", "-2 days", ""):
        assert "Give extra time" in desk.post(address, 400, length=unclear)
    assert "cannot shorten" in desk.post(address, 400, length="-2 days")
    assert "not after" in desk.post(address, 400, length="2026-02-01")
    for length, score in [("1 day", 5.4), ("2026-03-03", 6), ("3 March 2026 11am", 5.4), ("48h", 6)]:
        page = desk.post(address, length=length, why="Was ill.")
        assert desk.course.scores()["late"] == score
    assert "ines Extension of 2 d. Was ill." in desk.text(page)
    for_a_ta = desk.client("ta").get("/class/late/hw1").text
    assert "Extension of 2 d." in for_a_ta and "Was ill" not in for_a_ta
    desk.post(address, undo="")
    assert desk.course.scores()["late"] == 4.8 and "have moved" not in desk.text("/course/hw1")


def test_slip_days_are_shown_and_refunded_and_an_assignment_is_excused(desk):
    desk.course.configure("c.Autograder.slip_days = 3")
    assert "3 before hw1, 1 left" in desk.text("/class/late/hw1") and "late 6 / 10 60.0% 6 1" in desk.text("/class")
    assert "3 before hw1, 3 left refunded" in desk.text(desk.post("/class/late/hw1/refund"))
    desk.post("/class/late/hw1/excuse")
    assert "late – excused 3" in desk.text("/class")
    desk.post("/class/late/hw1/excuse", undo="")
    assert desk.course.scores()["late"] == 6


def test_an_earlier_attempt_is_made_to_count_and_its_time_is_corrected(desk):
    first = desk.course.grades()["late"].attempt
    desk.course.submit("late", desk.course.work(), stamp="2026-03-01 10:00:00 UTC")
    assert "Collect 1 attempt" in desk.text("/todo")
    assert "Collected 1 new attempt" in desk.text(desk.post("/course/hw1/collect"))
    assert "Collect 1" not in desk.text("/todo")
    address = f"/class/late/hw1/attempts/{first.id}"
    desk.post(address, do="pin")
    assert re.search(
        "counts .*passed over|passed over .*counts", desk.text(desk.post(address, do="time", time="2026-03-01 09:00"))
    )
    assert desk.course.scores()["late"] == 6


def test_the_terms_export_agrees_with_the_table_with_and_without_zeros(desk):
    add_students(desk, 1)
    assert "s000 – –" in desk.text("/class") and "s000 0 / 10 0.0% 0 missing" in desk.text("/class?zero=1")
    plain = rows_of(desk.downloaded(desk.post("/class/export")))
    page = desk.post("/class/export", zero="")
    assert (plain["s000"]["total"], plain["late"]["percent"]) == ("", "48")
    assert rows_of(desk.downloaded(page))["s000"]["total"] == "0" and "Scored as 0, 1 missing" in desk.text(page)
    assert desk.client("ta").get(f"{page}/files/0").status_code == 404
    desk.course.submit("s000", desk.course.work())
    assert re.search("not collected.* s000 – –", desk.text("/class?zero=1"))


def test_an_lms_round_trip(desk):
    released = unzip(desk.downloaded(desk.post("/course/hw1/release", zip="")))
    assert "hw1/hw1.ipynb" in released
    gradebook = CANVAS + '"Ng, Bo",41,,bo,A,,4\n'
    download = zip_of({"ngbo_41_900_hw1.ipynb": bytes(desk.course.work(**RIGHT))})
    files = {"download": upload(download, "submissions.zip"), "roster": upload(gradebook, "grades.csv")}
    assert "submissions.zip as a Canvas download" in desk.text(desk.post("/course/hw1/collect-download", **files))
    assert "Graded 2 submissions" in desk.text(desk.post("/course/hw1/grade"))
    page = desk.post("/course/hw1/export-upload", gradebook=upload(gradebook, "grades.csv"))
    assert b"Quiz" not in desk.downloaded(page) and re.search(rb"bo,A,6\b", desk.downloaded(page))
    assert "penalt" in desk.text(page) and "Left empty, 2 unmarked: ada, reopened." in desk.text(page)
    assert unzip(desk.downloaded(desk.post("/course/hw1/publish")))
    assert "Published" in desk.text("/course/hw1")
    assert not list(desk.course.root.glob(".autograder/jobs/*/given"))


def test_a_file_that_is_no_download_is_named_as_the_cause(desk):
    page = desk.post("/course/hw1/collect-download", download=upload("no zip", "../../work.zip"))
    assert "did not finish" in desk.text("/todo")
    assert re.search(r"did not finish .*work\.zip", desk.text(page)) and "did not finish" not in desk.text("/todo")


def test_next_term_is_made_only_beside_the_course(desk):
    for name in ("../up", "/tmp/x", "", ".."):
        assert "plain name" in desk.post("/course/next-term", 400, name=name)
    assert "with a new seed" in desk.text(desk.post("/course/next-term", name="spring"))
    assert (desk.course.root.parent / "spring/source/hw1/hw1.ipynb").exists()


def test_the_report_names_nobody_and_follows_the_grades(desk):
    before = desk.instructor.get("/course/hw1/report")
    assert "sandbox" in before.headers["Content-Security-Policy"] and "flag1" not in before.text
    desk.settle("turn down", broken="")
    desk.settle("give times", untimed1="2026-03-02 09:00")
    counts = [
        re.search(r"Scores for (\d+)", page.text)[1] for page in (before, desk.instructor.get("/course/hw1/report"))
    ]
    assert counts == ["5", "6"]


def test_a_similar_pair_is_shown_side_by_side_with_what_it_shares_marked(desk):
    essay = "Every entry of the <b>list</b> gets touched precisely once, and so twice the entries take twice the time."
    for student in ("copy1", "copy2"):
        desk.course.hand_in(student, desk.course.work(**RIGHT, cost=f"{student} says: {essay}"))
    desk.post("/course/hw1/similar")
    listing = desk.instructor.get("/course/hw1/similar?q=copy2").text
    page = desk.instructor.get(re.search(r'href="([^"]+)">copy1 and copy2', listing)[1]).text
    assert len(re.findall(r"<mark>[^<]*&lt;b&gt;list[^<]*touched precisely once", page)) == 2


def test_the_publish_dialog_names_those_whose_deadline_is_open(desk):
    assert "still open for" not in desk.text("/course/hw1")
    desk.post("/class/late/hw1/extension", length="2099-03-03")
    page = desk.text("/course/hw1")
    assert "An extension is still open for late." in page and "rubric items and comments" in page
    desk.course.configure('c.Autograder.due = {"hw1": "2099-01-01"}')
    assert "still open for the whole class" in desk.text("/course/hw1")


def test_publishing_is_not_the_next_step_before_the_deadline(desk):
    def is_lit():
        return 'class="primary" popovertarget="publish"' in desk.instructor.get("/course/hw1").text

    for student, grade in desk.course.grades().items():
        if grade.status != "graded":
            desk.post(f"/class/{student}/hw1/excuse")
    assert is_lit()
    desk.course.configure('c.Autograder.due = {"hw1": "2099-01-01"}')
    assert not is_lit()


def test_feedback_is_called_outdated_until_it_is_published_again_though_others_await_marks(desk):
    def is_called_outdated():
        return ["went out is outdated" in desk.text(path) for path in ("/todo", "/course/hw1")]

    for points in (3, 2):
        publish(desk.course.classroom(), "ines")
        assert is_called_outdated() == [False, False]
        desk.course.mark("ada", "cost", points)
        assert is_called_outdated() == [True, True]


def test_publishing_asks_to_send_only_the_pages_of_those_who_cannot_sign_in(visit):
    visit.token("student", "ada")
    said = " ".join(publish(visit.course.classroom(), "ines").lines(visit.site.course))
    assert "find their feedback there" in said and "Send the pages of bob, cy, dee." in said


def test_the_term_says_when_work_may_still_be_on_its_way(desk):
    add_students(desk, 1)
    desk.course.write("unmatched/hw1/whose.ipynb", desk.course.work())
    assert re.search("matched no student.* s000 – –", desk.text("/class?zero=1"))
    desk.course.submit("late", desk.course.work())
    assert "The exchange has 1 attempt to collect" in desk.text(desk.post("/class/export"))


def test_an_extension_after_the_answers_went_out_says_that_the_work_needs_trust(desk):
    assert "answers are out" not in desk.text(desk.post("/class/late/hw1/extension", length="1 day"))
    publish(desk.course.classroom(), "ines")
    assert "only once you trust it" in desk.text(desk.post("/class/late/hw1/extension", length="2 days"))


def test_an_only_attempt_counts_although_it_awaits_a_mark(desk):
    page = desk.text("/class/ada/hw1")
    assert "unmarked" in page and "counts" in page and "may count" not in page


def test_the_to_do_list_warns_of_a_test_that_the_model_answers_fail(desk):
    assert "may be wrong" not in desk.text("/todo")
    classroom = desk.course.classroom()
    classroom.add([replace(classroom.grades["ada"].run, id=new_id(), own_failures=("hw1.ipynb: double_hidden",))])
    for path in ("/todo", "/course/hw1"):
        assert "your own answers fail a test in hw1.ipynb: double_hidden" in desk.text(path)


def test_a_ta_is_not_told_to_publish(desk):
    publish(desk.course.classroom(), "ines")
    desk.post("/class/late/hw1/extension", length="2 days")
    assert "Publish again" in desk.text("/todo")
    assert "An instructor needs to publish again" in desk.client("ta").get("/todo").text


def test_the_history_names_the_rubric_items_of_a_mark_as_they_then_stood(desk):
    classroom = desk.course.classroom()
    item = RubricItem(key="linear", points=2, text="Says that it is linear.")
    rubric = RubricEdited(assignment="hw1", student=EVERYONE, by="tara", question="hw1/cost", items=(item,))
    mark = replace(mark_on(classroom.grades["ada"].run, "hw1/cost", "tara"), items=("linear",))
    classroom.add([rubric, mark, replace(rubric, id=new_id(), items=(replace(item, points=3),))])
    assert '+2 for "Says that it is linear".' in desk.text("/class/ada/hw1")
