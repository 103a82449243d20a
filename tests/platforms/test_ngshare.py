"""A course whose exchange is a web service. `.ci/suites/ngshare` installs it."""

import base64
import json
import os
import socket
import subprocess
import threading
import time
from datetime import UTC, datetime
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import requests
from plain_course import RIGHT, WRONG

from autograder.actions.decide.mending import supersede
from autograder.actions.publish.publish import publish
from autograder.course.errors import Refusal

pytestmark = pytest.mark.skipif("NGSHARE_PYTHON" not in os.environ, reason="run .ci/suites/ngshare")


class Hub(BaseHTTPRequestHandler):
    """All that ngshare asks of JupyterHub is whose a token is. Here a token is its user's name."""

    def do_GET(self):
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps({"name": self.headers["Authorization"].split()[-1]}).encode())


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


@pytest.fixture
def ngshare(tmp_path, hub):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    places = [f"--database=sqlite:///{tmp_path}/ngshare.db", f"--storage={tmp_path}/files", f"--port={port}"]
    command = [os.environ["NGSHARE_PYTHON"], "-I", "-m", "ngshare", "--vngshare", "--admins=teacher", *places]
    service = {"API_URL": hub, "API_TOKEN": "ngshare", "CLIENT_ID": "ngshare", "SERVICE_PREFIX": "/api/"}
    with subprocess.Popen(command, env={f"JUPYTERHUB_{name}": value for name, value in service.items()}) as server:
        try:
            for _ in range(600):
                with socket.socket() as client:
                    if client.connect_ex(("127.0.0.1", port)) == 0 or server.poll() is not None:
                        break
                time.sleep(0.1)
            yield f"http://127.0.0.1:{port}/api"
        finally:
            server.kill()


def test_every_attempt_that_is_seen_is_kept_and_feedback_arrives(course, ngshare, monkeypatch):
    monkeypatch.setenv("USER", "teacher")
    monkeypatch.setenv("JUPYTERHUB_API_TOKEN", "teacher")

    def call(method, path, user, **fields):
        given = {"params" if method == "GET" else "data": fields}
        reply = requests.request(
            method, ngshare + path, headers={"Authorization": f"token {user}"}, timeout=30, **given
        ).json()
        assert reply["success"], reply
        return reply

    def submit(answers, student="a"):
        files = [{"path": "hw1.ipynb", "content": base64.b64encode(bytes(course.work(**answers))).decode()}]
        return call("POST", "/submission/small/hw1", student, files=json.dumps(files))["timestamp"]

    course.configure(f"import ngshare_exchange\nngshare_exchange.configureExchange(c, {ngshare!r})")
    call("POST", "/course/small", "teacher", instructors='["teacher"]')
    for student in "abc":
        call("POST", f"/student/small/{student}", "teacher", first_name="", last_name="", email="")
    call("POST", "/assignment/small/hw1", "teacher", files='[{"path": "hw1.ipynb", "content": ""}]')

    submit(RIGHT)
    course.collect()
    submit(RIGHT, "b")
    course.configure("c.Autograder.late_percent_per_day = 50")
    course.configure(f"c.Autograder.due = {{'hw1': '{datetime.now(UTC):%Y-%m-%d %H:%M:%S} UTC'}}")
    time.sleep(1.1)
    newest = submit(WRONG)
    submit(RIGHT, "b")
    submit(RIGHT, "c")
    assert [course.collect() for _ in range(2)] == [False, True]
    assert course.grade()["a"].score == 6
    assert len(list(course.root.glob("attempts/a/hw1/0*"))) == 2

    # What b sent on time was never collected. c sent nothing on time.
    held = course.grades()["b"]
    assert "a late attempt replaced" in held.hold.cause
    supersede(course.classroom(), held.attempt, {"hw1.ipynb": bytes(course.work(**RIGHT))}, "teacher")
    course.collect()
    course.grade()
    assert course.scores() == {"a": 6, "b": 6, "c": 3}

    assert publish(course.classroom(), "teacher").by_exchange == ["a", "b", "c"]
    [page] = call("GET", "/feedback/small/hw1/a", "a", timestamp=newest)["files"]
    assert b"<b>6</b> of 6" in base64.b64decode(page["content"])

    # The plugin only logs a download that fails.
    from ngshare_exchange import ExchangeCollect

    monkeypatch.setattr(ExchangeCollect, "_get_submission", lambda self, *_: self.log.error("It failed."))
    with pytest.raises(Refusal, match="It failed"):
        course.collect()
