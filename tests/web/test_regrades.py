import re

import pytest
from plain_course import RIGHT
from submitting import release, text_of, upload

from autograder.actions.mark import marking
from autograder.actions.publish.publish import publish
from autograder.actions.publish.student_view import grade_of_attempt

QUESTION = "hw1/longest_test"


@pytest.fixture
def published(visit):
    publish(release(visit.course).classroom(), "ines")
    return visit


def ask(visit, reason="It is <script>right</script>.", question=QUESTION, student="bob"):
    form = {"question": question, "reason": reason}
    return visit.client("student", student).post("/assignments/hw1/regrades", data=form)


def reply(visit, comment, points=""):
    ta = visit.client("ta")
    [key] = re.findall(r'name="entry" value="hw1/(\w+)"', ta.get("/todo?kind=regrade").text)
    form = {"do": "reply", "entry": f"hw1/{key}", f"comment-{key}": comment, f"value-{key}": points}
    return ta.post("/todo/regrade", data=form)


def page_of(visit, student="bob"):
    return text_of(visit.client("student", student).get("/assignments/hw1"))


def test_a_request_joins_the_to_do_list_and_the_reply_and_score_come_back(published):
    assert ask(published).status_code == 303
    assert "awaiting a reply" in page_of(published) and "Regrade requests" not in page_of(published, "ada")
    assert "It is &lt;script&gt;right" in published.client("ta").get("/todo").text

    assert reply(published, "Close enough.", "2.5").status_code < 400
    page = page_of(published)
    assert "Close enough." in page and "The score was 0, and is now 2.5 of 3" in page
    assert published.course.grades()["bob"].score_so_far == 2.5
    assert "Regrade requests" not in published.client("ta").get("/todo").text
    story = published.client("ta").get("/class/bob/hw1").text
    assert "Asked for a regrade" in story and "Close enough." in story


def test_a_reply_needs_words_and_sound_points_and_may_leave_the_score(published):
    ask(published)
    assert [reply(published, *entered).status_code for entered in [(" ", "3"), ("Yes.", "4"), ("Yes.", "x")]] == [
        400
    ] * 3
    reply(published, "No.")
    assert "The score stays at 0 of 3." in page_of(published)
    assert published.course.grades()["bob"].score_so_far == 0


def test_a_reply_from_a_page_that_shows_an_outdated_score_does_nothing(published):
    ask(published)
    ta = published.client("ta")
    [key] = re.findall(r'name="entry" value="hw1/(\w+)"', ta.get("/todo?kind=regrade").text)
    marking.mark(published.course.classroom(), "bob", "longest_test", marking.Draft(3), "ines")
    form = {"do": "reply", "entry": f"hw1/{key}", f"comment-{key}": "A point.", f"value-{key}": "1"}
    assert "had changed meanwhile" in ta.post("/todo/regrade", data=form, follow_redirects=True).text
    assert published.course.grades()["bob"].score_so_far == 3


def test_there_are_no_requests_before_publication(visit):
    release(visit.course)
    assert ask(visit).status_code == 400
    assert "Ask for a regrade" not in page_of(visit)


def test_requests_have_limits(published):
    refused = [ask(published, " "), ask(published, "x" * 2001), ask(published, question="hw1/none")]
    assert [response.status_code for response in refused] == [400] * 3
    assert ask(published, question="hw1/cost").status_code == 400  # It has no mark yet.
    marking.mark(published.course.classroom(), "bob", "cost", marking.Draft(1), "tara")
    for _ in range(3):
        assert [ask(published, question="hw1/cost").status_code for _ in range(2)] == [303, 400]
        reply(published, "No.")
    assert ask(published, question="hw1/cost").status_code == 400

    published.course.configure("c.Autograder.regrade_days = 0")
    assert ask(published).status_code == 400


def test_partners_share_a_request(published):
    published.course.write("groups.csv", "assignment,group,student\nhw1,a,bob\nhw1,a,eve\n")
    assert [ask(published, student=student).status_code for student in ("eve", "bob")] == [303, 400]
    reply(published, "Agreed.", "3")
    assert "eve wrote" in page_of(published) and "is now 3 of 3" in page_of(published)


def test_a_request_stays_with_its_answer_when_the_student_hands_in_again(visit):
    course = release(visit.course)
    course.configure('c.Autograder.due = {"hw1": "2099-01-01"}')
    marking.mark(course.classroom(), "bob", "cost", marking.Draft(1), "tara")
    publish(course.classroom(), "ines")
    first = course.grades()["bob"].attempt
    ask(visit, question="hw1/cost")
    assert upload(visit.client("student", "bob"), course.work(**RIGHT, cost="Other words.")).status_code < 400
    course.grade()

    page = visit.client("ta").get("/todo")
    assert "has 1 of 4 points" in text_of(page) and f"answer={first.id}" in page.text
    reply(visit, "Agreed.", "2")
    for attempt, score in [(first, 2), (course.grades()["bob"].attempt, None)]:
        assert grade_of_attempt(course.classroom(), "bob", attempt.id, "final").questions[-1].score == score
    publish(course.classroom(), "ines")
    assert "The score was 1, and is now 2 of 4" in page_of(visit)
