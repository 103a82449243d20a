import re

from desk_course import flagged, upload
from lms_files import zip_of
from plain_course import RIGHT

from autograder.course.accounts import HUB, Account
from autograder.course.results import Flag
from autograder.record.accounts import save_accounts
from autograder.record.database import writing


def test_every_kind_is_listed_with_its_cause_and_students_text_is_inert(desk):
    kinds = {student: entry.kind for student, entry in desk.entries().items()}
    assert kinds == {
        "versions": "versions",
        "broken": "files",
        "untimed1": "time",
        "untimed2": "time",
        "doubted": "trust",
        "fault": "fault",
        "flag1": "flag",
        "flag2": "flag",
        "reopened": "reopened",
    }
    text = desk.text("/todo")
    for shown in ("return xs", "not a readable notebook", "from the account", "return max(words)", "Mark Cost 1"):
        assert shown in text
    for path in ("/todo", "/class/doubted/hw1", "/class/flag1/hw1", "/class/versions/hw1"):
        assert not re.search("<script>|<img src=.x", desk.instructor.get(path).text)
    assert "flag2" not in desk.text("/todo?q=FLAG1") and "flag2" in desk.text("/todo?q=rules+out")


def test_a_ta_sees_no_remedy_that_is_the_instructors(desk):
    page = desk.client("ta").get("/todo").text
    assert "Grade this version" in page and "Overrule" in page
    assert not re.search("Trust and grade|Save the times|Replace and grade", page)


def test_a_chosen_version_is_graded(desk):
    versions = desk.entries()["versions"].need.hold.versions
    assert "no such version" in desk.settle("choose", 400, versions="made up")
    desk.settle("choose", versions=versions[1].key)
    assert desk.course.scores()["versions"] == 6 and "versions" not in desk.entries()


def test_a_sound_file_takes_the_place_and_the_time_of_the_held_one(desk):
    old = desk.entries()["broken"].attempt
    address, sound = f"/class/broken/hw1/attempts/{old.id}/files", desk.course.work(**RIGHT)
    assert "not a readable notebook" in desk.post(address, 400, file=upload("{", "hw1.ipynb"))
    assert "cannot be called" in desk.post(address, 400, file=upload("2020-01-01", "timestamp.txt"))
    desk.post(address, file=upload(sound, "../hw1 (mended).ipynb"))
    grade = desk.course.grades()["broken"]
    assert (grade.score_so_far, grade.attempt.supersedes, grade.attempt.arrival) == (6, old.id, old.arrival)
    assert grade.attempt.by == "ines" and "replaced" in desk.text("/class/broken/hw1")
    kept = desk.instructor.get(f"/class/broken/hw1/attempts/{grade.attempt.id}/files/notes.html")
    assert kept.mimetype == "application/octet-stream" and "attachment" in kept.headers["Content-Disposition"]
    assert "replaced meanwhile" in desk.post(address, 400, file=upload(sound, "hw1.ipynb"))


def test_work_that_cannot_be_mended_can_be_turned_down(desk):
    desk.settle("turn down", broken="")
    desk.settle("turn down", doubted="")
    grades = desk.course.grades()
    assert grades["broken"].status == grades["doubted"].status == "missing"
    assert not desk.jobs.newest_first()


def test_times_by_hand_are_all_checked_before_any_is_saved(desk):
    assert "The time of untimed2" in desk.settle("give times", 400, untimed1="2026-03-02 09:00", untimed2="soon")
    assert "future" in desk.settle("give times", 400, untimed1="2126-03-02 09:00")
    assert desk.course.scores()["untimed1"] is None
    desk.settle("give times", untimed1="2026-03-02 09:00", untimed2="")
    assert desk.course.scores()["untimed1"] == 5.4 and "untimed2" in desk.entries()


def test_work_without_a_time_can_be_counted_as_on_time(desk):
    desk.settle("on time", untimed1="", untimed2="")
    scores = desk.course.scores()
    assert scores["untimed1"] == scores["untimed2"] == 6


def test_times_by_the_table_that_the_site_offers(desk):
    table = desk.instructor.get("/todo/times/hw1").data.decode("utf-8-sig")
    filled = table.replace("untimed2,,", "untimed2,,2026-03-03 09:00") + "nobody,,2026-03-03 09:00\n"
    said = desk.text(desk.post("/todo/times/hw1", table=upload(filled, "times.csv")))
    assert "Took 1 new time" in said and "line 4: 'nobody'" in said
    assert desk.course.scores()["untimed2"] == 4.8


def test_a_trusted_attempt_and_a_machine_fault_are_graded(desk):
    desk.settle("trust", doubted="")
    desk.settle("try again", fault="")
    scores = desk.course.scores()
    assert scores["doubted"] == scores["fault"] == 6


def test_a_flag_is_overruled_once_and_an_outdated_page_changes_nothing(desk):
    key = f"hw1/{desk.entries()['flag1'].key}"
    assert "from 0 to 3 points" in desk.settle("give points", 400, flag1="4")
    assert "as a number" in desk.settle("give points", 400, flag1="nan")
    desk.settle("give points", flag1="0,5")
    after = desk.post("/todo/flag?kind=flag", do="let stand", entry=key)
    assert after == "/todo?kind=flag" and "had been settled" in desk.text(after)
    assert desk.course.scores()["flag1"] == 3.5


def test_all_that_match_are_settled_at_once_unless_the_list_has_changed(desk, monkeypatch):
    monkeypatch.setattr("autograder.web.todo.ENTRIES_AT_A_GLANCE", 1)
    page = desk.instructor.get("/todo").text.partition('<section id="flag">')[2]
    assert "flag2" not in page
    stamp = re.search(r'name="all" value="([-\d]+)"', page)[1]
    assert "has changed" in desk.post("/todo/flag?q=flag1", 400, do="let stand", all=stamp)
    desk.post("/todo/flag", do="let stand", all=stamp)
    assert desk.course.scores()["flag1"] == desk.course.scores()["flag2"] == 6


def test_settling_one_cause_leaves_an_answers_other_flag_open(desk):
    other = Flag("tampering", "changes the test", "assert_equal = print")
    desk.course.classroom().add([flagged(desk.course, desk.course.grades()["flag1"].run, other)])
    page = desk.instructor.get("/todo?q=rules+out").text
    assert "It also changes the test" in page
    desk.post("/todo/flag", do="let stand", entry=re.findall(r'name="entry" value="([^"]+)"', page))
    assert desk.entries()["flag1"].question.flags == (other,)
    assert (desk.course.scores()["flag1"], desk.course.scores()["flag2"]) == (None, 6)


def test_many_flags_are_overruled_at_once(desk):
    desk.settle("give zero", flag1="", flag2="")
    assert desk.course.scores()["flag1"] == desk.course.scores()["flag2"] == 3


def test_a_sound_file_mends_work_that_was_too_large_to_keep(desk):
    desk.course.configure("c.Autograder.submission_mb = 0.1")
    desk.course.hand_in("large", desk.course.work(**RIGHT))
    desk.course.write("submitted/large/hw1/data.csv", "0" * 200_000)
    assert "None of its files could be kept" in desk.text("/todo?q=large")
    address = f"/class/large/hw1/attempts/{desk.entries()['large'].attempt.id}/files"
    desk.post(address, file=upload(desk.course.work(**RIGHT), "hw1.ipynb"))
    assert desk.course.grades()["large"].score_so_far == 6 and "large" not in desk.entries()
    assert list(desk.course.root.glob("attempts/large/hw1/*/data.csv"))


def test_collecting_again_does_not_undo_a_sound_file(desk):
    def collect():
        download = zip_of({"ngbo_41_900_hw1.ipynb": b"{", "ngcy_42_901_hw1.ipynb": bytes(desk.course.work())})
        return desk.text(desk.post("/course/hw1/collect-download", download=upload(download, "all.zip")))

    collect()
    desk.post("/course/hw1/grade")
    (student,) = [student for student in desk.entries() if "41" in student or "bo" in student]
    address = f"/class/{student}/hw1/attempts/{desk.entries()[student].attempt.id}/files"
    desk.post(address, file=upload(desk.course.work(**RIGHT), "hw1.ipynb"))
    assert "Collected 0 new" in collect() and desk.course.scores()[student] == 6


def test_a_reopened_mark_is_kept(desk):
    desk.settle("keep", reopened="")
    assert desk.course.scores()["reopened"] == 4


def test_a_reopened_mark_gives_way_to_the_automatic_score(desk):
    desk.settle("automatic", reopened="")
    assert desk.course.scores()["reopened"] == 6


def test_partners_have_one_entry(desk):
    desk.course.write("groups.csv", "assignment,group,student\nhw1,a,flag1\nhw1,a,zed\n")
    assert "zed" not in desk.entries() and "flag1 with zed" in desk.text("/todo?q=zed")
    desk.settle("let stand", flag1="")
    assert desk.course.scores()["zed"] == 6


def test_a_broken_assignment_hides_no_other(desk):
    desk.course.write("source/hw0/hw0.ipynb", "{")
    for path in ("/todo", "/course", "/class"):
        assert "not a readable notebook" in desk.text(path) and "hw1" in desk.text(path)


def test_an_account_that_waits_for_staff_is_on_the_list(desk):
    with writing(desk.site.course) as db:
        save_accounts(db, [Account(HUB, "stranger", "student")])
    assert "1 account cannot sign in" in desk.text("/todo")


def test_a_groups_attempt_in_doubt_names_its_sender(desk):
    assert "Handed in by" not in desk.text("/todo")
    desk.course.write("groups.csv", "assignment,group,student\nhw1,team,ada\nhw1,team,doubted\n")
    assert "Handed in by doubted." in desk.text("/todo")
