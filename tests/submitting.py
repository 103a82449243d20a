"""Handing in to a course's site, in this process or through a real `autograder serve`."""

import contextlib
import io
import json
import re
import subprocess
import time
import urllib.error
import urllib.request

from plain_course import BIN
from werkzeug.datastructures import FileStorage, MultiDict
from werkzeug.test import encode_multipart

PATIENCE = 180  # seconds for any one step; only a failing test waits this long


def release(course, assignment="hw1"):
    """As `release --zip` does, without the audit."""
    from autograder.actions.release.release import release_as_zip, write_release

    loaded = course.assignment(assignment)
    release_as_zip(loaded, write_release(loaded)[0])
    return course


def form(work, **fields):
    """`work` is a notebook, or files by name."""
    files = work if isinstance(work, dict) else {"hw1.ipynb": work}
    parts = [("file", FileStorage(io.BytesIO(bytes(data)), name)) for name, data in files.items()]
    return MultiDict([*parts, *fields.items()])


def upload(client, work, **fields):
    return client.post("/api/assignments/hw1/attempts", data=form(work, **fields))


def text_of(response):
    assert response.status_code == 200, response.text
    return " ".join(re.sub(r"<[^>]+>", " ", response.text).replace("&#39;", "'").split())


def until(look, what="it"):
    """The first true value of `look()`."""
    end = time.monotonic() + PATIENCE
    while not (found := look()):
        assert time.monotonic() < end, f"{what} did not happen"
        time.sleep(0.2)
    return found


class Served:
    def __init__(self, course, process, url, log):
        self.course, self.process, self.url, self.log = course, process, url, log
        self._tokens = {}

    def token(self, name, role="student"):
        from autograder.actions.sign_in import tokens

        if name not in self._tokens:
            self._tokens[name] = tokens.invite(self.course.loaded(), tokens.Person(name, role))
        return self._tokens[name]

    def link(self, name, role="student"):
        return f"{self.url}/join/{self.token(name, role)}"

    def ask(self, name, path, body=None, **headers):
        headers["Authorization"] = f"Bearer {self.token(name)}"
        opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        with opener.open(urllib.request.Request(self.url + path, body, headers), timeout=PATIENCE) as response:
            return response.read().decode()

    def upload(self, student, work):
        """Returns the attempt's id."""
        boundary, body = encode_multipart(form(work))
        kind = {"Content-Type": f"multipart/form-data; boundary={boundary}"}
        return json.loads(self.ask(student, "/api/assignments/hw1/attempts", body, **kind))["id"]

    def look(self, name, attempt, wait=0):
        return json.loads(self.ask(name, f"/api/attempts/{attempt}?wait={wait}"))

    def result(self, name, attempt):
        def finished():
            found = self.look(name, attempt, wait=5)
            return found["state"] != "queued" and found

        return until(finished, "a result")


@contextlib.contextmanager
def serving(course, *options):
    log = course.root.with_name(f"{course.root.name}.log")
    with log.open("w") as stream:
        command = [BIN / "autograder", "serve", "--port", "0", *options]
        process = subprocess.Popen(command, cwd=course.root, stdin=subprocess.DEVNULL, stdout=stream, stderr=stream)
    try:
        said = until(lambda: process.poll() is not None or re.search(r"is at (\S+)\. ", log.read_text()), "the start")
        assert process.poll() is None
        yield Served(course, process, said[1], log)
    finally:
        process.terminate()
        try:
            process.wait(60)
        except subprocess.TimeoutExpired:
            process.kill()
            raise
        finally:
            print(log.read_text())
    assert "Traceback" not in log.read_text()
