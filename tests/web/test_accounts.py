"""One identity for each person. ada, bob, cy and dee have work, and are known by their ids alone."""

import csv
import io
import re

import pytest
from bs4 import BeautifulSoup
from plain_course import RIGHT
from simulated_lms import signed_in_as
from submitting import text_of
from werkzeug.datastructures import MultiDict

from autograder.actions.classroom.rules import Term
from autograder.actions.export.export import export_upload
from autograder.actions.mark.marking import Draft, mark
from autograder.actions.sign_in import accounts, tokens
from autograder.actions.sign_in.accounts import NotAdmitted
from autograder.actions.sign_in.roster import enrol_roster, invite_roster
from autograder.course.accounts import HUB, Account

LMS = "https://lms.example"
ROSTER = """student_id,first_name,last_name,email
ada,Ada,Lovelace,al@uni.example
bob,Bob,Noyce,bn@uni.example
cy,Cy,Zhang,cz@uni.example
dee,Dee,Ørsted,do@uni.example
"""


@pytest.fixture
def course(visit):
    enrol_roster(visit.site.course, visit.course.write("roster.csv", ROSTER))
    return visit.site.course


def in_lms(key="1", name="", role="student", **details):
    first, _, last = name.partition(" ")
    return Account(LMS, key, role, first, last, **details)


def on_hub(name):
    return Account(HUB, name, "student", login=name)


def admitted(course, account):
    try:
        return accounts.admit(course, account).id
    except NotAdmitted:
        return None


@pytest.mark.parametrize(
    ("account", "student"),
    [
        (in_lms(login="ADA"), "ada"),
        (in_lms(name="Augusta Lovelace", email="AL@uni.example"), None),
        (in_lms(login="ada", email="AL@uni.example"), "ada"),
        (on_hub("al@uni.example"), "ada"),
        (in_lms(name="Emmy Noether", email="EN@uni.example"), "en"),
        (in_lms(), None),
        (in_lms(number="ada"), None),
        (in_lms(name="Ada Lovelace"), None),
        (in_lms(name="Robert Noyce", email="robert@home.example"), None),
        (in_lms(name="Al Khwarizmi", email="al@another.example"), None),
        (in_lms(name="Eve Dropper", email="al@uni.example"), None),
        (in_lms(login="ada", email="bn@uni.example"), None),
        (on_hub("x1234"), None),
    ],
)
def test_only_what_is_certain_is_decided(course, account, student):
    assert admitted(course, account) == student
    assert len(accounts.waiting_accounts(course)) == (student is None)
    assert set(Term(course).students) == {"ada", "bob", "cy", "dee", student or "ada"}


def test_an_address_alone_gives_no_work_away_until_a_whole_roster_shows_no_rival(visit, course):
    more = "eve,Eve,Adams,ea@uni.example\nfay,Fay,Wong,fw@uni.example\n"
    enrol_roster(course, visit.course.write("roster.csv", ROSTER + more))
    roster = [
        in_lms("1", "Ada Lovelace", email="al@uni.example"),
        in_lms("2", "Eve Adams", email="ea@uni.example"),
        in_lms("3", "Fay Wong", email="fw@uni.example"),
        in_lms("4", "Fay Wong", email="fay@home.example"),
    ]
    assert [admitted(course, account) for account in roster[:2]] == [None, "eve"]
    accounts.take_roster(course, LMS, roster)
    assert [admitted(course, account) for account in roster] == ["ada", "eve", None, None]


def test_nobody_is_new_while_a_bare_id_could_be_theirs(visit):
    assert admitted(visit.site.course, in_lms(name="Emmy Noether", email="en@uni.example")) is None


def test_an_account_keeps_its_student_and_a_second_one_waits(course):
    assert admitted(course, in_lms("1", login="ada")) == "ada"
    assert admitted(course, in_lms("1", login="bob")) == "ada"
    assert admitted(course, in_lms("2", login="ada")) is None


def test_on_a_roster_rivals_both_wait_and_namesakes_are_two_students(course):
    rivals = [in_lms(key, "Ada Lovelace", email="al@uni.example") for key in "12"]
    namesakes = [in_lms(key, "Wei Li", email=f"wei@{key}.example") for key in "34"]
    accounts.take_roster(course, LMS, [*rivals, *namesakes])
    assert [admitted(course, account) for account in [*rivals, *namesakes]] == [None, None, "wei", "wei@4.example"]


def test_a_ta_who_becomes_a_student_is_not_taken_for_the_student_of_that_id(course):
    assert admitted(course, in_lms(name="Bob Other", login="bob", role="ta")) == "bob"
    assert admitted(course, in_lms("2", login="bob")) == "bob"
    assert admitted(course, in_lms(name="Bob Other", login="bob")) is None


def test_staff_decide_and_the_exchange_follows(visit, course):
    assert admitted(course, on_hub("a.d.a")) is None
    instructor = visit.client("instructor")
    assert "1 account cannot sign in" in instructor.get("/todo").text
    assert "Is ada · Ada Lovelace" in instructor.get("/accounts").text
    instructor.post("/accounts/assign", data={"source": HUB, "key": "a.d.a", "student": "Ada Lovelace"})
    assert admitted(course, on_hub("a.d.a")) == "ada"

    visit.course.submit("a.d.a", visit.course.work(**RIGHT), stamp="2026-03-01 13:00:00 UTC")
    visit.course.collect()
    visit.course.collect()
    assert visit.course.sql("select student from autograder_fact where body like '%a.d.a+hw1%'") == [("ada",)]
    assert "a.d.a" not in visit.course.grades()


def test_staff_can_accept_several_suggestions_at_once(visit, course):
    names = {"1": "Ada Lovelace", "2": "Cy Zhang", "3": "Bob Noyce", "4": "Rob Noyce"}
    accounts.take_roster(course, LMS, [in_lms(key, name) for key, name in names.items()])
    instructor = visit.client("instructor")
    form = (
        BeautifulSoup(instructor.get("/accounts").text, "html.parser")
        .find(string=re.compile("Accept the 2"))
        .find_parent("form")
    )
    instructor.post(form["action"], data=MultiDict([(field["name"], field["value"]) for field in form("input")]))
    assert [admitted(course, in_lms(key)) for key in names] == ["ada", "cy", None, None]


def test_a_name_from_an_lms_stays_text(visit, course):
    admitted(course, in_lms(name="<script>x</script> Noyce"))
    page = visit.client("ta").get("/accounts").text
    assert "&lt;script&gt;x" in page and "<script>x" not in page


def test_a_new_student_is_added_once_and_a_wrong_tie_ends_its_sessions(visit, course):
    instructor = visit.client("instructor")
    admitted(course, on_hub("x1"))
    new = {"source": HUB, "key": "x1"}
    assert [instructor.post("/accounts/assign", data=new).status_code for _ in range(2)] == [302, 400]
    browser = visit.browser("student", "x1")
    instructor.post("/accounts/assign", data=new | {"student": "bob"})
    assert (signed_in_as(visit, browser), admitted(course, on_hub("x1"))) == (None, "bob")


def join(visit, first, second, role="instructor"):
    return visit.client(role).post("/accounts/join", data={"first": first, "second": second, "confirmed": ""})


def undo(visit, position=0):
    instructor = visit.client("instructor")
    keys = re.findall(r'name="decision" value="(.*?)"', instructor.get("/accounts").text)
    return instructor.post("/accounts/undo", data={"decision": keys[position]})


def test_joining_takes_an_instructor_who_confirms_it(visit):
    course = visit.site.course
    enrol_roster(course, visit.course.write("lms.csv", "student_id,name\ns100,Emmy Noether\n"))
    assert join(visit, "s100", "ada", "ta").status_code == 403
    assert "/accounts/join" not in visit.client("ta").get("/accounts").text
    asked = visit.client("instructor").post("/accounts/join", data={"first": "Emmy Noether", "second": "ada"})
    assert "Whoever signs in as s100 will see the work and the grades of ada" in asked.text
    assert "s100" in Term(course).students


def test_a_join_is_on_record_and_undoing_it_gives_each_their_own_again(visit):
    course = visit.site.course
    enrol_roster(course, visit.course.write("lms.csv", "student_id,name,email\ns100,Emmy Noether,en@uni.example\n"))
    assert admitted(course, on_hub("s100")) == "s100"
    before = Term(course).students
    links = {student: tokens.invite(course, tokens.Person(student, "student")) for student in ("ada", "s100")}
    join(visit, "s100", "ada")
    browser, meanwhile = visit.browser("student", "ada"), tokens.invite(course, tokens.Person("ada", "student"))
    assert re.search(r"\d\d:\d\d.*ines made s100 another id of ada", text_of(visit.client("ta").get("/accounts")))

    assert undo(visit).status_code == 302
    assert Term(course).students == before and admitted(course, on_hub("s100")) == "s100"
    assert [tokens.follow_link(course, link).id for link in links.values()] == list(links)
    assert signed_in_as(visit, browser) is None and tokens.follow_link(course, meanwhile) is None
    assert "Undone by ines" in text_of(visit.client("ta").get("/accounts"))


def test_ties_are_undone_latest_first_until_the_account_waits_again(visit, course):
    admitted(course, on_hub("x1"))
    for student in ("ada", "bob"):
        accounts.assign(course, HUB, "x1", student, "ines")
    assert undo(visit, 1).status_code == 400
    for student in ("ada", None):
        undo(visit)
        assert admitted(course, on_hub("x1")) == student


def test_two_ids_are_joined_under_the_one_with_work(visit):
    course = visit.site.course
    roster = visit.course.write("lms.csv", "student_id,name,hw1\ns100,Ada Lovelace,\n")
    enrol_roster(course, roster)
    browser = visit.browser("student", "s100")
    assert "s100" in visit.client("ta").get("/class").text
    assert join(visit, "s100", "ada").status_code == 302

    enrol_roster(course, roster)
    assert set(Term(course).students) == {"ada", "bob", "cy", "dee"}
    with visit.site.classrooms.open("hw1") as classroom:
        assert set(classroom.grades) == {"ada", "bob", "cy", "dee"}
    assert Term(course).student_named("s100", "") == Term(course).student_named("Ada Lovelace", "") == "ada"
    assert signed_in_as(visit, browser) == ("ada", "student")
    classroom = visit.course.classroom()
    mark(classroom, "ada", "cost", Draft(4), "a TA")
    assert b"s100" in export_upload(classroom, classroom.class_grades(), roster).data


def test_a_roster_with_other_ids_adds_nobody_twice(visit, course):
    other = visit.course.write("other.csv", "student_id,name,email\n77,Ada Lovelace,al@uni.example\nBOB,,\n")
    assert b"\nada,Ada" in invite_roster(course, other).table
    assert set(Term(course).students) == {"ada", "bob", "cy", "dee"}


def test_links_for_a_roster(visit):
    visit.course.write("roster.csv", ROSTER + "tara,Tara,Tutor,tt@uni.example\nnew,=1+1,Formula,nf@uni.example\n")
    ta = visit.browser("ta")
    printed = visit.course.autograder("invite", "--roster", "roster.csv").stdout
    table, _, notes = printed.lstrip("\ufeff").partition("Left out")
    rows = {row["student_id"]: row for row in csv.DictReader(io.StringIO(table))}
    assert list(rows) == ["ada", "bob", "cy", "dee", "new"] and "tara" in notes
    assert (rows["dee"]["last_name"], rows["new"]["first_name"]) == ("Ørsted", "'=1+1")
    for student, row in rows.items():
        browser = visit.app.test_client()
        browser.get(f"/join/{row['link'].rpartition('/')[2]}")
        assert signed_in_as(visit, browser) == (student, "student")
    assert signed_in_as(visit, ta) == ("tara", "ta")


def test_suggestions_follow_the_roster(visit, course):
    def suggested():
        [waiting] = visit.site.suggester.waiting(course, accounts.waiting_accounts(course), 1)
        return [student.id for student in waiting.suggestions]

    assert admitted(course, in_lms(name="Augusta Lovelace")) is None
    assert suggested() == ["ada"]
    enrol_roster(course, visit.course.write("more.csv", "student_id,name\nlinda,Linda Lovelace\n"))
    assert suggested() == ["ada", "linda"]
    enrol_roster(course, visit.course.write("more.csv", "student_id,name\nlinda,Linda Boreman\n"))
    visit.site.suggester.refresh(course)
    assert suggested() == ["ada"]
