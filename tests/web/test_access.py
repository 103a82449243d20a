import re
from datetime import timedelta

import pytest
from site_course import Visit

from autograder.actions.sign_in import tokens
from autograder.course.errors import Refusal
from autograder.web.server import check_address


def csrf_token(client):
    return re.search(r'name="csrf-token" content="(.+?)"', client.get("/marking").text)[1]


def test_a_route_that_declares_no_roles_is_closed(visit):
    visit.app.add_url_rule("/forgotten", "forgotten", lambda: "secret")
    assert visit.client("instructor").get("/forgotten").status_code == 403


def test_no_token_is_stored(visit):
    token = visit.token("ta")
    client = visit.app.test_client()
    client.get(f"/join/{token}")
    with client.session_transaction() as session:
        secrets = [token, session["token"]]
    stored = (visit.course.root / "gradebook.db").read_bytes()
    assert not any(secret.encode() in stored for secret in secrets)


def test_revoking_ends_the_link_and_its_sessions(visit):
    script, browser, other = visit.client("ta"), visit.browser("ta"), visit.browser("instructor")
    tokens.revoke(visit.site.course, "tara")
    assert [client.get("/marking").status_code for client in (script, browser, other)] == [401, 401, 200]
    with pytest.raises(Refusal, match="no link or session"):
        tokens.revoke(visit.site.course, "tara")


def test_a_new_role_ends_the_old_one(visit):
    as_instructor = visit.browser("instructor", "kim")
    visit.token("student", "kim")
    assert as_instructor.get("/marking").status_code == 401


def test_a_one_time_link_works_once_and_expires(visit, monkeypatch):
    def link():
        return "/join/" + tokens.new_token(visit.site.course, tokens.Person("ines", "instructor"), "one-time link")

    used = link()
    assert [visit.app.test_client().get(used).status_code for _ in range(2)] == [302, 401]
    monkeypatch.setitem(tokens.LIFETIMES, "one-time link", timedelta(seconds=-1))
    assert visit.app.test_client().get(link()).status_code == 401


def test_a_session_and_its_csrf_token_outlive_a_restart_but_not_signing_out(visit):
    before = visit.browser("ta")
    headers = {"X-CSRFToken": csrf_token(before)}
    name = visit.app.config["SESSION_COOKIE_NAME"]
    after = Visit(visit.course).app.test_client()
    after.set_cookie(name, before.get_cookie(name).value)
    assert after.post("/api/marking/preview", json={"text": "a"}, headers=headers).status_code == 200
    after.post("/sign-out", headers=headers)
    assert before.get("/marking").status_code == 401


def test_only_the_sites_own_host_names_are_answered(visit):
    behind_proxy = Visit(visit.course, url="https://grades.test")
    client = behind_proxy.client("ta")
    hosts = ["grades.test", "127.0.0.1:8700", "[::1]:8700", "other.test", "sub.grades.test"]
    assert [client.get("/marking", headers={"Host": host}).status_code for host in hosts] == [200, 200, 200, 400, 400]
    cookie = client.get(f"/join/{visit.token('instructor')}").headers["Set-Cookie"]
    assert all(flag in cookie for flag in ("Secure", "HttpOnly", "SameSite=Lax"))


@pytest.mark.parametrize(
    ("host", "url"),
    [("0.0.0.0", None), ("0.0.0.0", "http://a.test"), ("127.0.0.1", "http://a.test"), ("127.0.0.1", "a.test")],
)
def test_beyond_loopback_an_https_url_is_needed(host, url):
    with pytest.raises(Refusal, match="https://"):
        check_address(host, url)
    check_address(host, "https://a.test/course")


def test_bad_and_oversized_input_gets_a_clear_error(visit):
    client, path = visit.client("ta"), "/api/marking/preview"
    for body, status, words in [
        (b"{", 400, "cannot be used"),
        (b'{"text": 3}', 400, "$.text"),
        (b'{"text": "\xff"}', 400, "cannot be used"),
        (b'{"text": "%b"}' % (b"a" * 20_000), 400, "10000"),
        (b" " * 1_100_000, 413, "up to 1 MB"),
    ]:
        response = client.post(path, data=body, content_type="application/json")
        assert (response.status_code, words in response.json["error"]) == (status, True)
    assert "no such assignment" in client.get("/marking/hw9/groups").text
    assert "has no question" in client.get("/marking/hw1/mark/hw1/none").text


def test_a_fault_is_logged_without_the_token(visit, monkeypatch, caplog):
    token = visit.token("ta")
    monkeypatch.setattr(tokens, "follow_link", lambda course, token: 1 / 0)
    assert visit.app.test_client().get(f"/join/{token}").status_code == 500
    assert "ZeroDivisionError" in caplog.text
    assert token not in caplog.text
