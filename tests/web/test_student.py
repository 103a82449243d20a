"""Handing in on the site, and what a student then sees. The graders are left out: tests grade by themselves."""

import errno
import io
import os
import shutil
import zipfile
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

import pytest
from plain_course import RIGHT, WRONG, Work, cell, notebook_of
from site_course import Visit
from submitting import release, text_of, upload

from autograder.actions.decide.mending import attempt_of, supersede
from autograder.actions.grade.batch import Runner, save_runs
from autograder.actions.grade.preparation import ready_grader
from autograder.actions.publish.publish import publish
from autograder.actions.receive.receive import OVER_THE_LIMIT
from autograder.course.facts import Attempt, of_kind
from autograder.platforms.lms.archive import zipped
from autograder.record.attempts import folder_of


@pytest.fixture
def site(course):
    return Visit(release(course))


@pytest.fixture
def ada(site):
    return site.client("student")


@pytest.fixture(scope="module")
def practice_grader(plain):
    with ready_grader(plain.course.assignment(), "practice") as grader:
        yield grader


@pytest.fixture
def practise(course, practice_grader):
    def grade_all():
        classroom = course.classroom()
        runner = Runner(classroom.assignment, practice_grader.grade, "here", "the test", "practice")
        save_runs(classroom, [runner.run(attempt) for attempt in attempts_in(course)])

    return grade_all


def attempts_in(course):
    facts = {fact.id: fact for own in course.classroom().facts.values() for fact in own}
    return of_kind(Attempt, facts.values())


def due(course, **offset):
    time = datetime.now(UTC) + timedelta(**offset)
    course.configure(f'c.Autograder.timezone = "UTC"\nc.Autograder.due = {{"hw1": "{time:%Y-%m-%d %H:%M}"}}')


def test_an_upload_is_queued_then_shows_its_practice_score(course, site, ada, practise):
    receipt = upload(ada, course.work(**RIGHT)).json
    address = f"/api/attempts/{receipt['id']}"
    assert (receipt["state"], receipt["warning"], ada.get(address).json["state"]) == ("queued", None, "queued")
    assert "Being graded" in text_of(ada.get(receipt["page"]))

    practise()
    course.grade()
    assert [ada.get(address).json[key] for key in ("state", "score", "max_score", "provisional")] == [
        "graded",
        1,
        6,
        True,
    ]
    assert site.client("ta").get(address).json["score"] == 6
    page = text_of(ada.get("/assignments/hw1"))
    assert "1 of 6 points provisional" in page and receipt["id"] in page
    feedback = ada.get(f"/assignments/hw1/attempts/{receipt['id']}/feedback/hw1")
    assert "practice result" in feedback.text and "31337" not in feedback.text

    publish(course.classroom(), "ines")
    assert [ada.get(address).json[key] for key in ("score", "provisional")] == [6, False]
    assert "6 of 6" in text_of(ada.get("/assignments"))


def test_an_unanswered_question_is_named_by_its_heading(course, ada, practise):
    upload(ada, course.work(double=RIGHT["double"]))
    practise()
    assert "Not answered yet: Words." in text_of(ada.get("/assignments/hw1"))


def test_answers_that_differ_only_on_hidden_tests_look_alike(course, site, practise):
    pages = []
    clients = {name: site.client("student", name) for name in ("ada", "bob")}
    receipts = {
        "ada": upload(clients["ada"], course.work(**RIGHT)).json,
        "bob": upload(clients["bob"], course.work(**RIGHT | {"longest": WRONG["longest"]})).json,
    }
    practise()
    assert [grade.score for grade in course.grade().values()] == [6, 3]
    for name, client in clients.items():
        result = client.get(f"/api/attempts/{receipts[name]['id']}").json
        words = text_of(client.get("/assignments/hw1")).replace(result["id"], "").replace(name, "").split()
        pages.append(([word for word in words if ":" not in word], result["state"], result["score"]))
    assert pages[0] == pages[1]


def test_a_course_that_shows_nothing_gives_only_a_receipt(course, ada, practise):
    course.configure('c.Autograder.practice_shows = "nothing"')
    receipt = upload(ada, course.work(**WRONG)).json
    practise()
    assert ada.get(f"/api/attempts/{receipt['id']}").json["score"] is None
    page = text_of(ada.get("/assignments/hw1"))
    assert "Received" in page and "of 6" not in page and "Doubling" not in page


def test_only_released_assignments_exist_for_a_student(course):
    ada = Visit(course).client("student")
    assert "hw1" not in text_of(ada.get("/assignments"))
    responses = [ada.get("/assignments/hw1"), ada.get("/assignments/hw1/folder"), upload(ada, course.work(**RIGHT))]
    assert [response.status_code for response in responses] == [404] * 3
    assert attempts_in(course) == []


def test_the_folder_is_the_released_one_and_not_a_later_draft(course, ada):
    course.edit("source/hw1/hw1.ipynb", "Doubling", "A draft")
    course.generate()
    folder = zipfile.ZipFile(io.BytesIO(ada.get("/assignments/hw1/folder").data))
    assert sorted(folder.namelist()) == ["hw1/hw1.ipynb", "hw1/words.txt"]
    notebook = folder.read("hw1/hw1.ipynb")
    assert b"Doubling" in notebook and b"31337" not in notebook


def test_an_assignment_in_the_exchange_is_released_too(course):
    shutil.copytree(course.root / "release/hw1", course.root / "exchange/small/outbound/hw1")
    ada = Visit(course).client("student")
    folder = zipfile.ZipFile(io.BytesIO(ada.get("/assignments/hw1/folder").data))
    assert sorted(folder.namelist()) == ["hw1/hw1.ipynb", "hw1/words.txt"]
    assert [upload(ada, work, check="1").status_code for work in (course.work(), course.work(**RIGHT))] == [422, 200]


def test_only_withdrawing_closes_an_assignment_and_its_receipts_stay(course, ada):
    (course.root / "hw1.zip").unlink()
    assert ada.get("/assignments/hw1/folder").status_code == 200
    receipt = upload(ada, course.work(**RIGHT)).json
    shutil.copytree(course.root / "release/hw1", course.root / "exchange/small/outbound/hw1")
    assert "Closed hw1" in course.autograder("release", "hw1", "--withdraw").stdout
    assert "takes no more work" in text_of(ada.get(receipt["page"]))
    assert upload(ada, course.work(**RIGHT)).status_code == 404


def test_a_student_is_told_the_id_for_personal_questions(ada):
    assert "asks for your id, it is <code>ada</code>" in ada.get("/assignments/hw1").text


def test_partners_see_their_groups_attempts_and_nobody_else_does(course, site, ada):
    course.write("groups.csv", "assignment,group,student\nhw1,a,ada\nhw1,a,bob\n")
    receipt = upload(ada, course.work(**RIGHT)).json
    paths = [f"/api/attempts/{receipt['id']}", receipt["page"], f"/assignments/hw1/attempts/{receipt['id']}/files"]
    bob, cy = site.client("student", "bob"), site.client("student", "cy")
    assert [bob.get(path).status_code for path in paths] == [200] * 3
    assert "from ada" in text_of(bob.get("/assignments/hw1"))
    assert [cy.get(path).status_code for path in paths] == [404] * 3
    assert cy.get(paths[0]).json == cy.get("/api/attempts/0123").json


def test_files_that_look_wrong_are_named_at_once(course, ada):
    other = Work(notebook_of([cell("import numpy as np", "setup"), cell("x = 1"), cell("y = 2")]))
    for work, words in [
        (course.work(), "hw1.ipynb has no answers"),
        ({"hw1.zip": zipped({"hw1/hw1.ipynb": bytes(course.work()), "hw1/words.txt": b"a bcd ef\n"})}, "no answers"),
        (bytes(course.work(**RIGHT))[:300], "hw1.ipynb is not a readable notebook"),
        (b"", "not a readable notebook"),
        ({"hw2.ipynb": other}, "hw2.ipynb does not look like the notebook of hw1"),
        ({"hw1.pdf": b"%PDF-1.7"}, "There is no notebook in hw1.pdf"),
    ]:
        response = upload(ada, work, check="1")
        assert response.status_code == 422 and words in response.json["error"]
    assert attempts_in(course) == []
    assert "no answers" in upload(ada, course.work()).json["warning"]


def test_work_as_people_save_it_passes_the_check(course, ada):
    work = course.work(**RIGHT)
    for one in work.cells:
        one["metadata"] = {}
    for files in [
        {"Copy of hw1 (1).ipynb": work},
        {"hw1.ipynb.txt": work},
        {"hw1.ipynb": b"\xef\xbb\xbf" + bytes(work), "Untitled.ipynb": b""},
        {"all.zip": zipped({"hw1/hw1.ipynb": bytes(work), "__MACOSX/._hw1.ipynb": b"x"})},
    ]:
        assert upload(ada, files, check="1").status_code == 200


def test_an_unreadable_attempt_is_held_and_says_why(course, ada, practise):
    receipt = upload(ada, b"{cut short").json
    practise()
    assert ada.get(f"/api/attempts/{receipt['id']}").json["state"] == "held"
    assert "hw1.ipynb is not a readable notebook" in text_of(ada.get(receipt["page"]))


def test_names_stay_inside_the_attempt_and_the_time_is_ours(course, ada):
    before = datetime.now(UTC)
    upload(ada, {"hw1.ipynb": course.work(**RIGHT), "../../notes.txt": b"x", "timestamp.txt": b"2001-01-01 00:00 UTC"})
    [attempt] = attempts_in(course)
    folder = folder_of(course.loaded(), attempt)
    assert all(file.is_relative_to(folder) for file in (course.root / "attempts").rglob("notes.txt"))
    assert before <= attempt.arrival.time and "2001" not in (folder / "timestamp.txt").read_text()[:4]


def test_each_attempt_is_listed_with_why_it_counts_or_not(course, ada):
    due(course, hours=5)
    upload(ada, course.work(**WRONG))
    upload(ada, course.work(**RIGHT))
    page = text_of(ada.get("/assignments/hw1"))
    assert "Attempt 2 counts" in page and "It is your last attempt before the deadline." in page
    assert "A later attempt replaces it." in page

    course.write("extensions.csv", "student,assignment,extension\nada,hw1,2 days\n")
    assert "extended The class's deadline is" in text_of(ada.get("/assignments/hw1"))


@pytest.mark.parametrize(
    ("setting", "words"),
    [
        ("c.Autograder.late_percent_per_day = 10", "A new attempt loses 20% of its score."),
        (
            "c.Autograder.late_percent_per_day = 10\nc.Autograder.slip_days = 1",
            "1 slip day, whatever it scores. A new attempt loses 10%",
        ),
        ("c.Autograder.max_late_days = 1", "a new attempt earns nothing"),
        ("c.LateSubmissionPlugin.penalty_method = 'zero'", "loses 6 of its 6"),
        ("", "loses no points"),
    ],
)
def test_the_cost_of_a_late_attempt_is_shown_beforehand(course, ada, setting, words):
    due(course, hours=-30)
    course.configure(setting)
    response = ada.get("/assignments/hw1")
    assert words in text_of(response) and "data-asks-first" in response.text


def test_the_limit_on_attempts_holds_for_a_group_at_one_moment_and_in_the_exchange(course, site):
    course.configure("c.Autograder.max_attempts = {'hw1': 2}")
    course.write("groups.csv", "assignment,group,student\nhw1,a,ada\nhw1,a,bob\n")
    clients, work = [site.client("student", name) for name in ("ada", "bob") * 2], course.work(**RIGHT)
    with ThreadPoolExecutor() as pool:
        assert sorted(pool.map(lambda client: upload(client, work).status_code, clients)) == [200, 200, 409, 409]
    assert "You have used all the attempts" in text_of(clients[0].get("/assignments/hw1"))

    course.submit("ada", work)
    course.collect()
    assert [need.attempt.doubt for need in course.grades()["ada"].set_aside] == [OVER_THE_LIMIT]
    assert "beyond the limit on attempts" in text_of(clients[0].get("/assignments/hw1"))


def test_a_file_that_staff_replace_costs_the_student_no_attempt(course, site, ada):
    course.configure("c.Autograder.max_attempts = 2")
    first = upload(ada, course.work()).json["id"]
    classroom = course.classroom()
    supersede(classroom, attempt_of(classroom, "ada", first), {"hw1.ipynb": bytes(course.work(**RIGHT))}, "ines")
    assert [upload(ada, course.work(**RIGHT)).status_code for _ in range(2)] == [200, 409]


def test_sizes_and_rates_have_limits(course, site, ada):
    course.configure("c.Autograder.upload_mb = 0.1\nc.Autograder.uploads_per_hour = 2")
    work = course.work(**RIGHT)
    for extra in [{"data.csv": bytes(200_000)}, {"data.zip": zipped({"data.csv": bytes(200_000)})}]:
        response = upload(ada, {"hw1.ipynb": work} | extra)
        assert response.status_code == 413 and "0.1 MB" in response.json["error"]
    assert [upload(ada, work).status_code for _ in range(3)] == [200, 200, 429]
    assert upload(site.client("student", "bob"), work).status_code == 200


@pytest.mark.parametrize("step", ["pathlib.Path.write_bytes", "os.fsync"])
def test_a_full_disk_gives_an_error_and_no_receipt(course, ada, monkeypatch, step):
    def full(*arguments):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    work = course.work(**RIGHT)
    with monkeypatch.context() as patch:
        patch.setattr(step, full)
        response = upload(ada, work)
    assert response.status_code == 507 and "NOT handed in" in response.json["error"]
    assert attempts_in(course) == []
    assert upload(ada, work).status_code == 200


@pytest.mark.parametrize("file", ["source/hw1/hw1.ipynb", "extensions.csv", "nbgrader_config.py"])
def test_an_error_in_the_instructors_files_stops_no_upload_and_is_not_quoted(course, ada, file):
    work = course.work(**RIGHT)
    course.write(file, "student,assignment,extension\nsecret,hw9,never (\n")
    assert upload(ada, work).status_code == 200
    for path in ("/assignments", "/assignments/hw1"):
        page = text_of(ada.get(path))
        assert "cannot be shown just now" in page and "hw9" not in page


def test_a_replaced_attempt_is_not_said_to_be_in_line_after_the_assignment_has_changed(visit):
    course, bob = release(visit.course), visit.client("student", "bob")
    first = course.grades()["bob"].attempt
    upload(bob, course.work(**RIGHT))
    course.grade()
    publish(course.classroom(), "ines")
    course.edit("source/hw1/hw1.ipynb", "== [2, 4]", "== [1, 2]")
    course.grade()
    page = bob.get(f"/assignments/hw1?attempt={first.id}")
    assert "being graded" not in text_of(page).lower() and "data-pending" not in page.text
    assert "The assignment has changed since this attempt was graded" in text_of(page)


def test_a_late_attempt_says_once_how_late_it_was(course, ada, practise):
    due(course, hours=-3)
    course.configure("c.Autograder.late_percent_per_day = 10")
    page = upload(ada, course.work(**RIGHT)).json["page"]
    practise()
    text = text_of(ada.get(page))
    assert "marked later. The score includes" in text
    assert "after the deadline" in text and "late. It came" not in text


def test_a_replaced_attempt_is_not_said_to_await_checks(course, ada, practise):
    first = upload(ada, course.work(**RIGHT)).json["page"]
    upload(ada, course.work(**WRONG))
    practise()
    course.grade()
    publish(course.classroom(), "ines")
    text = text_of(ada.get(first))
    assert "were not checked or marked" in text and "of 6 practice score" in text
