"""Scores for a simulated LMS. Each `send` is a round of the site's service, some time after the last."""

import cProfile
import itertools
import pstats
from datetime import timedelta

import pytest
from plain_course import RIGHT

from autograder.actions.decide import decisions
from autograder.actions.export import passback
from autograder.actions.mark import marking
from autograder.actions.publish.publish import publish
from autograder.course.accounts import Account
from autograder.course.facts import now
from autograder.record.accounts import save_accounts
from autograder.record.database import writing
from autograder.record.students import Student, add_students

CANVAS = "https://canvas.instructure.com/lti/submission"


@pytest.fixture
def send(visit, lms, monkeypatch):
    for student in ("ada", "bob"):
        lms.launch(visit.app.test_client(), student)
    clock = [now()]
    monkeypatch.setattr(passback, "now", lambda: clock[0])

    def send(after=3600):
        clock[0] += timedelta(seconds=after)
        lms.scores.clear()
        passback.send_scores(visit.site.classrooms, visit.site.lti_tool())
        return {score["userId"].removeprefix("sub-"): score["scoreGiven"] for score in lms.scores}

    return send


def mark(visit, student, points):
    marking.mark(visit.course.classroom(), student, "cost", marking.Draft(points), "a TA")


def release(visit, students=None):
    publish(visit.course.classroom(), "the instructor", students)


def test_a_score_waits_to_be_final_and_published_and_goes_again_when_it_changes(visit, lms, send):
    mark(visit, "ada", 3)
    mark(visit, "cy", 4)
    assert send() == {}
    release(visit)
    assert send() == {"ada": 9}
    assert lms.scores[0]["scoreMaximum"] == 10 and lms.scores[0][CANVAS] == {"new_submission": True}
    assert send() == {}
    mark(visit, "ada", 4)
    assert send() == {"ada": 10}
    assert lms.scores[0][CANVAS] == {"new_submission": False}
    assert "no account in the LMS's course, for cy" in visit.client("ta").get("/accounts").text


def test_publishing_to_one_student_sends_no_other_score(visit, send):
    mark(visit, "ada", 3)
    mark(visit, "bob", 3)
    release(visit, ["ada"])
    assert send() == {"ada": 9}


def test_work_after_a_publication_without_keys_waits_for_the_next(visit, send):
    visit.course.configure("c.Autograder.due = {'hw1': '2099-01-01 12:00'}")
    release(visit)
    visit.course.submit("bob", visit.course.work(**RIGHT, cost="Linear."), stamp="2026-03-01 13:00:00 UTC")
    visit.course.collect()
    visit.course.grade("bob")
    mark(visit, "bob", 4)
    assert send() == {}
    release(visit)
    assert send() == {"bob": 10}


def test_failures_are_retried_ever_more_slowly_and_hold_up_nobody_else(visit, lms, send):
    mark(visit, "ada", 3)
    mark(visit, "bob", 3)
    release(visit)
    lms.answer = lambda score: ("<b>down</b>", 500) if score["userId"] == "sub-ada" else ("", 204)
    assert set(send()) == {"ada"}
    assert set(send(after=3)) == {"ada", "bob"}
    assert [bool(send(after=3)) for _ in range(5)] == [False, True, False, False, True]
    assert "status 500: &lt;b&gt;down" in visit.client("ta").get("/accounts").text
    assert passback.count_failing(visit.site.course) == 1

    lms.answer = lambda score: ("", 204)
    visit.client("ta").post("/accounts/retry")
    assert send(after=3) == {"ada": 9}
    assert (send(), passback.count_failing(visit.site.course)) == ({}, 0)


def test_a_score_that_may_have_arrived_is_put_right_when_the_old_one_returns(visit, lms, send):
    mark(visit, "ada", 3)
    release(visit)
    send()
    statuses = itertools.chain([504], itertools.repeat(204))
    lms.answer = lambda score: ("", next(statuses))
    mark(visit, "ada", 0)
    assert send() == {"ada": 6}
    mark(visit, "ada", 3)
    assert send() == {"ada": 9}


@pytest.mark.parametrize("answer", [("", 302, {"Location": "/keys"}), ("<html>Please log in</html>", 200)])
def test_a_login_page_is_not_a_receipt(visit, lms, send, answer):
    mark(visit, "ada", 3)
    release(visit)
    lms.answer = lambda score: answer
    assert send() == send() == {"ada": 9}


def test_staff_are_told_of_a_score_in_the_lms_that_no_longer_holds(visit, send):
    mark(visit, "ada", 3)
    release(visit)
    send()
    decisions.excuse(visit.course.classroom(), "ada", "a TA")
    assert send() == {}
    assert "an earlier score for ada" in visit.client("ta").get("/accounts").text


@pytest.mark.parametrize(("by_lms", "points", "time"), [(False, 9, "03-01T06:00"), (True, 10, "03-01T12:00")])
def test_late_work_is_penalised_once(visit, lms, send, by_lms, points, time):
    visit.course.configure(
        "c.Autograder.timezone = 'UTC'\nc.Autograder.due = {'hw1': '2026-03-01 06:00'}\n"
        f"c.Autograder.late_percent_per_day = 10\nc.Autograder.lms_applies_penalty = {by_lms}"
    )
    mark(visit, "ada", 4)
    release(visit)
    assert send() == {"ada": points}
    assert lms.scores[0]["submission"] == {"submittedAt": f"2026-{time}:00.000+00:00"}


def test_no_score_goes_to_a_column_of_last_terms_course(visit, send):
    mark(visit, "ada", 3)
    release(visit)
    visit.course.configure("c.Autograder.lti_course = 'next year'")
    assert send() == {}


def test_the_accounts_page_does_the_same_work_in_any_class(visit, lms, send):
    course, instructor = visit.site.course, visit.client("instructor")
    issuer = course.settings.lti.issuer

    def calls_with(size):
        students = [Student(f"s{one}", "Given", f"Family{one}", f"s{one}@uni.example") for one in range(size)]
        with writing(course) as db:
            add_students(db, students)
            save_accounts(db, [Account(issuer, one.id, "student", person=one.id, is_student=True) for one in students])
            save_accounts(db, [Account(issuer, "unknown", "student", "G.", "Family1")])
        send()
        instructor.get("/accounts")
        with cProfile.Profile() as profile:
            page = instructor.get("/accounts").text
        assert "Is s1 · Given Family1" in page and f"{size + 2} without a score" in page
        return pstats.Stats(profile).total_calls

    assert calls_with(20) == pytest.approx(calls_with(200), abs=150)
