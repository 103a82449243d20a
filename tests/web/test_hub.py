"""Signing in through a simulated hub. `.ci/suites/hub` starts a real one."""

from types import SimpleNamespace
from urllib.parse import parse_qsl, urlsplit

import pytest
from flask import Flask, request
from simulated_lms import serving, signed_in_as

from autograder.course.errors import Refusal
from autograder.web.hub import check_setup

ACCESS = "access:services!service=autograder"


@pytest.fixture
def hub(monkeypatch):
    hub = SimpleNamespace(user={"name": "ada", "groups": ["nbgrader-small"], "scopes": [ACCESS]}, status=200)
    app = Flask(__name__)
    app.add_url_rule("/oauth2/token", "token", lambda: {"access_token": request.form["code"]}, methods=["POST"])
    app.add_url_rule("/user", "user", lambda: (hub.user if hub.status == 200 else "No.", hub.status))
    with serving(app) as url:
        variables = {
            "SERVICE_NAME": "autograder",
            "SERVICE_PREFIX": "/services/autograder/",
            "API_URL": url,
            "API_TOKEN": "secret",
            "BASE_URL": "/",
            "CLIENT_ID": "service-autograder",
            "OAUTH_CALLBACK_URL": "/oauth_callback",
            "OAUTH_ACCESS_SCOPES": f'["{ACCESS}"]',
        }
        for name, value in variables.items():
            monkeypatch.setenv(f"JUPYTERHUB_{name}", value)
        yield hub


def callback_for(browser, path="/"):
    state = dict(parse_qsl(urlsplit(browser.get(path).location).query))["state"]
    return f"/oauth_callback?code=code&state={state}"


def through_hub(visit):
    browser = visit.app.test_client()
    browser.get(callback_for(browser))
    return browser


@pytest.mark.parametrize(
    ("user", "instructors", "expected"),
    [
        ({}, [], ("ada", "student")),
        ({"name": "newcomer"}, [], ("newcomer", "student")),
        ({"name": "tara", "groups": ["nbgrader-small", "formgrade-small"]}, [], ("tara", "ta")),
        ({"name": "ines", "groups": ["formgrade-small"], "admin": True}, [], ("ines", "instructor")),
        ({"name": "ines", "groups": ["formgrade-small"]}, ["ines"], ("ines", "instructor")),
        ({"name": "ines", "groups": ["formgrade-other"], "admin": True}, ["ines"], None),
        ({"scopes": ["access:services!service=other"]}, [], None),
    ],
)
def test_the_groups_give_the_role(visit, hub, user, instructors, expected):
    hub.user |= user
    visit.course.configure(f"c.Autograder.instructors = {instructors}")
    assert signed_in_as(visit, through_hub(visit)) == expected


def test_the_answer_counts_only_in_the_browser_that_asked_and_leads_where_it_wanted(visit, hub):
    browser = visit.app.test_client()
    callback = callback_for(browser, "/accounts?search=x")
    assert visit.app.test_client().get(callback).status_code == 401
    assert browser.get(callback).location == "/accounts?search=x"
    assert browser.get(callback).status_code == 401


def test_the_next_person_at_a_shared_computer_is_not_taken_for_the_last(visit, hub):
    browser = through_hub(visit)
    browser.set_cookie("jupyterhub-session-id", "somebody else's")
    assert browser.get("/").location == "/"
    assert signed_in_as(visit, browser) is None


def test_a_session_outlasts_a_fault_of_the_hub_but_not_a_change_of_groups(visit, hub, monkeypatch):
    monkeypatch.setattr("autograder.web.hub.RECHECK_SECONDS", -1)
    hub.user |= {"name": "tara", "groups": ["formgrade-small"]}
    browser = through_hub(visit)
    hub.status = 503
    assert browser.get("/accounts").status_code == 200
    hub.status, hub.user["groups"] = 200, []
    assert browser.get("/accounts").status_code == 302
    assert signed_in_as(visit, browser) is None


def test_the_site_must_be_told_its_address_under_the_hub(visit, hub):
    with pytest.raises(Refusal, match="Add --url"):
        check_setup(visit.site)


@pytest.mark.parametrize(
    ("host", "is_warned"), [("", True), ("https://here.example", True), ("https://hub.example", False)]
)
def test_a_hub_without_subdomains_is_warned_of(visit, hub, monkeypatch, caplog, host, is_warned):
    monkeypatch.setenv("JUPYTERHUB_HOST", host)
    check_setup(SimpleNamespace(url="https://here.example/services/autograder", course=visit.site.course))
    assert ("subdomain_host" in caplog.text) == is_warned


def test_a_site_started_from_a_terminal_on_the_hub_is_no_service(visit, hub, monkeypatch):
    monkeypatch.delenv("JUPYTERHUB_SERVICE_NAME")
    assert visit.client("stranger").get("/").status_code == 401
