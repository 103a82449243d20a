"""A term through the commands: decisions, partners, totals and next year."""

import csv
import json
import shutil
import zipfile

import pytest
from lms_files import zip_of
from plain_course import RIGHT, WRONG, Course, Work, answer_cell, cell, default_cells, notebook_of
from typer.testing import CliRunner

from autograder.cli.app import app
from autograder.cli.feedback import feedback
from autograder.course.errors import Refusal
from autograder.course.facts import now
from autograder.record import views

pytestmark = pytest.mark.slow

POLICY = """c.Autograder.timezone = "UTC"
c.Autograder.due = {"hw1": "2026-03-01 23:59"}
c.Autograder.late_percent_per_day = 25"""
DENIED = "def double(xs):\n    open('/etc/shadow')"


@pytest.fixture
def autograder(course, monkeypatch):
    monkeypatch.chdir(course.root)

    def run(*arguments, code=0):
        done = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
        assert done.exit_code == code, done.output
        return done.output

    return run


def table(course, name):
    return {row["student_id"]: row for row in csv.DictReader((course.root / name).read_text().splitlines())}


def test_a_comment_that_came_with_a_score_is_changed_and_removed_by_the_same_name(judged, tmp_path, monkeypatch):
    course = Course(shutil.copytree(judged.course.root, tmp_path / "judged"))
    monkeypatch.chdir(course.root)
    course.hand_in("commented", course.work())
    course.grade()
    for arguments, comments in [
        (["1", "--comment", "First."], ["First."]),
        (["--comment", "Second."], ["Second."]),
        (["--comment", ""], []),
    ]:
        CliRunner().invoke(app, ["mark", "hw1", "commented", "total", *arguments], catch_exceptions=False)
        assert list(course.grades()["commented"].comments.values()) == comments


def test_settling_says_when_nothing_is_flagged(course, autograder):
    assert "No answer on hw1 is flagged." in autograder("settle", "hw1")
    assert "No such answer" in autograder("settle", "hw1", "--containing", "sklearn")


def test_an_export_says_why_missing_work_has_no_zero_yet(course, autograder):
    course.configure('c.Autograder.due = {"hw1": "2099-01-01"}')
    course.write("class.csv", "student_id\nb\n")
    autograder("invite", "--roster", "class.csv")
    course.hand_in("a", course.work(**RIGHT))
    course.grade()
    for what in ("hw1", "--term"):
        said = autograder("export", what, "--missing", "zero", "--output", "out.csv")
        assert "1 missing: b. Missing work gets its 0 only once" in said


def test_flags_are_settled_in_bulk_and_marks_are_given_withdrawn_and_told(course, autograder):
    for student in "abc":
        course.hand_in(student, course.work(**RIGHT).answer(double=DENIED))
    autograder("grade", "hw1")
    assert "Nothing was settled" in autograder("settle", "hw1")
    assert course.scores() == dict.fromkeys("abc")
    autograder("settle", "hw1", "--student", "a", "--student", "b", "--why", "It only reads a file.")
    assert course.scores() == {"a": 3, "b": 3, "c": None}
    assert "5 of 6" in autograder("mark", "hw1", "a", "double_hidden", 2, "--comment", "On appeal.")
    assert "3 of 6" in autograder("mark", "hw1", "a", "double_hidden", "--withdraw")
    assert "5 of 6" in autograder("mark", "hw1", "a", "double_hidden", "--keep")
    story = autograder("history", "hw1", "a")
    parts = ["Attempt 01-", "3 automatic points", "It only reads a file.", "On appeal.", "withdrawn", "5 of 6"]
    assert sorted(parts, key=story.index) == parts
    for arguments, cause in [
        (("a", "double_hidden", 3), "from 0 to 2"),
        (("a", "no", 1), "longest_test"),
        (("z", "x", 1), "a, b, c"),
    ]:
        with pytest.raises(Refusal, match=cause):
            autograder("mark", "hw1", *arguments)


def test_a_person_chooses_between_two_versions(course, autograder):
    course.hand_in("a", course.work(**RIGHT).answer(double=WRONG["double"]))
    course.hand_in("a", course.work(**RIGHT), name="hw1-final.ipynb")
    assert "autograder choose hw1 a" in autograder("grade", "hw1", code=1)
    autograder("feedback", "hw1")
    assert "hw1-final.ipynb" in (course.root / "feedback/a/hw1/hw1.html").read_text()
    assert "Version 2: hw1-final.ipynb" in autograder("choose", "hw1", "a")
    autograder("choose", "hw1", "a", 2)
    assert course.grade()["a"].score == 6


def test_times_in_bulk_settle_canvass_late_marks_and_outlast_another_download(course, autograder):
    course.configure(POLICY)
    work = bytes(course.work(**RIGHT))
    course.write("lms.zip", zip_of({"a_LATE_1_11_hw1.ipynb": work, "b_LATE_2_12_hw1.ipynb": work}))
    autograder("collect", "hw1", "--from", "lms.zip")
    assert "--times FILE" in autograder("grade", "hw1", code=1)
    course.write("times.csv", "student,submitted\n1,2026-03-02 08:00\n2,2026-03-03 08:00\n9,2026-03-03 08:00\n")
    assert "'9' has handed in nothing" in autograder("collect", "hw1", "--times", "times.csv", code=1)
    autograder("collect", "hw1", "--from", "lms.zip")
    assert course.scores() == {"1": 4.5, "2": 3}
    assert "2026-03-02 08:00" in (course.root / "submitted/1/hw1/timestamp.txt").read_text()


def test_a_term_with_slip_days_partners_an_excuse_and_absent_work(course, autograder):
    shutil.copytree(course.root / "source/hw1", course.root / "source/hw2")
    course.configure(f"{POLICY}\nc.Autograder.due['hw2'] = '2026-03-08'\nc.Autograder.slip_days = 1")
    course.write("groups.csv", "assignment,group,student\nhw2,1,a\nhw2,1,b\n")
    course.write("extensions.csv", "student,assignment,days\nd,*,2\n")
    for student in "ad":
        course.hand_in(student, course.work(**RIGHT), "2026-03-02 12:00:00 UTC")
    course.hand_in("c", course.work(**RIGHT))
    course.hand_in("a", course.work(**RIGHT), "2026-03-09 12:00:00 UTC", assignment="hw2")
    course.grade()
    course.grade(assignment="hw2")
    course.mark("b", "double_hidden", 0)
    autograder("excuse", "hw2", "c")
    autograder("export", "--term", "--missing", "zero", "--output", "term.csv")
    columns = ("hw1", "hw2", "total", "percent", "slip_days_left")
    assert {student: [row[one] for one in columns] for student, row in table(course, "term.csv").items()} == {
        "a": ["6", "3", "9", "75", "0"],
        "b": ["0", "4", "4", "33.333333", "0"],
        "c": ["6", "excused", "6", "100", "1"],
        "d": ["6", "0", "6", "50", "1"],
    }
    autograder("refund", "hw1", "a")
    course.configure("c.Autograder.drop_lowest = 1\nc.Autograder.weights = {'hw1': 30, 'hw2': 70}")
    autograder("export", "--term", "--output", "term.csv")
    rows = table(course, "term.csv")
    assert ([rows["a"][one] for one in ("hw2", "total", "dropped")], rows["b"]["total"]) == (["4", "30", "hw2"], "")


@pytest.fixture
def folders_read(monkeypatch):
    """The assignment and the students (None for all) of each search for edits in submitted/."""
    calls, edited_folders = [], views.edited_folders

    def watched(assignment, students):
        calls.append((assignment.name, students))
        return edited_folders(assignment, students)

    monkeypatch.setattr(views, "edited_folders", watched)
    return calls


def test_slip_days_do_not_make_each_assignment_read_all_the_others(course, autograder, folders_read):
    for name in ("hw2", "hw3", "hw4"):
        shutil.copytree(course.root / "source/hw1", course.root / "source" / name)
    course.configure(f"{POLICY}\nc.Autograder.slip_days = 1")
    autograder("status")
    assert sorted(name for name, _ in folders_read) == ["hw1", "hw2", "hw2", "hw3", "hw3", "hw4", "hw4"]


def test_commands_about_one_student_read_the_class_only_if_the_environment_has_changed(
    course, autograder, folders_read, monkeypatch
):
    for student in "ab":
        course.hand_in(student, course.work(**RIGHT))
    course.grade()
    folders_read.clear()
    assert "Graded 1 " in autograder("grade", "hw1", "--student", "a", "--force")
    [attempt] = (course.root / "attempts/a/hw1").glob("[!.]*")
    autograder("collect", "hw1", "--attempt", attempt)
    assert folders_read == [("hw1", {"a"})] * 2
    with pytest.raises(Refusal, match="Those who have: a, b"):
        course.grade("c")
    monkeypatch.setattr("autograder.actions.grade.grade.environment_of", lambda assignment: "another")
    assert "Graded 2 " in autograder("grade", "hw1", "--student", "a")


def test_next_term_has_the_homework_and_nothing_of_this_terms_students(course, autograder, tmp_path):
    course.configure(f"{POLICY}\nc.Autograder.seed = 7\nc.Exchange.root = {str(tmp_path / 'exchange')!r}")
    course.write("extensions.csv", "student,assignment,days\na,hw1,2\n")
    course.hand_in("a", course.work(**RIGHT))
    course.grade()
    (tmp_path / "exchange/small/outbound/hw1").mkdir(parents=True)
    said = autograder("new-term", tmp_path / "next")
    assert 'course_id = "small-next" in the students' in said and "formgrade-small-next" in said
    assert "can still fetch this term's hw1" in said
    following = Course(tmp_path / "next")
    settings = following.loaded().settings
    assert (settings.due, settings.late_percent_per_day) == ({}, 25) and settings.seed != 7
    assert following.grades() == {}
    assert sorted(path.name for path in following.root.iterdir()) == ["gradebook.db", "nbgrader_config.py", "source"]


def test_the_course_keeps_the_zone_that_it_began_in(tmp_path, monkeypatch):
    course = Course(tmp_path)
    course.write("nbgrader_config.py", "")
    course.autograder("status", env={"TZ": "America/Chicago"})
    assert str(course.loaded().zone) == "America/Chicago"


def test_a_deadline_is_told_and_so_is_going_over_the_formgraders(course, autograder):
    course.sql("update assignment set duedate = '2026-02-01 12:00:00.000000'")
    course.configure(POLICY)
    said = autograder("status", "hw1")
    assert "due 2026-03-01 23:59:59 UTC" in said and "goes over the formgrader's, which was 2026-02-01" in said
    course.configure('c.Autograder.due = {"hw1": "2026-03-05 12:00"}')
    said = autograder("status", "hw1")
    assert "due 2026-03-05" in said and "goes over" not in said


def test_stray_notebooks_beside_the_source_are_neither_graded_nor_released(course, autograder):
    source = (course.root / "source/hw1/hw1.ipynb").read_text()
    scratch = json.dumps(notebook_of([cell(RIGHT["double"])]))
    course.write("source/hw1/hw1-Copy1.ipynb", source)
    course.write("source/hw1/Untitled.ipynb", scratch)
    autograder("release", "hw1", "--zip")
    assert sorted(zipfile.ZipFile(course.root / "hw1.zip").namelist()) == ["hw1/hw1.ipynb", "hw1/words.txt"]
    assert course.classroom().max_score == 6
    for name, text, cause in [("old.ipynb", source, "same questions"), ("notes.ipynb", scratch, "holds solutions")]:
        file = course.write(f"source/hw1/{name}", text)
        with pytest.raises(Refusal, match=cause):
            autograder("release", "hw1", "--zip")
        file.unlink()


@pytest.mark.parametrize("name", ["ML [Spring 2027]", "Why ML? 2027"])
def test_odd_characters_in_the_courses_path(tmp_path, monkeypatch, name):
    course = Course.plain(tmp_path / name, default_cells())
    course.submit("a", course.work(**RIGHT))
    course.collect()
    course.grade()
    monkeypatch.chdir(course.root)
    CliRunner().invoke(app, ["feedback", "hw1", "--release"], catch_exceptions=False)
    assert len(list((course.root / "exchange/small/feedback").iterdir())) == 1
    assert [path.name for path in tmp_path.iterdir()] == [name]


def test_nbgraders_older_spellings_name_the_same_gradebook(tmp_path):
    course = Course(tmp_path)
    course.write("nbgrader_config.py", "c.Exchange.course_id = 'old'\nc.NbGrader.db_url = 'sqlite:///grades.db'")
    assert course.loaded().id == "old"
    assert [path.name for path in tmp_path.glob("*.db")] == ["grades.db"]


def test_a_new_course_has_a_zone_and_a_seed_of_its_own(autograder, tmp_path):
    for name in "ab":
        autograder("init", tmp_path / name)
    first, second = (Course(tmp_path / name) for name in "ab")
    assert first.loaded().settings.seed != second.loaded().settings.seed
    assert "\nc.Autograder.timezone" in (first.root / "nbgrader_config.py").read_text()
    assert autograder("--version").startswith("autograder 0.")


def test_a_final_score_that_an_extension_lowers_is_named_once(course, autograder):
    course.configure(POLICY)
    course.submit("a", course.work(**RIGHT))
    course.submit("a", course.work(**WRONG), "2026-03-02 12:00:00 UTC")
    course.collect()
    course.grade()
    course.write("extensions.csv", "student,assignment,days\na,hw1,1\n")
    assert "a from 6 to 0" in autograder("grade", "hw1")
    assert "moved" not in autograder("grade", "hw1")
    autograder("collect", "hw1", "--reject", next(course.root.glob("attempts/a/hw1/02-*")))
    assert course.scores() == {"a": 6}


def test_a_moodle_worksheet_that_does_not_fit_the_download_gives_no_grade(course, autograder):
    def collect(answers, rows, code=0):
        header = "Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (submission)\n"
        lines = [
            f'Participant {n},Student {who},{who}@example.edu,,,6,"Sunday, 1 March 2026, 10:00"\n' for n, who in rows
        ]
        course.write("sheet.csv", header + "".join(lines))
        course.write(
            "lms.zip", zip_of({"Student a_7001_assignsubmission_file/hw1.ipynb": bytes(course.work(**answers))})
        )
        return autograder("collect", "hw1", "--from", "lms.zip", "--roster", "sheet.csv", code=code)

    course.configure(POLICY)
    assert "Collected 0 new" in collect(WRONG, [(7001, "b"), (7002, "a")])
    with pytest.raises(Refusal, match="matched no student"):
        autograder("export", "hw1", "--missing", "zero", "--output", "out.csv")
    collect(WRONG, [(7001, "a")])
    assert "older than the download" in collect(RIGHT, [(7001, "a")], code=1)
    assert "Collected 0 new" in collect(RIGHT, [(7001, "a")])
    assert course.grade()["a"].status == "held"


def canvas_gradebook(**cells):
    rows = [f'"{one}, S",{number},{one},1,{two},\n' for number, (one, two) in enumerate(cells.items(), 1)]
    header = "Student,ID,SIS Login ID,Section,Homework 1 (7),Homework 2 (8),Current Score\n"
    return "".join([header, "    Points Possible,,,,6,6,(read only)\n", *rows])


@pytest.mark.parametrize("command", ["collect", "export"])
def test_an_excuse_in_the_lms_reaches_the_total_until_staff_end_it(course, autograder, command):
    shutil.copytree(course.root / "source/hw1", course.root / "source/hw2")
    course.configure(POLICY)
    for student in "abc":
        course.hand_in(student, course.work(**WRONG))
        course.hand_in(student, course.work(**RIGHT), assignment="hw2")
    course.grade()
    course.grade(assignment="hw2")
    course.write("class.csv", canvas_gradebook(a="EX,", b=",EX", c="N/A,"))
    course.write("lms.zip", zip_of({"c_3_11_hw1.ipynb": bytes(course.work(**WRONG))}))
    options = {"collect": ["--from", "lms.zip", "--roster"], "export": ["--output", "up.csv", "--into"]}[command]

    def percents():
        course.grade()
        autograder("export", "--term", "--output", "term.csv")
        return [row["percent"] for row in table(course, "term.csv").values()]

    said = autograder(command, "hw1", *options, "class.csv")
    assert "Excused from hw2, as under 'Homework 2 (8)' in class.csv: b." in said and "N/A" in said
    assert percents() == ["100", "0", "50"]
    autograder("excuse", "hw1", "a", "--undo")
    assert "Excused from" not in autograder(command, "hw1", *options, "class.csv")
    assert percents() == ["50", "0", "50"]


def test_a_mistyped_partner_costs_the_real_one_no_zero(course, autograder):
    course.configure(POLICY)
    course.write("class.csv", "student_id\nada\nbob\ncy\n")
    autograder("invite", "--roster", "class.csv")
    course.write("groups.csv", "assignment,group,student\nhw1,1,ada\nhw1,1,bbo\n")
    course.hand_in("ada", course.work(**RIGHT))
    assert "to bbo, whom the class list lacks, and none to bob, cy" in autograder("grade", "hw1")
    for what in ("hw1", "--term"):
        with pytest.raises(Refusal, match="bbo"):
            autograder("export", what, "--missing", "zero", "--output", "out.csv")
    course.edit("groups.csv", "bbo", "bob")
    autograder("export", "hw1", "--missing", "zero", "--output", "out.csv")
    assert [table(course, "out.csv")[student]["score"] for student in ("bob", "cy")] == ["6", "0"]


def test_homework_that_was_never_collected_gives_the_class_no_zero(course, autograder):
    shutil.copytree(course.root / "source/hw1", course.root / "source/hw2")
    course.configure(f"{POLICY}\nc.Autograder.due['hw2'] = '2026-03-08'")
    course.hand_in("a", course.work(**RIGHT))
    course.grade()
    with pytest.raises(Refusal, match="No work on hw2"):
        autograder("export", "--term", "--missing", "zero", "--output", "term.csv")
    course.configure("c.Autograder.weights = {'hw1': 1, 'hw2': 0}")
    autograder("export", "--term", "--missing", "zero", "--output", "term.csv")
    assert table(course, "term.csv")["a"]["percent"] == "100"


def test_an_export_names_a_score_that_an_attempt_in_doubt_could_change(course, autograder):
    course.hand_in("a", course.work(**WRONG))
    course.grade()
    autograder("feedback", "hw1", "--release")
    course.submit("a", course.work(**RIGHT), f"{now():%Y-%m-%d %H:%M:%S.%f} UTC")
    autograder("collect", "hw1", code=1)
    assert "which waits on the to-do list: a." in autograder("export", "hw1", "--output", "out.csv")


def test_publishing_before_the_deadline_is_remarked_on_without_fixed_answers_too(tmp_path, capsys):
    cells = [
        answer_cell("x", "def x():\n    return 1"),
        cell("assert x() == 1", "x_test", grade=True, locked=True, points=1),
    ]
    course = Course.plain(tmp_path, cells, 'c.Autograder.due = {"hw1": "2099-01-01"}')
    course.hand_in("a", course.work(x="x = lambda: 1"))
    course.grade()
    for with_keys, words in [(False, "on time still counts"), (True, "only if you trust it")]:
        feedback(course.assignment(), release=True, with_keys=with_keys)
        said = capsys.readouterr().out
        assert "still open for the class" in said and words in said


def test_voiding_a_question_leaves_no_mark_to_confirm_and_can_be_undone(course, autograder):
    course.hand_in("a", course.work(**RIGHT))
    course.grade()
    autograder("mark", "hw1", "a", "double_hidden", 1)
    source = course.root / "source/hw1/hw1.ipynb"
    before = source.read_text()
    notebook = Work(json.loads(before))
    notebook["double_hidden"]["metadata"]["nbgrader"]["points"] = 0
    source.write_bytes(bytes(notebook))
    assert course.grade()["a"].score == 4
    source.write_text(before)
    assert course.grade()["a"].score == 5


@pytest.mark.parametrize(("points", "status"), [(2, "unmarked"), (1, "unmarked"), (0, "graded")])
def test_a_mark_that_kept_points_from_a_wrong_test_is_confirmed_once_it_is_mended(course, autograder, points, status):
    source = course.root / "source/hw1/hw1.ipynb"
    mended = source.read_text()
    notebook = Work(json.loads(mended))
    notebook["double_hidden"]["source"] = "assert True"
    source.write_bytes(bytes(notebook))
    course.hand_in("a", course.work(**WRONG))
    course.grade()
    autograder("mark", "hw1", "a", "double_hidden", points)
    source.write_text(mended)
    assert course.grade()["a"].status == status
    if points:
        assert "now earns 0 automatically, which is less than its mark" in autograder("status", "hw1")
        autograder("mark", "hw1", "a", "double_hidden", "--keep")
    assert course.scores() == {"a": points}


@pytest.mark.parametrize("titles", [("Least squares", "Quiz"), ("Homework 1", "Homework 1 corrections")])
def test_an_excuse_in_a_column_that_is_not_recognised_is_named(course, autograder, titles):
    gradebook = canvas_gradebook(a=",", b="EX,")
    course.write("class.csv", gradebook.replace("Homework 1", titles[0]).replace("Homework 2", titles[1]))
    course.write("lms.zip", zip_of({"a_1_11_hw1.ipynb": bytes(course.work(**RIGHT))}))
    collect = ["collect", "hw1", "--from", "lms.zip", "--roster", "class.csv"]
    assert f"that of hw1: b under '{titles[0]} (7)'" in autograder(*collect)
    autograder("excuse", "hw1", "b")
    assert "NOT EXCUSED" not in autograder(*collect)


def test_an_excuse_that_is_not_taken_again_is_named_and_one_from_a_quiz_is_not(course, autograder):
    course.write("class.csv", canvas_gradebook(a=",EX", b="EX,").replace("Homework 2", "Quiz"))
    course.write("lms.zip", zip_of({"a_1_11_hw1.ipynb": bytes(course.work(**RIGHT))}))
    collect = ["collect", "hw1", "--from", "lms.zip", "--roster", "class.csv"]
    assert "NOT EXCUSED" not in autograder(*collect)
    autograder("excuse", "hw1", "b", "--undo")
    assert "since staff ended an earlier excuse: b." in autograder(*collect)


def test_a_zero_for_missing_work_replaces_no_grade_in_the_lms(course, autograder):
    course.configure(POLICY)
    course.write("class.csv", canvas_gradebook(a="1,", b="5,", c="0,"))
    autograder("invite", "--roster", "class.csv")
    course.hand_in("a", course.work(**RIGHT))
    course.grade()
    said = autograder("export", "hw1", "--missing", "zero", "--into", "class.csv", "--output", "up.csv", code=1)
    assert "excuse them: b (5)." in said
    rows = list(csv.reader((course.root / "up.csv").read_text().splitlines()))
    assert {row[2]: row[-1] for row in rows[2:]} == {"a": "6.00", "c": "0.00"}


class Moodle:
    """A class of three, each of whom has a status and a time in the worksheet."""

    ON_TIME = ("Submitted", "1 March 2026, 10:00")
    LATE = ("Submitted", "2 March 2026, 10:00")
    NOTHING = ("No submission", "-")
    EXTENDED = ("No submission - Extension granted until: 1 March 2099, 10:00", "-")

    def __init__(self, course, autograder):
        self.course, self.autograder = course, autograder
        course.configure(POLICY)

    def worksheet(self, *rows, first=7001):
        lines = ["Identifier,Full name,Email address,Status,Grade,Maximum Grade,Last modified (submission)"]
        for number, (who, (status, time)) in enumerate(zip("abc", rows, strict=True), first):
            lines.append(f'Participant {number},Student {who},{who}@example.edu,"{status}",,6,"{time}"')
        self.course.write("sheet.csv", "\n".join(lines))

    def collect(self, **answers):
        files = {
            f"Student {who}_{7001 + 'abc'.index(who)}_assignsubmission_file/hw1.ipynb": bytes(self.course.work(**one))
            for who, one in answers.items()
        }
        self.course.write("lms.zip", zip_of(files))
        said = self.autograder("collect", "hw1", "--from", "lms.zip", "--roster", "sheet.csv")
        self.course.grade()
        return said

    def export(self, code=0):
        return self.autograder("export", "hw1", "--into", "sheet.csv", "--output", "up.csv", code=code)

    def totals(self, code=0):
        self.autograder("export", "--term", "--missing", "zero", "--output", "term.csv", code=code)
        return [row["total"] for row in table(self.course, "term.csv").values()]


def test_what_only_the_exports_worksheet_shows_reaches_the_total(course, autograder):
    moodle = Moodle(course, autograder)
    moodle.worksheet(Moodle.ON_TIME, Moodle.NOTHING, Moodle.NOTHING)
    moodle.collect(a=RIGHT)
    moodle.worksheet(Moodle.ON_TIME, Moodle.LATE, Moodle.EXTENDED, first=8001)
    assert "right assignment's worksheet" in moodle.export()
    assert moodle.totals() == ["6", "0", "0"]

    moodle.worksheet(Moodle.ON_TIME, Moodle.LATE, Moodle.EXTENDED)
    moodle.export()
    assert moodle.totals(code=1) == ["6", "", ""]
    moodle.collect(a=RIGHT, b=RIGHT)
    assert moodle.totals() == ["6", "4.5", ""]


def test_a_score_stays_out_of_the_worksheet_until_the_newer_upload_is_collected(course, autograder):
    moodle = Moodle(course, autograder)
    moodle.worksheet(Moodle.ON_TIME, Moodle.NOTHING, Moodle.NOTHING)
    moodle.collect(a=WRONG)
    moodle.worksheet(Moodle.LATE, Moodle.NOTHING, Moodle.NOTHING)
    for _ in range(2):
        assert "with 0 scores" in moodle.export(code=1)
    moodle.collect(a=RIGHT)
    assert "with 1 score" in moodle.export()
    assert moodle.totals() == ["4.5", "0", "0"]


def test_an_extension_that_an_older_worksheet_takes_away_is_named(course, autograder):
    moodle = Moodle(course, autograder)
    moodle.worksheet(Moodle.ON_TIME, Moodle.EXTENDED, Moodle.NOTHING)
    assert "shortens" not in moodle.collect(a=RIGHT)
    moodle.worksheet(Moodle.ON_TIME, Moodle.NOTHING, Moodle.NOTHING)
    assert "ends or shortens the extension of b." in moodle.collect(a=RIGHT)


@pytest.mark.parametrize(("first", "is_said"), [("hw1.ipynb", False), ("data.csv", True)])
def test_brightspace_speaks_of_earlier_files_only_where_one_is_lacking(course, autograder, first, is_said):
    folder = "3-4 - Student A - Mar 1, 2026 {} PM/{}"
    work = bytes(course.work(**RIGHT))
    course.write("lms.zip", zip_of({folder.format(115, first): work, folder.format(215, "hw1.ipynb"): work}))
    assert ("taken from earlier ones" in autograder("collect", "hw1", "--from", "lms.zip")) == is_said
