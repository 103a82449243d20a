"""Every server here is the test's own, and every slow or long answer ends by itself."""

import time

import pytest
from flask import Flask, redirect, request
from simulated_lms import serving

from autograder.course.errors import Refusal
from autograder.platforms import calls
from autograder.platforms.calls import Caller, Unavailable


@pytest.fixture
def servers():
    seen = []
    app = Flask(__name__)
    app.before_request(lambda: seen.append(request.host_url))

    def drip():
        for _ in range(40):
            time.sleep(0.05)
            yield b"."

    app.add_url_rule("/drip", "drip", drip)
    app.add_url_rule("/long", "long", lambda: "." * 100_000)
    app.add_url_rule("/away", "away", lambda: redirect(request.args["to"]))
    with serving(app) as registered, serving(app) as other:
        yield registered, other, seen


def test_only_a_registered_address_is_called(servers):
    registered, other, seen = servers
    caller = Caller([registered], 60)
    for url in [f"{other}/long", f"{registered}@{other.removeprefix('http://')}/long"]:
        with pytest.raises(Refusal, match="not one of the registered"):
            caller.get(url)
    assert caller.get(f"{registered}/away", params={"to": other}).status_code == 302
    assert seen == [f"{registered}/"]


def test_an_answer_that_trickles_is_given_up(servers):
    with pytest.raises(Unavailable, match="did not answer within"):
        Caller(servers[:1], 0.3).get(f"{servers[0]}/drip")


def test_an_answer_that_is_too_long_is_given_up(servers, monkeypatch):
    monkeypatch.setattr(calls, "MOST_BYTES", 10_000)
    with pytest.raises(Unavailable, match="answered with over"):
        Caller(servers[:1], 60).get(f"{servers[0]}/long")
