"""Launches from a simulated LMS."""

import re
import time

import jwt
import pytest
from simulated_lms import CLAIM, ISSUER, LEARNER, MEMBERSHIP, TEACHER, signed_in_as

from autograder.course.errors import Refusal
from autograder.platforms.lti.claims import role_of

DEEP_LINKING = "https://purl.imsglobal.org/spec/lti-dl/claim/"


def test_a_launch_signs_in_once_even_with_the_same_cookie(visit, lms):
    browser, thief = visit.app.test_client(), visit.app.test_client()
    form = lms.form(browser)
    name = f"sign-in-{form['state'][:16]}"
    assert thief.post("/lti/launch", data=form).status_code == 401
    thief.set_cookie(name, browser.get_cookie(name, path="/lti/launch").value)

    assert browser.post("/lti/launch", data=form).status_code == 303
    assert signed_in_as(visit, browser) == ("ada", "student")
    assert "used already" in thief.post("/lti/launch", data=form).text
    assert signed_in_as(visit, thief) is None


def test_a_launch_that_is_wrong_in_any_way_signs_nobody_in(visit, lms):
    browser = visit.app.test_client()
    wrong = [
        {"exp": int(time.time()) - 60},
        {"exp": ...},
        {"nonce": "another"},
        {"iss": "https://another.example"},
        {"aud": "another"},
        {"aud": []},
        {"aud": ["tool", "another"], "azp": "another"},
        {"sub": ...},
        {f"{CLAIM}deployment_id": "2"},
        {f"{CLAIM}version": "1.1"},
        {f"{CLAIM}message_type": "Other"},
        {f"{CLAIM}resource_link": "text"},
        {f"{CLAIM}context": ...},
    ]
    for changes in wrong:
        assert lms.launch(browser, changes=changes).status_code == 400, changes
    assert lms.launch(browser, signer="forger").status_code == 400
    for algorithm, secret in [("none", None), ("HS256", "s" * 32)]:
        form = lms.form(browser)
        form["id_token"] = jwt.encode(lms.claims(form["state"], "ada"), secret, algorithm, {"kid": "1"})
        assert browser.post("/lti/launch", data=form).status_code == 400
    for text in ["", "a.b.c", "é"]:
        assert browser.post("/lti/launch", data=lms.form(browser) | {"id_token": text}).status_code == 400
    assert signed_in_as(visit, browser) is None
    assert browser.get("/lti/login?iss=another&login_hint=1").status_code == 400


def test_unknown_keys_do_not_flood_the_lms(visit, lms, monkeypatch):
    monkeypatch.setattr("autograder.platforms.lti.keys.REST_SECONDS", 3000)
    for number in range(5):
        assert lms.launch(visit.app.test_client(), key_id=f"new {number}").status_code == 400
    assert lms.key_requests == 1


def test_an_lms_whose_clock_is_ahead_and_that_sends_nulls_is_understood(visit, lms):
    soon = int(time.time()) + 60
    changes = {"iat": soon, "nbf": soon, "email": None, f"{CLAIM}custom": [], f"{CLAIM}ext": {"user_username": "bob"}}
    browser = visit.app.test_client()
    lms.launch(browser, changes=changes)
    assert signed_in_as(visit, browser) == ("bob", "student")


def test_the_instructor_of_another_course_in_the_lms_stays_out(visit, lms):
    browser = visit.app.test_client()
    refused = lms.launch(browser, "eve", {f"{CLAIM}roles": [TEACHER], f"{CLAIM}context": {"id": "sandbox"}})
    assert refused.status_code == 403 and "lti_course" in refused.text
    assert signed_in_as(visit, browser) is None
    assert visit.course.sql("select * from autograder_column") == []


@pytest.mark.parametrize(
    ("roles", "role"),
    [
        ([LEARNER, "http://purl.imsglobal.org/vocab/lis/v2/institution/person#Instructor"], "student"),
        (["http://purl.imsglobal.org/vocab/lis/v2/system/person#Administrator"], None),
        ([TEACHER, f"{MEMBERSHIP}/Instructor#TeachingAssistant"], "ta"),
        ([f"{MEMBERSHIP}/Learner#Instructor"], "student"),
        ([f"{MEMBERSHIP}#Mentor"], None),
        (["Instructor"], "instructor"),
    ],
)
def test_only_a_role_in_the_course_counts(roles, role):
    assert role_of(roles) == role


def test_named_instructors_make_the_other_teachers_tas(visit, lms):
    visit.course.configure("c.Autograder.instructors = ['ines']")
    for login, role in [("ines", "instructor"), ("tara", "ta")]:
        browser = visit.app.test_client()
        lms.launch(browser, login, {f"{CLAIM}roles": [TEACHER]})
        assert signed_in_as(visit, browser) == (login, role)


def test_an_instructor_is_the_same_on_a_roster_that_lacks_their_login(visit, lms):
    visit.course.configure("c.Autograder.instructors = ['ines']")
    lms.members = [{"user_id": "sub-ines", "roles": [TEACHER], "email": "it@uni.example"}]
    lms.launch(visit.app.test_client())
    visit.site.lti_tool().follow_roster(visit.site.course)
    browser = visit.app.test_client()
    lms.launch(browser, "ines", {f"{CLAIM}roles": [TEACHER]})
    visit.client("ta").post("/accounts/retry")
    visit.site.lti_tool().follow_roster(visit.site.course)
    assert signed_in_as(visit, browser) == ("ines", "instructor")


def test_in_a_frame_a_button_opens_the_site_once(visit, lms):
    frame, tab = visit.app.test_client(), visit.app.test_client()
    page = frame.post("/lti/launch", data=lms.form(frame), headers={"Sec-Fetch-Dest": "iframe"})
    assert f"frame-ancestors {lms.url}" in page.headers["Content-Security-Policy"]
    address = re.search(r'href="(/lti/enter/[^"]+)"', page.text)[1]
    assert tab.get(address).status_code == 303
    assert signed_in_as(visit, tab) == ("ada", "student")
    assert visit.app.test_client().get(address).status_code == 401


def test_deep_linking_is_for_staff_and_answers_only_to_the_lms(visit, lms):
    def choose(roles, return_url):
        settings = {
            "deep_link_return_url": return_url,
            "accept_types": ["ltiResourceLink"],
            "accept_presentation_document_targets": ["window"],
            "data": "theirs",
        }
        changes = {
            f"{CLAIM}message_type": "LtiDeepLinkingRequest",
            f"{CLAIM}roles": roles,
            f"{DEEP_LINKING}deep_linking_settings": settings,
        }
        return lms.launch(visit.app.test_client(), "ada" if LEARNER in roles else "ines", changes)

    assert choose([LEARNER], f"{lms.url}/back").status_code == 403
    assert choose([TEACHER], "javascript:alert(1)").status_code == 400
    reply = re.search(r'name="JWT" value="([^"]+)"', choose([TEACHER], f"{lms.url}/back").text)[1]
    [key] = jwt.PyJWKSet.from_dict(visit.client("stranger").get("/lti/keys").json).keys
    message = jwt.decode(reply, key, ["RS256"], audience=ISSUER)
    [item] = message[f"{DEEP_LINKING}content_items"]
    assert (item["custom"], item["lineItem"]["scoreMaximum"]) == ({"assignment": "hw1"}, 10)
    assert message[f"{DEEP_LINKING}data"] == "theirs"


def test_the_roster_ends_the_session_of_one_who_left_and_an_empty_one_changes_nothing(visit, lms):
    browser = visit.app.test_client()
    lms.launch(browser)
    visit.site.lti_tool().follow_roster(visit.site.course)
    assert "nobody on it" in visit.client("ta").get("/accounts").text
    assert signed_in_as(visit, browser)

    lms.members = [{"user_id": "sub-bob", "roles": ["Learner"], "ext_user_username": "bob"}]
    visit.client("ta").post("/accounts/retry")
    visit.site.lti_tool().follow_roster(visit.site.course)
    assert signed_in_as(visit, browser) is None
    assert "signs in as <strong>bob" in visit.client("ta").get("/accounts?search=bo").text


def test_an_address_without_tls_is_refused_in_the_settings(visit, lms):
    visit.course.configure(lms.settings(keys_url="http://lms.example/keys"))
    with pytest.raises(Refusal, match="starts with https://"):
        visit.course.loaded()
